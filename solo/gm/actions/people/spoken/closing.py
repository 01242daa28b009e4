"""The deal on the table, which is the price last quoted or a band's terms, and the words that close it."""

from solo.gm.actions.action import Redirect
from solo.gm.actions.people.spoken import offers
from solo.gm.core.intents import Intent, yes_or_no
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query
from solo.gm.creatures import motives
from solo.gm.talk import acts
from solo.gm.talk.acts import Point
from solo.gm.talk.speakers import Speaker
from solo.speech.kinds import SpeechAct as Act
from solo.speech.language import number_in, telling_stems, word_class
from solo.speech.parts import parts_in, past_its_but
from solo.speech.utterances import Utterance, utterance
from solo.world.beings import Being
from solo.world.notes import BandNote
from solo.world.things import Thing

AGREED = 0.5
DOUBTS = ("costly", "hedging", "negation", "wh", "withholding")


def dealer_for(play: Play, text: str) -> Being | None:
    """Whose deal these words take up, where as a command they would be about something else."""
    if play.state.battle or not (play.opposition or play.state.memory.talking):
        return None
    speech = utterance(text)
    if band := play.opposition:
        is_in_talks = band.alert == "aware" or BandNote.WANT in band.notes
        names_a_sum = speech.has("money") or (is_in_talks and speech.count)
        return band.leader if names_a_sum and _acceptance_in(text) and motives.can_talk(play, band) else None

    dealer = next((each for each in play.merchants if each.id == play.state.memory.speaker), None)
    thing = _quoted(play, speech) if dealer and _acceptance_in(text) else None
    is_a_plain_command = thing is not None and speech.found_in(telling_stems(thing.name))
    return dealer if thing and not is_a_plain_command else None


def deal_closed(speaker: Speaker, point: Point) -> Redirect | None:
    """An acceptance closes it, whatever pleasantries or grumbles come with it."""
    speech = point.speech
    said = _acceptance_in(speech.text)
    if said is None or (point.act is Act.HAGGLE and "settling" not in said.forms):
        return None
    if speaker.is_opposed:
        return offers.offer_in(speaker, Point(Act.ACCEPT, said, speech, said.chance_of(Act.ACCEPT) >= AGREED))
    if not speaker.play.merchants or (thing := _quoted(speaker.play, speech)) is None:
        return None

    price = utterance(speaker.play.state.conversation.last_said).count
    is_their_price = not speech.count or speech.count == price
    if speaker.play.owner(thing):
        return Redirect(Intent(Verb.SELL, thing.id), thing, None) if is_their_price else None
    names_a_price = speech.has("money") or "settling" in said.forms  # "Two gold it is" buys one.
    buying = Intent(Verb.BUY, thing.id, count=None if names_a_price else speech.count or None)
    if names_a_price and not is_their_price:
        raise Query(yes_or_no("ask.take-some", buying, count=str(thing.count), thing=thing.name))
    return Redirect(buying, thing, None)


def _acceptance_in(text: str) -> Utterance | None:
    gist = utterance(past_its_but(text))
    if "?" in gist.text or any(map(gist.has, DOUBTS)):
        return None
    return next(filter(_accepts, (*parts_in(gist.text), gist)), None)


def _accepts(said: Utterance) -> bool:
    """As "done", "five it is", "I will take two" and "four, please" do, and "I have four" does not."""
    is_a_bare_count = said.count and all(number_in(said.words[at].lower()) for at in said.weighty)
    if (said.count and "taking_some" in said.forms) or (is_a_bare_count and "statement" not in said.forms):
        return True
    return bool("settling" in said.forms and said.telling) or said.chance_of(Act.ACCEPT) >= AGREED


def _quoted(play: Play, speech: Utterance) -> Thing | None:
    """What has just been given a price, whether to buy or to sell, unless the words are about more."""
    conversation = play.state.conversation
    things = [*(each for seller in play.merchants for each in seller.kit), *play.carried]
    thing = next((each for each in things if [f"thing {each.id}"] == conversation.focus[:1]), None)
    if thing is None or not utterance(conversation.last_said).count:
        return None

    fitting = telling_stems(thing.name).union(*map(word_class, ("money", "thanking", "agreeing")))
    parts = (each for each in parts_in(past_its_but(speech.text)) if each.act not in acts.MANNERS)
    for said in parts:
        rest = said.weighty - (said.acts_places & said.telling if said.act is Act.ACCEPT else frozenset())
        words = ((said.words[at].lower(), said.stems[at]) for at in rest)
        if not all(number_in(word) or fitting & {word, stem} for word, stem in words):
            return None
    return thing
