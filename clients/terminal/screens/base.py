"""What every screen has: the link, the language, key hints, and a place for a call."""

from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Static

from clients.terminal.keys import HINT_GAP, hinted_key
from clients.terminal.link import DROPPED, Link, Refused
from clients.terminal.news import News
from domain.messages import Speaker
from domain.scene.notation import dotted
from domain.text import printable

if TYPE_CHECKING:
    from clients.terminal.app import BunkerApp

Answer = TypeVar("Answer")


def plain(text: str, style: str = "") -> Text:
    """Text in which neither markup nor escape codes mean anything."""
    return Text(printable(text), style)


def plain_lines(text: str, style: str = "") -> Text:
    return Text("\n").join(plain(line, style) for line in text.splitlines())


class KeyHints(Static):
    """The bottom line, where a click presses a key. It warns while the connection is down."""

    ALLOW_SELECT = False

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key

    def on_mount(self) -> None:
        self.show_status()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset and (key := hinted_key(str(self.content), offset.x)):
            self.app.simulate_key(key)

    def show(self, key: str) -> None:
        self.key = key
        self.show_status()

    def show_status(self) -> None:
        app = cast("BunkerApp", self.app)
        self.set_class(app.is_reconnecting, "offline")
        hints = app.say("reconnecting" if app.is_reconnecting else self.key).split(HINT_GAP)
        withheld = cast(Page[Any], self.screen).withheld_keys
        self.update(plain(dotted(*(each for each in hints if hinted_key(each, 0) not in withheld))))


class Callout(Static):
    """Lies over a corner of the screen and takes no focus, so no key answers it by accident."""

    ALLOW_SELECT = False

    async def on_click(self) -> None:
        await self.app.run_action("answer_call")


class Page(Screen[Answer]):
    # A table that is opened from a hub, or from over it, leads back there. This names it.
    hub: str | None = None

    # The actions that the server refuses to a key that only looks, and to any agent's key.
    ACTING: ClassVar[tuple[str, ...]] = ()
    MANAGING: ClassVar[tuple[str, ...]] = ()

    @property
    def bunker(self) -> "BunkerApp":
        return cast("BunkerApp", self.app)

    @property
    def link(self) -> Link:
        return self.bunker.link

    @property
    def say(self) -> Speaker:
        return self.bunker.say

    @property
    def withheld_keys(self) -> set[str]:
        bindings = Binding.make_bindings(self.BINDINGS)
        return {each.key for each in bindings if not self.check_action(each.action, ())}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in self.ACTING:
            return not self.link.only_looks
        return self.link.manages or action not in self.MANAGING

    def on_screen_resume(self) -> None:
        """Textual calls a subclass's handler as well as this one."""
        self.show_status()

    def on_screen_suspend(self) -> None:
        self.query(Callout).remove()

        # Textual stops a closed screen's work only after removing the widgets that it fills.
        if self not in self.app.screen_stack:
            self.workers.cancel_node(self)

    def hear(self, news: News) -> None:
        """Every screen in the stack hears all news."""

    def catch_up(self) -> None:
        """Called after a reconnect, since news is not sent again."""

    def attempt(self, work: Coroutine[Any, Any, object], group: str = "") -> None:
        """Talks to the server without holding up the screen, and shows any refusal.

        Work in a `group` stops the earlier work of that group.
        """

        async def guarded() -> None:
            try:
                await work
            except Refused as refusal:
                was_dropped = refusal.code == DROPPED
                self.show_error(self.say("connection-dropped") if was_dropped else str(refusal))

        self.run_worker(guarded(), group=group, exclusive=bool(group))

    def show_error(self, message: str) -> None:
        self.notify(printable(message), severity="error", markup=False)

    def show_status(self) -> None:
        for hints in self.query(KeyHints):
            hints.show_status()

        self.query(Callout).remove()
        if self.is_active and (call := self.bunker.calls.latest):
            self.mount(Callout(plain(f"{call.text} {self.say('keys-call')}")))
