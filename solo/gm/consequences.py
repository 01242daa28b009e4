"""What follows from a command, whichever verb it was."""

from typing import Self

from msgspec import Struct

from solo.gm import belongings, encounters
from solo.gm.events import Happened
from solo.gm.play import Play
from solo.world.building import Builder
from solo.world.stocking import hunters
from solo.world.things import Thing

POCKET_KG = 0.5
MOST_RELISTED = 3


class Before(Struct, frozen=True):
    """How things stood when the command began."""

    room: int
    things: set[int]
    slowed: bool
    stirred: bool

    @classmethod
    def of(cls, play: Play) -> Self:
        slowed = play.state.made and play.rules.load(play.hero.actor).slowed
        things = {thing.id for thing in (*play.room.things, *play.carried)}
        return cls(play.state.room, things, slowed, play.site.stirred)


def raise_the_alarm(play: Play, before: Before) -> None:
    """Taking the prize is never quiet. Its guardian knows, and something gets in the way of getting out."""
    site, band = play.site, play.opposition
    if before.stirred or not site.stirred or before.room != play.state.room:
        return
    if band and band.guards and not play.state.battle:
        band.stance = "hostile"
        if len(band.present) > 1 and not play.from_afar:
            play.pause()
            play.warn("theft.surrounded", foes=play.foes(band))
            encounters.set_upon(play, band, at_arms_length=True)
        elif band.alert != "aware" and not (play.from_afar and band.alert == "distracted"):
            encounters.notice(play, band)
    _cut_off(play)


def _cut_off(play: Play) -> None:
    """Hunters take a room on the way out, and the hero hears which. A site turns them out only once."""
    site, theme = play.site, play.maker.setting.theme.get(play.site.theme)
    route = site.routes(site.entrance.id, lambda way: way.has("walked")).get(play.state.room, [])
    empty = [end for way in route[1:-1] for end in way.ends if not site.band_in(end)]
    if not (empty and theme and site.hunters):
        return
    met = {member.name for band in site.bands for member in band.members}
    band = hunters(Builder(play.maker, theme, met), site.hunters)
    band.room, site.hunters = play.dice.pick(empty), 0
    site.bands.append(band)
    play.pause()
    play.warn("hunt.begins", room=site.room(band.room).name)
    play.tip("tip.hunt")


def _recover_the_prize(play: Play) -> None:
    """Victors who took it give it up once they are cowed, or it would be out of reach short of murder."""
    band = play.band
    for member in band.present if band and band.stance == "cowed" and "villain" not in band.notes else ():
        if prize := member.carried("prize"):
            member.kit.remove(prize)
            play.tell("peace.hands-over", who=member, things=belongings.spill(play, [prize]))


def pocket_finds(play: Play, before: Before) -> None:
    """Coins and small things that have just turned up go straight into the pack. The rest is a choice."""
    if before.room != play.state.room or play.opposition or not play.hero.able or play.dark:
        return
    _recover_the_prize(play)
    finds = [
        each
        for each in play.room.things
        if each.id not in before.things and not each.fixed and not each.has("bait", "prize")
    ]
    small = [
        each
        for each in finds
        if each.bulk == "petty" and each.kg <= POCKET_KG and belongings.fits(play, play.hero, each)
    ]
    if small:
        play.tell(
            "found.all-pocketed" if _were_just_listed(play, small) else "found.pocketed",
            things=[each.portion(each.count, each.id) for each in small],
        )
    for thing in small:
        belongings.remove(play, thing)
        belongings.pocket(play, thing)
    if left := [each for each in finds if each not in small]:
        line = "found.left" if len(left) <= MOST_RELISTED else "found.much-left"
        play.tell("found.all-left" if _were_just_listed(play, left) else line, things=left)


def _were_just_listed(play: Play, things: list[Thing]) -> bool:
    last = play.events[-1] if play.events else None
    listed = last.roles.get("things") if isinstance(last, Happened) else None
    return isinstance(listed, list) and listed == things


def feel_the_load(play: Play, before: Before) -> None:
    slowed = play.rules.load(play.hero.actor).slowed
    if slowed and not before.slowed:
        play.warn("load.slowed")
    elif before.slowed and not slowed:
        play.tell("load.eased")
