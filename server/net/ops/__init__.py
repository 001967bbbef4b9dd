"""What each op does. Importing a module here serves its ops."""

from server.net.ops import account, chat, keys, lobby, playing, replay, standing, together, worlds
from server.net.ops.serving import OPS, Reply

__all__ = [
    "OPS",
    "Reply",
    "account",
    "chat",
    "keys",
    "lobby",
    "playing",
    "replay",
    "standing",
    "together",
    "worlds",
]
