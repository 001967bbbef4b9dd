"""A file is refused in plain words, or else comes in as a match that can be shown and exported."""

import io
import signal
import traceback
from collections import Counter
from contextlib import contextmanager

import aiohttp
import pytest

from domain.match.recording import write_record
from domain.registry import installed_games
from domain.text import printable
from server.errors import OperatorError
from server.exchange.importing import read_file, record_games
from tests.faults.fuzzing.mutations import damaged, edited_record, forged_log
from tests.faults.logs import taken_errors
from tests.support.logs import GOLDEN
from tests.support.playthroughs import playthrough
from tests.support.servers import NOON

LOGS = 70
RECORDS = 25
HANG_CPU_SECONDS = 20


class Hang(BaseException):
    """No `except Exception` can take it for a damaged file."""


@contextmanager
def ended_if_it_hangs():
    def end(number, frame):
        raise Hang

    before = signal.signal(signal.SIGVTALRM, end)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def read(data, form):
    try:
        yield from read_file(io.BytesIO(data), form, installed_games(), NOON * 1000)
    except OperatorError as error:
        yield error


class Importer:
    """A file that causes a fault is left in the test's folder."""

    def __init__(self, server, client, logged):
        self.outcomes = Counter()
        self.faults = []
        self._server = server
        self._client = client
        self._logged = logged

    async def take(self, data, form):
        try:
            with ended_if_it_hangs():
                await self._import(data, form)
            fault = taken_errors(self._logged)
        except (Exception, Hang):
            fault = taken_errors(self._logged) or traceback.format_exc(limit=-3)

        if fault:
            path = self._server.data / f"fault-{len(self.faults)}.{form}"
            path.write_bytes(data)
            self.faults.append(f"{path}\n{fault}")

    def check(self):
        print(dict(self.outcomes))
        assert not self.faults, "\n".join(self.faults)
        assert self.outcomes.keys() == {"imported", "refused"}

    async def _import(self, data, form):
        for game in read(data, form):
            if isinstance(game, OperatorError):
                assert printable(str(game)) == str(game), "the cause is not plain text"
                self.outcomes["refused"] += 1
            else:
                await self._server.store.streams.append(game)
                await self._look_at(game.stream, installed_games()[game.new.game])
                self.outcomes["imported"] += 1

    async def _look_at(self, match, game):
        for op in ("watch", "unwatch", "replay", "timeline"):
            reply = await self._client.ask(op, match=match)
            assert reply["op"] == "ok" or (game.save and reply["code"] == "forbidden"), reply

        for form in ["jsonl", game.record_format.name] if game.record_format else ["jsonl"]:
            url = f"{self._server.url}/api/matches/{match}/log?format={form}"
            async with aiohttp.request("GET", url) as response:
                assert response.status in (200, 403)


@pytest.fixture
async def importer(host, logged):
    server = await host.start()
    return Importer(server, await server.guest(), logged)


async def test_damaged_and_forged_logs(importer, random, scale):
    logs = [path.read_bytes() for path in sorted(GOLDEN.glob("*.jsonl"))]
    for _ in range(LOGS * scale):
        mutate = random.choice([damaged, forged_log, forged_log, forged_log])
        await importer.take(mutate(random.choice(logs), random), "jsonl")
    importer.check()


async def test_damaged_and_edited_records(importer, random, scale):
    records = []
    for form, game in record_games(installed_games()).items():
        played = playthrough(game, 2)
        records.append(
            (form, write_record(played.moment(played.final, 0), played.entries).encode())
        )

    for _ in range(RECORDS * scale):
        form, data = random.choice(records)
        is_damaged = random.random() < 0.25
        mutated = damaged(data, random) if is_damaged else edited_record(data, form, random)
        await importer.take(mutated, form)
    importer.check()
