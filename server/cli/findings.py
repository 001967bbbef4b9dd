"""A game's findings as text."""

from collections.abc import Iterator

from domain.scene.notation import aligned
from domain.studies import Curves, Findings

PLOT_WIDTH, PLOT_HEIGHT = 70, 14
MARKS = "*o+x#"


def findings_text(findings: Findings) -> str:
    blocks = []
    for title, rows in findings.tables.items():
        names = list(rows[0]) if rows else []
        grid = [names, *([str(row[name]) for name in names] for row in rows)]
        blocks.append([title, *aligned(grid)])

    for title, curves in findings.plots.items():
        blocks.append([title, *_plot(curves)])
    return "\n\n".join("\n".join(block) for block in blocks)


def _plot(curves: Curves) -> Iterator[str]:
    highest = max(1, *(max(curve) for curve in curves.values()))
    marks = dict(zip(curves, MARKS, strict=False))
    rows = [[" "] * PLOT_WIDTH for _ in range(PLOT_HEIGHT)]

    for name, curve in curves.items():
        for column in range(PLOT_WIDTH):
            value = curve[column * (len(curve) - 1) // (PLOT_WIDTH - 1)]
            rows[round(value * (PLOT_HEIGHT - 1) / highest)][column] = marks[name]

    labels = {0: 0, PLOT_HEIGHT - 1: highest}
    for height in reversed(range(PLOT_HEIGHT)):
        yield f"{labels.get(height, ''):>6} |{''.join(rows[height])}".rstrip()
    yield " " * 8 + "   ".join(f"{mark} {name}" for name, mark in marks.items())
