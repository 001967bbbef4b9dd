"""Run by ops/check-install inside a fresh environment. The argument is the checkout."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import msgspec

import domain
from clients.terminal.app import Arrival, BunkerApp
from clients.terminal.link import Link, Server
from clients.terminal.local_server import LocalServer
from clients.terminal.profile import Profile
from domain.home import NOTICE_FILE, Notice

SCRIPTS = Path(sys.executable).parent


def check_files(checkout: Path) -> None:
    installed = Path(domain.__file__).parent.parent
    assert not installed.is_relative_to(checkout), "this is the checkout, not an installation"

    command = ["git", "-C", str(checkout), "ls-files", "domain", "server", "clients"]
    tracked = subprocess.check_output(command, text=True).splitlines()
    missing = [name for name in tracked if not (installed / name).is_file()]
    assert not missing, f"not installed: {missing}"


def check_commands() -> None:
    rules = subprocess.check_output([SCRIPTS / "bunker", "rules", "chess", "--lang", "ru"])
    assert rules.decode().startswith("# Шахматы")

    scores = subprocess.check_output([SCRIPTS / "bunker-server", "sim", "tictactoe"], text=True)
    assert "hard against easy" in scores


async def check_clients(folder: Path) -> None:
    local = LocalServer(folder)
    profile = Profile(folder / "client.json")
    link = Link(Server(local.key, local.locate), profile, "Installer", "en")
    await link.open()

    try:
        page = build_opener(ProxyHandler({})).open(f"{link.address.site}/js/main.js").read()
        assert b"import" in page

        app = BunkerApp(link, profile, Arrival())
        async with app.run_test():
            await app.load_games()
            assert "chess" in app.games
    finally:
        notice = msgspec.json.decode((folder / NOTICE_FILE).read_bytes(), type=Notice)
        os.kill(notice.pid, signal.SIGTERM)


if __name__ == "__main__":
    check_files(Path(sys.argv[1]))
    check_commands()
    asyncio.run(check_clients(Path(tempfile.mkdtemp(dir="."))))
    print("The installed commands, clients and content work.")
