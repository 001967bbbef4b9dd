"""Rates finished matches with OpenSkill's Plackett–Luce model, which takes any number of seats."""

from collections.abc import AsyncIterator, Sequence

from openskill.models import PlackettLuce

from domain.result import Outcome
from domain.units import MatchId
from domain.wire import Rating
from server.errors import Conflict
from server.store import Store
from server.store.ratings import Rated, Standing
from server.store.shapes import Listed, Skill

# The scale that chess players know: a lead of 200 points wins about seven games in ten.
FIRST_SKILL = Skill(mean=1500, deviation=350, games=0)
MODEL = PlackettLuce(mu=FIRST_SKILL.mean, sigma=FIRST_SKILL.deviation, beta=175.0, tau=8.0)
PROVISIONAL_GAMES = 10

# A damaged listing stays due, and must not hold up those after it.
LOOK_AHEAD = 10

PLACES: dict[Outcome, float] = {"win": 0, "draw": 1, "loss": 2}


def rated(skills: Sequence[Skill], outcomes: Sequence[Outcome]) -> list[Skill]:
    teams = [[MODEL.rating(float(skill.mean), float(skill.deviation))] for skill in skills]
    after = MODEL.rate(teams, ranks=[PLACES[outcome] for outcome in outcomes])
    return [
        Skill(rating.mu, rating.sigma, skill.games + 1)
        for [rating], skill in zip(after, skills, strict=True)
    ]


async def rate_due(store: Store) -> AsyncIterator[MatchId]:
    """One at a time, earliest first, since rating one may make a later one due again."""
    while due := await store.lists.to_rate(LOOK_AHEAD):
        try:
            await _rate(store, due[0])
        except Conflict:
            continue
        yield due[0].match


def shown(standing: Standing) -> Rating:
    skill = standing.skill
    is_provisional = skill.games < PROVISIONAL_GAMES
    return Rating(*standing[:3], round(skill.mean), skill.games, is_provisional)


async def _rate(store: Store, match: Listed) -> None:
    assert match.summary.result is not None
    players = [occupant.player for occupant in match.summary.occupants if occupant.player]
    before = [await store.ratings.before(match, player) or FIRST_SKILL for player in players]
    after = rated(before, match.summary.result.outcomes)

    changes = zip(players, before, after, strict=True)
    await store.ratings.record(
        match, {player: Rated(new, new.mean - old.mean) for player, old, new in changes}
    )
