"""A close look at what is here: examining, reading and searching."""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.combat.conditions import Condition
from solo.gm.actions.action import Action, Pace, Redirect
from solo.gm.actions.things import relevance
from solo.gm.body import clock, finds, inventory, light
from solo.gm.body.harm import badly_hurt
from solo.gm.core import luck, scope
from solo.gm.core.events import Happened
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.scope import Subject
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import attitude, motives
from solo.gm.people import rumors
from solo.gm.site import rooms, scenery, secrets, traces
from solo.rules.coins import price_tag
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.notes import BandNote
from solo.world.places import Room
from solo.world.region import Place
from solo.world.things import Thing, Way

MARKS_OF_RUIN = (Trait.ABLAZE, Trait.CHARRED, Trait.TOPPLED)


class CloseLook(Action):
    """What examining does. Reading comes to this too, when there is nothing more to it."""

    def verify(self) -> Redirect | None:
        play = self.play
        target = self.target
        if target is None or isinstance(target, Place):
            raise self.unsuitable()

        is_carried = isinstance(target, Thing) and play.owner(target)
        if play.dark and not is_carried:
            raise Refusal("refuse.too-dark")

        if isinstance(target, Room) and target is not play.room and not self._detail_text(target):
            raise Refusal("refuse.elsewhere", room=target.name)
        return None

    def perform(self) -> None:
        play = self.play
        target = self.target
        assert target is not None
        assert not isinstance(target, Place)

        if text := self._detail_text(target):
            self._describe_detail(target, text)
        elif isinstance(target, Room):
            self._describe_room()
        elif isinstance(target, Way):
            _describe_way(play, target)
        elif isinstance(target, Thing):
            self._describe_thing(target)
        elif isinstance(target, Band) and self.intent.detail:
            play.tell("examine.scenery", words=self.intent.detail)  # Something that they are busy with.
        elif isinstance(target, Band) or target.creature:
            _describe_foes(play, self.band(target), target)
        else:
            _describe_person(play, target)

    def read(self, thing: Thing) -> None:
        play = self.play
        if not self._makes_out(thing):
            play.tell("read.baffled")
            return

        thing.traits.discard(Trait.LEARNED)
        play.pause()
        play.recite(thing.writing)
        if thing.has(Trait.CLUE):
            _learn_from(play, thing)

    def _makes_out(self, thing: Thing) -> bool:
        """Each reader gets one try at an old script."""
        play = self.play
        if not thing.has(Trait.LEARNED) or Condition.TONGUES in play.hero.conditions:
            return True

        reader, call = play.best_at("decipher", asked=self.intent.by)
        failed_before = f"puzzled {reader.id}"
        if not thing.has_named(failed_before) and play.roll(call).success:
            return True
        thing.traits.add(failed_before)
        return False

    def _detail_text(self, target: Subject) -> str | None:
        return scope.details_of(target).get(self.intent.detail) if self.intent.detail else None

    def _describe_detail(self, target: Subject, text: str) -> None:
        """A part leads the eye to whatever the whole is hiding."""
        play = self.play
        if text.startswith("the "):  # A user's row has named it, and says no more.
            self._describe_prop(text)
            return

        play.recite(text, who=target if isinstance(target, Being) else "")
        if not isinstance(target, Thing):
            return

        if not target.trap and not target.opens:
            _look_into(play, target)
        elif secrets.hides_something(play, target):
            self._describe_thing(target)

    def _describe_prop(self, name: str) -> None:
        play = self.play
        play.tell("examine.prop", what=name)
        prop = scenery.named(play.room, self.intent.detail) if self.target is play.room else None
        if prop and Trait.BURNS in {*prop.material.traits, *prop.matter.properties}:
            play.tell("examine.would-burn", thing=prop.role)

    def _describe_room(self) -> None:
        if self.intent.detail:
            self.play.tell("examine.scenery", words=self.intent.detail)
        else:
            rooms.describe(self.play)

    def _describe_thing(self, thing: Thing) -> None:
        play = self.play
        play.recite(thing.scene if thing.has(Trait.SPRUNG) else thing.look)
        if thing.fixed and thing.uses:
            thing.traits.add(Trait.EXAMINED)

        _tell_particulars(play, thing)
        if thing.find:
            play.recite(thing.find.history)
            play.pause()
            finds.describe_find(play, thing)
        if thing.writing:
            self.read(thing)
        traces.study(play, thing)
        _look_into(play, thing)


class Examine(CloseLook):
    pace = Pace.GLANCE
    prefers = ("foe", "band", "fixed", "loose", "friend", "room", "way")

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if band := play.opposition:
            yield Intent(Verb.EXAMINE, band.leader.id)
        for thing in relevance.things_to_explore(play):
            yield Intent(Verb.EXAMINE, thing.id)


class ExamineRuin(Action):
    """What is burnt or toppled is described as that, since its own text promises what it no longer does."""

    def applies(self) -> bool:
        return isinstance(self.target, Thing) and self.target.has(*MARKS_OF_RUIN) and not self.play.dark

    def perform(self) -> None:
        play = self.play
        thing = self.thing()
        mark = next(mark for mark in MARKS_OF_RUIN if thing.has(mark))
        play.tell(f"examine.{mark}", thing=thing)

        if not thing.has(Trait.ABLAZE) and not isinstance(thing, Way) and not play.opposition:
            secrets.uncover(play, thing)


class FeelInside(Action):
    """To handle a plain hiding place in any way is to find what it hides."""

    def applies(self) -> bool:
        thing = self.target
        if not isinstance(thing, Thing) or isinstance(thing, Way):
            return False
        is_plain = not thing.uses and not thing.trap
        return is_plain and not self.play.dark and secrets.hides_something(self.play, thing)

    def check(self) -> Redirect:
        return self.instead(Verb.EXAMINE, self.target)


class Read(CloseLook):
    pace = Pace.GLANCE
    prefers = ("fixed", "loose", "carried")

    def verify(self) -> Redirect | None:
        if self._thing_meant() is None:
            return super().verify()
        if self.play.dark:
            raise Refusal("refuse.too-dark")
        return None

    def perform(self) -> None:
        thing = self._thing_meant()
        if thing and thing.writing:
            self.read(thing)
        else:
            super().perform()

    def _thing_meant(self) -> Thing | None:
        if not isinstance(self.target, Thing | None):
            return None
        return self.only(lambda each: bool(each.writing), "refuse.nothing-to-read")


class Search(Action):
    """A room can be searched once. It takes a turn, and brings out all that is hidden there."""

    prefers = ("fixed", "loose")
    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        yield Intent(Verb.SEARCH)

    def verify(self) -> Redirect | None:
        play = self.play
        target = self.target
        if isinstance(target, Thing) and target.is_closed:
            return self.instead(Verb.OPEN, target)
        if isinstance(target, Being | Band) and play.band and not play.band.opposes:
            return self.instead(Verb.STEAL, target)
        if not self._is_of_the_room():
            return Redirect(replace(self.intent, verb=Verb.LOOK_BEHIND), target, None)

        play.require_peace()
        if play.dark:
            raise Refusal("refuse.too-dark")
        if play.room.safe:
            raise Refusal("refuse.searched-camp")
        if play.room.searched:
            raise Refusal("refuse.searched")
        return None

    def perform(self) -> None:
        play = self.play
        play.room.searched = True
        play.tell("search.begins")

        found_secrets = secrets.uncover_all(play)
        found_oddments = self._rummage()
        if not found_secrets and not found_oddments:
            play.tell("found.nothing")
        clock.take_turn(play)

    def _is_of_the_room(self) -> bool:
        return self.target is None or (self.target is self.play.room and not self.intent.detail)

    def _rummage(self) -> bool:
        play = self.play
        things = play.maker.loot(luck.draw(play, "rummage", "rummaging"))
        if things:
            play.pause()
            play.tell("search.turns-up", things=inventory.spill(play, list(things)))
        return bool(things)


def _tell_particulars(play: Play, thing: Thing) -> None:
    if rating := play.rules.rating(thing):
        play.tell("examine.rating", rating=rating)
    if thing.has(Trait.COINS) or (thing.has(Trait.TREASURE) and thing.price):
        play.tell("examine.worth", thing=thing, price=price_tag(thing.price * thing.count))
    if thing.has(Trait.LIT) and thing.has(Trait.LIGHT):
        play.tell("examine.burning", minutes=light.minutes_left(thing))
    if thing.has(Trait.LOCKED):
        play.tell("examine.locked", thing=thing)


def _look_into(play: Play, thing: Thing) -> None:
    """What is tucked away in a thing cannot be got at from the doorway, or in the thick of a fight."""
    band = play.opposition
    is_a_cache = thing.contents and not thing.trap
    if is_a_cache and band and band.alert != "distracted":
        play.tell("examine.out-of-reach", thing=thing, foes=play.foes(band))
    else:
        secrets.uncover(play, thing)


def _learn_from(play: Play, clue: Thing) -> None:
    """A clue gives up one fact. Writing that ends in a colon leads straight into it."""
    clue.traits.discard(Trait.CLUE)
    if fact := rumors.learn(play):
        play.events.append(fact if clue.writing.endswith(":") else Happened("read.clue", {"fact": fact}))
        play.tip("tip.goal")


def _describe_way(play: Play, way: Way) -> None:
    play.recite(way.look)
    if way.has(Trait.LOCKED):
        way.traits.add(Trait.TRIED)
        play.tell("lock.found", thing=way, key=way.key)
    for state in (Trait.WEDGED, Trait.ROPED):
        if way.has(state):
            play.tell(f"examine.{state}", way=way)
    if there := rooms.exit_of(play, way).leads_to:
        play.tell("examine.leads", way=way, room=there)

    band = play.site.band_in(way.beyond(play.state.room))
    if band and BandNote.SEEN not in band.notes:
        band.notes.add(BandNote.EXPECTED)
        play.recite(band.kind.trace)
        play.tell("examine.lurker" if band.alert == "lurking" else "examine.fresh")


def _describe_foes(play: Play, band: Band, target: Band | Being) -> None:
    one = target if isinstance(target, Being) else band.leader
    assert one.creature
    play.recite(one.creature.look)
    if one.hp < play.rules.max_hp(one.sheet):
        play.tell("examine.badly-hurt" if badly_hurt(play, one) else "examine.hurt", who=one)
    if showing := [thing for thing in one.kit if thing.has(Trait.KEY, Trait.PRIZE, Trait.TREASURE)]:
        play.tell("examine.carries", who=one, things=showing)

    if band.opposes:
        _size_up(play, band)


def _size_up(play: Play, band: Band) -> None:
    """A look goes over what is known of them, and shows signs of the rest."""
    motives.tell_motives(play, band)
    motives.show_signs(play, band)
    if attitude.would_yield(play, band):
        play.tell("examine.breaking", foes=play.foes(band))
    elif attitude.can_be_bullied(play, band):
        play.tell("examine.timid", foes=play.foes(band))


def _describe_person(play: Play, being: Being) -> None:
    if being is play.hero:
        play.tell("examine.self", name=being.name, hp=being.hp, most=play.rules.max_hp(being.sheet))
    elif being.person:
        play.recite(being.person.look, who=being)
        if being.for_hire:
            gear = [thing for thing in being.kit if thing.worn]
            play.tell("examine.companion", who=being, trade=being.person.trade, hp=being.hp, gear=gear)
