"""Servers and invitations as people type them."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from domain.text import quoted

DEFAULT_PORT = 3000
WEB_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
INVITE = re.compile(r"#/m/(\w+)", re.IGNORECASE)
REPLAY = re.compile(r"#/replay/(\w+)", re.IGNORECASE)


class Unreachable(Exception):
    """Its text says which server cannot be used, and why."""


@dataclass(frozen=True)
class Address:
    """`site` is the web client's URL, with no slash at the end."""

    site: str

    @property
    def socket(self) -> str:
        return "ws" + self.site.removeprefix("http") + "/ws"

    @property
    def is_loopback(self) -> bool:
        return urlsplit(self.site).hostname in LOOPBACK_NAMES

    def invite_link(self, match: str) -> str:
        return f"{self.site}/#/m/{match}"


def parse_address(typed: str) -> Address:
    text = typed.strip()
    has_scheme = "://" in text
    try:
        url = urlsplit(text if has_scheme else f"http://{text}")
        port = url.port
    except ValueError as error:
        raise Unreachable(f"{quoted(typed)!r} is not a server's address: {error}") from None

    if url.scheme not in WEB_SCHEMES or not url.hostname or " " in url.netloc:
        raise Unreachable(f"{quoted(typed)!r} is not a server's address, such as host:3000")

    host = url.netloc.lower()
    if port is None and not has_scheme:
        host += f":{DEFAULT_PORT}"

    path = url.path.rstrip("/").removesuffix("/ws").removesuffix("/index.html")
    return Address(f"{WEB_SCHEMES[url.scheme]}://{host}{path}")


def invited_match(typed: str) -> str | None:
    return _match_in(typed, INVITE)


def replayed_match(typed: str) -> str | None:
    return _match_in(typed, REPLAY)


def _match_in(typed: str, pattern: re.Pattern[str]) -> str | None:
    found = pattern.search(typed)
    return found[1].lower() if found else None
