"""Who ends up owning each point when a position is played out many times."""

from collections.abc import Callable
from dataclasses import dataclass

from domain.bits import each_index
from domain.games.go.grid import Points
from domain.games.go.position import BLACK, SIDES, WHITE, Position
from domain.games.go.reading.board import FastBoard
from domain.games.go.reading.playouts import Draw, play_out
from domain.randomness import Random

PROPOSAL_PLAYOUTS = 120

# A group is dead when the enemy ends up with its points in this share of playouts, and nobody
# could dispute its state when that share is within SURE of none or of all.
DEAD_SHARE = 0.6
SURE = 0.15

FRACTIONS = 1 << 32


@dataclass(frozen=True, slots=True)
class Survey:
    """`endings` holds Black's and White's area at the end of each playout."""

    position: Position
    endings: list[tuple[Points, Points]]

    def share(self, side: int, points: Points) -> float:
        """How much of these points the side gets, from 0 to 1."""
        owned = sum((areas[side] & points).bit_count() for areas in self.endings)
        return owned / (len(self.endings) * points.bit_count())

    def held(self, side: int, least_share: float) -> Points:
        points = (1 << point for point in each_index(self.position.grid.whole))
        return sum(point for point in points if self.share(side, point) >= least_share)

    def lost_stones(self, least_share: float = DEAD_SHARE) -> Points:
        lost = 0
        for side in SIDES:
            for group in self.position.groups(side):
                if self.share(1 - side, group) >= least_share:
                    lost |= group
        return lost


def survey(position: Position, draw: Draw, playouts: int, stop: Callable[[], bool]) -> Survey:
    """The sides take turns to start, so a group that depends on the next move shows as doubtful."""
    start = FastBoard(position, BLACK)
    endings = []

    for number in range(playouts):
        if stop():
            break
        board = start.copy()
        board.side = number % 2
        play_out(board, draw)

        ending = board.position()
        endings.append((ending.area(BLACK), ending.area(WHITE)))
    return Survey(position, endings)


def propose_dead(position: Position) -> tuple[Points, Points]:
    """The dead stones, and the doubtful ones. The same position always gets the same answer."""
    if not position.black or not position.white:
        return 0, 0

    random = Random("go-count")

    def draw() -> float:
        return random.below(FRACTIONS) / FRACTIONS

    found = survey(position, draw, PROPOSAL_PLAYOUTS, stop=lambda: False)
    return found.lost_stones(), found.lost_stones(SURE) & ~found.lost_stones(1 - SURE)
