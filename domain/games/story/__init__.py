"""Story mode: life in a bunker whose AI pays in supplies for games won."""

from functools import partial

from domain.bots import LEVELS
from domain.content import Content, parse_content, shipped_content
from domain.game import AnyGame, Dispatch, Game, Setup, Timekeeping, in_the_open, never_ends
from domain.games.story import bot, days, earning, events, log, rules, scene, state, view
from domain.games.story.numbers import Numbers
from domain.saves import Save
from domain.units import MatchId


def with_content(content: Content) -> AnyGame:
    numbers = parse_content(content, "story.toml", Numbers)
    errands = [
        earning.errand_for(supply, level, MatchId(""))
        for supply in numbers.supplies
        for level in LEVELS
    ]

    return Game(
        package=__name__,
        group="featured",
        seats=(1, 1),
        options_type=state.Options,
        state_type=state.State,
        event_type=events.StoryEvent,
        initial=rules.initial,
        start=partial(rules.start, numbers),
        decide=rules.decide,
        evolve=state.evolve,
        legal=rules.legal,
        result=never_ends,
        view=view.view,
        reveal=in_the_open,
        scene=scene.scene,
        narrate=log.narrate,
        bot=bot.choose,
        levels=(),
        hints=False,
        timekeeping=Timekeeping(partial(days.due, numbers), partial(days.tick, numbers)),
        setup=Setup(rules.Start, partial(rules.start_from, numbers)),
        save=Save(view.figures, errands),
        dispatch=Dispatch(earning.current_errand, earning.settle),
        with_content=with_content,
    )


GAME = with_content(shipped_content(__name__))
