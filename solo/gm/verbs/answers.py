"""Verbs that exist only as the answers to questions."""

from solo.gm import belongings, hero, light, travel
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.packs.setting import renamed
from solo.world.things import stow

LONGEST_NAME = 40


@verb("begin", Pace.FREE)
def begin(play: Play, deed: Deed) -> None:
    """A game begins by making the hero, unless it is a scene that comes with one."""
    if play.state.made:
        light.light_up(play, from_fire=True)
        travel.arrive(play)
    else:
        hero.begin(play)


@verb("choose", Pace.FREE)
def choose(play: Play, deed: Deed) -> None:
    play.rules.choose(play.hero.sheet, deed.intent.text, play.maker.catalog)
    play.tell("create.chosen", choice=renamed(deed.intent.text, play.state.names))


@verb("name", Pace.FREE)
def name(play: Play, deed: Deed) -> None:
    if len(deed.intent.text) > LONGEST_NAME:
        raise Refusal("refuse.long-name", most=LONGEST_NAME)
    play.hero.name = deed.intent.text


@verb("shed", Pace.FREE)
def shed(play: Play, deed: Deed) -> None:
    thing = deed.in_hand()
    belongings.remove(play, thing)
    bearer = next((being for being in play.helpers[1:] if belongings.fits(play, being, thing)), None)
    if bearer:
        play.tell("gift.carried", who=bearer, thing=thing.portion(thing.count, thing.id))
        stow(bearer.kit, thing)
    else:
        play.tell("drop.done", things=belongings.spill(play, [thing]))


@verb("decline", Pace.FREE)
def decline(play: Play, deed: Deed) -> None:
    play.tell("ask.declined")
