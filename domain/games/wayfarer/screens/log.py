"""Events as lines of the ship's log."""

from collections import Counter
from collections.abc import Iterable

from domain.games.wayfarer import events
from domain.games.wayfarer.economy.model import Story
from domain.games.wayfarer.entries import find
from domain.games.wayfarer.events import WayfarerEvent
from domain.games.wayfarer.screens.voice import Voice
from domain.games.wayfarer.world import World
from domain.scene import Part, Text
from domain.scene.notation import signed
from domain.stage import Stage


def narrate(world: World, event: WayfarerEvent, stage: Stage) -> str | None:
    """Single blows show on the fight's own screen, and would flood the log."""
    if isinstance(event, events.Acted | events.FoeActed):
        return None
    return line(event, Voice(world, stage.say))


def report(latest: Iterable[WayfarerEvent], voice: Voice) -> list[Part]:
    """What has just happened, as one paragraph or none."""
    told = " ".join(filter(None, (line(event, voice) for event in _summed(latest))))
    return [Text(told)] if told else []


def _summed(latest: Iterable[WayfarerEvent]) -> list[WayfarerEvent]:
    """Each job and kill moves a standing, so a busy landing tells those once, at the end."""
    others: list[WayfarerEvent] = []
    changes: Counter[str] = Counter()
    for event in latest:
        if isinstance(event, events.Esteemed):
            changes[event.faction] += event.change
        else:
            others.append(event)
    return others + [events.Esteemed(*each) for each in changes.items() if each[1]]


def line(event: WayfarerEvent, voice: Voice) -> str | None:
    if isinstance(event, events.Business):
        return _business(event, voice)
    if isinstance(event, events.Fortune):
        return _fortune(event, voice)
    if isinstance(event, events.Fighting):
        return _fighting(event, voice)

    say = voice.say
    match event:
        case events.Launched(galaxy):
            return say("log-launched", system=voice.name(galaxy.home))
        case events.Jumped(to, fuel, days):
            return say("log-jumped", system=voice.name(to), fuel=fuel, days=days)
        case events.NewsBroke(story):
            return news_report(story, voice)
        case events.Reached(tale, progress) if progress.at:
            return say("log-quest-waits", title=voice.title(tale), system=voice.name(progress.at))
    return None


def news_report(story: Story, voice: Voice) -> str:
    kind = find(voice.world.numbers.news, story.kind)
    report = voice.read(kind.report) if kind else ""
    system, what = voice.name(story.system), voice.name(story.kind)
    return voice.say("news", system=system, what=what, report=report, day=story.until)


def _business(event: events.Business, voice: Voice) -> str:
    say = voice.say
    match event:
        case events.Traded(good, tonnes, credits):
            key = "log-bought" if tonnes > 0 else "log-sold"
            return say(key, good=voice.name(good), tonnes=abs(tonnes), credits=abs(credits))
        case events.Serviced(service, cost, _, item):
            return say(f"log-{service}", change=voice.gain(-cost), item=voice.name(item))
        case events.Banked(borrowed, is_forced):
            key = "log-borrowed" if borrowed > 0 else "log-seized" if is_forced else "log-repaid"
            return say(key, credits=abs(borrowed))
        case events.Mined(fuel):
            return say("log-mined", fuel=fuel)
        case events.Signed(contract):
            subject, system = voice.name(contract.subject), voice.name(contract.to)
            return say("log-signed", subject=subject, system=system, day=contract.due)
        case events.Closed(contract, closing, credits):
            return say(f"log-closed-{closing}", subject=voice.name(contract.subject), pay=credits)


def _fortune(event: events.Fortune, voice: Voice) -> str:
    say = voice.say
    match event:
        case events.Paid(reason, credits):
            return say(f"log-paid-{reason}", change=voice.gain(credits))
        case events.Stowed(good, tonnes):
            return say("log-stowed", good=voice.name(good), change=signed(tonnes))
        case events.Fuelled(fuel):
            return f"{say('fact-fuel')} {signed(fuel)}."
        case events.Plated(points, causes):
            why = f" ({voice.listed(causes)})" if causes else ""
            return f"{say('fact-hull')} {signed(points)}{why}."
        case events.Esteemed(faction, change):
            return f"{voice.name(faction)} {signed(change)}."
        case events.Promoted(rank):
            return say("log-promoted", rank=voice.name(rank))


def _fighting(event: events.Fighting, voice: Voice) -> str:
    say = voice.say
    match event:
        case events.Engaged(fight):
            return say("log-engaged", foe=voice.name(fight.foe))
        case events.Acted(act, _, damage):
            return say(f"you-{act}", damage=damage)
        case events.FoeActed("hit", _, damage, pierced) if pierced < damage:
            key = "foe-hit-through" if pierced else "foe-hit-shield"
            return say(key, damage=damage, pierced=pierced)
        case events.FoeActed(act, _, damage):
            return say(f"foe-{act}", damage=damage)
        case events.Disengaged(foe, ending):
            return say(f"log-{ending}", foe=voice.name(foe))
        case events.Wrecked(_, bill):
            return say("log-wrecked", bill=bill)
