"""Playing a fight back: how far it has got, and how each fighter stands there."""

import math
import time
from bisect import bisect_right
from dataclasses import dataclass

from domain.scene import Beat, Field, Fight

SPEEDS = (0.5, 1, 2, 4)

# The time to take in the field before anything moves.
OPENING_SECONDS = 0.6

PLAY, BACK, FORWARD = "fight play", "fight back", "fight forward"
SPEED, SKIP = "fight speed", "fight skip"
CONTROLS = (PLAY, BACK, FORWARD, SPEED, SKIP)

CONTROL_KEYS = {"space": PLAY, "left": BACK, "right": FORWARD, "enter": SKIP, "end": SKIP}
SPEED_KEYS = {"up": 1, "plus": 1, "equals_sign": 1, "down": -1, "minus": -1}


@dataclass
class Stance:
    x: int
    y: int
    health: int
    has_fallen: bool = False
    stunned_until: int = 0
    dealt: int = 0
    taken: int = 0


def stances(field: Field, tick: int) -> list[Stance]:
    """After all the beats of that tick."""
    found = [Stance(each.x, each.y, each.health) for each in field.fighters]
    for beat in beats_between(field.fight, -1, tick) if field.fight else ():
        who, whom = found[beat.who], found[beat.whom]
        match beat.deed:
            case "move":
                who.x, who.y = beat.x, beat.y
            case "appear":
                who.x, who.y, who.has_fallen = beat.x, beat.y, False
                who.health = beat.amount or field.fighters[beat.who].most
            case "hit" | "shot":
                whom.health = max(whom.health - beat.amount, 0)
                whom.taken += beat.amount
                who.dealt += beat.amount
            case "heal":
                whom.health = min(whom.health + beat.amount, field.fighters[beat.whom].most)
            case "stun":
                whom.stunned_until = beat.tick + beat.amount
            case "fall":
                who.health, who.has_fallen = 0, True
    return found


def beats_between(fight: Fight, after: float, until: float) -> tuple[Beat, ...]:
    start, end = (bisect_right(fight.beats, at, key=_tick_of) for at in (after, until))
    return fight.beats[start:end]


def _tick_of(beat: Beat) -> int:
    return beat.tick


class Bout:
    """Its `time` counts ticks, and moves on only in `advance`, so that a drawing is of one time."""

    def __init__(self, field: Field, fight: Fight, speed: float = 1) -> None:
        self.field, self.fight = field, fight
        self.speed = speed
        self.time = 0.0
        self.is_playing = fight.ticks > 0
        self.was_seen_out = not self.is_playing
        self._advanced_at = time.monotonic() + OPENING_SECONDS

    @property
    def tick(self) -> int:
        return int(self.time)

    @property
    def is_over(self) -> bool:
        return self.time >= self.fight.ticks

    def advance(self) -> None:
        now = time.monotonic()
        if self.is_playing and now > self._advanced_at:
            millis, self._advanced_at = (now - self._advanced_at) * 1000, now
            self._go_to(self.time + millis * self.speed / max(self.fight.tick_millis, 1))

    def step(self, by: int) -> None:
        self.is_playing = False
        self._go_to((self.tick if by > 0 else math.ceil(self.time)) + by)

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]

    def use(self, control: str) -> None:
        if control == PLAY:
            self._play_or_pause()
        elif control == SPEED:
            self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        elif control == SKIP:
            self._go_to(self.fight.ticks)
        else:
            self.step(1 if control == FORWARD else -1)

    def take_key(self, key: str) -> bool:
        if key in CONTROL_KEYS:
            self.use(CONTROL_KEYS[key])
        elif key in SPEED_KEYS:
            self.change_speed(SPEED_KEYS[key])
        return key in CONTROL_KEYS or key in SPEED_KEYS

    def _play_or_pause(self) -> None:
        self.is_playing = not self.is_playing
        self._advanced_at = time.monotonic()
        self._go_to(0 if self.is_over else self.tick)

    def _go_to(self, ticks: float) -> None:
        self.time = min(max(ticks, 0), self.fight.ticks)
        if self.is_over:
            self.is_playing, self.was_seen_out = False, True
