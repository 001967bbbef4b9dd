"""The table screen, drawn without a server."""

from dataclasses import replace

import pytest

from clients.terminal.address import Address
from clients.terminal.bout import SKIP
from clients.terminal.keys import as_meant
from clients.terminal.table import cursor
from clients.terminal.table.layout import Window, draw_screen
from clients.terminal.table.model import TableModel
from clients.terminal.table.steering import DIRECTIONS
from clients.terminal.wording import terminal_speaker
from domain.catalogue import describe
from domain.games.klondike.layout import Layout
from domain.match.presenting import Audience
from domain.messages import LANGUAGES
from domain.registry import installed_games
from tests.support.playthroughs import playthrough
from tests.support.rules import Table

GAMES = installed_games()
SMALL = Window(80, 24, colour=True, address=Address("http://localhost"))


def model_of(game, moment, seat=0, language="en"):
    update = moment.update(Audience(seat, language), [])
    model = TableModel(update, describe(game, language, []), terminal_speaker(language))
    model.receive(update)
    return model


def turns(game):
    played = playthrough(game, game.seats[1])
    for step in played.sample(8):
        yield model_of(game, played.moment(step.before, 0), step.seat), step.action


def reached_by_arrows(start, stops):
    reached, frontier = {start}, [start]
    while frontier:
        here = frontier.pop()
        onward = {cursor.step(here, stops, *direction) for direction in DIRECTIONS.values()}
        frontier += onward - reached
        reached |= onward
    return reached


@pytest.mark.parametrize("game", GAMES)
def test_arrows_reach_all_that_can_be_picked(game):
    for model, _ in turns(GAMES[game]):
        canvas = draw_screen(model, SMALL)
        stops = cursor.stops(canvas.spots, model.targets() | set(model.buttons()))
        for start in stops[:1] + stops[-1:]:
            assert reached_by_arrows(start, stops) == set(stops), canvas


@pytest.mark.parametrize("game", [name for name in GAMES if not GAMES[name].save])
def test_a_hint_leads_the_cursor_to_its_move(game):
    for model, action in turns(GAMES[game]):
        if model.reading.bout:
            model.reading.bout.use(SKIP)
        model.follow_hint(action)
        if model.typed:
            assert model.typed == action
        elif model.hint.alternate:
            assert model.picking.alternate(model.cursor).action == action
        else:
            while not (move := model.picking.settled() or model.buttons().get(model.cursor)):
                assert model.cursor in model.targets()
                model.picking = model.picking.pick(model.cursor)
                model.open_towards([model.next_hinted()])
                model.cursor = model.next_hinted()
            assert move.action == action


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("draw", [1, 3])
def test_the_longest_fan_fits(language, draw):
    run = tuple(rank + "sh"[place % 2] for place, rank in enumerate("KQJT98765432A"))
    layout = Layout(waste=("2c", "3c", "4c"), columns=(("9d",),) * 6 + (run,))
    table = Table(GAMES["klondike"], draw=draw).given(layout=layout)

    canvas = draw_screen(model_of(table.game, table.moment(), language=language), SMALL)
    spots = {spot.id: spot for spot in canvas.spots}
    assert spots["stock"].y >= 1 and "t7" in str(canvas), canvas
    assert all(canvas.ids_at(spots[card].x, spots[card].y)[0] == card for card in run)


def test_every_column_of_the_largest_field_has_its_label():
    table = Table(GAMES["minesweeper"], size="custom", columns=30, rows=18)
    lines = str(draw_screen(model_of(table.game, table.moment()), SMALL)).splitlines()

    labels = " ".join(lines[19:21]).split()
    assert sorted(map(int, labels)) == list(range(1, 31))
    assert lines[1].split()[0] == "1"


def test_the_labels_of_the_cursor_stand_out():
    table = Table(GAMES["go"], size=19)
    model = model_of(table.game, table.moment())
    model.cursor = "q16"

    canvas = draw_screen(model, SMALL)
    runs = [run for y in range(1, 21) for run in canvas.segments(y)]
    bold = {run.text for run in runs if run.style.bold}
    assert {"q", "16"} <= bold and not {"r", "15"} & bold


def test_each_kind_of_piece_has_a_figure_of_its_own_in_a_large_window():
    table = Table(GAMES["chess"])
    canvas = draw_screen(model_of(table.game, table.moment()), replace(SMALL, width=120, height=40))
    lines = str(canvas).splitlines()

    drawn = {
        spot.id: tuple(line[spot.x :][: spot.width].strip() for line in lines[spot.y :][:3])
        for spot in canvas.spots
    }
    kinds = {drawn[square] for square in ("a1", "b1", "c1", "d1", "e1", "a2")}
    assert len(kinds) == 6 and all(map(all, kinds))
    assert drawn["a1"] == drawn["h8"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("у2у4", "e2e4"),
        ("ыудд фдд", "sell all"),
        ("buy ткани 5", "buy ткани 5"),
        ("игн ткани 5", "buy ткани 5"),
        ("игн СЕЛЕДКА ьфч", "buy СЕЛЕДКА max"),
    ],
)
def test_a_russian_layout_types_latin_moves_but_keeps_russian_names(typed, meant):
    assert as_meant(typed, lambda: "Ткани 12, селёдка 3") == meant
