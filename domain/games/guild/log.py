"""Events as lines of the log."""

from domain.games.guild import events
from domain.games.guild.book import Book
from domain.games.guild.scenes import wording
from domain.stage import Stage


def narrate(book: Book, event: events.GuildEvent, stage: Stage) -> str | None:
    say = stage.say
    match event:
        case events.Charted(act):
            return say(f"log-{act}")
        case events.Entered(stop, node) if say.knows(f"node-{node}"):
            return say("log-entered", stop=stop, node=say(f"node-{node}"))
        case events.Changed(change):
            return wording.change_text(book, change, say)
        case events.Refitted(slot, how, thing):
            vessel, name = wording.vessel_name(slot, say), wording.thing_name(book, thing, say)
            return say(f"log-{how}", vessel=vessel, name=name)
        case events.Ordered(slot, preset):
            vessel, name = wording.vessel_name(slot, say), wording.name_of(book, preset, say)
            return say("log-ordered", vessel=vessel, name=name)
        case events.Fought():
            return say("log-fought")
        case events.Concluded(is_won):
            return say("log-won" if is_won else "log-lost")
        case events.Cleared("prologue"):
            return say("log-prologue-done")
        case events.Decided(action, seat) if seat is not None:
            choice = wording.action_text(book, action, say)
            return say("log-tie", name=stage.name(seat), choice=choice)
    return None
