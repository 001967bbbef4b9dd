"""The questions of a set-up screen, made from a game's description. setup.js asks the same."""

import secrets
from typing import Any

from clients.terminal.form import BadAnswer, Field, Form
from clients.terminal.wording import clock_name
from domain.messages import Speaker
from domain.wire import GameInfo, TimeControl

FRIEND = "friend"
RANDOM = "random"
OPTION = "option-"

CUSTOM, BY_DAYS = "custom", "days"
PRESETS = [(1, 0), (3, 2), (5, 3), (10, 0), (15, 10), (30, 0)]
CLOCKS = [TimeControl(60 * minutes, increment) for minutes, increment in PRESETS]
LEAST_MINUTES, MOST_MINUTES, MOST_INCREMENT, MOST_DAYS = 0.5, 180, 180, 14


class SetupForm(Form):
    """A table `for_lobby` starts out public, with a seat for someone. A `rival` is challenged."""

    def __init__(
        self, game: GameInfo, say: Speaker, *, for_lobby: bool = False, rival: str | None = None
    ) -> None:
        super().__init__(say)
        self._game = game
        self._for_lobby = for_lobby
        self._rival = rival

    def fields(self) -> list[Field]:
        return self._seat_fields() + self._term_fields() + self._option_fields()

    def request(self) -> dict[str, Any]:
        return {"game": self._game.id, "seats": self.seats(), **self._terms()}

    def seats(self) -> list[str]:
        values = self._values(self._seat_fields())
        people, bots = self._company()
        guests = [f"player:{self._rival}"] if self._rival else []
        guests += ["open"] * (people - len(guests))
        seats = ["me", *guests] + [f"bot:{values.get('level')}"] * bots

        side = values.get("side", 0)
        goes_second = secrets.randbelow(2) if side == RANDOM else side
        return seats[::-1] if goes_second else seats

    def options(self) -> dict[str, Any]:
        chosen = {}
        for field in self._option_fields():
            name, value = field.name.removeprefix(OPTION), self.value(field)
            kind = self._game.options["properties"][name].get("type")
            if field.choices is None and kind in ("integer", "number"):
                value = self._number(field)
            if value not in ("", None):
                chosen[name] = value
        return chosen

    def _values(self, fields: list[Field]) -> dict[str, Any]:
        return {field.name: self.value(field) for field in fields}

    def _company(self) -> tuple[int, int]:
        """How many other people, and how many bots."""
        values = self._values(self._seat_fields())
        if self._game.cooperative:
            return values["players"] - 1, 0

        people = values.get("friends", int(values.get("level") == FRIEND)) + bool(self._rival)
        count = values.get("players", max(self._game.seats[0], 1 + people))
        return people, count - 1 - people

    def _terms(self) -> dict[str, Any]:
        fields = {field.name: field for field in self._term_fields()}
        values = self._values(list(fields.values()))
        clock = values.get("clock")
        if clock == BY_DAYS:
            clock = TimeControl(days=values["days"])
        elif clock == CUSTOM:
            minutes = self._within(fields["minutes"], LEAST_MINUTES, MOST_MINUTES)
            increment = self._within(fields["increment"], 0, MOST_INCREMENT)
            clock = TimeControl(round(minutes * 60), round(increment))

        flags = {name: value for name, value in values.items() if name in ("rated", "public")}
        return {"options": self.options(), "clock": clock, **flags}

    def _within(self, field: Field, low: float, high: float) -> float:
        number = self._number(field)
        if not low <= number <= high:
            raise BadAnswer(self._say("needs-range", field=field.label, low=low, high=high))
        return number

    def _seat_fields(self) -> list[Field]:
        game, say = self._game, self._say
        fields = self._company_fields()
        if game.sides and not game.cooperative:
            sides: dict[Any, str] = dict(enumerate(game.sides))
            sides[RANDOM] = say("side-random")
            is_fair = self._for_lobby or self._rival
            fields.append(Field("side", say("side"), RANDOM if is_fair else 0, sides))
        return fields

    def _company_fields(self) -> list[Field]:
        game, say = self._game, self._say
        fewest, most = game.seats
        if game.cooperative:
            fewest = max(fewest, 2 if self._for_lobby or self._rival else 1)
            return [Field("players", say("players"), fewest, _counts(fewest, most))]

        levels = {level: say(f"level-{level}") for level in game.bots}
        if most == 1 or (most == 2 and self._rival):
            return []
        if fewest == most == 2:
            person = {FRIEND: say("a-person" if self._for_lobby else "friend")}
            default = FRIEND if self._for_lobby else "easy"
            return [Field("level", say("opponent"), default, levels | person)]

        fewest = max(fewest, 2 if self._for_lobby or self._rival else 1)
        players = Field("players", say("players"), fewest, _counts(fewest, most))
        free = self.value(players) - 1 - bool(self._rival)
        label = say("open-seats" if self._for_lobby else "friends")
        friends = Field("friends", label, most if self._for_lobby else 0, _counts(0, free))

        fields = [players] if fewest < most else []
        fields += [friends] if free else []
        if self.value(friends) < free:
            fields.append(Field("level", say("bots"), "easy", levels))
        return fields

    def _term_fields(self) -> list[Field]:
        say = self._say
        people, bots = self._company()
        has_rivals = people + bots and not self._game.cooperative
        fields = self._clock_fields() if has_rivals else []
        if has_rivals and not bots:
            fields.append(Field("rated", say("rating"), False, self._two_ways("casual", "rated")))
        if people:
            choices = self._two_ways("private", "public")
            fields.append(Field("public", say("visibility"), self._for_lobby, choices))
        return fields

    def _clock_fields(self) -> list[Field]:
        say = self._say
        choices: dict[Any, str] = {None: say("clock-none")}
        choices |= {clock: clock_name(say, clock) for clock in CLOCKS}
        choices |= {CUSTOM: say("clock-custom"), BY_DAYS: say("clock-by-days")}

        clock = Field("clock", say("clock"), None, choices)
        if self.value(clock) == BY_DAYS:
            return [clock, Field("days", say("clock-days"), 3, _counts(1, MOST_DAYS))]
        if self.value(clock) == CUSTOM:
            minutes = Field("minutes", say("clock-minutes"), 10)
            return [clock, minutes, Field("increment", say("clock-increment"), 5)]
        return [clock]

    def _two_ways(self, if_false: str, if_true: str) -> dict[Any, str]:
        return {False: self._say(if_false), True: self._say(if_true)}

    def _option_fields(self) -> list[Field]:
        properties = self._game.options["properties"]
        fields = {name: self._option_field(name, schema) for name, schema in properties.items()}

        def applies(name: str) -> bool:
            conditions = properties[name].get("x-when", {}).items()
            return all(self.value(fields[other]) == wanted for other, wanted in conditions)

        return [field for name, field in fields.items() if applies(name)]

    def _option_field(self, name: str, schema: dict[str, Any]) -> Field:
        choices: dict[Any, str] | None = None
        if "enum" in schema:
            choices = dict(zip(schema["enum"], schema["x-labels"], strict=True))
        elif schema.get("type") == "boolean":
            choices = self._two_ways("no", "yes")

        bounds = f"{schema['minimum']}…{schema['maximum']}" if "maximum" in schema else ""
        default = "" if schema.get("default") is None else schema["default"]
        return Field(OPTION + name, schema["title"], default, choices, bounds)


class PairingForm(SetupForm):
    """Only what two strangers must agree on: the server chooses the seats."""

    def request(self) -> dict[str, Any]:
        return {"game": self._game.id, "size": 1 + self._company()[0], **self._terms()}

    def _company(self) -> tuple[int, int]:
        size = self._values(self._seat_fields()).get("players", self._game.seats[1])
        return size - 1, 0

    def _seat_fields(self) -> list[Field]:
        fewest, most = max(self._game.seats[0], 2), self._game.seats[1]
        players = Field("players", self._say("players"), fewest, _counts(fewest, most))
        return [players] if fewest < most else []

    def _term_fields(self) -> list[Field]:
        return [field for field in super()._term_fields() if field.name != "public"]


def _counts(low: int, high: int) -> dict[Any, str]:
    return {count: str(count) for count in range(low, high + 1)}
