"""The ways of getting a band out of the way without a fight."""

from msgspec.structs import replace

from solo.combat.conditions import Condition
from solo.gm.body import experience, harm, inventory
from solo.gm.core.events import Group, Happened
from solo.gm.core.happenings import Startled
from solo.gm.core.play import Play
from solo.gm.core.state import HOUR
from solo.gm.creatures import moments, motives
from solo.rules.powers import Knack
from solo.rules.traits import Trait
from solo.world.beings import UNTIL_THE_FIGHT_ENDS, Band, Being
from solo.world.notes import BandNote
from solo.world.things import Thing

BOLD = 4
"""The hit dice from which an unhurt band stands its ground at the first sight of what it fears."""
OVERAWED = 4
"""How far outmatched a band must be for a bare threat to cow it for good."""
MOB = 3
"""In a fight, so many against each of them will do as well."""


def one_of(foes: Being | Band) -> Being:
    return foes.leader if isinstance(foes, Band) else foes


def is_stranded(play: Play, band: Band) -> bool:
    """All of them are caught in something, wide awake, and able to say so."""
    beaten = band.stance in ("cowed", "friendly")
    if not band.present or beaten or BandNote.VILLAIN in band.notes:
        return False
    return all(map(_is_bound_and_awake, band.present)) and band.present[0].has(Trait.SPEAKS)


def _is_bound_and_awake(being: Being) -> bool:
    return Condition.BOUND in being.conditions and Condition.ASLEEP not in being.conditions


def plead(play: Play, band: Band) -> None:
    """The stranded beg to be let go, once."""
    heard = band is play.band and play.hero.able
    if heard and is_stranded(play, band) and BandNote.PLEADED not in band.notes:
        band.notes.add(BandNote.PLEADED)
        play.tell("trapped.pleads", who=band.present[0])
        play.state.memory.it = band.present[0].id


def befriend(play: Play, band: Band, thanks: str = "") -> None:
    """Anyone but a villain can be won over. They give a name if they can, and any keys that they hold."""
    if BandNote.VILLAIN in band.notes and band.opposes:
        play.tell("sway.unbowed", foes=play.foes(band))
        return
    band.stance = "friendly"
    band.alert = "aware"

    leader = band.leader
    nameless = not leader.proper and not leader.name[0].isupper()
    if thanks:
        play.recite(thanks)
    elif leader.has(Trait.SPEAKS) and nameless:
        name = fresh_name(play, band)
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
        if keys := [thing for thing in member.kit if thing.has(Trait.KEY, Trait.PRIZE)]:
            member.kit = [thing for thing in member.kit if thing not in keys]
            play.tell("peace.hands-over", who=member, things=inventory.spill(play, keys))


def fresh_name(play: Play, band: Band) -> str:
    names = play.load_setting().every_row("foe-names")
    taken = {being.name for band in play.site.bands for being in (*band.members, *play.party)}
    taken |= {each.name for each in play.campaign.folk.values()} if play.state.campaign else set()
    if band.kind.goes_by and band.kind.goes_by not in taken:
        return band.kind.goes_by
    return play.flavor_dice.pick([name for name in names if name not in taken] or names)


def christen(band: Band, name: str) -> None:
    """A named twin takes the leader's place, so that what was told before still calls them a stranger."""
    band.members[band.members.index(band.leader)] = replace(band.leader, name=name, proper=True, mark="")


def distract(play: Play, band: Band, quietly: bool = False) -> None:
    """It lasts until the hero leaves the room or gives the game away."""
    if play.state.battle:
        for member in band.present:
            member.conditions.setdefault(Condition.SURPRISED, UNTIL_THE_FIGHT_ENDS)
        play.tell("sway.off-guard", foes=play.foes(band))
    else:
        band.alert = "distracted"
        band.moment = None
        play.announce(Startled())
        if not quietly:
            play.tell("sway.distracted", foes=play.foes(band))


def distract_briefly(play: Play, band: Band) -> None:
    """It lasts for the hero's next act."""
    if play.state.battle:
        distract(play, band)
    else:
        moments.buy(play, band)


def frighten(play: Play, band: Band, by: Thing | None = None) -> None:
    """A guardian will not leave its post. One thing in the site cows it, and anything else only shakes it.

    The bold are only shaken by the first thing that is used on them.
    """
    if BandNote.VILLAIN in band.notes:
        play.tell("sway.unbowed", foes=play.foes(band))
    elif band.hunts:
        _shake(play, band)
    elif by and not band.guards and _stands_up_to(play, band, by):
        band.wise_to.add(by.name)
        _shake(play, band, "sway.wavers")
    elif not band.guards:
        runners = [member for member in band.present if member.able] or band.present
        play.tell("sway.routed", foes=Group(runners))
        for member in runners:
            member.conditions[Condition.FLED] = UNTIL_THE_FIGHT_ENDS
        experience.overcome(play, band, "routed")
    elif band.dreads and not (by and by.name == band.dreads):
        _shake(play, band)
    else:
        band.stance = "cowed"
        band.alert = "aware"
        play.announce(Startled())
        play.tell("sway.shrinks", foes=play.foes(band))
        experience.overcome(play, band, "routed")


def _stands_up_to(play: Play, band: Band, thing: Thing) -> bool:
    is_bold = band.hit_dice >= BOLD and not _is_bloodied(play, band)
    return is_bold and (BandNote.SHAKEN not in band.notes or thing.name in band.wise_to)


def _is_bloodied(play: Play, band: Band) -> bool:
    return any(not each.able or each.hp < play.rules.max_hp(each.sheet) for each in band.members)


def _shake(play: Play, band: Band, line: str = "sway.flinches") -> None:
    if BandNote.SHAKEN in band.notes:
        play.tell("sway.steeled", foes=play.foes(band))
        return
    band.notes.add(BandNote.SHAKEN)
    band.stance = band.stance or "wary"
    play.tell(line, foes=play.foes(band))
    told = len(play.events)
    for member in band.present:
        harm.impose(play, member, Condition.WEAKENED, HOUR)
    play.hush(told)
    play.tell("sway.unnerved", foes=play.foes(band))
    distract_briefly(play, band)


def receive(play: Play, band: Band, gift: Thing) -> None:
    """They have been handed something that they want."""
    band.notes.add(BandNote.WANT)
    band.given += gift.count
    band.gift = band.want.label if band.want and gift.name != band.craves else f"the {gift.name}"
    if gift.has(Trait.KEY) or not gift.has(Trait.EDIBLE, Trait.LIQUOR):
        band.leader.kit.append(gift)
    play.tell("gift.eaten" if gift.has(Trait.EDIBLE) else "gift.taken", foes=play.foes(band), thing=gift)

    if band.stance == "friendly":
        band.facts_left += 1
    elif band.craves and gift.name != band.craves:
        sop(play, band)
    elif gift.name == band.craves or band.given >= band.appetite:
        befriend(play, band, thanks=band.kind.thanks)
    else:
        play.tell("gift.more", foes=play.foes(band))
        play.tell("gift.short-by", count=band.appetite - band.given)
        band.patience += 1
        play.announce(Startled())


def sop(play: Play, band: Band) -> None:
    """Something like what a guardian craves holds its attention, once."""
    if BandNote.FOOLED in band.notes:
        play.tell("gift.not-enough", foes=play.foes(band))
        return
    band.notes.add(BandNote.FOOLED)
    play.tell("gift.sop", foes=play.foes(band))
    distract_briefly(play, band)


def can_be_bullied(play: Play, band: Band) -> bool:
    """No die settles it. They count heads, and think of their wounds."""
    return not band.guards and not band.hunts and motives.can_talk(play, band) and _odds_seen(play, band) >= 0


def would_yield(play: Play, band: Band) -> bool:
    """A threat cows them for good only with weight behind it: a scare, blood, their fear, or numbers."""
    if BandNote.SHAKEN in band.notes:
        return not band.is_resolute
    is_mobbed = play.state.battle is not None and len(play.helpers) >= MOB * len(band.present)
    is_overawed = is_mobbed or _odds_seen(play, band) >= OVERAWED or play.hero.actor.has(Knack.MENACE)
    has_weight = is_overawed or _is_bloodied(play, band) or BandNote.FEAR in band.notes
    return has_weight and can_be_bullied(play, band)


def _odds_seen(play: Play, band: Band) -> int:
    """How far they think themselves outmatched."""
    menace = sum(2 + being.level // 3 for being in play.helpers)
    hit_dice = sum(member.creature.hd for member in band.present if member.creature)
    wounded = [member for member in band.present if member.hp < play.rules.max_hp(member.sheet)]
    return menace - (hit_dice + band.kind.nerve - 4 - len(wounded))


def unmoved_by(band: Band) -> tuple[str, ...]:
    """The sways that cannot end a fight with them, by the rules of `frighten` and `befriend`."""
    if BandNote.VILLAIN in band.notes:
        return ("frighten", "calm")
    if band.hunts or (band.guards and band.dreads):
        return ("frighten",)
    return ()
