"""Turning over the small features of a room, and looking behind and under things."""

from msgspec.structs import replace

from solo.gm.actions.action import Action, Pace, Redirect, Redirects
from solo.gm.actions.things.examining import CloseLook
from solo.gm.core.verbs import Verb
from solo.gm.site import scenery, secrets
from solo.packs.materials import load_lexicon
from solo.rules.traits import Trait
from solo.world.things import Thing, Way

HANDLED_OTHERWISE = (
    *(Trait.HEAVY, Trait.TOPPLES, Trait.RUBBLE, Trait.CONTAINER),
    *(Trait.LAID, Trait.WEDGED, Trait.LIT, Trait.WATER),
)


class LookOver(Action):
    """A notice or a wreath comes away in the hand. It is worth a look, and is not worth carrying."""

    def applies(self) -> bool:
        thing = self.target
        if not isinstance(thing, Thing) or isinstance(thing, Way) or not thing.fixed:
            return False
        has_a_part_to_play = thing.uses or thing.trap or thing.becomes or self.play.room.tells_of(thing)
        is_aimed = self.tool is not None and self.intent.verb != Verb.TAKE
        if has_a_part_to_play or is_aimed or self.play.state.battle:
            return False

        if part := self.intent.called or self.intent.detail.split("|")[0]:
            return _is_small(part)
        is_slight = bool(thing.writing) or thing.has(Trait.TRACE) or _is_small(thing.name)
        return is_slight and not thing.has(*HANDLED_OTHERWISE, Trait.STONE) and not _is_bulky(thing.name)

    def perform(self) -> Redirects:
        if not secrets.hides_something(self.play, self.thing()):
            is_wanted = self.intent.verb == Verb.TAKE
            self.play.tell("take.not-worth-it" if is_wanted else "take.looked-over", thing=self.named())
        yield _a_look(self)


class LookBehind(CloseLook):
    """A close look finds all there is. This also says so, when that is nothing."""

    pace = Pace.GLANCE
    prefers = ("fixed", "loose", "room", "way")

    def verify(self) -> Redirect | None:
        is_an_object = isinstance(self.target, Thing) and not isinstance(self.target, Way)
        is_scenery = self.target is self.play.room and self.intent.detail
        return super().verify() if is_an_object or is_scenery else _a_look(self)

    def perform(self) -> None:
        thing = self.target
        is_worth_it = isinstance(thing, Thing) and (
            secrets.hides_something(self.play, thing) or thing.is_closed or thing.trap or thing.uses
        )
        if isinstance(thing, Thing) or self._detail_text(self.play.room):
            super().perform()
        if not is_worth_it:
            is_a_body = isinstance(thing, Thing) and thing.has(Trait.BODY)
            self.play.tell("found.nothing-on" if is_a_body else "found.nothing-about", thing=self.named())


class OpenScenery(Action):
    """A crate or a book that only the description names holds nothing, and can be seen to."""

    def applies(self) -> bool:
        room = self.play.room
        is_named = self.target is room and self.intent.detail
        part = scenery.named(room, self.intent.detail, self.intent.called) if is_named else None
        return part is not None and part.material.solid and part.matter.size in ("small", "medium", "large")

    def verify(self) -> Redirect:
        return _a_look(self, Verb.LOOK_BEHIND)


def _a_look(action: Action, verb: Verb = Verb.EXAMINE) -> Redirect:
    """At the very part that was named."""
    return Redirect(replace(action.intent, verb=verb, tool=None), action.target, None)


def _size_of(name: str) -> str:
    matter = load_lexicon().matter(name.lower().rpartition(" ")[2])
    return matter.size if matter and load_lexicon().material[matter.material].solid else ""


def _is_small(name: str) -> bool:
    return _size_of(name) in ("small", "medium")


def _is_bulky(name: str) -> bool:
    return _size_of(name) in ("large", "fixed")
