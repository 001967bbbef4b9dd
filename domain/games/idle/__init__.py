"""Farlight: an idle RPG about relighting an island's beacon, for people and for agents."""

from functools import partial

from domain.content import Content, shipped_content
from domain.game import AnyGame, Game, in_the_open, never_ends
from domain.games.idle import bot, events, rules, state, viewing
from domain.games.idle.agent.toolkit import toolkit
from domain.games.idle.book import read_book
from domain.games.idle.checking import checked
from domain.games.idle.screens import log, scene
from domain.games.idle.study.findings import findings
from domain.games.idle.study.tuning import tune
from domain.icons import board_icon
from domain.saves import Save
from domain.scene import Piece
from domain.studies import Study

FLAME, TOWER, ROCK = Piece("cone"), Piece("spool"), Piece("stone", "dark")


def with_content(content: Content) -> AnyGame:
    book = checked(read_book(content))
    viewer = viewing.Viewer(book)
    return Game(
        package=__name__,
        group="long",
        seats=(1, 1),
        icon=board_icon("tiles", (None, FLAME, None), (None, TOWER, None), (ROCK, TOWER, ROCK)),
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
        study=Study(partial(findings, book), partial(tune, book)),
        with_content=with_content,
    )


GAME = with_content(shipped_content(__name__))
