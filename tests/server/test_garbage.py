"""Which cycles are found when, with the turns taken by the test."""

import gc
import itertools
import sys
import weakref

import pytest

from server.garbage import BLOCKS_FOR_A_CONNECTION, BLOCKS_FOR_FIRST_USE, Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def no_other_collections():
    gc.collect()
    gc.disable()
    yield
    gc.unfreeze()
    gc.enable()


def looks_taking(seconds):
    return itertools.count(step=seconds).__next__


def is_found(look):
    cycle = weakref.ref(Cycle())
    look()
    return cycle() is None


def ballast(blocks):
    return [object() for _ in range(blocks)]


def enough_for_a_full_look():
    return sys.getallocatedblocks() // 3 + 2 * BLOCKS_FOR_FIRST_USE


def test_short_looks_go_on_though_they_find_little():
    collector = Collector(lambda: 0, looks_taking(0.0001))
    assert [is_found(collector.take_turn) for _ in range(3)] == [True] * 3


def test_a_long_look_that_finds_little_is_the_last_of_its_round():
    collector = Collector(lambda: 0, looks_taking(0.01))
    assert [is_found(collector.take_turn) for _ in range(3)] == [True, False, False]

    collector.end_round()
    assert is_found(collector.take_turn)


def test_long_looks_go_on_while_they_find_much():
    collector = Collector(lambda: 0, looks_taking(0.01))
    for _ in range(3):
        cycles = [weakref.ref(Cycle()) for _ in range(2000)]
        collector.take_turn()
        assert not any(cycle() for cycle in cycles)


def test_an_old_cycle_is_found_once_memory_has_grown():
    collector = Collector(lambda: 0)
    held = [Cycle()]
    cycle = weakref.ref(held[0])
    collector.take_turn()
    held.clear()

    collector.take_turn()
    collector.end_round()
    assert cycle()

    held += ballast(enough_for_a_full_look())
    collector.end_round()
    assert not cycle()


def test_what_the_first_players_make_a_server_load_sets_off_no_full_look(monkeypatch):
    # As measured on a real server, which starts with 416,000 blocks.
    blocks_by_connections = {0: 416_000, 28: 577_000, 200: 611_000, 10_000: 2_686_000}
    connections = 0
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks_by_connections[connections])
    collector = Collector(lambda: connections)

    for connections in blocks_by_connections:
        assert not is_found(collector.end_round), connections


def test_a_crowd_that_comes_and_goes_and_comes_again_sets_off_no_full_look():
    held = []
    collector = Collector(lambda: len(held) // BLOCKS_FOR_A_CONNECTION)

    for _ in range(2):
        held += ballast(enough_for_a_full_look())
        assert not is_found(collector.end_round)
        held.clear()
        assert not is_found(collector.end_round)
