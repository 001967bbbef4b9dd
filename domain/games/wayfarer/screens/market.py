"""The market: today's prices beside the usual and the remembered ones."""

from domain.games.wayfarer.screens.voice import Voice, dotted
from domain.games.wayfarer.view import Stall, View
from domain.scene import Menu, MenuItem, Part, Text

# A price this far from the usual one, in percent, is marked.
NOTABLE = 12

# A figure space is as wide as a digit, so prices line up in any font.
FIGURE_SPACE = "\u2007"


def table(view: View, voice: Voice) -> list[Part]:
    items = [_item(view, good, stall, voice) for good, stall in view.stalls.items()]
    return [Text(voice.say("market-heading"), "heading"), Menu(tuple(items))]


def _item(view: View, good: str, stall: Stall, voice: Voice) -> MenuItem:
    say = voice.say
    prices = ["—" if stall.is_banned else str(stall.ask), str(stall.bid)]
    columns = " /".join(price.rjust(4, FIGURE_SPACE) for price in prices)
    held = view.cargo.get(good, 0)

    return MenuItem(
        id=good,
        label=voice.name(good),
        note=f"{columns} {_verdict(stall, voice)}".rstrip(),
        badge=say("aboard", tonnes=held, price=view.outlay.get(good, 0) // held) if held else "",
        detail=_outlook(stall, voice),
    )


def _verdict(stall: Stall, voice: Voice) -> str:
    if stall.is_banned:
        return voice.say("banned")
    if stall.ask * 100 <= stall.usual * (100 - NOTABLE):
        return voice.say("cheap")
    return voice.say("dear") if stall.bid * 100 >= stall.usual * (100 + NOTABLE) else ""


def _outlook(stall: Stall, voice: Voice) -> str:
    best = max(stall.seen, key=stall.seen.__getitem__, default=None)
    wanted = voice.say("wanted-by", economies=", ".join(map(voice.name, stall.wanted_by)))
    bans = voice.say("banned-by", governments=", ".join(map(voice.name, stall.banned_by)))

    seen = ""
    if best is not None and stall.seen[best] >= stall.usual:
        seen = voice.say("best-seen", price=stall.seen[best], system=voice.name(best))
    return dotted(seen, wanted, bans if stall.banned_by else "")
