"""Whole careers: pacing, ranks, retirement, and saves that outlive their content."""

import re
from functools import partial, reduce

import msgspec
import pytest

from domain.bots import random_action
from domain.games.wayfarer import GAME
from domain.games.wayfarer.pilot.pacing import second_hull
from domain.games.wayfarer.quests.playing import begin
from domain.games.wayfarer.state import State
from domain.match.codec import decode_event, encode
from domain.messages import LANGUAGES
from domain.randomness import Random
from domain.scene.plain import plain_text
from tests.domain.games.wayfarer.cockpit import CONTENT, WORLD, Captain, captain, launched
from tests.support.rules import Table


def screen(pilot, language="en"):
    return plain_text(pilot.scene(language))


def wander(pilot, actions):
    """Random play that jumps often enough to meet trouble. Each verb is as likely as another."""
    random = Random("wander")
    for _ in range(actions):
        legal = pilot.legal
        verbs = sorted({each.split()[0] for each in legal} - {"reset", "retire"})
        verb = "jump" if "jump" in verbs and random.chance(40) else random.choice(verbs)
        pilot.play(random_action([each for each in legal if each.startswith(verb)], random))
        yield pilot.state


@pytest.mark.parametrize("calling", ["trading", "contracts", "bounties"])
@pytest.mark.parametrize("seed", ["one", "two"])
def test_each_calling_affords_the_second_hull_within_an_hour(calling, seed):
    row = second_hull(WORLD, calling, seed)
    assert 5 < row["minutes"] <= 60
    assert bool(row["contracts"]) == (calling != "trading")


@pytest.mark.parametrize("seed", "ab")
def test_random_play_keeps_every_amount_in_bounds_and_a_way_out(seed):
    for state in wander(Captain(launched(seed), seed), 400):
        ship = state.ship
        assert min(state.credits, state.debt, state.room, ship.berths - state.passengers) >= 0
        assert 0 <= ship.fuel <= ship.tank and 0 < ship.plating <= ship.most_plating

    assert state.tally.jumps > 10
    assert_can_move_on(Captain(state))


def assert_can_move_on(pilot):
    jumps = pilot.state.tally.jumps
    for _ in range(40):
        wishes = ("jump", "surrender", "continue", f"plot {pilot.neighbour}", "refuel", "work")
        wishes = [each for each in wishes if not (pilot.state.course and each.startswith("plot"))]
        legal = pilot.legal
        pilot.play(next((each for each in wishes if each in legal), legal[-1]))
        if pilot.state.tally.jumps > jumps:
            return
    pytest.fail("the ship never left")


@pytest.mark.parametrize("name", WORLD.tales)
def test_a_captain_with_nothing_gets_out_of_every_tale(name):
    pilot = captain(credits=0, debt=10**6).aboard(fuel=0, plating=1, gear={})
    assert_can_move_on(pilot.run(partial(begin, name)))


def test_a_rank_takes_both_capital_and_reputation_and_is_kept():
    assert captain(credits=10**6).play("borrow 1").state.rank == "deckhand"
    assert captain(standing={"guild": 99}).play("borrow 1").state.rank == "deckhand"

    pilot = captain(credits=10_000, standing={"guild": 20}).play("borrow 1")
    assert pilot.given(credits=0).play("borrow 1").state.rank == "skipper"


def test_retirement_sums_up_and_the_ship_waits():
    pilot = captain().fly(captain().neighbour).play("retire", "yes")
    assert re.search(r"Deckhand, retired.*Systems visited +2/45", screen(pilot), re.DOTALL)
    assert pilot.play("continue").state.tally.jumps == 1


def test_reset_asks_first():
    pilot = captain(credits=5).play("reset")
    galaxy = pilot.state.galaxy
    assert pilot.refusal("refuel") == "answer-first"
    assert pilot.play("no").state.credits == 5
    assert pilot.play("reset", "yes").state.credits == 1000 and pilot.state.galaxy.key != galaxy.key


def test_actions_can_be_typed_as_people_say_them():
    assert captain().play("BUY  лед max").state.cargo == {"ice": 20}
    assert captain().play("buy Gauze").state == captain().play("fit gauze").state
    assert captain().play(f"go {captain().neighbour}").state.course == (captain().neighbour,)


def test_marks_count_for_nothing_in_a_name_but_do_in_a_number():
    assert captain().play("buy «Лёд», 2").state.cargo == {"ice": 2}
    assert captain().refusal("take -1") == "no-such-thing"
    assert captain().refusal("buy ice -2") == "not-a-number"


def test_an_id_means_its_own_good_even_if_another_has_it_for_a_name():
    numbers = CONTENT["wayfarer.toml"].replace('en = "Grain"', 'en = "Ore"')
    pilot = Captain(captain().state, game=GAME.with_content({"wayfarer.toml": numbers}))
    assert pilot.play("buy ore 2").state.cargo == {"ore": 2}


def test_a_month_away_changes_nothing():
    table = Table(GAME)
    before = table.match
    table.wait(31 * 24 * 3_600_000)
    assert table.match == before


def test_a_save_opens_and_plays_under_content_that_has_lost_all_its_ids():
    renamed = CONTENT["wayfarer.toml"].replace("price = ", "price = 1")
    for old in re.findall(r'id = "([a-z]+)"', renamed):
        renamed = re.sub(rf'"{old}"|(?<=[{{,] ){old}(?= = -?\d)', lambda m: _primed(m[0]), renamed)
    other = GAME.with_content({"wayfarer.toml": renamed})

    played = Captain(launched("a")).play("quest kettle")
    states = [played.state, captain(cargo={"ore": 3}).fighting("raider").state]
    states += list(wander(played, 200))[::25]
    stored = [decode_event(other, encode(event)) for event in played.events]
    assert reduce(other.evolve, stored, launched("a")) == played.state

    for state in states:
        pilot = Captain(state, game=other)
        for turn, _ in enumerate(wander(pilot, 12)):
            assert screen(pilot, LANGUAGES[turn % 2])
        assert_can_move_on(pilot)


def _primed(name):
    return re.sub("[a-z]+", r"\g<0>x", name)


def test_a_save_from_before_a_field_opens_with_its_default():
    plotted = decode_event(GAME, '{"type": "wayfarer.plotted.v1", "course": ["bell"]}')
    assert GAME.evolve(launched("a"), plotted).course == ("bell",)

    fields = msgspec.to_builtins(launched("a"))
    del fields["tally"], fields["met_lately"], fields["outlay"]
    assert msgspec.convert(fields, State) == launched("a")
