"""The rivals' servers, from the packages in ops/pins/rivals.txt."""

import shutil
import subprocess
from contextlib import AbstractAsyncContextManager
from pathlib import Path

import click

from ops.bench.harness import Server, serving

HERE = Path(__file__).resolve().parent
PINS = HERE.parents[1] / "pins" / "rivals.txt"
INSTALLED_PINS = HERE / "node_modules" / PINS.name

# The oldest that Colyseus supports.
LEAST_NODE = 22


def node_version() -> str:
    version = subprocess.check_output([_program("node"), "--version"], text=True).strip()
    if int(version.removeprefix("v").partition(".")[0]) < LEAST_NODE:
        raise click.ClickException(f"the rivals need Node {LEAST_NODE} or later, not {version}")
    return version


def install() -> None:
    """Into node_modules beside this file, which git ignores. No package's scripts are run."""
    pins = PINS.read_text()
    if INSTALLED_PINS.exists() and INSTALLED_PINS.read_text() == pins:
        return

    no_traces = ["--no-save", "--no-package-lock", "--ignore-scripts"]
    no_reports = ["--no-audit", "--no-fund", "--no-update-notifier"]
    command = [_program("npm"), "install", "--prefix", str(HERE), *no_traces, *no_reports]
    if subprocess.run([*command, *pins.split()], stdout=subprocess.DEVNULL).returncode:
        raise click.ClickException("the rivals could not be installed; npm has said why above")
    INSTALLED_PINS.write_text(pins)


def rival(script: str) -> AbstractAsyncContextManager[Server]:
    """It inherits no variables, so none can turn on logs, a database or a hosted service."""
    return serving(_program("node"), str(HERE / script), env={"NODE_ENV": "production"})


def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise click.ClickException(f"the rivals need `{name}`, which is not on the PATH")
    return path
