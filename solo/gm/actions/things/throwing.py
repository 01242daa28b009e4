"""Throwing things: as weapons, as bait, as fire, and to turn heads."""

from collections.abc import Iterator

from solo.combat.actions import Strike
from solo.gm.actions import warnings
from solo.gm.actions.action import Action, Redirect
from solo.gm.actions.things import liquids, sounding
from solo.gm.body import inventory, light, using_up
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.scope import Subject
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import attitude, motives, pursuit, tricks
from solo.gm.effects import burns, registry
from solo.gm.fight import start, turns
from solo.gm.site import fire, traps
from solo.rules.coins import SILVER
from solo.rules.fiction import Effect
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.notes import BandNote, Trick
from solo.world.places import Room
from solo.world.things import Thing, Way, stow

FIREBOMB = Effect("harm", "foe", "1d6+1", "fire", save="dodge")
HANDFUL = 5 * SILVER
SOFT = (Trait.EDIBLE, Trait.CLOTH, Trait.ROPE, Trait.BOOK, Trait.WATER)
FOILS_FROM_AFAR = {Trait.HEAVY, Trait.STONE, Trait.OIL, Trait.NOISY}


class Throwing(Action):
    """What every throw has in common, whatever the missile."""

    def aim(self) -> Subject | None:
        return self.tool

    def verify(self) -> Redirect | None:
        self._band_aimed_at()
        return None

    def warn(self) -> None:
        if band := self._band_aimed_at():
            warnings.confirm_treachery(self.play, self, band)

    def let_fly(self, missile: Thing) -> None:
        """With no aim given, a firebomb is for the foe, and so in a fight is anything but coin."""
        play = self.play
        aim = self.aim()
        is_in_anger = _is_a_firebomb(play, missile) or (play.state.battle and not missile.has(Trait.COINS))

        if isinstance(aim, Being | Band) or (aim is None and play.opposition and is_in_anger):
            self._hurl_at_foes(missile)
        elif isinstance(aim, Thing) and aim.has(Trait.DEEP):
            play.tell("put.lost", thing=missile, place=aim)
            _turn_heads(play, missile)
        elif isinstance(aim, Way) and not aim.has(Trait.SHUT, Trait.WEDGED, Trait.TRAIL):
            _throw_through(play, aim, missile)
        elif isinstance(aim, Thing) and _strikes_home(play, aim, missile):
            _come_to_rest(play, play.room, missile, spills=False)
        else:
            _land(play, missile)

    def _band_aimed_at(self) -> Band | None:
        aim = self.aim()
        return self.band(aim) if isinstance(aim, Being | Band) else None

    def _hurl_at_foes(self, missile: Thing) -> None:
        play = self.play
        aim = self.aim()
        band = self.band(aim)
        victim = aim if isinstance(aim, Being) else band.leader

        if _is_a_firebomb(play, missile):
            play.tell("throw.bomb", thing=missile)
            registry.apply(play, [FIREBOMB], play.hero, victim)
            start.provoke(play, band)
            fire.catch_oil(play)
        elif missile.has(*liquids.POURS) and missile.has(Trait.FRAGILE):
            liquids.splash(self, missile, victim)
        elif missile.has(Trait.LIT) and burns.scorch(play, band, victim):
            _come_to_rest(play, play.room, missile)
        elif band.kind.fears and missile.has_named(band.kind.fears):
            _come_to_rest(play, play.room, missile)
            play.tell("throw.hits", thing=missile, mark=victim)
            attitude.frighten(play, band, missile)
        else:
            _come_to_rest(play, play.room, missile)
            weapon = play.rules.weapon(play.hero.actor, missile, thrown=True)
            turns.engage(play, band, aim, lambda place: Strike(0, place, weapon), creeping=False)


class Throw(Throwing):
    prefers = ("carried", "loose", "fixed")
    harmful = True

    def verify(self) -> Redirect | None:
        play = self.play
        aim = self.tool
        if isinstance(self.target, Being | Band):
            return self.instead(Verb.SHOVE, self.target, aim)

        thing = self.thing()
        if thing.has(Trait.RUBBLE):
            return super().verify()
        if aim is not None and _scatters(thing):
            return self.instead(Verb.POUR, thing, aim)

        if thing.fixed or thing.bulk == "heavy":
            raise Refusal("refuse.too-big-to-throw", thing=thing)
        if thing.worn and play.rules.slot(thing) == "armor":
            raise Refusal("refuse.wearing", thing=thing)

        if isinstance(aim, Being) and aim in play.party:
            return self.instead(Verb.GIVE, thing, aim)
        if self._could_be_a_gift():
            return None

        using_up.spare(self.to_hand())
        return super().verify()

    def check(self) -> Redirect | None:
        """Food, or what they want, is tossed to them as a gift. What they want may be a secret."""
        band = self.play.opposition
        if band is None or not self._could_be_a_gift():
            return None

        thing = self.thing()
        is_welcome_food = thing.has(Trait.EDIBLE) and not thing.has_named(band.kind.fears)
        if motives.wanted(band, thing) or (is_welcome_food and isinstance(self.tool, Being | Band)):
            return self.instead(Verb.GIVE, thing, band)
        return None

    def perform(self) -> None:
        play = self.play
        if self.thing().has(Trait.RUBBLE):
            self.let_fly(play.maker.staple("stone"))
        else:
            self.let_fly(using_up.use_up(play, self.in_hand()))

    def _could_be_a_gift(self) -> bool:
        """It is none if it would hurt, or if they cannot see who threw it."""
        band = self.play.opposition
        thing = self.thing()
        if band is None or thing.has(Trait.RUBBLE):
            return False
        if isinstance(self.tool, Being | Band):
            return not thing.has(Trait.WEAPON, Trait.LIT)
        return band.alert == "aware" and not isinstance(self.tool, Thing)


class Distract(Throwing):
    """There is always something on the floor to throw."""

    prefers = ("foe", "way", "fixed")

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        band = play.opposition
        if (
            band
            and band.alert != "aware"
            and not play.state.battle
            and not play.site.is_wise_to(Trick.CLATTER)
        ):
            yield Intent(Verb.DISTRACT)

    def perform(self) -> None:
        self.let_fly(self.play.maker.staple("stone"))


class ScatterCoins(Throwing):
    """Coins are thrown down as bait, and never at anyone."""

    def aim(self) -> Subject | None:
        return None if isinstance(self.tool, Being | Band) else self.tool

    def verify(self) -> None:
        if not self.play.hero.coins:
            raise Refusal("refuse.penniless")
        inventory.require_coins(self.play, self._handful())

    def perform(self) -> None:
        self.let_fly(inventory.draw_coins(self.play, self._handful()))

    def _handful(self) -> int:
        return self.intent.count or min(self.play.hero.coins, HANDFUL)


def _scatters(thing: Thing) -> bool:
    is_loose_salt = thing.has(Trait.SALT) and not thing.has(Trait.EDIBLE, Trait.METAL)
    return thing.has(Trait.WATER) or is_loose_salt


def _is_a_firebomb(play: Play, missile: Thing) -> bool:
    return fire.is_fuel(missile) and light.flame(play) is not None


def _land(play: Play, missile: Thing) -> None:
    if missile.has(Trait.FRAGILE):
        play.tell("throw.breaks", thing=missile)
    elif missile.has(Trait.COINS):
        play.tell("throw.coins", thing=missile)
    else:
        play.tell("throw.flops" if missile.has(*SOFT) else "throw.lands", thing=missile)

    _come_to_rest(play, play.room, missile)
    if missile.has(Trait.LIT):
        fire.catch_oil(play)
    _turn_heads(play, missile)


def _strikes_home(play: Play, mark: Thing, missile: Thing) -> bool:
    """Do whatever the missile does to its mark, and return whether that was anything."""
    is_burning = missile.has(Trait.LIT) or _is_a_firebomb(play, missile)
    trap = mark.trap
    gives_under_weight = trap and trap.on == "floor" and Trait.HEAVY in trap.foils

    if is_burning and fire.would_catch(mark):
        _ignite(play, mark, missile)
    elif trap and missile.has(*FOILS_FROM_AFAR.intersection(trap.foils)):
        traps.foil(play, mark, missile)
    elif gives_under_weight and missile.has(Trait.STONE):
        play.tell("throw.too-light", thing=missile, mark=mark)
    elif mark.has(Trait.NOISY) and missile.has(Trait.STONE, Trait.METAL):
        _ring(play, mark, missile)
    elif trap and missile.has(Trait.STONE) and not play.opposition:
        play.tell("throw.no-effect", thing=missile, mark=mark)
    else:
        return False
    return True


def _ignite(play: Play, mark: Thing, missile: Thing) -> None:
    play.tell("throw.hits", thing=missile, mark=mark)
    fire.set_alight(play, mark)

    band = play.opposition
    if band and band.present and band.alert != "aware":
        attitude.distract(play, band)


def _ring(play: Play, mark: Thing, missile: Thing) -> None:
    play.tell("throw.rings", thing=missile, mark=mark)

    band = play.opposition
    if band and band.kind.fears != Trait.NOISY:
        _turn_heads(play, missile)
    else:
        sounding.din(play, loud=True)


def _come_to_rest(play: Play, room: Room, missile: Thing, spills: bool = True) -> None:
    """Oil spreads, what is fragile is gone, and a stone is lost among the others. The rest is bait."""
    if missile.has(Trait.OIL) and spills:
        traps.lay(play, "slick", room)
        if room is play.room:
            play.tell("pour.spreads")
    elif not missile.has(Trait.FRAGILE) and missile.name != play.load_setting().staples["stone"]:
        missile.traits.add(Trait.BAIT)
        stow(room.things, missile)


def _turn_heads(play: Play, missile: Thing) -> None:
    """What they want holds them. Coins and a clatter are only stock tricks."""
    band = play.opposition
    if band is None:
        tricks.racket(play, missile)
        return
    if not band.present or (play.state.battle and not missile.has(Trait.COINS)):
        return

    stays_put = band.alert == "asleep" or band.guards
    lying = next((each for each in play.room.things if each.name == missile.name), None)
    if lying and not stays_put and motives.wanted(band, lying):
        pursuit.pocket(play, band, lying)
        attitude.distract(play, band, quietly=True)
    elif lying and not stays_put and lying.has(Trait.COINS) and band.leader.has(Trait.SPEAKS):
        tricks.glitter(play, band, lying)
    elif band.alert == "aware":
        play.tell("throw.ignored", foes=play.foes(band))
    else:
        tricks.clatter(play, band)


def _throw_through(play: Play, way: Way, missile: Thing) -> None:
    room = play.site.room(way.beyond(play.state.room))
    play.tell("throw.through", thing=missile, direction=way.direction(play.state.room))
    _come_to_rest(play, room, missile)

    band = play.site.band_in(room.id)
    if band and band.opposes:
        _land_among(play, band, missile)
    elif play.opposition:
        _turn_heads(play, missile)
    else:
        play.tell("approach.nobody")


def _land_among(play: Play, band: Band, missile: Thing) -> None:
    """In the next room, where the hero can only hear what comes of it."""
    if band.guards or not motives.wanted(band, missile):
        tricks.clatter_next_door(play, band)
        return
    band.notes.add(BandNote.EXPECTED)
    told = len(play.events)
    pursuit.take_bait(play, band)
    play.hush(told)
    band.alert = "distracted"
    band.moment = None
    play.tell("throw.taken")
