"""The ops `replay` and `timeline`."""

from tests.support.faults import reports_of, with_fault
from tests.support.playing import play_at_random
from tests.support.wire import seat_two

FIELDS = ["version", "seat", "events", "view", "legal", "scene", "result"]


async def test_stepping_gives_the_very_updates_that_a_seat_was_sent(pair):
    match = await seat_two(*pair, "durak")
    await play_at_random(pair, match, 12)
    await pair[0].act(match, "resign")
    sent = {
        update["version"]: update for update in pair[0].updates if update["status"] != "waiting"
    }

    frame = await pair[1].ok("replay", match=match)
    assert (frame["first"], frame["last"], frame["seats"]) == (min(sent), max(sent), [0, 1])

    for step, versions in [(-1, sorted(sent)[-2::-1]), (1, sorted(sent)[1:])]:
        for version in [*versions, versions[-1]]:
            at = frame["update"]["version"]
            frame = await pair[1].ok("replay", match=match, at=at, step=step, seat=0)
            assert [frame["update"][name] for name in FIELDS] == [sent[version][n] for n in FIELDS]

    lines, after = [], min(sent)
    while after is not None:
        page = await pair[1].ok("timeline", match=match, after=after, limit=7, seat=0)
        lines, after = lines + page["log"], page["next"]
    assert lines == [line for version in sorted(sent)[1:] for line in sent[version]["log"]]


async def test_hidden_hands_stay_hidden_even_on_a_dev_server(host):
    server = await host.start(dev=True)
    first, second, stranger = [await server.guest() for _ in range(3)]
    live, secret = await seat_two(first, second, "durak"), await seat_two(first, second, "poker")
    await first.act(secret, "resign")

    for match in (live, secret):
        own, outside = (
            await first.ok("replay", match=match),
            await stranger.ok("replay", match=match),
        )
        assert (own["seats"], own["update"]["seat"], own["may_fork"]) == ([0], 0, False)
        assert (outside["seats"], outside["update"]["seat"]) == ([], None)
        assert "seed" not in own["update"]

        for op in ("replay", "timeline"):
            assert (await first.refused(op, match=match, seat=1))[0] == "forbidden"
            assert (await stranger.refused(op, match=match, seat=0))[0] == "forbidden"
            assert (await first.refused(op, match=match, seat=2))[0] == "bad_request"

    save = await first.create("story", ["me"])
    assert (await first.ok("replay", match=save))["update"]["seat"] == 0
    for op in ("replay", "timeline", "report"):
        assert (await second.refused(op, match=save))[0] == "forbidden"


async def test_a_gap_in_the_past_is_answered_by_name(server, pair):
    match = await seat_two(*pair)
    await pair[0].act(match, "a1")
    server.sql("DELETE FROM events WHERE version = 2")

    code, message = await pair[0].refused("replay", match=match)
    assert code == "unavailable" and match in message


async def test_a_scene_that_raises_is_reported_and_lets_the_inspector_open(host):
    server = await host.start(dev=True)
    first = await server.guest()
    match = await seat_two(first, await server.guest())
    await server.restart(dev=True, games=with_fault("tictactoe", "scene"))

    back = await server.returning(first)
    frame = await back.ok("replay", match=match)
    assert frame["update"]["scene"]["prompt"] == "ZeroDivisionError: planted"
    assert "planted" in (await back.ok("inspect", match=match, at=4))["views"][0]["text"]
    assert len(await reports_of(server)) == 1
