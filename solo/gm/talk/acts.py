"""What a speech does, by the classifier's chances and by whom it is said to."""

from msgspec import Struct
from msgspec.structs import replace

from solo.gm.talk.speakers import Kind, Speaker
from solo.speech.classifier import Family, classify
from solo.speech.kinds import SpeechAct as Act
from solo.speech.parts import parts_in, past_its_but
from solo.speech.utterances import Utterance, utterance

MANNERS = (Act.GREETING, Act.AGREE, Act.DISAGREE, Act.THANKS, Act.APOLOGY, Act.INTRODUCTION, Act.COMPLIMENT)
"""On the way to something else, these need no reply of their own."""
DEALINGS = (
    *(Act.ACCEPT, Act.DEMAND, Act.HAGGLE, Act.HANDING, Act.INVITATION, Act.OFFER, Act.PASSAGE, Act.PLEA),
    *(Act.SERVICE, Act.THREAT, Act.ULTIMATUM),
)
"""These call for a yes or a no, and so matter more than the rest of a speech."""
PREFACES = (
    *(Act.COMPLAINT, Act.DECLINE, Act.DENIAL, Act.HUSH, Act.PEACE, Act.REASSURANCE, Act.REMARK, Act.TALE),
    *(Act.BOAST, Act.FAREWELL, Act.HURRY, Act.JOKE, Act.PASSAGE),
)
"""These are as often the way into a point, or the reason for it, as the point itself."""
ANSWERS = (Act.ACCEPT, Act.DECLINE, Act.HAGGLE)
"""These make sense only when something has been put to the hero."""
STORIES = (Act.IDENTITY, Act.PROMISE, Act.SPONSOR)
"""A demand that comes with one of these rests on it."""
ORDERS = (Act.FOLLOW, Act.HURRY, Act.HUSH, Act.SHOO, Act.STAY, Act.WATCH)
TO_FOES = (Act.PASSAGE, Act.PEACE, Act.ULTIMATUM)
TO_COMPANIONS = (
    Act.FOLLOW,
    Act.HURRY,
    Act.HUSH,
    Act.PROMPTING,
    Act.PROPOSAL,
    Act.STAY,
    Act.VICTORY,
    Act.WATCH,
)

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
    Act.WATCH: "watching",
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

# What an act counts for, in a line that does several things.
ONLY_A_GREETING = 0.1
ONLY_MANNERS = 0.3
ONLY_A_PREFACE = 0.55
HEARTFELT = 0.6
PRESSING = 1.5
SECONDED = 0.3
"""What it gains when the whole line and one of its parts agree."""

THROUGHOUT = 0.75
"""With this chance for the line as a whole, thanks or praise is more than a courtesy on the way."""
ANYTHING_ELSE = 0.04
"""Added to the chance of news or of a request, which is what a line is if nothing else stands out."""
SURE = 0.5
"""The chance that an act must have to cost the hero anything, or to get a reply that suits no other."""


class Point(Struct, frozen=True):
    """What a speech comes to."""

    act: Act
    said: Utterance
    """The part that does most to make it."""
    speech: Utterance
    is_sure: bool
    besides: tuple["Point", ...] = ()
    """What else the line surely does."""


def point_of(speaker: Speaker, text: str) -> Point:
    """The weightiest act that any part of the line surely does, wherever that part stands."""
    speech = utterance(text)
    gist = past_its_but(text)
    parts = [each for each in parts_in(gist) if not each.is_a_real_question] or [speech]
    if any(each.is_question for each in parts):  # No courtesy answers a request.
        parts = [each for each in parts if each.is_question or each.act not in MANNERS]
    fits = _fits(speaker)
    whole = _fitted(speaker, utterance(gist), fits)
    by_part = [_fitted(speaker, each, fits) for each in parts]

    def chances(act: Act) -> list[float]:
        best = max(each[act] for each in by_part)
        return sorted((min(whole[act], best) if act in ORDERS else whole[act], best))

    def weight(act: Act) -> float:
        lesser, greater = chances(act)
        stress = _stress(speaker, act, greater, is_throughout=whole[act] >= THROUGHOUT)
        return (greater**2 + SECONDED * lesser) * (stress if len(parts) > 1 else 1)

    def point(act: Act) -> Point:
        said = parts[max(range(len(parts)), key=lambda at: by_part[at][act])]
        return Point(act, said, speech, is_sure=chances(act)[-1] >= SURE)

    main = max(whole, key=weight)
    besides = (point(act) for act in whole if act is not main and chances(act)[-1] >= SURE)
    return replace(point(main), besides=tuple(besides))


def _stress(speaker: Speaker, act: Act, chance: float, is_throughout: bool) -> float:
    if act is Act.APOLOGY and speaker.regard < 0:
        return PRESSING
    if act in (Act.COMPLIMENT, Act.THANKS) and is_throughout:
        return HEARTFELT
    if act in MANNERS:
        return ONLY_A_GREETING if act is Act.GREETING else ONLY_MANNERS
    if act in PREFACES:
        return ONLY_A_PREFACE
    return PRESSING if act in (*DEALINGS, *STORIES) and chance >= SURE else 1


def _fits(speaker: Speaker) -> dict[Act, float]:
    """How well each act suits this listener, just now."""
    fits = dict.fromkeys(LIKELY.get(speaker.kind, ()), FITTING)
    fits |= dict.fromkeys(UNLIKELY.get(speaker.kind, ()), UNFITTING)
    return fits if _has_put_something(speaker) else fits | dict.fromkeys(ANSWERS, UNFITTING**2)


def _has_put_something(speaker: Speaker) -> bool:
    """They have terms or wares, or else have just spoken."""
    being = speaker.being
    has_spoken = speaker.play.state.conversation.last_said_by == being.id
    return speaker.is_opposed or bool(being.sells or being.for_hire) or has_spoken


def _fitted(speaker: Speaker, said: Utterance, fits: dict[Act, float]) -> dict[Act, float]:
    """The chances, given that it is a statement and that this is who hears it."""
    odds = {act: said.chance_of(act) * fits.get(act, 1) for act in Act}
    for act, deeds in DONE_BY_SAYING.items():
        odds[act] += classify(said.text).of(Family.DO, deeds)
    odds[Act.OFFER] += "bargaining" in said.forms
    odds[Act.REPORT] += 0 if said.has("dead") else odds[Act.DEATH]
    odds[Act.REPORT if "statement" in said.forms else Act.REQUEST] += ANYTHING_ELSE

    for act, words in CUES.items():
        odds[act] *= CUED if said.has(words) else UNFITTING
    for act in QUARRELSOME:
        odds[act] *= IN_DOUBT
    for act in ORDERS if said.stems[:1] == ("i",) else ():
        odds[act] *= UNFITTING**2
    if speaker.is_companion:  # With a friend, "please" is only manners.
        odds[Act.PLEA] *= UNFITTING**2
    if said.is_negated:
        odds[Act.SPONSOR] = 0
    if speaker.kind is Kind.HIRELING and said.has("joining"):
        odds[Act.INVITATION] += odds[Act.REQUEST] + odds[Act.PLEA]
    total = sum(odds.values()) or 1
    return {act: each / total for act, each in odds.items()}
