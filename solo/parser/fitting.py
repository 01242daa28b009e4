"""Fitting the vocabulary's patterns to a clause, with every word accounted for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from solo.gm.actions.registry import ACTIONS
from solo.parser import costs
from solo.parser.adjuncts.paths import Paths
from solo.parser.adjuncts.sentence import Sentence
from solo.parser.assembling import assemble
from solo.parser.guessing.loose import with_loose_readings
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.naming.matching import ANYWHERE
from solo.parser.nouns.phrases import NounPhrases
from solo.parser.readings import NO_MARKS, Marks, Mood, Reading
from solo.parser.scene import Scene
from solo.parser.slots import Filling, Slots
from solo.parser.tokens import Form, Tokens
from solo.words.patterns import GAP, Part, Pattern
from solo.words.vocabulary import Vocabulary

Fillings = dict[str, Filling]
SHORTEST_PROSE = 4
"""In words. Anything shorter means what its patterns say."""


@lru_cache(maxsize=512)
def _candidates(vocabulary: Vocabulary, first: str, words: frozenset[str]) -> list[Pattern]:
    """The patterns that begin so and could fit these words. Players repeat themselves, so they are kept."""
    return [each for each in vocabulary.starting.get(first, ()) if each.could_fit(words)]


class Fitter:
    """Finds the cheapest readings of one run of tokens. A line of search ends once it cannot come close."""

    def __init__(self, scene: Scene, nouns: NounPhrases, text: str, tokens: Tokens) -> None:
        self._scene = scene
        self._text = text
        self._tokens = tokens
        self._is_thorough = not nouns.own_names_only
        self._sentence = sentence = Sentence(scene, nouns, text, tokens)
        typed = text[tokens[0].start :] if tokens else ""
        is_prose = self._is_thorough and len(typed.split()) >= SHORTEST_PROSE and scene.play.state.made
        is_of_a_stranger = is_prose and bool(tokens[0].article) and not scene.namer.knows(tokens[0].word)
        self._likely = LikelyVerbs(typed) if is_prose and not is_of_a_stranger else None
        self._paths = Paths(sentence)
        self._slots = Slots(sentence)
        self._forms = [self._forms_at(place) for place in range(len(tokens))]
        self._words = frozenset(form.word for forms in self._forms for form in forms)
        self._found: list[Reading] = []
        self._limit = costs.HOPELESS

    def readings(self, patterns: Sequence[Pattern] | None = None) -> list[Reading]:
        """By these patterns, or else by all that the vocabulary has."""
        self._found = []
        self._limit = costs.HOPELESS
        vocabulary = self._scene.vocabulary
        for start, opening in self._openings():
            for pattern in self._beginning_at(start) if patterns is None else self._that_could_fit(patterns):
                if opening.cost + costs.PARTICULAR < self._limit:
                    self._try(pattern, start, opening)

        could_a_cue_win = patterns is None and self._is_thorough and self._limit > costs.CUE
        for cue in self._that_could_fit(vocabulary.cues) if could_a_cue_win else ():
            self._try(cue, 0, Marks(costs.CUE, costs.SLIGHT, interpreted=True))
        found = [each for each in self._found if each.cost <= self._limit]
        if self._likely and patterns is None:
            return with_loose_readings(self._sentence, self._likely, found)
        return found

    def _openings(self) -> Iterator[tuple[int, Marks]]:
        """Most commands begin with their verb, and then no later start need be worked out."""
        yield 0, NO_MARKS
        first = self._tokens[0].word
        if self._limit > costs.MARGIN + costs.ADJUNCT or first in self._scene.vocabulary.opens_a_lead_in:
            paths = sorted(self._paths.onward(0, before_verb=True).items(), key=lambda path: path[1].cost)
            yield from (path for path in paths if 0 < path[0] < len(self._tokens))

    def _forms_at(self, place: int) -> list[Form]:
        """After a verb that says little, as in "have a quick look", the noun is the verb."""
        token = self._tokens[place]
        forms = [Form(token.word), *token.forms]
        if (
            place
            and len(forms) > 1
            and self._scene.namer.knows(token.word)
            and not self._follows_the_speaker(place)
        ):
            forms = [form for form in forms if not form.is_a_verb]  # "Get shield" shields nobody.

        known = self._scene.words
        act = known.acts.get(token.word)
        follows_a_light_verb = act and any(each.word in known.light_verbs for each in self._tokens[:place])
        if act and follows_a_light_verb and not self._scene.namer.is_a_noun(token.word):
            forms.append(Form(act, costs.NAMED_ACT))
        return forms

    def _follows_the_speaker(self, place: int) -> bool:
        return self._tokens[place - 1].word in self._scene.words.before_a_verb

    def _beginning_at(self, start: int) -> list[Pattern]:
        vocabulary = self._scene.vocabulary
        firsts = dict.fromkeys(form.word for form in self._forms[start])
        return [pattern for first in (*firsts, "") for pattern in _candidates(vocabulary, first, self._words)]

    def _that_could_fit(self, patterns: Sequence[Pattern]) -> list[Pattern]:
        return [each for each in patterns if each.could_fit(self._words)]

    def _try(self, pattern: Pattern, start: int, opening: Marks) -> None:
        if pattern.situation and pattern.situation not in self._scene.situation:
            return
        if pattern.parts[0].slot in ("a", "b") and (opening.doubt or opening.cost >= costs.IDLE_WORD):
            return
        is_particular = bool(pattern.situation or any(pattern.slots.values()))
        cost = costs.PARTICULAR if is_particular else 0
        if pattern.verb not in ACTIONS:
            cost += costs.GESTURE
        if self._likely:
            is_evident = is_particular or not pattern.is_terse or self._tokens[start].word == pattern.verb
            cost += self._likely.cost_of(pattern.verb) * (costs.SET_PHRASE if is_evident else 1)
        if pattern.parts[0].slot in ("a", "b") and not is_particular:
            cost += costs.NOUN_FIRST

        mood = Mood.ASK if pattern.is_question else Mood.DO
        self._walk(pattern, 0, start, opening + Marks(cost, mood=mood, interpreted=not pattern.is_terse), {})

    def _walk(self, pattern: Pattern, index: int, at: int, marks: Marks, fillings: Fillings) -> None:
        if marks.cost > self._limit:
            return
        if index == len(pattern.parts):
            self._finish(pattern, at, marks, fillings)
            return

        part = pattern.parts[index]
        if part.optional:
            self._walk(pattern, index + 1, at, marks, fillings)
        if index in pattern.cuts and self._may_break_off(pattern, marks):
            self._finish(pattern, at, marks + Marks(costs.INCOMPLETE), fillings, lacks=pattern.cuts[index])
        if at == len(self._tokens):
            return

        self._take(pattern, index, at, marks, fillings)
        may_skip = (
            index and part.slot != GAP and not pattern.is_cue and marks.cost + costs.OPERATOR < self._limit
        )
        for start, skipped in self._paths.onward(at, before_verb=False).items() if may_skip else ():
            if at < start < len(self._tokens) and marks.cost + skipped.cost <= self._limit:
                self._take(pattern, index, start, marks + skipped, fillings)

    def _take(self, pattern: Pattern, index: int, at: int, marks: Marks, fillings: Fillings) -> None:
        part = pattern.parts[index]
        if not part.slot:
            if (word := self._word_for(part, at, is_verb=not index)) is not None:
                self._walk(pattern, index + 1, at + 1, marks + word + self._fitted(at, at + 1), fillings)
            return

        for end, filling in self._slots.fillings(pattern, index, at, self._limit - marks.cost):
            filled = marks + filling.marks + self._fitted(at, end)
            self._walk(pattern, index + 1, end, filled, fillings | {part.slot: filling})

    def _fitted(self, start: int, end: int) -> Marks:
        return Marks(fitted=(1 << end) - (1 << start)) if self._likely else NO_MARKS

    def _word_for(self, part: Part, at: int, is_verb: bool) -> Marks | None:
        """In "let the torch fall", the torch is no verb."""
        token = self._tokens[at]
        is_a_noun = is_verb and bool(token.article) and at > 0
        for form in self._forms[at]:
            if (
                form.word not in part.words
                or (is_a_noun and not form.cost)
                or (form.is_a_verb and not is_verb)
            ):
                continue
            if not form.cost:
                return NO_MARKS
            return Marks(form.cost, form.doubt, unread=(token,) if form.doubt else (), interpreted=True)
        return None

    def _finish(self, pattern: Pattern, at: int, marks: Marks, fillings: Fillings, lacks: str = "") -> None:
        rest = self._paths.onward(at, before_verb=False).get(len(self._tokens))
        if rest is None or marks.cost + rest.cost > self._limit:
            return
        if self._is_a_stray_word(pattern, marks + rest, rest) or (lacks and rest.cost > costs.IDLE_WORD):
            return
        if not fillings and self._passes_over_a_thing(pattern):
            marks += Marks(costs.MENTIONED + costs.MODIFIER)
        if reading := assemble(self._scene, pattern, marks + rest, fillings, self._text, lacks):
            self._found.append(reading)
            self._limit = min(self._limit, reading.cost + costs.MARGIN)

    def _may_break_off(self, pattern: Pattern, marks: Marks) -> bool:
        """Only a plain command is asked for the rest of."""
        is_plain = marks.mood is Mood.DO and not marks.doubt and marks.cost < costs.MEANS
        return is_plain and pattern.parts[0].words.isdisjoint(self._scene.words.questions)

    def _is_a_stray_word(self, pattern: Pattern, marks: Marks, rest: Marks) -> bool:
        """A bare "I" is the inventory, and a bare noun a look at it, only if there is no more to the line."""
        if len(pattern.parts) > 1 or marks.cost <= costs.IDLE_WORD:
            return False
        if pattern.parts[0].slot:
            return rest.cost > costs.ADJUNCT + costs.NOUN_WORD
        return pattern.words & self._words <= self._scene.vocabulary.never_verbs

    def _passes_over_a_thing(self, pattern: Pattern) -> bool:
        """With a map on the wall, "examine the map" is not the `map` command."""
        scene = self._scene
        if scene.words.looking.isdisjoint(self._words):
            return False
        for token, forms in zip(self._tokens[1:], self._forms[1:], strict=True):
            is_a_noun = (
                any(form.word in pattern.words for form in forms)
                and token.word not in scene.vocabulary.after_a_verb
            )
            if (
                is_a_noun
                and token.article not in scene.words.possessives
                and token.word not in scene.words.looking
            ):
                matches = scene.namer.candidates((token.word,), ANYWHERE)
                if any(match.detail or match.referent.where in ("fixed", "loose") for match in matches):
                    return True
        return False
