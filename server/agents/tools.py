"""What a tool is, whoever declares it, and how a call to one is answered."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from domain.messages import speaker
from domain.validation import validated
from server.agents.visits import Visit
from server.net.dispatch import explained


class Said(NamedTuple):
    """A tool's reply. Some clients give their model the one form, and some the other."""

    structured: dict[str, Any]
    text: str
    is_error: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ServedTool:
    name: str
    description: str
    arguments: type[Struct]
    run: Callable[[Visit, Any], Awaitable[Said]]
    only_reads: bool
    is_destructive: bool = False

    def schema(self) -> dict[str, Any]:
        [root], shapes = msgspec.json.schema_components([self.arguments], ref_template="{name}")
        return _plain(root, shapes)


async def call_tool(tool: ServedTool, visit: Visit, arguments: dict[str, Any]) -> Said:
    # Models often send null for what they mean to leave out.
    given = {name: value for name, value in arguments.items() if value is not None}
    try:
        return await tool.run(visit, validated(given, tool.arguments))
    except Exception as error:
        refusal, message = explained(visit.core, error, visit.session, {**given, "op": tool.name})

    say, advice = speaker(visit.session.language, "server"), f"instead-of-{refusal.message.key}"
    if say.knows(advice):
        message = f"{message} {say(advice)}"
    return Said({"code": refusal.code, "message": message}, message, is_error=True)


def as_json(answer: dict[str, Any]) -> Said:
    text = compact_json(answer)
    return Said(msgspec.json.decode(text), text)


def compact_json(answer: dict[str, Any]) -> str:
    return msgspec.json.encode(answer).decode()


def _plain(schema: dict[str, Any], shapes: dict[str, Any]) -> dict[str, Any]:
    """Without references and nulls, which some models misread, and without empty words."""
    plain = dict(schema)
    if reference := plain.pop("$ref", None):
        shape = {name: value for name, value in shapes[reference].items() if name != "description"}
        return _plain(shape | plain, shapes)

    if choices := [each for each in plain.pop("anyOf", ()) if each != {"type": "null"}]:
        if len(choices) == 1:
            return _plain(choices[0] | plain, shapes)
        plain["anyOf"] = [_plain(each, shapes) for each in choices]

    if "items" in plain:
        plain["items"] = _plain(plain["items"], shapes)
    if "properties" in plain:
        fields = plain["properties"].items()
        plain["properties"] = {name: _plain(each, shapes) for name, each in fields}
    if "enum" in plain and all(isinstance(choice, str) for choice in plain["enum"]):
        plain["type"] = "string"

    return {
        word: value
        for word, value in plain.items()
        if word != "title" and (value or word not in ("default", "required"))
    }
