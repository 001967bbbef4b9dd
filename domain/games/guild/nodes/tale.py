"""Text events. The halt's `topic` is the tale; afterwards `count` is the choice that was made."""

from functools import partial

from domain.games.guild import events, journey, satchel
from domain.games.guild.book import Book, draw, in_use
from domain.games.guild.ledger import Ledger
from domain.games.guild.run import Change, Halt, Relic, Run, Stop
from domain.games.guild.scenes import goods, wording
from domain.games.guild.shapes import Gear, Outcome, TaleChoice
from domain.games.guild.steps import CONTINUE, Choice, Node, Sight, Step, only_continue
from domain.messages import Speaker
from domain.randomness import Random
from domain.scene import Column, Menu, MenuItem, Part, Text


def _lacks(book: Book, floor: int, topic: str) -> str:
    if topic:
        return "" if topic in book.tales else f"the tale {topic!r}"
    return "" if in_use(book.tales) else "a tale"


def _enter(ledger: Ledger, stop: Stop) -> None:
    book = ledger.book
    taught = [lesson.topic for lesson in book.numbers.prologue.lessons]
    fresh = in_use(book.tales, [*ledger.run.met, *taught]) or in_use(book.tales)
    drawn = [tale.id for tale in draw(ledger.dice("tale"), fresh, 1)]
    ledger.add(events.Halted(Halt("tale", stop.topic or next(iter(drawn), ""))))


def _written(book: Book, run: Run) -> tuple[TaleChoice, ...]:
    tale = book.tales.get(run.halt.topic)
    return tale.choices if tale else ()


def _choices(book: Book, run: Run) -> list[Choice]:
    choices = [
        Choice(f"choose {number}", Change(min(choice.outcome.gold, 0)), _obstacle(run, choice))
        for number, choice in enumerate(_written(book, run), start=1)
    ]
    return choices or only_continue(book, run)


def _obstacle(run: Run, choice: TaleChoice) -> str:
    needs, outcome = choice.needs, choice.outcome
    obstacles = {
        "lacks-class": needs.relic and all(each.kind != needs.relic for each in run.relics),
        "no-cracks": needs.cracks and not run.cracked,
        "short-of-gold": run.gold + outcome.gold < 0,
        "no-spare-relic": outcome.lose_relic and not run.spares,
        "no-item": outcome.lose_item and not run.items,
    }
    return next((key for key, applies in obstacles.items() if applies), "")


def _choose(ledger: Ledger, chosen: Choice) -> None:
    if chosen.action == CONTINUE:
        journey.move_on(ledger)
        return

    book, run = ledger.book, ledger.run
    index = int(chosen.action.removeprefix("choose ")) - 1
    choice, dice = _written(book, run)[index], ledger.dice(f"choice-{index}")
    mishap = None if dice.chance(choice.luck) else choice.mishap

    change = _change(book, run, mishap or choice.outcome, dice)
    step = "mishap" if mishap else "outcome"
    ledger.add(events.Halted(Halt(step, run.halt.topic, index, (change,))))
    satchel.apply(ledger, change)


def _change(book: Book, run: Run, outcome: Outcome, dice: Random) -> Change:
    """Gains are drawn first, so that what the guild holds cannot steer them."""
    kind = draw(dice, in_use(book.relics), 1)[0].id
    slots = dice.shuffled(range(len(run.vessels)))
    item = _gear(outcome.item, in_use(book.items), dice)
    banner = _gear(outcome.banner, in_use(book.banners, run.banners), dice)

    poorest = min(run.spares, key=lambda relic: relic.rank, default=None)
    sound = [slot for slot in slots if satchel.can_crack(book, run, slot)]
    return Change(
        gold=max(outcome.gold, -run.gold),
        relic=Relic(kind, outcome.relic) if outcome.relic else None,
        item=item,
        banner="" if banner in run.banners else banner,
        lost_relic=poorest if outcome.lose_relic else None,
        lost_item=dice.choice(sorted(run.items)) if outcome.lose_item and run.items else "",
        cracked=tuple(sorted(sound[: outcome.cracks])),
        mended=run.cracked if outcome.mend else (),
    )


def _gear(name: str, among: list[Gear], dice: Random) -> str:
    if name != "any":
        return name
    return next((gear.id for gear in draw(dice, among, 1)), "")


def _move_on(ledger: Ledger, choice: Choice) -> None:
    journey.move_on(ledger)


def _page(sight: Sight) -> Part:
    book, say = sight.book, sight.say
    tale = book.tales.get(sight.run.halt.topic)
    if tale is None:
        return _title(sight)

    pairs = zip(sight.choices, tale.choices, strict=False)
    rows = tuple(_row(sight, choice, written) for choice, written in pairs)
    return Column((_title(sight), Text(tale.text.said(say.language)), Menu(rows)))


def _title(sight: Sight) -> Text:
    name = wording.name_of(sight.book, sight.run.halt.topic, sight.say)
    return Text(name or sight.say("node-tale"), "heading")


def _row(sight: Sight, choice: Choice, written: TaleChoice) -> MenuItem:
    book, say = sight.book, sight.say
    note = _promise(book, written.outcome, say)
    if written.mishap:
        otherwise = _promise(book, written.mishap, say)
        note = say("tale-odds", luck=written.luck, outcome=note, mishap=otherwise)
    if written.needs.relic:
        note = f"{wording.name_of(book, written.needs.relic, say)}: {note}"

    number = choice.action.removeprefix("choose ")
    return goods.row(sight, choice, f"{number}. {written.label.said(say.language)}", note)


def _promise(book: Book, outcome: Outcome, say: Speaker) -> str:
    def gear(name: str, otherwise: str) -> str:
        if name == "any":
            return say(otherwise)
        return name and f"{wording.name_of(book, name, say)} ({wording.gear_text(book, name, say)})"

    parts = [
        wording.gold_text(outcome.gold, say),
        say("promise-lose-relic") if outcome.lose_relic else "",
        say("promise-lose-item") if outcome.lose_item else "",
        say("promise-relic", rank=wording.numeral(outcome.relic)) if outcome.relic else "",
        gear(outcome.item, "promise-item"),
        gear(outcome.banner, "promise-banner"),
        say("promise-cracks", count=outcome.cracks) if outcome.cracks else "",
        say("promise-mend") if outcome.mend else "",
    ]
    return ", ".join(filter(None, parts)) or say("promise-nothing")


def _aftermath(is_mishap: bool, sight: Sight) -> Part:
    book, halt, say = sight.book, sight.run.halt, sight.say
    texts = [_title(sight)]
    for choice in _written(book, sight.run)[halt.count :][:1]:
        outcome = choice.mishap if is_mishap and choice.mishap else choice.outcome
        texts.append(Text(outcome.text.said(say.language)))

    if changes := wording.change_text(book, halt.goods[0], say):
        texts.append(Text(changes, "alarm" if is_mishap else "voice"))
    return Column(tuple(texts))


OFFERS = (
    Node("tale", "accent", _enter, lacks=_lacks),
    Step("tale", _choices, _choose, _page, takes_hint=True),
    Step("outcome", only_continue, _move_on, partial(_aftermath, False)),
    Step("mishap", only_continue, _move_on, partial(_aftermath, True)),
)
