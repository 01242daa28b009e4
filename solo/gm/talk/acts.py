"""What a speech does, by the classifier's chances and by whom it is said to."""

from collections.abc import Iterator

from msgspec import Struct

from solo.gm.talk.speakers import Kind, Speaker
from solo.speech.classifier import Family, classify
from solo.speech.kinds import SpeechAct as Act
from solo.speech.utterances import Utterance, utterance, utterances_in

MANNERS = (Act.GREETING, Act.AGREE, Act.DISAGREE, Act.THANKS, Act.APOLOGY, Act.INTRODUCTION, Act.COMPLIMENT)
"""On the way to something else, these need no reply of their own."""
DEALINGS = (
    *(Act.ACCEPT, Act.DEMAND, Act.HAGGLE, Act.HANDING, Act.INVITATION, Act.OFFER, Act.PASSAGE, Act.PLEA),
    *(Act.SERVICE, Act.THREAT, Act.ULTIMATUM),
)
"""These call for a yes or a no, and so matter more than the rest of a speech."""
TO_FOES = (Act.PASSAGE, Act.PEACE, Act.ULTIMATUM)
TO_COMPANIONS = (Act.FOLLOW, Act.HURRY, Act.HUSH, Act.PROPOSAL, Act.STAY, Act.VICTORY, Act.WATCH)

LIKELY: dict[Kind, tuple[Act, ...]] = {
    Kind.COMPANION: (*TO_COMPANIONS, Act.WARNING),
    Kind.FOE: (*TO_FOES, Act.OFFER, Act.HANDING),
    Kind.CAPTIVE: (Act.RESCUE,),
    Kind.HIRELING: (Act.INVITATION,),
}
UNLIKELY: dict[Kind, tuple[Act, ...]] = {
    Kind.COMPANION: (*TO_FOES, Act.HAGGLE, Act.IDENTITY, Act.RESCUE, Act.SHOO, Act.SPONSOR, Act.THREAT),
    Kind.FOE: (*TO_COMPANIONS, Act.RESCUE),
    Kind.VILLAIN: (*TO_COMPANIONS, Act.RESCUE),
    Kind.CREATURE: (*TO_COMPANIONS, Act.ULTIMATUM),
    Kind.HIRELING: (*TO_FOES, Act.RESCUE),
    Kind.NEIGHBOR: (*TO_FOES, *TO_COMPANIONS, Act.RESCUE),
}

CUES = {
    Act.APOLOGY: "apologizing",
    Act.DEATH: "dead",
    Act.HAGGLE: "bargaining",
    Act.INTRODUCTION: "introducing",
    Act.PEACE: "peaceable",
    Act.THANKS: "thanking",
}
"""Acts that are seldom done without a word of some class, and usually done with one."""
QUARRELSOME = (Act.ACCUSATION, Act.BOAST, Act.FLIRT, Act.INSULT, Act.REPROACH, Act.THREAT)
"""It is worse to hear one of these by mistake than to miss it."""
DONE_BY_SAYING = {
    Act.HANDING: ("feed", "give", "pay"),
    Act.INVITATION: ("recruit",),
    Act.THREAT: ("threaten",),
}
"""The classifier's deeds that are these acts, when they are said to someone."""

# What a chance is multiplied by.
FITTING = 2.0
UNFITTING = 0.3
CUED = 3.0
IN_DOUBT = 0.6
ONLY_MANNERS = 0.25
ONLY_A_GREETING = 0.1
PRESSING = 1.5

ANYTHING_ELSE = 0.04
"""Added to the chance of news or of a request, which is what a line is if nothing else stands out."""
SURE = 0.5
"""The chance that an act must have before it is allowed to cost the hero anything."""
CLEAR = 0.85
"""What the chances of the whole and of its best part must add up to, for a reply that suits no other act."""


class Point(Struct, frozen=True):
    """What a speech comes to."""

    act: Act
    said: Utterance
    """The sentence that does most to make it."""
    speech: Utterance
    is_sure: bool
    is_clear: bool = True


def point_of(speaker: Speaker, text: str) -> Point:
    """Each sentence has a vote, and the speech as a whole has one more."""
    speech = utterance(text)
    parts = [each for each in utterances_in(text) if not each.is_a_real_question] or [speech]
    whole = dict(_fitted(speaker, speech))
    by_part = [dict(_fitted(speaker, each)) for each in parts]

    def best(act: Act) -> float:
        return max(each[act] for each in by_part)

    def weight(act: Act) -> float:
        if act is Act.APOLOGY and speaker.regard < 0:
            return PRESSING * (whole[act] + best(act))
        return (whole[act] + best(act)) * (_stress(act, best(act)) if len(parts) > 1 else 1)

    act = max(whole, key=weight)
    said = parts[max(range(len(parts)), key=lambda at: by_part[at][act])]
    return Point(act, said, speech, max(whole[act], best(act)) >= SURE, whole[act] + best(act) >= CLEAR)


def _stress(act: Act, chance: float) -> float:
    """How much it counts, in a speech that does several things."""
    if act in MANNERS:
        return ONLY_A_GREETING if act is Act.GREETING else ONLY_MANNERS
    return PRESSING if act in DEALINGS and chance >= SURE else 1


def _fitted(speaker: Speaker, said: Utterance) -> Iterator[tuple[Act, float]]:
    """The chances, given that it is a statement and that this is who hears it."""
    likely = LIKELY.get(speaker.kind, ())
    unlikely = UNLIKELY.get(speaker.kind, ())
    fits = dict.fromkeys(likely, FITTING) | dict.fromkeys(unlikely, UNFITTING)
    odds = {act: said.chance_of(act) * fits.get(act, 1) for act in Act}
    for act, deeds in DONE_BY_SAYING.items():
        odds[act] += classify(said.text).of(Family.DO, deeds)
    odds[Act.REPORT] += 0 if said.has("dead") else odds[Act.DEATH]
    odds[Act.REPORT if "statement" in said.forms else Act.REQUEST] += ANYTHING_ELSE

    for act, words in CUES.items():
        odds[act] *= CUED if said.has(words) else UNFITTING
    for act in QUARRELSOME:
        odds[act] *= IN_DOUBT
    if speaker.is_companion:  # With a friend, "please" is only manners.
        odds[Act.PLEA] *= UNFITTING**2
    if said.is_negated:
        odds[Act.SPONSOR] = 0
    if speaker.kind is Kind.HIRELING and said.has("joining"):
        odds[Act.INVITATION] += odds[Act.REQUEST] + odds[Act.PLEA]
    total = sum(odds.values()) or 1
    return ((act, each / total) for act, each in odds.items())
