"""The notes that each event leaves in a save's journal."""

from domain.games.idle import events
from domain.games.idle.events import IdleEvent, Note

LONGEST_JOURNAL = 30


def notes_of(event: IdleEvent) -> tuple[Note, ...]:
    match event:
        case events.Settled(notes=notes):
            return notes
        case events.Stopped(note=note):
            return (note,)
        case events.Rated():
            return ()
        case events.Sold() | events.Bought() | events.Banked():
            return (_dealing(event),)
    return (_deed(event),)


def _deed(event: events.Advancing | events.Started | events.Travelled | events.Used) -> Note:
    at = event.at
    match event:
        case events.Begun(zone=zone):
            return Note(at, "begun", zone)
        case events.Started(job=job, terms=terms):
            return Note(at, terms.work.kind if terms.work else "gather", job.task)
        case events.Travelled(zone=zone):
            return Note(at, "travelled", zone)
        case events.Used(item=item, healed=healed, boost=boost):
            return Note(at, "boosted" if boost else "ate", item, healed)
        case events.Upgraded(upgrade=upgrade, price=price):
            return Note(at, "upgraded", upgrade, coins=price)
        case events.Claimed(quest=quest, change=change):
            return Note(at, "claimed", quest, coins=change.coins)
        case events.Sailed(embers=embers):
            return Note(at, "sailed", amount=embers)
        case events.Learned(perk=perk, rank=rank):
            return Note(at, "learned", perk, rank)


def _dealing(event: events.Sold | events.Bought | events.Banked) -> Note:
    """Goods of several kinds have no subject."""
    change = event.change
    if isinstance(event, events.Banked):
        moved = sum(change.bank.values())
        kind = "deposited" if moved > 0 else "withdrew"
    else:
        moved = sum(change.pack.values()) + sum(change.bank.values())
        kind = "bought" if moved > 0 else "sold"

    first, *others = change.pack | change.bank
    return Note(event.at, kind, "" if others else first, abs(moved), abs(change.coins))
