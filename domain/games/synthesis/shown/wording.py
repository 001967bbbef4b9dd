"""Substances, reactions, notices and goals in a player's language."""

from typing import NamedTuple, TypeAlias

from domain.content import Words
from domain.games.synthesis.book import Book
from domain.games.synthesis.chemistry.formulas import printed, printed_sum
from domain.games.synthesis.chemistry.matter import DALTON, Reaction
from domain.games.synthesis.shown.panel import Panel
from domain.games.synthesis.state import Notice
from domain.messages import Speaker
from domain.scene import Move, Part


class Sheet(NamedTuple):
    """What lies over the picture. With no `prompt` of its own it has the next step."""

    parts: tuple[Part, ...]
    moves: tuple[Move, ...]
    prompt: str = ""


Values: TypeAlias = dict[str, str | int]


class Voice(NamedTuple):
    book: Book
    say: Speaker

    def read(self, words: Words) -> str:
        return words.said(self.say.language)

    def button(self, action: str, key: str = "", tab: str = "") -> Move:
        return Move(action, label=self.say("do-" + action.replace(" ", "-")), key=key, tab=tab)

    def name(self, formula: str) -> str:
        return self.read(self.book.chemistry.substances[formula].name)

    def effect(self, formula: str) -> str:
        substance = self.book.chemistry.substances[formula]
        return self.say(f"effect-{substance.effect}", power=substance.power)

    def facts(self, formula: str) -> str:
        substance = self.book.chemistry.substances[formula]
        mass = round(substance.mass / DALTON, 2)
        return self.say("substance-facts", state=substance.state, mass=mass)

    def needs(self, reaction: Reaction) -> str:
        needs = self.say(f"needs-{reaction.needs}")
        if reaction.catalyst:
            return self.say("needs-catalyst", needs=needs, what=printed(reaction.catalyst))
        return needs

    def notice(self, notice: Notice) -> str:
        values = self._values(notice.substance, notice.reaction)
        if species := self.book.species.get(notice.subject):
            values["creature"] = self.read(species.name).capitalize()
            values["treat"] = printed(species.treat)
        return self.say(notice.key, count=notice.count, subject=notice.subject, **values)

    def aim(self, panel: Panel) -> str:
        goal = panel.goal
        if goal.aim == "errand":
            return self.read(self.book.errands[goal.subject].aim)
        return self.say(f"aim-{goal.aim}", count=goal.count, **self._values(goal.subject, ""))

    def step(self, panel: Panel) -> str:
        goal = panel.goal
        if panel.serpent:
            doing = self.say(f"doing-{panel.serpent.move or 'nothing'}")
            return self.say(f"step-{goal.step}", doing=doing)

        values = self._values(goal.substance, goal.reaction)
        if goal.reaction:
            reaction = self.book.chemistry.reactions[goal.reaction]
            is_known = reaction.id in panel.codex.reactions
            reagents = reaction.reagents if is_known else dict.fromkeys(reaction.reagents, 1)
            values |= {"reagents": printed_sum(reagents), "what": printed(reaction.product)}

        step = self.say(f"step-{goal.step}", **values)
        return self.say("step-afar", step=step, way=goal.way) if goal.way else f"{step}."

    def _values(self, formula: str, reaction: str) -> Values:
        values: Values = {"what": "", "name": ""}
        if formula:
            element = self.book.chemistry.substances[formula].element
            fact = self.read(element.fact) if element else ""
            values = {"what": printed(formula), "name": self.name(formula), "fact": fact}
            values["effect"] = self.effect(formula)
        if reaction:
            values["equation"] = self.book.chemistry.reactions[reaction].equation
        return values
