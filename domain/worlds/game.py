"""A simulation as a saved game, which the server stores, serves and replays like any other."""

from dataclasses import replace
from functools import partial

from domain.game import AnyGame, Game, Timekeeping, never_ends
from domain.saves import Save
from domain.worlds import log, rules, showing
from domain.worlds.simulation import AnySimulation

# Manual worlds have slots of their own, so that an agent never meets its owner's.
MANUAL_SLOTS = 100


def world_game(package: str, simulation: AnySimulation) -> AnyGame:
    """A game adds its icon, study and content to this with `dataclasses.replace`."""
    return Game(
        package=package,
        group="long",
        seats=(1, 1),
        options_type=log.Options,
        state_type=log.State,
        event_type=log.WorldEvent,
        initial=log.initial,
        start=partial(rules.start, simulation),
        decide=partial(rules.decide, simulation, package),
        evolve=log.evolve,
        legal=partial(rules.legal, simulation),
        result=never_ends,
        view=partial(showing.view, simulation),
        reveal=log.reveal,
        scene=partial(showing.scene, simulation),
        narrate=showing.narrate,
        bot=showing.wander,
        levels=(),
        hints=False,
        timekeeping=Timekeeping(log.due, partial(rules.keep_time, simulation)),
        save=Save(slot=_slot, summary=partial(showing.summary, simulation)),
        world=simulation,
    )


def checked(game: AnyGame) -> AnyGame:
    """The same game, but a world's invariants are checked on every tick."""
    if game.world is None:
        return game

    strict = world_game(game.package, replace(game.world, is_checked=True))
    return replace(strict, group=game.group, icon=game.icon, bot=game.bot)


def _slot(options: log.Options) -> int:
    return options.slot - 1 + (MANUAL_SLOTS if options.manual else 0)
