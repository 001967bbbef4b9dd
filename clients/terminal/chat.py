"""The lines of one chat: a table's, or with no match the lobby's."""

from collections.abc import Iterable

from clients.terminal.link import Link
from clients.terminal.news import ChatNews, News
from clients.terminal.replies import Lines
from domain.wire import ChatLine

PAGE = 50
MOST_LIVE_LINES = 1000


class Chat:
    def __init__(self, link: Link, match: str | None) -> None:
        self.lines: list[ChatLine] = []
        self.has_earlier = False
        self._link = link
        self._match = match

    def hear(self, news: News) -> bool:
        """Whether it was a line for this chat."""
        if not isinstance(news, ChatNews) or news.match != self._match:
            return False

        self._add([news.line])
        if len(self.lines) > MOST_LIVE_LINES:
            del self.lines[0]
            self.has_earlier = True
        return True

    async def load(self) -> None:
        """Starts afresh, since muting and the end of a match change which lines may be seen."""
        known = {line.id for line in self.lines}
        page = await self._link.fetch(Lines, "chat", match=self._match, limit=PAGE)
        self.lines = [line for line in self.lines if line.id not in known]
        self._add(page.lines)
        self.has_earlier = page.more

    async def load_earlier(self) -> None:
        before = self.lines[0].id if self.lines else None
        page = await self._link.fetch(Lines, "chat", match=self._match, before=before, limit=PAGE)
        self._add(page.lines)
        self.has_earlier = page.more

    async def send(self, text: str) -> None:
        await self._link.request("say", match=self._match, text=text)

    def _add(self, lines: Iterable[ChatLine]) -> None:
        by_id = {line.id: line for line in (*self.lines, *lines)}
        self.lines = [by_id[id] for id in sorted(by_id)]
