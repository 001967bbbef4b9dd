"""What an operator can set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_address
from pathlib import Path
from typing import Literal, TypeAlias

from domain.bots import EngineProtocol
from server.errors import OperatorError

Auth: TypeAlias = Literal["off", "open", "keys"]
Network: TypeAlias = IPv4Network | IPv6Network

KIB = 1024
MIB = 1024 * KIB

# Leaves room, within two seconds, to reach a worker and to store the move.
THINK_SECONDS = 1.5


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Each is also an option of `serve`: `frame_bytes` is `--max-frame-bytes`."""

    frame_bytes: int = field(default=64 * KIB, metadata={"help": "Size of a request."})
    nesting: int = field(default=32, metadata={"help": "Depth of a request's JSON."})
    name_length: int = field(default=32, metadata={"help": "Characters in a player's name."})
    chat_length: int = field(default=500, metadata={"help": "Characters in a line of chat."})
    chat_lines: int = field(default=30, metadata={"help": "Lines a minute from one player."})
    requests: int = field(default=50, metadata={"help": "Requests a second on a connection."})
    connections: int = field(default=200, metadata={"help": "Connections from one address."})
    guests: int = field(default=60, metadata={"help": "New guests a minute from one address."})
    guesses: int = field(default=10, metadata={"help": "Codes tried a minute from one address."})
    matches: int = field(default=100, metadata={"help": "Unfinished matches for one player."})
    keys: int = field(default=20, metadata={"help": "Keys that one player has made for agents."})
    forks: int = field(default=10, metadata={"help": "Forks a minute from one player."})
    worlds: int = field(default=30, metadata={"help": "Real-time worlds running on a node."})
    reports: int = field(default=100, metadata={"help": "Reports of each kind that are kept."})
    backlog_bytes: int = field(default=8 * MIB, metadata={"help": "Data a reader may lag by."})


@dataclass(frozen=True, kw_only=True)
class Settings:
    data: Path
    database: str | None = None
    host: str = "127.0.0.1"
    port: int = 3000
    auth: Auth = "open"
    public_url: str | None = None
    trusted_proxies: tuple[Network, ...] = ()
    dev: bool = False
    rate_limit: bool = True
    limits: Limits = field(default_factory=Limits)
    think_seconds: float = THINK_SECONDS
    bot_pause_seconds: float = 0.8
    grace_seconds: float = 60
    engines: Mapping[EngineProtocol, list[str]] = field(default_factory=dict)
    content: Path | None = None
    stop_when_idle: float | None = None

    def __post_init__(self) -> None:
        is_local = is_loopback(self.host) and not (self.public_url or self.trusted_proxies)
        if self.auth == "off" and not is_local:
            raise OperatorError(
                "--auth off lets anyone in as you, so it is for this machine alone: "
                "it takes a loopback --host, and no --public-url or --trusted-proxy"
            )


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
