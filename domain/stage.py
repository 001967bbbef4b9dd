"""What a game's scene is given besides the view: the viewer, the names and a language."""

from collections.abc import Iterable

from msgspec import Struct

from domain.messages import Speaker
from domain.scene import CardFace, Move, Piece, Plate, Timer
from domain.units import Seat, seats_from
from domain.wire import ClockFace, SeatInfo


class Stage(Struct, frozen=True):
    seat: Seat | None
    legal: list[str]
    seats: tuple[SeatInfo, ...]
    say: Speaker
    finished: bool = False
    clocks: tuple[ClockFace | None, ...] | None = None

    @property
    def near_seat(self) -> Seat:
        """The seat at the bottom of the screen: the viewer's, or the first for a spectator."""
        return Seat(0) if self.seat is None else self.seat

    @property
    def far_seats(self) -> tuple[Seat, ...]:
        """The other seats, in playing order."""
        return seats_from(self.near_seat, len(self.seats))[1:]

    def name(self, seat: Seat) -> str:
        return self.seats[seat].name

    def names(self, seats: Iterable[Seat]) -> str:
        return ", ".join(map(self.name, seats))

    def button(self, action: str) -> Move:
        """A move that needs no pick, labelled by the message `do-ACTION`."""
        return Move(action, label=self.say("do-" + action.replace(" ", "-")))

    def turn_prompt(self, *acting: Seat) -> str:
        if self.legal:
            return self.say("your-move")
        return self.say("waiting-for", names=self.names(acting))

    def plate(
        self,
        seat: Seat,
        *,
        active: bool,
        out: bool = False,
        piece: Piece | None = None,
        badge: str = "",
        notes: Iterable[str] = (),
        cards: Iterable[CardFace] = (),
    ) -> Plate:
        return Plate(
            id=plate_id(seat),
            name=self.seats[seat].name,
            role=self._role(seat),
            active=active and not self.finished,
            out=out,
            piece=piece,
            badge=badge,
            notes=tuple(filter(None, notes)),
            cards=tuple(cards),
            clock=_timer(self.clocks[seat]) if self.clocks else None,
        )

    def _role(self, seat: Seat) -> str:
        if seat == self.seat:
            return self.say("role-you")
        level = self.seats[seat].level
        return self.say("role-bot", level=level) if level else ""


def _timer(face: ClockFace | None) -> Timer | None:
    return Timer("", face.millis, -1 if face.running else 0) if face else None


def plate_id(seat: Seat) -> str:
    return f"seat-{seat}"
