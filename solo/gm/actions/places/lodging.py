"""A night at the inn, or a longer stay."""

from collections.abc import Iterator

from solo.gm.actions import circumstances
from solo.gm.actions.action import Action
from solo.gm.body import rest
from solo.gm.core.happenings import Interrupted
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.state import HOUR
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.people import prices
from solo.gm.site.movement import walk_over
from solo.gm.story import arrivals, calendar
from solo.rules.coins import price_tag
from solo.world.things import Thing

LONGEST_STAY = 30
LONGEST_NIGHT = 14 * HOUR


class TakeRoom(Action):
    """To sleep in town is to go to the inn. With no money or no welcome there is a barn, just as safe."""

    def applies(self) -> bool:
        return circumstances.in_town(self)

    def perform(self) -> None:
        play = self.play
        if play.state.until_dawn > LONGEST_NIGHT:
            play.tell("inn.idle")

        fee = _pay_for_beds(play)
        if fee:
            play.tell("inn.night", price=price_tag(fee))
        else:
            play.tell("inn.barn")

        rest.lodge(play, fed=bool(fee), kit=self.tool if isinstance(self.tool, Thing) else None)
        calendar.catch_up(play)
        arrivals.be_greeted(play)


class Recuperate(Action):
    """Night after night in town, until everyone is well or trouble comes."""

    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        yield Intent(Verb.RECUPERATE)

    def verify(self) -> None:
        if not circumstances.in_town(self):
            circumstances.require_campaign(self)
            raise Refusal("refuse.recuperate-away")
        if not self._anyone_is_hurt():
            raise Refusal("refuse.all-well")

    def perform(self) -> None:
        play = self.play
        nights = 0
        spent = 0
        while self._anyone_is_hurt() and nights < LONGEST_STAY and not self._is_disturbed():
            spent += self._stay_a_night()
            nights += 1

        play.pause()
        line = "inn.stay" if spent else "inn.barn-stay"
        play.tell(line, nights=nights, price=price_tag(spent), hp=play.hero.hp)
        arrivals.be_greeted(play)

    def _stay_a_night(self) -> int:
        """Returns its cost. The night itself is not told, but the news that it brings is."""
        play = self.play
        told = len(play.events)
        fee = _pay_for_beds(play)
        rest.lodge(play, fed=bool(fee), kit=None)
        play.hush(told)

        calendar.catch_up(play)
        return fee

    def _is_disturbed(self) -> bool:
        return self.play.opposition is not None or bool(self.play.happened(Interrupted))

    def _anyone_is_hurt(self) -> bool:
        play = self.play
        return any(being.hp < play.rules.max_hp(being.sheet) for being in play.party)


def _pay_for_beds(play: Play) -> int:
    """Returns what was paid, which is nothing if the party must make do with the barn."""
    host = prices.keeper(play, "inn")
    if host is None:
        return 0

    fee = prices.fee(play, host, prices.BED_AND_BOARD * len(play.party))
    if fee > play.hero.coins:
        return 0

    play.hero.coins -= fee
    walk_over(play, host)
    return fee
