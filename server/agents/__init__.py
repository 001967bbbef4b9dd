"""Programs as players: MCP, and two routes for scripts. Only `sdk.py` imports the slow SDK."""
