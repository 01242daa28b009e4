"""Companions say what they think, of the hero and of each other."""

from itertools import combinations

from solo.gm.core.events import Happened, Said
from solo.gm.core.play import Play
from solo.gm.people import grounds, loyalty
from solo.gm.talk.replies import remark, reply
from solo.gm.talk.speakers import Speaker
from solo.world.beings import Being
from solo.world.bonds import Standing

RANKS: list[Standing] = ["finished", *reversed(loyalty.STANDINGS)]
MARGIN = 0.4
"""How far loyalty must slip for it to show, so that nobody changes their mind daily."""
DAYS_BETWEEN_BANTER = 6
MOST_BANTER = 2


def speak_up(play: Play) -> None:
    companions = play.helpers[1:]
    for companion in companions:
        _react(play, companion)
        _change_heart(play, companion)
    for one, other in combinations(companions, 2):
        _banter(play, one, other)


def has_just_spoken(play: Play, companion: Being) -> bool:
    return any(isinstance(each, Said) and each.speaker is companion for each in play.events)


def _react(play: Play, companion: Being) -> None:
    bond = play.state.bonds[companion.id]
    conduct = bond.unspoken
    bond.unspoken = None
    if conduct is None or not (mark := bond.marks.get(conduct, 0)):
        return

    verdict = "admires" if mark > 0 else "resents"
    play.pause()
    if not has_just_spoken(play, companion) and (
        words := remark(Speaker(play, companion), f"{verdict} {conduct}")
    ):
        play.say(companion, *words)
    play.tell(f"loyalty.{verdict}", who=companion, what=grounds.named(conduct, mark))
    play.tip("tip.party")


def _change_heart(play: Play, companion: Being) -> None:
    """The player hears of each rise to loyalty or beyond, and of each fall."""
    bond = play.state.bonds[companion.id]
    was = bond.standing
    now = loyalty.standing(play, companion)
    if now in (was, "finished"):
        return
    has_risen = RANKS.index(now) > RANKS.index(was)
    if (
        was in loyalty.TRUSTING
        and loyalty.of(play, companion) > loyalty.STANDINGS[was] - MARGIN
        and not has_risen
    ):
        return

    bond.standing = now
    if now == "sullen" and not has_risen:
        _declare(play, companion, "sullen", -1)
    elif has_risen and now in loyalty.TRUSTING and f"{companion.name} {now}" not in play.state.memory.counts:
        _declare(play, companion, now, 1)
    elif was in (*loyalty.TRUSTING, *loyalty.UNWILLING) or now in loyalty.TRUSTING:
        play.pause()
        play.tell("loyalty.thaws" if has_risen else "loyalty.cools", who=companion)


def _declare(play: Play, companion: Being, standing: Standing, sign: int) -> None:
    words = reply(Speaker(play, companion), f"turns {standing}")
    play.pause()
    play.say(companion, *words, *grounds.spoken(play, companion, sign, most=1))
    play.events.append(
        Happened(f"loyalty.turns.{standing}", {"who": companion}, "plain" if sign > 0 else "warning")
    )
    if not play.times_before(f"{companion.name} {standing}"):
        play.chronicle(f"journal.turns.{standing}", name=companion.name)
    play.tip("tip.party")


def _banter(play: Play, one: Being, other: Being) -> None:
    """Each has their turn to start on a friend, or on a thorn in their side, some days apart."""
    counts = play.state.memory.counts
    if not (terms := loyalty.terms(play, one, other)):
        return
    key = f"{one.name} and {other.name} {terms}"
    is_too_soon = key in counts and play.state.day < counts[f"{key} on"] + DAYS_BETWEEN_BANTER
    if is_too_soon or counts.get(key, 0) >= MOST_BANTER or has_just_spoken(play, one):
        return

    counts[f"{key} on"] = play.state.day
    times = play.times_before(key)
    first, second = (other, one) if times % 2 else (one, other)
    play.pause()
    play.tell(f"loyalty.scene.{terms}", one=first.name, other=second.name)
    play.say(first, *reply(Speaker(play, first), f"to {terms}", name=second.name))
    play.say(second, *reply(Speaker(play, second), f"from {terms}", name=first.name))
    if not times:
        play.chronicle(f"journal.{terms}", one=one.name, other=other.name)
