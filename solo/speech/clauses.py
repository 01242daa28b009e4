"""A question taken apart, so that its hearer can say it back as a statement."""

import re

from msgspec import Struct
from msgspec.structs import replace

from solo.speech.echoes import turned_around
from solo.speech.language import load_language, plain, word_class, words_in

LONGEST_CLAUSE = 18
LONGEST_PHRASE = 6
LONGEST_NOUN = 3

Phrase = tuple[str, ...]


class Clause(Struct, frozen=True):
    """One with no subject has all its words in `rest`, in the order of a statement."""

    wh: Phrase = ()
    subject: Phrase = ()
    aux: str = ""
    rest: Phrase = ()
    is_negated: bool = False
    is_a_guess: bool = False
    """It asks what they think."""

    @property
    def is_of_the_hearer(self) -> bool:
        return not word_class("you").isdisjoint(self.subject)

    @property
    def asks_what_they_know(self) -> bool:
        """As "do you know the way?" and "what have you heard?" do, which are not about the hearer."""
        return self.subject[:1] == ("you",) and not word_class("knowing").isdisjoint(self.rest[:2])

    @property
    def asks_what_it_is(self) -> bool:
        """And nothing more, as "who is the miller?" does."""
        if self.wh not in (("who",), ("what",)):
            return False
        if self.subject:
            return self.aux in word_class("be") and not self.rest
        is_be = self.rest[:1] != () and self.rest[0] in word_class("be")
        grammar = load_language().grammar
        return is_be and all(_is_a_noun(each) and not grammar.is_a_predicate(each) for each in self.rest[1:])

    def embedded(self, is_one_of_us: bool) -> str:
        """As it follows "I do not know"."""
        if not self.wh:
            return f"{load_language().classes['whether'].split()[-1]} {self.stated(is_one_of_us)}"
        return f"{turned_around(self.wh, is_one_of_us)} {self.stated(is_one_of_us, self.is_negated)}"

    def stated(self, is_one_of_us: bool, is_denied: bool = False) -> str:
        nobody = load_language().grammar.denials.get(" ".join(self.subject)) if is_denied else None
        words = (nobody, *self._predicate(False)) if nobody else (*self.subject, *self._predicate(is_denied))
        return turned_around(words, is_one_of_us)

    def in_short(self, is_one_of_us: bool, is_denied: bool) -> str:
        """Without what was asked of the subject, as in "no, I did not"."""
        return replace(self, rest=()).stated(is_one_of_us, is_denied)

    @property
    def affirmed(self) -> "Clause":
        return replace(self, rest=tuple(each for each in self.rest if each != "ever"))

    def _predicate(self, is_denied: bool) -> Phrase:
        grammar = load_language().grammar
        rest = self.rest
        if is_denied and rest[:1] == ("ever",):
            return replace(self, rest=("never", *rest[1:]))._predicate(is_denied=False)
        if is_denied:
            return ("cannot", *rest) if self.aux == "can" else (self.aux, "not", *rest)

        at = next((at for at, word in enumerate(rest) if not grammar.is_among(word, "adverbs")), 0)
        if self.aux == "do" and rest and "not" not in rest[:at]:
            return rest
        if (
            self.aux not in word_class("do")
            or not rest
            or "not" in rest[:at]
            or not grammar.is_a_verb(rest[at])
        ):
            return (self.aux, *rest) if self.aux else rest
        forms = {"did": grammar.past_of(rest[at]), "does": grammar.present_of(rest[at])}
        return (*rest[:at], forms.get(self.aux, rest[at]), *rest[at + 1 :])


def clause_in(text: str) -> Clause | None:
    """Nothing, unless it is sure to come out as English."""
    parts = (_opened(_words(each)) for each in re.split(r"[,:;]", text))
    clauses = (_clause(each) for each in parts if 1 < len(each) <= LONGEST_CLAUSE)
    return next((each for each in clauses if each and (each.rest or each.wh)), None)


def _words(text: str) -> Phrase:
    """Only names keep their capitals."""
    words = [word for word in words_in(text) if word.lower() != "please"]
    small = load_language().small_words | word_class("article")
    for at, word in enumerate(words[1:]):
        if words[at] == "is" and word in word_class("only_after_has"):
            words[at] = "has"  # It was typed as "what's".
    return tuple(word.lower() if word.lower() in small or not at else word for at, word in enumerate(words))


def _opened(words: Phrase) -> Phrase:
    while words and words[0] in word_class("opening"):
        words = words[1:]
    if words and words[-1] in word_class("closing"):
        words = words[:-1]
    return ("have", "you", *words) if words and words[0] in word_class("perfect") else words


def _after(words: Phrase, openings: list[str]) -> Phrase:
    phrases = (tuple(each.split()) for each in openings)
    return next((words[len(each) :] for each in phrases if words[: len(each)] == each), ())


def _clause(words: Phrase) -> Clause | None:
    grammar = load_language().grammar
    if rest := _after(words, grammar.guessing):
        is_a_statement = rest[0] not in word_class("wh") and not grammar.is_among(rest[0], "prepositions")
        return Clause(rest=rest, is_a_guess=True) if is_a_statement and len(rest) > 1 else None

    rest = _after(words, grammar.reporting)
    if rest and rest[0] in word_class("whether"):
        return Clause(rest=rest[1:])
    if rest and rest[0] in word_class("wh"):
        return _open_question(rest) or Clause(rest[:1], rest=rest[1:])

    if words[0] in word_class("wh"):
        return _open_question(words)
    if grammar.is_among(words[0], "prepositions") and words[1] in ("whose", "whom", "which"):
        clause = _open_question(words[1:])
        return clause and replace(clause, wh=(words[0], *clause.wh))
    is_a_tag = _after((*words, ""), grammar.guessing)
    return _inverted((), words) if words[0] in word_class("aux") and not is_a_tag else None


def _open_question(words: Phrase) -> Clause | None:
    grammar = load_language().grammar
    if cleft := _cleft(words):
        return cleft
    can_be_the_subject = words[0] in word_class("wh_subject") or words[1:2] == ("many",)
    as_it_stands = Clause(words[:1], rest=words[1:]) if can_be_the_subject else None

    for at, word in enumerate(words[1:LONGEST_PHRASE], 1):
        if rest := _after(words[at:], grammar.guessing):
            is_whole = len(rest) > 1 and not grammar.is_among(rest[0], "prepositions")
            return Clause(words[:at], rest=rest, is_a_guess=True) if is_whole else None
        if word in word_class("aux"):
            wh = tuple(each for each in words[:at] if each not in word_class("closing"))
            if can_be_the_subject and not _starts_a_subject(words[at + 1 :], word):
                return as_it_stands
            return _inverted(wh, words[at:]) or (None if word in word_class("be") else as_it_stands)
        is_a_verb = grammar.is_inflected(word) or (word.endswith("s") and grammar.is_a_verb(word[:-1]))
        if is_a_verb and words[at - 1] != "many":
            return as_it_stands
        if word in word_class("whether") | word_class("wh") | {"about"} or grammar.is_among(word, "pronouns"):
            return None
    return as_it_stands if any(word.endswith("s") for word in words[1:-1]) and words[0] != "how" else None


def _cleft(words: Phrase) -> Clause | None:
    """ "What is it that you want?" is in the order of a statement already."""
    if len(words) < 5 or words[1] not in word_class("be") or words[2] != "it":
        return None
    rest = words[4:] if words[3] == "that" else words[3:]
    if rest[0] == "you":
        return Clause(words[:1], rest[:1], rest=rest[1:])
    return Clause(words[:1], rest=rest) if words[3] == "that" else None


def _starts_a_subject(words: Phrase, aux: str) -> bool:
    """As against "who is guarding it?" and "what is behind the door?"."""
    grammar = load_language().grammar
    first = next((word for word in words if word != "not"), "")
    if not first or grammar.is_among(first, "prepositions", "adverbs", "adjectives"):
        return False
    if first in word_class("pointing") and any(
        each.endswith("ing") and grammar.is_inflected(each) for each in words[:-1]
    ):
        return False  # "Who is that pacing about?"
    if aux in word_class("be"):
        return (
            first[0].isupper() or first.endswith("'s") or grammar.is_among(first, "pronouns", "determiners")
        )
    return not (grammar.is_inflected(first) or grammar.is_a_verb(first))


def _inverted(wh: Phrase, words: Phrase) -> Clause | None:
    grammar = load_language().grammar
    aux, words = words[0], words[1:]
    is_negated = words[:1] == ("not",)
    words = words[1:] if is_negated else words
    if not words or not (length := _subject_length(wh, aux, words)):
        return None

    subject, rest = words[:length], words[length:]
    if rest[:1] == ("not",):
        rest, is_negated = rest[1:], True
    lacks_a_verb = not rest or grammar.is_among(rest[0], "prepositions")
    if aux not in word_class("be") and lacks_a_verb and rest[:1] != ("like",):
        return None  # In "who did this to you?", nothing has been put out of order.
    if subject[0] == "you" and length > 1 and subject[1] not in word_class("plural"):
        subject = ("you", "all")
    clause = Clause(wh, subject, aux, rest, is_negated)
    is_a_main_verb = (
        aux in word_class("have") and rest and grammar.is_among(rest[0], "determiners", "pronouns")
    )
    if is_a_main_verb:
        return replace(clause, aux={"has": "does", "had": "did"}.get(aux, "do"), rest=("have", *rest))
    return clause


def _subject_length(wh: Phrase, aux: str, words: Phrase) -> int:
    grammar = load_language().grammar
    is_qualified = words[0] in word_class("any") and words[1:] and grammar.is_among(words[1], "prepositions")
    if grammar.is_among(words[0], "pronouns") and not (is_qualified and aux not in word_class("be")):
        return 2 if words[1:] and (words[1] == "else" or _is_a_crowd(words)) else 1

    is_be = aux in word_class("be")
    is_pointing = words[0] in word_class("pointing") and len(words) > 1
    if is_pointing and (_starts_a_predicate(aux, words[1:]) or grammar.is_among(words[1], "prepositions")):
        return 1
    for at in range(1, min(len(words), LONGEST_PHRASE + 1)):
        before = words[at - 1]
        if grammar.is_among(before, "determiners", "prepositions") or before.endswith("'s"):
            continue
        if words[at] in word_class("wh") | word_class("aux") - {"do", "have"} or words[at] == "that":
            return 0
        if grammar.is_among(words[at], "pronouns") and not grammar.is_among(before, "prepositions"):
            return 0
        if wh and grammar.is_among(words[at], "determiners"):
            continue
        if wh == ("what",) and is_be and _is_part_of_a_noun(words[at:]):
            continue
        if _starts_a_predicate(aux, words[at:]):
            return at
    return len(words) if wh and is_be and len(words) <= LONGEST_PHRASE else 0


def _is_part_of_a_noun(words: Phrase) -> bool:
    """After "what is the…", an adverb or an adjective is not yet what is said of it."""
    return load_language().grammar.is_among(words[0], "adverbs", "adjectives") and len(words) > 1


def _is_a_crowd(words: Phrase) -> bool:
    """As "you two" and "you pikemen" are."""
    grammar = load_language().grammar
    is_a_plural = (
        words[1].endswith(("men", "s")) and _is_a_noun(words[1]) and not grammar.is_a_predicate(words[1])
    )
    has_more = len(words) > 2 and grammar.is_a_predicate(words[2])
    return words[0] == "you" and (grammar.is_among(words[1], "crowd") or (is_a_plural and has_more))


def _starts_a_predicate(aux: str, words: Phrase) -> bool:
    grammar = load_language().grammar
    word = words[0]
    if grammar.is_among(word, "adverbs"):
        return True
    if aux in word_class("have"):
        return grammar.is_inflected(word)
    if aux not in word_class("be"):
        return grammar.is_a_verb(word)

    is_stranded = len(words) == 1 and grammar.is_among(word, "prepositions")
    # In "the old dead king", neither word is what is asked.
    qualifies = len(words) > 1 and _is_a_noun(words[1])
    is_said_of_it = grammar.is_inflected(word) or (grammar.is_among(word, "adjectives") and not qualifies)
    return is_stranded or is_said_of_it or grammar.is_among(word, "determiners")


def _is_a_noun(word: str) -> bool:
    """As far as can be told, which is only that it is none of the little words."""
    language = load_language()
    is_little = language.grammar.is_among(word, "determiners", "prepositions", "adverbs")
    return not is_little and plain(word) not in language.small_words


def what_is_asked_for(text: str) -> Phrase:
    """All that follows "what is" or "who was", if that begins with "the"."""
    words = _opened(_words(text))
    if not 2 < len(words) <= LONGEST_CLAUSE or words[0] not in ("what", "who"):
        return ()
    return words[2:] if words[1] in word_class("be") and words[2] == "the" else ()


def noun_in(text: str) -> Phrase:
    """The first name, or noun with its article."""
    grammar = load_language().grammar
    words = _words(text)
    for start, word in enumerate(words):
        is_a_name = word[0].isupper() and word != "I"
        if is_a_name or (grammar.is_among(word, "determiners") and word not in word_class("negation")):
            end = start + 1
            while end < min(len(words), start + 1 + LONGEST_NOUN) and _goes_on(words[start:end], words[end]):
                end += 1
            if is_a_name or end > start + 1:
                return words[start:end]
    return ()


def _goes_on(noun: Phrase, word: str) -> bool:
    grammar = load_language().grammar
    if noun[0][0].isupper() and not noun[-1].endswith("'s"):
        return word[0].isupper()
    is_whole = len(noun) > 1 and not noun[-1].endswith("'s")
    return _is_a_noun(word) and not (is_whole and grammar.is_a_predicate(word))


def alternatives_in(text: str) -> list[Phrase]:
    """Those on either side of an "or". The first is left out if there is no telling where it begins."""
    grammar = load_language().grammar
    words = _words(text)
    if "or" not in words[1:-1]:
        return []

    at = words.index("or", 1)
    before, after = words[:at], words[at + 1 :]
    if grammar.is_a_verb(after[0]):
        return [after]
    if grammar.is_among(after[0], "determiners"):
        starts = [place for place, word in enumerate(before) if grammar.is_among(word, "determiners")]
        nouns = [noun_in(" ".join(each)) for each in (*(before[place:] for place in starts[-1:]), after)]
        return [each for each in nouns if each]
    return [(each,) for each in (before[-1], after[0]) if _is_a_noun(each)] if _is_a_noun(after[0]) else []
