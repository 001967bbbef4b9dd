"""Tracebacks as text that can leave the machine."""

import hashlib
import os
import re
import sys
import traceback
from pathlib import Path

from domain.release import fingerprint
from domain.text import printable

INSTALLED_IN = str(Path(__file__).parents[2])
FRAME = re.compile(r'^  File (".*", line \d+)', re.MULTILINE)


def trace_of(error: Exception) -> list[str]:
    """Files are named from their package on, since the rest tells of the operator's disk."""
    text = "".join(traceback.format_exception(error))
    for folder in sorted({INSTALLED_IN, *filter(None, sys.path)}, key=len, reverse=True):
        text = text.replace(f'File "{folder}{os.sep}', 'File "')
    return [printable(line) for line in text.splitlines()]


def signature_of(error: Exception, trace: list[str]) -> str:
    """The same for one kind of error from one place in one build, whatever its values.

    A worker's frames come only as text, and so it reads the text.
    """
    chain = "\n".join(trace).split("Traceback (most recent call last)")
    places = [FRAME.findall(part)[-2:] for part in chain]
    identity = repr((type(error).__name__, places, fingerprint("domain")))
    return hashlib.blake2b(identity.encode(), digest_size=4).hexdigest()
