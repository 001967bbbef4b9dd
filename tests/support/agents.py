"""Agents that talk to a real server through the official MCP SDK's client."""

from contextlib import asynccontextmanager

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.support.wire import PATIENCE


class Agent:
    """`client` is the SDK's. `owner` is the WebSocket client of the player who made the key."""

    def __init__(self, client):
        self.client = client
        self.owner = self.key = None

    async def ok(self, tool, /, **arguments):
        """The structured content."""
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content[0].text
        return result.structured_content

    async def text(self, tool, /, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content[0].text
        return result.content[0].text

    async def refused(self, tool, /, **arguments):
        """The code and the text."""
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error, result.structured_content
        return result.structured_content["code"], result.content[0].text


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


async def post_rpc(http, method, params=None, *, path="/mcp", headers=None):
    """One bare request by an aiohttp session, for what the SDK's client would hide or not send."""
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}
    response = await http.post(path, json=request, headers=headers)
    return response.status, await response.json()


async def new_key(owner, scope="play"):
    return (await owner.ok("make_key", label="Agent", scope=scope))["key"]


@asynccontextmanager
async def agent_at(url, headers=None, *, mode="auto", verify=False):
    """`verify` is an SSL context. The default spares plain HTTP the loading of certificates."""
    http = httpx2.AsyncClient(headers=headers, timeout=PATIENCE, verify=verify, trust_env=False)
    async with http, Client(streamable_http_client(url, http_client=http), mode=mode) as client:
        yield Agent(client)


@asynccontextmanager
async def agent_of(server, owner=None, scope="play", **options):
    """Plays as the owner, who is a new guest unless one is given."""
    owner = owner or await server.guest("Robot")
    key = await new_key(owner, scope)
    async with agent_at(f"{server.url}/mcp", bearer(key), **options) as agent:
        agent.owner, agent.key = owner, key
        yield agent
