import pytest

from tests.releases.stored import RELEASES, unpack
from tests.server.operating.conftest import command

__all__ = ["command"]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, host):
    """The folder of a release, whose database `host` now has."""
    unpack(request.param, host)
    return request.param
