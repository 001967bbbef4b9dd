"""What the terminal does without the server: turning tabs, and playing a fight back."""

import re

import msgspec
import pytest

from clients.terminal.bout import BACK, FORWARD, SKIP
from domain.scene import Amount, Column, Counter, Move, Preset, Tab, Tabs, Text
from tests.clients.terminal.test_pages import Reader
from tests.support.pages import brawl, camp, star_map
from tests.support.servers import eventually
from tests.support.terminal import piloted


def labels(reader):
    return [move.label for move in reader.model.buttons().values()]


def open_tabs(reader):
    return [strip.open for strip in reader.model.reading.strips]


def test_only_the_open_tab_can_be_picked_and_it_brings_its_own_buttons():
    reader = Reader(camp())
    assert (reader.model.targets(), labels(reader)) == ({"unit 0"}, ["Ready"])

    reader.press("tab")
    assert reader.model.targets() == {"item 0", "item 1", "item 2"}
    assert labels(reader) == ["Ready", "Haggle"]
    assert "unit 0" not in {spot.id for spot in reader.canvas.spots}


def test_a_tab_keeps_its_place_and_stays_open_while_the_tabs_keep_their_id():
    reader = Reader(camp())
    reader.press("tab", *["down"] * 15)
    place = reader.model.cursor, reader.model.reading.scroll.top
    assert place[1] > 0 and "Shop" in reader.page

    reader.press("right", "shift+tab")
    reader.receive(camp())
    assert (reader.model.cursor, reader.model.reading.scroll.top) == place

    reader.receive(camp("another"))
    assert open_tabs(reader) == ["field"]


@pytest.mark.parametrize("action", ["buy item 0", "haggle"])
def test_a_hint_opens_its_tab(action):
    reader = Reader(camp())
    reader.model.follow_hint(action)
    reader.draw()
    assert open_tabs(reader) == ["shop"]
    assert reader.model.cursor in ("item 0", "button haggle")


def test_the_tab_key_reaches_tabs_inside_tabs_and_many_labels_fit_the_page():
    inner = Tabs("inner", tuple(Tab(id, id, Text(f"Page {id}")) for id in "ab"))
    others = tuple(Tab(id, f"A long label {id}", Text(f"Page {id}")) for id in "cdefgh")
    table = Tabs("outer", (Tab("both", "Both", inner), *others))
    reader = Reader(msgspec.structs.replace(camp(), table=table, moves=()))

    for id in "abcdefgha":
        assert f"Page {id}" in reader.page
        assert all(spot.x + spot.width <= 54 for spot in reader.canvas.spots)
        reader.press("tab")


def test_no_key_turns_tabs_or_says_so_while_an_amount_is_being_picked():
    reader = Reader(camp())
    reader.model.asking_amount = Move("buy", amount=Amount(1, 9, presets=(Preset("All", 9),)))
    reader.press("tab", "right", "right")
    assert open_tabs(reader) == ["field"] and "Tab page" not in str(reader.canvas)


@pytest.mark.parametrize("away", [[], ["tab"]])
def test_the_cursor_on_a_map_goes_with_the_traveller(away):
    chart = star_map("a").table.parts[0]

    def at(place):
        moved = msgspec.structs.replace(chart, here=place.id, route=())
        tabs = Tab("map", "Map", moved), Tab("port", "Port", Text("Port"))
        return msgspec.structs.replace(camp(), table=Tabs("ship", tabs), moves=())

    reader = Reader(at(chart.places[0]))
    reader.press(*away)
    reader.receive(at(chart.places[7]))
    reader.press(*away)
    assert reader.model.cursor == chart.places[7].id


def test_tabs_under_a_counter_keep_their_places_whichever_is_open():
    scene = camp()
    table = Column((Counter("Coins", 5), scene.table))
    reader, places = Reader(msgspec.structs.replace(scene, table=table)), set()
    for _ in range(3):
        places.add(tuple(spot for spot in reader.canvas.spots if spot.id.startswith("tab ")))
        reader.press("tab")
    assert [len(spots) for spots in places] == [3]


@pytest.mark.parametrize("seed", range(3))
def test_a_fight_ends_with_the_true_totals_and_gives_nothing_away_before(seed):
    scene, totals = brawl(seed)
    reader = Reader(scene)
    reader.model.log = {1: "Spoiler"}
    secrets = ["Victory", "Go on", "Watch", "Side", "Spoiler"]

    for _ in range(119):
        reader.model.reading.bout.use(FORWARD)
    reader.draw()
    assert not any(secret in str(reader.canvas) for secret in secrets)

    reader.model.reading.bout.use(FORWARD)
    reader.draw()
    rows = re.findall(r"(?:Hero|Foe) \d+ +(\d+) +(\d+)", str(reader.canvas))
    assert [list(map(int, row)) for row in rows] == totals
    assert all(secret in str(reader.canvas) for secret in secrets)


def test_the_blows_told_at_each_step_add_up_to_the_true_totals():
    scene, totals = brawl(0)
    reader = Reader(scene)
    bout = reader.model.reading.bout
    told = {fighter.sign: [0, 0] for fighter in bout.field.fighters}

    # The ending takes the place of the last tick's blows.
    bout.fight = msgspec.structs.replace(bout.fight, ticks=bout.fight.ticks + 1)
    while not bout.is_over:
        bout.use(FORWARD)
        reader.draw()
        for who, whom, amount in re.findall(r"(\w)→(\w) -(\d+)", str(reader.canvas)):
            told[who][0] += int(amount)
            told[whom][1] += int(amount)
    assert list(told.values()) == totals


def test_a_tick_looks_the_same_from_either_side_and_outlasts_updates_and_turns():
    reader = Reader(brawl(0)[0])
    bout, forwards = reader.model.reading.bout, []
    for _ in range(30):
        bout.use(FORWARD)
        reader.draw()
        forwards.append(str(reader.canvas))
    assert len(set(forwards)) == 30

    reader.press("tab", "tab")
    reader.receive(brawl(0)[0])
    for drawn in reversed(forwards):
        reader.draw()
        assert str(reader.canvas) == drawn
        reader.model.reading.bout.use(BACK)

    bout.use(SKIP)
    reader.receive(brawl(1)[0])
    assert reader.model.reading.bout.tick == 0


async def test_a_move_crosses_tabs_and_a_fight_answers_its_keys(server):
    async with piloted(server) as player:
        sent = await player.stage(camp())
        await player.click_on("Shop")
        await player.click("item 1")
        await player.pilot.pause()
        assert player.text().split() == str(player.app.screen.felt.canvas).split()
        await player.press("enter")
        await eventually(lambda: sent == ["equip"])

        await player.type("Map")
        await player.shows("Pirates")

        screen = player.app.screen
        screen.hear(msgspec.structs.replace(screen.felt.model.update, scene=brawl(0)[0]))
        await player.press("space", "up")
        await player.shows("The fight is paused.")
        await player.press("enter")
        await player.shows("Victory")
        assert "×2" in player.text() and sent == ["equip"]


async def test_typing_a_word_that_begins_with_its_own_key_makes_one_move(server):
    moves = Move("eat", label="Eat", key="e"), Move("talk", label="Talk", key="t")
    async with piloted(server) as player:
        sent = await player.stage(msgspec.structs.replace(camp(), moves=moves))
        await player.type("eat")
        await player.press("t")
        await eventually(lambda: len(sent) > 1)
        assert sent == ["eat", "talk"]
