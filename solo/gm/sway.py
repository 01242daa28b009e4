"""The ways of getting a band out of the way without a fight."""

from msgspec.structs import replace

from solo.gm import belongings, encounters, experience, harm
from solo.gm.events import Group, Happened
from solo.gm.play import Play
from solo.gm.state import HOUR
from solo.world.beings import Band, Being
from solo.world.things import Thing


def wanted(band: Band, thing: Thing) -> bool:
    return thing.name == band.craves or (band.want is not None and thing.has(band.want.trait))


def one_of(foes: Being | Band) -> Being:
    return foes.leader if isinstance(foes, Band) else foes


def is_stranded(play: Play, band: Band) -> bool:
    """All of them are caught in something, wide awake, and able to say so."""
    caught = all(each.conditions.keys() & {"bound", "asleep"} == {"bound"} for each in band.present)
    beaten = band.stance in ("cowed", "friendly") or "villain" in band.notes
    return bool(band.present) and caught and not beaten and band.present[0].has("speaks")


def plead(play: Play, band: Band) -> None:
    if band is play.band and play.hero.able and is_stranded(play, band) and "pleaded" not in band.notes:
        band.notes.add("pleaded")
        play.tell("trapped.pleads", who=band.present[0])
        play.state.memory.it = band.present[0].id


def befriend(play: Play, band: Band) -> None:
    if "villain" in band.notes and band.opposes:
        play.tell("sway.unbowed", foes=play.foes(band))
        return
    band.stance, band.alert = "friendly", "aware"
    leader = band.leader
    if leader.has("speaks") and not leader.proper and not leader.name[0].isupper():
        name = fresh_name(play)
        play.say(leader, Happened("peace.name", {"name": name}))
        christen(band, name)
        play.tip("tip.ask")
    else:
        play.tell("peace.beast", foes=play.foes(band))
    experience.overcome(play, band, "befriended")
    hand_over_keys(play, band)
    play.remark("peace")


def hand_over_keys(play: Play, band: Band) -> None:
    for member in band.present:
        if keys := [thing for thing in member.kit if thing.has("key", "prize")]:
            member.kit = [thing for thing in member.kit if thing not in keys]
            play.tell("peace.hands-over", who=member, things=belongings.spill(play, keys))


def fresh_name(play: Play) -> str:
    names = play.load_setting().every_row("foe-names")
    taken = {being.name for band in play.site.bands for being in (*band.members, *play.party)}
    taken |= {each.name for each in play.campaign.folk.values()} if play.state.campaign else set()
    return play.whim.pick([name for name in names if name not in taken] or names)


def christen(band: Band, name: str) -> None:
    """A named twin takes the leader's place, so that what was told before still calls them a stranger."""
    band.members[band.members.index(band.leader)] = replace(band.leader, name=name, proper=True, mark="")


def distract(play: Play, band: Band, quietly: bool = False) -> None:
    if play.state.battle:
        for member in band.present:
            member.conditions.setdefault("surprised", 0)
        play.tell("sway.off-guard", foes=play.foes(band))
    else:
        band.alert, play.startled = "distracted", True
        if not quietly:
            play.tell("sway.distracted", foes=play.foes(band))


def frighten(play: Play, band: Band, by: Thing | None = None) -> None:
    """A guardian will not leave its post. One thing in the site cows it, and anything else only shakes it."""
    if "villain" in band.notes:
        play.tell("sway.unbowed", foes=play.foes(band))
    elif band.hunts:
        _shake(play, band)
    elif not band.guards:
        runners = [member for member in band.present if member.able] or band.present
        play.tell("sway.routed", foes=Group(runners))
        for member in runners:
            member.conditions["fled"] = 0
        experience.overcome(play, band, "routed")
    elif band.dreads and not (by and by.name == band.dreads):
        _shake(play, band)
    else:
        band.stance, band.alert, play.startled = "cowed", "aware", True
        play.tell("sway.shrinks", foes=play.foes(band))
        experience.overcome(play, band, "routed")


def _shake(play: Play, band: Band) -> None:
    if "shaken" in band.notes:
        play.tell("sway.steeled", foes=play.foes(band))
        return
    band.notes.add("shaken")
    band.stance = band.stance or "wary"
    play.tell("sway.flinches", foes=play.foes(band))
    for member in band.present:
        harm.impose(play, member, "weakened", HOUR)
    distract(play, band, quietly=True)


def receive(play: Play, band: Band, gift: Thing) -> None:
    """They have been handed something that they want."""
    band.notes.add("want")
    band.given += gift.count
    band.gift = band.want.label if band.want and gift.name != band.craves else f"the {gift.name}"
    if gift.has("key") or not gift.has("edible", "liquor"):
        band.leader.kit.append(gift)
    play.tell("gift.eaten" if gift.has("edible") else "gift.taken", foes=play.foes(band), thing=gift)
    if not band.opposes and band.stance == "friendly":
        band.facts_left += 1
    elif band.craves and gift.name != band.craves:
        sop(play, band)
    elif gift.name == band.craves or band.given >= band.appetite:
        befriend(play, band)
    else:
        play.tell("gift.more", foes=play.foes(band))
        play.tell("gift.short-by", count=band.appetite - band.given)
        band.patience, play.startled = band.patience + 1, True


def sop(play: Play, band: Band) -> None:
    """Something like what a guardian craves holds its attention, once."""
    if "fooled" in band.notes:
        play.tell("gift.not-enough", foes=play.foes(band))
        return
    band.notes.add("fooled")
    play.tell("gift.sop", foes=play.foes(band))
    distract(play, band, quietly=True)


def can_be_bullied(play: Play, band: Band) -> bool:
    """No die settles it. They count heads, and think of their wounds."""
    menace = sum(2 + being.level // 3 for being in play.helpers)
    wounded = sum(member.hp < play.rules.max_hp(member.sheet) for member in band.present)
    grit = (
        sum(member.creature.hd for member in band.present if member.creature) + band.kind.nerve - 4 - wounded
    )
    return encounters.can_talk(play, band) and not (band.guards or band.hunts) and menace >= grit
