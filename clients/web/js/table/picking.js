// Building a move pick by pick, by the same rules as domain/scene/picking.py.

export class Picking {
  constructor(moves, picked = []) {
    this.moves = moves;
    this.picked = picked;
    this.candidates = moves.filter(
      (move) => !move.alternate && !move.on_arrival && this.#fits(move),
    );
  }

  /** The ids that can be picked next. */
  targets() {
    const onward = this.candidates.flatMap(({ path = [], any_order }) => {
      if (any_order) return path.filter((id) => !this.picked.includes(id));
      return path.slice(this.picked.length, this.picked.length + 1);
    });
    return new Set(onward);
  }

  /** The moves that need no further pick. */
  buttons() {
    return this.candidates.filter(({ path = [] }) => path.length === this.picked.length);
  }

  /** The move to send, once the picks can mean nothing else. */
  settled() {
    const isSole = this.picked.length > 0 && this.candidates.length === 1;
    return isSole && !this.candidates[0].confirm ? this.buttons()[0] : undefined;
  }

  alternate(id) {
    return this.moves.find((move) => move.alternate && move.path[0] === id);
  }

  /** Goes on with this move if it can, takes a pick back, or else starts another move. */
  pick(id) {
    if (this.targets().has(id)) return new Picking(this.moves, [...this.picked, id]);

    if (this.picked.includes(id)) {
      return new Picking(this.moves, this.picked.slice(0, this.picked.indexOf(id)));
    }

    const afresh = new Picking(this.moves);
    return afresh.targets().has(id) ? afresh.pick(id) : afresh;
  }

  #fits({ path = [], any_order }) {
    return this.picked.every((id, index) => (any_order ? path.includes(id) : path[index] === id));
  }
}
