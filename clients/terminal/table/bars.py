"""The top and bottom lines of a table."""

from rich.cells import cell_len

from clients.terminal.drawing.canvas import Canvas, Spot, beside, clipped, line
from clients.terminal.drawing.look import ACCENT, CHAT, DANGER, PANEL, QUIET, TEXT, Look
from clients.terminal.keys import HINT_GAP
from clients.terminal.table.alerts import Alert, current_alert
from clients.terminal.table.buttons import ESCAPE, HISTORY, keyed_moves
from clients.terminal.table.model import TableModel, answer_id
from clients.terminal.wording import chat_text, terms
from domain.scene.notation import dotted


def top_bar(model: TableModel, look: Look, *, is_chat_shown: bool) -> Canvas:
    """An alert takes the title's place: nothing else moves, and no pick can land on its answers."""
    if alert := current_alert(model):
        return _alert_bar(alert, look)

    say, update = model.say, model.update
    if model.has_unread and not is_chat_shown and model.chat and model.chat.lines:
        text = clipped(chat_text(say, model.chat.lines[-1]), look.width - 2)
        canvas = _bar(look)
        canvas.write(1, 0, text, look.ink(CHAT, PANEL))
        canvas.spots.append(Spot(HISTORY, 0, 0, look.width, 1))
        return canvas

    watchers = model.news.spectators if model.news else 0
    aside = dotted(
        say("spectating") if update.seat is None or model.only_looks else "",
        say("spectators", count=watchers) if watchers else "",
        "" if model.game.saved else update.match,
    )
    return title_bar(model.game.title, terms(say, update.clock, update.rated), aside, look)


def title_bar(title: str, details: str, aside: str, look: Look) -> Canvas:
    canvas = _bar(look)
    heading = [
        line(f" {title} ", look.ink(ACCENT, PANEL, bold=True)),
        line(details and f" {details} ", look.ink(TEXT, PANEL)),
    ]
    canvas.write(look.width - cell_len(aside) - 1, 0, aside, look.ink(QUIET, PANEL))
    canvas.paste(beside(heading), 0, 0)
    return canvas


def offline_bar(text: str, look: Look) -> Canvas:
    return line(f" {text}".ljust(look.width), look.highlight(DANGER))


def bottom_bar(model: TableModel, look: Look) -> Canvas:
    canvas = _bar(look)
    if model.typed or model.asking_text:
        typed = model.typed if model.asking_text else model.typed_action()
        hint, entry = model.say("keys-typing"), f" › {typed[-(look.width - 6) :]}▏"
        canvas.write(look.width - len(hint) - 1, 0, hint, look.ink(QUIET, PANEL))
        canvas.write(0, 0, entry, look.ink(ACCENT, PANEL, bold=True))
        return canvas

    hints = key_hints(model, look.width)
    canvas.write(1, 0, hints, look.ink(QUIET, PANEL))
    chat = model.say("keys-chat")
    if model.has_unread and chat in hints:
        canvas.write(1 + hints.index(chat), 0, chat, look.highlight(CHAT))
    return canvas


def key_hints(model: TableModel, width: int) -> str:
    """The first ones give way when there is no room for all."""
    say = model.say
    if bout := model.reading.running_bout:
        tabs = say("keys-tabs") if model.reading.strips else ""
        fight = say("keys-fight" if bout.is_playing else "keys-fight-paused")
        return dotted(fight, tabs, say("keys-options"))

    keys = _world_hints(model) if model.is_roaming else _picking_hints(model)
    if model.update.hints:
        keys.append(say("keys-hint"))
    if model.has_company and not model.only_looks:
        keys.append(say("keys-chat"))

    way_out = "keys-back" if model.reading.scenery and ESCAPE in keyed_moves(model) else ""
    keys += [
        say("keys-help"),
        say("keys-cancel" if model.is_mid_move else way_out or "keys-options"),
    ]

    while len(keys) > 1 and len(HINT_GAP.join(keys)) > width - 2:
        keys.pop(0)
    return HINT_GAP.join(keys)


def _world_hints(model: TableModel) -> list[str]:
    scenery = model.reading.scenery
    can_walk = scenery and scenery.camera.pace and not model.only_looks
    return model.say("keys-roaming" if can_walk else "keys-map").split(HINT_GAP)


def _picking_hints(model: TableModel) -> list[str]:
    say, has_tabs = model.say, model.is_tab_for_tabs
    if model.update.seat is None or model.only_looks:
        return [say("keys-tabs")] if has_tabs else []

    keys = [say("keys-choose" if model.reading.scenery else "keys-pick")]
    if alternates := model.alternates():
        under_cursor = model.picking.alternate(model.cursor or "") or alternates[0]
        keys.append(say("keys-alternate", label=under_cursor.label.lower()))
    elif not has_tabs:
        keys.append(say("keys-next"))

    if has_tabs:
        keys.append(say("keys-tabs"))
    if has_tabs and model.buttons() and model.cursor not in model.buttons():
        keys.append(say("keys-buttons"))
    return keys


def _alert_bar(alert: Alert, look: Look) -> Canvas:
    ink = look.highlight() if alert.is_urgent else look.ink(ACCENT, PANEL, bold=True)
    buttons = []
    for key, move in alert.answers.items():
        button = line(f"[{key} {move.label}]", look.ink(TEXT, PANEL, bold=True))
        button.spots.append(Spot(answer_id(move), 0, 0, button.width, 1))
        buttons.append(button)

    answers = beside(buttons, gap=1)
    text = line(clipped(alert.text, look.width - answers.width - 4), ink)
    canvas = Canvas(look.width, 1)
    canvas.fill(0, 0, look.width, 1, ink)
    canvas.paste(text, 1, 0)
    canvas.paste(answers, look.width - answers.width - 1, 0)
    return canvas


def _bar(look: Look) -> Canvas:
    canvas = Canvas(look.width, 1)
    canvas.fill(0, 0, look.width, 1, look.ink(back=PANEL))
    return canvas
