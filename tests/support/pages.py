"""Scenes that are too much for one screen, such as a saved game's, made from a seed."""

import math
from itertools import product
from typing import get_args

from domain.randomness import Random
from domain.scene import (
    Amount,
    Beat,
    Column,
    Counter,
    Field,
    Fight,
    Fighter,
    Key,
    Map,
    Menu,
    MenuItem,
    Move,
    Place,
    Region,
    Scene,
    Square,
    Tab,
    Tabs,
    Text,
)
from domain.scene.fields import Arms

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


def fighters():
    """Four of ours and eight enemies, with every kind of arms. The last has yet to appear."""
    arms = [*get_args(Arms)[1:], "none", "bow"]
    ours = [
        Fighter(
            f"unit {n}", f"Hero {n}", "ABCD"[n], 1 + n % 2, 1 + n, 90, 90, arms[n], is_own=not n
        )
        for n in range(4)
    ]
    theirs = [
        Fighter(
            *(f"unit {n}", f"Foe {n}", "efghijkl"[n - 4], 8 + n % 2, n // 2 - 1),
            *(0 if n == 11 else 30, 30, arms[n]),
            is_enemy=True,
            is_large=n == 8,
            detail="Bites.",
        )
        for n in range(4, 12)
    ]
    return (*ours, *theirs)


def camp(tabs_id="camp", spread=False):
    """Tabs with a field to place fighters on, a shop and a map."""
    taken = {(each.x, each.y) for each in fighters()}
    free = [spot for spot in product(range(3), range(6)) if spot not in taken]
    squares = tuple(Square(f"square {x} {y}", x, y) for x, y in free)
    placings = [Move(f"place {each.id}", ("unit 0", each.id)) for each in squares]

    tabs = (
        Tab("field", "Field", Field(10, 6, fighters(), squares)),
        Tab("shop", "Shop", shop().table, badge="2"),
        Tab("map", "Map", star_map(1).table),
    )
    moves = (
        *placings,
        Move("buy item 0", ("item 0",)),
        Move("equip", ("item 1", "unit 1")),
        Move("buy item 2", ("item 2",), "Buy", confirm=True),
        Move("ready", label="Ready"),
        Move("haggle", label="Haggle", tab="shop"),
    )
    return Scene(Tabs(tabs_id, tabs, spread), "Place your fighters", SIDE, moves)


def brawl(seed, ticks=120):
    """A fight of random deeds, and what each fighter has dealt and taken by its end."""
    random = Random(seed)
    units = fighters()
    spots = [(each.x, each.y) for each in units]
    health = [each.health for each in units[:-1]] + [30]
    totals = [[0, 0] for _ in units]
    beats = [Beat(1, "appear", 11, x=9, y=5)]

    for tick in range(2, ticks + 1):
        standing = [number for number, left in enumerate(health) if left]
        who, whom = random.choice(standing), random.choice(standing)
        deed = random.choice(["move", "move", "hit", "shot", "heal", "guard", "cast", "stun"])
        amount = 0 if deed == "cast" else min(1 + random.below(12), health[whom])

        if deed == "move":
            x, y = spots[who]
            spots[who] = x + (1 if x < 5 else -1), y
        elif deed in ("hit", "shot"):
            health[whom] -= amount
            totals[who][0] += amount
            totals[whom][1] += amount
        elif deed == "heal":
            amount = min(amount, units[whom].most - health[whom])
            health[whom] += amount

        beats.append(Beat(tick, deed, who, whom, amount, *spots[who]))
        if not health[whom]:
            beats.append(Beat(tick, "fall", whom))

    fight = Fight(f"brawl {seed}", ticks, 100, tuple(beats), "Victory", ("Whirlwind",))
    tabs = Tab("fight", "Fight", Field(10, 6, units, fight=fight)), Tab("tale", "Tale", Text("…"))
    return Scene(Tabs("brawl", tabs), "Watch", SIDE, (Move("on", label="Go on"),)), totals
