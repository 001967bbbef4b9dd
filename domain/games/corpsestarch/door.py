"""The door: a caller's words and the choices, and then what came of the choice."""

from collections.abc import Iterator

from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.callers import outcome_of
from domain.games.corpsestarch.events import Change
from domain.games.corpsestarch.pages import price_tag
from domain.games.corpsestarch.shapes import Choice
from domain.games.corpsestarch.view import Answer, Prospect, View
from domain.games.corpsestarch.wording import changes, effects, name_of
from domain.messages import Speaker
from domain.scene import Menu, MenuItem, Part, Text
from domain.scene.notation import dotted


def parts(book: Book, view: View, say: Speaker) -> Iterator[Part]:
    if view.answer:
        yield from _aftermath(book, view.answer, say)
        if view.callers:
            label = say("do-continue", name=name_of(book, view.callers[0], say))
            yield Menu((MenuItem("continue", label),))
    elif view.callers:
        caller = book.callers[view.callers[0]]
        yield Text(name_of(book, caller.id, say), "alarm" if caller.official else "heading")
        yield Text(caller.text.said(say.language), "voice")

        terms = zip(caller.choices, view.offered("choose", "door"), strict=True)
        yield Menu(tuple(_choice(choice, prospect, say) for choice, prospect in terms))
    else:
        yield Text(say("nobody"), "quiet")


def _choice(choice: Choice, prospect: Prospect, say: Speaker) -> MenuItem:
    notes, figures = [], []
    if choice.test:
        notes.append(say(f"stat-{choice.test}"))
        figures.append(f"{prospect.chance}%")
    if choice.cost:
        figures.append(f"−{price_tag(prospect, say)}")
    if choice.path:
        notes.append(say(f"path-{choice.path}"))

    label = f"{prospect.target}. {choice.label.said(say.language)}"
    return MenuItem(prospect.action, label, dotted(*notes), figure=" ".join(figures))


def _aftermath(book: Book, answer: Answer, say: Speaker) -> Iterator[Part]:
    name = name_of(book, answer.caller, say)
    if answer.ending:
        name = say(f"ending-{answer.ending}")
    yield Text(name if answer.won else say("log-failed", name=name), "heading")

    caller = book.callers.get(answer.caller)
    if caller and answer.choice <= len(caller.choices):
        outcome = outcome_of(caller.choices[answer.choice - 1], answer.won)
        yield Text(outcome.text.said(say.language), "voice")

    if told := changes(book, Change(int(answer.bars), int(answer.favour), answer.counts), say):
        yield Text(told)
    for found in (book.upgrades[mark] for mark in answer.marks if mark in book.upgrades):
        yield Text(say("found", name=name_of(book, found.id, say), what=effects(book, found, say)))
        yield Text(found.text.said(say.language), "quiet")
    if answer.ending:
        yield Text(say("after-ending"), "quiet")
