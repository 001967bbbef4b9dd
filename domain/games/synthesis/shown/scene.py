"""The status, the buttons of the field, and whichever page is open."""

from collections.abc import Callable, Iterator

from domain.games.synthesis.book import Book
from domain.games.synthesis.chemistry.formulas import printed
from domain.games.synthesis.names import PACKAGE
from domain.games.synthesis.ouroboros.arena import SHUFFLED
from domain.games.synthesis.play.mycelium import DEEPEST
from domain.games.synthesis.play.plague import FOULEST
from domain.games.synthesis.play.throwing import is_taken
from domain.games.synthesis.shown import cards, codex, crossings, satchel
from domain.games.synthesis.shown.panel import Panel
from domain.games.synthesis.shown.wording import Sheet, Voice
from domain.games.synthesis.state import Page
from domain.messages import Speaker, speaker
from domain.scene import Column, Meter, Move, Part, Row, Scene, Text
from domain.stage import Stage
from domain.worlds.walking import WALKING

HANDLING = ("use <substance>", "throw <substance>")
TYPED: dict[Page, tuple[str, ...]] = {
    "field": (*WALKING, "mix <reagents>", *HANDLING),
    "bench": ("mix <reagents>", "fill <reagents>"),
    "bag": (*HANDLING, "drop <substance>"),
}


def scene(book: Book, panel: Panel, stage: Stage) -> Scene:
    voice = Voice(book, stage.say)
    sheet = SHEETS[panel.page](voice, panel)
    prompt = sheet.prompt or voice.step(panel)
    return Scene(Column(sheet.parts), prompt, tuple(_status(voice, panel)), sheet.moves)


def legal(book: Book, panel: Panel) -> list[str]:
    """What the page offers, so that the two cannot differ."""
    voice = Voice(book, speaker("en", PACKAGE, "domain"))
    moves = SHEETS[panel.page](voice, panel).moves
    typed = TYPED.get(panel.page, ())
    listed = [move.action for move in moves if not move.asks]
    if panel.page == "field":
        # A quick slot may have run out.
        listed = [action for action in listed if not action.startswith("use ")]
    return [*listed, *typed]


def summary(panel: Panel, say: Speaker) -> str:
    phase = say(f"phase-{panel.phase}")
    return say("summary", life=panel.life, phase=phase, count=len(panel.codex.reactions))


def _field(voice: Voice, panel: Panel) -> Sheet:
    moves = (
        voice.button("interact", "e"),
        voice.button("strike", "space"),
        voice.button("guide", "g"),
        voice.button("open bench", "c"),
        voice.button("observe", "o"),
        voice.button("open bag", "b"),
        *_slots(voice, panel),
        voice.button("open codex", "k"),
    )
    return Sheet((), moves)


def _slots(voice: Voice, panel: Panel) -> Iterator[Move]:
    for number, formula in enumerate(panel.slots, start=1):
        if formula:
            label = f"{printed(formula)}×{panel.bag.get(formula, 0)}"
            is_thrown = not is_taken(voice.book.chemistry.substances[formula])
            yield Move(f"use {formula.lower()}", label=label, key=str(number), aims=is_thrown)


def _status(voice: Voice, panel: Panel) -> Iterator[Part]:
    say = voice.say
    place = (
        say("ouroboros-cycle", count=panel.serpent.cycle)
        if panel.serpent
        else say(f"phase-{panel.phase}")
    )
    yield Text(place, "heading")

    if panel.page == "dying":
        yield Text(cards.body_line(voice), "voice")
    if panel.school and not panel.fate:
        yield from _meters(voice, panel)
        if panel.boons:
            yield Text(", ".join(say(f"boon-{boon}") for boon in panel.boons), "quiet")
        yield Text(voice.aim(panel))

    if panel.notice and panel.page == "field":
        yield Text(voice.notice(panel.notice), "voice")
    elif (foe := panel.serpent) and not panel.fate:
        doses = f"{foe.doses}/{voice.book.numbers.ouroboros.doses}"
        yield Text(
            say("progress", watched=f"{len(foe.seen)}/{len(SHUFFLED)}", doses=doses), "quiet"
        )
    else:
        yield Text(say("life-and-spores", life=panel.life, count=panel.spores), "quiet")


def _meters(voice: Voice, panel: Panel) -> Iterator[Part]:
    say, is_weak = voice.say, 3 * panel.health < panel.most_health
    health = Meter(say("health"), panel.health, panel.most_health, is_warning=is_weak)
    yield Row((health, Meter(say("load"), panel.load, panel.capacity)))

    perils = []
    if panel.poison:
        perils.append(Meter(say("poison"), panel.poison, FOULEST, is_warning=True))
    if panel.mycosis:
        perils.append(Meter(say("mycosis"), panel.mycosis, DEEPEST))
    if perils:
        yield Row(tuple(perils))


SHEETS: dict[Page, Callable[[Voice, Panel], Sheet]] = {
    "field": _field,
    "bench": satchel.bench,
    "bag": satchel.bag,
    "codex": codex.codex,
    "card": cards.card,
    "dying": cards.dying,
    "cradle": crossings.cradle,
    "node": crossings.node,
    "gate": crossings.gate,
    "riddle": crossings.riddle,
    "dissolve": crossings.confirmation,
    "erase": crossings.confirmation,
}
