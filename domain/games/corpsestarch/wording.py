"""Amounts, bonuses and changes in words. Bonuses are told from their numbers, so never wrongly."""

from domain.games.corpsestarch.book import Book
from domain.games.corpsestarch.economy import MILLI
from domain.games.corpsestarch.events import Change
from domain.games.corpsestarch.shapes import Bonus, Producer, Upgrade
from domain.messages import Message, Speaker
from domain.scene.notation import short_number
from domain.units import DAY, HOUR, MINUTE

SUFFIXES = ("K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No", "Dc")

# These make something smaller, so a positive amount reads as a minus.
CUTS = ("discount", "quota", "haste", "bribes")


def short(amount: int, say: Speaker) -> str:
    return short_number(amount, SUFFIXES, say("decimal-mark"))


def short_rate(thousandths: int, say: Speaker) -> str:
    if thousandths >= 100 * MILLI:
        return short(thousandths // MILLI, say)
    whole, hundredths = divmod(thousandths // 10, 100)
    digits = f"{whole}.{hundredths:02}"[:4].rstrip("0").rstrip(".")
    return digits.replace(".", say("decimal-mark"))


def signed(amount: int, say: Speaker) -> str:
    return ("" if amount < 0 else "+") + short(amount, say)


def duration(millis: int) -> Message:
    days, hours, minutes = millis // DAY, millis % DAY // HOUR, millis % HOUR // MINUTE
    if days:
        return Message("days-hours", days=days, hours=hours)
    if hours:
        return Message("hours-minutes", hours=hours, minutes=minutes)
    return Message("minutes", minutes=minutes)


def name_of(book: Book, name: str, say: Speaker) -> str:
    """An id that the content no longer has stands for itself."""
    entry = book.entries.get(name)
    return entry.name.said(say.language) if entry else name


def effects(book: Book, ware: Producer | Upgrade, say: Speaker) -> str:
    own = ware.id if isinstance(ware, Producer) else ""
    told = [_bonus(book, bonus, own, say) for bonus in ware.bonuses]
    if isinstance(ware, Upgrade) and ware.suspicion:
        told.append(say("change-suspicion", amount=signed(ware.suspicion, say)))
    if isinstance(ware, Upgrade) and ware.summons:
        told.append(say("bonus-ending"))
    return "; ".join(told)


def changes(book: Book, change: Change, say: Speaker) -> str:
    amounts = {"bars": change.bars, "favour": change.favour, **change.counts}
    told = []
    for name, amount in amounts.items():
        if name in book.producers:
            told.append(f"{name_of(book, name, say)} {signed(amount, say)}")
        elif amount and say.knows(f"change-{name}"):
            told.append(say(f"change-{name}", amount=signed(amount, say)))
    return ", ".join(told)


def _bonus(book: Book, bonus: Bonus, own: str, say: Speaker) -> str:
    amount = signed(-bonus.amount if bonus.kind in CUTS else bonus.amount, say)
    effect = say(f"bonus-{bonus.kind}", amount=amount)
    if bonus.of:
        effect = say("bonus-of", name=name_of(book, bonus.of, say), amount=amount)

    if bonus.per in book.producers:
        name = name_of(book, bonus.per, say)
        return say("per-producer", effect=effect, every=bonus.every, name=name)
    if bonus.per or own:
        return say(f"per-{bonus.per or 'own'}", effect=effect, every=bonus.every)
    return effect
