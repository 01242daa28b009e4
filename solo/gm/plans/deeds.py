"""The steps of a plan, with the things that fill their roles."""

from itertools import takewhile

from msgspec import Struct

from solo.gm.core.play import Play
from solo.gm.plans.means import Means, can_be_lifted, meant_by, nouns_in
from solo.gm.site import scenery
from solo.gm.site.scenery import Scenery
from solo.speech.language import word_class
from solo.speech.steps import Step, role_words, steps_in
from solo.world.things import Way

ROUNDING_OFF = ("taking", "placing", "covering", "making", "working", "digging", "kindling")


class Deed(Struct, frozen=True):
    step: Step
    object: Means | None
    source: Means | None
    goal: Means | None
    instrument: Means | None

    @property
    def is_applied(self) -> bool:
        """Its object is only the means, as the rag is in "I stuff a rag into the crack"."""
        return self.step.is_a("placing") and bool(self.step.goal) and not self.step.tool

    @property
    def target(self) -> Means | None:
        """What is worked on."""
        return self.goal if self.is_applied else self.object or self.source or self.goal

    @property
    def tool(self) -> Means | None:
        return self.object if self.is_applied else self.instrument

    @property
    def things(self) -> list[Means]:
        return [each for each in (self.object, self.source, self.goal, self.instrument) if each]


def deeds_in(play: Play, text: str) -> list[Deed]:
    deeds: list[Deed] = []
    for step in steps_in(text):
        it = deeds[-1].target if deeds else _last_spoken_of(play)
        phrases = (step.object, step.source, step.goal, step.tool)
        deeds.append(Deed(step, *(_filling(play, phrase, it) for phrase in phrases)))
    return deeds


def _last_spoken_of(play: Play) -> Means | None:
    return next((each for each in (*play.room.things, *play.exits) if each.id == play.state.memory.it), None)


def _filling(play: Play, phrase: str, it: Means | None) -> Means | None:
    if not phrase:
        return None
    first, *rest = phrase.split()
    is_a_pronoun = first in role_words("pronoun") and (not rest or first in word_class("they"))
    return meant_by(play, phrase) or (it if is_a_pronoun else None)


def part_taken(play: Play, deed: Deed) -> Scenery | None:
    """What could be carried comes away by its own name, as a plank does from a crate."""
    phrase = deed.step.tool if deed.step.is_a("filling") else deed.step.object
    nouns = nouns_in(f"the {phrase}")
    parts = (scenery.named(play.room, "", each) for each in reversed(nouns) if each not in role_words("part"))
    part = next(filter(None, parts), None)
    return part if part and part.is_portable else None


def is_all_there_is(deed: Deed, deeds: list[Deed]) -> bool:
    """The other steps only lead up to it or round it off, so that to rule on it is to rule on them all."""
    others = [each for each in deeds if each is not deed]
    later = takewhile(lambda each: each is not deed, reversed(deeds))
    is_the_point = all(each.step.is_a(*ROUNDING_OFF) for each in later)
    return is_the_point and all(each.step.is_handiwork and _is_part_of(each, deed) for each in others)


def _is_part_of(other: Deed, deed: Deed) -> bool:
    besides = [each for each in other.things if each not in deed.things]
    if other.step.is_a("going"):
        leads_elsewhere = isinstance(other.target, Way) or (other.step.goal and not other.things)
        return not besides and not leads_elsewhere
    is_a_preparation = other.step.is_a("readying") and not other.step.is_a("taking")
    return not besides or (is_a_preparation and all(map(can_be_lifted, besides)))
