"""The pages on which a run takes a turn: the cradle, a node, the gate and the serpent's riddle."""

from domain.games.synthesis.chemistry.formulas import printed_sum
from domain.games.synthesis.ouroboros.arena import SHUFFLED
from domain.games.synthesis.play.plague import CALLABLE
from domain.games.synthesis.shown.panel import Panel
from domain.games.synthesis.shown.wording import Sheet, Voice
from domain.scene import Menu, MenuItem, Move, Tab, Tabs, Text


def cradle(voice: Voice, panel: Panel) -> Sheet:
    say, book = voice.say, voice.book
    schools, bonuses, moves = [], [], []
    for school in book.schools.values():
        detail = f"{voice.read(school.about)} {say('starts-with', kit=printed_sum(school.kit))}"
        item = MenuItem(
            f"school-{school.id}",
            voice.read(school.name),
            voice.read(school.principle),
            detail=detail,
        )
        schools.append(item)
        moves.append(Move(f"school {school.id}", (item.id,), say("do-wake"), confirm=True))

    for bonus in book.bonuses.values():
        is_taken = bonus.id in panel.bonuses
        name, about, badge = (
            voice.read(bonus.name),
            voice.read(bonus.about),
            "✓" if is_taken else "",
        )
        bonuses.append(
            MenuItem(f"bonus-{bonus.id}", name, figure=str(bonus.cost), badge=badge, detail=about)
        )
        if is_taken or bonus.cost <= panel.spores:
            moves.append(Move(f"bonus {bonus.id}", (bonuses[-1].id,)))

    can_buy = any(move.action.startswith("bonus") for move in moves)
    tabs = (
        Tab("schools", say("tab-schools"), Menu(tuple(schools))),
        Tab(
            "bonuses",
            say("tab-bonuses", count=panel.spores),
            Menu(tuple(bonuses)),
            "!" if can_buy else "",
        ),
    )
    parts = (
        Text(say("cradle"), "heading"),
        Text(say("cradle-text", life=panel.life), "voice"),
        Tabs("cradle", tabs),
    )
    prompt = say("prompt-bonuses") if can_buy else say("prompt-schools")
    return Sheet(parts, (*moves, voice.button("open codex", "k")), prompt)


def node(voice: Voice, panel: Panel) -> Sheet:
    say = voice.say
    items = [
        MenuItem(
            each,
            voice.book.chemistry.reactions[each].equation,
            badge="✓" if each in panel.codex.memories else "",
        )
        for each in reversed(panel.made)
    ]
    moves = (voice.button("close"), *(Move(f"remember {item.id}", (item.id,)) for item in items))
    offer = Menu(tuple(items)) if items else Text(say("nothing-to-remember"), "quiet")
    parts = (Text(say("node"), "heading"), Text(say("node-text"), "voice"), offer)
    return Sheet(parts, moves, say("prompt-node"))


def gate(voice: Voice, panel: Panel) -> Sheet:
    made, needed = len(panel.made), voice.book.numbers.pacing.knock
    state: str = panel.phase
    if panel.phase in CALLABLE:
        state = "sleeping" if made >= needed else "deaf"

    action = {"sleeping": "call", "resolution": "enter"}.get(state)
    moves = (voice.button("close"), *([voice.button(action, "y")] if action else []))
    text = voice.say(f"gate-{state}", count=made, total=needed)
    parts = (Text(voice.say("gate"), "heading"), Text(text, "voice"))
    return Sheet(parts, moves, voice.say("prompt-card"))


def riddle(voice: Voice, panel: Panel) -> Sheet:
    assert panel.serpent is not None
    say, named = voice.say, panel.serpent.named
    items = [MenuItem(move, say(f"move-{move}")) for move in SHUFFLED if move not in named]
    so_far = " → ".join([say("move-swallow"), *(say(f"move-{move}") for move in named), "?"])

    parts = (
        Text(say("riddle"), "heading"),
        Text(say("riddle-text"), "voice"),
        Text(so_far),
        Menu(tuple(items)),
    )
    moves = (voice.button("close"), *(Move(f"name {item.id}", (item.id,)) for item in items))
    return Sheet(parts, moves, say("prompt-riddle"))


def confirmation(voice: Voice, panel: Panel) -> Sheet:
    say, page = voice.say, panel.page
    parts = (Text(say(f"do-open-{page}"), "heading"), Text(say(f"{page}-text"), "voice"))
    moves = (Move("close", label=say("do-keep")), Move("confirm", label=say(f"do-{page}"), key="y"))
    return Sheet(parts, moves, say("prompt-confirm"))
