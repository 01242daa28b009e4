"""Staging a hand-set scene: its site, and a party made to order."""

import msgspec
from msgspec.structs import replace

from solo.packs.scenes import Character, Scene
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.generate.building.builder import Builder
from solo.world.generate.maker import Maker
from solo.world.generate.people import hireling, peddler
from solo.world.places import Site
from solo.world.things import stow

PROVISIONS = (Trait.LIGHT, Trait.KINDLES, Trait.EDIBLE, Trait.WATER, Trait.WARM)
"""Traits of the things that companions leave to the hero to carry."""


def stage_site(maker: Maker, scene: Scene) -> Site:
    """The GM supplies nothing but a peddler. The way to where play begins has been walked."""
    site = Builder(maker, scene.plan).build()
    theme = maker.setting.theme[scene.plan.outline.theme]
    wanted = scene.plan.outline.prize
    site.prize = next((prize for prize in theme.prizes if prize.item == wanted), None)
    site.entrance.people.append(peddler(maker, next(iter(maker.setting.peddler.values()))))

    for thing in (thing for room in site.rooms for thing in room.things if thing.name == wanted):
        thing.traits.add(Trait.PRIZE)
    for way in site.ways[: scene.start]:
        way.traits.add(Trait.WALKED)
    for room in site.rooms[: scene.start]:
        room.visited = True
    return site


def stage_hero(maker: Maker, hero: Being, scene: Scene, level: int) -> None:
    hero.name = scene.name
    _build(maker, hero, scene, level)


def stage_party(maker: Maker, scene: Scene, level: int) -> list[Being]:
    people = maker.setting.companion
    party = []
    stand_in = next(iter(people.values()))
    for name, spec in scene.party.items():
        calling = spec if isinstance(spec, str) else spec.calling
        person = replace(people.get(name, stand_in), name=name, calling=calling)
        companion = hireling(maker, person, level)
        party.append(companion)
        if isinstance(spec, Character):
            _build(maker, companion, spec, level)
            companion.kit = [thing for thing in companion.kit if not thing.has(*PROVISIONS)]
            # Someone met in scene after scene should not open each with the same remark.
            person.remarks = {when: maker.dice.shuffled(said) for when, said in person.remarks.items()}
    return party


def _build(maker: Maker, being: Being, spec: Character, level: int) -> None:
    """Make the choices that the scene names, and take the rulebook's advice on the rest."""
    rules = maker.rules
    wanted = list(spec.choices)
    sheet, _ = rules.new_sheet(being.id, spec.calling, level, maker.dice)
    while choice := rules.next_choice(sheet, maker.catalog):
        key = next((key for key in wanted if any(option.key == key for option in choice.options)), None)
        if key:
            wanted.remove(key)
        rules.choose(sheet, key or rules.advise(sheet, choice, maker.catalog, maker.dice), maker.catalog)

    being.sheet = msgspec.convert(msgspec.to_builtins(sheet) | spec.sheet, type(sheet))
    maker.equip(being)
    for thing in maker.loot(spec.gear):
        stow(being.kit, thing)
    being.hp = being.hp if spec.hp is None else spec.hp
