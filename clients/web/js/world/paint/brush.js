// Small helpers for painting on a canvas.

export const TURN = 2 * Math.PI;
export const INK = "#0c0d10";

export function sheet(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(Math.ceil(width), 1);
  canvas.height = Math.max(Math.ceil(height), 1);
  return canvas.getContext("2d");
}

/** A number from 0 to 1 that looks random, and is the same for the same whole numbers. */
export function scatter(first, second, third = 0) {
  let bits = Math.imul(first, 374761393) + Math.imul(second, 668265263);
  bits = Math.imul(bits ^ (bits >>> 13) ^ Math.imul(third, 1442695041), 1274126177);
  bits = Math.imul(bits ^ (bits >>> 15), 2246822519);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A colour such as "#aabbcc", made so many times as bright. */
export function shade(colour, brightness) {
  const channel = (at) => Math.round(Number.parseInt(colour.slice(at, at + 2), 16) * brightness);
  return `rgb(${[1, 3, 5].map(channel).join(" ")})`;
}

export function oval(context, x, y, across, down = across) {
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, TURN);
}

export function blot(context, colour, ...shape) {
  context.fillStyle = colour;
  oval(context, ...shape);
  context.fill();
}

export function polygon(context, colour, points) {
  context.fillStyle = colour;
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.closePath();
  context.fill();
}

/** Text with a dark edge, which can be read on any ground. */
export function lettering(context, text, x, y, size, colour) {
  context.font = `700 ${Math.round(size)}px system-ui, sans-serif`;
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(context, { strokeStyle: INK, lineWidth: size / 4, fillStyle: colour });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

const puffs = new Map();

/** A soft round patch of colour. */
export function puff(context, colour, x, y, across, down = across) {
  if (!puffs.has(colour)) {
    const small = sheet(64, 64);
    const fading = small.createRadialGradient(32, 32, 0, 32, 32, 32);
    fading.addColorStop(0, colour);
    fading.addColorStop(0.45, `${colour}66`);
    fading.addColorStop(1, `${colour}00`);
    small.fillStyle = fading;
    small.fillRect(0, 0, 64, 64);
    puffs.set(colour, small.canvas);
  }
  context.drawImage(puffs.get(colour), x - across, y - down, 2 * across, 2 * down);
}
