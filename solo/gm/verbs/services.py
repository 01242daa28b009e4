"""The inn and the healer."""

from solo.dice import Formula
from solo.gm import belongings, harm, nights
from solo.gm.campaign import arrivals, days, reputation
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.state import HOUR
from solo.gm.travel import walk_over
from solo.packs.campaign_entries import Service
from solo.rules.coins import GOLD, SILVER, price_tag
from solo.rules.rolls import Call
from solo.world.beings import Being

BED_AND_BOARD = 2 * SILVER
HEALERS_FEE = GOLD
HEALERS_CARE = Formula(1, 6)
LONGEST_STAY = 30
LONGEST_NIGHT = 14 * HOUR


def in_town(deed: Deed) -> bool:
    return deed.play.site.kind == "town" and not deed.play.opposition


def keeper(play: Play, service: Service) -> Being | None:
    """Whoever offers this, if they are still here and will deal with the hero."""
    for being in (being for room in play.site.rooms for being in room.people):
        folk = play.campaign.folk.get(being.id)
        if folk and folk.service == service and reputation.regard(play, folk) > reputation.REFUSES:
            return being
    return None


def _fee(play: Play, being: Being, price: int) -> int:
    return round(price * reputation.markup(play, play.campaign.folk[being.id]))


def _pay_for_a_bed(play: Play) -> int:
    host = keeper(play, "inn")
    if host is None or (fee := _fee(play, host, BED_AND_BOARD * len(play.party))) > play.hero.coins:
        return 0
    play.hero.coins -= fee
    walk_over(play, host)
    return fee


@overload("sleep", when=in_town)
def take_a_room(play: Play, deed: Deed) -> None:
    """With no money or no welcome there is always a barn, which is just as safe."""
    if play.state.until_dawn > LONGEST_NIGHT:
        play.tell("inn.idle")
    fee = _pay_for_a_bed(play)
    if fee:
        play.tell("inn.night", price=price_tag(fee))
    else:
        play.tell("inn.barn")
    nights.lodge(play, fed=bool(fee), with_kits=deed.tool is not None)
    days.catch_up(play)
    arrivals.be_greeted(play)


@verb("recuperate", Pace.ACT, in_fight=False)
def rest_until_healed(play: Play, deed: Deed) -> None:
    if not in_town(deed):
        raise Refusal("refuse.recuperate-away" if play.state.campaign else "refuse.campaign-only")
    if not _needs_rest(play):
        raise Refusal("refuse.all-well")
    nights_spent = spent = 0
    while _needs_rest(play) and nights_spent < LONGEST_STAY and not play.opposition:
        before = len(play.events)
        fee = _pay_for_a_bed(play)
        nights.lodge(play, fed=bool(fee), with_kits=False)
        play.hush(before)
        nights_spent, spent = nights_spent + 1, spent + fee
        days.catch_up(play)
    play.pause()
    line = "inn.stay" if spent else "inn.barn-stay"
    play.tell(line, nights=nights_spent, price=price_tag(spent), hp=play.hero.hp)
    arrivals.be_greeted(play)


def _needs_rest(play: Play) -> bool:
    return any(being.hp < play.rules.max_hp(being.sheet) for being in play.party)


def _healer_at_hand(deed: Deed) -> bool:
    healer = keeper(deed.play, "healer") if in_town(deed) else None
    return healer is not None and deed.tool is None and deed.target in (None, healer, *deed.play.party)


@overload("treat", when=_healer_at_hand)
def see_the_healer(play: Play, deed: Deed) -> None:
    healer = keeper(play, "healer")
    assert healer
    patients = [being for being in play.party if being.ailments or being.hp < play.rules.max_hp(being.sheet)]
    if not patients:
        raise Refusal("refuse.all-well")
    if play.state.memory.counts.get("healer's day") == play.state.day:
        raise Refusal("refuse.healed-today", who=healer)
    fee = _fee(play, healer, HEALERS_FEE * len(patients))
    belongings.spend(play, fee)
    walk_over(play, healer)
    play.state.memory.counts["healer's day"] = play.state.day
    play.tell("healer.works", who=healer, price=price_tag(fee))
    for patient in patients:
        harm.cure(play, patient)
        care = play.roll(Call(healer.id, "healing", "rest", HEALERS_CARE, basis="ruling"))
        harm.heal(play, patient, care.total)
