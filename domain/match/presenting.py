"""A match as one seat is shown it. Live play, catch-up and replay all come through here."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct, field, json
from msgspec.structs import asdict, replace

from domain.game import AnyGame, Event
from domain.match import events
from domain.match.clocks import faces
from domain.match.narrating import narrate_table, verdict
from domain.match.offers import may_offer
from domain.match.state import MATCH_EVENTS, AnyMatch, Occupant, changes_listing, legal
from domain.messages import Language, Speaker
from domain.randomness import seed_hash
from domain.scene import Scene
from domain.stage import Stage
from domain.units import MatchId, Millis, PlayerId, Seat
from domain.wire import LogLine, SeatInfo, SeenEvent, Update
from domain.wire.playing import Play

BOT_NAMES = 12

_encode = json.Encoder().encode

# An update's own fields are encoded after those of its play, which in a blank are these.
NO_PLAY: tuple[Any, ...] = ("", 0, None, [], None, [])
NO_PLAY_BYTES = len(_encode(Play(*NO_PLAY))[:-1])


class Entry(Struct, frozen=True, gc=False):
    """An event at its place in a stream."""

    version: int
    at: Millis
    event: Event


class Audience(Struct, frozen=True, gc=False):
    """Everyone who is the same in these ways gets the same bytes."""

    seat: Seat | None
    language: Language = "en"
    scenes: bool = True
    only_looks: bool = False


class Blank(Struct, frozen=True, gc=False):
    """All of an update that a move leaves as it is. `ending` is that part of its frame."""

    update: Update
    ending: bytes
    seats: tuple[SeatInfo, ...]
    hints: bool


class Moment(Struct, frozen=True):
    """A match at one version and time. Between the events of one action it is not `at_rest`.

    Moments may share their `blanks` for as long as the names stay, and `is_same_table` holds.
    """

    id: MatchId
    game: AnyGame
    match: AnyMatch
    names: Mapping[PlayerId, str]
    now: Millis
    at_rest: bool = True
    blanks: dict[Language, Blank] = field(default_factory=dict)
    _legal: dict[Seat | None, list[str]] = field(default_factory=dict)

    def update(
        self, audience: Audience, news: Iterable[Entry], logged: Iterable[Entry] | None = None
    ) -> Update:
        """`news` become the update's events; its log lines are for those too, or for `logged`."""
        blank = self.blanks.get(audience.language) or self._blank(audience.language)
        return replace(blank.update, **asdict(self._play(blank, audience, news, logged)))

    def frame(
        self, audience: Audience, news: Iterable[Entry], logged: Iterable[Entry] | None = None
    ) -> bytes:
        """The same update as JSON, of which only the play is encoded anew."""
        blank = self.blanks.get(audience.language) or self._blank(audience.language)
        return _encode(self._play(blank, audience, news, logged))[:-1] + blank.ending

    def legal(self, seat: Seat | None) -> list[str]:
        listed = self._legal.get(seat)
        if listed is None:
            listed = legal(self.game, self.match, seat, self.now) if self.at_rest else []
            self._legal[seat] = listed
        return listed

    def stage(self, audience: Audience) -> Stage:
        blank = self.blanks.get(audience.language) or self._blank(audience.language)
        return Stage(
            seat=audience.seat,
            legal=self.legal(audience.seat),
            seats=blank.seats,
            say=self.game.speaker(audience.language),
            finished=self.match.result is not None,
            clocks=faces(self.match, self.now),
        )

    def _play(
        self,
        blank: Blank,
        audience: Audience,
        news: Iterable[Entry],
        logged: Iterable[Entry] | None,
    ) -> Play:
        game, match, seat = self.game, self.match, audience.seat
        play = Play(
            match=self.id,
            version=match.version,
            seat=seat,
            events=self._seen(news, seat),
            view=game.view(match.state, seat, self.now),
            legal=self.legal(seat),
            hints=blank.hints and seat is not None,
            clocks=faces(match, self.now) if match.created.clock else None,
            offer=match.offer,
            may_offer=may_offer(game, match, seat),
        )
        if audience.only_looks:
            play = replace(play, legal=[], hints=False, may_offer=())
        if not audience.scenes:
            return play

        say = game.speaker(audience.language)
        stage = Stage(seat, play.legal, blank.seats, say, bool(match.result), play.clocks)
        told = play.events if logged is None else self._seen(logged, seat)
        scene = self._scene(play.view, stage)
        if audience.only_looks:
            scene = replace(scene, moves=())
        return replace(play, scene=scene, log=self._log(told, stage))

    def _blank(self, language: Language) -> Blank:
        game, match, created = self.game, self.match, self.match.created
        say = game.speaker(language)
        seated = enumerate(match.occupants)
        is_seed_public = match.result and not game.keeps_secrets_after_end

        update = Update(
            *NO_PLAY,
            result=match.result,
            game=created.game,
            status=match.status,
            seats=tuple([seat_info(self.id, seat, each, self.names, say) for seat, each in seated]),
            seed_hash=seed_hash(created.seed),
            seed=created.seed if is_seed_public else None,
            next_match=match.next_match,
            parent=created.parent,
            host=created.host,
            rated=match.is_rated,
            public=created.public,
            clock=created.clock,
        )
        ending = _encode(update)[NO_PLAY_BYTES:]
        blank = self.blanks[language] = Blank(
            update, ending, update.seats, gives_hints(game, match)
        )
        return blank

    def _seen(self, entries: Iterable[Entry], seat: Seat | None) -> list[SeenEvent]:
        seen = []
        for entry in entries:
            if shown := reveal(self.game, entry.event, seat):
                seen.append(SeenEvent(entry.version, entry.at, shown))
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
        if not missing:
            return stage.say("all-seated")
        if all(self.match.occupants[seat].kept_for for seat in missing):
            return stage.say("waiting-for", names=stage.names(missing))
        return stage.say("waiting-for-players", count=len(missing))

    def _log(self, seen: Iterable[SeenEvent], stage: Stage) -> list[LogLine]:
        lines = []
        for entry in seen:
            if text := narrate(self.game, entry.event, stage):
                lines.append(LogLine(entry.version, text))
        return lines


def is_same_table(game: AnyGame, before: AnyMatch, after: AnyMatch) -> bool:
    """Whether nothing but play, clocks and offers has happened in between."""
    return before.next_match is after.next_match and not changes_listing(game, before, after)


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
    if type(event) not in MATCH_EVENTS:
        return game.reveal(event, seat)
    if isinstance(event, events.Created):
        return events.Announced(event.game, event.seats, event.options, seed_hash(event.seed))
    return event


def narrate(game: AnyGame, revealed: Event, stage: Stage) -> str | None:
    if type(revealed) in MATCH_EVENTS or isinstance(revealed, events.Announced):
        return narrate_table(revealed, stage)
    return game.narrate(revealed, stage)


def gives_hints(game: AnyGame, match: AnyMatch) -> bool:
    """Hints are for someone who plays against no other person, and for no reward."""
    if match.created.parent or match.is_between_people:
        return False
    return game.hints and match.status == "playing"
