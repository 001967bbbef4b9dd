"""Clocks and take-backs, which every table game gets from the match around it."""

import pytest
from msgspec.structs import replace

from domain.match import clocks, commands, offers
from domain.match.change import Change
from domain.match.presenting import Audience
from domain.match.state import due, legal
from domain.randomness import Random
from domain.scene import Plate
from domain.scene.parts import leaves
from domain.wire import TimeControl

pytestmark = pytest.mark.between_rivals

CONTROL = TimeControl(seconds=10)


def with_clocks(played, step):
    match = replace(step.before, created=replace(step.before.created, clock=CONTROL))
    return clocks.timed(played.game, Change(match), step.now).match


def test_an_action_that_can_be_taken_back_tells_its_player_nothing_new(played):
    game = played.game
    for step in played.sample(60):
        if not step.after.past or step.after.past[-1][0] <= step.before.version:
            continue
        if any(isinstance(event, game.chance) for event in step.events):
            assert step.after.past[0][0] > step.before.version + 1
            continue

        other = replace(step.before, created=replace(step.before.created, seed="other"))
        if game.disguise:
            other = replace(other, state=game.disguise(other.state, step.seat, Random("other")))
        after = commands.act(game, other, step.seat, step.action, step.now).match
        views = [game.view(each.state, step.seat, step.now) for each in (after, step.after)]
        assert views[0] == views[1], step.events


def test_a_take_back_restores_the_state_before_the_action(played):
    game = played.game
    for step in played.sample(20):
        began = step.before.version + 1
        if began not in dict(step.after.past):
            continue

        match = offers.offer(game, step.after, step.seat, "takeback", {began}, step.now).match
        while match.offer:
            match = offers.accept(game, match, match.offer.waiting[0], match.offer.id, 0).match
        assert match.state == step.before.state


def test_some_clock_runs_whenever_the_table_waits_for_a_move(played):
    for step in played.sample(40) if len(played.final.occupants) > 1 else ():
        if step.action not in ("next", "leave"):
            assert with_clocks(played, step).clocks.running


def test_a_fallen_flag_ends_that_seats_play_and_leaves_nobody_stuck(played):
    game = played.game
    for step in played.sample(8) if len(played.final.occupants) > 1 else ():
        match = with_clocks(played, step)
        if not match.clocks.running or due(game, match) != step.now + 10_000:
            continue

        late, now = match.clocks.running[0], due(game, match)
        match = commands.tick(game, match, now).match
        assert match.occupants[late].left
        if match.result:
            assert match.result.outcomes[late] != "win" and not match.clocks.running
        else:
            seats = range(len(match.occupants))
            assert any(legal(game, match, seat, now) for seat in seats) or due(game, match)


def test_every_seat_at_a_table_with_clocks_shows_its_own(played):
    seats = len(played.final.occupants)
    for step in played.sample(3) if seats > 1 else ():
        if any(occupant.left for occupant in step.before.occupants):
            continue

        moment = played.moment(with_clocks(played, step), step.now)
        if not moment.match.clocks.running:
            continue

        scene = moment.update(Audience(step.seat), []).scene
        parts = [leaf for part in (scene.table, *scene.side) for leaf in leaves(part)]
        shown = {part.id for part in parts if isinstance(part, Plate) and part.clock}
        assert shown == {f"seat-{seat}" for seat in range(seats)}
