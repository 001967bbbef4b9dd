"""The terminal client: in this process under Textual's pilot, or for real inside tmux."""

import shlex
import subprocess
import sys
from contextlib import asynccontextmanager

import msgspec

from clients.terminal.address import parse_address
from clients.terminal.app import Arrival, BunkerApp
from clients.terminal.link import Link, Server
from clients.terminal.profile import Profile
from tests.support.programs import program
from tests.support.servers import ROOT, eventually


class Watched:
    async def shows(self, text):
        try:
            await eventually(lambda: text in self.text())
        except TimeoutError:
            raise AssertionError(f"{text!r} never appeared in:\n{self.text()}") from None


class Piloted(Watched):
    def __init__(self, app, pilot):
        self.app = app
        self.pilot = pilot

    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def type(self, text):
        await self.press(*["space" if key == " " else key for key in text], "enter")

    def place_of(self, target):
        spot = next(spot for spot in self.app.screen.felt.canvas.spots if spot.id == target)
        return spot.x + 1, spot.y

    async def click(self, target, **options):
        await self.pilot.click(offset=self.place_of(target), **options)

    async def stage(self, scene, answer=None):
        """Shows a scene in a save's table, and returns the list that its actions will go to."""
        await self.app.open_save(self.app.games["story"])
        await eventually(lambda: getattr(self.app.screen, "felt", None))
        screen, sent = self.app.screen, []
        await eventually(lambda: screen.felt.model)

        async def act(match, action):
            sent.append(action)
            if answer:
                await answer()

        self.app.link.act = act
        screen.hear(msgspec.structs.replace(screen.felt.model.update, scene=scene))
        return sent

    async def click_on(self, words):
        """The last place where they are shown."""
        await self.shows(words)
        y, line = [(y, line) for y, line in enumerate(self.text().splitlines()) if words in line][
            -1
        ]
        await self.pilot.click(offset=(line.index(words) + 1, y))

    async def hides(self, text):
        await eventually(lambda: text not in self.text())

    async def open(self, game, seats, **fields):
        match = (await self.app.link.request("create", game=game, seats=seats, **fields))["match"]
        self.app.open_table(match)
        await self.shows(match)
        return match


async def linked(server, language="en", **credential):
    address = parse_address(server.url)
    profile = Profile(server.data / "client.json")
    link = Link(Server(address.site, lambda: address), profile, "Tester", language)
    await link.open(**credential)
    return link


@asynccontextmanager
async def piloted(server, language="en", **arrival):
    link = await linked(server, language)
    app = BunkerApp(link, Profile(server.data / "client.json"), Arrival(**arrival))
    async with app.run_test(size=(80, 24)) as pilot:
        await eventually(lambda: app.games)
        yield Piloted(app, pilot)


class Tmux(Watched):
    """`bunker` at 80x24, in a tmux server of its own."""

    def __init__(self, name, *arguments):
        self._tmux = [program("tmux"), "-u", "-f", "/dev/null", "-L", name]
        bunker = shlex.join([sys.executable, "-m", "clients.terminal", *arguments])
        size = ["-x", "80", "-y", "24"]
        self._run("new-session", "-d", *size, "-c", str(ROOT), f"{bunker}; sleep 60")

    def text(self):
        return self._run("capture-pane", "-p")

    def keys(self, *keys):
        self._run("send-keys", *keys)

    def close(self):
        self._run("kill-server")

    def _run(self, *arguments):
        return subprocess.check_output([*self._tmux, *arguments], encoding="utf-8")
