"""What can come before the verb and leave its meaning alone."""

from solo.parser import costs
from solo.parser.adjuncts.sentence import LONGEST_PHRASE, Sentence, Stretches, adjunct
from solo.parser.readings import Marks

LONGEST_WAY_TO_AN_ACT = 5


def lead_in(sentence: Sentence, at: int) -> Stretches:
    """Such as "let me try to", and the first verb of "go talk to her" or "keep searching"."""
    vocabulary = sentence.vocabulary
    for length in vocabulary.lead_ins.lengths_at(sentence.words, at):
        yield at + length, Marks(costs.LEAD_IN * length, interpreted=True)
    for length in vocabulary.auxiliaries.lengths_at(sentence.words, at):
        if sentence.is_verb(at + length) or sentence.word(at + length) == "not":
            yield at + length, Marks(costs.LEAD_IN * length + costs.INFLECTED, interpreted=True)


def light_verb(sentence: Sentence, at: int) -> Stretches:
    """Everything before the act in "take a well-earned rest"."""
    word = sentence.words[at]
    if (sentence.scene.verb_in(word) or word) not in sentence.known.light_verbs:
        return
    for end in range(at + 1, min(sentence.end, at + LONGEST_WAY_TO_AN_ACT)):
        if sentence.words[end] in sentence.known.acts:
            yield end, Marks(costs.INFLECTED * (end - at), interpreted=True)
        if sentence.is_name(sentence.tokens[end]) or sentence.words[end] in sentence.vocabulary.breaks_a_name:
            return


def preamble(sentence: Sentence, at: int) -> Stretches:
    """Words before a comma that are no command, question or condition, such as "heart pounding"."""
    pause = sentence.pause_after(at)
    if pause < sentence.end and _only_sets_the_scene(sentence, at, pause):
        yield pause, adjunct(at, pause)


def _only_sets_the_scene(sentence: Sentence, at: int, pause: int) -> bool:
    known = sentence.known
    first = sentence.words[at]
    gives_a_reason = first.endswith("ing") and "so" in sentence.words[at:pause]
    if first == "before" or first in known.careful or gives_a_reason:
        return True
    if sentence.has_operator(at, pause) or first in known.questions or first in known.speakers:
        return False
    if pause == at + 1 and sentence.is_name(sentence.tokens[at]):
        return False
    return sentence.words[pause] in known.speakers or first.endswith("ing") or not sentence.is_verb(at)


def means(sentence: Sentence, at: int) -> Stretches:
    """How it is gone about, as in "I raise my sword to parry". If it names anything else, it is in doubt."""
    first = sentence.words[at]
    if first in sentence.known.remarks or not (sentence.is_verb(at) or sentence.scene.is_strange(first)):
        return

    for end in range(at + 2, min(sentence.end, at + 2 * LONGEST_PHRASE)):
        if sentence.words[end - 1] != "to" or not sentence.is_verb(end) or sentence.has_operator(at, end):
            continue
        doing = sentence.tokens[at : end - 1]
        marks = Marks(costs.MEANS + costs.ADJUNCT_WORD * len(doing), interpreted=True, skips_a_deed=True)
        others = tuple(filter(sentence.is_anothers, doing))
        is_own = len(doing) > 1 and sentence.is_verb(at) and not others
        yield end, marks if is_own else marks + Marks(costs.ADJUNCT * len(others), costs.SLIGHT, unread=doing)
