"""Which topics a sentence could be about: by name, by pronoun, by "you", or by being under discussion."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from solo.gm.talk.answers.about_self import SELF
from solo.gm.talk.topics import Topic
from solo.speech.kinds import OF_THE_SPEAKER, Aspect
from solo.speech.language import Stems, load_language, stems_in, telling_stems, word_class
from solo.speech.utterances import Utterance

Places = frozenset[int]
NOWHERE: Places = frozenset()

# How surely a sentence is about a topic that it does not name.
BY_PRONOUN = 1.5
BY_YOU = 1.1
JUST_DISCUSSED = 0.7
STALER = 0.2
"""Taken off for each topic that has come up since."""
STALEST = 4
BY_DEFAULT = 0.1
BY_ITS_WORDS = -0.8
UNHEARD_OF = -0.3

BARE_QUESTION = 3
"""In words."""
ONLY_OF_THE_SPEAKER = frozenset({Aspect.SUPPLIES, Aspect.TERMS})
"""These are put to the speaker, whatever else they name."""
OF_THEIR_VIEW = frozenset(
    {Aspect.OPINION, Aspect.WITNESS, Aspect.SOURCE, Aspect.SUSPECT, Aspect.ADVICE, Aspect.MORE}
)
"""A question with "you" in it is about something unnamed only if it asks one of these."""
OF_THE_PLACE = frozenset(
    {Aspect.DANGER, Aspect.ADVICE, Aspect.WHO, Aspect.WHAT, Aspect.FAR, Aspect.OPINION, Aspect.HAPPENED}
)
"""A place that has not come up is taken to be meant only by these."""


class Reference(Struct, frozen=True):
    topic: Topic
    score: float
    places: Places = NOWHERE
    is_named: bool = False
    is_implied: bool = True
    """As against one that only has some of the sentence's words in its lines."""
    only_for: frozenset[Aspect] | None = None


def places_of(phrases: Iterable[Stems], stems: Stems) -> Places:
    found: set[int] = set()
    for phrase in phrases:
        if phrase[0] in stems:
            firsts = [at for at, each in enumerate(stems) if each == phrase[0]]
            starts = (at for at in firsts if stems[at : at + len(phrase)] == phrase)
            found.update(at + offset for at in starts for offset in range(len(phrase)))
    return frozenset(found)


def references(said: Utterance, topics: Sequence[Topic]) -> list[Reference]:
    """The likeliest first."""
    if (
        any(each.label in ONLY_OF_THE_SPEAKER for each in said.aspects)
        and topics[:1]
        and topics[0].key == SELF
    ):
        return [
            Reference(
                topics[0],
                BY_YOU,
                frozenset(range(len(said.stems))) - said.asking,
                only_for=ONLY_OF_THE_SPEAKER,
            )
        ]
    found = (_named(said, topic) or _implied(said, topic) or _by_its_words(said, topic) for topic in topics)
    return sorted(filter(None, found), key=lambda each: -each.score)


def _named(said: Utterance, topic: Topic) -> Reference | None:
    places = places_of(topic.name_stems, said.stems) - said.padding
    if not places or (len(places) == 1 and places <= said.asking - said.telling):
        return None  # "Seen" is no saw.
    if topic.is_a_place and len(places) == 1 and min(places) in said.predicates:
        return None  # Those who are waiting are not at the Long Wait.
    if _is_somebody_elses(said, topic, places) or not _could_be_meant(said, topic, places):
        return None

    score = said.weight_of(places) + topic.nearness + max(0, _recency(topic) or 0)
    score += 0 if topic.is_known else UNHEARD_OF
    return Reference(topic, score, places | _pronouns_for(said, topic), is_named=bool(places & said.weighty))


def _is_somebody_elses(said: Utterance, topic: Topic, places: Places) -> bool:
    """ "Your brother" is not Brother Odo, "my brother" is not theirs, and "her village" is not this one."""
    owner = said.stems[min(places) - 1] if min(places) else ""
    if topic.is_all_around and owner in word_class("their"):
        return True
    return owner in word_class("my") if topic.is_own else owner == "your" and topic.key != SELF


def _could_be_meant(said: Utterance, topic: Topic, places: Places) -> bool:
    """One word does not call up a subject that the hero has not heard of, unless it is all that is asked."""
    return topic.is_known or topic.is_own or len(places) > 1 or said.is_bare(places)


def _recency(topic: Topic) -> float | None:
    focus = topic.play.state.conversation.focus
    if topic.key in focus:
        return JUST_DISCUSSED - STALER * min(STALEST, focus.index(topic.key))
    return JUST_DISCUSSED - STALER * STALEST if topic.is_on_every_mind else None


def is_fresh(topic: Topic) -> bool:
    conversation = topic.play.state.conversation
    return topic.key in conversation.focus[: conversation.fresh]


def _pronouns_for(said: Utterance, topic: Topic) -> Places:
    forms = load_language().pronouns
    words = {word for each in topic.pronoun.split() for word in forms.get(each, "").split()}
    return frozenset(at for at in said.pronouns if said.stems[at] in words)


def _implied(said: Utterance, topic: Topic) -> Reference | None:
    recency = _recency(topic)
    if topic.key == SELF:
        is_about_them = said.addresses_the_hearer or said.asks(*OF_THE_SPEAKER)
        if is_about_them:
            return Reference(topic, BY_YOU)
        return Reference(topic, JUST_DISCUSSED if is_fresh(topic) else BY_DEFAULT)

    if _is_elsewhere(said, topic):
        return None

    pronouns = _pronouns_for(said, topic)
    is_a_thing = "it" in topic.pronoun.split()
    if recency is not None and pronouns:
        is_sure = is_fresh(topic) or not is_a_thing or not said.addresses_the_hearer
        return Reference(
            topic,
            BY_PRONOUN - JUST_DISCUSSED + recency,
            pronouns,
            only_for=None if is_sure else OF_THEIR_VIEW,
        )

    only_for = OF_THEIR_VIEW if said.addresses_the_hearer and not topic.is_own else None
    # A question about a person has a word for them, unless it is as short as "why?".
    if recency is not None and is_fresh(topic) and (is_a_thing or len(said.stems) <= BARE_QUESTION):
        return Reference(topic, recency, only_for=only_for)
    return _all_around(topic, pronouns, only_for) if topic.is_at_hand else None


def _is_elsewhere(said: Utterance, topic: Topic) -> bool:
    """Another place is not "here", and those who live in a site speak of one only by name."""
    return topic.is_a_place and not topic.is_at_hand and (said.has("here") or topic.speaker.band is not None)


def _all_around(topic: Topic, pronouns: Places, only_for: frozenset[Aspect] | None) -> Reference:
    if topic.is_a_place:
        only_for = OF_THE_PLACE & (only_for or OF_THE_PLACE)
    score = BY_PRONOUN - JUST_DISCUSSED - STALER if pronouns else 0
    return Reference(topic, score, pronouns, only_for=only_for)


def _by_its_words(said: Utterance, topic: Topic) -> Reference | None:
    is_familiar = topic.is_own or (topic.is_known and topic.is_listed and not said.addresses_the_hearer)
    if _is_elsewhere(said, topic):
        return None
    if is_familiar and any(said.stems[at] in topic.vocabulary for at in said.telling):
        return Reference(topic, BY_ITS_WORDS + max(0, _recency(topic) or 0), is_implied=False)
    return None


def mentions(text: str, topic: Topic, by_any_name: bool) -> list[str]:
    """The names of the topic that the text uses."""
    stems = stems_in(text)
    names = [name for name in topic.names if by_any_name or " " in name or name[:1].isupper()]
    return [name for name in names if telling_stems(name) and places_of([stems_in(name)], stems)]
