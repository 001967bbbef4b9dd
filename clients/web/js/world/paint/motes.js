// Dust in the air, which is nearer to the eye than the ground is, and so passes more quickly.

import { blot, scatter } from "./brush.js";

const MOTES = 36;

/** `corner` is where the camera has put the picture, and `density` runs from 0 to 1. */
export function paintMotes(context, corner, now, density, sharpness) {
  const { width, height } = context.canvas;
  const wrapped = (place, side) => ((place % side) + side) % side;

  for (let mote = 0; mote < MOTES * density; mote++) {
    const chance = (salt) => scatter(mote, salt);
    const nearness = 1.05 + 0.4 * chance(0);
    const x = width * chance(1) + (now * 0.012 - corner.x) * nearness;
    const y = height * chance(2) + 20 * Math.sin(now / 1900 + mote) - corner.y * nearness;

    context.globalAlpha = 0.16 + 0.14 * Math.sin(now / 900 + 2 * mote);
    blot(context, "#fff4dc", wrapped(x, width), wrapped(y, height), nearness * sharpness);
  }
  context.globalAlpha = 1;
}
