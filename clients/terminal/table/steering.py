"""Where the cursor rests, and where the keys take it and the page under it."""

from clients.terminal.bout import CONTROLS
from clients.terminal.drawing.canvas import Spot
from clients.terminal.table import cursor
from clients.terminal.table.model import TableModel
from clients.terminal.table.scroll import LINES_PER_STEP
from domain.scene import Map, Menu
from domain.scene.parts import leaves

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

# With more than so many, Tab keeps to the buttons.
MANY_TARGETS = 40
MANY_ROWS = 8


class Steering:
    """`spots` are those of the latest drawing."""

    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.here: Spot | None = None
        self._last_row: Spot | None = None

    def take_key(self, model: TableModel, key: str) -> bool:
        by = -1 if key in ("shift+tab", "shift+up", "pageup") else 1
        match key:
            case "left" | "right" | "up" | "down":
                self.step(model, *DIRECTIONS[key])
            case "tab" | "shift+tab" if model.is_tab_for_tabs:
                model.turn_tabs(by)
            case "tab" | "shift+tab":
                self.cycle(model, by)
            case "pageup" | "pagedown":
                self.turn(model, by)
            case "home" | "end":
                self.leap(model, to_end=key == "end")
            case "shift+up" | "shift+down":
                model.reading.side_scroll.move(by * LINES_PER_STEP)
            case _:
                return False
        return True

    def stops(self, model: TableModel) -> list[Spot]:
        if model.reading.running_bout or (model.is_roaming and not model.asking_amount):
            return []

        buttons = model.buttons()
        is_onlooker = model.update.result or model.update.seat is None
        if model.asking_amount or (is_onlooker and not model.is_page):
            return [spot for spot in self.spots if spot.id in buttons]

        wanted = {*model.targets(), *model.picking.picked, *buttons, *CONTROLS}
        wanted.update(move.path[0] for move in model.alternates())
        return cursor.stops(self.spots, wanted)

    def rest(self, model: TableModel) -> str | None:
        """Where the cursor is, or the nearest place if it can no longer be there."""
        stops = self.stops(model)
        if not stops:
            self.here = None
            return None

        button_ids, targets = model.buttons(), model.targets()
        buttons = [spot for spot in stops if spot.id in button_ids]
        others = [spot for spot in stops if spot not in buttons]
        here = next((spot for spot in stops if spot.id == model.cursor), None)

        if model.cursor is None:
            self.here = None
            here = next((spot for spot in stops if spot.id in _openings(model)), None)

        is_idle = not (targets or model.picking.picked or any(spot.readable for spot in others))
        if buttons and is_idle and here not in buttons and model.cursor not in CONTROLS:
            here = buttons[0]
        elif here is None:
            useful = [spot for spot in others if spot.id in targets]
            in_sight = [spot for spot in useful if self.here and not spot.hidden]
            here = cursor.nearest(self.here, in_sight or useful or others or buttons)

        self.here = here
        if here.readable:
            self._last_row = here
            model.reading.scroll.follows |= not here.hidden and model.reading.scroll.top > 0
        return here.id

    def lead(self, model: TableModel) -> None:
        """Off a board, the cursor goes on to what can be picked next."""
        onward = [spot for spot in self.spots if spot.id in model.targets()]
        if onward:
            _go(model, cursor.nearest(self.here, onward))
        elif buttons := [spot for spot in self.spots if spot.id in model.buttons()]:
            is_from_row = self.here and self.here.readable
            _go(model, cursor.nearest(None if is_from_row else self.here, buttons))

    def step(self, model: TableModel, across: int, down: int) -> None:
        """Scrolls instead where the step would skip text that has not been seen, or go nowhere."""
        here, scroll = self.here, model.reading.scroll
        stops = self.stops(model)
        if across and model.is_tab_for_tabs and self._is_at_edge(model, stops, across):
            model.turn_tabs(across)
            return
        if here is None or not model.cursor:
            scroll.move(down * LINES_PER_STEP)
            return

        in_sight = [spot for spot in stops if not spot.hidden]
        rows = [spot for spot in stops if spot.readable or spot.id in model.targets()]
        if here.hidden and down:
            if shown := [spot for spot in rows if not spot.hidden]:
                _go(model, cursor.nearest(here, shown))
            elif not scroll.move(down * LINES_PER_STEP):
                _go(model, cursor.step(here._replace(y=0), in_sight, across, down))
            return

        there = cursor.step(here, rows if here.readable else in_sight, across, down)
        is_far = there.hidden and abs(there.y - here.y) > scroll.room // 2
        if (there == here or is_far) and scroll.move(down * LINES_PER_STEP):
            return
        _go(model, cursor.step(here, in_sight, across, down) if there == here else there)

    def _is_at_edge(self, model: TableModel, stops: list[Spot], across: int) -> bool:
        """Of a menu or of the buttons. A step off a board or a map is more likely a slip."""
        here, buttons = self.here, model.buttons()
        if here is None:
            return True

        ids = buttons if here.id in buttons else _menu_rows(model)
        peers = [spot for spot in stops if spot.id in ids]
        return here in peers and cursor.step(here, peers, across, 0) == here

    def leap(self, model: TableModel, *, to_end: bool) -> None:
        """To the buttons, or to the top of the page."""
        stops, buttons = self.stops(model), model.buttons()
        ends = [spot for spot in stops if spot.id in buttons] or stops[-1:]
        scroll = model.reading.scroll
        if stops:
            model.cursor = ends[0].id if to_end else stops[0].id
        scroll.move(scroll.height if to_end else -scroll.height)

    def cycle(self, model: TableModel, by: int) -> None:
        """Buttons first where there are too many targets to go through."""
        buttons, targets = model.buttons(), model.targets()
        rows = [spot.id for spot in self.spots if spot.readable]
        if buttons and len(rows) > MANY_ROWS:
            is_still_there = self._last_row and self._last_row.id in rows
            targets = {self._last_row.id if self._last_row and is_still_there else rows[0]}
        elif buttons and len(targets) > MANY_TARGETS:
            targets = set()

        if among := [spot for spot in self.spots if spot.id in targets or spot.id in buttons]:
            _go(model, cursor.cycle(model.cursor, among, by))

    def turn(self, model: TableModel, screenfuls: int) -> None:
        model.reading.scroll.move(screenfuls * model.reading.scroll.screenful)

    def reveal(self, model: TableModel) -> bool:
        """Scrolls towards a cursor that is out of sight, so that nothing is picked unseen."""
        if self.here and self.here.hidden:
            self.turn(model, 1 if self.here.y > model.reading.scroll.room // 2 else -1)
            return True
        return False


def _go(model: TableModel, spot: Spot) -> None:
    model.cursor = spot.id
    model.reading.scroll.follows = True


def _openings(model: TableModel) -> set[str]:
    """Where the cursor starts on a page that has such a place."""
    pressed = {id for id, move in model.buttons().items() if move.repeats}
    focuses = {leaf.focus for leaf in leaves(model.reading.table) if isinstance(leaf, Map)}
    rows = model.targets() & _menu_rows(model)
    is_map_idle = focuses and rows and focuses.isdisjoint(model.targets())
    return pressed | (rows if is_map_idle else focuses)


def _menu_rows(model: TableModel) -> set[str]:
    menus = (leaf for leaf in leaves(model.reading.table) if isinstance(leaf, Menu))
    return {item.id for menu in menus for item in menu.items}
