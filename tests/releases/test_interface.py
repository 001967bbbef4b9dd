"""A program written against a release keeps working in every later one."""

from typing import Literal

from msgspec import defstruct

from domain.release import RELEASE
from tests.releases.interface import breaks, fields_of, from_text, interface_of
from tests.releases.stored import FOLDER, RELEASES


def test_this_release_is_recorded():
    assert FOLDER / RELEASE in RELEASES, "record it with: python -m tests.releases.record"


async def test_all_that_a_release_offered_is_still_there(server):
    today = await interface_of(server)
    for release in RELEASES:
        recorded = from_text((release / "interface.txt").read_text(encoding="utf-8"))
        assert list(breaks(recorded, today)) == [], release.name


def test_a_loss_or_a_new_demand_is_a_break_and_a_new_offer_is_not():
    def op(*fields):
        return {"op act": fields_of(defstruct("Act", fields))}

    match, speed = ("match", str), ("speed", Literal["slow", "fast"], "slow")
    old = op(match, speed)

    assert list(breaks(old, op(("match", str | None, None), speed, ("key", str, "")))) == []
    assert list(breaks(old, {})) == ["op act is gone"]
    assert list(breaks(old, op(match, ("key", str), speed))) == ["op act now demands key"]
    assert list(breaks(old, op(("match", int), ("speed", Literal["slow"], "slow")))) == [
        "op act has lost match:string",
        "op act has lost speed=fast",
    ]
