"""The routes of the one port."""

import secrets
from collections.abc import Awaitable

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from yarl import URL

from domain.refusal import Code, Refusal
from domain.release import RELEASE
from domain.text import quoted
from server.agents.routes import Agents
from server.core import Core
from server.errors import StoreError
from server.exchange.exporting import export_match
from server.net.admitting import admit, language_of, require_this_machine
from server.net.sockets import Sockets
from server.net.statuses import refusal_response
from server.net.web_client import serve_asset
from server.wording import worded

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

log = structlog.get_logger()


class Site:
    def __init__(self, core: Core) -> None:
        self.sockets = Sockets(core)
        self.agents = Agents(core)

        # Tells this run of the server from whatever else may come to listen on its port.
        self.instance = secrets.token_hex(8)
        self._core = core

        self.app = web.Application(middlewares=[_explain_failures])
        if core.settings.auth == "off":
            self.app.middlewares.append(self._keep_strangers_out)
        self.app.on_response_prepare.append(_add_safety_headers)
        self.app.on_shutdown.append(self.sockets.drain)
        self.app.on_shutdown.append(self.agents.drain)
        self.app.cleanup_ctx.append(self.sockets.running)
        self.app.cleanup_ctx.append(self.agents.running)

        # Not under the sub-path too, where a proxy's rule that hides them would not reach.
        self.app.router.add_get("/metrics", self._metrics)

        # A proxy may pass a sub-path on, or strip it.
        if prefix := URL(core.settings.public_url or "").path.rstrip("/"):
            self.app.router.add_get(prefix, _into_folder)
            self._add_routes(prefix)
        self._add_routes("")
        self._socket_paths = {"/ws", prefix + "/ws"}

    @property
    def idle_seconds(self) -> float:
        return min(self.sockets.idle_seconds, self.agents.idle_seconds)

    def handle(self, route: Handler, request: web.Request) -> Awaitable[web.StreamResponse]:
        """Sockets go past the application, as each frame would wake all of its coroutines."""
        is_handshake = request.method == "GET" and "Upgrade" in request.headers
        if is_handshake and request.path in self._socket_paths:
            return _explain_failures(request, self.sockets.serve)
        return route(request)

    def _add_routes(self, prefix: str) -> None:
        self.app.router.add_route("*", prefix + "/mcp", self.agents.mcp)
        self.app.router.add_post(prefix + "/api/action", self.agents.action)

        routes: dict[str, Handler] = {
            "/ws": self.sockets.serve,
            "/healthz": self._health,
            "/api/state": self.agents.state,
            "/api/matches/{match}/log": self._log,
            "/{path:.*}": serve_asset,
        }
        for path, handler in routes.items():
            self.app.router.add_get(prefix + path, handler)

    @web.middleware
    async def _keep_strangers_out(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        require_this_machine(request, self._core.settings)
        return await handler(request)

    async def _health(self, request: web.Request) -> web.Response:
        health = {"status": "ok", "release": RELEASE, "instance": self.instance}
        try:
            await self._core.check_store()
        except StoreError as error:
            log.error("the store failed", cause=str(error))
            return web.json_response(health | {"status": "the store has failed"}, status=503)
        return web.json_response(health)

    async def _metrics(self, request: web.Request) -> web.Response:
        body = generate_latest(self._core.metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _log(self, request: web.Request) -> web.Response:
        if self._core.settings.auth == "keys":
            await admit(self._core, request)

        room = await self._core.hall.room(request.match_info["match"])
        if room.game.save:
            raise Refusal(Code.FORBIDDEN, "save-is-private")
        if room.match.result is None:
            raise Refusal(Code.FORBIDDEN, "not-finished")
        if room.game.keeps_secrets_after_end:
            raise Refusal(Code.FORBIDDEN, "log-stays-secret")

        form = request.query.get("format", "jsonl").lower()
        pieces = [piece async for piece in export_match(self._core.store, room.history, form)]
        return web.Response(
            text="".join(pieces),
            content_type="application/x-ndjson" if form == "jsonl" else "text/plain",
            headers={"Content-Disposition": f'attachment; filename="{room.id}.{form}"'},
        )


async def _into_folder(request: web.Request) -> web.StreamResponse:
    """The web client's relative links need the closing slash."""
    raise web.HTTPPermanentRedirect(request.path + "/")


@web.middleware
async def _explain_failures(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (web.HTTPException, ConnectionError):
        raise
    except Refusal as error:
        refusal = error
    except StoreError as error:
        log.error("the store failed", cause=str(error))
        refusal = Refusal(Code.UNAVAILABLE, "store-failed")
    except Exception:
        log.exception("a request failed", path=quoted(request.path))
        refusal = Refusal(Code.UNAVAILABLE, "server-fault")

    # A socket's refusal is sent outside the application, which would add these itself.
    response = refusal_response(refusal.code, worded(refusal, language_of(request)))
    await _add_safety_headers(request, response)
    return response


async def _add_safety_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
