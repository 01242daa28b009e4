"""How likely a sentence is to mean each verb, by the examples that it is most like."""

from functools import cache, lru_cache
from math import log

from solo.gm.actions.registry import ACTIONS
from solo.gm.core.verbs import Verb
from solo.parser import costs
from solo.speech.classifier import Family, classify
from solo.speech.kinds import Aspect
from solo.speech.purposes import deed_and_purpose
from solo.words.vocabulary import load_vocabulary

GESTURE = "gesture"
"""The label for all the verbs that change nothing and have no examples of their own."""
WONDER = "wonder"
"""The label for what nobody could simply do, or make so by saying it."""
SPEAKING = (Verb.ASK, Verb.TELL, Verb.LIE, Verb.PROMISE, Verb.RECALL)
AKIN = 0.35
"""The share of a verb's chance that goes also to those that only the scene can tell from it."""
BEYOND_DOUBT = 0.95
SLIM = 0.02
"""Chances smaller than this are all much the same."""


class LikelyVerbs:
    def __init__(self, text: str) -> None:
        """What it is done for may show the verb or mislead, so the deed is also heard without that."""
        deed, purpose = deed_and_purpose(text)
        self._spoken = classify(text).of_families(Family.ASK, Family.SAY)
        self._own = _chances_of_verbs(text)
        if purpose and max(self._own.values()) < BEYOND_DOUBT:
            alone = _chances_of_verbs(deed)
            self._own = {verb: (own + alone[verb]) / 2 for verb, own in self._own.items()}
        self._best = max(self._own.values())

    @property
    def of_a_gesture(self) -> float:
        """That it is any of the verbs that change nothing."""
        gestures = {GESTURE, *load_vocabulary().verbs.keys() - ACTIONS}
        return sum(own for verb, own in self._own.items() if verb in gestures)

    @property
    def of_handling(self) -> float:
        """That it is some way of working a thing."""
        return self.or_akin(Verb.USE) + self._own[Verb.OPEN]

    @property
    def is_a_wonder(self) -> bool:
        return self._own.get(WONDER, 0) > self.of_a_gesture

    def at_least(self, chance: float) -> list[str]:
        """Those that are as likely as this together with their kin, the likeliest first."""
        verbs = load_vocabulary().verbs
        leading = [verb for verb, own in self._own.items() if own >= chance / 2 and verb in verbs]
        likely = {each for verb in leading for each in (verb, *akin_to(verb)) if self.or_akin(each) >= chance}
        return sorted(likely & self._own.keys(), key=lambda each: (-self._own[each], each))

    def or_akin(self, verb: str) -> float:
        return sum(self._own.get(each, 0) for each in (verb, *akin_to(verb)))

    def of(self, verb: str) -> float | None:
        """None for a verb that has no examples, such as `quit`."""
        if verb in SPEAKING:
            return self._spoken
        is_a_gesture = verb not in ACTIONS and not load_vocabulary().verbs[verb].answer
        own = self._own.get(verb, self._own[GESTURE] if is_a_gesture else None)
        akin = [self._own.get(each, 0) for each in akin_to(verb)]
        if own is None:
            return max(akin, default=None)
        return min(1, own + AKIN * sum(akin))

    def cost_of(self, verb: str) -> float:
        chance = self.of(verb)
        return 0 if chance is None else max(0, costs.UNLIKELY * log((self._best + SLIM) / (chance + SLIM)))


@lru_cache(maxsize=8)
def _chances_of_verbs(text: str) -> dict[str, float]:
    chances = classify(text)
    verbs = {
        name.replace("_", " "): chance if chances.knows_the_verb else 0
        for family in (Family.DO, Family.GM)
        for name, chance in chances.ranked(family)
    }
    verbs[Verb.ODDS] += chances.of(Family.ASK, [Aspect.ODDS])
    return verbs


@cache
def akin_to(verb: str) -> list[str]:
    groups = load_vocabulary().words.akin_verbs
    return sorted({each for group in groups if verb in group for each in group} - {verb})
