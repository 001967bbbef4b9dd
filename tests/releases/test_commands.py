"""The operator's commands, on a stream of every game: saves, runs and worlds too."""

import json

from tests.releases.stored import notes_of, sign_in


async def test_an_export_imports_and_replays_as_the_stored_match_does(host, release, command):
    place, file = ["--data", host.data], host.data / "match.jsonl"

    async def view_of(source):
        shown = await command("replay", source, "--seat", 0, "--json", *place)
        return json.loads(shown.stdout)["view"]

    notes = notes_of(release)
    for name in [*notes["saves"], "guild"]:
        match = notes["matches"][name]
        file.write_bytes((await command("export", match, *place)).stdout_bytes)
        imported = (await command("import", file, *place)).stdout.strip()
        assert await view_of(match) == await view_of(file) == await view_of(imported), name
    await command("rebuild", *place)


async def test_erasing_a_player_takes_their_saves_and_leaves_shared_matches(host, release, command):
    server, notes = await host.start(), notes_of(release)
    north = await sign_in(server, token=notes["tokens"]["North"])
    saves = {notes["matches"][name] for name in notes["saves"]}
    for name in ("meadows", "synthesis"):
        await north.ok("follow", match=notes["matches"][name])
        await north.news("tick")

    before = {match for (match,) in host.sql("SELECT id FROM streams")}
    await command("players", "erase", "North", "--yes", "--data", host.data)
    await north.news("error", lambda frame: frame["code"] == "unauthorized")

    south = await sign_in(server, token=notes["tokens"]["Юг"])
    run = await south.watch(notes["matches"]["guild"])
    assert run["status"] == "playing" and "North" not in json.dumps(run)
    await host.stop()

    assert {match for (match,) in host.sql("SELECT id FROM streams")} == before - saves
    for table in ("events", "writers", "snapshots", "listings", "members"):
        orphans = f"SELECT * FROM {table} WHERE stream NOT IN (SELECT number FROM streams)"
        assert host.sql(orphans) == [], table
    await command("verify", "--data", host.data)
