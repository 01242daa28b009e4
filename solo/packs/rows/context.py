"""What the words around a phrase say of it: that it is dead, far off, or met only on some condition."""

import re
from dataclasses import dataclass
from functools import cached_property

from solo.packs.rows.lexicon import among, is_participle, lexicon, looks_plural
from solo.packs.rows.nouns import is_modifier
from solo.packs.rows.phrases import SENTENCE_ENDS, Phrase

_LINKING = frozenset(
    {",", "(", "is", "are", "all", "both", "long", "now", "lie", "lies", "lying", "found", "has", "have"}
)
_PAST = frozenset({"had", "was", "were", "once", "recently", "took", "left", "stole", "removed", "replaced"})
_SCALED = re.compile(r"\b(?:per|equal to|for (?:each|every)|times the|as many as)\b")
_PERSON = re.compile(r".*(?:er|or|ist|[mi]an|men|lord|boss|king|queen|chief|tain|ess|apprentice|familiar)s?")


@dataclass
class Context:
    phrase: Phrase
    earlier: list[Phrase]
    later: list[Phrase]

    @cached_property
    def sentence(self) -> list[Phrase]:
        """The phrases before this one in its sentence."""
        phrases = [*self.earlier, self.phrase]
        start = max((at for at, each in enumerate(phrases) if each.starts_sentence), default=0)
        return phrases[start:-1]

    @cached_property
    def clause(self) -> list[Phrase]:
        """The phrases before this one in its clause."""
        phrases = [*self.earlier, self.phrase]
        start = max((at for at, each in enumerate(phrases) if each.starts_clause), default=0)
        return phrases[start:-1]

    @cached_property
    def words_before(self) -> list[str]:
        """Every word and mark before this phrase in its sentence."""
        words = [word for each in self.sentence for word in (*each.before, *each.words)] + self.phrase.before
        start = max((at + 1 for at, word in enumerate(words) if word in SENTENCE_ENDS), default=0)
        return words[start:]

    @cached_property
    def words_after(self) -> list[str]:
        words = self.phrase.after + [word for each in self.later for word in (*each.words, *each.after)]
        return words[: next((at for at, word in enumerate(words) if word in SENTENCE_ENDS), len(words))]

    def is_said_to_be_dead(self) -> bool:
        """As in "2 orcs lie dead", but not "orcs killed a deer", and never of the undead."""
        named = self.phrase.named
        after = self.phrase.after
        if named and named.creature.family == "undead":
            return False

        said = next((word for word in self.words_after if word not in _LINKING), "")
        has_object = bool(self.later) and (said not in after or after[-1] == said)
        return said in lexicon().dead and not has_object

    def is_only_heard(self) -> bool:
        words = {*self.words_before, *self.phrase.words, *self.words_after}
        return bool(words & lexicon().sounds and words & lexicon().far)

    def is_introduced(self) -> bool:
        """Whether it is brought in as the subject of the row is, and not in passing."""
        known = lexicon()
        count = self.phrase.count
        joint = self.phrase.joint
        if count.is_number or not self.earlier or not known.meeting.isdisjoint(joint):
            return True
        is_at_home = joint == ["with"] and any(
            among(word, known.lairs) for word in self.earlier[-1].words[-1:]
        )
        if self._is_an_epithet() or (is_at_home and count.introduces):
            return True

        if not all(among(each.words[-1], known.party) for each in self.clause if each.words):
            return count.introduces and any(map(known.is_verb, joint[-1:]))

        follows_heading = len(self.earlier) == 1 and self.earlier[0].sort != "trace" and "as" not in joint
        return count.introduces or follows_heading

    def is_unsure(self) -> bool:
        """Whether it is met only on some condition, or was here once."""
        is_conditional = not lexicon().doubts.isdisjoint(self.words_before) or self.phrase.joint[:1] == ["or"]
        follows_a_chance = any(each.count.sort == "unclear" for each in self.sentence)
        may_be = self.phrase.after[:1] in (["may"], ["might"]) and "be" in self.phrase.after
        return is_conditional or may_be or follows_a_chance or self._is_in_the_past() or self._is_hanged()

    def is_scaled(self) -> bool:
        """Whether its number goes by something else: "2 orcs per hero"."""
        words = [
            *self.phrase.after,
            *(self.later[0].counting if self.later else ()),
            *self.words_after[len(self.phrase.after) :],
        ]
        return bool(_SCALED.match(" ".join(word for word in words if word not in "(,")))

    def is_anyone(self) -> bool:
        """Whether it stands for whoever comes along: "a creature that enters", "they rob travelers"."""
        phrase = self.phrase
        if phrase.words == ["creature"]:
            return phrase.joint[-1:] == ["if"] or phrase.after[:1] in (["can"], ["must"], ["who"], ["that"])

        is_calm = phrase.named is not None and phrase.named.creature.temper == "calm"
        is_an_object = bool(phrase.joint) and phrase.joint[-1] not in lexicon().company
        return is_calm and is_an_object and phrase.count.sort == "none" and self.sentence != self.earlier

    def is_heading(self, other: Phrase) -> bool:
        """Unknown words are a title, or scenery, if they are not introduced as a foe is and this one is."""
        named = self.phrase.named
        assert named
        if other.count.sort == "definite" and other.joint:
            return True
        is_inhabited = not lexicon().inhabiting.isdisjoint(self.phrase.joint)
        holds_them = self.phrase.before == ["of"] and self.phrase.count.dice.count
        is_their_place = is_inhabited or (holds_them and not seems_a_person(other))
        if other is self.earlier[-1] and (is_their_place or self._is_an_epithet()):
            return True

        if not (lexicon().kinds - {"undead"}).isdisjoint(other.words) and not self.phrase.count.is_number:
            return False  # "Dire animal (a bear)"
        if named.creature.family == "people" and _names_a_people(other):
            return False

        is_apart = other not in self.clause and other.count.sort == "none"
        is_own_title = named.creature.name in other.words and not seems_a_person(other)
        is_titled = other.after[:1] in (["|"], [":"], ["—"])
        is_a_threat = self.phrase.count.introduces and (named.creature.temper != "calm" or is_titled)
        is_a_name = other.has_name and seems_a_person(other) and not looks_plural(other.words[-1])
        return is_apart and (is_own_title or (is_a_threat and not is_a_name))

    def _is_an_epithet(self) -> bool:
        """As in "Grug the ogre"."""
        name = self.earlier[-1]
        is_a_name = len(name.words) == 1 and name.shown.istitle() and name.count.sort == "none"
        return is_a_name and not self.phrase.before and self.phrase.count.sort == "definite"

    def _is_in_the_past(self) -> bool:
        verb, following, *_ = [*self.phrase.after, "", ""]
        has_object = not following and bool(self.later) and self.later[0].count.sort != "none"
        is_past_form = verb.endswith("ed") and is_participle(verb)
        is_over = (
            verb in ("has", "have") and not self.phrase.count.is_number and "and" not in self.words_after
        )
        return (
            verb in _PAST
            or (is_over and following.endswith(("ed", "en", "t")))
            or (is_past_form and (has_object or following in ("here", "through")))
        )

    def _is_hanged(self) -> bool:
        named = self.phrase.named
        hangs = any(word.startswith("hang") for word in self.phrase.after[:1])
        return hangs and named is not None and "hands" in named.creature.traits


def _names_a_people(phrase: Phrase) -> bool:
    """In "Antfolk patrol: 2 warriors", the warriors are antfolk."""
    known = lexicon()
    first = phrase.words[0]
    head = phrase.words[-1]
    is_strange = not is_modifier(first) and not known.is_noun(first) and first not in known.of_people
    return among(head, known.groups) and is_strange


def seems_a_person(phrase: Phrase) -> bool:
    """Whether unknown words look as if they name someone, and not something."""
    head = phrase.words[-1]
    return bool(_PERSON.fullmatch(head)) or among(head, lexicon().beings) or "pet" in phrase.words
