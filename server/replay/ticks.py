"""A real-time world's past at any tick, also between its events."""

from collections import deque

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from domain.match.presenting import Moment
from domain.worlds.log import Base
from server.replay.reel import Reel
from server.worlds.catching_up import catch_up

# Each request reads its checkpoint afresh. These keep what has been run from the latest ones.
_viewed: deque[Base] = deque(maxlen=8)


class _Stamped(Struct):
    tick: int = 0


_read_tick = msgspec.json.Decoder(_Stamped).decode


async def version_at(reel: Reel, tick: int, first: int) -> int:
    """The last event up to that tick."""
    low, high = first, reel.last
    while low < high:
        middle = (low + high + 1) // 2
        [row] = [row async for row in reel.rows(middle - 1, middle)]
        if _read_tick(row.event).tick <= tick:
            low = middle
        else:
            high = middle - 1
    return low


async def stopped_at(moment: Moment, tick: int | None) -> Moment:
    """With no tick, at the moment's last event."""
    state = moment.match.state
    if state.base and state.base not in _viewed:
        _viewed.append(state.base)

    base = state.base and _viewed[_viewed.index(state.base)]
    state = replace(state, base=base, running=None, tick=max(tick or 0, state.tick))
    match = replace(moment.match, state=state)
    await catch_up(moment.game, match, moment.now)
    return replace(moment, match=match)
