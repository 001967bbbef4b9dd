"""Upgrades, quests, and what lasts from one island to the next."""

from domain.games.idle import events, obstacles
from domain.games.idle.dealing import handed_over
from domain.games.idle.events import Change, IdleEvent
from domain.games.idle.naming import choose, look_up, named
from domain.games.idle.orders import Order
from domain.games.idle.standing import Standing
from domain.games.idle.state import added
from domain.refusal import require


def upgrade(standing: Standing, order: Order) -> list[IdleEvent]:
    book, state = standing.book, standing.state
    name = look_up(book, order.name)
    require(name not in state.upgrades, "already-owned", name=named(book, name))

    left = [each.id for each in standing.upgrades]
    wanted = book.upgrades[choose(book, order.name, "upgrade", left, left)]
    obstacles.refuse(obstacles.to_upgrade(standing, wanted))
    return [events.Upgraded(state.at, wanted.id, standing.price(wanted))]


def claim(standing: Standing, order: Order) -> list[IdleEvent]:
    """A reward that the pack cannot hold goes to the bank."""
    book, state = standing.book, standing.state
    under_way = [each.id for each in standing.quests]
    quest = book.quests[choose(book, order.name, "quest", under_way, under_way)]
    obstacles.refuse(obstacles.to_claim(standing, quest))

    pack, bank = handed_over(state, quest.deliver)
    if sum(quest.items.values()) + sum(pack.values()) <= state.room:
        pack = added(pack, quest.items)
    else:
        bank = added(bank, quest.items)
    return [events.Claimed(state.at, quest.id, Change(quest.coins, pack, bank))]


def learn(standing: Standing, order: Order) -> list[IdleEvent]:
    book, state = standing.book, standing.state
    perks = [each.id for each in book.perks.values() if not each.retired]
    perk = book.perks[choose(book, order.name, "perk", perks, perks)]
    obstacles.refuse(obstacles.to_perk(standing, perk))

    rank = state.legacy.perks.get(perk.id, 0) + 1
    return [events.Learned(state.at, perk.id, rank, standing.perk_price(perk))]


def sail(standing: Standing, order: Order) -> list[IdleEvent]:
    obstacles.refuse(obstacles.to_sequel(standing, standing.book.rules.prestige.after))
    return [events.Sailed(standing.state.at, standing.embers_due)]
