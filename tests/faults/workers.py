"""Bots and slow decisions with no worker processes."""

import asyncio
from unittest.mock import patch

from domain.bots import BotTurn, after_polls
from domain.randomness import Random
from server.workers import Workers, think


def workers_in_place(chance, longest_seconds):
    """Each job waits a while, and then runs on the event loop. A bot gets no time to search."""

    async def run(workers, work, game, *arguments):
        await asyncio.sleep(chance.uniform(0, longest_seconds))
        if work is not think:
            return work(game, *arguments)

        view, seat, legal, level, _ = arguments
        random = Random(chance.randbytes(8).hex())
        return game.bot(BotTurn(view, seat, legal, level, random, after_polls(0)))

    return patch.object(Workers, "run", run)
