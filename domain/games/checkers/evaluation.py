"""A position's worth at a glance, for the side to move. A man is worth about 100."""

from functools import lru_cache

from domain.bits import each_bit
from domain.games.checkers.board import BOARD, PLACE_OF, SIZE, SQUARE_AT, Position, Square, Squares
from domain.games.checkers.variants import Variant, VariantName

MAN = 100
KING: dict[VariantName, int] = {"russian": 290, "english": 135}
ROUT = 5000

# What a man gains by its square, from its own back row up, and from its own left.
MAN_PLACES = (
    (-4, 9, 12, 7),
    (0, 2, 2, -2),
    (0, 5, 5, 3),
    (3, 8, 8, 0),
    (2, 8, 8, 4),
    (10, 12, 12, 9),
    (14, 18, 18, 18),
    (0, 0, 0, 0),
)

# With this few pieces left the back row guards little, and men should run for the crown.
ENDGAME_PIECES = 10
ENDGAME_RANK = 4

LOPSIDED_MAN = 3
FREE_STEP = 2
CENTRAL_KING = 3
KING_ON_LONG_DIAGONAL = 25
DISTANT_KING = 3

# A lead counts for more as pieces come off, so the side that is ahead trades down.
TRADING_DOWN = 3

# Flying kings need three pieces and the long diagonal, or else four, to catch a lone king.
HUNTERS_NEEDED = 3
DRAWISH = 8

LONG_DIAGONAL = sum(SQUARE_AT[step, step] for step in range(SIZE))
LEFT_WING = sum(square for square, (file, _) in PLACE_OF.items() if file < SIZE // 2)

# Searches meet the same arrangements of one side's pieces again and again.
remembered = lru_cache(maxsize=1 << 15)


def evaluate(position: Position, variant: Variant) -> int:
    own, other, kings, turn = position.own, position.other, position.kings, position.turn
    pieces = (own | other).bit_count()
    if not own:
        return -ROUT

    own_men, other_men = own & ~kings, other & ~kings
    lead = MAN * (own_men.bit_count() - other_men.bit_count())
    if kings:
        lead += KING[variant.name] * ((own & kings).bit_count() - (other & kings).bit_count())

    is_endgame = pieces <= ENDGAME_PIECES
    score = lead + int(lead * TRADING_DOWN / pieces)
    score += _formation(own_men, turn, is_endgame) - _formation(other_men, 1 - turn, is_endgame)

    empty = BOARD ^ own ^ other
    if turn:
        score -= FREE_STEP * _freedom(other_men, own_men, empty)
    else:
        score += FREE_STEP * _freedom(own_men, other_men, empty)

    if not kings:
        return score
    if variant.kings_fly:
        return _with_flying_kings(position, score, lead)
    return _with_stepping_kings(position, score, lead)


@remembered
def _formation(men: Squares, seat: int, is_endgame: bool) -> int:
    worth = 0
    for man in each_bit(men):
        file, rank = PLACE_OF[man]
        if seat:
            file, rank = SIZE - 1 - file, SIZE - 1 - rank
        worth += ENDGAME_RANK * rank if is_endgame else MAN_PLACES[rank][file // 2]

    imbalance = abs(2 * (men & LEFT_WING).bit_count() - men.bit_count())
    return worth - LOPSIDED_MAN * max(imbalance - 1, 0)


def _freedom(lower_men: Squares, upper_men: Squares, empty: Squares) -> int:
    """How many more steps seat 0's men have than seat 1's."""
    upwards = (lower_men << 4 & empty).bit_count() + (lower_men << 5 & empty).bit_count()
    downwards = (upper_men >> 4 & empty).bit_count() + (upper_men >> 5 & empty).bit_count()
    return upwards - downwards


def _with_flying_kings(position: Position, score: int, lead: int) -> int:
    on_diagonal = position.kings & LONG_DIAGONAL
    holders = bool(position.own & on_diagonal) - bool(position.other & on_diagonal)
    score += KING_ON_LONG_DIAGONAL * holders

    hunters, hunted = _stronger_first(position, lead)
    needed = HUNTERS_NEEDED + bool(hunted & on_diagonal)
    if hunted & position.kings and hunters.bit_count() < needed:
        return int(score / DRAWISH)
    return score


def _with_stepping_kings(position: Position, score: int, lead: int) -> int:
    kings = position.kings
    score += _centrality(position.own & kings) - _centrality(position.other & kings)
    if not lead:
        return score

    # Kings are slow, so the side that is ahead must close in long before it sees a capture.
    hunters, hunted = _stronger_first(position, lead)
    distance = sum(_distance(king, hunted & kings or hunted) for king in each_bit(hunters & kings))
    return score - DISTANT_KING * (distance if lead > 0 else -distance)


def _stronger_first(position: Position, lead: int) -> tuple[Squares, Squares]:
    return (position.own, position.other) if lead > 0 else (position.other, position.own)


@remembered
def _centrality(kings: Squares) -> int:
    places = [PLACE_OF[king] for king in each_bit(kings)]
    return CENTRAL_KING * sum(min(*place, SIZE - 1 - max(place)) for place in places)


@remembered
def _distance(king: Square, targets: Squares) -> int:
    """In steps, to the nearest target."""
    file, rank = PLACE_OF[king]
    places = [PLACE_OF[target] for target in each_bit(targets)]
    return min(max(abs(file - across), abs(rank - up)) for across, up in places)
