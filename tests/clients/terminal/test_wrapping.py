"""Where a line of text may break."""

import pytest

from clients.terminal.drawing.canvas import hanging, paragraph

TIED = ["O\xa065%", "Ca\xa01.5%", "1\xa0250\xa0000", "Mg\xa00.05%"]


@pytest.mark.parametrize("wrap", [paragraph, hanging])
@pytest.mark.parametrize("width", range(10, 40, 3))
def test_a_line_never_breaks_at_a_no_break_space(wrap, width):
    rows = str(wrap(" · ".join(TIED), width)).splitlines()
    assert all(any(each in row for row in rows) for each in TIED)
