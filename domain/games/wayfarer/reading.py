"""Finds the deed that typed words mean, by ids or by the names on screen in either language."""

from collections.abc import Sequence

from domain.actions import parse_number, unknown_action, words
from domain.games.wayfarer.state import State
from domain.games.wayfarer.turn import Deed
from domain.games.wayfarer.world import World
from domain.messages import LANGUAGES
from domain.refusal import Refusal, illegal, require
from domain.text import quoted, spelling

EVERYTHING = ("max", "all")

# What people type for a verb besides the verb itself.
SYNONYMS = {"plot": "go", "fit": "buy", "hull": "buy"}

# These are listed only while the port has something to use them on.
OCCASIONAL_VERBS = ("quest", "take", "drop", "hull", "fit")


def read_action(
    world: World, state: State, deeds: Sequence[Deed], action: str
) -> tuple[Deed, tuple[int, ...]]:
    """The deed, and its amount if it takes one."""
    typed = words(action)
    if state.tale and len(typed) == 1 and typed[0].isdecimal():
        typed.insert(0, "choose")

    # An id comes before a name, which a newer thing may have taken from it.
    by_id = [deed for deed in deeds if deed.action.split() in (typed, typed[:-1])]
    for deed in [*by_id, *deeds]:
        if typed and typed[0] in _verbs(deed):
            if _is_named(world, deed, typed[1:]):
                return _allowed(deed, "")
            if deed.most is not None and _is_named(world, deed, typed[1:-1]):
                return _allowed(deed, typed[-1])
    raise _not_understood(state, deeds, typed, action)


def _verbs(deed: Deed) -> set[str]:
    verb = deed.action.split()[0]
    return {verb, SYNONYMS.get(verb, verb)}


def _is_named(world: World, deed: Deed, typed: list[str]) -> bool:
    verb, _, thing = deed.action.partition(" ")
    if not thing or thing.isdecimal():
        return typed == thing.split()

    naming = world.title if verb == "quest" else world.name
    names = [thing, *(naming(thing, language) for language in LANGUAGES)]
    return spelling(" ".join(typed)) in map(spelling, names)


def _allowed(deed: Deed, amount: str) -> tuple[Deed, tuple[int, ...]]:
    if deed.obstacle:
        raise illegal(deed.obstacle.key, **deed.obstacle.values)
    if deed.most is None:
        return deed, ()

    require(amount, "wrong-amount", action=deed.action, most=deed.most)
    count = deed.most if amount in EVERYTHING else parse_number(amount)
    require(1 <= count <= deed.most, "wrong-amount", action=deed.action, most=deed.most)
    return deed, (count,)


def _not_understood(state: State, deeds: Sequence[Deed], typed: list[str], action: str) -> Refusal:
    verb = typed[0] if typed else ""
    alike = [deed for deed in deeds if verb in _verbs(deed)]
    if alike:
        example = alike[0].action + ("" if alike[0].most is None else " 1")
        return illegal("no-such-thing", action=quoted(action), example=example)
    if state.fight:
        return illegal("not-in-a-fight")
    if state.tale:
        return illegal("not-in-a-tale")
    if state.question:
        return illegal("answer-first", actions=", ".join(deed.action for deed in deeds))
    return illegal("nothing-of-the-kind") if verb in OCCASIONAL_VERBS else unknown_action(action)
