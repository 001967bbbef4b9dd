"""Sentences for people, from the Fluent catalogues `en.ftl` and `ru.ftl` of a package.

A large catalogue may go on in files named by subject, such as `quests.en.ftl`.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, TypeAlias, get_args

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

Language: TypeAlias = Literal["en", "ru"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Message:
    """A sentence not yet put into a language. Its values may be messages too."""

    def __init__(self, key: str, /, **values: "Value") -> None:
        self.key = key
        self.values = values


Value: TypeAlias = str | int | float | Message


class Speaker:
    """Says messages in one language. Of its packages, the first that has a key wins."""

    def __init__(self, language: Language, packages: tuple[str, ...]) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for package in packages:
            self._bundle.add_resource(_resource(package, language))

        # Fluent is slow. Most messages only put words into gaps, and tables repeat the others.
        self._templates: dict[str, str | None] = {}
        for package in reversed(packages):
            self._templates |= _templates(package, language)
        self._format = lru_cache(maxsize=4096, typed=True)(self._format_afresh)

    def __call__(self, key: str, /, **values: Value) -> str:
        template = self._templates.get(key)
        for name, value in values.items():
            if isinstance(value, Message):
                values[name] = self.tell(value)
            elif not isinstance(value, str):
                template = None
        return self._format(key, **values) if template is None else template.format_map(values)

    def tell(self, message: Message) -> str:
        return self(message.key, **message.values)

    def knows(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def _format_afresh(self, key: str, /, **values: str | int | float) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"message {key!r} ({self.language}): {errors[0]}")
        return str(text)


@cache
def speaker(language: Language, *packages: str) -> Speaker:
    return Speaker(language, packages)


def variables_by_key(package: str, language: Language) -> Mapping[str, frozenset[str]]:
    """Every key of a catalogue, with the names of the values that its message uses."""
    found = {}
    for entry in _resource(package, language).body:
        if isinstance(entry, ast.Message):
            collector = _VariableCollector()
            collector.visit(entry)
            found[entry.id.name] = frozenset(collector.names)
    return found


class _VariableCollector(Visitor):
    def __init__(self) -> None:
        self.names: set[str] = set()

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.names.add(node.id.name)


@cache
def _templates(package: str, language: Language) -> dict[str, str | None]:
    """Each message as a format string, or None if it is more than text and variables."""
    entries = _resource(package, language).body
    return {each.id.name: _template(each) for each in entries if isinstance(each, ast.Message)}


def _template(message: ast.Message) -> str | None:
    if message.value is None:
        return None

    pieces = []
    for element in message.value.elements:
        if isinstance(element, ast.TextElement):
            pieces.append(element.value)
        elif isinstance(element.expression, ast.VariableReference):
            pieces.append(f"{{{element.expression.id.name}}}")
        else:
            return None
    return "".join(pieces)


@cache
def _resource(package: str, language: Language) -> ast.Resource:
    pages = [each for each in files(package).iterdir() if each.name.endswith(f"{language}.ftl")]
    pages.sort(key=lambda page: page.name)
    resource = FluentResource("\n".join(page.read_text(encoding="utf-8") for page in pages))
    for entry in resource.body:
        if isinstance(entry, ast.Junk):
            raise ValueError(f"{package}/{language}.ftl: cannot read {entry.content!r}")
    return resource
