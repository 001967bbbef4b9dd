"""Chess."""

from domain.bots import Expert
from domain.game import Game, in_the_open
from domain.games.chess import bot, pgn, rules, scene, state, view
from domain.icons import board_icon
from domain.scene import Piece

GAME = Game(
    package=__name__,
    group="board",
    seats=(2, 2),
    icon=board_icon("checkered", [Piece("king", "dark"), None], [None, Piece("knight")]),
    options_type=state.Options,
    state_type=state.State,
    event_type=state.ChessEvent,
    initial=rules.initial,
    start=rules.start,
    decide=rules.decide,
    evolve=state.evolve,
    legal=rules.legal,
    result=rules.result,
    can_win=rules.can_win,
    view=view.view,
    reveal=in_the_open,
    scene=scene.scene,
    narrate=scene.narrate,
    bot=bot.choose,
    expert=Expert("uci", bot.uci_script),
    record_format=pgn.PGN,
)
