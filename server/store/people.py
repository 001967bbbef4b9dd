"""Players, and the tokens, keys and codes by which they are known."""

import secrets
from collections.abc import Collection
from itertools import starmap
from typing import Literal, TypeAlias

from msgspec.structs import astuple

from domain.units import Millis, PlayerId
from server.store.database import Database, Step, in_lists, placeholders
from server.store.settings import SET
from server.store.shapes import Credential, Player

CodeKind: TypeAlias = Literal["link", "recovery"]

# Changes whenever access is taken away, so that servers know to check their connections.
REVOCATIONS = "revocations"

CREDENTIAL = "hash, player, kind, scope, label, prefix, credentials.created, seen"

# On a private server a device or an agent is good only while its player has a key to play with.
HAS_KEY = """EXISTS (
    SELECT 1 FROM credentials AS held
    WHERE held.player = players.id AND held.kind = 'key' AND held.scope = 'play'
)"""

ADD_PLAYER = "INSERT INTO players (id, name, skeleton, created) VALUES ($1, $2, $3, $4)"
ADD_CREDENTIAL = f"INSERT INTO credentials VALUES ({placeholders(8)})"


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._admitted = "credentials JOIN players ON id = player AND banned = 0"

    def admit_only_key_holders(self) -> None:
        self._admitted += f" AND (kind = 'key' OR {HAS_KEY})"

    async def add(self, player: Player, skeleton: str, credential: Credential) -> None:
        """Raises Conflict if the name is taken."""
        steps = [
            Step(ADD_PLAYER, (player.id, player.name, skeleton, credential.created)),
            Step(ADD_CREDENTIAL, astuple(credential)),
        ]
        await self._database.write(steps)

    async def rename(self, player: Player, skeleton: str) -> None:
        """Raises Conflict if the name is taken."""
        update = "UPDATE players SET name = $2, skeleton = $3 WHERE id = $1"
        await self._database.write([Step(update, (player.id, player.name, skeleton))])

    async def find(self, player: PlayerId) -> tuple[Player, Millis] | None:
        """With the time at which they first came."""
        query = "SELECT name, created FROM players WHERE id = $1"
        for name, created in await self._database.read(query, player):
            return Player(player, name), created
        return None

    async def names(self, players: Collection[PlayerId]) -> dict[PlayerId, str]:
        found = []
        for listed, some in in_lists(list(players)):
            query = f"SELECT id, name FROM players WHERE id {listed}"
            found += await self._database.read(query, *some)
        return dict(found)

    async def admit(self, credential_hash: str) -> tuple[Player, Credential] | None:
        query = f"SELECT name, {CREDENTIAL} FROM {self._admitted} WHERE hash = $1"
        for name, *fields in await self._database.read(query, credential_hash):
            credential = Credential(*fields)
            return Player(credential.player, name), credential
        return None

    async def still_admitted(self, hashes: list[str]) -> set[str]:
        found: set[str] = set()
        for listed, some in in_lists(hashes):
            query = f"SELECT hash FROM {self._admitted} WHERE hash {listed}"
            found.update(each for (each,) in await self._database.read(query, *some))
        return found

    async def credentials(self, player: PlayerId) -> list[Credential]:
        query = f"SELECT {CREDENTIAL} FROM credentials WHERE player = $1 ORDER BY created, hash"
        return list(starmap(Credential, await self._database.read(query, player)))

    async def add_credential(self, credential: Credential, spent_code: str | None = None) -> None:
        """Raises Conflict if the code has been spent already."""
        steps = [Step(ADD_CREDENTIAL, astuple(credential))]
        if spent_code:
            steps.insert(0, Step("DELETE FROM codes WHERE hash = $1", (spent_code,), required=True))
        await self._database.write(steps)

    async def note_seen(self, credential: Credential, at: Millis) -> None:
        update = "UPDATE credentials SET seen = $2 WHERE hash = $1"
        await self._database.write([Step(update, (credential.hash, at))])

    async def revoke(self, credential: Credential) -> None:
        """A link code goes too, or the device could let itself back in."""
        steps = [
            Step("DELETE FROM credentials WHERE hash = $1", (credential.hash,)),
            Step("DELETE FROM codes WHERE player = $1 AND kind = 'link'", (credential.player,)),
            revocation(),
        ]
        await self._database.write(steps)

    async def set_code(
        self, player: PlayerId, kind: CodeKind, code_hash: str, expires: Millis | None
    ) -> None:
        insert = """
            INSERT INTO codes VALUES ($1, $2, $3, $4)
            ON CONFLICT (player, kind) DO UPDATE SET hash = $3, expires = $4
        """
        await self._database.write([Step(insert, (player, kind, code_hash, expires))])

    async def code_holder(self, code_hash: str, now: Millis) -> tuple[Player, CodeKind] | None:
        query = """
            SELECT id, name, kind FROM codes JOIN players ON id = player AND banned = 0
            WHERE hash = $1 AND (expires IS NULL OR expires > $2)
        """
        for player, name, kind in await self._database.read(query, code_hash, now):
            return Player(player, name), kind
        return None

    async def has_code(self, player: PlayerId, kind: CodeKind) -> bool:
        query = "SELECT 1 FROM codes WHERE player = $1 AND kind = $2"
        return bool(await self._database.read(query, player, kind))


def revocation() -> Step:
    return Step(SET, (REVOCATIONS, secrets.token_hex(8)))
