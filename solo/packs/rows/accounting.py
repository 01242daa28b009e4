"""The last check on a reading: that nothing left over in the row could change who fights, or how many.

No list holds every noun in English, so a strange word is judged by its place. It is suspect where another foe
would stand, and is scenery anywhere else.
"""

import re
from dataclasses import dataclass

from solo.packs.rows.context import Context, seems_a_person
from solo.packs.rows.lexicon import among, inflects, is_participle, lexicon, looks_plural
from solo.packs.rows.nouns import is_modifier
from solo.packs.rows.phrases import Phrase
from solo.packs.rows.presence import Presence, is_harmless

LONGEST_SCENE = 20
"""In words, besides the foes. A longer row is a story, in which whoever is named may play any part."""

_DISGUISED = re.compile(r"(?:[(,] )?(?:(?:is|are|\w+ly) )?disguised as\b")
_ROLLING = re.compile(r"\b(?:rolls? (?:on|for|an?|again|once|to|[,.(:)]|$)|(?:on|see) (?:\w+ ){0,3}table)")
_ABSTRACT = re.compile(r"\w{3,}(?:[st]ion|ment|ness|ity|[ae]nce|ship|ism|hood|ure|age|ing)s?")


def unaccounted(phrases: list[Phrase], presence: Presence) -> str:
    """The first words that the reading leaves out and that may matter. Empty if there are none."""
    known = lexicon()
    read = [*presence.met, *presence.restated, *presence.absent]
    said = remarks(phrases, read)
    if any(_DISGUISED.match(" ".join(each.after)) for each in presence.met):
        said.remove("disguised")  # A foe "disguised as" another is still itself.
    if twist := next((word for word in said if word in known.twists), ""):
        return twist

    if len(presence.met) > 1 and {"day", "night"} <= set(said):
        return "night"  # Each foe may have its own hours.
    if _may_be_one_name(presence):
        return ", ".join(each.shown for each in presence.met)

    for at, phrase in enumerate(phrases):
        place = _Place(phrase, phrases[:at], phrases[at + 1 :], presence)
        if phrase in presence.met and (words := place.doubt()):
            return words
        if phrase not in read and not presence.is_everyday and place.may_matter():
            return phrase.shown
    return ""


def is_a_story(phrases: list[Phrase], presence: Presence) -> bool:
    """Whether it says too much to be taken for a meeting, and has no figures to show that it is one."""
    is_a_roster = any(each.stats or _is_counted_in_figures(each) for each in presence.met)
    return not is_a_roster and sum(map(str.isalpha, remarks(phrases, presence.met))) > LONGEST_SCENE


def opens_with_them(phrases: list[Phrase], presence: Presence) -> bool:
    """Whether one kind of foe is the subject of its first sentence, and no one else in it matters."""
    start = next((at for at, each in enumerate(phrases) if each.count.introduces), 0)
    subject = phrases[start]
    is_first = not subject.joint and (start == 0 or subject.starts_clause)
    others = [each for each in phrases if each.named and not presence.is_there(each)]
    are_alone = len(presence.met) == 1 and all(map(is_harmless, others))
    return is_first and are_alone and presence.is_there(subject)


def _is_counted_in_figures(phrase: Phrase) -> bool:
    return phrase.count.is_number and not (phrase.counting and all(map(str.isalpha, phrase.counting)))


def _may_be_one_name(presence: Presence) -> bool:
    """Two names and a comma may be a genus and its species: "Hag, Banshee"."""
    are_bare = all(
        each.count.sort == "none" and each.named and each.named.number == "one" for each in presence.met
    )
    return are_bare and presence.joints == [","]


def remarks(phrases: list[Phrase], foes: list[Phrase]) -> list[str]:
    """The words and marks of a row, in order, without these phrases."""
    words = list(phrases[0].before) if phrases else []
    for phrase in phrases:
        words += phrase.after if phrase in foes else [*phrase.words, *phrase.after]
    return words


@dataclass
class _Place(Context):
    presence: Presence

    def doubt(self) -> str:
        """What keeps a phrase that is met from being taken at its word."""
        words = (*self.words_before, *self.words_after)
        if rider := next((word for word in words if word in lexicon().riders), ""):
            return rider
        if rolling := _ROLLING.search(" ".join(words)):
            return rolling[0]

        checks = (
            self._may_be_bones,
            self._may_be_a_word,
            self._may_be_anyone,
            self._is_counted_elsewhere,
            self._comes_on_a_condition,
            self._fights_the_rest,
            self._only_describes_a_thing,
            self._is_someone_in_particular,
        )
        return self.phrase.shown if any(check() for check in checks) else ""

    def _may_be_bones(self) -> bool:
        """A skeleton that is not counted, and lies about or is of something, may be no more than that."""
        phrase = self.phrase
        if phrase.count.dice.count or not any(word.startswith("skelet") for word in phrase.words):
            return False

        is_of_something = phrase.after[:1] == ["of"] or bool(phrase.named and phrase.named.basis)
        is_still = not lexicon().repose.isdisjoint((*self.words_before, *phrase.words, *self.words_after))
        is_a_find = phrase.count.sort == "article" and phrase.words[-1] == "skeleton" and bool(self.earlier)
        is_a_threat = any(
            inflects(word, lexicon().threats) for word in (*self.words_before, *self.words_after)
        )
        return is_still or (is_of_something and not phrase.count.is_number) or (is_a_find and not is_a_threat)

    def _only_describes_a_thing(self) -> bool:
        """As in "an ogres tusk", which has lost its apostrophe, and "a turtle nesting site"."""
        phrase = self.phrase
        assert phrase.named
        is_plural = phrase.sort == "creature" and phrase.named.number == "many" and not phrase.count.swarm
        if is_plural and phrase.counting in (["a"], ["an"]):
            return True

        following = self.later[0] if self.later else None
        is_compound = len(phrase.after) == 1 and is_participle(phrase.after[0])
        return (
            is_compound
            and following is not None
            and not following.counting
            and lexicon().sites.issuperset(following.words)
        )

    def _is_someone_in_particular(self) -> bool:
        """ "The Watchful Knight" and "Lord Hobbled" are names, and their figures are given elsewhere."""
        phrase = self.phrase
        assert phrase.named
        if phrase.stats or not phrase.shown.istitle() or phrase.named.number == "many":
            return False

        has_an_epithet = phrase.counting == ["the"] and not phrase.named.exact
        is_a_title = len(phrase.words) == 1 and phrase.words[0] in lexicon().leaders and not phrase.counting
        return has_an_epithet or (is_a_title and any("-" in word for word in phrase.after[:1]))

    def _may_be_a_word(self) -> bool:
        """A name such as "shadows" may mean no creature, if it is uncounted and in a sentence."""
        phrase = self.phrase
        if phrase.counting == ["the"] and phrase.words[-1] in lexicon().collectives:
            return True
        if phrase.count.sort == "definite" and phrase.counting != ["the"]:
            return among(phrase.words[-1], lexicon().namesakes)  # "your last nightmare"
        if phrase.words == ["giant"] and len(phrase.after) == 1 and not self.later:
            return phrase.after[0].isalpha() and not is_participle(phrase.after[0])  # "Giant Poisonous"
        if len(phrase.words) > 1 or phrase.count.is_number or phrase.stats:
            return False

        is_in_a_sentence = phrase.after[0].isalpha() if phrase.after else bool(self.later)
        return is_in_a_sentence and among(phrase.words[0], lexicon().namesakes)

    def _may_be_anyone(self) -> bool:
        """A man is a commoner only alone, in a scene and at peace: not in "a captain and his men"."""
        phrase = self.phrase
        known = lexicon()
        assert phrase.named
        if (
            phrase.named.creature.name != "commoner"
            or not among(phrase.words[-1], known.beings)
            or phrase.stats
        ):
            return False

        words = [*self.words_before, *phrase.words, *remarks([phrase, *self.later], [phrase])]
        is_a_threat = any(inflects(word, known.threats | known.arms) for word in words)
        return is_a_threat or len(self.presence.met) > 1 or not any(map(str.isalpha, self.words_after))

    def _is_counted_elsewhere(self) -> bool:
        """As in "Goblin band (see below)"."""
        said = [word for word in self.words_after if word.isalpha()]
        return said[:2] == ["see", "table"] or (said[:1] == ["see"] and not self.phrase.count.is_number)

    def _comes_on_a_condition(self) -> bool:
        """As in "2 ghouls and a ghast (if it is night)"."""
        said = next((word for word in self.words_after if word.isalpha()), "")
        return self.phrase in self.presence.met[1:] and said in lexicon().doubts - {"each"}

    def _fights_the_rest(self) -> bool:
        """As in "orcs and goblins clash"."""
        is_the_last = self.phrase in self.presence.met[1:] and self.presence.joints[-1] == "and"
        clashes = any(inflects(word, lexicon().clashes) for word in self.words_after)
        return is_the_last and clashes and not any(among(word, lexicon().party) for word in self.words_after)

    def may_matter(self) -> bool:
        phrase = self.phrase
        known = lexicon()
        if "another" in phrase.counting and phrase.count.is_number:
            return True
        if not phrase.words or self._may_have_taken_their_count():
            return self._may_count_foes()

        head = phrase.words[-1]
        if phrase.sort not in ("thing", "unknown") or among(head, known.party) or head in known.grades:
            return False
        if self._is_title() or not known.distancing.isdisjoint(phrase.joint):
            return False
        if self._continues_a_name() or (phrase.has_name and not known.kin.isdisjoint(phrase.words)):
            return True
        if among(head, known.beings | known.leaders | known.kin | known.groups):
            return self._is_someone_else()
        if phrase.sort == "thing":
            if phrase.has_name and phrase.joint == ["and"] and self.presence.met[-1:] == self.earlier[-1:]:
                return True  # "an orc and halfling arm wrestle"
            return among(head, known.bystanders) and " ".join(phrase.joint) in known.company
        if phrase.has_name and not self._names_one_met():
            return True
        return not _ABSTRACT.fullmatch(head) and self._stands_as_a_foe()

    def _may_have_taken_their_count(self) -> bool:
        """Whether a number was read as a thing's, beside foes that have none: "warband 3d4 strong"."""
        phrase = self.phrase
        last = self.earlier[-1] if self.earlier else None
        if not last or last not in self.presence.met or last.count.is_number or last.count.is_one:
            return False

        was_counted_after = phrase.counting in ([], ["the"])
        is_several = phrase.count.sort == "number" and not phrase.count.is_one
        return is_several and (was_counted_after or not phrase.before)

    def _may_count_foes(self) -> bool:
        """A number with no noun may give the foes' number, or add to it."""
        phrase = self.phrase
        if not lexicon().riders.isdisjoint(phrase.after[:1]):
            return True

        is_a_ruling = not lexicon().rulings.isdisjoint((*self.words_before, *self.words_after))
        if phrase.count.dice.count and not is_a_ruling:
            return True

        are_counted = all(each.count.is_number or each.count.is_one for each in self.presence.met)
        is_cited = phrase.before[-1:] == [","] and phrase.after[:1] == [")"]
        is_rated = "total" in (*phrase.after[:1], *phrase.before[-1:])
        is_beside_them = any(map(self.presence.is_there, self.sentence))
        return not are_counted or (is_beside_them and not (is_cited or is_rated))

    def _continues_a_name(self) -> bool:
        """Whether it follows straight on from an uncounted foe, which may be none: "Travelers clothes"."""
        last = self.earlier[-1] if self.earlier else None
        is_bare = last is not None and last.count.sort == self.phrase.count.sort == "none"
        return is_bare and last in self.presence.met and not self.phrase.before

    def _is_someone_else(self) -> bool:
        """ "The beast" and "the pack" are those already met, where "their leader" and "a beast" are not."""
        phrase = self.phrase
        known = lexicon()
        head = phrase.words[-1]
        if phrase.before[-1:] == ["|"] and phrase.after[:1] in ([], ["|"]) and not looks_plural(head):
            return False  # The row's own label: "Ambush", "Boss".
        is_one_of_them = head == "leader" and phrase.count.sort == "definite" and phrase.starts_sentence
        if is_one_of_them and len(phrase.words) == 1 and any(map(_is_counted_in_figures, self.presence.met)):
            return False
        if among(head, known.leaders | known.kin) or self._stands_as_a_foe():
            return True
        if among(head, known.groups) and among(head, known.things | known.verbs):
            return phrase.sort == "unknown" and phrase.count.introduces
        return phrase.count.introduces

    def _stands_as_a_foe(self) -> bool:
        """Whether it is joined to the foes, handled by them, or set beside them with nothing said of it."""
        phrase = self.phrase
        known = lexicon()
        last = phrase.joint[-1] if phrase.joint else ""
        follows_foe = bool(self.earlier) and self.presence.is_there(self.earlier[-1])
        is_someone = seems_a_person(phrase) and phrase.count.introduces
        if last == "by" or last in known.opposing or inflects(last, known.handling):
            return True
        if last in ("on", "atop"):
            return follows_foe and len(phrase.joint) == 1 and looks_plural(phrase.words[-1])
        if last:
            is_countable = phrase.count.sort != "none" or looks_plural(phrase.words[-1])
            return last in known.company and is_countable and (follows_foe or is_someone)

        is_alone = phrase.after[:1] in ([], ["|"], [")"]) and phrase.before[-1:] in (["|"], ["("])
        is_a_remark = len(phrase.words) > 1 and phrase.shown.split()[-1].islower() and "|" in phrase.before
        return (is_alone and follows_foe and not is_a_remark) or is_someone

    def _names_one_met(self) -> bool:
        """Whether it is a foe's name and an unlisted word: "Ettercap directs"."""
        names = {word for each in self.presence.met for word in each.words}
        return not seems_a_person(self.phrase) and any(
            among(word, frozenset(names)) or f"{word}s" in names for word in self.phrase.words
        )

    def _is_title(self) -> bool:
        """Whether it is in a heading that counts nothing, where the words below it say who is there."""
        phrase = self.phrase
        met = self.presence.met
        if not met or met[0] not in self.later or phrase.count.is_number:
            return False

        is_set_apart = any(each.starts_clause for each in self.later[: self.later.index(met[0]) + 1])
        is_a_sentence = phrase.count.introduces and not all(map(is_modifier, phrase.words[:-1]))
        acts = any(map(lexicon().is_verb, phrase.after[:1]))
        return is_set_apart and met[0].count.introduces and not (is_a_sentence or acts)
