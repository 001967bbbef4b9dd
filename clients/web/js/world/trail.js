// Where a sprite has lately been, so that it can be drawn between two ticks.

export const TICK_MILLIS = 50;

// After a longer silence the sprite was standing still, and a longer leap is no walk.
const LONGEST_GAP = 3 * TICK_MILLIS;
const LONGEST_LEAP = 3;
const MOST_POINTS = 12;

export class Trail {
  #points = [];

  get newest() {
    return this.#points.at(-1);
  }

  add(x, y, at) {
    const last = this.newest;
    if (!last || at < last.at || Math.hypot(x - last.x, y - last.y) > LONGEST_LEAP) {
      this.#points = [];
    } else if (at - last.at > LONGEST_GAP) {
      this.#points.push({ ...last, at: at - TICK_MILLIS });
    }
    this.#points = [...this.#points.slice(-MOST_POINTS), { x, y, at }];
  }

  at(moment) {
    const index = this.#points.findLastIndex((point) => point.at <= moment);
    const from = this.#points[Math.max(index, 0)];
    const to = index < 0 ? undefined : this.#points[index + 1];
    if (!to) return { x: from.x, y: from.y, isMoving: false };

    const share = (moment - from.at) / (to.at - from.at);
    const [across, down] = [to.x - from.x, to.y - from.y];
    const isMoving = across !== 0 || down !== 0;
    return { x: from.x + across * share, y: from.y + down * share, isMoving };
  }
}
