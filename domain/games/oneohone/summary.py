"""The end of a round, with the sums that explain each score."""

from collections.abc import Iterator

from domain.cards.deck import FROM_SIX, sorted_hand
from domain.games.oneohone.cards import points
from domain.games.oneohone.events import Scored
from domain.games.oneohone.state import Summary
from domain.rounds import summary_table
from domain.scene import Column, Text
from domain.scene.notation import card_text, signed
from domain.stage import Stage


def summary_part(summary: Summary, stage: Stage) -> Column:
    say = stage.say
    heading = say("summary-went-out", name=stage.name(summary.winner), card=card_text(summary.card))

    rows = {line.seat: (signed(line.points), score_text(line.total)) for line in summary.lines}
    table = summary_table(stage, (say("summary-round"), say("summary-total")), rows)

    reasons = [text for line in summary.lines for text in _reasons(line, stage)]
    return Column((Text(heading, "heading"), table, *reasons))


def score_text(total: int) -> str:
    return signed(total).removeprefix("+")


def _reasons(line: Scored, stage: Stage) -> Iterator[Text]:
    say, name = stage.say, stage.name(line.seat)

    if line.cards:
        hand = sorted_hand(line.cards, FROM_SIX)
        terms = " + ".join(f"{card_text(card)}({points([card])})" for card in hand)
        yield Text(say("summary-sum", name=name, terms=terms, points=line.points), "quiet")
    elif line.points:
        yield Text(say("summary-queen", name=name, points=signed(line.points)), "quiet")

    if line.fate != "stays":
        yield Text(say(f"summary-{line.fate}", name=name))
