"""Real processes that are killed, and a real PostgreSQL that crashes."""

import asyncio

from tests.support.servers import eventually, run_server_command
from tests.support.wire import seat_two


async def test_another_node_takes_over_bots_and_clocks_from_a_killed_one(processes, database):
    leader, follower = processes
    await leader.start("--dev")
    await eventually(lambda: '"leads": true' in leader.log.read_text())
    await follower.start("--dev")

    north, south = await leader.guest(), await follower.guest()
    timed = await seat_two(north, south, "chess", clock={"seconds": 600})
    acknowledged = (await north.ok("act", match=timed, action="e4"))["version"]
    against_bot = await south.create("tictactoe", ["me", "bot:easy"])
    await leader.kill()

    assert (await south.play_out(against_bot))["result"]
    await south.ok("advance", seconds=700)
    update = await south.until(timed, lambda update: update["result"])
    assert (update["result"]["reason"], update["result"]["winners"]) == ("time", [0])
    assert update["version"] > acknowledged and "4P3" in update["view"]["fen"]


async def test_a_crash_of_postgresql_loses_nothing_and_play_goes_on(nodes, postgres, database):
    north, south = await nodes[0].guest(), await nodes[1].guest()
    match = await seat_two(north, south, "chess", clock={"seconds": 60})
    against_bot = await north.create("tictactoe", ["me", "bot:easy"])
    await north.act(match, "e4")

    await asyncio.to_thread(postgres.stop)
    try:
        code, _ = await south.refused("act", match=match, action="e5", key="k")
        for node in nodes:
            node.seconds += 300
    finally:
        await asyncio.to_thread(postgres.start)
    assert code == "unavailable"

    await south.ok("act", match=match, action="e5", key="k")
    update = await north.turn(match)
    assert [face["millis"] for face in update["clocks"]] == [60_000, 60_000]
    assert (await north.play_out(against_bot))["result"]

    verified = await asyncio.to_thread(run_server_command, "verify", "--database", database)
    assert verified.returncode == 0, verified.stderr
