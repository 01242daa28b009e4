"""Rolling on a table, down through its subtables and the dice in its rows."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import accumulate

from msgspec import Struct

from solo.dice import Dice
from solo.dice.in_text import DICE_IN_TEXT, dice_in
from solo.dice.odds import odds_of
from solo.errors import SoloError
from solo.tables.coverage import overlaps, shares
from solo.tables.shelf import Shelf
from solo.tables.written import Link, WrittenRow, WrittenTable

DEEPEST = 50
MOST_ROLLS = 2000
"""For one result."""

_A_FIGURE = re.compile(r"\b(damage|dmg|hd|hit dice|hp)[:= ]*$", re.I)


class Step(Struct):
    """One roll that went into a result: on a table, or of dice in a row."""

    dice: str
    total: int
    table: str = ""
    depth: int = 0


class Result(Struct):
    text: str = ""
    rolls: list[Step] = []
    notes: list[str] = []


class _Deck:
    """One table's rows by their rolls, and those that can still come up."""

    def __init__(self, table: WrittenTable) -> None:
        self._table, self._overlaps = table, set(overlaps(table))
        self._totals = {id(row): totals for row, totals in shares(table)}
        self._first = {total: row for row in table.rows for total in self._totals[id(row)]}
        self._drawn: set[int] = set()
        ways = odds_of(table.dice).ways
        self._left = {total: ways[total] for total in self._first}
        self._left_on_further_rolls = {
            total: ways[total] for total, row in self._first.items() if not row.again
        }
        self._running: dict[bool, tuple[list[int], list[int]]] = {}

    def is_gap(self, total: int) -> bool:
        return total not in self._first

    def is_overlap(self, total: int) -> bool:
        return total in self._overlaps

    def given(self, total: int, again: bool) -> list[WrittenRow]:
        """A further roll on the same table passes over the rows that ask for one."""
        if self.is_gap(total):
            return []
        stacked = self._table.stacks and self.is_overlap(total)
        rows = self._table.rows_at(total) if stacked else [self._first[total]]
        return [row for row in rows if id(row) not in self._drawn and not (again and row.again)]

    def remove(self, row: WrittenRow) -> None:
        self._drawn.add(id(row))
        self._running.clear()
        for total in self._totals[id(row)]:
            del self._left[total], self._left_on_further_rolls[total]

    def reroll(self, dice: Dice, again: bool) -> int:
        """One draw among the rolls that would do, which comes to the same as rolling until one does."""
        left = self._left_on_further_rolls if again else self._left
        if not left:
            fix = "Ask for fewer rolls." if self._drawn else "See what is wrong with: solo table check"
            raise SoloError(f"{self._table.place()}: {self._table.name!r} has no row left to give. {fix}")
        if again not in self._running:
            self._running[again] = list(left), list(accumulate(left.values()))
        (totals, running), grain = self._running[again], 2**48
        return totals[bisect_right(running, (dice.d(grain) - 1) * running[-1] // grain)]


@dataclass
class Roller:
    shelf: Shelf
    dice: Dice
    unique: bool = False
    _decks: dict[WrittenTable, _Deck] = field(default_factory=dict, init=False)

    def roll(self, table: WrittenTable) -> Result:
        result = Result()
        result.text = self._roll(table, result, 0, self.unique)
        result.notes = list(dict.fromkeys(result.notes))
        return result

    def _roll(
        self, table: WrittenTable, result: Result, depth: int, unique: bool, again: bool = False
    ) -> str:
        if depth > DEEPEST or len(result.rolls) > MOST_ROLLS:
            raise SoloError(
                f"{table.place()}: a roll on {table.name!r} passed the limit of {DEEPEST} tables deep or"
                f" {MOST_ROLLS} rolls. Look for a loop with: solo table check"
            )
        if table not in self._decks:
            self._decks[table] = _Deck(table)
        total = self._land(table, result, again)
        rows = self._decks[table].given(total, again)
        result.rolls.append(Step(str(table.dice), total, table.name, depth))
        for row in rows if unique or not table.repeats else ():
            if not row.again and not self.shelf.hands_on(table, row):
                self._decks[table].remove(row)
        return "; ".join(self._told(table, row, result, depth, unique) for row in rows)

    def _land(self, table: WrittenTable, result: Result, again: bool) -> int:
        deck, total = self._decks[table], table.dice.roll(self.dice, [])
        if deck.is_gap(total):
            result.notes.append(f"{table.name} has no row for {total}, so it was rolled again.")
        if not deck.given(total, again):
            total = deck.reroll(self.dice, again)
        if deck.is_overlap(total) and not table.stacks:
            result.notes.append(f"{table.name} has several rows for {total}. The first was taken.")
        return total

    def _told(self, table: WrittenTable, row: WrittenRow, result: Result, depth: int, unique: bool) -> str:
        text, rest = "", row.text
        for link in sorted(row.links, key=lambda link: row.text.find(link.shown)):
            before, shown, rest = rest.partition(link.shown)
            text += self._with_dice(before, result, depth)
            whole = unique and self.shelf.hands_on(table, row) is not None
            text += self._followed(link, table, result, depth, whole) if shown else ""
        text += self._with_dice(rest, result, depth)
        if not row.again:
            return text
        more = "; ".join(
            self._roll(table, result, depth + 1, unique, again=True)
            for _ in range(min(row.again, MOST_ROLLS + 2))
        )
        return more if row.only_again else f"{text} ({more})"

    def _followed(self, link: Link, table: WrittenTable, result: Result, depth: int, unique: bool) -> str:
        if linked := self.shelf.follow(link, table):
            return ", ".join(self._roll(linked, result, depth + 1, unique) for _ in range(link.times))
        if link.firm and not self.shelf.is_mention(link, table):
            result.notes.append(f"There is no table {link.target!r}, so that link was left as it is.")
        return link.shown

    def _with_dice(self, text: str, result: Result, depth: int) -> str:
        def rolled(match: re.Match[str]) -> str:
            found = dice_in(match[0])
            if not found or _A_FIGURE.search(text[max(0, match.start() - 12) : match.start()]):
                return match[0]
            result.rolls.append(Step(str(found[0]), found[0].roll(self.dice, []), depth=depth + 1))
            return str(result.rolls[-1].total)

        return DICE_IN_TEXT.sub(rolled, text)
