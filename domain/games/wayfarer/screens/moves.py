"""How each legal action is offered: by a pick, or as a button."""

from domain.actions import Range, parse_range
from domain.games.wayfarer.economy import prices
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.ship import yard
from domain.games.wayfarer.view import View
from domain.scene import Amount, Move, Preset


def move(view: View, listed: str, ids: set[str], voice: Voice) -> Move:
    if span := parse_range(listed):
        return _amount_move(view, span, voice)

    verb, _, thing = listed.partition(" ")
    if verb == "drop":
        return Move(listed, path=(listed,), label=voice.say("do-drop"), confirm=True)
    if verb in ("hull", "fit"):
        cost = view.yard[thing]
        key = "do-trade-down" if cost < 0 else "do-order"
        label = voice.say(key, item=voice.name(thing), credits=abs(cost))
        return Move(listed, path=(listed,), label=label, confirm=True)
    if listed in ids:
        return Move(listed, path=(listed,))
    return Move(listed, label=_button_label(view, listed, voice))


def _button_label(view: View, action: str, voice: Voice) -> str:
    numbers = voice.world.numbers.yard
    match action:
        case "jump":
            return voice.say("do-jump", system=voice.name(view.course[0]))
        case "refuel":
            cost = yard.affordable_fuel(voice.world, view) * numbers.fuel_price
            return voice.say("do-refuel", credits=cost)
        case "work":
            return voice.say("do-work", days=numbers.work_days)
    return voice.say(f"do-{action}")


def _amount_move(view: View, span: Range, voice: Voice) -> Move:
    verb, _, good = span.verb.partition(" ")

    def label(share: str, tonnes: int) -> str:
        if not good:
            return voice.say(f"preset-{share}")
        total = prices.cost if verb == "buy" else prices.proceeds
        credits = total(voice.world, view.market, good, tonnes)
        return voice.say("preset-lot", tonnes=tonnes, credits=credits)

    shares = {"all": span.high, "half": span.high // 2}
    presets = tuple(Preset(label(share, size), size) for share, size in shares.items() if size)
    amount = Amount(span.low, span.high, presets=presets)
    return Move(span.verb, path=(good or verb,), label=voice.say(f"do-{verb}"), amount=amount)
