"""What the GM adds to any site: its objective, missing keys, ways past its guardian, and the facts."""

from collections.abc import Iterator

from msgspec import Struct

from solo.packs.entries import Prize, ThingKind
from solo.packs.setting import plural_of
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.generate.building.builder import Builder
from solo.world.generate.deck import Deck
from solo.world.generate.maker import Maker
from solo.world.notes import BandNote
from solo.world.places import Fact, FactKind, Room, Site
from solo.world.things import Thing, Way

COMMON_FINDS = ("supplies", "tools", "remedies")
"""Tables of plain things, which are at home in any site."""


class Supplier(Struct):
    builder: Builder
    site: Site

    @property
    def maker(self) -> Maker:
        return self.builder.maker

    def set_the_objective(self) -> None:
        """With none stated, there is a prize all the same."""
        outline = self.builder.plan.outline
        site = self.site
        if outline.rescue:
            site.aim = "rescue"
            name = outline.rescue
            for being in (each for each in site.people if each.name == name):
                being.captive = True
        elif outline.defeat and (band := site.band_in(self.builder.rooms[outline.defeat].id)):
            site.aim = "defeat"
            band.notes.add(BandNote.QUARRY)
            band.guards = True
            is_several = len([each for each in band.members if each.name == band.kind.name]) > 1
            name = plural_of(band.kind) if is_several else band.kind.name
        else:
            name = outline.prize or self.maker.setting.roll("plain-prizes", self.maker.dice)
            self._mark_the_prize(name)
        site.prize = Prize(item=name, hook=outline.hook, taken=outline.taken, ending=outline.ending)

    def _mark_the_prize(self, name: str) -> None:
        """One that the plan has put nowhere goes in the last room."""
        prize = next((thing for _, thing in self._everything() if thing.name == name), None)
        if prize is None:
            prize = self.maker.named(name, is_a_key=False)
            self.site.rooms[-1].things.append(prize)
        prize.traits.add(Trait.PRIZE)

    def supply(self) -> None:
        """Facts are passed on in this order, so the most useful come first."""
        site = self.site
        for way in site.ways:
            if way.has(Trait.LOCKED) and not way.key:
                self._cut_a_key(way)

        guardians = [band for band in site.bands if band.guards and band.room is not None]
        site.facts = [
            *(fact for band in guardians for fact in self._ways_past(band)),
            *self._what_is_sought(),
            *self._rumors(),
            *self._hidden_things(),
            *self._habits(),
        ]
        self._note_the_story()

    def _everything(self) -> Iterator[tuple[Room, Thing]]:
        return ((room, thing) for room in self.site.rooms for thing in self.site.things_in(room))

    def _within_reach(self) -> list[Room]:
        """With no lock opened, bolt forced, secret found or mechanism worked."""
        site = self.site

        def is_open(way: Way) -> bool:
            return not way.has(Trait.HIDDEN, Trait.LOCKED) and not way.blocked

        unbolted = site.routes(site.entrance.id, lambda way: is_open(way) and not way.has(Trait.BOLTED))
        rooms = [site.room(each) for each in site.routes(site.entrance.id, is_open) if each in unbolted]
        unguarded = [room for room in rooms[1:] if not ((band := site.band_in(room.id)) and band.guards)]
        return unguarded or rooms

    def _cut_a_key(self, door: Way) -> None:
        maker = self.maker
        taken = {way.key.partition(" ")[0] for way in self.site.ways}
        metal = Deck(maker.setting, "key-metals", maker.dice, taken).draw(bool)
        door.key = f"{metal} {maker.setting.staples['key']}"
        self._cache(maker.named(door.key, is_a_key=True))

    def _cache(self, thing: Thing) -> Fact:
        """Put a thing where things are hidden, or failing that on the floor."""
        rooms = self._within_reach()
        nooks = [(room, nook.contents) for room in rooms for nook in room.things if _hides_things(nook)]
        room, pile = self.maker.dice.pick(nooks or [(room, room.things) for room in rooms])
        pile.append(thing)
        return Fact("cache", room.id, thing.id, words={"thing": thing.name})

    def _ways_past(self, guardian: Band) -> Iterator[Fact]:
        """What the guardian craves and what it fears are both somewhere in the site."""
        assert guardian.room is not None
        words = {"creature": guardian.kind.name}
        caches = []
        want = None if guardian.craves else guardian.want
        if want and (gift := self._rare_item(want.trait) or self._rare_item(Trait.TREASURE)):
            guardian.craves = gift.name
            caches.append(self._cache(gift))
        if guardian.craves:
            yield Fact("craving", guardian.room, guardian.id, words=words | {"thing": guardian.craves})
            yield from caches

        if fear := guardian.kind.fears:
            yield Fact("fear", guardian.room, guardian.id, words=words | {"trait": fear})
            if dread := self._rare_item(fear):
                guardian.dreads = dread.name
                yield self._cache(dread)

    def _rare_item(self, trait: str) -> Thing | None:
        """Something with the trait that no peddler sells. The site's own finds come first."""
        setting = self.maker.setting
        finds = self.builder.theme.finds if self.builder.theme else "trinkets"
        prizes = {prize.item for theme in setting.theme.values() for prize in theme.prizes}
        unfit = setting.items_in("[[wares]]") | prizes
        for tables in ([finds], COMMON_FINDS):
            links = [f"[[{each}]]" for each in tables if each in setting.table]
            found = {name for link in links for name in setting.items_in(link)}
            kinds: list[ThingKind] = [setting.item[name] for name in sorted(found - unfit)]
            if kinds := [kind for kind in kinds if trait in kind.traits and self.maker.allows(kind)]:
                return self.maker.item(self.maker.dice.pick(kinds))
        return None

    def _what_is_sought(self) -> Iterator[Fact]:
        keys = {way.key for way in self.site.ways}
        for room, thing in self._everything():
            if thing.has(Trait.PRIZE) or thing.name in keys:
                kind: FactKind = "prize" if thing.has(Trait.PRIZE) else "cache"
                yield Fact(kind, room.id, thing.id, words={"thing": thing.name})
        for room in self.site.rooms:
            captives = (being for being in room.people if being.captive)
            yield from (Fact("captive", room.id, each.id, words={"name": each.name}) for each in captives)

    def _rumors(self) -> Iterator[Fact]:
        site = self.site
        for text in self.builder.plan.outline.rumors:
            yield Fact("rumor", site.entrance.id, 0, words={"text": text})
        for works in site.mechanisms:
            reached = site.room(works.reaches[0] if works.reaches else works.room)
            text = works.kind.rumor.replace("{room}", site.room(works.room).name)
            if text:
                yield Fact("rumor", works.room, 0, words={"text": text.replace("{reached}", reached.name)})

    def _hidden_things(self) -> Iterator[Fact]:
        for room in self.site.rooms:
            for thing in room.things:
                if thing.trap or thing.opens:
                    yield Fact(
                        "trap" if thing.trap else "secret", room.id, thing.id, words={"thing": thing.name}
                    )

    def _habits(self) -> Iterator[Fact]:
        for band in self.site.bands:
            if band.room is not None and band.routine and band.routine.sleeps:
                words = {"creature": band.kind.name, "hours": band.routine.sleeps}
                yield Fact("hours", band.room, band.id, words=words)

    def _note_the_story(self) -> None:
        outline = self.builder.plan.outline
        for name in outline.traces:
            for room in self.site.rooms:
                names = (*(each.name for each in room.things), *"|".join(room.details).split("|"))
                if name in names:
                    loose = (each for each in room.things if each.name == name)
                    (next(loose, None) or self.builder.fixture(room, name)).traits.add(Trait.TRACE)
                    self.site.traces += 1
                    break
        self.site.story = outline.story


def _hides_things(feature: Thing) -> bool:
    return bool(feature.contents) and not feature.has(Trait.LOCKED)
