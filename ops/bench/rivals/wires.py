"""Two people at a rival's table, who send what its official client would."""

import time
from enum import IntEnum
from typing import Any, Self

import aiohttp
import click
import msgspec
from aiohttp import ClientWebSocketResponse as Socket

from ops.bench.tables import DRAWN_GAME

SQUARES = [file + rank for rank in "123" for file in "abc"]
CELLS = [SQUARES.index(square) for square in DRAWN_GAME]


async def post(http: aiohttp.ClientSession, path: str, **body: Any) -> Any:
    async with http.post(path, json=body) as response:
        return await response.json()


def require(condition: bool, fault: str) -> None:
    if not condition:
        raise click.ClickException(fault)


class Context(msgspec.Struct, gc=False):
    gameover: str | None = None


class State(msgspec.Struct, gc=False):
    version: int = msgspec.field(name="_stateID")
    ctx: Context


decode_update = msgspec.json.Decoder(tuple[str, str, State, msgspec.Raw]).decode


class BoardgamePlayer:
    """Socket.IO, straight over a WebSocket. By default it would pay for long polling first."""

    PING, PONG = "2", "3"
    CONNECT = "40/tictactoe,"
    EVENT = "42/tictactoe,"

    def __init__(self, socket: Socket, match: str, seat: str, credentials: str) -> None:
        self.socket = socket
        self._match = match
        self._seat = seat
        self._credentials = credentials

    @classmethod
    async def join(cls, http: aiohttp.ClientSession, match: str) -> Self:
        place = await post(http, f"/games/tictactoe/{match}/join", playerName="Guest")
        seat, credentials = place["playerID"], place["playerCredentials"]

        socket = await http.ws_connect("/socket.io/?EIO=4&transport=websocket")
        await socket.receive_str()
        await socket.send_str(cls.CONNECT)
        await socket.receive_str()

        player = cls(socket, match, seat, credentials)
        await player._emit("sync", match, seat, credentials, 2)
        await player.expect("sync")
        await player.expect("matchData")
        return player

    async def mark(self, cell: int, version: int) -> None:
        who = {"playerID": self._seat, "credentials": self._credentials}
        action = {"type": "MAKE_MOVE", "payload": {"type": "mark", "args": [cell], **who}}
        await self._emit("update", action, version, self._match, self._seat)

    async def expect(self, event: str) -> str:
        while (packet := await self.socket.receive_str()) == self.PING:
            await self.socket.send_str(self.PONG)

        require(packet.startswith(f'{self.EVENT}["{event}"'), f"boardgame.io sent no {event}")
        return packet.removeprefix(self.EVENT)

    async def _emit(self, *event: Any) -> None:
        packet = self.EVENT.encode() + msgspec.json.encode(event)
        await self.socket.send_frame(packet, aiohttp.WSMsgType.TEXT)


class BoardgameTable:
    def __init__(self, host: BoardgamePlayer, guest: BoardgamePlayer) -> None:
        self._players = (host, guest)
        self._moves = 0
        self.is_over = False

    @classmethod
    async def open(cls, http: aiohttp.ClientSession, seed: int) -> Self:
        match = (await post(http, "/games/tictactoe/create", numPlayers=2))["matchID"]
        host = await BoardgamePlayer.join(http, match)
        guest = await BoardgamePlayer.join(http, match)
        await host.expect("matchData")
        return cls(host, guest)

    async def close(self) -> None:
        for player in self._players:
            await player.socket.close()

    async def move(self) -> float:
        mover, opponent = self._players[self._moves % 2], self._players[1 - self._moves % 2]
        await mover.mark(CELLS[self._moves], self._moves)
        _, _, state, _ = decode_update(await opponent.expect("update"))
        delivered = time.perf_counter()

        await mover.expect("update")
        self._moves += 1
        require(state.version == self._moves, "boardgame.io refused a move")
        self.is_over = state.ctx.gameover == "draw"
        return delivered


class Code(IntEnum):
    """The first byte of a Colyseus frame."""

    JOIN_ROOM = 10
    LEAVE_ROOM = 12
    ROOM_DATA = 13
    ROOM_STATE = 14
    ROOM_STATE_PATCH = 15


async def expect_code(socket: Socket, code: Code) -> bytes:
    frame = await socket.receive_bytes()
    require(frame[0] == code, "Colyseus refused a request")
    return frame


async def take_seat(http: aiohttp.ClientSession, reservation: dict[str, str]) -> Socket:
    path = "/{processId}/{roomId}?sessionId={sessionId}".format_map(reservation)
    socket = await http.ws_connect(path)
    await expect_code(socket, Code.JOIN_ROOM)
    await socket.send_bytes(bytes([Code.JOIN_ROOM]))
    await expect_code(socket, Code.ROOM_STATE)
    return socket


class ColyseusTable:
    MARK = bytes([Code.ROOM_DATA]) + msgspec.msgpack.encode("mark")

    def __init__(self, host: Socket, guest: Socket) -> None:
        self._players = (host, guest)
        self._moves = 0
        self.is_over = False

    @classmethod
    async def open(cls, http: aiohttp.ClientSession, seed: int) -> Self:
        created = await post(http, "/matchmake/create/tictactoe")
        host = await take_seat(http, created)
        guest = await take_seat(http, await post(http, f"/matchmake/joinById/{created['roomId']}"))
        await expect_code(host, Code.ROOM_STATE_PATCH)
        return cls(host, guest)

    async def close(self) -> None:
        for socket in self._players:
            await socket.send_bytes(bytes([Code.LEAVE_ROOM]))
            await socket.receive()
            require(socket.closed, "Colyseus did not let a player leave")

    async def move(self) -> float:
        mover, opponent = self._players[self._moves % 2], self._players[1 - self._moves % 2]
        await mover.send_bytes(self.MARK + msgspec.msgpack.encode(CELLS[self._moves]))
        patch = await expect_code(opponent, Code.ROOM_STATE_PATCH)
        delivered = time.perf_counter()

        await expect_code(mover, Code.ROOM_STATE_PATCH)
        self._moves += 1
        self.is_over = b"draw" in patch
        return delivered
