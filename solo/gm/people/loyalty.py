"""How companions stand with the hero and with each other.

A companion's loyalty is their regard, of which the larger part is what they have made of the hero's conduct.
"""

from solo.dice import SeededDice
from solo.gm.core.play import Play
from solo.gm.people import reputation
from solo.packs.natures import Conduct, Nature
from solo.world.beings import Being
from solo.world.bonds import Bond, Standing

USUAL: dict[Conduct, float] = {
    "company": 0.1, "kindness": 0.25, "sharing": 1, "honoring": 1,
    "stripping": -0.5, "wounds": -0.75, "hunger": -0.75, "lying": -1, "bullying": -1, "loss": -1,
    "thieving": -1.5, "faithlessness": -1.5, "treachery": -4, "reclaiming": -7,
}  # fmt: skip
"""What anybody makes of it, each time. The rest matter only to those who care."""
CARED_ABOUT = 0.5
MOST_IF_ADMIRED = 2.5
MOST_OTHERWISE = 1.5
LEAST_FOR_A_HABIT = -2
"""No one thing that is only a matter of taste will drive anybody away."""

STANDINGS: dict[Standing, float] = {
    "devoted": 5,
    "loyal": 2,
    "willing": -0.25,
    "doubtful": -1.49,
    "sullen": -2.99,
}
"""The least loyalty for each. Below them all, they are finished with the hero."""
UNWILLING = ("sullen", "finished")
TRUSTING = ("loyal", "devoted")
MOST_WALKOUTS = 2

FOND = 2
AT_ODDS = -1.5
MOST_RAPPORT = 4

WAYS: tuple[Conduct, ...] = ("fighting", "parley", "stealth", "retreat")
VIRTUES: tuple[Conduct, ...] = ("kindness", "curiosity", "sharing", "lying", "thieving")
VICES: tuple[Conduct, ...] = ("carelessness", "bullying", "hunger", "wounds")


def nature_of(play: Play, being: Being) -> Nature:
    return play.load_setting().nature.get(being.name) or Nature()


def new_bond(play: Play, being: Being) -> Bond:
    """With nothing written, they like one way of meeting trouble, dislike another, and have two foibles."""
    written = nature_of(play, being)
    dice = SeededDice("nature", being.name)
    liked, disliked, *_ = dice.shuffled(WAYS)
    admires = written.admires
    resents = written.resents
    if admires is None:
        admires = [each for each in (liked, dice.pick(VIRTUES)) if each not in (resents or ())]
    if resents is None:
        resents = [each for each in (disliked, dice.pick(VICES)) if each not in admires]
    return Bond(admires=list(admires), resents=list(resents), day=play.state.day)


def bond_of(play: Play, being: Being) -> Bond:
    """For someone who has never joined, the one that they would start with."""
    return play.state.bonds.get(being.id) or new_bond(play, being)


def of(play: Play, being: Being) -> float:
    campaign = play.state.campaign
    if campaign and (folk := campaign.folk.get(being.id)):
        return reputation.regard(play, folk)
    bond = play.state.bonds.get(being.id)
    return sum(bond.marks.values()) if bond else 0


def standing(play: Play, being: Being) -> Standing:
    loyalty = of(play, being)
    for name, least in STANDINGS.items():
        if loyalty >= least:
            return name
    return "finished"


def is_unwilling(play: Play, being: Being) -> bool:
    return standing(play, being) in UNWILLING


def leaning(bond: Bond, conduct: Conduct) -> int:
    if conduct in bond.admires:
        return 0 if conduct in bond.resents else 1
    return -1 if conduct in bond.resents else 0


def weigh(bond: Bond, conduct: Conduct, times: int = 1) -> float:
    """Count it for the hero or against, and return how much that changed."""
    usual = USUAL.get(conduct, 0)
    felt = {1: max(usual, 0) + CARED_ABOUT, 0: usual, -1: min(usual, 0) - CARED_ABOUT}[leaning(bond, conduct)]
    before = bond.marks.get(conduct, 0)
    after = min(before + felt * times, MOST_IF_ADMIRED if conduct in bond.admires else MOST_OTHERWISE)
    if usual >= 0:
        after = max(after, LEAST_FOR_A_HABIT)
    if after:
        bond.marks[conduct] = round(after, 2)
    return after - before


def forgive(bond: Bond, amount: float) -> None:
    """Each grudge fades by so much."""
    faded = {each: mark if mark > 0 else min(0, round(mark + amount, 2)) for each, mark in bond.marks.items()}
    bond.marks = {each: mark for each, mark in faded.items() if mark}


def rapport(play: Play, one: Being, other: Being) -> float:
    bond = play.state.bonds.get(one.id)
    return bond.rapport.get(other.id, 0) if bond else 0


def shift_rapport(play: Play, one: Being, other: Being, change: float) -> None:
    bonds = play.state.bonds
    if one is not other and one.id in bonds and other.id in bonds:
        figure = round(max(-MOST_RAPPORT, min(MOST_RAPPORT, rapport(play, one, other) + change)), 2)
        bonds[one.id].rapport[other.id] = bonds[other.id].rapport[one.id] = figure


def terms(play: Play, one: Being, other: Being) -> str:
    """ "fond", "sore", or nothing to speak of."""
    figure = rapport(play, one, other)
    if figure >= FOND:
        return "fond"
    return "sore" if figure <= AT_ODDS else ""
