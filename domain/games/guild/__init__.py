"""Guildmaster: a roguelite autobattler for one to four players on one side."""

from functools import partial

from domain.content import Content, shipped_content
from domain.game import AnyGame, Game
from domain.games.guild import bot, checks, events, log, rules, state, view
from domain.games.guild.book import Book, read_book
from domain.games.guild.scenes import frame
from domain.icons import picture_icon
from domain.studies import Brief, Findings, Study


def with_content(content: Content) -> AnyGame:
    book = read_book(content)
    checks.check(book)
    return Game(
        package=__name__,
        group="long",
        seats=(1, 4),
        icon=picture_icon(__name__),
        options_type=state.Options,
        state_type=state.State,
        event_type=events.GuildEvent,
        initial=state.initial,
        start=partial(rules.start, book),
        decide=partial(rules.decide, book),
        evolve=state.evolve,
        legal=partial(rules.legal, book),
        result=state.result,
        view=partial(view.view, book),
        reveal=view.reveal,
        scene=partial(frame.scene, book),
        narrate=partial(log.narrate, book),
        bot=partial(bot.choose, book),
        levels=("medium",),
        hints=False,
        disguise=view.disguise,
        chance=events.CHANCE,
        may_wait=partial(rules.may_wait, book),
        depart=partial(rules.depart, book),
        cooperative=True,
        marks=state.marks,
        study=Study(partial(_study, book)),
        with_content=with_content,
    )


def _study(book: Book, brief: Brief) -> Findings:
    # Only `sim` needs it, so a server does not wait for its import.
    from domain.games.guild.study import study

    return study(book, brief)


GAME = with_content(shipped_content(__name__))
