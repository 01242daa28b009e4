"""Throwing things: as weapons, as bait, as fire, and to turn heads."""

from solo.combat.actions import Strike
from solo.gm import approaches, assault, belongings, effects, encounters, fire, hazards, light, ruin, sway
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.scope import Subject
from solo.gm.verbs import liquids, noise
from solo.rules.coins import SILVER
from solo.rules.fiction import Effect
from solo.world.beings import Band, Being
from solo.world.places import Room
from solo.world.things import Thing, Way, stow

FIREBOMB = Effect("harm", "foe", "1d6+1", "fire", save="dodge")
HANDFUL = 5 * SILVER


@verb("throw", Pace.ACT, "carried", "loose", "fixed", harmful=True)
def throw(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Being | Band):
        deed.instead("shove", deed.target, deed.tool)
        return
    thing, at, band = deed.thing(), deed.tool, play.opposition
    if thing.has("rubble"):
        _let_fly(play, deed, play.maker.staple("stone"))
    elif at is not None and (thing.has("water") or (thing.has("salt") and not thing.has("edible", "metal"))):
        deed.instead("pour", thing, at)
    elif thing.fixed or thing.bulk == "heavy":
        raise Refusal("refuse.too-big-to-throw", thing=thing)
    elif thing.worn and play.rules.slot(thing) == "armor":
        raise Refusal("refuse.wearing", thing=thing)
    elif isinstance(at, Being) and at in play.party:
        deed.instead("give", thing, at)
    elif band and _is_a_gift(band, thing, at):
        deed.instead("give", thing, band)
    else:
        _let_fly(play, deed, ruin.use_up(play, deed.in_hand()))


def _is_a_gift(band: Band, thing: Thing, at: Subject | None) -> bool:
    """Food, or what they want, is tossed to them, unless it hurts or they cannot see who threw it."""
    aimed = isinstance(at, Being | Band)
    hurts = aimed and thing.has("weapon", "lit")
    offered = aimed or (band.alert == "aware" and not isinstance(at, Thing))
    return (
        (sway.wanted(band, thing) or (aimed and thing.has("edible") and not thing.has(band.kind.fears)))
        and offered
        and not hurts
    )


@verb("distract", Pace.ACT, "foe", "way", "fixed")
def throw_a_stone(play: Play, deed: Deed) -> None:
    """There is always something on the floor to throw."""
    _let_fly(play, Deed(play, deed.intent, None, deed.tool), play.maker.staple("stone"))


@verb("scatter", Pace.ACT)
def scatter_coins(play: Play, deed: Deed) -> None:
    if not play.hero.coins:
        raise Refusal("refuse.penniless")
    handful = deed.intent.count or min(play.hero.coins, HANDFUL)
    belongings.spend(play, handful)
    play.state.count("coin", -min(handful, play.state.tally.get("coin", 0)))  # Picking them up counts again.
    at = None if isinstance(deed.tool, Being | Band) else deed.tool
    _let_fly(play, Deed(play, deed.intent, None, at), play.maker.coins(handful))


def _let_fly(play: Play, deed: Deed, missile: Thing) -> None:
    at, band = deed.tool, play.opposition
    bomb = fire.is_fuel(missile) and light.flame(play) is not None
    in_anger = bomb or (play.state.battle and not missile.has("coins"))
    if isinstance(at, Being | Band) or (band and at is None and in_anger):
        _hurl(play, deed, missile, bomb)
    elif isinstance(at, Thing) and at.has("deep"):
        play.tell("put.lost", thing=missile, place=at)
        _turn_heads(play, missile)
    elif isinstance(at, Way) and not at.has("shut", "wedged", "trail"):
        _throw_through(play, at, missile)
    elif isinstance(at, Thing) and _strikes_home(play, at, missile, bomb):
        _come_to_rest(play, play.room, missile, spills=False)
    else:
        play.tell(_landing(missile), thing=missile)
        _come_to_rest(play, play.room, missile)
        if missile.has("lit"):
            fire.catch_oil(play)
        _turn_heads(play, missile)


def _landing(missile: Thing) -> str:
    if missile.has("fragile"):
        return "throw.breaks"
    return "throw.flops" if missile.has("edible", "cloth", "rope", "book", "water") else "throw.lands"


def _strikes_home(play: Play, mark: Thing, missile: Thing, bomb: bool) -> bool:
    """Whether the one thing does anything to the other."""
    if (bomb or missile.has("lit")) and fire.would_catch(mark):
        play.tell("throw.hits", thing=missile, mark=mark)
        fire.set_alight(play, mark)
        if (band := play.opposition) and band.present and band.alert != "aware":
            sway.distract(play, band)
    elif mark.trap and missile.has(*set(mark.trap.foils) & {"heavy", "stone", "oil", "noisy"}):
        hazards.foil(play, mark, missile)
    elif mark.trap and mark.trap.on == "floor" and "heavy" in mark.trap.foils and missile.has("stone"):
        play.tell("throw.too-light", thing=missile, mark=mark)
    elif mark.has("noisy") and missile.has("stone", "metal"):
        play.tell("throw.rings", thing=missile, mark=mark)
        if play.opposition and play.opposition.kind.fears != "noisy":
            _turn_heads(play, missile)
        else:
            noise.din(play, loud=True)
    else:
        return False
    return True


def _come_to_rest(play: Play, room: Room, missile: Thing, spills: bool = True) -> None:
    """A stone is lost among the other stones."""
    if missile.has("oil") and spills:
        hazards.lay(play, "slick", room)
        if room is play.room:
            play.tell("pour.spreads")
    elif not missile.has("fragile") and missile.name != play.load_setting().staples["stone"]:
        missile.traits.add("bait")
        stow(room.things, missile)


def _turn_heads(play: Play, missile: Thing) -> None:
    band = play.opposition
    if band is None:
        approaches.call_out(play, missile)
    elif not band.present or (play.state.battle and not missile.has("coins")):
        return
    elif band.alert != "asleep" and not band.guards and approaches.take_bait(play, band):
        sway.distract(play, band, quietly=True)
    elif band.alert == "aware":
        play.tell("throw.ignored", foes=play.foes(band))
    elif band.alert == "asleep" or band.guards or "fooled" in band.notes:
        play.tell("throw.traced", foes=play.foes(band))
        encounters.notice(play, band)
    else:
        band.notes.add("fooled")
        sway.distract(play, band)


def _throw_through(play: Play, way: Way, missile: Thing) -> None:
    room = play.site.room(way.beyond(play.state.room))
    play.tell("throw.through", thing=missile, direction=way.direction(play.state.room))
    _come_to_rest(play, room, missile)
    band = play.site.band_in(room.id)
    if band and band.opposes and not band.guards and "fooled" not in band.notes:
        band.notes |= {"fooled", "expected"}
        band.alert = "distracted"
        play.tell("throw.stirs")
    elif play.opposition:
        _turn_heads(play, missile)
    else:
        play.tell("approach.nobody")


def _hurl(play: Play, deed: Deed, missile: Thing, bomb: bool) -> None:
    band = deed.band(deed.tool)
    victim = sway.one_of(deed.tool if isinstance(deed.tool, Being) else band)
    assault.confirm_treachery(play, deed, band)
    if bomb:
        play.tell("throw.bomb", thing=missile)
        effects.apply(play, [FIREBOMB], play.hero, victim)
        assault.provoke(play, band)
        fire.catch_oil(play)
    elif missile.has(*liquids.POURS) and missile.has("fragile"):
        liquids.splash(play, deed, missile, victim)
    elif missile.has("lit") and fire.scorch(play, band, victim):
        _come_to_rest(play, play.room, missile)
    else:
        _come_to_rest(play, play.room, missile)
        if band.kind.fears and missile.has(band.kind.fears):
            play.tell("throw.hits", thing=missile, mark=victim)
            sway.frighten(play, band, missile)
        else:
            weapon = play.rules.weapon(play.hero.actor, missile, thrown=True)
            assault.engage(play, band, deed.tool, lambda place: Strike(0, place, weapon), creeping=False)
