"""Ratings: a projection of the rated matches, in the order in which they ended."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec.structs import astuple

from domain.units import MatchId, Millis, PlayerId
from server.store.database import Database, Step, placeholders
from server.store.lists import LISTINGS, OPEN_TO_ASKER, STREAM
from server.store.shapes import Listed, Skill

SKILL = "mean, deviation, games"
OWN_RATINGS = "ratings WHERE game = $1 AND player = $2"
LATEST_FIRST = "ORDER BY ended DESC, stream DESC"

MARK_RATED = "UPDATE listings SET rating_due = 0 WHERE stream = $1 AND rating_due = 1"
SET_RATING = """
    INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
    ON CONFLICT (game, player, ended, stream)
    DO UPDATE SET mean = $5, deviation = $6, games = $7, change = $8
"""
RATE_NEXT_AGAIN = f"""
    UPDATE listings SET rating_due = 1 WHERE stream = (
        SELECT stream FROM {OWN_RATINGS} AND (ended, stream) > ($3, $4)
        ORDER BY ended, stream LIMIT 1
    )
"""
SET_STANDING = f"""
    INSERT INTO standings SELECT player, game, {SKILL} FROM {OWN_RATINGS} {LATEST_FIRST} LIMIT 1
    ON CONFLICT (player, game) DO UPDATE
    SET mean = excluded.mean, deviation = excluded.deviation, games = excluded.games
"""


class Standing(NamedTuple):
    game: str
    player: PlayerId
    name: str
    skill: Skill


class Rated(NamedTuple):
    skill: Skill
    change: float


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def before(self, match: Listed, player: PlayerId) -> Skill | None:
        query = f"""
            SELECT {SKILL} FROM {OWN_RATINGS} AND (ended, stream) < ($3, $4) {LATEST_FIRST} LIMIT 1
        """
        found = await self._database.read(query, match.game, player, match.ended, match.number)
        return Skill(*found[0]) if found else None

    async def record(self, match: Listed, rated: Mapping[PlayerId, Rated]) -> None:
        """A match that comes late has its players' later ones rated again, so order never shows."""
        steps = [Step(MARK_RATED, (match.number,), required=True)]
        for player, (skill, change) in rated.items():
            place = (match.game, player, match.ended, match.number)
            steps += [
                Step(SET_RATING, (*place, *astuple(skill), change)),
                Step(RATE_NEXT_AGAIN, place),
                Step(SET_STANDING, (match.game, player)),
            ]
        await self._database.write(steps)

    async def forget(self) -> None:
        """For `rebuild`, which then lists every rated match as due again."""
        await self._database.write([Step("DELETE FROM ratings"), Step("DELETE FROM standings")])

    async def after(self, match: MatchId) -> dict[PlayerId, Rated]:
        query = f"SELECT player, change, {SKILL} FROM ratings WHERE stream = {STREAM}"
        found = await self._database.read(query, match)
        return {player: Rated(Skill(*skill), change) for player, change, *skill in found}

    async def standings_of(self, players: Collection[PlayerId]) -> list[Standing]:
        """In every game, the most played first."""
        if not players:
            return []
        chosen = f"player IN ({placeholders(len(players))}) ORDER BY games DESC, game"
        return await self._standings(chosen, *players)

    async def leaders(self, game: str, skip: int, limit: int) -> list[Standing]:
        chosen = "game = $1 ORDER BY mean DESC, player DESC LIMIT $3 OFFSET $2"
        return await self._standings(chosen, game, skip, limit)

    async def history(
        self, game: str, player: PlayerId, asker: PlayerId, limit: int
    ) -> list[tuple[Millis, float, MatchId | None]]:
        """Latest first. A private match's id is its key, so only its own players get that."""
        query = f"""
            SELECT ended, mean, (
                SELECT id FROM {LISTINGS}
                WHERE number = ratings.stream AND {OPEN_TO_ASKER.format(3)}
            )
            FROM {OWN_RATINGS} {LATEST_FIRST} LIMIT $4
        """
        return await self._database.read(query, game, player, asker, limit)

    async def _standings(self, chosen: str, *values: str | int) -> list[Standing]:
        query = f"""
            SELECT game, player, name, {SKILL}
            FROM standings JOIN players ON id = player AND banned = 0 WHERE {chosen}
        """
        found = await self._database.read(query, *values)
        return [Standing(game, player, name, Skill(*skill)) for game, player, name, *skill in found]
