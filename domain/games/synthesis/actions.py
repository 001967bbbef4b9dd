"""Each action: the pages on which it can be sent, how it is read, and what it does."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from domain.actions import unknown_action
from domain.games.synthesis import arguments as read
from domain.games.synthesis.book import Book
from domain.games.synthesis.chemistry.reading import read_mix, read_substance
from domain.games.synthesis.ouroboros import arena, loop
from domain.games.synthesis.play import (
    bench,
    cycle,
    goals,
    hero,
    mycelium,
    plague,
    throwing,
    wildlife,
)
from domain.games.synthesis.play.belongings import spend
from domain.games.synthesis.play.harm import end_run
from domain.games.synthesis.state import Page, Synthesis
from domain.refusal import illegal, require
from domain.worlds.walking import WALKING, check_walk, obey_walk

WALKING_VERBS = {action.split()[0] for action in WALKING}
CLOSABLE: tuple[Page, ...] = (
    "card",
    "bench",
    "bag",
    "codex",
    "node",
    "gate",
    "riddle",
    "dissolve",
    "erase",
)


class Verb(NamedTuple):
    """`read` refuses the words after the verb, or gives them as they are stored."""

    pages: tuple[Page, ...]
    read: Callable[[Book, Synthesis, list[str]], str]
    do: Callable[[Book, Synthesis, list[str]], None]


def check(book: Book, world: Synthesis, words: list[str]) -> str:
    name, rest = (words[0], words[1:]) if words else ("", [])
    if name in WALKING_VERBS:
        _require_page(world, ("field",))
        walk = check_walk(words, world.run.grid, world.run.hero, hero.targets_of(book, world.run))
        if walk:
            return walk

    verb = VERBS.get(name)
    if verb is None or bool(rest) == (verb.read is read.nothing):
        raise unknown_action(" ".join(words))

    _require_page(world, verb.pages)
    if name in READINESS:
        READINESS[name](book, world)
    return f"{name} {verb.read(book, world, rest)}".strip()


def obey(book: Book, world: Synthesis, words: list[str]) -> None:
    run = world.run
    if not obey_walk(words, run.walker, run.grid, run.hero):
        VERBS[words[0]].do(book, world, words[1:])


def _require_page(world: Synthesis, pages: tuple[Page, ...]) -> None:
    if world.page in pages:
        return
    if world.page in ("cradle", "dying", "field"):
        raise illegal(f"not-in-{world.page}", page=pages[0])
    raise illegal("close-first")


def _require_filled(book: Book, world: Synthesis) -> None:
    require(world.flask, "flask-empty")


def _require_heeded(book: Book, world: Synthesis) -> None:
    run, needed = world.run, book.numbers.pacing.knock
    require(run.phase in plague.CALLABLE, "already-called")
    require(len(run.made) >= needed, "gate-deaf", count=len(run.made), total=needed)


def _bare(pages: tuple[Page, ...], do: Callable[[Book, Synthesis], None]) -> Verb:
    return Verb(pages, read.nothing, lambda book, world, _: do(book, world))


def _close(book: Book, world: Synthesis) -> None:
    if world.cards:
        del world.cards[0]
    else:
        world.opened, world.flask = "field", {}


def _open(book: Book, world: Synthesis, words: list[str]) -> None:
    world.open(read.OPENABLE[words[0]])


def _observe(book: Book, world: Synthesis) -> None:
    if world.run.serpent:
        loop.observe(world, world.run.serpent)
    else:
        wildlife.observe_around(book, world)


def _use(book: Book, world: Synthesis, words: list[str]) -> None:
    throwing.use(book, world, *read.aimed(book, world, words))


def _throw(book: Book, world: Synthesis, words: list[str]) -> None:
    throwing.throw(book, world, *read.aimed(book, world, words))


def _mix(book: Book, world: Synthesis, words: list[str]) -> None:
    bench.brew(book, world, read_mix(book.chemistry, words))


def _add(book: Book, world: Synthesis, words: list[str]) -> None:
    formula = read_substance(book.chemistry, words).formula
    world.flask[formula] = world.flask.get(formula, 0) + 1


def _fill(book: Book, world: Synthesis, words: list[str]) -> None:
    world.flask, world.notice = dict(read_mix(book.chemistry, words)), None
    world.fills += 1


def _empty(book: Book, world: Synthesis) -> None:
    world.flask, world.notice = {}, None


def _drop(book: Book, world: Synthesis, words: list[str]) -> None:
    formula = read_substance(book.chemistry, words[1:]).formula
    spend(world.run, formula, world.run.bag[formula] if words[0] == "all" else int(words[0]))


def _assign(book: Book, world: Synthesis, words: list[str]) -> None:
    slots, slot = world.run.slots, int(words[0]) - 1
    formula = read_substance(book.chemistry, words[1:]).formula
    if formula in slots:
        slots[slots.index(formula)] = slots[slot]
    slots[slot] = formula


def _track(book: Book, world: Synthesis, words: list[str]) -> None:
    world.run.tracked = (
        "" if words == ["nothing"] else read_substance(book.chemistry, words).formula
    )
    world.open("field")


def _leave(book: Book, world: Synthesis, words: list[str]) -> None:
    mycelium.leave_memory(book, world, book.chemistry.reactions[words[0]])


def _call(book: Book, world: Synthesis) -> None:
    world.open("field")
    plague.break_out(book, world)


def _confirm(book: Book, world: Synthesis) -> None:
    if world.page == "erase":
        cycle.erase(book, world)
    else:
        end_run(world, "dissolved")


VERBS: Mapping[str, Verb] = {
    "interact": _bare(("field",), hero.interact),
    "strike": _bare(("field",), hero.strike),
    "observe": _bare(("field",), _observe),
    "guide": _bare(("field",), goals.follow_guide),
    "open": Verb(("field", "cradle", "bag", "codex"), read.page, _open),
    "close": _bare(CLOSABLE, _close),
    "use": Verb(("field", "bag"), read.missile, _use),
    "throw": Verb(("field", "bag"), read.missile, _throw),
    "mix": Verb(("field", "bench"), read.reaction_at_hand, _mix),
    "add": Verb(("bench",), read.addition, _add),
    "fill": Verb(("bench",), read.filling, _fill),
    "stir": _bare(("bench",), bench.stir),
    "empty": _bare(("bench",), _empty),
    "drop": Verb(("bag",), read.dropping, _drop),
    "assign": Verb(("bag",), read.assigning, _assign),
    "track": Verb(("codex",), read.tracking, _track),
    "remember": Verb(("node",), read.memory, _leave),
    "call": _bare(("gate",), _call),
    "enter": _bare(("gate",), arena.enter_arena),
    "name": Verb(
        ("riddle",), read.move, lambda book, world, words: loop.name_move(book, world, *words)
    ),
    "school": Verb(
        ("cradle",), read.school, lambda book, world, words: cycle.wake(book, world, *words)
    ),
    "bonus": Verb(
        ("cradle",), read.bonus, lambda _, world, words: cycle.toggle_bonus(world, *words)
    ),
    "confirm": _bare(("dissolve", "erase"), _confirm),
    "wake": _bare(("dying",), cycle.be_reborn),
}

READINESS: Mapping[str, Callable[[Book, Synthesis], None]] = {
    "stir": _require_filled,
    "empty": _require_filled,
    "call": _require_heeded,
    "enter": lambda _, world: require(world.run.phase == "resolution", "gate-shut"),
}
