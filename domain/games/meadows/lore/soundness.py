"""Refuses content that names what is not there, or holds what nothing uses."""

from collections.abc import Container, Iterable, Iterator

from domain.content import ContentError
from domain.games.meadows.lore.areas import SPOT, Area, Lair, Thing
from domain.games.meadows.lore.quests import Quest
from domain.games.meadows.lore.reach import check_reach, consequences
from domain.games.meadows.lore.reading import LOOKS, NUMBERS, Lore
from domain.worlds.cutscenes import cutscene_faults
from domain.worlds.dialogue import dialogue_faults
from domain.worlds.scripts import Vocabulary

# A cutscene's name for the player.
HERO_NAME = "hero"


def check_lore(lore: Lore) -> None:
    words = _vocabulary(lore)
    _refuse(LOOKS, "", lore.looks.faults())
    _refuse(NUMBERS, "", _number_faults(lore))

    for name, talk in lore.talks.items():
        _refuse(lore.files[f"talks.{name}"], f"talks.{name}: ", dialogue_faults(talk, words))
    for name, quest in lore.quests.items():
        _refuse(lore.files[f"quests.{name}"], f"quests.{name}: ", _quest_faults(lore, quest, words))

    places = {name for area in lore.areas.values() for name in area.things}
    for name in lore.cutscenes:
        _check_cutscene(lore, name, places)

    for area in lore.areas.values():
        _check_area(lore, area, words)
    _check_use(lore)
    check_reach(lore)


def _vocabulary(lore: Lore) -> Vocabulary:
    flags, items = set(lore.numbers.flags), set(lore.numbers.items)
    verbs: dict[str, Container[str]] = {"set": flags, "clear": flags, "give": items, "take": items}
    verbs |= {"play": lore.cutscenes, "heal": {""}, "trade": {""}}
    return Vocabulary(flags | items, verbs, lore.looks.sprites)


def _number_faults(lore: Lore) -> Iterator[str]:
    numbers, beginning = lore.numbers, lore.numbers.beginning
    yield from (
        f'"{name}" is a flag and an item' for name in numbers.flags if name in numbers.items
    )
    yield from _missing("beginning", "talk", [beginning.talk, beginning.fainting], lore.talks)
    yield from _missing("foes", "sprite", numbers.foes, lore.looks.sprites)
    yield from _missing("wares", "item", numbers.wares, numbers.items)

    for key in (beginning.at, beginning.bed):
        if lore.thing(key) is None:
            yield f'beginning: there is no "{key}" in the maps'
    for name, breed in numbers.foes.items():
        yield from _missing(f"foes.{name}", "item", breed.drops, numbers.items)
    for name, ware in numbers.wares.items():
        yield from _missing(f"wares.{name}", "item", ware.price, numbers.items)


def _quest_faults(lore: Lore, quest: Quest, words: Vocabulary) -> Iterator[str]:
    things = {name for thing in lore.all_things() for name in (thing.key, thing.look)}
    for stage in quest.stages:
        yield from (f"{stage.id}: {fault}" for fault in words.faults(when=stage.when))
        yield from _missing(f"{stage.id}: at", "thing", [stage.at], things)
        yield from _missing(f"{stage.id}: counts", "flag or item", stage.counts, words.facts)
        if quest.stage(stage.id) is not stage:
            yield f"{stage.id}: another stage has that id"


def _check_cutscene(lore: Lore, name: str, places: Iterable[str], where: str = "") -> None:
    """It may only set and clear flags, so that it can start again if new content changes it."""
    flags = set(lore.numbers.flags)
    words = Vocabulary((), {"set": flags, "clear": flags}, lore.looks.sprites)
    faults = cutscene_faults(lore.cutscenes[name], words, {HERO_NAME, *places}, lore.looks.effects)
    _refuse(lore.files[f"cutscenes.{name}"], f"cutscenes.{name}{where}: ", faults)


def _check_area(lore: Lore, area: Area, words: Vocabulary) -> None:
    for patch in area.patches:
        _refuse(area.file, f"{patch.label}: ", words.faults(when=patch.when))
    for lair in area.lairs.values():
        _refuse(area.file, f"{lair.label}: ", _lair_faults(area, lair, words))
    for thing in area.things.values():
        _refuse(area.file, f"{thing.label}: ", _thing_faults(lore, thing, words))


def _lair_faults(area: Area, lair: Lair, words: Vocabulary) -> Iterator[str]:
    yield from words.faults(when=lair.habits.when, do=lair.habits.do)
    yield from _missing("patrol", "object", [lair.habits.patrol], area.things)


def _thing_faults(lore: Lore, thing: Thing, words: Vocabulary) -> Iterator[str]:
    ways = thing.ways
    yield from words.faults(when=ways.when, do=ways.do)
    yield from words.faults(when=ways.needs)
    yield from _missing("class", "sprite", [thing.look], {SPOT, *lore.looks.sprites})
    yield from _missing("spent", "sprite", [ways.spent], lore.looks.sprites)
    yield from _missing("cue", "effect", [ways.cue], lore.looks.effects)
    yield from _missing("talk", "talk", [ways.talk], lore.talks)
    yield from _missing("locked", "talk", [ways.locked], lore.talks)

    if ways.to and lore.thing(ways.to) is None:
        yield f'to: there is no "{ways.to}" in the maps; write it as MAP/OBJECT'
    if bool(ways.needs) != bool(ways.locked):
        yield "`needs` and `locked` go together"
    if thing.look == SPOT and ways.on == "use" and not thing.is_inert:
        yield "a spot cannot be seen, so it needs `on` to be step or resonance"


def _check_use(lore: Lore) -> None:
    """Every talk and cutscene is used, and a cutscene only where its actors and places are."""
    used = set()
    for area, talks, effects in _occasions(lore):
        used |= {f"talks.{name}" for name in talks}
        for order in consequences(lore, talks, effects):
            if order.verb == "play":
                used.add(f"cutscenes.{order.name}")
                _check_cutscene(lore, order.name, lore.areas[area].things, f", played in {area}")

    for name, file in lore.files.items():
        if name.startswith(("talks.", "cutscenes.")) and name not in used:
            raise ContentError(file, f"{name}: nothing leads to it")


def _occasions(lore: Lore) -> Iterator[tuple[str, list[str], str]]:
    """The talks and effects that may come about together, and in which area."""
    beginning = lore.numbers.beginning
    yield beginning.at.partition("/")[0], [beginning.talk], ""

    for name, area in lore.areas.items():
        yield name, [beginning.fainting], ""
        yield from ((name, [], lair.habits.do) for lair in area.lairs.values())
        for ways in (thing.ways for thing in area.things.values()):
            yield name, [ways.locked], ""
            yield ways.to.partition("/")[0] or name, [ways.talk], ways.do


def _missing(field: str, kind: str, names: Iterable[str], known: Container[str]) -> Iterator[str]:
    for name in names:
        if name and name not in known:
            yield f'{field}: there is no {kind} "{name}"'


def _refuse(file: str, where: str, faults: Iterable[str]) -> None:
    for fault in faults:
        raise ContentError(file, where + fault)
