"""Who commands what, and how a vote is counted."""

from collections import Counter
from collections.abc import Collection, Sequence

from domain.games.guild import events
from domain.games.guild.run import Party
from domain.games.guild.shapes import SLOTS
from domain.units import Seat


def divide_slots(commanders: Sequence[Seat]) -> tuple[Seat, ...]:
    """Dealt in turn, so that the first relics go to different players."""
    return tuple(commanders[slot % len(commanders)] for slot in range(SLOTS))


def departure(party: Party, seat: Seat) -> events.Departed:
    """Each of the leaver's slots goes to whoever has the fewest."""
    staying = [other for other in party.commanders if other != seat]
    holders = list(party.holders)
    if not staying:
        return events.Departed(seat, party.holders, party.host)

    for slot in party.slots_of(seat):
        holders[slot] = min(staying, key=holders.count)
    return events.Departed(seat, tuple(holders), party.host if party.host != seat else staying[0])


def present(party: Party, people: Collection[Seat]) -> list[Seat]:
    """The commanders who decide for themselves."""
    return [seat for seat in party.commanders if seat in people or party.is_unmanned]


def standing_votes(party: Party, actions: Collection[str]) -> dict[Seat, str]:
    """A vote lapses when its choice is no longer open."""
    return {seat: action for seat, action in sorted(party.votes.items()) if action in actions}


def awaited(party: Party, actions: Collection[str]) -> list[Seat]:
    done = {*standing_votes(party, actions), *party.following}
    return [seat for seat in party.commanders if seat not in done]


def count(
    party: Party, actions: Collection[str], people: Collection[Seat]
) -> events.Decided | None:
    """Once all who are present have voted. The host breaks a tie, or else the first seat."""
    votes, here = standing_votes(party, actions), present(party, people)
    if not votes or not here or set(awaited(party, actions)) & set(here):
        return None

    totals = Counter(votes.values())
    leading = [action for action, total in totals.items() if total == max(totals.values())]
    if len(leading) == 1:
        return events.Decided(leading[0])

    backers = [seat for seat, action in votes.items() if action in leading]
    breaker = party.host if party.host in backers else backers[0]
    return events.Decided(votes[breaker], breaker)
