"""Reading a request from a frame, and writing a refusal as one."""

from typing import Any

import msgspec

from domain.refusal import Code, invalid

_decode = msgspec.json.Decoder().decode


def read_frame(frame: str | bytes, deepest: int) -> tuple[int, dict[str, Any]]:
    """The request's id and fields. A refusal from here is answered with a null id."""
    if isinstance(frame, bytes):
        raise invalid("frame-binary")

    try:
        fields = _decode(frame)
    except RecursionError:
        raise invalid("frame-too-deep", most=deepest) from None
    except ValueError as error:
        raise invalid("frame-not-json", cause=str(error)) from None

    if not isinstance(fields, dict):
        raise invalid("frame-not-object")
    if type(fields.get("id")) is not int:
        raise invalid("frame-no-id")
    return fields["id"], fields


def require_shallow(frame: str | bytes, value: object, deepest: int) -> None:
    if isinstance(frame, str) and frame.count("{") + frame.count("[") <= deepest:
        return

    level = [value]
    for _ in range(deepest):
        level = [child for parent in level for child in _containers_in(parent)]
        if not level:
            return
    raise invalid("frame-too-deep", most=deepest)


def _containers_in(container: Any) -> list[object]:
    children = container.values() if isinstance(container, dict) else container
    return [child for child in children if isinstance(child, dict | list)]


def error_frame(request_id: int | None, code: Code, message: str) -> bytes:
    return msgspec.json.encode({"op": "error", "id": request_id, "code": code, "message": message})
