// The replay viewer: a past match on its real scenes, with the inspector where it is allowed.

import { button, html, labelled, linkButton, select } from "../dom.js";
import { paced } from "../pacing.js";
import { askToFork } from "../replay/fork.js";
import { Inspector } from "../replay/inspector.js";
import { Playhead } from "../replay/playhead.js";
import { tickTransport } from "../replay/ticks.js";
import { Timeline } from "../replay/timeline.js";
import { listenToReplayKeys, transport } from "../replay/transport.js";
import { Felt } from "../table/felt.js";
import { Stage } from "../table/stage.js";
import { say } from "../texts.js";

// Safari refuses more than 100 changes of the address in 30 seconds.
const ADDRESS_PAUSE = 400;

export async function replayPage({ link, games, subject, detail, signal }) {
  const playhead = new Playhead(link, subject, signal);
  const prompt = html("p", { class: "prompt" });
  const extras = html("div", { class: "extras" }, new Timeline(playhead).element);

  const felt = new Felt({ play() {}, changed() {} });
  const controls = [prompt, tickTransport(playhead), transport(playhead)];
  const stage = new Stage(felt, { controls, beside: extras });
  const keepAddress = paced(() => signal.aborted || writeAddress(playhead), ADDRESS_PAUSE);

  playhead.follow(({ update }) => {
    const { game, scene, version } = update;
    stage.show(games.get(game), scene, []);
    stage.element.dataset.version = version;
    prompt.textContent = scene.prompt;
  });

  await playhead.load({ at: /^\d+$/.test(detail) ? Number(detail) : undefined });
  if (signal.aborted) return null;

  const game = games.get(playhead.frame.update.game);
  const element = html("div", { class: "replay" }, stage.element);
  stage.setTitle(game, say("replay"));
  extras.append(tools(playhead, game, element));

  playhead.addEventListener("frame", keepAddress);
  listenToReplayKeys(playhead, signal);
  return { title: `${say("replay")} · ${game.title}`, element };
}

/** So that a reload, a copied link and a change of language all keep the moment. */
function writeAddress({ match, version }) {
  history.replaceState(null, "", `#/replay/${match}/${version}`);
}

function tools(playhead, game, page) {
  const { may_fork, may_inspect, update } = playhead.frame;
  const main = [
    may_fork && forkButton(playhead, game),
    linkButton(say(game.saved ? "resume" : "open-match"), `#/m/${playhead.match}`),
    may_inspect && inspectorSwitch(playhead, page),
  ];
  const hasOneView = game.seats[1] === 1 && update.seat !== null;
  const chooser = !hasOneView && seatChooser(playhead);
  return html("div", { class: "tools" }, chooser, html("div", { class: "main" }, main));
}

function forkButton(playhead, game) {
  const element = button(say("fork"), () => askToFork(playhead, game), { class: "primary" });
  playhead.follow(({ update }) => {
    element.disabled = update.status !== "playing";
  });
  return element;
}

function seatChooser(playhead) {
  const { seats, update } = playhead.frame;
  const label = say("replay-seat");
  const choices = [...seats, null].map((seat) => [seat, say("replay-spectator")]);
  const chooser = select(label, choices, update.seat, (seat) => playhead.lookFrom(seat));

  // The earliest moments do not know yet who will sit where.
  playhead.follow((frame) => {
    for (const [index, seat] of seats.entries()) {
      chooser.options[index].text = frame.update.seats[seat].name;
    }
  });
  return labelled(label, chooser);
}

function inspectorSwitch(playhead, page) {
  const inspector = new Inspector(playhead);
  page.append(inspector.element, inspector.viewsElement);

  const flip = () => element.setAttribute("aria-checked", page.classList.toggle("inspecting"));
  const element = button(say("inspector"), flip, { role: "switch", class: "switch" });
  flip();
  return element;
}
