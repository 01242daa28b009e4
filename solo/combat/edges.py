"""The scene's modifiers to an attack. The ruleset decides how far they may add up."""

from solo.combat.arena import Arena
from solo.combat.conditions import Condition
from solo.combat.state import Fight, holder, standing
from solo.rules.rolls import Modifier, Modifiers
from solo.rules.values import Opening


def _edge(source: str, amount: int) -> Modifier:
    return Modifier(source, amount, "ruling")


ATTACKING = {
    Condition.BLINDED: _edge("blinded", -4),
    Condition.WEAKENED: _edge("weakened", -2),
    Condition.PRONE: _edge("on the floor", -2),
    Condition.KEEN: _edge("keen", 2),
    Condition.MIGHTY: _edge("mighty", 2),
    Condition.UNSEEN: _edge("unseen", 2),
    Condition.ALOFT: _edge("high ground", 2),
    Condition.RIPOSTE: _edge("an opening", 4),
}
ATTACKED = {
    Condition.GUARDING: _edge("target defending", -4),
    Condition.UNSEEN: _edge("target unseen", -4),
    Condition.WARDED: _edge("target warded", -2),
    Condition.ALOFT: _edge("target on high ground", -2),
    Condition.BLINDED: _edge("target blinded", 2),
    Condition.PRONE: _edge("target on the floor", 2),
    Condition.SURPRISED: _edge("target off guard", 2),
}
DARK = _edge("darkness", -4)
COVER = _edge("target behind cover", -4)
CROWDED = _edge("shooting with a foe in reach", -2)
HELD = _edge("in a hold", -4)
TARGET_HELD = _edge("target held", 2)
BIGGER = _edge("a bigger foe", -4)
BRACED = _edge("ready for it", 4)
EVERY_EDGE = (*ATTACKING.values(), *ATTACKED.values(), DARK, COVER, CROWDED, HELD, TARGET_HELD, BIGGER)


def opening_for(arena: Arena, fight: Fight, actor: int, target: int, ranged: bool, second: bool) -> Opening:
    ours = fight.fighters[actor]
    theirs = fight.fighters[target]
    edges = attack_edges(arena, fight, actor, target, ranged)
    gap = abs(ours.at - theirs.at)
    if not (ours.conditions or theirs.conditions):
        return Opening(edges, gap, second=second)
    return Opening(edges, gap, theirs.helpless, theirs.unaware or Condition.UNSEEN in ours.conditions, second)


def attack_edges(arena: Arena, fight: Fight, actor: int, target: int, ranged: bool) -> Modifiers:
    ours = fight.fighters[actor]
    theirs = fight.fighters[target]
    edges = []
    if not ATTACKING.keys().isdisjoint(ours.conditions):
        edges += [edge for condition, edge in ATTACKING.items() if condition in ours.conditions]
    if not ATTACKED.keys().isdisjoint(theirs.conditions):
        edges += [edge for condition, edge in ATTACKED.items() if condition in theirs.conditions]

    if arena.dark and arena.is_dark_to(actor):
        edges.append(DARK)
    if ours.held_by is not None and holder(arena, fight, actor) is not None:
        edges.append(HELD)
    if theirs.held_by is not None and holder(arena, fight, target) is not None:
        edges.append(TARGET_HELD)
    if ranged and Condition.COVERED in theirs.conditions:
        edges.append(COVER)
    if ranged and in_reach(arena, fight, actor):
        edges.append(CROWDED)
    return tuple(edges)


def in_reach(arena: Arena, fight: Fight, place: int) -> list[int]:
    return [other for other in standing(arena, fight, arena.against(place)) if not fight.gap(place, other)]
