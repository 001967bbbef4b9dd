"""`legal`, `decide`, the bots and the result agree with each other."""

import pytest

from domain.actions import is_listed, is_template, parse_range
from domain.bots import BotTurn, after_polls
from domain.match import commands
from domain.match.state import legal
from domain.messages import LANGUAGES
from domain.randomness import Random
from domain.refusal import Code, Refusal
from tests.support.rules import Table

NONSENSE = ["", "?", "0", "z9z9", "-1 -1", "²", "٣", "ход", "9" * 200, "{ $x }", "a1 " * 30]


def spelt_out(listed):
    """The action itself, or both ends of its range. A template has no example."""
    span = parse_range(listed)
    if span:
        return [span.action(span.low), span.action(span.amounts[-1])]
    return [] if is_template(listed) else [listed]


def just_outside(listed):
    span = parse_range(listed)
    return [span.action(span.low - 1), span.action(span.high + 1)] if span else []


def refusal_of(game, step, seat, action):
    try:
        commands.act(game, step.before, seat, action, step.now)
    except Refusal as refusal:
        return refusal
    return None


@pytest.mark.table_games
def test_the_game_ends_with_a_sound_result(played):
    result = played.final.result
    assert result is not None
    assert len(result.outcomes) == len(played.final.occupants)

    winners = [seat for seat, outcome in enumerate(result.outcomes) if outcome == "win"]
    assert list(result.winners) == winners
    assert result.scores is None or len(result.scores) == len(result.outcomes)


def test_every_legal_action_is_accepted(played):
    random = Random("legal")
    for step in played.sample(15):
        for seat in played.viewers[1:]:
            listed = legal(played.game, step.before, seat, step.now)
            assert len(set(listed)) == len(listed)

            is_heavy = played.game.heavy and played.game.heavy(step.before.state, step.action)
            for entry in random.shuffled(listed)[: 1 if is_heavy else 25]:
                for action in spelt_out(entry):
                    assert commands.act(played.game, step.before, seat, action, step.now).events


def test_actions_that_are_not_listed_are_refused_or_mean_a_listed_one(played):
    game = played.game
    ever_played = sorted({step.action for step in played.steps} - set(commands.DEPARTURES))
    random = Random("illegal")

    for step in played.sample(15):
        for seat in step.before.people:
            listed = legal(game, step.before, seat, step.now)
            outside = [action for entry in listed for action in just_outside(entry)]

            for action in [*random.shuffled(ever_played)[:20], *outside]:
                if is_listed(action, listed):
                    continue
                if refusal := refusal_of(game, step, seat, action):
                    expected = Code.ILLEGAL_ACTION if listed else Code.NOT_YOUR_TURN
                    assert refusal.code == expected
                    assert all(game.speaker(each).tell(refusal.message) for each in LANGUAGES)
                else:
                    assert_means_a_listed_action(game, step, seat, action, listed)


def assert_means_a_listed_action(game, step, seat, action, listed):
    def outcome(text):
        return commands.act(game, step.before, seat, text, step.now).events

    outcomes = [outcome(text) for entry in listed for text in spelt_out(entry)]
    assert outcome(action) in outcomes, f"{action!r} is accepted but not listed"


def test_nonsense_is_refused(played):
    for step in played.sample(5):
        verb = step.action.split()[0]
        for action in [*NONSENSE, *(f"{verb} x{junk} {junk}" for junk in NONSENSE)]:
            refusal = refusal_of(played.game, step, step.seat, action)
            assert refusal, f"{action!r} is accepted"
            assert all(played.game.speaker(each).tell(refusal.message) for each in LANGUAGES)


def test_letter_case_and_spaces_do_not_matter(played):
    for step in played.sample(10):
        for typed in (step.action.upper(), f"  {step.action.lower().replace(' ', '   ')}\t\r\n"):
            change = commands.act(played.game, step.before, step.seat, typed, step.now)
            assert change.events == step.events


def test_every_bot_level_plays_legal_actions(played):
    game = played.game
    for step in played.sample(5):
        listed = legal(game, step.before, step.seat, step.now)
        view = game.view(step.before.state, step.seat, step.now)

        for level in game.levels or ["hard"]:
            turn = BotTurn(view, step.seat, listed, level, Random("bot"), after_polls(0))
            assert is_listed(game.bot(turn), listed)


@pytest.mark.table_games
@pytest.mark.parametrize("action", commands.DEPARTURES)
def test_anyone_may_leave_at_any_time_and_the_rest_can_go_on(played, action):
    for step in played.sample(8):
        for seat in step.before.people:
            match = commands.act(played.game, step.before, seat, action, step.now).match
            acting = [legal(played.game, match, other, step.now) for other in match.people]
            assert match.result or any(acting)
            if match.result and action == "resign":
                assert match.result.outcomes[seat] == "loss"


@pytest.mark.table_games
def test_a_table_of_bots_needs_no_person_to_go_on(game):
    seats = game.seats[1]
    table = Table(game, seats=seats, bots=range(seats))
    random = Random("bots")

    for _ in range(100):
        if table.result:
            break
        assert table.acting_seats()
        seat = table.acting_seats()[0]
        assert "next" not in table.legal(seat)
        table.act(seat, table.bot_action(seat, "easy", random, after_polls(0)))
