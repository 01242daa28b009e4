"""Whether an unmarked row is a fight, by what it says of its creatures. The GM settles what is open."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from solo.packs.entries import Creature
from solo.packs.rows.accounting import remarks
from solo.packs.rows.lexicon import Words, inflects, lexicon
from solo.packs.rows.names import is_mild
from solo.packs.rows.phrases import SENTENCE_ENDS, Phrase
from solo.packs.rows.presence import Presence
from solo.rules.traits import Trait

LONGEST_SKETCH = 6
"""In words, besides the foes. A row that says more than this would say so if they meant harm."""

_LINKS = frozenset({",", "is", "are", "who", "that"})
_PROVOKED = r"(?:\w+ ){0,2}(?:attacked|approached|provoked|threatened|disturbed|cornered)(?: or \w+ed)?"
_REFRAINS = r"(?:(?:not|never) (?:become )?(?:hostile|aggressive)|(?:not|never|won't|do(?:es)?n't) attacks?)"
_UNPROVOKED = re.compile(
    rf"\b(?:(?:{_REFRAINS} )?unless {_PROVOKED}|(?:attacks? only|only attacks?) if {_PROVOKED}"
    rf"|{_REFRAINS}(?= ?(?:$|[.,;)|])))"
)
_CONDITIONAL = re.compile(
    r"^(?:only )?(?:if|unless|should)\b|\b(?:may|might|could|not|never|won't|do(?:es)?n't|aren't|isn't)\b"
    r"|\b(?:attacks?|hostile|fights?)(?: \w+){0,2} (?:only|if)\b"
)
_CONTRASTS = frozenset({"but", "though", "although", "however"})


class Mood(NamedTuple):
    sort: Literal["hostile", "peaceful", "open", "unclear"]
    """Open if the row leaves it to the GM, and unclear if the row seems to say and is not understood."""
    cue: str = ""
    """The words that show it."""


@dataclass
class Scene:
    phrases: list[Phrase]
    presence: Presence

    def mood(self) -> Mood:
        """A row that speaks of an attack has not left the mood open, unless that attack may never come."""
        mood = self._apparent_mood()
        attack = self._talk_of_attack() if mood.sort == "open" else ""
        return Mood("unclear", attack) if attack else mood

    def _talk_of_attack(self) -> str:
        known = lexicon()
        outright = known.hostilities | known.opposing
        sure = [word for each in self._clauses if not _CONDITIONAL.search(" ".join(each)) for word in each]
        at_the_party = [word for word, after in pairwise(sure) if after == "you"]
        cue = next((word for word in sure if word in outright and word in self._deeds), "")
        return cue or _first(at_the_party, known.threats) or _first(sure, frozenset({"attack"}))

    def _apparent_mood(self) -> Mood:
        """Monsters and outlaws fight unless a word softens them. Others need a word either way."""
        said = " ".join(self._said)
        if match := _UNPROVOKED.search(said):
            return _peace(match[0], said.replace(match[0], " ").split())
        if cue := _first(self._said, lexicon().peaceful):
            return _peace(cue, self._said) if cue in self._deeds else Mood("open", cue)
        if is_mild(self._kinds[0]):
            return self._mood_of_the_mild()

        if cue := self._strikes():
            return Mood("hostile", cue)

        if cue := self._reservation() or self._pastime():
            return Mood("open", cue)
        return self._mood_of_a_story()

    def _mood_of_the_mild(self) -> Mood:
        known = lexicon()
        if (cue := self._strikes()) and not self._reservation():
            return Mood("hostile", cue)
        if not self._tells_a_scene() and not self._are_bystanders():
            return Mood("hostile")
        if threat := _first(self._deeds, known.threats - known.mischief):
            return Mood("unclear", threat)
        if self._kinds[0].temper == "calm" and not all(map(is_mild, self._kinds)):
            return Mood("unclear")  # The GM rolls for the leader, who may be the others' captive.

        others = [each.named.creature for each in self.presence.absent if each.named]
        if (flight := _first(self._said, known.flight)) and not all(map(is_mild, others)):
            return Mood("unclear", flight)  # What they flee may be close behind.

        cue = _first(self._deeds, known.peaceable)
        is_at_peace = cue and all(kind.temper == "calm" for kind in self._kinds)
        return _peace(cue, self._said) if is_at_peace else Mood("open")

    def _are_bystanders(self) -> bool:
        """Whether they are such as pilgrims or deer, whom nobody lists for a fight without giving figures."""
        leader = self._kinds[0]
        is_ordinary = leader.temper == "calm" and leader.hd == 1 and leader.family in ("people", "beasts")
        return is_ordinary and all(map(is_mild, self._kinds)) and not any(each.stats for each in self._foes)

    def _strikes(self) -> str:
        """The word by which some sentence says outright that they attack."""
        known = lexicon()
        cues = (
            word
            for sentence in self._sentences
            if known.hedges.isdisjoint(sentence)
            for last, word in pairwise(["", *sentence])
            if word in known.hostilities and word in self._deeds and last not in known.suffering
        )
        return next(cues, "")

    def _reservation(self) -> str:
        """A word that softens them, or that hedges a sentence about fighting."""
        known = lexicon()
        of_fighting = (word for each in self._sentences if _first(each, known.threats) for word in each)
        hedge = next((word for word in of_fighting if word in known.hedges), "")
        of_them = [word for each in self._sentences if known.rulings.isdisjoint(each) for word in each]
        return _first(of_them, known.softeners) or hedge

    def _pastime(self) -> str:
        """An animal that is grazing or bathing has not come to fight."""
        are_animals = all(kind.family == "beasts" for kind in self._kinds)
        is_a_threat = _first(self._said, lexicon().threats)
        return _first(self._deeds, lexicon().peaceable) if are_animals and not is_a_threat else ""

    def _mood_of_a_story(self) -> Mood:
        """Creatures that are not rolled for, and are about their own business, have not come to fight."""
        leader = self._kinds[0]
        is_mindless = Trait.MINDLESS in leader.traits
        is_a_roster = any(each.count.is_number or each.stats for each in self._foes)
        is_brief = not any(each.starts_sentence for each in self.phrases[1:])
        only_feeds = leader.temper == "savage" or leader.family == "vermin"
        if is_a_roster or (is_mindless and (leader.family == "undead" or (only_feeds and is_brief))):
            return Mood("hostile")

        threats = [_first(each, lexicon().threats) for each in self._sentences]
        if self._is_busy() and not any(threats[:1]):
            return Mood("unclear" if any(threats) else "open")

        is_fierce = is_mindless or leader.temper == "savage"
        is_long = sum(map(str.isalpha, remarks(self.phrases, self._foes))) > LONGEST_SKETCH
        return Mood("open" if is_long and not is_fierce and not any(threats) else "hostile")

    def _is_busy(self) -> bool:
        """Whether the first thing that they are said to do is other than lie in wait or come on."""
        known = lexicon()
        after = [
            word for word in self.presence.met[-1].after if word not in _LINKS and not word.endswith("ly")
        ]
        deed, following, *_ = [*after, "", ""]
        is_a_verb = (deed.endswith("ing") or known.is_verb(deed)) and deed not in known.function_words
        is_with_someone = any(each.named and is_mild(each.named.creature) for each in self.presence.absent)
        return is_a_verb and (following == "to" or is_with_someone or not inflects(deed, known.prowling))

    def _tells_a_scene(self) -> bool:
        """Whether the row says more than who is there."""
        known = lexicon()
        joints = {word for joint in known.company for word in joint.split()}
        silent = known.function_words | known.grades | (known.groups - known.threats) | joints
        return any(word.isalpha() and word not in silent for word in remarks(self.phrases, self._foes))

    @cached_property
    def _foes(self) -> list[Phrase]:
        return [*self.presence.met, *self.presence.restated]

    @cached_property
    def _kinds(self) -> list[Creature]:
        return [each.named.creature for each in self.presence.met if each.named]

    @cached_property
    def _clauses(self) -> list[list[str]]:
        """What follows "but" has conditions of its own."""
        return [list(part) for each in self._sentences for _, part in groupby(each, _CONTRASTS.__contains__)]

    @cached_property
    def _sentences(self) -> list[list[str]]:
        """All but the creatures' names, and what they do once a fight goes against them."""
        words = list(self.phrases[0].before)
        for phrase in self.phrases:
            words += [*self._telling(phrase), *phrase.after]

        sentences = (list(each) for _, each in groupby(words, SENTENCE_ENDS.__contains__))
        return [each for each in sentences if not _is_about_losing(each)]

    def _telling(self, phrase: Phrase) -> list[str]:
        """What describes another noun says nothing of the foes' mood: "seeking lost treasure"."""
        if phrase in self._foes:
            return _describing(phrase)
        telling = lexicon().peaceful | lexicon().threats
        nouns = [] if phrase.named else phrase.words[-1:]
        return [word for word in phrase.words[:-1] if word in telling] + nouns

    @cached_property
    def _said(self) -> list[str]:
        return [word for sentence in self._sentences for word in sentence]

    @cached_property
    def _deeds(self) -> list[str]:
        """The words that may say how the foes are or act, as the nouns of other things do not."""
        words = list(self.phrases[0].before)
        for phrase in self.phrases:
            if phrase in self._foes:
                words += _describing(phrase)
            elif _is_a_purpose(phrase):
                words += phrase.words
            words += phrase.after
        return [word for word in words if word in self._said]


def _is_a_purpose(phrase: Phrase) -> bool:
    """Whether a noun says what the foes are about: "Ambush", "in ambush", "looking for a fight"."""
    is_a_label = phrase.count.sort == "none" and phrase.joint[-1:] in ([], ["in"], ["under"])
    return not phrase.has_name and (is_a_label or phrase.joint[-1:] == ["for"])


def _is_about_losing(sentence: list[str]) -> bool:
    """As in "They flee if outnumbered"."""
    conditions = [at for at, word in enumerate(sentence) if word in ("if", "when", "once", "until")]
    return bool(conditions) and not lexicon().losing.isdisjoint(sentence[conditions[0] :])


def _describing(phrase: Phrase) -> list[str]:
    """The words of a phrase that are not its creature's name."""
    assert phrase.named
    kind = phrase.named.creature
    own = frozenset(" ".join([kind.name, *kind.aliases]).split())
    return [word for word in (*phrase.counting, *phrase.words) if not inflects(word, own)]


def _peace(cue: str, words: list[str]) -> Mood:
    """A word of peace holds only if no other threatens or hedges."""
    known = lexicon()
    is_spoiled = _first(words, known.threats) or not (known.hedges | known.twists).isdisjoint(words)
    return Mood("open" if is_spoiled else "peaceful", cue)


def _first(words: list[str], cues: Words) -> str:
    return next((word for word in words if inflects(word, cues)), "")
