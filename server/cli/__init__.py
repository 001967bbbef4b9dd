"""The `bunker-server` command. Results go to standard output, all else to standard error."""

from typing import Any

import click

from domain.refusal import Refusal
from domain.release import RELEASE
from domain.text import printable
from server.cli import operating
from server.cli.exchange import export, import_file
from server.cli.fork import fork
from server.cli.inspecting import inspect
from server.cli.replay import replay
from server.cli.rules import rules
from server.cli.sim import sim
from server.cli.streams import streams
from server.cli.tail import tail
from server.cli.upkeep import rebuild, verify
from server.errors import OperatorError
from server.wording import worded

LOOKING_BACK = [streams, replay, tail, inspect, fork]


class Commands(click.Group):
    """Turns every expected failure into one line."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OperatorError as error:
            raise click.ClickException(printable(str(error))) from None
        except Refusal as refusal:
            raise click.ClickException(worded(refusal)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            raise click.ClickException(printable(cause)) from None


@click.group(
    cls=Commands,
    commands=[*operating.COMMANDS, *LOOKING_BACK, export, import_file, verify, rebuild, sim, rules],
    context_settings={"show_default": True},
)
@click.version_option(RELEASE)
def main() -> None:
    """Run a Bunker server and look into its matches."""
