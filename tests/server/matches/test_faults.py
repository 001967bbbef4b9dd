"""A fault stops one action or one match, and never the server."""

from dataclasses import replace

import pytest

from domain.games.tictactoe import GAME as TICTACTOE
from domain.registry import installed_games
from server.errors import StoreError
from tests.support.wire import seat_two


def faulty_at(part):
    """Tic-tac-toe with one function that raises once c3 is involved."""
    sound = getattr(TICTACTOE, part)

    def faulty(*arguments):
        if (
            "'c3'"
            in repr(arguments[:3] if part == "decide" else arguments[:2]).partition("Stage")[0]
        ):
            raise ZeroDivisionError
        return sound(*arguments)

    return {**installed_games(), "tictactoe": replace(TICTACTOE, **{part: faulty})}


@pytest.mark.parametrize(
    "part", ["decide", "evolve", "result", "view", "reveal", "scene", "narrate"]
)
async def test_an_exception_in_a_game_refuses_that_action_alone(host, part):
    server = await host.start(games=faulty_at(part))
    first, second = await server.guest(), await server.guest()
    match = await seat_two(first, second)
    stored = server.sql("SELECT * FROM events")

    assert (await first.refused("act", match=match, action="c3"))[0] == "unavailable"
    assert server.sql("SELECT * FROM events") == stored
    assert (await first.act(match, "a1"))["view"]["marks"][0] == 0


async def test_a_failed_commit_leaves_memory_as_it_was_and_tells_nobody(server):
    first, second = await server.guest(), await server.guest()
    match = await seat_two(first, second)
    before = await second.until(match)

    server.sql("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(ABORT, 'full'); END")
    assert (await first.refused("act", match=match, action="a1", key="k"))[0] == "unavailable"
    assert (await second.watch(match))["view"] == before["view"]

    server.sql("DROP TRIGGER full")
    assert (await first.act(match, "a1", key="k"))["version"] == before["version"] + 1


async def test_a_commit_that_was_reported_as_failed_but_happened_is_found(server, monkeypatch):
    first, second = await server.guest(), await server.guest()
    match = await seat_two(first, second)
    append = server.store.streams.append

    async def lose_the_answer(batch):
        await append(batch)
        raise StoreError("no answer")

    with monkeypatch.context() as patch:
        patch.setattr(server.store.streams, "append", lose_the_answer)
        await first.refused("act", match=match, action="a1", key="k")

    version = (await first.ok("act", match=match, action="a1", key="k"))["version"]
    assert (await second.turn(match))["version"] == version


async def test_a_match_that_has_lost_the_end_of_an_action_is_not_served(server):
    first, second = await server.guest(), await server.guest()
    match = await seat_two(first, second, "durak")
    server.sql("DELETE FROM events WHERE version > 4")
    await server.restart()
    assert (await (await server.returning(first)).refused("watch", match=match))[0] == "unavailable"


async def test_a_damaged_match_is_named_and_kept_while_others_go_on(server):
    first, second = await server.guest(), await server.guest()
    damaged, sound = await seat_two(first, second), await seat_two(first, second)
    await first.act(damaged, "a1")
    server.sql("UPDATE events SET event = replace(event, '\"a1\"', '\"b2\"')")
    await server.restart()
    stored = server.sql("SELECT * FROM events")

    back = await server.returning(first)
    code, message = await back.refused("watch", match=damaged)
    assert code == "unavailable" and damaged in message
    assert (await back.watch(sound))["legal"]
    assert server.sql("SELECT * FROM events") == stored
