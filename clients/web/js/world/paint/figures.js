// Sprites: how they stand, walk and pose, and the signs over their heads.

import { blot, INK, lettering, oval, polygon, scatter } from "./brush.js";
import { bobbing, paintGlow } from "./scenery.js";
import { press } from "./stamps.js";

const GOLD = "#ffd35c";
const DANGER = "#ff5a46";
const CALM = "#a6e3ff";

// Each pose bends a figure: `lean` forwards in radians, `squash` down, and `lunge` in tiles.
const POSES = {
  asleep: (now) => ({ squash: 0.16 + 0.03 * Math.sin(now / 500) }),
  winding: (now) => ({ lean: -0.2 + 0.05 * Math.sin(now / 18), squash: -0.1, tint: DANGER }),
  striking: () => ({ lean: 0.22, lunge: 0.22 }),
  charging: (now) => ({ squash: 0.05 + 0.03 * Math.sin(now / 30), tint: CALM }),
  hurt: () => ({ lean: -0.2, tint: DANGER }),
  faint: () => ({ opacity: 0.45 }),
};

export function isCalling({ mark, pose }) {
  return Boolean(mark) && pose !== "asleep";
}

/** A `figure` is a sprite with its `look`, its `stamp`, and the `point` of its feet. */
export function paintFigure(context, { lens, stamps, now }, figure) {
  const { id, key, look, stamp, point, facing, pose, isMoving, flash, fade = 1 } = figure;
  const { lean = 0, squash = 0, lunge = 0, opacity = 1, tint } = POSES[pose]?.(now) ?? {};
  const phase = scatter(id, 0);
  const ahead = lens.along(facing);

  const stride = isMoving ? Math.sin(now / 75 + 9 * phase) : 0;
  const breath = figure.isHero || figure.health > 0 ? 0.015 * Math.sin(now / 380 + 9 * phase) : 0;
  const hop = Math.abs(stride) * lens.unit * 0.045;
  const lift = look.motion === "float" ? bobbing(lens, now, phase) : hop;

  const width = Math.min(stamp.image.width, lens.unit) * 0.38;
  context.globalAlpha = 0.3 * opacity * fade;
  blot(context, INK, point.x, point.y, width, width * 0.42);

  context.save();
  context.globalAlpha = opacity * fade;
  context.translate(point.x + ahead.x * lunge, point.y + ahead.y * lunge - lift);
  if (ahead.x < -1) context.scale(-1, 1);
  context.rotate(lean + 0.05 * stride);
  context.scale(1 + (squash + breath) / 2, 1 - squash - breath);
  press(context, stamp);

  for (const { colour, strength } of [tint && { colour: tint, strength: 0.35 }, flash].filter(
    Boolean,
  )) {
    context.globalAlpha = strength * fade;
    press(context, stamps.ofSprite(key, look, colour));
  }
  context.restore();

  context.globalAlpha = 1;
  if (look.motion === "glow") paintGlow(context, lens, look, point.x, point.y, now, phase);
}

/** What lies on the ground under a figure: a warning, a ring, or the way that the hero faces. */
export function paintUnderfoot(context, { lens, now }, figure) {
  const { point, pose, facing, isHero, isPointedAt } = figure;
  context.save();
  context.translate(point.x, point.y);
  context.transform(...lens.matrix, 0, 0);
  context.lineWidth = 0.05;

  if (pose === "winding" || pose === "charging") {
    const age = (now / 450) % 1;
    context.globalAlpha = age;
    context.strokeStyle = pose === "winding" ? DANGER : CALM;
    oval(context, 0, 0, 1 - 0.6 * age);
    context.stroke();
  }

  context.globalAlpha = 0.8;
  if (isPointedAt) {
    context.strokeStyle = GOLD;
    oval(context, 0, 0, 0.5);
    context.stroke();
  }
  if (isHero) {
    const tip = (x, y) => ({ x, y });
    context.rotate((facing * Math.PI) / 180);
    polygon(context, "#fff9", [tip(0.68, 0), tip(0.46, 0.15), tip(0.52, 0), tip(0.46, -0.15)]);
  }
  context.restore();
}

/** Health, a mark and a name, stacked over the head. `letters` is the size of small text. */
export function paintSigns(context, { lens, now, letters, heroPoint }, figure) {
  const { look, stamp, point, health, mark, pose, isNamed } = figure;
  let y = point.y + stamp.top - letters * 0.2;

  if (health > 0) {
    const [width, height] = [lens.unit * 0.44, Math.max(letters * 0.28, 3)];
    context.fillStyle = INK;
    context.fillRect(point.x - width / 2 - 1, y - 1, width + 2, height + 2);
    context.fillStyle = health > 50 ? "#8fd672" : DANGER;
    context.fillRect(point.x - width / 2, y, (width * health) / 100, height);
  }
  y -= letters * 0.7;

  // Over the head of one who stands in front, the name would cover the hero.
  const isInFront = point.y > heroPoint?.y + letters;
  if (isNamed && look.name) {
    lettering(context, look.name, point.x, isInFront ? point.y + letters : y, letters, "#fff6dd");
    if (!isInFront) y -= letters * 1.3;
  }
  if (mark) {
    lettering(
      context,
      mark,
      point.x,
      y + letters * 0.15 * Math.sin(now / 200),
      letters * 1.6,
      GOLD,
    );
  } else if (pose === "asleep") {
    const age = (now / 1400) % 1;
    context.globalAlpha = Math.sin(Math.PI * age);
    lettering(context, "z", point.x + letters * age, y + letters * (1 - age), letters * 1.2, CALM);
    context.globalAlpha = 1;
  }
}

/** A marked figure that is out of sight shows its mark at the edge, with an arrow towards it. */
export function paintBearing(context, { letters }, { point, mark }, { left, top, right, bottom }) {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const [across, down] = [point.x - x, point.y - y];
  if (Math.abs(across) < right - x && Math.abs(down) < bottom - y) return;

  // An oval keeps it clear of the corners, where the status and the map are.
  const share = 1 / Math.hypot(across / (right - x - 2 * letters), down / ((bottom - y) * 0.62));
  context.save();
  context.translate(x + across * share, y + down * share);
  context.globalAlpha = 0.85;
  blot(context, INK, 0, 0, letters * 0.75);
  lettering(context, mark, 0, letters / 12, letters * 0.85, GOLD);

  const corner = (x, y) => ({ x: x * letters, y: y * letters });
  context.rotate(Math.atan2(down, across));
  polygon(context, GOLD, [corner(1.6, 0), corner(0.8, 0.55), corner(0.95, 0), corner(0.8, -0.55)]);
  context.restore();
}
