"""The games, with an operator's content files in place of the shipped ones."""

from pathlib import Path

from domain.content import ContentError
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

    tunable = {f"{name}.toml": game for name, game in games.items() if game.with_content}
    for path in sorted(folder.iterdir()):
        if game := tunable.get(path.name.lower()):
            games[game.id] = _tuned(game, path, games)
        elif path.suffix.lower() == ".toml":
            raise OperatorError(f"{path} is not a content file; those are: {', '.join(tunable)}")
    return games


def _tuned(game: AnyGame, path: Path, games: Registry) -> AnyGame:
    assert game.with_content is not None
    try:
        tuned = game.with_content(path.read_text(encoding="utf-8-sig"))
    except (ContentError, UnicodeDecodeError) as error:
        raise OperatorError(f"{path}: {error}") from None

    for errand in tuned.save.errands if tuned.save else ():
        plan = plan_errand(errand, PlayerId("trial"), errand.match, seed="")
        try:
            commands.create(find_game(games, errand.game), plan)
        except Refusal as refusal:
            raise OperatorError(
                f"{path}: {errand.game}, {errand.level}: {worded(refusal)}"
            ) from None
    return tuned
