"""The words that the GM knows, from content/vocabulary."""

from collections import defaultdict
from collections.abc import Set
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from msgspec import Struct

from solo.packs.files import content_folder
from solo.packs.parsed import read_each
from solo.speech.language import load_language
from solo.words.patterns import GAP, Notation, Pattern, PhraseSet
from solo.words.spelling import uninflected

BY_NAME = frozenset(("{spell}", "{feat}"))
"""Slots that only one of the hero's own powers can fill."""
WORDS_REMEMBERED = 2048

Replies = dict[str, str | list[str]]


class VerbEntry(Struct, forbid_unknown_fields=True):
    """content/vocabulary/verbs.toml explains each field."""

    say: list[str]
    questions: list[str] = []
    cues: list[str] = []
    adverbs: dict[str, str] = {}
    help: str = ""
    answer: str = ""
    manner: str = ""
    replies: Replies = {}


class Words(Struct, forbid_unknown_fields=True):
    """content/vocabulary/words.toml explains each field."""

    lead_ins: list[str]
    auxiliaries: list[str]
    preludes: list[str]
    approaches: list[str]
    requests: list[str]
    suppositions: list[str]
    conditions: list[str]
    exceptions: list[str]
    alternatives: list[str]
    asides: list[str]
    reasons: list[str]
    fillers: set[str]
    not_adverbs: set[str]
    not_participles: set[str]
    determiners: set[str]
    possessives: set[str]
    others_possessives: set[str]
    demonstratives: set[str]
    pronouns: set[str]
    one_more: set[str]
    plural_pronouns: set[str]
    pronoun_padding: set[str]
    speakers: set[str]
    everything: set[str]
    contents: set[str]
    vague_nouns: set[str]
    portions: set[str]
    after_a_number: set[str]
    unused: set[str]
    wounded: set[str]
    prepositions: set[str]
    particles: set[str]
    locatives: set[str]
    beside: set[str]
    goals: set[str]
    approaching: set[str]
    stationing: set[str]
    leaving: set[str]
    leaning: set[str]
    ruses: set[str]
    avoiding: set[str]
    treading: set[str]
    hurrying: set[str]
    margins: set[str]
    hoped_for: set[str]
    manners: set[str]
    held: set[str]
    relatives: set[str]
    results: set[str]
    body_parts: set[str]
    clothes: set[str]
    furnishings: set[str]
    everyday: str
    instruments: set[str]
    purposes: set[str]
    states: set[str]
    finding_out: set[str]
    careful: set[str]
    light_verbs: set[str]
    negations: set[str]
    verbal_negations: set[str]
    other_operators: set[str]
    if_possible: set[str]
    questions: set[str]
    before_a_verb: set[str]
    interjections: set[str]
    remarks: set[str]
    the_rest: set[str]
    yes: set[str]
    no: set[str]
    spoken: set[str]
    chores: set[str]
    final: set[str]
    written: set[str]
    quoting: set[str]
    looking: set[str]
    inquiring: set[str]
    stage_business: set[str]
    akin_verbs: list[list[str]]
    common: str
    ordinals: dict[str, int]
    durations: dict[str, int]
    repeats: dict[str, int]
    genders: dict[str, str]
    variants: dict[str, str]
    whole_lines: dict[str, str]
    irregular: dict[str, str]
    acts: dict[str, str]
    groups: dict[str, str]
    directions: dict[str, list[str]]
    names: dict[str, list[str]]


class VocabularyFile(Struct, forbid_unknown_fields=True):
    words: Words | None = None
    manner: dict[str, Replies] = {}
    verb: dict[str, VerbEntry] = {}
    senses: dict[str, str] = {}


class Vocabulary:
    def __init__(self, words: Words, verbs: dict[str, VerbEntry], senses: dict[str, str]) -> None:
        self.words = words
        self.verbs = verbs
        self._notation = Notation(words.groups)
        self.senses: dict[str, list[str]] = {}
        """The verbs that each word can stand in for."""
        for verb, stand_ins in senses.items():
            for word in stand_ins.split():
                self.senses.setdefault(word, []).append(verb)
        self.direction_of = {word: name for name, also in words.directions.items() for word in (name, *also)}
        self.patterns = {verb: self._patterns_of(verb, entry) for verb, entry in verbs.items()}
        self.starting = self._by_first_word()
        """Patterns by their first word, usual sense first. Those that begin with a slot are under ""."""

        self.lead_ins = PhraseSet(words.lead_ins)
        self.auxiliaries = PhraseSet(words.auxiliaries)
        self.requests = PhraseSet(words.requests)
        self.suppositions = PhraseSet(words.suppositions)
        self.conditions = PhraseSet(words.conditions)
        self.exceptions = PhraseSet(words.exceptions)
        self.alternatives = PhraseSet(words.alternatives)
        self.asides = PhraseSet(words.asides)
        self.reasons = PhraseSet(words.reasons)
        self._spellings: dict[tuple[str, frozenset[str]], str] = {}
        self.verb_in = lru_cache(WORDS_REMEMBERED)(self._verb_in)
        self.senses_of = lru_cache(WORDS_REMEMBERED)(self._senses_of)

    def _patterns_of(self, verb: str, entry: VerbEntry) -> list[Pattern]:
        questions = [Pattern(verb, text, self._notation, is_question=True) for text in entry.questions]
        return [Pattern(verb, text, self._notation) for text in entry.say] + questions

    def _by_first_word(self) -> dict[str, list[Pattern]]:
        starting = defaultdict(list)
        every = [pattern for patterns in self.patterns.values() for pattern in patterns]
        for pattern in sorted(every, key=lambda each: (not each.plain, not BY_NAME.isdisjoint(each.tokens))):
            for word in pattern.first_words:
                starting[word].append(pattern)
        for verb in self.verbs.keys() & starting.keys():
            starting[verb].sort(key=lambda each: each.verb != verb)
        return dict(starting)

    def _verb_in(self, word: str) -> str | None:
        """The word that begins a command, of which this is a form."""
        if word in self.starting:
            return word
        forms = (each for each in uninflected(word) if len(each) > 2 or each == "go")
        known = self.words.irregular.get(word) or next(
            (each for each in forms if each in self.starting), None
        )
        return known or next(iter(self.senses_of(word)), None)

    def _senses_of(self, word: str) -> list[str]:
        forms = (word, self.words.irregular.get(word, ""), *uninflected(word))
        return next((self.senses[each] for each in forms if each in self.senses), [])

    @cached_property
    def taking_text(self) -> dict[str, list[str]]:
        """The verbs that each word can begin, if nothing but free text follows it."""
        taking = defaultdict(list)
        for verb in self.words.written:
            for pattern in self.patterns[verb]:
                for word in pattern.first_words if pattern.tokens[1:] == ["{text}"] else ():
                    taking[word].append(verb)
        return dict(taking)

    @cached_property
    def operators(self) -> frozenset[str]:
        """Words that can turn a command's meaning around, and so are never left over."""
        exceptions = {word for word in self.exceptions.single_words if word != "leaving"}
        limiting = self.conditions.single_words | exceptions
        return frozenset(limiting | self.words.negations | self.words.other_operators)

    @cached_property
    def common(self) -> set[str]:
        words = self.words
        joining = words.prepositions | words.particles | words.purposes | words.questions | words.relatives
        return {*words.common.split(), *joining, *words.possessives, *words.speakers, *self.operators}

    @cached_property
    def everyday_verbs(self) -> frozenset[str]:
        return frozenset(self.words.everyday.split())

    @cached_property
    def breaks_a_name(self) -> frozenset[str]:
        words = self.words
        joining = words.prepositions | words.particles | words.purposes | words.questions | words.relatives
        return (self.operators | joining | words.speakers | {"and", "then", "am"}) - {"of", "can"}

    @cached_property
    def never_verbs(self) -> set[str]:
        """Each can be a whole command, or begin one, but is something else in the middle of a sentence."""
        words = self.words
        return (
            words.particles
            | words.prepositions
            | words.speakers
            | words.possessives
            | (words.questions - {"do"})
        )

    @cached_property
    def after_a_verb(self) -> set[str]:
        words = self.words
        return words.particles | words.prepositions | words.possessives | words.pronouns

    @cached_property
    def opens_a_lead_in(self) -> set[str]:
        openers = (self.lead_ins, self.auxiliaries, self.requests, self.suppositions)
        return {word for each in openers for word in each.first_words}

    @cached_property
    def lead_ins_with_and(self) -> list[str]:
        return [each for each in self.words.lead_ins if each.endswith(" and")]

    @cached_property
    def idioms_with_and(self) -> list[Pattern]:
        return [each for patterns in self.patterns.values() for each in patterns if "and" in each.tokens]

    @cached_property
    def known(self) -> set[str]:
        words = self.words
        every = (*self.patterns.values(), self.cues, self.preludes)
        numbers = load_language().numbers | load_language().counts
        small = (words.pronouns, words.everything, numbers, words.ordinals, words.durations, words.acts)
        tokens = {token for patterns in every for pattern in patterns for token in pattern.tokens}
        phrases = (*words.lead_ins, *words.suppositions, *words.conditions, *words.exceptions)
        return self.common.union(
            self.direction_of,
            " ".join(phrases).split(),
            *small,
            *(self._notation.choices_in(token) for token in tokens if token != GAP and token[0] != "{"),
        )

    @cached_property
    def cues(self) -> list[Pattern]:
        """Each fits any sentence that has its words in its order."""
        cues = [(verb, cue.split()) for verb, entry in self.verbs.items() for cue in entry.cues]
        cues.sort(key=lambda cue: len(cue[1]))
        return [
            Pattern(verb, f" {GAP} ".join(["", *cue, ""]), self._notation, is_cue=True) for verb, cue in cues
        ]

    @cached_property
    def telling_words(self) -> set[str]:
        """Each is a cue by itself, as "commands" is for the help, and so is no missing thing."""
        return {word for cue in self.cues if len(cue.parts) == 3 for word in cue.words}

    @cached_property
    def padding_of_cues(self) -> set[str]:
        words = self.words
        return words.pronouns | words.light_verbs | words.everything | set(words.groups["check"].split())

    @cached_property
    def preludes(self) -> list[Pattern]:
        return [Pattern("examine", text, self._notation) for text in self.words.preludes]

    @cached_property
    def approaches(self) -> list[Pattern]:
        return [Pattern("listen", text, self._notation) for text in self.words.approaches]

    def spelling(self, verb: str, slots: Set[str]) -> str:
        """The plainest way to say a verb with as many of these slots as it takes, as a format string."""
        key = (verb, frozenset(slots))
        if key not in self._spellings:
            fitting = [each for each in self.patterns[verb] if each.plain and each.slots.keys() <= slots]
            best = max(fitting, key=lambda each: len(each.slots), default=None)
            self._spellings[key] = best.spelling if best else verb
        return self._spellings[key]

    def slots_after(self, verb: str, preposition: str) -> set[str]:
        """The nouns of a verb that this word can bring in, as "to" brings in the receiver of `give`."""
        pairs = (pair for pattern in self.patterns[verb] for pair in pairwise(pattern.parts))
        return {part.slot for before, part in pairs if not before.slot and preposition in before.words} & {
            "a",
            "b",
        }

    @cached_property
    def begun_by(self) -> dict[str, dict[str, float]]:
        """For each word that can begin a command, how strongly it points to each verb."""
        found: dict[str, dict[str, float]] = {}
        for word, patterns in self.starting.items():
            verbs = dict.fromkeys(each.verb for each in patterns)
            short = {each.verb for each in patterns if each.is_terse}
            found[word] = {verb: (3.0 if verb in short else 2.0) / len(verbs) ** 0.25 for verb in verbs}
            found[word][patterns[0].verb] = 3.0 if patterns[0].is_terse else found[word][patterns[0].verb]
        return found

    @cached_property
    def take_tools(self) -> set[str]:
        return {
            verb for verb, patterns in self.patterns.items() if any(each.takes_a_tool for each in patterns)
        }


@cache
def load_vocabulary() -> Vocabulary:
    paths = sorted((content_folder() / "vocabulary").glob("*.toml"))
    files = read_each("vocabulary", paths, VocabularyFile)

    manners = {name: replies for file in files for name, replies in file.manner.items()}
    verbs = {name: entry for file in files for name, entry in file.verb.items()}
    for entry in verbs.values():
        entry.replies = (manners[entry.manner] if entry.manner else {}) | entry.replies
    senses = {verb: words for file in files for verb, words in file.senses.items()}
    return Vocabulary(next(file.words for file in files if file.words), verbs, senses)
