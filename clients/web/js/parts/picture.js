// A game's own SVG drawing, as its icon or under its page.

export function drawPicture({ svg }) {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}
