"""101, a shedding game played in rounds."""

from domain.game import Game, GameOptions, Timekeeping
from domain.games.oneohone import bot, events, flow, log, rules, scene, state, view
from domain.icons import cards_icon
from domain.rounds import end_of_pause

GAME = Game(
    package=__name__,
    group="cards",
    seats=(2, 4),
    icon=cards_icon("7d", "Qs"),
    options_type=GameOptions,
    state_type=state.State,
    event_type=events.OneOhOneEvent,
    initial=state.initial,
    start=flow.deal,
    decide=rules.decide,
    evolve=state.evolve,
    legal=rules.legal,
    result=rules.result,
    depart=flow.depart,
    timekeeping=Timekeeping(due=end_of_pause, tick=flow.deal),
    view=view.view,
    reveal=view.reveal,
    disguise=view.disguise,
    chance=(events.Dealt, events.Drew, events.Reshuffled, events.WentOut),
    scene=scene.scene,
    narrate=log.narrate,
    bot=bot.choose,
)
