"""What only one particular thing does, and the casting of spells, which works the same way."""

from collections.abc import Sequence

from solo.gm import assault, belongings, effects, encounters, light
from solo.gm.deeds import Deed
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.scope import Subject
from solo.packs.entries import Use
from solo.rules.fiction import Effect
from solo.rules.rolls import Modifiers
from solo.world.things import Thing

# The words that a use lists, where the GM's verb goes by another name.
ALSO = {
    "force": ("break", "pry"),
    "smash": ("break",),
    "scatter": ("pay",),
    "light": ("burn",),
    "wield": ("wear",),
    "open": ("pry",),
}


def matching(deed: Deed) -> Use | None:
    thing, verb = deed.target, deed.intent.verb
    if not isinstance(thing, Thing) or not thing.uses or deed.play.state.question:
        return None
    if not thing.fixed and thing not in deed.play.room.things and not deed.play.owner(thing):
        return None
    if verb in ("ring", "play") and thing.has("noisy", "music") and not deed.play.opposition:
        return next((u for u in thing.uses if verb in u.verbs and not effects.needs_foes(u.effects)), None)
    names = {verb, *ALSO.get(verb, ())}
    return thing.uses[0] if verb == "use" else next((u for u in thing.uses if names & set(u.verbs)), None)


def perform(deed: Deed, use: Use) -> None:
    play, thing = deed.play, deed.thing()
    tool = _needed(play, use)
    if not play.owner(thing) and not effects.needs_foes(use.effects) and not encounters.unobserved(play):
        return
    if use.once:
        _use_up(play, thing, use)
    if tool and use.spends:
        _spend(play, tool)
    play.recite(use.text, tool=tool or "")
    work(play, use.effects, deed.tool)


def _needed(play: Play, use: Use) -> Thing | None:
    if not use.needs:
        return None
    if use.needs == "coins" and play.hero.coins:
        return play.maker.coins(1)
    tool = light.flame(play) if use.needs == "lit" else play.tool(use.needs)
    if tool is None or (use.spends and tool.has("prize")):
        raise Refusal("refuse.needs", what=play.trait(use.needs))
    return tool.portion(1, tool.id) if not use.spends else tool


def _spend(play: Play, tool: Thing) -> None:
    if tool.has("coins"):
        play.hero.coins -= tool.price
    elif play.owner(tool):
        belongings.split_off(play, tool)


def _use_up(play: Play, thing: Thing, use: Use) -> None:
    if thing.fixed or thing.has("prize"):
        thing.uses = [each for each in thing.uses if each is not use]
        thing.scene, thing.look = use.scene or thing.scene, use.look or thing.look
    else:
        belongings.split_off(play, thing)


def work(play: Play, listed: Sequence[Effect], target: Subject | None, potency: Modifiers = ()) -> None:
    """Carry out the hero's effects. Those who are hurt by them take it badly."""
    band = play.band
    effects.check_worthwhile(play, listed, target)
    effects.apply(play, listed, play.hero, target, potency=potency)
    if band and band is play.band and effects.is_hostile(listed):
        assault.provoke(play, band)
