import tomllib

import msgspec
import pytest

from domain.worlds.dialogue import END, Dialogue, begin, dialogue_faults, go_on
from domain.worlds.scripts import Order, Vocabulary, holds, orders
from tests.support.troupes import Notebook

WORDS = Vocabulary({"paid", "coin"}, {"set": {"paid"}, "take": {"coin"}}, {"ferryman"})

FERRY = """
[aboard]
opens = "paid"

[hello]
opens = "always"
speaker = "ferryman"
then = "fare"

[fare]
choices = [
    { en = "Pay", ru = "Плачу", when = "coin >= 3", do = "take 3 coin", then = "thanks" },
    { en = "Leave", ru = "Ухожу" },
]

[thanks]
do = "set paid"
"""


def ferry(old="", new=""):
    nodes = tomllib.loads(FERRY.replace(old, new))
    spoken = {name: {"en": name, "ru": name, **node} for name, node in nodes.items()}
    return msgspec.convert(spoken, Dialogue)


@pytest.mark.parametrize(
    ("condition", "is_true"),
    [
        ("", True),
        ("always", True),
        ("coin", True),
        ("paid", False),
        ("not paid", True),
        ("not coin", False),
        ("coin >= 2", True),
        ("coin >= 3", False),
        ("coin < 3", True),
        ("coin < 2", False),
        ("coin, paid", False),
        ("  Coin>=2 ,\n NOT   paid, ", True),
    ],
)
def test_a_condition_tests_counts(condition, is_true):
    assert holds(condition, {"coin": 2}) == is_true


def test_an_effect_is_a_verb_with_an_amount_and_a_name_if_it_needs_them():
    assert orders("Take  3 coin, set paid,rest") == (
        Order("take", 3, "coin"),
        Order("set", 1, "paid"),
        Order("rest", 1, ""),
    )


def test_it_begins_at_the_first_opening_that_holds():
    assert begin(ferry(), Notebook()) == "hello"
    assert begin(ferry(), Notebook(paid=1)) == "aboard"


def test_choices_and_nodes_take_effect_in_turn():
    world = Notebook(coin=3)
    assert go_on(ferry(), "hello", world) == "fare"
    assert go_on(ferry(), "fare", world, choice=0) == "thanks"
    assert go_on(ferry(), "thanks", world) == END
    assert world.notes == ["take 3 coin", "set paid"]


def test_a_choice_whose_condition_fails_is_not_counted():
    world = Notebook(coin=2)
    assert go_on(ferry(), "fare", world, choice=0) == END
    assert world.notes == []


def test_a_sound_dialogue_has_no_faults():
    assert dialogue_faults(ferry(), WORDS) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('then = "fare"', 'then = "fair"', 'hello: there is no node "fair"'),
        (', then = "thanks"', "", "thanks: nothing leads to it"),
        ('opens = "paid"', 'opens = "always"', "hello: nothing leads to it"),
        ('opens = "always"', 'opens = "coin"', 'no node has opens = "always"'),
        ('opens = "paid"', 'opens = "payed"', 'aboard: there is no "payed"'),
        ("coin >= 3", "coin => 3", 'fare: "coin => 3" is not like'),
        ("take 3 coin", "take coin 3", 'fare: "take coin 3" is not like'),
        ("take 3 coin", "steal 3 coin", 'fare: "steal" is none of set, take'),
        ("set paid", "set coin", 'thanks: there is no "coin" to set'),
        ('"ferryman"', '"ferrywoman"', 'hello: there is no speaker "ferrywoman"'),
        ("[fare]", '[fare]\nthen = "thanks"', "fare: it has both"),
        ('"Ухожу"', '"Ухожу", then = "hello"', "hello: no way leads from it to an end"),
        ('"Ухожу"', '"Ухожу", when = "paid"', "hello: no way leads from it to an end"),
    ],
)
def test_a_fault_names_its_node(old, new, fault):
    assert dialogue_faults(ferry(old, new), WORDS)[0].startswith(fault)
