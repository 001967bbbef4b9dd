"""Which buttons a table has just now: the scene's, and the client's own."""

from typing import TYPE_CHECKING

from domain.scene import Move

if TYPE_CHECKING:
    from clients.terminal.table.model import TableModel

# Buttons that the client handles itself. No action starts with a slash.
AGAIN, MENU, SKIP, JOIN, DOOR = "/again", "/menu", "/skip", "/join", "/door"
OFFER, ACCEPT, DECLINE, ABSENCE = "/offer", "/accept", "/decline", "/absence"
FILL, TURN_DOWN, NO_REMATCH, REPLAY = "/fill", "/turn-down", "/no-rematch", "/replay"
HISTORY = "/history"

# In a world, Esc makes the move of this action.
ESCAPE, CLOSE = "escape", "close"


def button_moves(model: "TableModel") -> list[Move]:
    update = model.update
    if model.asking_amount and (amount := model.asking_amount.amount):
        verb = model.asking_amount.action
        return [
            Move(f"{verb} {preset.value}", label=_preset_label(preset.label, preset.value))
            for preset in amount.presets
        ]

    offered = [move for move in model.picking.buttons() if model.reading.offers(move)]
    if model.reading.holds_back:
        return offered

    doors = [Move(DOOR, label=model.door.label)] if model.door else []
    if update.result:
        return doors or _closing_moves(model)
    if model.only_looks:
        return doors
    if update.status == "waiting":
        return _waiting_moves(model)
    if model.scene.out:
        return [Move(SKIP, label=model.say("skip"))]
    return doors + offered


def keyed_moves(model: "TableModel") -> dict[str, Move]:
    """A world's moves by their keys. While arrows walk, a button that has no key gets a digit."""
    moves = {move.key: move for move in model.scene.moves if move.key}
    if closing := next((move for move in model.scene.moves if move.action == CLOSE), None):
        moves.setdefault(ESCAPE, closing)
    if model.is_roaming:
        free = (digit for digit in "1234567890" if digit not in moves)
        keyless = [move for move in button_moves(model) if move not in moves.values()]
        moves |= dict(zip(free, keyless, strict=False))
    return moves


def _closing_moves(model: "TableModel") -> list[Move]:
    update, say = model.update, model.say
    moves = [Move(MENU, label=say("back" if model.way_back == "replay" else model.way_back))]
    if any(info.kind == "open" for info in update.seats):
        return moves

    moves.insert(0, Move(REPLAY, label=say("replay")))
    if update.seat is not None and not (model.is_rematch_off or model.only_looks):
        label = say("again-accept" if model.is_offered_rematch else "again")
        if model.game.cooperative:
            label = say("run-again-join" if model.is_offered_rematch else "run-new")
        moves.insert(0, Move(AGAIN, label=label))
    return moves


def _waiting_moves(model: "TableModel") -> list[Move]:
    say = model.say
    if model.is_invited:
        return [Move(JOIN, label=say("accept")), Move(TURN_DOWN, label=say("decline"))]

    moves = [Move(JOIN, label=say("join"))] if model.update.seat is None else []
    if model.is_host and not (model.is_all_invited or model.game.cooperative):
        moves.append(Move(FILL, label=say("fill")))
    if model.is_host:
        moves.append(Move("leave", label=say("close-table")))
    return moves


def _preset_label(label: str, value: int) -> str:
    return label if str(value) in label else f"{label} {value}"
