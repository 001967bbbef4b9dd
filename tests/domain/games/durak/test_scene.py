from clients.terminal.drawing.look import Look
from clients.terminal.drawing.parts import draw_part
from domain.games.durak.bout import Bout, Pair
from domain.games.durak.state import DECK
from domain.match.presenting import Audience
from domain.scene.plain import plain_text
from tests.domain.games.durak.tables import laid, played


def test_a_card_with_one_use_is_played_by_picking_it():
    table = played(laid("6h 6c Kd", "9h 7s Ad"), "0 attack 6h", "0 attack 6c")
    assert table.picked(1, "9h").settled().action == "beat 6h 9h"


def test_a_card_that_beats_two_attacks_asks_which():
    table = played(laid("6h 6c Kd", "9h 7s Ad"), "0 attack 6h", "0 attack 6c")
    assert table.picked(1, "7s").targets() == {"6h", "6c"}
    assert table.picked(1, "7s", "6c").settled().action == "beat 6c 7s"


def test_a_trump_that_can_beat_or_transfer_offers_both():
    table = laid("6h 7c 8c", "6s Ad", variant="perevodnoy").play("attack 6h")
    assert [move.label for move in table.picked(1, "6s").buttons()] == ["Beat 6♥", "Transfer"]


def test_prompts_say_what_to_do_now():
    table = laid("6h 9c", "9h Ad", "Qd").play("attack 6h")
    assert table.scene(1).prompt == "Beat 6♥, or take."

    table.act(1, "beat 6h 9h")
    assert "Throw in" in table.scene(0).prompt
    assert "nothing to throw in" in table.scene(2).prompt


def test_the_last_bout_stays_in_sight_until_the_next_lead():
    table = played(laid("6h 7c", "9h Ad"), "0 attack 6h", "1 beat 6h 9h", "0 pass")
    assert "beat off 6♥ 9♥" in plain_text(table.scene(0))


def test_a_player_who_has_gone_out_watches():
    table = played(laid("6h", "7h 8h", "9h"), "0 attack 6h", "1 take", "2 pass")
    assert [table.scene(seat).out for seat in (0, 1, 2, None)] == [True, False, False, False]


def test_the_log_names_drawn_cards_to_the_drawer_alone():
    table = played(laid("6h", "7c", stock="Kd As"), "0 attack 6h", "1 take")

    def log(seat):
        lines = table.moment().update(Audience(seat), table.entries[-3:]).log
        return " ".join(line.text for line in lines)

    assert "K♦" in log(0)
    assert "K♦" not in log(1) + log(None)


def test_six_seats_six_pairs_and_a_hand_of_twenty_fit_a_small_terminal():
    pairs = tuple(map(Pair, DECK[20:32:2], DECK[21:32:2]))
    table = laid(" ".join(DECK[:20]), "", *DECK[32:]).given(bout=Bout(0, 1, 6, pairs))

    drawn = draw_part(table.scene(0, "ru").table, Look(width=52))
    assert drawn.width <= 52 and drawn.height <= 20
