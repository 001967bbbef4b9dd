"""The commands that run and look after a server."""

from server.cli.operating.copies import backup, move, restore
from server.cli.operating.keys import keys
from server.cli.operating.players import players
from server.cli.operating.serve import serve

COMMANDS = [serve, backup, restore, move, keys, players]
