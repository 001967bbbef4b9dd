"""Blackjack against the dealer, from a six-deck shoe."""

from domain.game import Game, GameOptions, Timekeeping
from domain.games.blackjack import bot, events, log, rules, scene, state, view
from domain.icons import cards_icon
from domain.rounds import end_of_pause

GAME = Game(
    package=__name__,
    group="cards",
    seats=(1, 5),
    icon=cards_icon("As", "Jh"),
    options_type=GameOptions,
    state_type=state.State,
    event_type=events.BlackjackEvent,
    initial=state.initial,
    start=rules.open_round,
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
    chance=(
        events.Shuffled,
        events.HandDealt,
        events.DealerDealt,
        events.Peeked,
        events.Drew,
        events.Doubled,
        events.HoleShown,
        events.DealerDrew,
    ),
    depart=rules.depart,
    endless=True,
    cashes_out=True,
    timekeeping=Timekeeping(end_of_pause, rules.open_round),
)
