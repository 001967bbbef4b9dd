"""New worlds. `bunker-server sim synthesis --games 20` surveys 200 of them."""

import pytest

from domain.games.synthesis.study.survey import obstacles
from domain.games.synthesis.wastes.terrain import disc
from domain.games.synthesis.wastes.tiles import ROCK, TILES
from domain.worlds.grid import paint
from tests.support.synthesis import BOOK, SIMULATION, Sandbox


def test_every_world_has_each_biome_and_can_be_won():
    grounds = set()
    for seed in range(100, 112):
        world = SIMULATION.begin(seed)
        ground = "".join(world.run.rows)
        grounds.add(ground)

        assert all(TILES[name] in ground for name in ("bare", "acid", "crystal", "sinter", "vein"))
        assert list(obstacles(BOOK, world)) == []
    assert len(grounds) == 12


def test_deposits_lie_in_the_biomes_that_list_them():
    run, wastes = Sandbox().run, BOOK.numbers.wastes
    homes = {}
    for biome in wastes.biomes:
        for formula in biome.deposits.keys() - wastes.deposits.keys() - set(wastes.in_cradle):
            homes[formula] = homes.get(formula, "") + "".join(
                TILES[name] for name, _ in biome.bands
            )

    placed = [each for each, deposit in run.things.deposits.items() if deposit.substance in homes]
    assert len(placed) > 20
    for entity in placed:
        x, y = run.things.bodies[entity].cell
        assert run.rows[y][x] in homes[run.things.deposits[entity].substance]


def test_the_survey_notices_a_gate_that_is_walled_in():
    run = (world := Sandbox().world).run
    gate = next(entity for entity, kind in run.things.fixtures.items() if kind == "gate")
    middle = run.things.bodies[gate].cell
    for cell in set(disc(middle, 1)) - {middle}:
        paint(run.rows, cell, ROCK)
    assert list(obstacles(BOOK, world)) == ["no way to the arena"]


@pytest.mark.parametrize(("gas", "gone"), [("Cl", ("Na", "Ca")), ("H2S", ("Zn", "Cu"))])
def test_the_survey_notices_a_cure_that_cannot_be_made(gas, gone):
    run = (world := Sandbox().world).run
    run.gas = gas
    for entity in [each for each, found in run.things.deposits.items() if found.substance in gone]:
        run.things.remove(entity)
    assert "no cure" in obstacles(BOOK, world)
