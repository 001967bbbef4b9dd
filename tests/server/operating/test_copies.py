import asyncio

import pytest

from tests.support.servers import LocalHost
from tests.support.wire import seat_two


async def some_history(server):
    north, south = await server.guest("North", news=True), await server.guest("South")
    rated = await seat_two(north, south, rated=True)
    await south.act(rated, "resign")
    await north.news("table", lambda frame: "rating_change" in frame["seats"][0])

    match = await seat_two(north, south, "chess")
    await north.act(match, "e4", key="first")
    await north.ok("say", match=match, text="привет")
    return north, south, match


async def all_that_is_seen(server, player, match):
    client = await server.returning(player)
    asked = [("chat", {"match": match}), ("leaderboard", {"game": "tictactoe"}), ("devices", {})]
    return [(await client.watch(match))["view"], *[await client.ok(op, **f) for op, f in asked]]


async def assert_play_goes_on(host, south, match, seen):
    try:
        await host.start()
        assert await all_that_is_seen(host, south, match) == seen
        back = await host.returning(south)
        await back.ok("act", match=match, action="e5")
        await back.create("go", ["me", "open"])
    finally:
        await host.stop()


@pytest.mark.parametrize("source", ["sqlite", "postgresql"])
@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
async def test_a_live_backup_restores_on_either_engine(host, postgres, command, source, target):
    urls = [await postgres.new_database() if each != "sqlite" else "" for each in (source, target)]
    host.database = urls[0]
    server = await host.start()
    _, south, match = await some_history(server)
    seen = await all_that_is_seen(server, south, match)

    backup, restored = server.data / "copy.bak", server.data / "restored"
    await command("backup", backup, "--data", server.data, "--database", urls[0])
    await south.act(match, "c5")
    untouched = backup.read_bytes()

    await command("restore", backup, "--data", restored, "--database", urls[1])
    assert backup.read_bytes() == untouched and backup.stat().st_mode & 0o077 == 0
    await assert_play_goes_on(LocalHost(restored, urls[1]), south, match, seen)


async def test_a_backup_taken_during_play_is_one_whole_moment(server, command):
    player = await server.guest()

    async def play():
        while True:
            await player.play_out(await player.create("tictactoe", ["me", "bot:easy"]))

    await player.create("durak", ["bot:easy", "bot:easy"])
    playing = asyncio.create_task(play())
    for number in range(3):
        backup, folder = server.data / f"{number}.bak", server.data / str(number)
        await command("backup", backup, "--data", server.data)
        await command("restore", backup, "--data", folder)
        await command("verify", "--data", folder)
    playing.cancel()


async def test_nothing_is_overwritten_unasked_and_a_bad_backup_is_refused(server, command):
    await some_history(server)
    backup, place = server.data / "copy.bak", ["--data", server.data]
    await command("backup", backup, *place)
    await server.guest("Latecomer")
    await server.stop()

    assert "exists already" in (await command("backup", backup, *place, status=1)).stderr
    assert "--replace" in (await command("restore", backup, *place, status=1)).stderr

    bad = server.data / "bad.bak"
    for content in (b"", b"some notes", backup.read_bytes()[:50_000]):
        bad.write_bytes(content)
        assert "bad.bak" in (await command("restore", bad, "--replace", *place, status=1)).stderr
    assert len(server.sql("SELECT * FROM players")) == 3

    await command("restore", backup, "--replace", *place)
    assert len(server.sql("SELECT * FROM players")) == 2
    kept = await command("players", "list", "--data", server.data / "replaced-1")
    assert "Latecomer" in kept.stdout


async def test_one_command_moves_a_server_to_postgresql(server, database, command):
    _, south, match = await some_history(server)
    seen = await all_that_is_seen(server, south, match)
    await server.stop()

    place = ["--data", server.data, "--database", database]
    assert "Sound matches: 2." in (await command("move", *place)).stdout
    assert "not empty" in (await command("move", *place, status=1)).stderr
    await assert_play_goes_on(LocalHost(server.data, database), south, match, seen)


async def test_a_database_in_use_is_not_rebuilt(host, database, command):
    host.database = database
    await host.start()
    assert "stop every node" in (await command("rebuild", "--database", database, status=1)).stderr


@pytest.mark.parametrize(
    "url", ["mysql://u:hunter2@127.0.0.1", "postgresql://u:hunter2@127.0.0.1:x"]
)
async def test_a_bad_url_is_refused_without_its_password(command, url):
    assert "hunter2" not in (await command("verify", "--database", url, status=1)).output
