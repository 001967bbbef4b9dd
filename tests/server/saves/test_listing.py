"""The list of saves that a menu offers to continue."""


async def opened(client, game, **options):
    return (await client.ok("create", game=game, options=options))["match"]


async def test_only_ones_own_saves_are_listed_and_the_latest_played_comes_first(server):
    player, stranger = await server.guest("Player"), await server.guest("Stranger")
    assert (await player.ok("saves"))["saves"] == []

    career = await opened(player, "wayfarer")
    await server.wait(60)
    world = await opened(player, "meadows", slot=2, manual=False)
    await player.ok("unwatch", match=world)
    await opened(player, "meadows", slot=1, manual=True)
    await opened(stranger, "idle")
    await player.create("chess", ["me", "bot:easy"])

    saves = (await player.ok("saves"))["saves"]
    assert [(save["game"], save["options"], save["match"]) for save in saves] == [
        ("meadows", {"slot": 2}, world),
        ("wayfarer", {}, career),
    ]

    await server.wait(60)
    await player.act(career, "borrow 100")
    latest, earlier = (await player.ok("saves"))["saves"]
    assert (latest["match"], latest["updated"] - earlier["updated"]) == (career, 60_000)
