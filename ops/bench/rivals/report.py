"""The medians over rounds, and their ratios against the targets."""

from statistics import median

import click

from ops.bench.harness import MIB, percentile, verdict
from ops.bench.rivals.rounds import Round

# The least rate with scenes off, as a multiple of each rival's. With scenes on it is half.
TARGETS = {
    "whole": {"boardgame.io": 1.5, "colyseus": 1.0},
    "moves": {"boardgame.io": 3.0, "colyseus": 0.7},
}
SHARES = {"bunker": 1.0, "bunker-scenes": 0.5}

TITLES = {
    "whole": "Whole matches, with new connections for each",
    "moves": "Moves only, in matches made beforehand",
}
COLUMN = 14


def rate(measured: Round) -> float:
    return len(measured.latencies) / measured.server_seconds


def figures(measured: Round) -> dict[str, float]:
    return {
        "moves/CPU-s": rate(measured),
        "moves/s": len(measured.latencies) / measured.seconds,
        "median ms": percentile(measured.latencies, 50) * 1000,
        "p99 ms": percentile(measured.latencies, 99) * 1000,
        "memory MiB": measured.resident_bytes / MIB,
        "server CPU %": measured.server_seconds / measured.seconds * 100,
        "load CPU %": measured.load_seconds / measured.seconds * 100,
    }


def print_mode(mode: str, rounds: dict[str, list[Round]]) -> None:
    click.echo(f"\n{TITLES[mode]}")
    _print_row("", list(rounds))

    columns = [[figures(measured) for measured in own] for own in rounds.values()]
    for name in columns[0][0]:
        medians = [median(found[name] for found in column) for column in columns]
        _print_row(name, [_rounded(value) for value in medians])

    rates = {name: [rate(measured) for measured in own] for name, own in rounds.items()}
    _print_row("slowest round", [_rounded(min(own)) for own in rates.values()])
    _print_row("fastest round", [_rounded(max(own)) for own in rates.values()])
    _print_ratios(mode, {name: median(own) for name, own in rates.items()})


def _print_ratios(mode: str, rates: dict[str, float]) -> None:
    for ours, share in SHARES.items():
        for rival, multiple in TARGETS[mode].items():
            if ours in rates and rival in rates:
                ratio, target = rates[ours] / rates[rival], multiple * share
                outcome = verdict(ratio >= target)
                click.echo(f"{ours} is {ratio:.2f}x {rival}; target {target:g}x: {outcome}")

    if rates.keys() >= {"bunker", "bunker-scenes"}:
        click.echo(f"bunker-scenes is {rates['bunker-scenes'] / rates['bunker']:.2f}x bunker")


def _print_row(name: str, cells: list[str]) -> None:
    click.echo(name.ljust(COLUMN) + "".join(cell.rjust(COLUMN) for cell in cells))


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}"
