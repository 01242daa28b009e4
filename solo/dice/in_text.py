"""Finding dice in the middle of a sentence."""

import re

from solo.dice.expression import Expression
from solo.dice.parser import NUMBER, POOL, parse_dice
from solo.errors import SoloError

DICE_IN_TEXT = re.compile(
    rf"(?<![\w^#/])(?=\d*d[\d%]|\d+df){POOL}(?: ?[-−–+x×*] ?(?:{POOL}|{NUMBER}))*"
    r"(?=[gscep]p\b|ft\b|[^\da-z]|$)",
    re.I,
)


def dice_in(text: str) -> list[Expression]:
    """Every roll that some text mentions. What only looks like one, such as 0d0, is passed over."""
    found = []
    for match in DICE_IN_TEXT.finditer(text):
        try:
            found.append(parse_dice(match[0]))
        except SoloError:
            continue
    return found
