"""Raising a site from its plan, rolled or written: the rooms, the ways between them, and what is in them."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import asdict

from solo.packs.adventures.plan import CAMP, Adventure, Passage, RoomPlan, WayPlan
from solo.packs.entries import RoomKind, Theme
from solo.rules.traits import Trait
from solo.tables import parse_counted
from solo.world.generate.building.inhabitants import Lodger
from solo.world.generate.building.mechanisms import connect, control_of
from solo.world.generate.building.placing import place_rooms
from solo.world.generate.maker import Maker
from solo.world.generate.people import local
from solo.world.places import Handled, Room, Site
from solo.world.things import Thing, Way, stow

STATES: dict[str, set[str]] = {
    "locked": {Trait.LOCKED},
    "stuck": {Trait.STUCK},
    "hidden": {Trait.HIDDEN},
    "bolted": {Trait.STUCK, Trait.BOLTED},
    "one-way": {Trait.ONE_WAY},
    "tried": {Trait.TRIED},
    "open": set(),
}
NEEDS_A_DOOR = frozenset(("locked", "stuck", "bolted", "open"))


class Builder(Struct, dict=True):
    maker: Maker
    plan: Adventure
    rooms: dict[str, Room] = {}

    @cached_property
    def theme(self) -> Theme | None:
        return self.maker.setting.theme.get(self.plan.outline.theme)

    @cached_property
    def passages(self) -> list[Passage]:
        return self.plan.passages()

    def build(self) -> Site:
        """Just what the plan states. supplying.py adds what it leaves to the GM."""
        maker = self.maker
        plans = self.plan.places
        places = place_rooms(list(plans), self.passages)
        for name in plans:
            self.rooms[name] = new_room(maker.new_id(), self.plan.kind_of(name, maker.setting), *places[name])
        self.rooms[CAMP].safe = True

        site = self._empty_site()
        for name, plan in plans.items():
            self._furnish(self.rooms[name], plan)
        site.ways = [self._way(each) for each in self.passages]
        site.mechanisms = connect(maker, site, self.plan, self.rooms)

        lodger = Lodger(maker, self.rooms)
        for name, plan in plans.items():
            if plan.foes:
                site.bands.append(lodger.band(plan, self.rooms[name], self.loot(plan.carries)))
        site.bands += map(lodger.wanderers, self.plan.outline.wanderers)
        return site

    def _empty_site(self) -> Site:
        outline = self.plan.outline
        theme = self.theme
        omens = theme.omens if theme and outline.omens is None else outline.omens or []
        return Site(
            title=outline.title or (theme.titles[0] if theme else self.maker.setting.plain["site"].name),
            theme=outline.theme,
            rooms=list(self.rooms.values()),
            omens=self.maker.dice.shuffled(omens),
            getaway=outline.getaway,
            hunters=outline.hunters if isinstance(outline.hunters, int) else 0,
            pursuers=outline.hunters if isinstance(outline.hunters, str) else "",
            feud=outline.feud,
        )

    def _furnish(self, room: Room, plan: RoomPlan) -> None:
        maker = self.maker
        setting = maker.setting
        for name in room.features:
            if name in setting.mechanism:
                room.things.append(control_of(maker, setting.mechanism[name]))
            elif maker.allows(setting.feature[name]):
                room.things.append(maker.feature(name))

        room.things += self.loot(plan.loot)
        for nook, loot in plan.hides.items():
            self.fixture(room, nook).contents += self.loot(loot)
        room.people = [local(maker, setting.person[name]) for name in plan.people]

    def fixture(self, room: Room, name: str) -> Thing:
        """A feature of the room, which is put there if need be, or one of its details made into one."""
        if thing := next((each for each in room.things if each.fixed and each.name == name), None):
            return thing

        detail = next((key for key in room.details if name in key.split("|")), None)
        if detail is None:
            room.things.append(self.maker.feature(name))
            return room.things[-1]

        aliases = [each for each in detail.split("|") if each != name]
        thing = Thing(
            id=self.maker.new_id(), name=name, look=room.details[detail], aliases=aliases, fixed=True
        )
        room.things.append(thing)
        room.scenery.append(Handled(thing.id, name, detail))
        del room.details[detail]
        return thing

    def loot(self, text: str) -> list[Thing]:
        """A key or a prize needs no entry, and is never left out for being magic."""
        maker = self.maker
        keys = {each.way.key for each in self.passages}
        things: list[Thing] = []
        for amount, name in parse_counted(text) if text else ():
            if name in keys or name == self.plan.outline.prize:
                things.append(maker.named(name, is_a_key=name in keys))
                continue
            for thing in maker.loot(f"{amount} {name}"):
                stow(things, thing)
        return things

    def _way(self, passage: Passage) -> Way:
        start = self.rooms[passage.start]
        plan = passage.way
        tell = self._tell(start, plan) if "hidden" in plan.states else None
        name = plan.by or (tell.opens if tell else "") or self._usual_way(passage)

        way = self.maker.way(name, (start.id, self.rooms[plan.to].id), passage.heading)
        way.key = plan.key
        way.traits.update(*(STATES[state] for state in plan.states))
        if plan.key:
            way.traits.add(Trait.LOCKED)
        if way.has(Trait.LOCKED, Trait.STUCK):
            way.traits |= {Trait.DOOR, Trait.SHUT}
        if "open" in plan.states:
            way.traits.discard(Trait.SHUT)
        if self.theme and name == self.theme.mouth and not way.barred and passage.start == CAMP:
            way.traits -= {Trait.SHUT, Trait.CLIMB}
        if tell:
            tell.opens = way.name
        return way

    def _tell(self, room: Room, plan: WayPlan) -> Thing:
        table = self.theme.secrets if self.theme else "plain-secrets"
        return self.fixture(room, plan.tell or self.maker.setting.roll(table, self.maker.dice))

    def _usual_way(self, passage: Passage) -> str:
        setting = self.maker.setting
        theme = self.theme
        plan = passage.way
        mechanism = setting.mechanism.get(plan.cleared_by or plan.blocked_by)
        if mechanism and (gate := mechanism.clears if plan.cleared_by else mechanism.blocks):
            return gate.way

        if plan.key or not NEEDS_A_DOOR.isdisjoint(plan.states):
            table = "plain-doors"
        elif "one-way" in plan.states:
            table = theme.drops if theme else "plain-drops"
        elif theme and passage.start == CAMP:
            return theme.mouth
        elif passage.heading in ("up", "down"):
            table = theme.stairs if theme else "plain-stairs"
        else:
            table = "plain-openings"
        return setting.roll(table, self.maker.dice)


def new_room(room_id: int, kind: RoomKind, x: int, y: int, level: int = 0) -> Room:
    room = Room(**asdict(kind), id=room_id, x=x, y=y, level=level)
    room.details = dict(kind.details)
    return room


def furnish(maker: Maker, room_id: int, kind: RoomKind, cell: tuple[int, int]) -> Room:
    """A room, with the features that always come with it."""
    room = new_room(room_id, kind, *cell)
    room.things = [maker.feature(name) for name in kind.features if maker.allows(maker.setting.feature[name])]
    return room
