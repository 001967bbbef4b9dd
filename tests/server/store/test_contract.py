"""What the store must do on any engine."""

import asyncio
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as some

from domain.result import Timing, won_by
from domain.wire import ChatLine
from server.errors import Conflict, StoreError
from server.matches.rows import new_match_id
from server.social.identity import new_device
from server.store.database import Step
from server.store.shapes import (
    Append,
    Head,
    Listing,
    Member,
    Player,
    Row,
    Snapshot,
    Stream,
    Summary,
    Writer,
)

PRINTABLE = some.text(some.characters(exclude_categories=["Cs", "Cc"]))
LAST = 2**62


def row(version, key=None, actor="p1"):
    return Row(version, 1000 + version, actor, "move", key, 1, f'{{"n":{version}}}', "sum")


def opening(stream, *rows, **rest):
    return Append(stream, rows, new=Stream(stream, "game", "played"), **rest)


def listing(status="playing", result=None, game="game", members=None, **rest):
    seated = tuple(Member(player, role, 0) for player, role in (members or {}).items())
    return Listing(game, status, Summary((), {}, result=result), seated, **rest)


def ids(listed):
    return [table.match for table in listed]


async def add_player(store, player, name=None):
    credential, _ = new_device(player, "laptop", 5)
    await store.people.add(Player(player, name or player), name or player, credential)
    return credential


async def test_rows_come_back_in_order_and_in_pages(store):
    await store.streams.append(opening("a", row(1), row(2)))
    await store.streams.append(Append("a", [row(3)]))

    assert await store.streams.rows("a", 0, 10) == [row(1), row(2), row(3)]
    assert await store.streams.rows("a", 1, 1) == [row(2)]
    assert await store.streams.rows("unknown", 0, 10) == []
    assert await store.streams.find("a") == Stream("a", "game", "played", version=3)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=PRINTABLE | some.sampled_from(["[1]", "null", "007", "$1", "'; DROP TABLE events"]))
async def test_any_text_is_stored_as_text(store, text):
    stream = Stream(new_match_id(), "game", "imported", {"p": text}, version=1)
    written = Row(1, 2**53, text, text, text, None, text, text)
    await store.streams.append(Append(stream.id, [written], new=stream))

    assert await store.streams.rows(stream.id, 0, 1) == [written]
    assert await store.streams.find(stream.id) == stream


async def test_a_taken_version_fails_its_whole_append_and_no_other(store):
    append = store.streams.append
    await asyncio.gather(*(append(opening(stream, row(1))) for stream in "abc"))

    clash = Append("a", [row(2), row(1)], listing=listing(members={"p1": "playing"}))
    batch = [Append("b", [row(2)]), Append("c", [row(1)]), clash, Append("c", [row(2)])]
    outcomes = await asyncio.gather(*map(append, batch), return_exceptions=True)

    assert [type(outcome) for outcome in outcomes] == [type(None), Conflict, Conflict, type(None)]
    assert await store.streams.rows("a", 0, 10) == [row(1)]
    assert await store.lists.unfinished("p1") == []
    for stream in "bc":
        assert await store.streams.rows(stream, 0, 10) == [row(1), row(2)]


@pytest.mark.parametrize("seed", range(5))
async def test_writes_in_one_commit_end_as_they_would_one_by_one(store, seed):
    random, expected = Random(seed), {stream: [row(1)] for stream in "abcdef"}
    await asyncio.gather(*(store.streams.append(opening(stream, row(1))) for stream in expected))

    for _ in range(10):
        batch, kinds = [], []
        for stream in random.sample(list(expected), 4):
            rows = [row(len(expected[stream]) + n) for n in range(1, random.randint(2, 4))]
            is_sound = random.random() < 0.8
            seated = listing(members={f"{stream}{rows[-1].version}": "playing"})
            batch.append(Append(stream, rows if is_sound else [*rows, row(1)], listing=seated))
            kinds.append(type(None) if is_sound else Conflict)
            expected[stream] += rows if is_sound else []

        outcomes = await asyncio.gather(*map(store.streams.append, batch), return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == kinds

    for stream, rows in expected.items():
        assert await store.streams.rows(stream, 0, 100) == rows
        assert (await store.streams.find(stream)).version == len(rows)
        assert await store.lists.unfinished(f"{stream}{len(rows)}") == [stream]


async def test_a_stream_is_opened_once_and_before_it_is_written(store):
    await store.streams.append(opening("a", row(1)))
    for append in (opening("a", row(2)), Append("never-opened", [row(1)])):
        with pytest.raises(StoreError):
            await store.streams.append(append)


async def test_a_key_belongs_to_one_actor_in_one_stream(store):
    await store.streams.append(opening("a", row(1, "k"), row(2, "k", actor="p2")))

    assert (await store.streams.row_with_key("a", "p2", "k")).version == 2
    assert await store.streams.row_with_key("a", "p3", "k") is None
    with pytest.raises(Conflict):
        await store.streams.append(Append("a", [row(3, "k")]))


async def test_a_head_and_a_listing_replace_those_before(store):
    both = listing(members={"p1": "playing", "p2": "playing"})
    await store.streams.append(opening("a", row(1), head=Head(1, 7, wake_at=50), listing=both))
    assert (await store.streams.awaiting(49), await store.streams.awaiting(50)) == ([], ["a"])
    assert await store.streams.have_deadlines()

    one = listing(members={"p1": "done", "p2": "playing"})
    await store.streams.append(Append("a", [row(2)], listing=one))
    assert await store.streams.awaiting(50) == []
    assert (await store.lists.unfinished("p1"), await store.lists.unfinished("p2")) == ([], ["a"])


async def test_lists_are_filtered_ordered_and_paged(store):
    me = {"p1": "playing"}
    tables = [
        ("a", Head(1, 1, turn=1), listing(members=me, public=True)),
        ("b", Head(1, 9, turn=2), listing(members=me, public=True, game="other")),
        ("c", Head(1, 2), listing("waiting", members={"p1": "invited"})),
        ("d", Head(1, 3), listing("waiting", public=True, terms="t")),
        ("e", Head(1, 4), listing("finished", members={"p1": "done"}, ended=9, public=True)),
        ("f", Head(1, 5), listing("finished", members={"p1": "done", "p2": "done"}, ended=8)),
    ]
    for stream, head, listed in tables:
        await store.streams.append(opening(stream, row(1), head=head, listing=listed))

    lists = store.lists
    live = await lists.public("playing", None, LAST, 9)
    assert ids(live) == ["b", "a"]
    assert ids(await lists.public("playing", None, live[0].number, 9)) == ["a"]
    assert ids(await lists.public("playing", "other", LAST, 9)) == ["b"]
    assert ids(await lists.with_terms("t", 9)) == ["d"]
    assert ids(await lists.current("p1", None, 0, 9)) == ["c", "a", "b"]
    assert ids(await lists.current("p1", "game", 1, 9)) == ["a"]

    assert ids(await lists.finished("p1", "p2", "game", (LAST, LAST), 9)) == ["e", "f"]
    assert ids(await lists.finished("p1", "p2", None, (9, 0), 9)) == ["f"]
    assert ids(await lists.finished("p1", "stranger", None, (LAST, LAST), 9)) == ["e"]


async def test_best_times_count_each_player_once_and_only_matches_that_earn(store):
    await add_player(store, "p1")
    await add_player(store, "p2")
    attempts = [("a", "p1", 90, True), ("b", "p1", 70, True), ("c", "p1", 5, False)]
    for stream, player, millis, earns in [*attempts, ("d", "p2", 80, True)]:
        result = won_by([0], 1, "cleared", timing=Timing("small", millis))
        listed = listing("finished", result, members={player: "done"}, earns=earns)
        await store.streams.append(opening(stream, row(1), listing=listed))

    assert await store.lists.best_times("game", "p2", 10) == [("small", 80, "d", "p2", "p2")]
    assert [best.match for best in await store.lists.best_times("game", None, 10)] == ["b", "d"]


async def test_milestones_the_latest_snapshot_and_each_writers_first_version_are_kept(store):
    first, again, later = Writer("1.0", "x", 1), Writer("1.0", "x", 2), Writer("1.1", "x", 3)
    milestone = Snapshot(1, "c", "{}", is_milestone=True)
    await store.streams.append(opening("a", row(1), writers=[first], snapshots=[milestone]))
    for version in (2, 3):
        taken = [Snapshot(version, "c", "[]")]
        await store.streams.append(
            Append("a", [row(version)], writers=[again, later], snapshots=taken)
        )

    assert await store.streams.writers("a") == [first, later]
    assert await store.streams.snapshot("a", LAST, "c") == Snapshot(3, "c", "[]")
    assert await store.streams.snapshot("a", 2, "c") == milestone
    assert await store.streams.snapshot("a", LAST, "other code") is None

    await store.database.write([Step("UPDATE snapshots SET state = '[1]'")])
    assert await store.streams.snapshot("a", LAST, "c") is None


async def test_players_are_found_by_token_and_names_stay_unique(store):
    credential = await add_player(store, "p1", "Old")
    await add_player(store, "p2", "Other")
    await store.people.rename(Player("p1", "New"), "New")

    assert await store.people.admit(credential.hash) == (Player("p1", "New"), credential)
    assert await store.people.admit("other") is None
    assert await store.people.names(["p1", "nobody"]) == {"p1": "New"}
    with pytest.raises(Conflict):
        await store.people.rename(Player("p2", "NEW"), "New")
    with pytest.raises(Conflict):
        await add_player(store, "p3", "New")


async def test_a_code_is_spent_by_one_of_those_who_race_for_it(store):
    await add_player(store, "p1")
    await store.people.set_code("p1", "link", "code", 100)
    assert await store.people.code_holder("code", 100) is None
    assert await store.people.code_holder("code", 99) == (Player("p1", "p1"), "link")

    racers = [store.people.add_credential(new_device("p1", "", 9)[0], "code") for _ in range(3)]
    assert (await asyncio.gather(*racers, return_exceptions=True)).count(None) == 1
    assert len(await store.people.credentials("p1")) == 2


async def test_chat_leaves_out_the_muted_and_the_gallery(store):
    await add_player(store, "p1")
    await add_player(store, "p2")
    lines = [ChatLine(1, 0, "p1", "p1", "hi"), ChatLine(2, 0, "p2", "p2", "psst", gallery=True)]
    for line in lines:
        await store.chat.add("room", line)
    await store.chat.set_muted("p2", "p1", muted=True)

    assert await store.chat.lines("room", "p1", LAST, 9, with_gallery=True) == lines[::-1]
    assert await store.chat.lines("room", "p1", LAST, 9, with_gallery=False) == lines[:1]
    assert await store.chat.lines("room", "p2", LAST, 9, with_gallery=True) == lines[1:]
    assert await store.chat.muted_by("p2") == [Player("p1", "p1")]


async def test_an_outage_is_noted_once_at_its_longest(store):
    for at in (10, 12, 11):
        await store.settings.beat(at, (1, at))
    assert (await store.settings.heartbeat(), await store.settings.outages(5)) == (11, [(1, 12)])
