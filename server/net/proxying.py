"""Who is really asking, and from which page."""

from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import web
from yarl import URL

from domain.text import printable
from server.settings import Network, is_loopback

# One household or phone gets at least this much of IPv6, so it counts as one address.
IPV6_PREFIX = 64


def client_address(request: web.BaseRequest, proxies: Sequence[Network]) -> str:
    """Each trusted proxy vouches for the address before it. Anyone could have written the rest."""
    address = _parsed(request.remote or "")
    if proxies:
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while hops and address and any(address in proxy for proxy in proxies):
            if (before := _parsed(hops.pop().strip())) is None:
                break
            address = before

    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), IPV6_PREFIX), strict=False))
    return str(address)


def is_own_page(request: web.BaseRequest, public_url: str | None) -> bool:
    """Browsers name the page that opens a socket. Other programs name none, and need not."""
    named = request.headers.get("Origin")
    if named is None:
        return True

    try:
        origin = URL(named).origin()
        by_host = URL(f"{origin.scheme}://{request.host}")
    except ValueError:
        return False

    own = [by_host, URL(public_url)] if public_url else [by_host]
    return any(_site(origin) == _site(page) for page in own)


def is_from_this_machine(request: web.BaseRequest) -> bool:
    """A web page can point a name of its own at loopback, and a proxy brings strangers there."""
    if "X-Forwarded-For" in request.headers or "Forwarded" in request.headers:
        return False
    try:
        return is_loopback(URL(f"http://{request.host}").host or "")
    except ValueError:
        return False


def site_of(request: web.BaseRequest, route: str, public_url: str | None) -> str:
    """The server's address as the asker knows it."""
    folder = request.path.removesuffix(route)
    return public_url or f"{request.scheme}://{printable(request.host)}{folder}"


def _site(url: URL) -> tuple[str, str | None, int | None]:
    return url.scheme, url.host, url.port


@lru_cache(maxsize=1024)
def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
