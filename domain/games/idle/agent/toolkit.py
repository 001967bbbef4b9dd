"""The tools, resources and prompt, with descriptions that are enough to play by."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.resources import files
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from domain.agents import Answer, Outcome, Prompt, Resource, Tool, Toolkit
from domain.games.idle.agent import answers, arguments
from domain.games.idle.book import Book
from domain.games.idle.screens.wording import Wording
from domain.games.idle.view import View

Page: TypeAlias = Callable[[Wording, View], Answer]
Action: TypeAlias = Callable[[View, Any], str | None]

DESCRIPTIONS = {
    "game_state": (
        "Start here. Farlight is an idle RPG: one activity (gather, craft or fight) runs in real"
        " time until it is changed or stops. Finish quests to open zones and at last prestige."
        " Gives coins, health, activity, levels, the largest stacks, unmet quest goals, and what"
        " can be claimed or bought now."
    ),
    "game_action": (
        'Set the one activity, as in action="gather", target="driftwood". It repeats until you'
        ' change it or the pack is full. action="go" changes zone and action="stop" rests. With no'
        " arguments, lists zones and materials. Names may be in any letter case."
    ),
    "game_craft": (
        "Make a recipe your activity. Each cycle takes its inputs from the pack, and it stops at"
        " `quantity` cycles or when they run out. With no arguments, lists recipes."
    ),
    "game_upgrades": (
        "Buy an upgrade with coins; each soon pays for itself, and lasts until prestige. With no"
        " arguments, lists prices, effects and what blocks them."
    ),
    "game_trade": (
        'Sell (all that you hold, unless `quantity` is given) or buy (one, likewise). item="all"'
        " sells the pack except food, boosts and what quests or the active recipe need. The market"
        " sells raw materials of open zones, and plain food. With no arguments, lists prices."
    ),
    "game_use": (
        "Eat food to heal, or start a timed boost; another of the same boost adds to its time."
        " With no arguments, lists what can be used."
    ),
    "game_bank": (
        "Move items between the limited pack and the unlimited bank. Sales and quests draw on"
        " both; crafting and eating only on the pack. With no arguments, lists both in full."
    ),
    "game_combat": (
        "Make fighting a monster your activity, for coins, drops and combat xp. Each fight costs"
        " `damage` health, and food in the pack is eaten when needed. Without food you stop, and"
        " never die; health returns outside combat. With no arguments, lists monsters."
    ),
    "game_quests": (
        "Claim a finished quest, which takes its `deliver` items and may open a zone. Quests need"
        " no accepting, and earlier work counts. With no arguments, lists goals and rewards."
    ),
    "game_market": (
        "Prices of what you hold or can buy. They drift, and sag for some minutes after your"
        " sales. With `item`, also tells where it comes from and what uses it."
    ),
    "game_skills": "Each skill's level, xp, bonuses and next unlock. Every level adds speed.",
    "game_prestige": (
        "After the last quest, confirm=true resets coins, items, skills, upgrades and quests, and"
        " gives embers, which help for good. `perk` spends embers on a lasting bonus. With"
        " no arguments, shows what you would gain."
    ),
    "game_log": "What happened lately, oldest first: levels, deals, and when and why work stopped.",
    "game_tick": (
        "Settle the time that has really passed, and report the gains and the state. Progress"
        " accrues without it. `seconds` first skips ahead, which only a --dev server allows."
    ),
}

RESOURCES: dict[str, tuple[str, Page]] = {
    "game://state": ("Coins, activity, levels, pack and quest goals.", answers.state),
    "game://skills": ("Levels, xp, bonuses and next unlocks.", answers.skills),
    "game://market": ("Present prices and their trends.", answers.market),
    "game://quests": ("Quests under way, with goals and rewards.", answers.quests),
}


def toolkit(book: Book) -> Toolkit[View]:
    state = partial(_reply, book, answers.state)
    strategy = Prompt("game_strategy", "How to play well, from here.", partial(_strategy, book))
    return Toolkit(
        state=state,
        tools=[*_reading_tools(book), *_acting_tools(book)],
        resources=[
            Resource(uri, description, partial(_reply, book, page))
            for uri, (description, page) in RESOURCES.items()
        ],
        prompts=[strategy],
    )


def _reading_tools(book: Book) -> Iterator[Tool[View]]:
    def market(outcome: Outcome[View], given: arguments.Market) -> Answer:
        if given.item.strip():
            return answers.item(Wording(book, outcome.say), outcome.view, given.item)
        return _reply(book, answers.market, outcome)

    def log(outcome: Outcome[View], given: arguments.Log) -> Answer:
        return answers.log(Wording(book, outcome.say), outcome.view, given.limit)

    yield _tool("game_state", arguments.Nothing, _showing(book, answers.state))
    yield _tool("game_skills", arguments.Nothing, _showing(book, answers.skills))
    yield _tool("game_market", arguments.Market, market)
    yield _tool("game_log", arguments.Log, log)


def _acting_tools(book: Book) -> Iterator[Tool[View]]:
    def acting(
        name: str, shape: type[Struct], action: Action, page: Page, after: Page = answers.status
    ) -> Tool[View]:
        def answer(outcome: Outcome[View], given: Any) -> Answer:
            return _reply(book, after if outcome.happened else page, outcome)

        return _tool(name, shape, answer, action=action)

    yield acting("game_action", arguments.Work, partial(arguments.work, book), answers.gathering)
    yield acting("game_craft", arguments.Craft, arguments.craft, answers.recipes)
    yield acting("game_combat", arguments.Combat, arguments.combat, answers.monsters)
    yield acting("game_upgrades", arguments.Upgrades, arguments.upgrades, answers.upgrades)
    yield acting("game_trade", arguments.Trade, arguments.trade, answers.market)
    yield acting("game_use", arguments.Use, arguments.use, answers.usables)
    yield acting("game_bank", arguments.Bank, arguments.bank, answers.stores)
    yield acting(
        "game_quests", arguments.Quests, arguments.quests, answers.quests, answers.after_claim
    )
    yield _tool(
        "game_prestige",
        arguments.Prestige,
        _showing(book, answers.prestige),
        action=arguments.prestige,
        is_destructive=True,
    )
    yield _tool(
        "game_tick",
        arguments.Tick,
        _showing(book, answers.state),
        action=lambda view, given: "collect",
        skips=lambda given: given.seconds,
    )


def _tool(
    name: str, shape: type[Struct], answer: Callable[[Outcome[View], Any], Answer], **rest: Any
) -> Tool[View]:
    return Tool(name=name, description=DESCRIPTIONS[name], arguments=shape, answer=answer, **rest)


def _showing(book: Book, page: Page) -> Callable[[Outcome[View], Any], Answer]:
    return lambda outcome, given: _reply(book, page, outcome)


def _reply(book: Book, page: Page, outcome: Outcome[View]) -> Answer:
    happened = {"happened": list(outcome.happened)} if outcome.happened else {}
    return happened | page(Wording(book, outcome.say), outcome.view)


def _strategy(book: Book, outcome: Outcome[View]) -> str:
    guide = files(__package__).joinpath("strategy.md").read_text(encoding="utf-8")
    return guide + msgspec.json.encode(_reply(book, answers.state, outcome)).decode()
