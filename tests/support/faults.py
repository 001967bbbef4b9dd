"""Games with a fault planted in them, and the reports that a server writes about those."""

from dataclasses import replace

from domain.registry import installed_games


def with_fault(game, part, when=lambda *arguments: True):
    """The games, with one function of one of them raising when its arguments are so."""
    sound = getattr(installed_games()[game], part)

    def faulty(*arguments):
        if when(*arguments):
            raise ZeroDivisionError("planted")
        return sound(*arguments)

    return changed(game, **{part: faulty})


def changed(game, **parts):
    return {**installed_games(), game: replace(installed_games()[game], **parts)}


async def reports_of(server):
    await server.core.reports.stop()
    return sorted((server.data / "reports").glob("*"))
