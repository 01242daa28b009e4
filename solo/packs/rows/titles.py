"""What a table's title tells of its rows: that they are no encounters, or what mood they are in."""

import re

from solo.packs.rows.lexicon import lexicon
from solo.packs.rows.names import words_of
from solo.packs.rows.reading import Encounter
from solo.tables.written import WrittenTable

FEWEST_ROWS = 6
"""A shorter table shows nothing by how seldom it names a creature."""
SELDOM = 1 / 3

_COUNT_THEM = 'Put "encounters" in the title, or give the number of foes.'


def doubt_by_title(table: WrittenTable, read: list[Encounter]) -> None:
    """A dragon in a table of rumors or of ships' names is not met."""
    known = lexicon()
    title = table.name
    words = _words(title)
    is_of_other_things = known.about_foes.isdisjoint(words) and not known.other_subjects.isdisjoint(
        _subjects(title)
    )
    naming = sum(found.names_creatures for found in read)
    labels = _words(" ".join([title, table.path.stem, *table.rows[0].columns]))
    is_sparse = (
        known.about_foes.isdisjoint(labels) and len(read) >= FEWEST_ROWS and naming < SELDOM * len(read)
    )

    for found in read:
        if not found.foes or found.marked or found.doubt:
            continue
        if (is_of_other_things or is_sparse) and not found.numbered:
            found.doubt = f'"{title}" does not seem to be a table of encounters. {_COUNT_THEM}'
        elif cue := _contrary_mood(words, found):
            found.doubt = f'The title says "{cue}", and the row does not. Add "(hostile)" or "(peaceful)".'


def _words(title: str) -> set[str]:
    """Whole, and parted as in "ship-names" and "cityEncounters"."""
    return {*words_of(title), *words_of(re.sub(r"-|(?<=[a-z])(?=[A-Z])", " ", title))}


def _subjects(title: str) -> list[str]:
    """The last word of each part of a title: "Items in a lair" is of items, and "Treasure vault" is not."""
    subjects = []
    for part in re.split(r"[;:/(]|\s[-–—]\s", title):
        words = [word for word in re.findall(r"[^\W\d_]{2,}", part.lower()) if word != "table"]
        end = next((at for at, word in enumerate(words) if word in lexicon().function_words), len(words))
        subjects += words[:end][-1:]
    return subjects


def _contrary_mood(title: set[str], found: Encounter) -> str:
    """The title's word for a mood that the row was not read to have. A title with both settles nothing."""
    cues = [word for word in title if word in lexicon().peaceful or word == "hostile"]
    is_a_fight = found.hostile == 1 and not found.open_mood
    return cues[0] if len(cues) == 1 and is_a_fight != (cues[0] == "hostile") else ""
