"""A server's life: claim the data folder, listen, and stop cleanly."""

import asyncio
import contextlib
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any, NamedTuple

import msgspec
import structlog
from aiohttp import web

from domain.home import NOTICE_FILE, Notice, this_build
from domain.registry import Registry
from server.clock import Clock
from server.content import games_with_content
from server.core import Core
from server.errors import OperatorError
from server.folder import claimed, make_data_folder
from server.garbage import Collector
from server.net.http import Site
from server.place import Place, opened_store
from server.settings import Settings
from server.store import Store

# A busy event loop would otherwise keep SQLite's thread from the GIL for 5 ms at a time.
SWITCH_INTERVAL = 0.0005
BACKLOG = 1024
SHUTDOWN_SECONDS = 5
LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}

log = structlog.get_logger()


class Running(NamedTuple):
    core: Core
    site: Site
    url: str


async def serve(settings: Settings) -> None:
    sys.setswitchinterval(SWITCH_INTERVAL)
    stopping = _stop_signal()
    games = games_with_content(settings.content)

    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.port))
        if settings.database:
            make_data_folder(settings.data)
        else:
            stack.enter_context(claimed(settings.data))

        place = Place(settings.data, settings.database)
        store = await stack.enter_async_context(opened_store(place, create=True))

        server = running(settings, listener, store, Clock(), games)
        _, site, url = await stack.enter_async_context(server)
        collecting = asyncio.create_task(Collector(site.sockets.count).run())
        stack.callback(collecting.cancel)
        _post_notice(settings, url, site)
        log.info(
            "listening", url=settings.public_url or url, host=settings.host, data=str(settings.data)
        )

        while not stopping.is_set() and not _has_been_idle(settings, site):
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), timeout=0.5)
    log.info("stopped")


@asynccontextmanager
async def running(
    settings: Settings, listener: socket.socket, store: Store, clock: Clock, games: Registry
) -> AsyncIterator[Running]:
    core = Core(settings, store, clock, games)
    site = Site(core)

    # Keepalive frees a request whose sender has died. Connections inherit it from the listener.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    runner = web.AppRunner(
        site.app, access_log=None, tcp_keepalive=False, shutdown_timeout=SHUTDOWN_SECONDS
    )

    async with AsyncExitStack() as stack:
        if settings.database:
            from server.cluster.node import in_cluster

            await stack.enter_async_context(in_cluster(core, settings.database))

        stack.push_async_callback(core.stop)
        await core.start()

        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        http: Any = runner.server
        http.request_handler = partial(site.handle, http.request_handler)
        await web.SockSite(runner, listener, backlog=BACKLOG).start()
        yield Running(core, site, _local_url(listener))


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise OperatorError(f"cannot listen on {host!r}: no such host") from None
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise OperatorError(f"cannot listen on {host}, port {port}: {cause}") from None


def _post_notice(settings: Settings, url: str, site: Site) -> None:
    stops_when_idle = settings.stop_when_idle is not None
    notice = Notice(url, os.getpid(), site.instance, this_build(), stops_when_idle)

    draft = settings.data / f"{NOTICE_FILE}.{os.getpid()}"
    draft.write_bytes(msgspec.json.encode(notice))
    draft.replace(settings.data / NOTICE_FILE)


def _local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = LOOPBACK_FOR.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _has_been_idle(settings: Settings, site: Site) -> bool:
    patience = settings.stop_when_idle
    return patience is not None and site.idle_seconds > patience


def _stop_signal() -> asyncio.Event:
    stopping = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return stopping
