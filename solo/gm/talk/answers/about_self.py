"""What people say of themselves."""

from solo.gm.core.events import Happened, Recited
from solo.gm.creatures import motives
from solo.gm.people import conversation, grounds, jobs, loyalty, reputation
from solo.gm.people.rumors import Words
from solo.gm.talk import record
from solo.gm.talk.answers import about_goal, about_site, about_town
from solo.gm.talk.replies import reply
from solo.gm.talk.scripts import Response, chapter
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic, answers, from_script, with_parts
from solo.packs.flaws import MARKED
from solo.rules.coins import price_tag
from solo.rules.traits import Trait
from solo.speech.kinds import Aspect
from solo.speech.language import stems_in
from solo.world.notes import PersonNote

SELF = "self"
FREELY_TOLD = 2
"""How much of their past a companion tells on first asking."""
MOST_TOLD_TO_ANYONE = 3
"""In a campaign, the rest waits until they are loyal."""
TURNS_TO_CONFIDE = 25
"""How long they must travel with the hero before each further piece."""
MOST_THINGS_NAMED = 5


class Self(Topic):
    is_own = True
    is_listed = False
    is_plain_to_all = True
    related = "choosing"

    def __init__(self, speaker: Speaker) -> None:
        scripts = [chapter(speaker.play, owner).speaker for owner in speaker.owners]
        super().__init__(speaker, SELF, "myself", (*with_parts(speaker.being.name), speaker.trade), *scripts)
        self.being = speaker.being
        self.pronoun = ""
        self.openers = [speaker.being.person.pitch] if speaker.being.person else []

    def next_line(self, response: Response) -> Recited:
        if Aspect.PAST in response.aspects:
            response = Response(response.aspects, (), response.lines[: self._confided()])
        return super().next_line(response)

    def _confided(self) -> int | None:
        """How much of their past they are ready to tell. Only a companion's comes by degrees."""
        if not self.being.for_hire:
            return None
        counts = self.play.state.memory.counts
        together = self.play.state.turn - counts.get(joined_key(self.being.name), 0)
        is_close = self.speaker.is_companion and self.speaker.regard >= 0
        told = FREELY_TOLD + (together // TURNS_TO_CONFIDE if is_close else 0)
        is_loyal = loyalty.standing(self.play, self.being) in loyalty.TRUSTING
        return told if is_loyal or not self.play.state.campaign else min(told, MOST_TOLD_TO_ANYONE)

    def untold(self) -> list[Response]:
        order = (Aspect.PAST, Aspect.WHY, Aspect.PLANS, Aspect.LIKES)
        firsts = (self._first(aspect) for aspect in order)
        return [each for each in firsts if each and not self.is_told(each)]

    def _first(self, aspect: Aspect) -> Response | None:
        return next((each for each in self.responses if aspect in each.aspects), None)

    @answers(Aspect.PAST)
    def holding_back(self) -> Words:
        past = self._first(Aspect.PAST)
        if past and self.is_told(past) and self.next_line(past).text != past.lines[-1]:
            return self.line("self.not-yet")
        return []

    @answers(Aspect.NAME)
    def name(self) -> Words:
        """A creature's script cannot know the name that it was given in play."""
        is_christened = self.being.creature and self.being.proper and self.being.name != self.speaker.trade
        if is_christened and not self.speaker.is_villain:
            return self.line("self.name", name=self.being.name)
        return []

    @answers(Aspect.WHAT)
    def introduction(self) -> Words:
        """A resident's script has a trade and no name."""
        if self.speaker.folk and not self.being.for_hire and not self.speaker.band:
            return [Happened("self.name", {"name": self.being.name}), *self.written(Aspect.WHAT)]
        return []

    @answers(Aspect.NAME, Aspect.WHAT, Aspect.WORK, unless_written=True)
    def name_and_trade(self) -> Words:
        line = "self.named" if self.being.proper else "self.nameless"
        if self.speaker.townsperson:
            line = "self.resident"
        return self.line(line, name=self.being.name, trade=self.speaker.trade)

    @answers(Aspect.WHY, Aspect.PAST, Aspect.DOING, unless_written=True)
    def pitch(self) -> Words:
        person = self.being.person
        return [Recited(person.pitch)] if person and person.pitch else self.line("self.here")

    @answers(Aspect.DOING)
    def activity(self) -> Words:
        """A topic that is named for something in their band's activity may have a line for this."""
        band = self.speaker.band
        marked = {stems_in(each) for each in MARKED.findall(band.activity.text if band else "")}
        scripts = (each for owner in self.speaker.owners for each in self.speaker.scripts_of(owner))
        topics = (from_script(self.speaker, each) for each in scripts)
        fitting = (each for each in topics if not marked.isdisjoint(each.name_stems))
        return next(filter(None, (each.written(Aspect.DOING) for each in fitting)), [])

    @answers(Aspect.WANTS)
    def wants(self) -> Words:
        band = self.speaker.band
        if band and self.speaker.is_villain:
            return about_goal.ransom(self.speaker)
        if band:
            return motives.terms(band) if band.opposes else self.line("self.content")
        if not (folk := self.speaker.townsperson):
            return []
        return conversation.wish(folk) or self._job_offered()

    @answers(Aspect.TERMS)
    def terms(self) -> Words:
        """What it would take to get more out of them."""
        band = self.speaker.band
        if self.speaker.is_villain:
            return about_goal.ransom(self.speaker) or [
                *self.written(Aspect.WANTS),
                *self.line("villain.will-not"),
            ]
        if band and not band.opposes and band.want:
            return self.line("self.for-more", want=band.want.label)
        if self.being.for_hire:
            return self.line("self.ready" if self.speaker.is_companion else "self.share")

        folk = self.speaker.townsperson
        if folk and not any(each.guarded for each in conversation.known_to(self.play, folk)):
            return conversation.news(self.play, folk) or self.informant()
        return self.wants()

    @answers(Aspect.SUPPLIES)
    def supplies(self) -> Words:
        if not self.speaker.is_companion:
            return []
        stores = [each for each in self.play.carried if each.has(Trait.EDIBLE, Trait.LIGHT, Trait.WATER)]
        return self.line("self.stores", things=stores) if stores else self.line("self.no-stores")

    @answers(Aspect.FEARS)
    def fears(self) -> Words:
        folk = self.speaker.townsperson
        if not (folk and folk.dread):
            return []
        if PersonNote.DREAD not in folk.notes and not reputation.trusts(self.play, folk):
            return self.line("self.dread-withheld")
        folk.notes.add(PersonNote.DREAD)
        return [Recited(folk.dread.admits)]

    @answers(Aspect.FAMILY)
    def family(self) -> Words:
        return [*self.written(Aspect.FAMILY), *self.friends()] if self.speaker.townsperson else []

    @answers(Aspect.FRIENDS)
    def friends(self) -> Words:
        folk = self.speaker.townsperson
        return [conversation.tie(self.play, folk, other) for other in folk.ties] if folk else []

    @answers(Aspect.MOOD, Aspect.HEALTH, Aspect.READY)
    def wounds(self) -> Words:
        most = self.play.rules.max_hp(self.being.sheet)
        if self.being.hp >= most:
            return []
        return self.line("self.badly-hurt" if 2 * self.being.hp <= most else "self.hurt")

    @answers(Aspect.HEALTH, unless_written=True)
    def unhurt(self) -> Words:
        return self.written(Aspect.MOOD) if self.being.captive else self.line("self.unhurt")

    @answers(Aspect.NOW, unless_written=True)
    def state(self) -> Words:
        return self.tell(Aspect.MOOD)

    @answers(Aspect.READY, unless_written=True)
    def ready(self) -> Words:
        return self.line("self.ready" if self.being.for_hire else "self.staying")

    @answers(Aspect.COUNT)
    def numbers(self) -> Words:
        band = self.speaker.band
        if band is None or self.speaker.is_villain:
            return []
        here = self.line("self.several" if len(band.present) > 1 else "self.alone", count=len(band.present))
        bands = (each for each in self.play.site.bands if each is not band and each.present)
        others = sum(len(each.present) for each in bands if each.kind.name == band.kind.name)
        return [*here, *(self.line("self.elsewhere", count=others) if others else ())]

    @answers(Aspect.CARRYING)
    def carrying(self) -> Words:
        if not self.speaker.is_companion:
            return self.line("self.wares" if self.being.sells else "self.pockets")
        kit = self.being.kit[:MOST_THINGS_NAMED]
        return self.line("self.carrying", things=kit) if kit else self.line("self.empty-handed")

    @answers(Aspect.COST)
    def price(self) -> Words:
        band = self.speaker.band
        if band and band.opposes:
            return self.wants()
        folk = self.speaker.townsperson
        job = folk and jobs.job_of(self.play, folk)
        if job and job.stage == "offered":
            return self.line("job.terms", price=price_tag(job.errand.reward))
        return about_town.own_fee(self.speaker)

    @answers(Aspect.COST, unless_written=True)
    def share(self) -> Words:
        return self.line("self.share" if self.being.for_hire else "self.no-charge")

    @answers(Aspect.JOB)
    def work_for_the_hero(self) -> Words:
        if folk := self.speaker.townsperson:
            return self._job_offered() or [*about_town.who_has_work(self.speaker), *conversation.wish(folk)]
        return (self.wants() if self.speaker.band else []) or self.line("job.none")

    def _job_offered(self) -> Words:
        folk = self.speaker.townsperson
        job = folk and jobs.job_of(self.play, folk)
        return jobs.offer(self.play, folk, job) if folk and job else []

    @answers(Aspect.NEWS)
    def news(self) -> Words:
        if folk := self.speaker.townsperson:
            return conversation.news(self.play, folk) or self.line("talk.no-more")
        return about_site.tell_a_fact(self.speaker) or self.line("talk.no-more")

    @answers(Aspect.INFORMANT)
    def informant(self) -> Words:
        if not about_goal.are_levers_in_play(self.speaker) and (words := about_goal.counsel(self.speaker)):
            return words
        return about_goal.who_would_know(self.speaker) or about_site.who_would_know(self.speaker)

    @answers(Aspect.ADVICE)
    def advice(self) -> Words:
        """What is in front of the party comes first, then the goal. Asked again, they moralize."""
        if self.speaker.band:
            return [] if self.speaker.is_opposed else about_site.tell_a_fact(self.speaker)
        words = about_site.counsel(self.speaker) or about_goal.counsel(self.speaker)
        return [] if record.teller_of(self.play, *words) == self.being.id else words

    @answers(Aspect.HERO)
    def of_the_hero(self) -> Words:
        folk = self.speaker.folk
        if self.being.id in self.play.state.bonds:
            return self._as_a_comrade()
        if folk and (memory := reputation.recollection(self.play, folk, again=True)):
            return memory
        if self.speaker.regard < 0:
            return reply(self.speaker, "on hero cool")
        return reply(self.speaker, "on hero warm" if self.speaker.regard >= reputation.TRUSTS else "on hero")

    def _as_a_comrade(self) -> Words:
        """Someone who has been in the party gives their reasons."""
        standing = loyalty.standing(self.play, self.being)
        if standing in ("doubtful", *loyalty.UNWILLING):
            return [*reply(self.speaker, "on hero cool"), *grounds.spoken(self.play, self.being, -1, 1)]
        verdict = reply(self.speaker, "on hero warm" if standing in loyalty.TRUSTING else "on hero")
        return [*verdict, *grounds.spoken(self.play, self.being, 1, -1)]

    @answers(Aspect.VALUES)
    def values(self) -> Words:
        """Anyone for hire will say, so that the hero can choose whom to travel with."""
        if not self.being.for_hire:
            return self.written(Aspect.LIKES) or self.wants()
        bond = loyalty.bond_of(self.play, self.being)
        return self.line(
            "self.values", likes=grounds.tastes(bond.admires, 1), dislikes=grounds.tastes(bond.resents, -1)
        )

    @answers(Aspect.CLAIMS)
    def claims(self) -> Words:
        if claims := record.claims_to(self.play, self.being):
            return self.line("self.claim", claim=claims[-1])
        return self.line("self.no-claim")

    @answers(Aspect.REPEAT)
    def repeat(self) -> Words:
        said = self.play.state.conversation
        return self.line("self.repeat", words=said.last_said) if said.last_said_by == self.being.id else []

    @answers(Aspect.SECRET)
    def confidence(self) -> Words:
        folk = self.speaker.townsperson
        guarded = [each for each in conversation.known_to(self.play, folk) if each.guarded] if folk else []
        return conversation.share(self.play, folk, guarded[0]) if folk and guarded else []

    @answers(Aspect.WHERE, unless_written=True)
    def whereabouts(self) -> Words:
        return self.written(Aspect.HOME)


def joined_key(name: str) -> str:
    """What the memory keeps the turn of their joining under."""
    return f"{name} joined"
