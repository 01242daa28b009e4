"""Taking companions on, giving them orders, and parting with them."""

from solo.combat import driver
from solo.combat.tactics import plan
from solo.gm import battle, belongings
from solo.gm.campaign import days
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.events import Query, Refusal
from solo.gm.intents import Answer, Intent, Question
from solo.gm.play import Play
from solo.gm.travel import walk_over
from solo.packs.entries import Person
from solo.world.beings import Being
from solo.world.delve import hireling

LARGEST_RECRUIT = 2
"""In hit dice."""


def has_room_for_a_companion(play: Play) -> bool:
    """A delve's takings will bear splitting two ways, and a campaign's three."""
    return len(play.state.companions) < (2 if play.state.campaign else 1)


@verb("recruit", Pace.GLANCE, "friend", in_fight=False)
def recruit(play: Play, deed: Deed) -> None:
    hopefuls = [being for being in play.neighbors if being.for_hire]
    if deed.target is None and not hopefuls:
        raise Refusal("refuse.will-not-join", who=deed.band().leader)
    if deed.target is None and len(hopefuls) > 1 and has_room_for_a_companion(play):
        answers = (Answer(each.name, Intent("recruit", each.id), play.calling(each)) for each in hopefuls)
        raise Query(Question("ask.recruit", tuple(answers)))
    friend = deed.target or hopefuls[0]
    if not isinstance(friend, Being) or friend not in hopefuls:
        raise Refusal("refuse.with-you" if friend in play.party else "refuse.will-not-join", who=deed.named())
    if not has_room_for_a_companion(play):
        raise Refusal("refuse.party-full", who=friend, companion=play.state.companions[0])
    walk_over(play, friend)
    play.room.people.remove(friend)
    play.chronicle("journal.joined", name=friend.name)
    play.state.companions.append(friend)
    play.tell("party.joins", who=friend)
    play.remark("joins", friend)
    if isinstance(deed.tool, Being) and deed.tool is not friend:
        play.pause()
        deed.instead("recruit", deed.tool)


def _would_come_along(deed: Deed) -> bool:
    band = deed.play.band
    if band is None or deed.target not in (None, band, band.leader):
        return False
    return band.stance == "friendly" and band.leader.has("speaks") and band.leader.able


@overload("recruit", when=_would_come_along)
def enlist(play: Play, deed: Deed) -> None:
    """A new friend of about the hero's own size will come along, and is built by the rules from then on."""
    band = deed.band()
    local, kind = band.leader, band.kind
    if band.guards or kind.hd > LARGEST_RECRUIT or not band.given or not local.has("hands"):
        raise Refusal("refuse.will-not-join" if band.given else "refuse.owes-nothing", who=local)
    if any(each.person and not each.person.pitch for each in play.state.companions):
        raise Refusal("refuse.one-local", who=local)
    person = Person(
        name=local.name,
        pronoun=local.pronoun,
        trade=kind.name,
        scene="",
        look=kind.look,
        pitch="",
        calling="rogue",
    )
    friend = hireling(play.maker, person, play.rules.levels[0])
    friend.id, friend.kit = local.id, [thing for thing in friend.kit if thing.worn] + local.kit
    band.members.remove(local)
    if not band.members:
        play.site.bands.remove(band)
    play.state.companions.append(friend)
    play.tell("party.joins", who=friend)
    play.chronicle("journal.joined", name=friend.name)


def _companion_meant(play: Play, deed: Deed) -> Being:
    friend = deed.target or next(iter(play.state.companions), None)
    if not isinstance(friend, Being) or friend not in play.state.companions:
        raise Refusal("refuse.no-companion")
    return friend


@verb("dismiss", Pace.GLANCE, "friend", in_fight=False)
def dismiss(play: Play, deed: Deed) -> None:
    friend = _companion_meant(play, deed)
    if not play.room.safe:
        raise Refusal("refuse.not-down-here", who=friend)
    play.tell("party.leaves", who=friend)
    if play.state.campaign:
        days.send_home(play, friend)
    else:
        belongings.hand_back(play, friend)
        play.state.companions.remove(friend)
        play.room.people.insert(0, friend)


def _order(play: Play, deed: Deed, hangs_back: bool) -> None:
    """An order replaces whatever the companion had declared this round."""
    friend = _companion_meant(play, deed)
    if not friend.able:
        raise Refusal("refuse.no-companion")
    friend.hangs_back = hangs_back
    foe = deed.tool if isinstance(deed.tool, Being) and deed.tool.creature else None
    if hangs_back:
        play.tell("order.back", who=friend)
    else:
        play.tell("order.target" if foe else "order.fight", who=friend, foe=foe or "")
    if fought := play.state.battle:
        arena, fight = battle.current(play)
        place = battle.place_of(play, friend)
        fight = fight.changed(place, aim=battle.place_of(play, foe) if foe else None)
        fought.fight = driver.answer(fight, plan(arena, fight, place))


@verb("sic", Pace.GLANCE, "friend")
def order_attack(play: Play, deed: Deed) -> None:
    _order(play, deed, hangs_back=False)


@verb("heel", Pace.GLANCE, "friend")
def order_back(play: Play, deed: Deed) -> None:
    _order(play, deed, hangs_back=True)
