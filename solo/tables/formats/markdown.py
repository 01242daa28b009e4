"""Markdown: pipe tables and lists among prose, with Obsidian's block ids and links."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from solo.tables.draft import Found
from solo.tables.formats import html, pasted
from solo.tables.formats.document import Document
from solo.tables.formats.markup import plain, words
from solo.tables.formats.nesting import INNER_ITEM, inner_items
from solo.tables.formats.row_starts import Numbered
from solo.tables.formats.tangles import scattered_cells, without_twin_rolls
from solo.tables.grids.grid import GridRow

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

SUFFIXES = (".md", ".markdown", ".mdx")

_RULE = re.compile(r"[ >]*+(?=.*\|)(?=.*-)(?!\|-\s*$)[-:|+ \t]+")
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.S)
_WIKI_LINK = re.compile(r"\[\[[^\[\]\n]*\]\]|`dice[^`\n]*`")
_BLOCK_ID = re.compile(r"(?:^|\s)(\^[\w-]+)\s*$")
_BULLET = re.compile(r"^[-*+]\s+")


def read(text: str, suffix: str) -> Found | None:
    if suffix not in SUFFIXES and not any(map(_RULE.fullmatch, text.split("\n"))):
        return None
    from markdown_it import MarkdownIt  # Every text file is offered to this module, and few are Markdown.
    from markdown_it.tree import SyntaxTreeNode

    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    text, tangled = without_twin_rolls(text)
    lines = text.split("\n")
    walker = _Walker([line.lstrip("> \t") for line in lines], lines)
    walker.walk(SyntaxTreeNode(MarkdownIt().enable("table").disable("inline").parse(text)))

    document = walker.document
    if document.structured:
        document.sure.skipped += tangled + scattered_cells(lines)
        return document.result(sum(bool(line.strip("-:| ")) and line[0] != "#" for line in lines))

    # Only paragraphs: text that was pasted into a note, or bare lines as a list.
    keyed = pasted.read_lines([(number, _indented(line)) for number, line in enumerate(lines, 1)])
    is_prose = len(document.prose) != 1 and any(each.endswith((".", "!", "?")) for each in document.prose)
    keyed.skipped += tangled
    return keyed if keyed.drafts or is_prose else None


@dataclass
class _Walker:
    lines: list[str]
    written: list[str]
    """The same lines with their indents."""
    document: Document = field(default_factory=Document)
    read_to: int = 0
    """Where the last HTML table or broken list ended. Either may be several blocks."""

    def walk(self, parent: "SyntaxTreeNode") -> None:
        for node in parent.children:
            start, stop = _span(node)
            if start < self.read_to:
                continue

            holds_a_table = any(each.type == "table" for each in node.walk(include_self=False))
            if node.type == "heading":
                self.document.heading(node.tag, words(node.children[0].content), start + 1)
            elif node.type == "blockquote" or holds_a_table:
                self.document.pass_over_list(start + 1, node.type == "ordered_list")
                self.walk(node)
            elif node.type.endswith("_list"):
                if node.type != "ordered_list" or not self._broken_list(node, start):
                    self._list(node, start, stop)
            elif node.type == "html_block" and "<table" in node.content.lower():
                self._html(start, stop)
            elif node.type in ("table", "paragraph", "fence", "code_block", "html_block"):
                self._block(start, stop, node.type)

    def _html(self, start: int, stop: int) -> None:
        unclosed = 0
        for at in range(start, len(self.lines)):
            line = self.lines[at].lower()
            unclosed += line.count("<table") - line.count("</table")
            self.read_to = at + 1
            if unclosed <= 0 and self.read_to >= stop:
                break
        html.walk(self.document, "\n".join(self.lines[start : self.read_to]), start)

    def _block(self, start: int, stop: int, kind: str) -> None:
        """Rows of pipes are a table even where Markdown would not draw one, as when the rule is missing."""
        piped = [at for at in range(start, stop) if _is_piped(self.lines[at])]
        if len(piped) > 1 and kind != "fence":
            self._prose(start, piped[0])
            self._table(piped)
            self._prose(piped[-1] + 1, stop)
        elif piped and kind == "paragraph" and self.lines[piped[0]].startswith("|"):
            self.document.sure.skipped.append((piped[0] + 1, "a blank line parts this row from any others"))
        elif kind != "html_block" and not self._keyed_lines(start, stop) and kind == "paragraph":
            self._prose(start, stop)

    def _keyed_lines(self, start: int, stop: int) -> bool:
        places = [at for at in range(start, stop) if self.lines[at][:3] != "```"]
        if sum(self.lines[at][:1].isdecimal() or self.lines[at][:2] == "**" for at in places) < 2:
            return False

        lines = [(at + 1, _indented(self.written[at])) for at in places]
        return self.document.keyed_lines(lines, self._block_id(stop))

    def _broken_list(self, node: "SyntaxTreeNode", start: int) -> bool:
        """An inner list that is not indented as Markdown wants is still read as part of its row."""
        last = node
        while (following := last.next_sibling) and self._carries_on(last, following):
            last = following

        stop = _span(last)[1]
        inner = {start + at for at in inner_items(self.written[start:stop])}
        drawn_inside = {
            _span(each)[0] for each in node.walk() if each.type == "list_item" and each.parent != node
        }
        if inner <= drawn_inside or not self._keyed_lines(start, stop):
            return False

        self.read_to = stop
        self.document.structured = True
        return True

    def _carries_on(self, last: "SyntaxTreeNode", following: "SyntaxTreeNode") -> bool:
        """Whether a block is indented beneath a list, or takes the list up again after such a block."""
        if following.type == "ordered_list":
            return last.type != "ordered_list" or self._is_indented(following)
        return following.type in ("code_block", "paragraph") and self._is_indented(following)

    def _is_indented(self, node: "SyntaxTreeNode") -> bool:
        return self.written[_span(node)[0]].startswith(("  ", "\t"))

    def _prose(self, start: int, stop: int) -> None:
        lines = (line.strip() for line in self.lines[start:stop] if not _BLOCK_ID.fullmatch(line))
        self.document.paragraph(list(filter(None, lines)))

    def _table(self, places: list[int]) -> None:
        lines = [(at + 1, _BLOCK_ID.sub("", self.lines[at])) for at in places]
        rows = [
            GridRow(number, [plain(cell) for cell in _cells(line)])
            for number, line in lines
            if not _RULE.fullmatch(line)
        ]
        if rows:
            self.document.table(
                rows, self._block_id(places[-1] + 1), headed=bool(_RULE.fullmatch(lines[1][1]))
            )

    def _list(self, node: "SyntaxTreeNode", start: int, stop: int) -> None:
        items = list(map(self._item, node.children))
        ordered = node.type == "ordered_list"
        if ordered and len({item.info for item in node.children}) == 1:
            # Markdown counts up from the first number, so that every item may be written as "1."
            first = int(node.children[0].info)
            items = [(at, re.sub(r"\d+", str(n), text, count=1)) for n, (at, text) in enumerate(items, first)]

        height = sum(map(bool, self.lines[start:stop]))
        self.document.items(items, self._block_id(stop), ordered, height)

    def _item(self, item: "SyntaxTreeNode") -> Numbered:
        start, stop = _span(item)
        inner = {_span(each)[0] for each in item.walk() if each.type == "list_item"} - {start}
        marks = dict.fromkeys(inner, f"{INNER_ITEM} ")
        text = " ".join(
            marks.get(at, "") + _BULLET.sub("", self.lines[at]) for at in range(start, stop)
        ).strip()
        return start + 1, plain(_BLOCK_ID.sub("", text))

    def _block_id(self, stop: int) -> list[str]:
        """Obsidian names a block with `^name` at its end, or on a line just below."""
        own = self.lines[max(0, stop - 2) : stop]
        below = [line for line in self.lines[stop : stop + 2] if line.startswith("^")]
        return [match[1] for match in map(_BLOCK_ID.search, own + below) if match][:1]


def _span(node: "SyntaxTreeNode") -> tuple[int, int]:
    return node.map or (0, 0)


def _indented(line: str) -> str:
    """A line's plain text, at its own depth."""
    text = line.lstrip("> \t")
    return line.removesuffix(text).replace(">", " ") + plain(text)


def _is_piped(line: str) -> bool:
    return line.startswith("|") or len(_cells(line)) > 1


def _cells(line: str) -> list[str]:
    """A pipe inside an Obsidian link does not end the cell."""
    guarded = _WIKI_LINK.sub(lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line.strip())
    cells = re.split(r"(?<!\\)\|", guarded.removeprefix("|"))
    return [cell.replace("\\|", "|") for cell in (cells if cells[-1] else cells[:-1])]
