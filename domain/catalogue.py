"""A game as the menu describes it, with its options as a JSON Schema that set-up screens draw."""

from typing import Annotated, Any, get_args, get_origin

import msgspec

from domain.game import AnyGame
from domain.messages import Language, Speaker
from domain.wire import GameInfo


def shown_when(**choices: str) -> msgspec.Meta:
    """Annotates an option that set-up screens offer only while other options have these values."""
    return msgspec.Meta(extra_json_schema={"x-when": choices})


def describe(game: AnyGame, language: Language, levels: list[str]) -> GameInfo:
    say = game.speaker(language)
    has_sides = say.knows("side-0")

    downloads = [] if game.keeps_secrets_after_end or game.save else ["jsonl"]
    if game.record_format:
        downloads.insert(0, game.record_format.name)

    return GameInfo(
        id=game.id,
        title=say("title"),
        blurb=say("blurb"),
        group=game.group,
        seats=game.seats,
        sides=[say("side-0"), say("side-1")] if has_sides else [],
        options=_options_schema(game, say),
        bots=levels,
        downloads=downloads,
        cashes_out=game.cashes_out,
        saved=game.save is not None,
        icon=game.icon,
        realtime=game.world is not None,
        cooperative=game.cooperative,
        for_agents=bool(game.save and game.save.toolkit),
    )


def _options_schema(game: AnyGame, say: Speaker) -> dict[str, Any]:
    _, components = msgspec.json.schema_components([game.options_type])
    properties = components[game.options_type.__name__]["properties"]

    for option in msgspec.structs.fields(game.options_type):
        schema = properties[option.name]
        key = "option-" + option.name.replace("_", "-")
        schema["title"] = say(key)

        if "enum" in schema:
            # msgspec sorts the choices, but their written order is the one that reads well.
            schema["enum"] = _choices(option.type)
            schema["x-labels"] = [_choice_label(key, choice, say) for choice in schema["enum"]]

    return {"type": "object", "properties": properties, "additionalProperties": False}


def _choices(annotation: Any) -> list[str | int]:
    if get_origin(annotation) is Annotated:
        annotation = get_args(annotation)[0]
    return list(get_args(annotation))


def _choice_label(option_key: str, choice: str | int, say: Speaker) -> str:
    key = f"{option_key}-{choice}"
    if isinstance(choice, int) and not say.knows(key):
        return str(choice)
    return say(key)
