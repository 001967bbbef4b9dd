"""Refusals, put into words."""

from domain.messages import Language, speaker
from domain.refusal import Refusal

CATALOGUES = ("server", "server.replay", "domain")


def worded(refusal: Refusal, language: Language = "en") -> str:
    return speaker(language, refusal.catalogue, *CATALOGUES).tell(refusal.message)
