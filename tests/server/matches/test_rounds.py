"""Deadlines, and tables where bots play on by themselves."""

import aiohttp

from domain.rounds import LONGEST_PAUSE
from tests.support.wire import seat_two

ONE_HAND = {
    "stacks": [1000, 400],
    "button": 0,
    "blinds": [50, 100],
    "hands": [["As", "Ad"], ["7h", "2c"]],
    "board": ["Kd", "9s", "4c", "3h", "Jd"],
}


async def test_a_deadline_fires_after_a_restart_with_nobody_connected(server):
    first, second = await server.guest(), await server.guest()
    match = await seat_two(first, second, "poker")
    assert (await first.act(match, "fold"))["legal"] == ["next"]
    await server.restart()

    def ticks():
        return server.sql("SELECT count(*) FROM events WHERE action = 'tick'")[0][0]

    server.seconds += LONGEST_PAUSE / 1000 - 1
    await server.core.hall.wake_due()
    assert ticks() == 0

    server.seconds += 1
    await server.core.hall.wake_due()
    assert ticks() == 1
    assert (await (await server.returning(first)).watch(match))["view"]["hand_number"] == 2


async def test_a_poker_set_up_plays_one_hand_whose_folded_cards_stay_secret(host):
    server = await host.start(dev=True)
    first, second = await server.guest(), await server.guest()
    match = await seat_two(first, second, "poker", setup=ONE_HAND)
    await first.act(match, "raise 1,000")
    await second.act(match, "fold")

    final = await first.watch(match, since=0)
    assert final["view"]["stacks"] == [1100, 300] and final["result"]

    # A random token or id may spell a card by chance.
    seen = str(first.frames).replace(first.token, "").replace(match, "")
    assert "7h" not in seen and "seed" not in final

    async with aiohttp.ClientSession(server.url) as http:
        assert (await http.get(f"/api/matches/{match}/log")).status == 403


async def test_a_bad_set_up_is_refused_to_its_maker(host):
    client = await (await host.start(dev=True)).guest()
    setup = ONE_HAND | {"board": ["As", "9s", "4c", "3h", "Jd"]}

    code, message = await client.refused("create", game="poker", seats=["me", "open"], setup=setup)
    assert code == "bad_request" and "A♠" in message


async def test_a_player_who_is_out_can_skip_to_the_end(host):
    server = await host.start(bot_pause_seconds=0.2)
    client = await server.guest()
    options = {"stack": 100, "hands_per_level": 1}
    match = await client.create("poker", ["me", "bot:easy", "bot:easy"], options=options)
    assert (await client.refused("hurry", match=match))[0] == "forbidden"

    await client.act(match, "leave")
    await client.ok("hurry", match=match)
    assert (await server.core.hall.room(match)).hurried
    assert (await client.until(match, lambda update: update["result"]))["result"]["outcomes"][
        0
    ] == "loss"


async def test_bots_alone_at_an_endless_game_are_not_woken_unwatched(server):
    client = await server.guest()
    match = await client.create("tonk", ["bot:easy", "bot:easy"])
    await client.until(match, lambda update: update["version"] > 10)
    await server.restart()

    await server.core.hall.wake_due()
    assert len(server.core.hall) == 0

    back = await server.returning(client)
    await back.watch(match)
    assert (await back.act(match, "leave"))["result"]["reason"] == "cancelled"
