"""Calling on a feat, which is a talent's or a find's power that works once a day."""

from collections.abc import Iterator

from solo.dice import parse_formula
from solo.gm.actions.action import Action, Pace, Redirect
from solo.gm.actions.things import features, relevance
from solo.gm.body import daily_powers
from solo.gm.core.events import Happened, Listed
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.effects import uses
from solo.rules.powers import Power
from solo.rules.traits import Trait
from solo.world.things import Thing

SCOUTING = {"reveal", "scry", "chart", "seek", "divine"}


class CallOnFeat(Action):
    prefers = ("foe", "band", "friend", "fixed", "way", "loose")

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        for feat in daily_powers.ready_feats(play.hero, play.state.day):
            if _would_help(play, feat):
                yield Intent(Verb.FEAT, text=feat.name)

    def verify(self) -> None:
        play = self.play
        feat = self._feat()
        if daily_powers.is_spent(play.hero, feat, play.state.day):
            raise Refusal("refuse.feat-spent", name=feat.name)
        if _most_it_can_hurt(feat) >= play.hero.hp:
            raise Refusal("refuse.feat-too-weak", name=feat.name)
        if any(each.does == "mana" for each in feat.effects) and not _is_short_of_magic(play):
            raise Refusal("refuse.no-need", who=play.hero)

        if feat.effects[0].does == "unlock" and not self._has_a_lock():
            raise Refusal("refuse.no-lock")

        features.refuse_to_hurt_a_friend(feat.effects, self.target)
        uses.require_something_to_act_on(play, feat.effects, self.target)

    def warn(self) -> None:
        features.confirm_hostility(self, self._feat().effects)

    def perform(self) -> None:
        play = self.play
        feat = self._feat()
        target = self.target
        if feat.effects[0].does == "unlock":
            target = target or relevance.known_locks(play)[0]

        daily_powers.spend(play.hero, feat, play.state.day)
        play.recite(feat.text, who=play.hero)
        uses.work(play, feat.effects, target)

    def _has_a_lock(self) -> bool:
        return self.target is not None or bool(relevance.known_locks(self.play))

    def _feat(self) -> Power:
        for power in self.play.hero.actor.powers:
            if power.is_a_feat and power.name == self.intent.text:
                return power
        raise Refusal("refuse.no-feat")


class UseFind(Action):
    """To use a find, or to sound one, is to call on its feat."""

    def applies(self) -> bool:
        thing = self.target
        if not isinstance(thing, Thing) or not thing.find or not thing.find.power.is_a_feat:
            return False
        return self.intent.verb == Verb.USE or thing.has(Trait.MUSIC, Trait.NOISY)

    def verify(self) -> Redirect:
        thing = self.thing()
        if thing not in self.play.hero.kit:
            raise Refusal("refuse.find-not-yours", thing=thing)
        if thing.gear and not thing.worn:
            raise Refusal("refuse.find-not-worn", thing=thing)
        return Redirect(
            Intent(Verb.FEAT, self.intent.tool, text=thing.name, sure=self.intent.sure), self.tool, None
        )


class ShowTalents(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        play = self.play
        hero = play.hero
        spent = {each.name for each in hero.actor.powers if daily_powers.is_spent(hero, each, play.state.day)}
        rows = [
            (name, Happened("talent.spent" if name in spent else "tally.text", {"text": summary}))
            for name, summary in play.rules.talents(hero.actor)
        ]
        if rows:
            play.events.append(Listed(rows))
        else:
            play.tell("talent.none")


def _would_help(play: Play, feat: Power) -> bool:
    kinds = {each.does for each in feat.effects}
    if relevance.would_help(play, feat.effects):
        return True
    if play.opposition:
        return "condition" in kinds
    if "unlock" in kinds:
        return bool(relevance.known_locks(play))
    if "disarm" in kinds:
        return any(
            thing.trap and thing.has(Trait.KNOWN) and not thing.has(Trait.LAID) for thing in play.room.things
        )
    if "cure" in kinds:
        return bool(play.hero.ailments)
    return "mana" in kinds or (bool(kinds & SCOUTING) and not play.room.safe and not play.dark)


def _most_it_can_hurt(feat: Power) -> int:
    """A feat that is paid for in blood is never allowed to kill."""
    wounds = (each for each in feat.effects if each.does == "harm" and each.who == "user")
    return sum(parse_formula(each.dice).highest for each in wounds)


def _is_short_of_magic(play: Play) -> bool:
    left, most = play.rules.magic.points(play.hero.sheet) if play.rules.magic else (0, 0)
    return left < most
