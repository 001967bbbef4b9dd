"""Synthesis: a roguelike of real chemistry, in which what is learnt outlives the learner."""

from dataclasses import replace
from functools import partial

from domain.content import Content, shipped_content
from domain.game import AnyGame
from domain.games.synthesis import actions, soundness, systems
from domain.games.synthesis.book import Book
from domain.games.synthesis.book.reading import read_book
from domain.games.synthesis.play import cycle
from domain.games.synthesis.shown import atlas, panel, picture, scene
from domain.games.synthesis.state import Synthesis
from domain.icons import picture_icon
from domain.studies import Brief, Findings, Study
from domain.worlds.game import world_game
from domain.worlds.simulation import Simulation


def simulation_of(book: Book) -> Simulation[Synthesis, panel.Panel]:
    return Simulation(
        world_type=Synthesis,
        begin=partial(cycle.begin, book),
        check=partial(actions.check, book),
        obey=partial(actions.obey, book),
        systems=(partial(systems.pass_time, book),),
        faults=partial(soundness.faults, book),
        adapt=partial(soundness.adapt, book),
        picture=partial(picture.picture, book),
        panel=partial(panel.panel, book),
        legal=partial(scene.legal, book),
        scene=partial(scene.scene, book),
        summary=scene.summary,
        atlas=partial(atlas.atlas, book),
    )


def with_content(content: Content) -> AnyGame:
    book = read_book(content)
    simulation = simulation_of(book)

    def study(brief: Brief) -> Findings:
        # Every server imports the game, and few study it.
        from domain.games.synthesis.study import findings

        return findings(book, simulation, brief)

    game = world_game(__name__, simulation)
    return replace(game, icon=picture_icon(__name__), study=Study(study), with_content=with_content)


GAME = with_content(shipped_content(__name__))
