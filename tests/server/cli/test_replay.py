import json

from domain.match.events import Offered
from domain.registry import installed_games
from server.exchange.checking import CutOff
from server.matches.rows import Cause, rows_after
from server.replay.opening import open_file
from tests.support.logs import GOLDEN, golden, log_text
from tests.support.wire import seat_two

FIELDS = ["version", "seat", "events", "view", "legal", "scene", "result"]


async def test_replay_gives_the_frames_that_each_seat_was_sent(server, command, tmp_path):
    players = [await server.guest("First"), await server.guest("Second")]
    match = await seat_two(*players, "durak")
    version = 0
    for _ in range(6):
        now = [
            await each.until(match, lambda update, least=version: update["version"] >= least)
            for each in players
        ]
        seat = next(update["seat"] for update in now if update["legal"])
        version = (await players[seat].act(match, now[seat]["legal"][0]))["version"]

    exported = tmp_path / "game.jsonl"
    exported.write_bytes((await command("export", match)).stdout_bytes)

    for seat, player in enumerate(players):
        for live in player.updates[1:]:
            for source in (match, exported):
                shown = await command(
                    "replay", source, "--at", live["version"], "--seat", seat, "--json"
                )
                replayed = json.loads(shown.stdout)
                assert [replayed[name] for name in FIELDS] == [live[name] for name in FIELDS]


async def test_replay_draws_the_scene_for_a_person(server, command):
    first, second = await server.guest("First"), await server.guest("Second")
    match = await seat_two(first, second)
    await first.act(match, "b2")

    shown = (await command("replay", match.upper(), "--seat", 1)).stdout
    assert "2 . X ." in shown and "Your move." in shown and "First: b2" in shown


async def test_replay_names_what_it_cannot_show(server, command):
    match = await (await server.guest()).create("tictactoe", ["me", "open"])

    for arguments, cause in [
        ([match, "--at", 3], "last version, which is 2"),
        ([match, "--seat", 2], "seats are 0 to 1"),
        (["nowhere"], "no match 'nowhere'"),
        (["missing.jsonl"], "missing.jsonl: No such file"),
    ]:
        answer = await command("replay", *arguments)
        assert (answer.exit_code, answer.stdout) == (1, "")
        assert cause in answer.stderr


async def test_the_timeline_diffs_and_fields_say_who_changed_what(server, command):
    first, second = await server.guest("First"), await server.guest("Second")
    match = await seat_two(first, second)
    await first.act(match, "B2")
    await second.act(match, "a1")

    async def lines(*flags):
        return [
            " ".join(line.split())
            for line in (await command("replay", match, *flags)).stdout.splitlines()
        ]

    assert "5 08:00:00 First B2 First: b2" in await lines()
    assert "~ state.marks.4: null → 0" in await lines("--at", 5, "--diff")

    turns = [json.loads(line) for line in await lines("--field", "Turn", "--from", 2, "--json")]
    assert [(step["version"], step["by"], step["changes"][0]["after"]) for step in turns] == [
        (5, "First", 1),
        (6, "Second", 0),
    ]


async def test_a_change_to_a_long_list_leaves_out_what_stays(command):
    shown = await command("replay", GOLDEN / "durak.jsonl", "--field", "stock", "--at", 15)
    assert shown.stdout.splitlines()[-1].strip() == '~ state.stock: ["Th",…] → […]'


async def test_secrets_are_warned_of_at_any_version(server, command):
    first, second = await server.guest(), await server.guest()
    open_game, secret = await seat_two(first, second), await seat_two(first, second, "poker")
    assert "unfinished" in (await command("replay", open_game, "--json")).stderr

    for match in (open_game, secret):
        await first.act(match, "resign")
    assert (await command("replay", open_game, "--at", 2)).stderr == ""
    assert "secrets" in (await command("replay", secret, "--at", 2)).stderr


async def test_what_lies_before_damage_can_still_be_shown(server, command, tmp_path):
    first, second = await server.guest(), await server.guest()
    match = await seat_two(first, second)
    await first.act(match, "b2")
    file = tmp_path / "changed.jsonl"
    file.write_text((await command("export", match)).stdout.replace('"b2"', '"c3"'))
    server.sql("UPDATE events SET action = 'c3' WHERE version = 5")

    for source in (match, file):
        whole, before = await command("replay", source), await command("replay", source, "--at", 4)
        assert (whole.exit_code, before.exit_code) == (1, 0)
        assert "event 5: it does not match" in whole.stderr and "event 5" in before.stderr


def test_a_file_that_is_cut_anywhere_gives_every_event_that_is_whole(tmp_path):
    rows = golden("tictactoe").rows[:5]
    rows += rows_after(rows[-1], [Offered(1, "draw", (0,))], Cause("player-1", "ничья"), 0)
    whole = (log_text("tictactoe", rows) + "Next one\n" + log_text("tictactoe", rows[:4])).encode()
    line_ends = [place for place, byte in enumerate(whole) if byte == ord("\n")]

    for size in range(line_ends[4], line_ends[9]):
        (tmp_path / "cut.jsonl").write_bytes(whole[:size])
        log = open_file(tmp_path / "cut.jsonl", installed_games()).main

        assert log.rows == rows[: sum(end <= size for end in line_ends[1:7])]
        assert isinstance(log.damage, CutOff) == (log.rows != rows)
