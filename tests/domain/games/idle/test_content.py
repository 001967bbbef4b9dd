from collections import Counter

import pytest

from domain.content import ContentError
from domain.games.idle import with_content
from domain.games.idle.shapes import COMBAT
from domain.messages import LANGUAGES
from domain.units import MINUTE
from tests.domain.games.idle.island import BOOK, CONTENT, Island, edited

SHORE, BALANCE = "idle/1-shore.toml", "idle/balance.toml"


def test_there_is_enough_of_everything_and_every_item_has_a_source():
    kinds = Counter(task.kind for task in BOOK.tasks.values())
    assert len(BOOK.skills) >= 6 and len(BOOK.zones) >= 4 and len(BOOK.items) >= 40
    assert kinds["craft"] >= 25 and kinds["fight"] >= 12
    assert len(BOOK.upgrades) >= 20 and len(BOOK.quests) >= 12
    assert set(BOOK.sources) == set(BOOK.items)
    assert {task.skill for task in BOOK.tasks.values() if task.level == 1} == {*BOOK.skills, COMBAT}


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (SHORE, "seconds = 3", "seconds = 0", "materials[0].seconds"),
        (SHORE, "xp = 4", "exp = 4", "unknown field `exp`"),
        (SHORE, "amber = 40", "ambre = 40", "driftwood: `drops` cannot name 'ambre'"),
        (SHORE, "amber = 40", "kelp-soup = 40", "`drops` cannot name 'kelp-soup'"),
        (SHORE, 'id = "amber"', 'id = "amber"\nheals = -1', "finds[0].heals"),
        (SHORE, 'id = "wrecker"', 'id = "herring"', "herring: this `id` is taken"),
        (SHORE, '["first-fire"]', '["the-footbridge"]', "`after` goes in a circle"),
        ("idle/smithing.toml", "copper-ore = 2", "nails = 2", "`inputs` goes in a circle"),
        ("idle.toml", '"shingle-shore"', '"hush-wood"', "`keeper.zone`"),
        (BALANCE, "hatchet", "hachet", "`prices` lacks the upgrade 'hatchet'"),
    ],
)
def test_bad_content_is_refused_by_file_and_field(file, old, new, cause):
    with pytest.raises(ContentError) as refused:
        with_content(edited(file, old, new))
    assert refused.value.file == file
    assert cause in refused.value.cause


def test_a_save_outlives_content_that_it_names():
    island = Island(level=5, pack={"copper-bar": 20, "sea-glass": 9}, upgrades=("hatchet",))
    island.do("craft storm lantern")
    renamed = {
        file: text.replace("storm-lantern", "lamp").replace("hatchet", "axe")
        for file, text in CONTENT.items()
    }
    island.game = with_content(renamed)

    assert island.after(MINUTE).pack["storm-lantern"] == 7
    assert all(island.scene(0, language) for language in LANGUAGES)
    assert island.do("deposit storm-lantern").view(0).activity is None
    assert "storm-lantern" in island.log()


def test_what_is_retired_is_not_offered_and_holds_nothing_up():
    content = edited(SHORE, 'id = "first-fire"', 'id = "first-fire"\nretired = true')
    content[SHORE] = content[SHORE].replace(
        'id = "thieving-gull"', 'id = "thieving-gull"\nretired = true'
    )
    view = Island(with_content(content)).view(0)
    assert list(view.quests) == ["supper-for-two", "stowaways"]
    assert "thieving-gull" not in view.tasks
