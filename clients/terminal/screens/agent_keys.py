"""Making, showing and revoking the keys with which agents play as this player."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from clients.terminal.drawing.look import ACCENT, QUIET
from clients.terminal.keys import letter
from clients.terminal.replies import Keys, NewKey
from clients.terminal.screens.base import KeyHints, Page, plain, plain_lines
from clients.terminal.screens.dialogs import Ask, Choose, Confirm
from clients.terminal.widgets.bars import TitleBar
from clients.terminal.widgets.listing import Listing, Row
from clients.terminal.wording import local_time
from domain.scene.notation import dotted
from domain.wire import KeyInfo

SCOPES = ("play", "read")


class KeysScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self) -> None:
        super().__init__()
        self._listing: Listing[KeyInfo | None] = Listing(self._choose)

    def compose(self) -> ComposeResult:
        yield TitleBar(self.say("agent-keys"))
        yield Static(plain(self.say("agent-keys-help")), classes="about")
        yield self._listing
        yield KeyHints("keys-agent-keys")

    def on_mount(self) -> None:
        self.attempt(self._listing.show(self._rows))

    async def _rows(self, after: None) -> tuple[list[Row[KeyInfo | None]], None]:
        say = self.say
        offer = [plain(f"+ {say('key-make')}", ACCENT), plain("")]
        rows: list[Row[KeyInfo | None]] = [Row("/make", None, offer)]
        for key in (await self.link.fetch(Keys, "keys")).keys:
            seen = local_time(key.seen) if key.seen else say("key-unused")
            facts = dotted(f"{key.prefix}…", say(f"key-scope-{key.scope}"), seen)
            rows.append(Row(key.key_id, key, [plain(key.label), plain(facts, QUIET)]))
        return rows, None

    def _choose(self, key: KeyInfo | None) -> None:
        self.attempt(self._revoke(key) if key else self._make())

    async def _make(self) -> None:
        say = self.say
        scopes = {scope: say(f"key-scope-{scope}") for scope in SCOPES}
        label = await Ask(say("key-make"), placeholder=say("key-label")).answer()
        if label and (scope := await Choose(say("key-scope"), scopes).answer()):
            made = await self.link.fetch(NewKey, "make_key", label=label, scope=scope)
            self.app.push_screen(NewKeyScreen(made))
            await self._listing.reload()

    async def _revoke(self, key: KeyInfo) -> None:
        question = self.say("key-revoke-confirm", label=key.label)
        if await Confirm(question, [self.say("key-revoke-help")]).answer():
            await self.link.request("revoke_key", key_id=key.key_id)
            await self._listing.reload()


class NewKeyScreen(Page[None]):
    """It has no frame or margin, so that the terminal's own selection takes only the text."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        letter("k", "copy('key-prompt')"),
        letter("a", "copy('key-address')"),
        letter("c", "copy('key-config')"),
    ]

    def __init__(self, made: NewKey) -> None:
        super().__init__()
        self._label = made.info.label
        self._texts = {
            "key-prompt": made.key,
            "key-address": self.link.mcp_url,
            "key-config": made.config,
        }

    def compose(self) -> ComposeResult:
        yield TitleBar(self.say("key-made", label=self._label))
        with VerticalScroll():
            yield Static(plain(self.say("key-made-help"), f"bold {ACCENT}"))
            for title, text in self._texts.items():
                yield Static(plain(self.say(title), QUIET), classes="caption")
                yield Static(plain_lines(_unwrapped(text, self.app.size.width)))
        yield KeyHints("keys-new-key")

    def action_copy(self, title: str) -> None:
        self.app.copy_to_clipboard(self._texts[title])
        self.notify(self.say("copy-sent"), title=self.say(title), markup=False)


def _unwrapped(text: str, width: int) -> str:
    """A long line gives up its indent, since a break in it would be copied too."""
    return "\n".join(line if len(line) <= width else line.strip() for line in text.splitlines())
