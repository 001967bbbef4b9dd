"""What can be done about another player, wherever their name is met."""

from typing import TYPE_CHECKING

from clients.terminal.replies import Standing
from clients.terminal.screens.dialogs import Choose
from clients.terminal.screens.setup import SetupScreen
from domain.wire import GameInfo

if TYPE_CHECKING:
    from clients.terminal.app import BunkerApp


async def choose_game(app: "BunkerApp", title: str, *, or_all: bool = False) -> GameInfo | None:
    """One of those that people can play together."""
    games = [game for game in app.games.values() if game.seats[1] > 1 and not game.saved]
    choices = {"": app.say("all-games")} if or_all else {}
    choices |= {game.id: game.title for game in sorted(games, key=lambda game: game.title)}
    return app.games.get(await Choose(title, choices).answer())


async def challenge(app: "BunkerApp", rival: Standing) -> None:
    if game := await choose_game(app, app.say("challenge-title", name=rival.name)):
        app.push_screen(SetupScreen(game, rival=rival))


async def set_muted(app: "BunkerApp", player: str, *, muted: bool) -> None:
    await app.link.request("mute", player=player, muted=muted)
    app.catch_up()


async def meet(app: "BunkerApp", player: str) -> None:
    say = app.say
    if player == app.link.player or app.link.only_looks:
        app.open_profile(player)
        return

    other = await app.link.fetch(Standing, "profile", player=player)
    choices = {name: say(name) for name in ("challenge", "profile")}
    choices["mute"] = say("unmute" if other.muted else "mute")

    match await Choose(other.name, choices).answer():
        case "challenge":
            await challenge(app, other)
        case "profile":
            app.open_profile(player)
        case "mute":
            await set_muted(app, player, muted=not other.muted)
