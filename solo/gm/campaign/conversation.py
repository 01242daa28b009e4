"""What people say. Whether they say it depends on what the hero has done, and never on a die."""

import re

from solo.gm import belongings, experience
from solo.gm.campaign import reputation, rumors
from solo.gm.campaign.reputation import voiced
from solo.gm.events import Happened, Recited
from solo.gm.play import Play
from solo.rules.coins import price_tag
from solo.world.beings import Being
from solo.world.folk import Folk, Job, Rumor
from solo.world.region import Place

Words = list[Happened | Recited]

JOB_WORTH = 2
PRESSING = ("lead", "secret", "false", "knower", "spy", "place", "dread")
"""Kinds of rumor, in the order that people bring them up."""

SELF = {
    "yourself",
    "himself",
    "herself",
    "you",
    "want",
    "wants",
    "need",
    "needs",
    "wish",
    "trouble",
    "troubles",
}
WORK = {"work", "job", "jobs", "errand", "errands", "task", "help", "reward"}
NEWS = {"rumor", "rumors", "rumour", "rumours", "news", "gossip", "anything", "town", "lead", "leads"}
FAMILY = {"family", "friends", "ties", "relatives", "neighbors"}
FEARS = {"fear", "fears", "afraid"}


def mark_greeted(play: Play, folk: Folk) -> None:
    folk.greeted_on = play.state.day


def greeting(play: Play, folk: Folk) -> Words:
    """Once a day, and with whatever they remember."""
    if folk.greeted_on == play.state.day:
        return []
    met, regard = folk.greeted_on != 0, reputation.regard(play, folk)
    mark_greeted(play, folk)
    if memory := reputation.recollection(play, folk, again=True):
        return memory
    if regard < 0:
        return [voiced(play, folk, "greets foe")]
    return [
        voiced(
            play, folk, "meets" if not met else "greets friend" if regard >= reputation.TRUSTS else "greets"
        )
    ]


def converse(play: Play, being: Being, folk: Folk, topic: str = "") -> None:
    words = greeting(play, folk)
    if reputation.regard(play, folk) <= reputation.REFUSES:
        play.say(being, *words, voiced(play, folk, "refuses"))
        play.tip("tip.amends", name=folk.name)
    elif not settle_job(play, being, folk, words):
        play.say(being, *words, *(_about(play, folk, topic) if topic else _small_talk(play, folk)))


def known_to(play: Play, folk: Folk) -> list[Rumor]:
    known = [rumor for rumor in map(play.campaign.rumor, folk.knows) if rumor and rumors.is_news(play, rumor)]
    return sorted(known, key=lambda rumor: PRESSING.index(rumor.kind))


def share(play: Play, folk: Folk, rumor: Rumor, compelled: bool = False) -> Words:
    if rumor.guarded and not compelled and not reputation.trusts(play, folk):
        folk.notes.add("withholds")
        play.tip("tip.withholds", name=folk.name)
        return [voiced(play, folk, "withholds"), *_wish(folk)]
    preamble = [voiced(play, folk, "confides")] if rumor.guarded or rumor.kind == "false" else []
    return [*preamble, *rumors.hear(play, rumor)]


def _wish(folk: Folk) -> Words:
    if folk.wish is None or "granted" in folk.notes:
        return []
    folk.notes.add("wish")
    return [Recited(folk.wish.asks)]


def job_of(play: Play, folk: Folk) -> Job | None:
    return next((job for job in play.campaign.jobs if job.giver == folk.id and job.stage != "paid"), None)


def _offer(play: Play, folk: Folk, job: Job) -> Words:
    place = play.campaign.region.place(job.place)
    if job.stage == "untold":
        job.stage = "offered"
        play.chronicle("journal.offered", name=folk.name, what=describe_job(play, job))
    play.tip("tip.job", name=folk.name)
    terms = Happened("job.terms", {"price": price_tag(job.errand.reward)})
    return [
        Recited(job.errand.asks, {"place": place.name}),
        rumors.reveal(play, place, "place.spoken"),
        terms,
    ]


def describe_job(play: Play, job: Job) -> Happened:
    roles = {"place": play.campaign.region.place(job.place).name, "thing": job.errand.item}
    return Happened(f"job.{job.errand.kind}", roles)


def _small_talk(play: Play, folk: Folk) -> Words:
    """The most pressing thing that they have not said yet."""
    known, job = known_to(play, folk), job_of(play, folk)
    if "withholds" in folk.notes and not reputation.trusts(play, folk):
        known = [rumor for rumor in known if not rumor.guarded]
    if known and known[0].kind not in ("place", "dread"):
        return share(play, folk, known[0])
    if job and job.stage == "untold":
        return _offer(play, folk, job)
    if "wish" not in folk.notes and (wish := _wish(folk)):
        return wish
    return share(play, folk, known[0]) if known else [Happened("talk.no-more")]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower())) - {"the", "a", "an", "of", "s", "my", "and", "about"}


def _about(play: Play, folk: Folk, topic: str) -> Words:
    campaign, asked, known = play.campaign, _words(topic), known_to(play, folk)
    if asked & WORK:
        return (
            _offer(play, folk, job) if (job := job_of(play, folk)) else _wish(folk) or [Happened("job.none")]
        )
    if asked & FEARS and folk.dread:
        folk.notes |= {"dread"} if reputation.trusts(play, folk) else set()
        return [Recited(folk.dread.admits) if "dread" in folk.notes else voiced(play, folk, "withholds")]
    if asked & (SELF | FAMILY | _words(f"{folk.name} {folk.trade}")):
        return [_tie(play, folk, other) for other in folk.ties] + _wish(folk) or [
            voiced(play, folk, "shrugs")
        ]
    if other := next(
        (each for each in campaign.folk.values() if asked & _words(f"{each.name} {each.trade}")), None
    ):
        return _gossip(play, folk, other, known)
    if place := next((p for p in campaign.region.places if p.known and asked & _words(p.title)), None):
        return _directions(play, folk, place, known)
    if campaign.quest and is_about_the_goal(play, topic):
        leads = [rumor for rumor in known if rumor.lever or rumor.kind in ("false", "spy")]
        return (
            share(play, folk, leads[0])
            if leads
            else [Recited(campaign.quest.villain.about, rumors.cast_of(play))]
        )
    return _small_talk(play, folk) if asked & NEWS else [voiced(play, folk, "shrugs")]


def is_about_the_goal(play: Play, topic: str) -> bool:
    quest = play.campaign.quest
    assert quest
    villain = quest.villain
    names = [
        *map(str, rumors.cast_of(play).values()),
        *villain.creature.aliases,
        villain.weakness.item,
        villain.bargain.item,
    ]
    return bool(
        _words(topic)
        & _words(" ".join([*names, quest.goal.prize, "villain goal quest secret weakness lair"]))
    )


def _tie(play: Play, folk: Folk, other_id: int) -> Happened:
    other = play.campaign.folk[other_id]
    folk.notes.add("ties")
    return Happened(
        "folk.tie-gone" if other.gone else "folk.tie",
        {"name": other.name, "trade": other.trade, "tie": folk.ties[other_id]},
    )


def _gossip(play: Play, folk: Folk, other: Folk, known: list[Rumor]) -> Words:
    if other.creature:
        return [voiced(play, folk, "shrugs")]
    words: Words = [_tie(play, folk, other.id)] if other.id in folk.ties else []
    if other.wish and "granted" not in other.notes and not other.gone:
        other.notes.add("wish")
        words.append(Happened("folk.wishes", {"name": other.name, "wish": other.wish.label}))
    for rumor in [rumor for rumor in known if rumor.about == other.id and rumor.kind != "false"][:1]:
        words += rumors.hear(play, rumor)
    return words or [voiced(play, folk, "shrugs")]


def _directions(play: Play, folk: Folk, place: Place, known: list[Rumor]) -> Words:
    if rumor := next((rumor for rumor in known if rumor.place == place.id), None):
        return share(play, folk, rumor)
    return _small_talk(play, folk) if place.kind == "town" else [rumors.reveal(play, place, "place.spoken")]


def settle_job(play: Play, being: Being, folk: Folk, greeted: Words) -> bool:
    """Nobody needs reminding of what they asked for. Returns whether there was a job to pay for."""
    job = job_of(play, folk)
    goods = next((thing for thing in play.carried if job and thing.name == job.errand.item), None)
    if job is None or not (goods or job.stage == "done"):
        return False
    if goods:
        belongings.remove(play, goods)
        play.tell("job.handed", who=being, thing=goods)
    job.stage = "paid"
    play.say(
        being, *greeted, Recited(job.errand.thanks) if job.errand.thanks else voiced(play, folk, "thanks")
    )
    play.hero.coins += job.errand.reward
    play.tell("job.paid", who=being, price=price_tag(job.errand.reward))
    reputation.record(play, "job", folk, job.errand.item)
    keep_promise(play, folk, "job")
    experience.earn(play, JOB_WORTH)
    return True


def keep_promise(play: Play, folk: Folk, about: str) -> None:
    promises = play.campaign.promises
    if promise := next((each for each in promises if each.to == folk.id and each.about == about), None):
        promises.remove(promise)
        reputation.record(play, "kept", folk, promise.what)
