"""One row at a time."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.game.setup import setting_named
from solo.packs.rows import Bestiary, read_encounter

BESTIARY = Bestiary(setting_named("fantasy").creature)


def read(text, **columns):
    return read_encounter(text, BESTIARY, columns)


def foes_of(text, **columns):
    found = read(text, **columns)
    assert not found.trouble
    assert found.hostile == 1
    return ", ".join(f"{foe.count} {foe.creature.name}" for foe in found.foes)


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        ("2d4 goblins", "2d4 goblin"),
        ("Goblin (2d4)", "2d4 goblin"),
        ("Goblin x3", "3 goblin"),
        ("3x Goblin", "3 goblin"),
        ("encounter: 3: Hobgoblin, 1d4: Goblin", "3 hobgoblin, 1d4 goblin"),
        ("Goblins: 2d4", "2d4 goblin"),
        ("Goblin | 2d4", "2d4 goblin"),
        ("1d4 − 1 wolves", "1d4-1 wolf"),
        ("2-5 orcs", "1d4+1 orc"),
        ("two or three orcs", "1d2+1 orc"),
        ("7 (2d6) orcs", "2d6 orc"),
        ("a pair of wolves", "2 wolf"),
        ("two dozen goblins", "24 goblin"),
        ("2 dozen goblins", "24 goblin"),
        ("half a dozen goblins", "6 goblin"),
        ("a half-dozen goblins", "6 goblin"),
        ("a score of goblins", "20 goblin"),
        ("twenty five goblins", "25 goblin"),
        ("2 groups of 3 goblins", "6 goblin"),
        ("2 bands of 1d4+1 orcs", "2d4+2 orc"),
        ("A pack of 2d4 hungry wolves", "2d4 wolf"),
        ("A limping ogre couple", "2 ogre"),
        ("Wolf pack (2d4)", "2d4 wolf"),
        ("A goblin raiding party of 8", "8 goblin"),
        ("A swarm of biting insects", "1 insect swarm"),
        ("1d3 swarms of rats", "1d3 rat swarm"),
        ("hd4, 2 hd2", "1 hd4, 2 hd2"),
    ],
)
def test_counts(text, foes):
    assert foes_of(text) == foes


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        ("Rat, Giant (3d6)", "3d6 giant rat"),
        ("Bee, Giant", "1 giant bee"),
        ("Cat, Lion", "1 lion"),
        ("Men, Brigand (2d4)", "2d4 brigand"),
        ("1 blue dragon (young)", "1 young blue dragon"),
        ("Owl Bear (1d4)", "1d4 owlbear"),
        ("1 giant octopus", "1 giant octopus"),
        ("A huge hairy spider", "1 giant spider"),
        ("2d4 smelly, hooting apes throw rocks", "2d4 ape"),
        ("1d6 goblin scouts", "1d6 goblin"),
        ("2 dwarven priests", "2 priest"),
        ("2d4 orc zombies", "2d4 zombie"),
        ("2 undead bears", "2 undead bear"),
        ("1d6dire wolves", "1d6 dire wolf"),
        ("Redfang goblins (1d4)", "1d4 goblin"),
        ("2d4 Valdar guards", "2d4 guard"),
        ("2d4 Elk tribe hunters", "2d4 hunter"),
        ("2 Grey Valdar thugs", "2 thug"),
        ("2 sloshy thugs", "2 thug"),
        ("2 goblins and their chieftain", "2 goblin, 1 goblin boss"),
        ("Hobgoblin patrol: 1 captain + 4 soldiers", "1 hobgoblin captain, 4 hobgoblin"),
        ("A bear with 2 cubs", "1 bear, 2 bear cub"),
        ("2 orcs with 3 chained prisoners", "2 orc"),
        ("A will-o'-wisp leading travelers astray", "1 will-o'-wisp"),
        ("NPC Party: Bandit", "2d4 bandit"),
        ("A pirate crew consisting of 2 thugs and 3 bandits", "2 thug, 3 bandit"),
        ("Bulette attack", "1 bulette"),
        ("2 goblins walking on stilts", "2 goblin"),
        ("2 kobolds: servants of a dragon", "2 kobold"),
        ("1 troll | Bridge keeper", "1 troll"),
        ("A noble berates his servants for some peccadillo", "1 noble"),
        ("Three goblins, one with a horn", "3 goblin"),
        ("Lizardfolk", "2d4 lizardfolk"),
        ("Snake—Adder (1d8)", "1d8 viper"),
        ("An orc and his cougar step out", "1 orc, 1 mountain lion"),
        ("2 kobold priests", "2 priest"),
        ("2 hill giant raiders", "2 hill giant"),
        ("2 Valdarian dock thugs", "2 thug"),
        ("1 cougar (panther)", "1 panther"),
        ("1 druid (elf)", "1 druid"),
        ("2 Bear, Black (OSE) digging", "2 black bear"),
        ("1d6 [Swarms of Bats]", "1d6 bat swarm"),
        ("1d4 eel-catchers (commoners)", "1d4 commoner"),
        ("2d4 [[Goblin]]s", "2d4 goblin"),
        ("A troll under a bridge (HD 6)", "1 troll"),
        ("3 bog wights (HD 2) and ogre", "3 bog wight, 1 ogre"),
        ("2 {victim}s (HD 1)", "2 victim"),
        ("Giant, Cyclops", "1 cyclops"),
        ("2 vrocks (demon)", "2 vrock"),
        ("Giant spider web with 1d3 spiders", "1d3 giant spider"),
        ("Bear | A grizzly bear charges", "1 brown bear"),
        ("A gray ooze drips from the ceiling", "1 gray ooze"),
    ],
)
def test_names(text, foes):
    assert foes_of(text) == foes


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        ("An ogre sleeps here", "1 ogre"),
        ("An ogre guards the bridge", "1 ogre"),
        ("2d4 elves guard an outpost", "2d4 elf"),
        ("2 Goblins | Arguing", "2 goblin"),
        ("2d4 goblins with 2d6 gold", "2d4 goblin"),
        ("3 goblins led by an orc", "3 goblin, 1 orc"),
        ("2 goblins with spears and an ogre", "2 goblin, 1 ogre"),
        ("1d4 goblins riding wolves", "1d4 goblin, 1d4 wolf"),
        ("Bandits (2d4). They are led by a veteran.", "2d4 bandit, 1 veteran"),
        ("Undead patrol (2d4 skeletons)", "2d4 skeleton"),
        ("Bandit lookout (1d3 bandits). They watch the road.", "1d3 bandit"),
        ("Goblin Ambush | 2d4 goblins and a bugbear hide in the rocks", "2d4 goblin, 1 bugbear"),
        ("Toll trouble: 1d6 bandits block the way", "1d6 bandit"),
        ("A ruined tower inhabited by 2d4 kobolds", "2d4 kobold"),
        ("The party is attacked by a troll", "1 troll"),
        ("4 Goblin, see Goblins p. 12", "4 goblin"),
        ("2 ogres. They once worked for a silver dragon.", "2 ogre"),
        ("1d6 orcs fleeing from a dragon", "1d6 orc"),
        ("1d4 ghouls feeding on a dead horse", "1d4 ghoul"),
        ("Goblin scouts watching the road (1d4)", "1d4 goblin"),
        ("Grug the ogre", "1 ogre"),
        ("A young green dragon flying overhead", "1 young green dragon"),
        ("2d8 gnolls. They rob travelers.", "2d8 gnoll"),
        ("1-4 Trolls (X, 41)", "1d4 troll"),
        ("A herd of 5d6 elk charge", "5d6 elk"),
        ("1 ogre, drunk and singing", "1 ogre"),
        ("2 Ghouls | Medium | 400 XP", "2 ghoul"),
        ("Hill giant throwing boulders", "1 hill giant"),
        ("1d6 bandits (use thug stats)", "1d6 thug"),
        ("2 merfolk traders", "2 merfolk"),
        ("1 wolf pack", "2d4 wolf"),
        ("Thieves - 1d4 bandits", "1d4 bandit"),
        ("A treehouse occupied by 3d6 goblins", "3d6 goblin"),
        ("1d4 peasants", "1d4 peasant"),
        ("A large ape", "1 ape"),
        ("2 orcs in wolf pelts", "2 orc"),
        ("2 orcs robbing 1d6 merchants", "2 orc"),
        ("A merchant chased by 1d4 wolves", "1d4 wolf"),
        ("Hill giant herding sheep", "1 hill giant"),
        ("Sea cave (merfolk lair)", "2d4 merfolk"),
        ("Pirate ship", "2d6 pirate"),
        ("A hag is foraging with her 2 boars", "1 hag, 2 boar"),
        ("Tree-nest of 2d4 harpies", "2d4 harpy"),
        ("3d8 orcs led by an orc chief camp by the water", "3d8 orc, 1 orc chief"),
        ("Swarm of insects (spiders)", "1 spider swarm"),
        ("1d4 otterfolk", "1d4 otterfolk"),
        ("Giant boar charges from the brush", "1 giant boar"),
        ("1d3 goblins - scouts from the hills", "1d3 goblin"),
        ("An ogre lurks in the shadows", "1 ogre"),
        ("The ghost of a drowned sailor", "1 ghost"),
        ("A mimic disguised as a chest", "1 mimic"),
    ],
)
def test_who_is_met(text, foes):
    assert foes_of(text) == foes


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Wind and rain", "no known creature"),
        ("2 dire snarks", '"dire snarks"'),
        ("1 giant purple snark", '"giant purple snark"'),
        ("Snark, Giant", '"Snark, Giant"'),
        ("Heron, Giant", '"Heron, Giant"'),
        ("Dragon, Mauve (1d4)", '"Dragon, Mauve"'),
        ("A cave dragon", '"cave dragon"'),
        ("2 goblin riders", '"goblin riders"'),
        ("A merchant and a snark", '"snark"'),
        ("A merchant fleeing 2 snarks", '"snarks"'),
        ("2 ghostly bears", '"ghostly bears"'),
        ("2 orcs and their pet", '"pet"'),
        ("Snark guards", '"Snark guards"'),
        ("Ogre Battering Ram and 6 ogres", "would fight"),
        ("Wyrm—Black Bile (1)", "Wyrm, Black Bile"),
        ("3d6 elvish, gnomish and human children", "elvish, gnomish"),
        ("Headless Rider", "Headless Rider"),
        ("Sky hunter", '"Sky hunter"'),
        ("2 stone warriors", '"stone warriors"'),
        ("Shadow assassin", '"Shadow assassin"'),
        ("Troll hunters", '"Troll hunters"'),
        ("2 dragon warriors", '"dragon warriors"'),
        ("Wolves have eaten a deer here", "would fight"),
        ("A survivor, a prisoner, or a rockslide", "rockslide"),
        ("1d4 orcs, each with a wolf", "would fight"),
        ("An ogre trading riddles with a sphinx", "would fight"),
        ("A goblin necrolord", '"goblin necrolord"'),
        ("1 orc Fist of Doom and 2 orcs", '"orc Fist of Doom"'),
        ("A snark and 2 goblins", '"snark"'),
        ("2 goblins and 3 snarks", '"snarks"'),
        ("2 goblins led by a snark", '"snark"'),
        ("2 guards fighting a snark", '"snark"'),
        ("2d6 mudfolk pummel a giant rat", '"mudfolk"'),
        ("A snark chases 2 merchants", '"snark"'),
        ("2 goblins guarding an ogre", 'whether "ogre" would fight'),
        ("1d6 boars flee 2d4 centaurs", 'whether "centaurs" would fight'),
        ("A statue of a knight that comes to life", "only mentioned"),
        ("50% chance of 2 wolves", "would fight"),
        ("Goblins (d6 = 1-4: 1d3, 5-6: 2d6)", "not understood"),
        ("2 goblins and an orc or an ogre", "mixes"),
        ("Goblins (level 5)", "level 5"),
        ("2.5 orcs", "Cannot count"),
        ("2d6 x 10 goblins", "Cannot count"),
        ("1d4 groups of 3 orcs", "Cannot count"),
        ("dozens of orcs", "Cannot count"),
        ("2 wolf packs", "Cannot count"),
        ("2 wolves or a rockslide", "rockslide"),
        ("A wizard and his henchperson", "henchperson"),
        ("No goblins today", "only mentioned"),
        ("1d6 orcs per character", "Cannot count"),
        ("Dire animal (bear, tiger, wolf)", "Dire animal"),
        ("Beast (bear, tiger, wolf)", "would fight"),
        ("Zombie AC 11, HP 13, Club+2 1d6+2", "not understood"),
        ("bandits (HP 8, 4)", "not understood"),
        ("1 cleric (level-1)", "not understood"),
        ("Snarkfolk patrol: 2 warriors", "Snarkfolk patrol"),
        ("Urchin, Silver", "Urchin, Silver"),
        ("Giant, Goblin", "Giant, Goblin"),
        ("Hobgoblin regiment", "Cannot count"),
        ("1d6 snarks (green-skinned warriors)", "snarks"),
        ("Predator: 1 tiger, 2 jaguar, 3 leopard, 4 crocodile", "like a list"),
        ("Mud elementals. 1d4 of them slide up.", "not understood"),
        ("A living crystal idol", "no known creature"),
        ("A witch. She is actually a banshee echo.", "would fight"),
        ("River dragon wyrmling", "River dragon wyrmling"),
        ("1d4 adventurers (level as party)", "not understood"),
        ("A group of mercenaries. 3d6-1, lvl 3.", "not understood"),
        ("An orc. He has no sword and rides a boar.", "would fight"),
        ("A family walking with their dogs", "family"),
        ("Broken cart. Survivors may still be nearby.", "would fight"),
        ("Merchant caravan (2d6 guards)", "would fight"),
        ("Rat swarm (3d6)", "Cannot count"),
        ("Hordes of beggars", "Cannot count"),
        ("Goblins, one for each PC", "Cannot count"),
        ("2d4 tomb guards", "tomb guards"),
        ("201 goblins", "limit is 200"),
        ("orc (damage 100d100)", "limit is 200"),
        ("orc (hostile 7 in 6)", "more than always"),
    ],
)
def test_what_is_doubtful_is_not_guessed(text, reason):
    assert reason in read(text).trouble


@pytest.mark.parametrize(
    "text",
    [
        "Wolf tracks",
        "A dead party of 3d4 bandits",
        "A noble has died",
        "A giant's footprint",
        "Tracks of 3 wolves",
        "The corpses of 4 orcs",
        "3 dead goblins",
        "2 orcs, dead",
        "Statue of an ogre",
        "An abandoned camp of 6 orcs",
        "Distant howling of wolves",
        "Wolves howl in the distance",
        "Deep footprints made by a giant, leading uphill",
    ],
)
def test_what_is_dead_depicted_or_heard_is_not_fought(text):
    found = read(text)
    assert (found.foes, found.hostile, found.trouble) == ([], 0, "")


@pytest.mark.parametrize(
    ("text", "hd"),
    [("A gnoll warlord", 4), ("Fighter (level 5)", 5), ("2 3rd-level thieves", 3), ("2 zombie oxen", 3)],
)
def test_a_leader_a_level_or_undeath_gives_hit_dice_by_rule(text, hd):
    [foe] = read(text).foes
    assert foe.creature.hd == hd


def test_figures_given_at_a_second_mention_count():
    [foe] = read("Two orcs wait. 2 Orcs: AC 14, HD 1").foes
    assert (foe.creature.hd, foe.creature.defense) == (1, 14)


def test_a_choice_is_a_meeting_with_each():
    meetings = read("1d4 goblins or 1 ogre").meetings()
    assert [[(str(foe.count), foe.creature.name) for foe in each.foes] for each in meetings] == [
        [("1d4", "goblin")],
        [("1", "ogre")],
    ]


def test_a_plural_with_no_count_is_the_usual_number():
    usual = BESTIARY.usual_number(BESTIARY.exactly(["kobold"]).creature)
    for text in ("Kobolds", "a few kobolds", "A band of kobolds"):
        assert foes_of(text) == f"{usual} kobold"
        assert f"{usual} are assumed" in read(text).notes[0]


def test_each_foe_has_its_own_figures_and_a_hazard_gives_none():
    orc, goblin = read("orc HP 9, goblin HP 2. The ledge crumbles for 2d6 damage.").foes
    assert (orc.creature.hp, goblin.creature.hp) == (9, 2)
    assert "damage" not in goblin.stated


@pytest.mark.parametrize(
    "text",
    [
        "2 wugs (HD 2, HP 9, AC 7 [12], attack +3, damage 1d8+1)",
        "2 wugs: 2 HD 9 HP, Defense 12, +3 to hit, dmg 1d8+1",
        "Wug (2, HD: 2*; hp 2d8; AC 12; Atk +3; Damage 1d8 + 1)",
    ],
)
def test_figures_override_the_line(text):
    (foe,) = read(text).foes
    kind = foe.creature
    assert (foe.count.highest, kind.hd, kind.hp, kind.defense, kind.to_hit, kind.damage) == (
        2,
        2,
        9,
        12,
        3,
        "1d8+1",
    )
    assert not foe.known


def test_columns_give_figures_number_and_mood():
    found = read("", Name="Orc (HP 4)", Number="1d4", HP="9", AC="14", Damage="-", Hostile="50%")
    (foe,) = found.foes
    assert (str(foe.count), foe.creature.hp, foe.creature.defense, found.hostile) == ("1d4", 4, 14, 0.5)
    assert foe.stated == {"hp": "the row", "ac": "a column"}


@pytest.mark.parametrize(
    ("text", "hostile"),
    [
        ("orc (hostile 2 in 6)", 1 / 3),
        ("orc, 25% hostile", 0.25),
        ("2 nuns (peaceful)", 0),
        ("Nothing", 0),
        ("A friendly ogre", 0),
        ("A group of children play tag", 0),
        ("1d6 peasants attack with flails", 1),
        ("A merchant selling pots", 0),
        ("An ogre selling pots", 1),
        ("An ogre who pretends to be friendly", 1),
        ("A bear that ignores you unless provoked", 0),
    ],
)
def test_hostility(text, hostile):
    found = read(text)
    assert (found.hostile, found.trouble) == (hostile, "")


PIECES = [
    "orc",
    "wolves",
    "Owl",
    "2d4",
    "3",
    "a",
    "of",
    "HD",
    "hp",
    "x",
    "and",
    "hostile",
    "%",
    "-",
    "or",
    "dozen",
    "half",
    "pack",
    "dead",
    "giant",
    "riding",
    "tracks",
    *"(),:|.",
]


@given(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join) | st.text())
def test_every_row_has_foes_peace_or_a_reason(text):
    found = read(text)
    assert found.foes or found.trouble or not found.hostile
