"""Every way through an encounter earns the same."""

from solo.gm.events import Gained, Group
from solo.gm.play import Play
from solo.world.beings import Band


def earn(play: Play, worth: int) -> None:
    gains = [play.rules.award(being.sheet, worth) for being in play.party]
    if play.hero.health != "dead":
        announce(play, gains[0])


def clock(play: Play, seconds: float) -> None:
    gains = [play.rules.clock(being.sheet, seconds) for being in play.party]
    if play.hero.health != "dead":
        announce(play, gains[0])


def announce(play: Play, gained: int) -> None:
    if gained:
        play.state.count("experience", gained)
        play.events.append(Gained(gained))
        if play.rules.level_due(play.hero.sheet) and not play.times_before(f"level {play.hero.level} due"):
            play.tell("level.due")


def overcome(play: Play, band: Band, how: str) -> None:
    """An encounter pays once, however it ends. `how` is for the final tally."""
    if "overcome" not in band.notes:
        band.notes.add("overcome")
        play.state.count(how)
        play.outcomes.append((band, how))
        if "villain" not in band.notes:
            play.chronicle(f"journal.{how}", foes=Group(list(band.members), new=True), room=play.room.name)
        earn(play, band.worth)
