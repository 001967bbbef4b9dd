// The best of one game: by rating where people play each other, and else by time.

import { html, linkButton, section } from "../dom.js";
import { byTitle, favourite, gameSelect, isForCompany } from "../game-chooser.js";
import { PagedList } from "../lobby/paged-list.js";
import { nameLink, ratingText } from "../people.js";
import { clockText, say } from "../texts.js";

export async function leadersPage({ link, games, subject }) {
  const candidates = byTitle(games).filter((game) => !game.saved && !game.cooperative);
  const game = candidates.find(({ id }) => id === subject) ?? favourite(candidates);
  const chooser = gameSelect(candidates, game, ({ id }) => location.replace(`#/leaders/${id}`));

  const element = html(
    "div",
    { class: "page narrow" },
    html("header", {}, html("h1", {}, say("leaderboards")), chooser),
    await (isForCompany(game) ? byRating : byTime)(link, game),
  );
  return { title: say("leaderboards"), element };
}

async function byRating(link, game) {
  function draw(rating, index) {
    const played = html("small", {}, `${say("games-played")}: ${rating.games}`);
    return rankRow(link, rating, index, played, html("b", {}, ratingText(rating)));
  }

  const fetch = (after) => link.request("leaderboard", { game: game.id, after });
  const list = new PagedList({ fetch, field: "ratings", draw, empty: say("none-ratings") });
  await list.refresh();
  return section(say("ratings"), list.element, html("small", {}, say("provisional")));
}

async function byTime(link, game) {
  const { times } = await link.request("best_times", { game: game.id, everyone: true });
  if (times.length === 0) {
    return section(say("everyones-times"), html("p", { class: "quiet" }, say("none-times")));
  }

  function draw(best, index) {
    const replay = linkButton(say("replay"), `#/replay/${best.match}`);
    return rankRow(link, best, index, replay, html("b", {}, clockText(best.millis)));
  }

  return [...Map.groupBy(times, (best) => best.title)].map(([title, rivals]) => {
    return section(title, html("ol", { class: "rows" }, rivals.map(draw)));
  });
}

function rankRow(link, person, index, ...figures) {
  const rank = html("span", { class: "rank" }, String(index + 1));
  const kind = person.player === link.player && "self";
  return html("li", { class: kind }, rank, nameLink(person), figures);
}
