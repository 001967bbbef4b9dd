// Changing a drawing in place, so that a press under way, the focus and the scrolling outlast it.

/** Makes the children of `element` look like `fresh`. What is kept keeps its old listeners. */
export function morph(element, fresh) {
  const old = Map.groupBy(element.childNodes, kindOf);
  const pairs = fresh.map((node) => [old.get(kindOf(node))?.shift(), node]);
  for (const unwanted of [...old.values()].flat()) unwanted.remove();

  for (const [index, [kept, node]] of pairs.entries()) {
    if (kept) update(kept, node);
    const occupant = element.childNodes[index] ?? null;
    if (occupant !== (kept ?? node)) element.insertBefore(kept ?? node, occupant);
  }
}

function update(kept, fresh) {
  if (kept.nodeType === Node.TEXT_NODE) {
    if (kept.data !== fresh.data) kept.data = fresh.data;
    return;
  }

  // A custom element looks after its own drawing.
  if (kept.become) return kept.become(fresh);

  // Without its tabindex an element would drop the focus.
  for (const name of kept.getAttributeNames()) {
    if (name !== "tabindex" && !fresh.hasAttribute(name)) kept.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (kept.getAttribute(name) === value) continue;

    // The security policy lets styles be set only through the object.
    if (name === "style") kept.style.cssText = value;
    else kept.setAttribute(name, value);
  }
  morph(kept, [...fresh.childNodes]);
}

/** Only a node of the same kind can become another. */
function kindOf(node) {
  const { id, action, key } = node.dataset ?? {};
  const look = node.nodeName === "BUTTON" ? node.textContent : node.classList?.[0];
  return `${node.nodeName} ${id ?? action ?? key ?? look}`;
}
