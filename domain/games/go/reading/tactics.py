"""Short questions about liberties: rescues, sacrifices and ladders."""

from domain.bits import each_index
from domain.games.go.grid import Point
from domain.games.go.reading.board import PLENTY, FastBoard
from domain.games.go.reading.shapes import LARGEST_KILLING_SHAPE, outlook, vital_point

# Enough for a ladder across the largest board, with a few wrong turns.
LADDER_STEPS = 60


def is_sensible(board: FastBoard, point: Point) -> bool:
    """Legal, not in one's own eye, and no waste of a group."""
    if point == board.ko or outlook(board.shape[point]) == board.side:
        return False

    liberties = board.liberties_after(point, board.side)
    return liberties > 1 or (liberties == 1 and is_useful_sacrifice(board, point))


def is_useful_sacrifice(board: FastBoard, point: Point) -> bool:
    """Whether the stones put in atari here are few, or would leave their captor only one eye.

    Refusing all other sacrifices is what keeps a seki standing through a playout.
    """
    stones = {point}
    for other in board.grid.neighbours[point]:
        if board.colour[other] == board.side:
            members = board.members[board.head[other]]
            if len(members) >= LARGEST_KILLING_SHAPE:
                return False
            stones.update(members)

    if len(stones) <= 3:
        return True
    return vital_point(board.grid, sum(1 << stone for stone in stones)) is not None


def counter_captures(board: FastBoard, stone: Point) -> list[Point]:
    """The moves that capture a group next to this one."""
    head, halo, empty = board.head, board.halo, board.empty
    enemies = halo[head[stone]] & board.stones[1 - board.colour[stone]]

    captures = []
    while enemies:
        enemy = enemies.bit_length() - 1
        enemies ^= 1 << enemy
        liberties = halo[head[enemy]] & empty
        if liberties.bit_count() == 1 and liberties != 1 << board.ko:
            captures.append(liberties.bit_length() - 1)
    return captures


class Ladder:
    """Reads whether the group at `prey` can be kept in atari until it is taken."""

    def __init__(self, prey: Point) -> None:
        self._prey = prey
        self._steps_left = LADDER_STEPS

    def works_from(self, board: FastBoard, atari: Point) -> bool:
        """The hunter is to move, and the prey has two liberties."""
        if atari == board.ko or not board.liberties_after(atari, board.side):
            return False

        chased = board.copy()
        chased.play(atari)
        return not counter_captures(chased, self._prey) and self.catches_runner(chased)

    def catches_runner(self, board: FastBoard) -> bool:
        """The prey is in atari, and extends."""
        way_out = board.liberties(self._prey).bit_length() - 1
        liberties = board.liberties_after(way_out, board.side)
        if liberties < 2:
            return True

        self._steps_left -= 1
        if liberties >= PLENTY or self._steps_left < 0:
            return False

        fled = board.copy()
        fled.play(way_out)
        return any(self.works_from(fled, atari) for atari in each_index(fled.liberties(self._prey)))
