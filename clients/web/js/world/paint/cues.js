// What happens once and fades: flashes, bursts of particles, rings, cones, numbers, and shaking.

import { blot, lettering, oval, puff, scatter, TURN } from "./brush.js";

const PARTICLES = 22;
const SHAKE_MILLIS = 280;
const SHORTEST = { flash: 120, burst: 450, ring: 200, cone: 170, text: 800 };
const MOST_CUES = 80;

const SHAPES = { burst: paintBurst, ring: paintRing, cone: paintCone, text: paintText };

export class Cues {
  #live = [];

  constructor(settings) {
    this.settings = settings;
  }

  add(cue, now) {
    const { shape, colour = "#ffffff", millis = 200 } = cue;
    const span = Math.max(millis, SHORTEST[shape] ?? 0);
    this.#live = [...this.#live.slice(-MOST_CUES), { ...cue, colour, span, start: now }];
  }

  clear() {
    this.#live = [];
  }

  flashOn(id, now) {
    const cue = this.#live.findLast(({ shape, on }) => shape === "flash" && on === id);
    const left = cue ? 1 - ageOf(cue, now) : 0;
    return left > 0 && { colour: cue.colour, strength: Math.sqrt(left) * this.settings.flashes };
  }

  /** How far the picture is thrown aside, in tiles. */
  shake(now) {
    const force = ({ shake = 0, start }) => shake * Math.max(1 - (now - start) / SHAKE_MILLIS, 0);
    const size = (Math.max(0, ...this.#live.map(force)) / 100) * this.settings.shake;
    return { x: size * Math.sin(now / 11), y: size * Math.cos(now / 17) };
  }

  /** A cue that is `on` a figure goes where that figure is drawn. */
  paint(context, frame, figures) {
    const { lens, now } = frame;
    this.#live = this.#live.filter((cue) => now - cue.start < Math.max(cue.span, SHAKE_MILLIS));

    for (const cue of this.#live) {
      const age = ageOf(cue, now);
      if (age >= 1) continue;

      const bearer = figures.find((figure) => figure.id === cue.on);
      const point = bearer?.point ?? lens.feetAt(cue.x, cue.y);
      context.save();
      context.translate(point.x, point.y);
      SHAPES[cue.shape]?.(context, frame, cue, age, this.settings);
      context.restore();
    }
  }
}

function ageOf({ start, span }, now) {
  return Math.max(now - start, 0) / span;
}

function easeOut(age) {
  return 1 - (1 - age) ** 3;
}

function paintBurst(context, { lens }, { number, colour, size }, age, { particles, flashes }) {
  const radius = size || 0.8;
  const reach = lens.unit * radius;

  context.globalCompositeOperation = "lighter";
  context.globalAlpha = (1 - age) ** 3 * (0.25 + 0.6 * flashes);
  puff(context, colour, 0, -lens.unit / 5, reach * 0.9, reach * 0.7);

  context.globalCompositeOperation = "source-over";
  context.globalAlpha = 1 - age ** 2;
  const count = PARTICLES * particles * Math.min(Math.max(radius, 0.7), 3);

  for (let index = 0; index < count; index++) {
    const chance = (salt) => scatter(number, index, salt);
    const way = lens.along(360 * chance(0));
    const flown = radius * (0.25 + 0.75 * chance(1)) * easeOut(age);
    const height = lens.unit * (0.2 * (1 - age) + 2.2 * chance(2) * age * (1 - age));
    const bulk = lens.unit * (0.018 + 0.03 * chance(3)) * (1 - age / 2);
    blot(context, index % 5 === 0 ? "#fff" : colour, way.x * flown, way.y * flown - height, bulk);
  }
}

function paintRing(context, { lens }, { colour, size }, age) {
  context.transform(...lens.matrix, 0, 0);
  Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: 0.12 * (1 - age) });
  oval(context, 0, 0, (size || 1) * easeOut(age));

  context.globalAlpha = 1 - age ** 2;
  context.stroke();
  context.globalAlpha *= 0.2;
  context.fill();
}

/** A sweep across the cone, bright at its rim. */
function paintCone(context, { lens }, { colour, size, facing, arc = 90 }, age) {
  const radius = size || 1;
  const width = (arc / 360) * TURN;
  const start = (facing / 360) * TURN - width / 2;
  const end = start + width * easeOut(Math.min(0.2 + 1.6 * age, 1));

  context.translate(0, -lens.unit / 6);
  context.transform(...lens.matrix, 0, 0);
  const rim = context.createRadialGradient(0, 0, radius / 4, 0, 0, radius);
  rim.addColorStop(0, `${colour}00`);
  rim.addColorStop(0.8, `${colour}88`);
  rim.addColorStop(1, colour);

  Object.assign(context, { fillStyle: rim, globalAlpha: 1 - age ** 2 });
  context.beginPath();
  context.moveTo(0, 0);
  context.arc(0, 0, radius, start, end);
  context.fill();
}

function paintText(context, { lens, letters }, { number, colour, text }, age) {
  const drift = (scatter(number, 0) - 0.5) * lens.unit * 0.4 * age;
  const size = letters * (1.3 + 0.6 * (1 - age) ** 8);
  context.globalAlpha = 1 - age ** 4;
  lettering(context, text, drift, -lens.unit * (0.7 + 0.45 * easeOut(age)), size, colour);
}
