"""Keys, the foreseen hero and a real simulation, with a delay between them and no clock."""

import random
from collections import deque

import pytest

from clients.terminal.world.gait import Gait
from clients.terminal.world.ghost import Ghost
from clients.terminal.world.scenery import Scenery, place_of
from domain.scene import Column, Scene
from domain.scene.worlds import TICK_MILLIS, Viewport
from domain.worlds.following import Follower
from domain.worlds.geometry import middle_of
from tests.support.paddock import GAME, SIMULATION, rules

EAST, SOUTH, WEST, NORTH = (1, 0), (0, 1), (-1, 0), (0, -1)
ATLAS = SIMULATION.atlas_for(GAME.speaker("en"))
NO_SCENE = Scene(Column(()), "")
STEP_MILLIS, FIRST_REPEAT_MILLIS, REPEAT_MILLIS = 10, 300, 30


class Walk:
    """`seen` has each place in which the player is shown the hero."""

    def __init__(self, delay):
        self.world = SIMULATION.begin(1)
        self.world.things.moods.clear()
        self.scenery = Scenery(Viewport(SIMULATION.picture(self.world), ATLAS), 0)
        self.ghost = Ghost()
        self.ghost.round_trip = delay / 1000
        self.gait = Gait(self.ghost, self._send)
        self.sent, self.seen, self.now, self._keyed_at = [], [], 0, -1000
        self._follower, self._up, self._down, self._leg = Follower(), deque(), deque(), delay / 2
        self.wait(200)

    @property
    def shown(self):
        body = self.ghost.shown or self.scenery.hero
        return place_of((body.x, body.y))

    def tap(self, way, then=150):
        self.gait.press(way, (self.now - self._keyed_at) / 1000, self.scenery, self.now / 1000)
        self._keyed_at = self.now
        self.wait(then)

    def hold(self, way, millis):
        self.tap(way, FIRST_REPEAT_MILLIS)
        for _ in range(millis // REPEAT_MILLIS):
            self.tap(way, REPEAT_MILLIS)

    def wait(self, millis):
        for _ in range(millis // STEP_MILLIS):
            self.now += STEP_MILLIS
            self._serve()
            while self._down and self._down[0][0] <= self.now:
                self.scenery.apply(self._down.popleft()[1])

            if self.now % TICK_MILLIS == 20:
                self.ghost.advance(self.scenery, self.now / 1000)
                self.gait.keep_up(self.scenery, self.now / 1000)
            self.seen.append(self.shown)

    def _send(self, action):
        self.sent.append(action)
        self.ghost.obey(action, self.scenery, self.now / 1000)
        self._up.append((self.now + self._leg, action))

    def _serve(self):
        while self._up and self._up[0][0] <= self.now:
            words = self._up.popleft()[1].split()
            rules.obey(self.world, rules.check(self.world, words).split())

        if self.now % TICK_MILLIS == 0:
            SIMULATION.step(self.world)
            picture = SIMULATION.picture(self.world)
            if tick := self._follower.news("m", self.world.tick, 0, ATLAS, picture, NO_SCENE):
                self._down.append((self.now + self._leg, tick))


@pytest.mark.parametrize("way", [EAST, SOUTH, WEST, NORTH])
def test_a_tap_shows_before_any_time_has_passed_and_goes_one_tile(way):
    walk = Walk(delay=80)
    before = walk.shown
    walk.tap(way, then=0)
    assert walk.shown != before

    walk.wait(1000)
    assert walk.world.hero.point == middle_of((5 + way[0], 5 + way[1]))


@pytest.mark.parametrize("delay", [0, 80, 300])
@pytest.mark.parametrize("millis", [120, 330, 600, 810])
def test_a_held_key_never_shows_a_step_back_and_ends_facing_on_in_a_tiles_middle(delay, millis):
    walk = Walk(delay)
    walk.hold(NORTH, 900)
    walk.wait(300)
    walk.seen, walk.sent = [], []
    walk.hold(EAST, millis)
    walk.wait(1200)

    hero = walk.world.hero
    assert walk.seen == sorted(walk.seen, key=lambda place: place[0])
    assert walk.ghost.body is None and walk.shown == place_of(hero.point)
    assert hero.point == middle_of(hero.cell) and min(hero.facing, 360 - hero.facing) < 20
    assert len(walk.sent) <= 4


@pytest.mark.parametrize("seed", range(6))
def test_wandering_never_jumps_and_ends_where_the_server_has_the_hero(seed):
    chance, walk = random.Random(seed), Walk(delay=80)
    for _ in range(12):
        way = chance.choice([EAST, SOUTH, WEST, NORTH])
        walk.hold(way, chance.randrange(900)) if chance.random() < 0.5 else walk.tap(way)

    walk.wait(600)
    foreseen = walk.shown
    walk.wait(1000)
    assert foreseen == place_of(walk.world.hero.point)
    for (x, y), (next_x, next_y) in zip(walk.seen, walk.seen[1:], strict=False):
        assert abs(next_x - x) <= 2 and abs(next_y - y) <= 1


def test_a_key_held_against_a_wall_turns_the_hero_and_sends_no_more():
    walk = Walk(delay=80)
    walk.hold(EAST, 3000)
    assert walk.world.hero.cell == (9, 5) and walk.sent[-1] == "nudge e"
    assert walk.sent.count("nudge e") == 1


def test_a_hero_who_is_thrown_is_soon_shown_where_they_landed():
    walk = Walk(delay=80)
    walk.tap(EAST, then=100)
    walk.world.walker.stop()
    walk.world.hero.x, walk.world.hero.y = middle_of((20, 20))
    walk.wait(150)
    assert walk.shown == (40, 20)
