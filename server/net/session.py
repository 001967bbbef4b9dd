"""One connection's player, language and subscriptions."""

from collections.abc import Callable, Collection
from typing import Protocol

from domain.messages import Language
from domain.refusal import Code, Refusal
from domain.units import MatchId, PlayerId
from server.matches.referee import Referee
from server.matches.room import Room
from server.net.frames import error_frame
from server.store.shapes import Credential, Player
from server.wording import worded

MOST_SUBSCRIPTIONS = 256
SIGNED_OUT = 4001


class Outlet(Protocol):
    """Where a session's frames go."""

    def send(self, frame: bytes) -> None: ...

    def send_soon(self, frame: bytes) -> None: ...

    def finish(self, code: int) -> None: ...


class Session:
    """`site` is the server's address as the other end knows it."""

    def __init__(
        self,
        address: str,
        outbox: Outlet,
        referee: Referee,
        on_coming_or_going: Callable[[Room], None],
        site: str = "",
    ) -> None:
        self.address = address
        self.site = site
        self.language: Language = "en"
        self.scenes = True
        self.news = False
        self.only_looks = False
        self.lingers = False  # It stays subscribed for a while after its agent's last call.
        self.muted: frozenset[PlayerId] = frozenset()
        self.is_signed_in = False
        self.player_id = PlayerId("")
        self.player: Player
        self.credential: Credential

        self.send = outbox.send
        self.send_soon = outbox.send_soon
        self._outbox = outbox
        self._referee = referee
        self._on_coming_or_going = on_coming_or_going
        self._rooms: dict[MatchId, Room] = {}

    def tell(self, frame: bytes) -> None:
        if self.news:
            self.send_soon(frame)

    def hears(self, player: PlayerId) -> bool:
        return player not in self.muted

    @property
    def watched(self) -> Collection[MatchId]:
        return self._rooms.keys()

    def sign_in(self, player: Player, credential: Credential) -> None:
        if self.player_id != player.id:
            self.unsubscribe_all()
        self.is_signed_in = True
        self.player_id, self.player, self.credential = player.id, player, credential
        self.only_looks = credential.scope == "read"

    def rename(self, name: str) -> None:
        self.player = Player(self.player_id, name)

    def expel(self) -> None:
        self.is_signed_in = False
        self.unsubscribe_all()

        refusal = Refusal(Code.UNAUTHORIZED, "signed-out")
        self.send(error_frame(None, refusal.code, worded(refusal, self.language)))
        self._outbox.finish(SIGNED_OUT)

    async def subscribe(self, room: Room, since: int | None) -> None:
        await self._referee.show(room, self, since)
        self._rooms[room.id] = room
        self._on_coming_or_going(room)

        if len(self._rooms) > MOST_SUBSCRIPTIONS:
            finished = (each for each in self._rooms.values() if each.match.result)
            self.unsubscribe(next(finished, next(iter(self._rooms.values()))).id)

    def unsubscribe(self, match: MatchId) -> None:
        if room := self._rooms.pop(match, None):
            room.unsubscribe(self)
            self._on_coming_or_going(room)

    def unsubscribe_all(self) -> None:
        for match in list(self._rooms):
            self.unsubscribe(match)
