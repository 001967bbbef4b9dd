"""A bad frame gets an error that names the cause, and the connection stays open."""

UNREADABLE = [
    ("", "not JSON"),
    ("{", "not JSON"),
    ('{"op":"ping","id":1,"x":"\\ud800"}', "not JSON"),
    ("[1]", "JSON object"),
    ('{"op":"ping"}', "“id”"),
    ('{"op":"ping","id":true}', "“id”"),
    ('{"op":"ping","id":"7"}', "“id”"),
    ("[" * 30_000 + "]" * 30_000, "nested"),
    (b"{}", "text frames"),
]

BAD_TABLES = [
    ({"game": "quidditch"}, "no game “quidditch”"),
    ({"seats": "me"}, "“seats” must be a list"),
    ({"seats": ["me"]}, "2 to 6 seats"),
    ({"seats": ["me", "me"]}, "only one seat"),
    ({"seats": ["me", "bot:genius"]}, "bot:easy, bot:medium, bot:hard"),
    ({"options": []}, "“options” must be an object"),
    ({"options": {"varient": "x"}}, "“varient” is not known here. Known names: variant"),
    ({"options": {"variant": "x"}}, "one of: perevodnoy, podkidnoy"),
    ({"seed": "x"}, "--dev"),
    ({"game": "chess", "options": {"fen": "nonsense"}}, "FEN"),
    ({"game": "minesweeper", "seats": ["me"], "options": {"rows": 10**30}}, "from 5 to 18"),
]


async def test_unreadable_frames_get_a_null_id(server):
    client = await server.guest()
    for frame, cause in UNREADABLE:
        reply = await client.raw(frame)
        assert (reply["id"], reply["code"]) == (None, "bad_request")
        assert cause in reply["message"]
    await client.ok("ping")


async def test_a_bad_table_is_refused_by_its_cause(server):
    client = await server.guest()
    for fields, cause in BAD_TABLES:
        _, message = await client.refused(
            "create", **{"game": "durak", "seats": ["me", "open"], **fields}
        )
        assert cause in message
    assert server.sql("SELECT * FROM streams") == []


async def test_missing_fields_and_unknown_ops_are_named_and_unknown_fields_ignored(server):
    client = await server.guest()
    assert await client.refused("act", match="x") == ("bad_request", "“action” is missing.")
    assert "no op “dance”" in (await client.refused("dance"))[1]
    await client.ok("games", added_in_a_later_release=True)


async def test_escape_codes_in_a_name_become_visible_text(server):
    client = await server.connect()
    reply = await client.ok("hello", protocol=1, name="\x1b[31mred\u202e\x9b")
    assert reply["name"] == "␛[31mred��"
