"""Players who send any op at any table, with real matches under way for it to meet."""

import json
from collections import Counter

from websockets.exceptions import ConnectionClosed

from domain.registry import installed_games
from server.net.ops import OPS
from server.net.session import SIGNED_OUT
from tests.faults.fuzzing.requests import Requests

PLAYERS = 3
RECENT_TABLES = 5
REQUESTS_A_TABLE = 25

# These move the matches on, so that the other ops meet them in every state.
WEIGHTS = {"act": 12, "create": 3, "offer": 3, "accept": 2, "unwatch": 2}

# An op that is only served in a rare state gets more tries.
UNSERVED_WEIGHT = 3


class Fuzzer:
    def __init__(self, server, language, random, games=None):
        self.outcomes = Counter()
        self.served = set()
        self._server = server
        self._games = games or list(installed_games().values())
        self._language = language
        self._random = random
        self._requests = Requests(random, language)
        self._clients = []
        self._tables = {}

    async def send_one(self):
        while len(self._clients) < PLAYERS:
            await self._add_player()
        if self._random.randrange(REQUESTS_A_TABLE) == 0:
            await self._lay_a_table()

        random = self._random
        weights = [WEIGHTS.get(op, 1) + UNSERVED_WEIGHT * (op not in self.served) for op in OPS]
        [op] = random.choices(list(OPS), weights)
        client = random.choice(self._clients)
        table = self._table_for(client)
        request = {"op": op, "id": 0, **self._requests.build(op, table)}

        return request, await self._send(client, request)

    async def _send(self, client, request):
        try:
            reply = await client.raw(json.dumps(request, ensure_ascii=False))

            # Being signed out is told without an id, just before the connection closes.
            if reply["id"] is None and reply["code"] == "unauthorized":
                await client.receive()
        except ConnectionClosed as closed:
            assert closed.rcvd and closed.rcvd.code == SIGNED_OUT, request
            self._clients.remove(client)
            return {}

        self._note(client, request["op"], reply)
        return reply

    async def _lay_a_table(self):
        host, guest = self._random.sample(self._clients, 2)
        game = self._random.choice(self._games)
        other = self._random.choice(["open", "open", "bot:easy"])
        seats = ["me", other, "bot:easy"][: max(game.seats[0], min(game.seats[1], 2))]

        reply = await self._send(host, {"op": "create", "id": 0, "game": game.id, "seats": seats})
        if "match" in reply and "open" in seats:
            await self._send(guest, {"op": "join", "id": 0, "match": reply["match"]})

    async def _add_player(self):
        client = await self._server.guest(lang=self._language, news=True)
        await client.create("tictactoe", ["me", "open"])
        self._clients.append(client)
        self._requests.learn(client.frames)
        self._note_tables(client)

    def _table_for(self, client):
        """Mostly one where the client has something to do, and at times somebody else's."""
        random = self._random
        seen_by = client if random.random() < 0.85 else random.choice(list(self._tables))
        recent = list(self._tables[seen_by].values())[-RECENT_TABLES:]
        weights = [1 + 3 * bool(each["legal"]) + 6 * ("offer" in each) for each in recent]
        return random.choices(recent, weights)[0]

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
