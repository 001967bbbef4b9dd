"""Ways over random maps, against plain searches and sampled lines."""

from itertools import pairwise, product
from random import Random

import pytest

from domain.worlds import paths
from domain.worlds.entities import Body
from domain.worlds.geometry import cell_of, middle_of
from domain.worlds.grid import Grid, cells_on_line
from domain.worlds.paths import DOUBTFUL_EFFORT, find_path, reachable
from domain.worlds.walking import Walker
from tests.support import paddock
from tests.support.rules import Table
from tests.support.scenarios import play_scenario

SIZE, RADIUS, PACE = 12, 300, 220
CELLS = list(product(range(SIZE), repeat=2))


def maps(count):
    for seed in range(count):
        random = Random(seed)
        rows = ["".join(random.choices(".#", (3, 1), k=SIZE)) for _ in range(SIZE)]
        grid = Grid(rows, "#")
        start = random.choice([cell for cell in CELLS if grid.is_open(*cell)])
        yield random, grid, start


def length(grid, here, there):
    """Of one step, or None if it may not be taken."""
    (x, y), (to_x, to_y) = here, there
    is_roomy = grid.is_open(to_x, y) and grid.is_open(x, to_y) and grid.is_open(to_x, to_y)
    if not is_roomy or max(abs(to_x - x), abs(to_y - y)) != 1:
        return None
    return 14 if to_x != x and to_y != y else 10


def all_costs(grid, start):
    costs, changed = {start: 0}, [start]
    while changed:
        x, y = here = changed.pop(0)
        for there in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            step = length(grid, here, there)
            if step and costs[here] + step < costs.get(there, 10**6):
                costs[there] = costs[here] + step
                changed.append(there)
    return costs


def test_a_path_is_the_shortest_to_a_tile_or_to_the_edge_of_a_solid_one():
    for random, grid, start in maps(60):
        costs = all_costs(grid, start)
        assert reachable(grid, start) == set(costs)

        for x, y in random.sample(CELLS, 8):
            edges = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            ends = [(x, y)] if grid.is_open(x, y) else edges
            best = min((costs[end] for end in ends if end in costs), default=None)

            path = find_path(grid, start, (x, y))
            if best is None:
                assert path is None
            else:
                assert [start, *path][-1] in ends
                assert sum(length(grid, *step) for step in pairwise([start, *path])) == best


def test_on_a_large_map_a_way_is_found_if_there_is_one_and_else_given_up_soon(monkeypatch):
    looked_at, neighbours = [], paths.neighbours
    monkeypatch.setattr(paths, "neighbours", lambda *at: looked_at.append(at) or neighbours(*at))
    random, outcomes = Random(1), set()

    for _ in range(15):
        grid = Grid(["".join(random.choices(".#", (2, 1), k=37)) for _ in range(23)], "#")
        cells = [cell for cell in product(range(37), range(23)) if grid.is_open(*cell)]
        start = random.choice(cells)
        joined = reachable(grid, start)

        for goal in random.sample(cells, 12):
            looked_at.clear()
            is_found = find_path(grid, start, goal) is not None
            assert is_found == (goal in joined)
            assert is_found or len(looked_at) < DOUBTFUL_EFFORT
            outcomes.add((is_found, len(looked_at) >= DOUBTFUL_EFFORT - 1))
    assert {(True, True), (False, True)} <= outcomes


def test_a_walker_arrives_from_anywhere_in_its_tile_and_touches_no_wall():
    for random, grid, start in maps(150):
        x, y = (each + random.randint(-499, 499) for each in middle_of(start))
        body = Body(x, y) if grid.fits(x, y, RADIUS) else Body(*middle_of(start))
        goal = random.choice(sorted(reachable(grid, start)))
        walker = Walker()
        assert walker.set_out(grid, body, goal)

        for _ in range(400):
            walker.walk(grid, body, PACE, RADIUS)
            assert grid.fits(body.x, body.y, RADIUS)
        assert body.point == middle_of(goal) and not walker.is_walking


def test_a_line_crosses_every_tile_that_a_point_on_it_lies_in():
    random = Random(2)
    for _ in range(300):
        x, y, to_x, to_y = (random.randrange(6000) for _ in range(4))
        line = list(cells_on_line((x, y), (to_x, to_y)))
        samples = [(x + (to_x - x) * n / 200, y + (to_y - y) * n / 200) for n in range(201)]

        assert {cell_of(*sample) for sample in samples} <= set(line)
        across, down = (abs(a - b) for a, b in zip(line[0], line[-1], strict=True))
        assert len(line) == across + down + 1


def test_sight_does_not_slip_between_two_corners():
    grid = Grid([".#", "#."], "#")
    assert not grid.sees(middle_of((0, 0)), middle_of((1, 1)))
    assert grid.sees(middle_of((0, 0)), middle_of((1, 0)))


def test_a_hard_shove_does_not_carry_a_body_through_a_wall():
    body = Body(*middle_of((0, 0)))
    Grid([".#.."], "#").slide(body, (2400, 0), RADIUS)
    assert body.cell == (0, 0)


@pytest.mark.parametrize(
    "typed", ["move NE", "move north-east", "MOVE  up right", "move northeast"]
)
def test_a_direction_may_be_spelt_out(typed):
    assert Table(paddock.GAME).act(0, typed)[0].action == "move ne"


def test_walking_through_ordinary_actions(tmp_path):
    lines = [
        "refused no-such-way: move sideways",
        "refused off-the-map: goto 44 3",
        "refused no-such-thing: approach goat",
        "refused step-count: step 1201",
        "goto 6, 11  # water, so the way ends on its bank",
        "step 60",
        "expect y == 10",
        "approach старая ТАБЛИЧКА",
        "until is_reading == true",
        "expect x >= 12",
    ]
    (tmp_path / "walk.txt").write_text("\n".join(lines), encoding="utf-8")
    assert play_scenario(paddock.GAME, tmp_path / "walk.txt").legal(0) == ["close", "step 1..1200"]
