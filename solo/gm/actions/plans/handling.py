"""Laying hands on something that only the room's description names."""

from solo.gm.actions.action import Action, Redirects
from solo.gm.body import inventory
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Absurd, Refusal
from solo.gm.creatures import encounters
from solo.gm.site import scenery
from solo.gm.site.scenery import Scenery
from solo.rules.traits import Trait
from solo.world.things import Thing

IN_HAND = (Verb.TAKE, Verb.THROW, Verb.WIELD, Verb.GIVE, Verb.SHOW, Verb.PUT)
BREAKING = (Verb.SMASH, Verb.FORCE)
MOVING = (Verb.PUSH, Verb.PULL, Verb.FLIP, Verb.SHOVE)
WHERE_IT_IS = (Verb.LIGHT, Verb.CLIMB, Verb.HIDE, Verb.TIE, Verb.POUR, Verb.FILL, Verb.WEDGE, Verb.RING)
VERBS = (*IN_HAND, *BREAKING, *MOVING, *WHERE_IT_IS, Verb.CUT, Verb.ATTACK, Verb.DOUSE)
DAMAGING = (*IN_HAND, *BREAKING, *MOVING, Verb.CUT, Verb.LIGHT)


class HandleScenery(Action):
    """Its material and size give the reason for a refusal. Otherwise it becomes a thing like any other."""

    makes_things = True

    def applies(self) -> bool:
        is_an_attack_on_it = self.intent.verb == Verb.ATTACK and self._target is not None
        return not self.play.dark and not is_an_attack_on_it and bool(self._target or self._tool)

    @property
    def _target(self) -> Scenery | None:
        is_named = self.target is self.play.room and self.intent.detail
        return scenery.named(self.play.room, self.intent.detail, self.intent.called) if is_named else None

    @property
    def _tool(self) -> Scenery | None:
        """Only a part of the room that is to be used. One that is merely aimed at stays as it is."""
        is_named = self.tool is self.play.room and self.intent.tool_detail
        found = scenery.named(self.play.room, self.intent.tool_detail) if is_named else None
        is_aimed_at = self.intent.verb in (*IN_HAND, *MOVING) and not self._is_to_be_lit()
        return found if found and found.material.solid and not is_aimed_at else None

    def _is_to_be_lit(self) -> bool:
        return isinstance(self.target, Thing) and self.target.has(Trait.LIT)

    def verify(self) -> None:
        if target := self._target:
            self._require_there(target)
            self._require_suitable(target)
        if tool := self._tool:
            self._require_there(tool)

    def _require_there(self, part: Scenery) -> None:
        play = self.play
        if scenery.is_gone(play.room, part):
            raise Refusal("scenery.gone", thing=part.role)
        if not part.material.solid and not self._is_a_hiding_place(part):
            raise Absurd(f"scenery.only.{part.matter.material}", thing=part.role)
        if play.site.kind == "town" and self.intent.verb in DAMAGING:
            raise Refusal("scenery.owned", thing=part.role)

    def _is_a_hiding_place(self, part: Scenery) -> bool:
        return self.intent.verb == Verb.HIDE and part.matter.material in ("gap", "air")

    def _require_suitable(self, part: Scenery) -> None:
        verb = self.intent.verb
        if why_not := _why_not(verb, part):
            raise Refusal(f"scenery.{why_not}", thing=part.role, material=part.material.label)
        if verb == Verb.CUT and not self.tool_to_hand(Trait.BLADE):
            raise Refusal("refuse.needs", what=self.play.trait(Trait.BLADE))
        if self._takes_a_piece(part) and scenery.is_picked_over(self.play.room, part):
            raise Refusal("scenery.picked-over", thing=part.role)

    def _takes_a_piece(self, part: Scenery) -> bool:
        verb = self.intent.verb
        is_broken_off = verb in BREAKING and (part.is_plentiful or part.matter.size == "fixed")
        return (
            verb == Verb.CUT
            or is_broken_off
            or (verb in (*IN_HAND, Verb.PULL) and part.is_plentiful and part.is_portable)
        )

    def perform(self) -> Redirects:
        play = self.play
        target = self._target
        tool = self._tool
        verb = Verb(self.intent.verb)
        if target and self._is_a_hiding_place(target):
            yield self.instead(verb, None, None)
        elif target and verb in (Verb.CUT, *BREAKING) and self._takes_a_piece(target):
            if encounters.unobserved(play):
                piece = scenery.piece_of(play, target)
                play.tell(
                    "scenery.cut" if verb == Verb.CUT else "scenery.broken", thing=target.role, piece=piece
                )
                yield self.instead(Verb.TAKE, piece, None)
        else:
            thing = self._real(target, self._takes_a_piece(target)) if target else self.target
            if target and verb in IN_HAND and verb != Verb.TAKE and isinstance(thing, Thing):
                inventory.remove(play, thing)  # It is snatched up as part of the same move.
                play.hero.kit.append(thing)
            means = (
                self._real(tool, tool.is_plentiful and tool.is_portable and verb != Verb.THROW)
                if tool
                else None
            )
            yield self.instead(_as_done_to(verb, target), thing, means or self.tool)

    def _real(self, part: Scenery, is_a_piece: bool) -> Thing:
        return scenery.piece_of(self.play, part) if is_a_piece else scenery.make_real(self.play, part)


def _as_done_to(verb: Verb, part: Scenery | None) -> Verb:
    """To pull at something loose is to take it."""
    if part and verb in MOVING:
        return Verb.PUSH if part.matter.size == "large" else Verb.TAKE
    return verb


def _why_not(verb: str, part: Scenery) -> str:
    """The end of the key of the line that says so."""
    traits = part.material.traits
    size = part.matter.size
    if verb in IN_HAND and not part.is_portable:
        if size == "large":
            return "too-big"
        return "liquid" if Trait.WATER in traits else "fixed"
    is_plucked = verb == Verb.PULL and part.is_portable
    if verb in MOVING and size != "large" and not is_plucked and (part.is_plentiful or not part.is_portable):
        return "fixed" if size == "fixed" else "no-purchase"
    if verb == Verb.CUT and not part.material.cuts:
        return "will-not-cut"
    if verb in BREAKING and traits.isdisjoint((Trait.WOOD, Trait.FRAGILE)):
        return "too-hard" if not traits.isdisjoint((Trait.STONE, Trait.METAL)) else "too-soft"
    if verb == Verb.LIGHT and traits.isdisjoint((Trait.BURNS, Trait.WOOD)):
        return "will-not-burn"
    return _why_not_used(verb, part)


def _why_not_used(verb: str, part: Scenery) -> str:
    size = part.matter.size
    if verb == Verb.CLIMB and size != "large" and part.matter.material != "cord":
        return "no-foothold" if size == "fixed" else "too-small"
    return "too-small" if verb == Verb.HIDE and size in ("small", "medium") else ""
