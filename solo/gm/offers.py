"""Commands that will work just now, for programs to choose among. They give away no secrets."""

from collections.abc import Iterator
from itertools import chain

from solo.gm import assault, encounters, shop_offers, sway, uses
from solo.gm.campaign import offers as campaign_offers
from solo.gm.intents import Intent
from solo.gm.play import Play
from solo.gm.verbs.moving import way_back
from solo.gm.verbs.party import has_room_for_a_companion
from solo.rules.fiction import Effect, RestLength
from solo.world.beings import Band
from solo.world.things import Thing, Way

MOST_OFFERS = 60
RESTS: dict[RestLength, str] = {"short": "rest", "long": "sleep"}
Offers = Iterator[Intent]


def offers(play: Play) -> list[Intent]:
    if play.state.ending:
        return []
    band = play.opposition
    listed = _fighting(play, band) if play.state.battle and band else _exploring(play, band)
    listed = chain(campaign_offers.levers(play), listed) if play.state.campaign else listed
    return [*list(dict.fromkeys(listed))[: MOST_OFFERS - 1], Intent("look")]


def _fighting(play: Play, band: Band) -> Offers:
    yield from (Intent("attack", member.id) for member in band.present)
    yield Intent("defend")
    if assault.is_held(play, play.hero):
        yield Intent("escape")
    elif any(way.has("walked") and not way.barred for way in play.exits):
        yield Intent("flee")
    if band.leader.has("speaks"):
        yield Intent("surrender")
    yield from _dealing(play, band)
    yield from _powers(play, band)


def _exploring(play: Play, band: Band | None) -> Offers:
    free = band is None or band.alert == "distracted" or (band.alert != "aware" and play.can_sneak)
    if play.state.campaign:
        yield from campaign_offers.errands(play, free)
    sneaking = play.site.kind == "site" and play.can_sneak
    for way in play.exits:
        yield from _ways(play, way, free or way is way_back(play) or play.state.came_by is None, sneaking)
    if band:
        yield from (Intent("attack", member.id) for member in band.present[:1])
        yield from _dealing(play, band)
        yield from [Intent("distract")] * (band.alert != "aware")
        if band.alert == "aware":
            yield from (Intent("flee", way.id) for way in play.exits if way.has("walked") and not way.barred)
    elif play.band and encounters.can_talk(play, play.band) and "asleep" not in play.band.leader.conditions:
        yield Intent("talk", play.band.leader.id)
    yield from _at_ease(play) if not band else ()
    if not play.dark:
        prizes_first = sorted(play.room.things, key=lambda each: not each.has("prize"))
        for thing in prizes_first:
            yield from _things(play, thing, free)
        if not band and not play.room.safe and not play.room.searched:
            yield Intent("search")
    yield from _powers(play, band)
    yield Intent("listen")
    yield Intent("wait")


def _ways(play: Play, way: Way, free: bool, sneaking: bool) -> Offers:
    known_barred = way.has("tried") and (
        way.has("stuck") or (way.has("locked") and not play.carries(way.key))
    )
    if way.has("wedged"):
        yield Intent("open", way.id)
    elif known_barred:
        yield from _locks(play, way)
    elif free:
        yield Intent("go", way.id)
        if sneaking:
            yield Intent("sneak", way.id)


def _locks(play: Play, lock: Thing) -> Offers:
    if not play.opposition:
        yield Intent("force", lock.id)
        if lock.has("locked") and play.tool("picks"):
            yield Intent("pick", lock.id)


def _things(play: Play, thing: Thing, free: bool) -> Offers:
    yield Intent("examine", thing.id)
    if not thing.fixed and free:
        if thing.has("coins") or shop_offers.has_room(play, thing):
            yield Intent("take", thing.id)
        elif thing.has("prize"):
            yield from (
                Intent("drop", each.id)
                for each in play.carried
                if play.rules.burden(each) and not each.has("prize")
            )
    if thing.has("examined") and uses.harvest(thing) and not play.opposition:
        yield Intent("use", thing.id)
    if thing.trap and thing.has("known") and not play.opposition:
        yield Intent("disarm", thing.id)
    if not thing.uses and thing.has("container") and not thing.has("open"):
        yield from _locks(play, thing) if thing.has("locked") else [Intent("open", thing.id)] * free


def _dealing(play: Play, band: Band) -> Offers:
    leader = band.leader
    if not play.dark:
        yield Intent("examine", leader.id)
    if "asleep" not in leader.conditions:
        yield Intent("talk", leader.id)
    if leader.has("speaks"):
        yield Intent("threaten", leader.id)
    if (price := encounters.toll(band)) and price <= play.hero.coins:
        yield Intent("pay", leader.id)
    for thing in play.carried:
        knows_want = "want" in band.notes or ("craving" in band.notes and thing.name == band.craves)
        if knows_want and sway.wanted(band, thing) and not thing.has("prize"):
            yield Intent("give", thing.id, leader.id)
        if "fear" in band.notes and thing.has(band.kind.fears):
            yield Intent("show", thing.id, leader.id)


def _powers(play: Play, band: Band | None) -> Offers:
    """Spells, remedies and the room's own weapons, where they are sure to have something to act on."""
    magic, sheet = play.rules.magic, play.hero.sheet
    for spell in magic.spells(sheet) if magic else ():
        if magic and spell.mp <= magic.points(sheet)[0] and _applies(play, band, spell.effects):
            yield Intent("cast", text=spell.name)
    for thing in (*play.carried, *play.room.things * (band is not None and not play.dark)):
        use = thing.uses[0] if thing.uses else None
        if use and not use.needs and _applies(play, band, use.effects, foes_only=thing not in play.carried):
            yield Intent("use", thing.id)


def _applies(play: Play, band: Band | None, effects: list[Effect], foes_only: bool = False) -> bool:
    if any(effect.who in ("foe", "foes") for effect in effects):
        return band is not None
    hurt = play.hero.hp < play.rules.max_hp(play.hero.sheet)
    return not foes_only and any(effect.does == "heal" and hurt for effect in effects)


def _at_ease(play: Play) -> Offers:
    state = play.state
    yield from (Intent("talk", being.id) for being in play.room.people if being.able and not being.captive)
    if has_room_for_a_companion(play):
        yield from (Intent("recruit", being.id) for being in play.neighbors if being.for_hire)
    if not any(band.approach for band in play.site.bands):
        kits = [thing for thing in play.carried if thing.has("medicine") and not thing.has("prize")]
        for length, verb in RESTS.items():
            if not play.rules.cannot_rest(play.hero.sheet, length, state.day):
                yield Intent(verb)
                yield from (Intent(verb, tool=kit.id) for kit in kits[:1])
    yield from shop_offers.shopping(play)
    if play.room.safe and not state.campaign:
        yield Intent("leave")
