"""What only one particular thing does, and the casting of spells, which works the same way."""

from collections.abc import Sequence

from solo.gm import assault, belongings, effects, encounters, fire, harm, light, ruin
from solo.gm.deeds import VERBS, Deed
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.scope import Subject
from solo.packs.entries import Use
from solo.rules.fiction import Effect
from solo.rules.rolls import Modifiers
from solo.world.beings import Being
from solo.world.things import Thing

# The words that a use lists, where the GM's verb goes by another name.
ALSO = {
    "punch": ("push", "break"),
    "force": ("break", "pry"),
    "smash": ("break",),
    "taste": ("eat", "drink"),
    "scratch": ("cut", "dig"),
    "scatter": ("pay",),
    "light": ("burn",),
    "wield": ("wear",),
    "open": ("pry",),
}


OFFERING = ("give", "put", "use", "pour", "throw", "show", "drop")


def matching(deed: Deed) -> tuple[Deed, Use] | None:
    """The use that this deed calls on. Putting the needed thing to a feature calls on the feature's."""
    offering, receiver = deed.target, deed.tool
    if deed.intent.verb in OFFERING and isinstance(offering, Thing) and isinstance(receiver, Thing):
        use = next((each for each in receiver.uses if each.needs and offering.has(each.needs)), None)
        if use:
            return Deed(deed.play, deed.intent, receiver, offering), use
    if deed.intent.verb == "scatter" and isinstance(receiver, Thing):
        deed = Deed(deed.play, deed.intent, receiver, None)
    if deed.target is None and deed.intent.verb not in VERBS and not deed.play.dark:
        deed = Deed(deed.play, deed.intent, _only_feature_for(deed), deed.tool)
    use = _named_by_verb(deed)
    return (deed, use) if use else None


def _only_feature_for(deed: Deed) -> Thing | None:
    """A bare "pray" is at the one shrine here. Anything with a catch to it must be named."""
    fitting = [
        thing
        for thing in deed.play.room.things
        for use in thing.uses
        if thing.fixed
        and deed.intent.verb in use.verbs
        and not use.spends
        and all(map(_is_welcome, use.effects))
    ]
    return fitting[0] if len(fitting) == 1 else None


def _named_by_verb(deed: Deed) -> Use | None:
    thing, verb, play = deed.target, deed.intent.verb, deed.play
    if not isinstance(thing, Thing) or not (thing.fixed or thing in play.room.things or play.owner(thing)):
        return None
    uses = thing.uses
    if verb in ("ring", "play") and thing.has("noisy", "music") and not play.opposition:
        uses = [use for use in uses if not effects.needs_foes(use.effects)]
    if verb == "take" and thing.fixed:
        return harvest(thing)
    names = {verb, *ALSO.get(verb, ())}
    return next((use for use in uses if verb == "use" or names & set(use.verbs)), None)


def harvest(feature: Thing) -> Use | None:
    """Its chief use, if that is to get something from it for the trying."""
    plain = (use for use in feature.uses[:1] if not use.needs)
    return next((use for use in plain if any(each.does == "give" for each in use.effects)), None)


def for_fire(thing: Thing) -> Use | None:
    """What a flame sets off in it, whether that comes from a torch, a flask or a spell."""
    return next((use for use in thing.uses if "burn" in use.verbs), None)


def perform(deed: Deed, use: Use) -> None:
    play, thing = deed.play, deed.thing()
    tool = _needed(play, use, deed.tool)
    target = None if tool and isinstance(deed.tool, Thing) else deed.tool
    check_target(Deed(play, deed.intent, target, None), use.effects)
    if not play.owner(thing) and not effects.needs_foes(use.effects) and not encounters.unobserved(play):
        return
    if tool and use.spends:
        if tool is not deed.tool and "{tool" not in use.text.lower():
            play.tell("use.costs", thing=tool.portion(1, tool.id))
        _spend(play, tool)
    set_off(play, thing, use, tool, target)


def set_off(
    play: Play, thing: Thing, use: Use, tool: Thing | None = None, target: Subject | None = None
) -> None:
    if use.once:
        use_up(play, thing, use)
    play.recite(use.text, tool=tool or light.flame(play) or "")
    work(play, use.effects, target)


def _is_welcome(effect: Effect) -> bool:
    """Whether it is worth having with no foe about."""
    unpleasant = effect.does in ("noise", "harm", "ail") or effect.what in harm.AFFLICTIONS
    return not unpleasant and not effects.needs_foes([effect])


def check_target(deed: Deed, listed: Sequence[Effect]) -> None:
    """What hurts is never turned on the party, nor on a friendly band without asking."""
    play, target = deed.play, deed.target
    if not effects.is_hostile(listed) or (not play.band and any(map(_is_welcome, listed))):
        return
    if isinstance(target, Being) and not target.creature and not any(map(_is_welcome, listed)):
        raise Refusal("refuse.on-a-friend", who=target)
    if play.band:
        assault.confirm_treachery(play, deed, play.band)


def _needed(play: Play, use: Use, named: Subject | None) -> Thing | None:
    if not use.needs:
        return None
    if use.needs == "coins" and play.hero.coins:
        return play.maker.coins(1)
    fitting = [
        each for each in play.carried if each.has(use.needs) and not (use.spends and each.has(*ruin.VITAL))
    ]
    cheapest = min(fitting, key=lambda each: (each is not named, each.worn, each.price), default=None)
    if (tool := light.flame(play) if use.needs == "lit" else cheapest) is None:
        raise Refusal("refuse.needs", what=play.trait(use.needs))
    return tool.portion(1, tool.id) if not use.spends else tool


def _spend(play: Play, tool: Thing) -> None:
    if tool.has("coins"):
        play.hero.coins -= tool.price
    elif tool.has("water"):
        ruin.drain(play, tool)
    elif play.owner(tool):
        ruin.use_up(play, tool)


def use_up(play: Play, thing: Thing, use: Use) -> None:
    if thing.fixed or thing.has(*ruin.VITAL):
        thing.uses = [each for each in thing.uses if each is not use]
        thing.scene, thing.look = use.scene or thing.scene, use.look or thing.look
    else:
        belongings.split_off(play, thing)


def work(play: Play, listed: Sequence[Effect], target: Subject | None, potency: Modifiers = ()) -> None:
    """Carry out the hero's effects. Those who are hurt by them take it badly."""
    band = play.band
    if not band and effects.needs_foes(listed) and not any(map(_is_welcome, listed)):
        raise Refusal("refuse.no-foes")
    effects.check_worthwhile(play, listed, target)
    effects.apply(play, listed, play.hero, target, potency=potency)
    if band and band is play.band and effects.is_hostile(listed):
        assault.provoke(play, band)
    if any(each.what == "fire" and each.who in ("foe", "foes") for each in listed):
        fire.catch_oil(play)
    if band and band.present and any(each.does == "noise" for each in listed):
        encounters.rouse(play)
