"""Outside programs that some tests need."""

import os
import shutil

import pytest

# Debian puts game engines and servers outside the usual PATH.
SEARCH_PATH = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games", "/usr/sbin"])


def program(*names):
    """The path of the first of these programs that is installed, or else a skip."""
    for name in names:
        if path := shutil.which(name, path=SEARCH_PATH):
            return path
    pytest.skip(f"{names[0]} is not installed")
