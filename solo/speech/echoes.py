"""Turning a sentence around: as its hearer would repeat it, or from a report into the words said."""

import re
from collections.abc import Sequence
from itertools import takewhile

from solo.speech.language import load_language, plain, stem, word_class, words_in
from solo.speech.utterances import Utterance

LONGEST_ECHO = 16
SHORTEST_SAID_BACK = 2
LONGEST_SAID_BACK = 12
LONGEST_SUBJECT = 3

_INFLECTED = re.compile(r"(?:ed|[^s]s|ly|ing)$")


def echo(text: str) -> str:
    """ "Have you seen my horse" comes back as "have I seen your horse". A long one does not."""
    parts = [words for each in text.split(",") if (words := words_in(each))] or [[]]
    asking = [
        words
        for words in parts
        if len(words) > LONGEST_SUBJECT and plain(words[0]) in word_class("wh") | word_class("aux")
    ]
    words = _without_opening(max(asking or parts, key=len))
    return turned_around(words) if len(words) <= LONGEST_ECHO else ""


def said_back(said: Utterance, is_one_of_us: bool) -> str:
    """A statement or a bidding as its hearer would put it, or nothing if that might not be English."""
    words = words_in(said.bidding) or _without_opening(words_in(said.text))
    lowered = [word.lower() for word in words]
    has_a_verb = said.has("aux") or bool(said.predicates)
    is_a_clause = said.bidding or ("statement" in said.forms and has_a_verb and not said.is_question)
    is_tangled = re.search(r"[,:;.!?]\s*\w|'s (?:been|\w+ing)\b", said.text) or (
        said.has("you") and said.has("plural")
    )
    if is_tangled or not is_a_clause or not SHORTEST_SAID_BACK <= len(words) <= LONGEST_SAID_BACK:
        return ""
    is_a_name = lowered[0] not in load_language().small_words | word_class("article")
    return turned_around([words[0] if is_a_name else lowered[0], *words[1:]], is_one_of_us)


def turned_around(words: Sequence[str], is_one_of_us: bool = True) -> str:
    """ "I" for "you", and so on. To a hearer who is not one of us, "we" are "you" as well."""
    language = load_language()
    turned = language.turned | ({} if is_one_of_us else language.turned_by_others)
    lowered = [word.lower() for word in words]
    said = []
    for at, word in enumerate(lowered):
        before = lowered[at - 1] if at else ""
        after = lowered[at + 1] if at + 1 < len(words) else ""
        if word == "you" and before == "of" and at > 1 and lowered[at - 2] in word_class("partitive"):
            said.append("us")
        elif word == "you":
            is_plural = not word_class("plural").isdisjoint([after, *lowered[max(0, at - 2) : at]])
            subject, other = ("we", "us") if is_plural else ("I", "me")
            said.append(subject if _is_subject(before, after) else other)
        elif word == "mine" and _follows_a_determiner(lowered[:at]):
            said.append(word)
        else:
            pairs = (f"{before} {word}", f"{word} {after}")
            agreeing = next(
                (turned[pair] for pair in pairs if pair in turned and word in word_class("be")), None
            )
            said.append(agreeing or turned.get(word, words[at]))
    return " ".join(said)


def _follows_a_determiner(before: Sequence[str]) -> bool:
    """As the last word of "the mine" or "the old mine" does, and that of "the key is mine" does not."""
    determiners = word_class("article") | word_class("determiner")
    has_an_adjective = len(before) > 1 and before[-1] not in load_language().small_words
    return not determiners.isdisjoint(before[-2:] if has_an_adjective else before[-1:])


def subject_of(said: Utterance) -> str:
    """The stretch of a sentence that says what it is about, with its article, as the hearer would put it."""
    words = words_in(said.text)
    places = [at for at, word in enumerate(words) if plain(word) not in word_class("article")]
    deeds = {at for at, stem in enumerate(said.stems) if stem in word_class("shopping")}
    telling = sorted(said.telling - deeds or said.weighty - said.padding)
    if not telling:
        return ""

    start = places[telling[0]]
    while start and plain(words[start - 1]) in word_class("article") | word_class("determiner"):
        start -= 1
    return echo(" ".join(words[start : places[telling[-1]] + 1]))


def thing_in(said: Utterance, is_one_of_us: bool = True) -> str:
    """The first short noun phrase that surely is one, such as "the pump" or "your old dog"."""
    language = load_language()
    openers = word_class("my") | {"the"}
    ends = language.small_words | word_class("article")
    objects = word_class("article") | word_class("determiner") | word_class("they") | word_class("me")
    for phrase in re.split(r"[,.;:!?]", said.text):
        words = [word.lower() for word in words_in(phrase)]
        for at in (at for at, word in enumerate(words) if word in openers):
            if at and words[at - 1] in word_class("whereabouts"):
                continue  # "By the pump" only says where.
            run = list(takewhile(lambda word: word not in ends, words[at + 1 :]))
            after = words[at + len(run) + 1 : at + len(run) + 2]
            if len(run) == 2 and (run[1].endswith("ed") or not objects.isdisjoint(after)):
                run = run[:1]  # The second is a verb, as in "the miller stole the key".
            # With more words than this, or with such an ending, the last may be a verb.
            is_plain = len(run) == 1 or (len(run) == 2 and not any(map(_INFLECTED.search, run)))
            if is_plain and _is_concrete(run[-1]):
                return turned_around([words[at], *run], is_one_of_us)
    return ""


def _is_concrete(noun: str) -> bool:
    is_vague = stem(noun) in load_language().light_stems or noun in word_class("abstract")
    return not is_vague and "'" not in noun


def _without_opening(words: list[str]) -> list[str]:
    while len(words) > 1 and plain(words[0]) in word_class("opening"):
        words = words[1:]
    return [word for word in words if word.lower() != "please"] or words


def _is_subject(before: str, after: str) -> bool:
    leads_a_clause = word_class("leading") | word_class("aux") | word_class("wh") | word_class("conjunction")
    is_an_object = not after or load_language().grammar.is_among(after, "determiners", "prepositions")
    if before in word_class("aux") or after in word_class("aux") | {"ever", "never"}:
        return True
    grammar = load_language().grammar
    if before in word_class("relative") | word_class("subordinating") and grammar.is_a_verb(after):
        return True
    if grammar.is_inflected(after) and not after.endswith("ing") and not grammar.is_a_predicate(before):
        return True  # As in "the wages you came for".
    return not before or (before in leads_a_clause and not is_an_object)


def as_said(report: str, pronoun: str) -> str:
    """ "Why she shut it", when that is asked of a woman, is "why you shut it"."""
    words = report.split()
    subject = plain(words[1]) if len(words) > 1 else ""
    if subject in ("he", "she") and words[0].lower() in word_class("whether"):
        pronoun = subject  # The player may not know which they are.

    yours = load_language().as_listener.get(pronoun, {})
    said: list[str] = []
    for at, word in enumerate(words):
        bare = word.rstrip(",.?!").lower()
        follows_the_listener = at > 0 and words[at - 1].lower() == pronoun and pronoun != "they"
        if follows_the_listener:
            word = _after_you(bare) + word[len(bare) :]
        elif bare in yours and not (bare == "her" and at + 1 == len(words)):
            word = yours[bare] + word[len(bare) :]
            if word_class("perfect").intersection(words[at + 1 : at + 2]):
                word = word.replace(" are", " have")
        said.append(word)
    return " ".join(said)


def as_asked(report: str) -> str:
    """ "Where the smith is" is "where is the smith", and "if you have seen it" is "have you seen it"."""
    words = report.split()
    lowered = [word.lower() for word in words]
    verb = next((at for at, word in enumerate(lowered) if word in word_class("aux")), 0)
    if lowered[0] in word_class("regarding") and len(words) > 1 and lowered[1] not in word_class("wh"):
        return " ".join(["about", *words[1:]])
    if lowered[0] in word_class("whether"):
        return (
            " ".join([words[verb], *words[1:verb], *words[verb + 1 :]])
            if 1 < verb <= LONGEST_SUBJECT
            else report
        )
    if lowered[0] not in word_class("wh"):
        return report

    subject = next((at for at, word in enumerate(lowered) if word in word_class("subject")), 0)
    start = subject if 0 < subject < verb else 1
    is_reported = 0 < subject < verb or (verb == len(words) - 1 and lowered[verb] in word_class("be"))
    if (
        not is_reported
        or not 0 < verb - start <= LONGEST_SUBJECT
        or not word_class("conjunction").isdisjoint(lowered[:verb])
    ):
        return report
    return " ".join([*words[:start], words[verb], *words[start:verb], *words[verb + 1 :]])


def _after_you(verb: str) -> str:
    irregular = load_language().as_listener["verbs"]
    return irregular.get(verb) or (verb[:-1] if verb.endswith("s") and not verb.endswith("ss") else verb)
