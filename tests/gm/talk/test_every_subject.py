"""Every kind of speaker, asked about everything that they can mention."""

import re

import pytest

from solo.gm.plots import players
from solo.gm.talk import knowledge
from solo.gm.talk.answers.about_plots import CommonTalk, OfAPlot
from solo.gm.talk.answers.about_self import Self
from solo.gm.talk.speakers import Speaker
from solo.packs.checks import talk_check
from solo.packs.talk import ANYONE, OFFHAND, as_list, built_in_scripts
from solo.speech.kinds import Aspect
from solo.world.generate.campaign.towns import name_and_pronoun
from tests.gm.actions.test_sweep import faults_in
from tests.gm.campaigns import enter_vault, journey, lever_campaign
from tests.gm.plots.plotting import GOALS, live
from tests.support import campaign, delve

STOCK = ("unknown", "unheard", "private", "never", "report")
OF_ANYONE = (
    *("who are you?", "what do you want?", "what are you afraid of?", "how are you?", "any news?"),
    *("where are you from?", "what are you doing here?", "what do you think of me?", "any work?"),
)


OF_A_STRANGER = ("who are you?", "what do you do?")


def stock_replies(setting):
    scripts = built_in_scripts(setting).values()
    lines = (
        line for each in scripts for key in STOCK for line in as_list(each.get("replies", {}).get(key, []))
    )
    return {re.sub(r"\{\w+\}", "", line) for line in lines}


def interview(game, being, asked=None, is_wanted=lambda topic: True, personal=OF_ANYONE):
    """Each question with a reply that is empty, stock or malformed.

    Those in `asked` have been put to someone else, and are put again only if they are this one's own affair.
    """
    asked = set() if asked is None else asked
    stock = stock_replies(game.state.options.setting)
    subjects = [each for each in knowledge.subjects_of(Speaker(game.play(), being)) if each.is_listed]
    labels = [each.label for each in subjects if is_wanted(each) and (each.is_own or each.label not in asked)]
    asked.update(labels)
    questions = [*personal, *dict.fromkeys(f"tell me about {each}" for each in labels)]
    game.state.memory.speaker = being.id
    game.state.memory.talking = True

    for question in questions:
        reply = game.send(question)
        said = game.state.conversation.last_said
        is_stock = any(said.endswith(line) for line in stock) or said.startswith("I do not know that much")
        if (
            reply.verb != "ask"
            or ('"' not in reply.text and "for yourself" not in reply.text)
            or is_stock
            or faults_in(reply.text)
        ):
            yield being.name, question, reply.text


@pytest.mark.parametrize("seed", range(2))
def test_townsfolk_hirelings_and_kin(seed):
    game = campaign(seed)
    for rumor in game.state.campaign.rumors:
        rumor.heard = True
    for place in game.state.campaign.region.places:
        place.known = True

    faults, asked = [], set()
    for room in game.state.site.rooms:
        game.state.room = room.id
        faults += [fault for being in room.people[seed::5] for fault in interview(game, being, asked)]
    assert faults == []


@pytest.mark.parametrize("goal", GOALS)
def test_a_plots_topics_and_people(goal):
    """A neighbor is asked about each topic and stranger, and each stranger about themselves."""
    game = campaign(1, goal=goal)
    for place in game.state.campaign.region.places:
        place.known = True

    def is_of_the_goal(topic):
        return isinstance(topic, OfAPlot) and topic.live.is_the_goal

    cast = {each.name for each in live(game).run.cast.values()}
    neighbor = next(each for each in game.play().neighbors if each.name not in cast and not each.for_hire)
    game.send(f"talk to {neighbor.name}")
    subjects = knowledge.subjects_of(Speaker(game.play(), neighbor))
    assert any(isinstance(each, CommonTalk) and each.owner.startswith("plot ") for each in subjects)
    faults = list(interview(game, neighbor, is_wanted=is_of_the_goal, personal=()))

    for role, person in live(game).plot.person.items():
        if person.kind == "stranger":
            stranger = players.make_person(live(game), role)
            game.play().room.people.append(stranger)
            game.send("save")  # A question puts the game back as it was last saved.
            faults += interview(game, stranger, is_wanted=lambda _: False, personal=OF_A_STRANGER)
    assert faults == []


@pytest.mark.parametrize(("setting", "book"), [("fantasy", "open-lite"), ("derelicts", "itty-d20")])
def test_companions_peddlers_and_creatures(setting, book):
    game = delve(4, book, setting=setting)
    site = game.state.site
    faults = [fault for being in list(site.entrance.people) for fault in interview(game, being)]

    talkers = [band for band in site.bands if band.room and band.leader.has("speaks")]
    for band, stance in zip(talkers, ("friendly", "wary", "cowed"), strict=False):
        game.state.room = band.room
        band.stance, band.alert = stance, "aware"
        faults += interview(game, band.leader)
    assert talkers and faults == []


def test_the_villain_and_a_captive():
    game = lever_campaign(5, goal="rescue")
    world = game.state.campaign
    journey(game, world.region.place(world.quest.lair))
    game.state.battle = None
    band = enter_vault(game)
    band.stance, band.alert = "wary", "aware"
    assert [
        fault for being in (band.leader, *game.play().room.people) for fault in interview(game, being)
    ] == []


@pytest.mark.parametrize(
    ("goal", "deed", "reason"), [("avenge", "kill", "reasonable"), ("rescue", "take", "order to fill")]
)
def test_the_villain_answers_for_the_kin_by_name(goal, deed, reason):
    game = lever_campaign(5, goal=goal)
    world = game.state.campaign
    journey(game, world.region.place(world.quest.lair))
    game.state.battle = None
    band = enter_vault(game)
    band.stance, band.alert = "wary", "aware"
    game.send("talk")
    assert reason in game.send(f"why did you {deed} {name_and_pronoun(world.quest.kin)[0]}?").text


@pytest.mark.parametrize("name", ["fantasy", "derelicts"])
def test_every_script_is_sound_and_every_topic_says_what_it_is(name):
    setting = delve(1, "itty-d20", setting=name).play().load_setting()
    scripts = built_in_scripts(name)
    assert [flaw for owner, each in scripts.items() for flaw in talk_check.script(setting, owner, each)] == []

    for owner, script in scripts.items():
        for names, lines in script.items():
            keys = {key for each in lines for key in each.split("|")}
            is_a_topic = owner not in OFFHAND and names.split("|")[0] not in ("me", "replies", "it")
            assert Aspect.WHAT in keys or not is_a_topic, (owner, names)


def test_anybody_has_every_reply_that_somebody_has():
    """A pack's people, who have no script, fall back on these."""
    scripts = {**built_in_scripts("fantasy"), **built_in_scripts("derelicts")}
    occasions = {key for script in scripts.values() for key in script.get("replies", {})}
    assert occasions - set(scripts[ANYONE]["replies"]) == set()


def test_whoever_fills_a_role_has_its_script_with_the_plots_names():
    game = campaign(1, goal="avenge")
    captain = players.make_person(live(game), "captain")
    game.play().room.people.append(captain)
    game.send("save")

    assert "30 gold" in game.send(f"{captain.name}, how much are your men owed?").text
    own = [each for each in knowledge.subjects_of(Speaker(game.play(), captain)) if each.is_own]
    assert live(game).casting("steward").name in [each.label for each in own]


def test_a_creature_says_what_it_is_doing_now():
    game = delve(4, "open-lite")
    band = next(each for each in game.state.site.bands if each.room and each.leader.has("speaks"))
    kind = game.play().load_setting().creature["old pikeman"]
    band.leader.creature = kind
    game.state.room = band.room
    band.stance, band.alert = "friendly", "aware"

    answers = []
    for activity in kind.activities[0], kind.activities[2]:
        band.activity = activity
        answers += Self(Speaker(game.play(), band.leader)).tell(Aspect.DOING)
    assert "coal" in answers[0].text and "line" in answers[1].text


def test_a_feature_in_view_has_its_script():
    game = delve(4, "open-lite")
    friend = next(each for each in game.state.site.entrance.people if each.for_hire)
    box = next(each for room in game.state.site.rooms for each in room.things if "strongbox" in each.name)
    game.play().room.things.append(box)
    game.send("save")

    assert "regiment's pay" in game.send(f"{friend.name}, what is inside the strongbox?").text
