"""Events in, a page of prose out."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import singledispatchmethod

from solo.dice import GM
from solo.errors import SoloError
from solo.gm.core import events as e
from solo.narration import chapters, help, maps, rolls
from solo.narration.inflection import capitalized, noun_of
from solo.narration.page import Line, Span, Style, columns, text_of
from solo.narration.phrasebook import Phrasebook, with_capital
from solo.packs.setting import Setting, renamed
from solo.rules.books import Rules
from solo.rules.traits import Trait
from solo.words import vocabulary
from solo.words.printable import printable
from solo.world.beings import Being
from solo.world.things import Thing, Way

JOURNAL_SHOWN = 10
ROLL_INDENT = 4
ROLLS_SHARE_A_LINE_UP_TO = 74
TONES: dict[e.Tone, Style] = {"plain": "", "warning": "warning", "tip": "tip"}

_FIRST_SENTENCE = re.compile(r"(.+?)([.?!])(?:\s+(.*))?")
_EDGE = re.compile(r"\b")
_ENDING = re.compile(r"s?\b")


def _lateness(event: e.Event) -> int:
    if isinstance(event, e.Asked):
        return 2
    return 1 if isinstance(event, e.Happened) and event.tone == "tip" else 0


def _kit_notes(thing: Thing, rating: str) -> str:
    notes = [rating] if rating else []
    if thing.worn:
        notes.append("in use")
    if thing.has(Trait.LIT):
        notes.append("lit")
    if thing.has(Trait.PRIZE):
        notes.append("not to be lost")
    return ", ".join(notes)


def _spoken(text: str, subjects: Sequence[str]) -> list[Span]:
    """Subjects stand out in speech as things do in a room."""
    spans = []
    told = 0
    for start, end in _places_of(subjects, text) if subjects else ():
        if start >= told:
            spans += [Span("speech", text[told:start]), Span("subject", text[start:end])]
            told = end
    return [span for span in (*spans, Span("speech", text[told:])) if span.text]


def _places_of(subjects: Sequence[str], text: str) -> list[tuple[int, int]]:
    """As whole words, the longest first where two begin together. A regex for them is slow to compile."""
    lower = text.replace("İ", "i").lower()  # No other letter changes its length.
    places = []
    for name in (each.removeprefix("the ").lower() for each in subjects):
        start = -1
        while name and (start := lower.find(name, start + 1)) >= 0:
            if _EDGE.match(lower, start) and (ending := _ENDING.match(lower, start + len(name))):
                places.append((start, ending.end()))
    return sorted(places, key=lambda place: (place[0], -place[1]))


class Narrator:
    """Sentences run together into a paragraph until dice, a list or a pause breaks it."""

    def __init__(self, book: Phrasebook, rules: Rules, setting: Callable[[], Setting], plain: bool) -> None:
        self._book = book
        self._rules = rules
        self._setting = setting
        self._plain = plain
        self._lines: list[Line] = []
        self._open: Line | None = None
        self._gap = False
        self._last_roller: int | None = None
        self._of_note: list[str] = []
        self.last_said = ""
        self.last_said_by: int | None = None

    def narrate(self, events: Iterable[e.Event]) -> list[Line]:
        """Tips wait until the story has been told, and a question comes last of all."""
        tell = self._tell  # Each look-up of it builds a new function.
        for event in sorted(events, key=_lateness):
            tell(event)
        return self._lines

    def _add(self, *lines: Line) -> None:
        if self._gap and self._lines:
            self._lines.append(Line())
        self._lines += lines
        self._open = None
        self._gap = False
        self._last_roller = None

    def _block(self, *lines: Line) -> None:
        self._gap = True
        self._add(*lines)
        self._gap = True

    def _sentence(self, spans: list[Span]) -> None:
        self._of_note += [span.text.lower() for span in spans if span.style == "thing"]
        if self._open is None:
            paragraph = Line(list(spans))
            self._add(paragraph)
            self._open = paragraph
        elif self._open.spans[-len(spans) :] != spans:  # Once is enough.
            self._open.spans += [Span("", " "), *spans]

    @singledispatchmethod
    def _tell(self, event: e.Happened | e.Recited) -> None:
        spans = self._book.sentence(event, TONES[event.tone], continuing=self._open is not None)
        if event.tone == "tip":
            self._block(Line(spans))
        else:
            self._sentence(spans)

    @_tell.register
    def _(self, event: e.Paused) -> None:
        self._open = None
        self._gap = True

    @_tell.register
    def _(self, event: e.Said) -> None:
        parts = ("".join(span.text for span in self._book.spans(each)) for each in event.words)
        words = " ".join(map(capitalized, parts))
        match = _FIRST_SENTENCE.fullmatch(words)
        first, stop, rest = match.groups() if match else (words, ".", "")

        says = self._book.line("speech.asks" if stop == "?" else "speech.says", who=event.speaker)
        self._book.subject = ""
        opening = _spoken(f'"{first}{"," if stop == "." else stop}"', event.subjects)
        spans = [*opening, Span("", " "), *says]
        if rest:
            spans += [Span("", " "), *_spoken(f'"{rest}"', event.subjects)]
        self._sentence(spans)
        self.last_said = words
        self.last_said_by = event.speaker.id

    @_tell.register
    def _(self, event: e.Tried) -> None:
        replies = vocabulary.load_vocabulary().verbs[event.verb].replies
        kind = next((each for each in (*event.traits, "any") if each in replies), None)
        if kind is None or ("thing" not in event.roles and "{thing" in str(replies[kind]).lower()):
            line = "gesture.nothing" if "thing" in event.roles else "gesture.alone"
            self._sentence(self._book.line(line, verb=event.verb, **event.roles))
        else:
            self._sentence(
                self._book.fill(self._book.choose(f"{event.verb}.{kind}", replies[kind]), event.roles)
            )

        if event.instead:
            self._sentence(self._book.line("gesture.instead", command=event.instead))

    @_tell.register
    def _(self, event: e.Rolled) -> None:
        if event.quiet:
            return

        who = event.roll.call.who
        again = self._last_roller is not None and not self._gap
        roller = "" if again and who == self._last_roller else rolls.roller_name(event.roller)
        text = rolls.brief(roller, event.roll, "rolls" if self._plain else "→")

        if again and len(text_of(self._lines[-1].spans)) + len(text) < ROLLS_SHARE_A_LINE_UP_TO:
            self._lines[-1].spans.append(Span("quiet", f".  {text}"))
        else:
            self._add(Line([Span("quiet", text)], ROLL_INDENT, 2))
        # Whoever is last to roll for initiative is named again as they act.
        self._last_roller = GM if event.roll.call.topic == "initiative" else who

    @_tell.register
    def _(self, event: e.Gained) -> None:
        if not self._lines or self._lines[-1].right or self._lines[-1].indent:
            self._add(Line())
        self._lines[-1].right = [Span("gain", f"+{event.experience} exp")]
        self._open = None

    @_tell.register
    def _(self, event: e.Titled) -> None:
        notes = (", " if self._plain else " · ").join(text_of(self._book.spans(note)) for note in event.notes)
        right = [Span("quiet", notes)] if notes else []
        self._block(Line([Span("title", printable(event.title))], right=right))
        self._of_note = []

    @_tell.register
    def _(self, event: e.WaysSeen) -> None:
        """Without styles to mark them, the things worth a look are listed."""
        proper = {being.name.lower(): being.name for being in event.people}
        noted = [proper.get(name, name) for name in dict.fromkeys(self._of_note)] if self._plain else []
        ways = [span for each in event.exits for span in (Span("", ", "), *self._exit(each))][1:]
        lines = [Line(self._book.line("room.of-note", names=noted))] if noted else []
        self._block(*lines, Line([*self._book.line("room.ways"), *ways, Span("", ".")], hang=2))

    def _exit(self, seen: e.Exit) -> list[Span]:
        way = seen.way
        states = list(self._obstacles(way, seen.seen_from))
        line = "way.known" if seen.leads_to else "way.new"
        if states:
            line = "way.barred"
        return self._book.line(line, direction=seen.direction, way=way, room=seen.leads_to, state=states)

    def _obstacles(self, way: Way, here: int) -> Iterator[str]:
        """So far as the hero can tell."""
        lines = []
        if way.blocked:
            yield way.blocked
        if way.has(Trait.WEDGED):
            yield Trait.WEDGED
        if way.has(Trait.TRIED) and way.has(Trait.LOCKED):
            yield Trait.LOCKED
        if way.has(Trait.TRIED) and way.has(Trait.STUCK) and not way.is_bolted_at(here):
            lines.append(f"way.state.{way.sticking}")
        if way.has(Trait.ONE_WAY) and not way.has(Trait.ROPED):
            lines.append("way.state.one-way" if way.leads_from(here) else "way.state.sheer")
        yield from ("".join(span.text for span in self._book.line(line)) for line in lines)

    @_tell.register
    def _(self, event: e.Asked) -> None:
        question = event.question
        prompt = Line(self._book.spans(e.Happened(question.line, question.words)))
        if grounds := question.grounds:
            prompt.spans[:0] = [*self._book.spans(e.Happened(grounds.line, grounds.words)), Span("", " ")]
        if [answer.label for answer in question.answers] == ["yes", "no"]:
            self._block(Line([*prompt.spans, Span("quiet", " (yes or no)")]))
            return
        rows = [
            (
                [Span("quiet", f"{place:>2}  "), Span("thing", printable(answer.label))],
                [Span("", answer.note)],
            )
            for place, answer in enumerate(question.answers, 1)
            if not answer.folded
        ]
        folded = len(question.answers) - len(rows)
        more = [Line(self._book.spans(e.Happened("ask.folded", {"count": folded})))] if folded else []
        self._block(prompt, *columns(rows, indent=1), *more)

    @_tell.register
    def _(self, event: e.Listed) -> None:
        self._block(*columns([(self._label(label), self._book.spans(text)) for label, text in event.rows]))

    def _in_this_setting(self, lines: list[Line]) -> list[Line]:
        """The rules reference keeps the book's own words. Help and `why` take the setting's."""
        for line in lines:
            line.spans = [Span(span.style, renamed(span.text, self._book.names)) for span in line.spans]
        return lines

    def _label(self, label: e.Role) -> list[Span]:
        if isinstance(label, Being | Thing):
            return [Span("thing", printable(capitalized(noun_of(label).name)))]
        return self._book.fill("{label}", {"label": label}, "title")

    @_tell.register
    def _(self, event: e.KitShown) -> None:
        load = event.load
        amount = {"carried": f"{load.carried:.3g}", "limit": f"{load.limit:g}", "unit": load.unit}
        heading = self._book.line("kit.slowed" if load.slowed else "kit.load", who=event.owner, **amount)
        rows = []
        for thing, burden, rating in event.items:
            name = f"{thing.count} {noun_of(thing).name}" if thing.count > 1 else thing.name
            figure = Span("quiet", f"{f'{burden:.3g}' if burden else '-':>4}  ")
            rows.append(([figure, Span("thing", name)], [Span("quiet", _kit_notes(thing, rating))]))

        rows += [
            ([Span("quiet", f"{'':>4}  "), Span("warning", ailment)], [])
            for ailment in event.owner.actor.ailments
        ]
        self._block(Line(with_capital(heading)), *columns(rows, indent=0))

    @_tell.register
    def _(self, event: e.MapShown) -> None:
        self._block(*(maps.in_words if self._plain else maps.drawn)(event.site, event.here))

    @_tell.register
    def _(self, event: e.RegionShown) -> None:
        self._block(*(maps.region_in_words if self._plain else maps.region_drawn)(event.campaign))

    @_tell.register
    def _(self, event: e.Chronicled) -> None:
        """The journal has it."""

    @_tell.register
    def _(self, event: e.JournalShown) -> None:
        rows = [
            ([Span("quiet", f"day {each.day}")], [Span("", chapters.as_told(each))])
            for each in event.entries[-JOURNAL_SHOWN:]
        ]
        self._block(*columns(rows), Line(self._book.line("meta.whole-journal")))

    @_tell.register
    def _(self, event: e.Explained) -> None:
        for roll in event.rolls:
            self._block(*self._in_this_setting(rolls.in_full(roll)))

    @_tell.register
    def _(self, event: e.Consulted) -> None:
        topic = renamed(event.topic, {ours: theirs for theirs, ours in self._book.names.items()})
        page = help.help_page(vocabulary.load_vocabulary(), event.topic) if event.book == "help" else None
        try:
            self._block(
                *self._in_this_setting(page) if page else help.rules_page(self._rules, topic, self._setting)
            )
        except SoloError as error:
            self._sentence(
                self._book.line("help.none") if event.book == "help" else [Span("", printable(str(error)))]
            )
