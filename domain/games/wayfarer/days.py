"""The calendar moves only when the captain spends days. Nothing happens while they are away."""

from domain.games.wayfarer.economy import bank, news
from domain.games.wayfarer.environment.conditions import weather_on
from domain.games.wayfarer.events import DaysPassed
from domain.games.wayfarer.quests import contracts
from domain.games.wayfarer.turn import Turn


def pass_days(turn: Turn, days: int) -> None:
    day = turn.state.day + days
    debt = bank.debt_after(turn.world, turn.state.debt, days)
    turn.add(DaysPassed(day, debt, weather_on(turn, day)))

    news.break_news(turn)
    contracts.expire(turn)
