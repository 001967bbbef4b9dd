"""Telling when the passing of time has changed how a table looks."""

from clients.terminal.drawing.counters import amount_text
from clients.terminal.table.model import TableModel
from domain.scene import Column, Counter, Meter, Part, Plate, Timer
from domain.scene.parts import leaves

METER_MILLIS = 500


def readings(model: TableModel) -> list[int | str]:
    parts = leaves(Column((model.reading.table, *model.reading.side)))
    graces = (max(grace // 1000, -1) for grace in model.graces().values())
    return [*(_reading(part, model.elapsed) for part in parts), *graces, model.presses.streak]


def _reading(part: Part, elapsed: int) -> int | str:
    if isinstance(part, Counter):
        return amount_text(part, elapsed)
    if isinstance(part, Meter) and part.millis:
        return elapsed // METER_MILLIS

    timer = part.clock if isinstance(part, Plate) else part
    return (timer.millis + timer.rate * elapsed) // 1000 if isinstance(timer, Timer) else 0
