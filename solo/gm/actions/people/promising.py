"""Promises, which buy trust on credit."""

from collections.abc import Iterator

from solo.gm.actions.action import Action, Pace, Redirect
from solo.gm.actions.people.addressing import addressed, folk_to_call_on, turn_to, with_folk
from solo.gm.actions.people.lying import facing_talkers
from solo.gm.core.events import Happened
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import attitude, encounters
from solo.gm.people import acquaintances, conversation, jobs, reputation
from solo.gm.people.reputation import voiced
from solo.world.notes import BandNote, PersonNote
from solo.world.people import Folk, Promise

DAYS_FOR_A_WISH = 10
DAYS_FOR_A_JOB = 20
BETRAYALS = ("broken", "lie")


def _would_open_up_on_credit(play: Play, folk: Folk) -> bool:
    if PersonNote.GRANTED in folk.notes or not conversation.holds_back(play, folk):
        return False
    return reputation.regard(play, folk) >= 0 and reputation.has_reason_to_trust(play, folk)


def promise_for(play: Play, folk: Folk) -> Promise | None:
    """To do the job that they have offered, or else to bring what they are known to wish for."""
    job = jobs.job_of(play, folk)
    if job and job.stage == "offered":
        place = play.campaign.region.place(job.place).name
        what = f"the {job.errand.item}" if job.errand.item else f"word from {place}"
        return Promise(folk.id, what, play.state.day + DAYS_FOR_A_JOB, "job")

    if folk.open_wish and PersonNote.WISH in folk.notes:
        return Promise(folk.id, folk.open_wish.label, play.state.day + DAYS_FOR_A_WISH, "wish")
    return None


class MakePromise(Action):
    """A promise buys trust now, from someone who has reason to take the hero's word."""

    pace = Pace.GLANCE
    prefers = ("friend",)
    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        for being, folk in folk_to_call_on(play):
            if _would_open_up_on_credit(play, folk):
                yield Intent(Verb.PROMISE, being.id)

    def verify(self) -> Redirect | None:
        """One that is for no job or wish is only words."""
        is_binding = with_folk(self) and promise_for(self.play, addressed(self)[1]) is not None
        if self.intent.text and self.target and not is_binding:
            return self.instead(Verb.TELL, self.target)
        if not with_folk(self):
            raise Refusal("refuse.promise-whom")

        being, folk = addressed(self)
        if any(each.to == folk.id for each in self.play.campaign.promises):
            raise Refusal("refuse.promised", who=being)
        if promise_for(self.play, folk) is None:
            raise Refusal("refuse.promise-what", who=being)
        return None

    def perform(self) -> None:
        play = self.play
        being, folk = turn_to(self)

        betrayals = [act for act in play.campaign.acts if act.kind in BETRAYALS]
        if any(reputation.has_heard(play, folk, act) for act in betrayals):
            play.say(being, Happened("promise.doubted"))
            return

        promise = promise_for(self.play, folk)
        assert promise
        promise.on_credit = reputation.has_reason_to_trust(play, folk)
        play.campaign.promises.append(promise)
        play.tell("promise.made", who=being, what=promise.what, days=promise.due - play.state.day)
        play.chronicle("journal.promised", name=folk.name, what=promise.what)

        if not promise.on_credit and conversation.holds_back(play, folk):
            play.say(being, Happened("promise.no-reason"))
            return
        play.say(being, voiced(play, folk, "trusts"))
        conversation.open_up(play, being, folk)


class PromiseStranger(Action):
    """Foes let the hero by on credit. Word gets around a site, so it works once in each."""

    def applies(self) -> bool:
        return self.play.state.campaign is not None and facing_talkers(self)

    def perform(self) -> None:
        play = self.play
        band = self.band()
        if band.guards or band.stance == "hostile" or band.want is None or self._is_out_of_credit():
            play.say(band.leader, Happened("promise.no-credit"))
            encounters.rouse(play)
            return

        band.notes.add(BandNote.PROMISED)
        play.tell("promise.made", who=band.leader, what=band.want.label, days=DAYS_FOR_A_WISH)
        attitude.befriend(play, band)

        acquaintances.get_acquainted(play, band, deed_done=False)
        if band.leader.id in play.campaign.folk:
            due = play.state.day + DAYS_FOR_A_WISH
            play.campaign.promises.append(Promise(band.leader.id, band.want.label, due, "wish"))

    def _is_out_of_credit(self) -> bool:
        campaign = self.play.campaign
        owes_a_creature = any(campaign.folk[each.to].creature for each in campaign.promises)
        return owes_a_creature or any(BandNote.PROMISED in each.notes for each in self.play.site.bands)
