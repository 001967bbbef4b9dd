// A fighter's figure, dressed by its arms. It stands in a square of 100 and faces right.

import { svg } from "../dom.js";

// A layer is a paint, which is a class in field.css, and an outline.
const LEGS = ["leather", "M39 68h9v17h-11zM52 68h9l3 17H52z"];
const TUNIC = ["cloth", "M39 47h22q5 2 5 10l1 16H33l1-16q0-8 5-10z"];
const ROBE = ["cloth", "M40 47h20q4 2 5 10l5 28H30l5-28q1-8 5-10z"];
const BELT = ["leather", "M34 64h32v4H34z"];
const HEAD = ["skin", disc(50, 35, 14)];
const EYES = ["ink", disc(51, 37, 1.7) + disc(59, 37, 1.7)];
const EARS = ["skin", "M38 30 23 26l14 15zM62 30l13-4-12 14z"];
const HAND = ["skin", disc(70, 60, 4.5)];

const HAIR = ["hair", "M36 38q-3-19 15-19 12 0 13 12-10 1-16-4-2 8-7 8l-1 5z"];
const HELMET = ["steel", "M35 41q-2-22 15-22t15 14H45v10z"];
const PLUME = ["cloth", "M52 19q-4-14-22-5 9 1 12 7z"];
const HOOD = ["cloth", "M30 20q34-9 35 14-9-9-19-3-3 10 4 18-20 2-14-21z"];

const OUTFITS = {
  none: [HAIR, HAND],
  sword: [
    HELMET,
    PLUME,
    ["steel", "M68 53l10-34 6-5 2 8-11 33z"],
    ["gold", "M63 50l17 5-1 4-17-5z"],
    HAND,
  ],
  dagger: [
    HOOD,
    ["shade", "M46 41h18q-3 9-14 8z"],
    ["steel", "M72 56l19-10-14 16zM29 60 14 73l19-8z"],
    ["skin", disc(32, 61, 4)],
    HAND,
  ],
  shield: [
    HELMET,
    ["steel", "M55 46l15-4 15 4q1 27-15 36-16-9-15-36z"],
    ["cloth", "M60 50l10-3 10 3q0 19-10 26-10-7-10-26z"],
    ["gold", disc(70, 59, 3.5)],
  ],
  bow: [
    HOOD,
    ["string", "M70 30v54"],
    ["wood", "M70 28q27 29 0 58 18-29 0-58z"],
    ["steel", "M60 56h27v-3l8 4-8 4v-3H60z"],
    ["skin", disc(79, 60, 4)],
  ],
  staff: [
    ["cloth", "M29 32l11-7Q44 9 34 3q21 2 26 21l12 5q-20 8-43 3z"],
    ["wood", "M73 30h4l-5 56h-4z"],
    ["glow", disc(76, 24, 7)],
    HAND,
  ],
  cross: [
    HOOD,
    ["gold", "M48 52h4v5h5v4h-5v10h-4V61h-5v-4h5z"],
    ["gold", "M71 16h5v8h8v5h-8l-4 57h-4l3-57h-8v-5h8z"],
    HAND,
  ],
  axe: [
    ["hair", "M42 41q10 4 22 0-1 14-10 17-10-4-12-17z"],
    ["bone", "M39 26q-12-3-9-16 4 8 13 10zM61 26q11-3 8-16-4 8-12 10z"],
    HELMET,
    ["wood", "M77 24l4 1-11 51-4-1z"],
    ["steel", "M78 29q9 0 14-6 7 15-4 27-3-8-12-10z"],
    HAND,
  ],
  horn: [
    HAIR,
    ["cloth", "M33 28q4-15 22-12 10 2 12 10z"],
    ["bone", "M42 20Q36 7 24 8q4 11 18 12z"],
    ["gold", "M60 43q17 6 22-14l12 13q-15 17-34 5z"],
    ["skin", disc(71, 52, 4.5)],
  ],
  club: [["wood", "M66 66l9-37q3-11 12-8t3 14L71 68z"], ["bone", "M53 44l2-4 2 4z"], HAND],
};

const BEAST = [
  ["fur", "M25 58Q9 56 7 38q12 3 22 14z"],
  ["fur", "M22 56q4-12 22-10l20-2 6 20-3 21h-8l-2-16-18 1-8 15h-8l2-16q-5-5-3-13z"],
  ["fur", "M57 44l2-20 10 10 7-9 3 14 16 9-3 9-16 6q-16 0-19-19z"],
  ["bone", "M80 54l3 7 3-8zM87 52l2 7 3-8z"],
  ["gold", disc(76, 44, 2.6)],
];

export function drawFigure({ arms = "none", is_enemy }) {
  const body = ["staff", "cross"].includes(arms) ? [ROBE] : [LEGS, TUNIC, BELT];
  const person = [...body, ...(is_enemy ? [EARS] : []), HEAD, EYES];
  const layers = arms === "fang" ? BEAST : [...person, ...(OUTFITS[arms] ?? OUTFITS.none)];

  const shapes = layers.map(([paint, d]) => svg("path", { class: paint, d }));
  return svg("g", { class: ["figure", `with-${arms}`, is_enemy && "foe"] }, shapes);
}

function disc(x, y, radius) {
  const half = (across) => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}`;
}
