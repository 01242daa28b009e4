"""A row's cells, sorted by their headings into words, a count, figures and what has no bearing on a fight."""

import re
from collections.abc import Mapping
from functools import lru_cache

from solo.errors import SoloError
from solo.packs.bestiary.labels import is_stat_heading
from solo.packs.rows.counts import Count, amount_of
from solo.packs.rows.moods import MOOD_HEADING, is_mood_dice
from solo.packs.rows.tokens import AMOUNT
from solo.tables.grids.grid import names_a_measure
from solo.tables.grids.headings import is_number
from solo.tables.grids.weights import names_weights
from solo.tables.keys import is_blank

_COUNT_HEADING = re.compile(
    r"(?:#|no\.?|num(?:ber)?\.?) ?(?:app(?:earing|\.)?|enc(?:ountered|\.)?)?|app(?:earing|\.)|na|count"
    r"|qty\.?|quantity|amount|how many|group size|(?:count|number|quantity) (?:dice|fixed|range)",
    re.I,
)
_ASIDE_HEADING = re.compile(
    r"(?:avg\.? |average |total |approx\.? )?(?:cr|el|xp(?: each)?|challenge(?: rating)?|difficulty"
    r"|danger|threat|rarity|frequency|source|book|page|pg\.?|ref(?:erence)?|treasure|loot|rewards?|distance|alignment"
    r"|% ?(?:in )?lair|terrain|environment|biome|habitat|climate|region|season|time(?: of day)?)"
    r"|kind|(?:result|entry) type",
    re.I,
)
_MAY_COUNT = re.compile(r"^column \d|^result$|#|\b(?:no|num|number|count|size|many)\b", re.I)
_ROSTER_HEADING = re.compile(r"creatures?|monsters?|foes?|enem(?:y|ies)|combatants|opponents", re.I)


@lru_cache(maxsize=1024)
def holds_words(heading: str) -> bool:
    """Whether a column could name foes."""
    others = (MOOD_HEADING, _COUNT_HEADING, _ASIDE_HEADING)
    return not is_stat_heading(heading) and not any(each.fullmatch(heading) for each in others)


def words_in(text: str, columns: Mapping[str, str]) -> str:
    """What follows `//` is the designer's own remark."""
    worded = [each for each in columns if holds_words(each) and not is_mood_dice(each, columns[each])]
    cells = [columns[heading] for heading in worded if not _says_nothing(heading, columns[heading])]
    return re.split(r"\s//", " | ".join(cells) or text)[0]


def _says_nothing(heading: str, cell: str) -> bool:
    """A level or a weight is no count of foes."""
    is_a_measure = names_a_measure(heading) or names_weights(heading)
    return is_blank(cell) or (is_a_measure and is_number(cell))


def unexplained_number(columns: Mapping[str, str]) -> str:
    """The heading of a whole number that may be anything, such as "Loot rolls". Dice are a count."""
    numbers = (heading for heading, cell in columns.items() if cell.isdecimal() and holds_words(heading))
    return next((each for each in numbers if not (_says_nothing(each, "1") or _MAY_COUNT.search(each))), "")


def roster_in(columns: Mapping[str, str]) -> dict[str, str]:
    """Where a column of its own counts the foes that another describes, the row without that description."""
    worded = [heading for heading, cell in columns.items() if holds_words(heading) and not is_blank(cell)]
    roster = next((heading for heading in worded[1:] if _ROSTER_HEADING.fullmatch(heading)), None)
    if roster is None or not re.match(AMOUNT, columns[roster], re.I):
        return {}
    return {heading: cell for heading, cell in columns.items() if heading == roster or heading not in worded}


def count_in(columns: Mapping[str, str]) -> Count | None:
    """Of `1d6 (3d10)`, the first is the number that wander, and the second the number in a lair."""
    cells = (cell.strip() for heading, cell in columns.items() if _COUNT_HEADING.fullmatch(heading))
    cell = next((cell for cell in cells if not is_blank(cell)), "")
    if not cell:
        return None

    match = re.fullmatch(rf"[x×]?({AMOUNT})(?:\s*\((?:{AMOUNT})\))?", cell, re.I)
    if not match:
        raise SoloError(f"Cannot count {cell!r}. Use a whole number or one kind of die, as in 2d6+1.")
    return amount_of(match[1].lower())
