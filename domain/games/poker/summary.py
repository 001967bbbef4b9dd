"""A settled hand: who won which pot and with what, and what it did to every stack."""

from collections import Counter

from domain.cards.deck import Pile, cards_text
from domain.games.poker.combinations import best_five, combination
from domain.games.poker.events import PotWon
from domain.games.poker.view import View
from domain.rounds import summary_table
from domain.scene import CardFace, Cards, Column, Part, Row, Text
from domain.scene.notation import signed
from domain.stage import Stage
from domain.units import Seat


def table(view: View, stage: Stage) -> Part:
    headings = [stage.say("heading-cards"), "", "±", stage.say("heading-chips")]
    rows = {
        Seat(seat): _row(view, Seat(seat), stage)
        for seat, player in enumerate(view.players)
        if player.status != "not-dealt"
    }

    main_pot, *side_pots = view.pots_won
    headline = pot_line(main_pot, stage)
    winner = main_pot.shares[0].seat
    winning: Pile = ()
    if main_pot.combination:
        winning = best_five(view.board + view.players[winner].cards)
        headline += f" ({cards_text(winning)})"

    return Column(
        (
            Text(headline, "heading"),
            *_side_pot_lines(side_pots, stage),
            *_cards(view, winner, winning, stage),
            summary_table(stage, headings, rows),
        )
    )


def pot_line(pot: PotWon, stage: Stage) -> str:
    names = stage.names(share.seat for share in pot.shares)
    amount = str(sum(share.amount for share in pot.shares))
    if pot.combination is None:
        return stage.say("pot-taken", name=names, amount=amount)

    return stage.say(
        "side-pot-won" if pot.pot else "pot-won",
        names=names,
        count=len(pot.shares),
        amount=amount,
        combination=stage.say(pot.combination).lower(),
    )


def _side_pot_lines(pots: list[PotWon], stage: Stage) -> tuple[Part, ...]:
    """One sentence, since nine players can make seven side pots."""
    winnings: Counter[Seat] = Counter()
    for pot in pots:
        winnings.update({share.seat: share.amount for share in pot.shares})
    if not winnings:
        return ()

    shares = ", ".join(f"{stage.name(seat)} {amount}" for seat, amount in winnings.items())
    return (Text(stage.say("side-pots", count=len(pots), shares=shares)),)


def _cards(view: View, winner: Seat, winning: Pile, stage: Stage) -> tuple[Part, ...]:
    """The board beside the winner's cards, with the five that won picked out."""
    hand = view.players[winner].cards if winning else ()

    def row(cards: Pile, label: str) -> Cards:
        shown = (CardFace(card, card, "good" if card in winning else None) for card in cards)
        return Cards("row", tuple(shown), label=label)

    groups = [row(view.board, stage.say("board")), row(hand, stage.name(winner))]
    on_the_table = tuple(group for group in groups if group.cards)
    return (Row(on_the_table),) if on_the_table else ()


def _row(view: View, seat: Seat, stage: Stage) -> list[str]:
    player = view.players[seat]
    if player.status == "folded":
        ending = stage.say("note-folded")
    elif view.pots_won[0].combination:
        ending = stage.say(combination(player.cards + view.board)).lower()
    else:
        ending = ""

    change = signed(player.won - player.staked)
    return [cards_text(player.cards), ending, change, str(view.stacks[seat])]
