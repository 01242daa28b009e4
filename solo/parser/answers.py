"""Taking a line as the answer to the GM's question."""

import re

from solo.gm.core.intents import Intent, Question
from solo.gm.core.verbs import Verb
from solo.gm.referee import ALWAYS
from solo.parser.naming.names import words_in
from solo.parser.speech.addresses import QUOTED
from solo.words.patterns import Phrase
from solo.words.spelling import nearest
from solo.words.vocabulary import Vocabulary

_MEANT = re.compile(r"^\s*I (?:meant|mean|said)\b", re.I)
ASKING = ("what", "what's", "whats", "how", "explain", "define")
"""To ask what an answer means is not to give it."""

_SECOND_THOUGHT = re.compile(r"[.;!,]|\bbut\b")


def answer_in(line: str, question: Question, vocabulary: Vocabulary) -> Intent | None:
    """By its number, its label, the start of its label, or a label somewhere in a sentence."""
    answers = {" ".join(words_in(answer.label)): answer.intent for answer in question.answers}
    words = words_in(line)
    said = " ".join(words)
    if meant := answers.get(said) or answers.get(re.sub(r"\bmy\b", "your", said)):
        return meant
    if said.isdecimal() and len(said) < 4 and 1 <= int(said) <= len(question.answers):
        return question.answers[int(said) - 1].intent
    if "yes" in answers:
        return answers.get(_yes_or_no(words, vocabulary))
    if not question.insists and _yes_or_no(words, vocabulary) == "no":
        return Intent(Verb.DECLINE)
    if question.open_verb or not words or not vocabulary.words.verbal_negations.isdisjoint(words):
        return None
    if words[0] in (*question.allows, *ASKING):
        return None
    if (place := _place_in(words, vocabulary)) and place <= len(question.answers):
        return question.answers[place - 1].intent
    is_command = words[0] in vocabulary.starting and not question.insists
    said = " ".join(word for word in words if word not in ("the", "my", "one", "please")) or said
    said = vocabulary.direction_of.get(said, said)
    begun = [label for label in answers if f" {said}" in f" {label}" and len(said) > 1]
    within = [
        label for label in answers if _is_within(label, said) and not is_command and words[0] not in ALWAYS
    ]
    if len(fitting := begun or within) == 1:
        return answers[fitting[0]]
    close = nearest(said, answers) if question.insists else None
    return answers[close] if close else None


def _is_within(label: str, said: str) -> bool:
    """In the singular or the plural."""
    return re.search(rf"(?<!\S){re.escape(label.removesuffix('s'))}s?(?!\S)", said) is not None


def asks_for_the_rest(line: str, question: Question, vocabulary: Vocabulary) -> bool:
    """ "More", "show me the others": some of the answers were not listed."""
    words = set(words_in(line))
    labels = {word for answer in question.answers for word in words_in(answer.label)} - vocabulary.common
    is_folded = any(answer.folded for answer in question.answers)
    return is_folded and not words.isdisjoint(vocabulary.words.the_rest) and words.isdisjoint(labels)


def _yes_or_no(words: Phrase, vocabulary: Vocabulary) -> str:
    """ "Yes, go ahead" is a yes. "OK, go north" is another command, and no kind of consent."""
    known = vocabulary.words
    plain = {each for word in words for each in known.variants.get(word, word).split()} - known.fillers
    for answer, phrases in (("yes", known.yes), ("no", known.no)):
        whole = [set(each.split()) for each in phrases if plain.issuperset(each.split())]
        if whole and plain <= set().union(*whole, known.speakers):
            return answer
    return ""


def _place_in(words: Phrase, vocabulary: Vocabulary) -> int | None:
    """For "the second one"."""
    rest = [word for word in words if word not in ("the", "one")]
    return vocabulary.words.ordinals.get(rest[0]) if len(rest) == 1 else None


def correction_in(line: str, vocabulary: Vocabulary) -> str:
    """What follows the "no" of "no, I meant the oil on the floor"."""
    first, comma, rest = line.partition(",")
    is_denial = comma and rest.strip() and " ".join(words_in(first)) in vocabulary.words.no
    return _MEANT.sub("", rest if is_denial else line).strip()


def is_taken_back(line: str, vocabulary: Vocabulary) -> bool:
    """ "Attack. No, wait." and "open it, but not yet" come to nothing."""
    known = vocabulary.words
    _, *later = _SECOND_THOUGHT.split(line)
    if not later or QUOTED.search(line) or vocabulary.taking_text.keys() & words_in(line)[:1]:
        return False
    for start in range(len(later)):
        typed = words_in(" ".join(later[start:]))
        words = [
            each for word in typed for each in known.variants.get(word, word).split() if word != "actually"
        ]
        if " ".join(words) in known.no - {"n", "stop"}:
            return True
    return False
