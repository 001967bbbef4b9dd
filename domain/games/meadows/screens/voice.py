"""The content's names and the panel's facts, in the viewer's language."""

from collections.abc import Mapping, Sequence

from domain.content import Words
from domain.games.meadows.lore.reading import Lore
from domain.games.meadows.state import News
from domain.games.meadows.surroundings import Goal
from domain.messages import Speaker


class Voice:
    def __init__(self, lore: Lore, say: Speaker) -> None:
        self.lore, self.say = lore, say

    def of(self, words: Words) -> str:
        return words.said(self.say.language)

    def look(self, name: str) -> str:
        return self.of(self.lore.looks.sprites[name].name)

    def item(self, name: str, count: int = 1) -> str:
        title = self.of(self.lore.numbers.items[name].name)
        return title if count == 1 else f"{title} ×{count}"

    def price(self, amounts: Mapping[str, int]) -> str:
        items = self.lore.numbers.items
        return " + ".join(
            f"{count} {self.of(items[name].in_prices or items[name].name)}"
            for name, count in amounts.items()
        )

    def goal(self, goal: Goal | None) -> str:
        if goal is None:
            return self.of(self.lore.numbers.beginning.farewell)

        stage = self.lore.quests[goal.quest].stage(goal.stage)
        assert stage.goal is not None
        text = self.of(stage.goal)
        return f"{text} ({goal.count}/{stage.of})" if stage.of else text

    def news(self, latest: Sequence[News]) -> list[str]:
        """Gains come first in one sentence, and new quests last in another."""
        gains = [self.item(each.subject, each.count) for each in latest if each.kind == "got"]
        quests = [self._quest(each) for each in latest if each.kind == "quest"]

        lines = [self.say("news-got", items=", ".join(gains))] if gains else []
        lines += [self._tidings(each) for each in latest if each.kind not in ("got", "quest")]
        if quests:
            lines.append(self.say("news-quest", quests=", ".join(quests)))
        return lines

    def _quest(self, news: News) -> str:
        return self.of(self.lore.quests[news.subject].name)

    def _tidings(self, news: News) -> str:
        match news.kind:
            case "healed":
                return self.say("news-healed", count=news.count)
            case "done":
                return self.say("news-done", quest=self._quest(news))
        return self.say(f"news-{news.kind}")
