"""Farlight: an idle RPG about relighting an island's beacon, for people and for agents."""

from functools import partial

from domain.content import Content, shipped_content
from domain.game import AnyGame, Game, in_the_open, never_ends
from domain.games.idle import bot, events, rules, state, viewing
from domain.games.idle.agent.toolkit import toolkit
from domain.games.idle.book import Book, read_book
from domain.games.idle.checking import checked
from domain.games.idle.screens import log, scene
from domain.icons import picture_icon
from domain.saves import Save
from domain.studies import Brief, Findings, Study


def with_content(content: Content) -> AnyGame:
    book = checked(read_book(content))
    viewer = viewing.Viewer(book)
    return Game(
        package=__name__,
        group="long",
        seats=(1, 1),
        icon=picture_icon(__name__),
        options_type=state.Options,
        state_type=state.State,
        event_type=events.IdleEvent,
        initial=rules.initial,
        start=partial(rules.start, book),
        decide=partial(rules.decide, book),
        evolve=state.evolve,
        legal=viewer.legal,
        result=never_ends,
        view=viewer.view,
        reveal=in_the_open,
        scene=partial(scene.scene, book),
        narrate=partial(log.narrate, book),
        bot=bot.choose,
        levels=(),
        hints=False,
        save=Save(toolkit=toolkit(book), refresh=viewing.refresh),
        study=Study(partial(_findings, book), partial(_tune, book)),
        with_content=with_content,
    )


# Only `sim` needs the study, so it is imported late.
def _findings(book: Book, brief: Brief) -> Findings:
    from domain.games.idle.study.findings import findings

    return findings(book, brief)


def _tune(book: Book, brief: Brief) -> Content:
    from domain.games.idle.study.tuning import tune

    return tune(book, brief)


GAME = with_content(shipped_content(__name__))
