"""A pedlar's cart. The halt's `goods` are what is left on it."""

from msgspec.structs import replace

from domain.games.guild import events, journey, satchel
from domain.games.guild.book import Book, draw, in_use
from domain.games.guild.ledger import Ledger
from domain.games.guild.run import Change, Halt, Run, Stop
from domain.games.guild.scenes import goods
from domain.games.guild.steps import Choice, Node, Sight, Step
from domain.scene import Part
from domain.tuples import without

# Not `continue`, which a player may still be pressing from the page before.
DONE = "done"


def _enter(ledger: Ledger, stop: Stop) -> None:
    book, shop = ledger.book, ledger.book.numbers.shop
    relics = satchel.draw_relics(book, ledger.dice("relics"), shop.relics, shop.ranks)
    items = draw(ledger.dice("items"), in_use(book.items), shop.items)
    banners = draw(ledger.dice("banners"), in_use(book.banners, ledger.run.banners), shop.banners)

    stock = (
        *(Change(-shop.relic_prices[relic.rank - 1], relic=relic) for relic in relics),
        *(Change(-item.price, item=item.id) for item in items),
        *(Change(-banner.price, banner=banner.id) for banner in banners),
        Change(-shop.room_price, room=1),
    )
    ledger.add(events.Halted(Halt("shop", goods=stock)))


def _choices(book: Book, run: Run) -> list[Choice]:
    purchases = [
        Choice(f"buy {goods.token(good)}", good, _obstacle(book, run, good))
        for good in run.halt.goods
    ]
    return [*purchases, Choice(DONE)]


def _obstacle(book: Book, run: Run, good: Change) -> str:
    if good.room and run.capacity >= book.numbers.shop.most_capacity:
        return "largest-satchel"
    return "short-of-gold" if run.gold + good.gold < 0 else ""


def _resolve(ledger: Ledger, choice: Choice) -> None:
    if choice.action == DONE:
        journey.move_on(ledger)
        return

    halt = ledger.run.halt
    satchel.apply(ledger, choice.change)
    ledger.add(events.Halted(replace(halt, goods=without(halt.goods, [choice.change]))))


def _page(sight: Sight) -> Part:
    return goods.menu(sight, "buy")


OFFERS = (Node("shop", "good", _enter), Step("shop", _choices, _resolve, _page, takes_hint=True))
