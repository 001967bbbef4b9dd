"""The picture shows what the words tell."""

from xml.etree import ElementTree

from domain.games.wayfarer.environment.model import Spell
from tests.domain.games.wayfarer.cockpit import NUMBERS, captain


def layers(pilot):
    drawing = ElementTree.fromstring(pilot.scene().picture.svg)
    assert drawing.tag == "{http://www.w3.org/2000/svg}svg"
    return [ElementTree.tostring(layer) for layer in drawing]


def orbited_by(*planets):
    pilot = captain()
    return tuple(layers(pilot.system(pilot.state.here, planets=planets)))


def test_every_planet_has_a_look_of_its_own_and_an_added_one_is_drawn_too():
    planets = [*(each.id for each in NUMBERS.planets), "added"]
    looks = {orbited_by(), *map(orbited_by, planets)}
    assert len(looks) == len(planets) + 1


def test_a_port_looks_the_same_on_each_visit_but_for_its_weather():
    home = captain().state.here
    calm = layers(captain())
    assert layers(captain().fly(captain().neighbour)) != calm
    assert layers(captain().fly(captain().neighbour).fly(home).given(weather=())) == calm

    for kind in ("storm", "flare"):
        assert set(layers(captain(weather=(Spell(kind, home, 99),)))) > set(calm)


def test_a_fight_shows_a_beam_for_each_shot_and_a_blast_for_each_hit():
    def duel():
        return captain().fighting("sentry")

    quiet = len(layers(duel()))
    assert len(layers(duel().lucky(False).play("fire"))) == quiet + 2
    assert len(layers(duel().lucky(True).play("fire"))) == quiet + 4
