"""What a module of `nodes` supplies: kinds of node for the map, and steps to halt at."""

from collections.abc import Callable
from dataclasses import dataclass

from domain.games.guild.book import Book
from domain.games.guild.ledger import Ledger
from domain.games.guild.run import Change, Record, Run, Stop
from domain.messages import Speaker
from domain.scene import Part, Tone
from domain.stage import Stage

CONTINUE = "continue"


class Choice(Record, frozen=True):
    """Something that the party may vote for, unless an `obstacle` names the message why not."""

    action: str
    change: Change = Change()
    obstacle: str = ""


@dataclass(frozen=True, slots=True)
class Sight:
    """What a page is drawn from."""

    book: Book
    run: Run
    choices: tuple[Choice, ...]
    stage: Stage

    @property
    def say(self) -> Speaker:
        return self.stage.say


@dataclass(frozen=True, slots=True)
class Step:
    """One question to the party, with the messages `tab-ID` and `prompt-ID`.

    `resolve` carries out the choice that won. A part of the page picks a choice by having its
    action as id; any other choice is a button. In the prologue, a step that `takes_hint` is
    headed by its node's hint.
    """

    id: str
    choices: Callable[[Book, Run], list[Choice]]
    resolve: Callable[[Ledger, Choice], None]
    page: Callable[[Sight], Part]
    takes_hint: bool = False
    allows_placing: bool = False
    allows_refits: bool = True


def _lacks_nothing(book: Book, floor: int, topic: str) -> str:
    return ""


@dataclass(frozen=True, slots=True)
class Node:
    """A kind of place on the map, with the messages `node-ID` and `about-ID`.

    `lacks` names the content that it would miss on a floor. `foretell` settles its topic when
    the map is drawn, for all to see.
    """

    id: str
    tone: Tone
    enter: Callable[[Ledger, Stop], None]
    badge: str = ""
    lacks: Callable[[Book, int, str], str] = _lacks_nothing
    foretell: Callable[[Ledger, Stop], str] | None = None


def only_continue(book: Book, run: Run) -> list[Choice]:
    return [Choice(CONTINUE)]
