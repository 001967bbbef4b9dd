// The bar on every page: home, the lobby, the player's account, the language and the theme.

import { button, html, setChildren } from "./dom.js";
import { recall, remember } from "./storage.js";
import { otherLanguage, say } from "./texts.js";

const root = document.documentElement;
if (recall("theme")) root.dataset.theme = recall("theme");

// Made once: the bar is drawn again when the server is out of reach.
const logo = html("img", { src: "icon.svg", alt: "", width: 26, height: 26 });

export function drawHeader(link, agenda, switchLanguage) {
  const other = otherLanguage();

  const places = link.name && [
    !link.onlyLooks && place("lobby", "#/lobby", say("lobby"), agenda.badge),
    place("leaders", "#/leaders", say("leaderboards")),
    place("name", "#/account", link.name),
  ];
  setChildren(
    document.getElementById("top"),
    html("a", { href: "#/", class: "brand" }, logo, html("span", {}, "Bunker")),
    places,
    button(other.name, () => switchLanguage(other.code), { class: "bare", lang: other.code }),
    button("◐", switchTheme, { class: "bare", "aria-label": say("theme"), title: say("theme") }),
  );
}

function place(kind, href, ...content) {
  return html("a", { class: ["button bare", `to-${kind}`], href }, content);
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
}
