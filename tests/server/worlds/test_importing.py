"""A world's log says how many ticks to run, so a false number must not be believed."""

import io

import pytest
from msgspec.structs import replace

from domain.registry import installed_games
from domain.worlds.log import Checkpoint
from server.errors import OperatorError
from server.exchange.importing import read_file
from server.matches.rows import Cause, entry_of, rows_after
from tests.support.logs import golden, log_text

GAMES = installed_games()
WORLDS = [name for name, game in GAMES.items() if game.world]


def imported(name, events):
    text = log_text(name, rows_after(None, events, Cause(None, "create"), 0))
    [outcome] = read_file(io.BytesIO(text.encode()), "jsonl", GAMES, 0)
    return outcome


def events_of(name):
    return [entry_of("golden", GAMES[name], row).event for row in golden(name).rows]


@pytest.mark.parametrize("name", WORLDS)
def test_a_tick_far_past_the_last_checkpoint_is_refused(name):
    *events, paused = events_of(name)
    assert not isinstance(imported(name, [*events, paused]), OperatorError)

    refusal = imported(name, [*events, replace(paused, tick=2**63 - 1)])
    assert "too long after the last checkpoint" in str(refusal)


@pytest.mark.parametrize("name", WORLDS)
def test_a_checkpoint_that_holds_another_tick_is_refused(name):
    *events, last, paused = events_of(name)
    first = next(event for event in events if isinstance(event, Checkpoint))

    refusal = imported(name, [*events, replace(last, world=first.world), paused])
    assert "holds a world at tick 0" in str(refusal)
