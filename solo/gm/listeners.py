"""Who reacts to each happening, at the moment that it is announced."""

from solo.gm.core import happenings
from solo.gm.core.play import Listeners
from solo.gm.creatures import encounters, getaway, wanderers
from solo.gm.effects import burns, mechanisms, uses
from solo.gm.fight import clashes, start
from solo.gm.people import rumors
from solo.gm.plots import incidents, planting
from solo.gm.story import arrivals, endings, journeys

LISTENERS: Listeners = {
    happenings.TimeSpent: lambda: wanderers.on_time_spent,
    happenings.NightPassed: lambda: wanderers.on_night_passed,
    happenings.PrizeTaken: lambda: getaway.on_prize_taken,
    happenings.TrapSprung: lambda: uses.on_trap_sprung,
    happenings.Ignited: lambda: burns.on_ignited,
    happenings.FuseLit: lambda: uses.on_fuse_lit,
    happenings.SmokeRose: lambda: burns.on_smoke_rose,
    happenings.FellIntoFire: lambda: burns.on_fell_into_fire,
    happenings.Divined: lambda: rumors.on_divined,
    happenings.TrailTaken: lambda: journeys.on_trail_taken,
    happenings.DayPassed: lambda: incidents.on_day_passed,
    happenings.RoadTraveled: lambda: incidents.on_road_traveled,
    happenings.CellEntered: lambda: planting.on_cell_entered,
    happenings.BandLeft: lambda: encounters.on_band_left,
    happenings.RoomEntered: lambda: mechanisms.on_room_entered,
    happenings.MechanismTripped: lambda: mechanisms.on_mechanism_tripped,
    happenings.RivalsMet: lambda: clashes.on_rivals_met,
    happenings.BandMet: lambda: encounters.on_band_met,
    happenings.BandAttacked: lambda: start.on_band_attacked,
    happenings.WalkedThroughTown: lambda: arrivals.on_walked_through_town,
    happenings.PrizeCarriedOut: lambda: endings.on_prize_carried_out,
    happenings.HeroLost: lambda: endings.on_hero_lost,
}
"""Each is looked up when it is needed, so that its module can wait until then."""
