"""A fight: the foe, the range, and each order with its odds."""

from msgspec.structs import replace

from domain.games.wayfarer.combat import rounds
from domain.games.wayfarer.combat.aftermath import ransom
from domain.games.wayfarer.combat.model import FARTHEST, Fight
from domain.games.wayfarer.screens.log import report
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.view import Odds, View
from domain.scene import Menu, MenuItem, Meter, Part, Text
from domain.scene.notation import dotted

TRACK_STEP = 4


def table(view: View, fight: Fight, odds: Odds, voice: Voice) -> list[Part]:
    say = voice.say
    ours = say(f"range-{view.ship.fitted('weapon').best_range}")
    theirs = say(f"range-{fight.best_range}")
    track = "▶" + "·" * TRACK_STEP * fight.range + "◀" + " " * TRACK_STEP * (FARTHEST - fight.range)
    crippled = [say(f"crippled-{target}") for target in fight.crippled]

    from_there = {
        each - fight.range: (say("to-hit-from-there"), f"{chance}%")
        for each, chance in odds.hit_by_range.items()
    }
    terms = {
        "fire": (say("to-hit"), f"{odds.hit}%"),
        "aim guns": (say("to-hit"), f"{odds.aimed}%"),
        "aim engines": (say("to-hit"), f"{odds.aimed}%"),
        "close": from_there.get(-1, ("", "")),
        "back": from_there.get(1, ("", "")),
        "evade": (say("their-aim", chance=odds.be_hit), f"{odds.be_hit_evading}%"),
        "flee": (say("to-get-away"), f"{odds.flee}%"),
        "bribe": ("", voice.money(fight.bribe) if fight.bribe else ""),
        "surrender": (say("ransom"), voice.money(ransom(voice.world, view))),
    }

    # Orders that cannot be given stay, so that the others do not move under the hand.
    obstacles = voice.obstacles(rounds.deeds(voice.world, view, fight))
    items = [_order(action, *terms[action], obstacles.get(action), voice) for action in terms]
    shield = say("foe-shield", shield=fight.foe_shield) if fight.foe_shield else ""
    foe = dotted(voice.name(fight.foe), say("foe-power", power=rounds.foe_power(fight)), shield)

    blows = report(view.latest, voice) or [Text(say("fight-opening"))]

    return [
        Meter(foe, fight.plating, fight.most_plating),
        Text(f"{track} {say('range', range=say(f'range-{fight.range}'))}", "heading"),
        Text(dotted(say("best-ranges", ours=ours, theirs=theirs), *crippled), "quiet"),
        *blows,
        Menu(tuple(items)),
    ]


def prompt(view: View, fight: Fight, voice: Voice) -> str:
    if rounds.damage_range(rounds.foe_power(fight))[1] >= view.ship.plating + fight.shield:
        return voice.say("prompt-peril")

    # This warning comes while one more hit may still be spent on the engines.
    hardest = rounds.damage_range(view.ship.fitted("weapon").power)[1]
    after_a_hit = replace(fight, plating=fight.plating + fight.foe_shield - hardest)
    may_run = rounds.wants_to_run(voice.world, after_a_hit)
    return voice.say("prompt-may-run" if may_run else "prompt-fight")


def _order(action: str, note: str, figure: str, obstacle: str | None, voice: Voice) -> MenuItem:
    key = action.replace(" ", "-")
    label, detail = voice.say(f"do-{key}"), obstacle or voice.say(f"about-{key}")
    return MenuItem(action, label, note, figure=figure, detail=detail)
