"""How people take what is said to them, when it is not a question."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from solo.gm.core.events import Happened
from solo.gm.creatures import motives
from solo.gm.people import conversation, jobs, reputation
from solo.gm.people.rumors import Words
from solo.gm.talk import claims, questions, record
from solo.gm.talk.acts import Point
from solo.gm.talk.answers import about_goal, about_site
from solo.gm.talk.answers.about_self import SELF, Self
from solo.gm.talk.questions import Answered
from solo.gm.talk.references import references
from solo.gm.talk.replies import remark, reply
from solo.gm.talk.speakers import Kind, Speaker
from solo.gm.talk.topics import Topic
from solo.rules.coins import price_tag
from solo.speech.echoes import echo, said_back, thing_in
from solo.speech.kinds import Aspect
from solo.speech.kinds import SpeechAct as Act
from solo.speech.language import stems_in
from solo.speech.parts import parts_in
from solo.speech.utterances import Utterance, utterance
from solo.world.things import Thing

COURTESIES = (
    *(Act.GREETING, Act.FAREWELL, Act.THANKS, Act.APOLOGY, Act.INSULT, Act.FLIRT, Act.SYMPATHY, Act.JOKE),
    *(Act.AGREE, Act.INTRODUCTION, Act.PEACE, Act.REASSURANCE, Act.COMPLIMENT),
)
"""These are taken in the same way, whatever else the sentence mentions."""
ARGUMENTS = (
    *(Act.ACCUSATION, Act.DEATH, Act.DISAGREE, Act.REMARK, Act.REPORT, Act.REPROACH, Act.THEORY, Act.URGING),
)
"""These are best met with whatever the speaker has to say on the matter."""
CLAIMS = (Act.DEATH, Act.ERRAND, Act.IDENTITY, Act.PLAN, Act.POSSESSION, Act.PROMISE, Act.REPORT, Act.TALE)
"""They remember having been told these."""
ASKING_THEIR_LEAVE = (
    *(Act.ACCEPT, Act.DEMAND, Act.ERRAND, Act.HANDING, Act.IDENTITY, Act.OFFER, Act.PASSAGE, Act.PEACE),
    *(Act.PLEA, Act.PROMISE, Act.PROPOSAL, Act.REQUEST, Act.SERVICE),
)
"""A foe who says no to one of these goes on to say what would do instead."""
WORTH_SAYING_BACK = (Act.ERRAND, Act.PLAN, Act.REPORT, Act.REQUEST, Act.THEORY)
"""What matters in these is their content, which no written reply can have."""
OCCASIONS = {Act.MOURNING: "grief", Act.REQUEST: "favor"}
"""Where a reply is not filed under the act's own name."""
TO_THE_POINT = 2.6


def react(speaker: Speaker, point: Point, topics: Sequence[Topic]) -> Answered:
    """No words means that a look will have to do."""
    act = point.act
    found = references(point.speech, topics)
    named = [each.topic for each in found if each.is_named and each.topic.key != SELF]
    if act in CLAIMS and point.said.telling and (claim := echo(point.said.text)):
        record.note_claim(speaker.play, speaker.being, claim)

    if act not in COURTESIES and (words := claims.weigh(speaker, point, named)):
        return Answered(words, named[:1])
    if "hearsay" in point.said.forms and (answered := _confirm(speaker, point.said, topics)):
        return answered
    if sore := next((each for each in named if isinstance(each, about_goal.SorePoint)), None):
        return Answered(sore.flinch(), [sore])
    is_an_argument = act in ARGUMENTS or not (point.is_sure or act in COURTESIES)
    # News is not met with what everybody knows of its subject.
    apt = [each for each in found if each.topic.is_own or act not in CLAIMS]
    if is_an_argument and (answered := questions.closest_line(speaker, point.speech, apt, TO_THE_POINT)):
        back = _said_back(speaker, point) if act is Act.REPORT and not answered.is_narrated else []
        return replace(answered, words=[*back, *answered.words])

    subject = next((each for each in named if each.is_listed and each.is_known), None)
    has_an_effect = act in REACTIONS and (point.is_sure or act not in (Act.INSULT, Act.HAGGLE))
    words = REACTIONS[act](speaker) if has_an_effect else []
    words = words or [*_acknowledged(speaker, point, named), *_added(speaker, point, subject)]
    return Answered(words, named[:1])


def _acknowledged(speaker: Speaker, point: Point, named: Sequence[Topic]) -> Words:
    """A reply that is written for the act, or that would do for any. It shows what was heard if it can."""
    if speaker.kind is Kind.FOE and (held := _held_out(speaker, point)):
        return reply(speaker, "spurned", thing=f"the {held.name}")

    occasion = _occasion(speaker, point)
    if (point.act in WORTH_SAYING_BACK or not point.is_sure) and (back := _said_back(speaker, point)):
        return [*back, *reply(speaker, occasion)]
    if not point.is_sure:
        subject = _subject(speaker, _label_said(point.speech, named))
        is_lost = occasion == "heard" and not (subject or speaker.is_opposed)
        return reply(speaker, "unfollowed" if is_lost else occasion, **subject)
    if point.act is Act.PEACE and speaker.is_companion:
        return reply(speaker, "restraint")
    if point.act in COURTESIES:
        return remark(speaker, point.act)

    proper = [each for each in named if each.is_listed and each.is_known and each.label[0].isupper()]
    thing = _label_said(point.speech, proper) or thing_in(point.said, is_one_of_us=speaker.is_companion)
    return reply(speaker, occasion, **_subject(speaker, thing))


def _held_out(speaker: Speaker, point: Point) -> Thing | None:
    """Whatever they wanted would have been handed over, so this is of no use to them."""
    is_offered = point.act in (Act.OFFER, Act.HANDING)
    for said in (each for each in parts_in(point.speech.text) if not each.is_negated):
        if is_offered or (said.has("handing") and said.has("pointing") and said.has("you")):
            held = (each for each in speaker.play.carried if stems_in(each.name)[-1] in said.stems)
            if thing := next(held, None):
                return thing
    return None


def _said_back(speaker: Speaker, point: Point) -> Words:
    """What they are asked to do, or else what they are told."""
    said = _bidding_in(point) or point.said
    words = said_back(said, is_one_of_us=speaker.is_companion)
    return reply(speaker, "bidden" if said.bidding else "told", thing=words) if words else []


def _bidding_in(point: Point) -> Utterance | None:
    """A line that may be anything is taken for a request if it asks for something."""
    could_be_one = point.act is Act.REQUEST or not point.is_sure
    return next((each for each in parts_in(point.speech.text) if could_be_one and each.bidding), None)


def _label_said(speech: Utterance, named: Sequence[Topic]) -> str:
    """The first that the hero has called by its own last word, so that it will be recognized."""
    labels = (each.label for each in named if each.label[:1].isupper() or each.label.startswith("the "))
    return next((each for each in labels if stems_in(each)[-1] in speech.stems), "")


def _subject(speaker: Speaker, thing: str) -> dict[str, str]:
    is_about_them = thing.lower().rpartition(" ")[2] in speaker.being.name.lower().split()
    return {"thing": thing} if thing and not is_about_them else {}


def _occasion(speaker: Speaker, point: Point) -> str:
    said = point.speech
    if "bargaining" in point.said.forms and not speaker.is_companion and not said.has("money"):
        return "bargain"
    if not point.is_sure:
        is_an_instruction = speaker.is_companion and said.forms & {"condition", "forbidding"}
        return OCCASIONS[Act.REQUEST] if is_an_instruction or _bidding_in(point) else "heard"
    if point.act is Act.IDENTITY and not speaker.is_opposed and (speaker.regard < 0 or said.has("grand")):
        return "doubted"
    if point.act is Act.REPORT and not said.is_negated and speaker.kind is not Kind.VILLAIN:
        if said.has("dire"):
            return "bad news"
        if said.has("glad"):
            return "good news"
    if point.act in (Act.OFFER, Act.HANDING) and said.has("money"):
        return "coin"
    if point.act is Act.DEATH and point.said.is_in_first_person and not speaker.band:
        return Act.VICTORY
    return OCCASIONS.get(point.act, point.act)


def _added(speaker: Speaker, point: Point, subject: Topic | None) -> Words:
    """Their terms, or what they know or think of the subject."""
    act = point.act
    if speaker.is_opposed:
        could_be_asking = act in ASKING_THEIR_LEAVE or not point.is_sure
        return Self(speaker).wants() if could_be_asking and not speaker.is_villain else []
    if subject is None:
        return []
    if act is Act.ERRAND and not speaker.is_companion:
        return questions.volunteered(speaker, subject)
    opinion = subject.written(Aspect.OPINION) if act in (Act.REMARK, Act.THEORY) else []
    return opinion if record.teller_of(speaker.play, *opinion) is None else []


def _confirm(speaker: Speaker, said: Utterance, topics: Sequence[Topic]) -> Answered | None:
    """ "Saer says you have work" asks whether they have."""
    asked = utterance(" ".join(said.words[said.stems.index("you") :]))
    return questions.best_answer(speaker, asked, references(asked, topics))


def _insulted(speaker: Speaker) -> Words:
    if speaker.folk and not _is_sore(speaker):
        reputation.record(speaker.play, "insult", speaker.folk)
    if speaker.band and speaker.band.opposes:
        speaker.band.patience -= 1
    return reply(speaker, "insult")


def _is_sore(speaker: Speaker) -> bool:
    """They have been insulted, and have had no apology since."""
    own = [act.kind for act in speaker.play.campaign.acts if act.to == speaker.being.id]
    return own.count("insult") > own.count("apology")


def _apologized_to(speaker: Speaker) -> Words:
    """Words undo an insult. Anything worse takes amends."""
    if speaker.folk and _is_sore(speaker):
        reputation.record(speaker.play, "apology", speaker.folk)
    elif speaker.regard < 0:
        speaker.play.tip("tip.amends", name=speaker.being.name)
        return [Happened("talk.sorry-is-cheap")]
    return remark(speaker, "apology")


def _asked_for_passage(speaker: Speaker) -> Words:
    return (Self(speaker).wants() or [Happened("villain.will-not")]) if speaker.kind is Kind.VILLAIN else []


def _pressed(speaker: Speaker) -> Words:
    """Someone who is keeping a thing back says what would get it out of them."""
    folk = speaker.townsperson
    if not (folk and folk.open_wish and conversation.holds_back(speaker.play, folk)):
        return []
    return [Happened("talk.one-good-turn"), *conversation.wish(folk)]


def _taken_up(speaker: Speaker) -> Words:
    """They have just offered to tell what they know."""
    has_offered = "telling_offered" in utterance(speaker.play.state.conversation.last_said).forms
    return about_site.tell_a_fact(speaker) if has_offered and speaker.band else []


def _haggled_with(speaker: Speaker) -> Words:
    if speaker.is_opposed:
        band = speaker.band
        terms = motives.terms(band) if band and not speaker.is_villain else about_goal.ransom(speaker)
        return [Happened("talk.terms-stand"), *terms]
    if speaker.is_companion:
        return reply(speaker, "haggle")
    if speaker.being.for_hire:
        return [Happened("self.share")]
    job = speaker.townsperson and jobs.job_of(speaker.play, speaker.townsperson)
    if job and job.stage == "offered":
        return [Happened("talk.terms-stand"), Happened("job.terms", {"price": price_tag(job.errand.reward)})]
    return [Happened("talk.no-haggling" if speaker.folk else "talk.fixed-prices")]


REACTIONS: dict[Act, Callable[[Speaker], Words]] = {
    Act.ACCEPT: _taken_up,
    Act.AGREE: _taken_up,
    Act.APOLOGY: _apologized_to,
    Act.DEMAND: _pressed,
    Act.HAGGLE: _haggled_with,
    Act.INSULT: _insulted,
    Act.PASSAGE: _asked_for_passage,
    Act.PLEA: _pressed,
}
"""No words leaves it to the written replies."""
