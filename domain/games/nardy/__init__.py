"""Nardy: the long game, and the short one, which is backgammon."""

from domain.game import Game, in_the_open
from domain.games.nardy import bot, rules, scene, state, view

GAME = Game(
    package=__name__,
    group="board",
    seats=(2, 2),
    icon=scene.ICON,
    options_type=state.Options,
    state_type=state.State,
    event_type=state.NardyEvent,
    initial=state.initial,
    decide=rules.decide,
    evolve=state.evolve,
    legal=rules.legal,
    result=rules.result,
    depart=rules.depart,
    view=view.view,
    reveal=in_the_open,
    chance=(state.Rolled,),
    scene=scene.scene,
    narrate=scene.narrate,
    bot=bot.choose,
)
