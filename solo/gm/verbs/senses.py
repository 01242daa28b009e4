"""A close look at what is here: examining, reading and searching."""

from solo.gm import belongings, clock, encounters, facts, fortune, light, rooms, sway
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.events import Group, Happened, Refusal
from solo.gm.harm import badly_hurt
from solo.gm.play import Play
from solo.gm.scope import Subject
from solo.rules.coins import price_tag
from solo.world.beings import Band, Being
from solo.world.places import Room
from solo.world.region import Place
from solo.world.things import Thing, Way


@verb("examine", Pace.GLANCE, "foe", "band", "fixed", "loose", "friend", "room", "way")
def examine(play: Play, deed: Deed) -> None:
    target, detail = deed.target, deed.intent.detail
    if target is None or isinstance(target, Place):
        raise deed.unsuitable()
    if play.dark and not (isinstance(target, Thing) and play.owner(target)):
        raise Refusal("refuse.too-dark")
    if detail and (text := details_of(target).get(detail)):
        play.recite(text, who=target if isinstance(target, Being) else "")
        if isinstance(target, Thing) and not target.trap and not target.opens:
            _look_closely(play, target)
        elif isinstance(target, Thing) and rooms.hides_something(play, target):
            _thing(play, target)
    elif isinstance(target, Room):
        _room(play, target, detail)
    elif isinstance(target, Way):
        _way(play, target)
    elif isinstance(target, Thing):
        _thing(play, target)
    elif isinstance(target, Band) or target.creature:
        _foes(play, deed.band(target), target)
    else:
        _person(play, target)


def details_of(subject: Subject) -> dict[str, str]:
    if isinstance(subject, Place):
        return {}
    if isinstance(subject, Being):
        return subject.person.details if subject.person else {}
    return subject.activity.details if isinstance(subject, Band) else subject.details


def _room(play: Play, room: Room, detail: str) -> None:
    if room is not play.room:
        raise Refusal("refuse.elsewhere", room=room.name)
    if detail:
        play.tell("examine.scenery", words=detail)
    else:
        rooms.describe(play)


def _thing(play: Play, thing: Thing) -> None:
    play.recite(thing.scene if thing.has("sprung") else thing.look)
    if thing.fixed and thing.uses:
        thing.traits.add("examined")
    if rating := play.rules.rating(thing):
        play.tell("examine.rating", rating=rating)
    if thing.has("coins") or (thing.has("treasure") and thing.price):
        play.tell("examine.worth", thing=thing, price=price_tag(thing.price * thing.count))
    if thing.has("lit") and thing.has("light"):
        play.tell("examine.burning", minutes=light.minutes_left(thing))
    if thing.has("locked"):
        play.tell("examine.locked", thing=thing)
    if thing.writing:
        _read(play, thing)
    _look_closely(play, thing)


def _look_closely(play: Play, thing: Thing) -> None:
    """What is tucked away in a thing cannot be got at from the doorway, or in the thick of a fight."""
    if play.opposition and play.opposition.alert != "distracted" and thing.contents and not thing.trap:
        play.tell("examine.out-of-reach", thing=thing, foes=play.foes(play.opposition))
    else:
        rooms.uncover(play, thing)


def _way(play: Play, way: Way) -> None:
    play.recite(way.look)
    if way.has("locked"):
        way.traits.add("tried")
        play.tell("lock.found", thing=way, key=way.key)
    for state in ("wedged", "roped"):
        if way.has(state):
            play.tell(f"examine.{state}", way=way)
    if there := rooms.exit_of(play, way).leads_to:
        play.tell("examine.leads", way=way, room=there)
    band = play.site.band_in(way.beyond(play.state.room))
    if band and "seen" not in band.notes:
        band.notes.add("expected")
        play.recite(band.kind.trace)
        play.tell("examine.lurker" if band.alert == "lurking" else "examine.fresh")


def _foes(play: Play, band: Band, target: Band | Being) -> None:
    one = target if isinstance(target, Being) else band.leader
    foes = play.foes(band)
    assert one.creature
    play.recite(one.creature.look)
    if one.hp < play.rules.max_hp(one.sheet):
        play.tell("examine.badly-hurt" if badly_hurt(play, one) else "examine.hurt", who=one)
    if showing := [thing for thing in one.kit if thing.has("key", "prize", "treasure")]:
        play.tell("examine.carries", who=one, things=showing)
    if not band.opposes:
        return
    if band.want and "want" not in band.notes:
        band.notes.add("want")
        play.recite(band.want.sign, foes=Group([each for each in foes.members if each.creature == band.kind]))
    else:
        encounters.tell_motives(play, band)
    if sway.can_be_bullied(play, band):
        play.tell("examine.timid", foes=foes)


def _person(play: Play, being: Being) -> None:
    if being is play.hero:
        play.tell("examine.self", name=being.name, hp=being.hp, most=play.rules.max_hp(being.sheet))
    elif being.person:
        play.recite(being.person.look, who=being)
        if being.for_hire:
            gear = [thing for thing in being.kit if thing.worn]
            play.tell("examine.companion", who=being, trade=being.person.trade, hp=being.hp, gear=gear)


def _is_a_hiding_place(deed: Deed) -> bool:
    thing = deed.target
    if not isinstance(thing, Thing) or isinstance(thing, Way) or thing.uses or thing.trap or deed.play.dark:
        return False
    return rooms.hides_something(deed.play, thing)


@overload("touch", "shake", "squeeze", "dig", "stir", "flip", "sweep", "follow", when=_is_a_hiding_place)
def feel_inside(play: Play, deed: Deed) -> None:
    deed.instead("examine", deed.target)


@verb("read", Pace.GLANCE, "fixed", "loose", "carried")
def read(play: Play, deed: Deed) -> None:
    if not isinstance(deed.target, Thing | None):
        examine(play, deed)
        return
    thing = deed.only(lambda each: bool(each.writing), "refuse.nothing-to-read")
    if play.dark:
        raise Refusal("refuse.too-dark")
    if thing.writing:
        _read(play, thing)
    else:
        examine(play, Deed(play, deed.intent, thing, None))


def _read(play: Play, thing: Thing) -> None:
    """An old script gets one try, unless the means improve."""
    if thing.has("learned") and "tongues" not in play.hero.conditions:
        reader, call = play.best_at("decipher")
        attempt = f"puzzled {reader.id}"
        if thing.has(attempt) or not play.roll(call).success:
            thing.traits.add(attempt)
            play.tell("read.baffled")
            return
    thing.traits.discard("learned")
    play.pause()
    play.recite(thing.writing)
    if thing.has("clue"):
        thing.traits.discard("clue")
        if fact := facts.learn(play):
            play.events.append(fact if thing.writing.endswith(":") else Happened("read.clue", {"fact": fact}))
            play.tip("tip.goal")


@verb("search", Pace.ACT, "fixed", "loose", in_fight=False)
def search(play: Play, deed: Deed) -> None:
    target = deed.target
    if isinstance(target, Thing) and target.has("container") and not target.has("open"):
        deed.instead("open", target)
    elif isinstance(target, Being | Band) and play.band and not play.band.opposes:
        deed.instead("steal", target)
    elif target is None or (target is play.room and not deed.intent.detail):
        _search_the_room(play)
    else:
        examine(play, deed)


def _search_the_room(play: Play) -> None:
    room = play.room
    encounters.require_peace(play)
    if play.dark:
        raise Refusal("refuse.too-dark")
    if room.safe or room.searched:
        raise Refusal("refuse.searched-camp" if room.safe else "refuse.searched")
    room.searched = True
    play.tell("search.begins")
    uncovered, turned_up = rooms.uncover_all(play), _rummage(play)
    if not uncovered and not turned_up:
        play.tell("found.nothing")
    clock.take_turn(play)


def _rummage(play: Play) -> bool:
    things = play.maker.loot(fortune.draw(play, "rummage", "rummaging"))
    if things:
        play.pause()
        play.tell("search.turns-up", things=belongings.spill(play, list(things)))
    return bool(things)
