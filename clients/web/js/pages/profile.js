// Any player: ratings with their chart, and finished games.

import { button, html, linkButton, section, setChildren } from "../dom.js";
import { matchRow } from "../lobby/match-row.js";
import { PagedList } from "../lobby/paged-list.js";
import { orToast } from "../news/toasts.js";
import { challengeButton, muteButton, presenceDot, ratingText } from "../people.js";
import { ratingChart } from "../rating-chart.js";
import { dateText, say } from "../texts.js";

export async function profilePage({ link, games, subject }) {
  const profile = await link.request("profile", { player: subject || undefined });
  const { player, name, online, since } = profile;

  const history = new PagedList({
    fetch: (after) => link.request("tables", { list: "history", player, after }),
    field: "matches",
    draw: (info) => pastRow(games.get(info.game), info, player),
    empty: say("none-history"),
  });
  const [ratings] = await Promise.all([ratingsPanel(link, games, profile), history.refresh()]);

  const towardsOthers = !link.onlyLooks && [
    challengeButton(player, "primary"),
    muteButton(link, profile),
  ];
  const actions = player === link.player ? linkButton(say("account"), "#/account") : towardsOthers;
  const heading = html(
    "h1",
    {},
    presenceDot(online),
    html("bdi", {}, name),
    html("small", {}, say("member-since", { date: dateText(since) })),
  );
  const element = html(
    "div",
    { class: "page narrow" },
    html("header", {}, heading, actions),
    ratings,
    section(say("list-history"), history.element),
  );
  return { title: name, element };
}

function pastRow(game, info, player) {
  const outcome = info.seats.find((seat) => seat.player === player)?.outcome;
  const mark = outcome && html("mark", { class: outcome }, say(`outcome-${outcome}`));
  return matchRow(game, info, { href: `#/replay/${info.match}`, mark });
}

async function ratingsPanel(link, games, { player, ratings }) {
  if (ratings.length === 0) {
    return section(say("ratings"), html("p", { class: "quiet" }, say("none-ratings")));
  }

  const chart = html("div");
  async function show(chosen) {
    const { game } = ratings[chosen];
    const { points } = await link.request("rating_history", { game, player });
    const label = say("rating-chart", { game: games.get(game).title });

    setChildren(chart, points.length > 0 && ratingChart(points, label));
    for (const [index, card] of cards.entries()) {
      card.setAttribute("aria-current", index === chosen);
    }
  }

  const cards = ratings.map((rating, index) => {
    const words = [
      html("span", {}, games.get(rating.game).title),
      html("strong", {}, ratingText(rating)),
      html("small", {}, `${say("games-played")}: ${rating.games}`),
    ];
    return button(words, () => orToast(() => show(index)));
  });

  await show(0);
  return section(say("ratings"), html("div", { class: "ratings" }, cards), chart);
}
