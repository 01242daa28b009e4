"""The help pages and the rules reference, found by loose topic names."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from msgspec import Struct

from solo.combat import edges
from solo.errors import SoloError
from solo.narration.inflection import capitalized, listing
from solo.narration.page import Line, Span, columns
from solo.narration.phrasebook import Phrasebook
from solo.narration.terms import DICE, TERMS, dice_in_words, find_term, load_terms
from solo.packs.files import content_folder, read_toml
from solo.packs.parsed import read_each
from solo.packs.setting import Setting, find_entry
from solo.rules.books import BOOKS, Rules
from solo.rules.coins import price_tag
from solo.rules.powers import Talent
from solo.rules.ruleset import Grid
from solo.tables import parse_counted
from solo.words.spelling import nearest
from solo.words.vocabulary import Vocabulary

MARKS = {"book": "Book", "ruling": "Ruling", "house": "House rule"}

_WORDS = Phrasebook({}, "", {})


class Topic(Struct, forbid_unknown_fields=True):
    also: list[str] = []
    summary: str = ""
    book: list[str] = []
    ruling: list[str] = []
    house: list[str] = []
    tables: list[str] = []


class HelpPage(Struct, forbid_unknown_fields=True):
    text: list[str] = []
    commands: dict[str, str] = {}


def _spans(text: str) -> list[Span]:
    return _WORDS.fill(text, {})


@cache
def load_topics(book: str) -> dict[str, Topic]:
    """A book's own topics, then those that both books share. One that is in both has the text of both."""
    paths = [content_folder() / "rules" / f"{each}.toml" for each in (book, "both")]
    topics, of_both = read_each(f"rules-{book}", paths, dict[str, Topic])
    for name, shared in of_both.items():
        own = topics.setdefault(name, Topic())
        own.summary = own.summary or shared.summary
        for part in ("also", "tables", *MARKS):
            getattr(own, part).extend(getattr(shared, part))
    return topics


def topic_names(topics: Mapping[str, Topic]) -> dict[str, str]:
    """Each topic by every name that it has."""
    names = {also: name for name, topic in topics.items() for also in topic.also}
    return names | {name: name for name in topics}


def find_topic(topics: Mapping[str, Topic], wanted: str) -> str | None:
    """By its whole name, then the start of one, then a misspelling, then any one word of what is wanted."""
    names = topic_names(topics)
    wanted = wanted.lower().replace("_", " ").replace("-", " ").strip()

    found = names.get(wanted) or next((name for each, name in names.items() if each.startswith(wanted)), None)
    close = nearest(wanted, names) or next((word for word in wanted.split() if word in names), None)
    return found or (names[close] if close else None)


def rules_page(rules: Rules, wanted: str, setting: Callable[[], Setting]) -> list[Line]:
    """The page for a topic, a term or "summary", or the list of topics if none is wanted."""
    topics = load_topics(rules.name)
    if not wanted:
        return _index_page(rules, topics)
    if wanted == "summary":
        return _summary_page(rules, topics)
    if wanted.lower() in (TERMS, "glossary"):
        return _terms_page(rules)

    word = wanted.lower().removeprefix(f"{TERMS} ")
    if wanted.lower() not in topic_names(topics) and (meaning := _meaning(rules, topics, word)):
        return meaning

    if wanted.lower() not in topic_names(topics) and (entry := _talent_or_spell(rules, word, setting())):
        return entry

    name = find_topic(topics, word)
    if name is None:
        raise SoloError(
            f"{rules.title} has no topic like {wanted!r}. The topics are {listing(list(topics))}."
        )

    topic = topics[name]
    page = [Line([Span("title", f"{rules.title}: {name}")])]
    for basis, mark in MARKS.items():
        for paragraph in getattr(topic, basis):
            page += [Line(), Line([Span("quiet", f"{mark}: "), *_spans(paragraph)])]
    for table in topic.tables:
        page += [Line(), *grid_lines(_table(rules, table, setting))]
    return page


def _index_page(rules: Rules, topics: Mapping[str, Topic]) -> list[Line]:
    title = Line([Span("title", rules.title)])
    hint = Line(
        _spans("Ask for any of these, as in `rules attacks`, or for `rules summary` or `rules terms`.")
    )
    return [title, Line(), hint, Line(), Line([Span("", ", ".join(topics))], 2)]


def _summary_page(rules: Rules, topics: Mapping[str, Topic]) -> list[Line]:
    summaries = {name: topic.summary for name, topic in topics.items() if topic.summary}
    rows = [([Span("title", capitalized(name))], _spans(text)) for name, text in summaries.items()]
    return [Line([Span("title", f"{rules.title} on one page")]), Line(), *columns(rows, indent=0)]


def _terms_page(rules: Rules) -> list[Line]:
    names = sorted(
        (name for name, term in load_terms().items() if term.only in ("", rules.name)), key=str.lower
    )
    hint = Line(_spans("Ask about any of these, as in `what is HP`, or about dice, as in `what is 2d6+1`."))
    return [hint, Line(), Line([Span("", ", ".join(names))], 2)]


def _meaning(rules: Rules, topics: Mapping[str, Topic], word: str) -> list[Line]:
    """The word in plain terms, and then this book's rule in brief. Nothing, if it is no term."""
    if DICE.fullmatch(word):
        return [Line([Span("title", f"{word}: "), Span("", dice_in_words(word))])]
    if (name := find_term(word)) is None:
        return []

    term = load_terms()[name]
    meaning = Line([Span("title", f"{capitalized(name)}: "), *_spans(term.means)])
    if term.only not in ("", rules.name):
        return [meaning, Line([Span("", f"That is in {BOOKS[term.only].title}, and not in {rules.title}.")])]

    names = topic_names(topics)
    headings = (term.see, name.lower(), f"{name}s", *term.also)
    if (topic := next((names[each] for each in headings if each in names), None)) is None:
        return [meaning]
    return [meaning, Line(_spans(f"{topics[topic].summary} See `rules {topic}`.".strip()))]


def talent_summaries(rules: Rules, setting: Setting) -> dict[str, str]:
    """Every talent that can be had under this book, and how."""
    _, *own = rules.tables().get("talents", [("", "")])
    summaries = {name: capitalized(gives) for name, gives in own}
    for talent in setting.talent.values():
        if who := _who_gets(rules, talent):
            summaries[talent.name] = f"{talent.summary} ({who})"
    return summaries


def _who_gets(rules: Rules, talent: Talent) -> str:
    if not rules.classes:
        return f"{talent.skill} {talent.rank:+}" if talent.skill else ""
    who = "any class" if talent.classes is None else ", ".join(talent.classes)
    return f"{who}, from level {talent.level}" if who and talent.level > rules.levels[1] else who


def _talent_or_spell(rules: Rules, word: str, setting: Setting) -> list[Line]:
    spells = {
        spell.name: f"{spell.mp} MP. {spell.summary}" for spell in setting.spell.values() if rules.magic
    }
    finds = {each.name: each.find.summary for each in setting.item.values() if each.find}
    for name, summary in (finds | spells | talent_summaries(rules, setting)).items():
        if name.lower() == word:
            return [Line([Span("title", f"{capitalized(name)}: "), Span("", f"{summary}.")])]
    return []


def _table(rules: Rules, name: str, setting: Callable[[], Setting]) -> Grid:
    match name:
        case "spells":
            return [
                ("Spell", "MP", "Does"),
                *((spell.name, str(spell.mp), spell.summary) for spell in setting().spell.values()),
            ]
        case "talents":
            return [("Talent", "Gives"), *talent_summaries(rules, setting()).items()]
        case "backgrounds":
            return [
                ("Trade", "Covers"),
                *((trade.name, ", ".join(trade.covers)) for trade in setting().background.values()),
            ]
        case "prices":
            names = [name for row in setting().every_row("wares") for _, name in parse_counted(row)]
            wares = [item for name in names if (item := find_entry(setting().item, name))]
            rows = [(ware.name, price_tag(ware.price), f"{ware.kg:g}") for ware in wares]
            return [("Item", "Price", "Kg"), *rows]
        case "edges":
            return [
                ("Situation", "To hit"),
                *((edge.source, f"{edge.amount:+}") for edge in edges.EVERY_EDGE),
            ]
    return rules.tables()[name]


def grid_lines(grid: Grid) -> list[Line]:
    widths = [max(len(cell) for cell in column) + 2 for column in zip(*grid, strict=True)]
    rows = [
        "".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in grid
    ]
    return [
        Line([Span("" if place else "quiet", row)], 2, sum(widths[:-1])) for place, row in enumerate(rows)
    ]


@cache
def load_help() -> dict[str, HelpPage]:
    return read_toml(content_folder() / "help.toml", dict[str, HelpPage])


def help_page(vocabulary: Vocabulary, wanted: str) -> list[Line] | None:
    pages = load_help()
    name = next((name for name in pages if name.startswith(wanted)), None)
    if name is None:
        return _verb_help(vocabulary, wanted.split())

    rows = [([Span("thing", command)], _spans(does)) for command, does in pages[name].commands.items()]
    first, *rest = [Line(_spans(paragraph)) for paragraph in pages[name].text]
    return [first, Line(), *columns(rows), *(line for each in rest for line in (Line(), each))]


def _verb_help(vocabulary: Vocabulary, words: Sequence[str]) -> list[Line] | None:
    verbs = [pattern.verb for pattern in vocabulary.starting.get(words[0], [])]
    entry = next((vocabulary.verbs[verb] for verb in verbs if vocabulary.verbs[verb].help), None)
    return [Line(_spans(entry.help))] if entry else None
