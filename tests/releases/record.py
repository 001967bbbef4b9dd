"""Records this release's interface and a database of its making: python -m tests.releases.record

Run it last before a release. Once that is out, its folder is never edited.
The tokens and keys in it open nothing but that database.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from clients.terminal.address import parse_address
from clients.terminal.profile import Profile
from domain.bots import random_action
from domain.randomness import Random
from domain.release import RELEASE
from server.matches.history import SNAPSHOT_EVERY
from server.store.schema import tables
from server.store.sqlite import DATABASE_FILE
from tests.releases.interface import as_text, interface_of
from tests.releases.stored import FOLDER, SITE, all_that_is_seen, unpack
from tests.support.agents import new_key
from tests.support.servers import ROOT, LocalHost, eventually, run_server_command
from tests.support.wire import seat_two

MOVES = 3


class Evening:
    """A few players use all that a server stores. `notes` has what is needed to find it again."""

    def __init__(self, server):
        self.server = server
        self.matches, self.saves = {}, {}
        self.notes = {"matches": self.matches, "saves": self.saves}
        self.random = Random("release")

    async def spend(self):
        await self.sign_up()
        for game in self.server.core.games.values():
            await self.begin(game)
        await self.finish_some()
        await self.leave_some_waiting()

    async def sign_up(self):
        players = [await self.server.guest(name) for name in ("North", "Юг", "East", "Banned")]
        self.north, self.south, self.east, banned = players
        for client in players:
            await client.ok("say", text=f"Привет from {client.name}")
        await self.north.ok("mute", player=banned.player)
        await self.north.ok("link_code")

        await self.operate("players", "ban", "Banned")
        self.notes["tokens"] = {client.name: client.token for client in players}
        self.notes["recovery code"] = (await self.north.ok("recovery_code"))["code"]
        self.notes["agent's key"] = await new_key(self.north)
        self.notes["read key"] = await self.operate(
            "keys", "create", "--label", "Watcher", "--scope", "read", "--player", "North"
        )

    async def begin(self, game):
        if game.world:
            await self.begin_save(f"{game.id} by steps", game, {"manual": True})
        if game.save:
            await self.begin_save(game.id, game, {})
            return

        fewest, most = game.seats
        others = [self.south, self.east][: min(max(fewest, 2), most) - 1]
        seats = ["me", *["open"] * len(others)]
        match = self.matches[game.id] = await self.north.create(game.id, seats)
        for other in others:
            await other.ok("join", match=match)
        await self.play(match, [self.north, *others])

    async def begin_save(self, name, game, options):
        self.saves[name] = (game.id, options)
        self.matches[name] = await self.north.create(game.id, ["me"], options=options)
        await self.play(self.matches[name], [self.north])

    async def play(self, match, clients):
        for client in clients * MOVES:
            if legal := (await client.watch(match))["legal"]:
                await client.ask("act", match=match, action=random_action(legal, self.random))

    async def finish_some(self):
        rated = self.matches["rated"] = await seat_two(self.north, self.south, rated=True)
        await self.south.act(rated, "resign")
        await eventually(lambda: self.server.sql("SELECT * FROM standings"))

        # Long enough for a snapshot, and won for a best time.
        swept = self.matches["swept"] = await self.north.create("minesweeper", ["me"])
        await self.north.act(swept, "open 5 5")
        room = await self.server.core.hall.room(swept)
        column, row = room.match.state.mines[0]
        while room.match.version < SNAPSHOT_EVERY:
            await self.north.act(swept, f"flag {column} {row}")

        self.server.seconds += 1
        while not room.match.result:
            state = room.match.state
            safe = [tile for tile in state.field.grid.index if tile not in state.mines]
            column, row = next(tile for tile in safe if not state.sign(tile).isdigit())
            await self.north.act(swept, f"open {column} {row}")

        log = ROOT / "tests" / "golden" / "tictactoe.jsonl"
        self.matches["imported"] = await self.operate("import", log)
        fork = await self.north.ok("fork", match=rated, at=3, seats=["me", "open"])
        self.matches["fork"] = fork["match"]

    async def leave_some_waiting(self):
        north, south = self.north, self.south
        self.matches["public"] = await south.create("go", ["me", "open"], public=True)
        self.matches["invited"] = await south.create("ur", ["me", f"player:{north.player}"])

        # It is not the bot's turn, so that nothing happens while the data is looked at.
        self.matches["bot"] = await north.create("tictactoe", ["bot:easy", "me"])
        await north.turn(self.matches["bot"])

        match = self.matches["clocked"] = await seat_two(
            north, south, "chess", clock={"seconds": 600}
        )
        first = await north.ok("act", match=match, action="e4", key="first")
        self.notes["first move"] = first["version"]
        await south.ok("say", match=match, text="Удачи!")

        # A gap between two heartbeats is an outage.
        self.server.seconds += 5
        await south.act(match, "e5")
        await south.ok("offer", match=match, kind="draw")

    async def operate(self, *arguments):
        done = await asyncio.to_thread(run_server_command, *arguments, "--data", self.server.data)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()


def dump(server):
    """Of a running server, so that its worlds are as a kill would leave them."""
    assert [table for table in tables() if not server.sql(f"SELECT * FROM {table}")] == []

    marks = {name: server.sql(f"PRAGMA {name}") for name in ("application_id", "user_version")}
    lines = [f"PRAGMA {name} = {value};" for name, [(value,)] in marks.items()]
    with closing(sqlite3.connect(server.data / DATABASE_FILE)) as database:
        database.execute("BEGIN")
        return "\n".join([*lines, *database.iterdump(), ""])


@asynccontextmanager
async def new_host():
    with TemporaryDirectory() as folder:
        host = LocalHost(Path(folder))
        try:
            yield host
        finally:
            await host.stop()


async def record(release):
    def write(name, text):
        (release / name).write_text(text, encoding="utf-8", newline="")

    async with new_host() as host:
        evening = Evening(await host.start())
        await evening.spend()
        write("database.sql", dump(host))
        write("interface.txt", as_text(await interface_of(host)))

    async with new_host() as host:
        unpack(release, host)
        notes = evening.notes
        write("seen.json", json.dumps(await all_that_is_seen(await host.start(), notes)) + "\n")
        write("notes.json", json.dumps(notes, indent=2, ensure_ascii=False) + "\n")

    Profile(release / "client.json").keep_token(parse_address(SITE).site, notes["tokens"]["North"])


if __name__ == "__main__":
    folder = FOLDER / RELEASE
    if folder.exists():
        sys.exit(f"{RELEASE} is recorded already. Only if it is not yet out, delete {folder}.")
    folder.mkdir()
    asyncio.run(record(folder))
