"""After every command: what it means for the people, the goal and the calendar."""

from solo.gm import sway
from solo.gm.campaign import days, epilogue, jobs, law, progress, quests, reputation
from solo.gm.play import Play
from solo.world.beings import Band
from solo.world.folk import Folk

MOST_ACQUAINTANCES = 24
"""Beyond this many creatures known by name, the oldest are forgotten, which keeps the save small."""


def keep_up(play: Play) -> None:
    campaign, state = play.campaign, play.state
    for band, _ in play.outcomes:
        _finish_jobs(play, band)
    if play.band and not state.battle:
        get_acquainted(play, play.band)
        if play.band.given and (folk := campaign.folk.get(play.band.leader.id)):
            jobs.keep_promise(play, folk, "wish")
    _count_the_dead(play)
    if not state.battle:
        _end_quarrels(play)
    if state.ending == "dead" and play.hero.name not in campaign.fallen[-1:]:
        epilogue.offer_a_successor(play)
    if state.ending or state.battle or not state.made:
        return
    if play.site.kind == "town":
        law.enforce(play)
    quests.follow(play)
    days.catch_up(play)
    if progress.is_done(play):
        epilogue.win(play)


def _finish_jobs(play: Play, band: Band) -> None:
    """A job that is done before it is offered is no longer anybody's to offer."""
    for job in [each for each in play.campaign.jobs if each.band == band.id]:
        if job.stage == "offered":
            job.stage = "done"
            play.tell("job.report-back", name=play.campaign.folk[job.giver].name)
        elif job.stage == "untold":
            play.campaign.jobs.remove(job)


def get_acquainted(play: Play, band: Band, deed_done: bool = True) -> None:
    """Whoever has been bought off or spared, and can speak, is a person from then on."""
    campaign, leader = play.campaign, band.leader
    if band.stance not in ("friendly", "cowed") or not leader.has("speaks") or leader.id in campaign.folk:
        return
    if "villain" in band.notes or not (leader.proper or "yielded" in band.notes):
        return
    if not leader.proper:
        name = sway.fresh_name(play)
        play.tell("folk.gives-name", who=leader, name=name)
        sway.christen(band, name)
        leader = band.leader
    home = campaign.place.id if campaign.place else 0
    voice = play.whim.pick(play.maker.setting.voices(plain=True))
    folk = Folk(
        id=leader.id, name=leader.name, trade=band.kind.name, voice=voice, home=home, creature=band.kind.name
    )
    campaign.folk[folk.id], folk.greeted_on = folk, play.state.day
    if deed_done:
        gift = (band.gift or "a little kindness") * (band.stance == "friendly")
        reputation.record(play, "favor" if gift else "spared", folk, gift)
    _forget_the_oldest(play)


def _forget_the_oldest(play: Play) -> None:
    campaign = play.campaign
    owed = {promise.to for promise in campaign.promises}
    acquaintances = [each for each in campaign.folk.values() if each.creature and each.id not in owed]
    for forgotten in acquaintances[:-MOST_ACQUAINTANCES]:
        del campaign.folk[forgotten.id]


def _count_the_dead(play: Play) -> None:
    for being in play.departed:
        if (folk := play.campaign.folk.get(being.id)) and not folk.gone:
            folk.gone = "dead"
            play.campaign.promises = [each for each in play.campaign.promises if each.to != folk.id]
            if being.creature:
                reputation.record(play, "murder", folk)
            else:
                folk.notes.add("fell")


def _end_quarrels(play: Play) -> None:
    """A townsperson who was attacked goes back to being one, if they are still here."""
    for band in [each for each in play.site.bands if "quarrel" in each.notes]:
        play.site.bands.remove(band)
        for member in band.members:
            member.creature, member.conditions = None, {}
            if band.stance == "cowed":
                play.tell("folk.let-up", who=member)
            play.site.room(band.room or play.state.room).people.append(member)
