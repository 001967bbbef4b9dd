"""Loads the MCP SDK when the first agent comes, and hands it requests as ASGI."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, TypeAlias

from aiohttp import web

from server.agents.saved import SavedGame
from server.agents.visits import Visit

Application: TypeAlias = Callable[..., Awaitable[None]]

# The name under which a request's scope carries its visit.
VISIT = "bunker.visit"

# What the SDK never sees it cannot log.
WITHHELD = (b"authorization", b"x-api-key", b"cookie")


class Bridge:
    def __init__(self, saved: Sequence[SavedGame]) -> None:
        self._saved = saved
        self._serving: asyncio.Task[None] | None = None
        self._application: asyncio.Future[Application]

    async def stop(self) -> None:
        if self._serving:
            self._serving.cancel()
            await asyncio.gather(self._serving, return_exceptions=True)

    async def answer(self, request: web.Request, body: bytes, visit: Visit) -> web.Response:
        if self._serving is None or self._serving.done():
            self._application = asyncio.get_running_loop().create_future()
            self._serving = asyncio.create_task(self._serve())
        application = await asyncio.shield(self._application)

        incoming: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": body})
        outgoing: asyncio.Queue[Mapping[str, Any]] = asyncio.Queue()
        await application(_scope(request, visit), incoming.get, outgoing.put)

        start, *pieces = (outgoing.get_nowait() for _ in range(outgoing.qsize()))
        return web.Response(
            status=start["status"],
            headers=[(name.decode(), value.decode("latin-1")) for name, value in start["headers"]],
            body=b"".join(piece["body"] for piece in pieces),
        )

    async def _serve(self) -> None:
        """The SDK's task group must be entered and left by one task."""
        try:
            # The import takes over a second, for which the tables cannot stand still.
            sdk = await asyncio.to_thread(import_module, "server.agents.sdk")
            manager = await asyncio.to_thread(sdk.session_manager, self._saved)
        except Exception as error:
            self._application.set_exception(error)
            return

        async with manager.run():
            self._application.set_result(manager.handle_request)
            await asyncio.Event().wait()


def _scope(request: web.Request, visit: Visit) -> dict[str, Any]:
    headers = [(name.lower(), value) for name, value in request.raw_headers]
    return {
        "type": "http",
        "asgi": {"version": "3.0"},
        "http_version": "1.1",
        "method": request.method,
        "path": request.path,
        "query_string": b"",
        "headers": [(name, value) for name, value in headers if name not in WITHHELD],
        VISIT: visit,
    }
