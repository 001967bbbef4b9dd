"""Matches, as the rows of a list and as the sentence of an invitation."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rich.text import Text

from clients.terminal.drawing.look import ACCENT, DANGER, GOOD, QUIET
from clients.terminal.replies import Matches
from clients.terminal.screens.base import plain
from clients.terminal.widgets.listing import Row, Source
from clients.terminal.wording import local_time, terms
from domain.messages import Speaker
from domain.scene.notation import dotted
from domain.wire import GameInfo, MatchInfo, Sitter

if TYPE_CHECKING:
    from clients.terminal.app import BunkerApp

OUTCOME_COLOURS = {"win": GOOD, "loss": DANGER}


def tables(app: "BunkerApp", kind: str, **filters: str | None) -> Source[MatchInfo]:
    async def page(after: Any) -> tuple[list[Row[MatchInfo]], Any]:
        found = await app.link.fetch(Matches, "tables", list=kind, after=after, **filters)
        rows = []
        for info in found.matches:
            game = app.games[info.game]
            if kind == "mine":
                cells = [plain(game.title), state_of(app.say, info)]
            elif kind == "history":
                cells = _past_cells(app.say, game, info, filters["player"])
            else:
                cells = _public_cells(app.say, game, info)
            rows.append(Row(info.match, info, cells))
        return rows, found.next

    return page


def state_of(say: Speaker, info: MatchInfo) -> Text:
    """Of one of the player's own matches."""
    facts = []
    if info.invited or info.your_turn:
        facts.append(plain(say("invitation" if info.invited else "your-turn"), f"bold {ACCENT}"))
    elif info.status == "waiting":
        facts.append(plain(say("waiting-for-players"), QUIET))

    company = say("with-players", names=", ".join(info.others)) if info.others else ""
    if details := dotted(company, terms(say, info.clock, info.rated)):
        facts.append(plain(details, QUIET))
    return Text(" · ").join(facts)


def unusual_options(say: Speaker, game: GameInfo, options: Mapping[str, Any]) -> str:
    found = []
    for name, schema in game.options["properties"].items():
        value = options.get(name)
        if value in (None, schema.get("default")):
            continue

        if value in schema.get("enum", ()):
            value = schema["x-labels"][schema["enum"].index(value)]
        elif isinstance(value, bool):
            value = say("yes" if value else "no")
        found.append(f"{schema['title']}: {value}")
    return dotted(*found)


def _public_cells(say: Speaker, game: GameInfo, info: MatchInfo) -> list[Text]:
    seated = [sitter for sitter in info.seats if sitter.kind != "open"]
    fullness = f"{len(seated)}/{len(info.seats)}" if info.status == "waiting" else ""
    details = dotted(terms(say, info.clock, info.rated), unusual_options(say, game, info.options))
    return [plain(game.title), _names(seated), plain(fullness), plain(details, QUIET)]


def _past_cells(say: Speaker, game: GameInfo, info: MatchInfo, player: str | None) -> list[Text]:
    outcome = next((sitter.outcome for sitter in info.seats if sitter.player == player), None)
    return [
        plain(local_time(info.updated, "%Y-%m-%d"), QUIET),
        plain(game.title),
        plain(say(f"outcome-{outcome}") if outcome else "", OUTCOME_COLOURS.get(outcome or "", "")),
        _names([sitter for sitter in info.seats if sitter.player != player]),
        plain(dotted(terms(say, info.clock, info.rated), info.reason), QUIET),
    ]


def _names(sitters: list[Sitter]) -> Text:
    return Text(", ").join(
        Text.assemble(plain(each.name), plain(f" {each.rating}" if each.rating else "", QUIET))
        for each in sitters
    )
