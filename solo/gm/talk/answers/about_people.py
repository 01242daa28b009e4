"""What people say of each other."""

from collections.abc import Iterator
from functools import lru_cache

from solo.gm.core.events import Recited
from solo.gm.people import conversation, grounds, jobs, loyalty, reputation, rumors
from solo.gm.people.rumors import Words
from solo.gm.talk.replies import reply
from solo.gm.talk.scripts import chapter
from solo.gm.talk.speakers import Speaker, affairs_of
from solo.gm.talk.topics import Topic, answers, from_script, with_parts, words_for
from solo.speech.kinds import Aspect
from solo.world.beings import Being
from solo.world.generate.campaign.towns import name_and_pronoun
from solo.world.notes import PersonNote
from solo.world.people import Folk, RumorKind


def topics(speaker: Speaker) -> Iterator[Topic]:
    play = speaker.play
    around = {being.id: being for being in (*play.state.companions, *play.neighbors) if being.person}
    minds = play.campaign.folk if speaker.knows_the_town else {}
    for key in {**minds, **around}:
        if key != speaker.being.id:
            yield Neighbor(speaker, around.get(key), minds.get(key))

    yield Conduct(speaker)
    if speaker.is_companion:
        yield LastFight(speaker)

    late = [*play.state.conversation.fallen, *(play.campaign.fallen if speaker.knows_the_town else ())]
    known = {each.name for each in minds.values()}
    yield from (Departed(speaker, name) for name in dict.fromkeys(late) if name not in known)
    for job in play.campaign.jobs if minds else ():
        if job.stage != "paid" and job.giver != speaker.being.id and job.errand.item and not speaker.is_hero:
            sought = Topic(speaker, f"job {job.giver}", f"the {job.errand.item}", with_parts(job.errand.item))
            yield Hearsay(speaker, sought, minds[job.giver], nearness=1)
    for folk in minds.values():
        if folk.id != speaker.being.id:
            yield from _affairs(speaker, folk)


def _pronoun_of(speaker: Speaker, name: str) -> str:
    """For someone who is not here to be looked at."""
    setting = speaker.play.load_setting()
    if name in setting.companion:
        return setting.companion[name].pronoun
    rows = setting.every_row("town-names") if speaker.play.state.campaign else ()
    return _pronoun_among(rows, name)


@lru_cache(maxsize=64)
def _pronoun_among(rows: tuple[str, ...], name: str) -> str:
    return next((name_and_pronoun(row)[1] for row in rows if row.startswith(f"{name},")), "he she they")


class Neighbor(Topic):
    nearness = 0.5
    is_plain_to_all = True

    def __init__(self, speaker: Speaker, being: Being | None, folk: Folk | None) -> None:
        self.being = being
        self.folk = folk
        anyone = being or folk
        assert anyone
        self.name = anyone.name
        person = being.person if being and being.person else folk
        self.trade = person.trade if person else ""
        self.tie = speaker.folk.ties.get(anyone.id, "") if speaker.folk else ""

        owners = (f"companion {self.name}", f"peddler {self.name}", f"resident {self.trade}")
        scripts = [chapter(speaker.play, owner).itself for owner in owners]
        names = (*with_parts(self.name), self.trade, *with_parts(self.tie))
        super().__init__(speaker, f"person {anyone.id}", self.name, names, *scripts)
        self.pronoun = being.pronoun if being else _pronoun_of(speaker, self.name)
        self.is_own = bool(self.tie)

    @property
    def _is_in_the_party(self) -> bool:
        return self.being in self.play.state.companions

    def recalled(self) -> Words:
        return [*self.line("person.is", name=self.name, trade=self.trade), *self._place()]

    @answers(Aspect.WHAT, Aspect.WHO, Aspect.NAME, Aspect.WORK)
    def introduction(self) -> Words:
        if self.folk and self.folk.gone:
            return self.whereabouts()
        named = self._tie() or self.line("person.is", name=self.name, trade=self.trade)
        return [*named, *self.written(Aspect.WHAT), *self._rumor("knower", "spy")]

    def _tie(self) -> Words:
        folk = self.speaker.folk
        return [conversation.tie(self.play, folk, self.folk.id)] if folk and self.folk and self.tie else []

    def _rumor(self, *kinds: RumorKind) -> Words:
        folk = self.speaker.townsperson
        known = conversation.known_to(self.play, folk) if folk and self.folk else []
        fitting = [each for each in known if self.folk and each.about == self.folk.id and each.kind in kinds]
        return rumors.hear(self.play, fitting[0]) if fitting else []

    @answers(Aspect.NOW)
    def state(self) -> Words:
        """Someone who is standing by is likely not the "he" that was meant."""
        return [] if self._is_in_the_party else self.whereabouts()

    @answers(Aspect.WHERE, Aspect.HOME, Aspect.FAR, Aspect.DOING)
    def whereabouts(self) -> Words:
        if self.folk and self.folk.gone:
            return self.line(f"person.{self.folk.gone}", name=self.name)
        return self._place()

    def _place(self) -> Words:
        play = self.play
        if self.folk and self.folk.gone:
            return self.line(f"people.gone.{self.folk.gone}", name=self.name)
        if self._is_in_the_party or self.being in play.room.people:
            return self.line("person.here", name=self.name)
        if room := next((room for room in play.site.rooms if self.being in room.people), None):
            return self.line("person.at", name=self.name, room=room.name)
        homes = [each for each in play.campaign.region.places if self.folk and each.id == self.folk.home]
        return self.line("person.in", name=self.name, place=homes[0].name) if homes else []

    @answers(Aspect.OPINION, Aspect.TRUST)
    def opinion(self) -> Words:
        if warning := self._rumor("spy"):
            return warning
        if self.being and (terms := loyalty.terms(self.play, self.speaker.being, self.being)):
            return reply(self.speaker, "on friend" if terms == "fond" else "on rival", name=self.name)
        if self.tie:
            return [*self._tie(), *reply(self.speaker, "on friend", name=self.name)]
        if self.speaker.townsperson and (written := self.written(Aspect.OPINION)):
            return written
        return reply(self.speaker, "on companion" if self._is_in_the_party else "on neighbor", name=self.name)

    @answers(Aspect.WITNESS, Aspect.SOURCE, Aspect.WHEN)
    def acquaintance(self) -> Words:
        is_familiar = self.speaker.folk and self.folk
        return self._tie() or self.line("person.known" if is_familiar else "person.just-met", name=self.name)

    @answers(Aspect.WANTS)
    def wants(self) -> Words:
        folk = self.folk
        if not (self.speaker.folk and folk and folk.open_wish) or folk.gone:
            return []
        folk.notes.add(PersonNote.WISH)
        return self.line("folk.wishes", name=folk.name, wish=folk.open_wish.label)

    @answers(Aspect.FEARS)
    def fears(self) -> Words:
        folk = self.folk
        if folk and folk.dread and PersonNote.DREAD in folk.notes:
            return self.line("rumor.dread", name=folk.name, dread=folk.dread.label)
        return self._rumor("dread")

    @answers(Aspect.SECRET, Aspect.NEWS)
    def secret(self) -> Words:
        return self._rumor("knower", "spy", "dread")

    @answers(Aspect.SECRET, Aspect.NEWS, unless_written=True)
    def no_scandal(self) -> Words:
        return [*self.line("person.no-scandal", name=self.name), *self.wants()]

    @answers(Aspect.MORE, unless_written=True)
    def gossip(self) -> Words:
        return self.secret() or self.wants()

    @answers(Aspect.FAMILY, Aspect.FRIENDS)
    def ties(self) -> Words:
        folk = self.folk
        if not (self.speaker.folk and folk and folk.ties):
            return []
        folk.notes.add(PersonNote.TIES)
        names = [self.play.campaign.folk[other].name for other in folk.ties if other != self.speaker.being.id]
        return self.line("person.close", name=self.name, names=names)

    @answers(Aspect.ADVICE, Aspect.HOW)
    def approach(self) -> Words:
        """How to get on the right side of them."""
        wish = self.wants()
        return [*wish, *self.line("person.win-over")] if wish else []

    @answers(Aspect.JOB)
    def work(self) -> Words:
        job = self.folk and jobs.job_of(self.play, self.folk)
        return self.line("town.has-work", names=[self.name]) if job else []

    @answers(Aspect.SKILL, Aspect.WEAPON, Aspect.MAGIC, Aspect.COST)
    def calling(self) -> Words:
        if not (self.being and self.being.for_hire):
            return []
        return self.line("person.calling", name=self.name, calling=self.play.calling(self.being))

    @answers(Aspect.HEALTH, Aspect.MOOD)
    def health(self) -> Words:
        if self.being is None or (self.folk and self.folk.gone):
            return self.whereabouts()
        is_hurt = self.being.hp < self.play.rules.max_hp(self.being.sheet)
        return (
            self.line("person.hurt" if is_hurt else "person.well", name=self.name)
            if self._is_in_the_party
            else []
        )

    @answers(Aspect.LOOK, unless_written=True)
    def look(self) -> Words:
        being = self.being
        return [Recited(being.person.look, {"who": being})] if being and being.person else []


class Departed(Topic):
    """A hero or a companion who has died."""

    nearness = 0.5
    is_plain_to_all = True

    def __init__(self, speaker: Speaker, name: str) -> None:
        super().__init__(speaker, f"late {name}", name, with_parts(name))
        self.pronoun = _pronoun_of(speaker, name)

    def recalled(self) -> Words:
        return self.line("people.gone.dead", name=self.label)

    @answers(Aspect.WHAT, Aspect.WHO, Aspect.WHERE, Aspect.NOW, Aspect.HAPPENED)
    def fate(self) -> Words:
        return self.line("person.dead", name=self.label)

    @answers(Aspect.OPINION, Aspect.MORE, Aspect.WITNESS, Aspect.REGRET)
    def grief(self) -> Words:
        return self.line("folk.late", name=self.label)


class Conduct(Topic):
    """What the hero has lately done."""

    is_listed = False
    related = "judging"

    def __init__(self, speaker: Speaker) -> None:
        super().__init__(speaker, "conduct", "what you did", words_for("deed"))

    @answers(Aspect.OPINION, Aspect.WHAT, Aspect.ADVICE, Aspect.HERO)
    def verdict(self) -> Words:
        if self.speaker.is_companion and (words := grounds.spoken(self.play, self.speaker.being, 1, -1)):
            return [*words]
        folk = self.speaker.folk
        acts = self.play.campaign.acts if folk else []
        known = [each for each in acts if folk and reputation.has_heard(self.play, folk, each)]
        if not known:
            return self.line("person.no-deed")
        return reply(self.speaker, "on kindness" if reputation.WEIGHTS[known[-1].kind] > 0 else "on cruelty")


class LastFight(Topic):
    nearness = -0.2
    is_listed = False

    def __init__(self, speaker: Speaker) -> None:
        super().__init__(speaker, "fight", "the fight", words_for("fight"))

    @answers(Aspect.OPINION, Aspect.WHAT)
    def opinion(self) -> Words:
        return reply(self.speaker, "on fight")


class Hearsay(Topic):
    """Somebody else's affair, which the hero has heard of from them."""

    is_listed = False
    has_one_answer = True

    def __init__(self, speaker: Speaker, theirs: Topic, folk: Folk, nearness: float = -0.3) -> None:
        super().__init__(speaker, theirs.key, theirs.label, theirs.names)
        self.nearness = nearness
        self.pronoun = theirs.pronoun
        self.whose = folk.name

    @answers(Aspect.WHAT, Aspect.MORE)
    def gist(self) -> Words:
        return self.line("person.their-affair", name=self.whose, thing=self.label)


def _affairs(speaker: Speaker, folk: Folk) -> Iterator[Topic]:
    """The hero remembers what was said of them. Anyone else can only say whom to ask."""
    play = speaker.play
    heard = play.state.conversation.heard
    owners = (f"companion {folk.name}", f"resident {folk.trade}", *affairs_of(play, folk))
    scripts = [each for owner in owners for each in speaker.scripts_of(owner) if each.key in heard]
    job = jobs.job_of(play, folk) if scripts else None
    place = {"place": play.campaign.region.place(job.place).name} if job else {}

    for script in scripts:
        theirs = from_script(speaker, script, 0, **place)
        yield theirs if speaker.is_hero else Hearsay(speaker, theirs, folk)
