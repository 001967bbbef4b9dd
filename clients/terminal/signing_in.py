"""The questions that change who this device plays as."""

from typing import TYPE_CHECKING

from clients.terminal.address import Unreachable
from clients.terminal.keys import as_latin
from clients.terminal.screens.dialogs import Ask, Choose, Confirm

if TYPE_CHECKING:
    from clients.terminal.app import BunkerApp


async def ask_name(app: "BunkerApp") -> None:
    if name := await Ask(app.say("name-title"), app.link.name).answer():
        await app.rename(name)


async def link_by_code(app: "BunkerApp", code: str | None = None) -> None:
    """Either way the player is told whom this device stops being."""
    say = app.say
    warning = [say("enter-code-help", name=app.link.name)]
    if code is None:
        code = await Ask(say("enter-code"), "", say("enter-code-prompt"), warning).answer()
    elif not await Confirm(f"{say('sign-in')}?", warning).answer():
        return

    if code:
        await app.link.enter_code(as_latin(code))
        app.calls.clear()
        app.catch_up()


async def sign_in_again(app: "BunkerApp") -> bool:
    """Asks until the link is open, or the player gives up."""
    say = app.say
    choices = {
        "code": say("enter-code"),
        "name": say("play-as-guest"),
        "token": say("key-prompt"),
        "quit": say("quit"),
    }
    prompts = {"code": "enter-code-prompt", "name": "name-title", "token": "key-prompt"}

    trouble = ""
    while (way := await Choose(say("signed-out"), choices, [trouble]).answer()) != "quit":
        if typed := way and await Ask(say(prompts[way])).answer():
            try:
                await app.link.open(**{way: as_latin(typed) if way == "code" else typed})
                return True
            except Unreachable as error:
                trouble = str(error.__cause__ or error)
    return False
