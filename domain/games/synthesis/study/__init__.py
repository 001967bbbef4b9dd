"""What `bunker-server sim synthesis` finds: the ecology, whether worlds can be won, and pacing."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.study import census, player, survey
from domain.randomness import Random
from domain.studies import Brief, Findings
from domain.worlds.rules import SEEDS
from domain.worlds.simulation import AnySimulation

RUNS, MINUTES = 3, 30
WORLDS_PER_RUN = 10


def findings(book: Book, simulation: AnySimulation, brief: Brief) -> Findings:
    random, runs = Random(brief.seed), brief.runs or RUNS
    minutes = max(round(brief.hours * 60), 2) if brief.hours else MINUTES
    seeds = [random.below(SEEDS) for _ in range(runs * WORLDS_PER_RUN)]

    wild = [census.count(book, seed, minutes) for seed in seeds[:runs]]
    unhunted = [
        census.count(book, seed, min(minutes, census.BOOM_MINUTES), with_hunters=False)
        for seed in seeds[:runs]
    ]
    lives = [
        player.live(book, simulation, seed, player.WAYS[number % 3])
        for number, seed in enumerate(seeds[:runs])
    ]

    tables = {
        f"Left alone for {minutes} minutes, over {runs} seeds": census.summary(book, wild),
        "Without predators": census.boom_summary(book, wild, unhunted),
        "New worlds": [survey.summary(book, seeds)],
        "A first life, played by following the guide": player.summary(lives),
    }
    plots = {
        f"The first seed, left alone for {minutes} minutes": wild[0],
        "The same seed without predators": unhunted[0],
    }
    return Findings(tables, plots, {"populations": wild, "populations without predators": unhunted})
