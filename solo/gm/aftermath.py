"""Clearing up after a fight or a mishap: the dead, the fled, and a hero who has fallen."""

from copy import copy

from solo.combat.state import Result
from solo.gm import approaches, belongings, clock, endings, experience, harm, light, rooms, travel
from solo.gm.events import Group
from solo.gm.nights import REST_MINUTES
from solo.gm.play import Play
from solo.gm.state import DAY, TURN
from solo.world.beings import UNTIL_THE_FIGHT_ENDS, Band
from solo.world.things import Way

FLEETING = ("prone", "bound", "asleep")


def end_fight(play: Play, band: Band, result: Result, way: Way | None = None) -> None:
    play.state.battle = None
    play.beaten_by = copy(band) if play.hero.health == "dead" else None
    yielded = any("yielded" in member.conditions for member in band.members)
    for being in (*play.party, *band.members):
        kept = {name: until for name, until in being.conditions.items() if until != UNTIL_THE_FIGHT_ENDS}
        being.conditions = kept | ({"fled": 0} if being.creature and "fled" in being.conditions else {})
    if yielded and result == "won":
        band.stance = "cowed"
        band.notes.add("yielded")
    play.pause()
    told = len(play.events)
    clear_away(play, band)
    if not play.hero.able:
        play.hush(told)
    _mourn(play)
    clock.make_noise(play)
    if result == "fled" and way and play.hero.health != "dead":
        run_from(play, band, way)
    elif result == "won" and play.hero.able:
        if yielded:
            _take_surrender(play, band)
        if band.stance != "friendly":
            play.remark("victory")
        clock.pass_time(play, TURN)


def clear_away(play: Play, band: Band) -> None:
    """The dead become bodies and the fled are gone, leaving what they must not take with them."""
    slain = [member for member in band.members if member.health != "up"]
    fled = [member for member in band.members if member.health == "up" and "fled" in member.conditions]
    if slain and "overcome" in band.notes and "quarrel" not in band.notes:
        play.chronicle("journal.slew", foes=Group(slain))
    if not band.opposes or not any(member.able for member in band.present):
        experience.overcome(play, band, "defeated" if slain or band.present else "routed")
    if dropped := [thing for member in fled for thing in member.kit]:
        play.tell("fight.dropped", things=belongings.spill(play, dropped))
    if bodies := [belongings.leave_body(play, member) for member in slain]:
        play.state.count("slain", len(slain))
        if rich := next((body for body in bodies if body.contents), None):
            play.tell("fight.spoils", body=rich, things=belongings.spill(play, rich.contents))
    if band.present:
        band.members = band.present
    elif band in play.site.bands:
        play.site.bands.remove(band)


def _take_surrender(play: Play, band: Band) -> None:
    if goods := [thing for member in band.members for thing in member.kit]:
        play.tell("fight.tribute", foes=play.foes(band), things=belongings.spill(play, goods))
    for member in band.members:
        member.kit = []
    play.tip("tip.ask")


def _mourn(play: Play) -> None:
    for companion in play.state.companions:
        if companion.health == "dead":
            play.chronicle("journal.companion-lost", name=companion.name, room=play.room.name)
            body = belongings.leave_body(play, companion)
            if vital := [thing for thing in body.contents if thing.has("prize", "key")]:
                body.contents = [thing for thing in body.contents if thing not in vital]
                play.tell("fight.dropped", things=belongings.spill(play, vital))
    play.state.companions = [being for being in play.state.companions if being.health != "dead"]


def run_from(play: Play, band: Band, way: Way) -> None:
    site = play.site
    play.tell("flee.away" if play.hero.able else "flee.dragged", direction=way.direction(play.state.room))
    way.traits.discard("shut")
    travel.cross(play, way)
    if play.site is site and band in site.bands and band.opposes and not play.state.ending and play.hero.able:
        approaches.pursue(play, band, way)


def tidy(play: Play) -> None:
    """Outside a fight, settle whatever the last action has left unsettled."""
    band = play.band
    if band and (len(band.present) < len(band.members) or not any(each.able for each in band.members)):
        clear_away(play, band)
    _mourn(play)
    hero = play.hero
    if hero.health == "dead" and not play.state.options.house["mercy"]:
        endings.die(play, play.beaten_by or play.opposition)
    elif hero.health != "up":
        _fallen(play)
    for being in play.party if not play.state.ending else ():
        if held := [condition for condition in FLEETING if condition in being.conditions]:
            for condition in held:
                del being.conditions[condition]
            play.tell("recover.freed", who=being)
            clock.pass_time(play, TURN * (held != ["prone"]))


def _fallen(play: Play) -> None:
    """The hero is down. Victors act by their nature, and then time does what it can."""
    hero, band = play.hero, play.opposition
    play.pause()
    light.snuff(play)
    spared = hero.health == "dead"
    if spared:
        hero.health, hero.hp = "down", 0
        play.tell("fallen.mercy")
    if band or spared:
        at_their_mercy(play, band, everything=spared)
    _come_round(play)
    if not play.state.ending:
        light.light_up(play)
        travel.arrive(play) if band or spared else rooms.show_ways(play)


def surrender(play: Play, band: Band) -> None:
    if play.state.battle:
        end_fight(play, band, "lost")
    at_their_mercy(play, band, everything=True)
    travel.arrive(play)


def at_their_mercy(play: Play, band: Band | None, everything: bool = False) -> None:
    """Whatever they take stays with them, to be won back."""
    hero, nature = play.hero, band.kind.victory if band else "ransom"
    takes = {"rob": ("treasure",), "ransom": (), "bind": ("weapon",), "leave": ("edible",)}[nature]
    prize, loot = play.prize, band.leader.kit if band else play.room.things
    for thing in [
        each
        for each in play.carried
        if each.has(*takes, *("treasure",) * everything) and not each.has("prize")
    ]:
        belongings.remove(play, thing)
        loot += [thing] * (not thing.has("edible"))
    if prize and not play.room.safe:
        belongings.remove(play, prize)
        (play.room.things if band is None or band.guards else loot).append(prize)
    if hero.coins and (everything or nature in ("rob", "ransom")):
        loot.append(play.maker.coins(hero.coins))
        hero.coins = 0
    if band:
        play.tell(f"fallen.{nature}", foes=play.foes(band))
        play.chronicle("journal.beaten", foes=play.foes(band, new=True))
        band.alert, band.stance = "watching", "wary"
        if play.site.kind == "wild":
            play.site.bands.remove(band)
    for each in play.site.bands:
        each.approach = None
    play.state.room, play.state.came_by = (
        _dumping_ground(play, to_camp=everything or nature == "ransom"),
        None,
    )


def _dumping_ground(play: Play, to_camp: bool) -> int:
    """The nearest empty room on the way out."""
    site, here = play.site, play.state.room
    if site.kind == "town":
        return next(room.id for room in reversed(site.rooms) if not site.band_in(room.id))
    if not to_camp:
        for way in site.routes(here, lambda way: way.has("walked")).get(site.entrance.id, []):
            here = way.beyond(here)
            if not site.band_in(here):
                return here
    return site.entrance.id


def _come_round(play: Play) -> None:
    hero, rules = play.hero, play.rules
    if (wakes := rules.wakes_after()) is not None:
        play.tell("fallen.hour")
        hero.conditions.setdefault("senseless", play.state.minutes + wakes)
        clock.pass_time(play, hero.conditions["senseless"] - play.state.minutes)
        return
    if play.helpers and (kit := play.tool("medicine")):
        medic, call = play.best_at("treat")
        play.tell("treat.tries", medic=medic, who=hero, kit=belongings.split_off(play, kit))
        if play.roll(call).success:
            harm.heal(play, hero, 1 - hero.hp)
    while hero.health == "down":
        lengths = [each for each in REST_MINUTES if not rules.cannot_rest(hero.sheet, each, play.state.day)]
        play.tell("fallen.lies")
        if lengths:
            rest = rules.rest(hero.actor, lengths[0], play.state.day, False, play.dice)
            play.show(rest.rolls)
            harm.heal(play, hero, rest.healed)
        clock.pass_time(play, REST_MINUTES[lengths[0]] if lengths else min(DAY, play.state.until_dawn))
