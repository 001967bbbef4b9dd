"""What the viewer does to a scene without the server: turning tabs, scrolling, playing a fight."""

from collections.abc import Collection

from msgspec import Struct, convert
from msgspec.structs import replace

from clients.terminal.bout import Bout
from clients.terminal.drawing.tabs import Strip, tab_id
from clients.terminal.table.binder import NOTHING, Binder, strips
from clients.terminal.table.scroll import Scroll, is_new_page
from clients.terminal.world.scenery import Scenery
from clients.terminal.world.sight import Sight
from domain.scene import Column, Field, Move, Part, Scene
from domain.scene.parts import ids_in, leaves
from domain.scene.worlds import Viewport
from domain.wire import Update


class _WorldView(Struct):
    tick: int


class Reading:
    """`table` and `side` are what the open tabs leave in sight.

    Methods that turn tabs take the cursor, and return where it last was on the page that opens.
    """

    def __init__(self) -> None:
        self.table: Part = NOTHING
        self.side: tuple[Part, ...] = ()
        self.strips: list[Strip] = []
        self.shut_ids: set[str] = set()
        self.scroll = Scroll()
        self.side_scroll = Scroll()
        self.bout: Bout | None = None
        self.scenery: Scenery | None = None
        self.sight = Sight()
        self._scene = Scene(NOTHING, "")
        self._binder = Binder()
        self._bookmarks: dict[tuple[str, ...], tuple[Part, Scroll, str | None]] = {}
        self._speed: float = 1

    @property
    def needs_page(self) -> bool:
        return bool(strips(self.table) or _fields(self.table))

    @property
    def has_overlay(self) -> bool:
        return bool(strips(self.table) or list(leaves(self.table)))

    @property
    def shown_bout(self) -> Bout | None:
        return self.bout if any(field.fight for field in _fields(self.table)) else None

    @property
    def running_bout(self) -> Bout | None:
        """The fight that the keys are for."""
        bout = self.shown_bout
        return bout if bout and not bout.is_over else None

    @property
    def holds_back(self) -> bool:
        """Whether the prompt, buttons, log or verdict might give away how a fight ends."""
        return self.bout is not None and not self.bout.was_seen_out

    def offers(self, button: Move) -> bool:
        if self.holds_back and (self.shown_bout or not (button.tab or button.path)):
            return False
        return not button.tab or button.tab in self._open_tabs

    def receive(self, update: Update) -> bool:
        """Returns whether another page has come in sight."""
        before, self._scene = self.table, self._without_picture(update)
        self._binder.forget_all_but(self._whole)
        self._follow_fight()
        self._lay_out()

        is_new = is_new_page(before, self.table)
        if is_new:
            self.scroll = Scroll()
        return is_new

    def advance(self) -> bool:
        """Plays the fight on, and returns whether that has changed what is in sight."""
        if not (self.bout and self.bout.is_playing):
            return False

        self.bout.advance()
        return self.bout.is_over or self.shown_bout is not None

    def turn(self, by: int, cursor: str | None) -> str | None:
        self._binder.turn(self._scene.table if strips(self.table) else self._whole, by)
        return self._turned(cursor)

    def open_clicked(self, target: str, cursor: str | None) -> str | None:
        for strip in self.strips:
            for tab in strip.tabs:
                if tab_id(strip, tab) == target:
                    self._binder.open(strip, tab)
        return self._turned(cursor)

    def open_towards(self, wanted: Collection[str], cursor: str | None) -> str | None:
        """Nothing turns if a wanted id, of a part or a tab, is in sight already."""
        if {*ids_in(self.table), *self._open_tabs}.isdisjoint(wanted):
            self._binder.open_towards(self._scene.table, wanted)
        return self._turned(cursor)

    @property
    def _whole(self) -> Part:
        return Column((self._scene.table, *self._scene.side))

    @property
    def _open_tabs(self) -> tuple[str, ...]:
        return tuple(strip.open for strip in self.strips)

    def _turned(self, cursor: str | None) -> str | None:
        left = self._open_tabs
        self._bookmarks[left] = self.table, self.scroll, cursor
        self._lay_out()

        read, scroll, cursor = self._bookmarks.get(self._open_tabs, (NOTHING, Scroll(), None))
        is_new = is_new_page(read, self.table)
        self.scroll = Scroll() if is_new else scroll
        return None if is_new else cursor

    def _lay_out(self) -> None:
        self.table = self._binder.shown(self._scene.table)
        self.side = tuple(map(self._binder.shown, self._scene.side))
        self.strips = strips(Column((self.table, *self.side)))
        self.shut_ids = set()
        if self.strips:
            self.shut_ids = set(ids_in(self._scene.table)) - set(ids_in(self.table))

    def _without_picture(self, update: Update) -> Scene:
        """A world's picture is kept apart, and its table is what lies over that."""
        assert update.scene is not None
        match update.scene.table:
            case Column((Viewport() as still, overlay)):
                self.scenery = Scenery(
                    still, convert(update.view, _WorldView, from_attributes=True).tick
                )
                return replace(update.scene, table=overlay)
        return update.scene

    def _follow_fight(self) -> None:
        """The speed that was chosen holds for later fights."""
        self._speed = self.bout.speed if self.bout else self._speed
        field = next((field for field in _fields(self._scene.table) if field.fight), None)
        if field is None or field.fight is None:
            self.bout = None
        elif self.bout and self.bout.fight.id == field.fight.id:
            self.bout.field, self.bout.fight = field, field.fight
        else:
            self.bout = Bout(field, field.fight, self._speed)
            self.side_scroll = Scroll()
            self._binder.open_towards(self._scene.table, set(ids_in(field)))


def _fields(part: Part) -> list[Field]:
    return [leaf for leaf in leaves(part) if isinstance(leaf, Field)]
