"""Every verb, against every kind of thing."""

import re
from functools import cache

import pytest

from solo.game import Game
from solo.game.snapshots import decode, encode
from solo.gm.actions.registry import ACTIONS
from solo.gm.core.intents import Intent
from solo.words.vocabulary import load_vocabulary
from tests.parser.scenes import fresh
from tests.support import delve, scene, share_of

VOCABULARY = load_vocabulary()
GESTURES = [verb for verb, entry in VOCABULARY.verbs.items() if verb not in ACTIONS and entry.replies]

FEATURES = ["headless statue", "stacked casks", "tripod brazier", "cold seep", "sheer shaft", "dead surveyor"]
THINGS = ["", "me", "Maud", "statue", "casks", "brazier", "seep", "shaft", "surveyor", "walls", "north",
          "room", "torch", "ration", "lock picks", "light armor", "rope", "all"]  # fmt: skip
NOUNS = {
    "things": THINGS,
    "speakers": ["", "goblin", "foes"],
    "beast": ["rat"],
    "sleeper": ["", "goblin"],
    "fight": ["", "goblin"],
    "town": ["", "Kester"],
}
PLURAL = ("casks", "walls", "lock picks", "goblins")
SINGULAR = ("Maud", "Kester", "statue", "brazier", "torch", "ration", "light armor", "rope", "goblin", "rat")
OPENING = r"(?:^|[.!?] )(?:The )?(?:[a-z]+ )?"
FAULTS = [
    r"[{}|]|  [a-z]+  \.| [.,]",
    r"(?i)\b(?:the|a|an|some) (?:the|a|an|some|you)\b",
    r"\b[Aa] (?:light armor|lock picks|[aeio])",
    r"\b(?:You|They|they) (?:is|has|does|was)\b",
    rf"{OPENING}(?:{'|'.join(PLURAL)}) (?:is|has|does|[a-z]+[^s ]s)\b",
    rf"{OPENING}(?:{'|'.join(SINGULAR)}) (?:are|have|do)\b",
]


@cache
def saved(name):
    rooms = {
        "things": {"features": FEATURES, "loot": "rope"},
        "speakers": {"foes": "2 goblins", "alert": "watching", "stance": "wary"},
        "beast": {"foes": "giant rat", "alert": "watching", "stance": "wary"},
        "sleeper": {"foes": "goblin", "alert": "asleep"},
    }
    if name not in rooms:
        return encode(fresh(name).state)
    return encode(scene(rooms[name], {"way": "low door"}, calling="rogue", party={"Maud": "fighter"}).state)


def sweep(name, verbs):
    """A gesture changes nothing, so one game does for all of those."""
    game = Game(decode(saved(name)))
    for number, verb in enumerate(verbs):
        turn = number % len(NOUNS[name])  # Each verb's sample starts at another noun.
        for noun in share_of(NOUNS[name][turn:] + NOUNS[name][:turn], 4 if name == "things" else 1):
            shape = VOCABULARY.spelling(verb, {"a"} if noun else set())
            if noun and "{a}" not in shape:
                continue
            reply = game.send(line := shape.format(a=noun))
            yield line, reply
            if reply.status in ("done", "asked") and reply.verb not in GESTURES:
                game = Game(decode(saved(name)))


def faults_in(text):
    return [found[0] for fault in FAULTS if (found := re.search(fault, text))]


@pytest.mark.parametrize("name", NOUNS)
def test_every_verb_gets_a_well_formed_reply(name):
    """The reference pages are not prose, and a hand-set scene has no goal to report."""
    verbs = [
        verb for verb in VOCABULARY.verbs if verb not in ("goal", "leads", "help", "rules", "map", "region")
    ]
    replies = [(line, reply.text) for line, reply in sweep(name, verbs)]
    assert [(line, text) for line, text in replies if faults_in(text) or not text.strip()] == []


@pytest.mark.parametrize(
    "text", ["The casks is heavy.", "Maud are here.", "You see the the rat.", "{Thing} nods."]
)
def test_the_sweep_can_tell_a_fault(text):
    assert faults_in(text)


def test_there_are_well_over_a_hundred_verbs_and_each_gesture_answers_for_itself():
    assert len(VOCABULARY.verbs) > 150
    for verb in GESTURES:
        replies = VOCABULARY.verbs[verb].replies
        takes_a_noun = "{a}" in VOCABULARY.spelling(verb, {"a"})
        assert "any" in replies if takes_a_noun else "alone" in replies, verb


def test_gestures_change_nothing():
    game = Game(decode(saved("speakers")))
    before = decode(encode(game.state))
    for verb in GESTURES:
        command = VOCABULARY.spelling(verb, {"a"}).format(a="sword")
        assert game.send(command).verb in (verb, "tell", "plan"), command
    after = game.state
    assert (after.site, after.hero, after.minutes, after.draws) == (
        before.site,
        before.hero,
        before.minutes,
        before.draws,
    )


@pytest.mark.parametrize("setting", ["fantasy", "derelicts"])
def test_every_item_can_be_handed_over_by_its_own_name(setting):
    game = delve(1, setting=setting)
    play, misread = game.play(), []
    for kind in (each for each in play.maker.setting.item.values() if "coins" not in each.traits):
        play.hero.kit = [thing := play.maker.item(kind)]
        giving = Intent("give", thing.id, play.room.people[0].id)
        line = game.parser().spell_out(giving)
        if len(game.parser().clauses(line)) > 1 or game.parser().parse(line) != giving:
            misread.append(line)
    assert misread == []
