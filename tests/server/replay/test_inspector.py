"""The ops `inspect` and `find`, and the server that shows a file."""

import asyncio
import copy
import json
import os
import re
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import UNSET

from domain.registry import installed_games
from server.replay import searching
from server.replay.changes import changes, plain_match, value_at
from server.replay.opening import open_file
from server.replay.showroom import showroom
from tests.support.logs import GOLDEN, golden
from tests.support.servers import ROOT, server_command
from tests.support.wire import Client, seat_two

VALUES = st.recursive(
    st.integers(0, 2) | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=8,
)


def patched(document, found):
    """An applier written from the protocol page: removals go last, from the end."""
    document = copy.deepcopy(document)
    removals = [change for change in found if change.after is UNSET]
    for change in [each for each in found if each not in removals] + removals[::-1]:
        *parents, last = change.path.split(".")
        holder = document
        for name in parents:
            holder = holder[int(name) if isinstance(holder, list) else name]

        key = int(last) if isinstance(holder, list) else last
        if change.after is UNSET:
            del holder[key]
        elif key == len(holder):
            holder.append(change.after)
        else:
            holder[key] = change.after
    return document


@settings(max_examples=60)
@given(VALUES, VALUES)
def test_changes_turn_one_value_into_the_other(before, after):
    before, after = {"state": before}, {"state": after}
    assert patched(before, list(changes(before, after))) == after


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        yield path, value
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield from leaves(item, (*path, str(key)))


@pytest.mark.parametrize("game", installed_games())
def test_every_path_that_is_shown_can_be_searched_for_and_suits_javascript(game):
    match = golden(game).history.match
    for path, value in leaves(plain_match(match)["state"], ("state",)):
        assert value_at(match, path) is not UNSET, path
        assert not isinstance(value, int) or abs(value) <= 2**53


async def test_an_event_is_shown_with_its_cause_its_changes_and_every_view(host):
    server = await host.start(dev=True)
    first, second = await server.guest("First"), await server.guest("Second")
    match = await seat_two(first, second)
    await first.act(match, "b2")

    shown = await second.ok("inspect", match=match, at=5)
    assert (shown["by"], shown["action"], shown["event"]["square"]) == ("First", "b2", "b2")
    assert shown["changes"] == [
        {"path": "state.marks.4", "before": None, "after": 0},
        {"path": "state.turn", "before": 0, "after": 1},
        {"path": "state.last", "before": None, "after": "b2"},
    ]
    views = [(view["name"], len(view["legal"])) for view in shown["views"]]
    assert views == [("First", 0), ("Second", 8), ("Spectator", 0)]
    assert "versions 1 to 5" in (await first.refused("inspect", match=match, at=6))[1]


async def test_secrets_are_not_inspected_on_an_ordinary_server(pair):
    match = await seat_two(*pair, "durak")
    assert not (await pair[0].ok("replay", match=match))["may_inspect"]
    assert (await pair[0].refused("inspect", match=match, at=1))[0] == "forbidden"
    assert (await pair[0].refused("find", match=match, after=0, type="dealt"))[0] == "forbidden"


async def every_find(client, match, start, end, **query):
    found, after = [], start
    while True:
        reply = await client.ok("find", match=match, after=after, **query)
        found += [reply["version"]] if reply["version"] else []
        if (after := reply["reached"]) == end:
            return found


async def test_find_meets_every_fitting_event_in_both_directions(monkeypatch):
    monkeypatch.setattr(searching, "LONGEST_SEARCH", 9)
    log = golden("durak")
    draws = [row.version for row in log.rows if "durak.drew" in row.event]
    deal, last = next(row.version for row in log.rows if "dealt" in row.event), len(log.rows)

    async with showroom([log], installed_games()) as (server, match):
        client = await (await Client.connect(server.url)).hello(name="Finder")
        for query, fitting in [({"type": " Drew"}, draws), ({"field": "stock"}, [1, deal, *draws])]:
            assert await every_find(client, match, 0, last, **query) == fitting
            back = await every_find(client, match, last, 1, backwards=True, **query)
            assert back == fitting[::-1]

        assert "hands" in (await client.refused("find", match=match, after=0, field="hnads"))[1]
        assert (await client.refused("find", match=match, after=0))[0] == "bad_request"
        await client.socket.close()


async def test_a_reported_save_opens_with_a_link_from_a_grant_to_its_match(server):
    player = await server.guest()
    save = await player.create("story", ["me"])
    await player.act(save, "difficulty hard")
    errand = (await player.act(save, "play tictactoe"))["view"]["match"]
    await player.watch(errand)
    await player.act(errand, "resign")
    name = (await player.ok("report", match=save))["report"]

    opened = open_file(server.data / "reports" / name, installed_games())
    async with showroom(opened.logs, opened.games) as (shown, match):
        client = await (await Client.connect(shown.url)).hello(name="Developer")
        ended = await client.ok("find", match=match, after=0, type="errand-ended")
        [link] = (await client.ok("inspect", match=match, at=ended["version"] + 1))["links"]

        assert link["match"] == errand
        assert (await client.ok("replay", match=errand))["update"]["result"]["winners"] == [1]
        assert (await client.ok("inspect", match=errand, at=1))["links"][0]["match"] == save
        await client.socket.close()


async def test_the_command_serves_a_cut_off_secret_log_and_leaves_nothing_behind(tmp_path):
    lines = (GOLDEN / "poker.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)
    inside = next(n for n in range(20, len(lines)) if json.loads(lines[n]).get("span", 0) > 2)
    cut, scratch = tmp_path / "cut.jsonl", tmp_path / "scratch"
    cut.write_text("".join(lines[: inside + 2])[:-9], encoding="utf-8")
    scratch.mkdir()

    process = await asyncio.create_subprocess_exec(
        *server_command("inspect", cut, "--stop-when-idle", 60),
        cwd=ROOT,
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    try:
        line = (await process.stdout.readline()).decode()
        url, match = re.fullmatch(r"(http://127\.0\.0\.1:\d+)/#/replay/(\w+)\n", line).groups()
        client = await (await Client.connect(url)).hello(name="Developer")
        frame = await client.ok("replay", match=match, seat=2)
        assert (frame["last"], frame["seats"], frame["may_fork"]) == (inside - 1, [0, 1, 2], False)
        await client.socket.close()
    finally:
        process.terminate()
        output, errors = await process.communicate()

    assert (process.returncode, output, os.listdir(scratch)) == (0, b"", [])  # noqa: PTH208
    assert b"cut off" in errors and b"secrets" in errors
