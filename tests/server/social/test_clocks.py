import asyncio

import pytest

from server.matches.hall import IDLE_MILLIS
from tests.support.wire import seat_two

BLITZ = {"seconds": 60, "increment": 2}
DAY = 86_400


def seconds_left(update):
    return [face["millis"] / 1000 for face in update["clocks"]]


async def ended(client, match):
    return (await client.until(match, lambda update: update["result"]))["result"]


async def test_only_the_mover_is_charged_and_gets_the_increment(server, people):
    north, south, *_ = people
    match = await seat_two(north, south, "chess", clock=BLITZ)

    await server.wait(10)
    assert seconds_left(await north.act(match, "e4")) == [52, 60]
    await server.wait(7)
    update = await south.watch(match)
    assert update["clocks"] == [
        {"millis": 52_000, "running": False},
        {"millis": 53_000, "running": True},
    ]


async def test_a_flag_falls_for_a_match_that_is_not_in_memory(server, people):
    north, south, *_ = people
    match = await seat_two(north, south, "chess", clock=BLITZ)
    for client in (north, south):
        await client.ok("unwatch", match=match)

    await server.wait(IDLE_MILLIS / 1000 + 1)
    server.core.hall.release_idle()
    assert len(server.core.hall) == 0

    await server.wait(30)
    assert (await south.news("mine"))["reason"] == "finished"
    [finished] = (await south.ok("tables", list="history"))["matches"]
    assert [seat["outcome"] for seat in finished["seats"]] == ["loss", "win"]
    assert finished["reason"] == "Time ran out."


async def test_a_flag_falls_after_a_take_back_on_the_one_who_took_back(server, people):
    north, south, *_ = people
    match = await seat_two(north, south, "chess", clock=BLITZ)
    await north.act(match, "e4")
    await server.wait(20)

    offer = (await north.ok("offer", match=match, kind="takeback"))["offer"]
    await south.ok("accept", match=match, offer=offer)
    await server.wait(61)
    assert (await south.watch(match))["result"] is None

    await server.wait(1)
    assert await ended(south, match) == {
        "winners": [1],
        "outcomes": ["loss", "win"],
        "reason": "time",
    }


@pytest.mark.parametrize(("black_has", "reason"), [("k7", "time-draw"), ("kp6", "time")])
async def test_a_flag_against_a_bare_king_is_a_draw(server, people, black_has, reason):
    options = {"fen": f"8/{black_has}/8/8/8/8/8/4K2R w - - 0 1"}
    match = await seat_two(*people[:2], "chess", clock=BLITZ, options=options)
    await server.wait(60)
    assert (await ended(people[0], match))["reason"] == reason


@pytest.mark.parametrize("restarts", [True, False])
async def test_downtime_is_charged_to_nobody(server, people, restarts):
    north, south, *_ = people
    match = await seat_two(north, south, "chess", clock=BLITZ)
    await server.wait(10)

    # Without a restart, it is a machine that has slept.
    if restarts:
        await server.stop()
    server.seconds += 3600
    if restarts:
        await server.start()

    back = await server.returning(north)
    update = await back.watch(match)
    assert seconds_left(update) == [50, 60]
    assert "1:00:00 is given back" in update["log"][-1]["text"]

    await server.wait(49)
    assert seconds_left(await back.act(match, "e4")) == [3, 60]


async def test_an_attacker_who_may_throw_in_is_not_charged_while_the_defender_thinks(people):
    north, south, *_ = people
    match = await seat_two(north, south, "durak", clock=BLITZ)
    attacker = north if (await north.until(match))["legal"] else south

    update = await attacker.act(match, (await attacker.until(match))["legal"][0])
    assert "pass" in update["legal"]
    assert [face["running"] for face in update["clocks"]] == [attacker is south, attacker is north]


async def test_days_are_for_each_move_and_do_not_add_up(server, people):
    north, south, *_ = people
    match = await seat_two(north, south, clock={"days": 2})
    await server.wait(DAY)
    assert seconds_left(await north.act(match, "a1")) == [2 * DAY, 2 * DAY]

    await server.wait(2 * DAY)
    assert (await ended(north, match))["winners"] == [0]


async def test_a_bot_has_no_clock_and_a_larger_table_plays_on_without_the_late(server, people):
    north, south, *_ = people
    match = await north.create("poker", ["me", "open", "bot:easy"], clock=BLITZ)
    await south.ok("join", match=match)
    update = await south.until(
        match, lambda update: any(c and c["running"] for c in update["clocks"])
    )
    assert update["clocks"][2] is None

    await server.wait(63)
    update = await south.watch(match)
    assert update["result"] is None
    assert sum("runs out of time" in line["text"] for line in update["log"]) == 1


@pytest.mark.parametrize(
    ("game", "clock", "cause"),
    [
        ("chess", {"seconds": 60, "days": 1}, "either"),
        ("chess", {}, "either"),
        ("chess", {"minutes": 5}, "clock"),
        ("klondike", BLITZ, "one seat"),
    ],
)
async def test_a_clock_that_makes_no_sense_is_refused(people, game, clock, cause):
    code, message = await people[0].refused("create", game=game, clock=clock)
    assert code == "bad_request" and cause in message


async def test_a_table_that_never_starts_expires(server, people):
    north = people[0]
    public = await north.create("chess", ["me", "open"], public=True)
    private = await north.create("chess", ["me", "open"])

    await server.wait(3600)
    assert (await ended(north, public))["reason"] == "expired"
    assert [table["match"] for table in (await north.ok("matches"))["matches"]] == [private]

    await server.wait(DAY)
    assert (await ended(north, private))["reason"] == "expired"
    assert (await north.ok("tables", list="history"))["matches"] == []


@pytest.mark.parametrize("millis_late", [-1, 0])
async def test_a_move_against_a_falling_flag_has_one_winner(server, people, millis_late):
    north, south, *_ = people
    match = await seat_two(north, south, "chess", clock=BLITZ)

    server.core.clock.offset += 60_000 + millis_late
    moving = north.ask("act", match=match, action="e4")
    reply, _ = await asyncio.gather(moving, server.core.hall.wake_due())

    update = await south.watch(match)
    if millis_late < 0:
        assert (reply["op"], update["result"]) == ("ok", None)
    else:
        assert (reply["code"], update["result"]["reason"]) == ("finished", "time")
        assert update["view"]["fen"].startswith("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP")
