"""The schema of both engines, as forward migrations. A released migration is never edited."""

import re
from typing import NamedTuple

from server.errors import StoreError


class Dialect(NamedTuple):
    """How an engine writes a key that numbers itself, and a table stored in its key's order."""

    serial: str
    clustered: str


THE_LOG = """
-- Events are keyed by a rising number, not the random id, so live matches share a few pages.
CREATE TABLE streams (
    number {serial},
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    origin TEXT NOT NULL,
    names TEXT,
    created BIGINT NOT NULL,
    version BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    turn BIGINT NOT NULL,
    wake_at BIGINT
);
CREATE INDEX streams_by_wake ON streams (wake_at) WHERE wake_at IS NOT NULL;

-- In order of arrival, so that a commit adds to the last page and not to one for each match.
CREATE TABLE events (
    stream BIGINT NOT NULL,
    version BIGINT NOT NULL,
    at BIGINT NOT NULL,
    actor TEXT,
    action TEXT,
    key TEXT,
    span BIGINT,
    event TEXT NOT NULL,
    checksum TEXT NOT NULL,
    PRIMARY KEY (stream, version)
);
CREATE UNIQUE INDEX events_by_key ON events (stream, actor, key) WHERE key IS NOT NULL;

CREATE TABLE writers (
    stream BIGINT NOT NULL,
    release TEXT NOT NULL,
    content TEXT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (stream, release, content)
) {clustered};
"""

BESIDE_THE_LOG = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) {clustered};
CREATE TABLE outages (began BIGINT PRIMARY KEY, ended BIGINT NOT NULL) {clustered};

-- Names that look alike have one skeleton.
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    skeleton TEXT NOT NULL UNIQUE,
    created BIGINT NOT NULL,
    banned BIGINT NOT NULL DEFAULT 0
) {clustered};

CREATE TABLE credentials (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    kind TEXT NOT NULL,
    scope TEXT NOT NULL,
    label TEXT NOT NULL,
    prefix TEXT NOT NULL,
    created BIGINT NOT NULL,
    seen BIGINT NOT NULL
) {clustered};
CREATE INDEX credentials_by_player ON credentials (player);

-- A player has at most one link code and one recovery code. Only the first kind expires.
CREATE TABLE codes (
    player TEXT NOT NULL,
    kind TEXT NOT NULL,
    hash TEXT NOT NULL UNIQUE,
    expires BIGINT,
    PRIMARY KEY (player, kind)
) {clustered};

CREATE TABLE mutes (
    player TEXT NOT NULL,
    muted TEXT NOT NULL,
    PRIMARY KEY (player, muted)
) {clustered};

CREATE TABLE chat (
    room TEXT NOT NULL,
    id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    player TEXT NOT NULL,
    text TEXT NOT NULL,
    gallery BIGINT NOT NULL,
    PRIMARY KEY (room, id)
) {clustered};
"""

CACHES = """
CREATE TABLE snapshots (
    stream BIGINT NOT NULL,
    version BIGINT NOT NULL,
    milestone BIGINT NOT NULL,
    code TEXT NOT NULL,
    state TEXT NOT NULL,
    crc BIGINT NOT NULL,
    PRIMARY KEY (stream, version)
);
CREATE INDEX snapshots_passing ON snapshots (stream) WHERE milestone = 0;

CREATE TABLE listings (
    stream BIGINT PRIMARY KEY,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    public BIGINT NOT NULL,
    terms TEXT,
    ended BIGINT,
    rating_due BIGINT NOT NULL,
    category TEXT,
    millis BIGINT,
    summary TEXT NOT NULL
) {clustered};
CREATE INDEX listings_in_lobby ON listings (status, stream) WHERE public = 1;
CREATE INDEX listings_in_lobby_by_game ON listings (status, game, stream) WHERE public = 1;
CREATE INDEX listings_by_terms ON listings (terms, stream) WHERE terms IS NOT NULL;
CREATE INDEX listings_to_rate ON listings (ended) WHERE rating_due = 1;
CREATE INDEX listings_by_time ON listings (game, category, millis) WHERE category IS NOT NULL;

CREATE TABLE members (
    stream BIGINT NOT NULL,
    player TEXT NOT NULL,
    role TEXT NOT NULL,
    seat_bit BIGINT NOT NULL,
    ended BIGINT,
    PRIMARY KEY (stream, player)
) {clustered};
CREATE INDEX members_by_player ON members (player, role, ended, stream);

-- A player's rating after each match, and in `standings` after their latest.
CREATE TABLE ratings (
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    ended BIGINT NOT NULL,
    stream BIGINT NOT NULL,
    mean DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    change DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game, player, ended, stream)
) {clustered};
CREATE INDEX ratings_by_stream ON ratings (stream);

CREATE TABLE standings (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    mean DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (player, game)
) {clustered};
CREATE INDEX standings_by_mean ON standings (game, mean);
"""

MIGRATIONS = (THE_LOG + BESIDE_THE_LOG + CACHES,)


def tables() -> list[str]:
    return re.findall(r"CREATE TABLE (\w+)", "".join(MIGRATIONS))


def migrations_after(version: int, dialect: Dialect, place: str) -> list[tuple[int, str]]:
    """Each script that a database of this version lacks, with the version that it reaches."""
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{place} has schema version {version}, and this release reads up to "
            f"{len(MIGRATIONS)}: upgrade Bunker"
        )

    missing = enumerate(MIGRATIONS[version:], start=version + 1)
    return [(reached, script.format(**dialect._asdict())) for reached, script in missing]
