"""Starting, running and leaving fights, and the other things that a band will not stand for."""

from collections.abc import Callable

from solo.combat.actions import Action, Flee, Shove
from solo.combat.state import holder, result, standing
from solo.combat.tactics import choose_target
from solo.gm import aftermath, battle, belongings, commentary, effects, encounters, experience, hazards
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.scope import Subject
from solo.rules.fiction import Effect
from solo.world.beings import UNTIL_THE_FIGHT_ENDS, Band, Being
from solo.world.things import Thing, Way


def engage(
    play: Play, band: Band, meant: Subject | None, action: Callable[[int], Action], creeping: bool = True
) -> None:
    """Declare an action against a foe, starting the fight if need be."""
    if not play.state.battle:
        helpless = [member for member in band.present if not member.able]
        off_guard = band.alert != "aware" or not band.opposes or "unseen" in play.hero.conditions
        battle.start(play, band, "foes" if off_guard else None, creeping)
        if off_guard and not helpless:
            play.tell("fight.surprise", foes=play.foes(band))
        battle.open_with_hero(play) if len(helpless) == len(band.present) else battle.go_on(play, None)
        if not battle.current(play)[1].awaits_player:
            play.took_turn = True  # They were quicker, and it is already over.
            return
    place = _place(play, band, meant)
    play.declared = None if place is None else action(place)


def _place(play: Play, band: Band, meant: Subject | None) -> int | None:
    if isinstance(meant, Being) and meant in band.present:
        return battle.place_of(play, meant)
    arena, fight = battle.current(play)
    foes = standing(arena, fight, arena.foes)
    if foes:
        return choose_target(arena, fight, 0, foes)
    return battle.place_of(play, band.present[0]) if band.present else None


def provoke(play: Play, band: Band) -> None:
    """The hero has hurt them without a blow. Any who are left fight back."""
    if not play.state.battle and any(member.able for member in band.present):
        play.pause()
        play.warn("band.provoked", foes=play.foes(band))
        battle.start(play, band, None)


def carry_on(play: Play, acted: bool) -> None:
    """Run the fight to the hero's next turn, or to its end."""
    assert play.state.battle
    band = next(band for band in play.site.bands if band.id == play.state.battle.band)
    fleeing = play.fleeing_by if isinstance(play.declared, Flee) else None
    waiting = battle.current(play)[1].awaits_player
    if (band.opposes and any(member.able for member in band.present)) or play.declared:
        if not waiting or (acted and not play.took_turn):
            _take_the_turn(play)
        outcome = result(*battle.current(play))
    else:
        outcome = "won"
    if play.hero.health == "dead":
        outcome = outcome or "lost"
    if outcome:
        aftermath.end_fight(play, band, outcome, fleeing)
    else:
        show_fight(play)
        play.tip("tip.fight")


def _take_the_turn(play: Play) -> None:
    if isinstance(play.declared, Shove) and play.shoving_into:
        victim = battle.lineup(play)[play.declared.target]
        battle.go_on(play, play.declared, one_step=True)
        if "prone" in victim.conditions:
            _shove_into(play, play.shoving_into, victim)
        battle.go_on(play, None)
    else:
        battle.go_on(play, play.declared)


def show_fight(play: Play) -> None:
    commentary.survey(play, battle.lineup(play), *battle.current(play))


def flee(play: Play, band: Band, way: Way) -> None:
    """Backing off is free. Running from a fight, or past someone, gives them a parting blow."""
    if not play.state.battle:
        battle.start(play, band, "foes")
        battle.open_with_hero(play, in_reach=True)
    play.declared, play.fleeing_by = Flee(0), way


def break_off(play: Play) -> None:
    if play.state.battle and (band := play.band):
        aftermath.end_fight(play, band, "fled")
    if band := play.band:
        encounters.part_from(play, band)
    for band in play.site.bands:
        band.approach = None


def require_free(play: Play) -> None:
    if is_held(play, play.hero):
        raise Refusal("refuse.held")


def is_held(play: Play, being: Being) -> bool:
    return bool(play.state.battle) and holder(*battle.current(play), battle.place_of(play, being)) is not None


def is_hazard(thing: Thing) -> bool:
    return thing.has("deep", "ablaze") or bool(thing.trap and thing.trap.on == "floor")


def _shove_into(play: Play, hazard: Thing, victim: Being) -> None:
    if hazard.trap:
        hazards.spring(play, hazard, victim)
    elif hazard.has("ablaze"):
        effects.apply(play, [Effect("harm", dice="1d6", what="fire")], victim)
    elif not victim.has("flies"):
        play.tell("shove.over-the-edge", who=victim, thing=hazard)
        victim.conditions["fled"] = UNTIL_THE_FIGHT_ENDS


def seize(play: Play, *things: Thing, quietly: bool = False) -> None:
    """Take things up, as many as there is room for."""
    taken: dict[int, list[Thing]] = {being.id: [] for being in play.party}
    left = []
    for thing in sorted(things, key=lambda each: not each.has("prize")):
        belongings.remove(play, thing)
        told = thing.portion(thing.count, thing.id)
        bearer = belongings.pocket(play, thing)
        taken[bearer.id].append(told) if bearer else left.append(thing)
    if len(left) == len(things) and not quietly:
        raise Refusal("refuse.too-heavy", thing=left[0])
    for being in play.party:
        if taken[being.id] and not (quietly and being is play.hero):
            play.tell("take.done" if being is play.hero else "take.handed", things=taken[being.id], who=being)
    if left:
        play.tell("take.left", things=belongings.spill(play, left))
    if play.prize and any(thing.name == play.prize.name for pile in taken.values() for thing in pile):
        _rouse_the_site(play)


def _rouse_the_site(play: Play) -> None:
    if not play.site.stirred and play.site.prize:
        play.site.stirred = play.startled = True
        play.recite(play.site.prize.taken) if play.site.prize.taken else play.tell("take.rouses")
        play.chronicle("journal.prize", thing=play.site.prize.item, room=play.room.name)
        play.remark("prize")
        play.tip("tip.prize")
        if band := play.band:
            _robbed(play, band)


def _robbed(play: Play, band: Band) -> None:
    experience.overcome(play, band, "avoided")
    if band.opposes and band.alert == "distracted" and "fooled" in band.notes and not play.state.battle:
        band.stance = "hostile"
        encounters.notice(play, band)
