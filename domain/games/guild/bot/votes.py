"""How the sensible player answers the party's questions: by what each answer is worth."""

from domain.games.guild.book import Book
from domain.games.guild.bot.outfit import Taste, best_use, team_of
from domain.games.guild.run import Change, Relic, Run
from domain.games.guild.shapes import SLOTS, Outcome
from domain.games.guild.steps import Choice
from domain.games.guild.view import View

# In the points of `outfit.worth`, where a relic of the first rank has about 100.
ITEM, BANNER, CRACK, RANK, SPARE, TWIN = 25, 55, 11, 35, 3, 12
GOLD_FOR_A_POINT = 3
NODE_WORTH = {"battle": 30, "elite": 40, "tale": 25, "kiln": 35}


def vote(book: Book, view: View, taste: Taste) -> str:
    possible = [choice for choice in view.choices if not choice.obstacle]
    return max(possible, key=lambda choice: _worth(book, view.run, choice, taste)).action


def _worth(book: Book, run: Run, choice: Choice, taste: Taste) -> int:
    verb, _, target = choice.action.partition(" ")
    if verb == "go":
        return _node_worth(run, run.stop(target).node)
    if verb == "choose":
        written = book.tales[run.halt.topic].choices[int(target) - 1]
        good = written.luck * _outcome_worth(run, written.outcome)
        bad = (100 - written.luck) * _outcome_worth(run, written.mishap or written.outcome)
        return (good + bad) // 100
    return _change_worth(book, run, choice.change, taste)


def _cracks(run: Run) -> int:
    return sum(vessel.cracks for vessel in run.vessels)


def _node_worth(run: Run, node: str) -> int:
    if node == "shop":
        return run.gold // 2
    caution = {"elite": -5, "kiln": 5}.get(node, 0)
    return NODE_WORTH.get(node, 0) + caution * _cracks(run)


def _change_worth(book: Book, run: Run, change: Change, taste: Taste) -> int:
    total = change.gold // GOLD_FOR_A_POINT + ITEM * bool(change.item)
    total += CRACK * sum(run.vessels[slot].cracks for slot in change.mended)
    for slot in change.tempered:
        total += RANK + (run.vessels[slot].kind == taste.favours)

    if change.banner in book.banners and not book.banners[change.banner].bonus.gold:
        total += BANNER
    if change.relic:
        total += _relic_worth(book, run, change.relic, taste)
    if change.lost_relic:
        total -= change.lost_relic.rank * run.spares.count(change.lost_relic)
    return total


def _relic_worth(book: Book, run: Run, relic: Relic, taste: Taste) -> int:
    if relic.kind == taste.shuns:
        return -1
    gain, _ = best_use(book, team_of(run), relic, range(SLOTS), taste)
    return max(gain, TWIN if relic in run.spares else SPARE)


def _outcome_worth(run: Run, outcome: Outcome) -> int:
    gains = ITEM * bool(outcome.item) + BANNER * bool(outcome.banner)
    gains += RANK * (outcome.relic - 1) + TWIN if outcome.relic else 0
    gains += CRACK * _cracks(run) * outcome.mend
    losses = CRACK * outcome.cracks + ITEM * outcome.lose_item + SPARE * outcome.lose_relic
    return outcome.gold // GOLD_FOR_A_POINT + gains - losses
