"""What the table screen knows: the latest update, and the move that is being made."""

import math
import re
import time
from collections.abc import Collection
from dataclasses import dataclass, field

from clients.terminal.chat import Chat
from clients.terminal.drawing.look import SeatTag
from clients.terminal.keys import as_meant
from clients.terminal.table.buttons import button_moves
from clients.terminal.table.presses import Presses
from clients.terminal.table.reading import Reading
from clients.terminal.table.speech import Speech
from domain.messages import Speaker
from domain.scene import Door, Move, Scene
from domain.scene.picking import Picking
from domain.scene.plain import plain_text
from domain.wire import BestTime, ChatLine, GameInfo, SeatNews, TableNews, Update

LOG_LINES = 200
SPACE_IN_NUMBER = re.compile(r"(?<=\d)\s(?=\d{3}\b)")

# For this long after a question appears or changes, a key or click was not meant as its answer.
SETTLE_SECONDS = 1.0

AWAY_SIGN, STAND_IN_SIGN = "✗", "⚙"


@dataclass
class TableModel:
    update: Update
    game: GameInfo
    say: Speaker
    picking: Picking = field(default_factory=lambda: Picking(()))
    log: dict[int, str] = field(default_factory=dict)
    cursor: str | None = None
    typed: str = ""
    asking_amount: Move | None = None
    asking_text: Move | None = None
    hint: Move | None = None
    notice: str = ""
    notice_is_error: bool = False
    told_at: float = 0
    is_sending: bool = False
    best_times: list[BestTime] = field(default_factory=list)
    received_at: float = 0
    speech: Speech = field(default_factory=Speech)
    reading: Reading = field(default_factory=Reading)
    presses: Presses = field(default_factory=Presses)
    player: str = ""
    only_looks: bool = False
    way_back: str = "menu"
    chat: Chat | None = None
    has_unread: bool = False
    news: TableNews | None = None
    news_at: float = 0
    asked_at: float = -math.inf
    is_rematch_off: bool = False

    @property
    def scene(self) -> Scene:
        assert self.update.scene is not None
        return self.update.scene

    @property
    def is_page(self) -> bool:
        """Whether the table is a page that scrolls, rather than a board that has to fit."""
        is_long = self.game.saved or self.game.cooperative or self.reading.needs_page
        return is_long and self.update.status != "waiting"

    @property
    def is_tab_for_tabs(self) -> bool:
        """While an amount is being picked, the keys stay among its buttons."""
        return bool(self.reading.strips) and not self.asking_amount

    @property
    def is_roaming(self) -> bool:
        """Whether the keys walk a world's hero, with no menu over the picture to take them."""
        reading = self.reading
        if reading.scenery is None or not reading.has_overlay:
            return reading.scenery is not None
        return bool(reading.scenery.camera.pace) and not (self.targets() or reading.strips)

    @property
    def door(self) -> Door | None:
        """The way on from a save to its match, or back from that match when it is over."""
        update = self.update
        if update.parent and update.seat is not None and update.result:
            return Door(update.parent, self.say("back-to-save"))
        return self.scene.door

    @property
    def is_mid_move(self) -> bool:
        return bool(self.picking.picked or self.typed or self.asking_amount or self.asking_text)

    @property
    def elapsed(self) -> int:
        return _millis_since(self.received_at)

    @property
    def is_host(self) -> bool:
        return self.update.host == self.player

    @property
    def is_invited(self) -> bool:
        return any(info.kind == "open" and info.player == self.player for info in self.update.seats)

    @property
    def is_all_invited(self) -> bool:
        """Whether every empty seat is kept for somebody."""
        return all(info.player for info in self.update.seats if info.kind == "open")

    @property
    def has_rivals(self) -> bool:
        """Whether another person sits here, or is expected to."""
        seats = enumerate(self.update.seats)
        return any(info.kind != "bot" for seat, info in seats if seat != self.update.seat)

    @property
    def has_company(self) -> bool:
        """Whether there is, or has been, anyone to talk to."""
        is_watched = self.news and self.news.spectators
        return bool(self.has_rivals or is_watched or (self.chat and self.chat.lines))

    @property
    def is_offered_rematch(self) -> bool:
        update = self.update
        is_open = update.next_match and not (self.is_rematch_off or self.is_sending)
        return bool(is_open and update.seat is not None and self.has_rivals)

    @property
    def is_settled(self) -> bool:
        return time.monotonic() - self.asked_at >= SETTLE_SECONDS

    def graces(self) -> dict[int, int]:
        """The milliseconds until each absent seat can be claimed."""
        return {
            seat: news.claim_in - _millis_since(self.news_at)
            for seat, news in enumerate(self.news.seats if self.news else ())
            if news.claim_in is not None and not self.update.seats[seat].level
        }

    def tag_of(self, seat: int) -> SeatTag:
        info, news = self.update.seats[seat], self.news.seats[seat] if self.news else SeatNews()
        rating = "" if news.rating is None else str(news.rating)
        if news.rating_change is not None:
            rating += f" {news.rating_change:+}"

        if self.update.result or info.kind != "person":
            return SeatTag(rating)
        if info.level:
            return SeatTag(rating, self.say("tag-stand-in"), STAND_IN_SIGN)
        return SeatTag(rating, self.say("away"), AWAY_SIGN) if news.away else SeatTag(rating)

    def note_line(self, line: ChatLine) -> None:
        self.has_unread = line.player != self.player
        if line.gallery and not self.has_unread:
            self.tell(self.say("gallery-help"))

    def receive_news(self, news: TableNews) -> None:
        self.news, self.news_at = news, time.monotonic()

    def receive(self, update: Update) -> None:
        """Keeps a half-made move if it can still be made, as others may act meanwhile."""
        if update.version != self.update.version:
            self.hint = None
            self.notice = ""

        if self.has_rivals and _question(update) != _question(self.update):
            self.asked_at = time.monotonic()

        self.update = update
        self.received_at = time.monotonic()
        self.speech.hear(self.scene)
        self.log |= {entry.version: entry.text for entry in update.log or ()}
        self.log = dict(sorted(self.log.items())[-LOG_LINES:])

        self.picking = Picking(self.scene.moves, self.picking.picked)
        if not self.picking.candidates():
            self.picking = Picking(self.scene.moves)
        if self.asking_amount not in self.scene.moves:
            self.asking_amount = None

        self.presses.offer(self.scene.moves)
        is_new_page = self.reading.receive(update)
        if is_new_page and self.is_page and self.cursor not in self.buttons():
            self.cursor = None

    def turn_tabs(self, by: int) -> None:
        self.cursor = self.reading.turn(by, self.cursor)

    def open_towards(self, wanted: Collection[str]) -> None:
        self.cursor = self.reading.open_towards(wanted, self.cursor)

    def cancel(self) -> None:
        self.picking = Picking(self.scene.moves)
        self.typed = ""
        self.asking_amount = self.asking_text = None

    def typed_action(self) -> str:
        """A Russian prompt writes 1 500, which the server would take for two words."""
        typed = as_meant(self.typed, lambda: plain_text(self.scene))
        return SPACE_IN_NUMBER.sub("", typed) if self.asking_amount else typed

    def tell(self, text: str, *, is_error: bool = False) -> None:
        self.notice, self.told_at = text, time.monotonic()
        self.notice_is_error = is_error

    def follow_hint(self, action: str) -> None:
        """Sets things up so that Enter, once for each pick, makes the hinted move."""
        self.cancel()
        self.hint = next((move for move in self.scene.moves if move.action == action), None)
        if self.hint:
            self.open_towards(self.hint.path[:1] or [self.hint.tab])
        self.cursor = self.next_hinted() or self.cursor
        if self.hint is None:
            self.typed = action

        is_button = self.hint and not self.hint.path
        self.tell(
            self.say("hint-is", action=self.hint.label if self.hint and is_button else action)
        )

    def next_hinted(self) -> str | None:
        """What to pick or press next, unless the player has strayed from the hint."""
        picked = self.picking.picked
        if self.hint is None or self.hint.path[: len(picked)] != picked:
            return None
        return (*self.hint.path, button_id(self.hint))[len(picked)]

    def buttons(self) -> dict[str, Move]:
        """By the id that each has on the screen."""
        return {button_id(move): move for move in button_moves(self)}

    def alternates(self) -> list[Move]:
        shut = self.reading.shut_ids
        return [move for move in self.scene.moves if move.alternate and shut.isdisjoint(move.path)]

    def targets(self) -> set[str]:
        return set() if self.asking_amount else self.picking.targets() - self.reading.shut_ids


def answer_id(move: Move) -> str:
    return f"answer {move.action}"


def _question(update: Update) -> tuple[object, ...]:
    """The end of a match is one too, since its first button asks for a rematch."""
    return update.offer and update.offer.id, update.next_match, update.result is None


def _millis_since(moment: float) -> int:
    return int((time.monotonic() - moment) * 1000)


def button_id(move: Move) -> str:
    return f"button {move.action}"
