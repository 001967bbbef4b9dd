"""An agent that knows nothing of the game but what its tools reply."""

import math

LONGEST_WAIT = 1200
SHORTEST_WAIT = 60
TRAINING_CYCLES = 150
SMALLEST_BATCH = 10
LISTS = {
    "gather": ("game_action", "materials"),
    "craft": ("game_craft", "recipes"),
    "fight": ("game_combat", "monsters"),
}


class ScriptedAgent:
    def __init__(self, agent):
        self.call = agent.ok
        self.tasks, self.prices, self.state, self.stores = {}, {}, {}, {}

    async def play_to_prestige(self, most_turns):
        self.state = await self.call("game_state")
        for _ in range(most_turns):
            await self.take_rewards()
            if self.state.get("can_prestige"):
                return await self.call("game_prestige", confirm=True)

            goal = next(goal for goals in self.state["quests"].values() for goal in goals)
            action, target, tally = goal.split()
            if target not in self.tasks:
                await self.look_around()

            have, need = map(int, tally.split("/"))
            pursue = self.obtain if action == "deliver" else self.perform
            seconds = await pursue(target, need - have)
            seconds = min(max(math.ceil(seconds), SHORTEST_WAIT), LONGEST_WAIT)
            self.state = await self.call("game_tick", seconds=seconds)
        raise AssertionError(f"no prestige: {self.state}")

    async def take_rewards(self):
        if self.room < 200:
            await self.sell_spare_goods()
        while quests := self.state.pop("can_claim", None):
            self.state |= await self.call("game_quests", claim=quests[0])
        if upgrades := self.state.get("can_upgrade"):
            self.state |= await self.call("game_upgrades", buy=upgrades[0])

    async def look_around(self):
        self.prices = (await self.call("game_market"))["prices"]
        for verb, (tool, subject) in LISTS.items():
            for name, row in (await self.call(tool))[subject].items():
                self.tasks[name] = {"verb": verb, "skill": "combat", **row}

    async def sell_spare_goods(self):
        if "sell_all_fetches" in await self.call("game_market"):
            await self.call("game_trade", item="all")
            self.state = await self.call("game_state")

    @property
    def room(self):
        load, capacity = map(int, self.state["pack"].split("/"))
        return capacity - load

    def can_do(self, task):
        return self.state["skills"][task["skill"]] >= task["level"]

    def is_stocked(self, item):
        return "buy" in self.prices.get(item, {})

    def cost(self, item):
        """With a margin, since the price has drifted since it was read."""
        return self.prices[item]["buy"] * 3 // 2

    async def obtain(self, item, count):
        """Like the methods below, it starts some work and gives the seconds to wait for it."""
        if item not in self.tasks:
            await self.look_around()
        if item in self.tasks:
            return await self.perform(item, count)
        source = (await self.call("game_market", item=item))["prices"][item]["source"].split()[1]
        return await self.perform(source, count * self.tasks[source]["drops_one_in"][item])

    async def perform(self, name, cycles):
        task = self.tasks[name]
        if not self.can_do(task):
            return await self.train(task["skill"])

        if task["verb"] == "craft":
            return await self.craft(name, task, cycles)
        if task["verb"] == "fight":
            self.stores = await self.call("game_bank")
            await self.stock_up("smoked-herring", math.ceil(task["damage"] * cycles / 25))
        await self.call("game_action", action=task["verb"], target=name)
        return cycles * task["seconds"]

    async def train(self, skill):
        tasks = {
            name: task
            for name, task in self.tasks.items()
            if task["skill"] == skill and self.can_do(task)
            if all(map(self.is_stocked, task.get("inputs", ())))
        }
        best = max(tasks, key=lambda name: tasks[name]["xp"] / tasks[name]["seconds"])
        if tasks[best]["verb"] == "craft" and self.state["inventory"].get(best, 0) > 50:
            await self.call("game_trade", item=best)
            self.state = await self.call("game_state")
        return await self.perform(best, TRAINING_CYCLES)

    async def craft(self, name, task, cycles):
        inputs = task["inputs"]
        cost = sum(self.cost(item) * inputs[item] for item in filter(self.is_stocked, inputs))
        affordable = max(self.state["coins"] // max(cost, 1), SMALLEST_BATCH)
        cycles = min(cycles, affordable, max(self.room // (2 * sum(inputs.values())), 1))

        self.stores = await self.call("game_bank")
        for item in sorted(inputs, key=self.is_stocked):
            if missing := await self.stock_up(item, inputs[item] * cycles):
                return await self.obtain(item, missing)
        await self.call("game_craft", recipe=name, quantity=cycles)
        return cycles * task["seconds"]

    async def stock_up(self, item, count):
        """Gives how many are still missing."""
        missing = count - self.stores["inventory"].get(item, 0)
        if (fetched := min(missing, self.stores["bank"].get(item, 0), self.room)) > 0:
            self.state |= await self.call(
                "game_bank", action="withdraw", item=item, quantity=fetched
            )
            missing -= fetched

        affordable = self.state["coins"] // self.cost(item) if self.is_stocked(item) else 0
        if (bought := min(missing, affordable, self.room)) > 0:
            self.state |= await self.call("game_trade", action="buy", item=item, quantity=bought)
            missing -= bought
        return max(missing, 0)
