// Each look is painted once for a zoom, and then only copied. A stamp's origin is its feet.

import { svg } from "../../dom.js";
import { blot, INK, lettering, polygon, shade, sheet } from "./brush.js";

const PADDING = 4;
const FLAT_RISE = 0.55;

export class Stamps {
  #made = new Map();

  constructor(lens) {
    this.lens = lens;
    this.scale = lens.unit / 100;
  }

  /** With a `tint`, its silhouette in that colour. */
  ofSprite(key, look, tint = "") {
    return this.#once(`sprite ${key} ${tint}`, () => {
      if (tint) return silhouette(this.ofSprite(key, look), tint);
      return edged(look.art ? this.#art(look) : this.#token(look), this.scale);
    });
  }

  ofTile(key, look) {
    return this.#once(`art ${key}`, () => (look.art ? this.#art(look) : this.#sign(look)));
  }

  /** Its origin is the middle of its tile. */
  ofBlock(key, look, brightness) {
    return this.#once(`block ${key} ${brightness}`, () => this.#block(look, brightness));
  }

  riseOf({ height = 0 }) {
    return height * this.scale * (this.lens.isIsometric ? 1 : FLAT_RISE);
  }

  #once(key, make) {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key);
  }

  /** `box` and `paint` are in hundredths of a tile. */
  #stamp({ x, y, width, height }, paint) {
    const { scale } = this;
    const [left, top] = [x, y].map((edge) => Math.floor((edge - PADDING) * scale));
    const context = sheet((width + 2 * PADDING) * scale, (height + 2 * PADDING) * scale);

    context.setTransform(scale, 0, 0, scale, -left, -top);
    paint(context);
    return { image: context.canvas, left, top };
  }

  #art({ art }) {
    return this.#stamp(boundsOf(art), (context) => {
      for (const [path, fill] of art) {
        context.fillStyle = fill;
        context.fill(new Path2D(path));
      }
    });
  }

  #token({ glyph, colour }) {
    return this.#stamp({ x: -26, y: -54, width: 52, height: 54 }, (context) => {
      blot(context, colour, 0, -27, 26);
      blot(context, shade(colour, 0.25), 0, -27, 22);
      lettering(context, glyph.trim(), 0, -26, 30, colour);
    });
  }

  #sign({ glyph, colour }) {
    return this.#stamp({ x: -50, y: -60, width: 100, height: 70 }, (context) => {
      lettering(context, glyph.trim(), 0, -24, 52, colour);
    });
  }

  #block(look, brightness) {
    const rise = this.riseOf(look) / this.scale;
    const corner = (x, y) => {
      const point = this.lens.project(x * 0.505, y * 0.505);
      return { x: point.x / this.scale, y: point.y / this.scale };
    };
    const raised = ({ x, y }) => ({ x, y: y - rise });
    const [back, right, front, left] = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
    const paintOf = (light) => shade(look.ground ?? look.colour, light * brightness);

    return this.#stamp({ x: -51, y: -51 - rise, width: 102, height: 102 + rise }, (context) => {
      const dusk = context.createLinearGradient(0, front.y - rise, 0, front.y);
      dusk.addColorStop(0, "#0000");
      dusk.addColorStop(1, "#0004");

      for (const [from, to, light] of [
        [left, front, 0.78],
        [front, right, 0.58],
      ]) {
        const side = [from, to, raised(to), raised(from)];
        polygon(context, paintOf(light), side);
        polygon(context, dusk, side);
      }
      polygon(context, paintOf(1.1), [back, right, front, left].map(raised));
      context.strokeStyle = paintOf(1.25);
      context.stroke();
    });
  }
}

export function press(context, { image, left, top }, x = 0, y = 0) {
  context.drawImage(image, Math.round(x) + left, Math.round(y) + top);
}

/** A canvas cannot measure a path, but an SVG in the page can. */
function boundsOf(art) {
  const paths = art.map(([d]) => svg("path", { d }));
  const drawing = document.body.appendChild(svg("svg", { class: "unseen" }, paths));
  const bounds = drawing.getBBox();
  drawing.remove();
  return bounds;
}

/** A dark edge sets a figure off from any ground. */
function edged(stamp, scale) {
  const context = sheet(stamp.image.width, stamp.image.height);
  Object.assign(context, { shadowColor: INK, shadowBlur: 3 * scale });
  context.drawImage(stamp.image, 0, 0);
  return { ...stamp, image: context.canvas };
}

function silhouette(stamp, colour) {
  const { width, height } = stamp.image;
  const context = sheet(width, height);
  context.drawImage(stamp.image, 0, 0);
  Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: colour });
  context.fillRect(0, 0, width, height);
  return { ...stamp, image: context.canvas };
}
