"""What a plot's conditions and numbers come to, in the game as it stands. None of this changes anything.

Dozens are asked after every command, so each phrase is turned once into a function of the live plot.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import floor
from typing import cast

from msgspec import Struct

from solo.dice import parse_formula
from solo.gm.body import inventory
from solo.gm.people import reputation, rumors
from solo.gm.plots.live import LivePlot
from solo.gm.story import quest_items
from solo.packs.plots.entries import Phrases, each_of
from solo.packs.plots.phrases import COMPARISONS, Clause, Sum, read_condition, read_sum
from solo.rules.coins import GOLD
from solo.rules.traits import Trait
from solo.rules.values import Sheet
from solo.world.region import distance

LONG_AGO = 999
FAR_AWAY = 99
PHRASES_KEPT = 512
"""More than the plots of one goal have."""

Test = Callable[[LivePlot], object]
Reading = Callable[[LivePlot], int]


class _Asked(Struct, frozen=True):
    """A clause, ready to be asked."""

    test: Test
    names: tuple[str, ...] | None
    """The plot's own counters and sums in it. None if it asks anything of the world."""


def holds(live: LivePlot, phrases: Phrases) -> bool:
    return bool(_test_of(phrases if isinstance(phrases, str) else tuple(phrases))(live))


def left_to_ask(live: LivePlot, phrases: Phrases) -> Test | None:
    """A test without the clauses that the plot's counters settle. None if those rule it out."""
    left = []
    for phrase in each_of(phrases):
        ways = [way for clauses in _ways_of(phrase) if (way := _unsettled(live, clauses))]
        if not ways:
            return None
        left.append(_any_of(ways))
    return _all_of(left)


def _unsettled(live: LivePlot, clauses: Sequence[_Asked]) -> Test | None:
    left = []
    for clause in clauses:
        if not _is_counted(live, clause.names):
            left.append(clause.test)
        elif not clause.test(live):
            return None
    return _all_of(left)


def _is_counted(live: LivePlot, names: tuple[str, ...] | None) -> bool:
    """Whether these come to nothing but whole numbers and the plot's counters."""
    if names is None:
        return False
    sums = live.plot.sum
    return sums.keys().isdisjoint(names) or all(
        _is_counted(live, _names_in(read_sum(sums[name]))) for name in names if name in sums
    )


@lru_cache(PHRASES_KEPT)
def _names_in(terms: Sum) -> tuple[str, ...] | None:
    names = tuple(term.word for term in terms if not term.word.isdecimal())
    return names if all(name.isidentifier() and name not in READINGS for name in names) else None


def _always(live: LivePlot) -> bool:
    return True


def _all_of(tests: Sequence[Test]) -> Test:
    tests = [test for test in tests if test is not _always]
    if len(tests) < 2:
        return tests[0] if tests else _always

    def all_hold(live: LivePlot) -> bool:
        for test in tests:  # noqa: SIM110 (a loop is quicker)
            if not test(live):
                return False
        return True

    return all_hold


def _any_of(tests: Sequence[Test]) -> Test:
    if len(tests) == 1:
        return tests[0]

    def any_holds(live: LivePlot) -> bool:
        for test in tests:  # noqa: SIM110
            if test(live):
                return True
        return False

    return any_holds


@lru_cache(PHRASES_KEPT)
def _test_of(phrases: str | tuple[str, ...]) -> Test:
    if isinstance(phrases, tuple):
        return _all_of(list(map(_test_of, phrases)))
    return _any_of([_all_of([clause.test for clause in way]) for way in _ways_of(phrases)])


@lru_cache(PHRASES_KEPT)
def _ways_of(phrase: str) -> tuple[tuple[_Asked, ...], ...]:
    return tuple(tuple(map(_asked, clauses)) for clauses in read_condition(phrase))


@lru_cache(PHRASES_KEPT)
def _asked(clause: Clause) -> _Asked:
    test = _comparison(clause) if clause.sums else _question(clause)
    names = _names_in(clause.sums[0] + clause.sums[1]) if clause.sums else None
    return _Asked((lambda live: not test(live)) if clause.negated else test, names)


def _question(clause: Clause) -> Test:
    ask = CONDITIONS[clause.kind]
    word, *others = clause.words
    return (lambda live: ask(live, word, *others)) if others else (lambda live: ask(live, word))


def _comparison(clause: Clause) -> Test:
    compare = COMPARISONS[clause.kind]
    left, right = map(_reading_of, clause.sums)
    if all(term.word.isdecimal() for term in clause.sums[1]):
        limit = _fixed_part(clause.sums[1])
        return lambda live: compare(left(live), limit)
    return lambda live: compare(left(live), right(live))


def amount(live: LivePlot, written: int | str) -> int:
    return written if isinstance(written, int) else int(_reading_in(written)(live))


def total(live: LivePlot, terms: Sum) -> int:
    return int(_reading_of(terms)(live))


def number(live: LivePlot, word: str) -> int:
    return int(_reading_named(word)(live))


@lru_cache(PHRASES_KEPT)
def _reading_in(text: str) -> Reading:
    return _reading_of(read_sum(text))


def _fixed_part(terms: Sum) -> int:
    return sum(term.factor * int(term.word) for term in terms if term.word.isdecimal())


def _reading_of(terms: Sum) -> Reading:
    if len(terms) == 1 and terms[0].factor == 1 and not terms[0].word.isdecimal():
        return _reading_named(terms[0].word)
    fixed = _fixed_part(terms)
    varying = [(term.factor, _reading_named(term.word)) for term in terms if not term.word.isdecimal()]

    def add_up(live: LivePlot) -> int:
        result = fixed
        for factor, reading in varying:
            result += factor * reading(live)
        return result

    return add_up


def _reading_named(word: str) -> Reading:
    """Only an outcome has dice in it."""
    if word[0].isdigit():
        return lambda live: live.play.dice.total(parse_formula(word))
    if word in READINGS:
        return READINGS[word]
    name, _, measure = word.partition(".")
    if measure:
        measured = MEASURES[measure]
        return lambda live: measured(live, name)

    def counter_or_sum(live: LivePlot) -> int:
        sums = live.plot.sum
        return _reading_in(sums[word])(live) if word in sums else live.run.counts.get(word, 0)

    return counter_or_sum


def _is(live: LivePlot, role: str, value: str) -> bool:
    return live.value_of(role) == (live.value_of(value) if value in live.plot.pick else value)


def is_at(live: LivePlot, role: str) -> bool:
    place = live.place_of(role)
    return place is not None and place.cell == live.campaign.cell


def _is_known(live: LivePlot, role: str) -> bool:
    place = live.place_of(role)
    return place is not None and place.known


def _is_visited(live: LivePlot, role: str) -> bool:
    place = live.place_of(role)
    return place is not None and place.left_on >= live.quest.began


def _has(live: LivePlot, role: str) -> bool:
    return live.play.carries(live.casting(role).name) is not None


def _is_placed(live: LivePlot, role: str) -> bool:
    """Lying in the lair's innermost room, with nobody watching it."""
    play = live.play
    is_clear = play.opposition is None or play.opposition.alert == "distracted"
    name = live.casting(role).name
    return is_clear and quest_items.in_the_vault(play) and any(each.name == name for each in play.room.things)


def _is_gone(live: LivePlot, role: str) -> bool:
    folk = live.folk(role)
    is_mourned = live.meant_by(role) == "kin" and live.quest.goal.mourned
    return is_mourned or live.casting(role).fate == "gone" or bool(folk and folk.gone)


def _is_beaten(live: LivePlot, role: str) -> bool:
    if live.meant_by(role) == "villain":
        return bool(live.quest.fate)
    return live.casting(role).fate == "beaten"


def _is_holder(live: LivePlot, faction: str, place: str) -> bool:
    power = live.power(faction)
    return power is not None and live.casting(place).id in power.holds


CONDITIONS: dict[str, Callable[..., object]] = {
    "is": _is,
    "at": is_at,
    "known": _is_known,
    "visited": _is_visited,
    "facing": lambda live, role: live.being(role),
    "has": _has,
    "lacks": lambda live, role: live.casting(role).name and not _has(live, role),
    "mislaid": lambda live, role: live.is_mislaid(role),
    "placed": _is_placed,
    "gone": _is_gone,
    "freed": lambda live, role: live.is_freed(role),
    "joined": lambda live, role: any(each.name == live.casting(role).name for each in live.play.party),
    "beaten": _is_beaten,
    "befriended": lambda live, role: (band := live.band(role)) and band.stance == "friendly",
    "gained": lambda live, lever: lever in live.quest.gained,
    "pressed": lambda live, lever: lever in live.quest.pressed,
    "holds": _is_holder,
    "carries": lambda live, trait: any(trait in each.traits for each in live.play.carried),
    "plain": lambda live, slot: inventory.plain_gear(live.play, slot),
    "terrain": lambda live, name: live.campaign.region.terrain[live.campaign.cell] == name,
    "remembered": lambda live, word: word in live.campaign.remembered,
}


def _levers_to_hand(live: LivePlot) -> int:
    """Those that have been gained, less any that has been left somewhere unused."""
    quest = live.quest
    unused = [each for each in quest_items.ITEM_LEVERS if each in quest.gained and each not in quest.pressed]
    return len(quest.gained) - len([each for each in unused if not _has(live, each)])


def _health(live: LivePlot) -> int:
    hero = live.play.hero
    return 100 * hero.hp // live.play.rules.max_hp(hero.sheet)


def _magic(live: LivePlot) -> int:
    magic = live.play.rules.magic
    return magic.points(live.play.hero.sheet)[0] if magic else 0


def _count_carried(live: LivePlot, trait: Trait) -> int:
    return sum([each.count for each in live.play.carried if trait in each.traits])


def _ransom(live: LivePlot) -> int:
    """A goal whose price changes keeps it in a counter, so that other plots know not to spend it."""
    return live.campaign.plots[0].counts.get("owed", live.quest.goal.ransom // GOLD)


READINGS: dict[str, Reading] = {
    "day": lambda live: 1 + live.campaign.day - live.run.began,
    "stage": lambda live: live.quest.stage,
    "night": lambda live: not live.play.state.until_night,
    "gold": lambda live: live.play.hero.coins // GOLD,
    "food": lambda live: _count_carried(live, Trait.EDIBLE),
    "lights": lambda live: _count_carried(live, Trait.LIGHT),
    "hungry": lambda live: live.campaign.hungry_days,
    "party": lambda live: len(live.play.party),
    "level": lambda live: live.play.hero.level,
    "level_due": lambda live: live.play.rules.level_due(live.play.hero.sheet),
    "health": _health,
    "magic": _magic,
    "levers": _levers_to_hand,
    "resolve": lambda live: live.quest.resolve,
    "besieged": lambda live: live.quest.besieged,
    "inside": lambda live: not live.play.room.safe,
    "innermost": lambda live: live.play.room.key == "vault",
    "depth": lambda live: live.play.room.level,
    "explored": lambda live: len([room for room in live.play.site.rooms if room.visited and not room.safe]),
    "wild": lambda live: live.campaign.place is None,
    "peace": lambda live: live.play.opposition is None,
    "lessons": lambda live: cast(Sheet, live.play.hero.sheet).lessons,
    "rumors": lambda live: len(rumors.to_be_overheard(live.play)),
    "doorstep": lambda live: live.play.site.kind == "site" and live.play.room is live.play.site.entrance,
    "sorcery": lambda live: live.play.rules.magic is not None,
    "goals": lambda live: live.campaign.goals_ended,
    "captive": lambda live: live.quest.goal.captive,
    "siege": lambda live: live.quest.goal.siege,
    "ransom": _ransom,
}


def _ago(live: LivePlot, name: str) -> int:
    return live.campaign.day - live.run.days[name] if name in live.run.days else LONG_AGO


def _away(live: LivePlot, role: str) -> int:
    place = live.place_of(role)
    return distance(live.campaign.cell, place.cell) if place else FAR_AWAY


def _regard(live: LivePlot, role: str) -> int:
    """The town's is that of the middle one of its people."""
    if power := live.power(role):
        return power.regard
    if role == "town":
        regards = sorted(reputation.regard(live.play, each) for each in live.campaign.townsfolk())
        return floor(regards[len(regards) // 2]) if regards else 0
    folk = live.folk(role)
    return floor(reputation.regard(live.play, folk)) if folk else live.casting(role).regard


def _strength(live: LivePlot, role: str) -> int:
    power = live.power(role)
    return power.strength if power else 0


def _places(live: LivePlot, role: str) -> int:
    power = live.power(role)
    return len(power.holds) if power else 0


MEASURES: dict[str, Callable[[LivePlot, str], int]] = {
    "ago": _ago,
    "away": _away,
    "held": _has,
    "regard": _regard,
    "strength": _strength,
    "places": _places,
}
