"""A match as plain data, and what differs between two such values."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import replace

from domain.match.state import AnyMatch
from domain.wire.replay import FieldChange

# JavaScript rounds whole numbers beyond this.
SAFE_INTEGER = 2**53

# These move with nearly every event, and would only hide what matters.
BOOKKEEPING = ("version", "played")


def plain(value: object) -> Any:
    """The hook reads a world's checkpoint, which is kept as JSON."""
    hook = msgspec.json.decode
    return portable(msgspec.to_builtins(value, str_keys=True, order="deterministic", enc_hook=hook))


def plain_match(match: AnyMatch) -> dict[str, Any]:
    """Without the earlier states that are kept for take-backs."""
    fields: dict[str, Any] = plain(replace(match, past=()))
    del fields["past"]
    return fields


def match_changes(before: AnyMatch | None, after: AnyMatch) -> list[FieldChange]:
    found = changes(plain_match(before) if before else {}, plain_match(after))
    return [change for change in found if change.path not in BOOKKEEPING]


def changes(before: Any, after: Any, path: tuple[str, ...] = ()) -> Iterator[FieldChange]:
    """A list that has changed in both length and content is shown whole."""
    if before == after:
        return

    if isinstance(before, list) and isinstance(after, list) and _line_up(before, after):
        before, after = dict(enumerate(before)), dict(enumerate(after))

    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from changes(before.get(key, UNSET), after.get(key, UNSET), (*path, str(key)))
    else:
        yield FieldChange(".".join(path), before, after)


def value_at(value: Any, path: Sequence[str]) -> Any:
    """What `plain` would have at that path, or an equivalent. It converts as little as it can."""
    for name in path:
        if isinstance(value, Struct) and name in value.__struct_fields__:
            value = getattr(value, name)
            continue

        if not isinstance(value, tuple | list):
            value = plain(value) if value is not UNSET else UNSET

        if isinstance(value, dict):
            value = value.get(name, UNSET)
        elif isinstance(value, tuple | list) and name.isdecimal() and int(name) < len(value):
            value = value[int(name)]
        else:
            return UNSET
    return value


def _line_up(before: list[Any], after: list[Any]) -> bool:
    shared = min(len(before), len(after))
    return len(before) == len(after) or (shared > 0 and before[:shared] == after[:shared])


def portable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: portable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [portable(item) for item in value]
    return str(value) if isinstance(value, int) and abs(value) > SAFE_INTEGER else value
