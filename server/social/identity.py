"""Players, their devices, and the codes that add a device. Only hashes of secrets are stored."""

import hashlib
import re
import secrets
from contextlib import suppress
from typing import NamedTuple

from domain.refusal import Code, Refusal
from domain.text import printable, quoted, squeezed
from domain.units import HOUR, ID_ALPHABET, MINUTE, Millis, PlayerId
from server.errors import Conflict
from server.social.names import candidates, checked_name, other_skeleton, skeleton
from server.store import Store
from server.store.people import CodeKind
from server.store.shapes import Credential, CredentialKind, Player, Scope

LINK_CODE_MILLIS = 5 * MINUTE
CODE_GROUPS: dict[CodeKind, int] = {"link": 2, "recovery": 5}
GROUP_LENGTH = 4
LONGEST_LABEL = 60
MOST_DEVICES = 50
KEY_PREFIX_LENGTH = 7
KEY_IN_ANY_CASE = re.compile("bk_[0-9a-f]{48}", re.IGNORECASE)

# No secret has this for its hash, so only `--auth off` leads to the default player.
DEFAULT_HASH = "default"
DEFAULT_NAME = "Player"


class Admitted(NamedTuple):
    player: Player
    credential: Credential
    token: str


async def register_guest(
    store: Store, typed_name: str, longest: int, label: str, now: Millis
) -> Admitted:
    credential, token = new_device(new_player_id(now), label, now)
    return Admitted(await enrol(store, typed_name, longest, credential), credential, token)


async def enrol(store: Store, typed_name: str, longest: int, credential: Credential) -> Player:
    """A name that is taken gets a number, so that a program may run twice under one name."""
    for name in candidates(checked_name(typed_name, longest), longest):
        player = Player(credential.player, name)
        try:
            await _require_no_double(store, player)
            await store.people.add(player, skeleton(name), credential)
        except Conflict:
            continue
        return player
    raise Refusal(Code.FORBIDDEN, "name-taken", name=quoted(typed_name))


async def rename(store: Store, player: Player, typed_name: str, longest: int) -> Player:
    renamed = Player(player.id, checked_name(typed_name, longest))
    try:
        await _require_no_double(store, renamed)
        await store.people.rename(renamed, skeleton(renamed.name))
    except Conflict:
        raise Refusal(Code.FORBIDDEN, "name-taken", name=renamed.name) from None
    return renamed


async def recognise(store: Store, token: str, now: Millis) -> Admitted:
    """People type keys, so their letter case is forgiven. In a device's token it counts."""
    token = token.strip()
    if KEY_IN_ANY_CASE.fullmatch(token):
        token = token.lower()

    found = await store.people.admit(digest(token))
    if found is None:
        raise Refusal(Code.UNAUTHORIZED, "unknown-token")

    player, credential = found
    if now - credential.seen > HOUR:
        await store.people.note_seen(credential, now)
    return Admitted(player, credential, token)


async def default_player(store: Store, longest: int, now: Millis) -> Admitted:
    found = await store.people.admit(DEFAULT_HASH)
    if found is None:
        credential = Credential(
            DEFAULT_HASH, new_player_id(now), "default", "play", "", "", now, now
        )

        # It fails if another request has just made the player, or if they are banned.
        with suppress(Refusal):
            await enrol(store, DEFAULT_NAME[:longest], longest, credential)
        found = await store.people.admit(DEFAULT_HASH)

    if found is None:
        raise Refusal(Code.UNAUTHORIZED, "default-player-banned")
    return Admitted(*found, token="")


async def issue_code(store: Store, player: Player, kind: CodeKind, now: Millis) -> str:
    """It takes the place of the player's earlier code of its kind."""
    code = "-".join(_code_group() for _ in range(CODE_GROUPS[kind]))
    expires = Millis(now + LINK_CODE_MILLIS) if kind == "link" else None
    await store.people.set_code(player.id, kind, _code_digest(code), expires)
    return code


async def redeem(store: Store, code: str, label: str, now: Millis) -> Admitted:
    code_hash = _code_digest(code)
    holder = await store.people.code_holder(code_hash, now)
    if holder is None:
        raise Refusal(Code.UNAUTHORIZED, "unknown-code")

    player, kind = holder
    credential, token = new_device(player.id, label, now)
    try:
        await store.people.add_credential(credential, code_hash if kind == "link" else None)
    except Conflict:
        raise Refusal(Code.UNAUTHORIZED, "unknown-code") from None

    # Refusing one more would lock out a player who has lost them all.
    by_last_use = sorted(await devices_of(store, player), key=lambda device: device.seen)
    for stale in by_last_use[:-MOST_DEVICES]:
        await store.people.revoke(stale)
    return await recognise(store, token, now)


async def devices_of(store: Store, player: Player) -> list[Credential]:
    return [each for each in await store.people.credentials(player.id) if each.kind == "device"]


async def agents_of(store: Store, player: Player) -> list[Credential]:
    return [each for each in await store.people.credentials(player.id) if each.kind == "agent"]


def new_player_id(now: Millis) -> PlayerId:
    """It begins with the time, so that new players' rows share a few pages."""
    return PlayerId(f"{now:011x}{secrets.token_hex(5)}")


def new_device(player: PlayerId, label: str, now: Millis) -> tuple[Credential, str]:
    token = secrets.token_urlsafe(32)
    return Credential(digest(token), player, "device", "play", _tidy(label), "", now, now), token


def new_key(
    player: PlayerId, kind: CredentialKind, scope: Scope, label: str, now: Millis
) -> tuple[Credential, str]:
    key = f"bk_{secrets.token_hex(24)}"
    prefix = key[:KEY_PREFIX_LENGTH]
    return Credential(digest(key), player, kind, scope, _tidy(label), prefix, now, now), key


def digest(secret: str) -> str:
    """Secrets are random, and long or short-lived, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


async def _require_no_double(store: Store, player: Player) -> None:
    """Raises Conflict, as the store does for a name's own skeleton."""
    if other := other_skeleton(player.name):
        double = await store.roll.find("", other)
        if double and double.id != player.id:
            raise Conflict("the name looks like another player's")


def _code_group() -> str:
    return "".join(secrets.choice(ID_ALPHABET) for _ in range(GROUP_LENGTH))


def _code_digest(code: str) -> str:
    return digest("".join(letter for letter in code.lower() if letter.isalnum()))


def _tidy(label: str) -> str:
    return printable(squeezed(label))[:LONGEST_LABEL]
