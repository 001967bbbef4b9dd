"""The whole table screen as one canvas: title, table, side panel, prompt, buttons and keys."""

from dataclasses import dataclass, replace

from clients.terminal.address import Address
from clients.terminal.drawing.canvas import (
    Canvas,
    Spot,
    beside,
    clipped,
    flowed,
    line,
    paragraph,
)
from clients.terminal.drawing.look import ACCENT, DANGER, GOOD, PANEL, TEXT, TINTS, Look
from clients.terminal.drawing.parts import draw_part, largest_fit
from clients.terminal.table.bars import bottom_bar, offline_bar, top_bar
from clients.terminal.table.buttons import ESCAPE, HISTORY, keyed_moves
from clients.terminal.table.model import TableModel, button_id
from clients.terminal.table.page import draw_page
from clients.terminal.table.side import draw_side
from clients.terminal.world.body import draw_world
from domain.messages import Speaker
from domain.scene import Column, Text
from domain.scene.notation import dotted

SIDE_WIDTH, WIDE_SIDE_WIDTH = 26, 34
NARROW_SIDES = (20, 14)
WIDE_SCREEN = 120
GUTTER = 2
WIDEST_PAGE = 100
STREAK_WIDTH = 4

# The margin above a table is at most this share of the height.
TOP_MARGIN = 1 / 12

NOWHERE = Address("")


@dataclass(frozen=True)
class Window:
    width: int
    height: int
    colour: bool
    address: Address = NOWHERE
    is_online: bool = True


def draw_screen(model: TableModel, window: Window) -> Canvas:
    look = replace(
        seat_look(model, window),
        cursor=model.cursor,
        picked=model.asking_amount.path if model.asking_amount else model.picking.picked,
        targets=frozenset(model.targets()),
        usable=frozenset(id for move in model.scene.moves for id in move.path),
        hinted=model.hint.path if model.hint else (),
        elapsed=model.elapsed,
        more=model.say("keys-more"),
        spoken=model.speech.spoken,
    )
    buttons = _buttons(model, look)
    prompt = _prompt(model, look)

    # A long notice covers the foot of the table, so that the board does not jump.
    buttons_y = window.height - 1 - buttons.height
    body = draw_body(model, window, look, buttons_y - 2)
    top = top_bar(model, look, is_chat_shown=any(spot.id == HISTORY for spot in body.spots))
    if not window.is_online:
        top = offline_bar(model.say("reconnecting"), look)

    canvas = Canvas(window.width, window.height)
    canvas.paste(top, 0, 0)
    canvas.paste(body, 0, 1)
    canvas.fill(0, buttons_y - prompt.height, window.width, prompt.height, look.ink())
    canvas.paste(prompt, 1, buttons_y - prompt.height)
    canvas.paste(buttons, 1, buttons_y)
    canvas.paste(bottom_bar(model, look), 0, window.height - 1)
    _mark_streak(canvas, model, look)
    return canvas


def seat_look(model: TableModel, window: Window) -> Look:
    """With nothing picked, and time standing still."""
    return Look(
        width=window.width,
        colour=window.colour,
        tags={f"seat-{seat}": model.tag_of(seat) for seat in range(len(model.update.seats))},
        days_text=lambda days, hours: model.say("days-short", days=days, hours=hours),
        decimal_mark=model.say("decimal-mark"),
        bout=model.reading.bout,
    )


def invitation(say: Speaker, address: Address, match: str) -> list[Text]:
    texts = [
        Text(say("invite-title"), "heading"),
        Text(f"{say('invite-code')}: {match}"),
        Text(address.invite_link(match)),
        Text(say("invite-help"), "quiet"),
    ]
    if address.is_loopback:
        texts.append(Text(say("invite-local"), "quiet"))
    return texts


def draw_body(model: TableModel, window: Window, look: Look, height: int) -> Canvas:
    if scenery := model.reading.scenery:
        return draw_world(model, scenery, look, _side_width(window), height)
    if model.is_page:
        return _page_body(model, window, look, height)

    part = model.reading.table
    if model.update.status == "waiting":
        texts = _waiting_texts(model, window.address)
        part = Column(tuple(Column((text,)) for text in texts))

    # A table that is too large takes room from the side panel, and at last all of it.
    widest_side = WIDE_SIDE_WIDTH if window.width >= WIDE_SCREEN else SIDE_WIDTH
    for side_width in (widest_side, *NARROW_SIDES):
        width = window.width - side_width - GUTTER
        fit = largest_fit(part, width, height, look.colour)
        if fit.width <= width and fit.height <= height:
            break
    if fit.width > width + 1:
        side_width = 0

    table = draw_part(part, replace(look, width=width, size=fit.size))
    canvas = Canvas(window.width, height)
    room_width = window.width - side_width - bool(side_width)
    canvas.paste(_viewport(table, model.cursor, room_width, height), 0, 0)
    if side_width:
        side = draw_side(model, replace(look, width=side_width, size=0), height)
        canvas.paste(side, window.width - side_width, 0)
    return canvas


def _side_width(window: Window) -> int:
    return min(WIDE_SIDE_WIDTH if window.width >= WIDE_SCREEN else SIDE_WIDTH, window.width // 3)


def _page_body(model: TableModel, window: Window, look: Look, height: int) -> Canvas:
    """The side panel keeps its width, as the page can wrap and scroll."""
    has_side = model.scene.side or model.reading.bout or not model.game.saved
    side_width = _side_width(window) if has_side else 0
    room = window.width - side_width
    width = max(min(room - GUTTER, WIDEST_PAGE), 1)

    page_look = replace(look, width=width)
    page = draw_page(model.reading.table, model.reading.scroll, page_look, height)
    canvas = Canvas(window.width, height)
    canvas.paste(page, (room - page.width) // 2, 0)
    if side_width:
        canvas.paste(draw_side(model, replace(look, width=side_width), height), room, 0)
    return canvas


def _mark_streak(canvas: Canvas, model: TableModel, look: Look) -> None:
    """Each press of a move that repeats shows at once, before the server has it."""
    move, streak = model.presses.latest, model.presses.streak
    if move and streak:
        pressed = {button_id(move), *move.path}
        for spot in (spot for spot in canvas.spots if spot.id in pressed and not spot.hidden):
            canvas.write(spot.x + spot.width, spot.y, f"×{streak}", look.ink(ACCENT, bold=True))


def _waiting_texts(model: TableModel, address: Address) -> list[Text]:
    update, say = model.update, model.say
    if model.is_invited:
        key = "run-invited" if model.game.cooperative else "invited-to"
        return [Text(say(key, game=model.game.title), "heading")]
    if model.is_all_invited:
        names = ", ".join(info.name for info in update.seats if info.kind == "open")
        return [Text(say("challenge-sent", names=names), "heading")]

    texts = invitation(say, address, update.match)
    if update.public:
        texts[0] = Text(say("listed-publicly"), "heading")
    if model.game.cooperative:
        texts[:1] = [Text(say("run-gathering"), "heading"), Text(say("run-starts-when-full"))]
    return texts


def _viewport(table: Canvas, cursor: str | None, width: int, height: int) -> Canvas:
    """Keeps the table near the top, so that it stays put as it grows, or scrolls to the cursor."""
    spot = next((spot for spot in table.spots if spot.id == cursor), None)
    focus_x, focus_y = (spot.x, spot.y) if spot else (table.width // 2, table.height)

    def offset(size: int, room: int, focus: int) -> int:
        if size <= room:
            return (room - size) // 2
        return -min(max(focus - room // 2, 0), size - room)

    canvas = Canvas(width, height)
    top = min(offset(table.height, height, focus_y), int(height * TOP_MARGIN))
    canvas.paste(table, offset(table.width, width, focus_x), top)
    return canvas


def _held_prompt(model: TableModel) -> str:
    bout = model.reading.bout
    return model.say("fight-under-way" if bout and bout.is_playing else "fight-paused")


def _prompt(model: TableModel, look: Look) -> Canvas:
    text, colour = model.scene.prompt, ACCENT if model.update.legal else TEXT
    if model.picking.picked and [move.confirm for move in model.buttons().values()] == [True]:
        text = model.say("confirm-button")
    if model.reading.holds_back:
        text, colour = _held_prompt(model), TEXT
    if model.asking_amount and (amount := model.asking_amount.amount):
        text = model.say("amount-prompt", low=amount.low, high=amount.high)
        if model.asking_amount.path:
            text = dotted(model.asking_amount.label, text)
    if model.asking_text:
        text, colour = model.asking_text.asks, ACCENT
    if model.notice:
        text, colour = model.notice, DANGER if model.notice_is_error else GOOD
    return paragraph(text, look.width - 2, look.ink(colour, bold=True))


def _key_name(model: TableModel, key: str) -> str:
    return {"space": model.say("world-space"), ESCAPE: "Esc"}.get(key, key.upper())


def _buttons(model: TableModel, look: Look) -> Canvas:
    is_keyed = model.reading.scenery and not model.asking_amount
    keys = {move.action: key for key, move in keyed_moves(model).items()} if is_keyed else {}

    drawn = []
    for target, move in model.buttons().items():
        label = clipped(move.label + ("…" if move.amount else ""), look.width - 6)
        key = _key_name(model, keys.get(move.action, ""))
        if target == model.cursor:
            text = f"{key}▸{label} " if key else f"[▸{label} ]"
            button = line(text, look.highlight(TINTS["cursor"]))
        elif key:
            cap = line(key, look.ink(ACCENT, PANEL, bold=True))
            button = beside([cap, line(f" {label} ", look.ink(TEXT, PANEL))])
        else:
            button = line(f"[ {label} ]", look.ink(TEXT, PANEL, bold=True))
        button.spots.append(Spot(target, 0, 0, button.width, 1))
        drawn.append(beside([button, Canvas(STREAK_WIDTH, 1)]) if move.repeats else button)

    if not drawn:
        return Canvas(0, 1)

    # Further rows go above a button that is being clicked, so that it stays under the mouse.
    upwards = any(move.repeats for move in model.buttons().values())
    return flowed(drawn, look.width - 2, gap=1, centred=False, upwards=upwards)
