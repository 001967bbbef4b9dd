"""Tonk, a quick knock rummy played for stakes."""

from domain.game import Game, GameOptions, Timekeeping
from domain.games.tonk import bot, events, narration, rules, scene, state, view
from domain.icons import cards_icon
from domain.rounds import end_of_pause

GAME = Game(
    package=__name__,
    group="cards",
    seats=(2, 4),
    icon=cards_icon("5c", "5d"),
    options_type=GameOptions,
    state_type=state.State,
    event_type=events.TonkEvent,
    initial=state.initial,
    start=rules.deal,
    decide=rules.decide,
    evolve=state.evolve,
    legal=rules.legal,
    result=rules.result,
    view=view.view,
    reveal=view.reveal,
    disguise=view.disguise,
    chance=(events.Dealt, events.Drew, events.Settled),
    scene=scene.scene,
    narrate=narration.narrate,
    bot=bot.choose,
    depart=rules.depart,
    endless=True,
    cashes_out=True,
    timekeeping=Timekeeping(end_of_pause, rules.deal),
)
