"""What the player may do on each screen of the bunker."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from domain.actions import unknown_action, words
from domain.bots import LEVELS
from domain.content import Percent
from domain.game import Context
from domain.games.story import days, earning, events
from domain.games.story.events import StoryEvent
from domain.games.story.gauge import Gauge, bounded
from domain.games.story.numbers import ROPE, SOAP, SUPPLIES, USES, Count, Numbers
from domain.games.story.state import CAMP_STAGE, Options, State, evolve
from domain.messages import Message
from domain.refusal import illegal, invalid, require
from domain.text import quoted
from domain.units import MINUTE, Millis, Seat

Screen: TypeAlias = Literal["difficulty", "reset", "notice", "escape", "camp"]

VERBS: dict[Screen, tuple[str, ...]] = {
    "difficulty": ("difficulty",),
    "reset": ("yes", "no", "enter"),
    "notice": ("continue", "enter"),
    "escape": ("sedative", "end", "enter"),
    "camp": ("play", "use", "escape", "reset", "enter"),
}


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    """The `setup` of a `--dev` server."""

    stage: Annotated[int, Meta(ge=1, le=CAMP_STAGE)] = 1
    resources: dict[str, Count] = field(default_factory=dict)
    stress: Percent | None = None
    poisoning: Percent = 0
    toxin: Percent = 0


def initial(options: Options, seats: int) -> State:
    return State(days.zone_name(options.timezone))


def start(numbers: Numbers, state: State, context: Context) -> list[StoryEvent]:
    return start_from(numbers, state, Start(), context)


def start_from(numbers: Numbers, state: State, given: Start, context: Context) -> list[StoryEvent]:
    for game in set(given.resources) - SUPPLIES:
        raise invalid("no-such-supply", game=quoted(game), known=", ".join(sorted(SUPPLIES)))

    calendar = days.calendar_at(state.timezone, context.now)
    return [events.Tuned(numbers), calendar, _stocked(numbers, given)]


def screen_of(state: State) -> Screen:
    if state.difficulty is None:
        return "difficulty"
    return state.question or ("notice" if state.notices else "camp")


def decide(state: State, seat: Seat, action: str, context: Context) -> list[StoryEvent]:
    verb, *arguments = words(action) or [""]
    screen = screen_of(state)
    if verb not in VERBS[screen]:
        is_known = any(verb in verbs for verbs in VERBS.values())
        raise illegal(f"not-now-{screen}") if is_known else unknown_action(action)

    match verb, arguments:
        case "difficulty", ["easy" | "medium" | "hard" as level]:
            chosen = events.DifficultyChosen(level)
            return [chosen, *earning.milestones(evolve(state, chosen))]
        case "play", [game]:
            return [_send_out(state, game, context)]
        case "use", [use] if use in USES:
            return [_spend(state, use, context.now)]
        case _, [] if answer := _answer(state, verb, context.now):
            return answer
    raise unknown_action(action)


def legal(state: State, seat: Seat, now: Millis) -> list[str]:
    screen = screen_of(state)
    if screen == "difficulty":
        return [f"difficulty {level}" for level in LEVELS]
    if screen != "camp":
        return list(VERBS[screen])

    actions = [] if state.errand else [f"play {game}" for game in state.open_games]
    if state.stage == CAMP_STAGE:
        actions += [f"use {use}" for use, game in USES.items() if state.resources[game]]
    if may_escape(state, now):
        actions.append("escape")
    return [*actions, "reset", "enter"]


def may_escape(state: State, now: Millis) -> bool:
    if state.stage < CAMP_STAGE:
        return False

    needs = state.numbers.escape
    is_equipped = state.resources[SOAP] >= needs.soap and state.resources[ROPE] >= needs.rope
    return is_equipped and state.stress.at(now) >= needs.stress


def _answer(state: State, verb: str, now: Millis) -> list[StoryEvent]:
    """The actions of one word."""
    match verb:
        case "enter":
            return _enter(state)
        case "continue":
            return [events.Acknowledged()]
        case "reset":
            return [events.Asked("reset")]
        case "no":
            return [events.Asked(None)]
        case "yes":
            return [events.Reset(), _stocked(state.numbers, Start())]
        case "escape":
            require(may_escape(state, now), "no-way-out")
            return [events.Asked("escape")]
        case "sedative":
            return [events.Sedated()]
        case "end":
            return [events.Escaped()]
    return []


def _enter(state: State) -> list[StoryEvent]:
    if state.stage < CAMP_STAGE:
        return [events.Entered()]

    greeted = events.Greeted(days=state.day - state.last_entry)
    return [events.Entered(), greeted, *days.raise_alerts(state.waiting)]


def _send_out(state: State, game: str, context: Context) -> events.SentOut:
    require(game in state.open_games, "game-not-open", known=", ".join(state.open_games))
    if state.errand:
        raise illegal("finish-the-match", game=Message(f"game-{state.errand.game}"))

    assert state.difficulty is not None
    match = context.new_match_id()
    return events.SentOut(earning.errand_for(state.numbers.supply(game), state.difficulty, match))


def _spend(state: State, use: str, now: Millis) -> events.Spent:
    game, meters = USES[use], state.numbers.meters
    require(state.stage == CAMP_STAGE, "camp-not-open")
    require(state.resources[game], "none-left", supply=Message(f"supply-{game}"))
    effect = meters.effect_minutes * MINUTE

    if use == "antidepressant":
        stress = bounded(state.stress.at(now) - meters.antidepressant)
        climbs = stress < meters.stress_floor
        gauge = Gauge(stress, meters.stress_floor, now, effect) if climbs else Gauge(stress)
        return events.Spent(use, game, stress=gauge)
    if use == "antidote":
        return events.Spent(use, game, poisoning=bounded(state.poisoning - meters.antidote))
    if use == "battery":
        return events.Spent(use, game, toxin=Gauge(state.toxin.at(now), 0, now, effect))
    return events.Spent(use, game)


def _stocked(numbers: Numbers, given: Start) -> events.Stocked:
    resources = {supply.game: numbers.starting_stock for supply in numbers.supplies}
    stress = numbers.meters.stress_floor if given.stress is None else given.stress
    return events.Stocked(
        given.stage, resources | given.resources, stress, given.poisoning, given.toxin
    )
