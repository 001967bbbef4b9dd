"""The games, with an operator's content files beside or in place of the shipped ones."""

from pathlib import Path

from domain.content import Content, ContentError, files_under, shipped_content
from domain.game import AnyGame
from domain.match import commands
from domain.match.seating import plan_errand
from domain.refusal import Refusal
from domain.registry import Registry, find_game, installed_games
from domain.units import PlayerId
from server.errors import OperatorError
from server.wording import worded


def games_with_content(folder: Path | None) -> Registry:
    games = dict(installed_games())
    if folder is None:
        return games

    tunable = [name for name, game in games.items() if game.with_content]
    known = [f"{name}.toml" for name in tunable]
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() == ".toml" and path.name.lower() not in known:
            raise OperatorError(f"{path} is not a content file; those are: {', '.join(known)}")

    for name in tunable:
        try:
            if own := operators_content(folder, name):
                games[name] = tuned(games[name], own, games)
        except ContentError as error:
            raise OperatorError(f"{folder / error.file}: {error.cause}") from None
    return games


def operators_content(folder: Path, game: str) -> Content:
    content = {}
    for name, file in files_under(folder, ""):
        name = name.removeprefix("/")
        if name == f"{game}.toml" or name.startswith(f"{game}/"):
            try:
                content[name] = file.read_text(encoding="utf-8-sig")
            except UnicodeDecodeError as error:
                raise ContentError(name, str(error)) from None
    return content


def tuned(game: AnyGame, own: Content, games: Registry) -> AnyGame:
    assert game.with_content is not None
    changed = game.with_content({**shipped_content(game.package), **own})

    for errand in changed.save.errands if changed.save else ():
        plan = plan_errand(errand, PlayerId("trial"), errand.match, seed="")
        try:
            commands.create(find_game(games, errand.game), plan)
        except Refusal as refusal:
            cause = f"{errand.game}, {errand.level}: {worded(refusal)}"
            raise ContentError(f"{game.id}.toml", cause) from None
    return changed
