"""Names, figures and changes in words."""

from msgspec.structs import asdict

from domain.games.guild.book import Book
from domain.games.guild.combat.simulation import TICK_MILLIS
from domain.games.guild.combat.units import Unit
from domain.games.guild.naming import NUMERALS, ROOM
from domain.games.guild.run import Change, Relic
from domain.games.guild.shapes import Bonus
from domain.messages import Speaker
from domain.scene.notation import dotted


def numeral(rank: int) -> str:
    return NUMERALS[rank - 1]


def name_of(book: Book, name: str, say: Speaker) -> str:
    """An id that today's content lacks stands for itself."""
    return book.names[name].said(say.language) if name in book.names else name


def class_name(book: Book, relic: Relic | None, say: Speaker) -> str:
    if relic is None:
        return book.numbers.vessels.clay.name.said(say.language)
    return f"{name_of(book, relic.kind, say)} {numeral(relic.rank)}"


def thing_name(book: Book, thing: Relic | str, say: Speaker) -> str:
    return class_name(book, thing, say) if isinstance(thing, Relic) else name_of(book, thing, say)


def token_name(book: Book, token: str, say: Speaker) -> str:
    """A relic, an item or a banner, as an action spells it."""
    if token == ROOM:
        return say("more-room")
    if token[:1].isalpha() and token[-1].isdecimal():
        return class_name(book, Relic(token[:-1], int(token[-1])), say)
    return name_of(book, token, say)


def vessel_name(slot: int, say: Speaker) -> str:
    return say(f"vessel-{slot + 1}")


def action_text(book: Book, action: str, say: Speaker) -> str:
    """A shared choice, by the message `do-VERB`."""
    verb, _, target = action.partition(" ")
    vessel = vessel_name(int(target) - 1, say) if target.isdecimal() else ""
    return say(f"do-{verb}", name=token_name(book, target, say), vessel=vessel)


def stats_text(unit: Unit, say: Speaker) -> str:
    blows = say(
        "stat-damage", damage=unit.damage, seconds=round(unit.swing * TICK_MILLIS / 1000, 1)
    )
    return dotted(
        blows,
        say("stat-armour", amount=unit.armour) if unit.armour else "",
        say("stat-reach", amount=unit.reach) if unit.reach > 1 else "",
    )


def bonus_text(bonus: Bonus, say: Speaker) -> str:
    amounts = asdict(bonus).items()
    return ", ".join(say(f"bonus-{name}", amount=amount) for name, amount in amounts if amount)


def gear_text(book: Book, name: str, say: Speaker) -> str:
    gear = book.items.get(name) or book.banners.get(name)
    return bonus_text(gear.bonus, say) if gear else ""


def gold_text(gold: int, say: Speaker) -> str:
    if not gold:
        return ""
    return say("gold-gained" if gold > 0 else "gold-spent", amount=abs(gold))


def change_text(book: Book, change: Change, say: Speaker) -> str:
    gained = [thing for thing in (change.relic, change.item, change.banner) if thing]
    lost = [thing for thing in (change.lost_relic, change.lost_item) if thing]
    touched = {"cracked": change.cracked, "mended": change.mended, "tempered": change.tempered}

    parts = [gold_text(change.gold, say)]
    parts += [f"−{thing_name(book, thing, say)}" for thing in lost]
    parts += [f"+{thing_name(book, thing, say)}" for thing in gained]
    parts += [f"+{say('more-room')}"] * change.room
    for how, slots in touched.items():
        if slots:
            names = ", ".join(vessel_name(slot, say) for slot in slots)
            parts.append(say(f"change-{how}", names=names))
    return dotted(*parts)
