"""What people know of the villain, the levers and the hero's goal."""

from collections.abc import Iterator

from solo.gm.core.events import Happened, Recited
from solo.gm.core.play import Play
from solo.gm.people import conversation, rumors
from solo.gm.people.rumors import Words
from solo.gm.plots import objectives, status
from solo.gm.plots.live import live_plots
from solo.gm.story import calendar
from solo.gm.talk.answers import about_plots, about_site
from solo.gm.talk.answers.wayfinding import for_friends, route_to
from solo.gm.talk.replies import reply
from solo.gm.talk.scripts import Response, Written, chapter
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic, answers, from_script, with_parts, words_for
from solo.packs.plots.entries import LEVERS_PLOT
from solo.packs.talk import ENTRY, KIN
from solo.rules.coins import price_tag
from solo.speech.kinds import Aspect
from solo.speech.language import load_language, stems_in, telling_stems
from solo.world.campaign import ALLY, LEVERS, SECRET, SITE_LEVERS, WEAKNESS, Quest
from solo.world.generate.campaign.towns import name_and_pronoun
from solo.world.people import Rumor

NEAR = 0.3
LAIR = "lair"
WORDS_OF_A_SECRET = 2


def topics(speaker: Speaker) -> Iterator[Topic]:
    quest = speaker.quest
    if quest is None:
        return

    play = speaker.play
    yield Goal(speaker, quest)
    yield Kin(speaker, quest)
    if speaker.is_villain:
        yield from (SorePoint(speaker, quest, lever) for lever in SITE_LEVERS)
    else:
        yield Villain(speaker, quest)
        yield Lair(speaker, quest)
    if not speaker.knows_the_town:
        return

    scripts = speaker.scripts_of(f"villain {quest.villain.name}")
    yield from (from_script(speaker, each, NEAR) for each in scripts if each.names[0] != LAIR)
    for lever in LEVERS:
        if rumors.heard_of(play, lever):
            yield (topic := Lever(speaker, quest, lever))
            story = speaker.scripts_of(f"{lever} {quest.villain.name}")
            yield from (from_script(speaker, script, NEAR, **topic.roles) for script in story)
    victories = (act.thing for act in play.campaign.acts if act.kind == "victory")
    yield from (OldVillain(speaker, name) for name in victories if name != quest.villain.name)


def is_won_by_levers(quest: Quest) -> bool:
    """Under any other plot they are a side road, and advice about them would mislead."""
    return quest.goal.plot == LEVERS_PLOT


def are_levers_in_play(speaker: Speaker) -> bool:
    return any(map(status.shows_levers, live_plots(speaker.play)[:1]))


def next_move(speaker: Speaker) -> Words:
    if not (speaker.quest and speaker.knows_the_town) or speaker.play.state.ending:
        return []
    step = objectives.next_step(speaker.play)
    return [step.told if speaker.is_hero else Happened("counsel.next", {"what": step.what})]


def time_to_next_move(play: Play, quest: Quest, line: str) -> Words:
    due = calendar.next_stage_on(quest)
    if not due or quest.fate:
        return []
    return [Happened(line, {"villain": quest.villain.name, "days": max(1, due - play.state.day)})]


def script_of(speaker: Speaker, owner: str, name: str) -> list[Written]:
    """Townsfolk's words would sound wrong from a creature."""
    scripts = chapter(speaker.play, owner).topics if speaker.knows_the_town else ()
    return [each for each in scripts if each.names[0] == name]


def leads_on(speaker: Speaker, *levers: str) -> Words:
    """What they know of these levers and have not told, or else who does."""
    folk = speaker.townsperson
    known = conversation.known_to(speaker.play, folk) if folk else []
    leads = [each for each in known if each.lever in levers or (each.kind == "false" and WEAKNESS in levers)]
    return conversation.share(speaker.play, folk, leads[0]) if folk and leads else []


def who_would_know(speaker: Speaker) -> Words:
    """Someone who has news of the goal that the hero has not heard."""
    play = speaker.play
    if not (speaker.quest and speaker.knows_the_town):
        return []

    folk = speaker.townsperson
    pointers = [each for each in conversation.known_to(play, folk) if each.kind == "knower"] if folk else []
    if pointers:
        return rumors.hear(play, pointers[0])
    for other in play.campaign.townsfolk():
        is_open = any(each.lever and not each.guarded for each in conversation.known_to(play, other))
        if is_open and other.id != speaker.being.id:
            return [Happened("town.try", {"name": other.name, "trade": other.trade})]
    return []


def counsel(speaker: Speaker) -> Words:
    if not (speaker.quest and speaker.knows_the_town and speaker.play.is_abroad):
        return []
    if not objectives.next_step(speaker.play).objective.asks:
        return next_move(speaker)
    return leads_on(speaker, *LEVERS) or [*next_move(speaker), *who_would_know(speaker)]


def is_spoken_of(play: Play, quest: Quest, lever: str, text: str) -> bool:
    """The ally is called by name. The secret is told in any words that carry enough of it."""
    said = telling_stems(text)
    if lever == ALLY:
        return not said.isdisjoint(stems_in(" ".join([name_and_pronoun(quest.ally)[0], *words_for("ally")])))

    script = chapter(play, f"{SECRET} {quest.villain.name}").itself
    named = telling_stems(" ".join([*script.names, *words_for("secret")]))
    cues = {stem for each in script.responses for cue in each.cues for stem in cue}
    vague = load_language().light_stems | telling_stems(f"{quest.villain.name} {quest.villain.about}")
    substance = (telling_stems(quest.villain.secret.rumor) | cues) - vague
    return not said.isdisjoint(named) or len(said & substance) >= WORDS_OF_A_SECRET


def ransom(speaker: Speaker) -> Words:
    quest = speaker.quest
    if not (quest and quest.goal.ransom) or quest.fate:
        return []
    return [Happened("quest.ransom", {"price": price_tag(quest.goal.ransom)})]


class OfTheQuest(Topic):
    nearness = NEAR
    is_plain_to_all = True
    quest: Quest

    def lair(self) -> Words:
        """A lair is found by gathering levers or by walking there. Nobody in town can point to it."""
        play = self.play
        lair = play.campaign.region.place(self.quest.lair)
        if self.quest.besieged and not self.quest.fate:
            return self.line("plan.siege", **self.roles)
        if lair is play.campaign.place:
            return self.line("villain.further-in", **self.roles)
        if lair.known:
            return [
                *self.line("villain.holed-up", **self.roles | {"place": lair.name}),
                rumors.reveal(play, lair),
            ]
        way = self.line("villain.follow-leads") if is_won_by_levers(self.quest) else next_move(self.speaker)
        return [*self.line("villain.hidden", **self.roles), *way]


class Villain(OfTheQuest):
    nearness = 0.7
    related = "following"
    is_on_every_mind = True

    def __init__(self, speaker: Speaker, quest: Quest) -> None:
        villain = quest.villain
        names = (*with_parts(villain.name), *villain.creature.aliases, *words_for("villain"))
        scripts = [chapter(speaker.play, f"villain {villain.name}").itself] if speaker.knows_the_town else []
        super().__init__(speaker, f"villain {villain.name}", villain.name, names, *scripts)
        self.quest = quest
        self.pronoun = villain.creature.pronoun

    def can_give(self, response: Response) -> bool:
        """A hireling has only lately come to town."""
        is_first_hand = Aspect.WITNESS in response.aspects
        return super().can_give(response) and not (is_first_hand and self.speaker.being.for_hire)

    @property
    def is_placed(self) -> bool:
        return self.play.campaign.region.place(self.quest.lair).known

    def recalled(self) -> Words:
        return self.fate() or [*self.reputation(), *(self.lair() if self.is_placed else ())]

    @answers(Aspect.NOW)
    def fate(self) -> Words:
        return self.line("talk.old-villain", **self.roles) if self.quest.fate else []

    @answers(Aspect.WHAT, Aspect.WHO, Aspect.WHY, Aspect.WANTS, Aspect.HAPPENED, unless_written=True)
    def reputation(self) -> Words:
        if self.speaker.band:
            return self.line("villain.by-repute", **self.roles)
        return [Recited(self.quest.villain.about, self.roles)]

    @answers(Aspect.LOOK, unless_written=True)
    def look(self) -> Words:
        return [Recited(look)] if (look := self.quest.villain.creature.look) else []

    @answers(Aspect.WHERE, Aspect.FAR, Aspect.HOME)
    def whereabouts(self) -> Words:
        return self.fate() or self.lair()

    @answers(Aspect.DANGER, Aspect.COUNT)
    def face_to_face(self) -> Words:
        band = self.play.opposition
        if band is None or band.leader.name != self.label:
            return []
        return about_site.counsel(self.speaker) or self.line("villain.guards", count=len(band.present) - 1)

    @answers(Aspect.OPINION)
    def companions_opinion(self) -> Words:
        return self.opinion() if self.speaker.being.for_hire else []

    @answers(Aspect.OPINION, Aspect.DANGER, unless_written=True)
    def opinion(self) -> Words:
        return reply(self.speaker, "on villain", name=self.label)

    @answers(Aspect.FEARS)
    def weakness(self) -> Words:
        return leads_on(self.speaker, WEAKNESS) or self._heard(WEAKNESS) or self.lead() or self._try_another()

    @answers(Aspect.SECRET)
    def secret(self) -> Words:
        return leads_on(self.speaker, SECRET) or self._heard(SECRET) or self.lead() or self._try_another()

    @answers(Aspect.ADVICE, Aspect.NEWS, Aspect.MORE)
    def lead(self) -> Words:
        return leads_on(self.speaker, *LEVERS)

    @answers(Aspect.ADVICE, unless_written=True)
    def advice(self) -> Words:
        return [*self.line("villain.not-by-force", **self.roles), *who_would_know(self.speaker)]

    @answers(Aspect.PLANS, Aspect.DOING)
    def plan(self) -> Words:
        return self.fate() or self.written(Aspect.WANTS)

    def _heard(self, lever: str) -> Words:
        rumor = rumor_of(self.speaker, lever)
        is_common_talk = rumor and rumor.heard and self.speaker.knows_the_town
        return [rumors.worded(self.play, rumor)] if rumor and is_common_talk else []

    def _try_another(self) -> Words:
        return [*self.line("villain.no-lever", **self.roles), *who_would_know(self.speaker)]


def rumor_of(speaker: Speaker, lever: str) -> Rumor | None:
    return next((each for each in speaker.play.campaign.rumors if each.lever == lever and each.text), None)


class Lair(OfTheQuest):
    """Until it is found, when it becomes a place like any other."""

    nearness = 0.0
    is_listed = False

    def __init__(self, speaker: Speaker, quest: Quest) -> None:
        super().__init__(speaker, "lair", "the lair", words_for("lair"))
        self.quest = quest

    def recalled(self) -> Words:
        return self.whereabouts() if self.play.campaign.region.place(self.quest.lair).known else []

    @answers(Aspect.WHAT, Aspect.WHERE, Aspect.FAR, Aspect.NAME, Aspect.ADVICE)
    def whereabouts(self) -> Words:
        return self.lair()


class Lever(OfTheQuest):
    nearness = 0.5

    def __init__(self, speaker: Speaker, quest: Quest, lever: str) -> None:
        written = quest.lever(lever)
        ally, pronoun = name_and_pronoun(quest.ally)
        label = ally if lever == ALLY else f"the {written.item or lever}"
        script = chapter(speaker.play, f"{lever} {quest.villain.name}").itself
        super().__init__(speaker, f"{lever} {quest.villain.name}", label, with_parts(label), script)
        self.quest = quest
        self.lever = lever
        self.openers = [written.rumor]
        self.place = self.play.campaign.region.place(quest.sites[lever]) if lever in quest.sites else None
        self.roles = speaker.roles | ({"place": self.place.name} if self.place else {})
        self.pronoun = pronoun if lever == ALLY else self.pronoun

    def recalled(self) -> Words:
        return [*self.rumor(), *self.whereabouts()]

    @answers(Aspect.WHAT, Aspect.WHO, Aspect.WHY, Aspect.HOW, Aspect.ADVICE, unless_written=True)
    def rumor(self) -> Words:
        return [Recited(self.openers[0], self.roles)]

    @answers(Aspect.DANGER, unless_written=True)
    def guards(self) -> Words:
        return self.line("site.caution", place=self.place.name) if self.place else []

    @answers(Aspect.OPINION, unless_written=True)
    def prospects(self) -> Words:
        return self.line("lever.would-shake", **self.roles, thing=self.label, count=self.quest.resolve)

    @answers(Aspect.WHERE, Aspect.FAR)
    def whereabouts(self) -> Words:
        if self.place is None:
            return []
        if self.lever in self.quest.gained:
            return self.line("lever.found", thing=self.label)
        where = rumors.whereabouts(self.play, self.place)
        return self.line("lever.at", thing=self.label, place=self.place.name, where=where)


class SorePoint(Topic):
    """A lever, to the villain. Only the thing itself, or the ally in person, has any effect."""

    nearness = 0.8
    is_listed = False
    is_plain_to_all = True

    def __init__(self, speaker: Speaker, quest: Quest, lever: str) -> None:
        label = name_and_pronoun(quest.ally)[0] if lever == ALLY else f"the {quest.lever(lever).item}"
        super().__init__(
            speaker, f"sore {lever}", label, [label, label.rpartition(" ")[2]] if lever == ALLY else [label]
        )

    @answers(*Aspect, unless_written=True)
    def flinch(self) -> Words:
        return self.line("villain.sore", thing=self.label)


class Goal(OfTheQuest):
    """What its plot says of it has today's numbers, and so comes before what the goal says."""

    is_common_talk = True

    def __init__(self, speaker: Speaker, quest: Quest) -> None:
        goal = quest.goal
        wanted = [name for each in (goal.prize, *goal.parts) for name in with_parts(each)]
        owner = speaker.goal_owner
        live = live_plots(speaker.play)[0]
        plots_own = about_plots.scripts_named(live, ENTRY) if owner else []
        names = (*words_for("goal"), *wanted)
        super().__init__(
            speaker, f"goal {goal.name}", "your goal", names, *plots_own, chapter(speaker.play, owner).itself
        )
        self.roles = self.roles | about_plots.roles_in(live, plots_own)
        self.can_place_itself = not is_won_by_levers(quest)
        self.quest = quest
        self.nearness = 0.1
        self.is_listed = False

    def recalled(self) -> Words:
        return [Recited(self.quest.goal.task, self.roles)]

    @answers(Aspect.WHAT, Aspect.WHO, Aspect.WHY, Aspect.HAPPENED, unless_written=True)
    def whose_doing(self) -> Words:
        if self.speaker.is_villain:
            return ransom(self.speaker) or self.line("villain.will-not")
        return self.line("goal.villains-doing", **self.roles)

    @answers(Aspect.WHERE, Aspect.FAR)
    def whereabouts(self) -> Words:
        if self.speaker.is_villain:
            return self.whose_doing()
        if is_won_by_levers(self.quest) or self.speaker.band:
            return [*self.whose_doing(), *self.lair()]
        return [*self.written(Aspect.WHERE), *next_move(self.speaker)]

    @answers(Aspect.ADVICE, Aspect.HOW, unless_written=True)
    def advice(self) -> Words:
        return counsel(self.speaker)

    @answers(Aspect.OPINION, unless_written=True)
    def opinion(self) -> Words:
        return reply(self.speaker, "on goal", name=self.label)

    @answers(Aspect.WHEN, unless_written=True)
    def time_left(self) -> Words:
        return time_to_next_move(self.play, self.quest, "goal.time-left")

    def deadline(self) -> Words:
        """The goal's own "when" may only say when the trouble began."""
        written = next((each for each in self.responses if Aspect.DEADLINE in each.aspects), None)
        return [self.next_line(written)] if written else self.time_left()


class Kin(OfTheQuest):
    """The one for whose sake the hero set out."""

    nearness = 0.6
    related = "captivity"
    is_common_talk = True

    def __init__(self, speaker: Speaker, quest: Quest) -> None:
        name, pronoun = name_and_pronoun(quest.kin)
        scripts = script_of(speaker, speaker.goal_owner, KIN)
        if speaker.is_villain:
            own = chapter(speaker.play, f"role villain in {quest.goal.name}").topics
            scripts = [each for each in own if each.names[0] == KIN]
        names = [name, *words_for("kin")] if name != speaker.being.name else []
        super().__init__(speaker, "kin", name, names, *scripts)
        self.quest = quest
        self.pronoun = pronoun
        self.is_listed = bool(names)  # They are not offered as a subject to themselves.
        self.is_own = speaker.is_villain and bool(scripts)
        self.can_place_itself = not is_won_by_levers(quest)

    @property
    def _is_held(self) -> bool:
        return self.quest.goal.captive and not self.quest.freed

    def recalled(self) -> Words:
        return [Recited(self.quest.goal.hook, self.roles)]

    @answers(Aspect.WHERE, Aspect.FAR)
    def whereabouts(self) -> Words:
        if not self._is_held:
            return self.line("person.dead", name=self.label) if self.quest.goal.mourned else []
        if self.speaker.is_villain:
            return self.line("villain.holds", name=self.label)
        cells = (room for room in self.play.site.rooms for each in room.people if each.name == self.label)
        if self.speaker.band and (cell := next(cells, None)):
            kept = self.line("kin.kept", name=self.label, room=cell.name)
            return for_friends(self.speaker, [*kept, *route_to(self.speaker, cell)])
        if is_won_by_levers(self.quest) or self.speaker.band:
            return [*self.line("kin.held", **self.roles), *self.lair()]
        return [*self.line("kin.carried-off", **self.roles), *next_move(self.speaker)]

    @answers(Aspect.WHAT, Aspect.WHO, Aspect.WHY, Aspect.NOW, Aspect.HAPPENED, unless_written=True)
    def plight(self) -> Words:
        return self.whereabouts()


class OldVillain(Topic):
    is_plain_to_all = True

    def __init__(self, speaker: Speaker, name: str) -> None:
        super().__init__(speaker, f"villain {name}", name, with_parts(name))

    @answers(*Aspect, unless_written=True)
    def fate(self) -> Words:
        return self.line("talk.old-villain", villain=self.label)
