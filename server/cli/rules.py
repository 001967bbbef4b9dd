"""`bunker-server rules`."""

import click

from domain.messages import Language
from domain.refusal import Refusal
from domain.registry import find_game, installed_games
from server.cli.common import language_option, place_options
from server.place import Place
from server.wording import worded


@click.command()
@click.argument("name", metavar="GAME")
@language_option
@place_options
def rules(name: str, language: Language, place: Place) -> None:
    """Print a game's rules as Markdown."""
    try:
        game = find_game(installed_games(), name)
    except Refusal as refusal:
        raise click.ClickException(worded(refusal, language)) from None
    click.echo(game.rules(language).encode(), nl=False)
