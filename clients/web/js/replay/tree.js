// Any JSON value as a tree that keeps its open branches from one version to the next.

import { html, setChildren } from "../dom.js";

const PREVIEW_LENGTH = 90;

export function preview(value) {
  const text = JSON.stringify(value);
  return text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
}

export class Tree {
  element = html("div", { class: "tree" });

  #changed = [];

  /** `toolsFor(path)` gives what goes at the end of a field's row. */
  constructor({ open = [], toolsFor } = {}) {
    this.open = new Set(open);
    this.toolsFor = toolsFor;
  }

  /** `changed` are the paths to mark, along with the branches that hold them. */
  show(value, changed = []) {
    this.#changed = changed;
    setChildren(this.element, isBranch(value) ? this.#fields(value, "") : preview(value));
    return this.element;
  }

  #fields(value, prefix) {
    return Object.entries(value).map(([key, child]) => this.#field(key, child, prefix + key));
  }

  #field(key, value, path) {
    const isChanged = this.#changed.some((each) => `${each}.`.startsWith(`${path}.`));
    const row = { class: ["datum", isChanged && "changed"], "data-path": path };
    const text = isBranch(value) ? preview(value) : JSON.stringify(value);
    const words = [html("b", {}, key), html("span", {}, text), this.toolsFor?.(path)];
    if (!isBranch(value)) return html("div", row, words);

    const children = html("div");
    const branch = html(
      "details",
      { open: this.open.has(path) },
      html("summary", row, words),
      children,
    );

    // A state may be large, so a branch is drawn only once it is opened.
    const follow = () => {
      if (!branch.open) return this.open.delete(path);
      this.open.add(path);
      if (!children.firstChild) setChildren(children, this.#fields(value, `${path}.`));
    };
    branch.addEventListener("toggle", follow);
    follow();
    return branch;
  }
}

function isBranch(value) {
  return value !== null && typeof value === "object" && Object.keys(value).length > 0;
}
