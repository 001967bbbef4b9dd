from itertools import product

import pytest

from domain.content import ContentError, Id, Line, Positive, Section, parse_content

NAMES = ("ash", "birch", "cedar")


class Stage(Section, frozen=True):
    needs: dict[Id, Positive]
    text: Line = "Go on."


class Quests(Section, frozen=True):
    quests: dict[Id, tuple[Stage, ...]]


def refusal(text):
    with pytest.raises(ContentError) as refused:
        parse_content({"q.toml": text}, "q.toml", Quests)
    return str(refused.value)


def quests_with_a_zero(place):
    lines = []
    for quest, stage in product(NAMES, range(2)):
        lines.append(f"[[quests.{quest}]]")
        lines += [f"needs.{item} = {int((quest, stage, item) != place)}" for item in NAMES]
    return "\n".join(lines)


def test_a_fault_is_named_by_every_key_on_the_way_to_it():
    for quest, stage, item in product(NAMES, range(2), NAMES):
        said = refusal(quests_with_a_zero((quest, stage, item)))
        assert said == f"q.toml: Expected `int` >= 1 - at `quests.{quest}[{stage}].needs.{item}`"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("needs = {ash = 1, Oak = 1}", "and hyphens, got 'Oak' - at `quests.ash[0].needs.Oak`"),
        ("needs = {}\ntext = ' '", "Expected some text, got ' ' - at `quests.ash[0].text`"),
        ("needs = {}\ntxet = 'Go.'", "unknown field `txet` - at `quests.ash[0]`"),
        ('needs = {"\\u001b[2J" = 1}', "at `quests.ash[0].needs.␛[2J`"),
    ],
)
def test_a_refusal_says_what_was_wanted_and_what_was_there(fields, cause):
    assert refusal(f"[[quests.ash]]\n{fields}").endswith(cause)
