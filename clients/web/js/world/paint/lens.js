// From tiles to pixels and back, flat or isometric, at one zoom.

export class Lens {
  /** `unit` is a tile's width in the canvas's pixels. */
  constructor(projection, unit) {
    this.unit = unit;
    this.isIsometric = projection === "isometric";

    const isometric = [unit / 2, unit / 4, -unit / 2, unit / 4];
    this.matrix = this.isIsometric ? isometric : [unit, 0, 0, unit];

    // Seen from above, a figure looks to be on its tile when its feet are below the middle.
    this.footing = this.isIsometric ? 0 : unit / 4;
  }

  project(x, y) {
    const [a, b, c, d] = this.matrix;
    return { x: a * x + c * y, y: b * x + d * y };
  }

  unproject(x, y) {
    const [a, b, c, d] = this.matrix;
    const area = a * d - b * c;
    return { x: (d * x - c * y) / area, y: (a * y - b * x) / area };
  }

  feetAt(x, y) {
    const point = this.project(x, y);
    return { x: point.x, y: point.y + this.footing };
  }

  /** Which way a heading points on the screen, and how far a tile goes that way. */
  along(degrees) {
    const angle = (degrees * Math.PI) / 180;
    return this.project(Math.cos(angle), Math.sin(angle));
  }

  /** Runs `paint` with the context set to tiles, lying on the ground. */
  onGround(context, paint) {
    context.save();
    context.transform(...this.matrix, 0, 0);
    paint();
    context.restore();
  }

  /** Every tile whose middle is in a rectangle of pixels, row by row. */
  *tilesIn(left, top, right, bottom) {
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => this.unproject(x, y)));
    const [xs, ys] = [corners.map((each) => each.x), corners.map((each) => each.y)];
    const [west, east, south] = [Math.min(...xs), Math.max(...xs), Math.max(...ys)];

    for (let y = Math.floor(Math.min(...ys)); y <= south; y++) {
      for (let x = Math.floor(west); x <= east; x++) {
        const middle = this.project(x + 0.5, y + 0.5);
        const isWithin = middle.x >= left && middle.x <= right;
        if (isWithin && middle.y >= top && middle.y <= bottom) yield [x, y];
      }
    }
  }
}
