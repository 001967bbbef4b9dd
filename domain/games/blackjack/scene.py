"""A Blackjack scene: the felt, with the prompt, the moves and the side panel around it."""

from domain.actions import Range, parse_range
from domain.games.blackjack import felt
from domain.games.blackjack.dealer import insurance_cost
from domain.games.blackjack.state import STARTING_CHIPS, Player
from domain.games.blackjack.view import View
from domain.rounds import pause_prompt
from domain.scene import Amount, Move, Part, Preset, Scene, Text
from domain.scene.notation import card_text, signed
from domain.stage import Stage

USUAL_BETS = (20, 50, 100)


def scene(view: View, stage: Stage) -> Scene:
    viewer = None if stage.seat is None else view.players[stage.seat]

    return Scene(
        table=felt.table(view, stage),
        prompt=_prompt(view, stage),
        side=_side(view, stage),
        moves=tuple(_move(view, action, stage) for action in stage.legal),
        out=viewer is not None and not viewer.is_playing and not stage.legal,
    )


def _side(view: View, stage: Stage) -> tuple[Part, ...]:
    parts: list[Part] = []
    if stage.seat is not None:
        player = view.players[stage.seat]
        gain = player.chips + player.at_stake - STARTING_CHIPS
        notes = [stage.say("chips", count=player.chips, amount=str(player.chips))]
        if gain:
            notes.append(signed(gain))
        is_active = stage.seat in view.awaited
        parts.append(stage.plate(stage.seat, active=is_active, out=player.left, notes=notes))

    if view.round:
        parts.append(Text(stage.say("round-and-shoe", number=view.round, cards=view.shoe_size)))
    parts.append(Text(stage.say("house-rules"), "quiet"))
    return tuple(parts)


def _move(view: View, action: str, stage: Stage) -> Move:
    player = view.players[stage.near_seat]
    if span := parse_range(action):
        amount = Amount(span.low, span.high, span.step, _presets(player, span, stage))
        return Move(span.verb, label=stage.say("do-bet"), amount=amount)
    if action == "insure":
        return Move(action, label=stage.say("do-insure", amount=str(insurance_cost(player))))
    return stage.button(action)


def _presets(player: Player, span: Range, stage: Stage) -> tuple[Preset, ...]:
    """The last bet comes first, as the likeliest choice."""
    labels = {player.last_bet: stage.say("preset-again")}
    labels.setdefault(span.low, stage.say("preset-minimum"))
    for amount in USUAL_BETS:
        if amount < span.high:
            labels.setdefault(amount, str(amount))
    labels.setdefault(span.high, stage.say("preset-all-in"))
    return tuple(Preset(label, bet) for bet, label in labels.items() if bet in span.amounts)


def _prompt(view: View, stage: Stage) -> str:
    player = view.players[stage.near_seat]
    if stage.seat is not None and not player.is_playing:
        if player.left:
            return stage.say("prompt-left", amount=str(player.chips))
        return stage.say("prompt-broke")

    if view.pause:
        return pause_prompt(view.pause, stage)
    if not stage.legal:
        return stage.turn_prompt(*view.awaited) if view.awaited else stage.say("prompt-dealing")
    if view.hand is None:
        return stage.say("prompt-bet" if view.phase == "bets" else "prompt-insurance")

    count, up = felt.hand_count(player.hands[view.hand], stage), card_text(view.dealer[0])
    if len(player.hands) == 1:
        return stage.say("prompt-play", count=count, up=up)
    hands = len(player.hands)
    return stage.say("prompt-play-split", place=view.hand + 1, hands=hands, count=count, up=up)
