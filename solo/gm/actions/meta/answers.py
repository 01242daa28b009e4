"""Verbs that exist only as the answers to questions."""

from solo.gm.actions.action import Action, Pace
from solo.gm.body import inventory, light
from solo.gm.core.verdicts import Refusal
from solo.gm.site import movement
from solo.gm.story import creation, talent_choices
from solo.world.things import stow

LONGEST_NAME = 40


class Begin(Action):
    """A game begins by making the hero, unless it is a scene that comes with one."""

    pace = Pace.FREE

    def perform(self) -> None:
        play = self.play
        if play.state.made:
            light.light_up(play, from_fire=True)
            movement.arrive(play)
        else:
            creation.begin(play)


class Choose(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        talent_choices.choose(self.play, self.intent.text)


class GiveName(Action):
    pace = Pace.FREE

    def verify(self) -> None:
        if len(self.intent.text) > LONGEST_NAME:
            raise Refusal("refuse.long-name", most=LONGEST_NAME)

    def perform(self) -> None:
        self.play.hero.name = self.intent.text


class Shed(Action):
    """What the hero cannot carry goes to a companion who has room for it, or else to the floor."""

    pace = Pace.FREE

    def verify(self) -> None:
        self.to_hand()

    def perform(self) -> None:
        play = self.play
        thing = self.in_hand()
        inventory.remove(play, thing)

        bearer = next((being for being in play.helpers[1:] if inventory.fits(play, being, thing)), None)
        if bearer:
            play.tell("gift.carried", who=bearer, thing=thing.portion(thing.count, thing.id))
            stow(bearer.kit, thing)
        else:
            play.tell("drop.done", things=inventory.spill(play, [thing]))


class Decline(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        self.play.tell("ask.declined")
