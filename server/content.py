"""The games, with an operator's content files beside or in place of the shipped ones."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from domain.content import SUFFIXES, Content, ContentError, files_under, shipped_content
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

    tunable = [game for game in games.values() if game.with_content]
    for name, cause in _strays(folder, tunable):
        raise OperatorError(f"{folder / name} is not a content file; {cause}")

    for game in tunable:
        try:
            if own := operators_content(folder, game.id):
                games[game.id] = tuned(game, own, games)
        except ContentError as error:
            raise OperatorError(f"{folder / error.file}: {error.cause}") from None
    return games


def operators_content(folder: Path, game: str) -> Content:
    content = {}
    for name, file in files_under(folder, ""):
        name = name.removeprefix("/")
        if name == f"{game}.toml" or (name.startswith(f"{game}/") and name.endswith(SUFFIXES)):
            if name in content:
                raise ContentError(name, "two files have this name, in different letter case")
            try:
                content[name] = file.read_text(encoding="utf-8-sig")
            except UnicodeDecodeError as error:
                raise ContentError(name, f"save it as UTF-8: {error}") from None

            # It would take the place of a shipped file, and of all that is in that.
            if not content[name].strip():
                raise ContentError(name, "the file is empty")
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


def _strays(folder: Path, tunable: list[AnyGame]) -> Iterator[tuple[str, str]]:
    """Files that were meant as content and that no game would read, with what to do about each."""
    shipped = [name for game in tunable for name in shipped_content(game.package)]
    places = sorted({_place_of(name) for name in shipped})
    paths = [PurePosixPath(name.removeprefix("/")) for name, _ in files_under(folder, "")]

    for path in paths:
        name = str(path)
        if name.endswith(".toml.txt"):
            yield name, "take .txt off its name"
        elif path.suffix == ".tmx" and not any(path.with_suffix(end) in paths for end in SUFFIXES):
            yield name, "have Tiled save or export it as JSON, with the ending .tmj"
        elif path.suffix in (".toml", ".tmj") and _place_of(name) not in places:
            yield name, f"those are: {', '.join(places)}"


def _place_of(name: str) -> str:
    first, slash, _ = name.partition("/")
    return f"{first}/*" if slash else first
