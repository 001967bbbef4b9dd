"""Content files, and saves that outlive them."""

import json

import msgspec
import pytest

from domain.content import ContentError
from domain.games.corpsestarch import GAME, events, with_content
from domain.games.corpsestarch.book import outcomes_of
from domain.games.corpsestarch.state import State
from domain.match.codec import decode_event, decode_snapshot, encode
from domain.match.presenting import Audience
from domain.match.state import fold
from domain.units import DAY
from tests.domain.games.corpsestarch.plant import BOOK, CONTENT, SECOND, Plant, edited


def played():
    plant = Plant()
    for _ in range(12):
        plant.do("press 20").wait(5 * SECOND)
    return plant.do("buy scraper", "buy scraper", "buy long-lever")


def reopened(plant, game):
    history = [decode_event(game, encode(entry.event)) for entry in plant.entries]
    plant.game, plant.match = game, fold(game, history)
    return plant


def test_the_floors_of_content_are_met_without_copies():
    def nature(ware):
        return tuple((bonus.kind, bonus.of, bonus.per) for bonus in ware.bonuses)

    def ways(place):
        return tuple(choice.test for choice in place.choices), *map(gains, outcomes_of(place))

    def gains(outcome):
        return outcome.grants, tuple(outcome.count)

    bought = [each for each in BOOK.upgrades.values() if each.source == "works"]
    assert len({nature(each) for each in BOOK.producers.values()}) >= 8
    assert len({nature(each) for each in bought}) >= 25
    assert len({ways(each) for each in BOOK.expeditions.values()}) >= 6


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("corpsestarch.toml", "price_growth = 115", "price_growth = 100", "price_growth"),
        ("corpsestarch.toml", 'id = "eat"', 'id = "dine"', "features"),
        ("line.toml", "price = 15", "price = -15", "producers[0].price"),
        ("line.toml", 'ru = "Скребок"', 'ru = " "', "producers[0].name.ru"),
        ("line.toml", 'of = "vat"', 'of = "tub"', "mill: `bonuses.of` names the unknown 'tub'"),
        ("line.toml", 'id = "barrow"', 'id = "scraper"', "scraper: this `id` is taken"),
        ("works.toml", "scraper = 6", "scrapper = 6", "whetstone: `needs.count`"),
        ("trader.toml", 'deck = "bargains"', 'deck = "sales"', "job-lot: `deck`"),
        ("underhive.toml", 'test = "might"', "", "expeditions[0].choices[0]"),
        ("prefecture.toml", "win.seized = 50", "win.siezed = 50", "siezed"),
        ("purges.toml", 'test = "stealth"', 'test = "stealth"\ncost = 1', "must have no `cost`"),
    ],
)
def test_bad_content_is_refused_by_file_and_field(file, old, new, cause):
    with pytest.raises(ContentError) as refused:
        with_content(edited(file, old, new))
    assert refused.value.file.endswith(file) and cause in refused.value.cause


def test_a_save_opens_whole_after_a_change_of_balance():
    plant = played()
    before = plant.state
    reopened(plant, with_content(edited("line.toml", "rate = 0.4", "rate = 7")))
    assert plant.state == before
    assert plant.do("press").state.output.bars == 14_000


def test_a_save_opens_whole_from_before_a_field_was_added():
    stored = json.loads(encode(played().happened(events.Rated)[-1]))
    del stored["output"]["favour_a_press"]
    assert decode_event(GAME, json.dumps(stored)) == played().happened(events.Rated)[-1]

    state = json.loads(encode(played().state))
    del state["endings"]
    assert msgspec.convert(state, State) == played().state


def test_a_retired_producer_works_on_but_is_not_sold():
    retired = edited("line.toml", 'id = "scraper"', 'id = "scraper"\nretired = true')
    plant = reopened(played(), with_content(retired))
    assert plant.state.output.bars == 800
    assert plant.refusal(0, "buy scraper") == "cannot-buy"


def test_a_save_that_names_ids_which_are_gone_still_plays():
    gone = events.Change(counts={"mangle": 4}, marks=("hat",), worn={"body": "hat"})
    plant = Plant(known=("mangle", "drains"), callers=("ghost",), timers={"attic": 5})
    history = [
        events.Bought(plant.now, "mangle", gone),
        events.Answered(plant.now, "imp", 3, True, gone),
    ]
    plant.given(*history)

    stage = plant.moment().stage(Audience(0))
    assert [GAME.narrate(event, stage) for event in history] == ["mangle +4.", "imp: settled."]
    assert "imp" in plant.text() and "hat" in plant.text()

    plant.wait(DAY)
    assert plant.do("press").stock() == 1 and not plant.view(0).callers


def test_an_operator_can_add_a_file():
    extra = """
        [[producers]]
        id = "mangle"
        name = { en = "Mangle", ru = "Каток" }
        text = { en = "Flat.", ru = "Плоско." }
        price = 2
        rate = 5
    """
    game = with_content({**CONTENT, "corpsestarch/extra.toml": extra})
    assert Plant(game).do("press 2", "buy mangle").state.output.bars == 5000


def test_an_id_means_its_own_ware_even_if_another_has_it_for_a_name():
    game = with_content(edited("line.toml", 'en = "Scraper"', 'en = "Barrow"'))
    plant = Plant(game, bars=150, known=("scraper", "barrow"))
    assert plant.do("buy barrow").state.count("barrow") == 1


def test_huge_amounts_survive_events_and_snapshots():
    plant = Plant(bars=10**40 + 7, known=("scraper", "barrow")).do("lot max", "buy scraper")
    bought = plant.happened(events.Bought)[0]
    assert bought.change.bars < -(2**64)
    assert decode_event(GAME, encode(bought)) == bought
    assert decode_snapshot(GAME, encode(plant.match)) == plant.match
