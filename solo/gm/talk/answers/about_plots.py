"""What people know of the plots that are under way, and of the factions."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from solo.gm.core.events import Happened, Recited, Role
from solo.gm.people import rumors
from solo.gm.people.rumors import Words
from solo.gm.plots import factions, status
from solo.gm.plots.live import LivePlot, live_plots
from solo.gm.plots.wording import as_text, recited, roles_for
from solo.gm.talk.answers import wayfinding
from solo.gm.talk.scripts import Response, Written, chapter, heading, written
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic, answers, from_script, with_parts
from solo.packs.plots.entries import LEVERS_PLOT
from solo.packs.talk import ENTRY, KIN
from solo.speech.kinds import Aspect
from solo.speech.language import telling_stems
from solo.speech.utterances import Utterance
from solo.world.campaign import PART_ROLES
from solo.world.factions import FactionState
from solo.world.generate.campaign.towns import PRONOUNS
from solo.world.region import Place

NEAR = 0.4
GOALS_THINGS = ("prize", *PART_ROLES)


def topics(speaker: Speaker) -> Iterator[Topic]:
    if not speaker.knows_the_town:
        return
    for power in speaker.play.campaign.powers:
        yield (faction := FactionTopic(speaker, power))
        yield from (from_script(speaker, each, NEAR) for each in speaker.scripts_of(faction.key))
    for live in live_plots(speaker.play):
        yield from _common_talk(speaker, live)
        yield from _players(speaker, live)
        if live.is_the_goal and live.run.name != LEVERS_PLOT:
            things = (each for each in (*GOALS_THINGS, *live.plot.thing) if live.casting(each).name)
            yield from (Sought(speaker, live, each) for each in things)


def _common_talk(speaker: Speaker, live: LivePlot) -> "Iterator[CommonTalk]":
    """Where the plot and its goal have a topic of one name, the plot's lines come first."""
    of_the_goal = chapter(speaker.play, speaker.goal_owner).topics if live.is_the_goal else ()
    unmatched = {each.names[0]: each for each in of_the_goal if each.names[0] != KIN}
    keys = [each for each in live.plot.talk if each.partition("|")[0] != ENTRY]
    for key in keys:
        named = heading(f"plot {live.run.name}", as_text(live, key))
        namesakes = list(filter(None, [unmatched.pop(named.names[0], None)]))
        if any(map(speaker.is_wanted, (named, *namesakes))):
            topic = CommonTalk(speaker, live, [_script(live, key), *namesakes])
            topic.is_on_every_mind = live.is_the_goal and key == keys[0] and topic.pronoun == "they"
            yield topic
    yield from (CommonTalk(speaker, live, [each]) for each in unmatched.values() if speaker.is_wanted(each))


def said_before(speaker: Speaker, said: Utterance) -> Words:
    """What they answered when an option put this question to them, so that they do not now deny knowing."""
    for live in live_plots(speaker.play):
        for key, option in live.plot.option.items():
            is_theirs = option.party and live.casting(option.party).name == speaker.being.name
            if is_theirs and option.says and key in live.run.counts and not (option.gold or option.days):
                words = telling_stems(as_text(live, " ".join([option.label, *option.cues])))
                if said.telling and said.telling <= said.found_in(words):
                    return [recited(live, option.says)]
    return []


def alibi_of(speaker: Speaker) -> Words:
    """A suspect's is for an option to draw out. After that, they repeat it."""
    for live in live_plots(speaker.play):
        for key, option in live.plot.option.items():
            is_theirs = option.party and live.casting(option.party).name == speaker.being.name
            if is_theirs and Aspect.ALIBI in option.cues:
                is_told = option.says and key in live.run.counts
                return [recited(live, option.says) if is_told else Happened("self.alibi-untold")]
    return []


def _script(live: LivePlot, names: str) -> Written:
    return written(f"plot {live.run.name}", as_text(live, names), live.plot.talk[names])


def scripts_named(live: LivePlot, name: str) -> list[Written]:
    return [_script(live, names) for names in live.plot.talk if names.partition("|")[0] == name]


def roles_in(live: LivePlot, scripts: Iterable[Written]) -> dict[str, Role]:
    responses = (response for script in scripts for response in script.responses)
    return roles_for(live, " ".join(line for each in responses for line in each.lines))


def _players(speaker: Speaker, live: LivePlot) -> "Iterator[Player]":
    """Anyone of the town, or within call, is a neighbor."""
    strangers = (role for role, each in live.plot.person.items() if each.kind in ("stranger", "captive"))
    leaders = (role for role, each in live.plot.foes.items() if each.leader)
    for role in (*strangers, *leaders):
        name = live.casting(role).name
        if name and name != speaker.being.name and not live.folk(role) and not live.being(role):
            yield Player(speaker, live, role)


class OfAPlot(Topic):
    """The hero knows of it if `goal` shows its name, or someone has brought it up."""

    is_common_talk = True
    live: LivePlot

    @cached_property
    def is_known(self) -> bool:
        return super().is_known or any(map(self.speaker.stems_seen(self.live).issuperset, self.name_stems))


class CommonTalk(OfAPlot):
    nearness = NEAR

    def __init__(self, speaker: Speaker, live: LivePlot, scripts: list[Written]) -> None:
        super().__init__(speaker, scripts[0].key, scripts[0].label, (), *scripts)
        self.live = live
        self.roles = speaker.roles | roles_in(live, scripts)
        cast = map(live.casting, (*live.plot.person, *live.plot.foes))
        if not scripts[0].pronoun and (
            named := next((each for each in cast if each.name == self.label), None)
        ):
            self.pronoun = PRONOUNS.get(named.value, "he she")

    @property
    def is_placed(self) -> bool:
        return False

    def recalled(self) -> Words:
        what = next((each for each in self.responses if Aspect.WHAT in each.aspects), None)
        return [as_common_talk(self, what)] if what else []


def as_common_talk(topic: Topic, response: Response) -> Happened:
    words = Recited(response.lines[0], topic.roles)
    return Happened("recall.common", {"town": topic.play.campaign.region.town.name, "words": words})


class Player(OfAPlot):
    """A stranger, or the leader of some foes, who is somewhere else."""

    nearness = 0.2

    def __init__(self, speaker: Speaker, live: LivePlot, role: str) -> None:
        casting = live.casting(role)
        person = live.plot.person.get(role)
        self.trade = person.trade if person else ""
        names = (*with_parts(casting.name), self.trade)
        super().__init__(speaker, f"player {casting.name}", casting.name, names)
        self.live = live
        self.role = role
        self.pronoun = PRONOUNS.get(casting.value, "they")

    def recalled(self) -> Words:
        return self.introduction()

    @answers(Aspect.WHAT, Aspect.WHO, Aspect.NAME, Aspect.WORK)
    def introduction(self) -> Words:
        trade = self.line("person.is", name=self.label, trade=self.trade) if self.trade else []
        return [*trade, *self.whereabouts()] or self.line("person.only-a-name", name=self.label)

    @answers(Aspect.WHERE, Aspect.FAR, Aspect.HOME, Aspect.NOW)
    def whereabouts(self) -> Words:
        if self.live.casting(self.role).fate == "gone":
            return self.line("person.no-more", name=self.label)
        place = self.live.place_of(self.role)
        foes = self.live.plot.foes.get(self.role)
        has_slipped_off = foes and not (foes.at and place is self.live.place_of(foes.at))
        return [] if has_slipped_off else _lying_at(self, place)


class Sought(OfAPlot):
    """Where a thing is, once `goal` points to it. Scripts say the rest."""

    nearness = 0.6
    is_listed = False
    can_place_itself = True

    def __init__(self, speaker: Speaker, live: LivePlot, role: str) -> None:
        name = live.casting(role).name
        aliases = live.plot.thing[role].aliases if role in live.plot.thing else ()
        super().__init__(
            speaker, f"sought {name}", f"the {name}", (name, *with_parts(name.rpartition("'s ")[2]), *aliases)
        )
        self.live = live
        self.role = role

    @answers(Aspect.WHERE, Aspect.FAR)
    def whereabouts(self) -> Words:
        is_sought = self.role in status.roles_sought(self.live)
        place = self.live.place_of(self.role) if is_sought else None
        if place is None or place is not self.play.campaign.place or self.play.is_abroad:
            return _lying_at(self, place)
        if self.speaker.is_hero:
            return self.line("lever.inside", thing=self.label)
        return [*self.line("lever.inside", thing=self.label), *wayfinding.way_on(self.speaker)]


def _lying_at(topic: Topic, place: Place | None) -> Words:
    if place is None or not place.known:
        return []
    return topic.line(
        "lever.at", thing=topic.label, place=place.name, where=rumors.whereabouts(topic.play, place)
    )


class FactionTopic(Topic):
    nearness = NEAR
    is_plain_to_all = True

    def __init__(self, speaker: Speaker, power: FactionState) -> None:
        owner = f"faction {power.name}"
        script = chapter(speaker.play, owner).itself
        super().__init__(speaker, owner, power.name, with_parts(power.name), script)
        self.power = power
        self.pronoun = "they"

    def recalled(self) -> Words:
        return [*self.about(), *self.standing()]

    @answers(Aspect.WHAT, Aspect.WHO, Aspect.OPINION, Aspect.HAPPENED, Aspect.LOOK)
    def about(self) -> Words:
        return [Recited(self.power.faction.about)]

    @answers(Aspect.WANTS, Aspect.WHY, Aspect.PLANS, Aspect.ADVICE, Aspect.MORE)
    def wants(self) -> Words:
        return [Recited(self.power.faction.wants)]

    @answers(Aspect.WHERE, Aspect.FAR, Aspect.NOW, Aspect.DOING, Aspect.COUNT, Aspect.DANGER, Aspect.HOME)
    def standing(self) -> Words:
        return [factions.summary(self.play, self.power)]
