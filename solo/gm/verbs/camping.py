"""Resting, sleeping and living off the land."""

from solo.dice import GM
from solo.gm import belongings, clock, encounters, light, nights
from solo.gm.campaign import journeys
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.nights import REST_MINUTES
from solo.gm.play import Play
from solo.rules.fiction import Difficulty, RestLength
from solo.rules.rolls import D6, Call, Modifier
from solo.world.beings import Being

DISTURBED_ON: dict[RestLength, int] = {"short": 1, "long": 3}
HARVESTS = 3
"""How often one spot can be foraged with success."""


@verb("rest", Pace.ACT, "carried", in_fight=False)
def rest(play: Play, deed: Deed) -> None:
    if _settles_down(play, "short"):
        play.tell("rest.short")
        patient = deed.target if isinstance(deed.target, Being) else None
        nights.recover(play, "short", deed.tool is not None and bool(deed.using("medicine")), patient)
        clock.pass_time(play, REST_MINUTES["short"])
        light.light_up(play)


@verb("sleep", Pace.ACT, "carried", in_fight=False)
def sleep(play: Play, deed: Deed) -> None:
    if _settles_down(play, "long"):
        nights.sleep(play, with_kits=deed.tool is not None and bool(deed.using("medicine")))


def _settles_down(play: Play, length: RestLength) -> bool:
    """A rest must be uninterrupted. Barring every way in makes sure of it."""
    encounters.require_peace(play)
    if reason := play.rules.cannot_rest(play.hero.sheet, length, play.state.day):
        raise Refusal("refuse.cannot-rest", reason=reason)
    if any(band.approach for band in play.site.bands):
        raise Refusal("refuse.something-coming")
    secure = play.room.safe or play.band or all(way.barred for way in play.exits)
    if not secure and clock.idle_wanderers(play):
        chance = (Modifier(f"a {length} rest with a way open", DISTURBED_ON[length], "ruling"),)
        call = Call(GM, "wanderers", "exploration", D6, (), "at most", chance, "ruling")
        if play.roll(call, quiet=True).success and clock.send_wanderers(play):
            play.tell("rest.disturbed")
            return False
    if play.tool("kindles") or light.flame(play) is not light.lamp(play):  # It can be lit again.
        light.snuff(play)
    return True


@verb("forage", Pace.ACT, in_fight=False)
def forage(play: Play, deed: Deed) -> None:
    """Out of doors, a turn is a whole day."""
    if not play.room.safe:
        raise Refusal("refuse.forage-indoors")
    spot = f"foraged {play.campaign.cell if play.state.campaign else 'camp'}"
    if play.state.memory.counts.get(spot, 0) >= HARVESTS:
        raise Refusal("refuse.picked-over")
    deed.confirm("ask.forage")
    forager, call = play.best_at("forage", _foraging(play))
    play.tell("forage.begins", who=forager)
    if play.roll(call).success:
        play.times_before(spot)
        play.tell("forage.finds", things=belongings.gather(play, play.maker.loot("[[forage]]")))
    else:
        play.tell("forage.fails")
    nights.sleep(play, with_kits=False)


def _foraging(play: Play) -> Difficulty:
    return journeys.terrain_at(play, play.campaign.cell).forage if play.state.campaign else "easy"
