"""A stored match, written out as our log or as the game's customary record."""

from collections.abc import AsyncIterator, Mapping

from domain.match.presenting import Moment
from domain.match.recording import write_record
from domain.match.state import AnyMatch
from domain.randomness import seed_hash
from domain.refusal import invalid
from domain.text import quoted
from domain.units import PlayerId
from server.exchange.logfile import FORMAT, FORMAT_VERSION, Header, header_line, row_line
from server.matches.history import History, names_in, stored_pages
from server.matches.rows import entry_of
from server.store import Store
from server.store.shapes import Stream


async def export_match(store: Store, history: History, form: str) -> AsyncIterator[str]:
    stream, game, match = history.stream, history.game, history.match
    forms = ["jsonl", game.record_format.name] if game.record_format else ["jsonl"]
    if form not in forms:
        raise invalid("wrong-format", format=quoted(form), game=game.id, known=", ".join(forms))

    names = await names_in(store, history)
    if form == "jsonl":
        async for piece in export_log(store, stream, match, names):
            yield piece
        return

    pages = stored_pages(store, stream.id, up_to=match.version)
    entries = [entry_of(stream.id, game, row) async for page in pages for row in page]
    yield write_record(Moment(stream.id, game, match, names, entries[-1].at), entries)


async def export_log(
    store: Store, stream: Stream, match: AnyMatch, names: Mapping[PlayerId, str]
) -> AsyncIterator[str]:
    """As far as `match`, since a live one may move on while it is being read."""
    header = Header(
        format=FORMAT,
        version=FORMAT_VERSION,
        match=stream.id,
        game=stream.game,
        origin=stream.origin,
        events=match.version,
        names=dict(names),
        writers=await store.streams.writers(stream.id),
        seed_hash=seed_hash(match.created.seed),
    )
    yield header_line(header)
    async for page in stored_pages(store, stream.id, up_to=match.version):
        yield "".join(map(row_line, page))
