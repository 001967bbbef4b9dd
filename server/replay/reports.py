"""Files for the operator about what went wrong."""

from server.matches.referee import Fault
from server.settings import Settings
from server.store import Store


class Reports:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store

    def note_fault(self, fault: Fault) -> None:
        """Called inside the match's turn, so it must neither wait nor raise."""

    async def stop(self) -> None:
        """Waits for the reports that are being written."""
