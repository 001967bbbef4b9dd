"""A stored match, written out as our log or as the game's customary record."""

from collections.abc import AsyncIterator

from domain.match.presenting import Moment
from domain.match.recording import write_record
from domain.refusal import invalid
from domain.text import quoted
from server.exchange.logfile import FORMAT, FORMAT_VERSION, Header, header_line, row_line
from server.matches.history import History, names_in, stored_rows
from server.matches.rows import entry_of
from server.store import Store


async def export_match(store: Store, history: History, form: str) -> AsyncIterator[str]:
    stream, game, match = history.stream, history.game, history.match
    forms = ["jsonl", game.record_format.name] if game.record_format else ["jsonl"]
    if form not in forms:
        raise invalid("wrong-format", format=quoted(form), game=game.id, known=", ".join(forms))

    names = await names_in(store, history)

    # A live match may move on while it is being read.
    rows = (row async for row in stored_rows(store, stream.id) if row.version <= match.version)

    if form != "jsonl":
        entries = [entry_of(stream.id, game, row) async for row in rows]
        yield write_record(Moment(stream.id, game, match, names, entries[-1].at), entries)
        return

    header = Header(
        format=FORMAT,
        version=FORMAT_VERSION,
        match=stream.id,
        game=stream.game,
        origin=stream.origin,
        events=match.version,
        names=names,
        writers=await store.streams.writers(stream.id),
    )
    yield header_line(header)
    async for row in rows:
        yield row_line(row)
