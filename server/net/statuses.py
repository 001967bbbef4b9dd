"""Refusals as HTTP responses."""

from aiohttp import web

from domain.refusal import Code

STATUSES = {
    Code.BAD_REQUEST: 400,
    Code.ILLEGAL_ACTION: 400,
    Code.UNAUTHORIZED: 401,
    Code.FORBIDDEN: 403,
    Code.NOT_FOUND: 404,
    Code.NOT_YOUR_TURN: 409,
    Code.STALE: 409,
    Code.FINISHED: 409,
    Code.RATE_LIMITED: 429,
    Code.UNAVAILABLE: 503,
}
HEADERS = {
    Code.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    Code.RATE_LIMITED: {"Retry-After": "1"},
}


def refusal_response(code: Code, message: str) -> web.Response:
    return refusal_with_body(code, {"code": code, "message": message})


def refusal_with_body(code: Code, body: dict[str, object]) -> web.Response:
    return web.json_response(body, status=STATUSES[code], headers=HEADERS.get(code))
