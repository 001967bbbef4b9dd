"""A new user's way in, on a server of its own process."""

import asyncio
import json
import re

import aiohttp

from tests.support.agents import agent_at, bearer, new_key
from tests.support.servers import ROOT

SDK_IMPORTED = re.compile(r"^import time:.*\| +(mcp|pydantic)\b", re.MULTILINE)


def readme_settings():
    section = (ROOT / "README.md").read_text(encoding="utf-8").partition("## Agents")[2]
    return re.search(r"```json\n(.*?)```", section, re.DOTALL)[1]


async def test_the_readmes_settings_work_and_only_then_is_the_sdk_loaded(process, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    server = await process.start("--dev")
    owner = await server.guest("Rook")
    made, wrong = await owner.ok("make_key", label="Agent"), "bk_" + "5" * 48

    async with aiohttp.ClientSession(server.url) as http:
        assert (await http.post("/mcp", json={})).status == 401
        assert (await http.post("/mcp", json={}, headers=bearer(wrong))).status == 403
        assert not SDK_IMPORTED.search(server.log.read_text())

        pasted = readme_settings().replace("KEY", made["key"]).replace("3000", str(server.port))
        assert json.loads(pasted) == json.loads(made["config"])
        settings = json.loads(pasted)["mcpServers"]["bunker"]

        async def name_by(url, headers):
            async with agent_at(url, headers) as agent:
                return (await agent.ok("table_list"))["name"]

        other = await new_key(owner)
        firsts = [(settings["url"], settings["headers"]), (f"{server.url}/mcp?key={other}", None)]
        assert await asyncio.gather(*(name_by(*first) for first in firsts)) == ["Rook", "Rook"]
        assert (await http.post(f"/mcp?key={other}", json={"jsonrpc": 1})).status == 400

    log = server.log.read_text()
    assert SDK_IMPORTED.search(log)
    assert [key for key in (made["key"], other, wrong) if key[:20] in log] == []
