"""The strip of tabs over an open page."""

from rich.cells import cell_len

from clients.terminal.drawing.canvas import Canvas, Spot, beside, clipped, flowed, line
from clients.terminal.drawing.look import DANGER, TEXT, Look
from domain.scene import Tab, Tabs

HANDLE = "#3a3f44"
SHORTEST_LABEL = 3
MOST_ROWS = 2
TURN = "tab "


class Strip(Tabs, frozen=True, tag="strip"):
    """Tabs without their pages."""

    open: str = ""


def tab_id(strip: Tabs, tab: Tab) -> str:
    return f"{TURN}{strip.id} {tab.id}"


def draw_strip(strip: Strip, look: Look) -> Canvas:
    """Tabs close ranks, then take a second row, and at last give up letters."""
    longest = max((cell_len(tab.label) for tab in strip.tabs), default=0)
    for letters in range(max(longest, SHORTEST_LABEL), SHORTEST_LABEL - 1, -1):
        handles = [_handle(strip, tab, letters, look) for tab in strip.tabs]
        choices = (flowed(handles, look.width, gap, centred=False) for gap in (1, 0))
        rows = min(choices, key=lambda canvas: canvas.height)
        if rows.height <= MOST_ROWS:
            break

    canvas = Canvas(max(look.width, rows.width), rows.height)
    canvas.write(0, rows.height - 1, "▁" * canvas.width, look.ink(HANDLE))
    canvas.paste(rows, 0, 0)
    return canvas


def _handle(strip: Strip, tab: Tab, letters: int, look: Look) -> Canvas:
    """It is as wide open as closed, so that none moves from under the mouse."""
    label = clipped(tab.label, letters)
    if tab.id == strip.open:
        words = line(f" {label} " if look.colour else f"[{label}]", look.highlight())
    else:
        words = line(f" {label} ", look.ink(TEXT, HANDLE))

    canvas = beside([words, line(tab.badge, look.highlight(DANGER))])
    canvas.spots.append(Spot(tab_id(strip, tab), 0, 0, canvas.width, 1))
    return canvas
