"""The rules of 1000."""

from collections.abc import Sequence

from domain.actions import Range, parse_number, unknown_action, words
from domain.cards.deck import Card, parse_card, require_held, sorted_hand, split, suit_of
from domain.cards.showing import suit_name
from domain.game import Context
from domain.games.thousand import events, scoring, tricks
from domain.games.thousand.events import Sheet, ThousandEvent
from domain.games.thousand.state import Phase, State, evolve
from domain.games.thousand.tricks import DECK, MARRIAGES, NINES, PLAYERS, RANKS, SEATS
from domain.refusal import require, require_turn
from domain.result import Result, drawn, won_by
from domain.rounds import Pause, pause_for
from domain.units import Millis, Seat

HAND_SIZE = 7
OPENING_BID = 100
BID_STEP = 5


def deal(state: State, context: Context) -> list[ThousandEvent]:
    piles, prikup = split(context.random.shuffled(DECK), [HAND_SIZE] * PLAYERS)
    hands = tuple(sorted_hand(pile, RANKS) for pile in piles)
    return [events.Dealt(state.rounds + 1, SEATS[state.rounds % PLAYERS], hands, prikup)]


def decide(state: State, seat: Seat, action: str, context: Context) -> list[ThousandEvent]:
    if state.pause:
        state.pause.require_next(seat, action)
        others_are_reading = state.pause.without(seat).waiting
        return [events.Readied(seat)] if others_are_reading else deal(state, context)

    require_turn(seat == state.turn)
    match words(action):
        case ["bid", amount]:
            _require_phase(state, "bidding")
            return [events.Bid(seat, _checked_bid(state, parse_number(amount)))]
        case ["pass"]:
            return _pass(state, seat)
        case ["give", card, to]:
            return _give(state, seat, parse_card(card), Seat(parse_number(to)))
        case ["raise", amount]:
            _require_phase(state, "contract")
            return [events.Raised(seat, _checked_bid(state, parse_number(amount)))]
        case ["concede"]:
            _require_phase(state, "giving", "contract")
            return _score(state, scoring.conceded(state), context)
        case ["redeal"]:
            require(_may_redeal(state, seat), "redeal-needs-nines")
            return [events.ShowedNines(seat), *deal(state, context)]
        case ["play", card]:
            return _play(state, seat, parse_card(card), context)
        case _:
            raise unknown_action(action)


def legal(state: State, seat: Seat, now: Millis) -> list[str]:
    if state.pause:
        return state.pause.legal(seat)
    if seat != state.turn:
        return []

    hand = sorted_hand(state.hands[seat], RANKS, state.trumps)
    plays = [f"play {card}" for card in tricks.playable(hand, state.trick, state.trumps)]
    redeal = ["redeal"] if _may_redeal(state, seat) else []

    match state.phase:
        case "bidding":
            passing = ["pass"] if state.contract else []
            return [*_higher_bids(state, "bid"), *passing, *redeal]
        case "giving":
            gifts = [f"give {card} {to}" for card in hand for to in _owed_a_card(state)]
            return [*gifts, "concede", *redeal]
        case "contract":
            return [*plays, *_higher_bids(state, "raise"), "concede", *redeal]
        case _:
            return [*plays, *redeal]


def depart(state: State, seat: Seat, context: Context) -> list[ThousandEvent]:
    forfeit: list[ThousandEvent] = []
    if not state.pause:
        forfeit = [events.Scored(scoring.forfeited(state, seat), Pause(()))]
        state = evolve(state, forfeit[0])

    # Otherwise anyone could beat other people by leaving at the first moment that they led.
    if context.people:
        stayers = [other for other in SEATS if other != seat]
        return [*forfeit, events.Ended(_leaders(state, stayers), "walked-out")]
    return [*forfeit, events.Ended(_leaders(state, SEATS), "left")]


def result(state: State) -> Result | None:
    if state.ended is None:
        return None

    winners, reason = state.ended.winners, state.ended.reason
    scores = tuple(standing.total for standing in state.standings)
    if len(winners) == PLAYERS:
        return drawn(PLAYERS, reason, scores=scores, rounds=state.rounds)
    return won_by(winners, PLAYERS, reason, scores=scores, rounds=state.rounds)


def _require_phase(state: State, *phases: Phase) -> None:
    require(state.phase in phases, f"now-{state.phase}")


def _lowest_bid(state: State) -> int:
    return state.contract + BID_STEP if state.contract else OPENING_BID


def _higher_bids(state: State, verb: str) -> list[str]:
    span = Range(verb, _lowest_bid(state), tricks.bid_limit(state.hands[state.turn]), BID_STEP)
    return [str(span)] if span.amounts else []


def _checked_bid(state: State, amount: int) -> int:
    lowest, limit = _lowest_bid(state), tricks.bid_limit(state.hands[state.turn])
    require(amount >= lowest, "bid-too-low", lowest=lowest)
    require(amount <= limit, "bid-too-high", limit=limit)
    require(amount % BID_STEP == 0, "bid-in-fives")
    return amount


def _pass(state: State, seat: Seat) -> list[ThousandEvent]:
    _require_phase(state, "bidding")
    require(state.contract, "opener-must-bid")

    if state.passed:
        return [events.Passed(seat), events.TookPrikup(state.bidder, state.prikup)]
    return [events.Passed(seat)]


def _owed_a_card(state: State) -> list[Seat]:
    served = [state.bidder, *(gift.to for gift in state.gifts)]
    return [seat for seat in SEATS if seat not in served]


def _give(state: State, seat: Seat, card: Card, to: Seat) -> list[ThousandEvent]:
    _require_phase(state, "giving")
    require_held(card, state.hands[seat])

    owed = _owed_a_card(state)
    require(to in owed, "one-card-each", seats=", ".join(map(str, owed)))
    return [events.Gave(seat, to, card)]


def _may_redeal(state: State, seat: Seat) -> bool:
    return not state.tricks and NINES.issubset(state.hands[seat])


def _play(state: State, seat: Seat, card: Card, context: Context) -> list[ThousandEvent]:
    _require_phase(state, "contract", "playing")
    hand = state.hands[seat]
    require_held(card, hand)
    _require_playable(state, card, tricks.playable(hand, state.trick, state.trumps))

    played = events.Played(seat, card)
    if len(state.trick) == PLAYERS - 1:
        return [played, *_take_trick(evolve(state, played), context)]

    if state.tricks and not state.trick and tricks.is_married(card, hand):
        return [played, events.Married(seat, suit_of(card), MARRIAGES[suit_of(card)])]
    return [played]


def _require_playable(state: State, card: Card, allowed: Sequence[Card]) -> None:
    if state.trick:
        owed = suit_of(allowed[0])
        rule = "must-follow" if owed == suit_of(state.trick[0]) else "must-trump"
        require(card in allowed, rule, suit=suit_name(owed))


def _take_trick(state: State, context: Context) -> list[ThousandEvent]:
    winner = tricks.trick_winner(state.leader, state.trick, state.trumps)
    taken = events.TookTrick(winner, tricks.points(state.trick))
    if state.hands[winner]:
        return [taken]

    state = evolve(state, taken)
    return [taken, *_score(state, scoring.played_out(state), context)]


def _score(state: State, sheet: Sheet, context: Context) -> list[ThousandEvent]:
    if any(tally.standing.total >= scoring.GOAL for tally in sheet.tallies):
        scored = events.Scored(sheet, Pause(()))
        return [scored, events.Ended(_leaders(evolve(state, scored), SEATS), "thousand")]

    scored = events.Scored(sheet, pause_for(context))
    if scored.pause.waiting:
        return [scored]
    return [scored, *deal(evolve(state, scored), context)]


def _leaders(state: State, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    best = max(state.standings[seat].total for seat in seats)
    return tuple(seat for seat in seats if state.standings[seat].total == best)
