"""What only a whole table can tell about its rows: which columns are tables, and what a bare name means."""

import re
from itertools import combinations, pairwise

from solo.packs.rows.cells import holds_words
from solo.packs.rows.lexicon import lexicon
from solo.packs.rows.names import Bestiary, words_of
from solo.packs.rows.reading import Encounter, read_encounter
from solo.packs.rows.titles import doubt_by_title
from solo.tables.columns import alternative_columns
from solo.tables.coverage import gaps
from solo.tables.keys import is_blank
from solo.tables.written import WrittenTable

MOSTLY_BARE = 0.6
SELDOM_COUNTED = 0.125
FEW_ROWS = 3
LONGEST_ENTRY = 12
"""In words, on average. A column of longer cells describes the row, and is no list of foes."""

_RUN_TOGETHER = "The table's columns seem to have run together. Part them with tabs or |."

_OPENING_SPAN = re.compile(r"(\d{1,4})(?:[-–](\d{1,4}))?\s(.*)")
_TWO_HEADINGS = re.compile(r"\b([a-z]{5,})\b.*\b\1\b", re.I)
"""As in "Day Encounter Night Encounter"."""
_INDEXED = re.compile(r"[\w ]+, [A-Z]")
_GOES_WITH_THE_REST = re.compile(
    r"\b(?:note|remark|comment|description|detail|activity|doing|behaviou?r|tactic|stat|twist|complication|hook"
    r"|leader|minion|mount|companion|all(?:y|ie)|follower|type|reaction|motive|want|example)s?\b",
    re.I,
)


def read_rows(table: WrittenTable, bestiary: Bestiary) -> list[Encounter]:
    """A bare name is one creature, unless the table is a list of such names and leaves out their numbers.

    A table in the content format is the game's own kind, in which a name is always one.
    """
    if trouble := _hidden_columns(table):
        return [Encounter(names_creatures=True, trouble=trouble) for _ in table.rows]

    read = [read_encounter(row.text, bestiary, row.columns) for row in table.rows]
    if _have_run_together(table, read, bestiary):
        return [Encounter(names_creatures=True, trouble=_RUN_TOGETHER) for _ in table.rows]
    if table.path.suffix == ".toml":
        return read

    if _leaves_out_numbers(table, read):
        read = [
            read_encounter(row.text, bestiary, row.columns, usual_numbers=True) if found.bare else found
            for row, found in zip(table.rows, read, strict=True)
        ]
    doubt_by_title(table, read)
    _doubt_footnoted_rows(table, read)
    _refuse_joined_rows(table, read)
    return read


def _have_run_together(table: WrittenTable, read: list[Encounter], bestiary: Bestiary) -> bool:
    """Whether most rows are only names with nothing between, so that "Orc Berserker" is two as well."""
    if len(table.rows[0].columns) > 1:
        return False

    joined = [
        found
        for row, found in zip(table.rows, read, strict=True)
        if _is_a_string_of_names(row.text, bestiary)
    ]
    if not _TWO_HEADINGS.search(table.name):
        joined = [found for found in joined if found.trouble or found.doubt]
    return len(joined) >= FEW_ROWS and 2 * len(joined) > len(read)


def _is_a_string_of_names(text: str, bestiary: Bestiary) -> bool:
    words = words_of(text)
    if not lexicon().function_words.isdisjoint(words) or _is_one_name(text, bestiary):
        return False
    return sum(bool(bestiary.exactly([word])) for word in words if word != "giant") > 1


def _is_one_name(text: str, bestiary: Bestiary) -> bool:
    """As in `Man, Commoner (fishers)`."""
    found = read_encounter(text, bestiary)
    return bool(_INDEXED.match(text)) and len(found.foes) == 1 and not (found.trouble or found.doubt)


def _doubt_footnoted_rows(table: WrittenTable, read: list[Encounter]) -> None:
    """A star with no footnote is only an old-school mark of a special ability."""
    for row, found in zip(table.rows, read, strict=True):
        if table.footnote and found.foes and re.search(r"[a-z)][*†]", row.text):
            found.doubt = f"The footnote on line {table.footnote} may change who fights. Put it in the row."


def _refuse_joined_rows(table: WrittenTable, read: list[Encounter]) -> None:
    """A roll that has no row may have run into the row before it."""
    missing = set(gaps(table))
    for row, found in zip(table.rows, read, strict=True):
        roll = max((high for _, high in row.spans), default=0) + 1
        if roll in missing and re.search(rf"[.!?)] {roll}[.:)]? ", row.text):
            found.trouble = f"It seems to hold the row for {roll} as well. Start that on a line of its own."
        elif re.fullmatch(r"[^(]*[a-z]{2}\)[^(]*", row.text):
            found.trouble = "It closes a bracket that it did not open. Write each row on one line."


def _leaves_out_numbers(table: WrittenTable, read: list[Encounter]) -> bool:
    """Names as an index lists them, such as `Man, Nomads`, are as good as bare ones."""
    rows = [(row, found) for row, found in zip(table.rows, read, strict=True) if found.foes]
    bare = sum(found.bare or bool(_INDEXED.match(row.text)) for row, found in rows)
    counted = sum(found.counted for _, found in rows)
    is_a_list_of_names = bare >= max(MOSTLY_BARE * len(rows), SELDOM_COUNTED * len(read))
    return is_a_list_of_names and counted <= SELDOM_COUNTED * len(rows)


def _hidden_columns(table: WrittenTable) -> str:
    """Why the rows' words seem to hold further columns, which would pass for choices or counts."""
    slashes = {row.text.count(" / ") for row in table.rows}
    if len(table.rows) > FEW_ROWS and len(slashes) == 1 and slashes != {0}:
        return 'Every row holds " / ", which may set columns apart. Use | for that, or "or" for a choice.'

    numbered = [match for row in table.rows if (match := _OPENING_SPAN.fullmatch(row.text))]
    steps = sum(int(below[1]) == int(above[2] or above[1]) + 1 for above, below in pairwise(numbered))
    are_varied = 2 * len({match[3] for match in numbered}) > len(numbered)
    if (
        steps > FEW_ROWS
        and 2 * steps >= len(numbered)
        and are_varied
        and int(numbered[-1][1]) > len(numbered)
    ):
        return "The rows' numbers run on like a second column of rolls. Keep one column of rolls to a table."
    return ""


def separate_columns(table: WrittenTable, bestiary: Bestiary) -> list[str]:
    """The headings of columns that are each a table, and are not met all at once. There may be none.

    They are headed by terrains or levels, or else two of them list foes, and not the same foes.
    """
    if headings := alternative_columns(table):
        return headings

    worded = [
        each for each in table.rows[0].columns if holds_words(each) and not _GOES_WITH_THE_REST.search(each)
    ]
    if len(worded) < 2:
        return []

    read = {
        heading: [read_encounter(row.columns.get(heading, ""), bestiary) for row in table.rows]
        for heading in worded
    }
    listing = [heading for heading in worded if _lists_foes(read[heading], table, heading)]
    are_apart = len(listing) > 2 or any(
        _differ(read[one], read[other]) for one, other in combinations(listing, 2)
    )
    return [heading for heading in worded if _names_any(read[heading])] if are_apart else []


def _lists_foes(read: list[Encounter], table: WrittenTable, heading: str) -> bool:
    filled = sum(not is_blank(row.columns.get(heading, "")) for row in table.rows)
    is_sparse = 2 * filled < len(table.rows)
    words = sum(len(row.columns.get(heading, "").split()) for row in table.rows)
    return (
        _names_any(read)
        and not is_sparse
        and words <= LONGEST_ENTRY * filled
        and 2 * sum(bool(found.foes or found.unknown) for found in read) >= filled
    )


def _names_any(read: list[Encounter]) -> bool:
    return any(found.foes for found in read)


def _differ(one: list[Encounter], other: list[Encounter]) -> bool:
    """Whether two columns mostly name different creatures, as a title and its description do not."""
    pairs = [(_words(left), _words(right)) for left, right in zip(one, other, strict=True)]
    apart = [left.isdisjoint(right) for left, right in pairs if left and right]
    return 2 * sum(apart) > len(apart)


def _words(found: Encounter) -> set[str]:
    names = [*(foe.creature.name for foe in found.foes), *found.unknown]
    return {word for name in names for word in name.lower().split()} - {"giant"}
