"""Reports: how they are written, capped, and replayed."""

import json
import stat
from dataclasses import replace

import pytest

from domain.registry import installed_games
from server.replay import reports
from server.replay.opening import open_file
from server.replay.reproducing import reproduce
from server.settings import Limits
from tests.support.faults import changed, reports_of, with_fault
from tests.support.servers import ROOT
from tests.support.wire import seat_two

GAMES = installed_games()
STORY = GAMES["story"]


def fail(*arguments):
    raise ZeroDivisionError("planted")


async def move(server, first, second):
    await first.refused("act", match=await seat_two(first, second), action="C3")


async def move_like_a_command(server, first, second):
    await first.refused("act", match=await seat_two(first, second), action="offer draw")


async def create(server, first, second):
    await first.refused("create", game="durak", seats=["me", "bot:easy"])


async def join(server, first, second):
    await second.refused("join", match=await first.create("durak", ["me", "open"]))


async def watch(server, first, second):
    await first.refused("create", game="tictactoe", seats=["me", "open"])


async def claim(server, first, second):
    match = await seat_two(first, second, "durak")
    second.socket.transport.abort()
    await first.news("table", lambda news: news["seats"][1].get("away"))
    await server.wait(60)
    await first.refused("claim", match=match, seat=1)


async def flag_fall(server, first, second):
    await seat_two(first, second, "durak", clock={"seconds": 10})
    await server.wait(11)


async def settle(server, first, second):
    save = await first.create("story", ["me"])
    await first.act(save, "difficulty hard")
    errand = (await first.act(save, "play tictactoe"))["view"]["match"]
    await first.ok("act", match=errand, action="resign")


async def think(server, first, second):
    async def in_this_process(work, game, *arguments):
        return work(game, *arguments)

    server.core.workers.run = in_this_process
    await first.turn(await first.create("tictactoe", ["bot:easy", "me"]))


FAULTS = [
    (move, "C3", with_fault("tictactoe", "decide")),
    (move, "C3", with_fault("tictactoe", "evolve")),
    (move, "C3", with_fault("tictactoe", "narrate")),
    (move_like_a_command, "offer draw", with_fault("tictactoe", "decide")),
    (create, "create", with_fault("durak", "start")),
    (join, "join", with_fault("durak", "start")),
    (watch, "watch", with_fault("tictactoe", "scene")),
    (flag_fall, "tick", with_fault("durak", "depart")),
    (claim, "claim 1", with_fault("durak", "depart")),
    (settle, "settle", changed("story", dispatch=replace(STORY.dispatch, settle=fail))),
    (think, "think easy", with_fault("tictactoe", "bot")),
]


@pytest.mark.parametrize(("provoke", "action", "games"), FAULTS)
async def test_a_fault_is_reproduced_from_its_file_until_it_is_mended(host, provoke, action, games):
    server = await host.start(games=games)
    first, second = await server.guest(news=True), await server.guest()
    await provoke(server, first, second)

    [path] = await reports_of(server)
    opened = open_file(path, games)
    assert opened.report.action.startswith(action)
    assert opened.report.traceback[-1] == "ZeroDivisionError: planted"
    assert first.token not in path.read_text() and second.token not in path.read_text()
    assert str(ROOT) not in path.read_text()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600

    with pytest.raises(ZeroDivisionError, match="planted"):
        reproduce(opened)
    reproduce(open_file(path, GAMES))


async def test_replaying_a_report_fails_for_as_long_as_the_fault_is_there(
    host, command, monkeypatch
):
    games = with_fault("tictactoe", "decide")
    server = await host.start(games=games)
    await move(server, await server.guest("First"), await server.guest())
    [path] = await reports_of(server)

    mended = await command("replay", path)
    assert mended.exit_code == 0 and "raises nothing" in mended.stderr

    monkeypatch.setattr("server.content.installed_games", lambda: games)
    faulty = await command("replay", path, "--json")
    assert (faulty.exit_code, json.loads(faulty.stdout)["version"]) == (1, 4)
    assert "Failed: 'C3' by First" in faulty.stderr and "ZeroDivisionError" in faulty.stderr


async def test_neither_a_repeating_fault_nor_players_push_out_other_faults(host):
    def decide(state, seat, action, context):
        if action == "a1":
            raise KeyError(context.now)
        if action == "a2":
            raise IndexError
        raise ValueError

    server = await host.start(games=changed("tictactoe", decide=decide), limits=Limits(reports=2))
    first, second = await server.guest(), await server.guest()

    async def kinds_after(*actions):
        for action in actions:
            await server.wait(1)
            match = await seat_two(first, second)
            await first.refused("act", match=match, action=action)
            await first.ok("report", match=match)

        found = [open_file(path, GAMES).report.traceback for path in await reports_of(server)]
        return sorted(trace[-1].partition(":")[0] if trace else "player" for trace in found)

    assert await kinds_after("a2", *["a1"] * 4) == ["IndexError", "KeyError", "player", "player"]
    assert await kinds_after("a3") == ["KeyError", "ValueError", "player", "player"]


async def test_a_player_reports_with_a_note_at_a_limited_rate(host, monkeypatch, command):
    monkeypatch.setattr(reports, "REPORTS_OF_A_PLAYER", 2)
    server = await host.start(rate_limit=True)
    first, second = await server.guest("First"), await server.guest()
    match = await seat_two(first, second, "durak")

    other = await second.ok("report", match=match)
    assert set(other) == {"op", "id", "report"}
    for _ in range(reports.REPORTS_A_MINUTE):
        reply = await first.ok("report", match=match, note="Мои\nкарты \x1b[2J")
    assert (await first.refused("report", match=match))[0] == "rate_limited"

    kept = {path.name: path for path in await reports_of(server)}
    assert len(kept) == 3 and other["report"] in kept
    assert "First says: Мои карты ␛[2J" in (await command("replay", kept[reply["report"]])).stderr


async def test_a_stream_that_is_left_out_can_be_appended(server, pair, monkeypatch, command):
    monkeypatch.setattr(reports, "MOST_EVENTS", 3)
    match = await seat_two(*pair)
    await pair[0].ok("report", match=match)
    [path] = await reports_of(server)

    lacking = await command("replay", path)
    assert lacking.exit_code == 1 and f"lacks match {match}" in lacking.stderr

    await pair[0].act(match, "b2")
    path.write_bytes(path.read_bytes() + (await command("export", match)).stdout_bytes)
    assert (await command("replay", path)).exit_code == 0


async def test_a_report_that_cannot_be_saved_is_refused(server, pair):
    (server.data / "reports").write_text("in the way")
    assert (await pair[0].refused("report", match=await seat_two(*pair)))[0] == "unavailable"
