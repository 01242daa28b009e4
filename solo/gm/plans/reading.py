"""A plan in the player's own words, as what it uses and whom it is aimed at."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import pairwise

from solo.gm.core.play import Play
from solo.gm.plans import means as naming
from solo.gm.plans.deeds import Deed, deeds_in, is_all_there_is
from solo.gm.plans.means import LOOSE_STUFF, Means, material_of, traits_of
from solo.gm.site import rooms, routes
from solo.gm.site.scenery import Scenery
from solo.packs.materials import load_lexicon
from solo.rules.traits import Trait
from solo.speech.classifier import Family, classify
from solo.speech.language import load_language, plain, stem, stems_in, telling_stems, word_class
from solo.speech.purposes import deed_and_purpose
from solo.speech.steps import done_and_hoped, retold, role_words
from solo.speech.utterances import utterance
from solo.world.beings import Band, Being
from solo.world.mechanisms import Works
from solo.world.notes import BandNote
from solo.world.things import Thing, Way

LIKELY = 0.4


class Plan:
    def __init__(self, play: Play, text: str) -> None:
        self.play = play
        self.text = text
        self.said = utterance(text)
        self.deed, self.purpose = deed_and_purpose(text)

    def is_done_by(self, *verbs: str) -> bool:
        """Whether the deed, with its purpose left off, is probably one of these."""
        return classify(self.deed).of(Family.DO, verbs) >= LIKELY

    def names(self, names: Iterable[str]) -> bool:
        return not telling_stems(self.text).isdisjoint(naming.heads_of(names))

    def deed_names(self, names: Iterable[str]) -> bool:
        return not telling_stems(self.deed).isdisjoint(naming.heads_of(names))

    # What is done

    @cached_property
    def deeds(self) -> list[Deed]:
        return deeds_in(self.play, self.text)

    def whole_deed(self, fits: Callable[[Deed], object]) -> Deed | None:
        """The last step that fits, if the rest are only part of it."""
        fitting = filter(fits, reversed(self.deeds))
        return next((each for each in fitting if is_all_there_is(each, self.deeds)), None)

    @property
    def target(self) -> Means | None:
        """What of the room it works on."""
        targets = (each.target for each in reversed(self.deeds))
        return next((each for each in targets if each and not naming.is_carried(self.play, each)), None)

    @property
    def tool(self) -> Means | None:
        return next((each.tool for each in reversed(self.deeds) if each.tool), None)

    @property
    def is_handiwork(self) -> bool:
        return any(each.step.is_handiwork for each in self.deeds)

    def speaks_of(self, role: str) -> bool:
        """By a list under `[roles]`."""
        return not role_words(role).isdisjoint(map(plain, self.said.words))

    @cached_property
    def retold(self) -> str:
        """Its deed in the player's own words, to follow "you". It is empty if they would not."""
        done, hoped = done_and_hoped(self.text)
        return (hoped.startswith("to ") and retold(f"{done} {deed_and_purpose(hoped)[0]}")) or retold(done)

    # What it uses

    @cached_property
    def means(self) -> list[Means]:
        """The torches of "to save our torches" are none."""
        done, hoped = done_and_hoped(self.text)
        named = naming.named_in(self.play, self.text)
        is_in_hand = not hoped or utterance(hoped).has("readiness")
        used = named if is_in_hand else naming.named_in(self.play, done)
        loose = (each for each in self.parts if each.matter.material in LOOSE_STUFF)
        means = [*(each for each in named if each in used or not naming.is_carried(self.play, each)), *loose]
        held = (thing for each in self.deeds for thing in each.things if naming.is_carried(self.play, thing))
        names = {naming.role_of(each).name for each in means}
        return [*means, *(each for each in held if naming.role_of(each).name not in names)]

    @property
    def chief_means(self) -> Means | None:
        """The first that its deed calls by name, so that the player will know it in a reply."""
        named = (
            each for each in (*self.belongings, *self.means) if self.deed_names([naming.role_of(each).name])
        )
        return next(named, None)

    @cached_property
    def parts(self) -> list[Scenery]:
        return naming.mentioned_in(self.play, self.text)

    @property
    def things(self) -> list[Thing]:
        return [each for each in self.means if isinstance(each, Thing)]

    @property
    def belongings(self) -> list[Thing]:
        return [each for each in self.things if self.play.owner(each)]

    @property
    def surroundings(self) -> list[Means]:
        return [each for each in self.means if not (isinstance(each, Thing) and self.play.owner(each))]

    def with_trait(self, *traits: str) -> Means | None:
        return next((each for each in self.means if not traits_of(each).isdisjoint(traits)), None)

    def made_of(self, *materials: str) -> Means | None:
        """The first of the materials is the best."""
        fitting = (each for each in self.means if material_of(each) in materials)
        return min(fitting, key=lambda each: materials.index(material_of(each)), default=None)

    @cached_property
    def ready_made(self) -> Thing | None:
        """Something that it names which has its own way of working on foes, as a net has."""
        return next((each for each in self.things if _works_on_foes(each)), None)

    def touches_on(self, feature: Thing) -> bool:
        """It names the thing, or some part that the room's account of it has."""
        nouns = [word for word in naming.nouns_in(self.text) if load_lexicon().matter(word)]
        account = telling_stems(f"{naming.all_names(feature)} {feature.look}")
        return self.names([feature.name, *feature.aliases]) or not account.isdisjoint(map(stem, nouns))

    @property
    def trap(self) -> Thing | None:
        """The one that it names, or the only known one here if it speaks of a trap."""
        known = [each for each in self.play.room.things if each.trap and each.has(Trait.KNOWN)]
        named = (each for each in self.things if each.trap)
        return next(named, known[0] if len(known) == 1 and self.said.has("trap") else None)

    @property
    def is_hands_on(self) -> bool:
        """As against something laid on the floor for later."""
        return not (self.with_trait(Trait.ROPE, Trait.OIL) or self.said.has("ground"))

    def is_overhead(self, means: Means) -> bool:
        return naming.is_described_as(self.play, means, "overhead")

    @cached_property
    def absent(self) -> list[str]:
        """The things that its deed speaks of, and that are not here."""
        here = stems_in(" ".join(map(naming.all_names, (*self.means, *self.parts, *self.play.exits))))
        words = (word for word in naming.nouns_in(self.deed) if stem(word) not in here)
        describing = {word for word, after in pairwise(map(plain, self.said.words)) if naming.is_solid(after)}
        named = (word for word in words if word not in (*self._likened, *describing))
        return [word for word in named if naming.has_to_be_found(self.play, word)]

    @cached_property
    def _likened(self) -> list[str]:
        """A blade held up "like a mirror" needs no mirror."""
        words = [plain(word) for word in self.said.words]
        return next((words[at:] for at, word in enumerate(words) if word in word_class("likening")), [])

    @property
    def lacking(self) -> str:
        """One of those that it plainly means to use. A tale can tell of anything."""
        if self.is_spoken:
            return ""
        phrases = [each.step.tool for each in self.deeds if each.instrument is None]
        phrases += [each.step.object for each in self.deeds if _is_a_missing_means(each)]
        return next((word for each in phrases for word in self.absent if word in naming.nouns_in(each)), "")

    # What it puts on

    @cached_property
    def shams(self) -> set[str]:
        """With no more than a voice and a body."""
        stems = set(self.said.stems)
        sounds = {name: load_lexicon().properties[name] for name in (Trait.NOISY, Trait.MUSIC)}
        lists = (*load_language().shams.items(), *sounds.items())
        return {name for name, words in lists if not stems.isdisjoint(stems_in(words))}

    def evokes(self, trait: str) -> bool:
        """It puts on such a thing, or speaks of one."""
        if trait in self.shams:
            return True
        items = self.play.load_setting().item.values()
        spoken_of = (each.name for each in items if trait in each.traits)
        return self.is_spoken and self.names(spoken_of)

    @property
    def is_spoken(self) -> bool:
        """A tale or an order, as against a deed."""
        is_narrated = self.said.stems[0] in word_class("i") or bool(self.means)
        return self.said.has("recounting") or not is_narrated

    # Who and where

    @property
    def helper(self) -> Being | None:
        """A companion who has a part in it. To lend a thing, as in "Maud's shield", is to have none."""
        by_name = {plain(each.name): each for each in self.play.helpers[1:]}
        pairs = pairwise([*map(str.lower, self.said.words), ""])
        words = [
            plain(word) for word, after in pairs if word == plain(word) or not load_lexicon().matter(after)
        ]
        named = (by_name[word] for word in words if word in by_name)
        described = (each for name, each in by_name.items() if name.rpartition(" ")[2] in words)
        return next(named, None) or next(described, None)

    @property
    def doer(self) -> int | None:
        """Whoever it gives the deed to. With "we", or with help, that is left to the best hand."""
        is_the_heros_own = self.said.words[0].lower() == "i"
        if self.helper:
            return None if is_the_heros_own else self.helper.id
        return self.play.hero.id if is_the_heros_own else None

    @property
    def far_control(self) -> Works | None:
        """A mechanism whose traces here it speaks of, and that is worked from another room."""
        here = self.play.state.room
        reaching = (each for each in self.play.site.mechanisms if here in each.reaches and each.room != here)
        return next((each for each in reaching if self.names(_names_of_its_traces(each))), None)

    @property
    def named_way(self) -> Way | None:
        play = self.play
        by_direction = [way for way in play.exits if self._names_the_direction(way)]
        said = telling_stems(self.text)
        fits = {way.id: len(said & telling_stems(way.name)) for way in self._ways_by_name}
        best = [way for way in self._ways_by_name if fits[way.id] == max(fits.values())]
        return next((ways[0] for ways in (by_direction, best) if len(ways) == 1), None)

    def _names_the_direction(self, way: Way) -> bool:
        """The "down" of "I pull down some ivy" is none."""
        direction = way.direction(self.play.state.room)
        is_gathered = any(each.step.is_a("taking", "severing") for each in self.deeds)
        is_a_particle = is_gathered and direction in role_words("particle")
        return direction in map(plain, self.said.words) and not is_a_particle

    @cached_property
    def _ways_by_name(self) -> list[Way]:
        return [way for way in self.play.exits if self.names([way.name, *way.aliases])]

    @property
    def way(self) -> Way | None:
        """The one that it names, or the only one that could be meant."""
        play = self.play
        meant = self._ways_by_name or play.exits
        threatened = [
            way for way in meant if (band := self.coming) and band.approach and band.approach.way == way.id
        ]
        onward = [way for way in meant if way is not routes.way_back(play)]
        inhabited = [way for way, _ in rooms.neighbors(play) if way in onward]
        fitting = (threatened, onward, inhabited, play.exits)
        return self.named_way or next((ways[0] for ways in fitting if len(ways) == 1), None)

    @property
    def coming(self) -> Band | None:
        here = self.play.state.room
        return next(
            (each for each in self.play.site.bands if each.approach and each.approach.room == here), None
        )

    @cached_property
    def band(self) -> Band | None:
        """Those that it names, or else the nearest: here, on their way, or next door."""
        play = self.play
        near = sorted(rooms.neighbors(play), key=lambda pair: pair[0] is not self.way)
        nearest = (play.opposition, self.coming, *(band for _, band in near))
        within_earshot = [band for band in nearest if band and band.opposes]
        if named := next(filter(self._is_aimed_at, within_earshot), None):
            return named
        is_elsewhere = self.said.has("elsewhere") or not play.band
        return play.opposition or next(iter(within_earshot if is_elsewhere else ()), None)

    def _is_aimed_at(self, band: Band) -> bool:
        """A tale is for those who hear it, whomever it is about."""
        is_known = band is self.play.band or not band.notes.isdisjoint((BandNote.SEEN, BandNote.EXPECTED))
        is_the_subject = self.is_spoken and self.play.opposition is not None and band is not self.play.band
        names = [name for kind in band.kinds for name in (kind.name, *kind.aliases)]
        return is_known and not is_the_subject and self.names(names)


def _is_a_missing_means(deed: Deed) -> bool:
    is_to_be_used = deed.step.is_a("using") or deed.step.object.partition(" ")[0] in word_class("using")
    return is_to_be_used and deed.object is None


def _works_on_foes(thing: Thing) -> bool:
    return any(effect.who in ("foe", "foes") for use in thing.uses for effect in use.effects)


def _names_of_its_traces(works: Works) -> list[str]:
    return [*works.kind.aliases, *"|".join(works.room_details(works.kind.sign)).split("|")]
