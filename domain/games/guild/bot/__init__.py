"""A sensible player. It goes by rules of thumb, and never tries a battle out beforehand."""

from domain.bots import BotTurn
from domain.games.guild.book import Book
from domain.games.guild.bot.outfit import Taste, refits
from domain.games.guild.bot.plans import arrangements
from domain.games.guild.bot.votes import vote
from domain.games.guild.view import View
from domain.units import Seat


def choose(book: Book, turn: BotTurn[View]) -> str:
    return next_action(book, turn.view, turn.seat, turn.legal, Taste())


def next_action(book: Book, view: View, seat: Seat, legal: list[str], taste: Taste) -> str:
    run = view.run
    wishes = refits(book, run, run.party.slots_of(seat), taste)
    if view.step == "prepare":
        wishes += arrangements(book, run)
    return next((wish for wish in wishes if wish in legal), None) or vote(book, view, taste)
