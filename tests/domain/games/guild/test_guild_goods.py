"""Placing, relics, the satchel, shops and events."""

import pytest
from msgspec.structs import replace

from domain.games.guild.run import Change, Halt
from domain.randomness import Random
from domain.scene.picking import Picking
from domain.scene.plain import plain_text
from tests.domain.games.guild.hall import BOOK, CHAMPIONS, TEAM, Hall, relic

FULL = ("healer1", "herald1")
ASSASSIN = Change(relic=relic("assassin2"))


def tokens(relics):
    return [each and each.token for each in relics]


def worn(hall):
    return tokens(vessel.relic for vessel in hall.run.vessels)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("place 1 e3", "not-your-side"),
        ("place 1 k9", "not-a-square"),
        ("place 1 d3", "there-already"),
        ("place 1 b3", "square-taken"),
        ("place 2 a1", "not-your-vessel"),
        ("place 5 a1", "no-such-vessel"),
        ("order 1 dive", "no-such-order"),
        ("give 1 glaze", "not-in-satchel"),
        ("give 1 mage", "which-rank"),
        ("stow 1 glaze", "not-on-vessel"),
        ("stow 1 defender", "satchel-full"),
        ("withdraw", "no-vote-to-withdraw"),
        ("go 2a", "not-a-choice"),
    ],
)
def test_a_refusal_gives_its_reason(action, reason):
    hall = Hall(seats=2).having(TEAM, spares=["mage1", "mage3"]).at("battle")
    assert hall.refusal(0, action) == reason


def test_a_vessel_swaps_with_its_own_kin_and_keeps_its_place_for_the_next_battle():
    hall = Hall().having(CHAMPIONS).at("battle")
    first, second, *rest = (vessel.square for vessel in hall.run.vessels)

    picking = Picking(hall.scene(0).moves).pick("fighter-1").pick("fighter-2")
    hall.play(picking.settled().action, "ready")
    assert hall.refusal(0, "order 1 hold") == "battle-under-way"
    assert hall.play("continue").refusal(0, "place 1 a1") == "not-placing"
    assert [vessel.square for vessel in hall.at("battle").run.vessels] == [second, first, *rest]


@pytest.mark.parametrize(
    "typed",
    ["give 3 mage1", "GIVE crock Mage  I", "give 3 mage", "give горшок маг 1", "give 3 mage_I."],
)
def test_names_work_as_the_screen_shows_them(typed):
    hall = Hall().having(TEAM, spares=["mage1"]).play(typed)
    assert (worn(hall)[2], tokens(hall.run.spares)) == ("mage1", ["mage2"])


def test_twins_fuse_up_to_the_third_rank_and_keep_their_orders():
    hall = Hall().having(TEAM, spares=["mage2", "mage3"]).play("order 3 repel", "give 3 mage2")
    assert (worn(hall)[2], hall.run.vessels[2].preset) == ("mage3", "repel")
    assert tokens(hall.run.spares) == ["mage3"]
    assert hall.refusal(0, "give 3 mage3") == "top-rank"


def test_a_vessel_carries_three_items():
    hall = Hall().having(stash=("glaze",) * 4).play(*["give 1 glaze"] * 3)
    assert hall.refusal(0, "give 1 glaze") == "hands-full"
    assert hall.play("stow 1 glaze").run.stash == ("glaze",) * 2


def test_picking_a_vessel_does_not_strip_it():
    assert Picking(Hall().scene(0).moves).pick("vessel-1").settled() is None


@pytest.mark.parametrize(
    ("halt", "action"),
    [
        (Halt("reward", goods=(ASSASSIN,)), "take assassin"),
        (Halt("muster", goods=(ASSASSIN,)), "take assassin"),
        (Halt("shop", goods=(ASSASSIN,)), "buy assassin"),
        (Halt("tale", "barrow"), "choose 2"),
    ],
)
def test_a_relic_too_many_from_any_source_must_be_dropped_or_passed(halt, action):
    def overfull():
        return Hall().at("kiln").having(TEAM, FULL, halt=halt).play(action)

    newest = overfull().run.spares[-1].token
    assert {choice.action.split()[0] for choice in overfull().view(0).choices} == {"drop", "pass"}
    assert tokens(overfull().play("pass").run.spares) == list(FULL)
    assert tokens(overfull().play("drop healer1").run.spares) == ["herald1", newest]


def test_no_play_leaves_a_node_with_too_many_relics_or_in_debt():
    for seed in range(6):
        hall, random = Hall(seed=str(seed)).having(CHAMPIONS), Random(str(seed))
        while not hall.result:
            by_verb = {action.split()[0]: action for action in random.shuffled(hall.legal(0))[:30]}
            hall.act(0, "ready" if hall.step == "prepare" else random.choice([*by_verb.values()]))

            assert hall.run.gold >= 0
            assert len(hall.run.spares) <= hall.run.capacity + (hall.step == "overflow")


def test_a_vote_on_what_to_drop_does_not_pass_to_the_next_question():
    twin = Halt("muster", goods=(Change(relic=relic("archer2")),))
    hall = Hall(seats=2).at("kiln").having(TEAM, FULL, halt=twin).agree("take archer")
    hall.act(0, "pass")
    hall.act(1, "give 2 archer")
    assert (hall.step, hall.run.party.votes) == ("muster", {})


def test_a_shop_sells_each_thing_once_to_those_who_can_pay():
    hall = Hall().having(TEAM, gold=14).at("shop")
    assert hall.refusal(0, "buy pocket") == "short-of-gold"

    hall.having(gold=100).play("buy pocket")
    assert (hall.run.gold, hall.run.capacity) == (85, 3)
    assert hall.refusal(0, "buy pocket") == "not-a-choice"
    assert hall.having(capacity=5).at("shop").refusal(0, "buy pocket") == "largest-satchel"


def test_a_shop_offers_no_banner_that_the_guild_has():
    *flown, last = BOOK.banners
    goods = Hall().having(banners=tuple(flown)).at("shop").run.halt.goods
    assert [good.banner for good in goods if good.banner] == [last]


@pytest.mark.parametrize(
    ("tale", "number", "reason"),
    [
        ("barrow", 2, "lacks-class"),
        ("tinker", 1, "no-cracks"),
        ("tinker", 2, "short-of-gold"),
        ("shrine", 1, "no-spare-relic"),
        ("shrine", 2, "no-item"),
    ],
)
def test_an_answer_whose_condition_is_not_met_is_refused(tale, number, reason):
    assert Hall().at("tale", tale).refusal(0, f"choose {number}") == reason


@pytest.mark.parametrize("tale", BOOK.tales.values(), ids=BOOK.tales)
def test_every_answer_does_what_it_says(tale):
    for number, choice in enumerate(tale.choices, start=1):
        hall = Hall().having(TEAM, ["assassin1", *FULL], capacity=5, gold=100)
        first = replace(hall.run.vessels[0], cracks=1, items=("glaze",))
        before = hall.having(vessels=(first, *hall.run.vessels[1:])).at("tale", tale.id).run
        after = hall.play(f"choose {number}").run

        outcome = choice.mishap if hall.step == "mishap" else choice.outcome
        assert after.gold == 100 + outcome.gold
        assert len(after.relics) == len(before.relics) + bool(outcome.relic) - outcome.lose_relic
        assert len(after.items) == 1 + bool(outcome.item) - outcome.lose_item
        assert len(after.banners) == bool(outcome.banner)
        assert sum(each.cracks for each in after.vessels) == 1 + outcome.cracks - outcome.mend
        assert outcome.text.said("ru") in plain_text(hall.scene(0, "ru"))
