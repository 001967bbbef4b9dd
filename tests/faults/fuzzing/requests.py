"""Requests for any op, built from its request type and from what the server has said so far."""

import msgspec
from msgspec import inspect

from domain.bots import LEVELS, random_action
from domain.randomness import Random
from domain.registry import installed_games
from server.net.ops import OPS
from tests.faults.fuzzing.oddities import ODD_TEXTS, ODD_VALUES, spoiled

# Fields of replies that a later request may give back, under these names.
REMEMBERED = {"player": "player", "token": "token", "code": "code", "device": "device"}
REMEMBERED |= {"next": "after", "type": "type", "path": "field", "key_id": "key_id"}
MOST_REMEMBERED = 8

CLOCKS = [{"seconds": 10}, {"seconds": 600, "increment": 5}, {"days": 1}]
WORDS = ["word", "слово", "a1", "ace of spades"]


class Requests:
    def __init__(self, random, language):
        self._random = random
        self._language = language
        self._heard = {name: [] for name in REMEMBERED.values()}

    def learn(self, value):
        if isinstance(value, list):
            for item in value:
                self.learn(item)
        elif isinstance(value, dict):
            for name, item in value.items():
                if name in REMEMBERED and isinstance(item, str):
                    heard = self._heard[REMEMBERED[name]]
                    heard[:] = [*(each for each in heard if each != item), item][-MOST_REMEMBERED:]
                self.learn(item)

    def build(self, op, table):
        """Mostly about `table`, the latest update of some match. Many have nothing odd in them."""
        random = self._random
        request = self._fields(OPS[op].request_type, self._sound_values(table))

        for _ in range(random.choice([0, 0, 0, 0, 1, 1, 3])):
            names = [field.encode_name for field in msgspec.structs.fields(OPS[op].request_type)]
            name = random.choice(names or ["unknown"])
            request[name] = spoiled(request.get(name), random)
        return request

    def _sound_values(self, table):
        random = self._random
        games = installed_games()
        game = games[random.choice([table["game"], table["game"], random.choice(list(games))])]
        version = random.choice([table["version"], random.randint(0, table["version"])])

        actions = ["resign", "leave", random.choice(WORDS)]
        if table["legal"] and random.random() < 0.9:
            actions = [random_action(table["legal"], Random(str(random.random())))]

        values = {name: random.choice(heard) for name, heard in self._heard.items() if heard}
        values |= dict.fromkeys(["since", "at"], version)
        return values | {
            "protocol": 1,
            "lang": self._language,
            "match": table["match"],
            "version": table["version"],
            "offer": table.get("offer", {"id": version})["id"],
            "action": random.choice(actions),
            "key": str(random.randrange(1000)),
            "level": random.choice(LEVELS),
            "game": game.id,
            "seats": self._seats(game, values["player"]),
            "options": self._fields(game.options_type, {}),
            "setup": self._fields(game.setup.shape, {}) if game.setup else None,
            "clock": random.choice(CLOCKS),
            "seconds": random.choice([1, 100, 100_000]),
        }

    def _seats(self, game, other):
        kinds = ["open", "open", f"player:{other}", *(f"bot:{level}" for level in game.levels)]
        count = self._random.choice([game.seats[0], self._random.randint(*game.seats)])
        return ["me", *self._random.choices(kinds, k=count - 1)]

    def _fields(self, struct, sound):
        fields = {}
        for field in inspect.type_info(struct).fields:
            name = field.encode_name
            if field.required or self._random.random() < 0.45:
                fits = name in sound and _is_of(sound[name], struct, field.name)
                fields[name] = sound[name] if fits else self._any(field.type, sound)
        return fields

    def _any(self, kind, sound):
        """Some value of the type, for a field whose name means nothing here."""
        random = self._random
        match kind:
            case inspect.Metadata():
                return self._any(kind.type, sound)
            case inspect.UnionType():
                return self._any(random.choice(kind.types), sound)
            case inspect.LiteralType():
                return random.choice(kind.values)
            case inspect.StructType():
                return self._fields(kind.cls, sound)
            case inspect.CollectionType():
                return [self._any(kind.item_type, sound) for _ in range(random.randrange(4))]
            case inspect.IntType() | inspect.FloatType():
                return random.choice([(kind.ge or 0) + random.randrange(3), kind.le or 1])
            case inspect.StrType():
                return random.choice(random.choice([WORDS, WORDS, ODD_TEXTS]))
        plain = {inspect.BoolType: [True, False], inspect.NoneType: [None]}
        return random.choice(plain.get(type(kind), ODD_VALUES))


def _is_of(value, struct, name):
    """One name may have two types: `after` is a cursor in lists and a version in replays."""
    [field] = [field for field in msgspec.structs.fields(struct) if field.name == name]
    try:
        msgspec.convert(value, field.type)
    except msgspec.ValidationError:
        return False
    return True
