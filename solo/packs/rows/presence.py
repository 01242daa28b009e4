"""Which of a row's phrases are met, which are only spoken of, and which leave the row in doubt."""

from dataclasses import dataclass, field
from itertools import takewhile

from solo.packs.rows.context import Context, seems_a_person
from solo.packs.rows.counts import UNCLEAR
from solo.packs.rows.lexicon import among, inflects, lexicon, looks_plural
from solo.packs.rows.names import FAMILIES_OF_FOLK, MAN_SIZED, is_a_calling, is_mild
from solo.packs.rows.phrases import Phrase

CHOICES = frozenset({"or", "/"})

_FILLER = frozenset({",", "and", "they", "are", "is", "all", "who", "being", "he", "she", "it"})
_THEIRS = frozenset({"her", "his", "its", "their"})
_LOOSE_COMPANY = frozenset({"with", "on", "atop", "leading", "leads", "lead", "including", ";"})
"""These are as often followed by a thing as by a foe."""


@dataclass
class Presence:
    met: list[Phrase] = field(default_factory=list)
    joints: list[str] = field(default_factory=list)
    """What joins each of those met to the one before."""
    restated: list[Phrase] = field(default_factory=list)
    """Phrases that speak again of those met."""
    absent: list[Phrase] = field(default_factory=list)
    """Creatures that are dead, depicted, heard or spoken of."""
    unknown: list[Phrase] = field(default_factory=list)
    """Phrases that seem to be foes, and name no known creature."""
    doubtful: list[Phrase] = field(default_factory=list)
    """Known creatures, choices and numbers whose part in the row is not understood."""
    only_traces: bool = False
    """Whether the row is about something that a creature has left, or a creature that is dead."""
    is_everyday: bool = False
    """Whether it is a scene of harmless folk, in which strange words can be let be."""

    def is_there(self, phrase: Phrase) -> bool:
        return phrase in self.met or phrase in self.restated


def who_is_met(phrases: list[Phrase]) -> Presence:
    found = Presence()
    steps = [_Step(phrase, phrases[:at], phrases[at + 1 :], found) for at, phrase in enumerate(phrases)]
    for step in steps:
        step.place()

    if found.absent:
        found.only_traces = phrases[0].sort in ("trace", "dead") or steps[0].is_gone()
    if _is_everyday(phrases, found):
        found.is_everyday = True
        found.absent += [each for each in found.doubtful if each.named]
        found.unknown = []
        found.doubtful = [each for each in found.doubtful if not each.named]
    return found


def _is_everyday(phrases: list[Phrase], found: Presence) -> bool:
    """Whether it opens with harmless folk, and nothing else threatens, is rolled for or comes with them."""
    known = lexicon()
    if not found.met or found.met[0] is not phrases[0] or not phrases[0].count.introduces:
        return False

    words = [word for each in phrases for word in (*each.before, *each.words, *each.after)]
    is_tense = any(
        inflects(word, known.threats | known.flight | known.opposing | known.twists) for word in words
    )
    others = [each for each in phrases if each not in found.met]
    strangers = [each for each in others if each.has_name or each.stats or each.count.dice.count]
    return (
        not is_tense
        and all(each.named and is_harmless(each) for each in (*found.met, *strangers))
        and not any(_is_joined(each) for each in others if each.sort != "thing" or each in found.doubtful)
    )


@dataclass
class _Step(Context):
    """One phrase, seen in the light of who has been met so far."""

    found: Presence

    def place(self) -> None:
        found = self.found
        phrase = self.phrase
        if phrase.sort in ("creature", "group") or self._is_an_occupied_lair():
            self._place_creature()
        elif phrase.sort == "unknown":
            self._place_unknown()
        elif self._is_another_choice() or self._may_be_an_empty_lair() or self._is_revealed():
            found.doubtful.append(phrase)
        elif phrase.sort == "dead" or (phrase.sort == "trace" and phrase.has_name):
            found.absent.append(phrase)

    def _place_creature(self) -> None:
        found = self.found
        phrase = self.phrase
        counts_lairs = phrase.sort == "lair" and looks_plural(phrase.words[-1])
        if self.is_scaled() or counts_lairs:
            phrase.count = UNCLEAR

        if self.is_gone():
            found.absent.append(phrase)
        elif not found.met:
            self._place_first()
        elif joint := self._company():
            found.met.append(phrase)
            found.joints.append(joint)
        elif self._restates() or self._says_what_they_are():
            found.restated.append(phrase)
        elif self._sets_upon_the_rest():
            found.absent += found.met
            found.met = [phrase]
            found.joints = []
            found.restated = []
        elif self._is_spoken_of() or self.is_anyone() or self._is_a_victim():
            found.absent.append(phrase)
        else:
            found.doubtful.append(phrase)

    def _place_first(self) -> None:
        """Unknown words before the first known creature may be the real foe: "A snark chases 2 merchants"."""
        found = self.found
        phrase = self.phrase
        strangers = [each for each in self.earlier if each.sort == "unknown" and each.words]
        strangers = [each for each in strangers if not self.is_heading(each) and each not in found.unknown]
        if self._is_spoken_of():
            found.absent.append(phrase)
        elif strangers:
            found.unknown.append(strangers[0])
        elif self.is_introduced() and not self.is_unsure():
            self._take_name_from_lair()
            found.met.append(phrase)
        else:
            found.doubtful.append(phrase)

    def _take_name_from_lair(self) -> None:
        """The spiders of "Giant spider nest: 1d4 spiders" are giant."""
        phrase = self.phrase
        for lair in self.earlier:
            if (
                lair.sort == "lair"
                and lair.named
                and phrase.named
                and _name_words(phrase) < _name_words(lair)
            ):
                phrase.named = lair.named._replace(number=phrase.named.number, exact=False)

    def _place_unknown(self) -> None:
        if not self.phrase.words:
            if self._is_stray_number():
                self.found.doubtful.append(self.phrase)
        elif not self.is_gone() and self._seems_a_foe():
            self.found.unknown.append(self.phrase)

    # Those who are not there

    def is_gone(self) -> bool:
        return self._is_traced() or self.is_said_to_be_dead() or self.is_only_heard()

    def _is_traced(self) -> bool:
        """Whether it is what the tracks, bones or statue before it are of."""
        joint = self.phrase.joint
        if not self.earlier or self.phrase.starts_clause or not joint:
            return False

        last = self.earlier[-1]
        if last in self.found.absent and set(joint) <= {"and", ",", "or"}:
            return not self.phrase.count.introduces

        if last.named and last.named.creature.family == "undead" and joint == ["of"]:
            return self.phrase.count.is_one  # "the ghost of a sailor"

        is_its_maker = joint[-2:] in (["made", "by"], ["left", "by"])
        return last.sort == "trace" and (is_its_maker or joint[-1] in ("of", "from", "depicting"))

    def _is_spoken_of(self) -> bool:
        """Whether it has no number, and comes after a word such as "fleeing" or "warns"."""
        known = lexicon()
        follows_foe = bool(self.earlier) and self.found.is_there(self.earlier[-1])
        words = self.phrase.joint if follows_foe else self.words_before
        since_and = takewhile(lambda word: word != "and", reversed(words))
        is_their_master = (
            follows_foe and words == ["of"] and among(self.earlier[-1].words[-1], known.followers)
        )
        return not self.phrase.count.is_number and (
            is_their_master or not known.distancing.isdisjoint(since_and)
        )

    def _is_a_victim(self) -> bool:
        """Whether it is harmless, and only suffers or looks on: "orcs robbing a merchant"."""
        phrase = self.phrase
        assert phrase.named
        joint = [word for word in phrase.joint if word.isalpha()]
        if not is_harmless(phrase) or not CHOICES.isdisjoint(phrase.joint):
            return False

        is_an_object = bool(joint) and joint[-1] not in {*lexicon().company, "by"}
        looks_on = (
            phrase.named.creature.hd == 1
            and not phrase.count.is_number
            and (bool(phrase.joint) or phrase.starts_sentence)
        )
        return is_an_object or looks_on or self._is_a_dealing() or self._is_in_their_power()

    def _sets_upon_the_rest(self) -> bool:
        """As in "a merchant chased by wolves"."""
        verb, by = ["", "", *self.words_before][-2:]
        is_an_attack = by == "by" and verb in lexicon().opposing and not self.is_unsure()
        return is_an_attack and all(map(_is_mild, self.found.met)) and not _is_mild(self.phrase)

    def _is_revealed(self) -> bool:
        """Whether it is what a foe really is: "a witch, actually a banshee's echo"."""
        return (
            bool(self.found.met)
            and self.phrase.has_name
            and not lexicon().reveals.isdisjoint(self.phrase.joint)
        )

    def _is_an_occupied_lair(self) -> bool:
        """One that is counted, or is all that the row names besides where it is: "Cave (ogre lair)"."""
        phrase = self.phrase
        if phrase.sort != "lair" or phrase.count.is_number:
            return phrase.sort == "lair"

        said = [*self.words_before, *phrase.after]
        is_alone = not self.later and not any(map(str.isalpha, phrase.after)) and not phrase.joint
        is_its_place = all(each.sort == "thing" for each in self.earlier)
        is_theirs = phrase.words[-1] != "web" and lexicon().kinds.isdisjoint(phrase.words[-2:-1])
        return is_alone and is_its_place and is_theirs and lexicon().deserted.isdisjoint(said)

    def _may_be_an_empty_lair(self) -> bool:
        """A lair with no count is only a heading for creatures that are counted after it."""
        return self.phrase.sort == "lair" and not self.found.met and not self._is_followed_by_foes()

    def _is_followed_by_foes(self) -> bool:
        return any(each.named and each.count.introduces for each in self.later)

    # Those met with the first

    def _company(self) -> str:
        """The words that join this phrase to those already met, if any do."""
        phrase = self.phrase
        known = lexicon()
        joint = " ".join(word for word in phrase.joint if word not in _FILLER) or " ".join(phrase.joint[-1:])
        is_theirs = phrase.named is not None and not _THEIRS.isdisjoint(phrase.counting[:1])
        if is_theirs and phrase.joint[-1:] == ["with"]:
            joint = "with"  # "a hag is foraging with her boars"
        if joint not in known.company | CHOICES or not known.doubts.isdisjoint(self.words_before):
            return ""

        if joint.endswith(" by"):
            return joint
        if joint not in CHOICES | {","} and self._is_in_their_power():
            return ""
        if (joint == "," and self._is_among_examples()) or (joint == "with" and self._is_a_dealing()):
            return ""
        may_restate = joint == "," or self.earlier[-1] in self.found.restated
        if phrase.starts_sentence or (may_restate and not phrase.count.introduces and self._same()):
            return ""
        if self.found.is_there(self.earlier[-1]):
            return joint

        # Past a thing, as in "2 goblins with spears and an ogre", it takes a count to bring someone in.
        last = next(each for each in reversed(self.earlier) if each.named or each.sort == "dead")
        is_still_a_list = self.found.is_there(last) and last in self.sentence
        is_clear = is_still_a_list and not self._is_spoken_of() and joint not in ("on", "atop")
        if joint in CHOICES and not self._is_another_choice():
            return ""
        return joint if is_clear and (phrase.count.introduces or is_theirs) else ""

    def _is_in_their_power(self) -> bool:
        """Whether it is with the foes but not of them: "orcs with 2 prisoners"."""
        phrase = self.phrase
        if not phrase.named:
            return False

        is_held = [not lexicon().captives.isdisjoint(each.words) for each in (self.found.met[0], phrase)]
        is_led = any(word.startswith("lead") for word in phrase.joint) and not phrase.count.is_number
        is_a_bystander = phrase.named.creature.family == "people" and is_harmless(phrase)
        return is_held == [False, True] or (is_led and is_a_bystander and not _is_mild(self.found.met[0]))

    def _is_a_dealing(self) -> bool:
        """In "trading riddles with a sphinx", the sphinx is on the other side."""
        return any(inflects(word, lexicon().dealings) for word in self.words_before[-3:])

    def _is_among_examples(self) -> bool:
        """Bare names in brackets may be all together or one at a time: "Beast (bear, tiger, wolf)"."""
        listed = [*self.clause, self.phrase]
        is_closed_by_or = "or" in self.words_after
        return (
            "(" in listed[0].before
            and not is_closed_by_or
            and all(each.count.sort == "none" for each in listed)
        )

    def _is_another_choice(self) -> bool:
        """Whether it is offered in place of a foe, as in "2 wolves or a rockslide"."""
        main = [each for each in self.earlier if ")" not in each.after or self.found.is_there(each)]
        follows_foe = bool(main) and self.found.is_there(main[-1])
        return follows_foe and "or" in self.phrase.joint[:2] and not self.phrase.starts_sentence

    # Those spoken of twice

    def _restates(self) -> bool:
        """Whether it speaks again of someone already met. If that was in a heading, this says more."""
        phrase = self.phrase
        other = self._same() or self._headed_by()
        if not other or (phrase.count.is_number and "and" in phrase.joint):
            return False

        is_no_more_exact = _name_words(phrase) <= _name_words(other)
        if other.count.is_number or other in self.clause:
            adds_none = not phrase.count.is_number or phrase.count.is_one or phrase.count == other.count
            other.stats = phrase.stats | other.stats
            return is_no_more_exact and adds_none
        return self._fills_in(other) if is_no_more_exact else self._replaces(other)

    def _says_what_they_are(self) -> bool:
        """Whether it is the trade or folk of those just named: "1d3 goblins: scouts from the hills"."""
        phrase = self.phrase
        last = self.earlier[-1]
        assert phrase.named
        if phrase.count.is_number or phrase.named.creature.family != "people":
            return False
        if any(phrase.words[-1] in each.words for each in self.found.met):
            return not phrase.count.introduces
        if not last.named or last not in self.found.met or phrase.joint or "." in phrase.before:
            return False

        are_as_many = (phrase.named.number == "many") == (last.named.number == "many" or last.sort == "group")
        are_two_trades = is_a_calling(last.named.creature) == is_a_calling(phrase.named.creature)
        return phrase.starts_clause and are_as_many and not are_two_trades and _could_have_a_trade(last)

    def _same(self) -> Phrase | None:
        """The phrase already met whose name holds this one's, or is held in it."""
        own = _name_words(self.phrase)
        equal = (each for each in self.found.met if _name_words(each) == own)
        alike = (each for each in self.found.met if own < _name_words(each) or _name_words(each) < own)
        return next(equal, None) or (next(alike, None) if own else None)

    def _headed_by(self) -> Phrase | None:
        """The heading whose members this phrase gives: `Pilgrims (2d6 commoners)`, `Raiders: 3 orcs`."""
        last = self.earlier[-1]
        if last not in self.found.met or self.phrase.before not in (["("], [":"], ["—"], ["|"]):
            return None

        assert last.named and self.phrase.named
        heading = last.named.creature
        members = self.phrase.named.creature
        is_several = last.sort == "group" or last.named.number != "one"
        is_its_sort = heading.family in ("people", members.family)
        are_alike = heading.temper != "calm" or members.temper == "calm" or not is_a_calling(heading)
        return last if is_several and is_its_sort and are_alike else None

    def _fills_in(self, heading: Phrase) -> bool:
        """Give a heading the count and figures with which its creature is named again."""
        phrase = self.phrase
        assert heading.named and phrase.named
        if phrase.count.is_number and self.is_unsure():
            return False

        heading.stats = phrase.stats | heading.stats
        is_several = heading.sort == "group" or heading.named.number == "many"
        is_one_of_them = phrase.count.is_one and is_several
        if phrase.count.introduces and not is_one_of_them:
            heading.count = phrase.count
        elif (phrase.named.number == "many" or phrase.sort == "group") and heading.count.sort == "none":
            heading.named = heading.named._replace(number="many")
        return True

    def _replaces(self, heading: Phrase) -> bool:
        """Put a more exact name in a heading's place: `Wolf pack: 1d4 dire wolves`."""
        phrase = self.phrase
        met = self.found.met
        is_its_description = phrase.starts_clause and "." not in phrase.before
        is_set_apart = phrase.count.is_number or is_its_description
        is_a_title = heading.sort == "group" or (heading.count.sort == "none" and is_set_apart)
        if not is_a_title or not phrase.count.introduces or self.is_unsure():
            return False

        phrase.stats = heading.stats | phrase.stats
        met[met.index(heading)] = phrase
        return True

    # The unknown

    def _is_stray_number(self) -> bool:
        """A number with no noun may be a foe's if it is beside one, among its figures or alone in a cell."""
        phrase = self.phrase
        if any(each.stats for each in self.sentence):
            return True
        if phrase.shown.lower().startswith(("lv", "level")):
            return bool(self.found.met)

        could_be_a_count = phrase.after[:2] == ["of", "them"] or (phrase.starts_clause and not phrase.joint)
        if could_be_a_count and not all(each.count.is_number or each.count.is_one for each in self.found.met):
            return True

        is_in_own_cell = phrase.before[-1:] == ["|"] and phrase.after[:1] in ([], ["|"])
        is_adjacent = not phrase.starts_sentence and not any(word.isalpha() for word in phrase.before)
        follows_foe = bool(self.earlier) and self.found.is_there(self.earlier[-1])
        return is_in_own_cell or (is_adjacent and follows_foe)

    def _seems_a_foe(self) -> bool:
        phrase = self.phrase
        count = phrase.count
        if phrase.stats or count.sort == "vague" or (count.sort == "number" and not count.is_one):
            return True
        if not self.earlier:
            return count.is_number or (phrase.has_name and not self._is_followed_by_foes())
        if self._is_another_choice() or self._is_in_company():
            return True
        if self._is_spoken_of() or self.is_anyone() or count.sort == "definite":
            return False
        if phrase.has_name and not self._describes_one_met():
            return True

        opens_sentence = phrase.starts_sentence and not phrase.joint
        is_opposed = not lexicon().opposing.isdisjoint(phrase.joint)
        return count.is_one and (opens_sentence or is_opposed or seems_a_person(phrase))

    def _is_in_company(self) -> bool:
        """Whether unknown words are joined to a foe as another foe would be."""
        joint = self._company() if self.found.met else ""
        if not joint or (joint in _LOOSE_COMPANY and not seems_a_person(self.phrase)):
            return False
        return self.found.is_there(self.earlier[-1]) or joint.endswith(" by")

    def _describes_one_met(self) -> bool:
        """Whether it is a name already met and an unlisted verb or noun: "Goblin mischief follows"."""
        phrase = self.phrase
        names = {word for each in self.found.met for word in _name_words(each)}
        return (
            not phrase.count.introduces and not seems_a_person(phrase) and not names.isdisjoint(phrase.words)
        )


def _is_joined(phrase: Phrase) -> bool:
    return " ".join(phrase.joint).removeprefix(", ") in lexicon().company | CHOICES


def _could_have_a_trade(phrase: Phrase) -> bool:
    assert phrase.named
    return phrase.named.creature.family in FAMILIES_OF_FOLK


def _is_mild(phrase: Phrase) -> bool:
    assert phrase.named
    return is_mild(phrase.named.creature)


def is_harmless(phrase: Phrase) -> bool:
    assert phrase.named
    return phrase.named.creature.temper == "calm" and phrase.named.creature.hd <= MAN_SIZED


def _name_words(phrase: Phrase) -> set[str]:
    return set(phrase.named.creature.name.split()) if phrase.named else set()
