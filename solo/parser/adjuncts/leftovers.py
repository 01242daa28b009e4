"""The price of ignoring a word. One that could have been the verb or its noun is the dearest."""

from solo.parser import costs
from solo.parser.adjuncts.sentence import Sentence, Stretches
from solo.parser.readings import Marks
from solo.parser.tokens import Token
from solo.speech.language import number_in


def left_over(sentence: Sentence, at: int, before_verb: bool) -> Stretches:
    if _must_be_read(sentence, sentence.tokens[at], before_verb):
        return
    cost, doubt = _price(sentence, at, before_verb)
    yield at + 1, Marks(cost, doubt, unread=(sentence.tokens[at],) if doubt else (), interpreted=True)


def _must_be_read(sentence: Sentence, token: Token, before_verb: bool) -> bool:
    scene = sentence.scene
    word = token.word
    is_number = number_in(word) is not None and not scene.is_idle(word)
    makes_a_question = before_verb and word in sentence.known.questions
    return word in sentence.vocabulary.operators or is_number or makes_a_question or sentence.is_name(token)


def _price(sentence: Sentence, at: int, before_verb: bool) -> tuple[float, float]:
    """The cost, and the doubt."""
    scene = sentence.scene
    known = sentence.known
    token = sentence.tokens[at]
    word = token.word
    is_joining = word in known.prepositions and word != "off"
    if is_joining:
        return (costs.CONTENT_WORD, costs.REAL) if before_verb else (costs.JOINING_WORD, costs.TRIFLING)
    if word in known.pronouns or word in known.everything:
        return costs.JOINING_WORD, costs.SLIGHT

    if scene.is_idle(word):
        could_be_the_noun = not before_verb and word != "here" and scene.namer.knows(word)
        if could_be_the_noun:
            return costs.CONTENT_WORD, 0
        return (costs.JOINING_WORD if token.article in known.determiners else costs.IDLE_WORD), 0

    could_be_the_verb = before_verb and (sentence.is_verb(at) or not word.endswith(("ed", "ing")))
    if token.article or could_be_the_verb or word in sentence.vocabulary.telling_words:
        return costs.VERB_WORD, costs.GRAVE
    return costs.CONTENT_WORD, costs.REAL
