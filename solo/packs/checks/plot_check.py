"""Finding what is wrong with a plot before it is played."""

import re
from collections.abc import Iterator
from typing import get_args

from solo.errors import SoloError
from solo.packs.flaws import Flaw, unagreed
from solo.packs.natures import Conduct
from solo.packs.plots.entries import (
    SHARED_ROLES,
    Choice,
    Incident,
    Objective,
    Option,
    Passage,
    Phrases,
    Plot,
    RoleKind,
    Status,
    each_of,
)
from solo.packs.plots.library import built_in_names
from solo.packs.plots.phrases import (
    CONDITIONS,
    MEASURED,
    MEASURES,
    OUTCOMES,
    READINGS,
    Sum,
    read_condition,
    read_outcome,
    read_sum,
)
from solo.packs.plots.reach import can_be_won
from solo.packs.setting import NOTHING, Setting, find_entry
from solo.rules.coins import COINS
from solo.rules.fiction import Danger, Difficulty, Task
from solo.tables import linked_table, parse_counted

LEVERS = ("weakness", "bargain", "ally", "secret")
REFITTED = ("weapon", "armor")
BRINGING_IN = ("give", "move", "bring")
STOCK_ROWS = ("minions", "thugs", "wild", "peril")
MOST_ENTRIES = {
    "place": 20,
    **dict.fromkeys(("person", "thing", "foes", "pick"), 50),
    **dict.fromkeys(("counter", "sum", "option", "incident", "objective", "ending"), 300),
}
IN_BRACES = re.compile(r"\{(\w+)[^{}]*\}")

Faults = Iterator[str]


def flaws_in(plot: Plot, setting: Setting) -> Iterator[Flaw]:
    """Whether it can be won is asked only of a plot with nothing else wrong."""
    faults: list[tuple[tuple[str, ...], str]] = [((), each) for each in _excesses(plot)]
    faults = faults or [(keys, each) for keys, found in _Checker(plot, setting).parts() for each in found]
    for keys, message in list(dict.fromkeys(faults)) or [((), each) for each in _dead_ends(plot)]:
        what, _, fix = message.partition(". ")
        where = f"has a fault in {'.'.join(keys)}: " if keys else "has a fault: "
        quoted = re.search(r"'([^']+)'|(\{\w+)", what)
        word = (quoted[1] or quoted[2]) if quoted else "".join(keys[-1:])
        yield Flaw(where + what, f"{fix}." if fix else "See docs/plots.md.", word)


def loot_in(plot: Plot) -> Iterator[str]:
    passages = (each for _, passage in _passages(plot) for each in passage.within())
    outcomes = (read_outcome(phrase) for passage in passages for phrase in each_of(passage.does))
    return (outcome.words[0] for outcome in outcomes if outcome.kind == "loot")


def flaws_in_placing_the_prize(plot: Plot) -> Iterator[Flaw]:
    """For a goal whose prize starts nowhere, so that only its plot can bring it in."""
    passages = (each for _, passage in _passages(plot) for each in passage.within())
    outcomes = {tuple(phrase.split()[:2]) for each in passages for phrase in each_of(each.does)}
    names = {"prize", *(name for name, pick in plot.pick.items() if "prize" in pick.of)}
    is_handed_over = any((kind, name) in outcomes for kind in BRINGING_IN for name in names)
    if not is_handed_over and all(each.carries not in names for each in plot.foes.values()):
        fix = 'Add ends = "home" to start it in the lair, or have the plot `give` or `move` it.'
        yield Flaw("has a `prize` that is never put anywhere", fix, "prize")


def _passages(plot: Plot) -> Iterator[tuple[tuple[str, ...], Passage]]:
    yield from ((("option", name), each) for name, each in plot.option.items())
    yield from ((("incident", name), each) for name, each in plot.incident.items())
    yield from ((("ending", name), each) for name, each in plot.ending.items())
    yield from ((("epilogue",), each) for each in plot.epilogue)


def _excesses(plot: Plot) -> Faults:
    for section, most in MOST_ENTRIES.items():
        if (count := len(getattr(plot, section))) > most:
            yield f"it has {count:,} of `{section}`, and the limit is {most}. Split it in two"


def _dead_ends(plot: Plot) -> Faults:
    if all(each.result == "over" for each in plot.ending.values()):
        return
    if not can_be_won(plot):
        yield 'no ending with `result = "won"` can be reached'
        return
    for person in (*plot.person, "ally"):
        if not can_be_won(plot, without=person):
            yield f"it cannot be won once {person} is dead. Give another way, or one for `gone {person}`"
    if all(each.when for each in plot.objective.values()):
        yield "one objective must have no `when`, so that `goal` always has something to say"


class _Checker:
    def __init__(self, plot: Plot, setting: Setting) -> None:
        self.plot = plot
        self.setting = setting
        self.roles = SHARED_ROLES | plot.own_roles
        self.numbers = {*READINGS, *plot.counter, *plot.sum, *plot.option, *plot.incident}
        passages = (each for _, passage in _passages(plot) for each in passage.within())
        conditional: list[Passage | Objective | Status] = [*passages, *plot.objective.values(), *plot.status]
        recalled = " ".join(text for each in conditional for text in each_of(each.when))
        self.words = {*self.roles, *self.numbers, *plot.words, "hero"}
        self.words |= {*re.findall(r"remembered (\w+)", recalled)}

    def parts(self) -> Iterator[tuple[tuple[str, ...], Faults]]:
        plot = self.plot
        yield (), self._names()
        yield (), self._condition(plot.levers or [])
        yield from self._cast()
        yield from ((("words", name), self._text(text)) for name, text in plot.words.items())
        for section, sums in (("counter", plot.counter), ("sum", plot.sum)):
            yield from (((section, name), self._amount(each, section)) for name, each in sums.items())
        for row in plot.status:
            yield ("status",), self._condition(row.when)
            yield ("status",), self._text(row.label, row.text, *row.cues)
        for name, objective in plot.objective.items():
            yield ("objective", name), self._condition(objective.when)
            yield ("objective", name), self._text(objective.text, *objective.hints, also="places")
            yield from ((("objective", name), self._word("role", each)) for each in each_of(objective.at))
        for keys, passage in _passages(plot):
            yield from ((keys, self._passage(each)) for each in passage.within())
        for name in plot.option:
            yield ("option", name), self._heading(name)
        for topic, lines in plot.talk.items():
            yield ("talk", topic), self._text(*(line for each in lines.values() for line in each_of(each)))

    def _names(self) -> Faults:
        plot = self.plot
        sections = (plot.place, plot.person, plot.thing, plot.foes, plot.pick, plot.words)
        names = [
            name for each in (*sections, plot.counter, plot.sum, plot.option, plot.incident) for name in each
        ]
        for name in names:
            is_taken = name in (*SHARED_ROLES, *READINGS, "hero") or (
                name in plot.counter and name in OUTCOMES
            )
            if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
                yield f"{name!r} must be one word, in small letters, digits and _"
            elif is_taken or names.count(name) > 1:
                yield f"the name {name!r} is taken. Rename it"
        if plot.pace < 1:
            yield "`pace` must be a day or more"

    def _cast(self) -> Iterator[tuple[tuple[str, ...], Faults]]:
        plot = self.plot
        for name in plot.place:
            yield ("place", name), self._place(name)
        for name, person in plot.person.items():
            yield ("person", name), self._word("place", person.at or "town")
            yield ("person", name), self._text(person.scene, person.look, person.pitch, also="who")
        for name, thing in plot.thing.items():
            yield ("thing", name), self._word("place", thing.at or "town")
            yield ("thing", name), self._text(thing.called, thing.look, thing.writing)
        for name, foes in plot.foes.items():
            yield ("foes", name), self._word("place", foes.at or "town")
            yield ("foes", name), self._word("thing", foes.carries or "prize")
            yield ("foes", name), self._row(foes.row)
            yield ("foes", name), self._text(foes.activity, also="foes")
            yield ("foes", name), (f"it {each.message}. {each.fix[:-1]}" for each in unagreed(foes.activity))
        for name in plot.pick:
            yield ("pick", name), self._pick(name)

    def _place(self, name: str) -> Faults:
        place = self.plot.place[name]
        earlier = [*SHARED_ROLES, *list(self.plot.place)[: list(self.plot.place).index(name)]]
        if place.kind == "spot" and not (place.title and place.text):
            yield "a spot needs a `title` and a `text`"
        if place.theme and place.theme not in self.setting.theme:
            yield f"there is no theme {place.theme!r}"
        if place.beside and (place.beside not in earlier or self.roles[place.beside] != "place"):
            yield f"`beside` must name a place that comes before it, and {place.beside!r} does not"

    def _pick(self, name: str) -> Faults:
        pick = self.plot.pick[name]
        earlier = list(self.plot.pick)[: list(self.plot.pick).index(name)]
        if len(pick.of) <= len(pick.unlike):
            yield "`of` has too few values to pick from"
        if not set(pick.unlike) <= set(earlier):
            yield "`unlike` must name picks that come before it"
        if any(self.roles.get(value) == "pick" for value in pick.of):
            yield "a pick cannot stand for another pick"

    def _heading(self, name: str) -> Faults:
        options = self.plot.option
        option = options[name]
        if option.under and option.under not in list(options)[: list(options).index(name)]:
            yield f"`under` must name an option that comes before it, and {option.under!r} does not"
        does_something = option.text or option.does or option.test or option.gold or option.days
        if any(each.under == name for each in options.values()) and (
            does_something or option.wise is not None
        ):
            yield "it is a heading, and so only lists the options under it. Move the rest to one of those"

    def _row(self, row: str) -> Faults:
        if row in STOCK_ROWS or self._kinds_of(row) == {"faction"}:
            return
        for _, name in parse_counted(row):
            if find_entry(self.setting.creature, name) is None:
                yield f"there is no creature {name!r}"

    def _passage(self, passage: Passage) -> Faults:
        yield from self._condition(passage.when)
        yield from self._text(passage.text, passage.says)
        for phrase in each_of(passage.does):
            yield from _naming(phrase, self._outcome(phrase))
        if passage.test:
            yield from _naming(passage.test, self._test(passage.test))
        elif passage.passed or passage.failed:
            yield "`passed` and `failed` need a `test`"

        if isinstance(passage, Choice):
            yield from self._choice(passage)
        if isinstance(passage, Option | Incident) and passage.party:
            yield from self._word("role", passage.party)
        if isinstance(passage, Option) and passage.at:
            yield from self._word("place", passage.at)
        if isinstance(passage, Incident) and passage.pressing and not passage.road:
            yield "`pressing` needs `road = true`"
        choices = passage.choice if isinstance(passage, Incident) else []
        if choices and all(each.when or each.gold for each in choices):
            yield "one choice must have no `when` and no `gold`, so that there is always an answer"

    def _choice(self, choice: Choice) -> Faults:
        yield from self._text(choice.label, choice.note, choice.sure, *choice.cues, *choice.examples)
        yield from self._amount(choice.gold)
        yield from self._condition(choice.wise or [])
        for word in re.findall(r"\w+", " ".join(each_of(choice.wise or []))):
            if word in self.plot.pick:
                yield f"`wise` may use only what the player can see, and {word} is a pick. Set a counter"

    def _test(self, test: str) -> Faults:
        if test.startswith("luck "):
            yield from self._sum(read_sum(test.removeprefix("luck ")))
            return
        kind = re.sub(rf" ({'|'.join(get_args(Difficulty))})$", "", test)
        known = [*get_args(Task), *(f"save {each}" for each in get_args(Danger))]
        if kind not in known:
            yield f"there is no such test. Choose from: {', '.join(known)}, luck N"

    def _condition(self, phrases: Phrases) -> Faults:
        for phrase in each_of(phrases):
            yield from _naming(phrase, self._clauses(phrase))

    def _clauses(self, phrase: str) -> Faults:
        for clause in (clause for clauses in read_condition(phrase) for clause in clauses):
            if clause.kind == "is":
                yield from self._is(*clause.words)
            for kind, word in zip(CONDITIONS.get(clause.kind, ()), clause.words, strict=False):
                yield from self._word(kind, word)
            for each in clause.sums:
                yield from self._sum(each)
                if any(re.fullmatch(r"\d+d\d+", term.word) for term in each):
                    yield "a condition cannot roll dice. Roll them into a counter, or use a `test`"

    def _is(self, name: str, value: str) -> Faults:
        pick = self.plot.pick.get(name)
        yield from self._word("role", name)
        if pick and value not in pick.of and value not in self.plot.pick:
            yield f"{name} is never {value!r}. It can be: {', '.join(pick.of)}"

    def _outcome(self, phrase: str) -> Faults:
        outcome = read_outcome(phrase)
        yield from self._sum(outcome.amount)
        if outcome.kind == "cast":
            yield from self._recasting(*outcome.words)
        if outcome.kind not in OUTCOMES and outcome.words[0] not in self.plot.counter:
            yield f"there is no counter {outcome.words[0]!r}"
        for kind, word in zip(OUTCOMES.get(outcome.kind, ()), outcome.words, strict=False):
            yield from self._word(kind, word)

    def _recasting(self, name: str, role: str) -> Faults:
        picks = self.plot.pick
        values = set(picks[role].of) if role in picks else {role}
        if name not in picks or not values <= set(picks[name].of):
            yield f"{name!r} is not a pick that can stand for {role}"

    def _amount(self, amount: int | str, section: str = "") -> Faults:
        def terms() -> Faults:
            total = read_sum(str(amount))
            yield from self._sum(total)
            if section and any(term.word in self.plot.sum for term in total):
                yield f"a {section} cannot be made from a sum. Write it out"

        return _naming(str(amount), terms())

    def _sum(self, total: Sum) -> Faults:
        for term in (each for each in total if not each.word[0].isdigit()):
            name, _, measure = term.word.partition(".")
            if measure and measure not in MEASURES:
                yield f"there is no measure {measure!r}. Choose from: {', '.join(MEASURES)}"
            elif measure in ("", "ago") and name not in self.numbers:
                yield f"there is no counter, option or incident {name!r}"
            elif measure not in ("", "ago"):
                yield from self._word(MEASURED.get(measure, "role"), name)

    def _kinds_of(self, name: str) -> set[RoleKind | None]:
        pick = self.plot.pick.get(name)
        return {self.roles.get(each) for each in pick.of} if pick else {self.roles.get(name)}

    def _word(self, kind: str, word: str) -> Faults:
        known = {
            "lever": LEVERS,
            "slot": REFITTED,
            "feature": self.setting.feature,
            "conduct": get_args(Conduct),
            "trait": self.setting.traits,
            "plot": [*self.setting.plot, *built_in_names()],
        }
        if kind in known and word not in known[kind]:
            yield f"there is no {kind} {word!r}"
        elif kind == "role" and word not in self.roles:
            yield f"there is no role {word!r}"
        elif kind in get_args(RoleKind) and self._kinds_of(word) != {kind}:
            yield f"{word!r} is not a role of the kind `{kind}`"
        elif kind == "loot":
            yield from self._loot(word)

    def _loot(self, loot: str) -> Faults:
        for _, name in parse_counted(loot):
            link = linked_table(name)
            is_known = link in self.setting.table if link else find_entry(self.setting.item, name)
            if not is_known and name not in (*COINS, NOTHING):
                yield f"there is no {'table' if link else 'item'} {name!r}"

    def _text(self, *texts: str, also: str = "") -> Faults:
        for name in IN_BRACES.findall(" ".join(texts)):
            if name.lower() not in self.words and name.lower() != also:
                yield f"{{{name}}} is not a role, a counter or anything remembered"


def _naming(phrase: str, faults: Faults) -> Faults:
    try:
        yield from (f"in {phrase!r}, {fault}" for fault in faults)
    except SoloError as error:
        yield f"in {phrase!r}, {error}"
