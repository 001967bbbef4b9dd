"""What `bunker-server sim guild` prints: win rates by difficulty, relic, preset and placement."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from domain.estimates import wilson_interval
from domain.games.guild.book import Book, in_use
from domain.games.guild.bot.outfit import Taste
from domain.games.guild.shapes import Difficulty
from domain.games.guild.study import playing, trials
from domain.games.guild.study.playing import Played, Player
from domain.randomness import Random
from domain.studies import Brief, Findings

Row: TypeAlias = dict[str, str | int]

RUNS = 100


def study(book: Book, brief: Brief) -> Findings:
    """Every line of a table plays the same seeds."""
    seeds = [f"{brief.seed}/{number}" for number in range(brief.runs or RUNS)]
    usual = _runs(book, seeds, playing.sensible(book, Taste()))
    met = [trial for played in usual for trial in played.trials]
    random = Random(brief.seed)

    by_preset = [
        {"relic": kind.id, **row}
        for kind in in_use(book.relics)
        for row in _compared("preset", trials.presets(book, met, kind.id))
    ]
    tables = {
        "Runs won, by difficulty": list(_by_difficulty(book, seeds, usual)),
        "Medium runs won, by relic": list(_by_taste(book, seeds)),
        "Hard battles won, by relic": _compared("relic", trials.relics(book, met, random)),
        "Hard battles won, by preset": by_preset,
        "Hard battles won, by placement": _compared("places", trials.placements(book, met, random)),
    }
    return Findings(tables)


def _runs(
    book: Book,
    seeds: list[str],
    player: Player,
    difficulty: Difficulty = "medium",
    *,
    is_first: bool = False,
) -> list[Played]:
    return [playing.play(book, seed, player, difficulty, is_first=is_first) for seed in seeds]


def _by_difficulty(book: Book, seeds: list[str], usual: list[Played]) -> Iterator[Row]:
    sensible = playing.sensible(book, Taste())
    lines = [
        ("sensible", _runs(book, seeds, sensible, "easy")),
        ("sensible", usual),
        ("sensible", _runs(book, seeds, sensible, "hard")),
        ("sensible, with prologue", _runs(book, seeds, sensible, is_first=True)),
        ("careless", _runs(book, seeds, playing.careless(book))),
        ("random", _runs(book, seeds, playing.at_random)),
    ]
    for player, runs in lines:
        difficulty = runs[0].run.difficulty
        yield {"player": player, "difficulty": difficulty, "runs": len(runs), "won": _won(runs)}


def _by_taste(book: Book, seeds: list[str]) -> Iterator[Row]:
    for kind in in_use(book.relics):
        sought = _runs(book, seeds, playing.sensible(book, Taste(favours=kind.id)))
        shunned = _runs(book, seeds, playing.sensible(book, Taste(shuns=kind.id)))
        yield {"relic": kind.id, "sought": _won(sought), "shunned": _won(shunned)}


def _compared(heading: str, battles: trials.Wins) -> list[Row]:
    """`alone` counts the battles that this variant won and every other lost.

    The last two rows are for a player who picks the best variant for each battle, or the worst.
    """
    if not battles:
        return []

    def row(name: str, outcomes: Iterable[bool], alone: int | str = "") -> Row:
        return {heading: name, "battles": len(battles), "won": _share(outcomes), "alone": alone}

    lone_wins = [wins for wins in battles if sum(wins.values()) == 1]
    rows = [
        row(name, (wins[name] for wins in battles), sum(wins[name] for wins in lone_wins))
        for name in battles[0]
    ]
    best = row("(best)", (any(wins.values()) for wins in battles))
    return [*rows, best, row("(worst)", (all(wins.values()) for wins in battles))]


def _won(runs: list[Played]) -> str:
    return _share(played.is_won for played in runs)


def _share(outcomes: Iterable[bool]) -> str:
    """With its 95% interval."""
    counted = list(outcomes)
    share = wilson_interval(sum(counted), len(counted))
    return f"{share.mean:.0%} ({100 * share.low:.0f}–{100 * share.high:.0f})"
