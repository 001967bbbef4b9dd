import pytest

from domain.bots import random_action
from domain.match.events import Left, Offered, TakenBack
from domain.match.forking import bar_to_forking, plan_fork, standing_events
from domain.match.offline import OfflineMatch
from domain.match.presenting import Audience, Entry
from domain.match.state import Occupant, due, fold
from domain.randomness import Random
from domain.refusal import Refusal
from domain.registry import installed_games
from server.matches.rows import entry_of
from tests.support.logs import golden
from tests.support.rules import Table

GAMES = installed_games()
TABLE_GAMES = [name for name, game in GAMES.items() if not game.save]
BOT = Occupant(level="easy")


def forked(game, entries, occupants):
    source = fold(game, [entry.event for entry in entries])
    plan = plan_fork(game, "source", source, entries, occupants, None, "another seed")
    return source, OfflineMatch(game, plan, entries[-1].at)


def seatings(seats):
    """A person among bots in each seat, all people, and all bots."""
    people = [Occupant(f"new-{seat}") for seat in range(seats)]
    alone = [[person if person is one else BOT for person in people] for one in people]
    return [*alone, people, [BOT] * seats] if seats > 1 else [people]


def moments_to_fork_at(log):
    """The ends of actions: the first, one in the middle, and one at a pause between rounds."""
    ends = [row.version - 1 for row in log.rows[1:] if row.span]
    pauses = [row.version - 1 for row in log.rows if row.action == "next"]
    return {ends[0], ends[len(ends) // 4], *pauses[:1]}


@pytest.mark.parametrize("name", TABLE_GAMES)
def test_a_fork_has_the_same_position_and_plays_on_whoever_sits_in_it(name):
    game, log, random = GAMES[name], golden(name), Random(name)
    entries = [entry_of("golden", game, row) for row in log.rows]

    for at in moments_to_fork_at(log):
        for occupants in seatings(len(log.history.match.occupants)):
            source, fork = forked(game, entries[:at], occupants)
            assert fork.match.state == source.state
            assert fork.match.occupants == tuple(occupants)
            assert (fork.match.status, fork.match.is_rated) == ("playing", False)

            for _ in range(4):
                if fork.match.result:
                    break
                if not fork.acting_seats():
                    fork.wait(due(game, fork.match) - fork.now)
                seat = fork.acting_seats()[0]
                fork.act(seat, random_action(fork.legal(seat), random))
            assert fork.match.played > source.played


def test_what_was_taken_back_is_not_inherited():
    table = Table(GAMES["tictactoe"]).play("a1", "b2")
    undone = [Offered(1, "takeback", (), 6), TakenBack(1, 6)]
    entries = [*table.entries, *(Entry(7 + n, table.now, event) for n, event in enumerate(undone))]

    assert [event.square for event in standing_events(entries)] == ["a1"]
    _, fork = forked(table.game, entries, [Occupant("a"), Occupant("b")])
    assert "b2" in fork.legal(1)


def test_a_seat_that_had_left_stays_empty():
    table = Table(GAMES["blackjack"], seats=3)
    table.act(2, "leave")
    people = [Occupant("a"), Occupant("b"), Occupant("c")]

    with pytest.raises(Refusal, match="fork-seat-left"):
        forked(table.game, table.entries, people)

    _, fork = forked(table.game, table.entries, [*people[:2], Occupant()])
    assert Left(2, False) in [entry.event for entry in fork.entries]
    assert fork.acting_seats() == table.acting_seats()


def test_a_fork_tells_nobody_its_source_or_its_seed():
    table = Table(GAMES["durak"])
    _, fork = forked(table.game, table.entries, [Occupant("a"), Occupant("b")])
    shown = repr(fork.moment().update(Audience(0), fork.entries))
    assert "source" not in shown and "another seed" not in shown


def test_only_a_finished_match_with_no_lasting_secrets_is_free_to_fork():
    bars = {name: bar_to_forking(GAMES[name], golden(name).history.match) for name in GAMES}
    saves = {name: "fork-of-save" for name, game in GAMES.items() if game.save}
    assert "story" in saves
    assert {name: bar for name, bar in bars.items() if bar} == {"poker": "fork-of-secrets", **saves}
    assert bar_to_forking(GAMES["durak"], Table(GAMES["durak"]).match) == "fork-of-live"
