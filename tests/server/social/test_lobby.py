import asyncio

from tests.support.wire import seat_two


async def listed(client, name, **fields):
    return [table["match"] for table in (await client.ok("tables", list=name, **fields))["matches"]]


async def test_a_public_table_moves_through_the_lists_and_a_private_one_is_in_none(people):
    north, south, east, _ = people
    await east.ok("enter_lobby")
    private = await seat_two(north, south)
    public = await north.create("chess", ["me", "open"], public=True, clock={"seconds": 300})

    await east.news("lobby")
    [table] = (await east.ok("tables", list="open"))["matches"]
    assert (table["match"], table["clock"], table["others"]) == (
        public,
        {"seconds": 300},
        ["North"],
    )
    assert table["seats"][0]["online"]

    await south.ok("join", match=public)
    assert (await listed(east, "open"), await listed(east, "live")) == ([], [public])
    assert await listed(east, "live", game="Go") == []

    for match in (private, public):
        await north.act(match, "resign")
    assert await listed(east, "live") == []
    assert await listed(east, "history", player=north.player) == [public]
    assert set(await listed(south, "history", player=north.player)) == {public, private}


async def test_my_games_put_invitations_and_my_turn_first(server, people):
    north, south, *_ = people
    my_turn = await seat_two(north, south)
    await server.wait(1)
    invitation = await south.create("go", ["me", f"player:{north.player}"])
    await server.wait(1)
    their_turn = await seat_two(south, north)

    mine = (await north.ok("matches"))["matches"]
    assert [(each["match"], each["invited"], each["your_turn"]) for each in mine] == [
        (invitation, True, False),
        (my_turn, False, True),
        (their_turn, False, False),
    ]


async def test_every_list_pages_without_a_gap_or_a_repeat(people):
    north, south, *_ = people
    for _ in range(5):
        await north.create("chess", ["me", "open"], public=True)
        await seat_two(north, south, public=True)
        await north.act(await seat_two(north, south), "resign")

    for name, count in [("open", 5), ("live", 5), ("mine", 10), ("history", 5)]:
        paged, after = [], None
        while True:
            page = await north.ok("tables", list=name, limit=2, after=after)
            paged += [table["match"] for table in page["matches"]]
            if (after := page["next"]) is None:
                break
        assert paged == await listed(north, name) and len(set(paged)) == count

    assert (await north.refused("tables", list="open", after="1; --"))[0] == "bad_request"


async def test_who_is_online_follows_comings_goings_and_names(server, people):
    north, south, east, west = people
    await north.ok("enter_lobby")
    await server.returning(south)
    await south.socket.close()
    await west.socket.close()
    await east.ok("rename", name="Dawn")

    while (first := await north.ok("online", limit=2))["total"] != 3:
        await north.news("lobby")
    rest = await north.ok("online", after=first["next"])
    assert [each["name"] for each in first["players"] + rest["players"]] == [
        "Dawn",
        "North",
        "South",
    ]


async def test_pairing_matches_equal_terms_even_when_all_ask_at_once(people):
    north, south, east, west = people
    terms = {"game": "checkers", "clock": {"seconds": 180}}
    asked = [
        north.ok("pair", **terms),
        south.ok("pair", **terms, rated=True),
        east.ok("pair", **terms, options={"variant": "russian"}),
        west.ok("pair", **terms, rated=True),
    ]
    casual, rated, casual_too, rated_too = [
        reply["match"] for reply in await asyncio.gather(*asked)
    ]
    assert casual == casual_too != rated == rated_too
    assert (await north.watch(casual))["status"] == "playing"


async def test_pairing_passes_over_an_absent_host_and_opens_no_second_table(people):
    north, south, *_ = people
    await south.ok("enter_lobby")
    abandoned = (await north.ok("pair", game="chess"))["match"]
    assert (await north.ok("pair", game="chess"))["match"] == abandoned

    await north.socket.close()
    while (await south.ok("online"))["total"] == 4:
        await south.news("lobby")
    assert (await south.ok("pair", game="chess"))["match"] != abandoned


async def test_a_challenge_reaches_its_player_who_alone_can_take_it(people):
    north, south, east, _ = people
    match = await north.create("chess", ["me", f"player:{south.player}"])
    assert await south.news("mine") == {"op": "mine", "match": match, "reason": "invited"}
    assert (await north.until(match))["scene"]["prompt"] == "Waiting for South…"

    for op in ("join", "decline"):
        assert (await east.refused(op, match=match))[0] == "forbidden"

    await north.ok("unwatch", match=match)
    await south.ok("join", match=match)
    assert (await north.news("mine"))["reason"] == "started"

    await south.ok("unwatch", match=match)
    await north.ok("act", match=match, action="e4")
    assert (await south.news("mine"))["reason"] == "your_turn"


async def test_the_host_fills_the_empty_seats_with_bots_and_the_match_is_unrated(people):
    north, south, *_ = people
    match = await north.create("durak", ["me", "open", "open"], rated=True)
    await south.ok("join", match=match)
    assert (await south.refused("fill", match=match))[0] == "forbidden"

    await north.ok("fill", match=match, level="easy")
    update = await south.until(match, lambda update: update["status"] == "playing")
    assert [seat["kind"] for seat in update["seats"]] == ["person", "person", "bot"]
    assert "rated" not in update


async def test_a_connection_that_asked_for_no_news_gets_none(server, people):
    script = await server.guest()
    match = await people[0].create("chess", ["me", f"player:{script.player}"])
    await script.ok("join", match=match)
    await people[0].ok("say", match=match, text="hello")
    await people[0].news("table", lambda frame: frame["seats"][1] == {})

    await script.ok("ping")
    assert {frame["op"] for frame in script.frames} == {"ok", "update"}
