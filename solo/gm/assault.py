"""Starting, running and leaving fights, and the other things that a band will not stand for."""

from collections.abc import Callable

from solo.combat.actions import Action, Flee, closes_on
from solo.combat.edges import in_reach
from solo.combat.state import holder, result, standing
from solo.combat.tactics import choose_target, plan
from solo.gm import aftermath, battle, belongings, encounters, experience, pitfalls, standings, sway
from solo.gm.deeds import Deed
from solo.gm.events import Group, Refusal
from solo.gm.play import Play
from solo.gm.scope import Subject
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way

POSITIONS = ("doorway", "aloft", "covered")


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
        if len(helpless) == len(band.present):
            battle.open_with_hero(play)
        else:
            pitfalls.fight_on(play, None)
        if not battle.current(play)[1].awaits_player:
            play.took_turn = True  # They were quicker, and it is already over.
            return
    place = _place(play, band, meant)
    play.declared = None if place is None else action(place)


def _place(play: Play, band: Band, meant: Subject | None) -> int | None:
    if isinstance(meant, Being) and meant in band.present:
        return battle.place_of(play, meant)
    arena, fight = battle.current(play)
    foes = in_reach(arena, fight, 0) or standing(arena, fight, arena.foes)
    if foes:
        return choose_target(arena, fight, 0, foes)
    return battle.place_of(play, band.present[0]) if band.present else None


def position(play: Play) -> set[str]:
    """The advantages that last only while the hero stays put."""
    return play.hero.conditions.keys() & POSITIONS


def will_close(play: Play, place: int) -> bool:
    """Whether this foe is about to come within reach of its own accord."""
    arena, fight = battle.current(play)
    return closes_on(plan(arena, fight, place)) == 0 and not fight.has(place, "surprised")


def confirm_treachery(play: Play, deed: Deed, band: Band) -> None:
    if not play.state.battle and band.stance in ("friendly", "cowed"):
        deed.confirm("ask.treachery")


def provoke(play: Play, band: Band) -> None:
    """The hero has hurt them without a blow. Any who are left fight back."""
    if play.state.battle:
        return
    if angry := [member for member in band.present if member.able]:
        play.pause()
        play.warn("band.provoked", foes=Group(angry))
        battle.start(play, band, None)
    else:
        sway.plead(play, band)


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
        sway.plead(play, band)
    else:
        show_fight(play)
        play.tip("tip.fight")


def _take_the_turn(play: Play) -> None:
    held = position(play)
    pitfalls.fight_on(play, play.declared)
    for lost in sorted(held - position(play)):
        play.tell(f"fight.gave-up.{lost}")


def show_fight(play: Play) -> None:
    standings.survey(play, battle.lineup(play), *battle.current(play))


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


def seize(play: Play, *things: Thing, quietly: bool = False) -> None:
    """Take things up, as many as there is room for."""
    taken: dict[int, list[Thing]] = {being.id: [] for being in play.party}
    if not quietly and not any(_has_room(play, thing) for thing in things):
        raise Refusal("refuse.too-heavy", thing=things[0])
    left = []
    for thing in sorted(things, key=lambda each: not each.has("prize")):
        belongings.remove(play, thing)
        told = thing.portion(thing.count, thing.id)
        if bearer := belongings.pocket(play, thing):
            taken[bearer.id].append(told)
        else:
            left.append(thing)
    for being in play.party:
        if taken[being.id] and not (quietly and being is play.hero):
            play.tell("take.done" if being is play.hero else "take.handed", things=taken[being.id], who=being)
    if left:
        play.tell("take.left", things=belongings.spill(play, left))
    if play.prize and any(thing.name == play.prize.name for pile in taken.values() for thing in pile):
        _rouse_the_site(play)


def _has_room(play: Play, thing: Thing) -> bool:
    return thing.has("coins") or any(belongings.fits(play, being, thing) for being in play.helpers)


def _rouse_the_site(play: Play) -> None:
    if not play.site.stirred and play.site.prize:
        play.site.stirred = play.startled = True
        if play.site.prize.taken:
            play.recite(play.site.prize.taken)
        elif not _is_masterless(play):
            play.tell("take.rouses")
        play.chronicle("journal.prize", thing=play.site.prize.item, room=play.room.name)
        play.remark("prize")
        play.tip("tip.prize")
        if band := play.band:
            _robbed(play, band)


def _is_masterless(play: Play) -> bool:
    quest = play.state.campaign and play.campaign.quest
    return bool(quest and quest.fate and play.campaign.cell == play.campaign.region.place(quest.lair).cell)


def _robbed(play: Play, band: Band) -> None:
    experience.overcome(play, band, "avoided")
    if band.opposes and band.alert == "distracted" and "fooled" in band.notes and not play.state.battle:
        band.stance = "hostile"
        encounters.notice(play, band)
