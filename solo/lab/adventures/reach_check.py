"""Rooms, keys and objectives that a hero cannot get to, and places that they cannot get back from."""

from collections.abc import Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from solo.game.setup import OWN_SETTING, setting_named
from solo.narration.inflection import listing
from solo.packs.adventures.plan import OPPOSITE, Adventure, Outline, Passage, RoomPlan, keys_of
from solo.packs.authored.source import Source, quoted
from solo.packs.entries import ThingKind
from solo.packs.setting import Setting, apply_pack
from solo.rules.books import DEFAULT_BOOK, house_rules, open_book
from solo.rules.traits import Trait
from solo.world.generate.building.builder import Builder
from solo.world.generate.maker import FirstPick, Maker
from solo.world.reaching import Moves, Position, Reach, cut_off_from
from solo.world.things import Way

MOST_BARRIERS = 10
MOST_NAMED = 4
CAUSES = {
    "locked": ("is locked, and its key cannot be had first", "Move the key to a room before the door."),
    "blocked": ("is blocked, and its mechanism cannot be got to", "Move the mechanism to a room before it."),
    "bolted": ("is bolted, and opens only from the far side", "Add a way around, or make it stuck."),
    "one-way": ("cannot be taken backward", "Add a way around, or state it from the other room."),
    "hidden": ("can be found only from the room that states it", "State it from the other room."),
}
"""What bars a way and how to mend it, with the likeliest to be a slip first."""


class ReachCheck:
    """It builds only the ways, keys and mechanisms, so that no other fault can stop it."""

    def __init__(self, plan: Adventure, setting: Setting, source: Source) -> None:
        self._plan = plan
        self._setting = setting
        self._source = source
        self._finds = {name: self._found_in(name) for name in plan.places}

        bare = {name: self._bare(name) for name in plan.places}
        camp = bare.pop(next(iter(bare)))
        builder = Builder(self._maker(), Adventure(outline=Outline(), camp=camp, rooms=bare))
        self._site = builder.build()
        self._names = {room.id: name for name, room in builder.rooms.items()}
        self._passages: dict[int, Passage] = {
            way.id: passage for way, passage in zip(self._site.ways, builder.passages, strict=True)
        }
        self._reach = Reach(self._site)
        self._goal = builder.rooms[self._goal_room()].id

    def _maker(self) -> Maker:
        mechanisms = {name: replace(each, name=name) for name, each in self._setting.mechanism.items()}
        key = Setting(mechanism=mechanisms, staples={"key": "key"}, item={"key": ThingKind(look="")})
        rules = open_book(DEFAULT_BOOK, house_rules(DEFAULT_BOOK, ()))
        return Maker(apply_pack(setting_named(OWN_SETTING), key), rules, FirstPick(), count(1).__next__)

    def _found_in(self, name: str) -> dict[str, bool]:
        """The name of each thing in a room, with whether it can be had with no chest unlocked."""
        room = self._plan.places[name]
        texts = [(room.loot, True), (room.carries, True)]
        texts += [(self._setting.person[each].sells, True) for each in room.people]
        for nook in (*self._plan.kind_of(name, self._setting).features, *room.hides):
            kind = self._setting.feature.get(nook) or ThingKind(look="")
            given = [each.what for use in kind.uses for each in use.effects if each.does == "give"]
            within = (kind.holds, room.hides.get(nook, ""), *given)
            texts += [(text, Trait.LOCKED not in kind.traits) for text in within]

        texts.sort(key=lambda each: each[1])
        return {_uncounted(part): is_free for text, is_free in texts for part in text.split(",")}

    def _bare(self, name: str) -> RoomPlan:
        room = self._plan.places[name]
        keys = {each.way.key for each in self._plan.passages()} - {""}
        features = self._plan.kind_of(name, self._setting).features
        bare = RoomPlan(
            features=[each for each in features if each in self._setting.mechanism],
            loot=", ".join(each for each, is_free in self._finds[name].items() if is_free and each in keys),
        )
        for heading, way in room.ways():
            setattr(bare, heading, replace(way, by="way", tell=""))
        return bare

    def _goal_room(self) -> str:
        outline = self._plan.outline
        rooms = self._plan.places
        if outline.rescue:
            people = self._setting.person
            found = [
                name for name in rooms if outline.rescue in (people[each].name for each in rooms[name].people)
            ]
        else:
            found = [
                name
                for name in rooms
                if name == outline.defeat or (outline.prize or None) in self._finds[name]
            ]
        return found[0] if found else list(rooms)[-1]

    def run(self) -> None:
        before = len(self._source.faults)
        opened = set(self._keyless())
        starts = list(self._islands())
        for _ in range(MOST_BARRIERS):
            if not (way := self._barrier(opened, starts)):
                break
            opened.add(way.id)

        can_strand = any(way.has(Trait.ONE_WAY) for way in self._site.ways) or self._site.mechanisms
        if can_strand and len(self._source.faults) == before:
            self._try_every_order()

    def _blame(self, way: Way, kind: str, trouble: str, fix: str, is_warning: bool = False) -> None:
        start, heading, plan = self._passages[way.id]
        message = f"The way {heading} from {quoted(start)} to {quoted(plan.to)} {trouble}"
        report = self._source.warn if is_warning else self._source.blame
        report((*keys_of(start), heading), kind, message, fix)

    def _keyless(self) -> Iterator[int]:
        for way in self._site.ways:
            places = [found[way.key] for found in self._finds.values() if way.key in found]
            if way.key and not any(places):
                where = "is only in something that is locked" if places else "is in no room"
                fix = 'Put it in a room\'s `loot`. With is = ["locked"] and no `key`, the GM hides one.'
                self._blame(way, "missing key", f"needs {quoted(way.key)}, which {where}.", fix)
                yield way.id

    def _islands(self) -> Iterator[int]:
        """The first room of each part that no way joins to the camp."""
        every_way = [way.id for way in self._site.ways]
        joined = self._reach.rooms(every_way)
        for room, name in self._names.items():
            if room not in joined:
                island = self._reach.rooms(every_way, [room]) - joined
                joined |= island
                fix = f'Give a room that can be reached a way here, as in north = "{name}".'
                self._source.blame(
                    keys_of(name), "unreachable", f"No way leads to {self._told(island)}.", fix
                )
                yield room

    def _barrier(self, opened: set[int], starts: list[int]) -> Way | None:
        """Report the way that cuts off the most, since others may be barred only because of it."""
        reach = self._reach
        reached = reach.rooms(opened, starts)
        found = []
        for way in self._site.ways:
            if len(near := reached.intersection(way.ends)) == 1:
                cause = reach.obstacle(way, reach.at_best(way, near.pop(), reached))
                found.append((reach.rooms({*opened, way.id}, reached) - reached, cause, way))
        if not found:
            return None

        beyond, cause, way = min(found, key=lambda each: (-len(each[0]), list(CAUSES).index(each[1])))
        trouble, fix = CAUSES[cause]
        self._blame(way, "unreachable", f"{trouble}. That cuts off {self._told(beyond)}.", fix)
        return way

    def _told(self, rooms: Iterable[int]) -> str:
        ordered = sorted(rooms)
        names = [quoted(self._names[each]) for each in ordered]
        if len(names) > MOST_NAMED:
            names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} more rooms"]
        return listing(names) + (", and with it the objective" if self._goal in ordered else "")

    def _try_every_order(self) -> None:
        moves = self._reach.moves()
        if moves is None:
            message = "It has too many keys, bolts and mechanisms to try in every order."
            self._source.warn(
                ("adventure",), "not checked", message, "See for yourself that none strands a hero."
            )
            return

        if missed := self._names.keys() - {at.room for at in moves}:
            message = f"No order of drops, keys and mechanisms leads to {self._told(missed)}."
            fix = "Add a way there, or a way back from the key or mechanism that it needs."
            self._source.blame(keys_of(self._names[min(missed)]), "unreachable", message, fix)
            return

        stranded = cut_off_from(moves, self._site.entrance.id)
        can_be_won = any(at.room == self._goal for at in moves.keys() - stranded)
        self._dead_ends(moves, stranded, "no way back to the camp", is_warning=can_be_won)
        if not stranded:
            self._dead_ends(
                moves, cut_off_from(moves, self._goal), "no way to the objective", is_warning=True
            )

    def _dead_ends(self, moves: Moves, lost: set[Position], loss: str, is_warning: bool) -> None:
        """Blame each move that there is no undoing."""
        report = self._source.warn if is_warning else self._source.blame
        steps = {(at.room, to.room) for at in moves.keys() - lost for to in moves[at] & lost}
        for here, there in sorted(steps):
            drops = (way for way in self._site.ways if way.ends == (here, there) and way.has(Trait.ONE_WAY))
            if drop := next(drops, None):
                fix = f"Add another way {OPPOSITE[drop.heading]}, unless a rope is meant to be needed."
                self._blame(drop, "dead end", f"can leave a hero with {loss}.", fix, is_warning)
            else:
                name = self._names[here]
                message = f"Working the mechanism in {quoted(name)} can leave a hero with {loss}."
                report(
                    (*keys_of(name), "features"), "dead end", message, "Give it `stops`, or add another way."
                )


def _uncounted(part: str) -> str:
    """It never fails, as parsing would on an entry's bad dice."""
    first, _, rest = part.strip().partition(" ")
    return rest if first.isdigit() and rest else part.strip()
