"""Starting a fight: who stands where, and who is surprised."""

from msgspec.structs import replace

from solo.combat import driver
from solo.combat.actions import Awaited
from solo.combat.conditions import Condition
from solo.combat.meeting import POUNCE
from solo.combat.state import Fighter, Side
from solo.gm.core.events import Group
from solo.gm.core.happenings import BandAttacked, Startled
from solo.gm.core.play import Play
from solo.gm.core.state import Battle
from solo.gm.creatures import attitude
from solo.gm.fight import lineup
from solo.world.beings import Band
from solo.world.notes import BandNote

METERS_ACROSS = {"small": 5, "medium": 10, "large": 15}


def opening_places(play: Play, band: Band, surprised: Side | None, creeping: bool) -> list[Fighter]:
    """The sides start a room's width apart, unless one has crept up on the other.

    Whoever has orders to hold the door is in it already, unless either side is surprised.
    """
    meters = POUNCE if surprised and creeping else METERS_ACROSS[play.room.size]
    apart = meters * play.rules.units_per_meter

    posture: set[str] = set()
    if band.alert == "asleep":
        posture.add(Condition.DOZING)
    elif band.alert == "aware" and surprised == "foes":
        posture.add(Condition.FACING)

    party = [Fighter(each.hp, each.health, 0, frozenset(each.conditions)) for each in play.party]
    keeper = next((place for place, each in enumerate(play.party) if each.holds_doors and each.able), None)
    is_held = any(Condition.DOORWAY in each.conditions for each in party)
    if keeper is not None and not surprised and not is_held and lineup.has_a_doorway(play):
        party[keeper] = replace(party[keeper], conditions=party[keeper].conditions | {Condition.DOORWAY})

    foes = [Fighter(each.hp, "up", apart, frozenset({*each.conditions, *posture})) for each in band.present]
    return party + foes


def begin(play: Play, band: Band, surprised: Side | None, creeping: bool = True) -> None:
    """Begin a fight. It is run up to the hero's first turn by `go_on`."""
    beings = [*play.party, *band.present]
    play.hero.conditions.pop(Condition.HIDDEN, None)
    fighters = opening_places(play, band, surprised, creeping)
    fight, rolls = driver.begin(lineup.arena_for(play, beings), fighters, surprised, play.dice)

    band.alert = "aware"
    band.stance = "hostile"
    band.approach = None
    band.notes.add(BandNote.SEEN)
    band.notes.discard(BandNote.UNMET)

    play.state.battle = Battle(band.id, [being.id for being in beings], fight)
    play.state.epitaph = ""
    play.announce(Startled())
    play.show(rolls)
    lineup.store(play, fight)


def open_with_hero(play: Play, in_reach: bool = False) -> None:
    """For when the hero's first action needs no turn order: a dash past, or a blow at the helpless."""
    _, fight = lineup.current(play)
    if in_reach:
        fighters = (
            replace(each, at=0, conditions=each.conditions - {Condition.SURPRISED}) for each in fight.fighters
        )
        fight = replace(fight, fighters=tuple(fighters))
    lineup.store(play, replace(fight, declared=(Awaited(0),), queue=()))


def provoke(play: Play, band: Band) -> None:
    """The hero has hurt them without a blow. Any who are left fight back."""
    if play.state.battle:
        return
    if angry := [member for member in band.present if member.able]:
        play.pause()
        play.warn("band.provoked", foes=Group(angry))
        band.alert = "aware"  # Or sleepers would begin the fight helpless, and lose it unfought.
        begin(play, band, None)
    else:
        attitude.plead(play, band)


def on_band_attacked(play: Play, attack: BandAttacked) -> None:
    begin(play, attack.band, attack.surprised)
    if attack.at_arms_length and (begun := play.state.battle):
        for place in range(len(play.party), len(begun.lineup)):
            begun.fight = begun.fight.changed(place, at=0, aim=0)
