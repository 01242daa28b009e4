"""Facing the villain, and freeing captives."""

from solo.gm.actions.action import Action
from solo.gm.body import experience, inventory
from solo.gm.core import cast
from solo.gm.core.events import Happened
from solo.gm.core.happenings import Freed, Startled
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters
from solo.gm.fight import turns
from solo.gm.people import reputation
from solo.gm.story import quests, villain
from solo.gm.story.quest_items import ITEM_LEVERS
from solo.gm.talk import listening, scenes
from solo.gm.talk.answers import about_goal
from solo.rules.coins import price_tag
from solo.world.beings import Being
from solo.world.campaign import ALLY, BARGAIN, SECRET, Quest
from solo.world.generate.campaign.region_sites import bystander
from solo.world.generate.campaign.towns import name_and_pronoun
from solo.world.notes import BandNote
from solo.world.things import Thing

SPOKEN_LEVERS = (ALLY, SECRET)


def unused_levers(play: Play) -> list[str]:
    """What the hero has gained and not yet used against a villain who is here and able to heed it."""
    band = villain.villain_here(play)
    quest = play.campaign.quest if band else None
    if not (band and quest and band.leader.able):
        return []
    return [lever for lever in quest.gained if lever not in quest.pressed]


def unsaid_levers(play: Play) -> list[str]:
    unused = unused_levers(play)
    return [lever for lever in SPOKEN_LEVERS if lever in unused]


def unshown_levers(play: Play) -> list[Thing]:
    unused = unused_levers(play)
    if not unused or not (quest := play.campaign.quest):
        return []
    names = {quest.lever(lever).item for lever in unused}
    return [thing for thing in play.carried if thing.name in names]


class FacingVillain(Action):
    """A special case for when the villain is here and able to answer, and nobody else is named."""

    def applies(self) -> bool:
        band = villain.villain_here(self.play)
        if band is None or not band.leader.able:
            return False
        named = [each for each in (self.target, self.tool) if not isinstance(each, Thing | None)]
        return all(each in (band, band.leader) for each in named)

    @property
    def quest(self) -> Quest:
        quest = self.play.campaign.quest
        assert quest
        return quest


class ShowLever(FacingVillain):
    """The villain's weakness and the bargain each work once, and the bargain is handed over."""

    def applies(self) -> bool:
        return super().applies() and self._lever() is not None

    def perform(self) -> None:
        lever = self._lever()
        assert lever
        if lever == BARGAIN:
            inventory.remove(self.play, self.thing())
        villain.press(self.play, self.band(), lever)

    def _lever(self) -> str | None:
        if not isinstance(self.target, Thing) or not self.play.owner(self.target):
            return None
        quest = self.quest
        levers = {quest.lever(name).item: name for name in ITEM_LEVERS if name not in quest.pressed}
        return levers.get(self.target.name)


class ConfrontVillain(FacingVillain):
    """A bare `talk` says the strongest thing that is left to say. The hero's own words must touch on it."""

    def applies(self) -> bool:
        is_other_talk = self.intent.text and self.intent.verb != Verb.THREATEN and not self._lever()
        return super().applies() and not isinstance(self.target, Thing) and not is_other_talk

    def warn(self) -> None:
        band = self.band()
        if self._lever() and villain.is_guarded(band) and not self.play.state.battle:
            self.confirm("ask.press", name=band.leader.name)

    def perform(self) -> None:
        if lever := self._lever():
            self._press(lever)
        else:
            self._hear_terms()

    def _lever(self) -> str | None:
        """A villain who wants a ransom names it before listening to anything."""
        unsaid = unsaid_levers(self.play)
        if unsaid and self.intent.text:
            return next((each for each in unsaid if self._speaks_of(each)), None)
        if not unsaid or (self.quest.goal.ransom and BandNote.TERMS not in self.band().notes):
            return None
        return unsaid[-1] if self.intent.verb == Verb.TELL else unsaid[0]

    def _speaks_of(self, lever: str) -> bool:
        return about_goal.is_spoken_of(self.play, self.quest, lever, self.intent.text)

    def _press(self, lever: str) -> None:
        play = self.play
        play.tell(f"quest.says.{lever}", **cast.cast_of(play))
        villain.press(play, self.band(), lever)
        if play.state.battle:  # Talk is usually free, but this takes the hero's turn.
            turns.carry_on(play, acted=True)

    def _hear_terms(self) -> None:
        play = self.play
        band = self.band()
        encounters.rouse(play)
        band.notes.add(BandNote.TERMS)
        listening.turn_to(play, band.leader)

        if ransom := self.quest.goal.ransom:
            play.say(band.leader, Happened("quest.ransom", {"price": price_tag(ransom)}))
        else:
            play.say(band.leader, Happened("quest.unmoved"))
        play.tip("tip.levers")


class PayRansom(FacingVillain):
    """A villain who wants a ransom gives up on being paid it."""

    def applies(self) -> bool:
        return super().applies() and bool(self.quest.goal.ransom)

    def verify(self) -> None:
        inventory.require_coins(self.play, self.quest.goal.ransom)

    def perform(self) -> None:
        play = self.play
        band = self.band()
        ransom = self.quest.goal.ransom

        inventory.spend(play, ransom)
        play.tell("gift.paid", price=price_tag(ransom), who=band.leader)
        villain.overthrow(play, self.quest, band, "paid")


class FreeCaptive(Action):
    """Speaking to a captive or laying a hand on them sets them free, if no guard sees it.

    One with a pitch makes it first, and so can be questioned.
    """

    def _captive(self) -> Being | None:
        """ "Come with me" need not name them."""
        is_unnamed = self.target is None and self.intent.verb == Verb.RECRUIT
        meant = self.play.room.people if is_unnamed else [self.target]
        return next((each for each in meant if isinstance(each, Being) and each.captive), None)

    def applies(self) -> bool:
        if (captive := self._captive()) is None:
            return False
        return self.intent.verb != Verb.TALK or not (
            self.intent.text or listening.has_a_pitch(self.play, captive)
        )

    def verify(self) -> None:
        if self.play.state.battle:
            raise Refusal("refuse.in-fight")
        encounters.require_unwatched(self.play)

    def perform(self) -> None:
        play = self.play
        captive = self._captive()
        assert captive
        if not encounters.unobserved(play):
            return

        play.room.people.remove(captive)
        play.tell("tie.freed", who=captive)
        scenes.rescue(play, captive)
        if band := play.band:
            experience.overcome(play, band, "avoided")
        if not play.state.campaign:
            play.tell("rescue.follows", who=captive)
            return

        at_home = bystander(play.maker, f"{captive.name}, {captive.pronoun}", "freed")
        reputation.record(play, "rescued", quests.bring_home(play, at_home))
        play.announce(Freed(captive.name))
        if quest := play.campaign.quest:
            self._advance(quest, captive)

    def _advance(self, quest: Quest, captive: Being) -> None:
        """The captive may be the one that the hero came for, or an ally whose escape stirs the site."""
        play = self.play
        if quest.goal.captive and captive.name == name_and_pronoun(quest.kin)[0]:
            quest.freed = True
            play.tell("quest.kin-freed", **cast.cast_of(play))
        elif captive.name == name_and_pronoun(quest.ally)[0] and ALLY not in quest.gained:
            quests.gain(play, quest, ALLY)
            play.site.stirred = True
            play.announce(Startled())
            play.tell("take.rouses")
