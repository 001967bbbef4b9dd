import pytest

from server.place import Place, opened_store


@pytest.fixture(params=["sqlite", "postgresql"])
def place(request, tmp_path):
    url = request.getfixturevalue("database") if request.param == "postgresql" else None
    return Place(tmp_path, url)


@pytest.fixture
async def store(place):
    async with opened_store(place, create=True) as opened:
        yield opened
