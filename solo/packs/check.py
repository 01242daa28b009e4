"""Finding the faults in a setting before they can turn up in play."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from solo.dice import parse_formula
from solo.errors import SoloError
from solo.packs.campaign_entries import Errand, Terrain, Villain
from solo.packs.entries import Creature, RoomKind, Theme, ThingKind
from solo.packs.setting import Setting, find_entry
from solo.rules.coins import COINS
from solo.rules.fiction import Effect
from solo.tables import linked_table, parse_counted

NOTHING = "nothing"
ROOMS_NEEDED = 20

_MARKED = re.compile(r"\*([^*]+)\*")

Faults = Iterator[str]


@dataclass
class Checker:
    """Checks a setting against the effects, verbs and conditions that the GM knows."""

    setting: Setting
    effects: Collection[str]
    verbs: Collection[str]
    conditions: Collection[str]

    def faults(self) -> list[str]:
        setting = self.setting
        tables = {f"table {name!r}": self._table(name) for name in setting.table}
        # The other checks follow links, so they wait until the tables are sound.
        return _collect(tables) or _collect(
            {f"item {key!r}": self._thing(each) for key, each in setting.item.items()}
            | {f"feature {key!r}": self._thing(each) for key, each in setting.feature.items()}
            | {f"creature {key!r}": self._creature(each) for key, each in setting.creature.items()}
            | {f"spell {key!r}": self._effects(each.effects) for key, each in setting.spell.items()}
            | {f"theme {key!r}": self._theme(each) for key, each in setting.theme.items()}
            | {f"want {key!r}": self._traits([each.trait]) for key, each in setting.want.items()}
            | {f"town {key!r}": self._rooms(each.rooms) for key, each in setting.town.items()}
            | {f"terrain {key!r}": self._terrain(each) for key, each in setting.terrain.items()}
            | {f"landmark {key!r}": self._room(each) for key, each in setting.landmark.items()}
            | {f"wish {key!r}": self._traits([each.trait]) for key, each in setting.wish.items()}
            | {f"resident {key!r}": self._loot(each.wares) for key, each in setting.resident.items()}
            | {f"errand {key!r}": self._errand(each) for key, each in setting.errand.items()}
            | {f"villain {key!r}": self._villain(each) for key, each in setting.villain.items()}
            | {
                f"goal {key!r}": self._loot(", ".join([each.prize, *each.parts]))
                for key, each in setting.goal.items()
            }
            | {
                f"background {key!r}": self._loot(", ".join(each.gear))
                for key, each in setting.background.items()
            }
        )

    def _table(self, name: str, within: tuple[str, ...] = ()) -> Faults:
        if name in within:
            yield f"links back to {name!r} without end"
            return
        table = self.setting.table_named(name)
        for total in range(table.dice.lowest, table.dice.highest + 1):
            if len(rows := table.rows_at(total)) != 1:
                yield f"has {len(rows)} rows for a roll of {total}"
        for link in dict.fromkeys(linked_table(row.text) for row in table.rows):
            if link:
                yield from self._table(link, (*within, name))

    def _traits(self, traits: Iterable[str]) -> Faults:
        return _unknown("trait", sorted(traits), self.setting.traits)

    def _loot(self, text: str) -> Faults:
        for _, name in parse_counted(text):
            if link := linked_table(name):
                for row in self.setting.every_row(link):
                    yield from self._loot(row)
            elif name not in ("", NOTHING, *COINS) and not find_entry(self.setting.item, name):
                yield f"names the unknown item {name!r}"

    def _effects(self, effects: Iterable[Effect]) -> Faults:
        for effect in effects:
            yield from _unknown("effect", [effect.does], self.effects)
            if effect.dice or effect.does in ("harm", "bolt", "heal"):
                parse_formula(effect.dice)
            if effect.does == "condition":
                yield from _unknown("condition", [effect.what], self.conditions)
            if effect.does == "give":
                yield from self._loot(effect.what)

    def _thing(self, thing: ThingKind) -> Faults:
        yield from self._traits(thing.traits)
        yield from self._loot(thing.holds)
        nouns = [thing.name, *thing.aliases, *thing.details]
        for text in (thing.scene, thing.look, *(use.scene for use in thing.uses)):
            yield from _unexaminable(text, nouns)
        for use in thing.uses:
            yield from _unknown("verb", use.verbs, self.verbs)
            yield from self._traits([use.needs])
            yield from self._effects(use.effects)
        if thing.trap:
            yield from self._traits(thing.trap.foils)
            yield from self._effects(thing.trap.effects)
            yield from _unexaminable(thing.trap.spent, nouns)
        yield from _unknown("feature", [thing.opens], self.setting.feature)

    def _creature(self, creature: Creature) -> Faults:
        yield from self._traits([*creature.traits, creature.fears])
        yield from _unknown(
            "want", [creature.want, *(a.want for a in creature.activities)], self.setting.want
        )
        yield from self._loot(creature.carries)
        for activity in creature.activities:
            yield from _unexaminable(activity.text, activity.details)
        if special := creature.special:
            yield from _unknown("condition", [special.condition], self.conditions)
        for damage in filter(None, (creature.damage, special and special.damage)):
            parse_formula(damage)

    def _room(self, room: RoomKind) -> Faults:
        yield from _unknown("feature", room.features, self.setting.feature)
        yield from _unexaminable(room.text, room.details)

    def _theme(self, theme: Theme) -> Faults:
        setting = self.setting
        if len(theme.rooms) < ROOMS_NEEDED:
            yield f"has {len(theme.rooms)} rooms, and a site can need {ROOMS_NEEDED}"
        for room in (theme.entrance, *theme.rooms.values(), *theme.vaults.values()):
            yield from self._room(room)
        yield from _unknown("item", [prize.item for prize in theme.prizes], setting.item)
        yield from _unknown("feature", [theme.mouth], setting.feature)
        for table in (theme.ways, theme.secrets, theme.features, theme.traps):
            yield from _unknown("feature", setting.every_row(table), setting.feature)
        for table in (theme.encounters, theme.wanderers, theme.guardians):
            yield from self._foes(*setting.every_row(table))

    def _foes(self, *rows: str) -> Faults:
        names = [name for row in rows for _, name in parse_counted(row)]
        return _unknown(
            "creature", [name for name in names if not find_entry(self.setting.creature, name)], ()
        )

    def _rooms(self, rooms: Mapping[str, RoomKind]) -> Faults:
        return (fault for room in rooms.values() for fault in self._room(room))

    def _terrain(self, terrain: Terrain) -> Faults:
        yield from self._rooms(terrain.rooms)
        yield from _unknown("feature", self.setting.every_row(terrain.scenes), self.setting.feature)
        yield from self._foes(*self.setting.every_row(terrain.encounters))

    def _errand(self, errand: Errand) -> Faults:
        yield from self._loot(errand.item)
        yield from self._foes(errand.foes)

    def _villain(self, villain: Villain) -> Faults:
        yield from self._creature(villain.creature)
        yield from _unknown("theme", [villain.theme], self.setting.theme)
        yield from _unknown("item", [villain.weakness.item, villain.bargain.item], self.setting.item)
        yield from self._foes(villain.minions)


def _collect(checks: Mapping[str, Faults]) -> list[str]:
    faults: list[str] = []
    for place, check in checks.items():
        try:
            faults += [f"{place} {fault}" for fault in check]
        except SoloError as error:
            faults.append(f"{place}: {error}")
    return list(dict.fromkeys(faults))


def _unknown(kind: str, names: Iterable[str], known: Collection[str]) -> Faults:
    return (f"names the unknown {kind} {name!r}" for name in names if name and name not in known)


def _unexaminable(text: str, nouns: Iterable[str]) -> Faults:
    """Whatever a description marks must answer to that name."""
    known = [set(name.lower().split()) for noun in nouns for name in noun.split("|")]
    for marked in _MARKED.findall(text):
        if not any(set(marked.lower().split()) <= words for words in known):
            yield f"marks *{marked}*, which is not among its names or details"
