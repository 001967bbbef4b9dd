"""The frame around every step: its tabs, the side panel, the prompt and the moves."""

from collections.abc import Iterator

from domain.games.guild import grid, party, rules, satchel
from domain.games.guild.book import Book
from domain.games.guild.run import ROAD, Run
from domain.games.guild.scenes import field, goods, roster, wording
from domain.games.guild.scenes.chart import chart
from domain.games.guild.steps import Sight, Step
from domain.games.guild.view import View
from domain.scene import Column, Move, Part, Scene, Tab, Tabs, Text
from domain.scene.notation import dotted
from domain.scene.parts import ids_in
from domain.stage import Stage
from domain.units import all_seats

MAIN_TAB = "main"


def scene(book: Book, view: View, stage: Stage) -> Scene:
    run = view.run
    if not run.stops:
        return Scene(Text(stage.say("title"), "heading"), stage.say("prompt-gathering"))

    sight = Sight(book, run, view.choices, stage)
    step = rules.current_step(run)
    tabs = _tabs(sight, step)
    rows = set(ids_in(tabs))
    return Scene(
        table=tabs,
        prompt=_prompt(sight, step),
        side=(*_status(sight), *_plates(sight)),
        moves=(*(_move(sight, action, rows) for action in stage.legal), *_on_the_map(sight)),
        out=stage.seat in run.party.left,
    )


def _tabs(sight: Sight, step: Step) -> Tabs:
    run, say = sight.run, sight.say
    if run.ending:
        main = Tab(MAIN_TAB, say("tab-summary"), roster.summary(sight))
    else:
        main = Tab(MAIN_TAB, say(f"tab-{step.id}"), Column((*_hint(sight, step), step.page(sight))))

    tabs = [
        main,
        Tab("roster", say("tab-roster"), roster.roster(sight), "!" if _nudge(sight) else ""),
        Tab("orders", say("tab-orders"), roster.orders(sight)),
    ]
    if step.id != ROAD or run.ending:
        tabs.append(Tab("map", say("tab-road"), chart(sight)))

    # A new id turns everyone to the first tab when there is a new question.
    question = [run.act, *run.trail[-1:], run.ending or step.id, str(run.halt.count)]
    return Tabs("-".join(question), tuple(tabs))


def _hint(sight: Sight, step: Step) -> Iterator[Text]:
    """The prologue explains each node as the party arrives."""
    run, here = sight.run, sight.run.here
    if run.act != "prologue" or here is None or run.halt.count or not step.takes_hint:
        return
    for lesson in sight.book.numbers.prologue.lessons[here.floor - 1 : here.floor]:
        yield Text(lesson.hint.said(sight.say.language), "voice")


def _status(sight: Sight) -> Iterator[Part]:
    book, run, say = sight.book, sight.run, sight.say
    act = book.numbers.prologue if run.act == "prologue" else book.numbers.act
    floor = say("floor", floor=len(run.trail), floors=run.stops[-1].floor)

    yield Text(act.name.said(say.language), "heading")
    yield Text(dotted(floor, say("gold", amount=run.gold)))
    if run.party.seats == 1:
        for slot, vessel in enumerate(run.vessels):
            cracks = say("cracks", count=vessel.cracks) if vessel.cracks else ""
            name = f"{slot + 1} {wording.class_name(book, vessel.relic, say)}"
            yield Text(dotted(name, cracks), "quiet")


def _plates(sight: Sight) -> Iterator[Part]:
    stage, crew = sight.stage, sight.run.party
    actions = _open_actions(sight)
    votes, awaited = party.standing_votes(crew, actions), party.awaited(crew, actions)

    for seat in all_seats(crew.seats) if crew.seats > 1 else ():
        slots = crew.slots_of(seat) if seat in crew.commanders else []
        vessels = " ".join(f"#{slot + 1}" for slot in slots)
        vote = ""
        if seat in votes:
            vote = f"{goods.VOTE} {wording.action_text(sight.book, votes[seat], sight.say)}"
        yield stage.plate(
            seat,
            active=seat in awaited,
            out=seat in crew.left,
            badge="★" if seat == crew.host else "",
            notes=(dotted(vessels, vote),),
        )


def _open_actions(sight: Sight) -> list[str]:
    return [choice.action for choice in sight.choices if not choice.obstacle]


def _prompt(sight: Sight, step: Step) -> str:
    stage, run, say = sight.stage, sight.run, sight.say
    actions = _open_actions(sight)
    has_voted = stage.seat in party.standing_votes(run.party, actions)

    if stage.seat not in run.party.commanders or has_voted:
        awaited = party.awaited(run.party, actions)
        return say("waiting-for", names=stage.names(awaited or run.party.commanders))
    if step.allows_placing and run.halt.count:
        return say("prompt-retry")
    if step.allows_placing and (nudge := _nudge(sight)):
        return say(nudge)
    return say(f"prompt-{step.id}", gold=run.gold)


def _nudge(sight: Sight) -> str:
    """The message for something in the satchel that would be better on the viewer's vessels."""
    run, legal = sight.run, sight.stage.legal
    if not legal or not rules.current_step(run).allows_refits:
        return ""

    for slot in run.party.slots_of(sight.stage.seat):
        worn = run.vessels[slot].relic
        for relic in run.spares:
            is_better = worn is None or (worn.kind == relic.kind and worn.rank < relic.rank)
            if is_better or satchel.fuses(worn, relic):
                return "prompt-spare-relic"
        if any(f"give {slot + 1} {item}" in legal for item in run.stash):
            return "prompt-spare-item"
    return ""


def _move(sight: Sight, action: str, rows: set[str]) -> Move:
    book, say = sight.book, sight.say
    if action in rows:
        return Move(action, path=(action,))

    match action.split():
        case ["place", number, square]:
            path = (field.fighter_id(int(number) - 1), _standing_on(sight.run, square))
            return Move(action, path=path)
        case ["give", number, token]:
            path = (roster.spare_id(token), roster.vessel_id(int(number) - 1))
            return Move(action, path=path, any_order=True)
        case ["stow", number, token]:
            label = say("do-stow", name=wording.token_name(book, token, say))
            return Move(action, (roster.vessel_id(int(number) - 1),), label, confirm=True)

    label = wording.action_text(book, action, say)
    return Move(action, label=f"{goods.VOTE} {label}" if _is_own_vote(sight, action) else label)


def _on_the_map(sight: Sight) -> list[Move]:
    stops = [stop for stop in sight.run.ahead if f"go {stop}" in sight.stage.legal]
    return [Move(f"go {stop}", path=(stop,)) for stop in stops]


def _is_own_vote(sight: Sight, action: str) -> bool:
    seat = sight.stage.seat
    return seat is not None and sight.run.party.votes.get(seat) == action


def _standing_on(run: Run, square: str) -> str:
    """The id to pick for a square: its own, or that of the vessel to swap with."""
    for slot, vessel in enumerate(run.vessels):
        if grid.NAMES[vessel.square] == square:
            return field.fighter_id(slot)
    return square
