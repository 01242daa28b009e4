"""Paying a toll, a share or amends, and leaving coins somewhere."""

from collections.abc import Iterator

from solo.gm.actions.action import Action, Redirect
from solo.gm.actions.gestures import gesture
from solo.gm.actions.people.addressing import addressed, folk_to_call_on, friend_meant, turn_to, with_folk
from solo.gm.body import inventory
from solo.gm.core.events import Happened
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import AlreadySo, Refusal
from solo.gm.creatures import attitude, encounters, motives
from solo.gm.people import loyalty, reputation
from solo.gm.site.features import can_hold_things
from solo.rules.coins import GOLD, price_tag
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.notes import BandNote
from solo.world.things import Thing, stow

AMENDS = 3 * GOLD
SHARE_A_LEVEL = 2 * GOLD
DAYS_BETWEEN_SHARES = 5
FORGIVEN_FOR_A_SHARE = 0.5


class Pay(Action):
    """Foes who take a toll are friends once it is paid. To pay someone for hire is to recruit them."""

    prefers = ("foe", "band", "friend")

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if band := play.band:
            yield Intent(Verb.PAY, band.leader.id)

        for being, folk in folk_to_call_on(play):
            if folk.service and reputation.regard(play, folk) <= reputation.REFUSES:
                yield Intent(Verb.PAY, being.id)

    def verify(self) -> Redirect | None:
        play = self.play
        if friend := friend_meant(play, self.target):
            if friend.for_hire and friend not in play.party:
                return self.instead(Verb.RECRUIT, friend)
            raise Refusal("refuse.nothing-bought" if friend.sells else "refuse.nothing-owed", who=friend)

        if isinstance(self.target, Thing) and self.target.has(Trait.HOLY):
            return self.instead(Verb.DEPOSIT, self.target)
        if not isinstance(self.target, Thing):
            inventory.require_coins(play, self._toll(self.band(self.target)))
        return None

    def perform(self) -> None:
        play = self.play
        if isinstance(self.target, Thing):
            gesture(play, self)
            return

        band = self.band(self.target)
        toll = self._toll(band)
        inventory.spend(play, toll)
        stow(band.leader.kit, play.maker.coins(toll))
        line = "gift.paid" if band.leader.has(Trait.HANDS) else "gift.tossed"
        play.tell(line, price=price_tag(toll), who=band.leader)

        band.facts_left = 1
        band.notes.add(BandNote.PAID)
        attitude.befriend(play, band)

    def _toll(self, band: Band) -> int:
        """What they ask. An offer of less is refused, and of more is not taken up."""
        if not band.opposes:
            raise Refusal("refuse.no-quarrel", foes=self.play.foes(band))
        if (toll := motives.toll(band)) is None:
            raise Refusal("refuse.no-toll", foes=self.play.foes(band))
        if self.intent.count and self.intent.count < toll:
            raise Refusal("refuse.too-little", who=band.leader, price=price_tag(toll))
        return toll


class Deposit(Action):
    """Coins are left with a feature or on the floor, to be found again. With no sum named, it is one."""

    prefers = ("fixed", "foe", "friend")
    in_fight = False

    def verify(self) -> Redirect | None:
        if isinstance(self.target, Being | Band):
            return self.instead(Verb.PAY, self.target)
        if isinstance(self.target, Thing) and self.play.owner(self.target):
            raise AlreadySo("refuse.in-purse")
        inventory.require_coins(self.play, self.intent.count or 1)
        encounters.require_unwatched(self.play)
        return None

    def perform(self) -> None:
        play = self.play
        if not encounters.unobserved(play):
            return

        place = self.target
        coins = inventory.draw_coins(play, self.intent.count or 1)
        if isinstance(place, Thing) and place.has(Trait.DEEP):
            play.tell("put.lost", thing=coins, place=place)
        elif isinstance(place, Thing) and can_hold_things(place) and not place.is_closed:
            place.contents.append(coins)
            play.tell("put.inside" if place.has(Trait.CONTAINER) else "put.coins", thing=coins, place=place)
        else:
            coins.traits.add(Trait.BAIT)
            play.tell("drop.done", things=inventory.spill(play, [coins]))


class PayShare(Action):
    """Something on account pleases a companion, and takes the edge off a grudge."""

    def applies(self) -> bool:
        """Someone who has walked out takes one too, unless it was over a wrong that needs amends."""
        play = self.play
        friend = self.target
        if not isinstance(friend, Being) or friend in play.party:
            return friend in play.state.companions
        if friend.id not in play.state.bonds or not loyalty.is_unwilling(play, friend):
            return False
        folk = play.campaign.folk.get(friend.id) if play.state.campaign else None
        return folk is None or reputation.grounds(play, folk)[0] >= 0

    def verify(self) -> None:
        play = self.play
        play.require_peace()
        paid_on = play.state.memory.counts.get(self._key)
        if paid_on is not None and play.state.day < paid_on + DAYS_BETWEEN_SHARES:
            raise Refusal("refuse.paid-lately", who=self.named())
        inventory.require_coins(play, self._share)

    def warn(self) -> None:
        if self.intent.count not in (None, self._share):
            self.confirm("ask.pay", price=price_tag(self._share), name=self._friend.name)

    def perform(self) -> None:
        play = self.play
        friend = self._friend
        inventory.spend(play, self._share)
        play.state.memory.counts[self._key] = play.state.day
        play.tell("party.paid", price=price_tag(self._share), who=friend)
        if bond := play.state.bonds.get(friend.id):
            loyalty.weigh(bond, "sharing")
            loyalty.forgive(bond, FORGIVEN_FOR_A_SHARE)

    @property
    def _friend(self) -> Being:
        assert isinstance(self.target, Being)
        return self.target

    @property
    def _share(self) -> int:
        return SHARE_A_LEVEL * max(1, self._friend.level)

    @property
    def _key(self) -> str:
        return f"{self._friend.name} paid on"


class MakeAmends(Action):
    """Coin paid to a townsperson who thinks ill of the hero goes toward putting it right."""

    def applies(self) -> bool:
        if not with_folk(self):
            return False
        _, folk = addressed(self)
        return reputation.regard(self.play, folk) < 0

    def verify(self) -> None:
        inventory.require_coins(self.play, AMENDS)

    def warn(self) -> None:
        """A player who hands over a coin has not agreed to the whole sum."""
        if self.intent.count not in (None, AMENDS):
            self.confirm("ask.pay", price=price_tag(AMENDS), name=addressed(self)[0].name)

    def perform(self) -> None:
        play = self.play
        being, folk = turn_to(self)

        inventory.spend(play, AMENDS)
        play.tell("gift.paid", price=price_tag(AMENDS), who=being)
        play.say(being, Happened("amends.taken"))
        reputation.record(play, "amends", folk)
