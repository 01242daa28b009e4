"""Files with a structure that is not read. They are refused, since their lines would pass for rows."""

import re

from solo.tables.draft import Found
from solo.tables.formats import delimited

REWRITE = "Write a row to a line, such as: 1-3 goblins. Or save it as CSV, with a column headed Weight"

_SIGNATURES = {
    r"\A\s*%PDF-": "PDF is not read. Copy the table's text into a plain text file",
    r"\A\s*\{\\rtf": "RTF is not read. Save it as plain text",
    r"\A\s*<\?xml": f"XML is not read. {REWRITE}",
    r"^\\begin\{|^[ \t]*\d*d\d+ & \w": f"LaTeX is not read. {REWRITE}",
    r"^\.\. [\w-]+::": f"reStructuredText is not read. {REWRITE}",
    r"^\{\|": "wiki markup is not read. Save the page as HTML",
}
_CODE_START = re.compile(r"//|/\*|```|</?[a-z]|\\[a-z]{2}|[a-z_$][\w.$ ]* = |[{}\[\]]\W*$")
_CODE_END = re.compile(r"""([{\[]|["'\]}],|[)"'\]];)$""")


def read(text: str, suffix: str) -> Found | None:
    for signature, why in _SIGNATURES.items():
        if match := re.search(signature, text, re.M):
            return Found(skipped=[(text.count("\n", 0, match.start()) + 1, why)])

    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    code = [number for number, line in lines if _CODE_START.match(line) or _CODE_END.search(line[-2:])]
    if len(code) > 1 and len(code) * 10 >= len(lines) and suffix not in delimited.SUFFIXES:
        return Found(skipped=[(code[0], f"this reads as code or markup. {REWRITE}")])
    return None
