"""`bunker-server serve`."""

import asyncio
import dataclasses
import shlex
import shutil
import sys
from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path
from typing import Any, get_args

import click
from yarl import URL

from domain.bots import EngineProtocol
from server.cli.common import content_option, place_options
from server.logs import LEVELS, configure_logs
from server.place import Place
from server.settings import Auth, Limits, Network, Settings

SECONDS = click.FloatRange(0, 30)


def option(flag: str, *names: str, **details: Any) -> Callable[[Any], Any]:
    """An option that is also an environment variable: `--max-guests` is BUNKER_MAX_GUESTS."""
    variable = "BUNKER_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, *names, envvar=variable, show_envvar=True, **details)


def limit_options(command: Any) -> Any:
    for limit in reversed(dataclasses.fields(Limits)):
        flag = "--max-" + limit.name.replace("_", "-")
        details = {"default": limit.default, "help": limit.metadata["help"]}
        command = option(flag, limit.name, type=click.IntRange(min=1), **details)(command)
    return command


def engine_command(context: click.Context, param: click.Parameter, text: str | None) -> list[str]:
    try:
        command = shlex.split(text or "")
    except ValueError as error:
        raise click.BadParameter(str(error)) from None

    if command and shutil.which(command[0]) is None:
        raise click.BadParameter(f"there is no program {command[0]!r}.")
    return command


def web_address(context: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if not text:
        return None
    try:
        url = URL(text.strip())
    except ValueError as error:
        raise click.BadParameter(str(error)) from None

    if url.scheme not in ("http", "https") or not url.host or url.query or url.fragment or url.user:
        raise click.BadParameter("write it like https://games.example.org/bunker.")
    return str(url).rstrip("/")


def networks(
    context: click.Context, param: click.Parameter, texts: tuple[str, ...]
) -> tuple[Network, ...]:
    try:
        return tuple(
            ip_network(each, strict=False) for each in " ".join(texts).replace(",", " ").split()
        )
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None


@click.command()
@option("--host", default=Settings.host, help="0.0.0.0 lets other machines in.")
@option("--port", type=click.IntRange(0, 65535), default=Settings.port, help="0 picks a free one.")
@place_options
@content_option
@option(
    "--auth",
    type=click.Choice(get_args(Auth), case_sensitive=False),
    default=Settings.auth,
    help="`keys` lets in only key holders. `off` needs no key, on this machine alone.",
)
@option("--public-url", callback=web_address, metavar="URL", help="Where players reach the server.")
@option(
    "--trusted-proxy",
    "trusted_proxies",
    multiple=True,
    callback=networks,
    metavar="ADDRESS",
    help="An address or network whose X-Forwarded-For is believed.",
)
@option("--dev", is_flag=True, help="Allow seeds, set-ups and a moved clock, on a new database.")
@option("--no-rate-limit", is_flag=True, help="Lift the rates and counts, for load tests.")
@option("--think", type=SECONDS, default=Settings.think_seconds, help="A bot's seconds a move.")
@option(
    "--bot-pause",
    type=SECONDS,
    default=Settings.bot_pause_seconds,
    help="The least seconds a bot takes while people watch.",
)
@option(
    "--grace",
    type=click.FloatRange(0, 86_400),
    default=Settings.grace_seconds,
    help="The seconds a player may be away before the others can claim.",
)
@option("--uci-engine", callback=engine_command, metavar="COMMAND", help="Adds an expert level.")
@option("--gtp-engine", callback=engine_command, metavar="COMMAND", help="Adds an expert level.")
@option(
    "--stop-when-idle",
    type=click.FloatRange(min=0),
    metavar="SECONDS",
    help="Stop after this long with no connection.",
)
@option("--log-level", type=click.Choice(LEVELS, case_sensitive=False), default="info")
@limit_options
def serve(
    host: str,
    port: int,
    place: Place,
    content: Path | None,
    auth: Auth,
    public_url: str | None,
    trusted_proxies: tuple[Network, ...],
    dev: bool,
    no_rate_limit: bool,
    think: float,
    bot_pause: float,
    grace: float,
    uci_engine: list[str],
    gtp_engine: list[str],
    stop_when_idle: float | None,
    log_level: str,
    **limits: int,
) -> None:
    """Serve games: WebSockets, the web client and HTTP, all on one port."""
    # aiohttp is slow to import, and neither other commands nor bot workers need it.
    from server import serving

    engines: dict[EngineProtocol, list[str]] = {"uci": uci_engine, "gtp": gtp_engine}
    settings = Settings(
        data=place.folder,
        database=place.database,
        content=content,
        host=host,
        port=port,
        auth=auth,
        public_url=public_url,
        trusted_proxies=trusted_proxies,
        dev=dev,
        rate_limit=not no_rate_limit,
        limits=Limits(**limits),
        think_seconds=think,
        bot_pause_seconds=bot_pause,
        grace_seconds=grace,
        engines={protocol: command for protocol, command in engines.items() if command},
        stop_when_idle=stop_when_idle,
    )
    configure_logs(log_level)

    if sys.platform == "win32":
        asyncio.run(serving.serve(settings))
    else:
        import uvloop

        uvloop.run(serving.serve(settings))
