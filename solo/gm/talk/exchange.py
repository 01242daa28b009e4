"""One turn of a conversation: all that the hero has said, and all that is said back."""

from solo.gm.core.happenings import Discussed, Parted
from solo.gm.people import conversation, jobs, reputation
from solo.gm.people.rumors import Words
from solo.gm.talk import acts, knowledge, listening, questions, record, statements, subjects
from solo.gm.talk.questions import Answered
from solo.gm.talk.replies import reply
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic
from solo.speech.kinds import Aspect, SpeechAct
from solo.speech.utterances import Utterance, utterance, utterances_in

MOST_ANSWERED = 2
WORDS_OF_A_STORY = 3
CALL_FOR_COMMENT = (SpeechAct.ACCUSATION, SpeechAct.PLAN, SpeechAct.PROPOSAL, SpeechAct.THEORY)


def hear(speaker: Speaker, text: str) -> None:
    play = speaker.play
    being = speaker.being
    listening.turn_to(play, being)
    points = main_points(text)
    if any(each.act is SpeechAct.FAREWELL and not each.is_question for each in points):
        play.announce(Parted())

    folk = speaker.townsperson
    words = _opening(speaker, points)
    if folk and (rebuff := conversation.rebuff(play, folk)) and points[-1].act is not SpeechAct.APOLOGY:
        play.say(being, *words, *rebuff)
        return
    if folk and jobs.settle(play, being, folk, words):
        return

    topics = knowledge.topics_of(speaker)
    for lead_up in (each for each in utterances_in(text) if each not in points):
        subjects.turn_to_what_it_names(play, lead_up, topics)
    points = _as_corrected(speaker, text, points, topics)
    answers = [_respond(speaker, each, text, topics) for each in points]
    is_pointed = points[-1].has("wh")  # The last question is the one that matters, so it is not passed over.
    answers = [
        each for each in answers if not each.is_a_blank or (is_pointed and each is answers[-1])
    ] or answers[-1:]
    shown = [each for each in answers if each.is_narrated]
    for answered in (each for each in answers if each not in shown):
        is_said = answered.words[-1:] and answered.words[-1] in words
        words += [] if is_said else [each for each in answered.words if each not in words]
    if words:
        play.say(being, *words)
    elif not shown:
        play.tell("talk.nods", who=being)
    for answered in shown:
        play.tell("talk.see-for-yourself", who=being)
        play.events += answered.words


def _as_corrected(
    speaker: Speaker, text: str, points: list[Utterance], topics: list[Topic]
) -> list[Utterance]:
    """ "No, I meant the smith" asks the last question again, of the smith."""
    conversation = speaker.play.state.conversation
    if points[-1].is_a_real_question:
        conversation.last_asked = points[-1].text
        return points
    if "correction" not in utterance(text).forms or not conversation.last_asked:
        return points

    meant = subjects.turn_to_what_it_names(speaker.play, utterances_in(text)[-1], topics)
    return [_asked_of(meant[0], utterance(conversation.last_asked))] if meant else points


def _asked_of(topic: Topic, question: Utterance) -> Utterance:
    """The name takes the pronoun's place, since a mistaken "he" may be what went wrong."""
    if not question.pronouns:
        return question
    words = list(question.words)
    words[min(question.pronouns)] = topic.label
    return utterance(" ".join(words) + "?")


def main_points(text: str) -> list[Utterance]:
    """A speech is answered on its questions, unless it comes to a deal. Otherwise it is taken whole."""
    said = utterances_in(text)
    said = _without_a_call_for_comment(said)
    asked = [each for each in said if each.is_a_real_question and not _is_only_manners(each, len(said))]
    if asked and not _comes_to_a_deal(text, said):
        return asked[-MOST_ANSWERED:]

    told = [each for each in said if not each.is_a_real_question] or said
    pointed = [each for each in told if each.act not in acts.MANNERS]
    return (pointed or told)[-1:]


def _without_a_call_for_comment(said: list[Utterance]) -> list[Utterance]:
    """ "What do you think?" asks for a reply to the story or the question that goes with it."""
    rest = [each for each in said if each.forms.isdisjoint({"comment", "whom_meant"})]
    return rest if any(each.is_a_real_question or each.act in CALL_FOR_COMMENT for each in rest) else said


def _comes_to_a_deal(text: str, said: list[Utterance]) -> bool:
    """It ends in one, or only presses one, as "will that do?" does."""
    last = said[-1]
    if last.asks_their_terms or (last.is_a_real_question and last.has("wh")):
        return False
    if "inducement" in last.forms and any(each.has("wh") and each.is_a_real_question for each in said):
        return False  # "Tell me where he is and you will live" wants its answer.
    only_presses = not last.telling
    deciding = (utterance(text), *(said if only_presses else [last]))
    return len(said) > 1 and any(each.act in acts.DEALINGS for each in deciding)


def _is_only_manners(said: Utterance, sentences: int) -> bool:
    """As "how do you do?" is, or "did you know that?" after a statement."""
    is_rhetorical = "tag" in said.forms or "checking" in said.forms
    return said.is_a_greeting or (sentences > 1 and is_rhetorical)


def _opening(speaker: Speaker, points: list[Utterance]) -> Words:
    """A question gets its answer and no more. A greeting may draw out what is on their mind, once."""
    folk = speaker.folk
    if folk is None or speaker.is_companion:
        return []
    is_first_today = folk.greeted_on != speaker.play.state.day
    conversation.mark_greeted(speaker.play, folk)
    if points[-1].is_question or not is_first_today or points[-1].act is not SpeechAct.GREETING:
        return []
    return reputation.recollection(speaker.play, folk)


def _asks_their_view_of_a_story(said: Utterance, speech: str) -> bool:
    """As against "look at this door", after which "what do you think?" is about the door."""
    is_for_a_view = "comment" in said.forms and any(each.label == Aspect.OPINION for each in said.aspects)
    return is_for_a_view and any(len(each.telling) >= WORDS_OF_A_STORY for each in utterances_in(speech))


def _respond(speaker: Speaker, said: Utterance, speech: str, topics: list[Topic]) -> Answered:
    if _asks_their_view_of_a_story(said, speech):
        answered = Answered(reply(speaker, "theory"))
    elif said.is_a_real_question:
        answered = questions.answer(speaker, said, topics)
    else:
        answered = statements.react(speaker, acts.point_of(speaker, speech), topics)
    keys = tuple(topic.key for topic in answered.topics)
    speaker.play.announce(Discussed(keys))
    record.focus_on(speaker.play, keys)
    return answered
