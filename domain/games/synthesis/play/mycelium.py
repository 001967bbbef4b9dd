"""The graph of memories that outlives a run, and the mycosis that comes of touching it."""

from domain.games.synthesis.book import Book
from domain.games.synthesis.chemistry.matter import Reaction
from domain.games.synthesis.play import bench
from domain.games.synthesis.play.belongings import earn, note_deed, receive
from domain.games.synthesis.state import Legacy, Memory, Notice, Run, Synthesis
from domain.worlds.geometry import SECOND, distance

CONTACT_RADIUS = 2500
DEEPEST, INFECTION = 100, 5
HEALING_TICKS = 2 * SECOND
MOST_LINKS, MOST_STRENGTH, MOST_GIFTS = 4, 9, 4


def touched_node(run: Run) -> int | None:
    gaps = {
        node: distance(run.hero.point, run.things.bodies[node].point) for node in run.things.nodes
    }
    touched = [node for node, gap in gaps.items() if gap <= CONTACT_RADIUS]
    return min(touched, key=gaps.__getitem__, default=None)


def sees_hidden(book: Book, run: Run) -> bool:
    return run.mycosis >= book.numbers.mycelium.visions


def commune(book: Book, world: Synthesis) -> None:
    run = world.run
    node, saw_hidden = touched_node(run), sees_hidden(book, run)
    if node is None:
        if run.mycosis and run.clock % HEALING_TICKS == 0:
            run.mycosis -= 1
        return

    if memory := run.things.nodes[node].memory:
        run.things.nodes[node].memory = ""
        _recall(book, world, book.chemistry.reactions[memory])
    if run.clock % SECOND == 0:
        run.mycosis = min(run.mycosis + INFECTION, DEEPEST)
    if sees_hidden(book, run) and not saw_hidden:
        world.tell(Notice("visions"))


def leave_memory(book: Book, world: Synthesis, reaction: Reaction) -> None:
    """A memory that is left again grows stronger. Past the limit the faintest is forgotten."""
    run, memories = world.run, world.legacy.memories
    earlier = memories.get(reaction.id)
    _forget(world.legacy, reaction.id)
    while len(memories) >= book.numbers.mycelium.memories:
        _forget(world.legacy, min(memories, key=lambda each: _vividness(memories[each])))

    memory = Memory(world.legacy.life, min(earlier.strength + 1, MOST_STRENGTH) if earlier else 1)
    for other in reversed(memories):
        has_room = max(len(memory.links), len(memories[other].links)) < MOST_LINKS
        if has_room and _are_kin(reaction, book.chemistry.reactions.get(other)):
            memory.links.append(other)
            memories[other].links.append(reaction.id)
    memories[reaction.id] = memory

    node = touched_node(run)
    assert node is not None
    run.things.nodes[node].is_fed = True
    earn(world, book.numbers.spores.memory)
    note_deed(world, "memory")
    world.cue("memory", run.things.bodies[node].point, size=CONTACT_RADIUS)
    world.tell(Notice("memory-left", reaction=reaction.id, count=len(memory.links)))
    world.open("field")


def _recall(book: Book, world: Synthesis, reaction: Reaction) -> None:
    """It brings back its product, and a reaction that the Mycelium has worked out since."""
    memory = world.legacy.memories.get(reaction.id)
    if memory is None:
        return

    world.cue("memory", world.run.hero.point, size=CONTACT_RADIUS)
    world.show(Notice("memory-met", reaction=reaction.id, count=memory.life))
    receive(book, world, reaction.product, min(_vividness(memory), MOST_GIFTS))

    reactions = book.chemistry.reactions
    products = {
        reactions[each].product for each in (reaction.id, *memory.links) if each in reactions
    }
    leads = [each for each in reactions.values() if products & each.reagents.keys()]
    if new := [each for each in leads if each.id not in world.legacy.reactions]:
        bench.learn(book, world, min(new, key=lambda each: book.routes.efforts[each.id]), "insight")


def _vividness(memory: Memory) -> int:
    return memory.strength + len(memory.links)


def _are_kin(first: Reaction, second: Reaction | None) -> bool:
    if second is None:
        return False
    return bool({*first.reagents, *first.products} & {*second.reagents, *second.products})


def _forget(legacy: Legacy, reaction: str) -> None:
    if memory := legacy.memories.pop(reaction, None):
        for other in memory.links:
            legacy.memories[other].links.remove(reaction)
