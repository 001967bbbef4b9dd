"""A fight: the foe, the range, and each order with its odds."""

from domain.games.wayfarer.combat.aftermath import ransom
from domain.games.wayfarer.combat.model import FARTHEST, Fight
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

    notes = {
        "fire": say("odds-hit", chance=odds.hit),
        "aim guns": say("odds-hit", chance=odds.aimed),
        "aim engines": say("odds-hit", chance=odds.aimed),
        "close": "",
        "back": "",
        "evade": say("odds-evade", chance=odds.be_hit, evading=odds.be_hit_evading),
        "flee": f"{odds.flee}%",
        "bribe": voice.money(fight.bribe),
        "surrender": say("ransom", credits=ransom(voice.world, view)),
    }
    items = [_order(action, note, voice) for action, note in notes.items() if action in legal]
    shield = say("foe-shield", shield=fight.foe_shield) if fight.foe_shield else ""

    return [
        Meter(dotted(voice.name(fight.foe), shield), fight.plating, fight.most_plating),
        Text(f"{track} {say(f'range-{fight.range}')}", "heading"),
        Text(dotted(say("best-ranges", ours=ours, theirs=theirs), *crippled), "quiet"),
        Menu(tuple(items)),
    ]


def _order(action: str, note: str, voice: Voice) -> MenuItem:
    key = action.replace(" ", "-")
    return MenuItem(action, voice.say(f"do-{key}"), note, detail=voice.say(f"about-{key}"))
