"""Picking pockets, and filling them."""

from solo.gm import assault, encounters, ruin, sway
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.verbs.futility import Futile
from solo.world.beings import Band, Being
from solo.world.things import Thing


@verb("steal", Pace.ACT, "foe", "band", in_fight=False, harmful=True)
def steal(play: Play, deed: Deed) -> None:
    target = deed.target
    if isinstance(target, Thing) and target in play.room.things:
        deed.instead("take", target)
    elif target is None or isinstance(target, Band) or (isinstance(target, Being) and target.creature):
        _rob(play, deed.band(target))
    else:
        raise Futile(deed)


def _rob(play: Play, band: Band) -> None:
    mark = next((each for each in band.present if any(not thing.worn for thing in each.kit)), band.leader)
    _require_unwatched(play, band)
    unresisting = not mark.able or band.alert == "asleep" or band.stance == "cowed"
    if not unresisting and not _light_fingers(play, band, mark):
        return
    if not (loot := [thing for thing in mark.kit if not thing.worn]):
        play.tell("steal.nothing", who=mark)
        return
    mark.kit = [thing for thing in mark.kit if thing.worn]
    play.tell("steal.done", who=mark, things=[thing.portion(thing.count, thing.id) for thing in loot])
    assault.seize(play, *loot, quietly=True)
    if not unresisting:
        _miss_it(play, band)


def _require_unwatched(play: Play, band: Band) -> None:
    if band.opposes and band.alert == "aware" and "unseen" not in play.hero.conditions:
        raise Refusal("refuse.watched", foes=play.foes(band))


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
    play.tell("steal.missed", foes=play.foes(band))
    band.notes.add("robbed")
    band.alert = "distracted"
    if band.stance == "friendly":
        band.stance = "wary"


@verb("plant", Pace.ACT, "carried", in_fight=False)
def plant(play: Play, deed: Deed) -> None:
    """Slip something into one foe's pocket. If it is what they all want, they fall out over it."""
    band, thing = deed.band(deed.tool), deed.in_hand()
    ruin.spare(thing)
    _require_unwatched(play, band)
    if _light_fingers(play, band, band.leader):
        band.leader.kit.append(planted := ruin.use_up(play, thing))
        play.tell("steal.planted", thing=planted, who=band.leader)
        if len(band.present) > 1 and (sway.wanted(band, planted) or planted.has("treasure")):
            play.tell("steal.quarrel", foes=play.foes(band))
            band.alert = "distracted"
