"""No request, however odd or ill-timed, faults the server. A new op is fuzzed by being there."""

import json
from collections import Counter
from random import Random as Twister

import pytest
from websockets.exceptions import ConnectionClosed

from server.net.ops import OPS
from server.net.session import SIGNED_OUT
from tests.faults.fuzzing.requests import Requests
from tests.faults.verifying import verified
from tests.faults.workers import workers_in_place

REQUESTS = 600
PLAYERS = 3
RECENT_TABLES = 6

# These move the matches on, so that the other ops meet them in every state.
WEIGHTS = {"act": 16, "create": 4, "join": 4, "offer": 2, "accept": 2}


class Fuzzer:
    def __init__(self, server, language, random):
        self.outcomes = Counter()
        self.served = set()
        self._server = server
        self._language = language
        self._random = random
        self._requests = Requests(random, language)
        self._clients = []
        self._tables = {}

    async def send_one(self):
        while len(self._clients) < PLAYERS:
            await self._add_player()

        random = self._random
        [op] = random.choices(list(OPS), [WEIGHTS.get(op, 1) for op in OPS])
        client, table = self._client_and_table(op)
        request = {"op": op, "id": 0, **self._requests.build(op, table)}

        try:
            reply = await client.raw(json.dumps(request, ensure_ascii=False))

            # Being signed out is told without an id, just before the connection closes.
            if reply["id"] is None and reply["code"] == "unauthorized":
                await client.receive()
        except ConnectionClosed as closed:
            assert closed.rcvd and closed.rcvd.code == SIGNED_OUT, request
            self._clients.remove(client)
            return request, {}

        self._note(client, op, reply)
        return request, reply

    async def _add_player(self):
        client = await self._server.guest(lang=self._language, news=True)
        await client.create("tictactoe", ["me", "open"])
        self._clients.append(client)
        self._requests.learn(client.frames)
        self._note_tables(client)

    def _client_and_table(self, op):
        """Mostly a table that the client has seen, and at times somebody else's."""
        client = self._random.choice(self._clients)
        is_own = op != "join" and self._random.random() < 0.85
        seen_by = client if is_own else self._random.choice(list(self._tables))
        return client, self._random.choice(list(self._tables[seen_by].values())[-RECENT_TABLES:])

    def _note(self, client, op, reply):
        self.outcomes[reply.get("code") if reply["op"] == "error" else "ok"] += 1
        if reply["op"] == "ok":
            self.served.add(op)
            self._requests.learn(reply)
        self._note_tables(client)

    def _note_tables(self, client):
        tables = self._tables.setdefault(client, {})
        tables.update({update["match"]: update for update in client.updates})
        client.updates.clear()
        client.frames.clear()


@pytest.mark.parametrize(("language", "dev"), [("en", False), ("ru", True)])
async def test_every_op_is_served_or_refused_by_its_cause(
    host, language, dev, random, scale, logged
):
    with workers_in_place(Twister(random.random()), longest_seconds=0.02):
        fuzzer = Fuzzer(await host.start(dev=dev, grace_seconds=0), language, random)
        for _ in range(REQUESTS * scale):
            request, reply = await fuzzer.send_one()
            errors = [line for line in logged if line["log_level"] == "error"]
            assert not errors and reply.get("code") != "unavailable", (request, errors)
            logged.clear()
        await host.stop()

    outcome = await verified(host)
    assert outcome.exit_code == 0, outcome.output

    # A fuzzer that is always refused at the door would prove nothing.
    assert len(fuzzer.served) > len(OPS) / 2
    print(dict(fuzzer.outcomes), "never served:", sorted(OPS.keys() - fuzzer.served))
