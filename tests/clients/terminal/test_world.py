"""A world's screen: how it is drawn, and how it is played on a real server."""

import math
from typing import get_args

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from clients.terminal.world.body import PICTURE
from clients.terminal.world.picture import draw_picture
from clients.terminal.world.scenery import Scenery
from clients.terminal.world.sight import Sight
from domain.scene.worlds import Cue, Look, Veil, Viewport
from domain.worlds.geometry import middle_of
from tests.clients.terminal.test_walking import ATLAS
from tests.server.worlds.conftest import GAMES
from tests.support.paddock import SIMULATION
from tests.support.servers import eventually
from tests.support.terminal import piloted

PICTURE_AT_START = SIMULATION.picture(SIMULATION.begin(1))


def drawn(picture=PICTURE_AT_START, atlas=ATLAS, size=(53, 20), colour=True):
    canvas = draw_picture(Scenery(Viewport(picture, atlas), 0), Sight(), *size)
    return canvas.developed(colour=colour)


@pytest.mark.parametrize("size", [(53, 20), (9, 3), (120, 40)])
@pytest.mark.parametrize("cell", [(1, 1), (42, 1), (20, 15), (42, 28)])
def test_the_hero_is_in_sight_anywhere_and_the_mouse_points_at_their_tile(size, cell):
    hero = replace(PICTURE_AT_START.sprites[0], x=middle_of(cell)[0], y=middle_of(cell)[1])
    sight = Sight()
    scenery = Scenery(Viewport(replace(PICTURE_AT_START, sprites=(hero,)), ATLAS), 0)
    rows = str(draw_picture(scenery, sight, *size).developed(colour=True)).split("\n")

    [sight.pointer] = [(row.index("@"), y) for y, row in enumerate(rows) if "@" in row]
    assert sight.aim(scenery) == cell


@pytest.mark.parametrize("colour", [True, False])
@pytest.mark.parametrize("effect", ATLAS.effects)
def test_every_shape_of_cue_shows_even_without_colour_and_then_goes(effect, colour):
    cue = Cue(1, 0, effect, 5500, 5500, size=2000, on=1, text="7")
    plain = drawn(colour=colour)
    assert drawn(replace(PICTURE_AT_START, cues=(cue,)), colour=colour).rows_unlike(plain)

    over = replace(PICTURE_AT_START, cues=(replace(cue, tick=-20),))
    assert not drawn(over, colour=colour).rows_unlike(plain)


@pytest.mark.parametrize("veil", get_args(Veil))
def test_a_veil_covers_the_picture_but_only_the_fractal_hides_the_hero(veil):
    camera = replace(PICTURE_AT_START.camera, veils={veil: 100})
    veiled = drawn(replace(PICTURE_AT_START, camera=camera))
    assert len(veiled.rows_unlike(drawn())) == 20
    assert ("@" in str(veiled)) == (veil != "fractal")


@pytest.mark.parametrize("glyph", ["\x1b[", "🐐", "", "goat"])
def test_no_glyph_can_tear_the_picture(glyph):
    odd = Look(glyph, "#ffffff")
    atlas = replace(ATLAS, sprites=ATLAS.sprites | {"goat": odd}, tiles=ATLAS.tiles | {"~": odd})
    canvas = drawn(atlas=atlas)
    for y in range(canvas.height):
        row = "".join(segment.text for segment in canvas.segments(y))
        assert row.isprintable() and cell_len(row) == 53


def test_enter_leads_nowhere_while_the_hero_cannot_walk():
    sprites = {each.look: each for each in PICTURE_AT_START.sprites}
    hero = sprites["hero"]
    sign = replace(sprites["sign"], x=hero.x + 500, y=hero.y)

    def next_to_approach(pace):
        camera = replace(PICTURE_AT_START.camera, pace=pace)
        picture = replace(PICTURE_AT_START, camera=camera, sprites=(hero, sign))
        return Sight().next_to_approach(Scenery(Viewport(picture, ATLAS), 0))

    assert next_to_approach(200) == sign
    assert next_to_approach(0) is None


async def test_a_world_is_played_paused_resumed_from_its_slot_and_replayed_by_tick(host):
    server = await host.start(games=GAMES)

    def inputs():
        query = "SELECT action FROM events WHERE event LIKE '%input%' ORDER BY version"
        return [action for (action,) in server.sql(query)]

    async with piloted(server) as terminal:
        await terminal.app.open_save(terminal.app.games["paddock"])
        await terminal.shows("Space Whistle")
        screen = terminal.app.screen
        await eventually(lambda: screen.felt.model.reading.scenery.is_live)

        await terminal.press("space", "в", "n", "ы", "enter")
        await terminal.shows("ы")
        x, y = terminal.place_of(PICTURE)
        await terminal.pilot.click(offset=(x + 6, y + 2), button=3)
        await terminal.press("tab", "enter")
        await eventually(lambda: len(inputs()) == 5)
        assert inputs() == ["whistle", "goto 6 5", "name ы", "sow 3 2", "approach 2"]

        for _ in range(8):
            await server.wait(0.5)
        await terminal.click_on("▸Close")
        await terminal.shows("Space Whistle")

        await terminal.press("escape")
        await eventually(lambda: not server.core.hall.loaded(screen.match).match.state.running)
        await terminal.click_on("Replay")
        await terminal.shows("←→ tick")
        await terminal.press("home", "right", "right", "right", "left")
        await terminal.shows(" 2 of ")

        await terminal.press("escape", "escape", "down", "enter")
        await terminal.shows("Just games")
        terminal.app.pages[0].attempt(terminal.app.open_save(terminal.app.games["paddock"]))
        await terminal.shows("2. New game")
        await terminal.click_on("1. ы")
        await terminal.shows("1/10")


async def test_a_refusal_goes_with_the_page_that_it_was_about(host, monkeypatch):
    monkeypatch.setattr("clients.terminal.world.felt.NOTICE_SECONDS", math.inf)
    server = await host.start(games=GAMES)

    async with piloted(server) as terminal:
        await terminal.app.open_save(terminal.app.games["paddock"])
        await terminal.shows("Space Whistle")
        screen = terminal.app.screen
        await terminal.app.link.act(screen.match, "approach sign")
        for _ in range(8):
            await server.wait(0.5)

        await terminal.type("/whistle")
        await terminal.shows("Close the sign first.")
        await terminal.app.link.act(screen.match, "close")
        await terminal.shows("Space Whistle")
        assert "Close the sign first." not in terminal.text()
