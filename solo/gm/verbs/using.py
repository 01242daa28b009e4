"""Casting spells, and working out what `use` means from the properties of the things named."""

from solo.gm import encounters, fire, hazards, rooms, uses
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way

USED_FOR = {
    "light": "light", "edible": "eat", "liquor": "drink", "oil": "pour", "noisy": "ring", "music": "play",
    "disguise": "wield", "climbable": "climb", "container": "open", "cover": "hide", "topples": "push",
    "water": "drink", "shelter": "sleep", "vessel": "fill",
}  # fmt: skip
USED_AS_TOOL = {
    "key": "unlock", "picks": "pick", "wedge": "wedge", "lever": "force", "rope": "tie", "kindles": "light",
    "medicine": "treat",
}  # fmt: skip


@verb("cast", Pace.ACT, "foe", "band", "friend", "fixed", "way", "loose")
def cast(play: Play, deed: Deed) -> None:
    magic, sheet = play.rules.magic, play.hero.sheet
    known = magic.spells(sheet) if magic else ()
    if not magic or not known:
        raise Refusal("refuse.no-spells" if magic else "refuse.no-magic")
    spell = next((each for each in known if each.name == deed.intent.text), None)
    if spell is None:
        raise Refusal("refuse.which-spell", spells=[each.name for each in known])
    if spell.mp > magic.points(sheet)[0]:
        raise Refusal("refuse.no-mp", spell=spell.name, cost=spell.mp, left=magic.points(sheet)[0])
    uses.check_target(deed, spell.effects)
    magic.change_points(sheet, -spell.mp)
    play.recite(spell.text)
    uses.work(play, spell.effects, deed.target, magic.potency(sheet))


@verb("use", Pace.ACT, "carried", "fixed", "loose")
def use(play: Play, deed: Deed) -> None:
    thing, other = deed.thing(), deed.tool
    if isinstance(thing, Way):
        deed.instead("go", thing)
    elif isinstance(other, Band) or (isinstance(other, Being) and other.creature):
        _use_on_foe(deed, thing, other)
    elif isinstance(other, Thing):
        _use_on_thing(play, deed, thing, other)
    elif as_tool := _verb_for(thing, USED_AS_TOOL):
        deed.instead(as_tool, other, thing)
    elif other is None and (plain := _verb_for(thing, USED_FOR)):
        deed.instead(plain, thing)
    elif other is None and play.rules.slot(thing):
        deed.instead("wield", thing)
    else:
        raise Refusal("refuse.no-use-on" if other else "refuse.no-use", thing=thing)


def _verb_for(thing: Thing, verbs: dict[str, str]) -> str | None:
    return next((name for trait, name in verbs.items() if thing.has(trait)), None)


def _use_on_foe(deed: Deed, thing: Thing, foe: Being | Band) -> None:
    if thing.has("rope"):
        deed.instead("tie", foe, thing)
    elif thing.has("weapon", "lit"):
        deed.instead("attack", foe, thing)
    elif thing.has("oil", "water"):
        deed.instead("pour", thing, foe)
    else:
        deed.instead("push" if thing.has("topples") else "show", thing, foe)


def _use_on_thing(play: Play, deed: Deed, thing: Thing, other: Thing) -> None:
    if hazards.foils(play, thing, other):
        if encounters.unobserved(play):
            hazards.foil(play, other, deed.in_hand())
    elif thing.has("oil", "water"):
        deed.instead("pour", thing, other)
    elif thing.has("lit") and other.has("water"):
        deed.instead("douse", thing)
    elif thing.has("lit") and (fire.would_catch(other) or other.has("wood")):
        deed.instead("light", other, thing)
    elif other.has("lit"):
        deed.instead("light", thing, other)
    elif thing.has("vessel") and other.has("water"):
        deed.instead("fill", thing)
    elif thing.has("long") and rooms.hides_something(play, other):
        deed.instead("examine", other)
    elif as_tool := _verb_for(thing, USED_AS_TOOL):
        deed.instead(as_tool, other, thing)
    elif thing.has("blade"):
        deed.instead("cut", other, thing)
    else:
        raise Refusal("refuse.no-use-on", thing=thing)
