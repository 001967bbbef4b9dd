"""Every module here lists its `Node`s and `Step`s in OFFERS, and is registered by being here."""

import pkgutil
from importlib import import_module

from domain.games.guild.steps import Node, Step

_MODULES = [import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
_OFFERS = [offer for module in _MODULES for offer in module.OFFERS]

NODES = {offer.id: offer for offer in _OFFERS if isinstance(offer, Node)}
STEPS = {offer.id: offer for offer in _OFFERS if isinstance(offer, Step)}
