"""What companions make of each thing that the hero does, and of the days as they pass."""

from collections.abc import Iterator
from itertools import combinations

from solo.gm.body import belongings
from solo.gm.core.happenings import Behaved, Declared, Died, Overcome, TrapSprung, Wronged
from solo.gm.core.play import Play
from solo.gm.people import loyalty
from solo.packs.natures import Conduct
from solo.rules.traits import Trait
from solo.world.beings import Band, Being

OF_AN_ENCOUNTER: dict[str, Conduct] = {"defeated": "fighting", "befriended": "parley", "avoided": "stealth"}
SPOKEN_OF_ELSEWHERE = ("treachery", "loss", "honoring")

FORGIVEN_A_DAY = 0.04
FORGIVEN_A_DAY_APART = 0.2
AGREEING = 0.4
DISAGREEING = -0.6
GRUMBLING = -0.2
"""One of them minds, and the other cannot see why."""
A_DAY_TOGETHER = 0.1


def take_note(play: Play) -> None:
    if play.happenings:
        _judge_conduct(play)
    deaths = _deaths(play)
    are_gifts_about = any(Trait.GIFT in thing.traits for thing in play.carried if thing.owner)
    for companion in play.state.companions:
        if are_gifts_about:
            _miss_gifts(play, companion)
        for death in deaths:
            if loyalty.terms(play, companion, death) == "fond":
                judge(play, companion, "loss")
    _reckon_the_days(play)


def _judge_conduct(play: Play) -> None:
    conducts = dict.fromkeys(_conduct_in(play))
    if "parley" in conducts:  # A word that was held over from before would seem to be about this.
        for bond in play.state.bonds.values():
            bond.unspoken = None
    for conduct in conducts:
        _judge_together(play, conduct)
    for behaved in play.happened(Behaved):
        if behaved.toward in play.state.companions:
            judge(play, behaved.toward, behaved.conduct)


def _deaths(play: Play) -> list[Being]:
    return [each.being for each in play.happened(Died) if each.being.id in play.state.bonds]


def _conduct_in(play: Play) -> Iterator[Conduct]:
    behaved = (each.conduct for each in play.happened(Behaved) if each.toward is None)
    yield from (each for each in behaved if not (each == "parley" and _has_cut_some_down(play)))
    for each in play.happened(Overcome):
        is_bluffed = each.how == "avoided" and each.band.stance == "friendly"  # Nobody crept anywhere.
        is_bloodless = each.how == "defeated" and not _came_to_blows(play, each.band)
        if each.how in OF_AN_ENCOUNTER and not (is_bluffed or is_bloodless):
            yield OF_AN_ENCOUNTER[each.how]
    yield from (each.conduct for each in play.happened(Wronged))
    if any(each.victim in play.party for each in play.happened(TrapSprung)):
        yield "carelessness"
    if _deaths(play):
        yield "loss"


def _came_to_blows(play: Play, band: Band) -> bool:
    """Not if a mechanism did the work, or they were bought off before anyone was hurt."""
    is_hurt = any(each.hp < play.rules.max_hp(each.sheet) for each in band.members)
    return is_hurt and bool(play.happened(Declared))


def _has_cut_some_down(play: Play) -> bool:
    """To spare the rest after that is not making peace."""
    beaten = [each.band for each in play.happened(Overcome) if each.how == "defeated"]
    if beaten and play.happened(Declared):  # It ended in a round of battle, and the dead have left the band.
        return True
    return any(member.health != "up" for band in beaten for member in band.members)


def _judge_together(play: Play, conduct: Conduct) -> None:
    """Those who feel alike about it draw together, and those who differ fall out."""
    bonds = play.state.bonds
    witnesses = [each for each in play.state.companions if each.health == "up"]
    for companion in witnesses:
        judge(play, companion, conduct)

    for one, other in combinations(witnesses, 2):
        leanings = sorted(loyalty.leaning(bonds[each.id], conduct) for each in (one, other))
        changes = {(1, 1): AGREEING, (-1, -1): AGREEING, (-1, 1): DISAGREEING, (-1, 0): GRUMBLING}
        change = changes.get((leanings[0], leanings[1]), 0)
        loyalty.shift_rapport(play, one, other, change)
        if change < 0:
            bonds[one.id].sore_point = bonds[other.id].sore_point = conduct


def judge(play: Play, companion: Being, conduct: Conduct) -> None:
    """They speak up the first time, and after that only as it mounts up."""
    bond = play.state.bonds[companion.id]
    before = bond.marks.get(conduct, 0)
    loyalty.weigh(bond, conduct)
    after = bond.marks.get(conduct, 0)

    is_news = not before or int(before / 2) != int(after / 2)
    is_felt = loyalty.leaning(bond, conduct) or after < 0
    if after != before and is_news and is_felt and conduct not in SPOKEN_OF_ELSEWHERE:
        bond.unspoken = conduct


def _miss_gifts(play: Play, companion: Being) -> None:
    if taken := [each for each in belongings.borrowed_from(play, companion) if each.has(Trait.GIFT)]:
        belongings.disown(taken, companion)
        judge(play, companion, "reclaiming")
        for witness in play.state.companions:
            if witness is not companion:
                judge(play, witness, "thieving")


def _reckon_the_days(play: Play) -> None:
    state = play.state
    today = state.day
    for key, bond in state.bonds.items():
        if (days := today - bond.day) <= 0:
            continue
        bond.day = today
        with_the_hero = {each.id: each for each in state.companions}
        if key not in with_the_hero:
            loyalty.forgive(bond, days * FORGIVEN_A_DAY_APART)
            continue

        loyalty.forgive(bond, days * FORGIVEN_A_DAY)
        bond.days_together += days
        _live_through(play, with_the_hero[key], days)


def _live_through(play: Play, companion: Being, days: int) -> None:
    state = play.state
    bond = state.bonds[companion.id]
    is_hungry = state.campaign and state.campaign.hungry_days
    if bond.unspoken == "hunger" and not is_hungry:  # They have eaten since, and the moment has gone by.
        bond.unspoken = None

    if is_hungry:
        judge(play, companion, "hunger")
    elif belongings.is_stripped(play, companion):
        judge(play, companion, "stripping")
    else:
        loyalty.weigh(bond, "company", days)

    for other in state.companions:
        if other.id > companion.id and loyalty.terms(play, companion, other) != "sore":
            loyalty.shift_rapport(play, companion, other, days * A_DAY_TOGETHER)
