"""The log alone rebuilds the state."""

import pickle
import re
from typing import get_args

from domain.match import commands
from domain.match.codec import decode_event, decode_snapshot, encode
from domain.match.state import fold
from server.replay.changes import plain, plain_match


def stored_and_read(played):
    return [decode_event(played.game, encode(entry.event)) for entry in played.entries]


def test_replay_equals_live_state_at_every_version(played):
    replayed = None
    for event, (_, live) in zip(stored_and_read(played), played.versions(), strict=True):
        replayed = fold(played.game, [event], replayed)
        assert replayed == live
    assert replayed == played.final


def test_snapshot_plus_tail_equals_the_full_fold(played):
    events = stored_and_read(played)
    for step in played.sample(4):
        snapshot = decode_snapshot(played.game, encode(step.before))
        assert snapshot == step.before
        assert fold(played.game, events[snapshot.version :], snapshot) == played.final


def test_deciding_again_gives_the_same_events_in_a_worker_too(played):
    for step in played.sample(10):
        match = pickle.loads(pickle.dumps(step.before))
        change = commands.act(played.game, match, step.seat, step.action, step.now)
        assert change.events == step.events


def test_the_inspector_can_take_states_and_events_apart(played):
    for step in played.sample(10):
        assert plain_match(step.before)["version"] == step.before.version
        assert all("type" in plain(event) for event in step.events)


def test_events_have_stable_versioned_names(game):
    for event_type in get_args(game.event_type) or [game.event_type]:
        owner = "world" if game.world else game.id
        assert re.fullmatch(rf"{owner}\.[a-z-]+\.v\d+", event_type.__struct_config__.tag)
