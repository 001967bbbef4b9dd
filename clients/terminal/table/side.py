"""The panel beside a table: the verdict, the scene's side parts, the log and the chat."""

from clients.terminal.drawing.canvas import Canvas, Spot, hanging, line, paragraph, stacked
from clients.terminal.drawing.fights import draw_tally
from clients.terminal.drawing.look import ACCENT, CHAT, DANGER, GOOD, QUIET, TEXT, Look
from clients.terminal.drawing.parts import draw_part, draw_words
from clients.terminal.drawing.plates import draw_plate
from clients.terminal.drawing.tabs import TURN
from clients.terminal.table.buttons import HISTORY
from clients.terminal.table.model import TableModel
from clients.terminal.wording import chat_text
from domain.scene import Counter, Part, Plate, Table, Text, Timer, Verdict
from domain.scene.notation import clock_text
from domain.wire import SeatInfo

# A chat takes half of the free lines, or all of them up to this many.
LEAST_CHAT_LINES = 4

# With less room for the log than its title and a line, the panel says that it scrolls.
LEAST_LOG_LINES = 2

SIDE = "side panel"


def draw_side(model: TableModel, look: Look, height: int) -> Canvas:
    """As the facts scroll away upwards, the log grows into their room."""
    facts, scroll = _facts(model, look), model.reading.side_scroll
    top = int(facts.height + 8 < height and not model.reading.scenery)
    free = height - facts.height - top
    chat = _chat(model, look, max(free // 2, min(free, LEAST_CHAT_LINES)))

    room = height - chat.height
    whole_log = _log(model, look, room)
    scroll.fit(top + facts.height + whole_log.height, room, None)
    is_cut = free + scroll.top < min(whole_log.height, LEAST_LOG_LINES)

    canvas = Canvas(look.width, height)
    canvas.paste(facts, 0, top - scroll.top)
    log = _log(model, look, free + scroll.top - chat.height)
    canvas.paste(log, 0, top + facts.height - scroll.top)
    canvas.paste(chat, 0, room)
    if is_cut:
        sign = f" ▼ {model.say('keys-side-more')} ".center(look.width, "─")
        canvas.write(0, room - 1, sign, look.ink(ACCENT))

    canvas.hide_what_is_outside()
    canvas.spots = [spot for spot in canvas.spots if spot.id.startswith(TURN)]
    canvas.margins = [Spot(SIDE, 0, 0, look.width, height)]
    if chat.height:
        canvas.spots.append(Spot(HISTORY, 0, room, look.width, chat.height))
    return canvas


def facts_height(model: TableModel, look: Look) -> int:
    return _facts(model, look).height


def _facts(model: TableModel, look: Look) -> Canvas:
    bout = model.reading.shown_bout
    tally = [draw_tally(bout, model.say, look)] if bout else []
    if tally and model.reading.holds_back:
        return tally[0]

    parts = list(model.reading.side)
    if model.update.status == "waiting":
        parts = [_waiting_plate(model, *seated) for seated in enumerate(model.update.seats)]

    blocks = tally + [_side_part(part, look) for part in parts]
    if model.scene.verdict and not model.reading.holds_back:
        blocks.insert(0, _verdict(model.scene.verdict, _rating_change(model), look))
    if model.best_times:
        rows = tuple((best.title, clock_text(best.millis)) for best in model.best_times)
        blocks.append(_side_part(Text(model.say("best-times"), "heading"), look))
        blocks.append(_side_part(Table(("", ""), rows), look))
    return stacked(blocks, centred=False)


def _waiting_plate(model: TableModel, seat: int, info: SeatInfo) -> Plate:
    role = model.say("invited") if info.kind == "open" and info.player else ""
    return Plate(f"seat-{seat}", info.name, role, out=info.kind == "open")


def _side_part(part: Part, look: Look) -> Canvas:
    if isinstance(part, Plate):
        return draw_plate(part, look, look.width)
    if isinstance(part, Text | Table | Timer | Counter):
        return draw_words(part, look, centred=False)
    return draw_part(part, look)


def _rating_change(model: TableModel) -> str:
    seat = model.update.seat
    news = model.news.seats[seat] if model.news and seat is not None else None
    if news is None or news.rating is None or news.rating_change is None:
        return ""
    return model.say("rating-change", rating=str(news.rating), change=f"{news.rating_change:+}")


def _verdict(verdict: Verdict, rating: str, look: Look) -> Canvas:
    colour = {"win": GOOD, "loss": DANGER}.get(verdict.outcome or "", ACCENT)
    inks = [look.ink(colour, bold=True), look.ink(), look.ink(bold=True)]
    words = stacked(
        paragraph(text, look.width - 4, ink, centred=True)
        for text, ink in zip((verdict.headline, verdict.reason, rating), inks, strict=True)
        if text
    )

    canvas = Canvas(look.width, words.height + 2)
    canvas.frame(0, 0, look.width, canvas.height, look.ink(colour), "╔╗╚╝═║")
    canvas.paste(words, (look.width - words.width) // 2, 1)
    return canvas


def _log(model: TableModel, look: Look, height: int) -> Canvas:
    title = model.say("journal" if model.is_page else "log")
    texts = [] if model.reading.holds_back else list(model.log.values())
    return _latest(title, texts, (QUIET, TEXT), look, height)


def _chat(model: TableModel, look: Look, height: int) -> Canvas:
    lines = model.chat.lines[-height:] if model.chat else []
    texts = [chat_text(model.say, each) for each in lines]
    return _latest(model.say("chat"), texts, (CHAT, CHAT), look, height)


def _latest(
    title: str, texts: list[str], colours: tuple[str, str], look: Look, height: int
) -> Canvas:
    """As many of the last texts as fit. The second colour is for the very last."""
    if height < 2 or not texts:
        return Canvas(0, 0)

    earlier = [hanging(text, look.width, look.ink(colours[0])) for text in texts[-height:-1]]
    entries = [*earlier, hanging(texts[-1], look.width, look.ink(colours[1]))]
    while len(entries) > 1 and sum(entry.height for entry in entries) >= height:
        entries.pop(0)

    rule = line(f"─ {title} ".ljust(look.width, "─"), look.ink(QUIET))
    whole = stacked([rule, *entries], centred=False)
    canvas = Canvas(look.width, min(whole.height, height))
    canvas.paste(whole, 0, 0)
    return canvas
