"""Speech that appears word by word, and meters."""

from clients.terminal.drawing.canvas import Canvas, clipped, line, paragraph
from clients.terminal.drawing.look import ACCENT, DANGER, GOOD, PANEL, TEXT, Look
from domain.scene import Meter, Text

VOICE = "#8fd3c7"
WIDEST_SPEECH = 72

# The shares of a warning meter from which it turns amber, and red.
UNEASY, ALARMING = 0.35, 0.6


def draw_speech(text: Text, look: Look) -> Canvas:
    """The whole text is laid out first, so that its words appear where they will stay."""
    if text.style == "alarm":
        return line(clipped(f" ▲ {text.text} ▲ ", look.width), look.highlight(DANGER))

    whole = paragraph(text.text, min(look.width - 1, WIDEST_SPEECH))
    words_left = len(text.text)
    if text.word_millis and look.spoken is not None:
        words_left = look.spoken // text.word_millis + 1

    canvas = Canvas(whole.width + 1, whole.height + (look.size > 0))
    for y, row in enumerate(str(whole).split("\n")):
        words = row.split()
        canvas.write(1, y, " ".join(words[: max(words_left, 0)]), look.ink(VOICE))
        words_left -= len(words)
    return canvas


def draw_meter(meter: Meter, look: Look) -> Canvas:
    value = meter.value_after(look.elapsed)
    share = value / meter.most if meter.most else 0
    colour = ACCENT
    if meter.is_warning:
        colour = DANGER if share >= ALARMING else ACCENT if share >= UNEASY else GOOD

    figure = f"{value:.0f}" if meter.is_warning else f"{value:.0f}/{meter.most}"
    if look.elapsed < meter.millis:
        figure = f"{'▲' if meter.goal > value else '▼'} {value:.2f}"
    figure = clipped(meter.figure, look.width // 2) if meter.figure else figure

    canvas = Canvas(look.width, 2)
    canvas.write(0, 0, meter.label, look.ink(TEXT))
    canvas.write(look.width - len(figure) - 1, 0, figure, look.ink(colour, bold=True))
    canvas.paste(draw_bar(share, look.width - 1, colour, look), 0, 1)
    return canvas


def draw_bar(share: float, width: int, colour: str, look: Look) -> Canvas:
    """In half characters. Anything above nothing shows, and only a full bar looks full."""
    halves = min(max(int(share * width * 2), share > 0), 2 * width)
    canvas = line(("━" if look.colour else "┄") * width, look.ink(PANEL))
    canvas.write(0, 0, "━" * (halves // 2) + "╸" * (halves % 2), look.ink(colour))
    return canvas
