"""The tools by which an agent plays any game. Each one asks the ops that a client would."""

from collections.abc import Awaitable, Callable
from inspect import getdoc
from typing import Annotated, Any, TypeAlias, get_type_hints

import msgspec
from msgspec import Meta, Struct

from domain.messages import Message
from domain.refusal import Code, Refusal
from domain.registry import find_game
from domain.text import squeezed
from domain.units import Seat
from domain.wire import GameInfo, MatchInfo, TimeControl
from server.agents.showing import listed, show
from server.agents.tools import Said, ServedTool, as_json, compact_json
from server.agents.visits import Visit
from server.matches.room import Room

Run: TypeAlias = Callable[[Visit, Any], Awaitable[Said]]

# Proxies, and MCP clients too, commonly give up on a reply after 60 seconds.
LONGEST_WAIT = 50
USUAL_WAIT = 25

# A refusal does not repeat a longer list of legal actions.
MOST_CHOICES = 100

LISTED = ("match", "game", "status", "others", "your_turn", "invited", "options", "clock", "rated")

TABLE_TOOLS: list[ServedTool] = []


class Arguments(Struct, forbid_unknown_fields=True):
    pass


class AboutGame(Arguments):
    game: str


class AboutMatch(Arguments):
    match: str


class Create(AboutGame):
    seats: list[str] | None = None
    options: dict[str, Any] | None = None
    clock: TimeControl | None = None
    public: bool = False
    rated: bool = False
    seed: Annotated[str, Meta(description="Only on a --dev server.")] | None = None
    setup: Annotated[dict[str, Any], Meta(description="Only on a --dev server.")] | None = None


class Join(AboutMatch):
    seat: Seat | None = None


class View(AboutMatch):
    view: Annotated[bool, Meta(description="Add the game's state as JSON.")] = False


class Act(AboutMatch):
    action: str
    wait: bool = False
    version: Annotated[int, Meta(description="Refuse unless the match is at it.")] | None = None
    key: Annotated[str, Meta(description="Unique to the action: makes a retry safe.")] | None = None


class Wait(Arguments):
    match: str | None = None
    seconds: Annotated[float, Meta(ge=0, le=LONGEST_WAIT)] = USUAL_WAIT


class Answer(AboutMatch):
    accept: bool


def tool(*, only_reads: bool) -> Callable[[Run], Run]:
    """Serves a function under its name. Its docstring is what the model reads."""

    def serve(run: Run) -> Run:
        served = ServedTool(
            name=run.__name__,
            description=squeezed(getdoc(run) or ""),
            arguments=get_type_hints(run)["asked"],
            run=run,
            only_reads=only_reads,
        )
        TABLE_TOOLS.append(served)
        return run

    return serve


@tool(only_reads=True)
async def table_games(visit: Visit, asked: Arguments) -> Said:
    """List the games: id, the fewest and most seats, and the levels of bots. A saved game is your
    own and never ends."""
    return as_json({"games": [_in_brief(game) for game in (await visit.ask("games"))["games"]]})


@tool(only_reads=True)
async def table_rules(visit: Visit, asked: AboutGame) -> Said:
    """A game's rules, how its actions are written, and its options for table_create."""
    rules = (await visit.ask("rules", game=asked.game))["rules"]
    game = find_game(visit.core.games, asked.game)
    [info] = [each for each in (await visit.ask("games"))["games"] if each.id == game.id]

    options = {
        name: {word: value for word, value in schema.items() if word != "x-labels"}
        for name, schema in info.options["properties"].items()
    }
    actions = game.speaker(visit.session.language)("action-examples")
    text = f"{rules}\nactions: {actions}\noptions: {compact_json(options)}"
    return Said({"game": game.id, "rules": rules, "actions": actions, "options": options}, text)


@tool(only_reads=True)
async def table_list(visit: Visit, asked: Arguments) -> Said:
    """Find a match: `mine` has your unfinished ones and invitations, `open` the public tables with
    a free seat, and `saves` your saved games."""
    found: dict[str, Any] = {"name": visit.session.player.name}
    for name in ("mine", "open"):
        found[name] = [_row(each) for each in (await visit.ask("tables", list=name))["matches"]]

    found["saves"] = [
        _filled({"game": game.id, **msgspec.structs.asdict(slot)})
        for game in visit.core.games.values()
        for options in ([{"manual": True}, {}] if game.world else [{}])
        for slot in (await visit.ask("slots", game=game.id, options=options))["slots"]
        if slot.match
    ]
    return as_json(found)


@tool(only_reads=False)
async def table_create(visit: Visit, asked: Create) -> Said:
    """Start a match, and see it. `seats` has one of "me", "open", "bot:easy", "bot:medium" or
    "bot:hard" for each seat, such as ["me","bot:easy"]. A person or an agent takes an open seat by
    the match id, or from the lobby if `public`. For a saved game this opens your save. Give a
    real-time world the options {"manual":true}, so that its time moves only when you say."""
    created = await visit.ask("create", **msgspec.to_builtins(asked))
    return show(visit, await visit.attend(created["match"]))


@tool(only_reads=False)
async def table_join(visit: Visit, asked: Join) -> Said:
    """Take a free seat, or accept an invitation, and see the table."""
    await visit.ask("join", match=asked.match, seat=asked.seat)
    return show(visit, await visit.attend(asked.match))


@tool(only_reads=True)
async def table_view(visit: Visit, asked: View) -> Said:
    """See a match as your seat does: what has happened since you last looked, the scene as text,
    and your legal actions. The other table tools reply with this too."""
    return show(visit, await visit.attend(asked.match), with_view=asked.view)


@tool(only_reads=False)
async def table_act(visit: Visit, asked: Act) -> Said:
    """Make one of your legal actions, and see the table. With `wait` it replies once it is your
    turn again, which saves a call. For a range such as "raise 200..5000", send one number; of
    "open {1 1|2 1}", one choice, as in "open 2 1". Fill in anything in <angle brackets>. "resign"
    and "leave" always work, except in a saved game."""
    room = await visit.attend(asked.match)
    try:
        await visit.ask(
            "act", match=room.id, action=asked.action, version=asked.version, key=asked.key
        )
    except Refusal as refusal:
        raise _with_choices(refusal, _legal(visit, room)) from None

    if asked.wait:
        await _wait_at(visit, room, room.match.version, USUAL_WAIT)
    return show(visit, room, "changes")


@tool(only_reads=True)
async def table_wait(visit: Visit, asked: Wait) -> Said:
    """Wait until it is your turn or the match is over, and see the table. If `seconds` pass first,
    `legal` is empty: call it again. With no `match`, wait for an invitation or for your turn at any
    table, and reply as table_list. Two minutes without a call make you look absent."""
    if asked.match is None:

        async def is_wanted() -> bool:
            first = (await visit.ask("tables", list="mine", limit=1))["matches"]
            return any(each.your_turn or each.invited for each in first)

        await visit.wait(is_wanted, asked.seconds)
        return await table_list(visit, Arguments())

    room = await visit.attend(asked.match)
    seen = visit.version_told(room) or 0
    await _wait_at(visit, room, seen, asked.seconds)

    is_unchanged = room.match.version == seen and not _legal(visit, room)
    return show(visit, room, "prompt" if is_unchanged else "changes")


@tool(only_reads=False)
async def table_answer(visit: Visit, asked: Answer) -> Said:
    """Accept or decline an invitation, or another player's offer of a draw or a take-back."""
    room = await visit.attend(asked.match)
    if room.seat_of(visit.session.player_id) is None:
        await visit.ask("join" if asked.accept else "decline", match=room.id)
    else:
        # An offer that has come since the last look is not the one that the agent means.
        standing = room.match.offer.id if room.match.offer else 0
        meant = min(standing, visit.version_told(room) or standing)
        await visit.ask("accept" if asked.accept else "decline", match=room.id, offer=meant)
    return show(visit, room)


async def _wait_at(visit: Visit, room: Room, seen: int, seconds: float) -> None:
    """What the agent may let pass, such as an offer, ends the wait only if it is new."""

    async def is_ready() -> bool:
        match, seat = room.match, room.seat_of(visit.session.player_id)
        is_new = match.version > seen
        if match.result or seat is None:
            return bool(match.result) or is_new

        if match.offer and seat in match.offer.waiting and match.offer.id > seen:
            return True
        if not room.moment().legal(seat):
            return False
        return is_new or not (room.game.may_wait and room.game.may_wait(match.state, seat))

    await visit.wait(is_ready, seconds)


def _legal(visit: Visit, room: Room) -> list[str]:
    return room.moment().legal(room.seat_of(visit.session.player_id))


def _with_choices(refusal: Refusal, legal: list[str]) -> Refusal:
    if refusal.code == Code.ILLEGAL_ACTION and 0 < len(legal) <= MOST_CHOICES:
        choices = Message("legal-are", actions=listed(legal))
        refusal.message = Message("refused-with-choices", why=refusal.message, choices=choices)
    return refusal


def _in_brief(game: GameInfo) -> dict[str, Any]:
    brief: dict[str, Any] = {"id": game.id, "title": game.title, "seats": game.seats}
    return brief | ({"saved": True} if game.saved else {"bots": game.bots})


def _row(table: MatchInfo) -> dict[str, Any]:
    return _filled({name: getattr(table, name) for name in LISTED})


def _filled(facts: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if value}
