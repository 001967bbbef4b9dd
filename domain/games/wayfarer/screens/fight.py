"""A fight: the foe, the range, and each order with its odds."""

from domain.games.wayfarer.combat.aftermath import ransom
from domain.games.wayfarer.combat.model import FARTHEST, Fight
from domain.games.wayfarer.screens.log import report
from domain.games.wayfarer.screens.voice import Voice, dotted
from domain.games.wayfarer.view import Odds, View
from domain.scene import Menu, MenuItem, Meter, Part, Text

TRACK_STEP = 4


def table(view: View, fight: Fight, odds: Odds, voice: Voice, legal: list[str]) -> list[Part]:
    say = voice.say
    ours = say(f"range-{view.ship.fitted('weapon').best_range}")
    theirs = say(f"range-{fight.best_range}")
    track = "▶" + "·" * TRACK_STEP * fight.range + "◀" + " " * TRACK_STEP * (FARTHEST - fight.range)
    crippled = [say(f"crippled-{target}") for target in fight.crippled]

    nearer, farther = (odds.hit_by_range.get(fight.range + step) for step in (-1, 1))
    terms = {
        "fire": (say("to-hit"), f"{odds.hit}%"),
        "aim guns": (say("to-hit"), f"{odds.aimed}%"),
        "aim engines": (say("to-hit"), f"{odds.aimed}%"),
        "close": (say("to-hit-from-there"), f"{nearer}%"),
        "back": (say("to-hit-from-there"), f"{farther}%"),
        "evade": (say("their-aim", chance=odds.be_hit), f"{odds.be_hit_evading}%"),
        "flee": (say("to-get-away"), f"{odds.flee}%"),
        "bribe": ("", voice.money(fight.bribe)),
        "surrender": (say("ransom"), voice.money(ransom(voice.world, view))),
    }
    items = [_order(action, *terms[action], voice) for action in terms if action in legal]
    shield = say("foe-shield", shield=fight.foe_shield) if fight.foe_shield else ""
    foe = dotted(voice.name(fight.foe), say("foe-power", power=fight.power), shield)

    return [
        Meter(foe, fight.plating, fight.most_plating),
        Text(f"{track} {say('range', range=say(f'range-{fight.range}'))}", "heading"),
        Text(dotted(say("best-ranges", ours=ours, theirs=theirs), *crippled), "quiet"),
        *report(view.latest, voice),
        Menu(tuple(items)),
    ]


def _order(action: str, note: str, figure: str, voice: Voice) -> MenuItem:
    key = action.replace(" ", "-")
    label, detail = voice.say(f"do-{key}"), voice.say(f"about-{key}")
    return MenuItem(action, label, note, figure=figure, detail=detail)
