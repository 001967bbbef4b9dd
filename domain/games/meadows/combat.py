"""Blows given and taken, and the resonance."""

from domain.games.meadows.play import Beast, Play
from domain.games.meadows.senses import has_line_to_hero, make_noise
from domain.games.meadows.state import RADIUS, News, Spit
from domain.games.meadows.story import open_talk
from domain.games.meadows.things import echo
from domain.worlds.entities import Body, with_both
from domain.worlds.geometry import SECOND, along, distance, heading, in_circle, in_cone, ticks

# A strike that comes so many ticks too soon is kept, since keys and networks keep no exact time.
GRACE_TICKS = 5

SPIT_PACE, SPIT_TICKS, SPIT_RADIUS = 220, 2 * SECOND, 380


def strike(play: Play) -> None:
    world, hero, numbers = play.world, play.hero, play.numbers.strike
    if not hero.arm.is_ready(world.clock):
        hero.owes_strike = hero.arm.is_ready(world.clock + GRACE_TICKS)
        return

    hero.arm.start(world.clock, ticks(numbers.cooldown))
    hero.owes_strike, hero.charging_since = False, None
    _take_aim(play)
    play.cue("swing", size=numbers.reach)
    make_noise(play, hero.body.point, numbers.noise)

    creatures = world.creatures
    for entity, body in list(creatures.bodies.items()):
        if not in_cone(hero.body.point, hero.body.facing, numbers.reach, numbers.arc, body.point):
            continue
        if entity in creatures.spits:
            world.cue("parry", body.point)
            creatures.remove(entity)
        elif has_line_to_hero(beast := play.beast(entity)):
            _wound(beast, numbers.damage)


def begin_charge(play: Play, *, lets_go: bool) -> None:
    """One that is begun while out of breath gathers from when the breath is back."""
    hero = play.hero
    hero.lets_go = lets_go
    if hero.charging_since is None:
        hero.charging_since = max(play.world.clock, hero.breath.ready_at)
        play.cue("charge")


def release(play: Play) -> None:
    hero = play.hero
    if hero.charging_since is None:
        return

    is_full = play.world.clock - hero.charging_since >= ticks(play.numbers.resonance.hold)
    hero.charging_since, hero.lets_go = None, False
    if is_full:
        _resonate(play)
    else:
        play.cue("fizzle")
        play.tell(News("too-soon"))


def keep_arms(play: Play) -> None:
    hero, clock = play.hero, play.world.clock
    if hero.owes_strike:
        strike(play)

    if hero.charging_since is not None:
        left = hero.charging_since + ticks(play.numbers.resonance.hold) - clock
        if hero.lets_go and left <= 0:
            release(play)
        elif left == 0:
            play.cue("charged")


def hurt_hero(play: Play, damage: int, direction: int) -> None:
    world, hero, numbers = play.world, play.hero, play.numbers.hero
    if not hero.hearts or not hero.safety.is_ready(world.clock):
        return

    lost = min(damage, hero.hearts)
    hero.hearts -= lost
    hero.safety.start(world.clock, ticks(numbers.safe))
    play.here.grid.slide(hero.body, along(direction, numbers.knockback), RADIUS)

    # Turned to face the blow, so that the next strike answers it.
    hero.body.facing = (direction + 180) % 360
    play.cue("hurt")
    play.cue("damage", text=f"-{lost}")
    if not hero.hearts:
        open_talk(play, play.numbers.beginning.fainting)


def land_attack(beast: Beast) -> None:
    play, breed, body = beast.play, beast.breed, beast.body
    play.world.cue(breed.attack, body.point, size=breed.area, facing=body.facing)

    if breed.attack == "spit":
        spit = play.world.creatures.spawn(Body(body.x, body.y, body.facing))
        play.world.creatures.spits[spit] = Spit(breed.damage, play.world.clock + SPIT_TICKS)
    elif beast.gap <= breed.area and has_line_to_hero(beast):
        hurt_hero(play, breed.damage, heading(body.point, play.hero.body.point))


def fly_spit(play: Play) -> None:
    creatures = play.world.creatures
    for entity, spit, body in with_both(creatures.spits, creatures.bodies):
        across, down = along(body.facing, SPIT_PACE)
        body.x, body.y = body.x + across, body.y + down

        if in_circle(body.point, SPIT_RADIUS, play.hero.body.point):
            creatures.remove(entity)
            hurt_hero(play, spit.damage, body.facing)
        elif play.world.clock >= spit.until or not play.here.sight.is_open(*body.cell):
            creatures.remove(entity)


def _take_aim(play: Play) -> None:
    """Keys give four or eight facings, and a foe may stand between two of them."""
    body, numbers = play.hero.body, play.numbers.strike
    points = [each.point for each in play.world.creatures.bodies.values()]
    ahead = [
        at for at in points if in_cone(body.point, body.facing, numbers.reach, 2 * numbers.turn, at)
    ]
    if ahead:
        body.facing = heading(body.point, min(ahead, key=lambda at: distance(body.point, at)))


def _resonate(play: Play) -> None:
    clock, numbers = play.world.clock, play.numbers.resonance
    play.hero.breath.start(clock, ticks(numbers.cooldown))
    play.cue("resonance", size=numbers.reach)

    for beast in play.beasts():
        if in_circle(play.hero.body.point, numbers.reach, beast.body.point):
            sleeps_for_good = beast.foe.mood.name == "asleep" and not beast.foe.until
            if not sleeps_for_good:
                beast.become("asleep")
                beast.foe.until = clock + ticks(numbers.sleep)
    echo(play)


def _wound(beast: Beast, damage: int) -> None:
    play, foe, at = beast.play, beast.foe, beast.body.point
    foe.health -= damage
    foe.aim, foe.seen = play.hero.body.point, play.world.clock
    play.world.cue("hit", at, on=beast.id)
    play.world.cue("damage", at, on=beast.id, text=f"-{damage}")

    if foe.health <= 0:
        _slay(beast)
    elif not beast.breed.is_steady:
        beast.become("reeling")


def _slay(beast: Beast) -> None:
    play = beast.play
    play.world.cue("slain", beast.body.point, size=2 * RADIUS)
    play.world.creatures.remove(beast.id)

    for item, amount in beast.breed.drops.items():
        play.give(item, amount)
    play.take_stock()
    play.carry_out(beast.lair.habits.do)
