import pytest

from domain.content import Words
from domain.worlds.cutscenes import Playing, Step, cutscene_faults
from domain.worlds.scripts import Vocabulary
from tests.support.troupes import Notebook

CROSSING = (
    Step(look="jetty", walk="ferryman", to="jetty"),
    Step(cue="splash", at="jetty", size=900, wait=250, do="set afloat"),
    Step(speaker="ferryman", line=Words("Hold on.", "Держитесь.")),
    Step(do="set across"),
)
OUTCOME = ["ferryman at jetty", "set afloat", "set across"]


def started(ticks):
    playing, world = Playing(), Notebook()
    playing.go_on(CROSSING, world)
    for _ in range(ticks):
        playing.advance(CROSSING, world)
    return playing, world


@pytest.mark.parametrize(("ticks", "step"), [(2, 0), (3, 1), (7, 1), (8, 2), (200, 2)])
def test_a_step_lasts_for_its_walk_or_its_wait_and_a_line_until_it_is_read(ticks, step):
    playing, _ = started(ticks)
    assert (playing.step, playing.focus) == (step, "jetty")


def test_watching_shows_each_cue_and_takes_each_effect_once():
    playing, world = started(20)
    playing.go_on(CROSSING, world)
    playing.advance(CROSSING, world)

    assert playing.is_over(CROSSING)
    assert world.notes == OUTCOME
    assert world.shown == [("splash", "jetty", 900)]


@pytest.mark.parametrize("ticks", range(10))
def test_skipping_at_any_tick_has_the_same_outcome_and_shows_no_more(ticks):
    playing, world = started(ticks)
    shown = list(world.shown)
    playing.skip(CROSSING, world)
    assert (world.notes, world.shown) == (OUTCOME, shown)


@pytest.mark.parametrize(
    ("steps", "faults"),
    [
        (CROSSING, []),
        ((), ["it has no steps"]),
        ((Step(), Step(look="pier")), ['step 2: there is no "pier" there']),
        ((Step(walk="ferryman"),), ["step 1: `walk` and `to` go together"]),
        ((Step(cue="plop", at="jetty"),), ['step 1: there is no effect "plop"']),
        ((Step(do="set sunk"),), ['step 1: there is no "sunk" to set']),
    ],
)
def test_a_fault_names_its_step(steps, faults):
    words = Vocabulary((), {"set": {"afloat", "across"}}, {"ferryman"})
    assert list(cutscene_faults(steps, words, {"jetty", "ferryman"}, {"splash"})) == faults
