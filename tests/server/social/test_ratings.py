import pytest

from domain.randomness import Random
from domain.units import all_seats
from server.social.ratings import FIRST_SKILL, rate_due, rated
from server.store.shapes import Skill
from tests.support.servers import run_server_command
from tests.support.wire import seat_two

EVERYTHING = "SELECT * FROM ratings UNION ALL SELECT *, 0, 0, 0 FROM standings ORDER BY 1, 2, 3, 4"


async def beat(winner, loser, **fields):
    match = await seat_two(winner, loser, **{"rated": True, **fields})
    await loser.act(match, "resign")
    return match


async def settled(server):
    async for _ in rate_due(server.store):
        pass


async def test_a_rated_match_shows_at_the_table_on_the_board_and_in_the_profile(people):
    north, south, east, _ = people
    match = await beat(north, south)
    news = await north.news("table", lambda frame: "rating_change" in frame["seats"][0])
    won, lost = news["seats"]
    assert won["rating"] - 1500 == won["rating_change"] == -lost["rating_change"] > 0

    board = (await east.ok("leaderboard", game="tictactoe"))["ratings"]
    assert [(each["name"], each["rating"]) for each in board] == [
        ("North", won["rating"]),
        ("South", lost["rating"]),
    ]
    assert (await east.ok("profile", player=north.player))["ratings"] == board[:1]
    assert (await east.ok("leaderboard", game="chess"))["ratings"] == []

    for asker, shown in [(south, match), (east, None)]:
        [point] = (await asker.ok("rating_history", game="tictactoe", player=north.player))[
            "points"
        ]
        assert (point["rating"], point["match"]) == (won["rating"], shown)


async def test_a_table_of_three_is_rated_too(server, people):
    north, south, east, _ = people
    match = await north.create("durak", ["me", "open", "open"], rated=True)
    for client in (south, east):
        await client.ok("join", match=match)
    await south.act(match, "resign")

    await settled(server)
    first, second, fool = (await north.ok("leaderboard", game="durak"))["ratings"]
    assert first["rating"] == second["rating"] > 1500 > fool["rating"]
    assert fool["name"] == "South"


@pytest.mark.parametrize("dev", [False, True])
async def test_only_rated_matches_that_were_really_played_count(host, dev):
    server = await host.start(dev=dev)
    north, south = await server.guest(), await server.guest()
    await beat(north, south, rated=dev)
    await north.act(await north.create("tictactoe", ["me", "open"], rated=True), "leave")

    code, _ = await north.refused("create", game="chess", seats=["me", "bot:easy"], rated=True)
    await settled(server)
    assert (code, server.sql(EVERYTHING)) == ("bad_request", [])


async def test_rebuilding_gives_the_same_numbers_however_late_a_result_came(server, people):
    random = Random("late")
    for _ in range(25):
        # A clock that steps back, as between nodes, lets a result come after later ones.
        server.seconds += random.between(-40, 50)
        await beat(*random.shuffled(people)[:2], game=random.choice(["tictactoe", "ur"]))
        await settled(server)

    live = server.sql(EVERYTHING)
    assert len(live) > 50
    await server.stop()

    for table in ("ratings", "standings", "listings", "members"):
        server.sql(f"DELETE FROM {table}")
    assert run_server_command("rebuild", "--data", server.data).returncode == 0
    assert server.sql(EVERYTHING) == live


@pytest.mark.parametrize("seats", [2, 4])
def test_ratings_find_the_true_order_of_strength(seats):
    strengths = [1, 3, 9, 27, 81]
    skills = dict.fromkeys(strengths, FIRST_SKILL)
    random = Random("strength")

    for _ in range(600):
        table = random.shuffled(strengths)[:seats]
        winner = random.choice([seat for seat in all_seats(seats) for _ in range(table[seat])])
        outcomes = ["win" if seat == winner else "loss" for seat in all_seats(seats)]
        skills |= zip(table, rated([skills[each] for each in table], outcomes), strict=True)

    assert sorted(strengths, key=lambda strength: skills[strength].mean) == strengths


def test_a_draw_moves_ratings_towards_each_other():
    strong, weak = rated([Skill(1800, 100, 30), Skill(1400, 100, 30)], ["draw", "draw"])
    assert 1400 < weak.mean < strong.mean < 1800
