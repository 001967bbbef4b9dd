"""Failures that an operator is told of in one line."""

from domain.text import printable


class OperatorError(Exception):
    """Its text names the cause; a traceback would add nothing."""


class StoreError(OperatorError):
    """The store could not read or write."""


class Conflict(StoreError):
    """Another write came first, and this one has changed nothing."""


class DamagedStream(OperatorError):
    def __init__(self, stream: str, version: int, cause: str) -> None:
        super().__init__(printable(f"match {stream}, event {version}: {cause}"))
