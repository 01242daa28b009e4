"""What can fill each kind of slot in a pattern: a noun phrase, a spell, a rule, a sum, free text or a gap."""

from collections.abc import Iterator
from typing import get_args

from msgspec import Struct

from solo.gm.actions.gestures import nature_of
from solo.gm.actions.lookup import action_for
from solo.gm.core.scope import Where
from solo.gm.core.verbs import Verb
from solo.narration.terms import DICE, TERMS, find_term
from solo.parser import costs
from solo.parser.adjuncts.sentence import Sentence
from solo.parser.naming.matching import ANYWHERE, IN_HAND, Match
from solo.parser.naming.names import words_in
from solo.parser.nouns.phrases import NounPhrase, Prefers
from solo.parser.readings import NO_MARKS, Marks
from solo.parser.tokens import Tokens, words_of
from solo.rules.coins import COINS
from solo.speech.language import number_in
from solo.words.patterns import GAP, Pattern
from solo.words.spelling import nearest

WHERES: tuple[Where, ...] = get_args(Where)
FOR_SALE: Prefers = ("ware", "friend")
LONGEST_PHRASE = 14
HEADING = ("to", "toward", "towards")


class Filling(Struct, frozen=True):
    marks: Marks
    phrase: NounPhrase | None = None
    text: str = ""
    amount: int | None = None


Fillings = Iterator[tuple[int, Filling]]
"""Each with the place at which it ends."""


class Slots:
    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self._scene = sentence.scene
        self._tokens = sentence.tokens
        self._words = sentence.words

    def fillings(self, pattern: Pattern, index: int, at: int, budget: float) -> Fillings:
        slot = pattern.parts[index].slot
        if self._sentence.nouns.own_names_only and slot in (GAP, "text"):
            return iter(())
        if slot == GAP:
            return self._gap(pattern, at)
        if slot == "text":
            return self._free_text(pattern, index, at)
        if slot == "spell":
            return self._spell(at, announced=index > 0 and pattern.tokens[0].startswith("cast"))
        if slot == "feat":
            return self._feat(at)
        if slot in ("rule", "rule2"):
            return self._rule(at)
        if slot == "term":
            return self._term(pattern, at)
        if slot == "sum":
            return self._sum(at)
        return self._noun(pattern, index, at, budget)

    def _noun(self, pattern: Pattern, index: int, at: int, budget: float) -> Fillings:
        part = pattern.parts[index]
        if (
            self._words[at] == "it"
            and self._sentence.word(at - 1) == "is"
            and self._sentence.word(at + 2) == "to"
        ):
            return  # The "it" of "is it safe to" is no thing.

        prefers = self._prefers(pattern, part.slot)
        is_a_destination = "place" in prefers and self._sentence.word(at - 1) in HEADING
        meanings = self._sentence.nouns.destinations if is_a_destination else self._sentence.nouns.meanings
        could_be_a_verb = not index and not self._tokens[at].article and len(pattern.parts) == 1
        for end in self._sentence.ends_after(at, LONGEST_PHRASE):
            if costs.NOUN_WORD * (end - at) > budget:
                return
            for phrase in meanings(self._tokens[at:end], prefers):
                if (
                    could_be_a_verb
                    and end > at + 1
                    and (phrase.marks.interpreted or self._sentence.is_verb(at))
                ):
                    continue  # "Water sacks" is not a look at some watery sacks.
                is_far_fetched = (
                    prefers is IN_HAND
                    and phrase.marks.doubt
                    and any(item.match.referent.where not in IN_HAND for item in phrase.items)
                )
                if not is_far_fetched and self._suits(
                    phrase, part.words, is_first=not index or pattern.is_cue
                ):
                    yield end, Filling(phrase.marks + self._for_stopping_at(end), phrase)

    def _for_stopping_at(self, end: int) -> Marks:
        """In "the drover's dog", it is hardly the drover who is meant."""
        owned = self._tokens[end : end + 1] if self._tokens[end - 1].owns else ()
        return (
            Marks(costs.MODIFIER) if any(self._scene.namer.knows(each.word) for each in owned) else NO_MARKS
        )

    def _prefers(self, pattern: Pattern, slot: str) -> Prefers:
        if slot == "a":
            usual = action_for(pattern.verb).prefers or ANYWHERE
        elif pattern.verb == Verb.TRADE:
            usual = FOR_SALE
        else:
            usual = IN_HAND if pattern.takes_a_tool else ANYWHERE
        kinds = pattern.slots[slot]
        return (*usual, *(each for each in WHERES if each in kinds and each not in usual)) if kinds else usual

    def _suits(self, phrase: NounPhrase, kinds: frozenset[str], is_first: bool) -> bool:
        """With no goblin here, "cut the goblin down" is still an attack, and is refused as one."""
        if phrase.missing:
            is_direction = phrase.missing[0] in self._scene.vocabulary.direction_of
            would_be = {"way", "direction"} if is_direction else self._scene.absent.kinds_of(phrase.missing)
            if phrase.missing[-1] == self._scene.words.names["room"][0]:
                would_be = {"place"}
            return not kinds.isdisjoint(would_be) or not (kinds or is_first)
        if phrase.everything:
            return not is_first and (not kinds or not kinds.isdisjoint(("carried", "loose")))
        if (
            is_first
            and phrase.marks.doubt >= costs.SLIGHT
            and phrase.marks.cost > costs.MENTIONED + costs.NOUN_WORD - 1
        ):
            return False
        return not kinds or all(self._is_of_kind(item.match, kinds) for item in phrase.items)

    def _is_of_kind(self, match: Match, kinds: frozenset[str]) -> bool:
        if match.referent.where in kinds and not match.detail:
            return True
        if "direction" in kinds:
            could_be = {*self._words, *(form.word for token in self._tokens for form in token.forms)}
            return match.referent.where == "way" and not could_be.isdisjoint(
                self._scene.vocabulary.direction_of
            )
        return not kinds.isdisjoint(nature_of(self._scene.play, match.referent.subject, match.detail))

    def _gap(self, pattern: Pattern, at: int) -> Fillings:
        """Any words but operators. Around a cue, none may name anything that is outside the hero's pack."""
        scene = self._scene
        marks = NO_MARKS
        for end in self._sentence.ends_after(at, len(self._tokens)):
            token = self._tokens[end - 1]
            if token.word in scene.vocabulary.operators and not self._sentence.is_asking_whether(end - 1):
                return
            if not pattern.is_cue:
                marks += Marks(costs.GAP_WORD)
            elif self._sentence.is_anothers(token):
                return
            elif scene.is_idle(token.word) or token.word in scene.vocabulary.padding_of_cues:
                marks += Marks(costs.ADJUNCT_WORD)
            else:
                marks += Marks(costs.GAP_WORD * 1.5, costs.SLIGHT, unread=(token,))
            yield end, Filling(marks)

    def _free_text(self, pattern: Pattern, index: int, at: int) -> Fillings:
        """Only words that are quoted or written down can hold an operator without its being obeyed."""
        scene = self._scene
        known = scene.words
        operators = scene.vocabulary.operators
        is_written = pattern.verb in known.written
        is_quoted = is_written or pattern.verb in known.quoting
        opens_with_operator = self._words[at] in operators and self._words[at] not in known.questions
        if (
            opens_with_operator
            and not is_written
            and not (pattern.verb == Verb.ASK and self._words[at] in ("if", "whether"))
        ):
            return

        if self._tells_of_a_deed(pattern.verb, at):
            return

        is_last = index + 1 == len(pattern.parts)
        base = costs.MODIFIER if index > 1 else costs.FREE_TEXT
        if pattern.verb in (Verb.HELP, Verb.RULES, Verb.ROLL) and index == 1:
            base += costs.NOUN_WORD * (len(self._tokens) - at - 1)
        for end in self._sentence.ends_after(at, len(self._tokens)):
            if not is_quoted and self._words[end - 1] in operators:
                return
            says_nothing = not is_quoted and all(map(scene.is_idle, self._words[at:end]))
            is_a_room = pattern.verb == Verb.SEARCH and self._words[end - 1] == known.names["room"][0]
            if pattern.verb == Verb.SEARCH and self._says_where(at, end):
                return
            if says_nothing or is_a_room or (is_last and is_quoted and end < len(self._tokens)):
                continue
            cost = base if is_written else base + costs.TEXT_WORD * (end - at)
            yield end, Filling(Marks(cost), text=self._as_said(at, end))

    def _says_where(self, at: int, end: int) -> bool:
        """A search "for his name in the register" is of the register, and not of the room."""
        last = self._tokens[end - 1]
        is_placed = not self._scene.words.locatives.isdisjoint(set(self._words[at:end]) - {"of"})
        return is_placed and last.article == "the" and self._sentence.is_name(last)

    def _tells_of_a_deed(self, verb: str, at: int) -> bool:
        """ "I write on the wall", "help her pluck it" and "I roll the rock aside" are not for the GM."""
        known = self._scene.words
        rest = self._tokens[at:]
        if verb == Verb.NOTE:
            is_on_something = not {"on", "to"}.isdisjoint(words_of(rest)) and "journal" not in self._words
            return is_on_something and "write" in self._words[1:at]
        if verb not in (Verb.HELP, Verb.ROLL) or len(rest) < 2:
            return False

        is_pointed_out = at > 1 and any(each.article in ("the", *known.possessives) for each in rest[:3])
        is_someone = rest[0].word in known.genders or rest[0].word in known.plural_pronouns
        return is_pointed_out or is_someone or self._sentence.is_name(rest[0])

    def _as_said(self, at: int, end: int) -> str:
        """With the player's own capitals, articles and punctuation."""
        start = self._tokens[at - 1].end if at else 0
        stop = self._tokens[end - 1].end if end < len(self._tokens) else len(self._sentence.text)
        return self._sentence.text[start:stop].lstrip(" ,:").strip()

    def _spell(self, at: int, announced: bool) -> Fillings:
        """Only after `cast` is a spell known by less than its name."""
        names = {" ".join(words_in(name)): name for name in self._scene.spells}
        padding = ("spell", *self._scene.words.possessives)
        for end in self._sentence.ends_after(at, 4) if names or announced else ():
            tokens = self._tokens[at:end]
            if tokens[-1].word in self._scene.vocabulary.breaks_a_name:
                return
            typed = " ".join(word for word in words_of(tokens) if word not in padding)
            wordiness = Marks(costs.NOUN_WORD * len(tokens))
            if typed in names:
                yield end, Filling(wordiness, text=names[typed])
            elif announced and typed:
                yield end, self._near_spell(tokens, typed, names, wordiness)

    def _feat(self, at: int) -> Fillings:
        names = {" ".join(words_in(name)): name for name in self._scene.feats}
        padding = ("talent", "feat", *self._scene.words.possessives)
        for end in self._sentence.ends_after(at, 5) if names else ():
            words = [word for word in self._words[at:end] if word not in padding]
            if name := names.get(" ".join(words)):
                yield end, Filling(Marks(costs.NOUN_WORD), text=name)

    def _near_spell(self, tokens: Tokens, typed: str, names: dict[str, str], wordiness: Marks) -> Filling:
        if begun := next((name for name in names if f" {typed}" in f" {name}"), None):
            return Filling(wordiness + Marks(costs.MODIFIER, interpreted=True), text=names[begun])
        if near := nearest(typed, names):
            return Filling(wordiness + Marks(costs.TYPO, costs.TRIFLING, unread=tokens), text=names[near])
        return Filling(wordiness + Marks(costs.UNHEARD_OF))

    def _rule(self, at: int) -> Fillings:
        topics = self._scene.rule_topics
        for end in self._sentence.ends_after(at, 3):
            typed = " ".join(self._words[at:end])
            if name := topics.get(typed) or topics.get(typed.removesuffix("s")) or topics.get(f"{typed}s"):
                is_about_the_hero = not self._scene.words.speakers.isdisjoint(self._words[at:])
                is_here = self._scene.play.state.made and self._sentence.is_name(self._tokens[end - 1])
                cost = costs.CONTENT_WORD if is_about_the_hero or is_here else costs.ADJUNCT
                yield end, Filling(Marks(cost + costs.NOUN_WORD * (end - at)), text=name)

    def _term(self, pattern: Pattern, at: int) -> Fillings:
        """It beats a heading of the same name. A bare "what is" may rather be about a thing that is here."""
        scene = self._scene
        is_bare = pattern.tokens == ["what", "is|are?", "{term}"]
        dice = DICE.search(self._sentence.text.lower())
        for end in self._sentence.ends_after(at, 3):
            typed = " ".join(self._words[at:end])
            if (
                name := dice[0]
                if dice and typed == " ".join(words_in(dice[0]))
                else find_term(typed) or scene.talents.get(typed)
            ):
                is_about_the_hero = not scene.words.speakers.isdisjoint(self._words[at:])
                is_here = is_bare and scene.play.state.made and scene.namer.knows(typed)
                is_pointed_out = self._tokens[at].article == "the"
                cost = costs.CONTENT_WORD if is_about_the_hero or is_here or is_pointed_out else 0
                yield end, Filling(Marks(cost + costs.NOUN_WORD), text=f"{TERMS} {name.lower()}")

    def _sum(self, at: int) -> Fillings:
        """ "Two gold", "a silver piece", "3 coins" or just "money", in copper. A plain coin is the least."""
        scene = self._scene
        number = number_in(self._words[at])
        start = at if number is None else at + 1
        money = scene.words.groups["money"].split()
        if start == len(self._words):
            return

        article = self._tokens[start].article
        is_described = self._words[start] not in money and (article or number)
        is_a_receiver = any(each.article for each in self._tokens[start + 1 : start + 2])
        if is_described and not is_a_receiver and not self._sentence.is_name(self._tokens[start]):
            start += 1  # As in "a shiny coin".
        if self._sentence.word(start) not in money:
            return

        is_just_one = article in ("a", "an") or self._words[start] == "coin"
        count = 1 if number is None and is_just_one else number
        amount = count * COINS.get(self._words[start], 1) if count else None
        yield start + 1, Filling(NO_MARKS, amount=amount)
        end = start + 1
        if self._sentence.word(end) in ("coin", "coins", "piece", "pieces"):
            end += 1
            yield end, Filling(NO_MARKS, amount=amount)

        rest = end + 1 if self._sentence.word(end) == "and" else end
        for further, change in self._sum(rest) if amount and rest < len(self._words) else ():
            if amount and change.amount and change.amount < amount:  # As in "a gold and five silver".
                yield further, Filling(NO_MARKS, amount=amount + change.amount)
