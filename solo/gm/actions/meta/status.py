"""Asking the GM where things stand. None of it takes any time."""

from solo.gm.actions import circumstances
from solo.gm.actions.action import Action, Pace
from solo.gm.body import light
from solo.gm.body.harm import CONDITIONS
from solo.gm.core.events import Happened, KitShown, Listed, MapShown, RegionShown, Titled
from solo.gm.core.play import Play
from solo.gm.core.state import AFTER_DAWN, DAY, HOUR
from solo.gm.core.verdicts import Refusal
from solo.gm.fight import odds, turns
from solo.gm.site import rooms
from solo.rules.coins import price_tag
from solo.rules.monsters import Monster
from solo.rules.rolls import sum_of
from solo.rules.traits import Trait
from solo.world.beings import Being

DAWN = 6
"""The hour on the clock."""


class Look(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        play = self.play
        rooms.describe(play)
        if play.state.battle:
            turns.show_fight(play)


class ShowExits(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        rooms.show_ways(self.play)


class ShowMap(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        play = self.play
        site = play.site
        play.events.append(MapShown(site, play.room))

        crossed = (site.room(end) for way in site.ways if way.has(Trait.WALKED) for end in way.ends)
        if not all(room.visited or room.charted for room in crossed):
            play.tell("map.dark")


class ShowInventory(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        play = self.play
        for being in play.party:
            items = [(thing, play.rules.burden(thing), play.rules.rating(thing)) for thing in being.kit]
            play.events.append(KitShown(being, items, play.rules.load(being.actor)))
        play.tell("purse", coins=price_tag(play.hero.coins))


class ShowSheet(Action):
    """The hero's sheet, or a friend's. While the hero is being made, it has only the figures so far."""

    pace = Pace.FREE
    prefers = ("friend",)

    def verify(self) -> None:
        self._being()

    def perform(self) -> None:
        play = self.play
        being = self._being()
        figures = dict(play.rules.figures(being.actor))

        if play.state.made:
            play.events.append(Titled(f"{being.name}, level {being.level} {play.calling(being)}"))
            figures = self._with_hp_and_attacks(being, figures)

        rows = [(label, Happened("tally.text", {"text": text})) for label, text in figures.items()]
        play.events.append(Listed(rows))

        magic = play.rules.magic
        if magic and play.state.made and magic.spells(being.sheet):
            _list_spells(play, being)

    def _being(self) -> Being:
        being = self.target or self.play.hero
        if isinstance(being, Being) and not isinstance(being.sheet, Monster) and not being.creature:
            return being
        raise self.unsuitable() if self.play.state.made else Refusal("refuse.answer-first")

    def _with_hp_and_attacks(self, being: Being, figures: dict[str, str]) -> dict[str, str]:
        profile = self.play.rules.profile(being.actor)
        weapons = [weapon for weapon in (profile.melee, profile.missile) if weapon]
        attacks = [f"{each.name} {sum_of(each.modifiers):+} for {each.damage}" for each in weapons]
        return {"HP": f"{being.hp} of {profile.max_hp}", **figures, "Attacks": ", ".join(attacks)}


class ShowSpells(Action):
    pace = Pace.FREE

    def verify(self) -> None:
        magic = self.play.rules.magic
        if not magic:
            raise Refusal("refuse.no-magic")
        if not self.play.state.made:
            raise Refusal("refuse.answer-first")
        if not magic.spells(self.play.hero.sheet):
            raise Refusal("refuse.no-spells")

    def perform(self) -> None:
        _list_spells(self.play, self.play.hero)


def _list_spells(play: Play, being: Being) -> None:
    magic = play.rules.magic
    assert magic

    left, most = magic.points(being.sheet)
    play.tell("magic.points", who=being, left=left, most=most)

    rows = [
        (spell.name, Happened("magic.spell", {"cost": spell.mp, "summary": spell.summary}))
        for spell in magic.spells(being.sheet)
    ]
    play.events.append(Listed(rows))


def vitals(play: Play) -> list[Happened]:
    """The status bar, and the first line of `status`."""
    hero = play.hero
    health = Happened("status.hp", {"hp": hero.hp, "most": play.rules.max_hp(hero.sheet)})
    parts = [health, _magic_status(play), light.status(play), _load_status(play), _time_status(play)]
    return [part for part in parts if part]


def _magic_status(play: Play) -> Happened | None:
    if not play.rules.magic:
        return None

    left, most = play.rules.magic.points(play.hero.sheet)
    return Happened("status.mp", {"left": left, "most": most}) if most else None


def _load_status(play: Play) -> Happened:
    load = play.rules.load(play.hero.actor)
    line = "status.slowed" if load.slowed else "status.load"
    return Happened(line, {"carried": f"{load.carried:.3g}", "limit": f"{load.limit:g}", "unit": load.unit})


def _time_status(play: Play) -> Happened:
    since_midnight = (play.state.minutes + AFTER_DAWN + DAWN * HOUR) % DAY
    hours, minutes = divmod(since_midnight, HOUR)
    return Happened("status.time", {"day": play.state.day, "clock": f"{hours}:{minutes:02}"})


class ShowStatus(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        play = self.play
        play.events.append(Titled(play.hero.name, vitals(play)))

        rows = [(being, Happened("survey.state", {"state": self._state_of(being)})) for being in play.party]
        play.events.append(Listed(rows))

    def _state_of(self, being: Being) -> str:
        play = self.play
        health = [f"{being.hp}/{play.rules.max_hp(being.sheet)} HP"]
        if being.health == "down":
            health.append("down")

        lasting = [
            f"{name} for {until - play.state.minutes} min"
            for name, until in being.conditions.items()
            if until and name in CONDITIONS
        ]
        return ", ".join([*health, *being.actor.ailments, *lasting])


class ShowOdds(Action):
    """Its refusals are not foreseeable, since they depend on who is next door."""

    pace = Pace.FREE
    prefers = ("band", "foe")

    def perform(self) -> None:
        odds.estimate(self.play, odds.band_in_mind(self.play, self.target))


class ShowRegion(Action):
    """The map of the region, which is also what `map` means out of doors."""

    pace = Pace.FREE

    def applies(self) -> bool:
        return circumstances.out_of_doors(self)

    def verify(self) -> None:
        circumstances.require_campaign(self)

    def perform(self) -> None:
        self.play.events.append(RegionShown(self.play.campaign))
