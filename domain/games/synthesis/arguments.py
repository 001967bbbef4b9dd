"""The words after a verb. Each reader refuses them, or gives them as the log stores them."""

import unicodedata
from collections.abc import Mapping

from domain.actions import parse_number
from domain.content import Words
from domain.games.synthesis.book import Book
from domain.games.synthesis.chemistry.formulas import Amounts, printed, typed_sum
from domain.games.synthesis.chemistry.matter import Substance
from domain.games.synthesis.chemistry.reading import read_mix, read_substance
from domain.games.synthesis.names import PACKAGE
from domain.games.synthesis.ouroboros.arena import SHUFFLED
from domain.games.synthesis.play import bench, cycle
from domain.games.synthesis.state import SLOTS, Page, Synthesis
from domain.messages import LANGUAGES, speaker
from domain.refusal import illegal, require
from domain.text import quoted, spelling
from domain.worlds.geometry import Cell

OPENABLE: dict[str, Page] = {
    "bench": "bench",
    "bag": "bag",
    "codex": "codex",
    "dissolve": "dissolve",
    "erase": "erase",
}


def pages_from(page: Page, *, is_awake: bool) -> tuple[str, ...]:
    if page == "field":
        return "bench", "bag", "codex"
    if page == "codex":
        return ("dissolve", "erase") if is_awake else ("erase",)
    return ("codex",)


def nothing(book: Book, world: Synthesis, words: list[str]) -> str:
    return ""


def page(book: Book, world: Synthesis, words: list[str]) -> str:
    choices = pages_from(world.page, is_awake=bool(world.run.school))
    return _one_of(words, dict.fromkeys(choices, ()))


def school(book: Book, world: Synthesis, words: list[str]) -> str:
    return _one_of(words, {each.id: _spellings(each.name) for each in book.schools.values()})


def bonus(book: Book, world: Synthesis, words: list[str]) -> str:
    chosen = _one_of(words, {each.id: _spellings(each.name) for each in book.bonuses.values()})
    cost, spores = book.bonuses[chosen].cost, cycle.spores_left(book, world)
    require(
        chosen in world.run.bonuses or cost <= spores, "too-few-spores", cost=cost, spores=spores
    )
    return chosen


def move(book: Book, world: Synthesis, words: list[str]) -> str:
    named = world.run.serpent.named if world.run.serpent else []
    voices = [speaker(language, PACKAGE, "domain") for language in LANGUAGES]
    left = [each for each in SHUFFLED if each not in named]
    return _one_of(words, {each: tuple(say(f"move-{each}") for say in voices) for each in left})


def memory(book: Book, world: Synthesis, words: list[str]) -> str:
    require(world.run.made, "nothing-to-remember")
    reactions = [book.chemistry.reactions[each] for each in world.run.made]
    return _one_of(words, {each.id: (each.product, typed_sum(each.reagents)) for each in reactions})


def aimed(book: Book, world: Synthesis, words: list[str]) -> tuple[Substance, Cell | None]:
    """A substance, or the number of its quick slot, and then perhaps a tile."""
    aim = None
    if len(words) > 2 and words[-1].isdecimal():
        aim = parse_number(words[-2].removesuffix(",")), parse_number(words[-1])
        words = words[:-2]

    if len(words) == 1 and words[0].isdecimal():
        formula = world.run.slots[_slot_number(words[0]) - 1]
        require(formula, "slot-empty-handed")
        return book.chemistry.substances[formula], aim
    return read_substance(book.chemistry, words), aim


def missile(book: Book, world: Synthesis, words: list[str]) -> str:
    substance, aim = aimed(book, world, words)
    _require_carried(world, {substance.formula: 1})
    if aim is None:
        return substance.formula.lower()

    grid = world.run.grid
    require(grid.holds(*aim), "off-the-map", x=grid.width - 1, y=grid.height - 1)
    return f"{substance.formula.lower()} {aim[0]} {aim[1]}"


def reaction_at_hand(book: Book, world: Synthesis, words: list[str]) -> str:
    mix = read_mix(book.chemistry, words)
    if lesson := bench.failure_of(book, world.run, mix):
        raise illegal(lesson.key, what=printed(lesson.substance))
    return typed_sum(mix)


def addition(book: Book, world: Synthesis, words: list[str]) -> str:
    formula = read_substance(book.chemistry, words).formula
    _require_carried(world, {formula: world.flask.get(formula, 0) + 1})
    return formula.lower()


def filling(book: Book, world: Synthesis, words: list[str]) -> str:
    mix = read_mix(book.chemistry, words)
    _require_carried(world, mix)
    return typed_sum(mix)


def dropping(book: Book, world: Synthesis, words: list[str]) -> str:
    has_count = len(words) > 1 and (words[0] == "all" or words[0].isdecimal())
    amount, name = (words[0], words[1:]) if has_count else ("1", words)
    formula = read_substance(book.chemistry, name).formula

    count = 1 if amount == "all" else parse_number(amount)
    require(count, "drop-of-nothing")
    _require_carried(world, {formula: count})
    return f"{'all' if amount == 'all' else count} {formula.lower()}"


def assigning(book: Book, world: Synthesis, words: list[str]) -> str:
    slot, formula = _slot_number(words[0]), read_substance(book.chemistry, words[1:]).formula
    _require_carried(world, {formula: 1})
    return f"{slot} {formula.lower()}"


def tracking(book: Book, world: Synthesis, words: list[str]) -> str:
    run = world.run
    require(run.school and not run.serpent, "cannot-track")
    if words == ["nothing"]:
        require(run.tracked, "cannot-track")
        return "nothing"

    formula = read_substance(book.chemistry, words).formula
    require(formula in world.legacy.substances, "not-in-codex", what=printed(formula))
    require(formula not in run.bag, "already-carried", what=printed(formula))
    return formula.lower()


def _slot_number(word: str) -> int:
    require(1 <= parse_number(word) <= SLOTS, "no-such-slot", most=SLOTS)
    return parse_number(word)


def _require_carried(world: Synthesis, amounts: Amounts) -> None:
    if lesson := bench.shortage(world.run.bag, amounts):
        raise illegal(lesson.key, what=printed(lesson.substance))


def _spellings(name: Words) -> tuple[str, ...]:
    return name.en, name.ru


def _one_of(words: list[str], choices: Mapping[str, tuple[str, ...]]) -> str:
    text = " ".join(words)
    typed = spelling(unicodedata.normalize("NFKC", text))
    by_id = [choice for choice in choices if spelling(choice) == typed]
    found = by_id or [choice for choice, names in choices.items() if typed in map(spelling, names)]

    if len(found) != 1:
        raise illegal("choose-from", text=quoted(text), choices=", ".join(found or choices))
    return found[0]
