"""Two people at a Bunker table, who play as real clients do."""

import secrets
import time
from random import Random
from typing import Any, Self

import aiohttp

from ops.bench.harness import Client

DRAWN_GAME = ("b2", "a1", "c1", "a3", "a2", "c2", "b1", "b3", "c3")

# Random chess would run to hundreds of moves, most of them on a nearly empty board.
MOST_MOVES = 80


def any_legal(client: Client, random: Random) -> str:
    """Of a range, such as `raise 200..5000`, the least."""
    return random.choice(client.update.legal).partition("..")[0]


class Table:
    """Tic-tac-toe is always the same drawn game. Other games are seeded picks from `legal`."""

    def __init__(self, host: Client, guest: Client, game: str = "tictactoe", seed: int = 0) -> None:
        self.host = host
        self.guest = guest
        self.match = ""
        self._game = game
        self._random = Random(seed)
        self._moves = 0

    @classmethod
    async def open(
        cls, http: aiohttp.ClientSession, seed: int = 0, game: str = "tictactoe", **hello: Any
    ) -> Self:
        """Two new guests on new connections, with their match started."""
        host = await Client.connect(http, **hello)
        guest = await Client.connect(http, **hello)
        table = cls(host, guest, game, seed)
        await table.start()
        return table

    async def close(self) -> None:
        await self.host.close()
        await self.guest.close()

    @property
    def is_over(self) -> bool:
        return self.host.update.status == "finished"

    async def start(self, **terms: Any) -> None:
        if self.match:
            await self.host.ask("unwatch", match=self.match)
            await self.guest.ask("unwatch", match=self.match)

        seats = ["me", "open"]
        self.match = await self.host.subscribe("create", game=self._game, seats=seats, **terms)
        await self.guest.subscribe("join", match=self.match)
        await self.host.reach(self.match, self.guest.update.version)
        self._moves = 0

    async def move(self) -> float:
        """Gives the time at which the opponent had the move. Then the mover has it too."""
        mover, opponent = self.host, self.guest
        if not mover.update.legal:
            mover, opponent = opponent, mover

        seen = mover.update.version
        action, key = self._next_action(mover), secrets.token_hex(8)
        await mover.send("act", match=self.match, action=action, key=key)
        await opponent.reach(self.match, seen + 1)
        delivered = time.perf_counter()

        await mover.reply()
        await mover.reach(self.match, opponent.update.version)
        self._moves += 1
        return delivered

    async def finish(self) -> None:
        while not self.is_over:
            await self.move()

    def _next_action(self, mover: Client) -> str:
        if self._game == "tictactoe":
            return DRAWN_GAME[self._moves]
        if self._moves == MOST_MOVES - 1:
            return "resign"
        return any_legal(mover, self._random)
