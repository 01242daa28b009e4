"""A ruling: whether a plan works, why, and what is at stake if that is in doubt."""

from msgspec import Struct

from solo.gm.core.events import Happened
from solo.gm.core.intents import Grounds
from solo.gm.core.play import Play
from solo.rules.rolls import MOST_EDGE, Modifier, Modifiers, counting


class Ruling(Struct, frozen=True):
    grounds: Grounds
    works: bool | None
    """None leaves it to a roll."""
    edges: Modifiers = ()
    is_learned_by_trying: bool = False
    """Any other reason to fail is one that the hero can see, so the GM says it and nothing is lost."""
    shows_their_fear: bool = False


def ruled(line: str, works: bool | None, *edges: tuple[str, int], **words: str) -> Ruling:
    """The edges are the foe's, and are cut down to the limit."""
    total = sum(amount for _, amount in edges)
    over = total - max(-MOST_EDGE, min(MOST_EDGE, total))
    modifiers = (Modifier(name, amount, "ruling") for name, amount in (*edges, ("the limit on edges", -over)))
    return Ruling(Grounds(line, words), works, counting(*modifiers))


def fails_when_tried(line: str, words: dict[str, str], shows_their_fear: bool = False) -> Ruling:
    return Ruling(Grounds(line, words), False, is_learned_by_trying=True, shows_their_fear=shows_their_fear)


def explain(play: Play, ruling: Ruling, aloud: bool = True) -> None:
    """`why` tells it again. One that was given with the stakes is not told twice."""
    play.state.memory.grounds = Grounds(ruling.grounds.line, ruling.grounds.words, play.state.turn)
    if aloud:
        play.events.append(Happened(ruling.grounds.line, ruling.grounds.words))
