"""A row as a series of noun phrases, each with its count, its figures and the words that lead up to it."""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from solo.packs.bestiary.conversion import gives_hit_dice
from solo.packs.bestiary.labels import Stats
from solo.packs.entries import REFERENCE
from solo.packs.rows.allegiance import of_their_people, without_faction
from solo.packs.rows.counts import UNCLEAR, Count, amount_of, multiple_of, read_count, times
from solo.packs.rows.lexicon import among, is_participle, lexicon, looks_plural
from solo.packs.rows.names import Bestiary, Named, invented, is_a_calling, words_of
from solo.packs.rows.nouns import Meaning, Sort, is_modifier, meaning_of, starts_count, take_words
from solo.packs.rows.tokens import AMOUNT, Tokens

SENTENCE_ENDS = frozenset(".!?|")
BREAKS = SENTENCE_ENDS | frozenset(":—(=")
"""Marks after which a clause starts afresh."""
LONGEST_TAIL = 3
"""In words, after the comma of an inverted name."""
MOST_SWARMS = 6

_NEVER_PROSE = frozenset({"hd", "hp", "ac", "defense", "thac0", "nerve"})
"""Away from a foe's name, any other figure may be a hazard's: "or fall for 2d6 damage"."""
_LEVEL = re.compile(r"(?:level|lvl|lv)\.? ?([1-9]\d?)|([1-9]\d?)\w\w[- ](?:level|lvl)", re.I)
_HEADS_A_LIST = (["("], [":"], ["—"], ["|"])
_SINGLING_OUT = frozenset({"of", "with", "carrying", "holding"})
_GLOSSING = frozenset({"use", "as", "treat", "treated", "stats", "statistics", "for", "of"})


@dataclass(eq=False)
class Phrase:
    before: list[str]
    """The words and marks since the phrase before it."""
    count: Count
    words: list[str]
    shown: str
    """Its name as it was written."""
    sort: Sort = "unknown"
    named: Named | None = None
    has_name: bool = False
    stats: Stats = field(default_factory=dict)
    after: list[str] = field(default_factory=list)
    """The words and marks up to the next phrase."""
    counting: list[str] = field(default_factory=list)
    """The words of its count, which may describe it too: "an angry mob of"."""

    @property
    def joint(self) -> list[str]:
        """The words that lead up to it within its clause."""
        start = max((at + 1 for at, word in enumerate(self.before) if word in BREAKS), default=0)
        return [word for word in self.before[start:] if word != ")"]

    @property
    def starts_sentence(self) -> bool:
        return not SENTENCE_ENDS.isdisjoint(self.before)

    @property
    def starts_clause(self) -> bool:
        return not BREAKS.isdisjoint(self.before)

    def mean(self, meaning: Meaning) -> None:
        self.sort, self.named, self.has_name = meaning


def read_phrases(text: str, bestiary: Bestiary, in_columns: Stats) -> list[Phrase]:
    """Figures from columns go to the first phrase that could be a foe."""
    phrases = _whole_name(text, bestiary) or _Reader(Tokens(text), bestiary).read()
    if in_columns and phrases:
        named = next((each for each in phrases if each.named and not gives_hit_dice(in_columns)), phrases[0])
        named.stats = in_columns | named.stats

    for phrase in phrases:
        if gives_hit_dice(phrase.stats) and not (phrase.named and phrase.named.exact):
            several = phrase.count.is_number and not phrase.count.is_one
            phrase.mean(Meaning("creature", invented(phrase.words, several)))
    return phrases


def _whole_name(text: str, bestiary: Bestiary) -> list[Phrase]:
    """A row that is only a count and a pack's own name is that, whatever words and marks the name holds."""
    amount, name = re.split(rf"^\s*(?:({AMOUNT})\s+)?", text, maxsplit=1)[1:]
    named = bestiary.exactly([name])
    if not named or named.creature.source == REFERENCE:
        return []

    count = amount_of(amount) if amount else Count()
    return [Phrase([], count, words_of(name), name, "creature", named, has_name=True)]


class _Reader:
    def __init__(self, tokens: Tokens, bestiary: Bestiary) -> None:
        self._tokens = tokens
        self._bestiary = bestiary
        self._phrases: list[Phrase] = []
        self._between: list[str] = []

    def read(self) -> list[Phrase]:
        tokens = self._tokens
        while tokens.peek().kind != "end":
            start = tokens.at
            if stats := tokens.peek().stats:
                self._add_figures(stats)
            elif self._starts_phrase():
                self._read_phrase()
            else:
                self._between.append(tokens.peek().text)
            tokens.at = max(tokens.at, start + 1)
        return self._phrases

    def _starts_phrase(self) -> bool:
        tokens = self._tokens
        known = lexicon()
        word = tokens.peek().text
        if starts_count(tokens) or self._bestiary.name_length(tokens.words()) > 1:
            return True
        if tokens.peek().kind != "word" or word in known.function_words:
            return False

        last = self._between[-1] if self._between else ""
        if not self._phrases and not last:
            return not (known.is_verb(word) and starts_count(tokens, 1) and not known.is_noun(word))

        follows_subject = last in ("", ")", "to", "they", "who", "that", "which", "will", "he", "she", "it")
        if is_participle(word) and not self._bestiary.exactly([word]):
            return self._is_attribute(last)
        is_listed = last in ("/", ",", "or") and tokens.peek().shown.istitle()
        if known.is_verb(word) and not (is_listed and tokens.peek(1).text == ","):
            is_noun = known.is_noun(word) or self._bestiary.exactly([word])
            takes_object = starts_count(tokens, 1) and tokens.peek(1).kind == "word"
            return bool(is_noun) and not follows_subject and not takes_object

        # After a subject, an unlisted word is taken for its verb.
        return not follows_subject or known.is_noun(word) or bool(self._bestiary.exactly([word]))

    def _is_attribute(self, last: str) -> bool:
        """Whether a participle describes the noun after it, as in "with snarling dogs"."""
        known = lexicon()
        word = self._tokens.peek().text
        is_a_joint = word in known.distancing | known.company | known.opposing
        return word in known.dead | known.kinds or (
            last in ("with", "of", "by", ":", "and") and not is_a_joint
        )

    def _read_phrase(self) -> None:
        tokens = self._tokens
        start = tokens.at
        count = read_count(tokens, self._bestiary)
        name_start = tokens.at
        counting = words_of(tokens.shown_since(start))
        words = take_words(tokens, count, self._bestiary)
        phrase = Phrase(self._between, count, words, tokens.shown_since(name_start if words else start))
        phrase.counting = counting

        if self._ends_in_a_verb(phrase):
            words.pop()
            tokens.at -= 1
        if words:
            phrase.mean(meaning_of(words, count, self._bestiary))
            self._read_allegiance(phrase, name_start)
            self._read_rest_of_name(phrase, name_start)
        only_describes = phrase.sort == "unknown" and not phrase.has_name and all(map(is_modifier, words))
        is_theirs = count.sort == "definite" and not lexicon().kin.isdisjoint(words)  # "their pet"
        if (only_describes and not is_theirs) or self._is_a_namesake(phrase):
            self._add_loose(phrase)
        elif not self._glosses(phrase):
            self._append(phrase)

    def _read_allegiance(self, phrase: Phrase, start: int) -> None:
        written = [word for word in phrase.shown.split() if word.lower() in phrase.words]
        is_first = start == 0 or phrase.starts_clause
        if phrase.sort == "unknown" and len(written) == len(phrase.words):
            meaning = without_faction(written, phrase.count, is_first, self._bestiary)
            phrase.mean(meaning or Meaning("unknown", has_name=phrase.has_name))

        people = next((each for each in self._phrases if each.named), None)
        if not people or not people.named or "." in phrase.before:
            return

        is_a_heading = people.sort == "group" and not people.count.is_number and people.after in _HEADS_A_LIST
        is_in_a_list = self._tokens.peek().kind != "word" or self._tokens.peek().text in lexicon().company
        is_listed_under = is_a_heading and is_in_a_list and phrase.count.is_number
        is_with_them = all(each.named for each in self._phrases[self._phrases.index(people) :]) and (
            is_listed_under or " ".join(phrase.joint).removeprefix(", ") in lexicon().company
        )
        is_counted = phrase.count.is_number or not looks_plural(phrase.words[-1])
        if (
            is_with_them
            and is_counted
            and (named := of_their_people(phrase.words, people.named, is_listed_under, self._bestiary))
        ):
            phrase.mean(Meaning("creature", named._replace(exact=False), has_name=True))

    def _is_a_namesake(self, phrase: Phrase) -> bool:
        """After a foe, "drunk" describes it and "the shadows" hide it, though each is a name too."""
        if len(phrase.words) != 1 or not among(phrase.words[0], lexicon().namesakes):
            return False

        is_an_adjective = phrase.count.sort == "none" and not looks_plural(phrase.words[0])
        is_listed = not phrase.joint or phrase.joint[-1] in {*lexicon().company, "by", "or"}
        is_counted = phrase.count.is_number or phrase.count.sort == "vague"
        return bool(self._phrases) and (is_an_adjective or not (is_listed or is_counted))

    def _ends_in_a_verb(self, phrase: Phrase) -> bool:
        """After two subjects a verb has no ending to tell it from a noun: "a rat and an ogre hide here"."""
        words = phrase.words
        is_single = phrase.count.is_one or phrase.count.sort == "definite"
        is_joined = phrase.joint[-1:] == ["and"] or " ".join(phrase.joint) in lexicon().company
        is_second_subject = is_joined and is_single and len(words) > 1
        if not is_second_subject or words[-1] not in lexicon().verbs or self._bestiary.resolve(words):
            return False
        return self._bestiary.resolve(words[:-1]) is not None

    def _append(self, phrase: Phrase) -> None:
        self._between = phrase.after
        self._phrases.append(phrase)

    def _add_loose(self, phrase: Phrase) -> None:
        """Modifiers with no noun only describe. A number with none counts an earlier phrase, if it can."""
        is_one_of_them = phrase.shown.lower() == "one" and self._tokens.peek().text in _SINGLING_OUT
        if not phrase.count.is_number or is_one_of_them:
            self._between += phrase.words or words_of(phrase.shown)
        elif (level := _LEVEL.fullmatch(phrase.shown)) and self._follows_a_calling():
            self._phrases[-1].stats.setdefault("hd", level[1] or level[2])
        elif (
            phrase.count.sort == "number" and (counted := self._uncounted()) and not self._is_an_index(phrase)
        ):
            counted.count = _count_after(counted, phrase.count)
            if counted.sort == "thing" and counted is self._phrases[0]:
                counted.mean(meaning_of(counted.words, counted.count, self._bestiary))
            self._between += phrase.words
        else:
            self._append(phrase)

    def _is_an_index(self, number: Phrase) -> bool:
        """Whether a number tells one thing from the next of its name: "Beast 3", "Dragon (1d4 for age)"."""
        if number.count.dice.count and self._tokens.peek().text == "for":
            return True

        last = self._phrases[-1]
        is_singular = bool(last.words) and not looks_plural(last.words[-1])
        return is_singular and not (last.named or self._between or number.count.dice.count)

    def _follows_a_calling(self) -> bool:
        """A person's level is their hit dice. Beside a monster it may be the dungeon's, or the party's."""
        named = self._phrases[-1].named if self._phrases else None
        is_beside = set(self._between) <= {"(", ")", ","}
        return is_beside and named is not None and is_a_calling(named.creature)

    def _uncounted(self) -> Phrase | None:
        """The phrase that a number after it counts. In "goblins on the road (1d4)" that is not the road."""
        if not self._phrases:
            return None

        last = self._phrases[-1]
        if last.stats and ")" not in self._between and "|" not in self._between:
            return None  # It is one more figure: "HP 8, 4".

        is_adjacent = set(self._between) <= {"(", ")", ":", "—", ",", "|", "of"}
        is_set_apart = self._between[-1:] in (["("], ["|"]) and self._tokens.peek().text in (")", "|", "")
        is_countable = last.named or (
            last.words and looks_plural(last.words[-1]) and not last.count.introduces
        )
        if is_set_apart and not (is_adjacent and is_countable):
            foes = [each for each in self._phrases if each.named]
            if len(foes) == 1 and foes[0].count.sort in ("none", "vague"):
                return foes[0]
        return last if is_adjacent and not last.count.is_number else None

    def _read_rest_of_name(self, phrase: Phrase, start: int) -> None:
        tokens = self._tokens
        if phrase.sort == "group" and (multiple := multiple_of(phrase.words[-1])):
            phrase.count = times(phrase.count, multiple) if phrase.count.is_number else multiple
        is_an_epithet = phrase.words[-1] in lexicon().epithets and phrase.shown.istitle()
        is_a_monster = phrase.named is not None and phrase.named.creature.family == "horrors"
        could_have_a_title = (
            phrase.sort == "unknown"
            or is_an_epithet
            or is_a_monster
            or (phrase.has_name and not phrase.named)
        )
        if could_have_a_title and tokens.peek().text == "of" and self._is_title(1):
            phrase.words += [tokens.take().text, tokens.take().text]
            phrase.mean(Meaning("unknown", has_name=phrase.has_name))

        while not phrase.count.swarm and self._invert(phrase):
            pass
        phrase.shown = tokens.shown_since(start)

    def _is_title(self, ahead: int) -> bool:
        token = self._tokens.peek(ahead)
        is_named = self._bestiary.name_length(self._tokens.words(ahead))
        return token.shown.istitle() and not is_named and not starts_count(self._tokens, ahead)

    def _invert(self, phrase: Phrase) -> bool:
        """Take the second half of `Rat, Giant` or `Dragon (red)`. If that is not known, nor is the whole."""
        tokens = self._tokens
        mark = tokens.peek().text
        tail = tokens.words(1)
        if capitals := len(
            list(takewhile(str.istitle, (tokens.peek(at + 1).shown for at in range(len(tail)))))
        ):
            tail = tail[:capitals] if self._bestiary.inverted(phrase.words, tail[:capitals]) else tail
        following = tokens.peek(len(tail) + 1).text
        is_alone = following == ")" or (following == "," and not tokens.words(len(tail) + 2))
        is_a_list = following == "," and tokens.peek(len(tail) + 2).text in ("and", "or")
        is_closed = (mark == "," and not is_a_list) or (mark == "(" and is_alone)
        if not is_closed or not 0 < len(tail) <= LONGEST_TAIL or starts_count(tokens, 1):
            return False

        named = self._bestiary.inverted(phrase.words, tail)
        if not named and not self._tells_kind(phrase, tail):
            return False

        tokens.at += len(tail) + 1
        if mark == "(":
            tokens.skip(")")
        phrase.words = [*tail, *phrase.words]
        if not named and lexicon().sizes.issuperset(tail):
            named = self._bestiary.resolve(phrase.words)
        phrase.mean(Meaning("creature" if named else "unknown", named, has_name=True))
        return True

    def _tells_kind(self, phrase: Phrase, tail: list[str]) -> bool:
        """Whether the words after a comma or bracket say which kind it is, and not how it acts."""
        known = lexicon()
        is_a_noun = not all(map(is_modifier, phrase.words))
        could_be_a_foe = phrase.sort == "creature" or (phrase.sort == "unknown" and is_a_noun)
        mark = self._tokens.peek()
        first = self._tokens.peek(1)
        is_titled = not self._phrases and mark.text == "," and first.shown.istitle()
        if tail != ["giant"] and self._bestiary.resolve(tail):
            # "Giant, Goblin" may be one name, where "Goblin, Orc" is two.
            named = phrase.named
            return (
                is_titled
                and named is not None
                and named.number == "one"
                and self._bestiary.is_genus(named.creature)
            )

        telling = known.kinds | known.sizes | known.varieties | {"young", "ancient", "elder", "small"}
        is_prose = any(word in known.function_words for word in tail) or all(map(known.is_plain, tail))
        return could_be_a_foe and (telling.issuperset(tail) or (is_titled and not is_prose))

    def _glosses(self, phrase: Phrase) -> bool:
        """A name in brackets says whose figures to use: `2d4 trappers (commoners)`, `Grub (as ogre)`."""
        last = self._phrases[-1] if self._phrases else None
        is_bracketed = self._between[:1] == ["("] and _GLOSSING.issuperset(self._between[1:])
        if not (last and last.words and is_bracketed) or phrase.sort != "creature" or phrase.count.is_number:
            return False

        tokens = self._tokens
        is_explicit = len(self._between) > 1
        if last.named and last.named.creature.name.endswith("swarm"):
            phrase.named = self._bestiary.exactly(["swarm of", *phrase.words]) or last.named
            is_explicit = True
        if not is_explicit and _only_classes(phrase, last) and tokens.skip(")"):
            self._between.clear()
            return True
        # "Snarks (green-skinned warriors)" says what they are like, and not whose figures to use.
        is_a_name = last.sort == "unknown" and phrase.named is not None and phrase.named.exact
        is_outsized = not (lexicon().sizes | {"giant"}).isdisjoint(last.words)
        if is_outsized and not is_explicit and phrase.named and phrase.named.creature.hd == 1:
            return False  # "Raptor, Giant (albatross)"
        if not (is_explicit or is_a_name or _may_stand_for(phrase, last)):
            return False

        while tokens.skip("stats", "statistics", "stat", "block"):
            pass
        if not tokens.skip(")"):
            return False

        assert phrase.named
        is_plural = looks_plural(last.words[-1]) and not last.count.swarm
        named = phrase.named._replace(number="many") if is_plural else phrase.named
        last.mean(Meaning("group" if last.sort == "group" else "creature", named, has_name=True))
        self._between.clear()
        return True

    def _add_figures(self, stats: Stats) -> None:
        """They belong to the last phrase that could be a foe, and not to the bridge that it is under."""
        if not self._phrases:
            self._append(Phrase([], Count(), [], "creature"))

        owner = next((each for each in reversed(self._phrases) if _could_be_a_foe(each)), self._phrases[0])
        is_beside = owner is self._phrases[-1] and not any(word.isalpha() for word in self._between)
        is_in_block = (
            self._tokens.peek(-1).stats or self._tokens.peek(-2).stats or gives_hit_dice(owner.stats)
        )
        if is_beside or is_in_block or stats.keys() <= _NEVER_PROSE:
            owner.stats = stats | owner.stats


def _count_after(phrase: Phrase, count: Count) -> Count:
    """`Rat swarm (1d3)` counts swarms, but `Rat swarm (3d6)` may count rats."""
    is_a_swarm = phrase.named is not None and "swarm" in phrase.named.creature.name
    if is_a_swarm and "swarm" in (*phrase.counting, *phrase.words) and count.dice.highest > MOST_SWARMS:
        return UNCLEAR
    return count._replace(swarm=phrase.count.swarm)


def _only_classes(gloss: Phrase, phrase: Phrase) -> bool:
    """Whether a name in brackets is the same creature's, or its class's: `vrock (demon)`."""
    if not (gloss.named and phrase.named):
        return False

    lender = gloss.named.creature
    kind = phrase.named.creature
    is_its_class = lender.name in lexicon().classes and lender.family == kind.family != "people"
    return is_its_class or (lender == kind and phrase.sort == "creature")


def _may_stand_for(gloss: Phrase, phrase: Phrase) -> bool:
    """An animal lends its figures to its like, and a calling to a person. "Druid (elf)" is a druid."""
    if not (gloss.named and phrase.named):
        return False

    lender = gloss.named.creature
    kind = phrase.named.creature
    if is_a_calling(kind):
        return lender.family != "people" or is_a_calling(lender)
    are_one_size = abs(lender.hd - kind.hd) < 2 and ("giant" in lender.name) == ("giant" in kind.name)
    return kind.family == "people" or (lender.family == kind.family == "beasts" and are_one_size)


def _could_be_a_foe(phrase: Phrase) -> bool:
    if phrase.sort in ("creature", "group"):
        return phrase.count.introduces or not phrase.joint or " ".join(phrase.joint) in lexicon().company

    is_listed = " ".join(phrase.joint) in lexicon().company - {"with", "on", "atop"}
    is_new = phrase.starts_clause and not phrase.joint and phrase.count.introduces
    return phrase.sort == "unknown" and bool(phrase.words) and (phrase.count.is_number or is_listed or is_new)
