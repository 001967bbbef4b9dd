"""How long a Farlight save takes to settle and to open: python -m ops.bench.idle_opening"""

import time

import click
from msgspec.structs import replace

from domain.content import shipped_content
from domain.games.idle import GAME, bot
from domain.games.idle.book import Book, read_book
from domain.games.idle.passing import advance
from domain.games.idle.standing import Standing
from domain.games.idle.state import Legacy, State
from domain.games.idle.terms import Job, Skill
from domain.match import commands
from domain.units import DAY, MINUTE, Millis, Seat
from ops.bench.harness import verdict
from ops.bench.opening import TARGET_MILLIS, Sitting, time_opening
from server.matches.rows import Cause

PLAYER = Seat(0)
MONTH = Millis(30 * DAY)
SPARE_ROOM = 5


def play(sitting: Sitting) -> None:
    """A visit by the game's bot. Once it has the mule, its work goes on for any length of time."""
    now = sitting.now = Millis(sitting.now + 2 * MINUTE)
    while True:
        plan = bot.plan(GAME.view(sitting.match.state, PLAYER, now))
        for action in [*plan.actions, "collect"]:
            change = commands.act(GAME, sitting.match, PLAYER, action, now)
            sitting.keep(change, Cause(sitting.owner, action))
        if plan.is_final:
            return


def well_stocked(book: Book, task: str, perks: dict[str, int], food: str) -> State:
    """The largest pack, all but full of what the task uses up, so that stretches are short."""
    row = book.tasks[task]
    state = State(
        skills={row.skill: Skill(row.level), "combat": Skill(row.level)},
        quests=tuple(book.quests),
        legacy=Legacy(perks={"sea-chest": 5, **perks}),
        job=Job(task, Millis(0), Millis(0)),
    )
    terms = Standing(book, state).terms(row)
    supplies = row.inputs or ({food: 1} if row.damage else {})
    cycles = (terms.capacity - SPARE_ROOM) // max(sum(supplies.values()), 1)
    pack = {item: each * cycles for item, each in supplies.items()}
    return replace(state, terms=terms, health=terms.health, pack=pack)


def time_settling() -> None:
    """Every task, with and without a mule, and every monster with every food."""
    book, timings = read_book(shipped_content(GAME.package)), []
    for name, task in book.tasks.items():
        for perks in ({}, {"faithful-mule": 1}):
            for food in book.foods if task.damage else [""]:
                state = well_stocked(book, name, perks, food)
                began = time.process_time()
                advance(state, MONTH)
                timings.append(((time.process_time() - began) * 1000, f"{name} {food}"))

    timings.sort()
    (median, _), (worst, case) = timings[len(timings) // 2], timings[-1]
    click.echo(
        f"a month settled, {len(timings)} cases: median {median:.1f} ms, "
        f"worst {worst:.1f} ms ({case.strip()}), {verdict(worst < TARGET_MILLIS)}"
    )


if __name__ == "__main__":
    time_settling()
    for events, days_away in [(1000, 30), (20_000, 30)]:
        time_opening("idle", play, events, days_away)
