"""A match as one seat is shown it. Live play, catch-up and replay all come through here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from domain.game import AnyGame, Event
from domain.match import events
from domain.match.clocks import faces
from domain.match.narrating import narrate_table, verdict
from domain.match.offers import may_offer
from domain.match.state import MATCH_EVENTS, AnyMatch, Occupant, legal
from domain.messages import Language, Speaker
from domain.randomness import seed_hash
from domain.scene import Scene
from domain.stage import Stage
from domain.units import MatchId, Millis, PlayerId, Seat
from domain.wire import LogLine, SeatInfo, SeenEvent, Update

BOT_NAMES = 12


class Entry(NamedTuple):
    """An event at its place in a stream."""

    version: int
    at: Millis
    event: Event


class Audience(NamedTuple):
    """Everyone who is the same in these ways gets the same bytes."""

    seat: Seat | None
    language: Language = "en"
    scenes: bool = True


@dataclass(frozen=True, slots=True)
class Moment:
    """A match at one version and time. Between the events of one action it is not `at_rest`."""

    id: MatchId
    game: AnyGame
    match: AnyMatch
    names: Mapping[PlayerId, str]
    now: Millis
    at_rest: bool = True
    _legal: dict[Seat | None, list[str]] = field(default_factory=dict, init=False)

    def update(
        self, audience: Audience, news: Iterable[Entry], logged: Iterable[Entry] | None = None
    ) -> Update:
        """`news` become the update's events; its log lines are for those too, or for `logged`."""
        game, match, seat = self.game, self.match, audience.seat
        stage = self.stage(audience)
        view = game.view(match.state, seat, self.now)
        seen = self._seen(news, seat)

        scene, log = None, None
        if audience.scenes:
            scene = self._scene(view, stage)
            log = self._log(seen if logged is None else self._seen(logged, seat), stage)

        is_seed_public = match.result and not game.keeps_secrets_after_end
        return Update(
            match=self.id,
            version=match.version,
            seat=seat,
            events=seen,
            view=view,
            legal=stage.legal,
            result=match.result,
            game=game.id,
            status=match.status,
            seats=stage.seats,
            seed_hash=seed_hash(match.created.seed),
            seed=match.created.seed if is_seed_public else None,
            next_match=match.next_match,
            parent=match.created.parent,
            hints=may_ask_hint(game, match, seat),
            host=match.created.host,
            rated=match.is_rated,
            public=match.created.public,
            clock=match.created.clock,
            clocks=stage.clocks,
            offer=match.offer,
            may_offer=may_offer(game, match, seat),
            scene=scene,
            log=log,
        )

    def legal(self, seat: Seat | None) -> list[str]:
        if seat not in self._legal:
            self._legal[seat] = legal(self.game, self.match, seat, self.now) if self.at_rest else []
        return self._legal[seat]

    def stage(self, audience: Audience) -> Stage:
        say = self.game.speaker(audience.language)
        seated = enumerate(self.match.occupants)
        return Stage(
            seat=audience.seat,
            legal=self.legal(audience.seat),
            seats=tuple(seat_info(self.id, seat, each, self.names, say) for seat, each in seated),
            say=say,
            finished=self.match.result is not None,
            clocks=faces(self.match, self.now),
        )

    def _seen(self, entries: Iterable[Entry], seat: Seat | None) -> list[SeenEvent]:
        seen = []
        for version, at, event in entries:
            if shown := reveal(self.game, event, seat):
                seen.append(SeenEvent(version, at, shown))
        return seen

    def _scene(self, view: object, stage: Stage) -> Scene:
        scene = self.game.scene(view, stage)
        if self.match.result:
            ending = verdict(self.match.result, stage)
            prompt = f"{ending.headline} {ending.reason}"
            return replace(scene, prompt=prompt, verdict=ending, out=False)

        if not self.match.started:
            return replace(scene, prompt=self._waiting_prompt(stage), out=False)
        return scene

    def _waiting_prompt(self, stage: Stage) -> str:
        missing = self.match.open_seats
        if missing and all(self.match.occupants[seat].kept_for for seat in missing):
            return stage.say("waiting-for", names=stage.names(missing))
        return stage.say("waiting-for-players", count=len(missing))

    def _log(self, seen: Iterable[SeenEvent], stage: Stage) -> list[LogLine]:
        lines = []
        for entry in seen:
            if type(entry.event) in MATCH_EVENTS or isinstance(entry.event, events.Announced):
                text = narrate_table(entry.event, stage)
            else:
                text = self.game.narrate(entry.event, stage)
            if text:
                lines.append(LogLine(entry.version, text))
        return lines


def seat_info(
    match: MatchId, seat: int, occupant: Occupant, names: Mapping[PlayerId, str], say: Speaker
) -> SeatInfo:
    if player := occupant.player or occupant.kept_for:
        name = names.get(player) or say("nameless")
        return SeatInfo(name, "person" if occupant.player else "open", occupant.level, player)
    if occupant.level:
        number = (sum(match.encode()) + seat) % BOT_NAMES
        return SeatInfo(say(f"bot-name-{number}"), "bot", occupant.level)
    return SeatInfo(say("open-seat"), "open")


def reveal(game: AnyGame, event: Event, seat: Seat | None) -> Event | None:
    if isinstance(event, events.Created):
        return events.Announced(event.game, event.seats, event.options, seed_hash(event.seed))
    if type(event) in MATCH_EVENTS:
        return event
    return game.reveal(event, seat)


def may_ask_hint(game: AnyGame, match: AnyMatch, seat: Seat | None) -> bool:
    """Hints are for someone who plays against no other person, and for no reward."""
    if seat is None or match.created.parent or match.status != "playing":
        return False
    return game.hints and not match.is_between_people
