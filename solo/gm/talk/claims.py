"""Claims that the listener can check against what they know, now or in a day or two."""

from collections.abc import Sequence

from solo.gm.body import experience
from solo.gm.core.events import Happened
from solo.gm.people import conversation, law, reputation, rumors
from solo.gm.people.reputation import voiced
from solo.gm.people.rumors import Words
from solo.gm.talk.acts import Point
from solo.gm.talk.answers import about_goal, about_site
from solo.gm.talk.answers.about_affairs import Errand
from solo.gm.talk.answers.about_people import Departed, Neighbor
from solo.gm.talk.replies import reply
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic
from solo.speech.kinds import SpeechAct
from solo.world.campaign import WEAKNESS

NEWS = (SpeechAct.POSSESSION, SpeechAct.REPORT, SpeechAct.THEORY, SpeechAct.VICTORY)


def weigh(speaker: Speaker, point: Point, named: Sequence[Topic]) -> Words:
    """No words means that it is not such a claim."""
    act = point.act
    if act is SpeechAct.ACCUSATION:
        return _confession(speaker)
    if act in (SpeechAct.DEATH, SpeechAct.POSSESSION) and not point.said.is_negated:
        checked = _of_a_death if act is SpeechAct.DEATH else _of_a_find
        if words := next(filter(None, (checked(speaker, topic) for topic in named)), None):
            return words

    is_of_the_goal = any(isinstance(topic, about_goal.OfTheQuest) for topic in named)
    return _news_of_the_goal(speaker) if is_of_the_goal and act in NEWS else []


def _of_a_death(speaker: Speaker, topic: Topic) -> Words:
    name = topic.label
    if isinstance(topic, Departed) or (
        isinstance(topic, Neighbor) and topic.folk and topic.folk.gone == "dead"
    ):
        return reply(speaker, "death", name=name)
    if isinstance(topic, about_goal.Kin) and topic.quest.goal.mourned:
        return reply(speaker, "death", name=name)
    if isinstance(topic, Neighbor | about_site.Creatures):
        return [Happened("claim.alive", {"name": name})]
    if not isinstance(topic, about_goal.Villain):
        return []

    if topic.quest.fate:
        return reply(speaker, "good news")
    return _falsehood(speaker, f"{name} was finished")


def _falsehood(speaker: Speaker, claim: str) -> Words:
    """Those who think well enough of the hero believe it, until they learn better."""
    folk = speaker.townsperson
    has_been_away = any(place.left_on for place in speaker.play.campaign.region.places[1:])
    if folk is None or speaker.regard < 0 or not has_been_away:
        return reply(speaker, "doubted")
    reputation.record(speaker.play, "falsehood", folk, claim, out_in=law.DAYS_TO_FIND_OUT)
    return reply(speaker, "good news")


def _of_a_find(speaker: Speaker, topic: Topic) -> Words:
    if isinstance(topic, Errand):
        return [Happened("claim.show-me")]
    if isinstance(topic, about_goal.Lever) and topic.lever not in topic.quest.gained:
        return [Happened("claim.show-me")]
    return []


def _news_of_the_goal(speaker: Speaker) -> Words:
    """Each lever gained is one piece of news, and earns goodwill once."""
    play = speaker.play
    folk = speaker.townsperson
    quest = speaker.quest
    if not (folk and quest and quest.gained) or (note := f"told {len(quest.gained)}") in folk.notes:
        return []

    folk.notes.add(note)
    reputation.record(play, "news", folk, quest.villain.name)
    return [*reply(speaker, "good news"), voiced(play, folk, "thanks"), *conversation.opened_up(play, folk)]


def _confession(speaker: Speaker) -> Words:
    """Whoever spread the false rumor owns up, once the hero has grounds."""
    play = speaker.play
    if not (speaker.folk and speaker.quest):
        return []

    campaign = play.campaign
    heard = [rumor for rumor in campaign.rumors if rumor.heard and rumor.about == speaker.folk.id]
    lure = next((rumor for rumor in heard if rumor.kind == "false"), None)
    if lure is None:
        return []
    if not (any(rumor.kind == "spy" for rumor in heard) or rumors.heard_of(play, WEAKNESS)):
        return [Happened("spy.denies")]

    campaign.rumors.remove(lure)
    experience.earn(play, conversation.CONFIDENCE_WORTH)
    place = campaign.region.place(lure.place).name
    return [Happened("spy.confesses", {"villain": speaker.quest.villain.name, "place": place})]
