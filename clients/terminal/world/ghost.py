"""The hero as the server will have them in a moment, walked by the server's own code."""

from collections import deque

from clients.terminal.world.scenery import Scenery
from domain.scene.worlds import TICK_MILLIS, TILE
from domain.worlds.entities import Body
from domain.worlds.geometry import Point, along, distance, in_circle, middle_of
from domain.worlds.walking import Walker, obey_walk

TICK_SECONDS = TICK_MILLIS / 1000

# The server's hero may be this far off the ghost's recent trail before the ghost gives way.
TOLERANCE = TILE * 6 // 10

# How much longer than an action's round trip the server may take to get where the ghost was.
PATIENCE_SECONDS = 0.35

# Drawn this far ahead, a walker changes its character cell with the very first tick.
LEAN = TILE * 4 // 10


class Ghost:
    """It has a `body` only while it knows better than the server's latest word."""

    def __init__(self) -> None:
        self.body: Body | None = None
        self.round_trip = 0.1
        self._walker = Walker()
        self._trail: deque[tuple[float, Point]] = deque()
        self._stepped_at = self._walked_at = 0.0

    @property
    def is_on_route(self) -> bool:
        return bool(self._walker.route)

    @property
    def shown(self) -> Body | None:
        if not (self.body and self.is_on_route):
            return self.body

        body, route = self.body, self._walker.route
        aim = next((cell for cell in route if cell != body.cell), body.cell)
        lean = min(LEAN, distance(body.point, middle_of(aim)))
        across, down = along(body.facing, lean)
        return Body(body.x + across, body.y + down, body.facing)

    def obey(self, action: str, scenery: Scenery, now: float) -> None:
        if (hero := scenery.hero) is None:
            return

        self.body = self.body or Body(hero.x, hero.y, hero.facing)
        if not self._walker.is_walking:
            self._stepped_at = max(self._stepped_at, now - TICK_SECONDS)
        self._trail.append((now, self.body.point))
        self._walked_at = now
        obey_walk(action.split(), self._walker, scenery.grid, self.body)
        self.advance(scenery, now)

    def advance(self, scenery: Scenery, now: float) -> None:
        body, hero, camera = self.body, scenery.hero, scenery.camera
        if body is None:
            return

        while self._walker.is_walking and self._stepped_at + TICK_SECONDS <= now and camera.pace:
            self._walker.walk(scenery.grid, body, camera.pace, camera.radius)
            self._stepped_at += TICK_SECONDS
            self._trail.append((now, body.point))
            self._walked_at = now

        long_ago = now - self.round_trip - PATIENCE_SECONDS
        while len(self._trail) > 1 and self._trail[0][0] < long_ago:
            self._trail.popleft()

        is_followed = hero and any(
            in_circle(point, TOLERANCE, (hero.x, hero.y)) for _, point in self._trail
        )
        if not (is_followed and camera.pace) or self._walked_at < long_ago:
            self.vanish()

    def vanish(self) -> None:
        self.body = None
        self._walker.stop()
        self._trail.clear()
