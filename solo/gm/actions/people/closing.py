"""The deal on the table, which is the price last quoted or a band's terms, and the words that close it."""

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
from solo.speech.language import telling_stems, word_class
from solo.speech.utterances import Utterance, utterance, utterances_in
from solo.world.beings import Being
from solo.world.notes import BandNote
from solo.world.things import Thing

AGREED = 0.5


def dealer_for(play: Play, text: str) -> Being | None:
    """Whose deal these words close by naming its sum or number, as "two gold it is" does."""
    is_open = play.opposition or play.state.memory.talking
    if not is_open or play.state.battle or not _names_a_sum(utterance(text)):
        return None
    said = _acceptance_in(text)
    if said is None or not _names_a_sum(said):
        return None
    if band := play.opposition:
        is_for_them = band.alert == "aware" or BandNote.WANT in band.notes or said.has("money")
        return band.leader if is_for_them and motives.can_talk(play, band) else None
    ware = _ware_quoted(play, utterance(text))
    return next((each for each in play.merchants if ware in each.kit), None)


def closed_by(speaker: Speaker, text: str) -> Redirect | None:
    """An acceptance closes the deal, whatever pleasantries come with it."""
    if (said := _acceptance_in(text)) is None:
        return None
    point = Point(Act.ACCEPT, said, utterance(text), is_sure=True)
    return offers.offer_in(speaker, point) if speaker.is_opposed else purchase(speaker, point)


def purchase(speaker: Speaker, point: Point) -> Redirect | None:
    """ "I will take six", or "done", of the ware whose price has just been given."""
    said = point.said
    is_taken = point.act is Act.ACCEPT or "taking_some" in said.forms
    if not is_taken or (ware := _ware_quoted(speaker.play, point.speech)) is None:
        return None

    count = 0 if point.speech.has("money") else _count_in(point.speech)  # "Two gold it is" buys one.
    buying = Intent(Verb.BUY, ware.id, count=count or None)
    if not point.is_sure:
        raise Query(yes_or_no("ask.take-some", buying, count=str(count or ware.count), thing=ware.name))
    return Redirect(buying, ware, None)


def _acceptance_in(text: str) -> Utterance | None:
    speech = utterance(text)
    parts = utterances_in(text)
    is_in_doubt = "?" in text or any(map(speech.has, ("negation", "hedging", "withholding", "costly")))
    if is_in_doubt or any(each.act in (*offers.QUARRELS, Act.HAGGLE) for each in parts):
        return None
    return next((each for each in (speech, *parts) if each.chance_of(Act.ACCEPT) >= AGREED), None)


def _ware_quoted(play: Play, said: Utterance) -> Thing | None:
    """None if the words are about anything else."""
    latest = play.state.conversation.focus[:1]
    wares = (each for seller in play.merchants for each in seller.kit)
    ware = next((each for each in wares if [f"thing {each.id}"] == latest), None)
    if ware is None:
        return None

    fitting = telling_stems(ware.name) | word_class("money") | word_class("thanking")
    rest = (at for at in said.telling - said.acts_places if not offers.number_in(said.words[at].lower()))
    return ware if all(said.stems[at] in fitting or said.words[at].lower() in fitting for at in rest) else None


def _count_in(said: Utterance) -> int:
    return max((offers.number_in(word.lower()) for word in said.words), default=0)


def _names_a_sum(said: Utterance) -> bool:
    return bool(_count_in(said)) or said.has("money")
