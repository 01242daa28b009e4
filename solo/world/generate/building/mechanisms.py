"""Making a mechanism's control, and connecting it to the rooms and ways that it acts on."""

import msgspec

from solo.packs.adventures.plan import Adventure
from solo.packs.entries import Mechanism, ThingKind, Use
from solo.rules.fiction import Effect
from solo.rules.traits import Trait
from solo.world.generate.maker import Maker
from solo.world.mechanisms import Works
from solo.world.places import Room, Site
from solo.world.things import Thing

PERISHABLE = frozenset((Trait.BURNS, Trait.WOOD, Trait.FRAGILE, Trait.TOPPLES, Trait.CLOTH, Trait.ROPE))


def control_of(maker: Maker, kind: Mechanism) -> Thing:
    """It cannot be destroyed, since a way may depend on it."""
    control = maker.item(msgspec.convert(kind, ThingKind, from_attributes=True))
    elsewhere = Works(control.id, kind).room_details(kind.sign, kind.at_work, kind.after)
    here = f"{kind.scene} {kind.look}".lower()
    control.details = {
        key: text for key, text in kind.details.items() if key not in elsewhere or key.split("|")[0] in here
    }
    control.fixed = True
    control.traits -= PERISHABLE
    control.uses = [
        Use(verbs=kind.verbs, text="", effects=[Effect("work", what=kind.name)], needs=kind.needs, once=False)
    ]
    return control


def connect(maker: Maker, site: Site, plan: Adventure, rooms: dict[str, Room]) -> list[Works]:
    """Whatever spreads takes the rooms in order of their distance from its control."""
    connected = []
    for room in site.rooms:
        for control in (each for each in room.things if each.name in maker.setting.mechanism):
            works = Works(control.id, maker.setting.mechanism[control.name], room.id)
            reached = {
                rooms[name].id for name, each in plan.places.items() if control.name in each.reached_by
            }
            nearest_first = dict.fromkeys([*site.routes(room.id, lambda _: True), *sorted(reached)])
            works.reaches = [each for each in nearest_first if each in reached]

            for way, passage in zip(site.ways, plan.passages(), strict=True):
                if passage.way.cleared_by == control.name:
                    works.clears.append(way.id)
                if passage.way.blocked_by == control.name:
                    works.blocks.append(way.id)
            site.set_gates(works)
            for each in works.reaches:
                site.room(each).show(works, works.kind.sign)
            connected.append(works)
    return connected
