"""Whom a plan is aimed at: the first party that it speaks of, or else whoever is nearest."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from solo.gm.plans.means import heads_of
from solo.gm.plans.reading import Plan
from solo.gm.site import rooms
from solo.packs.materials import load_lexicon
from solo.rules.traits import Trait
from solo.speech.classifier import LIKELY, Family, classify
from solo.speech.kinds import Aim
from solo.speech.language import load_language, plain, stem, telling_stems, word_class
from solo.world.beings import Band, Being
from solo.world.notes import BandNote


class Whom(StrEnum):
    FOES = auto()
    """Those who bar the way in this room."""
    NEXT_DOOR = auto()
    LATECOMERS = auto()
    """Pursuers, or whoever else may come."""
    FRIENDS = auto()
    """Creatures here who are friendly or cowed."""
    PERSON = auto()
    CROWD = auto()


class Audience(Struct, frozen=True):
    whom: Whom
    band: Band | None = None
    being: Being | None = None
    is_spoken_of: bool = False
    """As against only being the nearest."""

    @property
    def is_company(self) -> bool:
        """The plan itself points to someone here who is not in the way."""
        return self.is_spoken_of and self.whom in (Whom.FRIENDS, Whom.PERSON, Whom.CROWD)


def turns_of_phrase(plan: Plan) -> dict[str, int]:
    """Those that it has of the `audiences` in the vocabulary, each with the place where it first comes."""
    found = load_language().audience_patterns.find(plan.said.stems)
    return {each.label: min(each.places) for each in reversed(found)}


def audience_of(plan: Plan) -> Audience:
    """Foes who are here hear everything, unless it plainly goes past them."""
    play = plan.play
    phrases = turns_of_phrase(plan)
    if band := play.opposition:
        is_for_others = plan.band is not None and plan.band is not band
        return Audience(Whom.NEXT_DOOR, plan.band) if is_for_others else Audience(Whom.FOES, band)

    mentioned = [*_described_in(plan, phrases), *_named_in(plan)]
    if not mentioned:
        return _nearest(plan)
    _, first = min(mentioned, key=lambda each: each[0])
    return replace(first, is_spoken_of=True)


def is_heard(plan: Plan) -> bool:
    """Only a noise reaches those who are not here."""
    is_called_out = any(each.step.verb in word_class("acting") for each in plan.deeds)
    return is_called_out or not plan.shams.isdisjoint((Trait.NOISY, Trait.MUSIC))


def _named_in(plan: Plan) -> Iterator[tuple[int, Audience]]:
    play = plan.play
    for being in play.neighbors:
        trade = being.person.trade if being.person else ""
        for at in _places_of(plan, [*being.name.split()[-2:], trade]):
            yield at, Audience(Whom.PERSON, being=being)

    for at in _places_of(plan, _bystanders_in(plan)):
        yield at, Audience(Whom.CROWD)

    for band in sorted(play.site.bands, key=lambda each: each is not play.band):
        if band is play.band or not band.notes.isdisjoint((BandNote.SEEN, BandNote.EXPECTED)):
            names = [band.leader.name, *(name for kind in band.kinds for name in (kind.name, *kind.aliases))]
            for at in _places_of(plan, names):
                yield at, _as_placed(plan, band)


def _bystanders_in(plan: Plan) -> list[str]:
    """People whom the description only mentions."""
    described = telling_stems(plan.play.room.text) if plan.play.is_abroad else frozenset()
    words = (word for word in map(plain, plan.said.words) if stem(word) in described)
    matters = (matter for word in words if (matter := load_lexicon().matter(word)))
    return [each.noun for each in matters if (each.material, each.size) == ("flesh", "large")]


def _places_of(plan: Plan, names: Iterable[str]) -> list[int]:
    """Someone who only owns a thing, or is what a tale is about, is no party to the plan."""
    heads = heads_of(names) - load_language().small_words
    words = enumerate(zip(plan.said.words, plan.said.stems, strict=True))
    places = (at for at, (word, root) in words if root in heads and not word.endswith("'s"))
    return [at for at in places if plain(plan.said.words[at - 1]) not in word_class("speaking_of")]


def _as_placed(plan: Plan, band: Band) -> Audience:
    if band is plan.play.band:
        return Audience(Whom.FRIENDS, band, band.leader)
    is_near = band.opposes and any(each is band for _, each in rooms.neighbors(plan.play))
    return Audience(Whom.NEXT_DOOR if is_near and not band.approach else Whom.LATECOMERS, band)


def _described_in(plan: Plan, phrases: dict[str, int]) -> Iterator[tuple[int, Audience]]:
    """A bare "him" or "them" is whoever is here, unless it follows the name of someone else."""
    play = plan.play
    is_in_town = play.site.kind == "town"
    if "crowd" in phrases and is_in_town:
        yield phrases["crowd"], Audience(Whom.CROWD)
    if "later" in phrases and not is_in_town:
        yield phrases["later"], Audience(Whom.LATECOMERS, plan.coming)
    elif "next_door" in phrases and not play.is_abroad:
        yield phrases["next_door"], Audience(Whom.NEXT_DOOR, plan.band)
    if "present" in phrases:
        names = (word for word in plan.said.words[1 : phrases["present"]] if word.istitle() and word != "I")
        is_of_another = any(plain(name) not in _names_in_the_party(plan) for name in names)
        if present := _companion_meant(plan) or (None if is_of_another else _whoever_is_here(plan)):
            yield phrases["present"], present


def _names_in_the_party(plan: Plan) -> list[str]:
    return plain(" ".join(each.name for each in plan.play.party)).split()


def _whoever_is_here(plan: Plan) -> Audience | None:
    """Nobody lures or distracts a friend without naming them."""
    play = plan.play
    if play.band and classify(plan.text).of(Family.PLAN, (Aim.LURE, Aim.DISTRACT)) >= LIKELY:
        return None
    if play.band:
        return Audience(Whom.FRIENDS, play.band, play.band.leader)
    people = [each for each in play.room.people if each.able]
    listeners = [each for each in people if each.id == play.state.memory.speaker]
    is_for_many = play.site.kind == "town" and not word_class("several").isdisjoint(plan.said.stems)
    return Audience(Whom.PERSON, being=(listeners or people)[0]) if people and not is_for_many else None


def _companion_meant(plan: Plan) -> Audience | None:
    """As in "I sing to Maud", where she has no part to play."""
    companion = plan.helper
    if companion is None or plan.said.stems[0] != "i":
        return None
    places = _places_of(plan, [companion.name])
    has_a_part = any(plan.said.stems[at - 1] in word_class("enlisting") for at in places)
    return None if has_a_part else Audience(Whom.PERSON, being=companion)


def _nearest(plan: Plan) -> Audience:
    play = plan.play
    if companion := _companion_meant(plan):
        return companion
    if play.site.kind == "town":
        return Audience(Whom.CROWD)
    if present := _whoever_is_here(plan):
        return present
    if is_heard(plan) and not play.is_abroad:
        return Audience(Whom.NEXT_DOOR, plan.band)
    return Audience(Whom.LATECOMERS, plan.coming)
