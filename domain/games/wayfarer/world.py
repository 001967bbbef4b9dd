"""All the content, read and checked."""

import re
from pathlib import PurePosixPath

from domain.content import Content, ContentError, Words, parse_content
from domain.games.wayfarer.numbers import Numbers, Rank
from domain.games.wayfarer.quests.loader import load_script
from domain.games.wayfarer.quests.model import ENCOUNTER
from domain.games.wayfarer.quests.script import Script
from domain.messages import Language

NUMBERS_FILE = "wayfarer.toml"


class World:
    def __init__(self, content: Content) -> None:
        self.numbers = parse_content(content, NUMBERS_FILE, Numbers)
        self.quests: dict[str, Script] = {}
        self.encounters: dict[str, Script] = {}
        for file in sorted(content.keys() - {NUMBERS_FILE}):
            self._add_script(content, file)
        self.tales = self.quests | self.encounters

        self._names: dict[str, Words] = {
            entry.id: entry for _, entries in self.numbers.lists() for entry in entries
        }

    def name(self, thing: str, language: Language) -> str:
        """Something that today's content lacks goes by its id."""
        words = self._names.get(thing)
        return words.said(language) if words else thing.capitalize()

    def title(self, tale: str, language: Language) -> str:
        script = self.tales.get(tale)
        return script.title.said(language) if script else tale

    def rank_number(self, rank: str) -> int:
        ranks = [each.id for each in self.numbers.ranks]
        return ranks.index(rank) if rank in ranks else 0

    def rank(self, rank: str) -> Rank:
        return self.numbers.ranks[self.rank_number(rank)]

    def _add_script(self, content: Content, file: str) -> None:
        path = PurePosixPath(file)
        name = "-".join(re.findall(r"[^\W_]+", path.stem))

        match path.parent.parts[1:]:
            case ("quests",):
                scripts = self.quests
            case ("encounters",):
                scripts, name = self.encounters, ENCOUNTER + name
            case _:
                raise ContentError(file, "it belongs in wayfarer/quests or wayfarer/encounters")

        if name in scripts or not name:
            raise ContentError(file, "its name must differ from the others in letters or digits")
        scripts[name] = load_script(content, file, self.numbers, is_quest=scripts is self.quests)
