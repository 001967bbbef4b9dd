"""Changing what a seat cannot see changes nothing that it receives."""

import re

from msgspec.structs import replace

from domain.match import commands
from domain.match.codec import encode
from domain.match.events import MatchEvent
from domain.match.presenting import Audience, reveal
from domain.match.state import evolve
from domain.randomness import Random
from domain.refusal import Refusal
from domain.worlds.log import Checkpoint

CARD = re.compile(r'"([2-9TJQKA][shcd])"')


def disguised(game, match, seat, random):
    """The same match under another seed, with all that the seat cannot see dealt again."""
    state = game.disguise(match.state, seat, random) if game.disguise else match.state
    return replace(match, state=state, created=replace(match.created, seed="another"))


def received(played, match, seat, now):
    update = played.moment(match, now).update(Audience(seat), [])
    return encode(replace(update, seed_hash="", seed=None))


def answer(game, match, seat, action, now):
    try:
        commands.act(game, match, seat, action, now)
    except Refusal as refusal:
        return refusal.code, game.speaker("en").tell(refusal.message)
    return "accepted"


def test_a_game_hides_something_only_if_it_can_disguise_it(played):
    game = played.game
    if game.disguise:
        states = [step.before.state for step in played.steps]
        assert any(game.disguise(state, None, Random("mask")) != state for state in states)
        return

    for entry in played.entries:
        if not isinstance(entry.event, MatchEvent | Checkpoint):
            assert all(game.reveal(entry.event, seat) == entry.event for seat in played.viewers)


def test_views_legal_actions_and_scenes_do_not_depend_on_secrets(played):
    random = Random("views")
    for step in played.sample(20):
        for seat in played.viewers:
            for match in (step.before, step.after):
                other = disguised(played.game, match, seat, random)
                real = received(played, match, seat, step.now)
                assert received(played, other, seat, step.now) == real


def test_refusals_do_not_depend_on_secrets(played):
    game, random = played.game, Random("refusals")
    ever_played = sorted({step.action for step in played.steps})

    for step in played.sample(12):
        if game.heavy and game.heavy(step.before.state, step.action):
            continue
        for seat in step.before.people:
            other = disguised(game, step.before, seat, random)
            for action in random.shuffled(ever_played)[:12]:
                real = answer(game, step.before, seat, action, step.now)
                assert answer(game, other, seat, action, step.now) == real


def test_events_tell_a_seat_no_more_than_its_view_does(played):
    """While two worlds look the same to a seat, so do the events that it is sent."""
    game, random = played.game, Random("events")
    for step in played.sample(20):
        for seat in played.viewers:
            real, other = step.before, disguised(game, step.before, seat, random)
            try:
                other_events = commands.act(game, other, step.seat, step.action, step.now).events
            except Refusal:
                continue

            for event, other_event in zip(step.events, other_events, strict=False):
                real, other = evolve(game, real, event), evolve(game, other, other_event)
                if received(played, real, seat, step.now) != received(
                    played, other, seat, step.now
                ):
                    break
                assert reveal(game, event, seat) == reveal(game, other_event, seat)


def test_no_event_shows_a_card_that_the_view_hides(played):
    game = played.game
    in_view = dict.fromkeys(played.viewers, frozenset())

    for entry, match in played.versions():
        for seat, before in in_view.items():
            after = frozenset(CARD.findall(encode(game.view(match.state, seat, entry.at))))
            assert set(CARD.findall(encode(reveal(game, entry.event, seat)))) <= before | after
            in_view[seat] = after


def test_the_seed_stays_secret_until_the_end(played):
    seed = played.final.created.seed
    step = played.steps[-1]
    history = played.entries[: step.before.version]

    for seat in played.viewers:
        during = played.moment(step.before, step.now).update(Audience(seat), history)
        assert seed not in encode(during)

        after = played.moment(played.final, step.now).update(Audience(seat), played.entries)
        is_public = played.final.result is not None and not played.game.keeps_secrets_after_end
        assert (seed in encode(after)) == is_public
