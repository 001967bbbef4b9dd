"""Matches come from snapshot plus tail, leave when idle, and lose nothing by it."""

from itertools import product

import pytest

from server.errors import OperatorError
from server.matches.hall import IDLE_MILLIS
from server.matches.history import RECENT, SNAPSHOT_EVERY
from tests.support.wire import seat_two


async def long_match(server):
    """Long enough that its first events are neither in memory nor after the snapshot."""
    client = await server.guest(scenes=False)
    match = await client.create("minesweeper", ["me"])
    first = await client.ok("act", match=match, action="flag 1 1", key="first")
    for _ in range(SNAPSHOT_EVERY + 10):
        update = await client.act(match, "flag 2 2")
    return client, match, first, update


async def test_a_resent_action_gets_its_first_reply_even_after_a_restart(server):
    client, match, first, last = await long_match(server)

    for restart in (False, True):
        if restart:
            await server.restart()
        back = await server.returning(client)
        again = await back.ok("act", match=match, action="flag 1 1", key="first", version=1)
        assert again["version"] == first["version"]
        assert (await back.watch(match))["version"] == last["version"]


async def test_every_key_is_known_and_the_recent_ones_with_no_write(server):
    client = await server.guest(scenes=False)
    match = await client.create("minesweeper", ["me"])

    async def flag(key):
        return (await client.ok("act", match=match, action="flag 1 1", key=key))["version"]

    keys = [str(number) for number in range(2 * RECENT + 10)]
    versions = [await flag(key) for key in keys]
    assert [await flag(key) for key in keys] == versions

    server.sql("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(ABORT, 'full'); END")
    assert [await flag(key) for key in keys[-RECENT:]] == versions[-RECENT:]


async def test_one_players_key_does_not_swallow_anothers_move(server):
    first, second = await server.guest(), await server.guest()
    match = await seat_two(first, second)
    await first.act(match, "a1", key="1")
    assert (await second.act(match, "b2", key="1"))["view"]["last"] == "b2"


@pytest.mark.parametrize(
    "tampering",
    [
        "SELECT 'none'",
        "DELETE FROM snapshots",
        "UPDATE snapshots SET state = 'damaged'",
        "UPDATE snapshots SET code = 'other', state = replace(state, 'F', '#')",
    ],
)
async def test_a_snapshot_is_only_a_cache(server, tampering):
    client, match, _, last = await long_match(server)
    assert server.sql("SELECT version FROM snapshots") == [(SNAPSHOT_EVERY,)]
    server.sql(tampering)
    await server.restart()

    update = await (await server.returning(client)).watch(match, since=0)
    assert (update["view"], update["legal"]) == (last["view"], last["legal"])
    assert [each["version"] for each in update["events"]] == list(range(1, last["version"] + 1))


async def test_an_idle_match_leaves_memory_and_a_watched_one_stays(server):
    client = await server.guest()
    watched, left = [await client.create("tictactoe", ["me", "open"]) for _ in range(2)]
    await client.ok("unwatch", match=left)

    server.seconds += IDLE_MILLIS / 1000 + 1
    server.core.hall.release_idle()
    assert [room.id for room in server.core.hall] == [watched]
    assert (await client.watch(left))["seat"] == 0


async def test_a_streams_time_never_steps_back(server):
    first, second = await server.guest(), await server.guest()
    match = await seat_two(first, second)
    server.seconds -= 3600
    await first.act(match, "a1")

    times = [at for (at,) in server.sql("SELECT at FROM events ORDER BY version")]
    assert times == sorted(times)


async def test_dev_gives_seeds_and_a_clock_that_stays_moved(host):
    server = await host.start(dev=True)
    client, friend = await server.guest(), await server.guest()
    matches = [await seat_two(client, friend, "durak", seed=seed) for seed in "aab"]
    hands = [(await client.until(match))["view"]["hand"] for match in matches]
    assert hands[0] == hands[1] != hands[2]

    moved = (await client.ok("advance", seconds=86_400))["now"]
    await server.restart(dev=True)
    assert server.core.clock.now() == moved == (server.seconds + 86_400) * 1000


async def test_a_dev_database_never_holds_a_played_match(host):
    server = await host.start(dev=True)
    await server.restart()
    await (await server.guest()).create("tictactoe", ["me", "open"])
    assert server.sql("SELECT origin FROM streams") == [("dev",)]


async def test_dev_refuses_a_database_of_real_games(server):
    with pytest.raises(OperatorError, match="--dev"):
        await server.restart(dev=True)


async def test_a_match_that_is_played_out_and_left_goes_at_once_but_not_one_that_is_replayed(
    server,
):
    pair = await server.guest("First"), await server.guest("Second")
    finished, unfinished = await seat_two(*pair), await seat_two(*pair)
    await pair[0].act(finished, "resign")

    def loaded():
        return {room.id for room in server.core.hall}

    await pair[0].ok("unwatch", match=finished)
    assert loaded() == {finished, unfinished}

    for player, match in product(pair, (finished, unfinished)):
        await player.ok("unwatch", match=match)
    assert loaded() == {unfinished}

    await pair[0].ok("replay", match=finished)
    assert loaded() == {finished, unfinished}


async def test_a_played_out_match_stays_while_a_request_may_hold_it(server):
    pair = await server.guest("First"), await server.guest("Second")
    match = await seat_two(*pair)
    await pair[0].act(match, "resign")

    held = await server.core.hall.room(match)
    for player in pair:
        await player.ok("unwatch", match=match)
    assert server.core.hall.loaded(match) is held


async def test_a_watcher_who_was_on_the_way_as_the_players_left_sees_what_follows(server):
    pair = await server.guest("First"), await server.guest("Second")
    match, watcher = await seat_two(*pair), await server.guest("Watcher")
    welcome = server.core.welcome

    async def once_all_is_over(room, player):
        server.core.welcome = welcome
        await pair[0].act(match, "resign")
        for each in pair:
            await each.ok("unwatch", match=match)

    server.core.welcome = once_all_is_over
    await watcher.watch(match)
    next_match = (await pair[0].ok("again", match=match))["match"]
    await watcher.until(match, lambda update: update.get("next_match") == next_match)
