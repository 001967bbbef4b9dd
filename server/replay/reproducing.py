"""Doing again what a report says has failed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

import msgspec

from domain.bots import BotTurn, Level, after_polls
from domain.game import AnyGame
from domain.match import commands, redeciding
from domain.match.change import Change
from domain.match.codec import decode_event, encode
from domain.match.presenting import Audience, Entry, Moment
from domain.match.redeciding import Command
from domain.match.seating import Plan
from domain.match.state import legal
from domain.messages import LANGUAGES
from domain.randomness import Random
from domain.refusal import Refusal
from domain.result import Result
from domain.text import quoted
from domain.units import all_seats
from domain.worlds.game import checked
from domain.worlds.simulation import BrokenInvariant
from server.errors import OperatorError
from server.exchange.logfile import Report
from server.matches.history import History
from server.matches.listing import head_of
from server.replay.opening import Opened
from server.replay.rechecking import recheck
from server.replay.reel import FileReel

# A bot's dice and its time are not recorded, so it is given several of each.
BOT_POLLS = (0, 0, 0, 0, 10, 10, 100, 1500)


class Outcome(NamedTuple):
    """What the failed action raises today, and the event at which today's rules go another way.

    Wrong events stay in the log after their rule is mended, and may go on causing the error.
    """

    error: Exception | None = None
    avoided_at: int | None = None

    @property
    def is_mended(self) -> bool:
        return self.error is None or self.avoided_at is not None


async def outcome_of(opened: Opened) -> Outcome:
    try:
        reproduce(opened)
    except OperatorError:
        raise
    except Exception as error:
        return Outcome(error, await _avoided_at(opened))
    return Outcome()


async def _avoided_at(opened: Opened) -> int | None:
    if opened.report is None or opened.main is None:
        return None

    found = await recheck(FileReel(opened.main), opened.report.events, published=[])
    difference = found.difference
    return difference.version if difference and not difference.traceback else None


def reproduce(opened: Opened) -> None:
    """Raises what the game's code raises, and OperatorError if the file lacks what it takes.

    A refusal is no fault, as it may be just how the fault was mended.
    """
    report = opened.report
    assert report is not None
    if report.plan is not None:
        with suppress(Refusal):
            _create(opened.games[report.game], report)
        return

    history = _history_of(opened, report.match, report.events)
    game, match = opened.games[report.game], history.match
    if any(BrokenInvariant.__name__ in line for line in report.traceback):
        game = checked(game)
    command = Command(report.actor, report.action or "", report.at)
    by_player = command.actor is not None and not command.actor.startswith("bot:")

    match command.action.split():
        case []:
            _show(Moment(report.match, game, match, {}, report.at), history.entries)
        case ["think", level] if not by_player:
            _think(game, history, command, cast(Level, level))
        case ["settle", errand] if not by_player:
            change = commands.settle(game, match, _result_of(opened, errand), report.at)
            _show_change(game, report, change)
        case ["replay", version] if not by_player and version.isdecimal():
            past = _history_of(opened, report.match, int(version))
            now = past.rows[-1].at
            _show(Moment(report.match, game, past.match, {}, now, past.at_rest), past.entries)
        case words:
            if words == ["watch"]:
                _show(Moment(report.match, game, match, {}, report.at), history.entries)
            _carry_out(game, history, report, command)


def _carry_out(game: AnyGame, history: History, report: Report, command: Command) -> None:
    """A player may type anything, so a text such as `claim 1` is also tried as a move."""
    own = [row.version for row in history.rows if row.span and row.actor == command.actor]
    for decide in (partial(redeciding.carry_out, own_actions=own), redeciding.play):
        with suppress(Refusal):
            _show_change(game, report, decide(game, history.match, command))


def _history_of(opened: Opened, match: str, version: int | None = None) -> History:
    log = opened.log_of(match)
    if log is None:
        raise OperatorError(f"the report lacks match {quoted(match)}: append its `export` to it")

    rows = log.rows[:version]
    if log.damage and len(rows) != version:
        raise log.damage

    history = History(log.history.stream, log.history.game)
    history.read_all(rows)
    history.require_whole(version or 0)
    return history


def _result_of(opened: Opened, errand: str) -> Result | None:
    match = _history_of(opened, errand).match
    return None if match.occupants[0].resigned else match.result


def _create(game: AnyGame, report: Report) -> None:
    assert report.plan is not None
    try:
        inherits = [decode_event(game, encode(each)) for each in report.plan.get("inherits", [])]
        plan = msgspec.convert(report.plan | {"inherits": []}, Plan)
    except (msgspec.ValidationError, TypeError) as error:
        raise OperatorError(f"the report's plan cannot be read: {error}") from None

    change = commands.create(game, replace(plan, inherits=inherits), report.at)
    _show_change(game, report, redeciding.started_if_full(game, change, report.at))


def _think(game: AnyGame, history: History, command: Command, level: Level) -> None:
    match = history.match
    seat = redeciding.seat_of_actor(match, command.actor or "")
    listed = legal(game, match, seat, command.at)
    if seat is None or not listed:
        return

    view = game.view(match.state, seat, command.at)
    for attempt, polls in enumerate(BOT_POLLS):
        game.bot(BotTurn(view, seat, listed, level, Random("report", attempt), after_polls(polls)))


def _show_change(game: AnyGame, report: Report, change: Change) -> None:
    numbered = enumerate(change.events, start=report.events + 1)
    news = [Entry(version, report.at, event) for version, event in numbered]
    _show(Moment(report.match, game, change.match, {}, report.at), news)


def _show(moment: Moment, news: Sequence[Entry]) -> None:
    """To everyone who could have been watching."""
    for seat in (*all_seats(len(moment.match.occupants)), None):
        for language in LANGUAGES:
            encode(moment.update(Audience(seat, language), news))
    head_of(moment)
