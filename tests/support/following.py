"""A follower of a world, written from the protocol page alone."""


class Following:
    def __init__(self, client, match):
        self.client, self.match = client, match
        self.now = {"tick": -1, "version": 0}
        self.ground, self.sprites, self.cues = [], {}, []

    @classmethod
    async def begin(cls, client, game, **options):
        match = await client.create(game, ["me"], options=options)
        await client.ok("follow", match=match)
        return await cls(client, match).until(lambda seen: seen.ground)

    @property
    def hero(self):
        return tuple(self.sprites[self.now["camera"]["hero"]][2:4])

    async def until(self, condition):
        while not condition(self):
            self._take(await self.client.news("tick"))
        return self

    async def act(self, action):
        version = (await self.client.ok("act", match=self.match, action=action))["version"]
        return await self.until(lambda seen: seen.now["version"] >= version)

    def _take(self, frame):
        self.now |= frame
        if "ground" in frame:
            self.ground, self.sprites = [list(row) for row in frame["ground"]], {}
        for x, y, tile in frame.get("tiles", ()):
            self.ground[y][x] = tile

        self.sprites |= {sprite[0]: sprite for sprite in frame.get("sprites", ())}
        moved = frame.get("moved", [])
        for start in range(0, len(moved), 3):
            self.sprites[moved[start]][2:4] = moved[start + 1 : start + 3]
        for sprite in frame.get("gone", ()):
            del self.sprites[sprite]
        self.cues += frame.get("cues", ())
