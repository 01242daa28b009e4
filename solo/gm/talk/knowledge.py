"""Everything that one speaker can be asked about."""

from solo.gm.talk.answers import (
    about_affairs,
    about_goal,
    about_people,
    about_places,
    about_plots,
    about_site,
    about_things,
    about_town,
)
from solo.gm.talk.answers.about_self import Self
from solo.gm.talk.scripts import chapter
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic, from_script
from solo.packs.talk import EVERYONE

OF_THIS_GAME = (about_affairs, about_people, about_goal, about_plots, about_places, about_town, about_site)
REMOTE = -1.0
"""The nearness of what anybody might talk about anywhere."""


def subjects_of(speaker: Speaker) -> list[Topic]:
    """The people, places and events of this game."""
    return [topic for module in OF_THIS_GAME for topic in module.topics(speaker)]


def topics_of(speaker: Speaker) -> list[Topic]:
    themselves = [] if speaker.is_hero else [Self(speaker)]
    return [*themselves, *subjects_of(speaker), *about_things.topics(speaker), *_general(speaker)]


def _general(speaker: Speaker) -> list[Topic]:
    if speaker.band:
        return []  # Creatures have not seen enough of the world.
    topics = [from_script(speaker, each, REMOTE) for each in chapter(speaker.play, EVERYONE).topics]
    for topic in topics:
        topic.label = topic.names[0]
        topic.is_listed = False
        topic.is_a_commonplace = True
    return topics
