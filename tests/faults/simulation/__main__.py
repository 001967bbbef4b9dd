"""`python -m tests.faults.simulation --seeds 1..100`"""

import sys
from collections import Counter

import click

from tests.faults.simulation.running import STORM_SECONDS, simulate

VIOLATIONS_SHOWN = 5


@click.command()
@click.option("--seeds", default="1..10", help="One seed, or a range such as 1..100.")
@click.option("--seconds", default=STORM_SECONDS, help="Simulated seconds of faults in each run.")
def main(seeds, seconds):
    """Simulate a server under faults, and check all that it told its players."""
    first, _, last = seeds.partition("..")
    totals = Counter()

    for seed in range(int(first), int(last or first) + 1):
        ledger = simulate(seed, seconds)
        totals += ledger.counts
        totals["failed seeds"] += bool(ledger.violations)

        click.echo(f"seed {seed}: trace {ledger.digest}, {len(ledger.violations)} violations")
        for violation in ledger.violations[:VIOLATIONS_SHOWN]:
            click.echo(f"  {violation}")

    for name, count in sorted(totals.items()):
        click.echo(f"{count:>9,} {name}")
    sys.exit(1 if totals["failed seeds"] else 0)


main()
