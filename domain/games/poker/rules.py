"""What players may ask of a poker table, and how the tournament ends."""

from domain.actions import parse_number, unknown_action, words
from domain.game import Context
from domain.games.poker import betting, dealer, events
from domain.games.poker.events import PokerEvent
from domain.games.poker.state import State
from domain.refusal import illegal, require_turn
from domain.result import Result, drawn, won_by
from domain.units import Millis, Seat


def start(state: State, context: Context) -> list[PokerEvent]:
    return dealer.carry_on(state, dealer.deal(state, context.random), context)


def decide(state: State, seat: Seat, action: str, context: Context) -> list[PokerEvent]:
    if state.pause:
        state.pause.require_next(seat, action)
        return dealer.carry_on(state, [events.Readied(seat)], context)

    require_turn(seat == betting.turn(state))
    return dealer.carry_on(state, [_move(state, seat, action)], context)


def _move(state: State, seat: Seat, action: str) -> events.Move:
    match words(action):
        case ["fold"]:
            return betting.fold(state, seat)
        case ["check"]:
            return betting.check(state, seat)
        case ["call"]:
            return betting.call(state, seat)
        case ["raise" | "bet", total] | ["raise", "to", total]:
            return betting.raise_to(state, seat, parse_number(total))
        case ["raise" | "bet"]:
            raise illegal("amount-missing")
        case ["all", "in"] | ["all-in" | "allin"]:
            return betting.all_in(state, seat)
        case ["next"]:
            raise illegal("hand-not-over")
    raise unknown_action(action)


def legal(state: State, seat: Seat, now: Millis) -> list[str]:
    if state.pause:
        return state.pause.legal(seat)
    if seat != betting.turn(state):
        return []

    actions = ["fold", "call"] if betting.to_call(state, seat) else ["check"]
    if not betting.bar_to_raising(state, seat):
        actions.append(str(betting.raise_range(state, seat)))
    return actions


def depart(state: State, seat: Seat, context: Context) -> list[PokerEvent]:
    leaver = state.players[seat]
    place = leaver.place or len(state.remaining_seats)
    return dealer.carry_on(state, [events.Departed(seat, place, leaver.stack)], context)


def result(state: State) -> Result | None:
    if not state.is_over:
        return None

    players = state.players
    stacks = tuple(player.stack for player in players)
    if not state.is_one_hand:
        winners, reason = state.remaining_seats, "last-player"
    else:
        winners = [seat for seat in state.live_seats if players[seat].won > players[seat].staked]
        reason = "hand-played"

    if not winners:
        return drawn(len(players), reason, scores=stacks, rounds=state.number)
    return won_by(winners, len(players), reason, scores=stacks, rounds=state.number)
