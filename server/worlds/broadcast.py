"""A world's present, sent to its followers."""

import msgspec
from msgspec.structs import replace

from domain.match.presenting import Audience
from domain.saves import OWNER
from domain.scene import Scene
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

        world = world_at(simulation, room.match.state, tick)
        picture, panel = simulation.picture(world), simulation.panel(world)
        if panel != self._panel:
            self._panel, self._scenes = panel, {}

        for subscriber, follower in room.followers.items():
            audience = audience_of(subscriber, OWNER)
            if audience not in self._scenes:
                self._scenes[audience] = self._scene(audience)

            atlas = simulation.atlas_for(room.game.speaker(audience.language))
            scene = self._scenes[audience]
            if frame := follower.news(room.id, tick, room.match.version, atlas, picture, scene):
                subscriber.send(_encode(frame))

    def _scene(self, audience: Audience) -> Scene:
        room, simulation = self._room, self._room.game.world
        assert simulation is not None

        listed = actions_for(simulation, self._panel, is_manual=room.match.state.manual)
        stage = replace(room.moment(), at_rest=False).stage(audience)
        stage = replace(stage, legal=[] if audience.only_looks else listed)
        return overlay_of(simulation, self._panel, stage)
