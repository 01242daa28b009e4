"""Tables from text, for tests."""

from pathlib import Path
from textwrap import dedent

from solo.tables.formats import tables_in
from solo.tables.keys import spelled_key


def tables(text, name="t.md"):
    return tables_in(dedent(text).lstrip("\n"), Path(name))[0]


def outline(text, name="t.md"):
    """Each table on a line: `1d4: 1-3 wolves; 4 ogre`."""
    return [
        f"{table.dice}: " + "; ".join(f"{spelled_key(row.spans)} {row.text}" for row in table.rows)
        for table in tables(text, name)
    ]


def markdown(*rows):
    """A pipe table whose first row is its header."""
    rule = "|".join("---" for _ in rows[0].split("|"))
    return "".join(f"| {row} |\n" for row in (rows[0], rule, *rows[1:]))
