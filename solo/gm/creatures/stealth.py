"""Getting by a band unheard. What has failed on them once is not rolled for again."""

from solo.combat.conditions import Condition
from solo.gm.core.happenings import Startled
from solo.gm.core.play import Play
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import moments
from solo.rules.powers import Knack
from solo.rules.rolls import MOST_EDGE, Modifier
from solo.world.beings import Band
from solo.world.notes import BandNote, Trick

FROM_COVER = Modifier("from hiding", 2, "ruling")
UNLIT = Modifier("showing no light", 2, "ruling")
HEAD_TURNED = Modifier("not all of them are looking", 2, "ruling")
MUFFLED = Modifier("your gear is muffled", 2, "ruling")
LIGHT_SLEEP = Modifier("they are asleep, if lightly", 4, "ruling")
ON_EDGE = Modifier("your tracks have been found", -2, "ruling")
GUARDED = Modifier("this is what they are guarding", -2, "ruling")


def passes_unseen(play: Play) -> bool:
    return not play.hero.conditions.keys().isdisjoint((Condition.UNSEEN, Condition.SILENT))


def has_a_chance(play: Play, band: Band) -> bool:
    """After a failure, it takes some help that they have not met with yet."""
    if passes_unseen(play) or band.alert in ("asleep", "distracted"):
        return True
    return not _means(play, band) <= band.wise_to


def require_a_chance(play: Play, band: Band) -> None:
    if not has_a_chance(play, band):
        raise Refusal("refuse.listening", foes=play.foes(band))


def slips_in(play: Play, band: Band) -> bool:
    """Whether the hero gets as far as the doorway of a watch. Crossing the room is another matter."""
    if not has_a_chance(play, band):
        play.tell("sneak.expected", foes=play.foes(band))
        return False

    success = _creep(play, band)
    if success:
        play.tell("sneak.in", foes=play.foes(band))
    return bool(success)


def gets_by(play: Play, band: Band) -> bool | None:
    """None is a tie: the hero has neither got by nor been heard."""
    require_a_chance(play, band)
    success = _creep(play, band)
    if success is None:
        play.tell("sneak.tied", foe=band.leader)
        play.announce(Startled())
    elif success:
        play.tell("sneak.sleepers" if band.alert == "asleep" else "sneak.quiet", foes=play.foes(band))
        _leave_tracks(play, band)
        if band.alert != "asleep":
            moments.buy(play, band, then=band.alert)
    return success


def _creep(play: Play, band: Band) -> bool | None:
    hero = play.hero
    if passes_unseen(play):
        return True
    call = play.rules.attempt(hero.actor, "sneak", "easy", ())
    if call.verdict is False:
        raise Refusal("refuse.cannot-sneak", reason=call.note)
    if band.alert == "asleep" and not _is_on_edge(play, band):
        return True

    outcome = play.rules.oppose(hero.actor, band.leader.actor, "sneak", _edges(play, band), play.dice)
    play.show(outcome.rolls)
    if outcome.success is False:
        band.wise_to |= _means(play, band)
        band.notes.add(BandNote.SUSPICIOUS)
        play.tell("sneak.heard")
    return outcome.success


def _helps(play: Play, band: Band) -> list[Modifier]:
    applies = {
        FROM_COVER: Condition.HIDDEN in play.hero.conditions,
        HEAD_TURNED: moments.has_one_head_turned(band),
        UNLIT: play.dark,
        MUFFLED: play.site.is_muffled,
    }
    return [edge for edge, so in applies.items() if so]


def _means(play: Play, band: Band) -> set[str]:
    return {Trick.SNEAK.value, *(edge.source for edge in _helps(play, band))}


def _edges(play: Play, band: Band) -> tuple[Modifier, ...]:
    if band.alert == "asleep":
        return (LIGHT_SLEEP,)
    helps = _helps(play, band)[: MOST_EDGE // FROM_COVER.amount]
    hindrances = {ON_EDGE: _is_on_edge(play, band), GUARDED: band.guards}
    return (*helps, *(edge for edge, so in hindrances.items() if so))


def _is_on_edge(play: Play, band: Band) -> bool:
    """Once one band has been crept past, all the others in the site are listening for it."""
    return play.site.stock_tricks.get(Trick.SNEAK, band.id) != band.id


def _leave_tracks(play: Play, band: Band) -> None:
    site = play.site
    if play.hero.actor.has(Knack.NO_TRACKS):
        return
    if site.kind == "site" and Trick.SNEAK not in site.stock_tricks and not passes_unseen(play):
        site.stock_tricks[Trick.SNEAK] = band.id
        if any(other.opposes for other in site.bands if other is not band):
            play.tell("sneak.tracks")
