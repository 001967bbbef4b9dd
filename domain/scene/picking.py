"""Building a move pick by pick. The web client's picking.js follows the same rules."""

from dataclasses import dataclass

from domain.scene.moves import Move


@dataclass(frozen=True, slots=True)
class Picking:
    moves: tuple[Move, ...]
    picked: tuple[str, ...] = ()

    def candidates(self) -> list[Move]:
        by_picks = (move for move in self.moves if not (move.alternate or move.on_arrival))
        return [move for move in by_picks if self._fits(move)]

    def targets(self) -> set[str]:
        """The ids that can be picked next."""
        targets: set[str] = set()
        for move in self.candidates():
            if move.any_order:
                targets.update(set(move.path) - set(self.picked))
            else:
                targets.update(move.path[len(self.picked) :][:1])
        return targets

    def buttons(self) -> list[Move]:
        """The moves that need no further pick."""
        return [move for move in self.candidates() if len(move.path) == len(self.picked)]

    def settled(self) -> Move | None:
        """The move to send, once the picks can mean nothing else."""
        candidates = self.candidates()
        if self.picked and len(candidates) == 1 and self.buttons() and not candidates[0].confirm:
            return candidates[0]
        return None

    def alternate(self, target: str) -> Move | None:
        for move in self.moves:
            if move.alternate and move.path == (target,):
                return move
        return None

    def pick(self, target: str) -> "Picking":
        """Goes on with this move if it can, takes a pick back, or else starts another move."""
        if target in self.targets():
            return Picking(self.moves, (*self.picked, target))

        if target in self.picked:
            return Picking(self.moves, self.picked[: self.picked.index(target)])

        afresh = Picking(self.moves)
        return afresh.pick(target) if target in afresh.targets() else afresh

    def _fits(self, move: Move) -> bool:
        if move.any_order:
            return set(self.picked) <= set(move.path)
        return move.path[: len(self.picked)] == self.picked
