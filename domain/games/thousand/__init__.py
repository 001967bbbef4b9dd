"""1000, a game of bids, tricks and marriages for three."""

from domain.game import Game, GameOptions, Timekeeping
from domain.games.thousand import bot, events, narration, rules, scene, state, view
from domain.icons import cards_icon
from domain.rounds import end_of_pause

GAME = Game(
    package=__name__,
    group="cards",
    seats=(3, 3),
    icon=cards_icon("Kh", "Qh"),
    options_type=GameOptions,
    state_type=state.State,
    event_type=events.ThousandEvent,
    initial=state.initial,
    start=rules.deal,
    decide=rules.decide,
    evolve=state.evolve,
    legal=rules.legal,
    result=rules.result,
    view=view.view,
    reveal=view.reveal,
    disguise=view.disguise,
    chance=(events.Dealt, events.TookPrikup),
    scene=scene.scene,
    narrate=narration.narrate,
    bot=bot.choose,
    depart=rules.depart,
    cashes_out=True,
    timekeeping=Timekeeping(end_of_pause, rules.deal),
)
