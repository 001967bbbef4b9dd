"""A world together with its content, which is what every rule works on."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from domain.games.meadows.lore.areas import HERO, Lair
from domain.games.meadows.lore.numbers import Breed
from domain.games.meadows.lore.reading import Lore
from domain.games.meadows.state import RADIUS, Foe, Meadows, News, Show
from domain.games.meadows.surroundings import surroundings_of
from domain.worlds.entities import Body
from domain.worlds.geometry import SECOND, Cell, Point, distance, middle_of
from domain.worlds.grid import Grid
from domain.worlds.scripts import Order, orders

NEWS_TICKS = 4 * SECOND
MOST_NEWS = 3


class Beast(NamedTuple):
    """A foe with all that is known of it."""

    play: "Play"
    id: int
    foe: Foe
    body: Body
    lair: Lair
    breed: Breed

    @property
    def home(self) -> Point:
        return middle_of(self.lair.cell)

    @property
    def gap(self) -> int:
        """To the hero."""
        return distance(self.body.point, self.play.hero.body.point)

    @property
    def waited(self) -> int:
        return self.play.world.clock - self.foe.mood.since

    def become(self, mood: str) -> None:
        self.foe.mood.become(mood, self.play.world.clock)
        self.foe.route, self.foe.until = [], 0


class Play:
    def __init__(self, lore: Lore, world: Meadows) -> None:
        self.lore, self.numbers = lore, lore.numbers
        self.world, self.hero = world, world.hero
        self.here = surroundings_of(lore, world)

    @property
    def facts(self) -> dict[str, int]:
        return self.world.facts

    def beast(self, entity: int) -> Beast:
        creatures = self.world.creatures
        foe = creatures.foes[entity]
        lair = self.here.area.lairs[foe.lair]
        return Beast(
            self, entity, foe, creatures.bodies[entity], lair, self.numbers.foes[lair.breed]
        )

    def beasts(self) -> list[Beast]:
        return [self.beast(entity) for entity in self.world.creatures.foes]

    def cue(self, effect: str, *, size: int = 0, text: str = "") -> None:
        """On the hero."""
        body = self.hero.body
        self.world.cue(effect, body.point, size=size, facing=body.facing, on=HERO, text=text)

    def tell(self, news: News) -> None:
        """More of what has just been told is added up."""
        world = self.world
        same = [
            each for each in world.news if (each.kind, each.subject) == (news.kind, news.subject)
        ]
        others = [each for each in world.news if each not in same]
        total = news.count + sum(each.count for each in same)

        world.news = [*others, News(news.kind, news.subject, total)][-MOST_NEWS:]
        world.news_until = world.clock + NEWS_TICKS

    def carry_out(self, effects: str) -> None:
        if effects:
            for order in orders(effects):
                self._obey(order)
            self.take_stock()

    def add(self, fact: str, amount: int) -> None:
        """To be followed by `take_stock`."""
        total = self.facts.get(fact, 0) + amount
        if total > 0:
            self.facts[fact] = total
        else:
            self.facts.pop(fact, None)

    def give(self, item: str, amount: int) -> None:
        self.add(item, amount)
        self.tell(News("got", item, amount))
        self.cue("gain")

    def heal(self, hearts: int) -> None:
        healed = min(hearts, self.numbers.hero.hearts - self.hero.hearts)
        if healed:
            self.hero.hearts += healed
            self.tell(News("healed", count=healed))
            self.cue("heal", text=f"+{healed}")

    def take_stock(self) -> None:
        """Follows up a change of the facts."""
        before, self.here = self.here, surroundings_of(self.lore, self.world)
        if self.here.ground != before.ground:
            self.make_room()

        for quest in self.here.stages:
            if quest in self.here.open_quests and quest not in before.stages:
                self.tell(News("quest", quest))
            elif quest in before.open_quests and quest not in self.here.open_quests:
                self.tell(News("done", quest))
                self.cue("quest")

    def make_room(self) -> None:
        """Moves whoever the ground has closed over."""
        grid = self.here.grid
        for body in (self.hero.body, *(beast.body for beast in self.beasts())):
            if not grid.fits(body.x, body.y, RADIUS):
                body.x, body.y = middle_of(nearest_open(grid, body.cell))

    def _obey(self, order: Order) -> None:
        verb, amount, name = order
        match verb:
            case "set":
                self.facts[name] = 1
            case "clear":
                self.facts.pop(name, None)
            case "give":
                self.give(name, amount)
            case "take":
                self.add(name, -amount)
            case "heal":
                self.heal(amount)
            case "trade":
                self.world.page = "shop"
            case "play":
                self.world.show = Show(name=name, length=len(self.lore.cutscenes[name]))


def nearest_open(grid: Grid, cell: Cell) -> Cell:
    """Content is checked to have an open cell in every area."""
    return next(each for each in _outwards(cell) if grid.is_open(*each))


def _outwards(cell: Cell) -> Iterator[Cell]:
    for steps in count():
        for down in range(steps, -steps - 1, -1):
            across = steps - abs(down)
            yield cell[0] + across, cell[1] + down
            yield cell[0] - across, cell[1] + down
