"""Lists of tables, and finding somebody to play."""

import secrets
from collections.abc import Mapping

from domain.game import AnyGame
from domain.match import commands
from domain.match.presenting import seat_info
from domain.match.seating import Plan
from domain.match.state import OPEN, Occupant
from domain.messages import Language
from domain.refusal import Refusal
from domain.registry import Registry
from domain.units import PlayerId, Seat
from domain.wire import MatchInfo, Sitter
from server.locks import KeyedLocks
from server.matches.hall import Hall
from server.matches.listing import terms_of
from server.matches.referee import Referee, own_seat
from server.matches.room import Room
from server.social.presence import Presence
from server.store import Store
from server.store.shapes import Listed, Player

PAIRING_CANDIDATES = 100


def alone_at_random(player: Player, seats: int) -> list[Occupant]:
    """Whoever opens a table for pairing is no likelier to move first."""
    occupants = [OPEN] * seats
    occupants[secrets.randbelow(seats)] = Occupant(player.id)
    return occupants


class Lobby:
    def __init__(
        self, store: Store, games: Registry, hall: Hall, referee: Referee, presence: Presence
    ) -> None:
        self._store = store
        self._games = games
        self._hall = hall
        self._referee = referee
        self._presence = presence
        self._pairing = KeyedLocks()

    async def pair(self, game: AnyGame, plan: Plan, player: Player) -> tuple[Room, Seat]:
        terms = terms_of(commands.create(game, plan).match.created)
        is_daily = bool(plan.clock and plan.clock.days)

        async with self._pairing[terms]:
            waiting = await self._store.lists.with_terms(terms, PAIRING_CANDIDATES)
            waiting.sort(key=lambda table: table.summary.host == player.id)
            for table in waiting:
                host = table.summary.host
                if host and (is_daily or self._presence.is_online(host)):
                    try:
                        room = await self._hall.room(table.match)
                        return room, await self._referee.join(room, player, None)
                    except Refusal:
                        continue

            room = await self._hall.create(game, plan, player)
            return room, own_seat(room, player)

    async def describe(
        self, tables: list[Listed], asker: PlayerId, language: Language
    ) -> list[MatchInfo]:
        tables = [table for table in tables if table.game in self._games]
        names = await self._store.people.names(_players_at(tables))

        rated = _players_at([table for table in tables if table.summary.rated])
        standings = await self._store.ratings.standings_of(rated)
        ratings = {(each.game, each.player): round(each.skill.mean) for each in standings}
        return [self._info(table, asker, language, names, ratings) for table in tables]

    def _info(
        self,
        table: Listed,
        asker: PlayerId,
        language: Language,
        names: Mapping[PlayerId, str],
        ratings: Mapping[tuple[str, PlayerId], int],
    ) -> MatchInfo:
        say = self._games[table.game].speaker(language)
        summary, result = table.summary, table.summary.result

        seats = []
        for seat, occupant in enumerate(summary.occupants):
            info = seat_info(table.match, seat, occupant, names, say)
            player = info.player or PlayerId("")
            sitter = Sitter(
                name=info.name,
                kind=info.kind,
                level=info.level,
                player=info.player,
                online=self._presence.is_online(player),
                rating=ratings.get((table.game, player)) if summary.rated else None,
                outcome=result.outcomes[seat] if result else None,
            )
            seats.append(sitter)

        own = [seat for seat, sitter in enumerate(seats) if sitter.player == asker]
        others = [sitter for sitter in seats if sitter.player != asker]
        return MatchInfo(
            match=table.match,
            game=table.game,
            status=table.status,
            others=[sitter.name for sitter in others if sitter.kind != "open" or sitter.player],
            your_turn=any(table.turn & 1 << seat for seat in own),
            updated=table.updated,
            invited=any(seats[seat].kind == "open" for seat in own),
            seats=seats,
            options=summary.options,
            clock=summary.clock,
            rated=summary.rated,
            public=table.public,
            reason=say(f"reason-{result.reason}") if result else "",
        )


def _players_at(tables: list[Listed]) -> set[PlayerId]:
    return {
        player
        for table in tables
        for occupant in table.summary.occupants
        if (player := occupant.player or occupant.kept_for)
    }
