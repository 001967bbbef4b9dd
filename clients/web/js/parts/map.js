// A map. Positions are shares of its size, so signs and names keep theirs at any width.

import { html, svg } from "../dom.js";

// Each tone has a shape, so that colour is not the only way to tell it.
const DISC = "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0";
const SHAPES = {
  plain: DISC,
  quiet: "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  good: "M0-6.5 6.5 0 0 6.5-6.5 0z",
  warning: "M0-6.5 6 4.5H-6z",
  danger: "M0 6.5 6-4.5H-6z",
  accent: "M-4.5-4.5h9v9h-9z",
};

export function drawMap(map) {
  const { width, height, places, links = [], regions = [], route = [], legend = [] } = map;
  const byId = new Map(places.map((place) => [place.id, place]));
  const here = byId.get(map.here);

  const across = (x) => `${(100 * x) / width}%`;
  const down = (y) => `${(100 * y) / height}%`;
  const at = ({ x, y }) => ({ x: across(x), y: down(y) });

  function patch(region) {
    const { x, y, radius } = region;
    const shape = { cx: across(x), cy: down(y), rx: across(radius), ry: down(radius) };
    return svg("ellipse", { class: ["region", toneOf(region, "quiet")], ...shape });
  }
  function way(ends, kind) {
    const [from, to] = ends.map((id) => at(byId.get(id)));
    return svg("line", { class: kind, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  }
  function name(thing, kind, about) {
    const attributes = { class: ["name", kind], "data-about": about, ...at(thing) };
    return svg("text", { ...attributes, "aria-hidden": "true" }, thing.label);
  }
  const standing = (place) => [place === here && "here", route.includes(place.id) && "on-route"];

  const drawing = svg(
    "svg",
    {},
    regions.map(patch),
    links.map((ends) => way(ends, "link")),
    route.slice(1).map((id, index) => way([route[index], id], "route")),
    places.map((place) => svg("svg", at(place), drawPlace(place, standing(place)))),
    byImportance(places, here, route).map((place) => name(place, standing(place), place.id)),
    regions.map((region) => name(region, ["of-region", toneOf(region, "quiet")])),
  );

  return html(
    "div",
    { class: "map", "data-focus": route.at(-1) ?? map.here, vars: { aspect: width / height } },
    html("div", { class: "plane" }, drawing),
    html("p", { class: "caption", "aria-hidden": "true" }),
    legend.length > 0 && html("p", { class: "legend" }, legend.map(drawKey)),
  );
}

function drawPlace(place, standing) {
  const { id, label, detail, badge } = place;
  const named = { "data-id": id, "aria-label": detail ? `${label}: ${detail}` : label };
  return [
    svg(
      "g",
      { class: ["site", standing], ...named },
      svg("circle", { class: "ring", r: 10 }),
      drawSign(place),
    ),
    badge && svg("text", { class: "mark", x: 7, y: -5, "aria-hidden": "true" }, badge),
  ];
}

function drawSign(thing) {
  return svg("path", { class: ["sign", toneOf(thing)], d: SHAPES[thing.tone] ?? DISC });
}

function drawKey(key) {
  const sign = key.badge
    ? html("b", {}, key.badge)
    : svg("svg", { viewBox: "-7 -7 14 14" }, drawSign(key));
  return html("span", {}, sign, key.label);
}

function toneOf({ tone }, otherwise = "plain") {
  return `tone-${tone ?? otherwise}`;
}

/** Names get their room in this order. */
function byImportance(places, here, route) {
  const rank = (place) => (place === here ? 3 : route.includes(place.id) ? 2 : place.badge ? 1 : 0);
  const distance = (place) => (here ? Math.hypot(place.x - here.x, place.y - here.y) : 0);
  return places.toSorted((a, b) => rank(b) - rank(a) || distance(a) - distance(b));
}
