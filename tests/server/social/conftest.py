import pytest


@pytest.fixture
async def people(server):
    """Four players whose connections take news."""
    return [await server.guest(name, news=True) for name in ("North", "South", "East", "West")]
