"""The widget that shows a live world, and walks its hero by keys and clicks."""

import math
import time
from collections.abc import Callable

from textual import events

from clients.terminal.keys import as_latin
from clients.terminal.link import Link
from clients.terminal.table.buttons import keyed_moves
from clients.terminal.table.felt import FRAME_SECONDS, RIGHT_BUTTON, Felt
from clients.terminal.table.model import TableModel
from clients.terminal.table.steering import DIRECTIONS
from clients.terminal.world.body import MINIMAP, PICTURE
from clients.terminal.world.changes import own_look, surroundings
from clients.terminal.world.gait import Gait, Way
from clients.terminal.world.ghost import Ghost
from clients.terminal.world.scenery import Scenery
from domain.scene import Move
from domain.scene.worlds import Sprite
from domain.worlds.geometry import Cell, cell_of

LETTER_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right"}

# The corners of a numeric keypad.
DIAGONALS = {"home": (-1, -1), "pageup": (1, -1), "end": (-1, 1), "pagedown": (1, 1)}
WAYS = DIRECTIONS | DIAGONALS

# A key that is kept down makes its move no more often than this.
AGAIN_SECONDS = 0.2

# One Enter too many at the end of a talk is not to begin it again.
AFTER_READING_SECONDS = 0.6

NOTICE_SECONDS = 3
STIR_SECONDS = 0.085


class WorldFelt(Felt):
    """Letters are all keys here, so typing a move begins with a slash."""

    def __init__(
        self,
        link: Link,
        play: Callable[[str], None],
        press: Callable[[Move], None],
        hurry: Callable[[str, bool], None],
    ) -> None:
        """`hurry` sends an action without waiting for earlier ones, and may hide its refusal."""
        super().__init__(link, play, press)
        self.ghost = Ghost()
        self.is_stale = False
        self._hurry = hurry
        self._gait = Gait(self.ghost, self._walk)
        self._keyed_at = self._walked_at = self._read_at = -math.inf
        self._latest_move = "", -math.inf
        self._shown: tuple[object, object] = None, None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(event)

    def on_leave(self) -> None:
        if self.model:
            self.model.reading.sight.pointer, self.is_stale = None, True

    def on_click(self, event: events.Click) -> None:
        model, under = self.model, self.canvas.ids_at(event.x, event.y)
        if not (model and (scenery := self._live)):
            return

        sight = model.reading.sight
        self._point_at(event)
        if MINIMAP in under:
            sight.shows_map = not sight.shows_map
        elif PICTURE in under and model.is_roaming and not model.only_looks:
            self._click_picture(model, scenery, is_alternate=event.button == RIGHT_BUTTON)
        else:
            return

        event.prevent_default()
        self._keep_up(at_once=True)

    def halt(self) -> None:
        self._gait.forget()
        self.ghost.vanish()

    def cut(self) -> None:
        """In a new area, a walk that was on its way to the server would lead anywhere."""
        self.halt()
        if time.monotonic() - self._walked_at < 2 * self.ghost.round_trip + FRAME_SECONDS:
            self._hurry("stop", True)
        if self.model:
            self.model.reading.sight.chosen = None

    @property
    def _live(self) -> Scenery | None:
        scenery = self.model.reading.scenery if self.model else None
        return scenery if scenery and scenery.is_live else None

    def _take_key(self, model: TableModel, event: events.Key) -> bool:
        scenery = self._live
        if scenery is None or model.asking_text or model.asking_amount:
            return super()._take_key(model, event)

        key = _key_of(event)
        if self._take_own_key(model, key):
            return True
        if not model.is_roaming:
            return self._take_menu_key(model, event, LETTER_KEYS.get(key))
        return self._take_roaming_key(model, scenery, event)

    def _take_own_key(self, model: TableModel, key: str) -> bool:
        """Those that mean the same with a menu open and without."""
        sight = model.reading.sight
        if key == "m" or (key == "escape" and sight.shows_map):
            sight.shows_map = not sight.shows_map
        elif key in ("slash", "full_stop") and not model.only_looks:
            model.asking_text = Move("", asks=model.say("type-move"))
        elif key == "escape" and model.is_mid_move:
            return False
        elif move := keyed_moves(model).get(key):
            self._make(model, move)
        else:
            return False
        return True

    def _take_menu_key(self, model: TableModel, event: events.Key, arrow: str | None) -> bool:
        if arrow:
            return self._steering.take_key(model, arrow)
        if event.is_printable and event.key != "space":
            model.speech.finish()
            return False
        return super()._take_key(model, event)

    def _take_roaming_key(self, model: TableModel, scenery: Scenery, event: events.Key) -> bool:
        sight, key, way = model.reading.sight, event.key, way_of(event)
        is_shifted = (event.character or "").isupper() or key.startswith("shift+")
        if key in ("tab", "shift+tab"):
            sight.choose_next(scenery, -1 if is_shifted else 1)
        elif key == "escape" and sight.chosen is not None:
            sight.chosen = None
        elif model.only_looks:
            return False
        elif key == "enter" and (sprite := sight.next_to_approach(scenery)):
            if time.monotonic() - self._read_at > AFTER_READING_SECONDS:
                self._approach(scenery, sprite)
        elif way and self._link.is_online:
            sight.pointer = sight.goal = None
            if is_shifted:
                self._gait.run(way, scenery, time.monotonic())
            else:
                self._gait.press(way, event.time - self._keyed_at, scenery, time.monotonic())
            self._keyed_at = event.time
        else:
            return False
        return True

    def _show_key(self, *, is_held: bool) -> None:
        """Most repeats of a held arrow change nothing, and are not drawn."""
        if self.model and self.model.is_roaming and not self.model.is_mid_move:
            self._keep_up()
        else:
            self.redraw()

    def _make(self, model: TableModel, move: Move) -> None:
        now, (latest, made_at) = time.monotonic(), self._latest_move
        if move.action == latest and now - made_at < AGAIN_SECONDS:
            return

        self._latest_move, self.is_stale = (move.action, now), True
        model.notice = ""
        if move.asks or move.amount or move.exits or not model.is_roaming:
            self._mover.send(model, move)
            return

        aim = model.reading.sight.aim(self._live) if move.aims and self._live else None
        self._hurry(f"{move.action} {aim[0]} {aim[1]}" if aim else move.action, False)

    def _point_at(self, event: events.MouseEvent) -> None:
        picture = next((spot for spot in self.canvas.spots if spot.id == PICTURE), None)
        if self.model and picture:
            is_over = picture.holds(event.x, event.y) and self.model.is_roaming
            pointer = (event.x - picture.x, event.y - picture.y) if is_over else None
            self.model.reading.sight.pointer = pointer

    def _click_picture(self, model: TableModel, scenery: Scenery, *, is_alternate: bool) -> None:
        sight = model.reading.sight
        if is_alternate:
            if move := next((move for move in model.scene.moves if move.aims), None):
                self._make(model, move)
        elif sprite := sight.pointed_sprite(scenery):
            self._approach(scenery, sprite)
        elif tile := sight.aim(scenery):
            self._set_out(tile)

        # The picture is about to move under the mouse.
        sight.pointer = sight.pointer if is_alternate else None

    def _approach(self, scenery: Scenery, sprite: Sprite) -> None:
        if scenery.look_of(sprite).target:
            self._gait.forget()
            self._walk(f"approach {sprite.id}", is_quiet=False)
        else:
            self._set_out(cell_of(sprite.x, sprite.y))

    def _set_out(self, tile: Cell) -> None:
        assert self.model is not None
        self._gait.forget()
        self.model.reading.sight.goal = tile
        self._walk(f"goto {tile[0]} {tile[1]}", is_quiet=False)

    def _walk(self, action: str, *, is_quiet: bool = True) -> None:
        """Only the game knows how near an approach goes, so that is not foreseen."""
        self._walked_at = time.monotonic()
        if action.startswith("approach"):
            self.ghost.vanish()
        elif scenery := self._live:
            self.ghost.obey(action, scenery, self._walked_at)
        self._hurry(action, is_quiet)

    def _animate_frame(self) -> None:
        super()._animate_frame()
        self._keep_up()

    def _keep_up(self, *, at_once: bool = False) -> None:
        model, scenery, now = self.model, self._live, time.monotonic()
        if not (model and scenery and self.screen.is_active):
            return

        self.ghost.advance(scenery, now)
        self._gait.keep_up(scenery, now)
        sight = model.reading.sight
        sight.ahead = self.ghost.shown
        if not self.ghost.is_on_route:
            sight.goal = None
        if not model.is_roaming:
            sight.chosen = sight.pointer = None
            self._read_at = now
        if now - model.told_at > NOTICE_SECONDS:
            model.notice = ""

        self._show_changes(model, scenery, is_urgent=at_once or self.is_stale)

    def _show_changes(self, model: TableModel, scenery: Scenery, *, is_urgent: bool) -> None:
        """What the player does shows at once. The stir around them is gathered for a moment."""
        own, around = own_look(model, scenery), surroundings(scenery, model.reading.sight)
        is_due = time.monotonic() - self._drawn_at >= STIR_SECONDS
        if is_urgent or own != self._shown[0] or (is_due and around != self._shown[1]):
            self._shown, self.is_stale = (own, around), False
            self.redraw()


def way_of(event: events.Key) -> Way | None:
    key = _key_of(event).removeprefix("shift+")
    return WAYS.get(LETTER_KEYS.get(key, key))


def _key_of(event: events.Key) -> str:
    """A letter is the same key in either case and on a Russian layout."""
    typed = as_latin(event.character or "")
    return typed.lower() if typed.isalnum() else event.key
