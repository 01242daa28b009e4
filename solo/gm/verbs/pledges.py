"""Asking to be taken at one's word: promises, lies and bluffs."""

from solo.gm import encounters, experience, sway
from solo.gm.campaign import conversation, jobs, law, reputation, upkeep
from solo.gm.campaign.reputation import voiced
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.events import Happened, Refusal
from solo.gm.play import Play
from solo.gm.verbs.addressing import turn_to, with_folk
from solo.gm.verbs.gestures import gesture
from solo.world.folk import Folk, Promise

DAYS_FOR_A_WISH, DAYS_FOR_A_JOB = 10, 20


@verb("promise", Pace.GLANCE, "friend", in_fight=False)
def promise(play: Play, deed: Deed) -> None:
    """A promise buys trust now, on credit."""
    if not with_folk(deed):
        raise Refusal("refuse.promise-whom")
    being, folk = turn_to(deed)
    if any(each.to == folk.id for each in play.campaign.promises):
        raise Refusal("refuse.promised", who=being)
    made = _promise_for(play, folk)
    if made is None:
        raise Refusal("refuse.promise-what", who=being)
    betrayals = [act for act in play.campaign.acts if act.kind in ("broken", "lie")]
    if any(reputation.has_heard(play, folk, act) for act in betrayals):
        play.say(being, Happened("promise.doubted"))
        return
    play.campaign.promises.append(made)
    play.tell("promise.made", who=being, what=made.what, days=made.due - play.state.day)
    play.chronicle("journal.promised", name=folk.name, what=made.what)
    play.say(being, voiced(play, folk, "trusts"))
    conversation.open_up(play, being, folk)


def _promise_for(play: Play, folk: Folk) -> Promise | None:
    """To do the job that they have offered, or else to bring what they are known to wish for."""
    job, day = jobs.job_of(play, folk), play.state.day
    if job and job.stage == "offered":
        place = play.campaign.region.place(job.place).name
        what = f"the {job.errand.item}" if job.errand.item else f"word from {place}"
        return Promise(folk.id, what, day + DAYS_FOR_A_JOB, "job")
    if folk.open_wish and "wish" in folk.notes:
        return Promise(folk.id, folk.open_wish.label, day + DAYS_FOR_A_WISH, "wish")
    return None


@verb("lie", Pace.GLANCE, "friend", "foe", in_fight=False)
def lie(play: Play, deed: Deed) -> None:
    """Claim that someone close to them sent you. It works, until the two of them next talk."""
    if not with_folk(deed):
        gesture(play, deed)
        return
    being, folk = turn_to(deed)
    ties = [play.campaign.folk[tie] for tie in folk.ties]
    said = deed.intent.text.lower()
    known = [each for each in ties if "ties" in folk.notes | each.notes or each.name.lower() in said]
    sponsors = [each for each in known if not each.gone]
    if not sponsors:
        raise Refusal("refuse.lie-how", who=being)
    play.tell("lie.told", who=being, name=sponsors[0].name)
    if reputation.regard(play, folk) < 0 or "lied to" in folk.notes:
        play.say(being, Happened("lie.doubted"))
        return
    folk.notes.add("lied to")
    play.say(being, voiced(play, folk, "trusts"))
    reputation.record(play, "lie", folk, sponsors[0].name, out_in=law.DAYS_TO_FIND_OUT)
    conversation.open_up(play, being, folk, compelled=True)


def _facing_talkers(deed: Deed) -> bool:
    band = deed.play.opposition
    return band is not None and band.leader.has("speaks") and deed.could_mean(band)


@overload("lie", when=_facing_talkers)
def bluff(play: Play, deed: Deed) -> None:
    """It takes something to back it up: the look of a local, or the name of one."""
    band = deed.band()
    friends = [each.leader for each in play.site.bands if each.stance == "friendly" and each.leader.proper]
    disguised = "disguised" in play.hero.conditions
    if disguised:
        play.tell("bluff.disguise")
    elif friends:
        play.tell("bluff.name", name=friends[0].name)
    else:
        play.tell("bluff.bare")
    if band.guards or band.stance == "hostile" or not (friends or disguised):
        play.say(band.leader, Happened("lie.doubted"))
        encounters.rouse(play)
        return
    band.stance, band.alert, band.facts_left = "friendly", "aware", 0
    play.tell("bluff.works", foes=play.foes(band))
    experience.overcome(play, band, "avoided")


def _facing_talkers_in_a_campaign(deed: Deed) -> bool:
    return _facing_talkers(deed) and deed.play.state.campaign is not None


@overload("promise", when=_facing_talkers_in_a_campaign)
def promise_a_stranger(play: Play, deed: Deed) -> None:
    """They let the hero by on credit. Word gets around a site, so it works once in each."""
    band, campaign = deed.band(), play.campaign
    owed = any(campaign.folk[each.to].creature for each in campaign.promises) or any(
        "promised" in each.notes for each in play.site.bands
    )
    if band.guards or band.stance == "hostile" or band.want is None or owed:
        play.say(band.leader, Happened("promise.no-credit"))
        encounters.rouse(play)
        return
    band.notes.add("promised")
    play.tell("promise.made", who=band.leader, what=band.want.label, days=DAYS_FOR_A_WISH)
    sway.befriend(play, band)
    upkeep.get_acquainted(play, band, deed_done=False)
    if band.leader.id in campaign.folk:
        due = play.state.day + DAYS_FOR_A_WISH
        campaign.promises.append(Promise(band.leader.id, band.want.label, due, "wish"))
