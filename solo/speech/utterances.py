"""One spoken sentence: its words, what it might be asking, and what it might be doing."""

import re
from functools import cached_property, lru_cache
from itertools import dropwhile

from msgspec import Struct

from solo.speech.classifier import Family, classify
from solo.speech.kinds import Aspect, SpeechAct
from solo.speech.language import Stems, load_language, number_in, plain, stem, word_class, words_in
from solo.speech.patterns import Found

SMALL_WORD = 0.3
LIGHT_WORD = 0.7
QUESTION_WORD = 1.0
TELLING_WORD = 1.6

SURE = 0.6
LEAST_ASKING = 0.3
"""A sentence that is less likely than this to be a question is not sure to be any one of them."""

ASKED_POLITELY = (
    *(SpeechAct.HAGGLE, SpeechAct.INVITATION, SpeechAct.OFFER, SpeechAct.PASSAGE, SpeechAct.PEACE),
    *(SpeechAct.REQUEST, SpeechAct.URGING, SpeechAct.FLIRT, SpeechAct.SERVICE, SpeechAct.PLEA),
    *(SpeechAct.TOAST, SpeechAct.HANDING, SpeechAct.PROMPTING, SpeechAct.SECRECY),
)
TERSE = 2
"""In words. The classifier takes any line this short for a retort, unless it knows better."""
SAID = 0.45
"""The chance of being a statement at which a sentence is taken to have an act."""

_SENTENCE_END = re.compile(r"(?<=[.?!;])\s+")


class Utterance(Struct, frozen=True, dict=True):
    text: str
    words: tuple[str, ...]
    """As typed, less the articles. Every place in this struct is an index of these."""
    stems: Stems
    forms: frozenset[str]
    padding: frozenset[int]
    """Words such as "could you tell me", which change nothing."""

    @cached_property
    def aspects(self) -> tuple[Found, ...]:
        """Those that it has a set phrase for."""
        return tuple(load_language().question_patterns.find(self.stems))

    @cached_property
    def chances(self) -> list[tuple[Aspect, float]]:
        """What it asks, if it is a question, the likeliest first."""
        chances = classify(self.text)
        whole = max(chances.of_families(Family.ASK), LEAST_ASKING)
        return [(Aspect(name), chance / whole) for name, chance in chances.ranked(Family.ASK)[:3]]

    @cached_property
    def likely(self) -> Found | None:
        """The aspect that the classifier is sure of."""
        aspect, chance = self.chances[0]
        return Found(aspect, classify(self.text).places(Family.ASK, aspect)) if chance >= SURE else None

    def asks(self, *aspects: str) -> bool:
        """Any of these, by a set phrase or by what the classifier is sure of."""
        return any(each and each.label in aspects for each in (*self.aspects, self.likely))

    @property
    def is_question(self) -> bool:
        return "question" in self.forms or self.text.endswith("?")

    @property
    def is_a_real_question(self) -> bool:
        """As against "will you come with me?", which does something."""
        if not self.is_question or (self.forms & {"bargaining", "news_breaking"} and not self.has("wh")):
            return False
        if "tagged_request" in self.forms and self.forms.isdisjoint(("question", "statement")):
            return False
        if self.asks_their_terms or not word_class("only_asking").isdisjoint(self.stems[:1]):
            return True
        asking = classify(self.text).of_families(Family.ASK, Family.GM)
        return asking >= self.chance_of(*ASKED_POLITELY)

    @property
    def asks_their_terms(self) -> bool:
        return self.stems[:1] == ("what",) and any(each.label == Aspect.TERMS for each in self.aspects)

    @cached_property
    def unframed(self) -> str:
        """Without what only makes a request of it: the "go first" of "would you please go first?"."""
        found = load_language().form_patterns.find(self.stems)
        start = max((max(each.places) + 1 for each in found if each.label == "asking_to"), default=0)
        words = list(dropwhile(lambda word: word.lower() in word_class("urging"), self.words[start:]))
        first = 0 < len(words) < len(self.words) and re.search(rf"(?<![\w']){words[0]}\b", self.text)
        return self.text[first.start() :].rstrip("?!. ") if first else self.text

    @cached_property
    def bidding(self) -> str:
        """What it asks its hearer to do, as a bare imperative, if it surely does."""
        if "asking_to" not in self.forms and (self.is_question or "intention" in self.forms):
            return ""
        language = load_language()
        verb, after, *_ = [*map(str.lower, words_in(self.unframed)), "", ""]
        has_an_object = after in word_class("object") - {"you", "here", "there"} | {"whoever", "whatever"}
        could_be_one = verb not in language.small_words and not language.grammar.is_inflected(verb)
        is_a_verb = language.grammar.is_a_verb(verb) or (could_be_one and has_an_object)
        if not is_a_verb or verb in word_class("stative") or "appearing" in self.forms:
            return ""
        return self.unframed[0].lower() + self.unframed[1:].rstrip("?!. ")

    @property
    def is_padding(self) -> bool:
        return len(self.padding) == len(self.stems)

    @property
    def is_a_greeting(self) -> bool:
        return self.is_padding or (self.act is SpeechAct.GREETING and not self.aspects)

    @property
    def acts_places(self) -> frozenset[int]:
        return classify(self.text).places(Family.SAY, self.act) if self.act else frozenset()

    @property
    def count(self) -> int:
        """The largest number in it, if it has one."""
        return max((number_in(word.lower()) or 0 for word in self.words), default=0)

    @property
    def is_negated(self) -> bool:
        return not word_class("negation").isdisjoint(self.stems)

    @cached_property
    def telling(self) -> frozenset[int]:
        """The words that say what it is about."""
        return frozenset(at for at in range(len(self.stems)) if self.weight(at) == TELLING_WORD)

    @cached_property
    def weighty(self) -> frozenset[int]:
        """Those, and the words that say a little."""
        return frozenset(at for at in range(len(self.stems)) if self.weight(at) in (LIGHT_WORD, TELLING_WORD))

    @cached_property
    def nouns(self) -> frozenset[int]:
        """Names, and the last word of each phrase that an article or the like opens. Times are left out."""
        grammar = load_language().grammar
        found: set[int] = set()
        at = 0
        is_opened = False
        for word in words_in(self.text):
            if plain(word) in word_class("article"):
                is_opened = True
                continue
            goes_on = at + 1 in self.telling and not grammar.is_a_predicate(self.words[at + 1].lower())
            is_a_name = at > 0 and word[0].isupper()
            if at in self.weighty and (is_a_name or (is_opened and not goes_on)):
                found.add(at)
            is_opened = (
                (is_opened and goes_on) or word.endswith("'s") or plain(word) in word_class("determiner")
            )
            at += 1
        return frozenset(at for at in found if self.stems[at] not in word_class("time"))

    @cached_property
    def predicates(self) -> frozenset[int]:
        """Words that are plainly verbs or adjectives here."""
        grammar = load_language().grammar
        words = ((at, word.lower()) for at, word in enumerate(self.words) if at not in self.nouns)
        return frozenset(at for at, word in words if grammar.is_a_predicate(word))

    @cached_property
    def asking(self) -> frozenset[int]:
        """The words that ask for some aspect."""
        return frozenset(at for each in self.aspects for at in each.places)

    @cached_property
    def pronouns(self) -> frozenset[int]:
        """Not the "this" of "this town", the "there" of "is there", or the "that" of "a job that pays"."""
        every = " ".join(load_language().pronouns.values()).split()
        found = (at for at, stem in enumerate(self.stems) if stem in every and at not in self.padding)
        return frozenset(at for at in found if self._stands_alone(at))

    def _stands_alone(self, at: int) -> bool:
        if self.stems[at] == "it" and self.stems[0] in word_class("wh") and at == 2:
            return self.stems[3:4] not in (("that",), ("you",))  # "What is it you want?"
        if self.stems[at] == "there":
            return word_class("be").isdisjoint(self.stems[max(0, at - 1) : at + 2])
        if (
            at
            and self.stems[at - 1] in word_class("before_no_pronoun")
            and self.stems[at] in word_class("pointing")
        ):
            return False
        if self.stems[at] == "that" and at - 1 in self.telling and at + 1 < len(self.stems):
            return False
        return self.stems[at] not in word_class("pointing") or at + 1 not in self.weighty - self.asking

    @property
    def addresses_the_hearer(self) -> bool:
        """With a "you" that is more than "do you know"."""
        return self.has_outright("you")

    @property
    def is_about_the_hearer(self) -> bool:
        """With a "you" that is not said in passing, as it is in "was she hurt when you saw her?"."""
        yous = {at for at, stem in enumerate(self.stems) if stem in word_class("you")}
        in_passing = self.circumstances if self.stems[-2:] != ("with", "you") else frozenset()
        return bool(yous - self.padding - in_passing)

    @property
    def is_in_first_person(self) -> bool:
        return not (word_class("i") | word_class("my")).isdisjoint(self.stems[:2])

    @cached_property
    def circumstances(self) -> frozenset[int]:
        """Words that only say when or where, as "after that climb" does, at the end of a question."""
        starts = (at for at, stem in enumerate(self.stems) if stem in word_class("circumstance") and at > 2)
        start = next((at for at in starts if at >= max(self.asking, default=0)), len(self.stems))
        return frozenset(range(start, len(self.stems)))

    def found_in(self, stems: frozenset[str]) -> frozenset[int]:
        """Its words of any weight that are among these, or are akin to one that is."""
        akin = load_language().akin_stems
        return frozenset(
            at
            for at in self.weighty
            if self.stems[at] in stems or not stems.isdisjoint(akin.get(self.stems[at], ()))
        )

    @cached_property
    def owners(self) -> frozenset[int]:
        return frozenset(at for at, word in enumerate(self.words) if word.endswith("'s"))

    def owned_by(self, places: frozenset[int]) -> frozenset[int]:
        """The "glasshouses" of "the duke's glasshouses"."""
        return self.weighty.intersection(at + 1 for at in places & self.owners)

    def is_bare(self, places: frozenset[int]) -> bool:
        """Whether these words are all that it has to say."""
        return self.telling <= places | self.asking | self.circumstances

    def has(self, word_class_name: str) -> bool:
        return not word_class(word_class_name).isdisjoint(map(plain, self.words))

    def has_outright(self, word_class_name: str) -> bool:
        """As `has`, but not in its padding, as the "me" of "tell me" is."""
        words = (plain(word) for at, word in enumerate(self.words) if at not in self.padding)
        return not word_class(word_class_name).isdisjoint(words)

    def weight(self, at: int) -> float:
        language = load_language()
        word = self.stems[at]
        if at in self.padding:
            return SMALL_WORD
        if word in word_class("wh"):
            return QUESTION_WORD
        if word in language.small_words:
            return SMALL_WORD
        return LIGHT_WORD if word in language.light_stems else TELLING_WORD

    def weight_of(self, places: frozenset[int]) -> float:
        return sum(map(self.weight, places))

    def strength(self, found: Found) -> float:
        return self.weight_of(found.places)

    def chance_of(self, *acts: SpeechAct) -> float:
        return classify(self.text).of(Family.SAY, acts)

    @cached_property
    def act(self) -> SpeechAct | None:
        """What it does, if it is a statement, with no regard to who hears it."""
        chances = classify(self.text)
        name, chance = chances.ranked(Family.SAY)[0]
        is_by_default = len(self.stems) <= TERSE and (chance < SAID or not chances.places(Family.SAY, name))
        return None if is_by_default or chances.of_families(Family.SAY) < SAID else SpeechAct(name)


@lru_cache(maxsize=64)
def utterance(text: str) -> Utterance:
    language = load_language()
    words = tuple(word for word in words_in(text) if plain(word) not in word_class("article"))
    stems = tuple(stem(plain(word)) for word in words)

    forms = language.form_patterns.find(stems)
    padding = frozenset(at for each in forms if each.label == "padding" for at in each.places)
    padding |= {at for each in forms if each.label == "crowd" for at in each.places if stems[at] != "you"}
    return Utterance(
        text=text,
        words=words,
        stems=stems,
        forms=frozenset(each.label for each in forms),
        padding=padding,
    )


def as_a_question(text: str) -> str:
    """To ask "the well" is to ask about it."""
    is_one = any(each.is_question for each in utterances_in(text))
    return text if is_one or not text else f"about {text}?"


def sentences_in(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text.strip()) if words_in(each)]


def utterances_in(text: str) -> list[Utterance]:
    """Each sentence, with a greeting or the like parted from what it leads up to."""
    return [utterance(part) for sentence in sentences_in(text) for part in _parts_of(sentence)]


def _parts_of(sentence: str) -> list[str]:
    """A comma or an "and" ends one utterance if another question, or a sentence, begins after it."""
    for pause in re.finditer(r",\s*(?:(?:and|but|so)\s+)?|\s+(?:and|but)\s+", sentence):
        before = sentence[: pause.start()]
        after = sentence[pause.end() :]
        if not words_in(before) or not words_in(after):
            continue

        first = utterance(before)
        second = utterance(after)
        if first.is_padding or first.forms & {"filler"}:
            return _parts_of(after)
        is_aside = "," in pause[0] and first.act and not first.telling - first.acts_places
        starts_afresh = "question" in second.forms or (is_aside and "statement" in second.forms)
        is_induced = "question" in first.forms and first.has("wh") and "inducement" in second.forms
        if (starts_afresh or is_induced) and "tag" not in second.forms and "condition" not in first.forms:
            return [before, *_parts_of(after)]
    return [sentence]
