"""The map, the order of a run, and what cannot be re-rolled."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from domain.games.guild import GAME, atlas, events, journey, nodes, satchel
from domain.games.guild.run import Change, Halt
from domain.games.guild.steps import Choice, Node, Step
from domain.match.presenting import Audience
from domain.randomness import Random
from domain.scene import Map, Text
from domain.scene.parts import leaves
from tests.domain.games.guild.hall import BOOK, CHAMPIONS, CLAY, Hall


def test_every_node_lies_on_a_way_from_the_start_to_the_boss_and_no_ways_cross():
    maps = {tuple(atlas.branching(BOOK.numbers.act, Random(str(seed)))) for seed in range(100)}
    assert len(maps) == 100

    for stops in maps:
        by_id = {stop.id: stop for stop in stops}
        ways = [(stop, by_id[end]) for stop in stops for end in stop.leads_to]
        assert all(end.floor == start.floor + 1 for start, end in ways)
        assert {end for _, end in ways} == {stop for stop in stops if stop.floor > 1}
        assert [stop.node for stop in stops if not stop.leads_to] == ["boss"]

        for (a, b), (c, d) in combinations(ways, 2):
            assert a.floor != c.floor or (a.lane - c.lane) * (b.lane - d.lane) >= 0


def test_the_prologue_is_a_fixed_chain_that_earns_its_mark_only_at_its_end():
    hall = Hall()
    chain = ["battle", "battle", "battle", "tale", "shop", "boss"]
    assert [stop.node for stop in hall.run.stops] == chain

    hall.play_until(lambda hall: hall.run.trail[-1] == "6a" and hall.step == "watch")
    assert GAME.marks(hall.state) == set()
    assert GAME.marks(hall.play("continue").state) == {"prologue"}
    assert hall.play("pass").run.act == "road"


def test_free_actions_change_nothing_that_is_drawn():
    def drawn(fidgets):
        hall = Hall(seed="steady")
        while not hall.result:
            if fidgets and hall.step == "prepare" and hall.run.trail[-1] not in fidgeted:
                fidgeted.add(hall.run.trail[-1])
                home = hall.view(0).run.vessels[0].square
                hall.play("place 1 a1", f"place 1 {'abcd'[home % 10]}{home // 10 + 1}")
            before = hall.match.version
            hall.play_until(lambda hall, before=before: hall.match.version > before)
        return [each.event for each in hall.entries if isinstance(each.event, GAME.chance)]

    fidgeted = set()
    assert drawn(fidgets=True) == drawn(fidgets=False)
    assert len(fidgeted) > 6


def test_a_retry_meets_the_same_foes_and_earns_the_same_spoils():
    def spoils(losses):
        hall = Hall().at("battle")
        foes = hall.run.halt.foes
        hall.having(CLAY).play(*["ready", "continue"] * losses)
        assert hall.run.halt.foes == foes

        hall.having(CHAMPIONS).play("ready", "continue")
        return hall.step, hall.run.gold, hall.run.halt.goods

    assert spoils(losses=2) == spoils(losses=0)


def test_the_third_loss_ends_the_run_for_the_whole_team():
    hall = Hall(seats=2).having(CLAY).at("elite").agree(*["ready", "continue"] * 2, "ready")
    assert hall.result is None
    assert hall.agree("continue").result.outcomes == ("loss", "loss")


def test_beating_the_last_boss_wins_the_run_for_the_whole_team():
    hall = Hall(seats=3).having(CHAMPIONS).at("boss", "belfry")
    hall.having(stops=(replace(hall.run.stops[0], leads_to=()),)).agree("ready", "continue")
    assert (hall.result.winners, hall.result.reason) == ((0, 1, 2), "triumph")


def test_nothing_but_the_fight_tells_its_outcome_and_the_map_is_there_meanwhile():
    def around_the_fight(strength):
        hall = Hall().at("battle")
        hall.having(halt=replace(hall.run.halt, strength=strength)).play("ready")
        update = hall.moment().update(Audience(0), hall.entries)
        scene = update.scene
        assert any(isinstance(part, Map) for part in leaves(scene.table))

        rest = [part for part in leaves(scene.table) if not hasattr(part, "fight")]
        return hall.run.halt.battle.outcome, (rest, replace(scene, table=None), update.log)

    (won, after_a_win), (lost, after_a_loss) = around_the_fight(10), around_the_fight(900)
    assert (won, lost) == ("won", "lost")
    assert after_a_win == after_a_loss


def test_the_fallen_of_a_won_battle_crack_up_to_a_limit_and_a_kiln_mends_them():
    hall = Hall().having(CHAMPIONS).at("battle").play("ready")
    worn = (replace(hall.run.vessels[0], cracks=3), *hall.run.vessels[1:])
    battle = replace(hall.run.halt.battle, fallen=(0, 2))
    hall.having(vessels=worn, halt=replace(hall.run.halt, battle=battle)).play("continue")
    assert [vessel.cracks for vessel in hall.run.vessels] == [3, 0, 1, 0]

    hall.play("pass", "go 2b")
    assert hall.refusal(0, "temper 1") == "top-rank"
    assert hall.play("mend").run.cracked == ()


def test_elite_battles_offer_higher_ranks():
    def mean_rank(node):
        ranks = BOOK.numbers.spoils[node].ranks
        offers = [satchel.draw_relics(BOOK, Random(str(seed)), 3, ranks) for seed in range(100)]
        assert all(len({relic.kind for relic in offer}) == 3 for offer in offers)
        return sum(relic.rank for offer in offers for relic in offer) / 300

    assert mean_rank("battle") == pytest.approx(1.12, abs=0.06)
    assert mean_rank("elite") == pytest.approx(1.88, abs=0.09)


def test_the_runs_seed_is_sent_to_nobody():
    hall = Hall().play("ready", "continue")
    for seat in (0, None):
        assert hall.state.seed not in repr(hall.moment().update(Audience(seat), hall.entries))


def test_a_new_kind_of_node_needs_only_a_node_and_a_step(monkeypatch):
    def wish(ledger, choice):
        satchel.apply(ledger, choice.change)
        journey.move_on(ledger)

    well = Node("well", "good", lambda ledger, stop: ledger.add(events.Halted(Halt("wishing"))))
    wishing = Step("wishing", lambda *_: [Choice("wish", Change(gold=7))], wish, lambda _: Text(""))
    monkeypatch.setitem(nodes.NODES, "well", well)
    monkeypatch.setitem(nodes.STEPS, "wishing", wishing)

    hall = Hall().having(gold=0).at("well").play("wish")
    assert (hall.run.gold, hall.step) == (7, "road")
