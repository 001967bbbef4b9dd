"""What players may ask of the dealer, and how the table ends."""

from domain.actions import Range, parse_number, unknown_action, words
from domain.game import Context
from domain.games.blackjack import dealer, events
from domain.games.blackjack.events import BlackjackEvent
from domain.games.blackjack.hands import Hand, total
from domain.games.blackjack.state import SMALLEST_BET, STARTING_CHIPS, Player, State, evolve
from domain.refusal import illegal, require, require_turn
from domain.result import Outcome, Result
from domain.units import Millis, Seat

MOST_HANDS = 4
PLAYS = ("hit", "stand", "double", "split", "surrender")
VERBS_BY_PHASE = {
    "bets": ("bet",),
    "peek": ("insure", "decline"),
    "play": PLAYS,
    "summary": ("next",),
}


def open_round(state: State, context: Context) -> list[BlackjackEvent]:
    return dealer.new_round(state, context.random)


def decide(state: State, seat: Seat, action: str, context: Context) -> list[BlackjackEvent]:
    require_turn(seat in dealer.awaited(state))
    return dealer.carry_on(state, [_chosen(state, seat, action)], context)


def _chosen(state: State, seat: Seat, action: str) -> BlackjackEvent:
    verb, *arguments = words(action) or [""]
    if verb not in VERBS_BY_PHASE[state.phase]:
        is_known = any(verb in verbs for verbs in VERBS_BY_PHASE.values())
        raise illegal(f"not-now-{state.phase}") if is_known else unknown_action(action)

    player = state.players[seat]
    match verb, arguments:
        case "bet", [amount]:
            return _bet(seat, player, parse_number(amount))
        case "bet", []:
            raise illegal("amount-missing")
        case "insure", []:
            return events.InsuranceChosen(seat, dealer.insurance_cost(player))
        case "decline", []:
            return events.InsuranceChosen(seat, 0)
        case "next", []:
            return events.Readied(seat)
        case _, []:
            return _play(state, seat, verb)
    raise unknown_action(action)


def _bet(seat: Seat, player: Player, amount: int) -> events.BetPlaced:
    require(amount >= SMALLEST_BET, "bet-too-small", amount=str(SMALLEST_BET))
    require(amount <= player.chips, "bet-too-large", amount=str(player.chips))
    require(amount % 2 == 0, "bet-is-odd")
    return events.BetPlaced(seat, amount)


def _play(state: State, seat: Seat, verb: str) -> events.Play:
    player = state.players[seat]
    place, hand = _open_hand(player)
    if rule := _bar_to(verb, player, hand):
        raise illegal(rule)

    card = state.shoe[0]
    match verb:
        case "hit":
            return events.Drew(seat, place, card, total((*hand.cards, card)))
        case "double":
            return events.Doubled(seat, place, card, total((*hand.cards, card)))
        case "split":
            return events.Split(seat, place)
        case "surrender":
            return events.Surrendered(seat, place)
    return events.Stood(seat, place, total(hand.cards))


def _bar_to(verb: str, player: Player, hand: Hand) -> str | None:
    """The message for the rule that forbids this play, if one does."""
    match verb:
        case "double" if len(hand.cards) > 2:
            return "double-needs-two-cards"
        case "split" if not hand.is_pair:
            return "split-needs-pair"
        case "split" if len(player.hands) == MOST_HANDS:
            return "too-many-hands"
        case "double" | "split" if player.chips < hand.bet:
            return "cannot-match-bet"
        case "surrender" if len(hand.cards) > 2 or hand.is_split:
            return "too-late-to-surrender"
    return None


def _open_hand(player: Player) -> tuple[int, Hand]:
    return next((place, hand) for place, hand in enumerate(player.hands) if not hand.is_finished)


def legal(state: State, seat: Seat, now: Millis) -> list[str]:
    if seat not in dealer.awaited(state):
        return []

    player = state.players[seat]
    if state.phase == "bets":
        return [str(Range("bet", SMALLEST_BET, player.chips - player.chips % 2, step=2))]
    if state.phase == "play":
        _, hand = _open_hand(player)
        return [verb for verb in PLAYS if not _bar_to(verb, player, hand)]
    return list(VERBS_BY_PHASE[state.phase])


def depart(state: State, seat: Seat, context: Context) -> list[BlackjackEvent]:
    """A bet can be taken back until the cards are dealt. After that it is forfeit."""
    player = state.players[seat]
    forfeit = 0 if state.phase == "bets" else player.at_stake
    cashed_out = events.CashedOut(seat, player.chips + player.at_stake - forfeit, forfeit)

    if dealer.is_anyone_playing(state, context.people):
        return dealer.carry_on(state, [cashed_out], context)
    return [cashed_out, dealer.closing(evolve(state, cashed_out), "cashed-out")]


def result(state: State) -> Result | None:
    """Everyone plays the dealer, so each seat's outcome is its own."""
    if state.closed is None:
        return None

    chips = tuple(player.chips for player in state.players)
    outcomes = tuple(map(_outcome, chips))
    winners = tuple(Seat(seat) for seat, outcome in enumerate(outcomes) if outcome == "win")
    return Result(winners, outcomes, state.closed, scores=chips, rounds=state.rounds)


def _outcome(chips: int) -> Outcome:
    if chips == STARTING_CHIPS:
        return "draw"
    return "win" if chips > STARTING_CHIPS else "loss"
