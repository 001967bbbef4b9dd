"""The order of things: the prologue, the road, and the end."""

from msgspec.structs import replace

from domain.games.guild import atlas, events
from domain.games.guild.ledger import Ledger
from domain.games.guild.run import ActName, Halt, Run, Stop
from domain.games.guild.steps import Node


def node_of(name: str) -> Node | None:
    # The nodes' modules import this one.
    from domain.games.guild.nodes import NODES

    return NODES.get(name)


def chart(ledger: Ledger, act: ActName) -> None:
    numbers = ledger.book.numbers
    if act == "prologue":
        stops = atlas.chain(numbers.prologue)
    else:
        stops = atlas.branching(numbers.act, ledger.dice("map"))
    ledger.add(events.Charted(act, tuple(_foretold(ledger, stop) for stop in stops)))


def enter(ledger: Ledger, name: str) -> None:
    stop = ledger.run.stop(name)
    ledger.add(events.Entered(stop.id, stop.node))

    if node := node_of(stop.node):
        node.enter(ledger, stop)
    else:
        move_on(ledger)


def is_at_last_stop(run: Run) -> bool:
    return not run.ahead


def clear_act(ledger: Ledger) -> None:
    if ledger.run.act not in ledger.run.cleared:
        ledger.add(events.Cleared(ledger.run.act))
    if ledger.run.act == "road":
        ledger.add(events.Ended("triumph"))


def move_on(ledger: Ledger) -> None:
    """Every node ends by calling this. The party is asked only where the road forks."""
    if is_at_last_stop(ledger.run):
        clear_act(ledger)
        if ledger.run.ending:
            return
        chart(ledger, "road")

    match ledger.run.ahead:
        case [only_way]:
            enter(ledger, only_way)
        case _:
            ledger.add(events.Halted(Halt()))


def _foretold(ledger: Ledger, stop: Stop) -> Stop:
    node = node_of(stop.node)
    if stop.topic or node is None or node.foretell is None:
        return stop
    return replace(stop, topic=node.foretell(ledger, stop))
