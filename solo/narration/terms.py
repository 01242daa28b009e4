"""What a word of the rules means, in a line or two."""

import re
from functools import cache

from msgspec import Struct

from solo.dice import parse_formula
from solo.packs.files import content_folder
from solo.packs.parsed import read_each

TERMS = "terms"
"""The page of the rules that lists them. `rules terms WORD` is one of them."""
DICE = re.compile(r"\b\d{0,3}d\d{1,4}(?: ?[+-] ?\d{1,4})?\b")


class Term(Struct, forbid_unknown_fields=True):
    means: str
    also: list[str] = []
    see: str = ""
    """A name of the topic that has the rule, if none of the term's own names is one."""
    only: str = ""
    """The book that uses it, unless both do."""


@cache
def load_terms() -> dict[str, Term]:
    [terms] = read_each("terms", [content_folder() / "rules" / "terms.toml"], dict[str, Term])
    return terms


@cache
def term_names() -> dict[str, str]:
    """Each term by every name that it has, in lower case."""
    return {each: name for name, term in load_terms().items() for each in (name.lower(), *term.also)}


def find_term(wanted: str) -> str | None:
    names = term_names()
    return names.get(wanted) or names.get(wanted.removesuffix("s"))


def dice_in_words(notation: str) -> str:
    dice = parse_formula(notation)
    rolled = f"one die of {dice.sides} sides"
    if dice.count > 1:
        rolled = f"{dice.count} dice of {dice.sides} sides and add them up"
    then = f", then {'add' if dice.bonus > 0 else 'take away'} {abs(dice.bonus)}" if dice.bonus else ""
    return f"Roll {rolled}{then}. It comes to between {dice.lowest} and {dice.highest}."
