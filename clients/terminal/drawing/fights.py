"""What goes with a fight: its controls, its blows, its ending, and the tally of damage."""

from rich.cells import cell_len

from clients.terminal.bout import BACK, FORWARD, PLAY, SKIP, SPEED, Bout, beats_between, stances
from clients.terminal.drawing.canvas import Canvas, Spot, beside, clipped, line, paragraph, stacked
from clients.terminal.drawing.fields import DEED_COLOURS, FIGURES, chip_ink, draw_field
from clients.terminal.drawing.look import ACCENT, FADED, PANEL, QUIET, TEXT, TINTS, Look
from clients.terminal.drawing.panels import draw_bar
from domain.messages import Speaker
from domain.scene import Beat, Field, Fight


def draw_fight(field: Field, fight: Fight, look: Look) -> Canvas:
    """The room for the ending is kept, so that nothing moves. A pause uses it for the blows."""
    bout = look.bout or Bout(field, fight)
    ground = draw_field(field, look)
    ending = paragraph(fight.ending, look.width, look.ink(ACCENT, bold=True), centred=True)
    if not bout.is_over:
        ending = Canvas(ground.width, ending.height)
        if not bout.is_playing:
            ending.paste(_blows(bout, ground.width, look), 0, 0)
    return stacked([ground, _controls(bout, ground.width, look), ending])


def _blows(bout: Bout, width: int, look: Look) -> Canvas:
    """Who did what to whom at this tick, which the figures on the field leave to be guessed."""
    told: list[Canvas] = []
    for beat in beats_between(bout.fight, bout.tick - 1, bout.tick):
        if beat.deed in FIGURES:
            blow = _blow(bout, beat, look)
            if beside([*told, blow], gap=2).width > width - len("  …"):
                return beside([*told, line("…", look.ink(QUIET))], gap=2)
            told.append(blow)
    return beside(told, gap=2) if told else Canvas(0, 0)


def _blow(bout: Bout, beat: Beat, look: Look) -> Canvas:
    who, whom = bout.field.fighters[beat.who], bout.field.fighters[beat.whom]
    is_blocked = not beat.amount and beat.deed != "heal"
    figure = FIGURES["guard"] if is_blocked else f"{FIGURES[beat.deed]}{beat.amount}"
    pieces = [
        line(who.sign, chip_ink(who, look)),
        line("→", look.ink(QUIET)),
        line(whom.sign, chip_ink(whom, look)),
        line(f" {figure}", look.ink(DEED_COLOURS[beat.deed])),
    ]
    return beside(pieces)


def _controls(bout: Bout, width: int, look: Look) -> Canvas:
    labels = {
        PLAY: "↻" if bout.is_over else "‖" if bout.is_playing else "▶",
        BACK: "-1",
        FORWARD: "+1",
        SPEED: f"×{bout.speed:g}".ljust(4),
        SKIP: "▶|",
    }
    buttons = []
    for id, label in labels.items():
        ink = look.ink(TEXT, PANEL, bold=True)
        button = line(f" {label} ", look.highlight(TINTS["cursor"]) if id == look.cursor else ink)
        button.spots.append(Spot(id, 0, 0, button.width, 1))
        buttons.append(button)

    # How long a fight lasts is no secret, unlike how it ends.
    last = str(bout.fight.ticks)
    counter = line(f"{bout.tick:>{len(last)}}/{last}", look.ink(QUIET))
    row = beside(buttons, gap=1)
    room = max(width - row.width - counter.width - 2, 0)
    bar = draw_bar(bout.time / max(bout.fight.ticks, 1), room, ACCENT, look)
    return beside([row, bar, counter], gap=1)


def draw_tally(bout: Bout, say: Speaker, look: Look) -> Canvas:
    """Those who have yet to appear are left out."""
    titles = say("tally-dealt"), say("tally-taken")
    widths = [cell_len(title) + 1 for title in titles]
    room = look.width - sum(widths)

    def figures(texts: tuple[object, ...], colour: str) -> Canvas:
        cells = (str(text).rjust(width) for text, width in zip(texts, widths, strict=True))
        return line("".join(cells), look.ink(colour))

    heading = clipped(say("tally"), room).ljust(room)
    rows = [beside([line(heading, look.ink(ACCENT, bold=True)), figures(titles, QUIET)])]
    for fighter, stance in zip(bout.field.fighters, stances(bout.field, bout.tick), strict=True):
        if stance.health or stance.has_fallen:
            colour = TEXT if stance.health else FADED
            sign = line(fighter.sign, chip_ink(fighter, look))
            name = (" " if stance.health else "✗") + clipped(fighter.label, room - sign.width - 1)
            label = line(name.ljust(room - sign.width), look.ink(colour))
            rows.append(beside([sign, label, figures((stance.dealt, stance.taken), colour)]))
    return stacked(rows, centred=False)
