"""Wayfarer: one ship, a galaxy of markets, and no last move."""

from functools import partial

from domain.content import Content, shipped_content
from domain.game import AnyGame, Game, in_the_open, never_ends
from domain.games.wayfarer import events, evolving, rules, state, view
from domain.games.wayfarer.pilot import captain, pacing
from domain.games.wayfarer.screens import log, scene
from domain.games.wayfarer.world import World
from domain.icons import picture_icon
from domain.saves import Save
from domain.studies import Study


def with_content(content: Content) -> AnyGame:
    world = World(content)
    return Game(
        package=__name__,
        group="long",
        seats=(1, 1),
        icon=picture_icon(__name__),
        options_type=state.Options,
        state_type=state.State,
        event_type=events.WayfarerEvent,
        initial=rules.initial,
        start=partial(rules.start, world),
        decide=partial(rules.decide, world),
        evolve=evolving.evolve,
        legal=partial(rules.legal, world),
        result=never_ends,
        view=partial(view.view, world),
        reveal=in_the_open,
        scene=partial(scene.scene, world),
        narrate=partial(log.narrate, world),
        bot=captain.choose,
        levels=(),
        hints=False,
        save=Save(),
        study=Study(partial(pacing.pacing, world)),
        with_content=with_content,
    )


GAME = with_content(shipped_content(__name__))
