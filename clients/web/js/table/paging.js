// Telling a new page, which is read from its top, from the same page drawn again.

const FIGURES = /[\d.,]+/g;

/** Whether most of the wording is new. Figures change all the time, and do not count. */
export function isNewPage(before, after) {
  const known = new Set(wording(before));
  const texts = wording(after);
  const kept = texts.filter((text) => known.has(text));
  return 2 * kept.join("").length < texts.join("").length;
}

function wording(part) {
  if (part.parts) return part.parts.flatMap(wording);
  if (part.tabs) return part.tabs.flatMap((tab) => wording(tab.part));

  const labels = (part.items ?? part.places ?? part.fighters ?? []).map((each) => each.label);
  const firstCells = part.type === "table" ? part.rows.map((row) => row[0]) : [];
  return [part.text ?? "", ...labels, ...firstCells].map((text) => text.replace(FIGURES, ""));
}
