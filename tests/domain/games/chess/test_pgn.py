import io
import re
from datetime import date
from random import Random

import chess.pgn
import pytest

from domain.games.chess import GAME
from domain.games.chess.pgn import PGN
from domain.games.chess.pgn.scanning import LONGEST_LINE, MOST_PLIES
from domain.games.chess.state import Options
from domain.match.recording import play_record, write_record
from domain.records import Played, Record, Unreadable
from domain.result import won_by
from tests.support.rules import Table, told

TAGS = '[Event "Club night"]\n[White "Белые"]\n[Black "Second"]\n[Result "1-0"]\n\n'
MOVES = "1. e4 e5 2. Bc4 Nc6\n3. Qh5 Nf6 4. Qxf7# 1-0\n"
CLEAN = TAGS + MOVES
UCI = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"]
RECORD = Record(
    names=("Белые", "Second"),
    moves=[(number % 2, uci) for number, uci in enumerate(UCI)],
    result=won_by([0], 2, "recorded"),
)

ANNOTATED = """{ A comment
[%clk 1:00:00] over lines, with 1-0 and ( in it

} 1.e4!? $1 (1. d4 d5 (1... Nf6 { ) } 0-1) 2. c4) 1...e5 ; to the end of the line 2. d4
% escaped 2. d4
2. Bc4 += Nc6 3. Qh5 ?! 3. ... Nf6?? +- 4. Qxf7# { Mate. } 1-0 { Afterwards. }
"""

AS_SAVED = {
    "BOM and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "empty lines": CLEAN.replace("\n", "\n\n\n"),
    "one line": CLEAN.replace("\n", " "),
    "spaces": CLEAN.replace(" ", " \t\xa0").replace("\n", "  \n  "),
    "title and footer": f"Round 1 of 2024 (club games)\n\n{CLEAN}\nThe end.\n",
    "title like a game": f"1. Club games [draft]\n*** 2024 ***\n\n{CLEAN}",
    "lower case": TAGS.replace("White", "white") + MOVES.lower(),
    "upper case": TAGS.replace("White", "WHITE") + MOVES.upper(),
    "no numbers": TAGS + re.sub(r"\d\. ", "", MOVES),
    "no dots": TAGS + MOVES.replace(".", ""),
    "long dashes": CLEAN.replace("1-0", "1 – 0"),
    "result only in its tag": TAGS + MOVES.replace("1-0", "*"),
    "annotated": TAGS + ANNOTATED,
}


def read(text):
    return list(PGN.read(io.BytesIO(text if isinstance(text, bytes) else text.encode())))


def final_match(record):
    *_, (_, _, change) = play_record(GAME, record, 0)
    return change.match


def cause(unreadable):
    return told(GAME, unreadable.cause)


@pytest.mark.parametrize("text", AS_SAVED.values(), ids=AS_SAVED)
def test_files_as_people_save_them_read_like_a_clean_one(text):
    assert read(text) == [RECORD]
    assert read(text + text) == [RECORD, RECORD]


def test_bare_moves_are_a_game():
    record = Record(("?", "?"), RECORD.moves[:2], None)
    assert read("e4 e5") == [record]
    assert read("Openings\n1. e4 1. ... e5\n\n1. e4 e5") == [record, record]


def test_the_rules_give_the_reason_where_they_agree_with_the_file():
    assert final_match(RECORD).result.reason == "checkmate"


def test_a_file_keeps_its_result_past_our_automatic_draws():
    (record,) = read("1. " + "Nf3 Nf6 Ng1 Ng8 " * 30 + "0-1")
    assert len(record.moves) == 120
    assert final_match(record).result == won_by([1], 2, "recorded")


def test_a_game_may_start_from_a_position_with_black_to_move():
    (record,) = read('[FEN "7k/8/8/8/8/8/p7/7K b - - 0 40"]\n40... a1=Q+ 41. Kh2 ½-½')
    assert record.moves == [(1, "a2a1q"), (0, "h1h2")]
    assert final_match(record).result.outcomes == ("draw", "draw")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN.replace("Nc6", "Nc5"), "2… Nc5: You have no such knight that can go to c5"),
        (CLEAN.replace("Qh5", "Qh9"), "3. Qh9: “Qh9” is not a move"),
        (CLEAN.replace("Qh5", "--"), "3. --: “--” is not a move"),
        (CLEAN.replace("Qh5", "Q\x1bh5"), "3. Q␛h5"),
        (CLEAN.replace("# ", "# Ke7 "), "4… Ke7: The game has already ended"),
        (TAGS + "1. d4 d5 2. Nf3 Nf6 3. Nd2 1-0\n", "Nbd2, Nfd2"),
        (TAGS + "1. e4 e5 2. Bc4\n", "breaks off after 2. Bc4"),
        (TAGS + "1. e4 e5 2. Bc\n", "breaks off after 2. Bc."),
        (TAGS, "breaks off before its first move"),
        (CLEAN.replace("Nc6", "Nc6 (2... d6"), "variation after 2… Nc6 has no closing"),
        (CLEAN.replace("Nc6", "Nc6 { oh"), "comment has no closing"),
        (CLEAN.replace('"1-0"]', '"1-0'), "tag is cut off"),
        (CLEAN.replace('"1-0"', '"0-1"'), "says 0-1, but the moves end with 1-0"),
        (TAGS + '[Variant "Atomic"]\n' + MOVES, "“Atomic” is not standard"),
        (TAGS + '[FEN "8/8/8/8/8/8/8/8 w"]\n' + MOVES, "exactly one king"),
        (TAGS + "e4 " * (MOST_PLIES + 1) + "*\n", "more than 20,000 half-moves"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_game_is_named_with_its_cause_and_the_others_come_in(text, words):
    before, bad, after = read(CLEAN + text + CLEAN)
    assert before == after == RECORD
    assert bad.names == RECORD.names
    assert words in cause(bad)


def test_a_file_that_is_cut_anywhere_never_passes_for_whole():
    text = (TAGS + ANNOTATED).removesuffix(" { Afterwards. }\n")
    for length in range(len(text)):
        assert [type(game) for game in read(text[:length])] == [Unreadable]
        if length:
            assert [type(game) for game in read(CLEAN + text[:length])] == [Record, Unreadable]


@pytest.mark.parametrize(
    "content",
    [
        "",
        "Dear all,\nsee you at 1. Bring a board.\n",
        "name,score\nFirst,1-0\n",
        '{"moves": ["e4"]}',
        "(;GM[1]SZ[9];B[ee];W[cc])",
        "word " * (MOST_PLIES + 1),
    ],
    ids=["empty", "prose", "csv", "json", "sgf", "book"],
)
def test_another_kind_of_file_gets_one_message(content):
    (unreadable,) = read(content)
    assert "no game in PGN" in cause(unreadable)


@pytest.mark.parametrize(
    "content",
    [CLEAN.encode("utf-16"), CLEAN.encode("cp1251"), Random(3).randbytes(20_000)],
    ids=["utf-16", "cp1251", "noise"],
)
def test_another_encoding_is_named_as_the_cause(content):
    (unreadable,) = read(content)
    assert "UTF-8" in cause(unreadable)


def test_a_comment_in_another_encoding_does_no_harm():
    assert read(TAGS.encode() + "{ café }".encode("latin-1") + MOVES.encode()) == [RECORD]


def test_an_endless_line_is_refused():
    whole, endless = read(CLEAN + " " * (LONGEST_LINE + 1))
    assert whole == RECORD
    assert "more than 1,000,000 characters" in cause(endless)


def test_damaged_text_gives_playable_records_or_a_message():
    random = Random(4)
    for _ in range(300):
        text = list(TAGS + ANNOTATED)
        for _ in range(3):
            text[random.randrange(len(text))] = random.choice('[]{}()"\\;\n 1-0*$e')
        for game in read("".join(text)):
            assert final_match(game) if isinstance(game, Record) else cause(game)


def test_games_are_read_as_they_come_and_the_file_stays_open():
    file = io.BytesIO(CLEAN.encode() * 1000)
    games = PGN.read(file)
    assert next(games) == RECORD

    games.close()
    assert file.tell() < len(file.getvalue()) / 4


def test_the_library_and_our_reader_both_read_our_export(random_games):
    for board in random_games:
        table = Table(GAME, fen=board.root().fen()).play(*map(str, board.move_stack))
        if table.result is None:
            table.act(0, "resign")
        text = write_record(table.moment(), table.entries)

        theirs = chess.pgn.read_game(io.StringIO(text))
        assert not theirs.errors
        assert theirs.end().board().fen() == table.state.fen
        assert theirs.headers["Result"] == board.result().replace("*", "0-1")

        ours = final_match(*read(text))
        assert (ours.state, ours.result.outcomes) == (table.state, table.result.outcomes)


def test_names_stay_text_in_an_export():
    names = ('A "B"] \\', "C\n[Result")
    text = PGN.write(Played(names, date(2030, 1, 2), Options(), [], None))
    headers = chess.pgn.read_headers(io.StringIO(text))

    assert (headers["Date"], headers["Result"]) == ("2030.01.02", "*")
    assert read(text)[0].names == (headers["White"], headers["Black"]) == (names[0], "C␊[Result")
