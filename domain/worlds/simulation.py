"""The contract of a real-time game. `world_game` makes an ordinary saved game of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from domain.messages import Language, Speaker
from domain.scene import Scene
from domain.scene.worlds import Atlas, Cue, Picture
from domain.stage import Stage
from domain.worlds.geometry import SECOND, Point
from domain.worlds.luck import Luck


class World(Struct, kw_only=True, omit_defaults=True):
    """All that a world is. It changes in place, and holds no float, no set and no content.

    A field that is added later needs a default, so that older checkpoints still open.
    """

    luck: Luck
    tick: int = 0
    cued: int = 0
    cues: list[Cue] = []

    def cue(
        self, effect: str, at: Point, *, size: int = 0, facing: int = 0, on: int = 0, text: str = ""
    ) -> None:
        """`text` is not translated, so it suits a number or a formula."""
        self.cued += 1
        self.cues.append(Cue(self.cued, self.tick, effect, *at, size, facing, on, text))


WorldT = TypeVar("WorldT", bound=World)
PanelT = TypeVar("PanelT", bound=Struct)


class BrokenInvariant(AssertionError):
    pass


@dataclass(frozen=True, eq=False, kw_only=True)
class Simulation(Generic[WorldT, PanelT]):
    world_type: type[WorldT]
    begin: Callable[[int], WorldT]  # From a seed.

    # `check` changes nothing. It refuses an action's words, or gives the text to store, and must
    # give that text back unchanged. `obey` is given that text's words, and never fails.
    check: Callable[[WorldT, list[str]], str]
    obey: Callable[[WorldT, list[str]], None]
    systems: Sequence[Callable[[WorldT], None]]

    # What must never be so. A `--dev` server asks after every tick and every action.
    faults: Callable[[WorldT], Iterable[str]]
    is_checked: bool = False

    # Mends a checkpoint that other code or content has made, and leaves its own as they are.
    adapt: Callable[[WorldT], None] | None = None

    # Both are made on every tick, and share nothing that the world will change. The panel is all
    # but the picture: status, dialogue and menus. Each change of it costs a scene and its bytes.
    picture: Callable[[WorldT], Picture]
    panel: Callable[[WorldT], PanelT]

    # The scene's `table` lies over the picture, and is an empty Column while nothing is open.
    legal: Callable[[PanelT], list[str]]
    scene: Callable[[PanelT, Stage], Scene]
    summary: Callable[[PanelT, Speaker], str]
    atlas: Callable[[Speaker], Atlas]

    def step(self, world: WorldT) -> None:
        world.tick += 1
        if world.cues and world.cues[0].tick < world.tick - SECOND:
            world.cues = [cue for cue in world.cues if cue.tick >= world.tick - SECOND]

        for system in self.systems:
            system(world)
        self.audit(world)

    def audit(self, world: WorldT) -> None:
        if self.is_checked and (faults := list(self.faults(world))):
            raise BrokenInvariant(f"at tick {world.tick}: {'; '.join(faults)}")

    def load(self, text: bytes | msgspec.Raw) -> WorldT:
        return self._decoder.decode(text)

    def atlas_for(self, say: Speaker) -> Atlas:
        if say.language not in self._atlases:
            self._atlases[say.language] = self.atlas(say)
        return self._atlases[say.language]

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[WorldT]:
        return msgspec.json.Decoder(self.world_type)

    @cached_property
    def _atlases(self) -> dict[Language, Atlas]:
        return {}


AnySimulation: TypeAlias = Simulation[Any, Any]
