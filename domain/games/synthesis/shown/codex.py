"""The Codex: all that has been found, in any life."""

from collections.abc import Iterable, Iterator

from domain.games.synthesis.arguments import pages_from
from domain.games.synthesis.chemistry.formulas import printed
from domain.games.synthesis.play.wildlife import TRAITS
from domain.games.synthesis.shown.panel import Panel
from domain.games.synthesis.shown.wording import Sheet, Voice
from domain.scene import Column, Menu, MenuItem, Move, Part, Tab, Tabs, Text


def codex(voice: Voice, panel: Panel) -> Sheet:
    known = [each for each in voice.book.chemistry.substances if each in panel.codex.substances]
    pages: dict[str, Iterable[Part]] = {
        "reactions": _reactions(voice, panel),
        "matter": _matter(voice, panel, known),
        "fauna": _fauna(voice, panel),
        "mycelium": _mycelium(voice, panel),
        "life": _life(voice, panel),
    }
    tabs = [
        Tab(name, voice.say(f"tab-{name}"), Column(tuple(each))) for name, each in pages.items()
    ]

    moves = [voice.button("close")]
    endings = pages_from("codex", is_awake=bool(panel.school))
    moves += [voice.button(f"open {page}", tab="life") for page in endings]
    if panel.school and not panel.serpent:
        wanted = [formula for formula in known if formula not in panel.bag]
        label = voice.say("do-track")
        moves += [Move(f"track {each.lower()}", (each,), label, confirm=True) for each in wanted]
        moves += [voice.button("track nothing", tab="matter")] if panel.tracked else []
    return Sheet((Tabs("codex", tuple(tabs)),), tuple(moves), voice.say("prompt-codex"))


def _reactions(voice: Voice, panel: Panel) -> Iterator[Part]:
    reactions = voice.book.chemistry.reactions
    items = [
        MenuItem(
            f"reaction-{each.id}", each.equation, voice.needs(each), detail=voice.read(each.science)
        )
        for each in reactions.values()
        if each.id in panel.codex.reactions
    ]
    return _counted(voice, items, len(reactions))


def _matter(voice: Voice, panel: Panel, known: list[str]) -> Iterator[Part]:
    substances, items = voice.book.chemistry.substances, []
    for formula in known:
        facts = [voice.facts(formula), voice.effect(formula)]
        if element := substances[formula].element:
            facts = [
                voice.say("atomic-number", count=element.number),
                *facts,
                voice.read(element.fact),
            ]
        items.append(
            MenuItem(formula, printed(formula), voice.name(formula), detail=" · ".join(facts))
        )
    return _counted(voice, items, len(substances))


def _counted(voice: Voice, items: list[MenuItem], total: int) -> Iterator[Part]:
    yield Text(voice.say("found", count=len(items), total=total), "quiet")
    if items:
        yield Menu(tuple(items))


def _fauna(voice: Voice, panel: Panel) -> Iterator[Part]:
    say = voice.say
    for species in voice.book.species.values():
        seen = [each for each in TRAITS if f"{species.id}:{each}" in panel.codex.sightings]
        if not seen:
            yield Text(say("species-unmet"), "quiet")
            continue

        traits = ", ".join(say(f"trait-{trait}") for trait in seen)
        yield Text(voice.read(species.name).capitalize(), "heading")
        yield Text(
            f"{voice.read(species.about)} {say('species-met', treat=printed(species.treat))}"
        )
        yield Text(say("traits-seen", traits=traits, count=len(seen), total=len(TRAITS)), "quiet")


def _mycelium(voice: Voice, panel: Panel) -> Iterator[Part]:
    reactions, items = voice.book.chemistry.reactions, []
    for key, knot in reversed(panel.codex.memories.items()):
        if key in reactions:
            links = [printed(reactions[each].product) for each in knot.links if each in reactions]
            detail = voice.say(
                "knot", life=knot.life, count=knot.strength, links=", ".join(links) or "—"
            )
            items.append(
                MenuItem(
                    f"knot-{key}", reactions[key].equation, figure=f"↔{len(links)}", detail=detail
                )
            )

    yield Menu(tuple(items)) if items else Text(voice.say("no-memories"), "quiet")
    for piece in voice.book.lore.values():
        if piece.id in panel.codex.lore:
            yield Text(voice.read(piece.text), "voice")


def _life(voice: Voice, panel: Panel) -> Iterator[Part]:
    say, book = voice.say, voice.book
    yield Text(say("life-and-spores", life=panel.life, count=panel.spores), "heading")
    if school := book.schools.get(panel.school):
        name, principle, about = map(voice.read, (school.name, school.principle, school.about))
        yield Text(f"{name} · {principle}. {about}")

    wishes = (book.chemistry.reactions[each] for each in panel.wishes)
    listed = [printed(each.product) + (" ✓" if each.id in panel.made else "") for each in wishes]
    yield Text(say("wishes", wishes=", ".join(listed) or "—"))
    yield Text(
        say("victories", count=sum(panel.codex.victories.values()), ways=len(panel.codex.victories))
    )
