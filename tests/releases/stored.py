"""A release's recorded data: opening it, and what its players are shown of it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from server.store.sqlite import DATABASE_FILE
from tests.support.servers import NOON

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/database.sql"))

# The data is from noon. Its server has been down since, but no deadline has come.
RESTART = NOON + 15

# The server that the terminal client's profile has a token for.
SITE = "https://games.example.org/bunker"

QUESTIONS = {
    "profile": ("profile", {}),
    "devices": ("devices", {}),
    "keys": ("keys", {}),
    "muted": ("muted", {}),
    "lobby chat": ("chat", {}),
    "open tables": ("tables", {"list": "open"}),
    "own tables": ("tables", {"list": "mine", "limit": 100}),
    "history": ("tables", {"list": "history"}),
    "leaderboard": ("leaderboard", {"game": "tictactoe"}),
    "ratings": ("rating_history", {"game": "tictactoe"}),
    "best times": ("best_times", {"game": "minesweeper"}),
}

# Views are left to the golden logs.
OF_A_MATCH = ("game", "seat", "status", "seats", "result", "seed_hash", "clocks", "offer")

# A later release may word these otherwise.
WORDING = ("title", "reason", "summary")


def notes_of(release):
    return json.loads((release / "notes.json").read_bytes())


def unpack(release, host):
    with closing(sqlite3.connect(host.data / DATABASE_FILE)) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    host.seconds = RESTART


async def sign_in(server, **secret):
    return await (await server.connect()).hello(**secret)


async def all_that_is_seen(server, notes):
    client = await sign_in(server, token=notes["tokens"]["North"])
    seen = {name: await answer(client, op, **fields) for name, (op, fields) in QUESTIONS.items()}

    for name, match in notes["matches"].items():
        update = await client.watch(match)
        seen[name] = {field: update[field] for field in OF_A_MATCH if field in update}
        await client.ok("unwatch", match=match)

    for name, (game, options) in notes["saves"].items():
        seen[name]["found as"] = (await client.ok("create", game=game, options=options))["match"]
    seen["table chat"] = await answer(client, "chat", match=notes["matches"]["clocked"])
    return without_wording(seen)


async def answer(client, op, **fields):
    reply = await client.ok(op, **fields)
    return {name: value for name, value in reply.items() if name not in ("op", "id")}


def without_wording(value):
    if isinstance(value, list):
        return [without_wording(each) for each in value]
    if isinstance(value, dict):
        return {key: without_wording(each) for key, each in value.items() if key not in WORDING}
    return value
