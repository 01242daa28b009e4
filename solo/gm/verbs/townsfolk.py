"""Dealing with people who have minds of their own, and memories."""

from solo.gm import belongings, encounters, experience, sway
from solo.gm.campaign import conversation, days, reputation, upkeep
from solo.gm.campaign.reputation import voiced
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.events import Happened, Recited, Refusal
from solo.gm.play import Play
from solo.gm.verbs.gestures import gesture
from solo.packs.entries import Activity
from solo.rules.coins import GOLD, price_tag
from solo.world.beings import Band, Being
from solo.world.folk import Folk, Promise
from solo.world.things import Thing

DAYS_FOR_A_WISH, DAYS_FOR_A_JOB = 10, 20
DAYS_TO_FIND_OUT = 2
AMENDS = 3 * GOLD


def addressee(deed: Deed) -> Being | None:
    """The person with a mind whom this is aimed at: the one named, or else the last spoken to."""
    play, campaign = deed.play, deed.play.state.campaign
    named = next((each for each in (deed.target, deed.tool) if isinstance(each, Being | Band)), None)
    if campaign is None or isinstance(named, Band) or (named is None and play.band):
        return None
    here = [being for being in play.room.people if being.id in campaign.folk]
    being = named or next(
        (each for each in here if each.id == play.state.memory.speaker), next(iter(here), None)
    )
    return (
        being
        if being and being.id in campaign.folk and not being.creature and being not in play.party
        else None
    )


def with_folk(deed: Deed) -> bool:
    return addressee(deed) is not None


def _meet(deed: Deed) -> tuple[Being, Folk]:
    being = addressee(deed)
    assert being
    deed.play.state.memory.speaker = being.id
    return being, deed.play.campaign.folk[being.id]


@overload("talk", "ask", when=lambda deed: with_folk(deed) and not isinstance(deed.target, Thing))
def talk(play: Play, deed: Deed) -> None:
    being, folk = _meet(deed)
    if being.for_hire and being.person and not folk.greeted_on and reputation.regard(play, folk) >= 0:
        conversation.mark_greeted(play, folk)
        play.say(being, Recited(being.person.pitch))
        play.tip("tip.recruit", friend=being.name)
    else:
        conversation.converse(play, being, folk, deed.intent.text if deed.intent.verb == "ask" else "")


def _old_acquaintance(deed: Deed) -> bool:
    band, campaign = deed.play.band, deed.play.state.campaign
    folk = campaign.folk.get(band.leader.id) if band and campaign else None
    return bool(
        folk and band and deed.target in (None, band, band.leader) and folk.greeted_on < deed.play.state.day
    )


@overload("talk", "ask", when=_old_acquaintance)
def talk_again(play: Play, deed: Deed) -> None:
    leader = deed.band().leader
    play.say(leader, *conversation.greeting(play, play.campaign.folk[leader.id]))


@overload("give", when=with_folk)
def give(play: Play, deed: Deed) -> None:
    (being, folk), thing = _meet(deed), deed.in_hand()
    job = conversation.job_of(play, folk)
    if job and thing.name == job.errand.item:
        conversation.settle_job(play, being, folk, [])
    elif wishes_for(folk, thing):
        gift = belongings.split_off(play, thing)
        folk.notes.add("granted")
        play.tell("gift.given", who=being, thing=gift)
        play.say(being, Recited(folk.wish.thanks if folk.wish else ""))
        reputation.record(play, "favor", folk, f"the {gift.name}")
        conversation.keep_promise(play, folk, "wish")
        _open_up(play, being, folk)
    else:
        play.say(being, voiced(play, folk, "declines"))


def wishes_for(folk: Folk, thing: Thing) -> bool:
    return (
        bool(folk.wish and thing.has(folk.wish.trait))
        and "granted" not in folk.notes
        and not thing.has("prize")
    )


def _open_up(play: Play, being: Being, folk: Folk, compelled: bool = False) -> None:
    """Whatever they were holding back."""
    conversation.mark_greeted(play, folk)
    held_back = [rumor for rumor in conversation.known_to(play, folk) if rumor.guarded]
    if held_back and (compelled or reputation.trusts(play, folk)):
        play.pause()
        play.say(being, *conversation.share(play, folk, held_back[0], compelled))
        experience.earn(play, 1)


@overload("show", when=with_folk)
def show(play: Play, deed: Deed) -> None:
    (being, folk), thing = _meet(deed), deed.in_hand()
    job = conversation.job_of(play, folk)
    if wishes_for(folk, thing) or (job and job.errand.item == thing.name):
        folk.notes.add("wish")
        play.tell("show.wanted", foes=being, thing=thing.portion(1, thing.id))
    else:
        conversation.converse(play, being, folk, thing.name)


@verb("promise", Pace.GLANCE, "friend", in_fight=False)
def promise(play: Play, deed: Deed) -> None:
    """A promise buys trust now, on credit."""
    if not with_folk(deed):
        raise Refusal("refuse.promise-whom")
    being, folk = _meet(deed)
    if any(each.to == folk.id for each in play.campaign.promises):
        raise Refusal("refuse.promised", who=being)
    job, day = conversation.job_of(play, folk), play.state.day
    if job and job.stage == "offered":
        place = play.campaign.region.place(job.place).name
        made = Promise(
            folk.id,
            f"the {job.errand.item}" if job.errand.item else f"word from {place}",
            day + DAYS_FOR_A_JOB,
            "job",
        )
    elif folk.wish and "wish" in folk.notes and "granted" not in folk.notes:
        made = Promise(folk.id, folk.wish.label, day + DAYS_FOR_A_WISH, "wish")
    else:
        raise Refusal("refuse.promise-what", who=being)
    if any(
        act.kind in ("broken", "lie") and reputation.has_heard(play, folk, act) for act in play.campaign.acts
    ):
        play.say(being, Happened("promise.doubted"))
        return
    play.campaign.promises.append(made)
    play.tell("promise.made", who=being, what=made.what, days=made.due - day)
    play.chronicle("journal.promised", name=folk.name, what=made.what)
    play.say(being, voiced(play, folk, "trusts"))
    _open_up(play, being, folk)


@verb("lie", Pace.GLANCE, "friend", "foe", in_fight=False)
def lie(play: Play, deed: Deed) -> None:
    """Claim that someone close to them sent you. It works, until the two of them next talk."""
    if not with_folk(deed):
        return gesture(play, deed)
    being, folk = _meet(deed)
    everyone = play.campaign.folk
    sponsors = [
        everyone[tie]
        for tie in folk.ties
        if not everyone[tie].gone
        and (
            "ties" in folk.notes
            or "ties" in everyone[tie].notes
            or everyone[tie].name.lower() in deed.intent.text.lower()
        )
    ]
    if not sponsors:
        raise Refusal("refuse.lie-how", who=being)
    play.tell("lie.told", who=being, name=sponsors[0].name)
    if reputation.regard(play, folk) < 0 or "lied to" in folk.notes:
        return play.say(being, Happened("lie.doubted"))
    folk.notes.add("lied to")
    play.say(being, voiced(play, folk, "trusts"))
    reputation.record(play, "lie", folk, sponsors[0].name, out_in=DAYS_TO_FIND_OUT)
    return _open_up(play, being, folk, compelled=True)


def _facing_talkers(deed: Deed) -> bool:
    band = deed.play.opposition
    return band is not None and band.leader.has("speaks") and deed.target in (None, band, *band.members)


@overload("lie", when=_facing_talkers)
def bluff(play: Play, deed: Deed) -> None:
    """It takes something to back it up: the look of a local, or the name of one."""
    band = deed.band()
    friends = [each.leader for each in play.site.bands if each.stance == "friendly" and each.leader.proper]
    if "disguised" in play.hero.conditions:
        play.tell("bluff.disguise")
    else:
        play.tell("bluff.name", name=friends[0].name) if friends else play.tell("bluff.bare")
    if band.guards or band.stance == "hostile" or not (friends or "disguised" in play.hero.conditions):
        play.say(band.leader, Happened("lie.doubted"))
        encounters.rouse(play)
        return
    band.stance, band.alert, band.facts_left = "friendly", "aware", 0
    play.tell("bluff.works", foes=play.foes(band))
    experience.overcome(play, band, "avoided")


@overload("promise", when=lambda deed: _facing_talkers(deed) and deed.play.state.campaign is not None)
def promise_a_stranger(play: Play, deed: Deed) -> None:
    """They let the hero by on credit. Word gets around a site, so it works once in each."""
    band, campaign = deed.band(), play.campaign
    owed = any(campaign.folk[each.to].creature for each in campaign.promises) or any(
        "promised" in each.notes for each in play.site.bands
    )
    if band.guards or band.stance == "hostile" or band.want is None or owed:
        play.say(band.leader, Happened("promise.no-credit"))
        encounters.rouse(play)
        return
    band.notes.add("promised")
    play.tell("promise.made", who=band.leader, what=band.want.label, days=DAYS_FOR_A_WISH)
    sway.befriend(play, band)
    upkeep.get_acquainted(play, band, deed_done=False)
    if band.leader.id in campaign.folk:
        campaign.promises.append(
            Promise(band.leader.id, band.want.label, play.state.day + DAYS_FOR_A_WISH, "wish")
        )


@verb("tell", Pace.GLANCE, "foe", "band", "friend")
def tell(play: Play, deed: Deed) -> None:
    """Real news is worth something, once. "Tell her that so-and-so sent me" is a lie."""
    if not with_folk(deed):
        return deed.instead("talk", deed.target)
    if "sent" in deed.intent.text.lower().split():
        return lie(play, deed)
    (being, folk), quest = _meet(deed), play.campaign.quest
    if conversation.settle_job(play, being, folk, []):
        return None
    if (
        quest
        and quest.gained
        and f"told {len(quest.gained)}" not in folk.notes
        and conversation.is_about_the_goal(play, deed.intent.text)
    ):
        folk.notes.add(f"told {len(quest.gained)}")
        play.tell("news.told", who=being, villain=quest.villain.name)
        play.say(being, voiced(play, folk, "thanks"))
        reputation.record(play, "news", folk, quest.villain.name)
        return _open_up(play, being, folk)
    return conversation.converse(play, being, folk, deed.intent.text)


@overload("threaten", when=with_folk)
def threaten(play: Play, deed: Deed) -> None:
    """Only a threat that touches their fear works. Either way, it is remembered."""
    being, folk = _meet(deed)
    deed.confirm("ask.threaten", name=folk.name)
    telling = folk.dread is not None and "dread" in folk.notes
    play.recite(folk.dread.threat, who=being) if folk.dread and telling else play.tell("threat.made")
    play.say(being, voiced(play, folk, "caves" if telling else "defies"))
    if telling:
        _open_up(play, being, folk, compelled=True)
    reputation.record(play, "threat", folk)


@overload("steal", when=with_folk)
def steal(play: Play, deed: Deed) -> None:
    being, folk = _meet(deed)
    if not being.coins:
        raise Refusal("refuse.picked-clean", who=being)
    outcome = play.rules.oppose(play.hero.actor, being.actor, "pickpocket", (), play.dice)
    play.show(outcome.rolls)
    if outcome.success is None:
        play.tell("sneak.tied", foe=being)
    elif outcome.success:
        play.tell("steal.done", who=being, things=[play.maker.coins(being.coins)])
        play.hero.coins, being.coins = play.hero.coins + being.coins, 0
        reputation.record(play, "theft", folk, out_in=DAYS_TO_FIND_OUT)
    else:
        play.tell("steal.caught", who=being)
        reputation.record(play, "caught", folk)
        play.say(being, voiced(play, folk, "refuses"))


@overload(
    "pay",
    when=lambda deed: (
        (being := addressee(deed)) is not None
        and reputation.regard(deed.play, deed.play.campaign.folk[being.id]) < 0
    ),
)
def make_amends(play: Play, deed: Deed) -> None:
    being, folk = _meet(deed)
    if play.hero.coins < AMENDS:
        raise Refusal("refuse.cannot-afford", price=price_tag(AMENDS), purse=price_tag(play.hero.coins))
    play.hero.coins -= AMENDS
    play.tell("gift.paid", price=price_tag(AMENDS), who=being)
    play.say(being, Happened("amends.taken"))
    reputation.record(play, "amends", folk)


@overload(
    "recruit",
    when=lambda deed: (
        (being := addressee(deed)) is not None
        and being.for_hire
        and reputation.regard(deed.play, deed.play.campaign.folk[being.id]) <= days.QUITS_AT
    ),
)
def be_turned_down(play: Play, deed: Deed) -> None:
    being, folk = _meet(deed)
    play.say(being, *reputation.recollection(play, folk), voiced(play, folk, "refuses"))


@overload(
    "attack",
    "punch",
    "grapple",
    "shove",
    when=lambda deed: with_folk(deed) and isinstance(deed.target, Being),
)
def pick_a_quarrel(play: Play, deed: Deed) -> None:
    """A person who is set upon is an encounter like any other, and one that earns nothing."""
    being, folk = _meet(deed)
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
