"""A frame in, exactly one reply out."""

from collections.abc import Awaitable
from typing import Any

import msgspec
import structlog

from domain.refusal import Code, Refusal, invalid
from domain.text import quoted
from domain.validation import validated
from server.core import Core
from server.errors import StoreError
from server.net.frames import error_frame, read_frame, require_shallow
from server.net.ops import OPS, Reply
from server.net.session import Session
from server.net.throttle import Allowance
from server.wording import worded

log = structlog.get_logger()
_encode = msgspec.json.Encoder().encode


async def answer(
    core: Core, session: Session, allowance: Allowance | None, frame: str | bytes
) -> bytes:
    limits = core.settings.limits
    request_id: int | None = None
    fields: dict[str, Any] = {}

    try:
        is_allowed = allowance is None or allowance.take()
        request_id, fields = read_frame(frame, limits.nesting)
        if not is_allowed:
            raise Refusal(Code.RATE_LIMITED, "too-many-requests", most=limits.requests)

        require_shallow(frame, fields, limits.nesting)
        reply = await perform(core, session, fields)
        return _encode({"op": "ok", "id": request_id, **reply})
    except Exception as error:
        refusal, message = explained(core, error, session, fields)
    return error_frame(request_id, refusal.code, message)


def perform(core: Core, session: Session, fields: dict[str, Any]) -> Awaitable[Reply]:
    name = fields.get("op")
    if name is None:
        raise invalid("field-missing", field="op")
    if not isinstance(name, str) or name not in OPS:
        raise invalid("unknown-op", op=quoted(str(name)), known=", ".join(OPS))
    if name != "hello" and not session.is_signed_in:
        raise Refusal(Code.UNAUTHORIZED, "hello-first")

    op = OPS[name]
    if not op.only_reads and session.credential.scope == "read":
        raise Refusal(Code.FORBIDDEN, "read-only")
    return op.handle(core, session, validated(fields, op.request_type))


def explained(
    core: Core, error: Exception, session: Session, fields: dict[str, Any]
) -> tuple[Refusal, str]:
    """Any failure as a refusal, with its words. It is counted, and logged if it is a fault."""
    refusal, message = _explained(error, session, fields)
    core.metrics.refusals.labels(refusal.code).inc()
    return refusal, message


def _explained(error: Exception, session: Session, fields: dict[str, Any]) -> tuple[Refusal, str]:
    if isinstance(error, Refusal):
        try:
            return error, worded(error, session.language)
        except LookupError as unworded:
            error = unworded

    # Only these fields are logged: another may hold a token.
    logged: list[str] = ["op", "match"]
    context = {name: quoted(str(fields[name])) for name in logged if name in fields}
    if session.is_signed_in:
        context["player"] = session.player_id

    if isinstance(error, StoreError):
        log.error("the store failed", cause=str(error), **context)
        refusal = Refusal(Code.UNAVAILABLE, "store-failed")
    else:
        log.error("a request failed", exc_info=error, **context)
        refusal = Refusal(Code.UNAVAILABLE, "server-fault")
    return refusal, worded(refusal, session.language)
