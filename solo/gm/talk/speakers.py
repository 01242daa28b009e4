"""Whoever is being spoken to, and the entries whose words they have."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cached_property, lru_cache

from msgspec.structs import replace

from solo.gm.core import cast
from solo.gm.core.events import Role
from solo.gm.core.play import Play
from solo.gm.people import jobs, loyalty
from solo.gm.plots import status
from solo.gm.plots.live import LivePlot, live_plots
from solo.gm.plots.wording import as_text, roles_for
from solo.gm.talk.record import ROLE
from solo.gm.talk.scripts import Sieve, Written, chapter
from solo.packs.english import in_a_sentence
from solo.packs.talk import ANYONE, PART
from solo.speech.language import stems_in
from solo.world.beings import Band, Being
from solo.world.campaign import Quest
from solo.world.generate.campaign.towns import name_and_pronoun
from solo.world.notes import BandNote, PersonNote
from solo.world.people import Folk


class Kind(StrEnum):
    """What someone is to the hero. content/talk/listeners.toml has replies for some, as "any foe"."""

    COMPANION = auto()
    HIRELING = auto()
    NEIGHBOR = auto()
    CAPTIVE = auto()
    CREATURE = auto()
    FOE = auto()
    VILLAIN = auto()


class Speaker:
    """The hero is one too, when the GM answers from what they have learned."""

    def __init__(self, play: Play, being: Being, sieve: Sieve | None = None) -> None:
        """A caller that is after only some of their written topics says which, to spare making the rest."""
        self._sieve = sieve
        self._seen: dict[str, frozenset[str]] = {}
        campaign = play.state.campaign
        self.play = play
        self.being = being
        self.folk: Folk | None = campaign.folk.get(being.id) if campaign else None
        self.quest: Quest | None = campaign.quest if campaign else None
        self.band: Band | None = next((band for band in play.site.bands if being in band.members), None)

    def is_wanted(self, script: Written) -> bool:
        return self._sieve is None or self._sieve.passes(script)

    def scripts_of(self, owner: str) -> Sequence[Written]:
        whole = chapter(self.play, owner)
        if live := self.parts.get(owner):
            return list(filter(self.is_wanted, (_with_names_filled(live, each) for each in whole.topics)))
        return self._sieve.among(owner, whole) if self._sieve else whole.topics

    def stems_seen(self, live: LivePlot) -> frozenset[str]:
        """What `goal` shows of a plot. Every topic asks, so it is worked out once."""
        if live.run.name not in self._seen:
            texts = [each for each in status.texts_seen(live) if each]
            names = map(str, roles_for(live, " ".join(texts)).values())
            self._seen[live.run.name] = frozenset().union(*map(_stems_without_roles, (*texts, *names)))
        return self._seen[live.run.name]

    @property
    def is_hero(self) -> bool:
        return self.being is self.play.hero

    @property
    def is_companion(self) -> bool:
        return self.being in self.play.state.companions

    @property
    def is_villain(self) -> bool:
        return self.band is not None and BandNote.VILLAIN in self.band.notes and self.being.proper

    @property
    def is_opposed(self) -> bool:
        return self.band is not None and self.band.opposes

    @cached_property
    def kind(self) -> Kind:
        if self.is_companion:
            return Kind.COMPANION
        if self.is_opposed:
            return Kind.VILLAIN if self.is_villain else Kind.FOE
        if self.band:
            return Kind.CREATURE
        if self.being.captive:
            return Kind.CAPTIVE
        return Kind.HIRELING if self.being.for_hire else Kind.NEIGHBOR

    @property
    def townsperson(self) -> Folk | None:
        """Their mind, if they are at home in the town and have its rumors and wishes to tell."""
        return self.folk if self.band is None and not self.is_companion else None

    @property
    def knows_the_town(self) -> bool:
        return self.play.state.campaign is not None and self.band is None

    @property
    def goal_owner(self) -> str:
        """The goal's lines speak of the hero's kin as someone else, and of the trouble as still going on."""
        quest = self.quest
        if quest is None or not self.knows_the_town or self.play.state.ending or quest.freed:
            return ""
        return "" if self.being.name == name_and_pronoun(quest.kin)[0] else f"goal {quest.goal.name}"

    @property
    def trade(self) -> str:
        if self.being.creature:
            return self.being.creature.name
        return self.being.person.trade if self.being.person else ""

    @cached_property
    def regard(self) -> float:
        return loyalty.of(self.play, self.being)

    @cached_property
    def parts(self) -> dict[str, LivePlot]:
        """The owner of the script for each role that they fill in a plot, with that plot."""
        return {
            f"{PART} {live.run.name} {role}": live
            for live in live_plots(self.play)
            for role in (*live.plot.person, *live.plot.foes)
            if self._fills(live, role)
        }

    def _fills(self, live: LivePlot, role: str) -> bool:
        if role in live.plot.foes:
            return self.band is not None and live.band(role) is self.band
        return live.casting(role).name == self.being.name

    @property
    def _in_the_goal(self) -> list[str]:
        """The kin and the villain have their own side of the trouble to tell, while it lasts."""
        quest = self.quest
        if quest is None or self.play.state.ending:
            return []
        if self.being.name == name_and_pronoun(quest.kin)[0]:
            return [f"role kin in {quest.goal.name}"]
        return [f"role villain in {quest.goal.name}"] if self.is_villain else []

    @cached_property
    def owners(self) -> list[str]:
        """Where two of these have something to say on one point, the first is heard."""
        if self.is_hero:
            return []
        owners = [*self.parts, *self._in_the_goal, *owners_of(self.play, self.being, self.townsperson)]
        if self.band and self.band.want:
            owners.append(f"want {self.band.want.name}")
        if self.folk and not self.band:
            owners.append(f"voice {self.folk.voice}")
        return [*owners, ANYONE]

    @cached_property
    def roles(self) -> dict[str, Role]:
        """The names that any written line may use."""
        play = self.play
        roles: dict[str, Role] = {"hero": play.hero.name, "place": in_a_sentence(play.site.title)}
        for owner, live in self.parts.items():
            roles |= roles_for(live, chapter(play, owner).roles)
        return roles | (cast.cast_of(play) if self.quest else {})


def _with_names_filled(live: LivePlot, script: Written) -> Written:
    return replace(script, names=tuple(as_text(live, name) for name in script.names))


@lru_cache(maxsize=1024)
def _stems_without_roles(text: str) -> frozenset[str]:
    return frozenset(stems_in(ROLE.sub("", text)))


def owners_of(play: Play, being: Being, folk: Folk | None) -> list[str]:
    """The entries that describe someone: who they are, their own affairs, and last their trade."""
    if being.creature:
        return [f"creature {being.name}", f"creature {being.creature.name}"]

    trade = being.person.trade if being.person else ""
    owners = [f"person {being.name}", f"companion {being.name}", f"peddler {being.name}", f"creature {trade}"]
    return [
        *owners,
        *(affairs_of(play, folk) if folk else ()),
        f"resident {trade}",
        *_part_played(play, being),
    ]


def affairs_of(play: Play, folk: Folk) -> list[str]:
    job = jobs.job_of(play, folk)
    owners = [f"errand {job.errand.name}"] if job else []
    if folk.open_wish:
        owners.append(f"wish {folk.open_wish.name}")
    if folk.dread and PersonNote.DREAD in folk.notes:
        owners.append(f"dread {folk.dread.name}")
    return owners


def _part_played(play: Play, being: Being) -> list[str]:
    quest = play.state.campaign and play.campaign.quest
    if being.captive:
        is_kin = quest and being.name == name_and_pronoun(quest.kin)[0]
        return ["role captive kin", "role captive"] if is_kin else ["role captive"]
    if not quest:
        return []
    parts = {name_and_pronoun(quest.kin)[0]: "role kin", name_and_pronoun(quest.ally)[0]: "role ally"}
    return [parts[being.name]] if being.name in parts else []


def name_of(being: Being) -> str:
    return being.name if being.name[0].isupper() else f"the {being.name}"
