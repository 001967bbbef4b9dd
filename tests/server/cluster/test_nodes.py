"""Players on different nodes of one PostgreSQL database."""

import asyncio

from server.settings import Limits
from tests.support.servers import eventually
from tests.support.wire import seat_two


async def one_on_each(nodes):
    north = await nodes[0].guest("North", news=True)
    south = await nodes[1].guest("South", news=True)
    return north, south


async def test_they_meet_in_the_lobby_and_play_a_rated_match_with_chat(nodes):
    north, south = await one_on_each(nodes)
    await south.ok("enter_lobby")
    while (await south.ok("online"))["total"] < 2:
        await south.news("lobby")

    match = (await north.ok("pair", game="tictactoe", rated=True))["match"]
    assert (await south.ok("pair", game="tictactoe", rated=True))["match"] == match
    update = await north.until(match, lambda update: update["status"] == "playing")
    assert {seat["name"] for seat in update["seats"]} == {"North", "South"}

    await north.ok("say", match=match, text="hello")
    assert (await south.news("chat"))["line"]["name"] == "North"

    ends = await asyncio.gather(north.play_out(match), south.play_out(match))
    assert ends[0]["result"] == ends[1]["result"]
    await south.news("table", lambda frame: "rating_change" in frame["seats"][0])


async def test_a_notice_longer_than_a_payload_arrives_whole(nodes):
    await nodes[0].restart(limits=Limits(chat_length=9000))
    north, south = await one_on_each(nodes)
    await south.ok("enter_lobby")

    await north.ok("say", text="🂡" * 5000)
    assert (await south.news("chat"))["line"]["text"] == "🂡" * 5000


async def test_races_between_nodes_have_one_winner(nodes):
    north, south = await one_on_each(nodes)
    rival, phone = await nodes[0].guest(), await nodes[1].returning(north)

    for _ in range(5):
        match = await north.create("tictactoe", ["me", "open"])
        await south.watch(match)
        joins = await asyncio.gather(*(each.ask("join", match=match) for each in (south, rival)))
        assert sorted(reply.get("code", "ok") for reply in joins) == ["forbidden", "ok"]

        moves = [
            north.ask("act", match=match, action="a1"),
            phone.ask("act", match=match, action="c3"),
        ]
        replies = await asyncio.gather(*moves)
        assert sorted(reply.get("code", "ok") for reply in replies) == ["not_your_turn", "ok"]

    saves = await asyncio.gather(*(each.ok("create", game="story") for each in (north, phone)))
    assert saves[0]["match"] == saves[1]["match"]


async def test_a_player_on_another_node_is_present_until_they_drop(nodes):
    north, south = await one_on_each(nodes)
    match = await seat_two(north, south)
    presence, room = nodes[0].core.presence, nodes[0].core.hall.loaded(match)
    await eventually(lambda: south.player in presence.watchers(room))

    await nodes[0].wait(100)
    assert "is at the table" in (await north.refused("claim", match=match, seat=1))[1]

    await south.socket.close()
    await eventually(lambda: south.player not in presence.watchers(room))
    assert "60 s more" in (await north.refused("claim", match=match, seat=1))[1]


async def test_a_move_whose_notice_was_lost_is_found_all_the_same(nodes):
    north, south = await one_on_each(nodes)
    match = await seat_two(north, south)
    nodes[0].core.bus.forward = None

    await north.act(match, "a1")
    assert (await south.turn(match))["view"]["last"] == "a1"
