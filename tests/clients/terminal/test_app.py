"""The terminal client against a real server, as a person would use it."""

import pytest
from textual.events import Click, Key

from tests.support.servers import eventually
from tests.support.terminal import piloted

MATE_BY_PROMOTION = "7k/P7/6K1/8/8/8/8/8 w - - 0 1"


def actions(server):
    query = (
        "SELECT action FROM events WHERE version > 4 AND action NOT NULL AND actor NOT LIKE 'bot%'"
    )
    return [action for (action,) in server.sql(query)]


async def choose_game(terminal, game):
    await terminal.shows("Just games")
    await terminal.press("down", "enter")
    await terminal.shows("Board games")
    await terminal.click_on(f" {terminal.app.games[game].title}  ")
    await terminal.shows("Esc back")


async def test_from_the_menu_to_a_result_and_again(server):
    async with piloted(server) as terminal:
        await choose_game(terminal, "chess")
        await terminal.press("right", "enter")
        await terminal.shows("Your move.")
        assert "medium bot" in terminal.text()

        await terminal.press("escape", "end", "enter")
        await terminal.shows("Resign this game?")
        await terminal.press("down", "enter")
        await terminal.shows("You lost.")

        await terminal.press("enter")
        await terminal.shows("h    g    f")


async def test_moves_by_arrows_mouse_typing_and_a_russian_layout(server):
    friend = await server.guest()
    async with piloted(server) as terminal:
        match = await terminal.open("chess", ["me", "open"])
        await friend.ok("join", match=match)

        async def reply(action, notation):
            await friend.turn(match)
            await friend.act(match, action)
            await terminal.shows(notation)

        await terminal.shows("Your move.")
        await terminal.click("e2")
        await terminal.click("e4")
        await reply("a6", "1… a6")

        await terminal.press("left", "down", "down", "enter", "up", "up", "enter")
        await reply("a5", "2… a5")

        await terminal.type("Ke3")
        await terminal.shows("A king moves one square")
        await terminal.type("п1а3")
        await reply("a4", "3… a4")

    assert actions(server)[::2] == ["e2e4", "d2d4", "g1f3"]


async def test_space_and_a_right_click_take_the_alternate_move(server):
    async with piloted(server) as terminal:
        await terminal.open("minesweeper", ["me"])
        await terminal.press("space")
        await eventually(lambda: terminal.text().count("⚑") == 1)

        corner = terminal.app.screen.felt.canvas.spots[0].id
        await terminal.click(corner, button=3)
        await eventually(lambda: terminal.text().count("⚑") == 2)


async def test_set_up_offers_options_when_they_apply_and_shows_a_refusal(server):
    async with piloted(server) as terminal:
        await choose_game(terminal, "minesweeper")
        assert "5…30" not in terminal.text()

        await terminal.press("left")
        await terminal.shows("5…30")
        await terminal.app.screen.query_one("#option-columns").focus().wait_for_refresh()
        await terminal.type("99")
        await terminal.shows("from 5 to 30")


async def test_the_language_switches_from_a_russian_layout_and_is_remembered(server):
    async with piloted(server) as terminal:
        await terminal.press("д")
        await terminal.shows("Просто игры")
        await terminal.press("к")
        await terminal.shows("прокрутка")
    assert '"ru"' in (server.data / "client.json").read_text()


async def test_a_returning_player_continues_their_match(server):
    async with piloted(server) as terminal:
        match = await terminal.open("tictactoe", ["me", "bot:easy"])

    async with piloted(server) as terminal:
        await terminal.shows("your turn")
        await terminal.press("end", "enter")
        await terminal.shows(match)


@pytest.mark.parametrize(("game", "words"), [("wayfarer", "Market"), ("meadows", "Hearts")])
async def test_a_save_waits_under_continue(server, game, words):
    async with piloted(server) as terminal:
        await terminal.app.open_save(terminal.app.games[game])
        await terminal.shows(words)

    async with piloted(server) as terminal:
        await terminal.shows("CONTINUE")
        await terminal.press("end", "enter")
        await terminal.shows(words)


async def test_an_invited_guest_gives_a_name_and_sits_down(server):
    host = await server.guest("[b]x[/b]\x1b[2J")
    match = await host.create("tictactoe", ["me", "open"])

    async with piloted(server, invite=match) as terminal:
        await terminal.shows("Your name")
        await terminal.type("Pal")
        await terminal.shows("Waiting for [b]x[/b]␛[2J")
    assert (await host.turn(match))["seats"][1]["name"] == "Pal"


async def test_a_move_made_while_the_server_is_away_arrives_once(server):
    async with piloted(server) as terminal:
        await terminal.open("tictactoe", ["me", "bot:hard"])
        await server.stop()
        await terminal.shows("Reconnecting")
        await terminal.type("a1")

        await server.start()
        await terminal.shows("Tester: a1")
        assert "Reconnecting" not in terminal.text()
    assert actions(server) == ["a1"]


async def test_the_table_follows_a_resize_and_needs_no_colour(server, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with piloted(server) as terminal:
        await terminal.open("chess", ["me", "bot:easy"])
        for size in [(130, 42), (56, 16), (80, 24)]:
            await terminal.pilot.resize_terminal(*size)
            await eventually(lambda size=size: terminal.app.screen.felt.canvas.width == size[0])
            assert terminal.text().count("♙") >= 8 and terminal.text().count("♟") >= 8

        canvas = terminal.app.screen.felt.canvas
        styles = [segment.style for y in range(24) for segment in canvas.segments(y)]
        assert not any(style.color or style.bgcolor for style in styles)


async def test_keys_in_one_burst_act_as_if_pressed_slowly(server):
    async with piloted(server) as terminal:
        await terminal.shows("Just games")
        custom_size = ["down", "enter", "left", "end", "enter", "left"]
        for key in [*custom_size, "down", "7", "down", "9", "down", "8", "enter"]:
            terminal.app.post_message(Key(key, key if key.isdigit() else None))

        await terminal.shows("Mines left: 8")
        rows = terminal.app.screen.felt.model.scene.table.rows
        assert (len(rows[0]), len(rows)) == (7, 9)


async def test_a_hint_is_played_by_enter_alone(server):
    async with piloted(server) as terminal:
        await terminal.open("chess", ["me", "bot:easy"], options={"fen": MATE_BY_PROMOTION})
        await terminal.press("!")
        await terminal.shows("Hint: a7a8")
        await terminal.press("enter", "enter", "enter")
        await terminal.shows("Checkmate")


async def test_a_double_click_does_not_press_the_button_that_comes_next(server):
    async with piloted(server) as terminal:
        await terminal.open("chess", ["me", "bot:easy"], options={"fen": MATE_BY_PROMOTION})
        for target in ("a7", "a8", "button a7a8q"):
            await terminal.click(target)
        await terminal.shows("Play again")

        felt = terminal.app.screen.felt
        again = next(spot for spot in felt.canvas.spots if spot.id == "button /again")
        felt.on_click(Click(felt, again.x, again.y, 0, 0, 1, False, False, False, chain=2))
        assert not felt.model.is_sending


@pytest.mark.parametrize("typed", ["1200", "1,200", "1 200"])
async def test_an_amount_is_typed_as_people_write_it(server, typed):
    friend = await server.guest()
    async with piloted(server) as terminal:
        match = await terminal.open("poker", ["me", "open"])
        await friend.ok("join", match=match)
        if (await friend.until(match, lambda update: update["status"] == "playing"))["legal"]:
            await friend.act(match, "call")

        await terminal.shows("… ]")
        await terminal.click("button raise")
        await terminal.type(typed)
        await terminal.shows("Tester raises to 1200")


async def test_a_month_away_shows_a_greeting_a_summary_the_journal_and_a_camp_that_fits(host):
    server = await host.start(dev=True)
    async with piloted(server, "ru") as terminal:
        link = terminal.app.link
        setup = {"stage": 3, "resources": {"tictactoe": 50, "senet": 50}}
        save = (await link.request("create", game="story", setup=setup))["match"]
        await link.act(save, "difficulty easy")
        await link.request("unwatch", match=save)
        await link.request("advance", seconds=30 * 86_400)

        await terminal.shows("Просто игры")
        await terminal.press("enter")
        for last_words in ("сильнее.", "приборы."):
            await terminal.shows(last_words)
            await terminal.shows("Токсин +")
            await terminal.click("button continue")

        await terminal.shows("Сбежать из бункера")
        assert all(words in terminal.text() for words in ("Тонк", "Золотые зубы", "Отравление"))
