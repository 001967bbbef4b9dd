"""Questions with their answers so far, apart from how they are shown."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from domain.messages import Speaker


class BadAnswer(Exception):
    pass


@dataclass(frozen=True)
class Field:
    """A choice if it has `choices`, by value with their labels; else something to type."""

    name: str
    label: str
    default: Any
    choices: dict[Any, str] | None = None
    help: str = ""


class Form(ABC):
    def __init__(self, say: Speaker) -> None:
        self.answers: dict[str, Any] = {}
        self._say = say

    @abstractmethod
    def fields(self) -> list[Field]:
        """Those that matter, given the answers so far."""

    @abstractmethod
    def request(self) -> dict[str, Any]:
        """The fields to send. Raises BadAnswer."""

    def value(self, field: Field) -> Any:
        answer = self.answers.get(field.name, field.default)
        if field.choices and answer not in field.choices:
            return list(field.choices)[-1]
        return answer

    def _number(self, field: Field) -> int | float:
        typed = str(self.value(field))
        try:
            number = float("".join(typed.split()).replace(",", "."))
        except ValueError:
            raise BadAnswer(self._say("needs-number", field=field.label)) from None
        return int(number) if number.is_integer() else number
