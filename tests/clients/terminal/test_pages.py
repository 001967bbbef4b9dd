"""A saved game's pages: maps, counters, long menus and tales, and presses that repeat."""

import asyncio
import re
from dataclasses import replace
from functools import cache

import msgspec
import pytest

from clients.terminal.drawing.look import Look
from clients.terminal.drawing.parts import draw_part
from clients.terminal.table import cursor, presses
from clients.terminal.table.layout import draw_screen
from clients.terminal.table.mover import Mover
from clients.terminal.table.presses import Presses
from clients.terminal.table.steering import DIRECTIONS, Steering
from domain.scene import Meter, Move, Text
from tests.clients.terminal.test_table import GAMES, SMALL, model_of
from tests.support.pages import PRESS, shop, star_map, tale
from tests.support.rules import Table
from tests.support.servers import eventually
from tests.support.terminal import piloted


class Reader:
    """Draws and steers as the table's widget does."""

    def __init__(self, scene, language="en", window=SMALL):
        self.model = model_of(GAMES["story"], new_save(), language=language)
        self.steering, self.window = Steering(), window
        self.receive(scene)

    def receive(self, scene):
        self.model.receive(msgspec.structs.replace(self.model.update, scene=scene))
        self.draw()

    def press(self, *keys):
        for key in keys:
            assert self.steering.take_key(self.model, key)
            self.draw()

    def draw(self):
        drawn_at = object()
        while drawn_at != self.model.cursor:
            drawn_at, self.canvas = self.model.cursor, draw_screen(self.model, self.window)
            self.steering.spots = self.canvas.spots
            self.model.cursor = self.steering.rest(self.model)

    @property
    def page(self):
        """Its words, without the side panel and the scrollbar."""
        return " ".join(word for row in str(self.canvas).split("\n") for word in row[:53].split())


@cache
def new_save():
    return Table(GAMES["story"], seats=1).moment()


@pytest.mark.parametrize("seed", ["a", "b", "c", "d"])
def test_every_place_has_its_own_cell_and_is_reached_by_arrows_or_a_click(seed):
    scene = star_map(seed)
    canvas = Reader(scene).canvas
    spots = [spot for spot in canvas.spots if spot.readable]
    assert [canvas.ids_at(spot.x, spot.y) for spot in spots] == [[spot.id] for spot in spots]

    reached = [spots[0]]
    for here in reached:
        onward = {cursor.step(here, spots, *way) for way in DIRECTIONS.values()}
        reached += onward.difference(reached)
    assert len(reached) == 45


def test_the_place_in_focus_is_named_on_the_map_and_described_under_it():
    scene = star_map("a")
    chart = scene.table.parts[0]
    reader = Reader(scene, window=replace(SMALL, colour=False))
    assert reader.model.cursor == chart.route[-1]

    for place in chart.places[::6]:
        reader.model.cursor = place.id
        reader.draw()
        assert place.label in str(draw_part(chart, Look(width=52, cursor=place.id)))
        assert f"{place.label}: {place.detail}" in reader.page


def test_a_crowded_map_names_the_neighbours_of_the_focus_and_no_strangers():
    chart = star_map("a").table.parts[0]
    labels = [place.label for place in chart.places]
    for focus in chart.places[::9]:
        near = {end for link in chart.links if focus.id in link for end in link}
        allowed = {focus.id, chart.here, *chart.route, *near}
        drawn = str(draw_part(chart, Look(width=52, cursor=focus.id, spare_rows=6)))
        named = set(re.findall(r"\w+", drawn)).intersection(labels)
        assert len(named) > 2
        assert named <= {place.label for place in chart.places if place.id in allowed}


def test_a_long_side_panel_scrolls_to_its_end_and_its_log():
    side = tuple(Text(f"Fact {number}.") for number in range(40))
    reader = Reader(msgspec.structs.replace(shop(), side=side))
    reader.model.log = {1: "It happened."}
    assert "Shift+↓" in str(reader.canvas)

    seen = str(reader.canvas)
    for _ in range(10):
        reader.press("shift+down")
        seen += str(reader.canvas)
    assert all(fact.text in seen for fact in side)
    assert "It happened." in str(reader.canvas) and "Shift+↓" not in str(reader.canvas)


def test_every_row_of_a_long_menu_is_read_under_its_counter():
    scene = shop()
    reader = Reader(scene, "ru")
    reader.model.cursor = "item 0"
    reader.draw()

    for item in scene.table.parts[1].items:
        assert reader.model.cursor == item.id and not reader.steering.here.hidden
        assert ("▸" if item.id in reader.model.targets() else "▹") + item.label[:4] in reader.page
        assert item.detail in reader.page and "Bars 1," in reader.page
        reader.press("down")
    assert reader.model.cursor == "button press"


def test_a_redraw_keeps_the_cursor_and_the_scrolling_and_hidden_rows_take_no_clicks():
    reader = Reader(shop())
    reader.model.reading.scroll.move(20)
    reader.draw()
    before = reader.canvas.spots

    reader.receive(shop(stock=7_654_321))
    assert reader.canvas.spots == before and reader.model.cursor == "button press"
    assert "7.65M" in reader.page
    assert [reader.canvas.ids_at(5, y) for y in (1, 20, 21)] == [[], [], []]


def test_a_tale_is_read_whole_before_its_choices_and_the_next_from_its_top():
    scene = tale("a")
    *texts, menu = scene.table.parts
    reader = Reader(scene)
    assert reader.steering.here.hidden

    pages = [reader.page]
    while reader.model.cursor != menu.items[-1].id:
        reader.press("down")
        pages.append(reader.page)
    assert all(any(text.text in page for page in pages) for text in texts)
    assert menu.items[-1].label in pages[-1]

    reader.receive(tale("b"))
    assert (reader.model.cursor, reader.model.reading.scroll.top) == ("choice 0", 0)


def test_the_cursor_opens_on_a_row_even_if_none_can_be_picked():
    leave = Move("leave port", label="Leave")
    assert Reader(msgspec.structs.replace(shop(), moves=(leave,))).model.cursor == "item 0"


def test_a_button_that_repeats_stays_put_as_others_come():
    others = [Move(f"open {number}", label=f"Page {number}") for number in range(12)]
    places = set()
    for count in (0, 3, 12):
        scene = msgspec.structs.replace(shop(), moves=(PRESS, *others[:count]))
        places.add(Reader(scene).steering.here)
    assert [spot.id for spot in places] == ["button press"]


async def test_presses_wait_for_the_request_in_flight_and_keep_to_the_limit(monkeypatch):
    monkeypatch.setattr(presses, "PAUSE_SECONDS", 0)
    counted, sent = Presses(), []
    counted.offer([PRESS])

    async def send(action):
        sent.append(action)
        for _ in range(12 if len(sent) == 1 else 0):
            counted.add(PRESS)
            await counted.drain(send)

    counted.add(PRESS)
    await counted.drain(send)
    assert sent == ["press 1", "press 5", "press 5", "press 2"]

    counted.add(PRESS)
    counted.offer([])
    assert counted.take() is None


async def test_keys_and_clicks_are_counted_while_a_request_is_in_flight(host):
    async with piloted(await host.start()) as player:
        answered = asyncio.Event()
        sent = await player.stage(shop(), answered.wait)
        await player.press("p", "enter", "з")
        await player.click("button press")
        await player.click("item 1")
        answered.set()

        await eventually(lambda: len(sent) == 3)
        assert sent == ["press 1", "press 3", "buy item 1"]


async def test_a_held_mouse_button_repeats_until_it_is_let_go(host, monkeypatch):
    monkeypatch.setattr(presses, "HOLD_SECONDS", 0)
    async with piloted(await host.start()) as player:
        sent = await player.stage(shop())
        felt = player.app.screen.felt

        await player.pilot.mouse_down(offset=player.place_of("item 1"))
        felt._run_timers()
        await player.pilot.mouse_down(offset=player.place_of("button press"))
        await eventually(lambda: len(sent) > 1)
        await player.pilot.mouse_up(offset=player.place_of("button press"))

        streak = felt.model.presses._streak
        felt._run_timers()
        assert felt.model.presses._streak == streak
        assert {action.split()[0] for action in sent} == {"press"}


def test_a_meters_own_figure_takes_the_place_of_its_numbers():
    drawn = str(draw_part(Meter("Hearts", 3, 5, figure="♥♥♥"), Look(width=26)))
    assert "♥♥♥" in drawn and "3/5" not in drawn


def test_a_move_that_wants_confirming_says_so_with_the_cursor_on_its_button():
    buy = Move("buy", ("item 0",), label="Buy it", confirm=True)
    reader = Reader(msgspec.structs.replace(shop(), moves=(buy,)))
    sent = []
    Mover(reader.steering, sent.append, sent.append, lambda _: reader.draw()).choose(
        reader.model, "item 0"
    )
    reader.draw()
    assert not sent and reader.model.cursor == "button buy"
    assert "Confirm, or pick" in reader.page
