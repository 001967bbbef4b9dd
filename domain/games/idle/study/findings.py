"""What `bunker-server sim idle` prints."""

from collections import Counter
from itertools import groupby

from domain.games.idle.book import Book
from domain.games.idle.study import targets
from domain.games.idle.study.playing import Run
from domain.games.idle.study.targets import Measure, measure
from domain.scene.notation import clock_text
from domain.studies import Brief, Findings, Rows
from domain.units import MINUTE

HOURS = 24
BOTTLENECKS_SHOWN = 8
STALLS = {"done": "batch finished", "inputs": "no inputs", "room": "pack full", "health": "hurt"}


def findings(book: Book, brief: Brief) -> Findings:
    """Further runs take other seeds, and appear only among the targets."""
    seeds = [brief.seed, *(f"{brief.seed}-{number}" for number in range(1, brief.runs or 1))]
    measures = [measure(book, seed, brief.hours or HOURS) for seed in seeds]
    first = measures[0]

    tables = {
        "Targets": [_verdict(each) for each in measures],
        "Income by stage": _stages(first.run),
        "Upgrades": _upgrades(first),
        "Bottlenecks on the first island": _bottlenecks(first.run),
    }
    figures = {
        "prestige_hours": _rounded(first.prestige_hours),
        "idle_share": round(first.run.idle_share(), 3),
        "payback_minutes": {name: _rounded(it) for name, it in first.payback_minutes.items()},
    }
    return Findings(tables, figures=figures)


def _verdict(found: Measure) -> dict[str, str]:
    run, hours = found.run, found.prestige_hours
    minutes = [each for each in found.payback_minutes.values() if each is not None]
    span = f"{min(minutes):.1f} to {max(minutes):.1f}" if minutes else "none"
    return {
        "seed": run.player.seed,
        "prestige ({}-{} h)".format(*targets.PRESTIGE_HOURS): f"{hours:.2f}" if hours else "never",
        f"idle (to {targets.MOST_IDLE:.0%})": f"{run.idle_share():.0%}",
        "on island 1": f"{run.idle_share(island=0):.0%}",
        "payback ({}-{} min)".format(*targets.PAYBACK_MINUTES): span,
        "verdict": f"{found.misses} missed" if found.misses else "met",
    }


def _stages(run: Run) -> Rows:
    """Each zone of the first island, and then each later island as a whole."""
    rows: list[dict[str, str | int]] = []
    start = 0
    for stage, group in groupby(run.spells, lambda spell: spell.island or spell.zone):
        spells = list(group)
        millis = len(spells) * run.visit_millis
        rows.append(
            {
                "stage": stage if isinstance(stage, str) else f"island {stage + 1}",
                "from": clock_text(start),
                "minutes": millis // MINUTE,
                "coins a minute": sum(spell.earned for spell in spells) * MINUTE // millis,
                "idle": f"{sum(map(run.idle_millis, spells)) / millis:.0%}",
                "of which no work": f"{sum(spell.stalled for spell in spells) / millis:.0%}",
            }
        )
        start += millis
    return rows


def _upgrades(found: Measure) -> Rows:
    rows: list[dict[str, str | int]] = []
    for name, offer in sorted(found.run.offers.items(), key=lambda pair: pair[1].now):
        payback = found.paybacks[name]
        rows.append(
            {
                "upgrade": name,
                "bought": clock_text(offer.now) if offer.is_taken else "never",
                "price": payback.price,
                "gain a minute": round(payback.gain),
                "payback minutes": f"{payback.minutes:.1f}" if payback.minutes else "never",
                "tried on": ", ".join(payback.tasks),
            }
        )
    return rows


def _bottlenecks(run: Run) -> Rows:
    """Where the idle time goes."""
    idle: Counter[str] = Counter()
    for spell in run.spells:
        if spell.island == 0:
            idle[f"stopped: {STALLS.get(spell.stall_cause, 'nothing to do')}"] += spell.stalled
            idle[f"waiting to {spell.reason}"] += run.idle_millis(spell) - spell.stalled

    worst = (+idle).most_common(BOTTLENECKS_SHOWN)
    return [{"cause": cause, "idle minutes": round(millis / MINUTE, 1)} for cause, millis in worst]


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)
