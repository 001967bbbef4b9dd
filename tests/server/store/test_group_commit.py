"""When commits start, on virtual time."""

import asyncio
from itertools import pairwise
from unittest.mock import patch

import pytest

from server.store.group_commit import FULL_BATCH, GroupCommit
from tests.faults.simulation.virtual import VirtualLoop, elapsed

SYNC_SECONDS = 0.002


def commits_at(writes_a_second):
    """The time in milliseconds and the size of each commit, while writes come evenly."""
    commits = []

    async def commit(batch):
        commits.append((elapsed() * 1000, len(batch)))
        await asyncio.sleep(SYNC_SECONDS)

    async def write_for_half_a_second():
        group, writes = GroupCommit(commit), []
        while elapsed() < 0.5:
            writes.append(group.write([]))
            await asyncio.sleep(1 / writes_a_second)

        await asyncio.gather(*writes)
        await group.settle()
        assert sum(size for _, size in commits) == len(writes)

    runner = asyncio.Runner(loop_factory=VirtualLoop)
    with runner, patch("time.monotonic", runner.get_loop().time):
        runner.run(write_for_half_a_second())
    return commits


def steady_gaps(commits):
    return {round(later - earlier) for (earlier, _), (later, _) in pairwise(commits[1:-1])}


def test_a_lone_write_is_committed_at_once():
    assert [(round(at), size) for at, size in commits_at(4)] == [(0, 1), (250, 1)]


@pytest.mark.parametrize(("writes_a_second", "millis"), [(700, 8), (1900, 8), (3300, 20)])
def test_commits_are_further_apart_only_while_writes_pour_in(writes_a_second, millis):
    assert max(steady_gaps(commits_at(writes_a_second))) == millis


def test_a_full_batch_waits_no_longer():
    commits = commits_at(8000)
    assert {size for _, size in commits[1:-1]} <= set(range(FULL_BATCH, FULL_BATCH + 9))
