import pytest

from server.settings import Limits
from tests.support.wire import seat_two


async def history(client, **fields):
    return [line["text"] for line in (await client.ok("chat", **fields))["lines"]]


async def heard(client):
    return [frame["line"]["text"] for frame in await client.unread("chat")]


async def test_lines_reach_their_own_place_and_outlast_a_restart(server, people):
    north, south, east, _ = people
    match = await seat_two(north, south)
    version = (await north.until(match))["version"]
    await east.ok("enter_lobby")

    await north.ok("say", match=match, text="  good   luck ")
    await north.ok("say", text="anyone?")
    assert (await heard(south), await heard(east)) == (["good luck"], ["anyone?"])
    assert (await north.watch(match))["version"] == version

    await server.restart()
    back = await server.returning(south)
    assert (await history(back, match=match), await history(back)) == (["good luck"], ["anyone?"])


async def test_history_pages_backwards(people):
    north = people[0]
    for number in range(5):
        await north.ok("say", text=str(number))

    latest = await north.ok("chat", limit=3)
    earlier = await north.ok("chat", limit=3, before=latest["lines"][0]["id"])
    assert [line["text"] for line in earlier["lines"] + latest["lines"]] == list("01234")
    assert (latest["more"], earlier["more"]) == (True, False)


@pytest.mark.parametrize(("game", "players_hear"), [("chess", ["psst"]), ("durak", [])])
async def test_spectators_cannot_talk_to_players_who_hide_cards(people, game, players_hear):
    north, south, east, west = people
    match = await seat_two(north, south, game)
    await west.watch(match)

    await east.ok("say", match=match, text="psst")
    assert await heard(west) == await history(west, match=match) == ["psst"]
    assert await heard(north) == await history(north, match=match) == players_hear

    await south.act(match, "resign")
    assert await history(north, match=match) == ["psst"]


async def test_muting_holds_on_every_device_and_stops_challenges(server, people):
    north, south, *_ = people
    phone = await server.returning(north, news=True)
    await south.ok("say", text="before")
    await north.ok("mute", player=south.player)

    later = await server.returning(north, news=True)
    for device in (phone, later):
        await device.ok("enter_lobby")
    await south.ok("say", text="after")
    assert await heard(phone) == await heard(later) == await history(north) == []

    seats = ["me", f"player:{north.player}"]
    assert (await south.refused("create", game="go", seats=seats))[0] == "forbidden"
    assert [each["name"] for each in (await north.ok("muted"))["players"]] == ["South"]

    await north.ok("mute", player=south.player, muted=False)
    assert await history(north) == ["before", "after"]


async def test_a_line_stays_text_and_within_its_limits(host):
    server = await host.start(rate_limit=True, limits=Limits(chat_lines=4))
    client = await server.guest()
    await client.ok("say", text="<b>\x1b[2J\x00'; --")
    await client.ok("say", text="я" * 500)
    assert (await history(client))[0] == "<b>␛[2J␀'; --"

    assert "at most 500" in (await client.refused("say", text="я" * 501))[1]
    assert (await client.refused("say", text=" \n"))[0] == "bad_request"
    assert (await client.refused("say", text="one too many"))[0] == "rate_limited"
