from tests.support.servers import run_server_command
from tests.support.wire import seat_two


async def offer(client, match, kind):
    return (await client.ok("offer", match=match, kind=kind))["offer"]


async def test_a_draw_needs_every_player(people):
    north, south, east, west = people
    match = await north.create("durak", ["me", "open", "open"])
    for client in (south, east):
        await client.ok("join", match=match)

    draw = await offer(north, match, "draw")
    await south.ok("accept", match=match, offer=draw)
    assert (await north.watch(match))["offer"]["waiting"] == [2]
    for outsider in (north, south, west):
        assert (await outsider.refused("accept", match=match, offer=draw))[0] == "forbidden"

    await east.ok("accept", match=match, offer=draw)
    assert (await north.watch(match))["result"]["outcomes"] == ["draw"] * 3


async def test_an_acceptance_does_not_fit_an_offer_that_was_swapped_in(people):
    north, south, *_ = people
    match = await seat_two(north, south, "chess")
    await north.act(match, "e4")

    takeback = await offer(north, match, "takeback")
    await offer(north, match, "draw")
    assert (await south.refused("accept", match=match, offer=takeback))[0] == "stale"
    assert (await south.watch(match))["result"] is None


async def test_a_draw_offer_outlasts_only_its_makers_move_and_cannot_be_pressed(people):
    north, south, *_ = people
    match = await seat_two(north, south, "chess")

    await south.ok("decline", match=match, offer=await offer(north, match, "draw"))
    assert "already" in (await north.refused("offer", match=match, kind="draw"))[1]

    await north.act(match, "e4")
    await offer(south, match, "draw")
    assert (await south.act(match, "e5"))["offer"]["kind"] == "draw"
    assert "offer" not in await north.act(match, "Nf3")


async def test_a_take_back_undoes_the_reply_too_and_is_left_out_of_the_record(server, people):
    north, south, *_ = people
    match = await seat_two(north, south, "chess")
    await north.act(match, "e4")
    before = (await south.act(match, "e5"))["view"]
    await north.act(match, "Ke2")
    await south.act(match, "Qh4")

    await south.ok("accept", match=match, offer=await offer(north, match, "takeback"))
    assert (await north.watch(match))["view"] == before
    await north.act(match, "Nf3")

    await server.restart()
    await (await server.returning(south)).ok("act", match=match, action="Nf6")
    record = run_server_command("export", match, "--format", "pgn", "--data", server.data).stdout
    assert "1. e4 e5 2. Nf3 Nf6 *" in record


async def test_between_people_no_take_back_crosses_a_roll(people):
    north, south, *_ = people
    match = await seat_two(north, south, "ur")
    await north.act(match, "roll")
    assert "a roll" in (await north.refused("offer", match=match, kind="takeback"))[1]


async def test_a_bot_grants_take_backs_again_and_again_but_no_draw(people):
    north = people[0]
    match = await north.create("chess", ["me", "bot:easy"])
    start = await north.turn(match)
    for move in ("Nf3", "Ng1"):
        await north.act(match, move)
        assert (await north.turn(match))["may_offer"] == ["takeback"]

    assert await north.refused("offer", match=match, kind="draw") == (
        "forbidden",
        "Bots take no draws.",
    )
    for _ in range(2):
        await offer(north, match, "takeback")
    assert (await north.watch(match))["view"] == start["view"]


async def test_a_rematch_keeps_the_terms_and_the_seats_for_its_players(people):
    north, south, east, _ = people
    match = await seat_two(north, south, clock={"seconds": 60}, rated=True)
    await north.act(match, "resign")

    again = (await north.ok("again", match=match))["match"]
    assert (await south.until(match, lambda update: "next_match" in update))["next_match"] == again
    assert "kept for other" in (await east.refused("join", match=again))[1]

    assert (await south.ok("join", match=again))["seat"] == 0
    update = await south.turn(again)
    assert (update["clock"], update["rated"]) == ({"seconds": 60}, True)


async def test_a_declined_rematch_closes_its_table(people):
    north, south, *_ = people
    match = await seat_two(north, south)
    await north.act(match, "resign")
    again = (await north.ok("again", match=match))["match"]

    await south.ok("decline", match=again)
    assert (await north.watch(again))["result"]["reason"] == "declined"
