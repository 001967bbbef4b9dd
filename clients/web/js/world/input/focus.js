// Going through a menu or a dialog with no pointer: by the walking keys, or by a gamepad.

const CONTROLS = ".option, .target, button:not([aria-selected=false]), a[href], input[type=range]";

export function moveFocus(root, step) {
  const controls = controlsIn(root);
  const index = controls.indexOf(document.activeElement);
  controls.at(index < 0 ? 0 : (index + step) % controls.length)?.focus();
}

/** Presses what has the focus, or else the first thing that can be used. */
export function activate(root) {
  const controls = controlsIn(root);
  const first = controls.find((control) => !control.matches(".unusable, [role=tab]"));
  const chosen = controls.includes(document.activeElement) ? document.activeElement : first;
  chosen?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

function controlsIn(root) {
  return [...root.querySelectorAll(CONTROLS)].filter((control) => control.checkVisibility());
}
