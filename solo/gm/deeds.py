"""An intent with its ids looked up, and the register of verbs that can carry one out."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from solo.gm import belongings
from solo.gm.events import Group, Query, Refusal, Role
from solo.gm.intents import Answer, Intent, Question, yes_or_no
from solo.gm.play import Play
from solo.gm.scope import Subject, Where
from solo.world.beings import Band
from solo.world.places import Room
from solo.world.region import Place
from solo.world.things import Thing, Way


class Deed(Struct):
    play: Play
    intent: Intent
    target: Subject | None
    tool: Subject | None

    def unsuitable(self) -> Refusal:
        if self.target is None:
            return Refusal("refuse.what", verb=self.intent.verb)
        return self._cannot(self.named())

    def _cannot(self, thing: Role) -> Refusal:
        line = "refuse.cannot-self" if thing is self.play.hero else "refuse.cannot"
        return Refusal(line, verb=self.intent.verb, thing=thing)

    def named(self) -> Role:
        """The target as the player put it, which may be a part of it."""
        assert self.target is not None
        return part_named(self.intent.detail) if self.intent.detail else role_of(self.target)

    def thing(self) -> Thing:
        if not isinstance(self.target, Thing):
            raise self.unsuitable()
        return self.target

    def in_hand(self) -> Thing:
        """The target, which the party must be carrying."""
        return self._held(self.thing())

    def as_held_by(self, being: Subject | None = None) -> Thing:
        """The target, or its like in the kit of the companion who was named or addressed."""
        named = (each for each in self.play.party[1:] if each is being or each.id == self.intent.by)
        holder = next(named, None)
        return belongings.spare_of(holder, self.thing()) if holder else self.thing()

    def could_mean(self, band: Band) -> bool:
        """Whether it names them, one of them, or nothing at all."""
        return self.target in (None, band, *band.members)

    def alike(self, thing: Thing, pile: list[Thing]) -> list[Thing]:
        """The thing, and as many more of its kind as were asked for, if they do not stack."""
        others = [each for each in pile if each.name == thing.name and each is not thing and each.stack == 1]
        return [thing, *others][: self.intent.count or 1]

    def using(self, *traits: str) -> Thing | None:
        """The tool that was named, which must have one of these traits, or else any that has."""
        if self.tool is None:
            return self.play.tool(*traits)
        if not isinstance(self.tool, Thing) or not self.tool.has(*traits):
            raise Refusal("refuse.wrong-tool", tool=role_of(self.tool))
        return self.tool if self.tool.fixed else self._held(self.tool)

    def _held(self, thing: Thing) -> Thing:
        """One that is lying here for the taking is picked up first."""
        play = self.play
        if (
            not thing.fixed
            and thing in play.room.things
            and not play.opposition
            and not thing.has("coins", "prize")
        ):
            belongings.remove(play, thing)
            play.hero.kit.append(thing)
            play.tell("take.first", thing=thing)
        if not play.owner(thing):
            raise Refusal("refuse.not-carried", thing=thing)
        return thing

    def band(self, *candidates: Subject | None) -> Band:
        """The creatures here, provided that nobody else was meant."""
        band = self.play.band
        meant = next((each for each in candidates if each is not None), band)
        if band is None and meant is None:
            raise Refusal("refuse.nobody")
        if band is None or not (meant is band or meant in band.members):
            raise self._cannot(role_of(meant or self.play.hero))
        return band

    def only(self, suits: Callable[[Thing], bool], none: str) -> Thing:
        """The target, or with none named, the one thing or way here that could be meant."""
        if self.target is not None:
            return self.thing()
        fitting = [each for each in (*self.play.exits, *self.play.room.things) if suits(each)]
        if not fitting or self.play.dark:
            raise Refusal("refuse.too-dark" if fitting else none)
        if len(fitting) > 1:
            raise Query(Question("ask.which", tuple(map(self._meaning, fitting))))
        return fitting[0]

    def _meaning(self, thing: Thing) -> Answer:
        intent = replace(self.intent, target=thing.id)
        if isinstance(thing, Way):
            return Answer(thing.direction(self.play.state.room), intent, thing.name)
        return Answer(thing.name, intent)

    def way(self) -> Way:
        if not isinstance(self.target, Way):
            raise self.unsuitable()
        return self.target

    def confirm(self, line: str, **words: str) -> None:
        """One "are you sure?" before something rash."""
        if not self.intent.sure:
            raise Query(yes_or_no(line, replace(self.intent, sure=True), **words))

    def instead(self, verb: str, target: Subject | None, tool: Subject | None = None) -> None:
        """Carry this out as another verb, as `use key` is `unlock door with key`."""
        other = VERBS[verb]
        if self.play.state.battle and not other.in_fight:
            raise Refusal("refuse.in-fight")
        intent = replace(
            self.intent, verb=verb, target=target and target.id, tool=tool and tool.id, detail=""
        )
        deed = Deed(self.play, intent, target, tool)
        (overloaded(deed) or other.handler)(self.play, deed)


def part_named(detail: str) -> Thing:
    name = detail.split("|")[0]
    return Thing(
        id=0,
        name=name,
        look="",
        traits={"plural"} if name.endswith("s") and not name.endswith("ss") else set(),
    )


def role_of(subject: Subject) -> Role:
    if isinstance(subject, Band):
        return Group(subject.present or subject.members)
    if isinstance(subject, Place):
        return subject.name
    return part_named(subject.name) if isinstance(subject, Room) else subject


class Pace(Enum):
    FREE = auto()
    """Between the player and the GM. Nothing in the world moves."""
    GLANCE = auto()
    """Counts as a turn, but gives nobody time to act."""
    ACT = auto()
    """Everyone else gets their move. In a fight, it is the hero's turn."""


Handler = Callable[[Play, Deed], None]


class Verb(Struct, frozen=True):
    handler: Handler
    pace: Pace
    prefers: tuple[Where, ...]
    """Where its target is most likely to be, which settles a name that two things share."""
    in_fight: bool
    harmful: bool
    """Never to be guessed from a typo."""


VERBS: dict[str, Verb] = {}


def verb(
    name: str, pace: Pace = Pace.ACT, *prefers: Where, in_fight: bool = True, harmful: bool = False
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        VERBS[name] = Verb(handler, pace, prefers, in_fight, harmful)
        return handler

    return register


OVERLOADS: dict[str, list[tuple[Callable[[Deed], bool], Handler]]] = {}


def overload(*names: str, when: Callable[[Deed], bool]) -> Callable[[Handler], Handler]:
    """Take verbs over in some circumstance, so that `give` need know nothing of townsfolk or villains.

    No two circumstances of one verb may hold at once, so the order of registering cannot matter.
    """

    def register(handler: Handler) -> Handler:
        for name in names:
            OVERLOADS.setdefault(name, []).append((when, handler))
        return handler

    return register


def overloaded(deed: Deed) -> Handler | None:
    return next((handler for when, handler in OVERLOADS.get(deed.intent.verb, ()) if when(deed)), None)
