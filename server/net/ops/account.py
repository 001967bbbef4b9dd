"""Saying who you are, on one device or many."""

from functools import wraps
from typing import Any

from msgspec import Struct

from domain.messages import Language
from domain.refusal import Code, Refusal, invalid
from domain.release import RELEASE
from domain.wire import PROTOCOL, DeviceInfo
from server.bus import Renamed
from server.core import Core
from server.net.ops.serving import Empty, Handler, Reply, Text, op, reading_op
from server.net.session import Session
from server.social import identity


class Hello(Struct):
    protocol: int
    name: str | None = None
    token: Text | None = None
    code: Text | None = None
    prefer_default: bool = False
    lang: Language = "en"
    scenes: bool = True
    news: bool = False
    device: Text = ""


class Rename(Struct):
    name: str


class SignOut(Struct):
    device: Text


def managing_op(handler: Handler) -> Handler:
    """An op with which an agent could take over its owner's account, or pry into it."""

    @wraps(handler)
    async def guarded(core: Core, session: Session, request: Any) -> Reply:
        if not session.credential.manages:
            raise Refusal(Code.FORBIDDEN, "agents-only-play")
        return await handler(core, session, request)

    return op(guarded)


@reading_op
async def hello(core: Core, session: Session, request: Hello) -> Reply:
    if not session.is_signed_in:
        session.language = request.lang
    if request.protocol != PROTOCOL:
        raise invalid("wrong-protocol", protocol=PROTOCOL)

    revocations = core.presence.revocations
    player, credential, token = await _admit(core, session, request)
    muted = await core.store.chat.muted_by(player.id) if request.news else []

    stays_in_lobby = session in core.presence.in_lobby and request.news
    core.presence.leave(session)
    session.sign_in(player, credential)
    session.language, session.scenes, session.news = request.lang, request.scenes, request.news
    session.muted = frozenset(each.id for each in muted)

    core.presence.arrive(session, revocations)
    if stays_in_lobby:
        core.presence.in_lobby.add(session)

    reply: Reply = {"player": player.id, "token": token, "name": player.name, "release": RELEASE}
    reply |= {"scope": credential.scope, "manages": credential.manages}
    reply |= {"auth": core.settings.auth, "mcp_url": mcp_url(session)}
    if core.settings.public_url:
        reply["public_url"] = core.settings.public_url
    return reply


@reading_op
async def ping(core: Core, session: Session, request: Empty) -> Reply:
    """Browsers cannot see the WebSocket's own pings, and need this to notice a dead line."""
    return {}


@managing_op
async def rename(core: Core, session: Session, request: Rename) -> Reply:
    longest = core.settings.limits.name_length
    player = await identity.rename(core.store, session.player, request.name, longest)
    core.bus.publish(Renamed(player.id, player.name))
    return {"name": player.name}


@managing_op
async def link_code(core: Core, session: Session, request: Empty) -> Reply:
    code = await identity.issue_code(core.store, session.player, "link", core.clock.now())
    return {"code": code, "seconds": identity.LINK_CODE_MILLIS // 1000}


@managing_op
async def recovery_code(core: Core, session: Session, request: Empty) -> Reply:
    code = await identity.issue_code(core.store, session.player, "recovery", core.clock.now())
    return {"code": code}


@managing_op
async def devices(core: Core, session: Session, request: Empty) -> Reply:
    listed = []
    for device in await identity.devices_of(core.store, session.player):
        is_current = device.hash == session.credential.hash
        listed.append(DeviceInfo(device.id, device.label, device.created, device.seen, is_current))

    has_code = await core.store.people.has_code(session.player_id, "recovery")
    return {"devices": listed, "has_recovery_code": has_code}


@managing_op
async def sign_out(core: Core, session: Session, request: SignOut) -> Reply:
    own = {device.id: device for device in await identity.devices_of(core.store, session.player)}
    if request.device not in own:
        raise Refusal(Code.NOT_FOUND, "no-such-device")

    await core.store.people.revoke(own[request.device])
    await core.presence.expel_revoked()
    return {}


def mcp_url(session: Session) -> str:
    return f"{session.site}/mcp"


async def _admit(core: Core, session: Session, request: Hello) -> identity.Admitted:
    store, now = core.store, core.clock.now()
    longest = core.settings.limits.name_length
    if request.code is not None:
        core.throttle.admit_guess(session.address)
        return await identity.redeem(store, request.code, request.device, now)
    if request.token:
        return await identity.recognise(store, request.token, now)
    if core.settings.auth == "off" and (request.prefer_default or request.name is None):
        return await identity.default_player(store, longest, now)
    if core.settings.auth == "keys":
        raise Refusal(Code.UNAUTHORIZED, "key-needed")
    if request.name is None:
        raise invalid("hello-needs-name")

    core.throttle.admit_guest(session.address)
    admitted = await identity.register_guest(store, request.name, longest, request.device, now)
    core.log.debug("guest registered", player=admitted.player.id)
    return admitted
