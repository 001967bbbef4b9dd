"""A scripted player, who sees only the panel, does as the guide says, and knows the ratios."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple, get_args

from domain.games.synthesis.book import Book
from domain.games.synthesis.book.runs import Way
from domain.games.synthesis.chemistry.formulas import typed_sum
from domain.games.synthesis.names import PACKAGE
from domain.games.synthesis.ouroboros.arena import SHUFFLED
from domain.games.synthesis.shown.panel import Foe, Panel
from domain.scene.notation import clock_text
from domain.scene.worlds import TICK_MILLIS
from domain.studies import Rows
from domain.worlds.geometry import SECOND
from domain.worlds.pictures import nearest_called
from domain.worlds.simulation import AnySimulation

WAYS: tuple[Way, ...] = get_args(Way)
LONGEST_TICKS = 40 * 60 * SECOND
BASE, BASE_REAGENTS = "NaOH", ("Na", "H2O")

# How long a person might take over a page, and before a new step in the field.
READING_TICKS, PICKING_TICKS, THINKING_TICKS = 8 * SECOND, 6 * SECOND, 2 * SECOND


class Life(NamedTuple):
    way: Way
    fate: str
    ticks: int
    least_health: int
    reactions: int
    spores: int


class Player:
    def __init__(self, book: Book, way: Way) -> None:
        self._book = book
        self._way = way
        self._loop: list[str] = []

    def choose(self, panel: Panel) -> str:
        match panel.page:
            case "cradle":
                return f"school {next(iter(self._book.schools))}"
            case "bench" if panel.goal.step == "mix":
                return self._mix(panel.goal.reaction)
            case "bag" if panel.goal.step == "lighten":
                return f"drop all {self._ballast(panel)}"
            case "node" if panel.goal.step == "memory":
                return f"remember {panel.made[-1]}"
            case "gate" if panel.goal.step == "gate":
                return "enter" if panel.phase == "resolution" else "call"
            case "riddle" if panel.serpent:
                return f"name {self._loop[len(panel.serpent.named)]}"
            case "field":
                return self._fight(panel, panel.serpent) if panel.serpent else self._roam(panel)
        return "close"

    def _mix(self, reaction: str) -> str:
        return f"mix {typed_sum(self._book.chemistry.reactions[reaction].reagents)}"

    def _ballast(self, panel: Panel) -> str:
        """Compounds go before elements, and the cure goes last."""
        substances = self._book.chemistry.substances
        cures = self._book.plagues[panel.gas].cures if panel.gas else ()

        def uselessness(formula: str) -> tuple[bool, bool, int]:
            substance = substances[formula]
            return formula not in cures, not substance.element, substance.mass * panel.bag[formula]

        return max(panel.bag, key=uselessness).lower()

    def _roam(self, panel: Panel) -> str:
        goal, substances = panel.goal, self._book.chemistry.substances
        remedies = [formula for formula in panel.bag if substances[formula].effect == "heal"]
        if remedies and 3 * panel.health < panel.most_health:
            return f"use {remedies[0].lower()}"
        if goal.step == "alkali" and not goal.way:
            return f"throw {goal.substance.lower()}"
        return "guide"

    def _fight(self, panel: Panel, serpent: Foe) -> str:
        move = serpent.move
        if move in SHUFFLED and move not in self._loop:
            self._loop.append(move)

        if self._way == "chemistry" and move == "breath" and BASE in panel.bag:
            return f"throw {BASE.lower()}"
        if self._way == "observation" and move and move not in serpent.seen:
            return "observe"
        if panel.goal.step == "dodge":
            return "guide"
        if self._way == "force" and move == "moult":
            return "approach ouroboros"
        return (
            self._stock_up(panel)
            if self._way == "chemistry" and move not in ("lash", "coil", "rain")
            else "guide"
        )

    def _stock_up(self, panel: Panel) -> str:
        lacking = [formula for formula in BASE_REAGENTS if formula not in panel.bag]
        if not lacking:
            return f"mix {' + '.join(BASE_REAGENTS).lower()}"
        if panel.notice and panel.notice.key == "bag-full":
            return f"throw {self._ballast(panel)}"
        return "guide" if BASE in panel.bag else f"approach {lacking[0].lower()}"


def live(book: Book, simulation: AnySimulation, seed: int, way: Way) -> Life:
    world, player = simulation.begin(seed), Player(book, way)
    panel, last_goal, least_health = simulation.panel(world), None, book.numbers.hero["health"]

    while not panel.fate and world.tick < LONGEST_TICKS:
        aim = panel.goal.step, panel.goal.substance, panel.goal.reaction
        if panel.page != "field":
            _wait(simulation, world, READING_TICKS if panel.page == "card" else PICKING_TICKS)
        elif aim != last_goal and not panel.serpent:
            _wait(simulation, world, THINKING_TICKS)
            last_goal = aim

        panel = simulation.panel(world)
        if not panel.fate:
            words = player.choose(panel).split()
            if words[0] == "approach":
                words[1] = str(nearest_called(simulation, PACKAGE, world, words[1]))
            simulation.obey(world, simulation.check(world, words).split())
            _wait(simulation, world, SECOND // 2)

        panel = simulation.panel(world)
        least_health = min(least_health, panel.health)
    return Life(
        way,
        panel.fate or "stuck",
        world.tick,
        least_health,
        len(panel.codex.reactions),
        panel.spores,
    )


def summary(lives: Sequence[Life]) -> Rows:
    rows = []
    for way in WAYS:
        if chosen := [life for life in lives if life.way == way]:
            times = sorted(life.ticks * TICK_MILLIS for life in chosen)
            row: dict[str, str | int | float] = {
                "against Ouroboros": way,
                "won": f"{sum(life.fate == 'victory' for life in chosen)} of {len(chosen)}",
                "took": f"{clock_text(times[0])} to {clock_text(times[-1])}",
                "least health": round(median(life.least_health for life in chosen)),
                "reactions": round(median(life.reactions for life in chosen)),
                "spores": round(median(life.spores for life in chosen)),
            }
            rows.append(row)
    return rows


def _wait(simulation: AnySimulation, world: object, ticks: int) -> None:
    for _ in range(ticks):
        simulation.step(world)
