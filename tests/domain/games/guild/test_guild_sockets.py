"""Co-op against a real server."""

from msgspec import convert

from domain.bots import BotTurn, after_polls
from domain.games.guild import GAME
from domain.games.guild.view import View
from domain.randomness import Random


def run_of(update):
    return convert(update["view"], View, str_keys=True).run


def step_of(update):
    return update["view"]["step"]


async def gather(host, friend):
    """The host sits second, so that a tie is not simply the first seat's."""
    match = await host.create("guild", ["open", "me"])
    await friend.ok("join", match=match)
    await friend.until(match, lambda update: update["status"] == "playing")
    return match, await host.until(match, lambda update: update["status"] == "playing")


async def agree(match, clients, action):
    for client in clients:
        update = await client.act(match, action)
    return update


async def finish_prologue(client):
    match = await client.create("guild", ["me"])
    while "prologue" not in run_of(update := await client.turn(match)).cleared:
        view = convert(update["view"], View, str_keys=True)
        turn = BotTurn(view, 0, update["legal"], "medium", Random("bot"), after_polls(0))
        await client.act(match, GAME.bot(turn))


async def test_each_commands_their_own_and_all_decide_together(server):
    host, friend = await server.guest("Host"), await server.guest("Friend")
    match, _ = await gather(host, friend)

    code, message = await friend.refused("act", match=match, action="place 2 a1")
    assert code == "illegal_action" and "Yours: 1, 3" in message
    await friend.act(match, "place 1 d3")

    assert step_of(await host.act(match, "ready")) == "prepare"
    assert step_of(await friend.act(match, "ready")) == "watch"

    update = await agree(match, (host, friend), "continue")
    first, second = update["legal"][:2]
    assert step_of(await friend.act(match, first)) == "reward"
    assert f"take {run_of(await host.act(match, second)).vessels[2].relic.token}" == second


async def test_a_dropped_player_blocks_nobody_and_comes_back_to_their_vessels(server):
    host, friend = await server.guest("Host", news=True), await server.guest("Friend")
    match, start = await gather(host, friend)
    await host.act(match, "ready")

    await friend.socket.close()
    await host.news("table", lambda frame: frame["seats"][0].get("away"))
    await server.wait(11)

    update = await host.until(match, lambda update: step_of(update) == "watch")
    assert run_of(update).vessels == run_of(start).vessels
    await host.act(match, "continue")
    update = await host.until(match, lambda update: run_of(update).party.following == (0,))
    assert step_of(update) == "reward"

    friend = await server.returning(friend)
    await friend.watch(match)
    await friend.act(match, "order 1 guard")
    assert step_of(await host.act(match, "pass")) == "reward"
    assert step_of(await friend.act(match, "pass")) == "prepare"


async def test_the_prologue_is_skipped_once_everyone_has_done_it_even_after_a_restart(server):
    veteran, newcomer = await server.guest("Veteran"), await server.guest("Newcomer")
    await finish_prologue(veteran)
    await server.restart()
    veteran, newcomer = await server.returning(veteran), await server.returning(newcomer)

    alone = await veteran.create("guild", ["me"])
    update = await veteran.turn(alone)
    assert (run_of(update).act, step_of(update)) == ("road", "muster")

    _, mixed = await gather(veteran, newcomer)
    assert run_of(mixed).act == "prologue"

    await server.restart()
    resumed = await (await server.returning(veteran)).watch(alone)
    assert resumed["view"] == update["view"]
