"""The state of a tournament, and how each event changes it."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from domain.cards.deck import Pile
from domain.game import GameOptions
from domain.games.poker import events
from domain.games.poker.events import Blinds, PokerEvent, PotWon
from domain.rounds import Pause, excused
from domain.tuples import with_item
from domain.units import Seat, seats_from


class Options(GameOptions, frozen=True):
    stack: Annotated[int, Meta(ge=100, le=100_000)] = 1500
    hands_per_level: Annotated[int, Meta(ge=1, le=100)] = 10


class Habits(Struct, frozen=True):
    """How often the table has seen a player do each thing, over the whole tournament."""

    folds: int = 0
    checks: int = 0
    calls: int = 0
    raises: int = 0


class Player(Struct, frozen=True):
    """`bet` and `acted` are for this street; `staked` and `raises` for the whole hand.

    `place` is where a player who is out has finished.
    """

    stack: int
    habits: Habits = Habits()
    place: int | None = None
    left: bool = False

    cards: Pile = ()
    folded: bool = False
    shown: bool = False
    staked: int = 0
    raises: int = 0
    won: int = 0

    bet: int = 0
    acted: bool = False

    @property
    def is_live(self) -> bool:
        return bool(self.cards) and not self.folded


class State(Struct, frozen=True):
    """The turn passes on from `last_to_bet`. There is a `pause` once the hand is settled."""

    players: tuple[Player, ...]
    hands_per_level: int
    is_one_hand: bool = False

    number: int = 0
    button: Seat = Seat(0)
    big_blind_seat: Seat = Seat(0)
    blinds: Blinds = Blinds(0, 0)
    board: Pile = ()
    face_down: Pile = ()

    last_to_bet: Seat = Seat(0)
    full_raise: int = 0

    pots_won: tuple[PotWon, ...] = ()
    pause: Pause | None = None

    def clockwise_after(self, seat: Seat) -> tuple[Seat, ...]:
        return seats_from(seat + 1, len(self.players))

    @property
    def live_seats(self) -> list[Seat]:
        """Those who still contest this hand, from the button's left."""
        return [seat for seat in self.clockwise_after(self.button) if self.players[seat].is_live]

    @property
    def remaining_seats(self) -> list[Seat]:
        """Those who are still in the tournament."""
        return [Seat(seat) for seat, player in enumerate(self.players) if player.place is None]

    @property
    def pot(self) -> int:
        """With the bets of this street."""
        return sum(player.staked - player.won for player in self.players)

    @property
    def is_over(self) -> bool:
        return self.pause is not None and (self.is_one_hand or len(self.remaining_seats) == 1)


def initial(options: Options, seats: int) -> State:
    return State((Player(options.stack),) * seats, options.hands_per_level)


def evolve(state: State, event: PokerEvent) -> State:
    if isinstance(event, events.Move):
        return _after_move(state, event)
    if isinstance(event, events.KnockedOut | events.Departed | events.HandEnded | events.Readied):
        return _after_table_change(state, event)

    match event:
        case events.Staged(stacks):
            return replace(state, players=tuple(map(Player, stacks)), is_one_hand=True)
        case events.Dealt():
            return _new_hand(state, event)
        case events.Posted(seat, blind, amount):
            big_blind_seat = seat if blind == "big" else state.big_blind_seat
            state = replace(state, last_to_bet=seat, big_blind_seat=big_blind_seat)
            return _staking(state, seat, amount)
        case events.Returned(seat, amount):
            return _staking(state, seat, -amount)
        case events.Turned(_, cards):
            return _new_street(state, cards)
        case events.Shown(seat):
            return _changed(state, seat, shown=True)
        case events.PotWon():
            return _paid(state, event)


def _after_move(state: State, move: events.Move) -> State:
    seat = move.seat
    player = state.players[seat]
    habits = player.habits
    state = replace(state, last_to_bet=seat)

    match move:
        case events.Folded():
            habits = replace(habits, folds=habits.folds + 1)
            state = _changed(state, seat, folded=True)
        case events.Checked():
            habits = replace(habits, checks=habits.checks + 1)
        case events.Called():
            habits = replace(habits, calls=habits.calls + 1)
            state = _staking(state, seat, move.amount)
        case events.Raised():
            habits = replace(habits, raises=habits.raises + 1)
            state = replace(state, full_raise=max(state.full_raise, move.by))
            state = _staking(state, seat, move.to - player.bet)
            state = _changed(state, seat, raises=player.raises + 1)

    return _changed(state, seat, acted=True, habits=habits)


def _after_table_change(
    state: State, event: events.KnockedOut | events.Departed | events.HandEnded | events.Readied
) -> State:
    match event:
        case events.KnockedOut(seat, place):
            return _changed(state, seat, place=place)
        case events.Departed(seat, place):
            # A hand that is already settled stays as it ended.
            folded = state.players[seat].folded or state.pause is None
            state = _changed(state, seat, stack=0, place=place, left=True, folded=folded)
            return replace(state, pause=excused(state.pause, seat))
        case events.HandEnded(pause):
            players = tuple(replace(player, bet=0) for player in state.players)
            return replace(state, players=players, pause=pause)
        case events.Readied(seat):
            return replace(state, pause=excused(state.pause, seat))


def _new_hand(state: State, deal: events.Dealt) -> State:
    players = tuple(
        Player(player.stack, player.habits, player.place, player.left, cards)
        for player, cards in zip(state.players, deal.hands, strict=True)
    )
    return State(
        players,
        state.hands_per_level,
        state.is_one_hand,
        number=deal.number,
        button=deal.button,
        blinds=deal.blinds,
        face_down=deal.board,
        last_to_bet=deal.button,
        full_raise=deal.blinds.big,
    )


def _new_street(state: State, cards: Pile) -> State:
    return replace(
        state,
        players=tuple(replace(player, bet=0, acted=False) for player in state.players),
        board=state.board + cards,
        face_down=state.face_down[len(cards) :],
        last_to_bet=state.button,
        full_raise=state.blinds.big,
    )


def _paid(state: State, pot: PotWon) -> State:
    for share in pot.shares:
        winner = state.players[share.seat]
        stack, won = winner.stack + share.amount, winner.won + share.amount
        state = _changed(state, share.seat, stack=stack, won=won)
    return replace(state, pots_won=(*state.pots_won, pot))


def _staking(state: State, seat: Seat, amount: int) -> State:
    player = state.players[seat]
    return _changed(
        state,
        seat,
        stack=player.stack - amount,
        bet=player.bet + amount,
        staked=player.staked + amount,
    )


def _changed(state: State, seat: Seat, **changes: Any) -> State:
    player = replace(state.players[seat], **changes)
    return replace(state, players=with_item(state.players, seat, player))
