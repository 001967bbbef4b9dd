"""Both real clients and an agent play through the shipped nginx example: TLS, and a sub-path."""

import json
import os
import ssl

import aiohttp
import pytest
from playwright.async_api import expect
from yarl import URL

from tests.support.agents import agent_at
from tests.support.browser import chromium, pick, visit
from tests.support.nginx import free_port, nginx
from tests.support.terminal import Tmux
from tests.support.wire import Client


@pytest.fixture
async def proxy(process, tmp_path):
    """The public URL, and the certificate."""
    port = free_port()
    url = f"https://127.0.0.1:{port}/bunker"
    await process.start("--public-url", url, "--trusted-proxy", "127.0.0.1")
    async with nginx(tmp_path / "nginx", port, process.port) as certificate:
        yield url, certificate


async def test_a_terminal_and_a_browser_play_to_the_end(proxy, monkeypatch):
    url, certificate = proxy
    trust = ssl.create_default_context(cafile=certificate)
    host = await (await Client.connect(url, ssl=trust)).hello(name="Host")
    match = await host.create("tictactoe", ["open", "open"])
    link = f"{url}/#/m/{match}"

    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    terminal = Tmux(f"bunker-nginx-{os.getpid()}", link, "--lang", "en", "--name", "Terminal")
    try:
        await terminal.shows(link)
        async with chromium() as browser, visit(browser, link, ignore_https_errors=True) as page:
            await page.get_by_label("Your name").fill("Browser")
            await page.get_by_role("button", name="Join").click()

            for own, reply in [("a1", "b1"), ("a2", "b2"), ("a3", None)]:
                await terminal.shows("Your move")
                terminal.keys(own, "Enter")
                if reply:
                    await pick(page, {"action": reply, "path": [reply]})
                    await terminal.shows(f"Browser: {reply}")

            await terminal.shows("You won!")
            await expect(page.locator(".verdict")).to_contain_text("You lost.")
    finally:
        terminal.close()
        await host.socket.close()

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust)) as http:
        paths = [f"/api/matches/{match}/log", "/healthz"]
        assert [(await http.get(url + path)).status for path in paths] == [200, 200]


async def test_metrics_are_kept_from_the_public_however_the_path_is_spelled(proxy, process):
    url, certificate = proxy
    trust = ssl.create_default_context(cafile=certificate)

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust)) as http:
        assert (await http.get(f"{process.url}/metrics")).status == 200
        for path in ("/metrics", "/bunker/metrics", "//metrics", "/%6detrics", "/%256detrics"):
            assert (await http.get(URL(url + path, encoded=True))).status == 404, path


async def test_an_agent_connects_with_the_settings_that_came_with_its_key(host, tmp_path):
    port = free_port()
    url = f"https://127.0.0.1:{port}/bunker"
    await host.start(public_url=url)
    made = await (await host.guest()).ok("make_key", label="Agent")
    settings = json.loads(made["config"])["mcpServers"]["bunker"]
    assert settings["url"] == f"{url}/mcp"

    async with nginx(tmp_path / "nginx", port, host.port) as certificate:
        trust = ssl.create_default_context(cafile=certificate)
        async with agent_at(settings["url"], settings["headers"], verify=trust) as agent:
            table = await agent.ok("table_create", game="chess")
    assert f"{url}/#/m/{table['match']}" in table["next"]

    # Another proxy may pass the sub-path and the public name on.
    headers = settings["headers"] | {"Host": "games.example.org"}
    async with agent_at(f"{host.url}/bunker/mcp", headers) as agent:
        assert (await agent.ok("table_list"))["mine"][0]["match"] == table["match"]
