"""Every game is playable at 80x24, and can be drawn at any other size."""

from dataclasses import replace

import msgspec

from clients.terminal.address import Address
from clients.terminal.bout import SKIP
from clients.terminal.table.layout import Window, draw_screen
from clients.terminal.table.model import TableModel
from clients.terminal.wording import terminal_speaker
from domain.catalogue import describe
from domain.match.presenting import Audience
from domain.messages import LANGUAGES
from domain.scene.parts import Column, Plate, ids_in, leaves
from domain.wire import TimeControl

SMALL = Window(80, 24, colour=True, address=Address("http://localhost"))

# The widest that a clock gets.
THREE_HOURS = TimeControl(seconds=3 * 3600)


def model_of(played, match, audience):
    update = played.moment(match, 0).update(audience, played.entries[: match.version][-5:])
    language = audience.language
    model = TableModel(update, describe(played.game, language, []), terminal_speaker(language))
    model.receive(update)
    if model.reading.bout:
        model.reading.bout.use(SKIP)
    return model


def with_clocks(match):
    return msgspec.structs.replace(
        match, created=msgspec.structs.replace(match.created, clock=THREE_HOURS)
    )


def scrolled_to(target, model):
    """Only a long game's page scrolls."""
    model.cursor, model.reading.scroll.follows = target, True
    return next(spot for spot in draw_screen(model, SMALL).spots if spot.id == target)


def test_the_whole_table_and_every_clock_fit_80x24(played):
    has_clocks = len(played.final.occupants) > 1 and not played.game.cooperative
    for turn, step in enumerate(played.sample(12)):
        match = with_clocks(step.before) if has_clocks else step.before
        model = model_of(played, match, Audience(step.seat, LANGUAGES[turn % 2]))
        model.turn_tabs(turn)
        canvas = draw_screen(model, replace(SMALL, colour=turn % 3 > 0))

        spots = {spot.id: spot for spot in canvas.spots}
        assert model.targets() | set(model.buttons()) <= set(spots)
        for target in set(ids_in(model.scene.table)) & set(spots):
            spot = scrolled_to(target, model) if spots[target].hidden else spots[target]
            assert not spot.hidden, f"{target} cannot be scrolled to:\n{canvas}"
            assert 0 <= spot.x < 79 and 1 <= spot.y < 21, f"{target} is cut off:\n{canvas}"

        ticking = [
            part
            for part in leaves(Column((model.scene.table, *model.scene.side)))
            if isinstance(part, Plate) and part.clock
        ]
        assert str(canvas).count("3:00:00") == len(ticking), canvas
        assert not has_clocks or f"seat-{step.seat}" in {plate.id for plate in ticking}, canvas


def test_the_last_scene_can_be_drawn_in_any_window(played):
    model = model_of(played, played.final, Audience(None))
    for width, height in [(1, 1), (30, 8), (140, 45)]:
        canvas = draw_screen(model, replace(SMALL, width=width, height=height))
        assert len(str(canvas).split("\n")) == height
    assert played.game.save or model.scene.verdict.headline.split()[-1] in str(canvas)
