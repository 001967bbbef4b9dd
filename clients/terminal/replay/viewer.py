"""Stepping through a match's past."""

import asyncio
from collections.abc import Callable
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from clients.terminal.bout import BACK, FORWARD, PLAY, SKIP
from clients.terminal.keys import letter
from clients.terminal.replay.fork import ForkScreen
from clients.terminal.replay.inspector import InspectorScreen
from clients.terminal.replay.jumping import TimelineScreen, ask_version
from clients.terminal.replay.layout import Playback, span_of
from clients.terminal.replay.projector import Projector
from clients.terminal.screens.base import KeyHints, Page, plain
from clients.terminal.screens.dialogs import Choose
from clients.terminal.table.model import TableModel
from domain.wire.replay import Frame
from domain.worlds.geometry import SECOND

# In actions a second.
SPEEDS = (0.5, 1, 2, 4, 8, 16)
LEAP = 0.1

# A world plays at so many times its own pace, with a request for each picture.
WORLD_FRAME_SECONDS = 0.1


class ReplayScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close"),
        Binding("left", "step(-1)"),
        Binding("right", "step(1)"),
        Binding("home", "first"),
        Binding("end", "last"),
        Binding("pageup", "leap(-1)"),
        Binding("pagedown", "leap(1)"),
        Binding("shift+up", "scroll(-1)"),
        Binding("shift+down", "scroll(1)"),
        Binding("tab", "turn(1)"),
        Binding("shift+tab", "turn(-1)"),
        Binding("shift+left,less_than_sign", "step_otherwise(-1)"),
        Binding("shift+right,greater_than_sign", "step_otherwise(1)"),
        letter("p", f"fight('{PLAY}')"),
        letter("e", f"fight('{SKIP}')"),
        Binding("space", "play"),
        Binding("up,plus,equals_sign", "speed(1)"),
        Binding("down,minus", "speed(-1)"),
        Binding("enter,question_mark", "options"),
        letter("g", "go_to"),
        letter("t", "timeline"),
        letter("s", "seat"),
        letter("f", "fork"),
        letter("i", "inspect"),
        letter("q", "close"),
    ]

    ACTING = ("fork",)

    def __init__(self, match: str, *, is_whole_program: bool = False) -> None:
        super().__init__()
        self.match = match
        self.frame: Frame | None = None
        self.hub = "replay" if is_whole_program else None
        self._projector = Projector(self._playback)
        self._seat: dict[str, int | None] = {}
        self._speed = SPEEDS.index(1)
        self._is_playing = False

        # Each step starts from where the one before it ended, however fast the keys come.
        self._stepping = asyncio.Lock()

    def compose(self) -> ComposeResult:
        yield self._projector
        yield KeyHints("keys-back")

    def on_mount(self) -> None:
        self.action_jump(None)

    def on_screen_suspend(self) -> None:
        self._pause()

    def show_error(self, message: str) -> None:
        """With nothing else on the screen, a passing notice would leave it blank."""
        if self.frame:
            super().show_error(message)
        else:
            self.mount(Static(plain(message), classes="failure"), before=0)

    def action_close(self) -> None:
        if self.hub:
            self.app.exit()
        else:
            self.dismiss()

    def action_jump(self, version: int | None) -> None:
        self.attempt(self._show(lambda: {"at": version}))

    def action_first(self) -> None:
        if self.frame:
            self.action_jump(self.frame.first)

    def action_last(self) -> None:
        self.action_jump(None)

    def action_step(self, by: int) -> None:
        self._pause()
        self.attempt(self._step(by))

    def action_step_otherwise(self, by: int) -> None:
        """By a fight's tick where the plain step is an event, and by an event in a world."""
        if self.frame and self.frame.tick is not None:
            self._pause()
            self.attempt(self._show(lambda: {"at": self._version, "step": by}))
        else:
            self.action_fight(FORWARD if by > 0 else BACK)

    def action_seek(self, position: int) -> None:
        self.attempt(self._show(lambda: self._place(position)))

    def action_leap(self, by: int) -> None:
        if frame := self.frame:
            first, here, last = span_of(frame)
            goal = min(max(here + by * (max(round(LEAP * (last - first)), 1) - 1), first), last)
            self.attempt(self._show(lambda: self._place(goal, by)))

    def action_scroll(self, steps: int) -> None:
        self._projector.scroll_page(steps)

    def action_turn(self, by: int) -> None:
        self._projector.turn_tabs(by)

    def action_fight(self, control: str) -> None:
        self._projector.control_fight(control)

    def action_play(self) -> None:
        if self._is_playing:
            self._pause()
        elif self.frame:
            self._is_playing = True
            self._projector.redraw()
            self.attempt(self._play(self.frame), group="playing")

    def action_speed(self, by: int) -> None:
        self._speed = min(max(self._speed + by, 0), len(SPEEDS) - 1)
        self._projector.redraw()

    def action_next_speed(self) -> None:
        self._speed = (self._speed + 1) % len(SPEEDS)
        self._projector.redraw()

    def action_seat(self) -> None:
        if frame := self.frame:
            seats: list[int | None] = [*frame.seats, None]
            here = seats.index(frame.update.seat) if frame.update.seat in seats else -1
            self._seat = {"seat": seats[(here + 1) % len(seats)]}
            self.attempt(self._show(lambda: self._place(self._position)))

    def action_go_to(self) -> None:
        async def go_to(frame: Frame) -> None:
            self._jump_if_given(await ask_version(self, frame.first, frame.last))

        if self.frame:
            self.attempt(go_to(self.frame))

    def action_timeline(self) -> None:
        if self.frame:
            screen = TimelineScreen(self.match, self._version, self._seat)
            self.app.push_screen(screen, self._jump_if_given)

    def action_fork(self) -> None:
        if self.frame and self.frame.may_fork:
            update = self.frame.update
            self.app.push_screen(ForkScreen(self.bunker.games[update.game], update))

    def action_inspect(self) -> None:
        if self.frame and self.frame.may_inspect:
            screen = InspectorScreen(self.match, self._version, self.frame.last)
            self.app.push_screen(screen, self._jump_if_given)

    def action_options(self) -> None:
        if self.frame:
            self.attempt(self._choose_option(self.frame))

    @property
    def _version(self) -> int:
        return self.frame.update.version if self.frame else 0

    @property
    def _position(self) -> int:
        return span_of(self.frame).here if self.frame else 0

    def _place(self, position: int, by: int = 0) -> dict[str, Any]:
        """Positions are versions, but a world's are ticks."""
        if self.frame and self.frame.tick is not None:
            return {"tick": max(position + by, 0)}
        return {"at": position, "step": by or None}

    def _playback(self) -> Playback | None:
        if self.frame is None:
            return None

        update = self.frame.update
        model = TableModel(update, self.bunker.games[update.game], self.say)
        model.reading = self._projector.reading
        model.log = {entry.version: entry.text for entry in update.log or ()}
        return Playback(self.frame, model, self._is_playing, SPEEDS[self._speed])

    def _jump_if_given(self, version: int | None) -> None:
        if version is not None:
            self.action_jump(version)

    def _pause(self) -> None:
        self.workers.cancel_group(self, "playing")
        self._is_playing = False
        self._projector.redraw()

    async def _show(self, place: Callable[[], dict[str, Any]]) -> None:
        async with self._stepping:
            fields = {"match": self.match, **self._seat, **place()}
            frame = self.frame = await self.link.fetch(Frame, "replay", **fields)

        self._projector.reading.receive(frame.update)
        self._projector.redraw()
        hints = "keys-replay-inspect" if frame.may_inspect else "keys-replay"
        self.query_one(KeyHints).show(hints if frame.tick is None else "keys-replay-world")

    async def _step(self, by: int) -> None:
        if self.frame:
            await self._show(lambda: self._place(self._position, by))

    async def _play(self, frame: Frame) -> None:
        try:
            first, here, last = span_of(frame)
            if here >= last:
                await self._show(lambda: self._place(first))
            else:
                await self._step(1)

            while self._position < last:
                await (self._play_event() if frame.tick is None else self._play_ticks())
        finally:
            self._is_playing = False
            self._projector.redraw()

    async def _play_event(self) -> None:
        await asyncio.sleep(1 / SPEEDS[self._speed])
        bout = self._projector.reading.bout
        if not (bout and bout.is_playing):
            await self._step(1)

    async def _play_ticks(self) -> None:
        ticks = max(round(SPEEDS[self._speed] * WORLD_FRAME_SECONDS * SECOND), 1)
        await asyncio.gather(asyncio.sleep(WORLD_FRAME_SECONDS), self._step(ticks))

    async def _choose_option(self, frame: Frame) -> None:
        say = self.say
        choices = {
            "timeline": f"T  {say('replay-timeline')}",
            "go_to": f"G  {say('replay-jump')}",
            "seat": f"S  {say('replay-next-seat')}",
        }
        if frame.may_fork and not self.link.only_looks:
            choices["fork"] = f"F  {say('fork')}"
        if frame.may_inspect:
            choices["inspect"] = f"I  {say('inspector')}"

        if action := await Choose(say("replay"), choices, [say("replay-keys-help")]).answer():
            await self.run_action(action)
