"""Files that are nearly right: damaged by accident, or forged with good checksums."""

import hashlib
import json
import re

from tests.faults.fuzzing.oddities import ODD_NUMBERS, ODD_TEXTS, spoiled

ROW_FIELDS = ("version", "at", "actor", "action", "key", "span")
TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
PUNCTUATION = [*'()[]{};"\\*%$:.-x', "(" * 3000, "1-0", "--", "0-0-0", "(;", "[]"]

# Tags that the readers act on and that our own records seldom have.
TAGS = {
    "pgn": ['[FEN "8/8/8/8/8/8/8/K6k w - - 0 1"]\n', '[SetUp "1"]\n', '[Variant "Chess960"]\n'],
    "pdn": ['[FEN "W:W31,K32:B1-4"]\n', '[FEN "B:Wa1:Bh8"]\n', '[GameType "25"]\n'],
    "sgf": ["SZ[9:13]", "HA[2]", "AB[aa:cc]", "AW[aa]", "AE[bb]", "KM[6.5]", "CA[koi8-r]", "PL[W]"],
}


def damaged(data, random):
    """As a bad disk, transfer or editor leaves a file."""
    start = random.randrange(len(data))
    end = start + random.choice([1, 1, 10, 300])
    instead = random.choice([b"", random.randbytes(2), data[start:end] * 2, b"\n"])
    rest = b"" if random.random() < 0.15 else data[end:]
    return data[:start] + instead + rest


def forged_log(data, random):
    header, *rows = map(json.loads, data.splitlines())
    rows = rows[: random.choice([len(rows), random.randint(5, 60)])]
    rows = _without_a_half_action(rows)
    header["events"] = len(rows)

    place = random.choice([0, len(rows) - 1, random.randrange(len(rows))])
    row, roll = rows[place], random.random()
    if roll < 0.1:
        header = spoiled(header, random)
    elif roll < 0.25:
        name = random.choice(ROW_FIELDS)
        row[name] = spoiled(row.get(name, "key"), random)
    elif roll < 0.4:
        row["event"] = random.choice(rows)["event"]
    else:
        row["event"] = spoiled(row["event"], random)

    return "".join(_compact(line) + "\n" for line in [header, *_signed(rows)]).encode()


def edited_record(data, form, random):
    tokens = TOKEN.findall(data.decode())
    if random.random() < 0.5:
        place = tokens.index(";") + 1 if form == "sgf" else 0
        tokens[place:place] = TOKEN.findall(random.choice(TAGS[form]))

    for _ in range(random.choice([0, 1, 1, 2, 5])):
        # Tags come first, and are few beside the moves.
        place = random.randrange(min(len(tokens), random.choice([30, 100, len(tokens)])))
        source = random.choice([tokens, PUNCTUATION, ODD_TEXTS, ODD_NUMBERS])
        tokens[place : place + random.randrange(2)] = [str(random.choice(source))]
    return "".join(tokens).encode()


def _without_a_half_action(rows):
    last = max(place for place, row in enumerate(rows) if "span" in row)
    return rows[:last] if last and last + rows[last]["span"] > len(rows) else rows


def _signed(rows):
    checksum = ""
    for row in rows:
        fields = [checksum, *map(row.get, ROW_FIELDS), _compact(row["event"])]
        checksum = hashlib.blake2b(_compact(fields).encode(), digest_size=12).hexdigest()
        yield row | {"checksum": checksum}


def _compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
