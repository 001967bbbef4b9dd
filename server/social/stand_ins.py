"""A team does not wait for a player who has dropped: a bot holds their seat until they return."""

from contextlib import suppress

from domain.match import departures
from domain.match.change import Change
from domain.refusal import Code, Refusal
from domain.units import Millis, Seat
from server.matches.hall import Hall
from server.matches.referee import Referee
from server.matches.room import Room
from server.matches.rows import Cause
from server.social.presence import Presence

# Long enough to reload a page.
PATIENCE_MILLIS = 10_000


class StandIns:
    def __init__(self, hall: Hall, referee: Referee, presence: Presence) -> None:
        self._hall = hall
        self._referee = referee
        self._presence = presence

    async def fill_empty_chairs(self) -> None:
        for room in self._hall.teams():
            if room.subscribers and not room.is_imported:
                for seat in self._dropped(room):
                    with suppress(Refusal):
                        await self._hold(room, seat)

    async def _hold(self, room: Room, seat: Seat) -> None:
        def command(now: Millis) -> Change:
            if seat not in self._dropped(room):
                raise Refusal(Code.STALE, "stale", version=str(room.match.version))
            return departures.hold_seat(room.game, room.match, seat, room.game.levels[0], now)

        await self._referee.run(room, Cause(None, "stand in"), command)

    def _dropped(self, room: Room) -> list[Seat]:
        """Nobody, unless a person is left to play on: bots must not finish a run by themselves."""
        match, watchers = room.match, self._presence.watchers(room)
        playing = {player: seat for player, seat in match.seats.items() if seat in match.people}
        if match.status != "playing" or watchers.isdisjoint(playing):
            return []

        return [
            seat
            for player, seat in playing.items()
            if player not in watchers and room.time_away(player) >= PATIENCE_MILLIS
        ]
