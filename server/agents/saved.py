"""Serves the toolkit of a saved game that has one."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self, TypeVar

from domain.agents import Outcome, Tool, Toolkit
from domain.game import AnyGame
from domain.match import commands
from domain.match.presenting import Audience
from domain.match.seating import Plan
from domain.match.state import Occupant
from domain.registry import Registry
from domain.saves import OWNER
from server.agents.tools import Said, ServedTool, as_json
from server.agents.visits import Visit
from server.matches.referee import new_seed
from server.matches.room import Room
from server.matches.saves import save_for
from server.net.ops.finding import find_room

Reading = TypeVar("Reading")


class SavedGame:
    def __init__(self, game: AnyGame, toolkit: Toolkit[Any]) -> None:
        self._game = game
        self.toolkit = toolkit

    @classmethod
    def among(cls, games: Registry) -> list[Self]:
        kits = [(game, game.save.toolkit) for game in games.values() if game.save]
        return [cls(game, toolkit) for game, toolkit in kits if toolkit]

    @property
    def introduction(self) -> str:
        say, first = self._game.speaker("en"), self.toolkit.tools[0].name
        return (
            f"The game “{say('title')}” ({self._game.id}) has tools of its own: begin with {first}."
        )

    def tools(self) -> list[ServedTool]:
        return [
            ServedTool(
                name=tool.name,
                description=tool.description,
                arguments=tool.arguments,
                run=partial(self._call, tool),
                only_reads=tool.action is None and tool.skips is None,
                is_destructive=tool.is_destructive,
            )
            for tool in self.toolkit.tools
        ]

    async def read(self, visit: Visit, reader: Callable[[Outcome[Any]], Reading]) -> Reading:
        outcome = await self.look(visit)
        with commands.explained_by(self._game):
            return reader(outcome)

    async def look(self, visit: Visit) -> Outcome[Any]:
        """Looking makes no save. Until there is one, it shows how a new one would begin."""
        say = self._game.speaker(visit.session.language)
        if save := await self._save(visit):
            return Outcome(self._game.view(save.match.state, OWNER, save.now()), (), say)

        now, player = visit.core.clock.now(), visit.session.player_id
        plan = Plan(occupants=[Occupant(player)], options={}, seed=new_seed(), host=player)
        unsaved = commands.start(self._game, commands.create(self._game, plan), now).match
        return Outcome(self._game.view(unsaved.state, OWNER, now), (), say)

    async def act(self, visit: Visit, action: str, **conditions: Any) -> Outcome[Any]:
        save = await self._save(visit)
        if save is None:
            save = await visit.attend((await visit.ask("create", game=self._game.id))["match"])

        before, language = save.match.version, visit.session.language
        await visit.ask("act", match=save.id, action=action, **conditions)

        news = [entry for entry in save.history.entries if entry.version > before]
        update = save.moment().update(Audience(OWNER, language), news)
        happened = [line.text for line in update.log or ()]
        return Outcome(update.view, happened, self._game.speaker(language))

    async def _call(self, tool: Tool[Any], visit: Visit, arguments: Any) -> Said:
        if tool.skips and (seconds := tool.skips(arguments)):
            await visit.ask("advance", seconds=seconds)

        outcome = await self.look(visit)
        with commands.explained_by(self._game):
            action = tool.action(outcome.view, arguments) if tool.action else None

        if action is not None:
            outcome = await self.act(visit, action)
        with commands.explained_by(self._game):
            return as_json(tool.answer(outcome, arguments))

    async def _save(self, visit: Visit) -> Room | None:
        core, session = visit.core, visit.session
        save = await core.hall.room_or_none(save_for(session.player_id, self._game, {}))
        return save and await find_room(core, session, save.id)
