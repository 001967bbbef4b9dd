"""The state of a Blackjack table, and how each event changes it."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from domain.cards.deck import Card, Pile
from domain.game import GameOptions
from domain.games.blackjack import events
from domain.games.blackjack.events import BlackjackEvent, Closing
from domain.games.blackjack.hands import ACE, TEN, Hand, value_of
from domain.rounds import Pause, excused
from domain.tuples import with_item

STARTING_CHIPS = 1000
SMALLEST_BET = 10

# Insurance is offered in the "peek" phase. The dealer draws in the "showdown".
Phase: TypeAlias = Literal["bets", "peek", "play", "showdown", "summary"]


class Player(Struct, frozen=True):
    """`chips` are those not staked. `insurance` is None until it is taken or declined.

    `change` is what the round has won or lost, once it is settled.
    """

    chips: int = STARTING_CHIPS
    last_bet: int = 0
    left: bool = False
    hands: tuple[Hand, ...] = ()
    insurance: int | None = None
    change: int | None = None

    @property
    def at_stake(self) -> int:
        if self.change is not None:
            return 0
        return sum(hand.bet for hand in self.hands) + (self.insurance or 0)

    @property
    def is_playing(self) -> bool:
        """Has neither left nor gone broke."""
        return not self.left and (self.chips >= SMALLEST_BET or self.at_stake > 0)


class State(Struct, frozen=True):
    """`dealer` holds the dealer's face-up cards. `rounds` counts those played to the end."""

    players: tuple[Player, ...]
    shoe: Pile = ()
    round: int = 0
    rounds: int = 0
    phase: Phase = "bets"
    dealer: Pile = ()
    hole: Card | None = None
    pause: Pause | None = None
    closed: Closing | None = None


def initial(options: GameOptions, seats: int) -> State:
    return State((Player(),) * seats)


def evolve(state: State, event: BlackjackEvent) -> State:
    if isinstance(event, events.Play):
        return _after_play(state, event)
    if isinstance(event, events.SeatEvent):
        return _after_seat_event(state, event)
    return _after_table_event(state, event)


def _after_play(state: State, play: events.Play) -> State:
    player = state.players[play.seat]
    hand, chips, shoe = player.hands[play.hand], player.chips, state.shoe

    match play:
        case events.Drew(card=card):
            shoe = shoe[1:]
            becomes = [replace(hand, cards=(*hand.cards, card))]
        case events.Stood():
            becomes = [replace(hand, closed_by="stand")]
        case events.Doubled(card=card):
            chips, shoe = chips - hand.bet, shoe[1:]
            becomes = [
                replace(hand, bet=2 * hand.bet, cards=(*hand.cards, card), closed_by="double")
            ]
        case events.Split():
            chips -= hand.bet
            becomes = [Hand(hand.bet, (card,), is_split=True) for card in hand.cards]
        case events.Surrendered():
            becomes = [replace(hand, closed_by="surrender")]

    hands = (*player.hands[: play.hand], *becomes, *player.hands[play.hand + 1 :])
    player = replace(player, chips=chips, hands=hands)
    return replace(state, players=with_item(state.players, play.seat, player), shoe=shoe)


def _after_seat_event(state: State, event: events.SeatEvent) -> State:
    player = state.players[event.seat]

    match event:
        case events.BetPlaced(amount=amount):
            player = Player(player.chips - amount, last_bet=amount, hands=(Hand(amount),))
        case events.HandDealt(cards=cards):
            player = replace(player, hands=(replace(player.hands[0], cards=cards),))
            state = replace(state, shoe=state.shoe[len(cards) :])
        case events.InsuranceChosen(amount=amount):
            player = replace(player, chips=player.chips - amount, insurance=amount)
        case events.Settled():
            player = _settled(player, event)
        case events.Readied(seat):
            state = replace(state, pause=excused(state.pause, seat))
        case events.CashedOut(seat, chips):
            player = replace(_without_stakes(player, chips), left=True)
            state = replace(state, pause=excused(state.pause, seat))

    return replace(state, players=with_item(state.players, event.seat, player))


def _after_table_event(state: State, event: events.TableEvent) -> State:
    match event:
        case events.Shuffled(shoe):
            return replace(state, shoe=shoe)
        case events.RoundOpened(number):
            players = tuple(Player(each.chips, each.last_bet, each.left) for each in state.players)
            return State(players, state.shoe, number, state.rounds)
        case events.DealerDealt(up, hole):
            phase: Phase = "peek" if value_of(up) in (ACE, TEN) else "play"
            return replace(state, phase=phase, dealer=(up,), hole=hole, shoe=state.shoe[2:])
        case events.Peeked():
            return replace(state, phase="play")
        case events.HoleShown(card):
            return replace(state, phase="showdown", dealer=(*state.dealer, card), hole=None)
        case events.DealerDrew(card):
            return replace(state, dealer=(*state.dealer, card), shoe=state.shoe[1:])
        case events.RoundEnded(pause):
            return replace(state, phase="summary", pause=pause, rounds=state.rounds + 1)
        case events.Closed(reason, chips):
            players = tuple(map(_without_stakes, state.players, chips))
            return replace(state, players=players, closed=reason)


def _settled(player: Player, settled: events.Settled) -> Player:
    paid = zip(player.hands, settled.payouts, strict=True)
    return replace(
        player,
        chips=player.chips + player.at_stake + settled.change,
        hands=tuple(replace(hand, payout=payout) for hand, payout in paid),
        change=settled.change,
    )


def _without_stakes(player: Player, chips: int) -> Player:
    """Settled hands stay on show; unsettled ones are cleared away."""
    return Player(chips, player.last_bet, player.left) if player.at_stake else player
