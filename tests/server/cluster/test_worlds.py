"""One world, or one team, on two nodes."""

import asyncio
from dataclasses import replace
from functools import partial

import pytest

from domain.match.events import Known
from tests.server.worlds.conftest import GAMES
from tests.server.worlds.playing import START, onlooker_of, run_for, running, state_of
from tests.support.following import Following
from tests.support.paddock.rules import PACE
from tests.support.servers import eventually
from tests.support.wire import seat_two


def marks_for_voting(state):
    return frozenset(["voted"] if state.run.party.votes else [])


@pytest.fixture
async def nodes(nodes):
    guild = replace(GAMES["guild"], marks=marks_for_voting)
    for node in nodes:
        await node.restart(games=GAMES | {"guild": guild})
    return nodes


def keep_whereabouts_back(node):
    """As in the moment before a node next tells the others who is with it."""
    crowd = node.core.presence.here()
    node.core.presence.here = lambda: crowd


def is_watched_elsewhere(node):
    crowds = node.core.presence.elsewhere.values()
    return any(crowd.watchers for crowd in crowds)


async def watched_from(node, match, player):
    room = node.core.hall.loaded(match)
    await eventually(lambda: player in node.core.presence.watchers(room))


async def test_an_onlookers_node_does_not_pause_a_world_that_another_has_just_resumed(nodes):
    client = await nodes[0].guest()
    match = await client.create("paddock", ["me"])
    await client.ok("unwatch", match=match)
    onlooker = await onlooker_of(nodes[1], client)
    await onlooker.watch(match)
    await eventually(lambda: not nodes[1].core.hall.loaded(match).match.state.running)
    await eventually(lambda: not is_watched_elsewhere(nodes[1]))

    keep_whereabouts_back(nodes[0])
    seen = await running(nodes[0], client)
    resumed = nodes[0].core.hall.loaded(match).match.version
    await onlooker.until(match, lambda update: update["version"] >= resumed)

    await onlooker.ok("ping")
    await seen.act("sow")
    assert seen.now["version"] == resumed + 1


async def test_a_world_that_is_left_on_both_nodes_at_once_is_kept_as_it_was_shown(nodes):
    seen = await running(nodes[0])
    phone = await Following.begin(await nodes[1].returning(seen.client), "paddock")
    await seen.act("move s")
    await run_for(nodes[0], seen, 10)
    await phone.until(lambda phone: phone.now["tick"] == 10)
    for node in nodes:
        await eventually(partial(is_watched_elsewhere, node))

    await asyncio.gather(*(each.client.ok("unwatch", match=seen.match) for each in (seen, phone)))
    await eventually(lambda: not state_of(nodes[0], seen).running)
    assert state_of(nodes[0], seen).tick == 10


async def test_a_world_goes_on_for_the_connection_that_stays(nodes):
    seen = await running(nodes[0])
    phone = await Following.begin(await nodes[1].returning(seen.client), "paddock")
    await seen.act("move s")
    await run_for(nodes[0], seen, 10)

    await seen.client.ok("unwatch", match=seen.match)
    await eventually(lambda: not nodes[0].core.hall.loaded(seen.match).runner)
    await phone.act("sow")
    await eventually(lambda: state_of(nodes[1], phone).running)
    await run_for(nodes[1], phone, 5)
    assert phone.hero == (START[0], START[1] + 15 * PACE)


async def test_a_player_who_is_back_on_another_node_keeps_their_seat(nodes):
    north, south = await nodes[0].guest("North"), await nodes[1].guest("South")
    match = await seat_two(north, south, "guild")
    room = nodes[0].core.hall.loaded(match)
    await watched_from(nodes[0], match, south.player)
    await south.ok("unwatch", match=match)
    await eventually(lambda: south.player not in nodes[0].core.presence.watchers(room))
    await nodes[0].wait(11)
    assert room.match.occupants[1].level

    keep_whereabouts_back(nodes[1])
    await south.watch(match)
    await eventually(lambda: "match.came" in str(room.history.rows))
    await nodes[0].wait(1)
    assert not room.match.occupants[1].level


async def test_a_mark_earned_on_one_node_is_known_on_the_other_for_that_player_alone(nodes):
    north, south = await nodes[0].guest("North"), await nodes[1].guest("South")
    await north.act(await seat_two(north, await nodes[0].guest("East"), "guild"), "ready")

    match = await seat_two(south, await nodes[1].returning(north), "guild")
    entries = nodes[1].core.hall.loaded(match).history.entries
    assert Known(((), ("voted",))) in [entry.event for entry in entries]
