"""The workload: people who play, talk, dawdle and send things twice, each on a device or two."""

import asyncio
import itertools

from domain.bots import random_action
from domain.randomness import Random
from tests.faults.simulation.network import Dropped

SEATS = {"tictactoe": 2, "durak": 2, "ur": 2, "checkers": 2, "oneohone": 3, "poker": 3}
CLOCKS = (None, {"seconds": 10}, {"seconds": 15, "increment": 1}, {"days": 1})
MOST_TABLES = 4


class Habits:
    """A player's devices share `unanswered`, so either may send an action again, or both."""

    def __init__(self, device, everyone, unanswered):
        self._device = device
        self._ask = device.ask
        self._random = device.random
        self._everyone = everyone
        self._unanswered = unanswered
        self._serials = (f"{device.name}-{number}" for number in itertools.count())
        self._weights = {
            self._move: 50,
            self._answer_an_offer: 8,
            self._tidy_up: 8,
            self._follow_the_story: 6,
            self._look_at_a_list: 6,
            self._offer: 5,
            self._open_a_table: 3,
            self._pair: 3,
            self._talk: 3,
            self._deal_with_an_empty_chair: 3,
            self._resign: 1,
            self._dawdle: 0.7,
        }

    async def live(self, is_over):
        while not is_over():
            await asyncio.sleep(self._random.expovariate(4))
            try:
                await self._do_something()
            except Dropped:
                await asyncio.sleep(self._random.uniform(0.1, 1.5))

    async def _do_something(self):
        if not self._device.is_connected:
            await self._device.connect()
        elif self._unanswered and self._random.random() < 0.5:
            await self._send(self._random.choice(list(self._unanswered.values())))
        else:
            [habit] = self._random.choices(list(self._weights), self._weights.values())
            await habit()

    def _some_table(self, suits):
        found = [update for update in self._device.tables.values() if suits(update)]
        return self._random.choice(found) if found else None

    def _has_room(self):
        return sum(map(_is_in_play, self._device.tables.values())) < MOST_TABLES

    async def _act(self, table, action):
        fields = {"match": table["match"], "action": action, "key": next(self._serials)}
        if self._random.random() < 0.6:
            fields["version"] = table["version"]
        self._unanswered[fields["key"]] = fields
        await self._send(fields)

    async def _send(self, fields):
        reply = await self._ask("act", **fields)

        # Now and then even an answered action is sent again.
        if reply.get("code") != "unavailable" and self._random.random() < 0.9:
            self._unanswered.pop(fields["key"], None)

    async def _move(self):
        if table := self._some_table(lambda table: table["legal"] and table["game"] != "story"):
            action = random_action(table["legal"], Random(str(self._random.random())))
            await self._act(table, action if self._random.random() < 0.95 else "nonsense")

    async def _resign(self):
        if table := self._some_table(_is_in_play):
            await self._act(table, self._random.choice(["resign", "leave"]))

    async def _dawdle(self):
        if self._random.random() < 0.5:
            self._device.connection.drop()
        await asyncio.sleep(self._random.uniform(3, 12))

    async def _open_a_table(self):
        if not self._has_room():
            return

        game = self._random.choice(list(SEATS))
        challenge = f"player:{self._random.choice(self._everyone)}"
        choices = ["open", "open", "bot:easy", challenge]
        others = self._random.choices(choices, k=SEATS[game] - 1)
        terms = {"clock": self._random.choice(CLOCKS), "rated": "bot:easy" not in others}
        await self._ask("create", game=game, seats=["me", *others], public=True, **terms)

    async def _pair(self):
        if self._has_room():
            await self._ask("pair", game="tictactoe", clock={"seconds": 10}, rated=True)

    async def _look_at_a_list(self):
        chosen = self._random.choice(["open", "open", "mine", "live"])
        listed = (await self._ask("tables", list=chosen)).get("matches")
        if not listed:
            return

        table = self._random.choice(listed)
        if table.get("invited") and self._random.random() < 0.3:
            await self._ask("decline", match=table["match"])
        elif table["status"] == "waiting" and self._has_room():
            await self._ask("join", match=table["match"])
        else:
            await self._ask("watch", match=table["match"], since=0)

    async def _tidy_up(self):
        table = self._some_table(lambda table: table["result"] or table["seat"] is None)
        if table and table["result"] and self._has_room() and self._random.random() < 0.3:
            await self._ask("again", match=table["match"])
        if table:
            await self._device.forget(table["match"])

    async def _offer(self):
        if table := self._some_table(lambda table: table.get("may_offer")):
            kind = self._random.choice(table["may_offer"])
            await self._ask("offer", match=table["match"], kind=kind)

    async def _answer_an_offer(self):
        if table := self._some_table(lambda table: table.get("offer")):
            op = self._random.choice(["accept", "accept", "decline"])
            await self._ask(op, match=table["match"], offer=table["offer"]["id"])

    async def _deal_with_an_empty_chair(self):
        table = self._some_table(_is_in_play)
        if table and table["status"] == "waiting":
            await self._ask("fill", match=table["match"], level="easy")
        elif table:
            op = self._random.choice(["claim", "stand_in"])
            seat = (table["seat"] + 1) % len(table["seats"])
            await self._ask(op, match=table["match"], seat=seat, level="easy")

    async def _talk(self):
        match = self._random.choice([None, *self._device.tables])
        await self._ask("say", match=match, text=next(self._serials))

    async def _follow_the_story(self):
        save = self._some_table(lambda table: table["game"] == "story")
        if save is None:
            await self._ask("create", game="story")
        elif errand := save["view"].get("match"):
            await self._ask("watch", match=errand)
        elif save["legal"]:
            outings = [action for action in save["legal"] if action.startswith("play ")]
            await self._act(save, self._random.choice(outings or save["legal"]))


def _is_in_play(table):
    return table["seat"] is not None and not table["result"] and table["game"] != "story"
