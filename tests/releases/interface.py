"""All that outside programs are written against, as names that each have a set of words.

A word is something on offer: a field with its type, a choice, a flag, a parameter. One that begins
with `!` is something that the caller must give.
"""

import inspect
import pkgutil
from enum import EnumType
from importlib import import_module

import click
import msgspec

from clients.terminal import cli as client
from domain.refusal import Code
from server.cli import main
from server.net.http import Site
from server.net.ops import OPS
from tests.support.agents import agent_of

# What a game's own folder imports.
CONTRACT = ("actions", "bots", "game", "refusal", "result", "scene", "stage", "units")

VARIADIC = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


async def interface_of(server):
    found = dict(await mcp_offers(server))
    found |= {f"op {name}": fields_of(op.request_type) for name, op in OPS.items()}
    found |= dict(sent_shapes()) | dict(contract())

    for game in (await (await server.guest()).ok("games"))["games"]:
        fewest, most = game["seats"]
        seats = {f"seats={count}" for count in range(fewest, most + 1)}
        bots = {f"bot={level}" for level in game["bots"]}
        found[f"game {game['id']}"] = seats | bots | schema_words(game["options"])

    commands = [("bunker-server", main), ("bunker", client.play)]
    commands += [(f"bunker {each.name}", each) for each in (client.rules, client.replay)]
    for name, command in commands:
        found |= dict(command_lines(name, command))

    routes = Site(server.core).app.router.routes()
    metrics = [each.name for each in server.core.metrics.registry.collect()]
    found["routes"] = {f"{route.method}:{route.resource.canonical}" for route in routes}
    found["metrics"] = {name for name in metrics if name.startswith("bunker_")}
    found["codes"] = set(map(str, Code))
    return found


def breaks(old, new):
    """What a program that was written against the old interface could trip over."""
    for name, words in old.items():
        if name not in new:
            yield f"{name} is gone"
            continue

        for word in sorted(words ^ new[name]):
            if word in words and not word.startswith("!"):
                yield f"{name} has lost {word}"
            elif word not in words and word.startswith("!"):
                yield f"{name} now demands {word[1:]}"


def as_text(interface):
    lines = [" ".join([f"{name} |", *sorted(words)]) for name, words in interface.items()]
    return "\n".join(sorted(lines)) + "\n"


def from_text(text):
    lines = [line.partition(" |") for line in text.splitlines()]
    return {name: set(words.split()) for name, _, words in lines}


async def mcp_offers(server):
    async with agent_of(server) as agent:
        tools = (await agent.client.list_tools()).tools
        resources = (await agent.client.list_resources()).resources
        prompts = (await agent.client.list_prompts()).prompts

    return [
        *((f"tool {tool.name}", schema_words(tool.input_schema)) for tool in tools),
        ("resources", {str(resource.uri) for resource in resources}),
        ("prompts", {prompt.name for prompt in prompts}),
    ]


def fields_of(request):
    _, shapes = msgspec.json.schema_components([request], ref_template="{name}")
    return schema_words(shapes[request.__name__], shapes)


def schema_words(schema, shapes=None):
    words = {f"!{name}" for name in schema.get("required", ())}
    for name, field in schema.get("properties", {}).items():
        words.update(field_words(name, field, shapes))
    return words


def field_words(path, schema, shapes):
    if "$ref" in schema:
        schema = shapes[schema["$ref"]]

    if "enum" in schema:
        yield from (f"{path}={choice}" for choice in schema["enum"])
    elif "type" in schema:
        yield f"{path}:{schema['type']}"

    for choice in schema.get("anyOf", ()):
        yield from field_words(path, choice, shapes)
    for name, field in schema.get("properties", {}).items():
        yield from field_words(f"{path}.{name}", field, shapes)
    if "items" in schema:
        yield from field_words(f"{path}[]", schema["items"], shapes)


def command_lines(name, command):
    words = set()
    for place, parameter in enumerate(command.params):
        is_option = isinstance(parameter, click.Option)
        if is_option:
            spellings = [*parameter.opts, *parameter.secondary_opts]
        else:
            before = [each for each in command.params[:place] if isinstance(each, click.Argument)]
            spellings = [f"argument-{len(before) + 1}"]

        words.update(spellings)
        words.update(f"{spellings[0]}={each}" for each in getattr(parameter.type, "choices", ()))
        if parameter.envvar:
            words.add(f"${parameter.envvar}")
        if parameter.required:
            words.add(f"!{spellings[0]}")

    yield name, words
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from command_lines(f"{name} {word}", subcommand)


def sent_shapes():
    """The structs that frames and scenes are made of."""
    for package in map(import_module, ("domain.wire", "domain.scene")):
        for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            for name, shape in defined_in(import_module(found.name)):
                if isinstance(shape, type) and issubclass(shape, msgspec.Struct):
                    config = shape.__struct_config__
                    tag = [f"{config.tag_field}={config.tag}"] if config.tag else []
                    yield f"sent {name}", {*shape.__struct_encode_fields__, *tag}


def contract():
    for module in (import_module(f"domain.{name}") for name in CONTRACT):
        for name, member in defined_in(module):
            words = set(parameter_words(member))
            if isinstance(member, type):
                words |= {f".{each}" for each in vars(member) if not each.startswith("_")}
            yield f"python {module.__name__}.{name}", words


def defined_in(module):
    for name, member in vars(module).items():
        is_code = inspect.isclass(member) or inspect.isfunction(member)
        if is_code and not name.startswith("_") and member.__module__.startswith(module.__name__):
            yield name, member


def parameter_words(member):
    # How an enum is called is up to the version of Python.
    if isinstance(member, EnumType):
        return

    for place, parameter in enumerate(inspect.signature(member).parameters.values()):
        is_by_place = parameter.kind is parameter.POSITIONAL_OR_KEYWORD
        yield parameter.name
        if is_by_place:
            yield f"{place}={parameter.name}"
        if parameter.default is parameter.empty and parameter.kind not in VARIADIC:
            yield f"!{parameter.name}"
