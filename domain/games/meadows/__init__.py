"""Ashen Meadows: a small action RPG in real time."""

from dataclasses import replace
from functools import partial

from domain.content import Content, shipped_content
from domain.game import AnyGame
from domain.games.meadows import actions, pilot, saves, study, systems
from domain.games.meadows.lore.reading import Lore
from domain.games.meadows.lore.soundness import check_lore
from domain.games.meadows.screens import panel, picture, scene
from domain.games.meadows.state import Meadows
from domain.icons import picture_icon
from domain.studies import Study
from domain.worlds.game import world_game
from domain.worlds.simulation import Simulation


def with_content(content: Content) -> AnyGame:
    lore = Lore(content)
    check_lore(lore)

    simulation = Simulation(
        world_type=Meadows,
        begin=partial(saves.begin, lore),
        adapt=partial(saves.adapt, lore),
        check=partial(actions.check, lore),
        obey=partial(actions.obey, lore),
        systems=(partial(systems.advance, lore),),
        faults=partial(systems.faults, lore),
        picture=partial(picture.picture, lore),
        panel=partial(panel.panel, lore),
        legal=panel.legal,
        scene=partial(scene.scene, lore),
        summary=partial(scene.summary, lore),
        atlas=partial(picture.atlas, lore),
    )
    game = replace(world_game(__name__, simulation), icon=picture_icon(__name__), bot=pilot.choose)
    return replace(game, study=Study(partial(study.study, game)), with_content=with_content)


GAME = with_content(shipped_content(__name__))
