"""A seat's plate. Its clock and tag share the line of the name, so they never make it taller."""

from rich.cells import cell_len

from clients.terminal.drawing.boards import GROUNDS
from clients.terminal.drawing.canvas import Canvas, Spot, beside, clipped, flowed, line, paragraph
from clients.terminal.drawing.cards import miniature
from clients.terminal.drawing.cells import SIGN_COLOURS, piece_glyph
from clients.terminal.drawing.look import ACCENT, DANGER, PANEL, QUIET, TEXT, TINTS, Look, SeatTag
from domain import scene
from domain.scene.notation import clock_text

MOST_MINIATURE_BACKS = 12
LOW_MILLIS = 20_000
HOUR = 3_600_000

# Lighter than the rest of a plate, which tells it from the plate above.
NAME_BAR = "#34383c"


def draw_plate(plate: scene.Plate, look: Look, width: int) -> Canvas:
    clock = _clock(plate.clock, look) if plate.clock else Canvas(0, 0)
    heading = _heading(plate, look, width - clock.width - bool(clock.width))
    details = _plate_details(plate, look, width - 1)

    canvas = Canvas(width, 1 + details.height)
    canvas.fill(0, 0, width, 1, look.ink(QUIET, NAME_BAR))
    canvas.fill(0, 1, width, details.height, look.ink(back=PANEL))
    canvas.paste(heading, 0, 0)
    canvas.paste(clock, width - clock.width, 0)
    canvas.paste(details, 1, 1)
    canvas.spots.append(Spot(plate.id, 0, 0, width, canvas.height))
    return canvas


def _heading(plate: scene.Plate, look: Look, width: int) -> Canvas:
    tag = look.tags.get(plate.id, SeatTag())
    emphasis = look.emphasis(plate.id, first_picks=True)
    colour = QUIET if plate.out else ACCENT if plate.active else TEXT
    name_ink = look.ink(colour, NAME_BAR, bold=True)
    if emphasis:
        name_ink = look.highlight(TINTS[emphasis])
    quiet, alarming = look.ink(QUIET, NAME_BAR), look.ink(DANGER, NAME_BAR)

    marker = "▶" if plate.active else " "
    heading = [line("»" if emphasis == "cursor" else marker, look.ink(ACCENT, NAME_BAR))]
    if plate.piece:
        sign, piece_colour = piece_glyph(plate.piece, look)
        back = NAME_BAR if plate.piece.kind in SIGN_COLOURS else GROUNDS["light"]
        heading += [line(f" {sign} ", look.ink(piece_colour, back, bold=True)), line(" ", quiet)]

    heading.append(line(tag.sign, alarming))
    badge = [line(" ", quiet), line(plate.badge, look.highlight(TEXT))] if plate.badge else []
    room = width - sum(part.width for part in heading + badge)
    heading += [line(clipped(plate.name, room), name_ink), *badge]

    room -= cell_len(plate.name)
    for remark, ink in [(tag.absence, alarming), (tag.rating, quiet), (plate.role, quiet)]:
        if remark and cell_len(remark) < room:
            heading.append(line(f" {remark}", ink))
            room -= cell_len(remark) + 1
    return beside(heading)


def _clock(clock: scene.Timer, look: Look) -> Canvas:
    left = clock.millis + clock.rate * look.elapsed
    days, hours = divmod(left // HOUR, 24)
    text = look.days_text(days, hours) if days > 0 else clock_text(left)

    if left < LOW_MILLIS:
        ink = look.highlight(DANGER) if clock.rate else look.ink(DANGER, NAME_BAR, bold=True)
        return line(f"!{text}", ink)
    return line(text, look.highlight(TEXT) if clock.rate else look.ink(TEXT, NAME_BAR))


def _plate_details(plate: scene.Plate, look: Look, width: int) -> Canvas:
    ink = look.ink(QUIET if plate.out else TEXT, PANEL)
    items = [paragraph(note, width, ink) for note in plate.notes]

    backs = [miniature(card, look) for card in plate.cards if card.face is None]
    items += [beside(backs[:MOST_MINIATURE_BACKS])] if backs else []
    faces = [miniature(card, look) for card in plate.cards if card.face]
    items += [flowed(faces, width, gap=1, centred=False)] if faces else []

    for dot in (" · ", "·"):
        if plate.notes and cell_len(dot.join(plate.notes)) <= width:
            items[: len(plate.notes)] = [line(dot.join(plate.notes), ink)]
            break
    return flowed(items, width, gap=1, centred=False)
