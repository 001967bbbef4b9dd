"""What each tool takes, and the ordinary action that it comes to. A bare call only looks."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from domain.games.idle.book import Book
from domain.games.idle.journal import LONGEST_JOURNAL
from domain.games.idle.naming import look_up
from domain.games.idle.orders import parse_order
from domain.games.idle.view import View
from domain.refusal import illegal, require
from domain.text import quoted
from domain.units import DAY

LONGEST_SKIP = 366 * DAY // 1000
WORK_VERBS = ("gather", "craft", "fight", "go", "stop")

Name: TypeAlias = Annotated[str, Meta(max_length=60)]
Quantity: TypeAlias = Annotated[int | str, Meta(description='A whole number, or "all".')]


def about(text: str) -> Meta:
    return Meta(description=text)


class Nothing(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Work(Nothing, frozen=True):
    action: Annotated[Name, about("gather, craft, fight, go or stop; or a gathering skill.")] = ""
    target: Annotated[Name, about("A material, recipe, monster or zone.")] = ""
    zone: Annotated[Name, about("A zone to go to. Work takes you to its zone by itself.")] = ""


class Craft(Nothing, frozen=True):
    recipe: Annotated[Name, about("The item to make.")] = ""
    quantity: Quantity = ""


class Upgrades(Nothing, frozen=True):
    buy: Annotated[Name, about("The upgrade to buy.")] = ""


class Trade(Nothing, frozen=True):
    action: Annotated[Name, about("sell (the default) or buy.")] = ""
    item: Annotated[Name, about('An item, or "all" to sell all spare goods.')] = ""
    quantity: Quantity = ""


class Use(Nothing, frozen=True):
    item: Annotated[Name, about("Food or a boost from the pack.")] = ""


class Bank(Nothing, frozen=True):
    action: Annotated[Name, about("deposit (the default) or withdraw.")] = ""
    item: Annotated[Name, about('An item, or "all" to deposit all spare goods.')] = ""
    quantity: Quantity = ""


class Combat(Nothing, frozen=True):
    monster: Annotated[Name, about("The monster to fight, again and again.")] = ""
    flee: Annotated[bool, about("Stop fighting.")] = False


class Quests(Nothing, frozen=True):
    claim: Annotated[Name, about("The finished quest to hand in.")] = ""


class Market(Nothing, frozen=True):
    item: Annotated[Name, about("Only this item, with where it comes from.")] = ""


class Prestige(Nothing, frozen=True):
    confirm: Annotated[bool, about("Reset this island's progress for embers.")] = False
    perk: Annotated[Name, about("A perk to buy with embers.")] = ""


class Log(Nothing, frozen=True):
    limit: Annotated[int, Meta(ge=1, le=LONGEST_JOURNAL, description="How many lines.")] = 10


class Tick(Nothing, frozen=True):
    seconds: Annotated[int, Meta(ge=0, le=LONGEST_SKIP, description="Skip ahead (--dev only).")] = 0


def work(book: Book, view: View, given: Work) -> str | None:
    """A bare name means the work that it stands for, and a skill its most advanced task."""
    order = parse_order(f"{given.action} {given.target}")
    if not order.verb:
        return _ordered("go", given.zone)
    if order.verb in WORK_VERBS and look_up(book, order.name) not in book.skills:
        name = order.name or (given.zone if order.verb == "go" else "")
        return _joined(order.verb, name, order.amount)

    name = look_up(book, given.target or given.action)
    is_verb_known = order.verb in WORK_VERBS or look_up(book, given.action) in book.skills
    if name in book.skills:
        name = _most_advanced(view, name, look_up(book, given.zone) or view.zone)
    if (given.action and given.target and not is_verb_known) or name not in {
        *book.tasks,
        *book.zones,
    }:
        typed = quoted(_joined(given.action, given.target))
        raise illegal("not-a-tool-action", name=typed, ids=", ".join(WORK_VERBS))
    return f"{book.tasks[name].kind} {name}" if name in book.tasks else f"go {name}"


def _most_advanced(view: View, skill: str, zone: str) -> str:
    """With none learnt it is the easiest, whose refusal then tells the level that is needed."""
    tasks = [name for name, row in view.tasks.items() if (row.skill, row.zone) == (skill, zone)]
    learnt = [name for name in tasks if view.has_learnt(name)]
    return learnt[-1] if learnt else next(iter(tasks), skill)


def craft(view: View, given: Craft) -> str | None:
    return _ordered("craft", given.recipe, given.quantity)


def upgrades(view: View, given: Upgrades) -> str | None:
    return _ordered("upgrade", given.buy)


def trade(view: View, given: Trade) -> str | None:
    return _either(("sell", "buy"), given)


def use(view: View, given: Use) -> str | None:
    return _ordered("use", given.item)


def bank(view: View, given: Bank) -> str | None:
    return _either(("deposit", "withdraw"), given)


def combat(view: View, given: Combat) -> str | None:
    if not given.flee:
        return _ordered("fight", given.monster)
    require(view.activity and view.activity.kind == "fight", "not-fighting")
    return "stop"


def quests(view: View, given: Quests) -> str | None:
    return _ordered("claim", given.claim)


def prestige(view: View, given: Prestige) -> str | None:
    require(not (given.confirm and given.perk), "prestige-or-perk")
    return "prestige" if given.confirm else _ordered("learn", given.perk)


def _either(verbs: tuple[str, str], given: Trade | Bank) -> str | None:
    verb = given.action.strip().lower()
    if verb in ("", "list", "view") and not given.item.strip():
        return None

    require(verb in ("", *verbs), "not-a-tool-action", name=quoted(verb), ids=", ".join(verbs))
    return _joined(verb or verbs[0], given.item, str(given.quantity))


def _ordered(verb: str, name: str, quantity: int | str = "") -> str | None:
    return _joined(verb, name, str(quantity)) if name.strip() else None


def _joined(*pieces: str) -> str:
    return " ".join(filter(None, pieces))
