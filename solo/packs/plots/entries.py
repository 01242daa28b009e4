"""A plot: roles, counters, and a graph of what can happen. docs/plots.md describes every field."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from sys import intern
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from solo.packs.entries import Entry, Pronoun
from solo.packs.talk import Script

Phrases = str | list[str]
"""Conditions that must all hold, or outcomes to carry out in order."""

Result = Literal["won", "lost", "over"]
RoleKind = Literal["place", "person", "thing", "foes", "faction", "pick"]
Somebody = Literal["townsfolk", "inn", "law", "shop", "healer", "companion", "stranger", "captive"]

LEVERS_PLOT = "levers"
DAYS_A_STAGE = 10
STRONGEST = 100


class Part(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    pass


class PlaceRole(Part, kw_only=True):
    kind: Literal["site", "spot"] = "site"
    """A site has rooms, and a spot is one place in the open."""
    title: Phrases = []
    days: tuple[int, int] | None = None
    """The nearest to town that it lies, and the farthest."""
    beside: str = ""
    apart: bool = False
    known: bool = False
    theme: str = ""
    rooms: int = 0
    strong: bool = False
    text: str = ""
    details: dict[str, str] = {}


class PersonRole(Part, kw_only=True):
    kind: Somebody = "stranger"
    called: str = ""
    pronoun: Pronoun | None = None
    at: str = ""
    trade: str = ""
    scene: str = ""
    look: str = ""
    pitch: str = ""
    details: dict[str, str] = {}


class ThingRole(Part, kw_only=True):
    called: str
    look: str
    writing: str = ""
    aliases: list[str] = []
    heavy: bool = False
    at: str = ""


class FoesRole(Part, kw_only=True):
    row: str = "minions"
    """An encounter row, or else `minions`, `thugs`, `wild`, `peril` or a faction's role."""
    strength: Annotated[int, Meta(le=STRONGEST)] = 0
    """The hit dice that they are made up to, against heroes of ordinary HP."""
    leader: bool = False
    """Whether their leader has a name."""
    stance: Literal["wary", "hostile", "hunting"] = "wary"
    at: str = ""
    room: Literal["entrance", "inside", "innermost"] = "inside"
    carries: str = ""
    activity: str = ""


class PickRole(Part, kw_only=True):
    of: list[str] | dict[str, str]
    """Its values, with the words for each. A value that is a role's name makes it stand for that role."""
    unlike: list[str] = []


class Passage(Part, kw_only=True):
    """Something told and done. Its fields take effect in this order."""

    when: Phrases = []
    text: str = ""
    says: str = ""
    does: Phrases = []
    test: str = ""
    passed: "Passage | None" = None
    failed: "Passage | None" = None
    case: "list[Passage]" = []
    """Only the first that holds."""
    also: "list[Passage]" = []
    """Each that holds."""

    def within(self) -> "Iterator[Passage]":
        """Itself, and every passage that it can lead to."""
        yield self
        for each in (self.passed, self.failed, *self.case, *self.also):
            if each:
                yield from each.within()


class Choice(Passage, kw_only=True):
    label: str
    note: str = ""
    cues: list[str] = []
    examples: list[str] = []
    """Whole lines in which a player might take it."""
    gold: int | str = 0
    days: int = 0
    sure: str = ""
    """What the GM asks first, if it cannot be taken back."""
    wise: Phrases | None = None
    """When a careful player would take it, from what they can see."""


class Option(Choice, kw_only=True, rename={"party": "with"}):
    """A choice that stays open."""

    at: str = ""
    party: str = ""
    again: bool = False
    under: str = ""
    """The earlier option that lists it. That one is a heading, and does nothing else."""


class Incident(Passage, kw_only=True, rename={"party": "with"}):
    """Something that happens as soon as its conditions hold."""

    party: str = ""
    every: int = 0
    road: bool = False
    pressing: bool = False
    """On the road, it comes on the first quiet day in the open, and does not wait its turn."""
    choice: list[Choice] = []

    def within(self) -> Iterator[Passage]:
        yield from super().within()
        for each in self.choice:
            yield from each.within()


class Objective(Part, kw_only=True):
    text: str
    """What to do, as it reads after "Next:"."""
    when: Phrases = []
    at: Phrases = []
    asks: bool = False
    """It is met by asking around."""
    also: bool = False
    """`goal` shows it even when another comes first."""
    hints: list[str] = []


class PlotEnding(Passage, kw_only=True):
    result: Result


class Status(Part, kw_only=True):
    label: str
    text: str
    when: Phrases = []
    cues: list[str] = []
    """Words that a question has when this row answers it, in any order."""
    deadline: bool = False
    """It answers "how long do I have?"."""


class Plot(Entry, kw_only=True, dict=True):
    pace: int = DAYS_A_STAGE
    """The days between the stages of the villain's plan."""
    levers: Phrases | None = None
    """When `goal` shows how the four levers stand."""
    lair: PlaceRole | None = None
    place: dict[str, PlaceRole] = {}
    person: dict[str, PersonRole] = {}
    thing: dict[str, ThingRole] = {}
    foes: dict[str, FoesRole] = {}
    pick: dict[str, PickRole] = {}
    words: dict[str, str] = {}
    """Pieces of text, which a companion whose matter it is may have their own versions of."""
    counter: dict[str, int | str] = {}
    sum: dict[str, str] = {}
    status: list[Status] = []
    objective: dict[str, Objective] = {}
    option: dict[str, Option] = {}
    incident: dict[str, Incident] = {}
    ending: dict[str, PlotEnding] = {}
    epilogue: list[Passage] = []
    talk: Script = {}

    @cached_property
    def shortlists(self) -> dict[object, Any]:
        """For gm/plots/shortlists.py, so that what it works out lasts no longer than the plot."""
        return {}

    @cached_property
    def headings(self) -> set[str]:
        """The options that others are listed under."""
        return {each.under for each in self.option.values() if each.under}

    @cached_property
    def option_words(self) -> dict[str, list[tuple[list[frozenset[str]], frozenset[str]]]]:
        """For each option, the words of each phrase that names it, and all its words, less the roles.

        It is listed under each of its words, and under "" if a phrase is nothing but roles.
        """
        found = defaultdict(list)
        for key, option in self.option.items():
            phrases = [option.label, *(cue for cue in option.cues if " " in cue or key in self.headings)]
            names = list(map(_fixed_words, phrases))
            every_word = _fixed_words(" ".join([option.label, *option.cues, *option.examples]))
            words = names, every_word
            for word in every_word if all(names) else [""]:
                found[word].append(words)
        return dict(found)

    @cached_property
    def own_roles(self) -> dict[str, RoleKind]:
        sections: dict[RoleKind, list[str]] = {
            "place": [*self.place],
            "person": [*self.person],
            "thing": [*self.thing],
            "foes": [*self.foes],
            "pick": [*self.pick],
        }
        return {name: kind for kind, names in sections.items() for name in names}


class Faction(Entry, kw_only=True):
    about: str
    row: str
    seeks: Literal["ruins", "roads", "rivals"]
    wants: str
    marches: str
    takes: str


SHARED_ROLES: dict[str, RoleKind] = {
    **dict.fromkeys(("town", "lair", "site1", "site2", "site3", "here"), "place"),
    **dict.fromkeys(("kin", "ally"), "person"),
    **dict.fromkeys(("weakness", "bargain", "prize", "part1", "part2", "part3"), "thing"),
    **dict.fromkeys(("first", "second", "third", "holder"), "faction"),
    **dict.fromkeys(("fate", "ends", "calling"), "pick"),
    "villain": "foes",
}
"""Those that every plot has, from the goal that is being pursued."""


def each_of(phrases: Phrases) -> list[str]:
    return [phrases] if isinstance(phrases, str) else phrases


def _fixed_words(text: str) -> frozenset[str]:
    fixed = re.sub(r"\{.*?\}|'s\b|\b(?:an?|the)\b", "", text.lower())
    return frozenset(map(intern, re.findall(r"\w+", fixed)))
