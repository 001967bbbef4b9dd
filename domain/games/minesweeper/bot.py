"""Opens what logic shows to be safe, and otherwise the tile that looks least risky."""

from domain.bits import each_index
from domain.bots import BotTurn
from domain.games.minesweeper.grid import spelt
from domain.games.minesweeper.logic import Reasoner
from domain.games.minesweeper.state import FLAG
from domain.games.minesweeper.view import View


def choose(turn: BotTurn[View]) -> str:
    field, signs = turn.view.field, "".join(turn.view.board)
    if turn.view.started:
        index = _best_index(turn.view, signs)
    else:
        index = field.grid.index[(field.columns + 1) // 2, (field.rows + 1) // 2]

    # The bot plants no flags and trusts none, but has to lift one that is in its way.
    return spelt("flag" if signs[index] == FLAG else "open", field.grid.tiles[index])


def _best_index(view: View, signs: str) -> int:
    reasoner = Reasoner(view.field)
    for index, sign in enumerate(signs):
        if sign.isdigit():
            reasoner.see(index, int(sign))

    if safe := reasoner.find_safe():
        return next(each_index(safe))

    # At equal risk, a tile with few neighbours is the likeliest to open an area.
    masks_around = view.field.grid.masks_around
    risks = _risks(reasoner)
    return min(risks, key=lambda index: (risks[index], masks_around[index].bit_count()))


def _risks(reasoner: Reasoner) -> dict[int, float]:
    """Roughly: the worst odds that any number gives a tile, or else the odds of the whole board."""
    beside_numbers: dict[int, float] = {}
    for tiles, mines in reasoner.clues():
        for index in each_index(tiles):
            beside_numbers[index] = max(beside_numbers.get(index, 0), mines / tiles.bit_count())

    tiles, mines = reasoner.whole_board()
    return dict.fromkeys(each_index(tiles), mines / tiles.bit_count()) | beside_numbers
