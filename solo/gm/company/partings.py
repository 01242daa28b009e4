"""Companions who have had enough, and those who think better of it."""

from solo.gm.body import belongings
from solo.gm.core.events import Happened
from solo.gm.core.happenings import Startled
from solo.gm.core.play import Play
from solo.gm.people import grounds, loyalty
from solo.gm.story import calendar
from solo.gm.talk.replies import reply
from solo.gm.talk.speakers import Speaker
from solo.world.beings import Being


def leave(play: Play, companion: Being) -> None:
    """In a campaign they make for the inn, and in a delve for the camp."""
    if play.state.campaign:
        calendar.send_home(play, companion)
        return
    belongings.settle_up(play, companion)
    play.state.companions.remove(companion)
    play.site.entrance.people.insert(0, companion)


def walk_out(play: Play) -> None:
    """A friend of theirs who is not loyal to the hero goes too."""
    for companion in play.helpers[1:]:
        if companion in play.state.companions and loyalty.standing(play, companion) == "finished":
            _quit(play, companion)
            for other in play.helpers[1:]:
                is_torn = loyalty.terms(play, other, companion) == "fond"
                if is_torn and loyalty.standing(play, other) not in loyalty.TRUSTING:
                    play.say(other, Happened("party.follows", {"name": companion.name}))
                    play.warn("party.quits", who=other)
                    play.chronicle("journal.followed", name=other.name, other=companion.name)
                    leave(play, other)


def _quit(play: Play, companion: Being) -> None:
    bond = play.state.bonds[companion.id]
    bond.walkouts += 1
    bond.standing = "finished"
    bond.is_estranged = True
    bond.unspoken = None

    words = reply(Speaker(play, companion), "quits")
    play.pause()
    play.say(companion, *grounds.spoken(play, companion, -1, most=2), *words)
    play.warn("party.quits-for-good" if is_done_for_good(play, companion) else "party.quits", who=companion)
    play.chronicle("journal.walked-out", name=companion.name)
    play.announce(Startled())
    leave(play, companion)


def is_done_for_good(play: Play, being: Being) -> bool:
    bond = play.state.bonds.get(being.id)
    return bond is not None and bond.walkouts >= loyalty.MOST_WALKOUTS


def would_join(play: Play, being: Being) -> bool:
    return not (loyalty.is_unwilling(play, being) or is_done_for_good(play, being))


def come_round(play: Play) -> None:
    """Whoever has walked out says so, if they are at hand when they have got over it."""
    is_anyone_estranged = any(bond.is_estranged for bond in play.state.bonds.values())
    for being in play.neighbors if is_anyone_estranged else ():
        bond = play.state.bonds.get(being.id)
        if bond and bond.is_estranged and being.for_hire and would_join(play, being):
            bond.is_estranged = False
            words = reply(Speaker(play, being), "comes back")
            play.pause()
            play.tell("party.seeks-you", who=being)
            play.say(being, *words)
            play.chronicle("journal.came-round", name=being.name)
            play.events.append(Happened("tip.recruit", {"friend": being.name}, "tip"))
