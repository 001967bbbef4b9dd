"""A real server whose disk fills up, or gives back what was never written."""

import sys

import pytest

from tests.faults.processes.probing import health
from tests.faults.verifying import verified
from tests.support.servers import eventually

IN_MATCH = "stream = (SELECT number FROM streams WHERE id = ?)"
DAMAGES = (
    "UPDATE events SET event = replace(event, '1', '2')",
    "UPDATE events SET event = CAST(x'ff00fe' AS TEXT)",
    "UPDATE events SET event = x'00', at = 'noon'",
    "DELETE FROM events",
)
DAMAGED_VERSION = 7


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a running process")
async def test_a_full_disk_refuses_moves_until_there_is_room(process, load):
    import resource

    await load.start()
    waiting = await process.guest()
    match = await waiting.create("tictactoe", ["me", "open"])

    # No file can be written now, and that includes the server's log.
    pid = process.process.pid
    roomy = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, roomy[1]))

    await eventually(lambda: all(each.failures >= 3 or each.close_code for each in load.togglers))
    assert not any(each.close_code for each in load.togglers)
    assert await health(process) == 503
    assert (await waiting.watch(match))["status"] == "waiting"

    resource.prlimit(pid, resource.RLIMIT_FSIZE, roomy)
    await load.plays_on()
    assert await health(process) == 200
    await load.check_and_verify()


async def test_a_damaged_row_stops_only_its_match_until_it_is_put_right(process, load):
    await load.start()
    await load.pause()
    await process.kill()

    process.sql("CREATE TABLE spare AS SELECT * FROM events")
    damaged = [load.togglers.pop() for _ in DAMAGES]
    for toggler, damage in zip(damaged, DAMAGES, strict=True):
        process.sql(f"{damage} WHERE {IN_MATCH} AND version = {DAMAGED_VERSION}", toggler.match)

    await process.start()
    await load.come_back()
    complaints = (await verified(process)).output
    for toggler in damaged:
        client = await process.returning(toggler.client)
        code, _ = await client.refused("act", match=toggler.match, action="flag 1 1")
        assert code == "unavailable" and toggler.match in complaints
        await load.plays_on(2)

    await load.pause()
    process.sql(f"REPLACE INTO events SELECT * FROM spare WHERE version = {DAMAGED_VERSION}")
    load.togglers += damaged
    await load.come_back()
    await load.check_and_verify()
