"""A game's numbers and texts, from its own content files or an operator's.

Files are named as in an operator's folder: `GAME.toml`, and any others under `GAME/`. The shipped
ones are `GAME.toml` and `content/` in the game's package.
"""

import tomllib
from collections.abc import Iterator, Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from domain.complaints import explained
from domain.messages import Language
from domain.text import printable

Shape = TypeVar("Shape", bound=Struct)

# Maps are JSON, which the Tiled editor also saves as .tmj and .tsj.
SUFFIXES = (".toml", ".json", ".tmj", ".tsj")

# Texts by the name of their file.
Content: TypeAlias = Mapping[str, str]

ID_PATTERN, LINE_PATTERN = r"^[a-z][a-z0-9-]*\Z", r"\S"
IN_PLAIN_WORDS = {
    ID_PATTERN: "an id of small Latin letters, digits and hyphens",
    LINE_PATTERN: "some text",
}

Id: TypeAlias = Annotated[str, Meta(pattern=ID_PATTERN, max_length=24)]
Line: TypeAlias = Annotated[str, Meta(pattern=LINE_PATTERN)]
Count: TypeAlias = Annotated[int, Meta(ge=0)]
Positive: TypeAlias = Annotated[int, Meta(ge=1)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field is refused, and not passed over."""


class Words(Section, frozen=True):
    en: Line
    ru: Line

    def said(self, language: Language) -> str:
        """Line breaks only keep the file readable."""
        return " ".join((self.ru if language == "ru" else self.en).split())


class ContentError(ValueError):
    """The cause names the field, or the line."""

    def __init__(self, file: str, cause: str) -> None:
        super().__init__(f"{file}: {cause}")
        self.file = file
        self.cause = cause


def parse_content(content: Content, file: str, shape: type[Shape]) -> Shape:
    try:
        document = tomllib.loads(content[file])
    except tomllib.TOMLDecodeError as error:
        raise ContentError(file, str(error)) from None

    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        cause = explained(str(error), document, shape, IN_PLAIN_WORDS)
        raise ContentError(file, printable(cause)) from None


def shipped_content(package: str) -> dict[str, str]:
    game, folder = package.rpartition(".")[2], files(package)
    found = [(f"{game}.toml", folder / f"{game}.toml"), *files_under(folder / "content", game)]
    return {
        name: file.read_text(encoding="utf-8")
        for name, file in found
        if name.endswith(SUFFIXES) and file.is_file()
    }


def files_under(folder: Traversable, prefix: str) -> Iterator[tuple[str, Traversable]]:
    """The files at any depth, with their names in lower case. Hidden ones are other programs'."""
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name) if folder.is_dir() else ():
        if entry.name.startswith("."):
            continue

        name = f"{prefix}/{entry.name.lower()}"
        if entry.is_dir():
            yield from files_under(entry, name)
        else:
            yield name, entry
