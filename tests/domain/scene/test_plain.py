from domain.scene import (
    Amount,
    CardFace,
    Cards,
    Column,
    Key,
    Map,
    Menu,
    MenuItem,
    Move,
    Place,
    Scene,
)
from domain.scene.plain import plain_text


def lines(table, *moves):
    return plain_text(Scene(table, "", moves=moves)).strip().split("\n")


def test_a_row_or_a_button_names_the_action_that_it_sends():
    menu = Menu((MenuItem("loan", "Borrow", detail="5% a day"), MenuItem("hull", "Mule")))
    borrow = Move("borrow", ("loan",), amount=Amount(1, 110))
    buttons = Move("reset", label="Start over"), Move("pass", label="Pass")
    assert lines(menu, borrow, *buttons) == [
        "Borrow · 5% a day → borrow 1..110",
        "Mule",
        "",
        "Start over → reset",
    ]


def test_a_hand_is_told_from_a_pair_on_the_table():
    cards = CardFace("a", "8h"), CardFace("b", "9h")
    assert lines(Column((Cards("pair", cards), Cards("hand", cards)))) == [
        "[8♥ < 9♥]",
        "hand: 8♥ 9♥",
    ]


def test_a_route_can_be_planned_on_a_map():
    places = Place("a", 0, 0, "Ash"), Place("b", 1, 0, "Birch", badge="!", detail="2 days")
    chart = Map(2, 1, places, (("a", "b"),), here="a", legend=(Key("contract", badge="!"),))
    assert lines(chart) == ["@ Ash ↔ Birch", "! Birch: 2 days ↔ Ash", "! contract"]
