"""Errands for townsfolk, from the offer to the pay."""

from solo.gm.body import experience, inventory
from solo.gm.core.events import Happened, Recited
from solo.gm.core.play import Play
from solo.gm.people import reputation, rumors
from solo.gm.people.reputation import voiced
from solo.gm.people.rumors import Words
from solo.rules.coins import price_tag
from solo.world.beings import Band, Being
from solo.world.people import Folk, Job

JOB_WORTH = 2


def finish_clearing(play: Play, band: Band) -> None:
    """A job that is done before it is offered is no longer anybody's to offer."""
    for job in [each for each in play.campaign.jobs if each.band == band.id]:
        if job.stage == "offered":
            job.stage = "done"
            play.tell("job.report-back", name=play.campaign.folk[job.giver].name)
        elif job.stage == "untold":
            play.campaign.jobs.remove(job)


def job_of(play: Play, folk: Folk) -> Job | None:
    for job in play.campaign.jobs:
        if job.giver == folk.id and job.stage != "paid":
            return job
    return None


def offer(play: Play, folk: Folk, job: Job) -> Words:
    place = play.campaign.region.place(job.place)
    if job.stage == "untold":
        job.stage = "offered"

    play.tip("tip.job", name=folk.name)
    terms = Happened("job.terms", {"price": price_tag(job.errand.reward)})
    return [
        Recited(job.errand.asks, {"place": place.name}),
        rumors.reveal(play, place, "place.spoken"),
        terms,
    ]


def describe(play: Play, job: Job) -> Happened:
    roles = {"place": play.campaign.region.place(job.place).name, "thing": job.errand.item}
    return Happened(f"job.{job.errand.kind}", roles)


def is_due(play: Play, job: Job) -> bool:
    return job.stage == "done" or (job.stage != "paid" and play.carries(job.errand.item) is not None)


def settle(play: Play, being: Being, folk: Folk, greeted: Words) -> bool:
    """Nobody needs reminding of what they asked for. Returns whether there was a job to pay for."""
    job = job_of(play, folk)
    if job is None or not is_due(play, job):
        return False

    if goods := play.carries(job.errand.item):
        inventory.remove(play, goods)
        play.tell("job.handed", who=being, thing=goods)

    job.stage = "paid"
    thanks = Recited(job.errand.thanks) if job.errand.thanks else voiced(play, folk, "thanks")
    play.say(being, *greeted, thanks)
    play.hero.coins += job.errand.reward
    play.tell("job.paid", who=being, price=price_tag(job.errand.reward))

    reputation.record(play, "job", folk, job.errand.item)
    keep_promise(play, folk, "job")
    experience.earn(play, JOB_WORTH)
    return True


def lapse(play: Play) -> None:
    """Between one goal and the next, only what is owed is remembered."""
    campaign = play.campaign
    if any(job.stage == "offered" and not is_due(play, job) for job in campaign.jobs):
        play.tell("job.lapsed")
    campaign.jobs = [job for job in campaign.jobs if is_due(play, job)]


def keep_promise(play: Play, folk: Folk, about: str) -> None:
    promises = play.campaign.promises
    if promise := next((each for each in promises if each.to == folk.id and each.about == about), None):
        promises.remove(promise)
        play.tell("promise.kept", name=folk.name)
        reputation.record(play, "kept", folk, promise.what)
