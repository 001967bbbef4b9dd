// A rating, game by game. A point leads to its match, unless that is private.

import { html, svg } from "./dom.js";
import { dateText } from "./texts.js";

const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_STEPS = 4;
const MANY_POINTS = 40;

/** Places are percentages, so that the chart takes any width and its text keeps its size. */
export function ratingChart(points, label) {
  const levels = levelsAround(points.map((point) => point.rating));
  const [low, high] = [levels[0], levels.at(-1)];

  const down = (rating) => `${(100 * (high - rating)) / (high - low)}%`;
  const across = (index) => `${points.length > 1 ? (100 * index) / (points.length - 1) : 50}%`;
  const places = points.map((point, index) => ({ x: across(index), y: down(point.rating) }));

  const rules = levels.map((level) => [
    svg("line", { class: "rule", x1: 0, x2: "100%", y1: down(level), y2: down(level) }),
    svg("text", { x: -10, y: down(level) }, String(level)),
  ]);
  const trend = places.slice(1).map(({ x, y }, index) => {
    return svg("line", { class: "trend", x1: places[index].x, y1: places[index].y, x2: x, y2: y });
  });
  const dots = points.map(({ at, rating, match }, index) => {
    const { x, y } = places[index];
    const dot = svg("circle", { cx: x, cy: y, r: points.length > MANY_POINTS ? 2 : 4 });
    const name = svg("title", {}, `${rating} · ${dateText(at)}`);
    return svg("a", match ? { href: `#/replay/${match}`, tabindex: -1 } : {}, name, dot);
  });

  const dates = new Set([points[0], points.at(-1)].map((point) => dateText(point.at)));
  return html(
    "figure",
    { class: "chart" },
    svg("svg", { role: "img", "aria-label": label }, rules, trend, dots),
    html(
      "figcaption",
      {},
      [...dates].map((date) => html("span", {}, date)),
    ),
  );
}

/** Round figures that enclose the ratings. */
function levelsAround(ratings) {
  const [least, most] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const step = STEPS.find((each) => (most - least) / each <= MOST_STEPS) ?? STEPS.at(-1);

  const first = Math.floor(least / step);
  const count = Math.ceil(most / step) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}
