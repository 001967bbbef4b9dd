"""Durak, throw-in and transfer."""

from domain.game import Game
from domain.games.durak import bot, events, log, rules, scene, state, view
from domain.icons import cards_icon

GAME = Game(
    package=__name__,
    group="cards",
    seats=(2, 6),
    icon=cards_icon("6h", "9h"),
    options_type=state.Options,
    state_type=state.State,
    event_type=events.DurakEvent,
    initial=state.initial,
    start=rules.start,
    decide=rules.decide,
    evolve=state.evolve,
    legal=rules.legal,
    may_wait=rules.may_wait,
    result=rules.result,
    depart=rules.depart,
    view=view.view,
    reveal=view.reveal,
    disguise=view.disguise,
    chance=(events.Dealt, events.Drew),
    scene=scene.scene,
    narrate=log.narrate,
    bot=bot.choose,
)
