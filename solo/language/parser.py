"""A line of English to an intent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from solo.gm.events import Happened
from solo.gm.intents import EVERYTHING, Answer, Intent, Question
from solo.gm.play import Play
from solo.gm.referee import verb_named
from solo.gm.rooms import neighbors
from solo.gm.scope import Where, scope
from solo.language.naming import MENTION, TYPO, Match, Namer, Phrase, words_in
from solo.language.spelling import nearest
from solo.language.vocabulary import Pattern, Slots, Vocabulary
from solo.world.beings import Being
from solo.world.things import Way

MOST_WORDS = 24
ANYWHERE: tuple[Where, ...] = ("foe", "band", "friend", "fixed", "way", "carried", "loose", "self")
FOR_SALE: tuple[Where, ...] = ("ware", "friend")
IN_HAND: tuple[Where, ...] = ("carried", "loose", "fixed")
LOOSE_FIT = 5
"""Added to the score of a noun phrase that fits only once some of its words are ignored."""

_CLAUSE_ENDS = re.compile(r"[.;!?]+(?:\s+|$)|,?\s+(?:and\s+)?then\b,?|\bthen\b", re.IGNORECASE)
_JOINS = re.compile(r"(,\s*(?:and\b)?|\band\b)", re.IGNORECASE)
_QUOTED = re.compile(r'["“][^"”]*["”]?')


class Unknown(NamedTuple):
    event: Happened


class Ambiguous(NamedTuple):
    verb: str
    question: Question


class Reading(NamedTuple):
    """One way of taking a clause. The best has the fewest absent nouns, then the most fixed words."""

    absent: int
    looseness: float
    intent: Intent
    rivals: tuple[str, list[Match]] | None = None


Parsed = Intent | Unknown | Ambiguous


@dataclass
class Parser:
    vocabulary: Vocabulary
    play: Play

    def __post_init__(self) -> None:
        play = self.play
        traces = {way.id: band.kind.trace for way, band in neighbors(play) if "seen" not in band.notes}
        self.namer = Namer(self.vocabulary, scope(play), play.state.room, traces)
        magic = play.rules.magic if play.state.made else None
        self.spells = [spell.name for spell in magic.spells(play.hero.sheet)] if magic else []

    def clauses(self, line: str) -> list[str]:
        """Split a chain. "Take rope and hook" repeats its verb, but "Maud, attack" is one order."""
        if _QUOTED.search(line) or self._takes_the_rest(line):
            return [line]
        clauses: list[str] = []
        for sentence in filter(str.strip, _CLAUSE_ENDS.split(line)):
            current, *rest = _JOINS.split(sentence)
            for join, piece in zip(rest[::2], rest[1::2], strict=True):
                head, words = self.words(current), self.words(piece)
                if (
                    self._is_a_command(head)
                    and self._is_a_command(words)
                    and not self._names_something(words)
                ):
                    clauses.append(current)
                    current = piece
                elif self._is_a_command(head) and len(head) > 1 and self._names_something(words):
                    clauses.append(current)
                    verb = head[: 1 + (head[1] in self.vocabulary.words.prepositions)]
                    current = " ".join((*verb, piece.strip()))
                else:
                    current += f" {join} {piece}" if words else ""
            clauses.append(current)
        return [clause for clause in clauses if self.words(clause)] or [line]

    def _takes_the_rest(self, line: str) -> bool:
        """Whether it begins with a verb such as `note`, which takes whatever follows as its text."""
        patterns = self.vocabulary.starting.get(next(iter(words_in(line)), "-"), [])
        return {slot for each in patterns for slot in each.parts if slot[0] == "{"} == {"{text}"}

    def _is_a_command(self, words: Phrase) -> bool:
        return bool(words) and (
            words[0] in self.vocabulary.starting or words[0] in self.vocabulary.direction_of
        )

    def _names_something(self, words: Phrase) -> bool:
        """Whether these words are a noun phrase, and not also a command."""
        patterns = self.vocabulary.starting.get(words[0], []) if words else []
        if (
            not words
            or words[0] in self.vocabulary.direction_of
            or any(True for p in patterns for _ in p.fits(words))
        ):
            return False
        matches, _ = self._noun(words, (*ANYWHERE, "room", "ware"), guessing=False)
        return bool(matches) and matches[0].score < LOOSE_FIT

    def words(self, text: str) -> Phrase:
        """The words that matter: no "I carefully", and no articles."""
        known = self.vocabulary.words
        words = tuple(word for word in words_in(text) if not self._is_filler(word))
        while lead := next((each for each in self.vocabulary.lead_ins if words[: len(each)] == each), None):
            if len(lead) == len(words):
                break
            words = words[len(lead) :]
        return tuple(word for word in words if word not in known.determiners)

    def _is_filler(self, word: str) -> bool:
        adverb = word.endswith("ly") and len(word) > 5 and word not in self.vocabulary.known
        return word in self.vocabulary.words.fillers or (adverb and word not in self.namer.known_words)

    def parse(self, clause: str) -> Parsed:
        words = self.words(clause)
        if not words or len(words) > MOST_WORDS:
            return Unknown(Happened("unknown.long" if words else "unknown.blank"))
        reading = (
            self._read(words, clause) or self._without_a_verb(words, clause) or self._mended(words, clause)
        )
        if reading is None:
            return Unknown(self._puzzled(words))
        if reading.rivals:
            return Ambiguous(reading.intent.verb, self._which(reading.intent, *reading.rivals))
        return reading.intent

    def _read(self, words: Phrase, clause: str) -> Reading | None:
        """Try the whole clause, then the clause without what trails after it: "… to see what is there"."""
        best = None
        for kept in self._trimmings(words):
            patterns = [*self.vocabulary.starting.get(kept[0], []), *self.vocabulary.starting.get("", [])]
            readings = [
                self._reading(each, slots, kept, clause) for each in patterns for slots in each.fits(kept)
            ]
            found = min(filter(None, readings), key=lambda each: each[:2], default=None)
            if found and not found.absent:
                return found
            best = best or found
        return best

    def _trimmings(self, words: Phrase) -> Iterator[Phrase]:
        yield words
        afterthoughts = self.vocabulary.words.afterthoughts
        yield from (words[:end] for end in range(len(words) - 1, 0, -1) if words[end] in afterthoughts)

    def _reading(self, pattern: Pattern, slots: Slots, words: Phrase, clause: str) -> Reading | None:
        verb = verb_named(pattern.verb)
        intent, absent, rivals = Intent(pattern.verb), 0, None
        looseness: float = 4 * (sum(map(len, slots.values())) - len(words))
        if "text" in slots:
            intent, looseness = replace(intent, text=_as_typed(clause, slots["text"])), looseness + MENTION
        if "spell" in slots:
            spell = self._spell(slots["spell"])
            if spell is None and pattern.parts[0] != "cast" and not pattern.parts[0].startswith("cast|"):
                return None
            intent, absent = replace(intent, text=spell or ""), absent + (spell is None)
        for slot in [each for each in "ab" if each in slots]:
            prefers = verb.prefers if slot == "a" else IN_HAND if {"with", "using"} & set(words) else ANYWHERE
            prefers = FOR_SALE if slot == "b" and pattern.verb == "trade" else prefers
            matches, count = self._noun(slots[slot], prefers or ANYWHERE, guessing=not verb.harmful)
            if (
                slot == "a"
                and slots[slot][0] in self.vocabulary.words.everything
                and (not matches or matches[0].score >= LOOSE_FIT)
            ):
                intent = replace(intent, target=EVERYTHING)
            elif not matches or (
                pattern.parts[0] == "{a}" and not isinstance(matches[0].referent.subject, Being)
            ):
                if pattern.parts[0][0] == "{":
                    return None
                missing = self.vocabulary.direction_of.get(slots[slot][-1], " ".join(slots[slot]))
                intent, absent = replace(intent, missing=intent.missing or missing), absent + 1
            else:
                matches = self._narrowed(matches)
                intent, looseness = _filled(intent, slot, matches[0]), looseness + matches[0].score
                intent = replace(intent, count=intent.count or count)
                rivals = rivals or ((slot, matches) if len(matches) > 1 else None)
        return Reading(absent, looseness, intent, rivals)

    def _spell(self, phrase: Phrase) -> str | None:
        typed = " ".join(word for word in phrase if word != "spell")
        names = {" ".join(words_in(name)): name for name in self.spells}
        close = next(
            (name for name in names if typed and (name.startswith(typed) or typed in name.split())), None
        )
        return names.get(close or nearest(typed, names) or "")

    def _noun(
        self, phrase: Phrase, prefers: Sequence[Where], guessing: bool
    ) -> tuple[list[Match], int | None]:
        known, count, place = self.vocabulary.words, None, None
        if phrase[-1] in known.pronouns and all(word in known.pronouns | known.everything for word in phrase):
            return self._pronoun(phrase[-1], prefers), None
        if phrase[0] in ("my", "our") and len(phrase) > 1:
            prefers = ("carried", "friend")
        elif phrase[0] in ("that", "this") and len(phrase) > 1:
            prefers = [where for where in (*prefers, *ANYWHERE) if where != "carried"]
        while (
            len(phrase) > 1
            and (word := phrase[0])
            and (
                word in known.pronouns
                or word in ("my", "our", "of")
                or word in known.numbers
                or word in known.ordinals
                or word.isdecimal()
            )
        ):
            if self.namer.matches(phrase, prefers, False) and word not in known.pronouns:
                break
            count = int(word[:6]) if word.isdecimal() else known.numbers.get(word, count)
            place, phrase = known.ordinals.get(word, place), phrase[1:]
        matches = self.namer.matches(phrase, prefers, guessing)
        if not matches or matches[0].score >= MENTION:
            matches = self._loosely(phrase, prefers) or matches
        return (matches[place - 1 : place] or matches[-1:] if place else matches), count or None

    def _loosely(self, phrase: Phrase, prefers: Sequence[Where]) -> list[Match]:
        """ "The lid of the chest", "the goblin by the door", "the rusty old sword"."""
        prepositions = self.vocabulary.words.prepositions | {"and"}
        cut = next((place for place, word in enumerate(phrase) if word in prepositions), None)
        tries = (
            [phrase[-1:]]
            if cut is None
            else [phrase[:cut], *[phrase[cut + 1 :]] * (cut == 0 or phrase[cut] == "of")]
        )
        for words in tries:
            matches = self.namer.matches(words, prefers, False) if words and words != phrase else []
            if (
                matches
                and matches[0].score < TYPO
                and not (cut is None and phrase[0] in self.vocabulary.direction_of)
            ):
                return [match._replace(score=match.score + LOOSE_FIT) for match in matches]
        return []

    def _pronoun(self, word: str, prefers: Sequence[Where]) -> list[Match]:
        """The last thing acted on, if it suits the verb, or else whoever is the obvious one."""
        referents = [named.referent for named in self.namer.named]
        last = [each for each in referents if each.subject.id == self.play.state.memory.it]
        bands = [each for each in referents if each.where == "band"]
        people = [each for each in referents if each.where == "friend" and "friend" in prefers]
        animate = [each for each in last if each.where == "foe" or each in people]
        if word in ("him", "her") or prefers[0] == "foe":
            last = animate or bands or people or last
        return [Match(1, each) for each in (last or bands)[:1]]

    def _narrowed(self, matches: list[Match]) -> list[Match]:
        """Ask which one only when it matters. Among foes, the GM picks the obvious one."""
        if len(matches) > 1 and all(match.referent.where == "foe" for match in matches):
            band = next(named.referent for named in self.namer.named if named.referent.where == "band")
            return [Match(matches[0].score, band)]
        subjects = [match.referent.subject for match in matches]
        if all(isinstance(each, Way) for each in subjects):
            return [m for m in matches if m.referent.subject.id != self.play.state.came_by] or matches
        return (
            matches[:1]
            if len({getattr(each, "name", "") for each in subjects}) == 1 or matches[0].detail
            else matches
        )

    def _which(self, intent: Intent, slot: str, rivals: list[Match]) -> Question:
        answers = []
        for match in rivals:
            subject = match.referent.subject
            label = self.namer.phrase_for(subject.id, (match.referent.where,))
            answers.append(
                Answer(label, _filled(intent, slot, match), subject.name if isinstance(subject, Way) else "")
            )
        return Question("ask.which", tuple(answers))

    def _without_a_verb(self, words: Phrase, clause: str) -> Reading | None:
        """A direction is to be gone in, a spell cast, speech said, and any other noun looked at."""
        if _QUOTED.search(clause):
            return self._read(("say", *words), clause)
        if words[0] in self.vocabulary.direction_of:
            return self._read(("go", *words), clause)
        if unfinished := words_in(self.play.state.memory.unfinished):
            completed = self._read((*unfinished, *words), clause)
            if completed and not completed.absent and completed.looseness < TYPO:
                return completed
        return self._read(("examine", *words), clause) if self._names_something(words) else None

    def _mended(self, words: Phrase, clause: str) -> Reading | None:
        """A cut-short or mistyped verb is taken as meant, unless it would do harm."""
        first, starts = words[0], [word for word in self.vocabulary.starting if word]
        starts += self.vocabulary.words.directions
        if first in starts:
            return None
        longer = [word for word in starts if len(first) > 2 and word.startswith(first)]
        bare = [
            stem
            for ending in ("s", "es", "ing", "ed")
            for stem in (first.removesuffix(ending), first.removesuffix(ending) + "e")
            if stem in starts and first.endswith(ending)
        ]
        for guess in bare[:1] or longer[:1] or filter(None, [nearest(first, starts)]):
            mended = ("go",) * (guess in self.vocabulary.direction_of) + (guess, *words[1:])
            reading = self._read(mended, clause)
            if reading and (bare or not (reading.absent or verb_named(reading.intent.verb).harmful)):
                return reading
        return None

    def _puzzled(self, words: Phrase) -> Happened:
        """Name the word that was the trouble, and offer the nearest thing that would work."""
        first = words[0]
        if patterns := self.vocabulary.starting.get(first):
            example = " ".join(part.split("|")[0] for part in patterns[0].parts[1:] if part[-1] != "?")
            return Happened(
                "unknown.shape",
                {"word": first, "example": re.sub(r"\{\w+\}", "…", f"{first} {example}".strip())},
            )
        if guess := nearest(
            first, [word for word in self.vocabulary.starting if len(word) > 2], slack=len(first) > 4
        ):
            return Happened("unknown.near", {"word": first, "guess": " ".join((guess, *words[1:]))})
        return Happened("unknown.word", {"word": first})

    def spell_out(self, intent: Intent) -> str:
        """A command that means this intent."""
        prefers = verb_named(intent.verb).prefers or ANYWHERE
        slots = {"spell": intent.text} if intent.text else {}
        if intent.target:
            slots["a"] = self.namer.phrase_for(intent.target, prefers)
        if intent.tool:
            slots["b"] = self.namer.phrase_for(intent.tool, ANYWHERE)
        return self.vocabulary.spelling(intent.verb, set(slots)).format_map(slots)


def _filled(intent: Intent, slot: str, match: Match) -> Intent:
    subject = match.referent.subject.id
    return (
        replace(intent, target=subject, detail=match.detail) if slot == "a" else replace(intent, tool=subject)
    )


def _as_typed(clause: str, words: Phrase) -> str:
    """The end of the clause from where these words begin, with its own capitals and punctuation."""
    start = re.search(rf"(?<=\W)(?:(?:the|an?) )?[\"“]?{re.escape(words[0])}", clause, re.IGNORECASE)
    return clause[start.start() if start else 0 :].strip()
