"""What a row's words ask for: a roll on another table, or more rolls on this one."""

import re

from solo.tables.written import Link

_TIMES = {"again": 1, "once": 1, "twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4, "five": 5}
_HOW_OFTEN = r"(again|once|twice|thrice|(?:two|three|four|five|[2-9])(?= ?x\b| (?:more )?times))"
_OFTEN = rf"{_HOW_OFTEN}(?: ?x\b| more| times| again)*"

_WIKI = re.compile(r"(dice: ?(\d{0,2}) ?)?\[\[([^\[\]|]+)(?:\|([^\[\]]*))?\]\]")
_ROLL_ON = re.compile(
    rf"\b(?:re-?)?roll (?:{_OFTEN} )?(?:\w*d\d+ )?on (?:the )?(?!this\b|the\b|same\b|table\b(?! \w))"
    r"(?:([^.,;:|()]{1,60}?) (?:sub-?)?(?:table|chart)\b|([^.,;:|()]{1,60}))",
    re.I,
)
_AGAIN = re.compile(
    rf"(?:^|[.;:,(|+&–—-] ?|\b(?:and|then|plus) )(?:(?:re-?)?roll (?:on this table )?{_OFTEN}|re-?roll)"
    r"(?= ?(?:$|[.,;:!()|–—-])| (?:on (?:this|the same)|ignor|re-?roll|disregard|and (?!take|keep|pick)))",
    re.I,
)


def link_to(target: str, label: str, times: int = 1) -> str:
    """How a reader marks a roll on another table, in the form that Obsidian's dice roller uses."""
    target, label = (re.sub(r"[\[\]|]", " ", part) for part in (target, label))
    return f"dice: {times}[[{target}|{label}]]"


def links_in(text: str) -> tuple[str, tuple[Link, ...]]:
    """The text with each labeled link reduced to its label, and the links."""
    links: list[Link] = []

    def reduce(match: re.Match[str]) -> str:
        rolled, times, target, label = match.groups()
        shown = label.strip() if label and label.strip() else f"[[{target}]]"
        links.append(
            Link(shown, target.strip(), bool(rolled or not label or "#^" in target), int(times or 1))
        )
        return shown

    text = _WIKI.sub(reduce, text)
    for match in _ROLL_ON.finditer(text):
        inside = next((link for link in links if link.shown in match[0]), None)
        if inside:
            links[links.index(inside)] = Link(match[0], inside.target, inside.firm, _times(match[1]))
        elif "[[" not in match[0]:
            links.append(Link(match[0], (match[2] or match[3]).strip(), False, _times(match[1])))
    return text, tuple(links)


def again_in(text: str) -> tuple[int, bool]:
    """How many more rolls on the same table the text asks for, and whether it says nothing before that."""
    match = _AGAIN.search(text)
    return (_times(match[1]), not text[: match.start()].strip()) if match else (0, False)


def _times(word: str | None) -> int:
    return int(word) if word and word.isdecimal() else _TIMES.get((word or "").lower(), 1)
