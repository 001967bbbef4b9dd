"""A browser's table page that shows whatever scenes a test hands it."""

import json
from contextlib import asynccontextmanager

import msgspec

from domain.match.presenting import Audience
from domain.registry import installed_games
from tests.support.browser import visit
from tests.support.rules import Table

# The link is never opened. It notes actions, and answers them when the test says so.
OPEN_TABLE = """
async (update) => {
  const { tablePage } = await import("./js/pages/table.js");
  const { Link } = await import("./js/link.js");
  const { Agenda } = await import("./js/news/agenda.js");

  const link = new Link();
  const answered = new Promise((resolve) => (window.answer = resolve));
  window.sent = [];
  link.act = (_, action) => sent.push(action) && answered;
  link.watch = async (_, listener) => {
    window.show = (scene) => listener({ ...update, scene });
    listener(update);
  };

  const games = { get: () => ({ title: "Game", downloads: [], seats: [1, 1], saved: true }) };
  window.table?.abort();
  window.table = new AbortController();
  const { signal } = table;
  const page = await tablePage({ link, agenda: new Agenda(link), games, signal });
  document.querySelector("main").replaceChildren(page.element);
}
"""


def wired(value):
    return json.loads(msgspec.json.encode(value))


async def show(page, scene):
    await page.evaluate("(scene) => show(scene)", wired(scene))


async def open_table(page):
    update = Table(installed_games()["story"], seats=1).moment().update(Audience(0), [])
    await page.evaluate(OPEN_TABLE, wired(update))


@asynccontextmanager
async def saved_game(browser, server, **options):
    async with visit(browser, server.url, **options) as page:
        await page.locator(".menu").wait_for()
        await open_table(page)
        yield page
