"""Wronging the townsfolk, and making amends."""

from solo.gm import belongings, encounters
from solo.gm.campaign import conversation, law, reputation
from solo.gm.campaign.reputation import voiced
from solo.gm.deeds import Deed, overload
from solo.gm.events import Happened, Refusal
from solo.gm.play import Play
from solo.gm.verbs.addressing import addressee, turn_to, with_folk
from solo.packs.entries import Activity
from solo.rules.coins import GOLD, price_tag
from solo.world.beings import Band, Being

AMENDS = 3 * GOLD


@overload("threaten", when=with_folk)
def threaten(play: Play, deed: Deed) -> None:
    """Only a threat that touches their fear works. Either way, it is remembered."""
    being, folk = turn_to(deed)
    deed.confirm("ask.threaten", name=folk.name)
    if folk.dread and "dread" in folk.notes:
        play.recite(folk.dread.threat, who=being)
        play.say(being, voiced(play, folk, "caves"))
        conversation.open_up(play, being, folk, compelled=True)
    else:
        play.tell("threat.made")
        play.say(being, voiced(play, folk, "defies"))
    reputation.record(play, "threat", folk)


@overload("steal", when=with_folk)
def steal(play: Play, deed: Deed) -> None:
    being, folk = turn_to(deed)
    if not being.coins:
        raise Refusal("refuse.picked-clean", who=being)
    outcome = play.rules.oppose(play.hero.actor, being.actor, "pickpocket", (), play.dice)
    play.show(outcome.rolls)
    if outcome.success is None:
        play.tell("sneak.tied", foe=being)
    elif outcome.success:
        play.tell("steal.done", who=being, things=[play.maker.coins(being.coins)])
        play.hero.coins, being.coins = play.hero.coins + being.coins, 0
        reputation.record(play, "theft", folk, out_in=law.DAYS_TO_FIND_OUT)
    else:
        play.tell("steal.caught", who=being)
        reputation.record(play, "caught", folk)
        play.say(being, voiced(play, folk, "refuses"))


def _aimed_at_folk(deed: Deed) -> bool:
    return with_folk(deed) and isinstance(deed.target, Being)


@overload("attack", "punch", "grapple", "shove", when=_aimed_at_folk)
def pick_a_quarrel(play: Play, deed: Deed) -> None:
    """A person who is set upon is an encounter like any other, and one that earns nothing."""
    being, folk = turn_to(deed)
    encounters.require_peace(play)
    if play.band:
        raise Refusal("refuse.not-alone", foes=play.foes(play.band))
    if deed.tool is not None and deed.tool not in play.hero.kit:
        raise Refusal("refuse.not-in-hand")
    deed.confirm("ask.assault", name=folk.name)
    reputation.record(play, "assault", folk)
    play.room.people.remove(being)
    being.creature = play.maker.setting.creature[play.maker.setting.staples["commoner"]]
    being.sells, being.kit = False, [thing for thing in being.kit if thing.worn]
    band = Band(
        id=play.state.new_id(),
        members=[being],
        activity=Activity(text="", sound="", alert="busy"),
        alert="aware",
        worth=0,
        room=play.state.room,
        stance="hostile",
        notes={"seen", "overcome", "quarrel"},
    )
    play.site.bands.append(band)
    deed.instead(deed.intent.verb, being, deed.tool)


def _offended(deed: Deed) -> bool:
    being = addressee(deed)
    return being is not None and reputation.regard(deed.play, deed.play.campaign.folk[being.id]) < 0


@overload("pay", when=_offended)
def make_amends(play: Play, deed: Deed) -> None:
    being, folk = turn_to(deed)
    belongings.spend(play, AMENDS)
    play.tell("gift.paid", price=price_tag(AMENDS), who=being)
    play.say(being, Happened("amends.taken"))
    reputation.record(play, "amends", folk)
