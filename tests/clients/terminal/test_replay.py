"""The viewer and the inspector, on a server and on a file."""

import os

from tests.support.servers import ROOT, eventually
from tests.support.terminal import Tmux, piloted
from tests.support.wire import seat_two

MOVES = ["a1", "b1", "a2", "b2", "a3"]


async def finished_match(server):
    players = [await server.guest("Ann"), await server.guest("Bob")]
    match = await seat_two(*players)
    for turn, move in enumerate(MOVES):
        await players[turn % 2].act(match, move)
    return match


def moves_shown(terminal):
    return [move for move in MOVES if f": {move}" in terminal.text()]


async def test_stepping_jumping_and_playing_on(server):
    async with piloted(server, replay=await finished_match(server)) as terminal:
        await terminal.shows("Ann wins")
        assert "inspector" not in terminal.text()

        await terminal.press("home", "right", "right", "right", "left")
        await eventually(lambda: moves_shown(terminal) == MOVES[:2])
        await terminal.press("s")
        await terminal.shows("Seen by: Ann")

        await terminal.press("t")
        await terminal.click_on("Bob: b2")
        await terminal.shows("Seen by")
        await eventually(lambda: moves_shown(terminal) == MOVES[:4])

        await terminal.press("f")
        await terminal.shows("Crosses · Ann")
        await terminal.press("enter")
        await terminal.shows("Your move")
        await terminal.type("a3")
        await terminal.shows("You won!")


async def test_the_inspector_finds_where_a_field_changes(host):
    server = await host.start(dev=True)
    async with piloted(server, replay=await finished_match(server)) as terminal:
        await terminal.click_on("I inspector")
        await terminal.shows("Action: a3")
        await terminal.type("fstate.marks.4")
        await terminal.shows("Caused by: Bob  Action: b2")

        await terminal.press("n")
        await terminal.shows("Nothing more")
        await terminal.click_on("Views of all seats")
        await eventually(lambda: {"Ann", "Bob"} <= set(terminal.text().splitlines()[4].split()))

        await terminal.press("escape")
        await terminal.shows("Seen by")
        await eventually(lambda: moves_shown(terminal) == MOVES[:4])


async def test_a_cut_off_file_opens_with_a_warning_and_leaves_nothing(tmp_path, monkeypatch):
    log = (ROOT / "tests" / "golden" / "chess.jsonl").read_bytes()
    cut = tmp_path / "cut.jsonl"
    cut.write_bytes(log[: len(log) // 2])

    monkeypatch.setenv("TMPDIR", str(tmp_path))
    terminal = Tmux(f"bunker-replay-{os.getpid()}", "replay", str(cut), "--lang", "en")
    try:
        await terminal.shows("About this file")
        terminal.keys("Enter")
        await terminal.shows("I inspector")
        terminal.keys("q")
        await terminal.shows("Warning: ")
    finally:
        terminal.close()
    assert list(tmp_path.iterdir()) == [cut]
