"""Whatever a set-up form is answered, the server takes it."""

import random

import msgspec
import pytest

from clients.terminal.form import BadAnswer
from clients.terminal.setup_form import PairingForm, SetupForm
from clients.terminal.wording import terminal_speaker
from domain.catalogue import describe
from domain.registry import installed_games
from domain.wire import TimeControl

SAY = terminal_speaker("en")
GAMES = [describe(game, "en", ["easy", "hard"]) for game in installed_games().values()]


def answered(form, chance):
    """An answer may bring new questions, so they are gone through twice."""
    for _ in range(2):
        for field in form.fields():
            if field.choices and not field.name.startswith("option-"):
                form.answers.setdefault(field.name, chance.choice(list(field.choices)))
    return msgspec.to_builtins(form.request())


async def test_every_game_takes_every_kind_of_table(server):
    host, rival = await server.guest(), await server.guest()
    chance = random.Random(7)
    for game in (game for game in GAMES if game.seats[1] > 1):
        form = SetupForm(game, SAY, for_lobby=True)
        assert "open" in form.request()["seats"] and form.request()["public"]
        await host.ok("create", **msgspec.to_builtins(form.request()))
        await host.ok("pair", **answered(PairingForm(game, SAY), chance))

        challenge = answered(SetupForm(game, SAY, rival=rival.player), chance)
        await host.ok("create", **challenge)
        assert challenge["seats"].count(f"player:{rival.player}") == 1


def custom_clock(minutes):
    form = SetupForm(next(game for game in GAMES if game.seats == (2, 2)), SAY)
    form.answers |= {"clock": "custom", "minutes": minutes, "increment": "2"}
    return form.request()["clock"]


@pytest.mark.parametrize("typed", ["1.5", "1,5", " 1,50 "])
def test_minutes_are_read_as_people_type_them(typed):
    assert custom_clock(typed) == TimeControl(seconds=90, increment=2)


@pytest.mark.parametrize("typed", ["", "soon", "0", "181", "nan", "inf"])
def test_a_bad_clock_names_its_field(typed):
    with pytest.raises(BadAnswer, match="Minutes each"):
        custom_clock(typed)


@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_run_asks_for_its_players_and_for_no_bots_clocks_ratings_or_sides(players):
    game = msgspec.structs.replace(GAMES[0], cooperative=True, seats=(1, 4), sides=["a", "b"])
    form = SetupForm(game, SAY)
    form.answers["players"] = players

    asked = {field.name for field in form.fields() if not field.name.startswith("option-")}
    assert asked == ({"players", "public"} if players > 1 else {"players"})
    assert form.request()["seats"] == ["me", *["open"] * (players - 1)]
