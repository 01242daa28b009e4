"""Facing the villain, and freeing captives."""

from solo.gm import assault, belongings, encounters, experience
from solo.gm.campaign import quests, reputation, rumors
from solo.gm.deeds import Deed, overload
from solo.gm.events import Happened, Refusal
from solo.gm.play import Play
from solo.rules.coins import price_tag
from solo.world.beings import Being
from solo.world.campaign import Quest
from solo.world.outposts import bystander
from solo.world.things import Thing
from solo.world.towns import named

SPOKEN_LEVERS = ("ally", "secret")


def _quest(deed: Deed) -> Quest:
    quest = deed.play.campaign.quest
    assert quest
    return quest


def facing_the_villain(deed: Deed) -> bool:
    band = quests.villain_here(deed.play)
    named_ones = [
        each for each in (deed.target, deed.tool) if each is not None and not isinstance(each, Thing)
    ]
    return band is not None and band.leader.able and all(each in (band, band.leader) for each in named_ones)


def _lever_in_hand(deed: Deed) -> str | None:
    if not facing_the_villain(deed) or not isinstance(deed.target, Thing) or not deed.play.owner(deed.target):
        return None
    quest = _quest(deed)
    levers = {quest.lever(name).item: name for name in ("weakness", "bargain") if name not in quest.pressed}
    return levers.get(deed.target.name)


@overload("show", "give", "use", when=lambda deed: _lever_in_hand(deed) is not None)
def produce(play: Play, deed: Deed) -> None:
    lever = _lever_in_hand(deed)
    assert lever
    if lever == "bargain":
        belongings.remove(play, deed.thing())
    quests.press(play, deed.band(), lever)


@overload(
    "talk",
    "ask",
    "tell",
    "threaten",
    when=lambda deed: facing_the_villain(deed) and not isinstance(deed.target, Thing),
)
def have_it_out(play: Play, deed: Deed) -> None:
    """Each time that the hero speaks, they say the strongest thing they have left to say."""
    quest, band = _quest(deed), deed.band()
    unsaid = [lever for lever in SPOKEN_LEVERS if lever in quest.gained and lever not in quest.pressed]
    if unsaid and not (quest.goal.ransom and "terms" not in band.notes):
        if quests.is_guarded(band) and not play.state.battle:
            deed.confirm("ask.press", name=band.leader.name)
        lever = unsaid[-1] if deed.intent.verb == "tell" or "secret" in deed.intent.text else unsaid[0]
        play.tell(f"quest.says.{lever}", **rumors.cast_of(play))
        quests.press(play, band, lever)
        if play.state.battle:  # Talk is usually free, but this takes the hero's turn.
            assault.carry_on(play, acted=True)
        return
    encounters.rouse(play)
    band.notes.add("terms")
    terms = Happened("quest.ransom", {"price": price_tag(quest.goal.ransom)}) if quest.goal.ransom else None
    play.say(band.leader, terms or Happened("quest.unmoved"))
    play.tip("tip.levers")


@overload("pay", when=lambda deed: facing_the_villain(deed) and bool(_quest(deed).goal.ransom))
def pay_in_full(play: Play, deed: Deed) -> None:
    quest, band = _quest(deed), deed.band()
    belongings.spend(play, quest.goal.ransom)
    play.tell("gift.paid", price=price_tag(quest.goal.ransom), who=band.leader)
    quests.overthrow(play, quest, band, "paid")


def _captive(deed: Deed) -> bool:
    return isinstance(deed.target, Being) and deed.target.captive


@overload("untie", "talk", "ask", "recruit", "take", "cut", "pull", when=_captive)
def free(play: Play, deed: Deed) -> None:
    captive, quest = deed.target, play.campaign.quest
    assert isinstance(captive, Being)
    if play.state.battle:
        raise Refusal("refuse.in-fight")
    if not encounters.unobserved(play):
        return
    play.room.people.remove(captive)
    play.tell("tie.freed", who=captive)
    at_home = bystander(play.maker, f"{captive.name}, {captive.pronoun}", "freed")
    folk = quests.take_in(play, at_home)
    reputation.record(play, "rescued", folk)
    if band := play.band:
        experience.overcome(play, band, "avoided")
    if quest and quest.goal.captive and captive.name == named(quest.kin)[0]:
        quest.freed = True
        play.tell("quest.kin-freed", **rumors.cast_of(play))
    elif quest and captive.name == named(quest.ally)[0]:
        quests.gain(play, quest, "ally")
        play.site.stirred = play.startled = True
        play.tell("take.rouses")
