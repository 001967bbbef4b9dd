"""A real-time world. It runs only while this screen is on top, so any dialog pauses it."""

import time

from msgspec.structs import replace

from clients.terminal.link import Refused
from clients.terminal.news import News
from clients.terminal.screens.table import TableScreen
from clients.terminal.table.model import TableModel
from clients.terminal.world.felt import WorldFelt
from domain.wire import Update
from domain.wire.worlds import Tick

# How much of the estimated round trip each new one replaces.
SMOOTHING = 0.3

SCENE_FIELDS = ("table", "side", "prompt", "moves")


class WorldScreen(TableScreen):
    felt: WorldFelt
    SHOWS_WORLDS = True

    def __init__(self, match: str, way_back: str) -> None:
        super().__init__(match, way_back)
        self.felt = WorldFelt(self.link, self.action_play, self._press, self._hurry)

    def on_screen_resume(self) -> None:
        self.attempt(self.link.follow(self.match))

    def on_screen_suspend(self) -> None:
        """A run is not to go on by itself after the pause."""
        if self.felt.ghost.is_on_route:
            self.link.tell("act", match=self.match, action="stop")
        self.felt.halt()
        self.link.unwatch(self.match)

    def hear(self, news: News) -> None:
        model = self.felt.model
        if isinstance(news, Tick) and news.match == self.match and model:
            self._take_tick(model, news)
        elif isinstance(news, Update) and news.match == self.match:
            # A still in the place of a live picture would only flicker until the first tick.
            super().hear(replace(news, log=None, scene=model.scene if model else news.scene))

    async def _subscribe(self) -> None:
        """It follows whenever it comes to the top."""

    def _take_tick(self, model: TableModel, tick: Tick) -> None:
        scenery = model.reading.scenery
        if scenery is None:
            return

        if tick.ground and scenery.is_live:
            self.felt.cut()
        scenery.apply(tick)
        self.felt.is_stale |= any((tick.camera, tick.ground, tick.cues))

        # A refusal was about the page that has just gone.
        if tick.table is not None and model.notice_is_error:
            model.notice = ""

        changes = {name: getattr(tick, name) for name in SCENE_FIELDS}
        if changes := {name: new for name, new in changes.items() if new is not None}:
            # A meter runs on from when it came, whatever else has changed since.
            side_came_at = model.received_at if tick.side is None else time.monotonic()
            model.receive(replace(model.update, scene=replace(model.scene, **changes)))
            model.received_at = side_came_at
            self.felt.is_stale = True

    def _hurry(self, action: str, is_quiet: bool) -> None:
        """What is pressed while the line is down would come too late to be meant."""
        if self.link.is_online:
            self.attempt(self._act_now(action, is_quiet))

    async def _act_now(self, action: str, is_quiet: bool) -> None:
        ghost, sent_at = self.felt.ghost, time.monotonic()
        try:
            await self.link.act(self.match, action)
        except Refused:
            if not is_quiet:
                raise
            ghost.vanish()
        ghost.round_trip += SMOOTHING * (min(time.monotonic() - sent_at, 1) - ghost.round_trip)
