"""`/mcp`, `/api/state` and `/api/action`: one way past the door, with the limits of `/ws`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import msgspec
from aiohttp import web
from msgspec import Struct

from domain.refusal import Code, Refusal, invalid
from domain.validation import validated
from server.agents.bridge import Bridge
from server.agents.saved import SavedGame
from server.agents.visits import Visit, Visits
from server.core import Core
from server.net.admitting import admit, language_of, require_own_page
from server.net.frames import require_shallow
from server.net.ops.serving import Text, Version
from server.net.proxying import client_address, site_of
from server.net.statuses import refusal_with_body
from server.pacer import repeat
from server.wording import worded

SWEEP_SECONDS = 1

# JSON-RPC 2.0, section 5.1.
PARSE_ERROR = -32700
INVALID_REQUEST = -32600


class Action(Struct):
    action: Text
    version: Version | None = None
    key: Text | None = None


class Agents:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._visits = Visits(core)
        self._saved = SavedGame.among(core.games)
        self._bridge = Bridge(self._saved)

    @property
    def idle_seconds(self) -> float:
        return self._visits.idle_seconds

    async def running(self, app: web.Application) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(repeat(self._visits.end_stale, SWEEP_SECONDS))
        yield
        sweeping.cancel()
        await self._bridge.stop()

    async def drain(self, app: web.Application) -> None:
        """Calls that wait are answered now."""
        self._visits.drain()

    async def mcp(self, request: web.Request) -> web.Response:
        try:
            async with self._visit(request, "/mcp") as visit:
                # The protocol is served without sessions, so there is no stream to open or end.
                if request.method != "POST":
                    raise web.HTTPMethodNotAllowed(request.method, ["POST"])

                body, _ = await self._read(request)
                return await self._bridge.answer(request, body, visit)
        except Refusal as refusal:
            return _as_rpc_error(refusal, worded(refusal, language_of(request)))

    async def state(self, request: web.Request) -> web.Response:
        async with self._visit(request, "/api/state") as visit:
            saved = self._scripted()
            return _as_json(await saved.read(visit, saved.toolkit.state))

    async def action(self, request: web.Request) -> web.Response:
        async with self._visit(request, "/api/action") as visit:
            _, fields = await self._read(request)
            action = msgspec.structs.asdict(validated(fields, Action))
            saved = self._scripted()
            return _as_json(saved.toolkit.state(await saved.act(visit, **action)))

    @asynccontextmanager
    async def _visit(self, request: web.Request, route: str) -> AsyncIterator[Visit]:
        """A request counts as a connection while it runs. A key has a connection's rate."""
        core, settings = self._core, self._core.settings
        require_own_page(request, settings)
        address = client_address(request, settings.trusted_proxies)
        site = site_of(request, route, settings.public_url)

        core.throttle.connect(address)
        try:
            revocations = core.presence.revocations
            admitted = await admit(core, request)
            visit = self._visits.of(admitted, revocations, language_of(request), address, site)
            if visit.allowance and not visit.allowance.take():
                raise Refusal(Code.RATE_LIMITED, "too-many-requests", most=settings.limits.requests)
            yield visit
        finally:
            core.throttle.disconnect(address)

    async def _read(self, request: web.Request) -> tuple[bytes, dict[str, Any]]:
        limits = self._core.settings.limits
        if (request.content_length or 0) > limits.frame_bytes:
            raise web.HTTPRequestEntityTooLarge(limits.frame_bytes)

        try:
            body = await request.clone(client_max_size=limits.frame_bytes).read()
            fields = msgspec.json.decode(body)
        except RecursionError:
            raise invalid("frame-too-deep", most=limits.nesting) from None
        except (ValueError, web.RequestPayloadError) as error:
            raise invalid("body-not-json", cause=str(error)) from None

        if not isinstance(fields, dict):
            raise invalid("frame-not-object")
        require_shallow(body, fields, limits.nesting)
        return body, fields

    def _scripted(self) -> SavedGame:
        if not self._saved:
            raise Refusal(Code.NOT_FOUND, "no-game-for-scripts")
        return self._saved[0]


def _as_json(answer: dict[str, Any]) -> web.Response:
    body = msgspec.json.encode(answer)
    return web.json_response(body=body, headers={"Cache-Control": "no-store"})


def _as_rpc_error(refusal: Refusal, message: str) -> web.Response:
    """In this form MCP clients pass the message on to whoever uses them."""
    number = PARSE_ERROR if refusal.message.key == "body-not-json" else INVALID_REQUEST
    error = {"code": number, "message": message, "data": {"code": refusal.code}}
    return refusal_with_body(refusal.code, {"jsonrpc": "2.0", "id": None, "error": error})
