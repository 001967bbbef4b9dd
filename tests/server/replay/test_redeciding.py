"""What real servers have stored, through the rules again."""

import json
from dataclasses import replace

import pytest
from msgspec.structs import replace as replaced

from domain.game import Timekeeping
from domain.refusal import illegal
from domain.registry import installed_games
from server.cli.sources import stored_reel
from server.matches.rows import Cause, entry_of, rows_after
from server.replay.rechecking import recheck
from server.replay.reel import FileReel
from tests.support.logs import GOLDEN, golden, log_text
from tests.support.playing import play_at_random
from tests.support.wire import seat_two

GAMES = installed_games()


async def assert_all_alike(server, verbs=()):
    """`verbs` are commands that must be among those that were stored."""
    for (match,) in server.sql("SELECT id FROM streams"):
        reel = await stored_reel(server.store, match, GAMES)
        found = await recheck(reel, reel.last, [])
        assert (found.difference, found.events) == (None, reel.last)

    actions = server.sql("SELECT action FROM events WHERE action IS NOT NULL")
    assert set(verbs) <= {action.split()[0] for (action,) in actions}


@pytest.fixture
async def plain(server, monkeypatch):
    """Two players who take no scenes, at a server whose bots never move."""
    monkeypatch.setattr(server.core.bots, "nudge", lambda room: None)
    return [await server.guest(name, scenes=False, news=True) for name in ("One", "Two")]


async def test_matches_of_every_game_are_decided_alike(server, plain):
    for name, game in GAMES.items():
        if game.seats[1] == 1:
            match, players = await plain[0].create(name, ["me"]), plain[:1]
        else:
            seats = ["me", "open", *["bot:easy"] * (game.seats[0] - 2)]
            clock = None if game.cooperative else {"seconds": 600}
            match, players = await plain[0].create(name, seats, clock=clock), plain
            await plain[1].ok("join", match=match)
            await plain[0].until(match, lambda update: update["status"] == "playing")

        await play_at_random(players, match, 6)
        await server.wait(1)
        await plain[0].ask("act", match=match, action="Resign")
    await assert_all_alike(server)


async def test_offers_clocks_downtime_and_rematches_are_decided_alike(server, plain):
    one, two = plain
    match = await seat_two(one, two, "chess", clock={"seconds": 600, "increment": 3})
    await one.act(match, "e4")
    await server.wait(5)
    await two.act(match, "e5")

    await two.ok("accept", match=match, **await offered(one, match, "takeback"))
    await two.ok("decline", match=match, **await offered(one, match, "draw"))
    await offered(two, match, "draw")
    await one.act(match, "d4")

    await server.stop()
    server.seconds += 300
    await server.start()
    one = await server.returning(one)
    await one.watch(match)
    await server.wait(700)
    await one.ok("again", match=match)
    await assert_all_alike(server, ["offer", "accept", "decline", "downtime", "tick", "again"])


async def offered(client, match, kind):
    return {"offer": (await client.ok("offer", match=match, kind=kind))["offer"]}


async def test_seats_absence_and_errands_are_decided_alike(server, plain):
    one, two = plain
    await two.ok("decline", match=await one.create("chess", ["me", f"player:{two.player}"]))
    await one.act(await one.create("chess", ["open", "open"]), "leave")
    await one.create("go", ["me", "open"])

    table = await one.create("durak", ["me", "open", "open"])
    await two.ok("join", match=table, seat=2)
    await two.ok("act", match=table, action="leave")
    await one.ok("fill", match=table, level="easy")

    save = await one.create("story", ["me"])
    await one.act(save, "difficulty hard")
    errand = (await one.act(save, "play tictactoe"))["view"]["match"]
    await one.ok("act", match=errand, action="resign")

    held, claimed = await seat_two(one, two), await seat_two(one, two)
    two.socket.transport.abort()
    await one.news("table", lambda news: news["match"] == claimed and news["seats"][1].get("away"))
    await server.wait(2 * 24 * 3600)
    await one.ok("claim", match=claimed, seat=1)
    await one.ok("stand_in", match=held, seat=1, level="hard")
    await server.core.referee.retire_engine(await server.core.hall.room(held), 1)
    await (await server.returning(two)).watch(held)

    verbs = ["decline", "leave", "tick", "fill", "settle", "claim", "stand", "engine", "come"]
    await assert_all_alike(server, verbs)


async def test_imported_records_and_their_forks_are_decided_alike(server, plain, command, tmp_path):
    (tmp_path / "game.pgn").write_text('[Result "0-1"]\n\n1. e4 e5 2. Nf3 0-1\n')
    match = (await command("import", tmp_path / "game.pgn")).stdout.strip()
    await plain[0].ok("fork", match=match, at=6, seats=["me", "bot:easy"])
    await assert_all_alike(server, ["finish"])


async def first_difference(name, **parts):
    reel = FileReel(golden(name))
    reel.game = replace(reel.game, **parts)
    return (await recheck(reel, reel.last, [])).difference


async def test_each_kind_of_difference_is_named_at_its_first_event():
    game, log = GAMES["tictactoe"], golden("tictactoe")
    third = log.rows[6]

    def at_the_third_move(instead):
        def decide(state, seat, action, context):
            decided = game.decide(state, seat, action, context)
            return instead(decided) if action == third.action else decided

        return decide

    def refuse(decided):
        raise illegal("not-your-turn")

    moved = at_the_third_move(lambda decided: [replaced(decided[0], seat=1)])
    other = await first_difference("tictactoe", decide=moved)
    assert (other.version, other.by, other.action) == (7, "Seat 0", third.action)
    assert [(change.path, change.before, change.after) for change in other.changes] == [
        ("seat", 0, 1)
    ]

    extra = await first_difference("tictactoe", decide=at_the_third_move(lambda one: one * 2))
    assert (extra.version, extra.recorded) == (8, None)

    refused = await first_difference("tictactoe", decide=at_the_third_move(refuse))
    assert refused.version == 7 and "not your turn" in refused.refusal

    raised = await first_difference("tictactoe", decide=at_the_third_move(lambda _: 1 / 0))
    assert raised.version == 7 and "ZeroDivisionError" in raised.traceback[-1]

    early = await first_difference("tictactoe", timekeeping=Timekeeping(lambda _: 1500, None))
    assert early.version == 7 and "deadline" in early.refusal


async def test_a_swapped_seed_or_a_stacked_deal_is_found_though_checksums_fit(command, tmp_path):
    game, log = GAMES["durak"], golden("durak")
    opening = [entry_of("golden", game, row).event for row in log.rows[: log.rows[0].span]]
    seen = json.loads((await command("replay", GOLDEN / "durak.jsonl", "--json")).stdout)[
        "seed_hash"
    ]

    async def redecided(happened):
        path = tmp_path / "forged.jsonl"
        path.write_text(log_text("durak", rows_after(None, happened, Cause(None, "create"), 0)))
        return await command("replay", path, "--redecide", "--seed-hash", f" {seen.upper()}")

    honest = await redecided(opening)
    assert honest.exit_code == 0 and "The seed fits" in honest.stdout

    swapped = await redecided([replaced(opening[0], seed="luckier"), *opening[1:]])
    assert swapped.exit_code == 1 and "does not fit" in swapped.stdout

    dealt = opening[5]
    stacked = await redecided(
        [*opening[:5], replaced(dealt, hands=dealt.hands[::-1]), *opening[6:]]
    )
    assert stacked.exit_code == 1 and "First difference at event 6" in stacked.stdout
