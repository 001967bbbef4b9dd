"""What a server in this process logs."""

import sys
from contextlib import contextmanager

from structlog.testing import capture_logs


@contextmanager
def captured_logs():
    """Each line is a dict, with any exception as `error`."""
    with capture_logs(processors=[_with_error]) as lines:
        yield lines


def _with_error(logger, method, line):
    if cause := line.pop("exc_info", None):
        line["error"] = cause if isinstance(cause, BaseException) else sys.exception()
    return line
