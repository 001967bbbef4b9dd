"""Values that differ whenever a world would be drawn differently, which most ticks are not."""

from clients.terminal.table.model import TableModel
from clients.terminal.world.picture import PHASE_MILLIS, is_restless
from clients.terminal.world.scenery import Scenery, place_of
from clients.terminal.world.sight import Sight
from clients.terminal.world.veils import FRACTAL_MILLIS

EFFECT_FRAME_MILLIS = 50

# The maps show what is out of sight too, and are brought up to date so often.
MAP_MILLIS = 2 * PHASE_MILLIS


def own_look(model: TableModel, scenery: Scenery) -> object:
    sight = model.reading.sight
    hero = sight.hero(scenery)
    return (
        hero and (place_of((hero.x, hero.y)), hero.facing, hero.pose),
        (sight.goal, sight.pointer, sight.chosen, sight.shows_map),
        (model.notice, model.is_mid_move),
    )


def surroundings(scenery: Scenery, sight: Sight) -> object:
    period = MAP_MILLIS
    if scenery.showing():
        period = EFFECT_FRAME_MILLIS
    elif scenery.camera.veils.get("fractal"):
        period = FRACTAL_MILLIS
    elif is_restless(scenery):
        period = PHASE_MILLIS

    sprites = [
        (place_of((sprite.x, sprite.y)), sprite.look, sprite.pose, sprite.health, sprite.mark)
        for sprite in scenery.sprites.values()
        if sight.sees(sprite)
    ]
    top = max(sight.corner[1], 0)
    return sprites, scenery.ground[top : top + sight.size[1]], scenery.millis // period
