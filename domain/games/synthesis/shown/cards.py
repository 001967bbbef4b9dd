"""What is only read: a discovery, a memory, a turn of the run, and its end."""

from collections.abc import Iterator

from domain.games.synthesis.chemistry.formulas import printed
from domain.games.synthesis.chemistry.matter import Reaction
from domain.games.synthesis.shown.panel import Panel
from domain.games.synthesis.shown.wording import Sheet, Voice
from domain.games.synthesis.state import Notice
from domain.scene import Move, Part, Text


def card(voice: Voice, panel: Panel) -> Sheet:
    assert panel.card is not None
    onward = Move("close", label=voice.say("do-go-on"))
    return Sheet(tuple(_lines(voice, panel.card)), (onward,), voice.say("prompt-card"))


def dying(voice: Voice, panel: Panel) -> Sheet:
    return Sheet((), (voice.button("wake", "g"),), voice.say(f"dying-{panel.fate}"))


def body_line(voice: Voice) -> str:
    body = voice.book.numbers.body.items()
    return " · ".join(voice.say("share", what=symbol, percent=percent) for symbol, percent in body)


def _lines(voice: Voice, card: Notice) -> Iterator[Part]:
    book, species = voice.book, voice.book.species.get(card.subject)
    if species:
        yield Text(voice.read(species.name).capitalize(), "heading")
        yield Text(voice.read(species.about), "voice")
    else:
        yield Text(voice.say(f"card-{card.key}"), "heading")

    if card.reaction:
        yield from _reaction(voice, book.chemistry.reactions[card.reaction])
    if card.key == "escalation":
        yield Text(voice.read(book.plagues[card.substance].omen), "voice")
    if card.key.startswith("won-by"):
        yield Text(voice.read(book.lore[card.subject].text), "voice")
    if card.key == "reborn":
        yield Text(body_line(voice), "voice")

    yield Text(voice.notice(card))
    if card.key in ("escalation", "crisis"):
        cures = book.plagues[card.substance].cures
        named = (f"{printed(cure)} ({voice.name(cure)})" for cure in cures)
        yield Text(voice.say("cures", cures=", ".join(named)), "voice")


def _reaction(voice: Voice, reaction: Reaction) -> Iterator[Part]:
    product = reaction.product
    yield Text(f"{reaction.equation}  ({voice.needs(reaction)})")
    yield Text(voice.read(reaction.science), "voice")

    facts = (printed(product), voice.name(product), voice.facts(product), voice.effect(product))
    yield Text(" · ".join(facts), "quiet")
