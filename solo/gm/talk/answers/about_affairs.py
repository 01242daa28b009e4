"""A speaker's own affairs: their errand, wish and dread, and whatever else their entries mention."""

from collections.abc import Iterator

from solo.gm.core.events import Recited
from solo.gm.core.play import Play
from solo.gm.creatures import motives
from solo.gm.people import conversation, jobs, rumors
from solo.gm.people.rumors import Words
from solo.gm.talk.answers import about_things
from solo.gm.talk.scripts import chapter
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic, answers, from_script, with_parts, words_for
from solo.packs.campaign_entries import Dread, Wish
from solo.packs.entries import Want
from solo.packs.talk import KIN
from solo.rules.coins import price_tag
from solo.speech.kinds import Aspect
from solo.world.notes import PersonNote
from solo.world.people import Folk, Job

OWN = 0.6


def topics(speaker: Speaker) -> Iterator[Topic]:
    play = speaker.play
    folk = speaker.townsperson
    job = jobs.job_of(play, folk) if folk else None
    place = {"place": play.campaign.region.place(job.place).name} if job else {}

    for owner in speaker.owners:
        if not (job and job.stage == "untold" and owner == f"errand {job.errand.name}"):
            for script in speaker.scripts_of(owner):
                if speaker.is_villain and script.names[0] == KIN:
                    continue  # It goes by the kin's own name, among the goal's topics.
                topic = from_script(speaker, script, OWN, **place)
                topic.is_own = True
                topic.pronoun = script.pronoun or _pronoun_of(play, script.names[0])
                yield topic

    if folk:
        yield from _of_a_townsperson(speaker, folk, job)
    if speaker.band and speaker.band.want:
        yield Demand(speaker, speaker.band.want)
    details = speaker.being.person.details if speaker.being.person else {}
    yield from (Detail(speaker, names, text) for names, text in details.items())


def _pronoun_of(play: Play, name: str) -> str:
    """A topic that is named for someone in the site is "he" or "she" as they are."""
    for band in play.site.bands:
        if band.members and name.lower() in band.kind.name.lower().split():
            return band.leader.pronoun
    return next((being.pronoun for being in play.site.people if being.name == name), "it")


def _of_a_townsperson(speaker: Speaker, folk: Folk, job: Job | None) -> Iterator[Topic]:
    if job:
        yield Errand(speaker, folk, job)
    if folk.open_wish:
        yield Longing(speaker, folk, folk.open_wish)
    if folk.dread and PersonNote.DREAD in folk.notes:
        yield Horror(speaker, folk.dread)


class Affair(Topic):
    nearness = OWN
    is_own = True


class Errand(Affair):
    def __init__(self, speaker: Speaker, folk: Folk, job: Job) -> None:
        errand = job.errand
        script = chapter(speaker.play, f"errand {errand.name}").itself
        names = (*words_for("job"), *with_parts(errand.item), *with_parts(errand.foes))
        super().__init__(speaker, f"job {folk.id}", "the job", names, script)
        self.folk = folk
        self.job = job
        self.place = self.play.campaign.region.place(job.place)
        self.roles = speaker.roles | {"place": self.place.name}
        self.openers = [errand.asks]
        self.nearness = OWN - 0.1

    @answers(Aspect.WHAT, Aspect.WANTS)
    def offer(self) -> Words:
        return jobs.offer(self.play, self.folk, self.job) if self.job.stage == "untold" else []

    @answers(Aspect.WHAT, Aspect.WANTS, Aspect.HOW, Aspect.WHY, unless_written=True)
    def task(self) -> Words:
        return self.line("job.task", what=jobs.describe(self.play, self.job))

    @answers(Aspect.WHERE, Aspect.FAR)
    def whereabouts(self) -> Words:
        return self.offer() or [rumors.reveal(self.play, self.place, "place.spoken")]

    @answers(Aspect.COST)
    def reward(self) -> Words:
        return self.offer() or self.line("job.terms", price=price_tag(self.job.errand.reward))

    @answers(Aspect.WHEN, unless_written=True)
    def deadline(self) -> Words:
        return self.line("job.no-hurry")


class Longing(Affair):
    related = "wares"

    def __init__(self, speaker: Speaker, folk: Folk, wish: Wish) -> None:
        script = chapter(speaker.play, f"wish {wish.name}").itself
        super().__init__(speaker, f"wish {folk.id}", wish.label, with_parts(wish.label), script)
        self.folk = folk
        self.wish = wish
        self.openers = [wish.asks]
        self.nearness = OWN if self.is_known else -OWN

    @answers(Aspect.WHAT)
    def request(self) -> Words:
        return [] if PersonNote.WISH in self.folk.notes else conversation.wish(self.folk)

    @answers(Aspect.WHAT, Aspect.WHY, Aspect.WANTS, unless_written=True)
    def again(self) -> Words:
        return conversation.wish(self.folk)

    @answers(Aspect.WHERE, Aspect.WHO, unless_written=True)
    def source(self) -> Words:
        return about_things.where_to_get(self.speaker, self.wish.trait)

    @answers(Aspect.COST)
    def reward(self) -> Words:
        is_holding_back = conversation.holds_back(self.play, self.folk)
        return self.line("wish.for-a-secret" if is_holding_back else "wish.for-goodwill")


class Horror(Affair):
    def __init__(self, speaker: Speaker, dread: Dread) -> None:
        script = chapter(speaker.play, f"dread {dread.name}").itself
        super().__init__(speaker, f"dread {dread.name}", dread.label, with_parts(dread.label), script)
        self.openers = [dread.admits]

    @answers(Aspect.WHAT, Aspect.WHY, unless_written=True)
    def admission(self) -> Words:
        return [Recited(self.openers[0])]


class Demand(Affair):
    """What a creature wants. Its script has the details, and this has the terms."""

    def __init__(self, speaker: Speaker, want: Want) -> None:
        scripts = chapter(speaker.play, f"want {want.name}").topics[:1]
        super().__init__(speaker, f"want {want.name}", want.label, with_parts(want.label), *scripts)
        self.openers = want.asks
        self.nearness = OWN + 0.1

    @answers(Aspect.WHAT, Aspect.WANTS, Aspect.WHY, unless_written=True)
    def terms(self) -> Words:
        assert self.speaker.band
        return motives.terms(self.speaker.band)

    @answers(Aspect.COUNT, Aspect.COST)
    def amount(self) -> Words:
        band = self.speaker.band
        assert band
        return self.line("terms.appetite", count=band.appetite) if band.opposes else []


class Detail(Affair):
    """Something about their person, of which nothing is written for them to say."""

    nearness = 0.0
    is_narrated = True
    is_listed = False
    is_plain_to_all = True
    is_in_view = True

    def __init__(self, speaker: Speaker, names: str, text: str) -> None:
        super().__init__(speaker, f"detail {names}", f"the {names.split('|')[0]}", names.split("|"))
        self.pronoun = "it they"
        self.text = text

    @answers(Aspect.WHAT, Aspect.LOOK)
    def gist(self) -> Words:
        return [Recited(self.text)]
