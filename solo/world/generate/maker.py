"""Turning content entries into things and beings."""

from collections.abc import Callable, Container, Iterable
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from solo.dice import GM, Dice, parse_formula
from solo.packs.entries import Activity, Creature, Person, ThingKind
from solo.packs.meeting_entries import Meeting
from solo.packs.setting import NOTHING, Setting, find_entry
from solo.rules.books import Rules
from solo.rules.coins import COINS
from solo.rules.monsters import Monster, MonsterAttack, monster_line
from solo.rules.traits import Trait
from solo.rules.values import Catalog, Written
from solo.tables import linked_table, parse_counted
from solo.world.beings import Band, Being, Stance
from solo.world.generate import meetings
from solo.world.notes import BandNote
from solo.world.things import Thing, Way, stow

PACE = {"slow": 0.5, "normal": 1.0, "fast": 1.5}
CHANCE_DIE = 1000
PLAIN_PRIZE = "sealed casket"
PLAIN_DOOR = "plain door"
PLAIN_WAY = "open doorway"


class FirstPick(Dice):
    """Dice that leave nothing to chance."""

    def roll(self, count: int, sides: int, who: int = GM, purpose: str = "") -> tuple[int, ...]:
        return (1,) * count


def catalog_of(setting: Setting) -> Catalog:
    sets = [row.split(", ") for row in setting.every_row("first-spells")]
    families = sorted({creature.family for creature in setting.creature.values()} - {""})
    return Catalog(setting.background, setting.spell, sets, families, setting.talent)


def monster_of(creature: Creature) -> Monster:
    """The creature's line of the monster table, with whatever its entry changes."""
    line = monster_line(creature.hd)
    changes = {name: getattr(creature, name) for name in ("hp", "defense", "to_hit")}
    monster = replace(
        line,
        **{name: value for name, value in changes.items() if value is not None},
        damage=parse_formula(creature.damage) if creature.damage else line.damage,
        agility=creature.agility,
        pace=PACE[creature.speed],
        shoots=bool(creature.missile),
    )
    return replace(monster, attacks=_attacks_of(creature, monster))


def _attacks_of(creature: Creature, monster: Monster) -> tuple[MonsterAttack, ...]:
    """One for each blow of a turn. What an attack leaves out is the creature's own."""
    return tuple(
        MonsterAttack(
            attack.name or creature.attack,
            parse_formula(attack.damage) if attack.damage else monster.damage,
            monster.to_hit if attack.to_hit is None else attack.to_hit,
        )
        for attack in creature.attacks
        for _ in range(attack.count)
    )


def worth_of(hit_dice: int) -> int:
    """An encounter's experience, from 1 to 4. Two or three hit dice is an ordinary one."""
    return min(4, 1 + hit_dice // 2)


class Maker(Struct, dict=True):
    setting: Setting
    rules: Rules
    dice: Dice
    new_id: Callable[[], int]

    @cached_property
    def catalog(self) -> Catalog:
        return catalog_of(self.setting)

    def allows(self, entry: ThingKind | Creature | None) -> bool:
        return entry is not None and (self.rules.magic is not None or Trait.MAGIC not in entry.traits)

    def _fields(self, kind: ThingKind) -> dict[str, Any]:
        return asdict(kind) | {
            "id": self.new_id(),
            "traits": set(kind.traits),
            "uses": list(kind.uses),
            "holds": "",
        }

    def item(self, kind: ThingKind, count: int = 1) -> Thing:
        thing = Thing(**self._fields(kind), count=count)
        if find := kind.find:
            thing.traits.add(Trait.FIND)
            power, price = (replace(each, name=kind.name) for each in (find.power, find.price))
            thing.find = replace(find, power=power, price=price)
        return thing

    def feature(self, name: str) -> Thing:
        kind = self.setting.feature[name]
        return Thing(**self._fields(kind), fixed=True, contents=self.loot(kind.holds))

    def staple(self, role: str) -> Thing:
        """One of the few things that the GM's own rules bring into being, such as a slick of oil."""
        name = self.setting.staples[role]
        return self.item(self.setting.item[name]) if name in self.setting.item else self.feature(name)

    def named(self, name: str, is_a_key: bool) -> Thing:
        """A key or a prize, which is made up if it has no entry."""
        setting = self.setting
        thing = self.item(
            setting.item.get(name) or setting.item[setting.staples["key"] if is_a_key else PLAIN_PRIZE]
        )
        thing.name = name
        if is_a_key:
            thing.traits.add(Trait.KEY)
        return thing

    def way(self, name: str, ends: tuple[int, int], heading: str) -> Way:
        """One with no entry is a plain door or a plain opening, by what it is called."""
        features = self.setting.feature
        kind = features.get(name)
        if kind is None:
            is_a_door = name.split()[-1] in features[PLAIN_DOOR].aliases
            kind = replace(features[PLAIN_DOOR if is_a_door else PLAIN_WAY], name=name, aliases=[])

        way = Way(**self._fields(kind), fixed=True, ends=ends, heading=heading)
        if way.has(Trait.DOOR):
            way.traits.add(Trait.SHUT)
        return way

    def coins(self, copper: int) -> Thing:
        pile = self.staple("coins")
        pile.price = copper
        return pile

    def loot(self, text: str) -> list[Thing]:
        """Roll up a list such as "2 rations, 1d6 sp, [[remedies]]"."""
        if not text:
            return []

        things: list[Thing] = []
        for amount, name in parse_counted(text):
            count = self.dice.total(amount)
            found = self._things_named(name, count)
            if count > 0:
                for thing in found:
                    stow(things, thing)
        return things

    def _things_named(self, name: str, count: int) -> list[Thing]:
        if link := linked_table(name):
            return [thing for _ in range(count) for thing in self._loot_from(link)]
        if name in COINS:
            return [self.coins(count * COINS[name])]

        kind = None if name == NOTHING else find_entry(self.setting.item, name)
        if kind is None or not self.allows(kind):
            return []
        if kind.stack > 1:
            return [self.item(kind, count)]
        return [self.item(kind) for _ in range(count)]

    def _loot_from(self, table: str) -> list[Thing]:
        """A row of magic that the rulebook leaves out is rolled again, so no hero is poorer for it."""
        for _ in range(10):
            row = self.setting.roll(table, self.dice)
            if (things := self.loot(row)) or row == NOTHING:
                return things
        return []

    def character(self, name: str, calling: str, level: int, person: Person | None = None) -> Being:
        """Someone built by the rules, with every choice made for them."""
        being_id = self.new_id()
        sheet, _ = self.rules.new_sheet(being_id, calling, level, self.dice)
        being = Being(id=being_id, name=name, proper=True, sheet=sheet, hp=0, person=person)
        being.pronoun = person.pronoun if person else "they"
        self.decide_for(being)
        self.equip(being)
        return being

    def typical(self, calling: str, level: int) -> Being:
        """Someone the same every time: average abilities, the class's outfit, no past trade or expertise."""
        maker = Maker(self.setting, self.rules, FirstPick(), self.new_id)
        maker.catalog = Catalog(spells=self.catalog.spells, spell_sets=self.catalog.spell_sets)

        sheet = self.rules.written_sheet(Written(calling=calling, level=level))
        being = Being(id=self.new_id(), name="", sheet=sheet, hp=0)
        maker.decide_for(being)
        maker.equip(being)
        return being

    def decide_for(self, being: Being, talented: bool = False) -> None:
        """One who is `talented` takes an apt talent about half the times that one is offered."""
        rules = self.rules
        catalog = self.catalog
        while choice := rules.next_choice(being.sheet, catalog):
            talents = [each.key for each in choice.options if each.key in catalog.talents and not each.folded]
            if talented and talents and self.dice.one_in(2):
                key = self.dice.pick(talents)
            else:
                key = rules.advise(being.sheet, choice, catalog, self.dice)
            rules.choose(being.sheet, key, catalog)

    def equip(self, being: Being) -> None:
        """Give the class's outfit and full HP. The first thing for each slot is worn, if it can be."""
        outfit = self.rules.outfit(being.sheet)
        being.kit = self.loot(", ".join(self._in_this_setting(each) for each in outfit.items.split(", ")))
        being.coins = outfit.purse
        if outfit.bought:
            being.coins -= sum(thing.price * thing.count for thing in being.kit)
        being.hp = self.rules.max_hp(being.sheet)

        filled = set()
        for thing in being.kit:
            slot = self.rules.slot(thing)
            thing.worn = bool(slot) and slot not in filled and not self.rules.cannot_wear(being.actor, thing)
            filled.add(slot)

    def _in_this_setting(self, counted: str) -> str:
        """One part of a rulebook's outfit, such as "6 torches", under the name that the setting gives it."""
        [(amount, name)] = parse_counted(counted)
        return f"{amount} {self.setting.names.get(name, name)}" if name else ""

    def creature(self, kind: Creature, mark: str = "") -> Being:
        """Its figures are never rolled, so the lab's foe is the one that is met in play."""
        if kind.calling in self.rules.classes:
            being = self.typical(kind.calling, kind.level)
            being.name = kind.name
            being.kit = [thing for thing in being.kit if thing.gear]
            being.coins = 0
        else:
            monster = monster_of(kind)
            being = Being(id=self.new_id(), name=kind.name, sheet=monster, hp=monster.hp)

        being.creature = replace(kind, activities=[], marks=[], carries="")
        being.proper = False
        being.pronoun = kind.pronoun
        being.mark = mark
        return being

    def creatures_in(self, row: str) -> list[Creature | None]:
        foes = self.setting.foes_of(row)
        return [find_entry(self.setting.creature, name) for _, name in parse_counted(foes)] if foes else []

    def roll_numbers(self, row: str) -> list[tuple[Creature, int]]:
        kinds = [kind for kind in self.creatures_in(row) if kind]
        amounts = [amount for amount, _ in parse_counted(self.setting.foes_of(row))]
        return [(kind, max(1, self.dice.total(amount))) for kind, amount in zip(kinds, amounts, strict=True)]

    def band(self, row: str, alerts: Iterable[str] = (), taken: Container[str] = ()) -> Band:
        """The creatures of an encounter row, doing one of `alerts` if they can, and something not `taken`."""
        members: list[Being] = []
        counted = self.roll_numbers(row)
        for kind, count in counted:
            marks = self.dice.shuffled(kind.marks)
            members += [self.creature(kind, marks.pop() if count > 1 and marks else "") for _ in range(count)]

        leader = counted[0][0]
        members[0].kit += self.loot(leader.carries)

        meeting = self.setting.meeting.get(row)
        if meeting:
            return self._as_written(meeting, members, [count for _, count in counted], leader)

        activities = [each for each in leader.activities if each.alert in alerts] or leader.activities
        activities = [each for each in activities if each.text not in taken] or activities
        activity = self.dice.pick(activities or [Activity(text="", sound="", alert="busy")])

        band = Band(id=self.new_id(), members=members, activity=activity, alert=activity.alert, worth=0)
        band.worth = worth_of(band.hit_dice)
        band.want = self.setting.want.get(activity.want or leader.want)
        if leader.hostile is not None:
            band.stance = self._stance(leader.hostile)
        if band.stance == "friendly" and band.alert == "lurking":
            band.alert = "busy"
        return band

    def _as_written(
        self, meeting: Meeting, members: list[Being], counts: list[int], leader: Creature
    ) -> Band:
        """A row that only names its creatures finds them at their usual work."""
        usual = [each for each in leader.activities if each.alert == "busy"]
        if meeting.text:
            activity = meetings.scene_of(meeting, counts, self.dice)
        else:
            activity = self.dice.pick(usual or [Activity(text="", sound="", alert="busy")])

        band = Band(id=self.new_id(), members=members, activity=activity, alert=activity.alert, worth=0)
        band.worth = worth_of(band.hit_dice)
        band.want = self.setting.want.get(activity.want or leader.want)
        if meeting.hostile is not None and self._stance(meeting.hostile) == "hostile":
            band.notes.add(BandNote.ILL_WILL)
        elif meeting.hostile is not None:
            band.stance = "friendly"
            band.alert = "busy" if band.alert == "lurking" else band.alert
        return band

    def _stance(self, hostile: float) -> Stance:
        [roll] = self.dice.roll(1, CHANCE_DIE)
        return "hostile" if roll <= hostile * CHANCE_DIE else "friendly"
