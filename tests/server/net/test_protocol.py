"""The ops, as an outside program meets them."""

import asyncio
import hashlib
import json

from tests.support.wire import seat_two


async def test_two_guests_play_to_a_result(server):
    crosses, noughts = await server.guest("X"), await server.guest("O")
    match = await seat_two(crosses, noughts)

    for client, action in zip(
        [crosses, noughts] * 3, ["a1", "a2", "B1 ", "b2", "c1"], strict=False
    ):
        await client.act(match, action)

    final = await noughts.until(match, lambda update: update["result"])
    assert final["result"] == {
        "winners": [0],
        "outcomes": ["win", "loss"],
        "reason": "three-in-a-row",
    }
    assert (final["seat"], final["legal"]) == (1, [])
    assert hashlib.sha256(final["seed"].encode()).hexdigest() == crosses.updates[0]["seed_hash"]
    assert (await crosses.refused("act", match=match, action="c3"))[0] == "finished"


async def test_the_reply_comes_first_and_then_every_event_once_in_order(server):
    host, friend = await server.guest(), await server.guest()
    match = await seat_two(host, friend)
    await host.act(match, "b2")

    assert [frame["op"] for frame in host.frames] == [
        "ok",
        "ok",
        "update",
        "update",
        "ok",
        "update",
    ]
    versions = [event["version"] for update in host.updates for event in update["events"]]
    assert versions == list(range(1, host.updates[-1]["version"] + 1))


async def test_a_token_brings_a_player_back_to_their_seat(server):
    host, friend = await server.guest("Host"), await server.guest("Friend")
    match = await seat_two(host, friend)
    await server.restart()

    back = await server.returning(host)
    [listed] = (await back.ok("matches"))["matches"]
    assert (listed["match"], listed["your_turn"], listed["others"]) == (match, True, ["Friend"])
    assert (await back.watch(f" {match.upper()} ".strip().lower()))["seat"] == 0
    assert (await back.ok("join", match=f" {match.upper()} "))["seat"] == 0


async def test_only_the_hash_of_a_token_is_stored(server):
    client = await server.guest()
    assert server.sql("SELECT hash FROM credentials") == [
        (hashlib.sha256(client.token.encode()).hexdigest(),)
    ]
    assert all(client.token.encode() not in path.read_bytes() for path in server.data.iterdir())


async def test_nothing_works_before_hello(server):
    client = await server.connect()
    assert (await client.refused("games"))[0] == "unauthorized"
    assert (await client.refused("hello", protocol=1, token="made-up"))[0] == "unauthorized"
    assert (await client.refused("hello", protocol=2, name="A"))[0] == "bad_request"
    assert (await client.refused("hello", protocol=1))[0] == "bad_request"


async def test_games_describe_their_seats_options_and_bots(server):
    client = await server.guest(lang="ru")
    games = {game["id"]: game for game in (await client.ok("games"))["games"]}

    durak = games["durak"]
    assert (durak["title"], durak["seats"]) == ("Дурак", [2, 6])
    assert durak["bots"] == ["easy", "medium", "hard"]
    assert durak["options"]["properties"]["variant"]["enum"] == ["podkidnoy", "perevodnoy"]


async def test_refusals_have_their_codes_and_change_nothing(server):
    host, friend, stranger = [await server.guest() for _ in range(3)]
    match = await seat_two(host, friend)
    stored = server.sql("SELECT * FROM events")

    cases = [
        (friend, "act", {"action": "a1"}, "not_your_turn"),
        (host, "act", {"action": "z9"}, "illegal_action"),
        (host, "act", {"action": "a1", "version": 1}, "stale"),
        (host, "act", {"action": "a1", "key": ""}, "bad_request"),
        (stranger, "act", {"action": "a1"}, "forbidden"),
        (stranger, "act", {"action": "resign"}, "forbidden"),
        (stranger, "join", {}, "forbidden"),
        (host, "join", {"seat": 1}, "forbidden"),
        (host, "hint", {}, "forbidden"),
        (host, "hurry", {}, "forbidden"),
        (host, "again", {}, "forbidden"),
        (host, "advance", {"seconds": 1}, "forbidden"),
        (host, "watch", {"match": "nowhere"}, "not_found"),
    ]
    for client, op, fields, code in cases:
        assert (await client.refused(op, **{"match": match, **fields}))[0] == code, (op, fields)
    assert server.sql("SELECT * FROM events") == stored


async def test_messages_are_in_the_connections_language(server):
    host, friend = await server.guest(), await server.guest(lang="ru")
    match = await seat_two(host, friend)
    assert (await friend.refused("act", match=match, action="a1"))[1] == "Сейчас не ваш ход."

    await friend.hello(token=friend.token, lang="en")
    assert (await friend.refused("act", match=match, action="a1"))[1] == "It is not your turn."


async def test_scenes_can_be_turned_off(server):
    client = await server.guest(scenes=False)
    update = await client.until(await client.create("tictactoe", ["me", "open"]))
    assert "scene" not in update and "log" not in update


async def test_watching_since_a_version_gives_what_was_missed(server):
    host, friend = await server.guest(), await server.guest()
    match = await seat_two(host, friend)
    seen = (await host.act(match, "a1"))["version"]
    await friend.act(match, "b2")

    update = await (await server.returning(host)).watch(match, since=seen)
    assert [each["event"]["square"] for each in update["events"]] == ["b2"]


async def test_hidden_cards_reach_only_their_seat_live_and_on_catching_up(server):
    host, friend, spectator = [await server.guest() for _ in range(3)]
    match = await seat_two(host, friend, "durak")
    for client in (host, friend, spectator):
        await client.watch(match, since=0)

    hands = [(await client.until(match))["view"]["hand"] for client in (host, friend)]
    assert [len(hand) for hand in hands] == [6, 6]
    for client, hidden in [(host, hands[1]), (friend, hands[0]), (spectator, hands[0] + hands[1])]:
        assert not [card for card in hidden if f'"{card}"' in json.dumps(client.frames)]


async def test_two_joins_for_the_last_seat_have_one_winner(server):
    host, *rivals = [await server.guest() for _ in range(3)]
    match = await host.create("tictactoe", ["me", "open"])

    replies = await asyncio.gather(*(rival.ask("join", match=match) for rival in rivals))
    assert sorted(reply.get("code", "ok") for reply in replies) == ["forbidden", "ok"]


async def test_two_moves_at_once_from_two_devices_have_one_winner(server):
    phone, friend = await server.guest(), await server.guest()
    match = await seat_two(phone, friend)
    laptop = await server.returning(phone)

    asks = [phone.ask("act", match=match, action="a1"), laptop.ask("act", match=match, action="c3")]
    replies = await asyncio.gather(*asks)
    assert sorted(reply.get("code", "ok") for reply in replies) == ["not_your_turn", "ok"]


async def test_leaving_before_the_start_frees_the_seat_or_closes_the_table(server):
    host, friend = await server.guest(), await server.guest()
    match = await host.create("durak", ["me", "open", "open"])
    assert (await friend.ok("join", match=match, seat=2))["seat"] == 2
    assert (await friend.refused("act", match=match, action="pass"))[0] == "not_your_turn"

    assert (await friend.act(match, "leave"))["seat"] is None
    assert (await friend.ok("matches"))["matches"] == []
    assert (await host.act(match, "Leave"))["result"]["reason"] == "cancelled"


async def test_a_guest_who_leaves_does_not_close_the_hosts_table(server):
    host, guest = await server.guest(), await server.guest()
    match = await host.create("durak", ["open", "open"])
    await guest.ok("join", match=match)
    assert [listed["match"] for listed in (await host.ok("matches"))["matches"]] == [match]
    assert (await guest.act(match, "leave"))["status"] == "waiting"


async def test_again_brings_both_players_to_one_table_with_sides_swapped(server):
    host, friend = await server.guest(), await server.guest()
    match = await seat_two(host, friend)
    assert (await host.act(match, "resign"))["result"]["winners"] == [1]

    first = await host.ok("again", match=match)
    offered = await friend.until(match, lambda update: "next_match" in update)
    second = await friend.ok("again", match=match)

    assert first["match"] == second["match"] == offered["next_match"]
    assert (first["seat"], second["seat"]) == (1, 0)


async def test_a_new_name_shows_at_the_table(server):
    host, friend = await server.guest(), await server.guest()
    match = await seat_two(host, friend)
    assert (await host.ok("rename", name="  Night \t Watch "))["name"] == "Night Watch"
    assert (await friend.watch(match))["seats"][0]["name"] == "Night Watch"


async def test_a_connection_that_becomes_another_player_loses_its_old_seat_view(server):
    host, friend = await server.guest(), await server.guest()
    match = await seat_two(host, friend)
    await friend.hello(name="Somebody else")
    heard = len(friend.updates)

    await host.act(match, "a1")
    await friend.ok("ping")
    assert len(friend.updates) == heard


async def test_best_times_follow_a_win(server):
    client = await server.guest()
    match = await client.create("minesweeper", ["me"])
    await client.act(match, "open 5 5")
    server.seconds += 42

    state = (await server.core.hall.room(match)).match.state
    for listed in (await client.until(match))["legal"]:
        verb, column, row = listed.split()
        is_safe = (int(column), int(row)) not in state.mines
        if verb == "open" and is_safe and listed in (await client.until(match))["legal"]:
            await client.act(match, listed)

    [best] = (await client.ok("best_times", game="minesweeper"))["times"]
    assert (best["category"], best["millis"], best["match"]) == ("beginner", 42_000, match)
