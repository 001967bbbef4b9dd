import pytest
from msgspec.structs import replace

from domain.bots import random_action
from domain.games.poker import GAME, events
from domain.games.poker.dealer import blinds_for
from domain.match.codec import encode
from domain.match.presenting import Audience
from domain.randomness import Random
from domain.rounds import LONGEST_PAUSE
from domain.scene.notation import card_text
from tests.domain.games.poker.hands import happened, one_hand, play_out
from tests.support.rules import Table


def tournament(stacks, **details):
    """A tournament whose present hand is a staged one."""
    return one_hand(stacks, **details).given(is_one_hand=False)


def fold_round(table):
    while table.state.pause is None:
        table.play("fold")
    return table


def deal_again(table):
    return table.play(*["next"] * len(table.acting_seats()))


def random_tournament(seed):
    """Yields the table after each action. Now and then somebody leaves."""
    random = Random(seed)
    table = Table(GAME, seats=random.between(2, 9), seed=seed, stack=300, hands_per_level=2)
    while table.result is None:
        seat = random.choice(table.acting_seats())
        if random.chance(3):
            table.act(random.choice(sorted(table.match.people)), "leave")
        else:
            table.act(seat, random_action(table.legal(seat), random))
        yield table


@pytest.mark.parametrize("seats", range(2, 10))
def test_everyone_starts_with_1500_at_10_and_20_and_seat_0_speaks_first(seats):
    table = Table(GAME, seats=seats)
    assert sorted(table.view(None).stacks) == [1480, 1490, *[1500] * (seats - 2)]
    assert table.acting_seats() == [0]


@pytest.mark.parametrize(("options", "hands"), [({}, 10), ({"hands_per_level": 3}, 3)])
def test_the_blinds_rise_on_schedule_as_the_view_foretells(options, hands):
    table = Table(GAME, **options)
    for _ in range(hands):
        view = table.view(0)
        assert (str(view.blinds), view.rise.hand) == ("10/20", hands + 1)
        deal_again(fold_round(table))
    assert str(table.view(0).blinds) == "15/30"


def test_the_blinds_climb_until_one_covers_the_deepest_table():
    small_blinds = [blinds_for(number, 1).small for number in range(1, 9)]
    assert small_blinds == [10, 15, 25, 50, 75, 100, 150, 250]
    assert 9 * 100_000 < blinds_for(10_000, 1).small < 2**53


def test_the_button_moves_left_past_those_who_are_out():
    table = Table(GAME, seats=4)
    fold_round(table).act(2, "leave")
    buttons = []
    for _ in range(4):
        buttons.append(deal_again(table).view(None).button)
        fold_round(table)
    assert buttons == [3, 0, 1, 3]


@pytest.mark.parametrize("leaver", range(3))
def test_nobody_posts_the_big_blind_twice_on_coming_down_to_two(leaver):
    table = fold_round(Table(GAME, seats=3))
    table.act(leaver, "leave")
    deal_again(table)

    first, second = [post.seat for post in happened(table, events.Posted) if post.blind == "big"]
    assert first != second


def test_the_summary_waits_for_people_but_not_for_ever_and_never_for_bots():
    table = fold_round(Table(GAME, seats=3, bots=[2]))
    assert table.acting_seats() == [0, 1]
    assert table.refusal(0, "check") == "only-next"

    table.act(0, "next")
    assert table.view(None).hand_number == 1
    table.wait(LONGEST_PAUSE)
    assert table.view(None).hand_number == 2


def test_whoever_is_knocked_out_reads_the_summary_and_is_then_out():
    table = play_out(tournament([1000, 1000, 100]).play("all in"))
    assert table.legal(2) == ["next"]
    assert not table.scene(2).out

    deal_again(table)
    assert table.scene(2).out and not table.scene(0).out
    assert table.view(2).players[2].status == "not-dealt"


def test_the_last_player_wins_and_the_larger_stack_goes_out_higher():
    table = tournament([900, 200, 500, 200]).play("all in", "call", "call", "call")
    assert [player.place for player in table.view(None).players] == [None, 3, 2, 3]
    assert table.result.outcomes == ("win", "loss", "loss", "loss")
    assert (table.result.scores, table.result.rounds) == ((1800, 0, 0, 0), 1)


def test_a_leaver_is_out_and_the_rest_play_on():
    table = Table(GAME, seats=3)
    table.act(0, "resign")
    assert table.scene(0).out
    assert table.acting_seats() == [1]
    assert table.view(None).stacks == (0, 1490, 1480)

    table.act(1, "leave")
    assert table.result.winners == (2,)
    assert table.result.scores == (0, 0, 1510)


@pytest.mark.parametrize("seed", range(40))
def test_chips_and_cards_are_conserved(seed):
    for table in random_tournament(f"conserved-{seed}"):
        state, view = table.state, table.view(None)
        taken_away = sum(departure.chips for departure in happened(table, events.Departed))
        assert sum(view.stacks) + view.pot + taken_away == 300 * len(view.stacks)
        assert min(view.stacks) >= 0
        assert view.pot == 0 or not state.pause

        hands = [player.cards for player in state.players if player.cards]
        dealt = sum(hands, state.board + state.face_down)
        assert len(set(dealt)) == len(dealt) == 2 * len(hands) + 5


@pytest.mark.parametrize("seed", range(15))
def test_a_folded_hand_never_reaches_anyone_else_even_after_the_end(seed):
    for table in random_tournament(f"folded-{seed}"):
        if not table.state.pause:
            continue

        deal = max(entry.version for entry in table.entries if type(entry.event) is events.Dealt)
        for viewer in (None, 0):
            update = table.moment().update(Audience(viewer), table.entries[deal - 1 :])
            sent = encode(replace(update, seed_hash=""))
            assert update.seed is None

            for seat, player in enumerate(table.state.players):
                for card in player.cards if player.folded and seat != viewer else ():
                    assert f'"{card}"' not in sent and card_text(card) not in sent
