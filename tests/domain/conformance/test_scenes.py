"""Every scene can be drawn, and offers exactly the legal actions."""

from itertools import product

import msgspec

from domain.actions import Range, is_listed, is_template, parse_range
from domain.match.presenting import Audience
from domain.messages import LANGUAGES
from domain.scene import Scene
from domain.scene.parts import ids_in
from domain.scene.picking import Picking
from domain.scene.plain import plain_text
from domain.worlds.walking import WALKING

MOST_VERSIONS = 120


def all_forms(move, legal):
    """A world's move may stand for its held form too, or only fill in a template."""
    templates = list(filter(is_template, legal))
    if move.asks or move.aims:
        assert is_listed(f"{move.action} 1 1", templates)

    is_filled_in = move.action not in legal and is_listed(move.action, templates)
    return [] if move.asks or is_filled_in else [as_listed(move), *(move.hold or ())]


def as_listed(move):
    if move.amount is None:
        return move.action
    return Range(move.action, move.amount.low, move.amount.high, move.amount.step)


def updates(played, count):
    for step in played.sample(count):
        for seat in played.viewers:
            yield played.moment(step.before, step.now).update(Audience(seat), [])


def test_every_version_renders_even_in_the_middle_of_an_action(played):
    last = played.final.version
    stride = max(last // MOST_VERSIONS, 1)
    viewers = played.viewers

    for entry, match in played.versions():
        if entry.version % stride and 30 < entry.version < last - 10:
            continue

        moment = played.moment(match, entry.at, at_rest=False)
        for turn, language in enumerate(LANGUAGES, start=entry.version):
            audience = Audience(viewers[turn % len(viewers)], language)
            scene = moment.update(audience, [entry]).scene
            assert msgspec.json.decode(msgspec.json.encode(scene), type=Scene) == scene
            assert scene.prompt and scene.prompt in plain_text(scene)
            assert not scene.prompt.startswith("Waiting for 0")


def test_a_frame_is_its_update_as_json(played):
    matches = [step.before for step in played.sample(5)]
    for match, seat in product([*matches, played.final], played.viewers):
        moment = played.moment(match, played.entries[match.version - 1].at)
        news = played.entries[: match.version][-3:]

        for audience in (Audience(seat, "ru"), Audience(seat, scenes=False, only_looks=True)):
            update = moment.update(audience, news)
            assert moment.frame(audience, news) == msgspec.json.encode(update)


def test_the_whole_game_can_be_narrated(played):
    for language in LANGUAGES:
        for seat in (None, 0):
            update = played.moment(played.final, 0).update(Audience(seat, language), played.entries)
            assert update.log
            assert played.game.save or update.scene.verdict.reason


def test_scenes_offer_exactly_the_legal_actions(played):
    for update in updates(played, 25):
        offered = {as_listed(move) for move in update.scene.moves}
        if played.game.world:
            offered = {
                form for move in update.scene.moves for form in all_forms(move, update.legal)
            }
            offered |= set(filter(is_template, update.legal))  # These can always be typed.
            offered |= set(WALKING) if update.legal and update.view.picture.camera.pace else set()
        assert offered == {parse_range(listed) or listed for listed in update.legal}


def test_ids_are_unique_and_paths_name_them(played):
    for update in updates(played, 25):
        ids = list(ids_in(update.scene.table))
        assert len(set(ids)) == len(ids)
        assert {target for move in update.scene.moves for target in move.path} <= set(ids)


def test_every_move_can_be_picked(played):
    for update in updates(played, 8):
        for move in update.scene.moves[:40]:
            picking = Picking(update.scene.moves)
            if move.on_arrival:
                assert move not in picking.buttons()
                continue
            if move.alternate:
                assert move.label and picking.alternate(*move.path) == move
                continue

            for target in move.path:
                picking = picking.pick(target)
            if picking.settled() != move:
                assert move.label and move in picking.buttons()


def test_preset_amounts_are_legal(played):
    for update in updates(played, 25):
        for move in update.scene.moves:
            for preset in move.amount.presets if move.amount else ():
                assert preset.value in as_listed(move).amounts
