"""Battles, checked by a referee who sees only what a client is sent."""

import pytest
from msgspec.structs import replace

from domain.games.guild import grid, with_content
from domain.games.guild.combat.simulation import fight, units_of
from domain.games.guild.run import Halt, Relic, Troop, Vessel
from domain.match.codec import decode_event, encode
from domain.match.state import fold
from domain.randomness import Random
from domain.scene import Field
from domain.scene.parts import leaves
from tests.domain.games.guild.hall import BOOK, TEAM, Hall, edited, relic


def field_of(hall):
    return next(part for part in leaves(hall.scene(0).table) if isinstance(part, Field))


def any_vessel(random, square):
    kind = random.choice(list(BOOK.relics.values()))
    items = random.shuffled(BOOK.items)[: random.below(4)]
    preset = random.choice(kind.presets).id
    return Vessel(square, Relic(kind.id, random.between(1, 3)), preset, items, random.below(4))


def staged(ours, theirs):
    """Ours as `relic square preset`, and theirs as `kind square`."""
    vessels = [
        Vessel(grid.BY_NAME[square], relic(token), *preset)
        for token, square, *preset in map(str.split, ours)
    ]
    foes = [Troop(kind, grid.BY_NAME[square], 0) for kind, square in map(str.split, theirs)]
    halt = Halt("prepare", foes=tuple(foes), strength=100)
    return replace(Hall().run, vessels=tuple(vessels), halt=halt)


def victims(battle, who=0):
    hits = [whom for _, deed, by, whom, _ in battle.strokes if deed in (1, 2) and by == who]
    return [battle.troops[whom].kind for whom in hits]


class Referee:
    def __init__(self, field, units):
        self.fighters, self.units = field.fighters, units
        self.places = [(each.x, each.y) for each in field.fighters]
        self.health = [each.health for each in field.fighters]
        self.free_at = [0] * len(self.health)
        self.cast_at = [None] * len(self.health)
        self.dealt = [0] * len(self.health)

    def distance(self, who, place):
        return max(abs(a - b) for a, b in zip(self.places[who], place, strict=True))

    def see(self, beat):
        assert (self.health[beat.who] > 0) == (beat.deed not in ("fall", "appear")), beat
        getattr(self, "hit" if beat.deed == "shot" else beat.deed, lambda beat: None)(beat)

    def is_casting(self, beat):
        return self.cast_at[beat.who] == beat.tick

    def spend(self, beat, ticks):
        assert beat.tick >= self.free_at[beat.who], beat
        self.free_at[beat.who] = beat.tick + ticks

    def cast(self, beat):
        if self.cast_at[beat.who] is not None:
            assert beat.tick - self.cast_at[beat.who] >= self.units[beat.who].recharge
        self.spend(beat, 1)
        self.cast_at[beat.who] = beat.tick

    def appear(self, beat):
        self.land(beat)
        self.health[beat.who] = self.fighters[beat.who].most

    def move(self, beat):
        if not self.is_casting(beat):
            assert self.distance(beat.who, (beat.x, beat.y)) == 1
            self.spend(beat, self.units[beat.who].stride)
        self.land(beat)

    def land(self, beat):
        standing = [place for place, left in zip(self.places, self.health, strict=True) if left]
        assert (beat.x, beat.y) not in standing and 0 <= beat.x < 10 and 0 <= beat.y < 6
        self.places[beat.who] = (beat.x, beat.y)

    def hit(self, beat):
        unit = self.units[beat.who]
        assert self.fighters[beat.who].is_enemy != self.fighters[beat.whom].is_enemy
        if not self.is_casting(beat) and not unit.thorns:
            assert self.distance(beat.who, self.places[beat.whom]) <= unit.reach
            assert beat.amount <= max(unit.damage - self.units[beat.whom].armour, 1)
            self.spend(beat, unit.swing * 2 // 3)

        assert 0 <= beat.amount <= self.health[beat.whom] > 0
        self.health[beat.whom] -= beat.amount
        self.dealt[beat.who] += beat.amount

    def heal(self, beat):
        assert self.fighters[beat.who].is_enemy == self.fighters[beat.whom].is_enemy
        assert 0 < self.health[beat.whom] <= self.fighters[beat.whom].most - beat.amount
        self.health[beat.whom] += beat.amount

    def stun(self, beat):
        self.free_at[beat.whom] = max(self.free_at[beat.whom], beat.tick + beat.amount)


@pytest.mark.parametrize("encounter", BOOK.encounters)
def test_any_team_fights_by_the_rules(encounter):
    random = Random(encounter)
    for seed in range(4):
        hall = Hall(seed=str(seed)).at("battle", encounter)
        team = tuple(any_vessel(random, square) for square in random.shuffled(grid.HOME)[:4])
        hall.having(vessels=team, banners=random.shuffled(BOOK.banners)[:1]).play("ready")

        field, battle = field_of(hall), hall.run.halt.battle
        everyone = replace(hall.run, halt=replace(hall.run.halt, foes=battle.troops[4:]))
        referee = Referee(field, units_of(BOOK, everyone))
        for beat in field.fight.beats:
            referee.see(beat)

        ticks = [beat.tick for beat in field.fight.beats]
        assert ticks == sorted(ticks) and ticks[-1] <= field.fight.ticks <= 600
        assert (battle.outcome == "won") == (not any(referee.health[4:]))
        assert (battle.outcome == "lost") == (not any(referee.health[:4]))
        assert battle.fallen == tuple(slot for slot in range(4) if not referee.health[slot])
        assert list(battle.dealt) == referee.dealt[:4]


def test_a_duel_comes_out_as_it_does_on_paper():
    """Neighbours: 10 a blow every 12 ticks against 70 health, and 10 less 3 armour every 11."""
    battle = fight(BOOK, staged(["defender1 d3"], ["goblin e3"]))

    # Three blows by tick 25, the bulwark from 37 to 42, and then four more. The goblin strikes
    # seven times before tick 78, and the last three meet a shield of 30.
    assert (battle.outcome, battle.ticks) == ("won", 78)
    assert (battle.dealt, battle.taken) == ((70,), (28,))


def test_a_stalemate_is_lost_at_the_time_cap():
    battle = fight(BOOK, staged(["healer1 d3"], ["hexer j3"]))
    assert (battle.outcome, battle.ticks, battle.fallen) == ("timeout", 600, ())


@pytest.mark.parametrize(("preset", "first"), [("dive", "slinger"), ("hunt", "ogre")])
def test_an_assassins_preset_picks_its_first_victim(preset, first):
    run = staged([f"assassin3 a3 {preset}"], ["goblin j1", "ogre j6", "slinger j3"])
    assert victims(fight(BOOK, run))[0] == first


def test_a_defender_that_holds_the_line_stays_put_and_one_that_presses_on_does_not():
    def steps_before_the_first_blow(preset):
        battle = fight(BOOK, staged([f"defender3 a3 {preset}"], ["goblin g3"]))
        contact = next(tick for tick, deed, *_ in battle.strokes if deed == 1)
        return sum(
            tick <= contact and (deed, who) == (0, 0) for tick, deed, who, *_ in battle.strokes
        )

    assert (steps_before_the_first_blow("hold"), steps_before_the_first_blow("press")) == (0, 3)


def test_a_guard_turns_on_the_wolf_that_runs_at_the_archer():
    def first_victim(preset):
        run = staged([f"defender3 c3 {preset}", "archer1 a5"], ["ogre g1", "wolf g6"])
        return victims(fight(BOOK, run))[0]

    assert (first_victim("guard"), first_victim("press")) == ("wolf", "ogre")


def test_whoever_stands_in_front_takes_the_blows():
    foes = ["goblin g3", "goblin g4"]
    screened = fight(BOOK, staged(["defender1 d3", "mage1 a3"], foes))
    exposed = fight(BOOK, staged(["defender1 a3", "mage1 d3"], foes))
    assert screened.taken[1] == 0 < exposed.taken[1]


def test_a_logged_battle_is_shown_the_same_after_a_change_of_balance():
    hall = Hall().play("ready")
    before = field_of(hall)

    hall.game = with_content(edited("guild/foes.toml", "health = 70", "health = 700"))
    history = [decode_event(hall.game, encode(entry.event)) for entry in hall.entries]
    hall.match = fold(hall.game, history)
    assert field_of(hall) == before


def test_ranks_cracks_items_and_banners_all_count():
    run = Hall().having(TEAM, banners=("oak", "flame")).run
    vessel = replace(run.vessels[0], items=("glaze", "whetstone", "spring"), cracks=2)
    unit = units_of(BOOK, replace(run, vessels=(vessel,)))[0]

    # (190 × 130% + 45 + 25) less 16%; 10 × 130% × 140%; 12 ticks at 125% speed.
    assert (unit.most, unit.damage, unit.swing) == (266, 18, 10)
