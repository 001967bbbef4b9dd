"""A real server that is killed or told to stop while it is busy."""

import json

from domain.randomness import Random
from tests.support.servers import eventually

GOING_AWAY = 1001


async def test_kills_lose_no_acknowledged_action_and_double_none(process, load, pytestconfig):
    random = Random("kills")
    kills, stored_unanswered = pytestconfig.getoption("kills"), 0
    await load.start()

    for _ in range(kills):
        await load.plays_on(random.between(5, 40))
        await process.kill()
        await load.ended()

        await process.start()
        stored_unanswered += sum(len(load.stored(each)) for each in load.togglers) - load.total
        await load.come_back()
        await load.check()

    await load.check_and_verify()
    print(f"{kills} kills, {load.total} actions, {stored_unanswered} stored but not yet answered")


async def test_a_bot_carries_on_after_a_kill_with_nobody_connected(process):
    await process.start("--bot-pause", "30")
    client = await process.guest()
    match = await client.create("tictactoe", ["me", "bot:hard"])
    await client.act(match, "a1")
    await process.kill()

    bot_moves = "SELECT action FROM events WHERE actor = 'bot:1'"
    assert process.sql(bot_moves) == []
    await process.start()
    assert await eventually(lambda: process.sql(bot_moves)) == [("b2",)]


async def test_sigterm_answers_all_that_it_stores_and_says_goodbye(process, load):
    await load.start()
    process.process.terminate()
    assert await process.process.wait() == 0
    await load.ended()

    for toggler in load.togglers:
        assert toggler.close_code == GOING_AWAY
        assert toggler.acknowledged == load.stored(toggler)

    text = process.log.read_text()
    lines = [json.loads(line) for line in text.splitlines()]
    assert lines[-1]["event"] == "stopped"
    assert [line for line in lines if line["level"] == "error"] == []

    # The log says who played where, and holds no token.
    logged = {(line["match"], line["player"]) for line in lines if line["event"] == "action stored"}
    assert logged == {(each.match, each.client.player) for each in load.togglers}
    assert not any(each.client.token in text for each in load.togglers)
