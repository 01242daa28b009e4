"""Settling a plan's creatures in their rooms, with their habits."""

from msgspec import Struct
from msgspec.structs import replace

from solo.packs.adventures.plan import RoomPlan
from solo.packs.entries import Activity, Alertness
from solo.world.beings import Band, Routine
from solo.world.generate.maker import Maker
from solo.world.generate.meetings import settle
from solo.world.notes import BandNote
from solo.world.places import Room
from solo.world.things import Thing

GUARDIAN_WORTH = 4


class Lodger(Struct):
    maker: Maker
    rooms: dict[str, Room]
    doings: set[str] = set()
    """No two bands are found at the same thing, if that can be helped."""

    def band(self, plan: RoomPlan, room: Room, carried: list[Thing]) -> Band:
        usual: Alertness = "watching" if plan.lookout or plan.round else "busy"
        alert = plan.alert or ("asleep" if plan.sleeps == "day" else usual)
        band = self._at(plan.foes, alert)
        settle(band, room)
        band.stance = plan.mood or band.stance
        if band.stance:
            band.notes.add(BandNote.UNMET)
        band.group = plan.group
        band.leader.kit += carried

        if plan.doing:
            band.activity = Activity(text=plan.doing, sound="", alert=alert)
        if plan.guards:
            band.guards = True
            band.worth = GUARDIAN_WORTH
        self._set_want(band, plan.wants)
        self._set_routine(band, plan, room)
        return band

    def wanderers(self, row: str) -> Band:
        band = self._at(row, "busy")
        band.notes.add(BandNote.WANDERS)
        return band

    def _at(self, row: str, alert: Alertness) -> Band:
        """Those with nothing written for that state keep an eye out as they work, or are simply there."""
        band = self.maker.band(row, [alert], self.doings)
        if row in self.maker.setting.meeting:
            return band
        if band.stance == "friendly" and alert == "lurking":
            alert = "busy"
        if (band.activity.alert, alert) == ("busy", "watching"):
            band.activity = replace(band.activity, alert=alert)
        elif band.activity.alert != alert:
            band.activity = Activity(text="", sound="", alert=alert)
        band.alert = alert
        self.doings.add(band.activity.text)
        return band

    def _set_want(self, band: Band, wants: str) -> None:
        """It is one of the setting's wants, or else the name of one particular thing."""
        if wants in self.maker.setting.want:
            band.want = self.maker.setting.want[wants]
        elif wants:
            band.craves = wants

    def _set_routine(self, band: Band, plan: RoomPlan, room: Room) -> None:
        if not (plan.round or plan.sleeps or plan.lookout):
            return

        band.routine = Routine(sleeps=plan.sleeps, lookout=plan.lookout)
        if plan.round:
            band.routine.round = [*(self.rooms[name].id for name in plan.round), room.id]
        if plan.sleeps:
            wanted: Alertness = "busy" if band.alert == "asleep" else "asleep"
            leader = self.maker.creatures_in(plan.foes)[0]
            activities = (each for each in (leader.activities if leader else ()) if each.alert == wanted)
            band.routine.otherwise = next(activities, Activity(text="", sound="", alert=wanted))
