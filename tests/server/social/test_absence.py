import asyncio

from tests.support.wire import seat_two


async def drop(leaver, watcher, seat=1):
    leaver.socket.transport.abort()
    news = await watcher.news("table", lambda frame: frame["seats"][seat].get("away"))
    return news["seats"][seat]


async def seated_and_seen(first, second, game="tictactoe", **fields):
    match = await seat_two(first, second, game, **fields)
    await first.news("table", lambda frame: not any(seat.get("away") for seat in frame["seats"]))
    return match


async def test_the_game_can_be_claimed_only_after_the_grace(server, people):
    north, south, east, _ = people
    match = await seated_and_seen(north, south)
    await server.wait(100)
    assert "is at the table" in (await north.refused("claim", match=match, seat=1))[1]

    assert await drop(south, north) == {"away": True, "claim_in": 60_000}
    await server.wait(59)
    assert "1 s more" in (await north.refused("claim", match=match, seat=1))[1]

    await server.wait(1)
    assert (await east.refused("claim", match=match, seat=1))[0] == "forbidden"
    await north.ok("claim", match=match, seat=1)
    result = (await north.watch(match))["result"]
    assert (result["winners"], result["reason"]) == ([0], "absence")


async def test_a_bot_holds_the_seat_until_its_player_is_back(server, people):
    north, south, *_ = people
    match = await seated_and_seen(north, south, "chess", clock={"seconds": 600})
    await north.act(match, "e4")
    await drop(south, north)
    await server.wait(60)

    await north.ok("stand_in", match=match, seat=1, level="Easy")
    update = await north.turn(match)
    assert (update["seats"][1]["kind"], update["seats"][1]["level"]) == ("person", "easy")

    back = await server.returning(south)
    assert "level" not in (await back.watch(match))["seats"][1]
    await north.act(match, update["legal"][0])
    assert (await back.turn(match))["clocks"][1] == {"millis": 540_000, "running": True}


async def test_a_restart_starts_the_grace_again(server, people):
    north, south, *_ = people
    match = await seat_two(north, south)
    await server.stop()
    server.seconds += 3600
    await server.start()

    back = await server.returning(north)
    assert "60 s more" in (await back.refused("claim", match=match, seat=1))[1]


async def test_days_per_move_allow_no_claim(server, people):
    north, south, *_ = people
    match = await seated_and_seen(north, south, clock={"days": 3})
    assert await drop(south, north) == {"away": True}
    await server.wait(86_400)
    assert (await north.refused("claim", match=match, seat=1))[0] == "forbidden"


async def test_a_reconnect_before_the_old_socket_has_died_keeps_the_seat(server, people):
    north, south, east, _ = people
    match = await seated_and_seen(north, south)
    await north.act(match, "a1")

    fresh = await server.returning(south)
    version = (await fresh.watch(match))["version"]
    moves = [client.ask("act", match=match, action="b2", key="k") for client in (south, fresh)]
    assert [reply["version"] for reply in await asyncio.gather(*moves)] == [version + 1] * 2

    await south.socket.close()
    await east.watch(match)
    news = await north.news("table", lambda frame: frame["spectators"])
    assert news["seats"] == [{}, {}]
    await server.wait(120)
    assert "is at the table" in (await north.refused("claim", match=match, seat=1))[1]


async def test_of_two_moves_at_once_from_two_devices_one_is_made(server, people):
    north, south, *_ = people
    match = await seat_two(north, south)
    phone = await server.returning(north)

    moves = [(north, "a1"), (phone, "c3")]
    replies = await asyncio.gather(*(c.ask("act", match=match, action=move) for c, move in moves))
    assert sorted(reply.get("code", "ok") for reply in replies) == ["not_your_turn", "ok"]
    assert (await south.watch(match))["view"]["marks"].count(0) == 1


async def test_of_two_joins_for_one_seat_one_sits(people):
    north, south, east, _ = people
    match = await north.create("chess", ["me", "open"])

    replies = await asyncio.gather(*(each.ask("join", match=match) for each in (south, east)))
    assert {reply.get("message", "seated") for reply in replies} == {
        "seated",
        "Every seat at this table is taken.",
    }
