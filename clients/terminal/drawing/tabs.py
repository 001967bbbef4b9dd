"""The strip of tabs over an open page."""

from rich.cells import cell_len

from clients.terminal.drawing.canvas import Canvas, Spot, beside, clipped, line
from clients.terminal.drawing.look import DANGER, TEXT, Look
from domain.scene import Tab, Tabs

HANDLE = "#3a3f44"
SHORTEST_LABEL = 3
TURN = "tab "


class Strip(Tabs, frozen=True, tag="strip"):
    """Tabs without their pages."""

    open: str = ""


def tab_id(strip: Tabs, tab: Tab) -> str:
    return f"{TURN}{strip.id} {tab.id}"


def draw_strip(strip: Strip, look: Look) -> Canvas:
    """Closed tabs give up their letters until all fit on one line."""
    longest = max((cell_len(tab.label) for tab in strip.tabs), default=0)
    for letters in range(max(longest, SHORTEST_LABEL), SHORTEST_LABEL - 1, -1):
        handles = [_handle(strip, tab, letters, look) for tab in strip.tabs]
        width = sum(handle.width for handle in handles)
        if width <= look.width:
            break

    row = beside(handles, gap=int(width + len(handles) <= look.width))
    canvas = Canvas(max(look.width, row.width), 1)
    canvas.write(0, 0, "▁" * canvas.width, look.ink(HANDLE))
    canvas.paste(row, 0, 0)
    return canvas


def _handle(strip: Strip, tab: Tab, letters: int, look: Look) -> Canvas:
    if tab.id == strip.open:
        left, right = "  " if look.colour else "[]"
        label = f"{tab.label} {tab.badge}".rstrip()
        canvas = line(left + label + right, look.highlight())
    else:
        words = line(f" {clipped(tab.label, letters)} ", look.ink(TEXT, HANDLE))
        canvas = beside([words, line(tab.badge, look.highlight(DANGER))])

    canvas.spots.append(Spot(tab_id(strip, tab), 0, 0, canvas.width, 1))
    return canvas
