"""The effects that act on the scene rather than on a body."""

from msgspec.structs import replace

from solo.gm.body import inventory
from solo.gm.core.happenings import Divined, Fetched
from solo.gm.core.verdicts import AlreadySo, Refusal
from solo.gm.effects.run import EffectRun
from solo.gm.fight import turns
from solo.gm.site import facts, features, fire, movement, noise, rooms, secrets
from solo.gm.site.traps import spend
from solo.rules.traits import Trait
from solo.world.campaign import Campaign
from solo.world.notes import BandNote
from solo.world.region import distance, within

DAYS_CHARTED = 2


def give(run: EffectRun) -> None:
    play = run.play
    if things := play.maker.loot(run.effect.what):
        play.tell("use.yields", things=inventory.spill(play, things))


def make_noise(run: EffectRun) -> None:
    noise.make_noise(run.play)


def reveal(run: EffectRun) -> None:
    if not secrets.uncover_all(run.play):
        run.play.tell("found.nothing")


def disarm(run: EffectRun) -> None:
    traps = [thing for thing in run.play.room.things if thing.trap]
    for trap in traps:
        spend(trap)
    run.play.tell("trap.stilled" if traps else "trap.none", things=traps)


def chart(run: EffectRun) -> None:
    """Maps every room here, and outside a site the country round about too."""
    play = run.play
    if play.is_abroad:
        _survey(play.campaign)
    for room in play.site.rooms:
        room.charted = True
    play.tell("marvel.charted" if play.site.kind == "site" else "marvel.surveyed")


def _survey(campaign: Campaign) -> None:
    """A lair stays hidden."""
    campaign.region.seen |= within(campaign.cell, DAYS_CHARTED)
    for place in campaign.region.places:
        if place.kind != "lair" and distance(campaign.cell, place.cell) <= DAYS_CHARTED:
            place.known = True


def scry(run: EffectRun) -> None:
    play = run.play
    for way, band in rooms.neighbors(play):
        band.notes.add(BandNote.EXPECTED)
        play.tell("marvel.scried", direction=way.direction(play.state.room), foes=play.foes(band, new=True))
    if not rooms.neighbors(play):
        play.tell("marvel.nobody")


def seek(run: EffectRun) -> None:
    """Points toward the goal, by ways that are not secret."""
    play = run.play
    goal = play.site.sought
    routes = play.site.routes(play.state.room, lambda way: not way.has(Trait.HIDDEN))
    if goal and (route := routes.get(goal.id)):
        play.tell("marvel.sought", direction=route[0].direction(play.state.room), rooms=len(route))
    else:
        play.tell("marvel.no-pull")


def divine(run: EffectRun) -> None:
    play = run.play
    if play.is_abroad:
        play.announce(Divined())
    else:
        facts.tell_divined(play, facts.learn(play))


def unlock(run: EffectRun) -> None:
    play = run.play
    locks = [each for each in (*play.exits, *play.room.things) if each.has(Trait.LOCKED, Trait.STUCK)]
    lock = run.thing() if run.target or not locks else locks[0]
    if not lock.has(Trait.LOCKED, Trait.STUCK):
        raise Refusal("refuse.not-locked", thing=lock)

    lock.traits -= {Trait.LOCKED, Trait.STUCK, Trait.TRIED}
    play.state.memory.it = lock.id
    play.tell("lock.springs", thing=lock)


def seal(run: EffectRun) -> None:
    play = run.play
    behind = [way for way in play.exits if way.id == play.state.came_by]
    way = run.thing() if run.target or not behind else behind[0]
    if way not in play.exits or way.has(Trait.TRAIL):
        raise Refusal("refuse.not-a-door", thing=way)
    if way.has(Trait.WEDGED):
        raise AlreadySo("refuse.already-tied", thing=way)

    way.traits |= {Trait.WEDGED, Trait.SHUT} if way.has(Trait.DOOR) else {Trait.WEDGED}
    play.tell("lock.sealed", way=way)


def ignite(run: EffectRun) -> None:
    fire.set_alight(run.play, run.thing())


def douse(run: EffectRun) -> None:
    play = run.play
    fires = [thing for thing in play.room.things if thing.has(Trait.LIT)]
    for thing in [run.thing()] if run.target else fires:
        fire.put_out(play, thing)
    if not fires and not run.target:
        play.tell("fire.none")


def fetch(run: EffectRun) -> None:
    play = run.play
    thing = run.thing() if run.target else play.feature(Trait.PRIZE) or run.thing()
    if thing.fixed and (use := features.harvest(thing)):
        features.spend_use(play, thing, use)
        for gift in (each for each in use.effects if each.does == "give"):
            give(replace(run, effect=gift))
        return

    if thing.fixed or thing not in play.room.things:
        raise Refusal("refuse.fixed", thing=thing)
    play.announce(Fetched(thing))
    inventory.seize(play, thing)


def recall(run: EffectRun) -> None:
    play = run.play
    if play.room.safe:
        raise AlreadySo("refuse.already-safe")

    turns.break_off(play)
    play.state.room = play.site.entrance.id
    play.state.came_by = None
    movement.arrive(play)
