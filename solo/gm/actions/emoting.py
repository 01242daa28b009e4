"""A deed that changes nothing, told back in the player's own words."""

from solo.gm.actions.action import Action, Pace, Redirect, Redirects
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.speech.steps import told_back
from solo.world.beings import Band, Being


class Emote(Action):
    """Whoever it is done to takes notice, and whatever it is done to gets a close look."""

    pace = Pace.GLANCE
    in_fight = False

    def verify(self) -> None:
        if not told_back(self.intent.text):
            raise Refusal("unknown.long")

    def perform(self) -> Redirects:
        play = self.play
        target = self.target
        play.tell("emote.done", deed=told_back(self.intent.text))
        if isinstance(target, Being) and not target.creature and not self.intent.detail:
            play.tell("emote.friend", who=target)
        elif isinstance(target, Being | Band) and not self.intent.detail:
            is_watched = play.band is not None and play.band.alert == "aware"
            play.tell("emote.watched" if is_watched else "emote.unwatched", who=self.named())
        elif target is not None and (target is not play.room or self.intent.detail in play.room.details):
            yield Redirect(Intent(Verb.EXAMINE, target.id, detail=self.intent.detail), target, None)
