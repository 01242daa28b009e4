"""Plans that work on a creature's mind: frightening, distracting, deceiving, calming and luring."""

from functools import cached_property
from typing import ClassVar

from msgspec.structs import replace

from solo.combat.conditions import Condition
from solo.gm.actions.action import Redirect, Redirects, part_named
from solo.gm.actions.plans.attempting import Planned
from solo.gm.actions.plans.ruses.aimed import Aimed
from solo.gm.body import experience
from solo.gm.core.events import Group
from solo.gm.core.happenings import BandMet
from solo.gm.core.intents import yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.creatures import attitude, encounters, feuds, pursuit
from solo.gm.fight import aftermath, hazards, start
from solo.gm.plans import rulings, wits
from solo.gm.plans.aims import aims_named_in
from solo.gm.plans.audience import Whom
from solo.gm.plans.means import role_of
from solo.gm.plans.rulings import Ruling
from solo.gm.site import noise, traps
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.speech.utterances import utterance
from solo.world.beings import UNTIL_THE_FIGHT_ENDS, Band
from solo.world.notes import BandNote
from solo.world.things import Thing, Way


class Trick(Aimed):
    """What fits the creature works, what might is left to its save, and what cannot gets the reason."""

    called: ClassVar[str]
    """The verb for it, when the stakes are stated."""
    audiences: tuple[Whom, ...] = (Whom.FOES, Whom.NEXT_DOOR)

    def verify(self) -> Redirect | None:
        self.require_means()
        return None

    def check(self) -> Redirect | None:
        """A hero who has not been noticed hears the stakes first, and the grounds if a roll will decide."""
        play = self.play
        band = self.audience.band
        if band is None:
            raise self.idle("plan.idle.no-hearer")
        ruling = self.rule(band)
        has_come_in_on_them = bool(play.happened(BandMet))
        if ruling.works is False and not (ruling.is_learned_by_trying or has_come_in_on_them):
            is_unmet = band is not play.band and BandNote.SEEN not in band.notes
            raise self.objection(
                "ruling.no-stir" if is_unmet else ruling.grounds.line, **ruling.grounds.words
            )

        risks_notice = band.alert != "aware" or band is not play.band
        is_a_guess = (ruling.is_learned_by_trying and not self._is_named) or self.plan.said.has("hedging")
        if self.intent.sure or not (risks_notice or ruling.works is None or is_a_guess):
            return None

        in_view = "ask.stakes.angered" if ruling.works is None else "ask.stakes.plain"
        stakes = "ask.stakes.noticed" if risks_notice else in_view
        question = yes_or_no(stakes, replace(self.intent, sure=True), aim=self._as_meant(band))
        raise Query(replace(question, grounds=ruling.grounds if self._is_told_first(band, ruling) else None))

    @property
    def _is_named(self) -> bool:
        return self.aims[0] in aims_named_in(self.plan.text)

    def _as_meant(self, band: Band) -> str:
        """The GM has a short word for it only if the player had."""
        is_known = band is self.play.band or BandNote.SEEN in band.notes
        in_short = f"{self.called} {wits.them(band) if is_known else 'them'}"
        return self.retelling if self.retelling and not (self._is_named and is_known) else in_short

    def is_in_vain(self) -> bool:
        band = self.audience.band
        return band is None or self.rule(band).works is False

    def _is_told_first(self, band: Band, ruling: Ruling) -> bool:
        return band is self.play.band and ruling.works is None and not self.play.happened(BandMet)

    def perform(self) -> Redirects:
        play = self.play
        band = self.audience.band
        assert band
        ruling = self.rule(band)
        if helper := self.plan.helper:
            play.tell("plan.takes-part", who=helper)
        if band is not play.band:
            band.notes.add(BandNote.EXPECTED)
        rulings.explain(play, ruling, aloud=not self._is_told_first(band, ruling))

        if ruling.works or (ruling.works is None and not self._sees_through(band, ruling)):
            self.succeed(band)
            yield from self.follow_through()
        else:
            self._fail(band, ruling)

    def follow_through(self) -> Redirects:
        """What the trick was to make time for."""
        yield from ()

    def _sees_through(self, band: Band, ruling: Ruling) -> bool:
        return self.play.roll(self.play.rules.save(band.leader.actor, "fear", "easy", ruling.edges)).success

    def _fail(self, band: Band, ruling: Ruling) -> None:
        play = self.play
        if ruling.shows_their_fear:
            band.notes.add(BandNote.FEAR)
        if ruling.works is None:
            play.tell("plan.seen-through", foes=play.foes(band))
            band.notes.add(BandNote.FOOLED)
            band.stance = "hostile" if band.alert == "aware" else band.stance

        if band is play.band:
            encounters.rouse(play)
        else:
            noise.make_noise(play)
            pursuit.call_out(play)

    def rule(self, band: Band) -> Ruling:
        raise NotImplementedError

    def succeed(self, band: Band) -> None:
        raise NotImplementedError


class Ensnare(Trick):
    """One of them is brought to a drop, a fire or a trap that they know perfectly well is there."""

    aims = (Aim.LURE, Aim.TRIP, Aim.SPRING, Aim.TANGLE)
    called = "lure"

    def applies(self) -> bool:
        if not super().applies() or self.play.opposition is None:
            return False
        is_to_be_set_off = self.aim != Aim.LURE and self.plan.ready_made is not None
        return self._hazard() is not None and not is_to_be_set_off

    def _hazard(self) -> Thing | None:
        known = self.plan.trap
        hinted = (each for each in self.play.room.things if each.trap and self.plan.touches_on(each))
        return next(filter(hazards.is_hazard, [known] if known else [*self.plan.things, *hinted]), None)

    def rule(self, band: Band) -> Ruling:
        return wits.on_ensnaring(self.plan, band)

    def succeed(self, band: Band) -> None:
        hazard = self._hazard()
        assert hazard
        band.notes.add(BandNote.FOOLED)
        hazards.plunge(self.play, hazard, band.present[0])
        start.provoke(self.play, band)


class LeadOn(Planned):
    """A trap next door is no part of their own room, and catches them if they give chase."""

    aims = (Aim.LURE, Aim.TRIP, Aim.SPRING, Aim.EVADE)

    def applies(self) -> bool:
        return super().applies() and self.play.opposition is not None and bool(self._traps_next_door)

    @cached_property
    def _traps_next_door(self) -> list[tuple[Way, Thing]]:
        play = self.play
        rooms = ((way, play.site.room(way.beyond(play.state.room))) for way in play.exits)
        laid = [(way, trap) for way, room in rooms if room.visited for trap in traps.floor_traps(room)]
        known = [(way, trap) for way, trap in laid if trap.has(Trait.KNOWN, Trait.LAID)]
        return [
            (way, trap) for way, trap in known if self.plan.said.has("trap") or self.plan.touches_on(trap)
        ]

    def warn(self) -> None:
        way, trap = self._traps_next_door[0]
        self.confirm("ask.stakes.lead-on", direction=way.direction(self.play.state.room), trap=trap.name)

    def perform(self) -> Redirects:
        way, _ = self._traps_next_door[0]
        encounters.rouse(self.play)
        yield self.then(Verb.FLEE, way)


class LetOff(Planned):
    """What is made to frighten does so by its own entry, once there is someone here to frighten."""

    aims = (Aim.FRIGHTEN, Aim.DISTRACT)

    def applies(self) -> bool:
        return super().applies() and self._device() is not None

    def _device(self) -> Thing | None:
        device = self.plan.ready_made
        effects = [effect.does for use in device.uses for effect in use.effects] if device else []
        return device if "frighten" in effects and device in self.plan.belongings else None

    def verify(self) -> Redirect:
        device = self._device()
        assert device
        if self.play.opposition is None:
            raise Refusal("plan.in-their-room", thing=device)
        return self.set_off(device)


class Frighten(Trick):
    aims = (Aim.FRIGHTEN,)
    called = "frighten"

    def applies(self) -> bool:
        """A lie about something dreadful is an attempt to frighten."""
        is_a_lie = self.aim in (Aim.DECEIVE, Aim.INCITE) and self.audience.whom in self.audiences
        return super().applies() or (is_a_lie and self._is_dreadful())

    def _is_dreadful(self) -> bool:
        band = self.audience.band
        is_welcome = band is not None and wits.tempts(self.plan, band)
        is_a_bogey = self.aim == Aim.DECEIVE and wits.bogey_in(self.plan) and not is_welcome
        is_feared = band and band.kind.fears in self.plan.shams and (band.is_resolute or not is_welcome)
        return bool(is_a_bogey or is_feared)

    def rule(self, band: Band) -> Ruling:
        return wits.on_fright(self.plan, band)

    def succeed(self, band: Band) -> None:
        play = self.play
        if bogey := wits.bogey_in(self.plan):
            play.site.tricks.append(bogey)
        if band is play.band or band.guards:
            means = self.plan.with_trait(band.kind.fears)
            # The bold stand up to a sham as they do to the real thing, and grow used to it too.
            sham = part_named(wits.bogey_in(self.plan) or band.kind.fears)
            attitude.frighten(play, band, means if isinstance(means, Thing) else sham)
            return

        play.tell("plan.heard-running", foes=Group(band.present, new=BandNote.SEEN not in band.notes))
        for member in band.present:
            member.conditions[Condition.FLED] = UNTIL_THE_FIGHT_ENDS
        experience.overcome(play, band, "routed")
        aftermath.clear_away(play, band)


class Divert(Trick):
    """To lure those who are here already is to draw them aside."""

    aims: tuple[Aim, ...] = (Aim.DISTRACT, Aim.LURE, Aim.INCITE)
    called = "divert"

    def applies(self) -> bool:
        return super().applies() and (self.aim != Aim.LURE or self._is_for_those_here())

    def _is_for_those_here(self) -> bool:
        is_to_fetch_others = utterance(self.plan.purpose).has("hither") and not self.plan.said.has("foe")
        band = self.play.opposition
        return band is not None and self.plan.band is band and not is_to_fetch_others

    def verify(self) -> None:
        super().verify()
        band = self.play.opposition
        if band and band.alert == "asleep":
            line = "plan.asleep" if self.play.can_sneak else "plan.asleep-clanking"
            raise Refusal(line, foes=self.play.foes(band))

    def rule(self, band: Band) -> Ruling:
        return wits.on_distraction(self.plan, band)

    def succeed(self, band: Band) -> None:
        band.notes.add(BandNote.FOOLED)
        self.play.site.tricks.append("distraction")
        attitude.distract(self.play, band)
        self.use_up_the_treat()


class Filch(Divert):
    """Under cover of a distraction, a thing is taken or a captive freed. Unwatched, none is needed."""

    aims = (Aim.STEAL, Aim.FREE)
    audiences = tuple(Whom)

    def _deed(self) -> Redirect:
        play = self.play
        captive = next((each for each in play.room.people if each.captive), None)
        if self.aim == Aim.FREE:
            if captive is None:
                raise self.idle("plan.idle.no-captive")
            return self.then(Verb.UNTIE, captive)

        lying = (each for each in self.plan.things if not each.fixed and not play.owner(each))
        if thing := next(lying, None):
            return self.then(Verb.TAKE, thing)
        named = (each for each in play.neighbors if self.plan.names([each.name]))
        if mark := play.band or next(named, None):
            return self.then(Verb.STEAL, mark)
        raise self.idle("plan.idle.no-mark")

    def _needs_cover(self) -> bool:
        band = self.play.opposition
        is_awake = band is not None and band.alert not in ("asleep", "distracted")
        return band is not None and is_awake and (band.alert == "aware" or self.plan.helper is not None)

    def verify(self) -> None:
        self.require_means()
        self._deed()

    def warn(self) -> None:
        if self.aim == Aim.STEAL and not self._needs_cover():
            self.confirm("ask.stakes.filch")

    def check(self) -> Redirect | None:
        return super().check() if self._needs_cover() else self._deed()

    def follow_through(self) -> Redirects:
        yield self._deed()


class Incite(Planned):
    """Those who have rivals can be set on them. Among any others, a quarrel is only a distraction."""

    aims = (Aim.INCITE,)

    def applies(self) -> bool:
        band = self.play.band
        if not super().applies() or band is None:
            return False
        if not (band.opposes or feuds.rivals_of(self.play, band)):
            return False
        could_quarrel = band.opposes and len(band.present) > 1
        is_against_others = bool(feuds.rivals_of(self.play, band)) and not self.plan.said.has("mutual")
        return is_against_others or not could_quarrel

    def verify(self) -> Redirect:
        return self.then(Verb.INCITE, self.band())


class SlipAway(Aimed):
    """Those who are here have to be got away from first."""

    aims = (Aim.EVADE,)

    def verify(self) -> Redirect:
        self.require_means()
        band = self.band()
        if band.alert == "aware":
            raise Refusal("plan.still-in-sight", foes=self.play.foes(band))
        return self.then(Verb.SNEAK, self.way_meant())


class Deceive(Trick):
    """Foes take orders only from someone whom they believe."""

    aims = (Aim.DECEIVE, Aim.ENLIST)
    called = "deceive"

    def rule(self, band: Band) -> Ruling:
        return wits.on_deceit(self.plan, band)

    def succeed(self, band: Band) -> None:
        play = self.play
        play.site.tricks.append("story")
        band.stance = "friendly"
        band.alert = "aware"
        band.facts_left = 0
        play.tell("bluff.works", foes=play.foes(band))
        experience.overcome(play, band, "avoided")


class Calm(Trick):
    aims: tuple[Aim, ...] = (Aim.CALM,)
    called = "calm"

    def rule(self, band: Band) -> Ruling:
        return wits.on_calming(self.plan, band)

    def succeed(self, band: Band) -> None:
        band.stance = "wary"
        band.notes.add(BandNote.FOOLED)
        self.play.tell("plan.settles", foes=self.play.foes(band))
        attitude.distract(self.play, band, quietly=True)


class WinOver(Calm):
    """They tell nothing while they are in the way, so a loose tongue has to start with this too."""

    aims = (Aim.SWAY, Aim.COAX)
    called = "win over"


class Lure(Aimed):
    """A smell or a sound of what they want fetches those who would not stir for a noise."""

    aims = (Aim.LURE,)

    def verify(self) -> None:
        self.require_means()
        if self.play.is_abroad:
            raise self.idle("plan.idle.no-hearer")
        trap = self.plan.trap
        if self.plan.coming and trap and trap in traps.floor_traps(self.play.room):
            raise Refusal("plan.in-their-path", thing=trap)
        if drop := self.plan.with_trait(Trait.DEEP):
            raise self.objection("plan.in-plain-sight", thing=role_of(drop))
        if self.plan.coming:
            raise self.idle("plan.idle.coming")

    def check(self) -> None:
        """Only their rivals will come in among those who are here."""
        here = self.play.band
        wanted = self.plan.band
        if here and not (wanted and wanted.is_against(here)):
            raise Refusal("approach.not-in-here", foes=self.play.foes(here))
        self.confirm_the_plan("ask.stakes.lure")

    def perform(self) -> None:
        play = self.play
        traits = self.plan.shams.union(*(each.traits for each in self.plan.things))
        play.tell("plan.lure")
        if not pursuit.lure(play, Thing(id=0, name="lure", look="", traits=traits)):
            noise.make_noise(play)
            pursuit.call_out(play)
