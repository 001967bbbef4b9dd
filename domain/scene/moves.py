"""Moves as a scene offers them: what to pick, and the action to send."""

from domain.scene.boards import Element


class Preset(Element, frozen=True):
    label: str
    value: int


class Amount(Element, frozen=True):
    low: int
    high: int
    step: int = 1
    presets: tuple[Preset, ...] = ()


class Move(Element, frozen=True):
    """The player picks the ids of `path` in turn, or in `any_order`, and `action` is sent.

    With no path the move is a button. When the picks so far complete a move but fit others too,
    the complete ones become buttons, so those need a `label`. An `alternate` move has a path of
    one id and takes the second gesture: a right click, a long press, or Space. With an `amount`
    the client asks for a number and adds it to the action.

    A `key` is a letter that makes the move at once. The client itself makes the move that is
    `on_arrival`, when the player comes from its menu, and returns there after one that `exits`.

    A move that `repeats` may be pressed quickly or held. The client counts the presses, up to that
    many, and a few times a second sends the count after the action, as in `press 7`.

    A button with a `tab` shows only while the tab of that id is open. A move to `confirm` is
    not sent by its picks, but waits as a button.

    The rest is for real-time worlds, where a `key` may also be a digit or "space". A client that
    can tell when a key goes up sends the two actions of `hold`, in place of `action`. If the move
    `aims`, it adds the tile that the player points at, if any. If the move `asks` a question, it
    adds the text that the player types.
    """

    action: str
    path: tuple[str, ...] = ()
    label: str = ""
    any_order: bool = False
    alternate: bool = False
    amount: Amount | None = None
    key: str = ""
    on_arrival: bool = False
    exits: bool = False
    repeats: int = 0
    tab: str = ""
    confirm: bool = False
    hold: tuple[str, str] | None = None
    aims: bool = False
    asks: str = ""
