"""A world's present, sent to its followers."""

import msgspec
from msgspec.structs import replace

from domain.match.presenting import Audience
from domain.saves import OWNER
from domain.scene import Scene
from domain.scene.worlds import Picture
from domain.worlds.log import State
from domain.worlds.rules import actions_for
from domain.worlds.running import world_at
from domain.worlds.showing import overlay_of
from server.matches.room import Room, audience_of

_encode = msgspec.json.Encoder().encode


class Broadcast:
    """A scene is made again only when the panel changes."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._panel: object = None
        self._scenes: dict[Audience, Scene] = {}

    def show(self, tick: int) -> None:
        room, simulation = self._room, self._room.game.world
        assert simulation is not None
        if not room.followers:
            return

        picture = self._draw(room.match.state, tick)
        for subscriber, follower in room.followers.items():
            audience = audience_of(subscriber, OWNER)
            atlas = simulation.atlas_for(room.game.speaker(audience.language))
            scene = self._scenes[audience]
            if frame := follower.news(room.id, tick, room.match.version, atlas, picture, scene):
                subscriber.send(_encode(frame))

    def rehearse(self, state: State, tick: int) -> None:
        """Raises what showing that state would. Its scenes are kept for the showing."""
        if self._room.followers:
            self._draw(state, tick)

    def _draw(self, state: State, tick: int) -> Picture:
        simulation = self._room.game.world
        assert simulation is not None

        world = world_at(simulation, state, tick)
        if (panel := simulation.panel(world)) != self._panel:
            self._panel, self._scenes = panel, {}

        for subscriber in self._room.followers:
            audience = audience_of(subscriber, OWNER)
            if audience not in self._scenes:
                self._scenes[audience] = self._scene(audience)
        return simulation.picture(world)

    def _scene(self, audience: Audience) -> Scene:
        room, simulation = self._room, self._room.game.world
        assert simulation is not None

        listed = actions_for(simulation, self._panel, is_manual=room.match.state.manual)
        stage = replace(room.moment(), at_rest=False).stage(audience)
        stage = replace(stage, legal=[] if audience.only_looks else listed)
        return overlay_of(simulation, self._panel, stage)
