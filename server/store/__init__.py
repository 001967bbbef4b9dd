"""Where everything is kept. Every method may raise StoreError."""

from server.store.archive import Archive
from server.store.chat import Chat
from server.store.database import Database
from server.store.lists import Lists
from server.store.people import People
from server.store.ratings import Ratings
from server.store.roll import Roll
from server.store.settings import StoredSettings
from server.store.streams import Streams


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.streams = Streams(database)
        self.archive = Archive(database)
        self.lists = Lists(database)
        self.people = People(database)
        self.roll = Roll(database)
        self.chat = Chat(database)
        self.ratings = Ratings(database)
        self.settings = StoredSettings(database)

    async def close(self) -> None:
        await self.database.close()
