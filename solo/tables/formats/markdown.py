"""Markdown: pipe tables and lists among prose, with Obsidian's block ids and links."""

import re
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from solo.dice.in_text import dice_in
from solo.tables.draft import Reading
from solo.tables.formats import pasted, plain_list
from solo.tables.formats.markup import plain, words
from solo.tables.grid import Grid, GridRow
from solo.tables.layout import read_grid

SUFFIXES = (".md", ".markdown", ".mdx")
LONGEST_CAPTION = 80

_RULE = re.compile(r"[ >]*+(?=.*\|)(?=.*-)[-:|+ \t]+")
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.S)
_WIKI_LINK = re.compile(r"\[\[[^\[\]\n]*\]\]|`dice[^`\n]*`")
_BLOCK_ID = re.compile(r"(?:^|\s)(\^[\w-]+)\s*$")
_BULLET = re.compile(r"^[-*+]\s+")
_CAPTION = re.compile(r"(\*\*|__).+\1:?|(\[!\w+\][-+]?|Table\b).+|.*\bd\d+\b[^.]*|[^.]+:")


def read(text: str, suffix: str) -> Reading | None:
    lines = text.split("\n")
    if suffix not in SUFFIXES and not any(map(_RULE.fullmatch, lines)):
        return None
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    page = _Page([line.lstrip("> \t") for line in lines])
    page.walk(SyntaxTreeNode(MarkdownIt().enable("table").disable("inline").parse(text)))
    if not page.structured:
        # Only paragraphs: text that was pasted into a note, or bare lines as a list.
        keyed = pasted.read_lines([(number, plain(line)) for number, line in enumerate(text.split("\n"), 1)])
        prose = len(page.prose) != 1 and any(each.endswith((".", "!", "?")) for each in page.prose)
        return keyed if keyed.drafts or prose else None
    if page.reading.drafts:
        page.reading.skipped += [(each.line, "it has no die or rolls") for each in page.doubtful.drafts]
        return page.reading
    # With nothing surer in the file, its lists are what was meant, if they are most of it.
    listed = sum(len(each.rows) for each in (*page.doubtful.drafts, *page.bullets.drafts))
    if listed * 2 > sum(bool(line.strip("-:| ")) and line[0] != "#" for line in text.split("\n")):
        page.reading.drafts = sorted(page.doubtful.drafts + page.bullets.drafts, key=lambda each: each.line)
    return page.reading


@dataclass
class _Page:
    lines: list[str]
    reading: Reading = field(default_factory=Reading)
    doubtful: Reading = field(default_factory=Reading)
    """Numbered lists and tables of one column, which may not be for rolling."""
    bullets: Reading = field(default_factory=Reading)
    structured: bool = False
    headings: dict[str, str] = field(default_factory=dict)
    caption: str = ""
    prose: list[str] = field(default_factory=list)
    used: bool = False
    """Whether a table has already taken the last heading for its name."""

    def walk(self, parent: SyntaxTreeNode) -> None:
        for node in parent.children:
            start, stop = node.map or (0, 0)
            if node.type == "heading":
                self.headings = {tag: text for tag, text in self.headings.items() if tag < node.tag}
                self.headings[node.tag] = words(node.children[0].content)
                self.caption, self.prose, self.used = "", [], False
            elif node.type == "blockquote" or any(
                each.type == "table" for each in node.walk(include_self=False)
            ):
                self.walk(node)
            elif node.type.endswith("_list"):
                self._list(node, start, stop)
            elif node.type == "html_block" and "<table" in node.content:
                self.structured = True
                self.reading.skipped.append(
                    (start + 1, "it is in HTML. Paste it into a spreadsheet or as text")
                )
            elif node.type in ("table", "paragraph", "fence", "code_block", "html_block"):
                self._block(start, stop, node.type)

    def _block(self, start: int, stop: int, kind: str) -> None:
        """Rows of pipes are a table even where Markdown would not draw one, as when the rule is missing."""
        piped = [
            at for at in range(start, stop) if len(_cells(self.lines[at])) > 1 or self.lines[at][:1] == "|"
        ]
        if len(piped) > 1 and kind != "fence":
            self._remember(self.lines[start : piped[0]])
            self._table(piped)
            self._remember(self.lines[piped[-1] + 1 : stop])
        elif piped and kind == "paragraph" and self.lines[piped[0]].startswith("|"):
            self.reading.skipped.append((piped[0] + 1, "a blank line parts this row from any others"))
        elif kind != "html_block":
            lines = [
                (at + 1, self.lines[at]) for at in range(start, stop) if not self.lines[at].startswith("```")
            ]
            keyed = sum(line[:1].isdecimal() or line[:2] == "**" for _, line in lines) > 1
            if keyed and (found := pasted.read_lines([(at, plain(line)) for at, line in lines])).drafts:
                self._add(found, stop, self.reading)
            elif kind == "paragraph":
                self._remember(self.lines[start:stop])

    def _remember(self, lines: list[str]) -> None:
        if lines := [line.strip() for line in lines if line.strip() and not _BLOCK_ID.fullmatch(line)]:
            self.prose = [words(" ".join(lines)), *self.prose[:3]]
            if len(lines[-1]) <= LONGEST_CAPTION and _CAPTION.fullmatch(lines[-1]):
                self.caption = lines[-1]

    def _table(self, at: list[int]) -> None:
        lines = [(each + 1, _BLOCK_ID.sub("", self.lines[each])) for each in at]
        rows = [
            GridRow(n, [plain(cell) for cell in _cells(line)])
            for n, line in lines
            if not _RULE.fullmatch(line)
        ]
        if rows:
            block = self._block_id(at[-1] + 1)
            headed = bool(_RULE.fullmatch(lines[1][1]))
            grid = Grid(rows, self._title(block), self._nearby(), block, headed, for_rolling=bool(block))
            found, self.structured = read_grid(grid), True
            bare = (
                all(len(row.cells) == 1 for row in rows)
                and not block
                and not dice_in(f"{rows[0].cells} {self._nearby()[0]}")
            )
            (self.doubtful if bare else self.reading).add(found)
            self.caption, self.prose, self.used = "", [], self.used or bool(found.drafts)

    def _list(self, node: SyntaxTreeNode, start: int, stop: int) -> None:
        self.structured = True
        spans = [item.map or (0, 0) for item in node.children]
        texts = [
            " ".join(_BULLET.sub("", line) for line in self.lines[low:high]).strip() for low, high in spans
        ]
        items = [
            (low + 1, plain(_BLOCK_ID.sub("", text))) for (low, _), text in zip(spans, texts, strict=True)
        ]
        found = pasted.read_lines(items)
        ranged = any(low != high for each in found.drafts for row in each.rows for low, high in row.key)
        if not found.drafts:
            found = plain_list.read_entries([(at, re.sub(r"^\d+[.)]\s+", "", text)) for at, text in items])
        sizes = {f"1d{len(items)}", f"1d{len(items) + 1}", f"1d{len(items) - 1}"}
        introduced = any(str(die) in sizes for die in dice_in(self._nearby()[0]))
        if len(items) > 1 and (ranged or introduced or self._block_id(stop)):
            self._add(found, stop, self.reading)
        elif len(items) > 1:
            self._add(found, stop, self.doubtful if node.type == "ordered_list" else self.bullets)

    def _add(self, found: Reading, stop: int, into: Reading) -> None:
        for draft in found.drafts:
            block = self._block_id(stop)
            draft.name, draft.aliases = draft.name or self._title(block), block
            draft.nearby = [*filter(None, draft.nearby), *self._nearby()]
        into.add(found)
        if into is self.reading:
            self.caption, self.prose, self.used = "", [], True

    def _block_id(self, stop: int) -> list[str]:
        """Obsidian names a block with `^name` at its end, or on a line just below."""
        near = [line for line in self.lines[max(0, stop - 2) : stop + 2] if line.strip()]
        found = [
            _BLOCK_ID.search(line) for line in near if line in self.lines[stop - 2 : stop] or line[0] == "^"
        ]
        return [match[1] for match in found if match][:1]

    def _title(self, block: list[str]) -> str:
        heading = next(reversed(self.headings.values()), "")
        named = self.caption and (
            self.caption[0] in "*_[" or self.caption.startswith("Table") or not heading or self.used
        )
        if block:
            block.extend([heading] * (bool(heading) and not self.used))
            return block[0].removeprefix("^")
        return (
            re.sub(r"^(\[!\w+\][-+]?|Table ?[-:–.])\s*", "", words(self.caption)).rstrip(":")
            if named
            else heading
        )

    def _nearby(self) -> list[str]:
        own, *outer = [*reversed(self.headings.values()), ""]
        return [
            " ; ".join([words(self.caption), "" if self.used else own, *self.prose[:1]]),
            *self.prose[1:],
            own,
            *outer,
        ]


def _cells(line: str) -> list[str]:
    """A pipe inside an Obsidian link does not end the cell."""
    guarded = _WIKI_LINK.sub(lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line.strip())
    cells = re.split(r"(?<!\\)\|", guarded.removeprefix("|"))
    return [cell.replace("\\|", "|") for cell in (cells if cells[-1] else cells[:-1])]
