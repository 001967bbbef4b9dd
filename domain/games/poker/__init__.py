"""A no-limit Texas hold'em tournament."""

from domain.game import Game, Setup, Timekeeping
from domain.games.poker import bot, events, log, rules, scene, staging, state, view
from domain.icons import cards_icon
from domain.rounds import end_of_pause

GAME = Game(
    package=__name__,
    group="cards",
    seats=(2, 9),
    icon=cards_icon("Ad", "As"),
    options_type=state.Options,
    state_type=state.State,
    event_type=events.PokerEvent,
    initial=state.initial,
    start=rules.start,
    decide=rules.decide,
    evolve=state.evolve,
    legal=rules.legal,
    result=rules.result,
    view=view.view,
    reveal=view.reveal,
    scene=scene.scene,
    narrate=log.narrate,
    bot=bot.choose,
    disguise=view.disguise,
    chance=(events.Dealt, events.Turned, events.Shown),
    keeps_secrets_after_end=True,
    depart=rules.depart,
    timekeeping=Timekeeping(end_of_pause, rules.start),
    setup=Setup(staging.OneHand, staging.start),
)
