"""The deal on the table, which is the price last quoted or a band's terms, and the words that close it."""

from msgspec.structs import replace

from solo.gm.actions.action import Redirect
from solo.gm.actions.people import offers
from solo.gm.core.intents import Intent, yes_or_no
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query
from solo.gm.creatures import motives
from solo.gm.talk.acts import Point
from solo.gm.talk.speakers import Speaker
from solo.speech.kinds import SpeechAct as Act
from solo.speech.language import number_in, telling_stems, word_class
from solo.speech.utterances import Utterance, utterance, utterances_in
from solo.world.beings import Being
from solo.world.notes import BandNote
from solo.world.things import Thing

AGREED = 0.5
DOUBTS = ("costly", "hedging", "negation", "wh", "withholding")


def dealer_for(play: Play, text: str) -> Being | None:
    """Whose deal these words take up by naming its sum or number, as "two gold it is" does."""
    is_open = play.opposition or play.state.memory.talking
    if not is_open or play.state.battle or not _names_a_sum(speech := utterance(text)):
        return None
    if not (band := play.opposition):
        ware = _ware_quoted(play, speech) if _is_an_order(speech) else None
        if ware is None or speech.found_in(telling_stems(ware.name)):
            return None  # With the ware named, it is a plain command.
        return next(each for each in play.merchants if ware in each.kit)

    said = _acceptance_in(text)
    if said is None or not motives.can_talk(play, band):
        return None
    is_in_talks = band.alert == "aware" or BandNote.WANT in band.notes
    return band.leader if speech.has("money") or (is_in_talks and said.count) else None


def closed_by(speaker: Speaker, text: str) -> Redirect | None:
    """An acceptance closes the deal, whatever pleasantries come with it. To a seller, so does a number."""
    speech = utterance(text)
    if "?" in text or any(map(speech.has, DOUBTS)):
        return None

    said = _acceptance_in(text)
    if not speaker.is_opposed:
        point = Point(Act.ACCEPT, speech, speech, is_sure=said is not None or _takes_some(speech))
        return purchase(speaker, point) if _is_an_order(speech) else None
    if said is None or any(each.act in (*offers.QUARRELS, Act.HAGGLE) for each in utterances_in(text)):
        return None
    return offers.offer_in(speaker, Point(Act.ACCEPT, said, speech, said.chance_of(Act.ACCEPT) >= AGREED))


def purchase(speaker: Speaker, point: Point) -> Redirect | None:
    """ "I will take six", or "done", of the ware whose price has just been given."""
    said = point.said
    is_taken = point.act is Act.ACCEPT or "taking_some" in said.forms
    if not is_taken or (ware := _ware_quoted(speaker.play, point.speech)) is None:
        return None

    if point.speech.has("money") and point.speech.chance_of(Act.ACCEPT) < AGREED:
        point = replace(point, is_sure=False)  # It may be a counteroffer.
    count = 0 if point.speech.has("money") else point.speech.count  # "Two gold it is" buys one.
    buying = Intent(Verb.BUY, ware.id, count=count or None)
    if not point.is_sure:
        raise Query(yes_or_no("ask.take-some", buying, count=str(count or ware.count), thing=ware.name))
    return Redirect(buying, ware, None)


def _acceptance_in(text: str) -> Utterance | None:
    opening = ",".join(text.split(",")[:2])  # What follows may be a condition, which must be heard with it.
    for said in (utterance(text), *utterances_in(text), utterance(opening)):
        if said.chance_of(Act.ACCEPT) >= AGREED or ("settling" in said.forms and said.telling):
            return said
    return None


def _is_an_order(speech: Utterance) -> bool:
    """ "Four, please" is one, and "I have four" is not."""
    is_a_bare_count = bool(speech.count) and "statement" not in speech.forms
    return is_a_bare_count or _takes_some(speech) or _acceptance_in(speech.text) is not None


def _takes_some(speech: Utterance) -> bool:
    return any("taking_some" in each.forms and each.count for each in utterances_in(speech.text))


def _ware_quoted(play: Play, said: Utterance) -> Thing | None:
    """None if the words are about anything else."""
    latest = play.state.conversation.focus[:1]
    wares = (each for seller in play.merchants for each in seller.kit)
    ware = next((each for each in wares if [f"thing {each.id}"] == latest), None)
    if ware is None:
        return None

    fitting = telling_stems(ware.name).union(*map(word_class, ("money", "thanking", "agreeing")))
    rest = said.weighty - (said.acts_places & said.telling if said.act is Act.ACCEPT else frozenset())
    words = ((said.words[at].lower(), said.stems[at]) for at in rest)
    return ware if all(number_in(word) or fitting & {word, stem} for word, stem in words) else None


def _names_a_sum(said: Utterance) -> bool:
    return bool(said.count) or said.has("money")
