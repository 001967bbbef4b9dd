"""The system's Chromium."""

from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.support.programs import program
from tests.support.wire import PATIENCE

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=PATIENCE * 1000)


@asynccontextmanager
async def chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=path, args=QUIET)


@asynccontextmanager
async def visit(browser, url, **options):
    """A page that fails the test if a script throws or the security policy blocks something."""
    context = await browser.new_context(**options)
    context.set_default_timeout(PATIENCE * 1000)
    page = await context.new_page()

    problems = []
    page.on("pageerror", problems.append)
    page.on("console", lambda line: "Security Policy" in line.text and problems.append(line.text))

    async with context:
        await page.goto(url)
        yield page
    assert problems == []


def visit_as(browser, server, player, route, **options):
    """A page of a browser that already holds the player's token."""
    stored = [{"name": "bunker:/:token", "value": player.token}]
    storage = {"cookies": [], "origins": [{"origin": server.url, "localStorage": stored}]}
    return visit(browser, f"{server.url}/#/{route}", storage_state=storage, **options)


async def press(within, name):
    await within.get_by_role("button", name=name, exact=True).click()


async def follow(within, name):
    await within.get_by_role("link", name=name, exact=True).first.click()


def place(page, target):
    return page.locator(f'.felt [data-id="{target}"]')


async def pick(page, move):
    """Makes a scene's move by clicks. A card may be partly covered, but never its corner."""
    path = move.get("path", [])
    for target in path:
        await page.locator(f'.felt .target[data-id="{target}"]').click(position={"x": 8, "y": 8})

    button = page.locator(f'.moves [data-action="{move["action"]}"]')
    if not path or await button.count():
        await button.click()
