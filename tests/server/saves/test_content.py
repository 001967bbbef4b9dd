import json

import pytest
from click.testing import CliRunner

from domain.content import shipped_content
from domain.registry import installed_games
from server.cli import main
from server.content import games_with_content
from server.errors import OperatorError

SHIPPED = shipped_content("domain.games.story")["story.toml"]


def content_in(folder, text, name="story.toml"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(text.encode())
    return games_with_content(folder)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("grants_a_day = 3", "grants_a_day = 0", "`grants_a_day`"),
        ("grants_a_day = 3", "grants_per_day = 3", "`grants_per_day`"),
        ("grants_a_day = 3", "grants_a_day = ", "line 5"),
        ("[0, 50, 75, 100]", "[0, 50, 175]", r"`days\.release_chances\[2\]`"),
        ("least_toxin = 10", "least_toxin = 90", "`least_toxin` is more"),
        ('game = "ur"', 'game = "go"', "'go' exactly once"),
        ('size = "expert"', 'size = "huge"', "minesweeper, hard: “size” must be one of"),
        ("seats = 4", "seats = 1", "poker, easy: This game takes 2 to 9 seats"),
    ],
)
def test_a_bad_file_is_refused_by_file_and_field(tmp_path, old, new, cause):
    with pytest.raises(OperatorError, match=rf"story\.toml: .*{cause}"):
        content_in(tmp_path, SHIPPED.replace(old, new))


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("stroy.toml", "story.toml"),
        ("story/story.toml", "story.toml"),
        ("quests/mine.toml", r"wayfarer/\*"),
        ("ponds.tmj", r"meadows/\*"),
        ("wayfarer/quests/mine.toml.txt", "take .txt off"),
        ("meadows/maps/ponds.tmx", "as JSON"),
    ],
)
def test_a_misnamed_file_is_not_silently_ignored(tmp_path, name, advice):
    with pytest.raises(OperatorError, match=f"{name} is not a content file; .*{advice}"):
        content_in(tmp_path, SHIPPED, name)


def test_what_other_programs_leave_in_the_folder_is_passed_over(tmp_path):
    litter = ["._story.toml", ".git/x.toml", "idle/.#perks.toml", "idle/notes.txt", "story.toml~"]
    for name in litter:
        assert content_in(tmp_path, "\0", name) == installed_games()

    ponds = shipped_content("domain.games.meadows")["meadows/maps/ponds.tmj"]
    content_in(tmp_path, ponds, "meadows/maps/ponds.tmj")
    games = content_in(tmp_path, "<map/>", "meadows/maps/ponds.tmx")
    assert games["meadows"] is not installed_games()["meadows"]


def test_an_empty_file_does_not_wipe_out_the_shipped_one(tmp_path):
    with pytest.raises(OperatorError, match=r"idle/perks\.toml: the file is empty"):
        content_in(tmp_path, "\r\n", "idle/perks.toml")


def test_of_two_files_that_differ_in_case_neither_is_silently_dropped(tmp_path):
    content_in(tmp_path, SHIPPED, "Story.toml")
    with pytest.raises(OperatorError, match=r"story\.toml: two files have this name"):
        content_in(tmp_path, SHIPPED)


async def test_a_save_takes_up_new_numbers_and_replays_without_their_file(server, tmp_path):
    client = await server.guest()
    save = await client.create("story", ["me"])

    edited = SHIPPED.replace("target = 10\n", "target = 2\n").replace('"tonk"', '" Tonk"')
    games = content_in(tmp_path, "\ufeff" + edited.replace("\n", "\r\n"), "Story.TOML")
    await server.restart(games=games)
    assert (await (await server.returning(client)).watch(save))["view"]["locked"] == ["tictactoe"]

    await server.restart()
    room = await server.core.hall.room(save)
    assert room.match.state.locked == ["tictactoe"]


def test_sim_plays_a_year():
    answer = CliRunner().invoke(main, ["sim", "story", "--json"], catch_exceptions=False)
    days = [json.loads(line) for line in answer.stdout.splitlines()]

    assert [day["day"] for day in days] == list(range(1, 366))
    assert 3 < days[-1]["chess"] <= 3 + 3 * 365
    assert all(0 <= day[meter] <= 100 for day in days for meter in ("stress", "poisoning", "toxin"))
