// How a fight stands at any moment. A moment is a tick, or a time between two.

const STRIDE_MILLIS = 320;

export class Course {
  constructor({ fighters, fight }) {
    this.fighters = fighters;
    this.tickMillis = fight.tick_millis;
    this.beats = fight.beats.map(([tick, deed, who, whom = 0, amount = 0, x = 0, y = 0]) => {
      return { tick, deed, who, whom, amount, x, y };
    });
  }

  /** For each fighter: its place, health and totals, and `stride`, from 0 to 1, as it walks. */
  at(moment) {
    const units = this.fighters.map(({ x, y, health, most, is_enemy }) => {
      const totals = { dealt: 0, taken: 0, healed: 0 };
      const times = { movedAt: 0, stunnedUntil: 0, fellAt: null };
      const facing = is_enemy ? -1 : 1;
      return { x, y, health, most, facing, isThere: health > 0, stride: 0, ...totals, ...times };
    });

    for (const beat of this.beats) {
      if (beat.tick <= moment) apply(beat, units[beat.who], units[beat.whom]);
      else if (beat.tick - moment > STRIDE_MILLIS / this.tickMillis) break;
      else if (beat.deed === "move") this.#setOut(beat, units[beat.who], moment);
    }
    return units;
  }

  /** The beats from `before` milliseconds ago to `after` ahead, each with its `age`. */
  around(moment, before, after) {
    const age = (beat) => (moment - beat.tick) * this.tickMillis;
    const near = this.beats.filter((beat) => age(beat) < before && -age(beat) < after);
    return near.map((beat) => ({ ...beat, age: age(beat) }));
  }

  /** A step starts early, so that it ends on its tick. */
  #setOut(beat, unit, moment) {
    const start = Math.max(unit.movedAt, beat.tick - STRIDE_MILLIS / this.tickMillis);
    unit.movedAt = beat.tick;
    if (start >= moment) return;

    unit.stride = (moment - start) / (beat.tick - start);
    face(unit, beat);
    unit.x += (beat.x - unit.x) * unit.stride;
    unit.y += (beat.y - unit.y) * unit.stride;
  }
}

function apply(beat, unit, other) {
  const { tick, deed, amount, x, y } = beat;
  if (deed === "move") {
    face(unit, beat);
    Object.assign(unit, { x, y, movedAt: tick });
  } else if (deed === "appear") {
    const health = amount || unit.most;
    Object.assign(unit, { x, y, movedAt: tick, health, isThere: true, fellAt: null });
  } else if (deed === "hit" || deed === "shot") {
    face(unit, other);
    other.health = Math.max(other.health - amount, 0);
    other.taken += amount;
    unit.dealt += amount;
  } else if (deed === "heal") {
    other.health = Math.min(other.health + amount, other.most);
    unit.healed += amount;
  } else if (deed === "stun") {
    other.stunnedUntil = tick + amount;
  } else if (deed === "fall") {
    Object.assign(unit, { health: 0, fellAt: tick });
  }
}

function face(unit, { x }) {
  unit.facing = Math.sign(x - unit.x) || unit.facing;
}
