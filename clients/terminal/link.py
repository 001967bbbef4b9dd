"""The connection to a server. It comes back by itself, and sends again what went unanswered."""

import asyncio
import contextlib
import itertools
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import WebSocketException

from clients.terminal.address import Address, Unreachable
from clients.terminal.news import News, read_news
from clients.terminal.profile import Profile
from clients.terminal.wording import device_label, terminal_speaker
from domain.messages import Language
from domain.wire import PROTOCOL, Update

FIRST_RETRY_SECONDS = 0.2
LONGEST_RETRY_SECONDS = 3
PING_SECONDS = 5
SIGNED_OUT_CLOSE = 4001

# Each of these makes something new every time, and a bot grants every take-back that is offered.
# Any other request sets a value or names what it answers, so sending it twice does no harm.
UNREPEATABLE = ("create", "pair", "fork", "offer", "say", "report", "make_key")
DROPPED = "dropped"
UNAUTHORIZED = "unauthorized"

Item = TypeVar("Item")


class Refused(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class KeyNeeded(Unreachable):
    """The server takes no guests."""


@dataclass(frozen=True)
class Server:
    """`key` names it in the profile. `locate` may block, to start a local server."""

    key: str
    locate: Callable[[], Address]


@dataclass
class Pending:
    fields: dict[str, Any]
    answer: asyncio.Future[dict[str, Any]]
    was_sent: bool = False

    @property
    def is_repeatable(self) -> bool:
        """A link code is spent by its first use."""
        return self.fields["op"] not in UNREPEATABLE and "code" not in self.fields


class Link:
    def __init__(self, server: Server, profile: Profile, name: str, language: Language) -> None:
        self.name = name
        self.player = ""
        self.language = language
        self.is_new_guest = False
        self.was_forgotten = False
        self.only_looks = False
        self.manages = True
        self.is_auth_off = False
        self.mcp_url = ""
        self.on_news: Callable[[News], None] = lambda news: None
        self.on_status: Callable[[], None] = lambda: None
        self.address: Address
        self.public_address: Address

        self._server = server
        self._profile = profile
        self._token = profile.token(server.key)
        self._socket: ClientConnection | None = None
        self._ids = itertools.count(1)
        self._pending: dict[int, Pending] = {}
        self._watched: dict[str, int | None] = {}
        self._followed: set[str] = set()
        self._is_signed_out = False

    @property
    def is_online(self) -> bool:
        return self._socket is not None

    async def open(self, **credential: str) -> None:
        """Says hello with a `token`, `code` or `name`, else as last time. Raises Unreachable."""
        self.address = await asyncio.to_thread(self._server.locate)
        async with contextlib.AsyncExitStack() as on_failure:
            try:
                socket = await on_failure.enter_async_context(self._connect())
                await (self._greet(socket, credential) if credential else self._return(socket))
            except (OSError, WebSocketException, ValueError, Refused) as error:
                cause = str(error) or "no answer"
                raise Unreachable(f"cannot play at {self.address.site}: {cause}") from error
            on_failure.pop_all()
        self._socket = socket
        self._is_signed_out = False

    async def keep_open(self) -> None:
        """Runs until this device is signed out."""
        while not self._is_signed_out:
            await self._listen()
            self.on_status()

            delay = FIRST_RETRY_SECONDS
            while not (self.is_online or self._is_signed_out):
                await asyncio.sleep(delay)
                delay = min(delay * 2, LONGEST_RETRY_SECONDS)
                await self._reopen()
            self.on_status()

        self._watched.clear()
        self._followed.clear()
        for pending in self._pending.values():
            pending.answer.cancel()

    async def request(self, op: str, **fields: Any) -> dict[str, Any]:
        """Waits through any loss of connection. Raises Refused."""
        request_id = next(self._ids)
        answer = asyncio.get_running_loop().create_future()
        pending = self._pending[request_id] = Pending(
            {"op": op, "id": request_id, **fields}, answer
        )
        try:
            await self._send(pending)
            return await pending.answer
        finally:
            del self._pending[request_id]

    async def fetch(self, shape: type[Item], op: str, **fields: Any) -> Item:
        return msgspec.convert(await self.request(op, **fields), shape)

    def tell(self, op: str, **fields: Any) -> None:
        """For what needs no answer, and ends with the connection anyway."""
        if self._socket:
            broadcast([self._socket], msgspec.json.encode({"op": op, "id": 0, **fields}).decode())

    async def act(self, match: str, action: str) -> None:
        await self.request("act", match=match, action=action, key=secrets.token_hex(8))

    async def watch(self, match: str) -> None:
        self._watched[match] = None
        await self.request("watch", match=match)

    async def follow(self, match: str) -> None:
        self._followed.add(match)
        await self.request("follow", match=match)

    def unwatch(self, match: str) -> None:
        self._followed.discard(match)
        self._watched.pop(match, None)
        self.tell("unwatch", match=match)

    async def watch_again(self) -> None:
        for match in list(self._watched):
            await self.watch(match)
        for match in list(self._followed):
            await self.follow(match)

    async def speak(self, language: Language) -> None:
        self.language = language
        credential = {"token": self._token} if self._token else {}
        await self.request("hello", **self._hello(), **credential)

    async def enter_code(self, code: str) -> None:
        self._become(await self.request("hello", **self._hello(), code=code))

    def _connect(self) -> connect:
        return connect(
            self.address.socket,
            proxy=None if self.address.is_loopback else True,
            compression=None,
            max_size=None,
            ping_interval=PING_SECONDS,
            ping_timeout=2 * PING_SECONDS,
            close_timeout=1,
        )

    def _hello(self) -> dict[str, Any]:
        label = device_label(terminal_speaker(self.language))
        return {"protocol": PROTOCOL, "lang": self.language, "news": True, "device": label}

    async def _greet(self, socket: ClientConnection, credential: dict[str, Any]) -> None:
        hello = {"op": "hello", "id": 0, **self._hello(), **credential}
        await socket.send(msgspec.json.encode(hello), text=True)
        async with asyncio.timeout(4 * PING_SECONDS):
            reply = msgspec.json.decode(await socket.recv(), type=dict[str, Any])

        if reply.get("code") == UNAUTHORIZED and "name" in credential:
            raise KeyNeeded(terminal_speaker(self.language)("key-needed"))
        if reply.get("op") != "ok":
            raise Refused(reply.get("code", ""), reply.get("message", ""))

        self.is_new_guest = "name" in credential and bool(reply["token"])
        self._become(reply)

    async def _return(self, socket: ClientConnection) -> None:
        """A server that has lost its players, or has signed this device out, gets a new guest."""
        if self._token:
            try:
                return await self._greet(socket, {"token": self._token})
            except Refused as refusal:
                if refusal.code != UNAUTHORIZED:
                    raise
                self.was_forgotten = True
        return await self._greet(socket, {"name": self.name, "prefer_default": True})

    async def _reopen(self) -> None:
        try:
            await (self.open(token=self._token) if self._token else self.open())
        except Unreachable as error:
            cause = error.__cause__
            self._is_signed_out = isinstance(cause, Refused) and cause.code == UNAUTHORIZED

    def _become(self, reply: dict[str, Any]) -> None:
        self._token, self.player, self.name = reply["token"], reply["player"], reply["name"]
        self.public_address = Address((reply.get("public_url") or self.address.site).rstrip("/"))
        self.only_looks, self.manages = reply["scope"] == "read", reply["manages"]
        self.is_auth_off, self.mcp_url = reply["auth"] == "off", reply["mcp_url"]

        # The default player of a server that asks for no keys has no token.
        if self._token:
            self._profile.keep_token(self._server.key, self._token)

    async def _listen(self) -> None:
        socket = self._socket
        assert socket is not None
        unanswered = list(self._pending.values())
        try:
            for match, since in list(self._watched.items()):
                self.tell("watch", match=match, since=since)
            for match in self._followed:
                self.tell("follow", match=match)
            for pending in unanswered:
                await self._resend(pending)

            async for frame in socket:
                self._receive(msgspec.json.decode(frame))
        except WebSocketException:
            pass
        finally:
            self._socket = None
            await socket.close()
        self._is_signed_out = socket.close_code == SIGNED_OUT_CLOSE

    async def _resend(self, pending: Pending) -> None:
        if pending.answer.done():
            return
        if pending.was_sent and not pending.is_repeatable:
            pending.answer.set_exception(Refused(DROPPED, ""))
        else:
            await self._send(pending)

    async def _send(self, pending: Pending) -> None:
        if self._socket:
            pending.was_sent = True
            with contextlib.suppress(WebSocketException):
                await self._socket.send(msgspec.json.encode(pending.fields), text=True)

    def _receive(self, frame: dict[str, Any]) -> None:
        if news := read_news(frame):
            if isinstance(news, Update) and news.match in self._watched:
                self._watched[news.match] = news.version
            self.on_news(news)
            return

        pending = self._pending.get(frame.get("id") or 0)
        if pending is None or pending.answer.done():
            return
        if frame["op"] == "ok":
            pending.answer.set_result(frame)
        else:
            pending.answer.set_exception(Refused(frame["code"], frame["message"]))
