"""Tying and untying: captives, doors, climbs and triplines."""

from solo.gm import assault, belongings, encounters, experience, harm, hazards, ruin, sway
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.events import Group, Happened, Refusal
from solo.gm.play import Play
from solo.gm.state import DAY
from solo.gm.verbs.futility import Futile
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way

TAKES_A_KNOT = ("anchor", "heavy", "topples", "climbable", "wood", "metal")


@verb("tie", Pace.ACT, "foe", "way", "fixed")
def tie(play: Play, deed: Deed) -> None:
    named = deed.tool if isinstance(deed.target, Thing) and deed.target.has("rope") else deed.target
    target = named or next((way for way in play.exits if way.has("climb")), None)
    if not (rope := play.tool("rope")):
        raise Refusal("refuse.needs", what=play.trait("rope"))
    if isinstance(target, Band) or (isinstance(target, Being) and target.creature):
        _bind(play, deed.band(target), target, rope)
    elif isinstance(target, Way):
        _rope_a_way(play, target, rope)
    elif isinstance(target, Thing) and hazards.foils(play, rope, target):
        hazards.foil(play, target, rope)
    elif isinstance(target, Thing) and target.fixed:
        _run_a_tripline(play, target, rope)
    else:
        raise Refusal("refuse.tie-what")


def _rope_a_way(play: Play, way: Way, rope: Thing) -> None:
    if way.has("roped", "wedged"):
        raise Refusal("refuse.already-tied", thing=way)
    if way.has("door"):
        way.traits |= {"shut", "wedged"}
        play.tell("tie.door", way=way)
    elif way.has("climb"):
        way.traits.add("roped")
        play.tell("climb.roped", way=way)
    elif way.has("trail"):
        raise Refusal("refuse.tie-what")
    else:
        _run_a_tripline(play, way, rope)
        return
    way.contents.append(ruin.use_up(play, rope))


def _run_a_tripline(play: Play, post: Thing, rope: Thing) -> None:
    if post.has("deep"):
        raise Refusal("refuse.bottomless", thing=post)
    if not (isinstance(post, Way) or post.has(*TAKES_A_KNOT)) or post.has("ablaze", "body"):
        raise Refusal("refuse.no-purchase", thing=post)
    if any(trap.has("laid") and trap.contents for trap in hazards.floor_traps(play.room)):
        raise Refusal("refuse.one-tripline")
    if play.state.battle:
        raise Refusal("refuse.in-fight")
    if encounters.unobserved(play):
        hazards.lay(play, "tripline", play.room).contents.append(ruin.use_up(play, rope))
        play.tell("tie.tripline", thing=post)


def _bind(play: Play, band: Band, target: Being | Band, rope: Thing) -> None:
    """Only those who cannot resist: the sleeping, the beaten and the held."""
    meant = [each for each in band.present if target in (band, each) and not _rope_on(each)]
    if not meant:
        raise Refusal("refuse.already-tied", thing=sway.one_of(target))
    limp = band.alert == "asleep" or band.stance == "cowed"
    captives = [each for each in meant if limp or not each.able or assault.is_held(play, each)]
    if not captives:
        raise Refusal("refuse.would-resist", who=meant[0])
    if any(play.rules.profile(each.actor).size == "triple" for each in captives):
        raise Refusal("refuse.too-huge", who=captives[0])
    if "villain" in band.notes and band.opposes:
        raise Refusal("sway.unbowed", foes=play.foes(band))
    if not limp and captives[0].able and harm.saves(play, captives[0], "hold"):
        play.tell("tie.thrashes", who=captives[0])
        return
    rope = ruin.use_up(play, rope)
    rope.worn = True
    captives[0].kit.append(rope)
    for captive in captives:
        captive.conditions["bound"] = play.state.minutes + DAY
    play.tell("tie.bound", who=Group(captives))
    if band.opposes:
        encounters.rouse(play)
    else:
        band.stance, band.alert = "cowed", "aware"
        experience.overcome(play, band, "defeated")


def _rope_on(being: Being) -> Thing | None:
    return next((thing for thing in being.kit if thing.has("rope") and thing.worn), None)


def stuck_one(play: Play, deed: Deed) -> Being | None:
    """Whoever is caught, among those meant. Nobody asks to pull out the one who is standing free."""
    band = play.band
    if band is None or not deed.could_mean(band):
        return None
    stuck = [each for each in band.present if "bound" in each.conditions]
    return next((each for each in stuck if each is deed.target), stuck[0] if stuck else None)


@verb("untie", Pace.ACT, "way", "fixed", "foe")
def untie(play: Play, deed: Deed) -> None:
    if stuck_one(play, deed):
        _set_free(play, deed.band())
        return
    knotted = deed.target
    if isinstance(knotted, Thing) and knotted.has("rope"):
        knotted = None
    if knotted is None:
        knotted = next((each for each in (*play.exits, *play.room.things) if rope_at(each)), None)
    if not isinstance(knotted, Thing) or not (rope := rope_at(knotted)):
        raise Futile(deed)
    knotted.contents.remove(rope)
    knotted.traits -= {"roped", "wedged"}
    if not isinstance(knotted, Way):
        belongings.remove(play, knotted)
    play.tell("tie.undone", thing=rope)
    belongings.gather(play, [rope])


def rope_at(thing: Thing) -> Thing | None:
    """A rope that the hero has tied there, as against one that is lying hidden in it."""
    tied = thing.contents if isinstance(thing, Way) or thing.has("laid") else []
    return next((each for each in tied if each.has("rope")), None)


def _set_free(play: Play, band: Band) -> None:
    """A rescue makes a friend. Undoing your own knots does not."""
    if play.state.battle:
        raise Refusal("refuse.in-fight")
    play.tell("tie.freed", who=Group([each for each in band.present if "bound" in each.conditions]))
    for member in band.present:
        member.conditions.pop("bound", None)
        member.conditions.pop("prone", None)
    ropes = [rope for member in band.present if (rope := _rope_on(member))]
    for member in band.present:
        member.kit = [thing for thing in member.kit if thing not in ropes]
    for rope in ropes:
        rope.worn = False
    belongings.gather(play, ropes)
    if band.leader.has("mindless"):
        band.stance = "hostile"
        encounters.notice(play, band)
    elif not ropes and band.stance != "friendly":
        sway.befriend(play, band)
    else:
        encounters.rouse(play)


def _asking_the_trapped(deed: Deed) -> bool:
    band = deed.play.band
    return band is not None and sway.is_stranded(deed.play, band) and stuck_one(deed.play, deed) is not None


@overload("talk", "ask", when=_asking_the_trapped)
def bargain_for_rescue(play: Play, deed: Deed) -> None:
    """What they know is all that they have to bargain with."""
    band = deed.band()
    keeper = next((each for each in band.present if each.carried(*ruin.VITAL)), None)
    if keeper and (stake := keeper.carried(*ruin.VITAL)):
        play.say(keeper, Happened("trapped.offers", {"thing": stake}))
    else:
        play.say(band.leader, Happened("trapped.bargains"))
    play.state.memory.it = band.leader.id
