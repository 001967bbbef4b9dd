// The table of what each fighter has dealt and taken so far.

import { html } from "../dom.js";
import { say } from "../texts.js";

export function drawTally(fighters, units) {
  const rows = fighters.map((fighter, index) => ({ ...fighter, ...units[index] }));
  const columns = ["dealt", "taken", ...(rows.some((row) => row.healed) ? ["healed"] : [])];
  const greatest = Math.max(1, ...rows.flatMap((row) => columns.map((column) => row[column])));

  function drawRow(row) {
    const name = html("th", { scope: "row" }, html("b", {}, row.sign), row.label);
    const cells = columns.map((column) => {
      const bar = { class: column, vars: { share: row[column] / greatest } };
      return html("td", bar, String(row[column]));
    });
    return html("tr", { "data-key": row.id, class: row.health === 0 && "fallen" }, name, cells);
  }

  function drawSide(side, members) {
    const headings = [side, ...columns].map((key) => html("th", {}, say(`fight-${key}`)));
    const head = html("thead", {}, html("tr", {}, headings));
    return html("table", { class: side }, head, html("tbody", {}, members.map(drawRow)));
  }

  const present = rows.filter((row) => row.isThere);
  const sides = Object.groupBy(present, (row) => (row.is_enemy ? "theirs" : "ours"));
  return ["ours", "theirs"].map((side) => drawSide(side, sides[side] ?? []));
}
