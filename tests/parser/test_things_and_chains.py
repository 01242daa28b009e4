"""The noun, the world and the rest of the chain do what the sentence says."""

import pytest

from solo.rules.traits import Trait
from tests.gm.staging import carried, depth, do, here, stage
from tests.support import say, scene


@pytest.mark.parametrize(
    "line",
    [
        "I hop over the tape and head north",
        "minding the red tape, we go north",
        "I go north, careful not to touch the tape",
        "I walk north without stepping on the tape",
        "I go around the tape to the north",
    ],
)
def test_a_tell_that_is_named_on_the_way_is_not_blundered_into(line):
    game = scene({"features": ["bulging laths"]}, {})
    laths = here(game, "bulging laths")
    start = depth(game)
    game.send(line)
    assert depth(game) == start + 1
    assert next(each for room in game.state.site.rooms for each in room.things if each.id == laths.id).trap


def test_a_tell_that_goes_unnamed_still_catches_the_hero():
    game = scene({"features": ["bulging laths"]}, {})
    game.send("I walk north")
    assert not here(game, "bulging laths").trap


def test_going_twice_is_two_rooms_onward():
    game = scene({}, {}, {})
    start = depth(game)
    game.send("go north twice")
    assert depth(game) == start + 2


def test_going_in_the_meantime_is_not_dropped():
    game = scene({}, {})
    start = (depth(game), carried(game, "ration"))
    game.send("I eat a ration while we walk north")
    assert (depth(game), carried(game, "ration")) == (start[0] + 1, start[1] - 1)


def test_a_room_that_is_only_on_the_map_can_be_walked_to():
    game = scene({}, {}, {})
    *_, middle, far = game.state.site.rooms
    middle.charted = far.charted = True
    far.name = "apple loft"
    game.send("go to the apple loft")
    assert game.state.room == far.id


@pytest.mark.parametrize("line", ["I tug the docket down and read it", "take docket", "pull docket"])
def test_a_paper_on_a_nail_can_be_handled_and_read(line):
    assert "One sack weekly" in say(scene({"features": ["carrier's docket"]}), line)


def test_what_is_tucked_into_ones_clothes_is_kept():
    game = scene({}, gear="rope, traveling clothes")
    game.send("I hide the rope under my clothes")
    assert carried(game, "rope") and not here(game, "rope")


def test_a_look_behind_says_when_there_is_nothing():
    assert "Nothing is hidden" in say(scene({"features": ["leaning bookcase"]}), "look behind the bookcase")


def test_half_of_a_stack_can_be_named():
    game = scene({})
    before = carried(game, "ration")
    game.send("I drop half my rations")
    assert carried(game, "ration") == before - before // 2


def test_the_verbs_of_a_purpose_are_not_carried_out():
    game = scene({}, {})
    start = depth(game)
    reply = game.send("I drop a torch here, so we can go north if it gets dark")
    assert (reply.status, depth(game)) == ("done", start)
    assert here(game, "torch") and "cannot wait" not in reply.text


def test_going_back_two_rooms_is_not_there_and_back():
    game = scene({}, {}, {})
    start = depth(game)
    game.send("north. north")
    game.send("go back two rooms")
    assert depth(game) == start


def test_leaving_the_rest_is_not_leaving_the_place():
    game = scene({}, {})
    game.send("north")
    start = depth(game)
    game.send("I drop a torch and leave the rest")
    assert depth(game) == start


def test_swapping_one_of_your_weapons_for_another_gives_nothing_away():
    game = scene({}, gear="dagger")
    game.send("I swap my sword for my dagger")
    assert carried(game, "sword")
    assert next(each for each in game.state.hero.kit if each.name == "dagger").worn


@pytest.mark.parametrize(
    "line",
    [
        "I tiptoe over to the north exit and listen",
        "I wait beside the north exit and listen",
        "we approach the north exit and peek in",
        "we walk up to the northern way and look through",
        "I edge close to the north doorway and listen at it",
    ],
)
def test_going_up_to_a_way_stops_short_of_it(line):
    game = scene({}, {})
    start = depth(game)
    assert game.send(line).status == "done"
    assert depth(game) == start


def test_going_up_to_a_way_before_a_deed_elsewhere_goes_through():
    game = scene({}, {})
    start = depth(game)
    game.send("I head over to the north exit and look around")
    assert depth(game) == start + 1


def test_looking_through_a_way_charts_the_room_beyond():
    game = scene({}, {})
    game.send("I squint through the north exit")
    assert game.state.site.rooms[2].charted
    assert not game.state.site.rooms[2].visited


@pytest.mark.parametrize(
    "line",
    [
        "we trudge back to the campfire",
        "let us get out of these tunnels",
        "I retrace my steps to the entrance",
    ],
)
def test_the_camp_is_all_the_way_out(line):
    game = scene({}, {}, {})
    say(game, "north", "north", line)
    assert depth(game) == 0


def test_a_remark_before_a_deed_draws_no_reply():
    plain, remarked = (scene({}, {}, party={"Maud": "fighter"}) for _ in range(2))
    assert say(remarked, "No, wrong way. We go north.").endswith(say(plain, "We go north."))


def test_a_wedge_answers_to_its_own_name():
    game = stage({}, {"way": "low door"}, gear="spike")
    do(game, "wedge the door")
    door = next(way for way in game.play().exits if way.has(Trait.WEDGED))
    do(game, "I pull the spike out")
    assert not door.has(Trait.WEDGED)


def test_coins_that_are_left_with_a_feature_can_be_had_back():
    game = scene({"features": ["delvers' shrine"]})
    game.state.hero.coins = 30
    game.send("I place two silver before the shrine")
    assert game.state.hero.coins == 10
    game.send("I take the coins from the shrine")
    assert game.state.hero.coins == 30


def test_a_swap_with_what_is_lying_here_gives_nothing_away():
    game = stage({}, gear="dagger, rope", party={"Maud": "fighter"})
    do(game, "drop rope", "I exchange my dagger for the rope")
    assert here(game, "dagger")
    assert not here(game, "rope")
