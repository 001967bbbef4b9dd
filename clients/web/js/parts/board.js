// Boards: coloured squares, an open grid, small tiles, a track, or stones on crossing lines.

import { html, svg } from "../dom.js";
import { say } from "../texts.js";
import { drawEmblem, drawPiece, pieceName } from "./pieces.js";

const UNIT = 100;
const MARGINS = { checkered: 32, grid: 24, track: 30, lines: 70, tiles: 70 };

// As many tiles as fit across a phone, and can still be tapped.
const TILES_ACROSS = 16;
const UPRIGHT_PHONE = matchMedia("(max-width: 819px) and (orientation: portrait)");

export function drawBoard(given) {
  const isTurned = isBetterTurned(given);
  const shown = isTurned ? turned(given) : given;
  const { style, rows, column_labels = [], row_labels = [], path = [] } = shown;

  const cells = rows.flatMap((row, y) => row.map((cell, x) => cell && { ...cell, x, y }));
  const placed = cells.filter(Boolean);
  const [width, height] = [rows[0].length * UNIT, rows.length * UNIT];

  const margin = MARGINS[style];
  const left = row_labels.length > 0 ? margin : 0;
  const [outerWidth, outerHeight] = [
    width + left,
    height + (column_labels.length > 0 ? margin : 0),
  ];

  const attributes = {
    class: ["board", style],
    viewBox: `${-left} 0 ${outerWidth} ${outerHeight}`,
    role: "group",
    "aria-label": say("board"),
  };
  const board = svg(
    "svg",
    attributes,
    ruling(style, width, height),
    style === "track" && casing(placed),
    placed.map(drawCell),
    svg(
      "g",
      { class: "overlay", "aria-hidden": "true" },
      pathArrows(path, placed),
      placed.filter((cell) => cell.piece).map(placedPiece),
      column_labels.map((text, x) => label(text, (x + 0.5) * UNIT, height + margin / 2)),
      row_labels.map((text, y) => label(text, -margin / 2, (y + 0.5) * UNIT)),
    ),
  );
  const vars = { columns: outerWidth / UNIT, aspect: outerWidth / outerHeight };
  const shape = [isTurned && "turned", rows[0].length > TILES_ACROSS && "wide"];
  return html("div", { class: ["scroller", `for-${style}`, shape], vars }, board);
}

/** Tiles have no near or far side, so a phone can show a wide field of them on its end. */
function isBetterTurned({ style, rows }) {
  const isWide = rows[0].length > Math.max(TILES_ACROSS, rows.length);
  return style === "tiles" && isWide && UPRIGHT_PHONE.matches;
}

function turned(board) {
  const rows = board.rows[0].map((_, x) => board.rows.map((row) => row[x]));
  return { ...board, rows, column_labels: board.row_labels, row_labels: board.column_labels };
}

function drawCell(cell) {
  const { id, x, y, ground = "light", mark, emblem, number, caption, piece } = cell;
  const attributes = {
    class: ["cell", ground, mark, piece && "taken", (x + y) % 2 === 1 && "odd"],
    transform: `translate(${x * UNIT} ${y * UNIT})`,
    "data-id": id,
    "aria-label": describe(cell),
  };
  return svg(
    "g",
    attributes,
    svg("rect", { class: "ground", width: UNIT, height: UNIT }),
    ground === "tray" && svg("circle", { class: "dish", cx: 50, cy: 50, r: 42 }),
    emblem && drawEmblem(emblem),
    svg("rect", { class: "tint", x: 3, y: 3, width: UNIT - 6, height: UNIT - 6 }),
    number > 0 && svg("text", { class: `number n${number}`, x: 50, y: 54 }, String(number)),
    caption && drawCaption(cell),
    !piece && territory(cell),
    !piece && !number && svg("circle", { class: "dot", cx: 50, cy: 50, r: 14 }),
  );
}

/** A square's caption is in its corner, and a tray's shows while the tray is empty. */
function drawCaption({ ground, caption }) {
  const [x, y] = ground === "tray" ? [50, 50] : [7, 15];
  return svg("text", { class: "caption", x, y }, caption);
}

/** The body of a track's board, which follows its shape and shows between its squares. */
function casing(cells) {
  const squares = cells.filter((cell) => cell.ground !== "tray");
  const outlines = squares.map(({ x, y }) => `M${x * UNIT} ${y * UNIT}h${UNIT}v${UNIT}h${-UNIT}z`);
  return svg("path", { class: "casing", d: outlines.join("") });
}

function placedPiece(cell) {
  const { id, x, y, piece, mark } = cell;
  const thing = `${piece.kind}-${piece.side}`;
  const movable = svg(
    "g",
    { "data-thing": thing, "data-place": `${id}/${piece.count}`, "data-at": id },
    drawPiece(piece),
    piece.kind === "stone" && mark && svg("circle", { class: "last-stone", cx: 50, cy: 50, r: 20 }),
    territory(cell),
  );
  return svg("g", { transform: `translate(${x * UNIT} ${y * UNIT})` }, movable);
}

function territory({ owner }) {
  return owner && svg("rect", { class: ["territory", owner], x: 33, y: 33, width: 34, height: 34 });
}

/** The lines that stones stand on, or those between the cells of an open grid. */
function ruling(style, width, height) {
  if (style !== "lines" && style !== "grid") return null;

  const [first, inset] = style === "lines" ? [UNIT / 2, UNIT / 2] : [UNIT, UNIT / 20];
  const strokes = [];
  for (let x = first; x < width; x += UNIT) strokes.push(`M${x} ${inset}V${height - inset}`);
  for (let y = first; y < height; y += UNIT) strokes.push(`M${inset} ${y}H${width - inset}`);

  const wood = style === "lines" && svg("rect", { class: "wood", width, height, rx: 12 });
  return [wood, svg("path", { class: "ruling", d: strokes.join("") })];
}

function pathArrows(path, cells) {
  const stops = path.map((id) => cells.find((cell) => cell.id === id));

  return stops.slice(1).map((there, index) => {
    const here = stops[index];
    if (Math.abs(there.x - here.x) + Math.abs(there.y - here.y) !== 1) return null;

    const [x, y] = [here.x + there.x + 1, here.y + there.y + 1].map((sum) => (sum * UNIT) / 2);
    const angle = (Math.atan2(there.y - here.y, there.x - here.x) * 180) / Math.PI;
    const transform = `translate(${x} ${y}) rotate(${angle})`;
    return svg("path", { class: "way", d: "M-3 -11L12 0-3 11z", transform });
  });
}

function label(text, x, y) {
  return svg("text", { class: "coordinate", x, y }, text);
}

function describe({ id, label, piece, number, owner, ground }) {
  const contents = [
    piece && pieceName(piece),
    number > 0 && String(number),
    owner && say(`territory-${owner}`),
  ].filter(Boolean);

  const bare = say(ground === "covered" ? "covered" : "empty");
  return `${label ?? id}: ${contents.join(", ") || bare}`;
}
