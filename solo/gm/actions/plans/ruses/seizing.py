"""Taking a prisoner, or a hostage."""

from solo.gm.actions.plans.attempting import Planned
from solo.gm.body import experience
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters
from solo.gm.fight import start
from solo.gm.plans import wits
from solo.rules.rolls import Modifier
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.world.beings import Being
from solo.world.notes import BandNote

BY_SURPRISE = Modifier("by surprise", 4, "ruling")
LARGEST_HOSTAGE = 3
"""In hit dice."""


class TakeHostage(Planned):
    """It takes a grapple, unless they are asleep. Those who care what becomes of their own then give way."""

    aims = (Aim.HOSTAGE,)

    def victim(self) -> Being:
        """The one named, or the weakest of the leader's kind. Orcs would not stand aside for a goblin."""
        band = self.band()
        kin = [each for each in band.present if each.creature == band.leader.creature]
        named = [each for each in kin if self.plan.names([each.mark])]
        return min(named or kin, key=lambda each: (each.level, each.hp))

    def verify(self) -> None:
        band = self.band()
        foes = self.play.foes(band)
        if not band.opposes:
            raise Refusal("plan.no-need", foes=foes)
        if not band.leader.has(Trait.SPEAKS) or band.leader.has(Trait.MINDLESS):
            raise Refusal("hostage.no-terms", foes=foes)
        if band.is_resolute:
            raise Refusal("hostage.would-not-stop", foes=foes)
        others = (each for each in band.present if each.creature != band.leader.creature)
        if named := next((each for each in others if self.plan.names([each.name])), None):
            raise Refusal("hostage.not-missed", who=band.leader, foe=named)
        if self.victim().level > LARGEST_HOSTAGE:
            raise Refusal("hostage.too-big", foes=foes)

    def warn(self) -> None:
        band = self.band()
        if band.alert != "asleep" and not self.play.state.battle:
            self.confirm("ask.stakes.hostage", foes=wits.them(band))

    def perform(self) -> None:
        play = self.play
        band = self.band()
        victim = self.victim()
        if band.alert != "asleep" and victim.able:
            edges = (BY_SURPRISE,) if band.alert != "aware" else ()
            outcome = play.rules.oppose(play.hero.actor, victim.actor, "grapple", edges, play.dice)
            play.show(outcome.rolls)
            if not outcome.success:
                play.tell("hostage.twists-free", foe=victim)
                encounters.rouse(play)
                start.provoke(play, band)
                return

        band.stance = "cowed"
        band.alert = "aware"
        band.notes.add(BandNote.YIELDED)
        play.tell("hostage.taken" if len(band.present) > 1 else "hostage.prisoner", foe=victim)
        experience.overcome(play, band, "routed")
