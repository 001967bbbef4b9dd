"""What a server in this process logs."""

import sys
import traceback
from contextlib import contextmanager

from structlog.testing import capture_logs


@contextmanager
def captured_logs():
    """Each line is a dict, with any exception as `error`."""
    with capture_logs(processors=[_with_error]) as lines:
        yield lines


def taken_errors(lines):
    """The errors among the lines, as text. It empties them."""
    errors = []
    for line in lines:
        if line["log_level"] == "error":
            errors.append(f"{line}\n")
            errors += traceback.format_exception(line["error"], limit=-3) if "error" in line else []

    lines.clear()
    return "".join(errors)


def _with_error(logger, method, line):
    if cause := line.pop("exc_info", None):
        line["error"] = cause if isinstance(cause, BaseException) else sys.exception()
    return line
