import io
import tracemalloc
from datetime import date
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.games.checkers import GAME
from domain.games.checkers.pdn import PDN, tokens
from domain.games.checkers.state import Drawn, Moved, Options
from domain.match.recording import play_record
from domain.randomness import Random
from domain.records import Played, Record, Unreadable
from domain.result import won_by
from tests.support.rules import Table, told

TAGS = '[White "Белые"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n\n'
MOVES = "1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. a3-b4 1-0\n"
CLEAN = TAGS + MOVES

ACTIONS = [(0, "c3-d4"), (1, "f6-e5"), (0, "d4:f6"), (1, "g7:e5"), (0, "a3-b4")]
RECORD = Record(("Белые", "Чёрные"), ACTIONS, won_by([0], 2, "recorded"), {"variant": "russian"})


def read(text):
    return list(PDN.read(io.BytesIO(text.encode() if isinstance(text, str) else text)))


def imported(record):
    return [change for _, _, change in play_record(GAME, record, 0)]


def cause(unreadable):
    return told(GAME, unreadable.cause)


@cache
def random_game(variant, fen="", names=("First", "Second")):
    table, random = Table(GAME, variant=variant, fen=fen), Random(variant)
    while not table.result:
        table.play(random.choice(table.legal(table.acting_seats()[0])))

    events = [entry.event for entry in table.entries if isinstance(entry.event, Moved | Drawn)]
    return table, PDN.write(
        Played(names, date(2026, 1, 2), Options(variant, fen), events, table.result)
    )


@pytest.mark.parametrize(
    "movetext",
    [
        MOVES,
        "1.C3-D4 F6-E5 2.D4:F6 G7:E5 3.A3-B4 1:0",
        "1. cd4 fe5 2. df6 g:e5 3. ab4 2-0",
        "1. c3d4 f6e5 2. d4xf6 g7-e5 3. a3xb4 *",
        "1. с3–d4, f6 - е5 2. d4хf6 g7×e5 3. а3-\nb4 1 - 0",
        "1. c3-d4! f6-e5?! $6 2. d4:f6* 2... g7:e5(?) +- 3. a3-b4*",
        "{a ( [note]\n1-0} 1. c3-d4 (1. e3-f4 {)} (1. g3-h4 0-1) *) 1. ... f6-e5 ; 0-1\n"
        "% 2. a3-b4\n2. d4:f6 g7:e5 3. a3-b4 1-0 {the end}",
    ],
)
def test_the_spellings_of_other_programs_give_the_same_game(movetext):
    assert read(TAGS + movetext) == [RECORD]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n") + "\x1a",
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " "),
        CLEAN.replace("\n", " \t\n\n  "),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        CLEAN.replace("[White", "[ WHITE  ").replace("GameType", "gametype"),
        CLEAN.replace('"25"', '"25,W,8,8,A0,0"'),
        CLEAN.replace('[GameType "25"]', "[Round 17]\n[Game # 6]"),
        CLEAN.replace('[Result "1-0"]', '[Event "A "big" one"]\n{note}\n[Event "Again"]'),
        "Club games (round 3-4) [draft\n\n" + CLEAN + "\nPrinted 1-2-2026\n",
        "{ A note on the file. }\n" + CLEAN,
        CLEAN.encode().replace(b"2.", "{ход}".encode("cp1251")),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_game(text):
    assert read(text) == [RECORD]


def test_english_is_told_by_its_numbers_and_black_is_the_first_seat():
    (game,) = read('[White "W"][Black "B"] 1. 11-15 23x18 2. 09-14 18x11 1-0')
    assert (game.names, game.options, game.result.winners) == (
        ("B", "W"),
        {"variant": "english"},
        (0,),
    )
    assert game.moves == [(0, "11-15"), (1, "23-18"), (0, "9-14"), (1, "18x11")]


def test_a_capture_towards_the_b_file_is_not_mistaken_for_a_numbered_square():
    (game,) = read('[FEN "W:Wd4:Bc5,h8"] 1. d4:b6 *')
    assert (game.options["variant"], game.moves) == ("russian", [(0, "d4:b6")])


def test_a_move_that_looks_like_a_result_is_a_move():
    (game,) = read('[FEN "B:W6,14,32:B1"] 1. 1-17 32-27 1-1')
    assert game.moves == [(0, "1x10x17"), (1, "32-27")]
    assert game.result.outcomes == ("draw", "draw")


def test_moves_typed_with_no_tags_are_an_unfinished_game():
    (game,) = read("My game\n1. c3-d4 f6-e5")
    assert (game.names, game.moves, game.result) == (("", ""), ACTIONS[:2], None)


def test_an_imported_game_goes_on_past_our_draws_and_keeps_its_result():
    (game,) = read('[FEN "W:WKc1:BKb8"]' + " c1-d2 b8-a7 d2-c1 a7-b8" * 10 + " 0-1")
    changes = imported(game)

    assert not any(isinstance(event, Drawn) for change in changes for event in change.events)
    assert (len(game.moves), changes[-1].match.result.winners) == (40, (1,))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (CLEAN.replace("d4:f6", "a3-b4"), "half-move 3 (a3-b4): Capturing is compulsory: d4:f6."),
        (CLEAN.replace("f6-e5", "oops"), "half-move 2 (oops): “oops” is not a move"),
        (CLEAN.replace("f6-e5", "f6-e5)"), "half-move 3 ()): “)” is not a move"),
        (CLEAN.replace("f6-e5", "\x1b[2J"), "half-move 2 (␛)"),
        (CLEAN.replace("2.", "[2."), "half-move 3 ([2. d4:f6"),
        (CLEAN.replace("2.", "{ 2."), "A comment after half-move 2 is never closed."),
        (CLEAN.replace("2.", "( 2."), "A variation after half-move 2 is never closed."),
        (CLEAN.replace("b4 1-0", "b4 0-1"), "The Result tag says 1-0, but the moves end with 0-1."),
        (CLEAN.replace('"25"', '"20"'), "GameType “20” is another game."),
        (CLEAN.replace('"25"]', '"25'), 'The tag “[GameType "25” is cut off'),
        ('[FEN "W:Wc4:Bf6"]' + CLEAN, "There is no square c4 in play."),
        (CLEAN.removesuffix(" 1-0\n"), "cut off after half-move 5 (a3-b4)"),
        (CLEAN.removesuffix("4 1-0\n"), "cut off at half-move 5 (a3-b)"),
        (CLEAN.replace("f6-e5", "2-1"), "half-move 2 (2-1): There is no square 1 in play."),
        ('[FEN "W:WKc1:BKb8"]' + TAGS + "cd2 ba7 dc1 ab8 " * 1251 + "*", "longer than 5,000"),
        (
            '[FEN "W:Wc3:Bd4"]' + TAGS + "c3:e5 e5-f6 *",
            "half-move 2 (e5-f6): The game is already over",
        ),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_game_is_named_with_its_cause_and_the_others_come_in(text, told):
    before, bad, after = read(f"{CLEAN}\n{text}\n\n{CLEAN}")
    assert (before, bad.names, after) == (RECORD, RECORD.names, RECORD)
    assert told in cause(bad)


@pytest.mark.parametrize("stump", ["[", "[Whi", '[White "Бе', '[White "A"]'])
def test_a_game_cut_off_among_its_tags_does_not_spoil_the_next(stump):
    bad, after = read(f"{stump}\n\n{CLEAN}")
    assert "cut off" in cause(bad)
    assert after == RECORD


@pytest.mark.parametrize("text", ["", "Dear reader,\nno games today.", "{ 1. c3-d4 }"])
def test_prose_is_not_taken_for_a_game(text):
    assert read(text) == []


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16"])
def test_names_in_another_encoding_are_not_garbled_in_silence(encoding):
    games = read(CLEAN.encode(encoding))
    assert games and all("UTF-8" in cause(game) for game in games)


def test_the_edge_of_the_reading_window_may_fall_anywhere():
    for padding in range(tokens.CHUNK - len(CLEAN), tokens.CHUNK, 3):
        assert read("{" + "x" * padding + "}" + CLEAN) == [RECORD]


def test_a_long_file_is_read_in_flat_memory_and_left_open():
    game = CLEAN.replace("2.", "{" + "chat " * 20_000 + "}").replace("\n", " ")
    file = io.BytesIO(game.encode() * 60)

    tracemalloc.start()
    count = sum(record == RECORD for record in PDN.read(file))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert count == 60
    assert peak < len(file.getvalue()) / 5


@pytest.mark.parametrize(
    ("variant", "fen"),
    [
        ("russian", ""),
        ("english", ""),
        ("russian", "B:Wa1,Kc1:Bb6,Kh8"),
        ("english", "W:W21,K30:B5,K2"),
    ],
)
def test_an_export_comes_back_as_the_same_game(variant, fen):
    names = ('"] [Result "0-0', "C:\\ {x} \\")
    table, text = random_game(variant, fen, names)
    (game,) = read(text)
    match = imported(game)[-1].match

    assert game.names == names
    assert match.state.position == table.state.position
    assert match.result.outcomes == table.result.outcomes


def test_an_export_is_plain_pdn():
    events = [Moved(1, "f6-e5"), Moved(0, "d4:f6", ("e5",))]
    played = Played(("A", "B\nC"), date(2026, 1, 2), Options(fen="B:Wd4:Bf6,h8"), events, None)
    tags, movetext = PDN.write(played).split("\n\n")

    assert movetext == "1... f6-e5 2. d4xf6 *\n"
    assert tags.splitlines()[2:] == [
        '[Date "2026.01.02"]',
        '[Round "?"]',
        '[White "A"]',
        '[Black "B␊C"]',
        '[Result "*"]',
        '[GameType "25"]',
        '[SetUp "1"]',
        '[FEN "B:Wd4:Bf6,h8"]',
    ]


variants = st.sampled_from(["russian", "english"])
scraps = st.binary(max_size=3) | st.text('[]{}()"\\*.-:x/ \n012ac%', max_size=3).map(str.encode)
edits = st.tuples(st.floats(0, 1), st.integers(0, 12), scraps)


@settings(max_examples=150)
@given(variants, st.lists(edits, min_size=1, max_size=4))
def test_damage_gives_playable_games_or_causes_and_spares_the_neighbours(variant, edits):
    text = random_game(variant)[1].encode()
    for share, length, scrap in edits:
        place = int(share * len(text))
        text = text[:place] + scrap + text[place + length :]

    first, *damaged, last = read(CLEAN.encode() + text + b"\n\n" + CLEAN.encode())
    assert first == last == RECORD
    assert damaged

    for game in damaged:
        if isinstance(game, Unreadable):
            assert cause(game).isprintable()
        else:
            assert imported(game)[-1].match.played == len(game.moves)


@settings(max_examples=150)
@given(variants, st.data())
def test_a_game_that_is_cut_off_never_passes_for_a_shorter_one(variant, data):
    text = random_game(variant)[1]
    (game,) = read(text[: data.draw(st.integers(1, len(text)))])
    assert isinstance(game, Unreadable) or [game] == read(text)
