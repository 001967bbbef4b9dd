"""What the match around a game has to say: its log lines and its verdict."""

from domain.game import Event
from domain.match import events
from domain.match.state import CLOSINGS
from domain.result import Result
from domain.scene import Verdict
from domain.scene.notation import clock_text
from domain.stage import Stage

SEAT_LINES: dict[type[Event], str] = {
    events.StoodIn: "log-stood-in",
    events.CameBack: "log-came-back",
    events.EngineFailed: "log-engine-failed",
    events.OfferAccepted: "log-accepted",
    events.TakenBack: "log-taken-back",
    events.Continued: "log-again",
}


def verdict(result: Result, stage: Stage) -> Verdict:
    say = stage.say
    reason = say(f"reason-{result.reason}")
    if result.reason in CLOSINGS:
        return Verdict(say("verdict-over"), reason)

    if stage.seat is not None:
        outcome = result.outcomes[stage.seat]
        return Verdict(say(f"verdict-{outcome}"), reason, outcome)

    if result.winners:
        names = stage.names(result.winners)
        return Verdict(say("verdict-winners", names=names, count=len(result.winners)), reason)
    return Verdict(say("verdict-draw" if "draw" in result.outcomes else "verdict-over"), reason)


def narrate_table(event: Event, stage: Stage) -> str | None:
    if isinstance(event, events.TimeReturned):
        return stage.say("log-time-returned", time=clock_text(event.millis))
    if isinstance(event, events.SeatEvent | events.OfferEvent | events.Continued):
        key = _seat_line(event)
        return stage.say(key, name=stage.name(event.seat)) if key else None
    return None


def _seat_line(event: Event) -> str | None:
    match event:
        case events.Left(resigned=resigned, cause="choice"):
            return "log-resigned" if resigned else "log-left"
        case events.Left(cause=cause):
            return f"log-lost-by-{cause}"
        case events.Offered(kind=kind, waiting=waiting) if waiting:
            return f"log-offered-{kind}"
        case events.OfferDeclined(withdrawn=withdrawn):
            return "log-withdrawn" if withdrawn else "log-declined"
    return SEAT_LINES.get(type(event))
