"""The client's catalogues, and the phrases that several screens build from them."""

import platform
from datetime import datetime

from domain.messages import Language, Speaker, speaker
from domain.scene.notation import dotted
from domain.wire import ChatLine, Rating, TimeControl

SYSTEM_NAMES = {"Darwin": "macOS"}


def terminal_speaker(language: Language) -> Speaker:
    return speaker(language, "clients.terminal", "clients.text")


def device_label(say: Speaker) -> str:
    system = SYSTEM_NAMES.get(platform.system(), platform.system())
    return say("device-label", program=say("terminal"), system=system)


def clock_name(say: Speaker, clock: TimeControl) -> str:
    if clock.days:
        return say("terms-days", days=clock.days)
    return f"{round(clock.seconds / 60, 2):g}+{clock.increment}"


def terms(say: Speaker, clock: TimeControl | None, is_rated: bool) -> str:
    return dotted(clock_name(say, clock) if clock else "", say("rated").lower() if is_rated else "")


def rating_text(rating: Rating) -> str:
    return f"{rating.rating}?" if rating.provisional else str(rating.rating)


def speaker_name(say: Speaker, line: ChatLine) -> str:
    return f"{line.name} ({say('gallery')})" if line.gallery else line.name


def chat_text(say: Speaker, line: ChatLine) -> str:
    return f"{speaker_name(say, line)}: {line.text}"


def local_time(millis: int, pattern: str = "%Y-%m-%d %H:%M") -> str:
    return datetime.fromtimestamp(millis / 1000).strftime(pattern)
