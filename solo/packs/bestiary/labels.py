"""Finding the labelled figures of a stat block, in running text or under headings."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from solo.packs.bestiary.amounts import AMOUNT, DICE
from solo.tables.keys import is_blank

Stats = dict[str, str]
"""Figures as they were written, by the keys of `LABELS`."""

LABELS = {
    "hd": r"hd|hit di[c]?e",
    "hp": r"hp|hit points|hit protection",
    "ac": r"ac|armou?r class",
    "defense": r"aac|def|defen[sc]e",
    "thac0": r"thac[0o]",
    "to_hit": r"attack bonus|ab|to[ -]hit",
    "attacks": r"(?:(?:no\.?|number) of |# ?)(?:attacks|atks?|att?s?)|attacks|atks?|att",
    "attack": r"(?:melee (?:weapon )?)?attack(?: roll)?",
    "damage": r"damage(?:/attacks?)?|dmg|dam|hit(?=:)|(?-i:D)(?=:? \d+[-–d]\d)",
    "nerve": r"nerve|morale?|ml",
    "appearing": r"(?:number|no\.?|#) ?(?:appearing|app|enc)|appearing|na",
    "level": r"lvl?|level",
    "armor": r"armou?r",
    "will": r"wil",
    "challenge": r"cr|challenge(?: rating)?",
    "other": r"mv|move(?:ment)?|speed|sv|save(?:s| as)?|saving throws?|al|alignment|xp|tt|treasure(?: type)?"
    r"|str|dex|con|int|wis|cha|ch|[sdciw](?= [-+−]\d)",
}
"""`other` is what has no bearing on a fight here. It is only told from the words around it."""

TITLES = {
    "hd": "HD",
    "hp": "HP",
    "ac": "Defense",
    "defense": "Defense",
    "armor": "Defense",
    "to_hit": "attack",
    "thac0": "attack",
    "attack": "attack",
    "attacks": "attacks",
    "damage": "damage",
    "nerve": "nerve",
    "appearing": "number",
}
"""What the lab calls the figure that each sets."""

_NEEDS_COMPANY = frozenset({"appearing", "level", "armor", "will", "challenge", "other"})
"""Labels that are everyday words, and count only beside hit dice or hit points."""

_ANY_LABEL = rf"(?:{'|'.join(LABELS.values())})(?![a-z])"
_ASIDE = r" ?\([^()|]{0,80}\)"
_WORD = rf"(?!(?:and|or|with|plus|{_ANY_LABEL})(?![a-z]))[a-z][a-z'’-]*+(?!\d)"
_ENDS = rf"(?=\s*(?:[,;/|.)\]]|$|or\b|{_ANY_LABEL}))"
_BEFORE_A_LABEL = rf"(?=[^;|()]{{0,80}}?\b(?:{LABELS['damage']}|{LABELS['nerve']}|mv|move)\b)"

_BLOW = (
    rf"(?:\d ?[x×] ?)?(?:{AMOUNT}|(?:by )?weapon(?: ?[-+] ?\d)?)(?: ?[x×] ?\d)?(?:{_ASIDE})?"
    rf"(?:(?: ?\+)?(?: ?{_WORD}){{1,3}}(?: damage(?=[,;.)]|$))?{_ENDS})?"
)
_ATTACK = (
    rf"\[?(?:{_WORD}: )?(?:\d+(?: (?:to|or) \d+)?(?![\dd])(?: ?[x×](?![a-z]))?|{_WORD})"
    rf"(?: \+\d(?= [a-z]))?(?: ?{_WORD}){{0,4}}(?:{_ASIDE})?(?: ?[-+−]\d+)?(?:{_ASIDE})?\]?"
)
_PLAINLY_AN_ATTACK = r"(?=[^,;|()]{0,40}(?:×|\dx? ?x |[-+]\d+ ?\(|\(\d*d\d|\(\d+[-–]\d|\((?:near|far)\)))"
_ATTACKS = rf"{_ATTACK}(?:(?: ?/ ?| or |(?:,| and| \+) (?:{_PLAINLY_AN_ATTACK}|{_BEFORE_A_LABEL})){_ATTACK})*"
_BONUS = r"[-+−]\d+(?![\dd]|\s*[x×])"
_STARTS_AN_ATTACK = rf"(?=\[?\d|{_PLAINLY_AN_ATTACK})"
_HIT_DICE = r"(?:1/2|½|\d+(?:d\d+)?(?:[-+]\d+| [-+] \d+(?![\dd]| [a-z]))?)\**"
_ARMOR_CLASS = r"[-−]?\d+(?:\s*\[\d+\]| ?\([^()|]{0,40}\))?"

_VALUES = {
    "hd": rf"{_HIT_DICE}(?:(?: to | ?/ ?){_HIT_DICE})*(?: ?\((?:[^()|]{{0,30}}(?:hp|hit points?)|\+\d+)\))?",
    "hp": rf"(?:{DICE}|\d+)(?: ?\({DICE}\))?",
    "ac": _ARMOR_CLASS,
    "defense": _ARMOR_CLASS,
    "thac0": r"\d+(?:\s*\[[-+−]?\d+\])?",
    "to_hit": r"[-+−]?\d+(?![\dd]|\s*[x×])",
    "attacks": rf"{_BONUS}(?:{_ASIDE})?|{_STARTS_AN_ATTACK}{_ATTACKS}",
    "attack": rf"{_BONUS}(?: to hit|{_ASIDE})?|\d+{_ENDS}|{_PLAINLY_AN_ATTACK}{_ATTACKS}",
    "damage": rf"{_BLOW}(?:(?: ?/ ?| or |, (?=\d*d\d){_BEFORE_A_LABEL}){_BLOW})*",
    "nerve": r"\d+(?: ?\(\d+ [^()|]{0,40}\))?",
    "appearing": rf"{AMOUNT}(?:{_ASIDE})?",
    "level": r"\d+",
    "armor": r"\d+",
    "will": r"\d+",
    "challenge": rf"\d+(?:/\d)?(?:{_ASIDE})?",
    "other": rf"(?:[-+−]?\d(?:,\d{{3}}|[\d'’\"])*|[a-z]\d+\b|{_WORD})"
    rf"(?: [a-z]\d+\b| ?/ ?\d[\d'’\"]*|{_ASIDE}| {_WORD}{_ENDS})*",
}
_VALUES_BEFORE = {
    "hd": _HIT_DICE,
    "hp": rf"{DICE}|\d+",
    "ac": r"\d+",
    "defense": r"\d+",
    "to_hit": r"[-+−]\d+",
    "attack": r"[-+−]\d+",
    "attacks": r"\d",
    "damage": rf"{DICE}|\d+",
    "nerve": r"\d+",
    "armor": r"\d",
    "will": r"\d+",
    "other": r"\d+(?= (?:str|dex|xp)\b)",
}
_FIGURES = [
    *(
        (key, re.compile(rf"(?<![\w'’#])(?:{LABELS[key]})(?![a-z])\.?\s*[:=]?\s*({value})", re.I))
        for key, value in _VALUES.items()
    ),
    *(
        (key, re.compile(rf"(?<![\w+/-])({value})[ -]?(?:{LABELS[key]})\b(?![:=])", re.I))
        for key, value in _VALUES_BEFORE.items()
    ),
]
_UNLABELLED_ATTACKS = re.compile(rf",\s*({_PLAINLY_AN_ATTACK}{_ATTACKS})", re.I)
_AFTER_A_HEADING = r"[.:]?"
_AFTER_A_LINE_START = r"(?: ?[:=] *|\.? +(?=[-+−\[½]?\d|½))"

Found = tuple[str, re.Match[str]]
"""A key of `LABELS`, and the match of its label and value. The value is the first group."""


def find_figures(text: str) -> list[Found]:
    """Each figure in some words, in order."""
    found = _from_the_left(text)
    keys = {key for key, _ in found}
    if keys.isdisjoint(("hd", "hp")):
        return [(key, match) for key, match in found if key not in _NEEDS_COMPANY]

    # Cairn lists weapons after the last figure, with no label.
    is_cairn = not keys.isdisjoint(("armor", "will"))
    if is_cairn and (weapons := _UNLABELLED_ATTACKS.match(text, found[-1][1].end())):
        found.append(("attacks", weapons))
    return found


def _from_the_left(text: str) -> list[Found]:
    """Each figure is taken before the next is looked for, or `2 HD 9 HP` would have nine hit dice."""
    found: list[Found] = []
    ahead = [(key, match) for key, form in _FIGURES if (match := form.search(text))]
    while ahead:
        key, first = min(ahead, key=lambda each: each[1].start())
        if _is_prose(key, first, found[-1][1].end() if found else 0):
            at = first.start() + 1
        else:
            found.append((key, first))
            at = first.end()

        onward = ((key, match if match.start() >= at else match.re.search(text, at)) for key, match in ahead)
        ahead = [(key, match) for key, match in onward if match]
    return found


def _is_prose(key: str, match: re.Match[str], last_end: int) -> bool:
    """An everyday word is a label only at the head of an item in a list, and not in `it attacks 2 mules`."""
    is_everyday = key in _NEEDS_COMPANY or bool(re.match(r"attacks |attack [a-z]", match[0], re.I))
    label_comes_first = match.start() < match.start(1)
    before = match.string[last_end : match.start()].strip()
    return is_everyday and label_comes_first and bool(before) and before[-1] not in "([,;:|."


@cache
def _labels_before(ending: str) -> dict[str, re.Pattern[str]]:
    """They are slow to compile, and a plain table needs none."""
    return {key: re.compile(f"(?:{label}){ending}", re.I) for key, label in LABELS.items()}


@lru_cache(maxsize=1024)
def label_of(heading: str) -> str | None:
    """The key of `LABELS` that a column's heading or a record's field stands for."""
    words = " ".join(heading.replace("_", " ").split())
    headings = _labels_before(_AFTER_A_HEADING)
    return next((key for key, form in headings.items() if form.fullmatch(words)), None)


def leading_figure(line: str) -> tuple[str, str] | None:
    """The label that a line opens with, and the rest of the line."""
    for key, form in _labels_before(_AFTER_A_LINE_START).items():
        if match := form.match(line):
            return key, line[match.end() :]
    return None


def labelled(cells: Mapping[str, str]) -> Stats:
    """The figures among some values, each under its heading."""
    stats: Stats = {}
    for heading, cell in cells.items():
        key = label_of(heading)
        if key and key != "other" and not is_blank(cell):
            stats.setdefault(key, cell.strip().removesuffix(".0"))
    return stats


def is_stat_heading(heading: str) -> bool:
    """Whether a column of an encounter table holds a figure. One headed Level is seldom the creature's."""
    return label_of(heading) is not None and heading.lower() != "level"


def column_stats(columns: Mapping[str, str]) -> Stats:
    """The figures in a row of an encounter table, but for its number, which is the row's own."""
    stats = labelled({heading: cell for heading, cell in columns.items() if is_stat_heading(heading)})
    stats.pop("appearing", None)
    return stats
