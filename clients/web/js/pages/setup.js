// Choosing opponents and options before a match.

import { attempt, errorLine } from "../dialogs.js";
import { form, html, labelled, linkButton, setChildren } from "../dom.js";
import { gameChooser } from "../game-chooser.js";
import { matchRow } from "../lobby/match-row.js";
import { SetupForm } from "../setup-form.js";
import { bestTimes } from "../table/ending.js";
import { say } from "../texts.js";
import { openSave } from "./save.js";
import { slotMenu } from "./slots.js";

export async function setupPage({ link, games, subject }) {
  const game = games.get(subject);
  if (!game) return null;
  if (game.saved && !game.realtime) {
    await openSave(link, game);
    return { element: html("div") };
  }

  const element = html(
    "section",
    { class: "sheet" },
    html("h1", {}, game.title),
    html("p", { class: "quiet" }, game.blurb),
    await menuFor(game)(link, game),
  );
  return { title: game.title, element };
}

function menuFor({ realtime, cooperative }) {
  if (realtime) return slotMenu;
  return cooperative ? runMenu : matchMenu;
}

async function matchMenu(link, game) {
  return [questionnaire(link, new SetupForm(game), say("start")), await bestTimes(link, game.id)];
}

/** A run takes many sittings, so going on with one comes first. */
async function runMenu(link, game) {
  const { matches } = await link.request("matches");
  const runs = matches.filter((info) => info.game === game.id);
  const rows = runs.map((info) => {
    const actions = linkButton(say("continue"), `#/m/${info.match}`, "primary");
    return matchRow(game, info, { actions });
  });

  return [
    rows.length > 0 && html("ul", { class: "rows" }, rows),
    html("h2", {}, say("run-new")),
    questionnaire(link, new SetupForm(game), say("run-start")),
  ];
}

export function openTablePage({ link, games }) {
  return anyGamePage(games, say("new-table"), (game) => {
    const setup = new SetupForm(game);
    setup.preferPeople();
    return questionnaire(link, setup, say("new-table"));
  });
}

export async function challengePage({ link, games, subject }) {
  const { player, name } = await link.request("profile", { player: subject });
  return anyGamePage(games, say("challenge-title", { name }), (game) => {
    return questionnaire(link, new SetupForm(game, player), say("challenge"));
  });
}

function anyGamePage(games, title, questionsFor) {
  const questions = html("div");
  const chooser = gameChooser(games, (game) => setChildren(questions, questionsFor(game)));
  const parts = [html("h1", {}, title), labelled(say("game"), chooser), questions];
  return { title, element: html("section", { class: "sheet" }, parts) };
}

function questionnaire(link, setup, label) {
  const questions = html("div", { class: "questions" });
  const error = errorLine();
  const play = html("button", { type: "submit", class: "primary" }, label);

  function arrange() {
    const focused = document.activeElement?.id;
    const rows = setup
      .fields()
      .map((field) => (field.choices ? radios : entry)(setup, field, arrange));
    setChildren(questions, rows);
    if (focused) document.getElementById(focused)?.focus();
  }

  async function create() {
    const { match } = await link.request("create", setup.plan());

    // Back from the table should lead to the menu, not to this page.
    location.replace(`#/m/${match}`);
  }

  async function submit() {
    play.disabled = true;
    play.disabled = await attempt(create, error.show);
  }

  arrange();
  const rules = linkButton(say("rules"), `#/rules/${setup.game.id}`);
  return form({}, submit, questions, error.element, html("div", { class: "buttons" }, rules, play));
}

function radios(setup, field, changed) {
  const choices = [...field.choices].map(([value, label]) => {
    function onchange() {
      setup.answers.set(field.name, value);
      changed();
    }
    const id = `${field.name}-${value}`;
    const checked = value === setup.value(field);
    const input = html("input", { type: "radio", id, name: field.name, checked, onchange });
    return html("label", {}, input, html("span", {}, label));
  });
  return html(
    "fieldset",
    {},
    html("legend", {}, field.label),
    html("div", { class: "choices" }, choices),
  );
}

function entry(setup, field) {
  const { type, minimum, maximum, multipleOf } = field.schema;
  const isNumber = type === "integer" || type === "number";
  const step = multipleOf ?? (type === "integer" ? 1 : "any");

  const input = html("input", {
    id: field.name,
    value: setup.value(field),
    ...(isNumber && { type: "number", min: minimum, max: maximum, step, required: true }),
    oninput: () =>
      setup.answers.set(field.name, isNumber ? input.valueAsNumber : input.value.trim()),
  });
  return labelled(field.label, input);
}
