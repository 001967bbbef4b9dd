"""The actions: which are accepted when, and what each sets going."""

from collections.abc import Mapping

from domain.actions import parse_number, unknown_action
from domain.content import Words
from domain.games.meadows import bag, combat, story
from domain.games.meadows.hero import nearest_target
from domain.games.meadows.lore.reading import Lore
from domain.games.meadows.play import Play
from domain.games.meadows.saves import start_over
from domain.games.meadows.state import Meadows, News, Talk
from domain.refusal import illegal, require
from domain.text import quoted, spelling
from domain.worlds.paths import find_path
from domain.worlds.walking import check_walk, obey_walk

ARMS = ("strike", "resonate", "charge", "release", "use")


def check(lore: Lore, world: Meadows, words: list[str]) -> str:
    play = Play(lore, world)
    if world.talk:
        return _check_talk(play, world.talk, words)
    if world.show:
        require(words in (["next"], ["skip"]), "watching")
        return words[0]
    if world.page:
        return _check_page(play, words)
    return _check_roaming(play, words)


def obey(lore: Lore, world: Meadows, words: list[str]) -> None:
    play = Play(lore, world)
    if world.is_reading:
        _obey_reader(play, words)
    elif not obey_walk(words, play.hero.walker, play.here.grid, play.hero.body):
        _obey_roamer(play, words[0])
    story.settle(play)


def _check_talk(play: Play, talk: Talk, words: list[str]) -> str:
    choices = len(story.node_of(play, talk).offered(play.facts))
    if not choices:
        require(words == ["next"], "reading")
        return "next"

    match words:
        case ["choose", number] | [number] if number.isdecimal():
            require(1 <= parse_number(number) <= choices, "choosing", most=choices)
            return f"choose {parse_number(number)}"
    raise illegal("choosing", most=choices)


def _check_page(play: Play, words: list[str]) -> str:
    match play.world.page, words:
        case (_, ["close"]) | ("bag", ["restart"]) | ("restart", ["confirm"]):
            return words[0]
        case "bag", ["heal"]:
            return _check_heal(play)
        case "book", ["follow", *name] if name:
            quests = {each: play.lore.quests[each].name for each in play.here.open_quests}
            return f"follow {_called(name, quests, 'no-such-quest')}"
        case "shop", ["buy", *name] if name:
            wares = {each: play.numbers.items[each].name for each in play.numbers.wares}
            item = _called(name, wares, "no-such-ware")
            if objection := bag.objection(play, item):
                raise illegal(objection)
            return f"buy {item}"
    raise illegal(f"in-{play.world.page}")


def _check_roaming(play: Play, words: list[str]) -> str:
    targets = play.here.targets | play.world.creatures.foes
    if walk := check_walk(words, play.here.grid, play.hero.body, targets):
        if words[0] == "approach":
            _check_way(play, parse_number(words[1]))
        return walk

    match words:
        case [verb] if verb in ARMS or verb == "bag":
            return verb
        case ["book"]:
            require(play.here.has_journal, "no-book")
            return "book"
        case ["heal"]:
            return _check_heal(play)
        case ["next" | "close" | "skip" | "choose" | "confirm", *_]:
            raise illegal("nothing-open")
        case ["buy" | "follow" | "restart" as verb, *_]:
            raise illegal(f"where-to-{verb}")
    raise unknown_action(" ".join(words))


def _check_way(play: Play, target: int) -> None:
    goal = (play.here.targets.get(target) or play.world.creatures.bodies[target]).cell
    require(find_path(play.here.grid, play.hero.body.cell, goal) is not None, "no-way-there")


def _check_heal(play: Play) -> str:
    require(play.hero.hearts < play.numbers.hero.hearts, "not-hurt")
    require(bag.remedy(play), "no-remedy")
    return "heal"


def _called(typed: list[str], names: Mapping[str, Words], refusal: str) -> str:
    """By its id, or by its name in either language."""
    wanted = spelling(" ".join(typed))
    for key, name in names.items():
        if wanted in (spelling(key), spelling(name.en), spelling(name.ru)):
            return key
    raise illegal(refusal, name=quoted(" ".join(typed)), choices=", ".join(names) or "—")


def _obey_reader(play: Play, words: list[str]) -> None:
    match words:
        case ["next"]:
            story.read_on(play)
        case ["choose", number]:
            story.read_on(play, int(number) - 1)
        case ["skip"]:
            story.skip_show(play)
        case ["close"]:
            play.world.page = ""
        case ["heal"]:
            bag.take_remedy(play)
        case ["buy", item]:
            bag.buy(play, item)
        case ["follow", quest]:
            play.world.followed, play.world.page = quest, ""
        case ["restart"]:
            play.world.page = "restart"
        case ["confirm"]:
            start_over(play)


def _obey_roamer(play: Play, verb: str) -> None:
    match verb:
        case "strike":
            combat.strike(play)
        case "resonate" | "charge":
            combat.begin_charge(play, lets_go=verb == "resonate")
        case "release":
            combat.release(play)
        case "use":
            _use(play)
        case "heal":
            bag.take_remedy(play)
        case "bag" | "book":
            play.world.page, play.world.news = verb, []


def _use(play: Play) -> None:
    if target := nearest_target(play):
        play.hero.walker.stop()
        play.hero.walker.target = target
    else:
        play.tell(News("nothing"))
