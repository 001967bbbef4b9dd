"""Values that no sound client or file would hold."""

# Each sits at the edge of some integer type, and none is a size that could still be allocated.
ODD_NUMBERS = [0, -1, 1, 7, 64, 255, 2**53, 2**63 - 1, 2**63, -(2**63) - 1, 10**30]
ODD_FRACTIONS = [0.5, -0.0, 1e308, 1e-308]

CONTROLS = ["\x00", "\x1b[2J", "\r\n", "\t", "\x7f", "\x9b", "\u202e", "\u2028", "\ufeff"]
LETTERS = ["ёж", "İß", "ﷺ", "漢字", "🂡", "e\u0301", "²", "٣", "\U0010ffff"]
SYNTAX = ["'; --", "%s", "{ $x }", "$1", "../..", "<b>", "[/]", "\\", "1..2/0", "-1", "0.0"]
LONG_TEXTS = ["x" * 200, "я" * 201, "9" * 199, "9" * 5000, "a " * 100]
ODD_TEXTS = ["", " ", *CONTROLS, *LETTERS, *SYNTAX, *LONG_TEXTS]

ODD_SHAPES = [None, True, False, [], [[]], [None], {}, {"": {}}, {"\x00": 1}]
ODD_VALUES = [*ODD_NUMBERS, *ODD_FRACTIONS, *ODD_TEXTS, *ODD_SHAPES]


def spoiled(value, random):
    """With one thing wrong, however deep. Mostly of the right type, to get past the first check."""
    if random.random() < 0.15 or value in (None, [], {}):
        return random.choice(ODD_VALUES)

    match value:
        case bool():
            return not value
        case int() | float():
            return random.choice([value + 1, value - 1, *random.sample(ODD_NUMBERS, 3)])
        case str():
            return _spoiled_text(value, random)
        case list():
            return _spoiled_list(value, random)

    name = random.choice(list(value))
    if random.random() < 0.1:
        return {other: item for other, item in value.items() if other != name}
    return value | {name: spoiled(value[name], random)}


def _spoiled_text(text, random):
    odd, place = random.choice(ODD_TEXTS), random.randint(0, len(text))
    before, after = text[:place], text[place:]
    return random.choice([odd, before, before + odd, before + odd + after, text.upper()])


def _spoiled_list(items, random):
    place = random.randrange(len(items))
    item = items[place]
    instead = random.choice([[], [item, item], [spoiled(item, random)], [spoiled(item, random)]])
    return items[:place] + instead + items[place + 1 :]
