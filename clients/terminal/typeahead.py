"""Keys that come in a burst act as if they had been pressed slowly.

Textual hands a key to the focused widget at once, but runs its binding only when it has bubbled
up to the app. By then later keys have gone to a field or a screen that it was about to leave.
"""

import asyncio

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

# A key bubbles up to its binding, then the binding's message does, and then a new screen opens.
ROUNDS = 3


class OrderlyApp(App[None]):
    def __init__(self, *, ansi_color: bool | None) -> None:
        super().__init__(ansi_color=ansi_color)
        self._typed_ahead: asyncio.Queue[events.Key | events.Paste] = asyncio.Queue()

    async def on_mount(self) -> None:
        """Textual calls a subclass's handler as well as this one."""
        self.run_worker(self._feed_keys())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self._typed_ahead.put_nowait(event)
        else:
            await super().on_event(event)

    def may_lead_elsewhere(self, event: events.Key | events.Paste) -> bool:
        """Whether the keys after this one have to wait for it, which takes its toll of CPU."""
        return True

    async def _feed_keys(self) -> None:
        while True:
            event = await self._typed_ahead.get()
            await super().on_event(event)
            for _ in range(ROUNDS if self.may_lead_elsewhere(event) else 0):
                for node in (self.focused or self.screen).ancestors_with_self:
                    await _caught_up(node)


async def _caught_up(node: MessagePump) -> None:
    """Returns when the node has handled what it was sent so far, or has closed."""
    reached = asyncio.get_running_loop().create_future()
    if node.is_running and node.call_later(reached.set_result, None):
        # The app has no task of its own, and cancels its workers when it closes.
        closed = [] if isinstance(node, App) else [node.task]
        await asyncio.wait([reached, *closed], return_when=asyncio.FIRST_COMPLETED)
