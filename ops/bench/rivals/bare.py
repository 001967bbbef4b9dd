"""The least that a durable server on Bunker's stack can do, as a ceiling for its rates.

It stores each move with a full sync and a group commit, and then tells both players. It has no
rules, no players, no checksums and no limits, and stores nothing else.
"""

import asyncio
import secrets
import sqlite3
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import uvloop
from aiohttp import WSMsgType, web

from ops.bench.harness import LOOPBACK
from ops.bench.tables import DRAWN_GAME

SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE moves (match, version, frame, PRIMARY KEY (match, version)) WITHOUT ROWID;
"""


@dataclass
class Match:
    number: int
    sockets: list[web.WebSocketResponse] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)

    @property
    def version(self) -> int:
        return len(self.sockets) + len(self.moves)


class Bare:
    def __init__(self, folder: Path) -> None:
        self._database = sqlite3.connect(folder / "bare.sqlite3", check_same_thread=False)
        self._database.executescript(SCHEMA)
        self._matches: dict[str, Match] = {}
        self._waiting: dict[asyncio.Future[None], tuple[int, int, str]] = {}
        self._writer: asyncio.Task[None] | None = None

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)

        async for message in socket:
            fields = msgspec.json.decode(message.data)
            match_id = fields.get("match") or secrets.token_hex(5)
            if fields["op"] == "create":
                self._matches[match_id] = Match(len(self._matches))

            match = self._matches.get(match_id)
            if match and fields["op"] == "act":
                await self._store(match, message.data)
                match.moves.append(fields["action"])
            elif match:
                match.sockets.append(socket)

            await _send(socket, {"op": "ok", "id": fields["id"], "match": match_id})
            if match:
                await _tell(match_id, match)
        return socket

    def _store(self, match: Match, frame: str) -> asyncio.Future[None]:
        stored = asyncio.get_running_loop().create_future()
        self._waiting[stored] = (match.number, match.version, frame)
        self._writer = self._writer or asyncio.create_task(self._write())
        return stored

    async def _write(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            self._database.executemany("INSERT INTO moves VALUES (?, ?, ?)", batch.values())
            await asyncio.get_running_loop().run_in_executor(None, self._database.commit)
            for stored in batch:
                stored.set_result(None)
        self._writer = None


async def _tell(match_id: str, match: Match) -> None:
    status = "finished" if len(match.moves) == len(DRAWN_GAME) else "playing"
    update = {"op": "update", "match": match_id, "version": match.version, "status": status}

    for seat, socket in enumerate(match.sockets):
        legal = DRAWN_GAME[len(match.moves) :] if len(match.moves) % 2 == seat else ()
        await _send(socket, update | {"view": match.moves, "legal": legal})


async def _send(socket: web.WebSocketResponse, frame: dict[str, Any]) -> None:
    await socket.send_frame(msgspec.json.encode(frame), WSMsgType.TEXT)


if __name__ == "__main__":
    folder, port = sys.argv[1:]
    app = web.Application()
    app.router.add_get("/ws", Bare(Path(folder)).serve)

    loop = uvloop.new_event_loop()
    web.run_app(app, host=LOOPBACK, port=int(port), loop=loop, access_log=None, print=None)
