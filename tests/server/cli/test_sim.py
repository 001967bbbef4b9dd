import json

import pytest

from domain.estimates import wilson_interval


async def test_sim_plays_each_pair_of_levels_and_repeats(command):
    first, second = [(await command("sim", "TicTacToe", "--json")).stdout for _ in range(2)]
    standings = [json.loads(line) for line in first.splitlines()]

    assert first == second
    assert [(each["level"], each["against"]) for each in standings] == [
        ("medium", "easy"),
        ("hard", "easy"),
        ("hard", "medium"),
    ]
    assert [each["losses"] for each in standings[1:]] == [0, 0]


async def test_sim_names_a_bad_option(command):
    answer = await command("sim", "durak", "--option", "variant=other")
    assert answer.exit_code == 1 and "“variant” must be one of" in answer.stderr


@pytest.mark.parametrize(("points", "games"), [(81, 263), (0, 20), (19.5, 20)])
def test_the_intervals_ends_are_the_shares_that_a_score_test_would_just_accept(points, games):
    found = wilson_interval(points, games)
    for share in (found.low, found.high):
        standard_error = (share * (1 - share) / games) ** 0.5
        assert abs(points / games - share) == pytest.approx(1.959964 * standard_error, abs=1e-6)
