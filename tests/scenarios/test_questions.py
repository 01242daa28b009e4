import pytest

from solo.world.places import Fact
from tests.support import say, scene


@pytest.mark.parametrize(
    ("name", "topic"), [("lock picks", "the lock picks"), ("lock picks", "picks"), ("axe", "axes")]
)
def test_a_question_gets_the_fact_that_it_names_whether_singular_or_plural(name, topic):
    game = scene({"foes": "1 orc", "stance": "friendly"}, {"loot": f"rope, {name}"})
    store = game.state.site.rooms[2]
    game.state.site.facts = [
        Fact("cache", store.id, thing.id, words={"thing": thing.name}) for thing in store.things
    ]
    say(game, f"ask the orc about {topic}")
    assert [fact.words["thing"] for fact in game.state.site.facts if fact.known] == [name]
