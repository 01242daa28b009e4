"""Rows whose foes or mood are only likely get no figures."""

import pytest

from solo.lab.encounters.rows import RowReader
from solo.lab.tables.sources import open_tables
from solo.packs.rows import read_encounter
from tests.packs.rows.test_reading import BESTIARY, read


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("2 goblins guarding the snark", "snark"),
        ("2 goblins | Snark", "Snark"),
        ("2 goblins herding snarks", "snarks"),
        ("A dragon turned to stone", "turned"),
        ("An owlbear with cubs", "cubs"),
        ("A bear (half HP)", "hp"),
        ("2d6 orcs, half of whom are hurt", "half"),
        ("An ogre. Three more arrive later.", "Three"),
        ("2 orcs. Another 1d4 hide in the trees.", "hide"),
        ("Wyvern (removed)", "removed"),
        ("Wyvern, Ogre", "Wyvern, Ogre"),
        ("Travelers clothes", "clothes"),
        ("Goblin band (see below)", "Goblin band"),
        ("2 orcs and 3 goblins clash", "goblins"),
        ("A captain and his men", "men"),
        ("A man in black armor", "man"),
        ("Shadows lengthen", "Shadows"),
        ("An ape with a bite attack that deals 3 (1d6) poison damage", "deals"),
        ("Your last nightmare", "last nightmare"),
        ("The town guard closes the gate", "town guard"),
        ("An ogres broken club", "ogres"),
        ("A crocodile basking spot", "crocodile"),
        ("The Weeping Knight", "Weeping Knight"),
        ("Lord Ashen-and-Withered", "Lord"),
        ("8 orcs by day, 3 orcs at night", "night"),
        ("Orc band 2d6 strong rushes by", "strong rushes"),
        ("Orcs (not from the old fort, 4)", "old fort"),
        ("A well. A skeleton leans on it.", "skeleton"),
        ("Peddler (rogue disguised as peddler)", "disguised"),
        ("A skeleton lies by the road", "skeleton"),
        ("2 ghouls and a ghast (if it is night)", "ghast"),
        ("2d4 orcs, with a 25% chance of a baron", "chance"),
        ("A troll and an ogre, engaged in a furious battle", "ogre"),
    ],
)
def test_words_left_over_that_could_change_the_foes_are_named(text, word):
    assert f'"{word}" may change who fights' in read(text).doubt


@pytest.mark.parametrize(
    "text",
    [
        "An ogre selling pots",
        "A caged owlbear",
        "A troll. It may leave you be.",
        "A peaceful glade with 2 trolls",
        "An ogre mending a fence",
        "A warlock seeks to restore his pact",
        "2 guards leaning on a wall",
        "A priest sharpening a knife",
        "2d6 pilgrims",
        "A man digging a hole",
        "A wyvern pulls a carriage through the sky, nearly clipping the party",
        "A goblin merchant",
    ],
)
def test_a_mood_that_is_left_open_is_the_gms_to_roll_and_a_mark_settles_it(text):
    found = read(text)
    assert found.open_mood
    assert "the GM rolls their mood" in found.notes[-1]

    marked = read(f"{text} (hostile)")
    assert (marked.doubt, marked.trouble, marked.hostile) == ("", "", 1)
    assert read(f"{text} (peaceful)").hostile == 0


@pytest.mark.parametrize(
    "text",
    [
        "A merchant under attack",
        "A friendly ogre who attacks at night",
        "A lost ogre. It may wave, but it attacks.",
        "A paladin bows and demands you kneel",
        "An angry mob of peasants",
        "A sobbing skeleton",
        "A man running from a giant spider",
        "A scavenger escorted by 3 hobgoblins in a line",
    ],
)
def test_a_mood_that_is_stated_and_not_understood_is_not_guessed(text):
    assert "whether they fight" in read(text).doubt


def test_the_lab_gives_an_open_mood_the_odds_of_the_gms_roll(tmp_path):
    path = tmp_path / "t.txt"
    path.write_text(
        "d3 Encounter\n1 2d6 pilgrims\n2 An ogre selling pots\n3 A caged owlbear\n", encoding="utf-8"
    )
    shelf = open_tables(str(path))

    rows = RowReader(shelf, BESTIARY).rows(shelf.chosen[0])
    assert [round(36 * row.branches[0].encounter.hostile) for row in rows] == [1, 10, 26]


@pytest.mark.parametrize(
    ("text", "hostile"),
    [
        ("2 goblins lurking under a zorple", 1),
        ("2 goblins wielding zorples", 1),
        ("1d6 cultists of Zorp in deep meditation", 1),
        ("1d6 orcs // they may have a snark", 1),
        ("2 guards attack", 1),
        ("2 warriors lying in ambush", 1),
        ("2 orcs. They zorple the zib, and flee if outnumbered.", 1),
        ("A lich seeking lost secrets", 1),
        ("2 ogres | Boss | A roar: WIS save or be frightened.", 1),
        ("A friendly band of orcs", 0),
        ("1d4 goblins, no combat", 0),
        ("A wandering merchant", 0),
        ("A herd of 5d6 elk pass by", 0),
        ("2 skeletons. They will not attack unless provoked.", 0),
    ],
)
def test_places_gear_and_remarks_leave_no_doubt(text, hostile):
    found = read(text)
    assert found.foes
    assert (found.doubt, found.trouble, found.hostile, found.open_mood) == ("", "", hostile, False)


def test_a_companion_that_may_not_come_is_not_forced_into_the_fight():
    assert "1d4-3 can come to no foes" in read("1d4 gnolls, 1d4-3 trolls").doubt


def test_the_lab_does_not_assess_a_row_in_doubt(tmp_path):
    path = tmp_path / "t.txt"
    path.write_text("d2 Encounter\n1 2 goblins herding snarks\n2 An ogre\n", encoding="utf-8")
    shelf = open_tables(str(path))

    rows = RowReader(shelf, BESTIARY).rows(shelf.chosen[0])
    assert [bool(row.branches[0].encounter.trouble) for row in rows] == [True, False]


@pytest.mark.parametrize(
    "text", ["1d4 wasp hives", "1d8 Zorp zombies", "A giant snake (viper)", "Form 2 (Sahuagin)"]
)
def test_a_number_or_a_name_that_is_not_the_creatures_own_is_refused(text):
    assert read(text).trouble


def test_a_number_that_tells_things_apart_is_no_count():
    found = read("Beast 3 (Draft Horse, Large)")
    assert found.trouble or found.doubt or str(found.foes[0].count) == "1"


def test_a_long_story_gets_figures_only_if_it_opens_with_its_foes_counts_them_or_is_marked():
    story = (
        "on a stage in the square, juggling torches and axes and little bottles of ink"
        " for a few coins and a pie, as it slowly grows dark"
    )
    assert "tells a story" in read(f"There are two goblins {story}").doubt
    assert read(f"Two goblins stand {story}").open_mood
    assert not read(f"2 goblins stand {story}").doubt
    assert not read(f"Two goblins stand {story} (hostile)").doubt


@pytest.mark.parametrize(
    "text",
    [
        "A troll mending its bridge",
        "A lost ogre. It will attack if cornered.",
        "A pack of wolves is hunting here. They are fierce, but not always hostile.",
    ],
)
def test_an_attack_that_may_never_come_leaves_the_mood_to_the_gm(text):
    found = read(text)
    assert found.open_mood and not found.doubt


@pytest.mark.parametrize(
    "text",
    [
        "Empty cave (ogre lair)",
        "Giant spider web",
        "An orc and elf arm wrestle",
        "Giant Poisonous",
        "Raptor, Giant (albatross)",
        "Two Sphinxes of Sorrow",
        "Crag Brute",
        "Black Dragon (1d4 for age category)",
        "1 dragon (see Table 7)",
        "Ghost see Groups",
    ],
)
def test_those_who_may_or_may_not_be_there_get_no_figures(text):
    found = read(text)
    assert found.trouble or found.doubt or not found.foes


def test_a_number_counts_foes_only_under_a_heading_that_could_mean_so():
    assert "Loot rolls" in read_encounter("", BESTIARY, {"Who": "orcs", "Loot rolls": "2"}).doubt
    assert str(read_encounter("", BESTIARY, {"Who": "orcs", "Band size": "2"}).foes[0].count) == "2"


def test_a_column_that_lists_the_foes_does_not_add_to_those_described():
    columns = {"Scene": "4 cultists + fanatic.", "Monsters": "4 cultist, 1 cult fanatic"}
    assert [str(foe.count) for foe in read_encounter("", BESTIARY, columns).foes] == ["4", "1"]
