"""Whom an HTTP request speaks for."""

from aiohttp import web

from domain.messages import LANGUAGES, Language
from domain.refusal import Code, Refusal
from domain.text import printable, quoted
from server.core import Core
from server.net.proxying import is_from_this_machine, is_own_page
from server.settings import Settings
from server.social import identity


async def admit(core: Core, request: web.Request) -> identity.Admitted:
    settings, now = core.settings, core.clock.now()
    if key := _key_in(request, settings):
        try:
            return await identity.recognise(core.store, printable(key), now)
        except Refusal:
            raise Refusal(Code.FORBIDDEN, "unknown-key") from None

    if "key" in request.query and not settings.dev:
        raise Refusal(Code.UNAUTHORIZED, "key-in-address")
    if settings.auth != "off":
        raise Refusal(Code.UNAUTHORIZED, "key-missing")
    return await identity.default_player(core.store, settings.limits.name_length, now)


def language_of(request: web.Request) -> Language:
    asked = request.query.get("lang", "").lower()
    return next((language for language in LANGUAGES if language == asked), "en")


def require_own_page(request: web.Request, settings: Settings) -> None:
    if not is_own_page(request, settings.public_url):
        raise Refusal(Code.FORBIDDEN, "foreign-page", page=quoted(request.headers["Origin"]))


def require_this_machine(request: web.Request, settings: Settings) -> None:
    if not is_from_this_machine(request):
        raise Refusal(Code.FORBIDDEN, "this-machine-only")
    require_own_page(request, settings)


def _key_in(request: web.Request, settings: Settings) -> str:
    scheme, _, bearer = request.headers.get("Authorization", "").strip().partition(" ")
    places = [
        bearer if scheme.lower() == "bearer" else "",
        request.headers.get("X-API-Key", ""),
        request.query.get("key", "") if settings.dev else "",
    ]
    return next(filter(None, map(str.strip, places)), "")
