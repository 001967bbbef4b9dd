"""Mixes as people type them, what they make, and what a failed one teaches."""

from collections import Counter
from random import Random

import pytest

from domain.games.synthesis.chemistry.formulas import printed, typed_sum
from domain.games.synthesis.chemistry.matter import DALTON
from domain.games.synthesis.chemistry.reading import read_mix
from tests.support.synthesis import BOOK, CHEMISTRY, Sandbox

PLACES = {"heat": "geyser", "pressure": "geyser", "current": "spire", "life": "cradle"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Na + Cl", {"Na": 1, "Cl": 1}),
        ("na cl", {"Na": 1, "Cl": 1}),
        ("NaCl", {"NaCl": 1}),
        ("2H + O", {"H": 2, "O": 1}),
        ("H+H+O", {"H": 2, "O": 1}),
        ("c 2o", {"C": 1, "O": 2}),
        ("2 H2 + O2 -> 2 H2O", {"H": 4, "O": 2}),
        ("co + o", {"CO": 1, "O": 1}),
        ("sn, s and n", {"Sn": 1, "S": 1, "N": 1}),
        ("Ca(OH)₂ + CO₂", {"Ca(OH)2": 1, "CO2": 1}),
        ("sodium peroxide sulphuric acid", {"Na2O2": 1, "H2SO4": 1}),
        ("натрий и вода", {"Na": 1, "H2O": 1}),
        ("2Н + О", {"H": 2, "O": 1}),
    ],
)
def test_a_mix_is_read_as_it_was_meant(typed, meant):
    assert read_mix(CHEMISTRY, typed.lower().split()) == meant


def test_every_reaction_is_found_in_any_order_spelling_and_multiple():
    random = Random(1)
    for reaction in list(CHEMISTRY.reactions.values()) * 4:
        batches, terms = random.randint(1, 3), []
        for formula, count in reaction.reagents.items():
            names = CHEMISTRY.substances[formula].name
            name = random.choice([formula, printed(formula), names.en, names.ru])
            terms += random.choice([[f"{count * batches} {name}"], [name] * count * batches])

        random.shuffle(terms)
        typed = random.choice(["+", " + ", ", "]).join(terms).lower().split()
        if len(typed) < 40:
            assert CHEMISTRY.reaction_of(read_mix(CHEMISTRY, typed)) is reaction


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("h 2 o", "count-ambiguous"),
        ("2", "count-ambiguous"),
        ("hho", "no-such-substance"),
        ("h20", "no-such-substance"),
        ("0h + o", "mix-of-nothing"),
        ("+", "mix-of-nothing"),
        ("200h + 100o", "mix-too-large"),
        ("h " * 60, "mix-too-large"),
        ("He + O", "lesson-noble"),
        ("H + O", "lesson-ratio"),
        ("NaCl", "lesson-alone"),
        ("Na + Cl + Sn", "lesson-bystander"),
        ("N + 3H + Fe", "lesson-catalyst-kept"),
        ("Cu + Sn", "lesson-alloy"),
        ("Au + O", "lesson-gold"),
        ("Cu + 2HCl", "lesson-inactive"),
        ("HCl + HNO3", "lesson-acids"),
        ("NaOH + KOH", "lesson-bases"),
        ("Si + N", "lesson-unknown"),
        ("Fe + S", "lesson-heat"),
        ("N + 3H", "lesson-pressure"),
        ("N + O", "lesson-current"),
        ("H2O2", "lesson-catalyst"),
        ("Na + Cl", "none-carried"),
        ("C + 2O", "too-little"),
    ],
)
def test_a_mix_that_fails_says_why(typed, cause):
    sandbox = Sandbox(Fe=1, S=1, N=1, H=3, O=1, C=1, H2O2=1)
    assert sandbox.refusal(f"mix {typed}") == cause


def test_following_the_lesson_on_ratio_always_leads_to_a_reaction():
    sandbox = Sandbox().act("open bench")
    sandbox.run.bag = {}
    for reaction in CHEMISTRY.reactions.values():
        mix = Counter(reaction.reagents.keys())
        while not CHEMISTRY.reaction_of(mix):
            sandbox.run.bag, sandbox.world.flask = dict(mix), dict(mix)
            sandbox.act("stir")
            assert sandbox.world.notice.key == "lesson-ratio"
            mix[sandbox.world.notice.substance] += 1
            assert mix.total() <= sum(reaction.reagents.values())


def test_every_reaction_is_reached_by_its_route_with_a_bag_that_can_be_carried():
    for wanted in CHEMISTRY.reactions.values():
        sandbox = Sandbox()
        bag = sandbox.run.bag
        for _ in range(150):
            step = BOOK.routes.step_to_run(bag, wanted)
            if isinstance(step, str):
                bag[step] = bag.get(step, 0) + 1
                continue

            weight = CHEMISTRY.mass_of(bag)
            sandbox.stand_by(PLACES.get(step.needs, "gate"))
            sandbox.act(f"mix {typed_sum(step.reagents)}").read_cards()
            assert CHEMISTRY.mass_of(bag) == weight <= BOOK.numbers.hero["capacity"] * DALTON
            if step is wanted:
                break
        assert wanted.id in sandbox.run.made
        assert not wanted.catalyst or wanted.catalyst in bag


def test_a_multiple_makes_as_many_batches():
    assert Sandbox(H=5, O=2).act("mix 2 H2 + O2").run.bag == {"H": 1, "H2O": 2}


def test_only_a_school_of_equilibrium_is_safe_from_flares_in_the_escalation():
    flares = {}
    for school in ("alchemist", "smith"):
        sandbox = Sandbox(school=school, H=40, O=20)
        sandbox.run.phase = "escalation"
        for _ in range(20):
            sandbox.act("mix 2h + o").read_cards()
        flares[school] = len(sandbox.run.things.bursts)

    assert flares["alchemist"] == 0 < flares["smith"] < 20
