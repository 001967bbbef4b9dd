"""The log and the journal: what happened, when and why."""

from collections.abc import Sequence
from datetime import UTC, datetime

from domain.games.idle import events
from domain.games.idle.book import Book
from domain.games.idle.events import IdleEvent, Note
from domain.games.idle.journal import notes_of
from domain.games.idle.screens.wording import Wording
from domain.games.idle.state import added
from domain.stage import Stage
from domain.units import Millis


def narrate(book: Book, event: IdleEvent, stage: Stage) -> str | None:
    words = Wording(book, stage.say)
    lines = [told(words, note) for note in without_passed_levels(notes_of(event))]
    if isinstance(event, events.Settled) and event.gains:
        lines.insert(0, _gains(words, event.gains, event.change))
    return " ".join(lines) or None


def latest(words: Wording, notes: Sequence[Note], now: Millis, count: int) -> list[str]:
    """The last lines of a journal, oldest first."""
    return [
        words.say("ago", time=words.duration(now - note.at), line=told(words, note))
        for note in without_passed_levels(notes)[-count:]
    ]


def without_passed_levels(notes: Sequence[Note]) -> list[Note]:
    """Of levels gained one after another, only the highest is worth a line."""
    return [
        note
        for note, following in zip(notes, [*notes[1:], None], strict=False)
        if not (following and note.kind == following.kind == "level")
        or note.subject != following.subject
    ]


def told(words: Wording, note: Note) -> str:
    say = words.say
    name = words.name(note.subject) if note.subject else say("sundries")
    amount, coins = words.number(note.amount), words.coins(note.coins)
    if note.kind == "stopped":
        return say(
            "note-stopped",
            name=name,
            amount=amount,
            clock=datetime.fromtimestamp(note.at // 1000, UTC).strftime("%H:%M UTC"),
            time=words.duration(note.millis),
            cause=cause_of(words, note),
        )

    line = say(f"note-{note.kind}", name=name, amount=amount, coins=coins)
    if note.kind == "claimed" and (quest := words.book.quests.get(note.subject)):
        return f"{line} {quest.ending.said(say.language)}"
    return line


def cause_of(words: Wording, stop: Note) -> str:
    return words.say(f"cause-{stop.cause}", name=words.name(stop.lack))


def _gains(words: Wording, gains: events.Gains, change: events.Change) -> str:
    changes = words.changes(added(change.pack, change.bank))
    if change.coins:
        changes.insert(0, "+" + words.coins(change.coins))
    changes.append(words.say("xp-gained", amount=words.number(gains.xp)))
    return ", ".join(changes) + "."
