"""Spending what is in the bag: on Mila's wares, and on the hero's hurts."""

from domain.games.meadows.play import Play


def objection(play: Play, item: str) -> str | None:
    """The message that says why a ware cannot be bought, if there is a reason."""
    ware = play.numbers.wares[item]
    if play.facts.get(item, 0) + ware.count > ware.most:
        return "have-enough"
    if any(play.facts.get(money, 0) < amount for money, amount in ware.price.items()):
        return "cannot-pay"
    return None


def buy(play: Play, item: str) -> None:
    ware = play.numbers.wares[item]
    for money, amount in ware.price.items():
        play.add(money, -amount)

    play.world.news = []
    play.give(item, ware.count)
    play.cue("trade")
    play.take_stock()


def remedy(play: Play) -> str | None:
    """The strongest of which nothing is wasted, or else the weakest. None for a whole hero."""
    missing = play.numbers.hero.hearts - play.hero.hearts
    if not missing:
        return None

    strengths = {item: play.numbers.items[item].heals for item in play.here.bag}
    remedies = sorted(filter(strengths.get, strengths), key=strengths.__getitem__)
    fitting = [item for item in remedies if strengths[item] <= missing]
    return fitting[-1] if fitting else next(iter(remedies), None)


def take_remedy(play: Play) -> None:
    if item := remedy(play):
        play.add(item, -1)
        play.heal(play.numbers.items[item].heals)
        play.take_stock()
