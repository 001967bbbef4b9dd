// Building elements. Strings become text nodes, so nothing that a user typed is ever markup.

const SVG = "http://www.w3.org/2000/svg";

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

export function form(attributes, submit, ...children) {
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }
  return html("form", { ...attributes, onsubmit }, ...children);
}

/** `choices` are pairs of a value and its label. */
export function select(label, choices, chosen, choose) {
  const options = choices.map(([value, text]) =>
    html("option", { selected: value === chosen }, text),
  );
  const onchange = (event) => choose(choices[event.target.selectedIndex][0]);
  return html("select", { "aria-label": label, onchange }, options);
}

export function labelled(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

export function linkButton(label, href, kind) {
  return html("a", { class: ["button", kind], href }, label);
}

export function section(title, ...children) {
  return html("section", { class: "panel", "aria-label": title }, html("h2", {}, title), children);
}

export function setChildren(element, ...children) {
  element.replaceChildren(...present(children));
}

/** Leaves alone what looks the same, so that neither a press under way nor the focus is lost. */
export function renew(element, ...children) {
  const fresh = present(children);
  const isSame = (child, index) => child.isEqualNode(element.children[index]);
  if (fresh.length !== element.children.length || !fresh.every(isSame)) setChildren(element, fresh);
}

/** `class` may be a list, `vars` sets CSS variables, and a function is a listener. */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value);
    } else if (name === "vars") {
      for (const [variable, setting] of Object.entries(value)) {
        element.style.setProperty(`--${variable}`, setting);
      }
    } else if (name === "class") {
      element.setAttribute(name, present([value]).join(" "));
    } else if (value !== false && value !== undefined && value !== null) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...present(children));
  return element;
}

function present(items) {
  return items.flat(Number.POSITIVE_INFINITY).filter(Boolean);
}
