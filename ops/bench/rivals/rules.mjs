// The rules that both rivals check. A cell holds the number of a seat, or is empty.

export const EMPTY = -1;

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function isFree(cells, cell) {
  return Number.isInteger(cell) && cells[cell] === EMPTY;
}

export function outcome(cells) {
  for (const [a, b, c] of LINES) {
    if (cells[a] !== EMPTY && cells[a] === cells[b] && cells[a] === cells[c]) {
      return `seat ${cells[a]} wins`;
    }
  }
  return cells.includes(EMPTY) ? undefined : "draw";
}
