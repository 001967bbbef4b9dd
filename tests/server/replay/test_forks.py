"""Forks through the op and through the command."""

import json

import pytest

from tests.support.logs import log_text, long_rows
from tests.support.wire import seat_two


@pytest.fixture(autouse=True)
def early_clock(host):
    """The command has the machine's clock, and the server must not find its tables expired."""
    host.seconds = 1


async def finished(first, second, **fields):
    """Crosses win with a1, a2 and a3. Their last move is at version 9."""
    match = await seat_two(first, second, **fields)
    for number, square in enumerate(["a1", "b1", "a2", "b2", "a3"]):
        await (first, second)[number % 2].act(match, square)
    return match


async def test_a_fork_of_a_rated_match_is_played_on_and_earns_nothing(server, pair):
    first, second = pair
    match = await finished(first, second, rated=True)
    assert "Step back" in (await second.refused("fork", match=match, at=9, seats=["me", "open"]))[1]
    assert (
        "not started" in (await second.refused("fork", match=match, at=2, seats=["me", "open"]))[1]
    )

    fork = (await second.ok("fork", match=match, at=8, seats=["me", "open"]))["match"]
    await first.ok("join", match=fork)
    await second.turn(fork)
    update = await second.act(fork, "a3")
    assert (update["result"]["winners"], update.get("rated")) == ([0], None)

    await server.restart()
    listed = "SELECT origin, rating_due FROM streams JOIN listings ON stream = number WHERE id = ?"
    assert server.sql(listed, fork) == [("forked", 0)]
    assert (
        server.sql("SELECT 1 FROM ratings JOIN streams ON stream = number WHERE id = ?", fork) == []
    )


async def secret_matches(server):
    first, second = await server.guest(), await server.guest()
    live, secret = await seat_two(first, second, "durak"), await seat_two(first, second, "poker")
    await first.act(secret, "resign")
    return first, [live, secret]


async def test_live_and_secret_matches_are_forked_by_nobody_on_a_real_database(server, command):
    player, matches = await secret_matches(server)
    for match in matches:
        assert (await player.refused("fork", match=match, at=5, seats=["me", "open"]))[
            0
        ] == "forbidden"
        answer = await command("fork", match, "--at", 5)
        assert (answer.exit_code, answer.stdout) == (1, "")
    assert server.sql("SELECT count(*) FROM streams") == [(2,)]


async def test_on_a_dev_database_only_the_command_forks_them(host, command):
    server = await host.start(dev=True)
    player, matches = await secret_matches(server)
    for match in matches:
        assert (await player.refused("fork", match=match, at=5, seats=["me", "open"]))[
            0
        ] == "forbidden"
        answer = await command("fork", match, "--at", 5)
        assert "secrets" in answer.stderr
        assert (await player.watch(answer.stdout.strip()))["status"] == "waiting"

    save = await player.create("story", ["me"])
    assert "saved game cannot" in (await command("fork", save, "--at", 3)).stderr


async def test_a_live_server_takes_up_the_commands_fork(pair, command):
    first, second = pair
    match = await finished(first, second)

    answer = await command(
        "fork", match, "--at", 8, "--seats", "Bot: Hard, player:SECOND", "--json"
    )
    made = json.loads(answer.stdout)
    assert made["source"] == {"match": match, "version": 8}

    assert (await first.refused("join", match=made["match"]))[0] == "forbidden"
    await second.ok("join", match=made["match"])
    assert (await second.turn(made["match"]))["result"]["winners"] == [0]
    assert (await command("replay", made["match"], "--redecide")).exit_code == 0

    for seats, cause in [
        ("open", "2 seats"),
        ("open,me", "player:NAME"),
        ("open,player:Nobody", "no player 'Nobody'"),
        ("player:First,player:first", "only one seat"),
    ]:
        assert cause in (await command("fork", match, "--at", 8, "--seats", seats)).stderr


async def test_a_fork_is_refused_past_its_limit(host, command):
    await host.start(dev=True)
    (host.data / "long.jsonl").write_text(log_text("minesweeper", long_rows(2300)))
    match = (await command("import", host.data / "long.jsonl")).stdout.strip()

    assert "first 2,000 events" in (await command("fork", match, "--at", 2100)).stderr
    fork = (await command("fork", match, "--at", 200)).stdout.strip()

    # What it inherits is one action, longer than the rows that a history keeps at hand.
    player = await host.guest()
    await player.ok("join", match=fork)
    inside = await player.ok("replay", match=fork, at=150)
    assert (inside["update"]["legal"], inside["first"]) == ([], inside["last"])
    assert (await player.ok("inspect", match=fork, at=150))["action"] == "create"
