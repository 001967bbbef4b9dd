"""What a server notes about itself: a few named values, and when it was down."""

from domain.units import Millis
from server.store.database import Database, Step

SET = "INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2"
NOTE_OUTAGE = """
    INSERT INTO outages VALUES ($1, $2)
    ON CONFLICT (began) DO UPDATE SET ended = $2 WHERE outages.ended < $2
"""


class StoredSettings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, name: str) -> str | None:
        found = await self._database.read("SELECT value FROM settings WHERE name = $1", name)
        return found[0][0] if found else None

    async def set(self, name: str, value: str) -> None:
        await self._database.write([Step(SET, (name, value))])

    async def heartbeat(self) -> Millis | None:
        stored = await self.get("heartbeat")
        return None if stored is None else Millis(int(stored))

    async def beat(self, at: Millis, outage: tuple[Millis, Millis] | None) -> None:
        steps = [Step(SET, ("heartbeat", str(at)))]
        if outage:
            steps.append(Step(NOTE_OUTAGE, outage))
        await self._database.write(steps)

    async def outages(self, limit: int) -> list[tuple[Millis, Millis]]:
        """The latest ones, latest first."""
        query = "SELECT began, ended FROM outages ORDER BY began DESC LIMIT $1"
        return await self._database.read(query, limit)
