"""The player's name, devices and codes, and what this device remembers."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from clients.terminal.drawing.look import QUIET
from clients.terminal.replies import Devices, Players
from clients.terminal.screens.agent_keys import KeysScreen
from clients.terminal.screens.base import KeyHints, Page, plain
from clients.terminal.screens.dialogs import Choose, Confirm, Note
from clients.terminal.screens.people import set_muted
from clients.terminal.signing_in import ask_name, link_by_code
from clients.terminal.widgets.bars import TitleBar
from clients.terminal.widgets.listing import Listing, Row
from clients.terminal.wording import local_time
from domain.scene.notation import clock_text, dotted
from domain.wire import DeviceInfo

Task = Callable[[], Awaitable[None]]


class AccountScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self) -> None:
        super().__init__()
        self._listing: Listing[Task] = Listing(lambda task: self.attempt(self._do(task)))

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Static(classes="about")
        yield self._listing
        yield KeyHints("keys-list")

    def on_mount(self) -> None:
        self.attempt(self._listing.show(self._rows))

    async def _rows(self, after: None) -> tuple[list[Row[Task]], None]:
        app, say = self.bunker, self.say
        tasks = await self._managing_tasks() if self.link.manages else {}
        if not self.link.only_looks:
            muted = await self.link.fetch(Players, "muted")
            tasks["muted-list"] = self._list_muted, str(len(muted.players))

        self.query_one(TitleBar).show(say("account"))
        about = self.query_one(".about", Static)
        about.update(plain(say("key-signed-in")))
        about.display = not self.link.manages
        self.show_status()

        tasks |= {
            "enter-code": (lambda: link_by_code(app), say("have-code")),
            "bell": (self._switch_bell, say("on" if app.rings else "off")),
            "language": (app.switch_language, say("language-name")),
        }
        rows = [
            Row(key, task, [plain(say(key)), plain(note, QUIET)])
            for key, (task, note) in tasks.items()
        ]
        return rows, None

    async def _managing_tasks(self) -> dict[str, tuple[Task, str]]:
        say = self.say
        known = await self.link.fetch(Devices, "devices")
        recovery = say("recovery-is-set" if known.has_recovery_code else "recovery-not-set")
        return {
            "rename": (lambda: ask_name(self.bunker), self.link.name),
            "link-device": (self._show_link_code, say("link-device-blurb")),
            "recovery-code": (self._make_recovery_code, recovery),
            "devices": (self._list_devices, str(len(known.devices))),
            "agent-keys": (self._list_keys, say("agent-keys-blurb")),
        }

    async def _list_keys(self) -> None:
        self.app.push_screen(KeysScreen())

    async def _do(self, task: Task) -> None:
        await task()
        await self._listing.reload()

    async def _switch_bell(self) -> None:
        self.bunker.switch_bell()

    async def _show_link_code(self) -> None:
        say = self.say
        reply = await self.link.request("link_code")
        command = f"bunker {self.link.public_address.site} --code {reply['code']}"
        notes = [
            say("link-help"),
            f"{say('link-by-command')}\n{command}",
            say("link-expires", time=clock_text(int(reply["seconds"] * 1000))),
        ]
        await Note(f"{say('invite-code')}: {reply['code']}", notes).answer()

    async def _make_recovery_code(self) -> None:
        say = self.say
        known = await self.link.fetch(Devices, "devices")
        note = say("recovery-exists" if known.has_recovery_code else "recovery-none")
        if await Confirm(f"{say('recovery-make')}?", [note]).answer():
            code = (await self.link.request("recovery_code"))["code"]
            await Note(f"{say('recovery-code')}: {code}", [say("recovery-help")]).answer()

    async def _list_devices(self) -> None:
        say = self.say
        known = await self.link.fetch(Devices, "devices")
        choices = {device.device: self._describe(device) for device in known.devices}
        chosen = await Choose(say("devices"), choices, [say("devices-help")]).answer()
        if not chosen:
            return

        is_last_way_in = len(choices) == 1 and not known.has_recovery_code
        question = say("sign-out-confirm", device=choices[chosen])
        if await Confirm(question, [say("sign-out-last") if is_last_way_in else ""]).answer():
            await self.link.request("sign_out", device=chosen)

    async def _list_muted(self) -> None:
        say = self.say
        muted = await self.link.fetch(Players, "muted")
        choices = {str(each.player): f"{say('unmute')}: {each.name}" for each in muted.players}
        if not choices:
            await Note(say("none-muted"), [say("mute-help")]).answer()
        elif player := await Choose(say("muted-list"), choices, [say("mute-help")]).answer():
            await set_muted(self.bunker, player, muted=False)

    def _describe(self, device: DeviceInfo) -> str:
        seen = self.say("last-seen", time=local_time(device.seen))
        label = device.label or self.say("device-unnamed")
        return dotted(label, self.say("this-device") if device.current else seen)
