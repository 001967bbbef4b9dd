"""The commands that run and look after a server."""

from server.cli.operating.serve import serve

COMMANDS = [serve]
