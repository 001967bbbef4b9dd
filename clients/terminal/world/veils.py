"""What lies over a whole picture: fog, darkness, poison, a warp and a fractal."""

import cmath
import math
from collections.abc import Callable, Mapping
from functools import lru_cache

from clients.terminal.world.film import VOID, Dot, Film, mixed, tinted
from domain.scene.worlds import Veil
from domain.worlds.geometry import Cell

FOG, POISON, BUBBLE, WARP = "#737a80", "#4d6b12", "#b6e04a", "#6b2fa0"
DRIFT_MILLIS = 450
FRACTAL_MILLIS = 150

# Few shades make long runs of one colour, which are cheap to send to a terminal.
SHADES = 6

# In tiles from the hero: where a haze begins, and where it is thickest.
CLEAR, THICK = 2, 11

FRACTAL_SIGNS = " ·:-=+*o%#"
FRACTAL_COLOURS = ("#1b0b33", "#6b2fa0", "#d9488b", "#f0b429", "#fff6d8")
MOST_ROUNDS = 22


def draw_veils(film: Film, veils: Mapping[Veil, int], centre: Cell, millis: int) -> None:
    drift = millis // DRIFT_MILLIS
    painters: dict[Veil, Callable[[float], None]] = {
        "warp": lambda strength: _warp(film, strength, centre, drift),
        "fog": lambda strength: _haze(film, FOG, strength, centre, drift),
        "poison": lambda strength: _poison(film, strength, centre, drift),
        "dark": lambda strength: _haze(film, VOID, 1.2 * strength, centre, 0),
        "fractal": lambda strength: _fractal(film, strength, millis // FRACTAL_MILLIS),
    }
    for veil, paint in painters.items():
        if strength := veils.get(veil):
            paint(strength / 100)


def _haze(film: Film, colour: str, strength: float, centre: Cell, drift: int) -> None:
    for y, row in enumerate(film.rows):
        shares = _thickness(-centre[0], film.width, y - centre[1], strength, drift % 20)
        row[:] = (
            tinted(dot, colour, share) if share else dot
            for dot, share in zip(row, shares, strict=True)
        )


@lru_cache(maxsize=1024)
def _thickness(start: int, width: int, down: int, strength: float, drift: int) -> tuple[float, ...]:
    shares = []
    for column in range(start, start + width):
        across = column // 2
        wisp = math.sin(across / 2.5 + down + drift * math.tau / 20) * math.cos(down / 1.7)
        depth = (math.hypot(across, down) + 1.2 * wisp - CLEAR) / (THICK - CLEAR)
        share = min(strength * min(max(depth, 0), 1), 0.95)
        shares.append(math.floor(share * SHADES + 0.4) / SHADES)
    return tuple(shares)


def _poison(film: Film, strength: float, centre: Cell, drift: int) -> None:
    """Bubbles rise through it, a row at a time."""
    _haze(film, POISON, 0.2 + 0.6 * strength, centre, drift)
    for number in range(round(strength * film.width * film.height / 40)):
        x, y = (number * 29 + number**2) % film.width, (number * 7 - drift) % film.height
        if (dot := film.rows[y][x]).weight == "faint":
            film.rows[y][x] = dot._replace(sign="°∘"[number % 2], front=BUBBLE)


def _warp(film: Film, strength: float, centre: Cell, drift: int) -> None:
    """The rows around the hero keep their places, or there would be no telling what is near."""
    for y, row in enumerate(film.rows):
        wave = math.sin(y * 0.8 + drift * 0.9)
        shift = round(wave * 3 * strength) if abs(y - centre[1]) > 1 else 0
        share = round(strength * (1.5 + wave)) / 8
        row[:] = (tinted(dot, WARP, share) for dot in row[shift:] + row[:shift])


def _fractal(film: Film, strength: float, frame: int) -> None:
    """A Julia set that spreads outwards with its strength.

    Its constant goes round the Mandelbrot set's cardioid, where the shapes are whole and bold.
    """
    turn = cmath.rect(1, math.pi + 1.6 * math.sin(frame * 0.02))
    constant = 1.04 * (turn / 2 - turn**2 / 4)
    scale = 1.15 / max(film.height / 2, 1)
    reach = strength * math.hypot(film.width / 4, film.height / 2) * scale

    # The set is the same when turned half round, so the lower half is the upper one's echo.
    for y in range((film.height + 1) // 2):
        for x in range(film.width):
            point = complex((x - (film.width - 1) / 2) / 2, y - (film.height - 1) / 2) * scale
            if abs(point) <= reach:
                film.rows[y][x] = film.rows[-1 - y][-1 - x] = _shade(_escape(point, constant))


def _escape(point: complex, constant: complex) -> int:
    for rounds in range(MOST_ROUNDS):
        if abs(point) > 2:
            return rounds
        point = point * point + constant
    return MOST_ROUNDS


@lru_cache(maxsize=MOST_ROUNDS + 1)
def _shade(rounds: int) -> Dot:
    if rounds == MOST_ROUNDS:
        return Dot()

    depth = (rounds / MOST_ROUNDS) ** 0.7
    stop, share = divmod(min(depth, 0.999) * (len(FRACTAL_COLOURS) - 1), 1)
    colour = mixed(FRACTAL_COLOURS[int(stop)], FRACTAL_COLOURS[int(stop) + 1], share)
    sign = FRACTAL_SIGNS[round(depth * (len(FRACTAL_SIGNS) - 1))]
    return Dot(sign, colour, mixed(VOID, colour, 0.2), "bold")
