"""The score of 1000 as it is drawn: the standings, and the summary of a deal."""

from collections.abc import Iterator

from domain.cards.showing import faces
from domain.games.thousand.events import Sheet, Standing, Tally
from domain.games.thousand.narration import headline
from domain.games.thousand.state import Trick
from domain.games.thousand.tricks import SEATS
from domain.games.thousand.view import View
from domain.rounds import Pause, pause_moves, pause_prompt, summary_table
from domain.scene import Cards, Column, Part, Scene, Text
from domain.scene.notation import signed
from domain.stage import Stage
from domain.units import Seat


def standings(view: View, stage: Stage) -> Iterator[Part]:
    rows = {seat: [_total(view.standings[seat])] for seat in SEATS}
    yield summary_table(stage, [stage.say("column-total")], rows)

    for seat in SEATS:
        if warnings := ", ".join(_warnings(view.standings[seat], stage)):
            yield Text(f"{stage.name(seat)}: {warnings}")


def summary(view: View, sheet: Sheet, pause: Pause, stage: Stage) -> Scene:
    say = stage.say
    tallies = dict(zip(SEATS, sheet.tallies, strict=True))
    headings = [say("column-points"), say("column-change"), say("column-total")]
    rows = {
        seat: [str(tally.points), signed(tally.change), _total(tally.standing)]
        for seat, tally in tallies.items()
    }
    reasons = (_reasons(seat, tally, stage) for seat, tally in tallies.items() if tally.entries)

    table: list[Part] = [
        Text(headline(sheet, stage), "heading"),
        summary_table(stage, headings, rows),
        Column(tuple(reasons)),
    ]
    if view.tricks:
        table.append(last_trick(view.tricks[-1], stage))

    side: list[Part] = [Text(say("deals-played", deals=view.rounds)), *standings(view, stage)]
    if stage.legal:
        side.append(Text(say("free-to-leave"), "quiet"))
    return Scene(Column(tuple(table)), pause_prompt(pause, stage), tuple(side), pause_moves(stage))


def last_trick(trick: Trick, stage: Stage) -> Cards:
    label = stage.say("last-trick", name=stage.name(trick.winner))
    return Cards("row", faces(trick.cards), label=label)


def _total(standing: Standing) -> str:
    return signed(standing.total).removeprefix("+")


def _warnings(standing: Standing, stage: Stage) -> Iterator[str]:
    if standing.barrel is not None:
        yield stage.say("on-barrel", attempt=standing.barrel + 1)
    if standing.bolts:
        yield stage.say("bolts", count=standing.bolts)
    if standing.concessions:
        yield stage.say("concessions", count=standing.concessions)


def _reasons(seat: Seat, tally: Tally, stage: Stage) -> Text:
    reasons = [
        stage.say(f"entry-{entry.cause}", change=signed(entry.change), points=tally.points)
        for entry in tally.entries
    ]
    return Text(f"{stage.name(seat)}: {'; '.join(reasons)}.")
