"""What the client remembers between runs: a few settings, and a token for each server."""

import locale
import os
import tempfile
from pathlib import Path

import msgspec
from msgspec import Struct
from platformdirs import user_config_path

from domain.messages import Language


class UnreadableProfile(Exception):
    pass


class Saved(Struct):
    """A token that is replaced may be the only way back to a player, so it becomes `former`."""

    language: Language | None = None
    tokens: dict[str, str] = {}
    former: dict[str, list[str]] = {}
    bell: bool = True


class Profile:
    """Every change reads the file afresh, since two clients may be open at once."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @property
    def language(self) -> Language:
        return self._read().language or system_language()

    @property
    def rings(self) -> bool:
        return self._read().bell

    def token(self, server: str) -> str | None:
        return self._read().tokens.get(server)

    def keep_language(self, language: Language) -> None:
        self._write(msgspec.structs.replace(self._read(), language=language))

    def keep_bell(self, *, rings: bool) -> None:
        self._write(msgspec.structs.replace(self._read(), bell=rings))

    def keep_token(self, server: str, token: str) -> None:
        saved = self._read()
        if saved.tokens.get(server) != token:
            if server in saved.tokens:
                saved.former.setdefault(server, []).append(saved.tokens[server])
            saved.tokens[server] = token
            self._write(saved)

    def _read(self) -> Saved:
        try:
            return msgspec.json.decode(self._path.read_text(encoding="utf-8-sig"), type=Saved)
        except FileNotFoundError:
            return Saved()
        except (OSError, ValueError) as error:
            raise UnreadableProfile(f"cannot read {self._path}: {error}") from None

    def _write(self, saved: Saved) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)

            # A temporary file is readable by its owner alone, as tokens should be.
            with tempfile.NamedTemporaryFile(dir=self._path.parent, delete=False) as draft:
                draft.write(msgspec.json.format(msgspec.json.encode(saved)))
            Path(draft.name).replace(self._path)
        except OSError as error:
            raise UnreadableProfile(f"cannot write {self._path}: {error.strerror}") from None


class ReadOnlyProfile(Profile):
    """For a visit that leaves no trace."""

    def _write(self, saved: Saved) -> None:
        pass


def default_profile_path() -> Path:
    return user_config_path("bunker", appauthor=False) / "client.json"


def system_language() -> Language:
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.getlocale()[0] or ""
    return "ru" if name.lower().startswith("ru") else "en"
