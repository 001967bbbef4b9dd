"""Rewrites msgspec's complaint about a content file for the person who wrote the file."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from domain.text import quoted

# In msgspec's errors a path has fields and indexes, and `[...]` for any key of a table.
COMPLAINT = re.compile(r"(.*) - at `(key` in `)?\$(.*)`", re.DOTALL)
STEP = re.compile(r"\.([^.\[]+)|\[(\d+)\]|\[\.\.\.\]")


def explained(
    complaint: str, document: dict[str, Any], shape: type[Struct], patterns: Mapping[str, str]
) -> str:
    """With the keys and the text that msgspec leaves out. It takes the document apart.

    `patterns` say in plain words what each regular expression of the shape stands for.
    """
    parts = COMPLAINT.fullmatch(complaint)
    if parts is None:
        return complaint

    cause, is_of_key, steps = parts.groups()
    path: str = ""
    value: Any = document
    for field, index in STEP.findall(steps):
        if index:
            path, value = f"{path}[{index}]", value[int(index)]
        else:
            key = field or _key_at_fault(value, complaint, document, shape)
            path, value = f"{path}.{key}", value[key]

    if is_of_key:
        value = _key_at_fault(value, complaint, document, shape)
        path += f".{value}"

    if " matching regex " in cause:
        for pattern, words in patterns.items():
            cause = cause.replace(f"`str` matching regex {pattern!r}", words)
        cause += f", got {quoted(value)!r}"
    return f"{cause} - at `{path.removeprefix('.')}`"


def _key_at_fault(
    table: dict[str, Any], complaint: str, document: dict[str, Any], shape: type[Struct]
) -> str:
    """Puts the table's entries back one by one, until the document fails as it did."""
    entries = list(table.items())
    table.clear()
    for key, entry in entries:
        table[key] = entry
        try:
            msgspec.convert(document, shape)
        except msgspec.ValidationError as error:
            if str(error) == complaint:
                break
    return key
