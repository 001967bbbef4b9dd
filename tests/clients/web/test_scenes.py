"""Every game's scenes, drawn and picked by the web client's own modules."""

import json

import msgspec
import pytest

from domain.match.presenting import Audience
from domain.randomness import Random
from domain.registry import installed_games
from domain.scene.parts import ids_in
from domain.scene.picking import Picking
from tests.support.browser import PHONE, visit
from tests.support.playthroughs import playthrough

pytestmark = pytest.mark.asyncio(loop_scope="module")

DRAW_AND_PICK = """
async ({ scene, picks }) => {
  const { drawPart } = await import("./js/parts/part.js");
  const { Felt } = await import("./js/table/felt.js");

  const felt = new Felt({ play() {}, changed() {} });
  document.querySelector("main").replaceChildren(felt.element);
  felt.show(drawPart(scene.table), scene.moves ?? []);

  const picking = picks.reduce((sofar, id) => sofar.pick(id), felt.picking);
  const places = [...felt.element.querySelectorAll("[data-id]")];
  const outside = places.filter((place) => {
    const box = place.getBoundingClientRect();
    return box.left < -1 || box.right > 361;
  });
  return {
    ids: places.map((place) => place.dataset.id),
    outside: outside.map((place) => place.dataset.id),
    targets: [...picking.targets()].sort(),
    buttons: picking.buttons().map((move) => move.action),
  };
}
"""

MEASURE = """
async (updates) => {
  const { tablePage } = await import("./js/pages/table.js");
  const { Link } = await import("./js/link.js");
  const { Agenda } = await import("./js/news/agenda.js");

  // This link is never opened, so the table gets nothing but these updates.
  let receive;
  const link = new Link();
  link.watch = async (_, listener) => (receive = listener)(updates[0]);

  const games = { get: () => ({ title: "Game", downloads: [], seats: [1, 9], saved: false }) };
  const { signal } = new AbortController();
  const page = await tablePage({ link, agenda: new Agenda(link), games, signal });
  document.querySelector("main").replaceChildren(page.element);

  const [felt, controls] = document.querySelectorAll(".felt, .controls");
  return updates.map((update) => {
    receive(update);
    for (const slide of document.getAnimations()) slide.finish();

    const { top, bottom } = controls.getBoundingClientRect();
    const isCut = felt.scrollHeight > felt.clientHeight;
    const isWide = document.documentElement.scrollWidth > document.documentElement.clientWidth;
    const floor = innerHeight - document.querySelector(".dock").offsetHeight;
    return { top: Math.round(top), fits: bottom <= floor && !isCut && !isWide };
  });
}
"""
DESKTOP = {"viewport": {"width": 1200, "height": 760}}


def updates_of(game):
    played = playthrough(game, game.seats[1])
    for step in played.sample(10):
        yield played.moment(step.before, step.now).update(Audience(step.seat, "ru"), [])


def with_clock(part):
    if part.get("type") == "plate":
        return part | {"clock": {"type": "timer", "label": "", "millis": 1_800_000}}
    return part


def scenes_of(game):
    return [update.scene for update in updates_of(game)]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_every_table_needs_no_scrolling_and_its_prompt_stays_put(server, browser, device):
    async with visit(browser, server.url, locale="ru", **device) as page:
        await page.locator(".menu").wait_for()

        # A long game's screens are pages to read, not a table.
        tables = [
            each for each in installed_games().values() if not (each.save or each.cooperative)
        ]
        for game in tables:
            updates = msgspec.json.decode(msgspec.json.encode(list(updates_of(game))))
            clocked = json.loads(json.dumps(updates[::3]), object_hook=with_clock)

            for shown in (updates, clocked):
                layouts = await page.evaluate(MEASURE, shown)
                assert all(layout["fits"] for layout in layouts), game.id
                assert len({layout["top"] for layout in layouts}) == 1, game.id


async def test_every_game_fits_a_phone_and_is_picked_as_in_the_terminal(server, browser):
    random = Random("picks")
    async with visit(browser, server.url, **PHONE) as page:
        await page.locator(".menu").wait_for()

        for game in installed_games().values():
            for scene in scenes_of(game):
                picking, picks = Picking(scene.moves), []
                for _ in range(random.below(4)):
                    picks.append(random.choice(sorted(picking.targets()) or [*picks, "nothing"]))
                    picking = picking.pick(picks[-1])

                shown = {"scene": msgspec.json.decode(msgspec.json.encode(scene)), "picks": picks}
                drawn = await page.evaluate(DRAW_AND_PICK, shown)

                pickable = {target for move in scene.moves for target in move.path}
                assert pickable <= set(drawn["ids"]) <= set(ids_in(scene.table)), game.id
                assert drawn["outside"] == [], game.id
                assert drawn["targets"] == sorted(picking.targets())
                assert drawn["buttons"] == [move.action for move in picking.buttons()]
