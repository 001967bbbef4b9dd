"""All that is shown but the picture, as ids, and the actions that it allows."""

from msgspec import Struct

from domain.games.meadows import bag
from domain.games.meadows.actions import ARMS
from domain.games.meadows.hero import nearest_target
from domain.games.meadows.lore.reading import Lore
from domain.games.meadows.play import Play
from domain.games.meadows.state import Meadows, News, Page, Talk
from domain.games.meadows.story import node_of
from domain.games.meadows.surroundings import Goal
from domain.games.meadows.weather import Weather, weather_at
from domain.worlds.geometry import SECOND
from domain.worlds.walking import WALKING


class Saying(Struct, frozen=True):
    """`choices` are the places, among all of the node's, of those that are offered."""

    name: str
    node: str
    choices: tuple[int, ...]


class Watching(Struct, frozen=True):
    name: str
    step: int


class Panel(Struct, frozen=True):
    """`breath` is the seconds until a resonance, and `near` the look of what `use` would pick."""

    area: str
    hearts: int
    breath: int
    weather: Weather
    bag: dict[str, int]
    flags: tuple[str, ...]
    quests: dict[str, str]
    open_quests: tuple[str, ...]
    goal: Goal | None
    news: tuple[News, ...]
    near: str
    remedy: str | None
    has_journal: bool
    talk: Saying | None
    show: Watching | None
    page: Page
    affordable: tuple[str, ...]


def panel(lore: Lore, world: Meadows) -> Panel:
    play = Play(lore, world)
    here, show = play.here, None if world.talk else world.show
    page = "" if world.talk or show else world.page
    wares = lore.numbers.wares if page == "shop" else {}

    return Panel(
        area=world.area,
        hearts=world.hero.hearts,
        breath=max(-((world.clock - world.hero.breath.ready_at) // SECOND), 0),
        weather=weather_at(play, world.clock),
        bag=here.bag,
        flags=here.flags,
        quests=here.stages,
        open_quests=here.open_quests,
        goal=here.goal,
        news=tuple(world.news),
        near="" if world.is_reading else _near(play),
        remedy=bag.remedy(play),
        has_journal=here.has_journal,
        talk=_saying(play, world.talk) if world.talk else None,
        show=Watching(show.name, show.playing.step) if show else None,
        page=page,
        affordable=tuple(item for item in wares if not bag.objection(play, item)),
    )


def legal(panel: Panel) -> list[str]:
    heal = ["heal"] if panel.remedy else []
    if panel.talk:
        return [f"choose {at + 1}" for at in range(len(panel.talk.choices))] or ["next"]
    if panel.show:
        return ["next", "skip"]

    match panel.page:
        case "bag":
            return ["close", *heal, "restart"]
        case "book":
            return [*(f"follow {quest}" for quest in panel.open_quests), "close"]
        case "shop":
            return [*(f"buy {item}" for item in panel.affordable), "close"]
        case "restart":
            return ["close", "confirm"]
    return [*WALKING, *ARMS, "bag", *(["book"] if panel.has_journal else []), *heal]


def _saying(play: Play, talk: Talk) -> Saying:
    node = node_of(play, talk)
    return Saying(talk.name, talk.node, tuple(map(node.choices.index, node.offered(play.facts))))


def _near(play: Play) -> str:
    target = nearest_target(play)
    if target is None:
        return ""
    if target in play.here.targets:
        return play.here.targets[target].look
    return play.beast(target).lair.breed
