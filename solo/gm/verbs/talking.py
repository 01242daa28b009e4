"""Dealing with those who live here, and with companions. No die settles any of it."""

from msgspec.structs import replace

from solo.combat import driver
from solo.combat.tactics import plan
from solo.gm import battle, belongings, encounters, experience, facts, sway
from solo.gm.campaign import days
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.events import Happened, Query, Recited, Refusal
from solo.gm.intents import Answer, Intent, Question
from solo.gm.play import Play
from solo.gm.scope import Subject
from solo.gm.travel import walk_over
from solo.gm.verbs.futility import Futile
from solo.gm.verbs.gestures import gesture
from solo.packs.entries import Person
from solo.rules.coins import price_tag
from solo.world.beings import Band, Being
from solo.world.delve import hireling
from solo.world.things import Thing, stow

LARGEST_RECRUIT = 2
"""In hit dice."""


def has_room_for_a_companion(play: Play) -> bool:
    """A delve's takings will bear splitting two ways, and a campaign's three."""
    return len(play.state.companions) < (2 if play.state.campaign else 1)


def _friend(play: Play, subject: Subject | None) -> Being | None:
    """Someone other than the creatures of an encounter: the one named, or with none here, the nearest."""
    if isinstance(subject, Being) and subject.person:
        return subject
    friends = [*play.party[1:], *play.room.people]
    return friends[0] if subject is None and not play.band and friends else None


@verb("talk", Pace.GLANCE, "foe", "band", "friend")
def talk(play: Play, deed: Deed) -> None:
    if friend := _friend(play, deed.target):
        return _chat(play, friend)
    if not isinstance(deed.target, Being | Band | None) or deed.target is play.hero:
        return gesture(play, deed)
    band, topic = deed.band(deed.target), deed.intent.text * (deed.intent.verb == "ask")
    if "asleep" in band.leader.conditions:
        raise Refusal("refuse.asleep", who=band.leader)
    encounters.rouse(play)
    if not encounters.can_talk(play, band):
        play.tell("talk.beast", foes=play.foes(band))
    elif band.opposes:
        encounters.state_terms(play, band)
    elif band.facts_left and (fact := facts.learn(play, topic)):
        band.facts_left -= 1
        off_topic = topic and not any(
            facts.bears_on(play, each, topic) for each in play.site.facts if each.known
        )
        play.say(
            band.leader, Happened("talk.not-that" if off_topic else f"talk.{band.stance or 'cowed'}"), fact
        )
        play.tip("tip.goal")
    else:
        play.say(band.leader, Happened("talk.no-more"))
    return None


def _chat(play: Play, friend: Being) -> None:
    assert friend.person
    if not friend.able:
        raise Refusal("refuse.asleep", who=friend)
    if friend in play.party:
        before = len(play.events)
        play.remark("danger" if play.opposition else "idle", friend)
        if len(play.events) == before:
            play.say(friend, Happened("talk.companion"))
    elif not play.times_before(f"{friend.name} pitch"):
        play.say(friend, Recited(friend.person.pitch))
        play.tip("tip.shop" if friend.sells else "tip.recruit", friend=friend.name)
    elif not play.times_before(f"{friend.name} rumor") and (fact := facts.learn(play)):
        play.say(friend, Happened("talk.rumor"), fact)
        play.tip("tip.goal")
    else:
        play.say(friend, Happened("talk.no-more"))


@verb("ask", Pace.GLANCE, "foe", "band", "friend")
def ask(play: Play, deed: Deed) -> None:
    friend = _friend(play, deed.target)
    if friend and friend not in play.party:
        play.times_before(f"{friend.name} pitch")
    talk(play, deed)


@verb("give", Pace.ACT, "carried")
def give(play: Play, deed: Deed) -> None:
    thing = deed.in_hand()
    if friend := _friend(play, deed.tool):
        return _hand_over(play, deed, friend, thing)
    band = deed.band(deed.tool)
    belongings.keep_safe(thing)
    if not any(member.able for member in band.present) and "asleep" in band.leader.conditions:
        raise Refusal("refuse.asleep", who=band.leader)
    price = encounters.toll(band) if band.opposes else None
    if sway.wanted(band, thing):
        needed = max(1, sway.appetite(band) - band.given) if not band.craves else 1
        return sway.receive(play, band, belongings.split_off(play, thing, deed.intent.count or needed))
    if price and thing.has("treasure") and thing.price >= price:
        band.leader.kit.append(gift := belongings.split_off(play, thing))
        play.tell("gift.taken", foes=play.foes(band), thing=gift)
        return sway.befriend(play, band)
    play.tell("gift.spurned", foes=play.foes(band), thing=thing.portion(1, thing.id))
    return encounters.rouse(play)


def _hand_over(play: Play, deed: Deed, friend: Being, thing: Thing) -> None:
    if friend.sells:
        return deed.instead("sell", thing)
    if friend not in play.party:
        raise Refusal("refuse.not-hired", who=friend)
    if play.owner(thing) is friend:
        raise Refusal("refuse.has-it", who=friend, thing=thing)
    gift = belongings.split_off(play, thing, deed.intent.count or thing.count)
    if not belongings.fits(play, friend, gift):
        raise Refusal("refuse.no-room", who=friend)
    play.tell("gift.carried", who=friend, thing=gift.portion(gift.count, gift.id))
    stow(friend.kit, gift)
    if belongings.is_an_upgrade(play, friend, gift):
        belongings.put_on(play, friend, gift)
    return None


@verb("feed", Pace.ACT, "foe", "band")
def feed(play: Play, deed: Deed) -> None:
    if deed.target is play.hero:
        return deed.instead("eat", None)
    if not isinstance(deed.target, Being | Band | None):
        raise Futile(deed)
    if not (food := play.tool("edible")):
        raise Refusal("refuse.needs", what=play.trait("edible"))
    if _friend(play, deed.target):
        deed.intent = replace(deed.intent, count=1)
    return deed.instead("give", food, deed.target)


@verb("pay", Pace.ACT, "foe", "band", "friend")
def pay(play: Play, deed: Deed) -> None:
    if friend := _friend(play, deed.target):
        if friend.for_hire and friend not in play.party:
            return deed.instead("recruit", friend)
        raise Refusal("refuse.nothing-bought" if friend.sells else "refuse.nothing-owed", who=friend)
    if isinstance(deed.target, Thing):
        return gesture(play, deed)
    band = deed.band(deed.target)
    if not band.opposes:
        raise Refusal("refuse.no-quarrel", foes=play.foes(band))
    if (price := encounters.toll(band)) is None:
        raise Refusal("refuse.no-toll", foes=play.foes(band))
    if price > (deed.intent.count or price):
        raise Refusal("refuse.too-little", who=band.leader, price=price_tag(price))
    if price > play.hero.coins:
        raise Refusal("refuse.cannot-afford", price=price_tag(price), purse=price_tag(play.hero.coins))
    play.hero.coins -= price
    stow(band.leader.kit, play.maker.coins(price))
    play.tell("gift.paid", price=price_tag(price), who=band.leader)
    band.facts_left = 1
    return sway.befriend(play, band)


@verb("show", Pace.ACT, "carried", "loose")
def show(play: Play, deed: Deed) -> None:
    thing = deed.in_hand()
    if friend := _friend(play, deed.tool):
        return play.tell("show.friend", who=friend, thing=thing)
    band, one = deed.band(deed.tool), thing.portion(1, thing.id)
    play.tell("show.held-up", thing=one)
    if band.opposes and band.kind.fears and thing.has(band.kind.fears):
        band.notes.add("fear")
        return sway.frighten(play, band, thing)
    encounters.rouse(play)
    if sway.wanted(band, thing):
        play.startled = True
    return play.tell(
        "show.wanted" if sway.wanted(band, thing) else "show.unmoved", foes=play.foes(band), thing=one
    )


@verb("threaten", Pace.ACT, "foe", "band", harmful=True)
def threaten(play: Play, deed: Deed) -> None:
    if (
        deed.target is not None
        and not isinstance(deed.target, Band)
        and not getattr(deed.target, "creature", None)
    ):
        return gesture(play, deed)
    if isinstance(deed.tool, Thing) and not deed.tool.has("weapon"):
        return deed.instead("show", deed.tool, deed.target)
    band = deed.band(deed.target)
    if not band.opposes:
        return deed.instead("talk", band)
    play.tell("threat.made")
    if sway.can_be_bullied(play, band):
        band.stance, band.alert, band.facts_left = "cowed", "aware", 1
        play.tell("threat.works", foes=play.foes(band))
        return experience.overcome(play, band, "routed")
    play.tell("threat.fails", foes=play.foes(band))
    provoked = band.stance == "hostile"
    band.stance = "hostile"
    return (
        None if play.state.battle or (provoked and band.alert == "aware") else encounters.notice(play, band)
    )


@verb("recruit", Pace.GLANCE, "friend", in_fight=False)
def recruit(play: Play, deed: Deed) -> None:
    hopefuls = [being for being in play.neighbors if being.for_hire]
    if deed.target is None and not hopefuls:
        raise Refusal("refuse.nobody")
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


def _would_come_along(deed: Deed) -> bool:
    band = deed.play.band
    willing = (
        band is not None and band.stance == "friendly" and band.leader.has("speaks") and band.leader.able
    )
    return willing and band is not None and deed.target in (None, band, band.leader)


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


@overload(
    "forgive",
    when=lambda deed: bool(
        (band := deed.play.band)
        and band.stance == "cowed"
        and not band.guards
        and deed.target in (None, band, *band.members)
    ),
)
def let_go(play: Play, deed: Deed) -> None:
    band = deed.band()
    play.tell("peace.let-go", foes=play.foes(band))
    for member in band.members:
        member.conditions = {"fled": 0}


@verb("dismiss", Pace.GLANCE, "friend", in_fight=False)
def dismiss(play: Play, deed: Deed) -> None:
    friend = deed.target or next(iter(play.state.companions), None)
    if not isinstance(friend, Being) or friend not in play.state.companions:
        raise Refusal("refuse.no-companion")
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
    friend = deed.target or next(iter(play.state.companions), None)
    if not isinstance(friend, Being) or friend not in play.state.companions or not friend.able:
        raise Refusal("refuse.no-companion")
    friend.hangs_back = hangs_back
    foe = deed.tool if isinstance(deed.tool, Being) and deed.tool.creature else None
    play.tell(
        "order.back" if hangs_back else "order.target" if foe else "order.fight", who=friend, foe=foe or ""
    )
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
