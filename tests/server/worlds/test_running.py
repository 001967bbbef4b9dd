"""A world on a real server, whose clock moves only when the test says."""

from server.replay.rechecking import recheck
from server.replay.reel import StoredReel
from tests.server.worlds.conftest import GAMES
from tests.server.worlds.playing import START, crash, kinds, paddock_with, run_for, running
from tests.support.following import Following
from tests.support.paddock.rules import PACE
from tests.support.servers import LocalHost, eventually


async def test_the_world_runs_with_the_clock_and_logs_only_inputs(host):
    seen = await running(host)
    stored = len(kinds(host))

    await seen.act("Move  South")
    await run_for(host, seen, 10)
    await seen.act("stop")

    assert seen.hero == (START[0], START[1] + 10 * PACE)
    assert kinds(host)[stored:] == ["world.input.v1"] * 2


async def test_a_follower_is_sent_only_changes_and_they_add_up_to_the_view(host):
    seen = await running(host)
    updates = len(seen.client.updates)
    for action in ("sow", "move se", "whistle", "sow 7 7", "goto 30 20"):
        await seen.act(action)
        await run_for(host, seen, 30)

    first, *later = [frame for frame in seen.client.frames if frame["op"] == "tick"]
    assert "atlas" in first and not any({"atlas", "ground"} & set(frame) for frame in later)
    assert len(seen.client.updates) == updates
    assert [cue[2] for cue in seen.cues].count("whistle") == 1

    picture = (await (await host.returning(seen.client)).watch(seen.match))["view"]["picture"]
    assert all(seen.sprites[sprite[0]] == sprite for sprite in picture["sprites"])
    for y, row in enumerate(picture["ground"], start=picture.get("top", 0)):
        assert "".join(seen.ground[y][picture.get("left", 0) :][: len(row)]) == row
    assert seen.ground[7][7] == seen.ground[5][5] == '"'


async def test_a_checkpoint_comes_each_minute_and_on_leaving_and_then_time_stands(host):
    seen = await running(host)
    await seen.act("move e")
    await run_for(host, seen, 1200)
    await eventually(lambda: kinds(host).count("world.checkpoint.v1") == 2)
    await run_for(host, seen, 40)

    await seen.client.ok("unwatch", match=seen.match)
    await eventually(lambda: kinds(host)[-2:] == ["world.checkpoint.v1", "world.paused.v1"])
    await host.wait(3600)
    assert (await seen.client.watch(seen.match))["view"]["tick"] == 1240

    history = host.core.hall.loaded(seen.match).history
    reel = StoredReel(host.store, history, {})
    checked = await recheck(reel, reel.last, [])
    assert checked.difference is None and checked.events == reel.last


async def test_a_server_that_stops_stores_the_world_as_it_was_shown(host):
    seen = await running(host)
    await seen.act("move s")
    await run_for(host, seen, 12)

    await host.restart(games=GAMES, dev=True)
    again = await Following.begin(await host.returning(seen.client), "paddock")
    assert (again.now["tick"], again.sprites) == (12, seen.sprites)


async def test_a_world_that_was_left_running_is_found_at_its_last_input(host):
    seen = await running(host)
    await seen.act("move s")
    await run_for(host, seen, 12)
    await seen.act("name orchard")
    await crash(host, seen)
    await host.start(games=GAMES, dev=True)

    view = (await (await host.returning(seen.client)).watch(seen.match))["view"]
    assert (view["tick"], view["panel"]["name"]) == (12, "orchard")


async def test_a_server_that_has_stalled_does_not_rush_the_world(host):
    seen = await running(host)
    await seen.act("move s")
    host.seconds += 20

    await eventually(lambda: kinds(host).count("world.resumed.v1") == 2)
    await run_for(host, seen, 2)
    assert seen.hero == (START[0], START[1] + 2 * PACE)


async def test_a_manual_world_is_another_save_and_moves_only_by_steps(host):
    live = await running(host)
    assert (await live.client.refused("act", match=live.match, action="step 5"))[
        0
    ] == "illegal_action"

    client = await host.guest("Agent")
    seen = await Following.begin(client, "paddock", manual=True)
    await seen.act("nudge e")
    await host.wait(100)
    assert seen.hero == START

    await seen.act("step 20")
    assert seen.hero == (START[0] + 1000, START[1])
    assert await client.create("paddock", ["me"]) != seen.match


async def test_each_slot_is_its_own_save_with_a_summary(host):
    seen = await running(host, slot=2)
    await seen.act("name orchard")

    slots = (await seen.client.ok("slots", game="paddock"))["slots"]
    assert [slot["options"] for slot in slots] == [{"slot": 1}, {"slot": 2}, {"slot": 3}]
    assert [slot["match"] for slot in slots] == [None, seen.match, None]
    assert slots[1]["summary"] == "orchard · 0:00"
    assert (await seen.client.refused("create", game="paddock", options={"slot": 4}))[
        0
    ] == "bad_request"


async def test_the_viewer_shows_any_tick_as_it_was_followed(host):
    seen = await running(host)
    shown = {}
    for action in ("move e", "whistle", "move s", "stop"):
        await seen.act(action)
        for _ in range(2):
            await run_for(host, seen, 3)
            shown[seen.now["tick"]] = seen.hero
    await seen.act("sow")

    for tick in reversed(shown):
        frame = await seen.client.ok("replay", match=seen.match, tick=tick)
        hero = frame["update"]["view"]["picture"]["sprites"][0]
        assert (frame["tick"], frame["last_tick"], tuple(hero[2:4])) == (tick, 24, shown[tick])

    inspection = await seen.client.ok("inspect", match=seen.match, at=4)
    assert inspection["event"]["world"]["things"]["bodies"]["1"][:2] == list(START)


async def test_only_its_player_may_follow_a_world_and_only_a_world(host):
    seen, other = await running(host), await host.guest("Other")
    assert (await other.refused("follow", match=seen.match))[0] == "forbidden"

    table = await other.create("tictactoe", ["me", "open"])
    assert (await other.refused("follow", match=table))[0] == "bad_request"


async def test_a_dev_server_stops_a_world_whose_invariant_breaks(tmp_path):
    def faults(world):
        return ["it is too late"] if world.tick > 5 else []

    host = await LocalHost(tmp_path).start(games=paddock_with(faults=faults), dev=True)
    try:
        seen = await running(host)
        await seen.act("move s")
        await run_for(host, seen, 4)
        await host.wait(1)

        await seen.until(lambda seen: seen.now["moves"] == [])
        room = host.core.hall.loaded(seen.match)
        await eventually(lambda: not room.match.state.running)
        assert room.match.state.tick == 4
        [report] = await eventually(lambda: list((tmp_path / "reports").glob("*.jsonl")))
        assert "it is too late" in report.read_text()
    finally:
        await host.stop()
