"""Seeded random play between clients of a real server."""

from domain.bots import random_action
from domain.randomness import Random


async def play_at_random(clients, match, actions):
    random, version = Random("wire"), 0
    for _ in range(actions):
        seen = [await each.until(match, lambda u, v=version: u["version"] >= v) for each in clients]
        able = [(client, u["legal"]) for client, u in zip(clients, seen, strict=True) if u["legal"]]
        if not able:
            return

        client, legal = random.choice(able)
        version = (await client.act(match, random_action(legal, random)))["version"]
