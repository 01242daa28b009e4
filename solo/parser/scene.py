"""The vocabulary, applied to the scene as it stands: what any one word can be here."""

from functools import cached_property
from typing import Any

from solo.gm.actions.gestures import situation
from solo.gm.core.play import Play
from solo.narration.help import load_topics, talent_summaries, topic_names
from solo.narration.terms import find_term
from solo.parser.naming.absent_nouns import AbsentNouns
from solo.parser.naming.matching import Namer
from solo.parser.naming.names import words_in
from solo.words.vocabulary import Vocabulary


class Scene:
    def __init__(self, vocabulary: Vocabulary, play: Play) -> None:
        self.vocabulary = vocabulary
        self.words = vocabulary.words
        self.verb_in = vocabulary.verb_in
        self.senses_of = vocabulary.senses_of
        self.play = play
        self.namer = Namer(vocabulary, play)
        self.absent = AbsentNouns(vocabulary, play, self.namer)
        self._strange: dict[str, bool] = {}
        self.tokenized: dict[str, Any] = {}
        self.focus: int | None = None
        """What the hero has turned to earlier in this line."""
        self.parts: dict[int, str] = {}
        """The part of each of these that was named, such as the portrait on a room's wall."""
        self.named_first: list[int] = []
        """What the clause names before its first pronoun."""
        self.is_mid_sentence = False
        """The clause is one of several in a sentence, which as a whole was not said aloud."""

    @cached_property
    def spells(self) -> list[str]:
        play = self.play
        magic = play.rules.magic if play.state.made else None
        return [spell.name for spell in magic.spells(play.hero.sheet)] if magic else []

    @cached_property
    def feats(self) -> list[str]:
        powers = self.play.hero.actor.powers if self.play.state.made else []
        return [power.name for power in powers if power.is_a_feat]

    @cached_property
    def talents(self) -> dict[str, str]:
        """What `what is` can explain besides the terms: any talent, and a spell that is on offer."""
        question = self.play.state.question
        setting = self.play.load_setting()
        spells = [
            each.label for each in (question.answers if question else ()) if each.label in setting.spell
        ]
        names = (*talent_summaries(self.play.rules, setting), *spells)
        return {" ".join(words_in(name)): name for name in names}

    @cached_property
    def party_words(self) -> set[str]:
        return {word for each in self.play.state.companions for word in words_in(each.name)}

    @cached_property
    def situation(self) -> list[str]:
        return situation(self.play) if self.play.state.made else []

    @cached_property
    def rule_topics(self) -> dict[str, str]:
        """Each heading of the rules, by every name that it has in the book or in this setting."""
        names = topic_names(load_topics(self.play.rules.name))
        return names | {
            ours: names[theirs] for theirs, ours in self.play.state.names.items() if theirs in names
        }

    @cached_property
    def descriptions(self) -> list[frozenset[str]]:
        """The words of everything that the player may have read here."""
        return [frozenset(words_in(text)) for named in self.namer.named for text in named.prose]

    def is_strange(self, word: str) -> bool:
        """Whether it is no word of the game's, and in the name of nothing here or elsewhere."""
        if word not in self._strange:
            self._strange[word] = self._is_strange(word)
        return self._strange[word]

    def _is_strange(self, word: str) -> bool:
        if word in self.vocabulary.known or word.isdecimal() or self.verb_in(word) or find_term(word):
            return False
        if self.namer.is_in_an_own_name(word) or self.namer.knows(word):
            return False
        return not any(
            word in words_in(spell) for spell in (*self.spells, *self.feats)
        ) and not self.absent.kinds_of((word,))

    def is_idle(self, word: str) -> bool:
        """Whether a sentence can lose it without coming to mean another command."""
        return word in self.vocabulary.common and word not in self.vocabulary.operators

    def takes_the_rest(self, first_word: str) -> bool:
        """Whether it is a verb such as `note`, whose text is whatever follows."""
        return any(verb in self.words.written for verb in self.vocabulary.taking_text.get(first_word, ()))
