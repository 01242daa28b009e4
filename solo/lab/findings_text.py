"""A table test as lines for a terminal."""

from solo.lab.assessment import RowResult
from solo.lab.estimate import FATES, percent
from solo.lab.findings import Finding, Findings
from solo.lab.table_odds import heading, note_lines
from solo.language.page import Line, Span, Style, printable
from solo.tables.keys import spelled_key

KEY, TEXT = 7, 27
COLUMNS = (("Comes", 6), ("Win", 6), ("Fled", 6), ("Down", 6), ("Dead", 6), ("HP", 5), ("Deaths", 7))
MOST_DETAILS = 8
"""Lines under one row. A row that rolls on a long table has the rest in the JSON and the report."""


def _line(text: str, style: Style = "", indent: int = 0) -> Line:
    return Line([Span(style, printable(text))], indent, 2)


def _cut(text: str, width: int) -> str:
    text = printable(text)
    return text if len(text) <= width else f"{text[: width - 3].rstrip()}..."


def _tabled(key: str, text: str, figures: list[str], style: Style = "") -> Line:
    cells = "".join(figure.rjust(width) for figure, (_, width) in zip(figures, COLUMNS, strict=False))
    return Line([Span(style, f"{_cut(key, KEY):>{KEY}}  {_cut(text, TEXT):<{TEXT}}{cells}")], rigid=True)


def remarks(row: RowResult) -> list[str]:
    mood = "Peaceful." if not row.hostile else f"Hostile {percent(row.hostile, 0)} of the time."
    return [mood] * (row.odds is not None and row.hostile < 1) + row.notes


def verdicts(finding: Finding, findings: Findings) -> list[str]:
    """The findings that matter most, as sentences."""
    result, said = finding.result, []
    if result.odds:
        dead, (low, high) = result.odds.tally.dead, result.odds.interval(result.odds.tally.dead)
        margin = f" ({low:.1%} to {high:.1%})" * bool(result.odds.trials)
        said.append(f"One encounter kills the hero {percent(dead)} of the time{margin}.")
    if finding.survival:
        end = finding.survival[-1]
        said.append(
            f"The hero comes through {end.encounters} in a row, {findings.resting}, "
            f"{percent(end.standing, 0)} of the time ({end.interval[0]:.0%} to {end.interval[1]:.0%}). "
            f"Otherwise they are left senseless ({percent(end.down, 0)}) or dead ({percent(end.dead, 0)})."
        )
    for row in (row for row in result.rows if row.outlier):
        name, meetings = _cut(row.row.text, 60), percent(row.weight / (1 - result.unassessed), 0)
        deaths = percent(row.death_share, 0)
        deadly = f'Deadly: "{name}" is {meetings} of the meetings and {deaths} of the deaths.'
        said.append(deadly if row.outlier == "deadly" else f'Easy: "{name}" is all but never lost.')
    if result.unassessed:
        rest = " The figures are for the other rolls, and say nothing of these." * bool(result.odds)
        said.append(f"{percent(result.unassessed, 0)} of rolls could not be assessed.{rest}")
    return said


def findings_lines(findings: Findings) -> list[Line]:
    lines = [*map(_line, findings.heroes), *note_lines([findings.manner, *findings.notes], 0)]
    for finding in findings.shown:
        lines += [
            Line(),
            *_table_lines(finding),
            Line(),
            *map(_line, verdicts(finding, findings)),
            *_grid(finding),
        ]
    key = (
        "Comes: how often the row comes up. HP: lost on average. Deaths: its share of the table's. "
        f"Each fight that is not solved is simulated {findings.effort.trials:,} times. "
        "Ranges are 95% intervals."
    )
    skipped = len(findings.tables) - len(findings.shown)
    return [
        *lines,
        Line(),
        *note_lines([key, *[f"Tables passed over, with no foes: {skipped}."] * bool(skipped)], 0),
    ]


def _table_lines(finding: Finding) -> list[Line]:
    result = finding.result
    lines = [
        heading(result.table),
        *note_lines(finding.notes),
        _tabled("Roll", "Row", [name for name, _ in COLUMNS], "quiet"),
    ]
    for row in result.rows:
        figures = [percent(row.chance, 0)]
        if row.odds:
            tally = row.odds.tally
            figures += [
                *(percent(getattr(tally, fate), 0) for fate in FATES),
                f"{tally.hp_lost:.1f}",
                percent(row.death_share, 0),
            ]
        lines.append(line := _tabled(spelled_key(row.row.spans), row.row.text, figures))
        line.spans += [Span("warning", " !")] * (row.outlier == "deadly")
        details = [_line(f"Not assessed. {reason}", "warning", KEY + 4) for reason in row.reasons]
        details += note_lines([*remarks(row), *map(str, row.stats)], KEY + 4)
        more = len(details) - MOST_DETAILS
        lines += details[:MOST_DETAILS] + note_lines(
            [f"And {more} more, in --report or --json."] * (more > 0), KEY + 4
        )
    if result.odds:
        tally = result.odds.tally
        figures = [
            percent(1 - result.unassessed, 0),
            *(percent(getattr(tally, fate), 0) for fate in FATES),
            f"{tally.hp_lost:.1f}",
        ]
        lines.append(_tabled("", "All rows assessed", figures, "title"))
    return lines


def _grid(finding: Finding) -> list[Line]:
    if not (grid := finding.grid):
        return []
    width, levels = max(map(len, grid)), [cell.level for cell in next(iter(grid.values()))]
    lines = [Line(), _line("Chance of death in one encounter, alone, by level", "title")]
    lines.append(
        Line([Span("quiet", " " * width + "".join(f"{level:>5}" for level in levels))], 2, rigid=True)
    )
    for hero, cells in grid.items():
        figures = "".join(percent(cell.dead, 0).rjust(5) for cell in cells)
        lines.append(Line([Span("", hero.ljust(width) + figures)], 2, rigid=True))
    lines.append(_line(f"The row behind the most deaths at level {levels[0]}", "title"))
    return lines + [
        Line([Span("", f"{hero:<{width}}  {_cut(cells[0].deadliest, 50) or 'none'}")], 2, rigid=True)
        for hero, cells in grid.items()
    ]
