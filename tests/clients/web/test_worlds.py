"""Real-time worlds in a browser: what it makes of the frames, its prediction, and its controls."""

import pytest
from playwright.async_api import expect

from domain.randomness import Random
from domain.registry import installed_games
from domain.scene import Column, Scene
from domain.worlds.following import Follower
from domain.worlds.geometry import COMPASS
from tests.support import paddock
from tests.support.browser import PHONE, follow, press, visit, visit_as
from tests.support.paddock.rules import HERO, PACE
from tests.support.staged import wired

pytestmark = pytest.mark.asyncio(loop_scope="module")

# Plays a recording against a clock of its own, and gives where the hero is drawn every 10 ms.
PREDICT = """
async ({ frames, turns, trip, millis }) => {
  const { Model } = await import("./js/world/model.js");
  const { Prediction } = await import("./js/world/prediction.js");
  const model = new Model();
  const prediction = new Prediction(model);
  prediction.roundTrip = trip;

  const drawn = [];
  for (let now = 0; now <= millis; now += 10) {
    while (frames[0]?.tick * 50 + trip / 2 <= now) model.receive(frames.shift(), now);
    while (turns[0]?.[0] <= now) prediction.steer(turns.shift()[1], now);

    const { x, y } = model.hero ? prediction.advance(now) : {};
    drawn.push([x, y]);
  }
  const sprites = [...model.sprites.values()].map(({ id, trail }) => [id, trail.newest]);
  const places = sprites.map(([id, { x, y }]) => [id, Math.round(x * 1000), Math.round(y * 1000)]);
  return { drawn, places, ground: model.ground.rows.map((row) => row.join("")) };
}
"""

# With no graphics card, sixty frames a second would take a whole core.
FEW_FRAMES = """() => {
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 200);
  window.cancelAnimationFrame = clearTimeout;
}"""

FAKE_GAMEPAD = """
window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
navigator.getGamepads = () => [pad];
"""


def recording(turns, trip, millis):
    """The frames of a world that gets each turn half a round trip late, and the world after."""
    simulation, follower = paddock.SIMULATION, Follower()
    world, frames = simulation.begin(1), []
    atlas, scene = simulation.atlas_for(paddock.GAME.speaker("en")), Scene(Column(()), "")
    ways = {course: f"move {way}" for way, course in COMPASS.items()} | {None: "stop"}

    while world.tick * 50 < millis - trip:
        if frame := follower.news("m", world.tick, 1, atlas, simulation.picture(world), scene):
            frames.append(wired(frame))
        for at, course in turns:
            if (at + trip // 2) // 50 == world.tick:
                simulation.obey(world, ways[course].split())
                simulation.obey(world, ["sow"])
        picture = simulation.picture(world)
        simulation.step(world)
    return frames, picture


def apart(first, second):
    return abs(complex(*first) - complex(*second))


async def test_the_hero_walks_at_once_and_smoothly_and_ends_where_the_server_says(server, browser):
    # Any file of the site will do for importing modules, and this one loads nothing else.
    async with visit(browser, f"{server.url}/icon.svg") as page:
        for seed, trip in enumerate([0, 80, 80, 160, 300]):
            random = Random(str(seed))
            turns = [(500, 0)]
            for _ in range(12):
                course = random.choice([None, *COMPASS.values()])
                turns.append((turns[-1][0] + 150 + 10 * random.below(90), course))
            turns.append((turns[-1][0] + 300, None))
            millis = turns[-1][0] + 1500

            frames, picture = recording(turns, trip, millis)
            played = {"frames": frames, "turns": turns, "trip": trip, "millis": millis}
            seen = await page.evaluate(PREDICT, played)
            drawn, stride = seen["drawn"][50:], PACE / 1000 / 5

            assert drawn[1][0] - drawn[0][0] == pytest.approx(stride, rel=0.1)
            assert max(map(apart, drawn, drawn[1:])) < 2 * stride

            told = {sprite.id: [sprite.x, sprite.y] for sprite in picture.sprites}
            assert apart(drawn[-1], [each / 1000 for each in told[HERO]]) < 0.001
            assert all(told[sprite] == place for sprite, *place in seen["places"])
            assert seen["ground"] == list(picture.ground)


async def test_keys_fingers_and_a_gamepad_play_and_the_replay_steps_by_ticks(host, browser):
    server = await host.start(games={**installed_games(), "paddock": paddock.GAME})
    ann = await server.guest("Ann")

    async with visit_as(browser, server, ann, "new/paddock", **PHONE) as page:
        await page.evaluate(FEW_FRAMES)
        await page.get_by_role("button", name="New game").nth(1).click()
        await page.locator(".picture > canvas[width]").wait_for()
        await ann.ok("watch", match=page.url.rpartition("/")[2])

        async def heard(*wanted):
            """Waits until the world's latest inputs are these."""
            while True:
                events = [seen["event"] for update in ann.updates for seen in update["events"]]
                actions = [event["action"] for event in events if "action" in event]
                if actions[-len(wanted) :] == list(wanted):
                    return
                await ann.receive()

        # Up on an isometric screen is north-west.
        await page.keyboard.press("ArrowUp")
        await page.keyboard.press("Space")
        await heard("move nw", "stop", "inhale", "exhale")

        await page.get_by_role("button", name="Sow").tap()
        await page.touchscreen.tap(180, 362)
        await page.touchscreen.tap(180 + 28, 362 + 14)
        await page.locator(".thumb-stick").tap(position={"x": 118, "y": 60})
        await heard("sow 5 5", "goto 6 5", "move ne", "stop")

        await page.evaluate(FAKE_GAMEPAD)
        await page.evaluate("pad.axes = [0, 1]; pad.buttons[2].pressed = true")
        await heard("move se", "sow")

        await page.keyboard.press("n")
        await page.keyboard.type("fog\n")
        await expect(page.locator(".status")).to_contain_text("fog")

        await server.wait(1)
        await press(page, "Pause and menu")
        await press(page, "Type a move")
        await page.keyboard.type("Whistle\n")
        await heard("whistle")
        await expect(page.locator("dialog")).to_have_count(0)
        await page.keyboard.press("Escape")
        await follow(page, "Replay")

        await page.get_by_label("Ticks").fill("3")
        await press(page, "+1 tick")
        await page.keyboard.press(".")
        await expect(page.locator(".by-ticks")).to_contain_text("tick 5")
        await expect(page.locator(".viewport canvas").first).to_be_visible()
