"""Famines, wars and booms."""

from domain.games.wayfarer.economy.model import Story
from domain.games.wayfarer.entries import current
from domain.games.wayfarer.events import NewsBroke
from domain.games.wayfarer.turn import Turn


def break_news(turn: Turn) -> None:
    numbers, random = turn.world.numbers.market, turn.random
    for _ in range(numbers.stories - len(turn.state.news)):
        state = turn.state
        taken = {state.here, *(story.system for story in state.news)}
        system = random.choice(sorted(state.galaxy.systems.keys() - taken))

        kinds = current(turn.world.numbers.news)
        running = {story.kind for story in state.news}
        kind = random.choice([each for each in kinds if each.id not in running] or kinds)
        until = state.day + random.between(numbers.story_days, 2 * numbers.story_days)
        turn.add(NewsBroke(Story(kind.id, system, until)))
