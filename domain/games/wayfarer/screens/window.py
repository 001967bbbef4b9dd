"""The view from the cockpit: a port or a fight, put together from `sprites.svg`."""

from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

from domain.games.wayfarer.combat.model import Fight
from domain.games.wayfarer.environment.conditions import hazards_at
from domain.games.wayfarer.events import Acted, FoeActed
from domain.games.wayfarer.ship.model import Ship
from domain.games.wayfarer.view import View
from domain.randomness import Random
from domain.scene import Illustration

WIDTH, HEIGHT = 600, 240
CENTRE, HORIZON = WIDTH // 2, HEIGHT // 2
STARS = 40

OURS, THEIRS = "#f0b429", "#ec5f4c"
SUNS = ("#ffe9a8", "#ffb070", "#cfe4ff", "#ff8a78")
STATIONS = ("station-wheel", "station-spire", "station-rock")

# The place and scale of each planet, nearest first.
ORBITS = ((455, 125, 1.55), (285, 50, 0.55), (180, 66, 0.3))

# Ships are drawn by their figures, so that added content needs no art.
HAULERS_HOLD, HAULERS_SPEED = 40, 2
RANGE_STEP, CLOSE_UP = 62, 1.35
HITS = ("hit", "guns", "engines")


def picture(view: View) -> Illustration:
    random = Random(f"{view.galaxy.key}/{view.here}/window")
    layers = [_stars(random), _placed("sun", 70, 54, colour=random.choice(SUNS))]
    layers += [_placed(hazard, CENTRE, HORIZON) for hazard in hazards_at(view, view.here)]
    layers += _fight(view, view.fight) if view.fight else _port(view, random)

    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"'
    return Illustration(f"<svg {frame}>{''.join(layers)}</svg>")


def _stars(random: Random) -> str:
    dots = "".join(f"M{random.below(WIDTH)} {random.below(HEIGHT)}h0" for _ in range(STARS))
    return f'<path d="{dots}" stroke="#cfd8e6" stroke-width="1.4" stroke-linecap="round"/>'


def _port(view: View, random: Random) -> list[str]:
    layers = []
    for planet, orbit in zip(view.system.planets, ORBITS, strict=False):
        sprite = f"planet-{planet}"
        layers.append(_placed(sprite if sprite in _sprites() else "planet", *orbit))
        if planet != "twins":
            layers.append(_placed("night", *orbit))

    ship = view.ship
    sprites = [_hull(ship), *_scars(ship.plating, ship.most_plating)]
    if not view.is_docked:
        sprites.append("exhaust")

    layers.append(_placed(random.choice(STATIONS), 275, 150))
    return layers + [_placed(sprite, 150, 160, _size(ship.most_plating)) for sprite in sprites]


def _fight(view: View, fight: Fight) -> list[str]:
    ship, apart = view.ship, RANGE_STEP * fight.range + 26
    left, right = CENTRE - apart, CENTRE + apart

    ours = ["exhaust", _hull(ship), *_scars(ship.plating, ship.most_plating)]
    theirs = ["ship-hauler" if fight.speed <= HAULERS_SPEED else "ship-blade"]
    theirs += _scars(fight.plating, fight.most_plating)
    if "engines" not in fight.crippled:
        theirs.append("exhaust")
    if fight.shield:
        ours.append("shield")
    if fight.foe_shield:
        theirs.append("shield")

    size, foe_size = _size(ship.most_plating, CLOSE_UP), _size(fight.most_plating, CLOSE_UP)
    layers = [_placed(each, left, HORIZON, size) for each in ours]
    layers += [_placed(each, right, HORIZON, foe_size, colour=THEIRS, facing=-1) for each in theirs]
    for event in view.latest:
        if isinstance(event, Acted):
            layers += _shot(event, left, right, OURS)
        elif isinstance(event, FoeActed):
            layers += _shot(event, right, left, THEIRS)
    return layers


def _shot(event: Acted | FoeActed, start: int, end: int, colour: str) -> list[str]:
    """Each side's beam keeps to its own edge, so that the two do not cross."""
    if event.act not in (*HITS, "miss"):
        return []

    facing = 1 if end > start else -1
    y = HORIZON - facing * (12 if event.act in HITS else 70)
    line = f"M{start + 45 * facing} {HORIZON - 4 * facing}L{end} {y}"
    beam = f'<path d="{line}" stroke="{colour}" stroke-width="2" stroke-linecap="round"/>'
    return [beam, _placed("blast", end, y)] if event.act in HITS else [beam]


def _hull(ship: Ship) -> str:
    return "ship-hauler" if ship.hold >= HAULERS_HOLD else "ship-dart"


def _scars(plating: int, most: int) -> list[str]:
    return ["smoke"] if 2 * plating <= most else []


def _size(plating: int, zoom: float = 1) -> float:
    return round(zoom * min(0.85 + plating / 250, 1.3), 2)


def _placed(
    sprite: str, x: int, y: int, scale: float = 1, *, colour: str = OURS, facing: int = 1
) -> str:
    transform = f"translate({x} {y}) scale({facing * scale} {scale})"
    return f'<g transform="{transform}" color="{colour}">{_sprites()[sprite]}</g>'


@cache
def _sprites() -> dict[str, str]:
    sheet = ElementTree.fromstring(files(__package__).joinpath("sprites.svg").read_bytes())

    # The picture declares the namespace once for all of them.
    for element in sheet.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None
    return {each.attrib.pop("id"): ElementTree.tostring(each, "unicode") for each in sheet}
