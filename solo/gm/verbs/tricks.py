"""Throwing, distracting and stealing."""

from solo.combat.actions import Strike
from solo.gm import approaches, assault, belongings, effects, encounters, hazards, light, sway
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.verbs.gestures import gesture
from solo.rules.coins import SILVER
from solo.rules.fiction import Effect
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way, stow

FIREBOMB = Effect("harm", "foe", "1d6+1", "fire", save="dodge")


@verb("throw", Pace.ACT, "carried", "loose", "fixed", harmful=True)
def throw(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Being | Band):
        return deed.instead("shove", deed.target, deed.tool)
    thing, at, band = deed.thing(), deed.tool, play.opposition
    if thing.has("rubble"):
        missile = play.maker.staple("stone")
    elif thing.fixed:
        raise Refusal("refuse.too-big", thing=thing)
    elif isinstance(at, Being) and at in play.party:
        return deed.instead("give", thing, at)
    elif band and sway.wanted(band, thing) and not isinstance(at, Thing):
        return deed.instead("give", thing, band)
    else:
        belongings.keep_safe(thing)
        missile = belongings.split_off(play, deed.in_hand())
    return _let_fly(play, deed, missile)


@verb("distract", Pace.ACT, "foe", "way", "fixed")
def throw_a_stone(play: Play, deed: Deed) -> None:
    """There is always something on the floor to throw."""
    _let_fly(play, Deed(play, deed.intent, None, deed.tool), play.maker.staple("stone"), litter=False)


@verb("scatter", Pace.ACT)
def scatter_coins(play: Play, deed: Deed) -> None:
    if not play.hero.coins:
        raise Refusal("refuse.penniless")
    handful = min(play.hero.coins, 5 * SILVER)
    play.hero.coins -= handful
    _let_fly(play, deed, play.maker.coins(handful))


def _let_fly(play: Play, deed: Deed, missile: Thing, litter: bool = True) -> None:
    at, band = deed.tool, play.opposition
    at_foe = isinstance(at, Band) or (isinstance(at, Being) and at.creature is not None)
    bomb = missile.has("oil") and light.flame(play) is not None
    if at_foe or (band and at is None and (bomb or (play.state.battle and not missile.has("coins")))):
        return _hurl(play, deed.band(at), deed, missile, bomb)
    if isinstance(at, Thing) and at.trap and missile.has(*at.trap.foils):
        hazards.foil(play, at, missile)
    elif isinstance(at, Thing) and at.has("deep"):
        return play.tell("put.lost", thing=missile, place=at)
    elif isinstance(at, Way) and not at.has("shut"):
        return _throw_through(play, at, missile, litter)
    else:
        play.tell("throw.breaks" if missile.has("fragile") else "throw.lands", thing=missile)
        _turn_heads(play, band, missile)
    if missile.has("oil"):
        play.room.things.append(play.maker.staple("slick"))
    elif litter and not missile.has("fragile"):
        missile.traits.add("bait")
        stow(play.room.things, missile)
    return None


def _turn_heads(play: Play, band: Band | None, missile: Thing) -> None:
    if band is None:
        if not any(each.approach for each in play.site.bands):
            approaches.lure(play)
    elif (
        missile.has("coins") and band.leader.has("speaks") and not band.guards and "fooled" not in band.notes
    ):
        band.notes.add("fooled")
        sway.distract(play, band)
    elif band.alert == "aware":
        play.tell("throw.ignored", foes=play.foes(band))
    elif band.alert == "asleep" or band.guards or "fooled" in band.notes:
        play.tell("throw.traced", foes=play.foes(band))
        encounters.notice(play, band)
    else:
        band.notes.add("fooled")
        sway.distract(play, band)


def _throw_through(play: Play, way: Way, missile: Thing, litter: bool) -> None:
    room = play.site.room(way.beyond(play.state.room))
    play.tell("throw.through", thing=missile, direction=way.direction(play.state.room))
    if litter and not missile.has("fragile"):
        stow(room.things, missile)
    band = play.site.band_in(room.id)
    if band and band.opposes and not band.guards and "fooled" not in band.notes:
        band.notes |= {"fooled", "expected"}
        band.alert = "distracted"
        play.tell("throw.stirs")
    else:
        play.tell("approach.nobody")


def _hurl(play: Play, band: Band, deed: Deed, missile: Thing, bomb: bool) -> None:
    if bomb:
        play.tell("throw.bomb", thing=missile)
        effects.apply(play, [FIREBOMB], play.hero, deed.tool)
        assault.provoke(play, band)
    elif band.kind.fears and missile.has(band.kind.fears):
        play.tell("throw.lands", thing=missile)
        sway.frighten(play, band)
    else:
        weapon = play.rules.weapon(play.hero.actor, missile, thrown=True)
        assault.engage(play, band, deed.tool, lambda place: Strike(0, place, weapon), creeping=False)
    if not bomb and not missile.has("fragile"):
        stow(play.room.things, missile)


@verb("steal", Pace.ACT, "foe", "band", in_fight=False, harmful=True)
def steal(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing) and deed.target in play.room.things:
        return deed.instead("take", deed.target)
    if (
        deed.target is not None
        and not isinstance(deed.target, Band)
        and not getattr(deed.target, "creature", None)
    ):
        return gesture(play, deed)
    band = deed.band(deed.target)
    mark = next((member for member in band.present if member.kit), band.leader)
    if band.opposes and band.alert == "aware":
        raise Refusal("refuse.watched", foes=play.foes(band))
    if (
        mark.able
        and band.alert != "asleep"
        and band.stance != "cowed"
        and not _light_fingers(play, band, mark)
    ):
        return None
    if not (loot := [thing for thing in mark.kit if not thing.worn]):
        return play.tell("steal.nothing", who=mark)
    mark.kit = [thing for thing in mark.kit if thing.worn]
    play.tell("steal.done", who=mark, things=loot)
    assault.seize(play, *loot, quietly=True)
    return _miss_it(play, band)


def _light_fingers(play: Play, band: Band, mark: Being) -> bool:
    outcome = play.rules.oppose(play.hero.actor, mark.actor, "pickpocket", (), play.dice)
    play.show(outcome.rolls)
    if outcome.success is None:
        play.tell("sneak.tied", foe=mark)
    elif not outcome.success:
        play.tell("steal.caught", who=mark)
        band.stance = "hostile"
        encounters.notice(play, band)
    return bool(outcome.success)


def _miss_it(play: Play, band: Band) -> None:
    """The thief goes unseen, but the loss does not."""
    if band.stance != "cowed" and band.alert != "asleep" and band.leader.able:
        play.tell("steal.missed", foes=play.foes(band))
        band.notes.add("robbed")
        band.alert = "distracted"
        band.stance = "wary" if band.stance == "friendly" else band.stance


@verb("plant", Pace.ACT, "carried", in_fight=False)
def plant(play: Play, deed: Deed) -> None:
    """Slip something into one foe's pocket. If it is what they all want, they fall out over it."""
    band, thing = deed.band(deed.tool), deed.in_hand()
    belongings.keep_safe(thing)
    if band.opposes and band.alert == "aware":
        raise Refusal("refuse.watched", foes=play.foes(band))
    if _light_fingers(play, band, band.leader):
        band.leader.kit.append(planted := belongings.split_off(play, thing))
        play.tell("steal.planted", thing=planted, who=band.leader)
        if len(band.present) > 1 and (sway.wanted(band, planted) or planted.has("treasure")):
            play.tell("steal.quarrel", foes=play.foes(band))
            band.alert = "distracted"
