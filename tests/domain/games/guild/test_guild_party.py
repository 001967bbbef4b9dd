"""Slots, votes and leavers."""

import pytest
from msgspec.structs import replace

from domain.game import Context
from domain.games.guild import GAME, party
from domain.games.guild.run import Party
from domain.randomness import Random
from tests.domain.games.guild.hall import TEAM, Hall


@pytest.mark.parametrize(
    ("votes", "host", "people", "decided"),
    [
        ("aab-", 2, {0, 1, 2, 3}, None),
        ("aab-", 2, {0, 1, 2}, "a"),
        ("aabb", 2, {0, 1, 2, 3}, "b"),
        ("abc-", 3, {0, 1, 2}, "a"),
        ("a---", 0, set(), None),
        ("aax-", 0, {0, 1, 2}, None),
    ],
)
def test_the_count(votes, host, people, decided):
    """A dash has not voted, and `x` is a choice that has closed since."""
    cast = {seat: action for seat, action in enumerate(votes) if action != "-"}
    count = party.count(Party(4, (0, 1, 2, 3), host=host, votes=cast), ["a", "b", "c"], people)
    assert (count and count.action) == decided


def test_a_withdrawn_vote_holds_the_battle_back():
    hall = Hall(seats=2)
    hall.act(0, "ready")
    hall.act(0, "withdraw")
    hall.act(1, "ready")
    assert hall.step == "prepare"


def test_a_leaver_hands_over_slots_and_the_casting_vote_and_is_not_waited_for():
    hall = Hall(seats=3)
    assert hall.run.party.holders == (0, 1, 2, 0)

    hall.act(1, "ready")
    hall.act(2, "ready")
    hall.act(0, "resign")
    assert (hall.run.party.holders, hall.run.party.host) == ((1, 1, 2, 2), 1)
    assert hall.step == "watch"

    hall.act(1, "leave")
    hall.act(2, "leave")
    assert (hall.result.winners, hall.result.reason) == ((), "abandoned")


def test_a_bot_seated_from_the_start_takes_no_vessel_from_the_people():
    hall = Hall(seats=2, bots=[0])
    assert (hall.run.party.holders, hall.legal(0)) == ((1, 1, 1, 1), [])


def test_whatever_a_stand_in_asks_for_it_spends_and_decides_nothing():
    hall = Hall(seats=2).having(TEAM, ["archer2"], gold=500).at("shop")
    alone = Context(0, Random("held"), people=frozenset({0}))
    for action in hall.legal(1):
        (event,) = GAME.decide(hall.state, 1, action, alone)
        following = replace(hall.run.party, following=(1,))
        assert GAME.evolve(hall.state, event).run == replace(hall.run, party=following)
