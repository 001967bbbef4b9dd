"""Code that raises costs a world as little as it can, and never its save."""

import pytest

from server.replay.opening import open_file
from server.replay.reproducing import outcome_of
from tests.server.worlds.conftest import GAMES
from tests.server.worlds.playing import START, crash, paddock_with, run_for, running, state_of
from tests.support.faults import reports_of
from tests.support.following import Following
from tests.support.paddock import SIMULATION
from tests.support.paddock.rules import PACE
from tests.support.servers import eventually


def failing_to_whistle(world, words):
    SIMULATION.obey(world, words)
    assert words != ["whistle"]


def failing_after_a_whistle(world):
    assert not world.whistles


def failing_at_tick_6(world):
    assert world.tick != 6


def failing_to_show_an_orchard(panel, stage):
    assert panel.name != "orchard"
    return SIMULATION.scene(panel, stage)


def with_system(system):
    return paddock_with(systems=(*SIMULATION.systems, system))


UPGRADES = {
    "the input raises": (paddock_with(obey=failing_to_whistle), 8),
    "the input makes a tick raise": (with_system(failing_after_a_whistle), 8),
    "a tick raises": (with_system(failing_at_tick_6), 4),
}


@pytest.mark.parametrize("is_manual", [False, True])
@pytest.mark.parametrize(("games", "ticks_walked"), UPGRADES.values(), ids=UPGRADES)
async def test_later_code_opens_a_save_whose_tail_it_cannot_run(
    host, games, ticks_walked, is_manual
):
    begin = Following.begin(await host.guest(), "paddock", manual=True) if is_manual else None
    seen = await (begin or running(host))
    for action in ("move s", "whistle"):
        await seen.act(action)
        await (seen.act("step 4") if is_manual else run_for(host, seen, 4))
    await seen.act("name orchard")
    await crash(host, seen)

    await host.start(games=games)
    again = await Following.begin(await host.returning(seen.client), "paddock", manual=is_manual)
    panel = (await again.client.watch(seen.match))["view"]["panel"]

    assert (again.now["tick"], again.hero) == (8, (START[0], START[1] + ticks_walked * PACE))
    assert (panel["name"], panel["whistles"]) == ("orchard", 0)
    [report] = await reports_of(host)
    assert isinstance((await outcome_of(open_file(report, games))).error, AssertionError)


async def test_an_input_whose_result_cannot_be_shown_is_not_stored(host):
    await host.restart(games=paddock_with(scene=failing_to_show_an_orchard))
    seen = await running(host)

    code, _ = await seen.client.refused("act", match=seen.match, action="name orchard")
    assert code == "unavailable"
    assert (await seen.client.watch(seen.match))["view"]["panel"]["name"] == "paddock"


async def test_a_failed_world_is_tried_again_for_a_player_who_follows_anew(host):
    await host.restart(games=with_system(failing_at_tick_6))
    seen = await running(host)
    await host.wait(1)
    await eventually(lambda: not state_of(host, seen).running)

    reloaded = await running(host, await host.returning(seen.client))
    assert reloaded.now["moves"]


@pytest.mark.parametrize(
    "games",
    [
        with_system(failing_at_tick_6),
        paddock_with(faults=lambda world: ["it is too late"] * (world.tick > 5)),
    ],
    ids=["a system", "an invariant"],
)
async def test_the_report_of_a_failed_tick_fails_again_until_it_is_mended(host, games):
    await host.restart(games=games, dev=True)
    seen = await running(host)
    await host.wait(1)
    await eventually(lambda: not state_of(host, seen).running)

    [report] = await reports_of(host)
    assert not (await outcome_of(open_file(report, games))).is_mended
    assert (await outcome_of(open_file(report, GAMES))).is_mended


async def test_a_damaged_save_does_not_hide_the_other_slots(host):
    client = await host.guest()
    damaged = await running(host, client, slot=1)
    sound = await running(host, await host.returning(client), slot=2)
    await host.stop()
    stream = "SELECT number FROM streams WHERE id = ?"
    host.sql(f"UPDATE events SET at = 0 WHERE stream = ({stream})", damaged.match)
    await host.start(games=GAMES, dev=True)

    slots = (await (await host.returning(client)).ok("slots", game="paddock"))["slots"]
    assert [slot["match"] for slot in slots] == [damaged.match, sound.match, None]
    assert "cannot be read" in slots[0]["summary"]
