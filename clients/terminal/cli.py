"""The `bunker` command."""

import asyncio
import getpass
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from rich.console import Console
from rich.markdown import Markdown

from clients.terminal.address import Unreachable, invited_match, parse_address, replayed_match
from clients.terminal.app import Arrival, BunkerApp
from clients.terminal.link import KeyNeeded, Link, Server
from clients.terminal.local_server import SERVER_COMMAND, LocalServer
from clients.terminal.profile import (
    Profile,
    ReadOnlyProfile,
    UnreadableProfile,
    default_profile_path,
)
from clients.terminal.replay_file import served
from domain.home import default_data_folder
from domain.messages import LANGUAGES, Language
from domain.release import RELEASE
from domain.text import printable

WIDEST_RULES = 90
LONGEST_LOGIN = 20

language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="The language; else the last one used, or the system's.",
)
profile_option = click.option(
    "--profile",
    "profile_path",
    type=click.Path(path_type=Path, dir_okay=False),
    default=default_profile_path,
    envvar="BUNKER_PROFILE",
    help="The file of your tokens and language. Another file makes you another player.",
)


@click.command(
    epilog="`bunker rules GAME` prints a game's rules. `bunker replay FILE` opens a log or report."
)
@click.argument("url", required=False)
@language_option
@profile_option
@click.option("--name", help="Your name at the table.")
@click.option("--code", help="A link or recovery code: play here as its owner.")
@click.option("--key", envvar="BUNKER_KEY", help="A key for a private server, needed only once.")
@click.option(
    "--data",
    type=click.Path(path_type=Path, file_okay=False),
    default=default_data_folder,
    envvar="BUNKER_DATA",
    help="The local server's folder.",
)
@click.version_option(RELEASE)
def play(
    url: str | None,
    language: Language | None,
    profile_path: Path,
    name: str | None,
    code: str | None,
    key: str | None,
    data: Path,
) -> None:
    """Play at URL (host:3000, an http(s) or ws(s) URL, or a link), or on this machine."""
    with _plain_errors():
        server = _remote(url) if url else _local(data)
        _require_terminal()
        profile = Profile(profile_path)
        link = Link(server, profile, name or _login_name(), language or profile.language)

        # A device that is somebody already is asked, in the app, before it becomes somebody else.
        credential = {}
        if code and not profile.token(server.key):
            credential, code = {"code": code}, None
        elif key and url:
            credential = {"token": key.strip()}

        invite, replay = invited_match(url or ""), replayed_match(url or "")
        arrival = Arrival(name=name, code=code, invite=invite, replay=replay)
        asyncio.run(_run(link, BunkerApp(link, profile, arrival), credential))


@click.command()
@click.argument("file", type=click.Path(path_type=Path, exists=True, dir_okay=False))
@language_option
@profile_option
def replay(file: Path, language: Language | None, profile_path: Path) -> None:
    """Step through an exported log or a report, and inspect it. Nothing is saved."""
    with _plain_errors(), served(file, _warn) as (url, warnings):
        _require_terminal()

        profile = ReadOnlyProfile(profile_path)
        link = Link(_remote(url), profile, _login_name(), language or profile.language)
        arrival = Arrival(replay=replayed_match(url), is_file=True, warnings=warnings)
        asyncio.run(_run(link, BunkerApp(link, profile, arrival), {"name": link.name}))


@click.command()
@click.argument("game")
@language_option
@profile_option
def rules(game: str, language: Language | None, profile_path: Path) -> None:
    """Print a game's rules."""
    with _plain_errors():
        language = language or Profile(profile_path).language

    command = [*SERVER_COMMAND, "rules", "--lang", language, "--", game]
    answer = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if answer.returncode:
        sys.exit(answer.returncode)

    console = Console()
    if console.is_terminal:
        console.print(Markdown(answer.stdout), width=WIDEST_RULES)
    else:
        click.echo(answer.stdout, nl=False)


def main(prog_name: str = "bunker") -> None:
    """The first argument is an address unless it names a command, so this is not a click group."""
    for command in (rules, replay):
        if sys.argv[1:2] == [command.name]:
            command(sys.argv[2:], prog_name=f"{prog_name} {command.name}")
    play(prog_name=prog_name)


async def _run(link: Link, app: BunkerApp, credential: dict[str, str]) -> None:
    try:
        await link.open(**credential)
    except KeyNeeded as error:
        advice = app.say("key-by-command", command=f"bunker {link.address.site} --key KEY")
        raise Unreachable(f"{error}\n{advice}") from None

    await app.run_async()
    if app.return_code:
        raise click.exceptions.Exit(app.return_code)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (Unreachable, UnreadableProfile) as error:
        raise click.ClickException(_printable_lines(str(error))) from None


def _warn(text: str) -> None:
    click.echo(_printable_lines(text), err=True)


def _printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.splitlines()))


def _require_terminal() -> None:
    if not sys.stdin.isatty():
        raise click.ClickException("bunker needs a terminal to play in")


def _remote(url: str) -> Server:
    address = parse_address(url)
    return Server(address.site, lambda: address)


def _local(folder: Path) -> Server:
    local = LocalServer(folder)
    return Server(local.key, local.locate)


def _login_name() -> str:
    try:
        return getpass.getuser()[:LONGEST_LOGIN]
    except (KeyError, OSError):
        return "Guest"
