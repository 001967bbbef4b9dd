"""Scenes that are too much for one screen, such as a saved game's, made from a seed."""

import math
from itertools import product

from domain.randomness import Random
from domain.scene import (
    Amount,
    Column,
    Counter,
    Key,
    Map,
    Menu,
    MenuItem,
    Move,
    Place,
    Region,
    Scene,
    Text,
)

SYLLABLES = ["ka", "vor", "li", "tes", "mu", "dra", "nex", "or", "shi", "bel"]
TONES = ["plain", "plain", "quiet", "good", "warning", "danger", "accent"]
SIDE = (Text("Side"),)
PRESS = Move("press", label="Press", key="p", repeats=5)


def word(random):
    return "".join(random.choice(SYLLABLES) for _ in range(2 + random.below(2)))


def words(random, count):
    return " ".join(word(random) for _ in range(count))


def star_map(seed):
    random = Random(seed)
    squares = list(product(range(0, 100, 10), range(0, 60, 10)))
    places = []
    for number in range(45):
        x, y = squares.pop(random.below(len(squares)))
        spot = x + random.below(8), y + random.below(8)
        badge = "" if number % 11 else "!"
        looks = word(random).title(), random.choice(TONES), badge, words(random, 9)
        places.append(Place(f"star {number}", *spot, *looks))

    def nearest(place):
        return sorted(places, key=lambda other: math.dist((place.x, place.y), (other.x, other.y)))

    links = tuple((place.id, other.id) for place in places for other in nearest(place)[1:4])
    here, *around = nearest(places[1])
    chart = Map(
        100,
        60,
        tuple(places),
        links,
        regions=(Region(25, 20, 14, "Nebula"), Region(75, 40, 10, "Storm", "danger")),
        here=here.id,
        reach=22,
        route=(here.id, around[0].id, around[6].id),
        legend=(Key("Safe", "good"), Key("Pirates", "danger"), Key("Contract", badge="!")),
    )
    moves = tuple(Move(f"go {place.id}", (place.id,)) for place in places if place is not here)
    return Scene(Column((chart,)), "Choose a star", SIDE, (*moves, Move("dock", label="Dock")))


def shop(stock=1234):
    """Every third item is too dear."""
    random = Random("shop")
    items = tuple(
        MenuItem(
            f"item {number}",
            words(random, 1 + number % 4),
            note=words(random, 2),
            figure=str(7**number)[:4],
            detail=words(random, 3 + number % 5 * 5),
        )
        for number in range(30)
    )
    moves = [Move(f"buy {item.id}", (item.id,)) for at, item in enumerate(items) if at % 3 < 2]
    counter = Counter("Bars", stock, 40, ("K", "M"), "+40/s")
    return Scene(Column((counter, Menu(items))), "Buy something", SIDE, (PRESS, *moves))


def stall():
    """Its one row is picked, and then asks for an amount."""
    buy = Move("buy ore", ("ore",), "Buy", amount=Amount(1, 9))
    moves = buy, Move("dock", label="Dock")
    return Scene(Menu((MenuItem("ore", "Ore"),)), "Trade", SIDE, moves)


def tale(seed):
    random = Random(seed)
    prose = [Text(f"{words(random, 60)}.") for _ in range(4)]
    choices = tuple(MenuItem(f"choice {number}", words(random, 14)) for number in range(4))
    moves = tuple(Move(choice.id, (choice.id,)) for choice in choices)
    return Scene(Column((Text("A tale", "heading"), *prose, Menu(choices))), "Choose", SIDE, moves)
