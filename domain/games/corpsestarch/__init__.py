"""Corpse Starch: a clicker about pressing ration bars in a hive city's reclamation plant."""

from functools import partial

from domain.content import Content, shipped_content
from domain.game import AnyGame, Game, Timekeeping, in_the_open, never_ends
from domain.games.corpsestarch import bot, events, log, pacing, rules, scene, shift, state, view
from domain.games.corpsestarch.book import read_book
from domain.icons import picture_icon
from domain.saves import Save
from domain.studies import Study


def with_content(content: Content) -> AnyGame:
    book = read_book(content)
    return Game(
        package=__name__,
        group="long",
        seats=(1, 1),
        icon=picture_icon(__name__),
        options_type=state.Options,
        state_type=state.State,
        event_type=events.StarchEvent,
        initial=rules.initial,
        start=partial(rules.start, book),
        decide=partial(rules.decide, book),
        evolve=state.evolve,
        legal=partial(rules.legal, book),
        result=never_ends,
        view=partial(view.view, book),
        reveal=in_the_open,
        scene=partial(scene.scene, book),
        narrate=partial(log.narrate, book),
        bot=bot.choose,
        levels=(),
        hints=False,
        timekeeping=Timekeeping(partial(shift.due, book), partial(shift.tick, book)),
        save=Save(),
        study=Study(partial(pacing.pacing, book)),
        with_content=with_content,
    )


GAME = with_content(shipped_content(__name__))
