"""Building a hand-set scene instead of a generated site."""

import msgspec
from msgspec.structs import replace

from solo.packs.entries import RoomKind
from solo.packs.scenes import Scene, SceneRoom
from solo.world.beings import Being
from solo.world.building import furnish
from solo.world.delve import hireling, peddler
from solo.world.maker import Maker
from solo.world.places import Room, Site
from solo.world.things import stow


def stage_site(maker: Maker, scene: Scene) -> Site:
    theme, specs = maker.setting.theme[scene.theme], scene.rooms or [SceneRoom()]
    kinds = [theme.entrance, *(msgspec.convert(spec, RoomKind, from_attributes=True) for spec in specs)]
    ids = [maker.new_id() for _ in kinds]
    rooms = [furnish(maker, ids[place], kind, (0, -place)) for place, kind in enumerate(kinds)]
    site = Site(title=theme.titles[0], theme=theme.name, rooms=rooms)
    site.entrance.safe = True
    site.entrance.people.append(peddler(maker, next(iter(maker.setting.peddler.values()))))
    for place, spec in enumerate(specs, 1):
        way = maker.way(spec.way or theme.mouth, (ids[place - 1], ids[place]), "north")
        way.traits |= spec.way_is | ({"walked"} if place <= scene.start else set())
        way.key = "brass key" * way.has("locked")
        site.ways.append(way)
        _fill(maker, site, rooms[place], spec)
    for room in rooms[: scene.start]:
        room.visited = True
    return site


def _fill(maker: Maker, site: Site, room: Room, spec: SceneRoom) -> None:
    room.things += maker.loot(spec.loot)
    if spec.foes:
        band = maker.band(spec.foes, [spec.alert])
        band.room, band.alert, band.stance, band.guards = room.id, spec.alert, spec.stance, spec.guards
        site.bands.append(band)


def stage_hero(maker: Maker, hero: Being, scene: Scene, level: int) -> None:
    rules, wanted = maker.rules, list(scene.choices)
    sheet, _ = rules.new_sheet(hero.id, scene.calling, level, maker.dice)
    while choice := rules.next_choice(sheet, maker.catalog):
        key = next((key for key in wanted if any(option.key == key for option in choice.options)), None)
        if key:
            wanted.remove(key)
        rules.choose(sheet, key or rules.advise(sheet, choice, maker.catalog, maker.dice), maker.catalog)
    hero.name, hero.sheet = scene.name, msgspec.convert(msgspec.to_builtins(sheet) | scene.sheet, type(sheet))
    maker.equip(hero)
    for thing in maker.loot(scene.gear):
        stow(hero.kit, thing)
    hero.hp = hero.hp if scene.hp is None else scene.hp


def stage_party(maker: Maker, scene: Scene, level: int) -> list[Being]:
    people = maker.setting.companion
    stand_in = next(iter(people.values()))
    return [
        hireling(maker, replace(people.get(name, stand_in), name=name, calling=calling), level)
        for name, calling in scene.party.items()
    ]
