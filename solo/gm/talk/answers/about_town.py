"""What people know of the town: its rooms, and who offers what."""

from collections.abc import Iterator

from solo.gm.core.events import Happened, Recited
from solo.gm.people import conversation, prices, rumors
from solo.gm.people.rumors import Words
from solo.gm.talk.replies import reply
from solo.gm.talk.scripts import chapter
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic, answers, from_script, with_parts, words_for
from solo.packs.campaign_entries import Service
from solo.rules.coins import price_tag
from solo.speech.kinds import Aspect
from solo.world.beings import Being
from solo.world.places import Room, bearing

FEES: dict[Service, int] = {"inn": prices.BED_AND_BOARD, "healer": prices.HEALERS_FEE}
SERVICES: dict[Service, str] = {"inn": "bed", "healer": "healing", "shop": "supplies", "law": "authority"}
"""The group of words in the vocabulary that asks for each."""
ASKED_OF_A_SERVICE = (Aspect.WHAT, Aspect.WHERE, Aspect.WHO, Aspect.COST, Aspect.ADVICE, Aspect.INFORMANT)


def topics(speaker: Speaker) -> Iterator[Topic]:
    play = speaker.play
    if play.state.campaign is None:
        return

    yield Town(speaker)
    if play.site.kind == "town":
        yield from (from_script(speaker, each, 0.3) for each in speaker.scripts_of(f"town {play.site.theme}"))
        yield from (Quarter(speaker, room) for room in play.site.rooms)
        yield from (Offering(speaker, service) for service in SERVICES)
        yield Hirelings(speaker)


def own_fee(speaker: Speaker) -> Words:
    folk = speaker.townsperson
    if folk is None or folk.service not in FEES:
        return [Happened("self.wares")] if speaker.being.sells else []
    fee = prices.fee(speaker.play, speaker.being, FEES[folk.service])
    return [Happened(f"service.mine.{folk.service}", {"price": price_tag(fee)})]


def who_has_work(speaker: Speaker) -> Words:
    campaign = speaker.play.campaign
    givers = [campaign.folk[job.giver] for job in campaign.jobs if job.stage == "untold"]
    names = [each.name for each in givers if not each.gone][:2]
    return [Happened("job.none"), *([Happened("town.has-work", {"names": names})] if names else [])]


def room_of(speaker: Speaker, being: Being) -> Room:
    return next((room for room in speaker.play.site.rooms if being in room.people), speaker.play.room)


class Town(Topic):
    is_a_place = True
    is_plain_to_all = True

    def __init__(self, speaker: Speaker) -> None:
        play = speaker.play
        self.town = play.campaign.region.town
        is_here = play.site.kind == "town"
        names = (*with_parts(self.town.name), *words_for("town"), *(words_for("here") if is_here else ()))
        scripts = [chapter(play, f"town {play.site.theme}").itself] if is_here else []
        super().__init__(speaker, "town", self.town.name, names, *scripts)
        self.nearness = 0.4 if is_here else 0
        self.is_at_hand = is_here

    def recalled(self) -> Words:
        return self.whereabouts()

    @answers(Aspect.WHERE, Aspect.FAR)
    def whereabouts(self) -> Words:
        return [rumors.reveal(self.play, self.town, "place.spoken")]

    @answers(Aspect.WHAT, Aspect.NAME, unless_written=True)
    def by_name(self) -> Words:
        return self.line("town.is", town=self.label)

    @answers(Aspect.NEWS)
    def news(self) -> Words:
        folk = self.speaker.townsperson
        return conversation.news(self.play, folk) if folk else []

    @answers(Aspect.OPINION)
    def strangers_opinion(self) -> Words:
        return self.opinion() if self.speaker.being.for_hire else []

    @answers(Aspect.OPINION, Aspect.LIKES, unless_written=True)
    def opinion(self) -> Words:
        return reply(self.speaker, "on town", name=self.label)


class Quarter(Topic):
    nearness = 0.1
    is_plain_to_all = True
    is_listed = False

    def __init__(self, speaker: Speaker, room: Room) -> None:
        super().__init__(speaker, f"room {room.id}", f"the {room.name}", (*with_parts(room.name), room.key))
        self.room = room

    @answers(Aspect.WHERE, Aspect.FAR, Aspect.WHAT)
    def whereabouts(self) -> Words:
        here = self.play.room
        direction = bearing((here.x, here.y), (self.room.x, self.room.y))
        return self.line(
            "town.room" if direction else "town.this-room", room=self.room.name, direction=direction
        )

    @answers(Aspect.WHO)
    def who_is_there(self) -> Words:
        names = [being.name for being in self.room.people if being is not self.speaker.being]
        return self.line("town.found-at", names=names, room=self.room.name) if names else []

    @answers(Aspect.WHEN, Aspect.AGE)
    def age(self) -> Words:
        return self.line("town.old", place=self.label)

    @answers(Aspect.LOOK)
    def look(self) -> Words:
        return [Recited(self.room.text)]


class Offering(Topic):
    """A bed, healing, supplies or the law."""

    nearness = 0.7
    is_plain_to_all = True
    is_listed = False
    related = "wares"

    def __init__(self, speaker: Speaker, service: Service) -> None:
        group = SERVICES[service]
        super().__init__(speaker, f"service {service}", f"the {group}", words_for(group))
        self.service = service

    def recalled(self) -> Words:
        return self.directions()

    @answers(*ASKED_OF_A_SERVICE, Aspect.BOSS)
    def directions(self) -> Words:
        keeper = prices.keeper(self.play, self.service)
        if keeper is None:
            return self.line("service.none")
        if keeper is self.speaker.being:
            return own_fee(self.speaker) or self.line("service.mine.law")

        price = price_tag(prices.fee(self.play, keeper, FEES.get(self.service, 0)))
        room = room_of(self.speaker, keeper).name
        return self.line(f"service.{self.service}", name=keeper.name, room=room, price=price)


class Hirelings(Topic):
    nearness = 0.4
    is_plain_to_all = True
    is_listed = False
    related = "hiring"

    def __init__(self, speaker: Speaker) -> None:
        super().__init__(speaker, "hirelings", "hired help", words_for("hirelings"))

    def recalled(self) -> Words:
        return self.directions()

    @answers(*ASKED_OF_A_SERVICE, Aspect.OPINION, Aspect.SKILL)
    def directions(self) -> Words:
        if self.speaker.being.for_hire and not self.speaker.is_companion:
            return self.line("self.share")
        free = [being for being in self.play.neighbors if being.for_hire]
        if not free:
            return self.line("service.no-hirelings")
        names = [being.name for being in free]
        return self.line("service.hirelings", names=names, room=room_of(self.speaker, free[0]).name)
