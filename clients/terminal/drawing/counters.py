"""An amount that runs on: one line, or tall digits where it leads a scene."""

from itertools import takewhile

from clients.terminal.drawing.canvas import Canvas, beside, flowed, line, paragraph, stacked
from clients.terminal.drawing.look import ACCENT, QUIET, TEXT, Look
from domain.scene import Counter
from domain.scene.notation import short_number

_SHEET = """
┏━┓ ╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓
┃ ┃  ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫
┗━┛ ╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛
"""
DIGITS = {
    str(digit): [row[4 * digit :][:3] for row in _SHEET.strip("\n").splitlines()]
    for digit in range(10)
}

# As wide as "1.23M", so that what follows does not shake as the amount runs.
STEADY_WIDTH = 5


def amount_text(counter: Counter, elapsed: int, mark: str = ".") -> str:
    return short_number(counter.value_after(elapsed), counter.suffixes, mark)


def draw_counter(counter: Counter, look: Look, *, centred: bool) -> Canvas:
    amount = amount_text(counter, look.elapsed, look.decimal_mark)
    if counter == look.lead and look.size > 0:
        captions = [(counter.label, TEXT), (counter.note, QUIET)]
        below = [paragraph(text, look.width, look.ink(ink)) for text, ink in captions if text]
        return stacked([_tall(amount, look), flowed(below, look.width, gap=2)])

    pieces = [
        paragraph(counter.label, look.width, look.ink(TEXT)),
        line(amount.ljust(STEADY_WIDTH), look.ink(ACCENT, bold=True)),
        paragraph(counter.note, look.width, look.ink(QUIET)),
    ]
    return flowed(pieces, look.width, gap=1, centred=centred)


def _tall(amount: str, look: Look) -> Canvas:
    """The decimal mark and the suffix stay small, on the digits' last line."""
    ink = look.ink(ACCENT, bold=True)
    number = "".join(takewhile(lambda sign: not (sign.isalpha() or sign.isspace()), amount))
    glyphs = [DIGITS.get(sign, ["", "", sign]) for sign in number]
    if suffix := amount.removeprefix(number).strip():
        glyphs.append(["", "", f" {suffix}"])
    return beside([stacked(line(row, ink) for row in rows) for rows in glyphs])
