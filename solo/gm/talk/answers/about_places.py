"""What people know of the sites, the landmarks and the country between."""

from collections.abc import Iterator
from functools import lru_cache

from solo.gm.core.events import Recited
from solo.gm.people import conversation, rumors
from solo.gm.people.rumors import Words
from solo.gm.talk.answers import about_goal, about_site
from solo.gm.talk.replies import reply
from solo.gm.talk.scripts import Response, Written, chapter
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic, answers, from_script, with_parts, words_for
from solo.packs.english import in_a_sentence
from solo.speech.kinds import Aspect
from solo.world.region import Place

HERE = 0.4


def topics(speaker: Speaker) -> Iterator[Topic]:
    play = speaker.play
    if play.state.campaign is None:
        yield from _with_its_legend(Site(speaker, play.site.title, f"theme {play.site.theme}", None))
        return

    region = play.campaign.region
    for place in region.places:
        if place.known and place.kind != "town":
            owner = f"landmark {place.entry}" if place.kind == "landmark" else f"theme {place.entry}"
            yield from _with_its_legend(Site(speaker, place.name, owner, place))
    yield from (Country(speaker, terrain) for terrain in region.symbols)
    yield Road(speaker)


def _with_its_legend(site: "Site") -> Iterator[Topic]:
    yield site
    is_borrowed = site.speaker.is_villain  # A lair's old legend is nothing to the one who has moved in.
    for script in () if is_borrowed else site.speaker.scripts_of(site.legend):
        yield from_script(site.speaker, script, HERE if site.is_here else 0, place=site.label)


@lru_cache(maxsize=64)
def _names_for(name: str, is_here: bool) -> tuple[str, ...]:
    parts = (each for each in with_parts(name) if not each.endswith("'s"))  # The duchess is not her garden.
    return (*parts, *words_for("site" if is_here else "far_place"))


class Site(Topic):
    is_a_place = True
    is_plain_to_all = True

    def __init__(self, speaker: Speaker, title: str, legend: str, place: Place | None) -> None:
        play = speaker.play
        self.place = place
        self.legend = legend
        self.is_here = place is None or place is play.campaign.place

        name = in_a_sentence(title)
        names = _names_for(name, self.is_here)
        scripts = () if speaker.is_villain else (*_as_a_lair(speaker, place), chapter(play, legend).itself)
        super().__init__(speaker, f"place {title}", name, names, *scripts)
        self.roles = speaker.roles | {"place": name}
        self.nearness = HERE if self.is_here else 0.2
        self.is_at_hand = self.is_here
        if place and place.kind == "landmark":
            self.openers = [
                each.text for each in play.campaign.rumors if each.place == place.id and each.text
            ]

    def can_give(self, response: Response) -> bool:
        """Someone who is standing in it does not speak of it by hearsay."""
        is_inside = self.is_here and (self.speaker.band or self.speaker.is_companion)
        return super().can_give(response) and not (is_inside and Aspect.WITNESS in response.aspects)

    def recalled(self) -> Words:
        return self.whereabouts()

    @answers(Aspect.WHERE, Aspect.FAR)
    def whereabouts(self) -> Words:
        if self.place is None or self.is_here:
            is_a_local = self.speaker.band and not self.speaker.is_opposed
            return [
                *self.line("site.here", place=self.label),
                *(about_site.to_the_prize(self.speaker) if is_a_local else ()),
            ]
        return [rumors.reveal(self.play, self.place, "place.spoken")]

    @answers(Aspect.WHAT, Aspect.NEWS, Aspect.MORE)
    def rumor(self) -> Words:
        folk = self.speaker.townsperson
        known = conversation.known_to(self.play, folk) if folk else []
        fitting = [each for each in known if self.place and each.place == self.place.id]
        return conversation.share(self.play, folk, fitting[0]) if folk and fitting else []

    @answers(Aspect.WHAT, Aspect.NAME, Aspect.LOOK, unless_written=True)
    def by_name_only(self) -> Words:
        heard = [each for each in self.play.campaign.rumors if each.heard] if self.place else []
        if told := next((each for each in heard if self.place and each.place == self.place.id), None):
            return [rumors.worded(self.play, told)]
        prize = self.play.site.prize if self.is_here else None
        return [Recited(prize.hook, self.roles)] if prize else self.whereabouts()

    @answers(Aspect.WHO)
    def inhabitants(self) -> Words:
        return about_site.neighbors(self.speaker) if self.is_here and self.speaker.band else []

    @answers(Aspect.BOSS)
    def master(self) -> Words:
        themselves = [chapter(self.play, owner).speaker for owner in self.speaker.owners[:-1]]
        if self.speaker.band and (words := Topic(self.speaker, "", "", (), *themselves).written(Aspect.BOSS)):
            return words
        guardian = next((each for each in self.play.site.bands if each.guards and each.present), None)
        if not (self.is_here and self.speaker.band and guardian) or guardian is self.speaker.band:
            return []
        return self.line("site.master", foes=self.play.foes(guardian))

    @answers(Aspect.DANGER)
    def dangers(self) -> Words:
        is_a_friendly_local = self.is_here and self.speaker.band and not self.speaker.is_opposed
        dangers = about_site.facts_of(self.speaker, "trap", "fear", "craving")
        if not is_a_friendly_local:
            return []
        return about_site.tell_a_fact(self.speaker, dangers) or self.inhabitants()

    @answers(Aspect.DANGER, Aspect.ADVICE, Aspect.WHO, unless_written=True)
    def caution(self) -> Words:
        return self.line("site.caution", place=self.label)

    @answers(Aspect.OPINION, unless_written=True)
    def opinion(self) -> Words:
        if self.is_here and self.speaker.band:
            return self.line("site.home")
        return reply(self.speaker, "on site", name=self.label)

    @answers(Aspect.WITNESS, unless_written=True)
    def first_hand(self) -> Words:
        if self.is_here and self.speaker.band:
            return self.line("site.home")
        is_with_the_hero = self.speaker.is_companion and self.is_here
        return self.line("site.first-visit" if is_with_the_hero else "site.never-been", place=self.label)


def _as_a_lair(speaker: Speaker, place: Place | None) -> list[Written]:
    quest = speaker.quest
    if not (quest and place and place.id == quest.lair):
        return []
    return about_goal.script_of(speaker, f"villain {quest.villain.name}", about_goal.LAIR)


class Country(Topic):
    is_a_place = True
    is_plain_to_all = True
    is_listed = False

    def __init__(self, speaker: Speaker, terrain: str) -> None:
        script = chapter(speaker.play, f"terrain {terrain}").itself
        super().__init__(speaker, f"terrain {terrain}", f"the {terrain}", with_parts(terrain), script)

    @answers(Aspect.OPINION, unless_written=True)
    def opinion(self) -> Words:
        return reply(self.speaker, "on road", name=self.label)


class Road(Country):
    """The country that the hero is in, and the journey across it."""

    def __init__(self, speaker: Speaker) -> None:
        campaign = speaker.play.campaign
        super().__init__(speaker, campaign.region.terrain[campaign.cell])
        self.key = "road"
        self.label = "the road"
        self.names = (*words_for("road"), *(words_for("site") if campaign.place is None else ()))
        self.is_at_hand = campaign.place is None
        self.nearness = HERE if self.is_at_hand else 0.1

    @answers(Aspect.FAR, Aspect.WHERE, Aspect.WHEN)
    def way_left(self) -> Words:
        play = self.play
        region = play.campaign.region
        bound_for = next((each for each in region.places if each.id == play.state.bound_for), region.town)
        return [rumors.reveal(play, bound_for, "place.spoken")] if play.site.kind != "town" else []

    @answers(Aspect.DANGER, Aspect.ADVICE, Aspect.WHAT, unless_written=True)
    def caution(self) -> Words:
        return self.line("road.caution")
