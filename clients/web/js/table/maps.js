// What a map needs once it has a size: room for its names, and the place that a pointer means.

const FINGER_REACH = 36;
const SURE_HIT = 15;
const CLEARANCE = 9;

// Which way a name lies from its place, the best first.
const SIDES = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
  [1, 0.7],
  [-1, 0.7],
  [1, -0.7],
  [-1, -0.7],
];
const REGION_SIDES = [[0, 0], ...SIDES];

/** The nearest place, so that all the room between places is a target. */
export function placeNear({ target, clientX, clientY }) {
  const places = [...(target.closest(".plane")?.querySelectorAll(".site") ?? [])];
  const named = places.find((place) => place.dataset.id === target.dataset.about);

  function distance(place) {
    const { x, y, width, height } = place.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  }
  const [nearest] = places.sort((a, b) => distance(a) - distance(b));
  if (nearest && distance(nearest) <= SURE_HIT) return nearest;
  return named ?? (nearest && distance(nearest) <= FINGER_REACH ? nearest : null);
}

/** Names every place that has room, and always the one in focus, whose detail is shown too. */
export function labelMaps(root, wanted) {
  for (const map of root.querySelectorAll(".map")) {
    const places = [...map.querySelectorAll(".site")];
    const find = (id) => places.find((place) => place.dataset.id === id);
    const focus = find(wanted) ?? find(map.dataset.focus);

    for (const place of places) place.classList.toggle("focused", place === focus);
    map.querySelector(".caption").textContent = focus?.getAttribute("aria-label") ?? "";

    const names = [...map.querySelectorAll(".name")];
    const own = focus && names.find((name) => name.dataset.about === focus.dataset.id);
    for (const name of names) name.classList.toggle("focused", name === own);

    // The others make way only if they must, so that they stay put as the focus moves.
    arrange(map, names);
    if (own?.matches(".crowded")) arrange(map, [own, ...names.filter((name) => name !== own)], own);
  }
}

function arrange(map, names, forced = null) {
  for (const name of names) name.removeAttribute("transform");
  const boxOf = (element) => element.getBoundingClientRect();
  const frame = boxOf(map.querySelector(".plane"));
  const taken = [...map.querySelectorAll(".plane :is(.sign, .mark)")].map(boxOf);
  const boxes = names.map(boxOf);

  for (const [index, name] of names.entries()) {
    const box = boxes[index];
    const sides = name.matches(".of-region") ? REGION_SIDES : SIDES;
    const choices = sides.map((side) => shifted(box, side)).filter((each) => holds(frame, each));
    const free = choices.find((each) => !taken.some((other) => overlaps(each, other)));
    const chosen = free ?? (name === forced ? choices[0] : null);

    name.classList.toggle("crowded", !chosen);
    if (chosen) {
      taken.push(chosen);
      name.setAttribute("transform", `translate(${chosen.x - box.x} ${chosen.y - box.y})`);
    }
  }
}

function shifted({ x, y, width, height }, [across, down]) {
  const left = x + across * (width / 2 + CLEARANCE + 3);
  return new DOMRect(left, y + down * (height / 2 + CLEARANCE), width, height);
}

function holds(frame, box) {
  const isWithinWidth = box.left >= frame.left && box.right <= frame.right;
  return isWithinWidth && box.top >= frame.top && box.bottom <= frame.bottom;
}

function overlaps(a, b) {
  return a.left < b.right + 2 && b.left < a.right + 2 && a.top < b.bottom && b.top < a.bottom;
}
