"""What the commands that look into a match say about it first."""

from datetime import UTC, datetime, timedelta

import click

from domain.game import AnyGame
from domain.match.state import AnyMatch
from domain.release import RELEASE, fingerprint
from domain.text import printable
from domain.units import PlayerId
from server.replay.opening import Opened

EPOCH = datetime.fromtimestamp(0, UTC)


def warn(text: str) -> None:
    click.echo(f"Warning: {printable(text)}", err=True)


def warn_of_secrets(game: AnyGame, latest: AnyMatch) -> None:
    if game.save:
        warn("this is a player's saved game, and it holds secrets.")
    elif latest.result is None:
        warn("this match is unfinished, and it holds secrets. Do not show it to its players.")
    elif game.keeps_secrets_after_end:
        warn("this match holds secrets that its players may never see.")


def utc(millis: int) -> str:
    try:
        return f"{EPOCH + timedelta(milliseconds=millis):%Y-%m-%d %H:%M:%S}"
    except OverflowError:
        return str(millis)


def describe_report(opened: Opened) -> list[str]:
    report = opened.report
    assert report is not None
    names = opened.main.header.names if opened.main else {}
    who = names.get(PlayerId(report.actor or ""), report.actor) or "the server"

    written = f"release {report.release}, content {report.content}"
    current = f"release {RELEASE}, content {fingerprint(opened.games[report.game].package)}"
    lines = [
        f"Report on {report.game} {report.match} at version {report.events}, {utc(report.at)} UTC",
        f"Written by {written}; this is {'the same' if written == current else current}.",
    ]

    if report.left_out:
        lines.append(f"Left out, as too long or damaged: {', '.join(report.left_out)}")
    if report.action is None:
        lines.append(f"{who} says: {report.note or '(nothing)'}")
    else:
        lines += [f"Failed: {report.action!r} by {who}", *report.traceback[-1:]]
    return lines
