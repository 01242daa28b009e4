"""Telling one passage of a plot, and whatever it leads to."""

from typing import cast, get_args

from solo.dice import GM
from solo.gm.core.events import Chronicled
from solo.gm.plots import conditions
from solo.gm.plots.live import LivePlot
from solo.gm.plots.outcomes.registry import carry_out
from solo.gm.plots.wording import recited
from solo.packs.plots.entries import Passage
from solo.rules.fiction import Danger, Difficulty, Task
from solo.rules.rolls import D6, Call, Modifier


def play_out(live: LivePlot, passage: Passage, speaker: str = "") -> bool:
    """`speaker` is the role of whoever says its words. Returns False if its test was failed."""
    _tell(live, passage, speaker)
    carry_out(live, passage.does)

    has_passed = not passage.test or _passes(live, passage.test)
    if passage.test and (result := passage.passed if has_passed else passage.failed):
        play_out(live, result, speaker)
    if case := next((each for each in passage.case if conditions.holds(live, each.when)), None):
        play_out(live, case, speaker)
    for each in passage.also:
        if conditions.holds(live, each.when):
            play_out(live, each, speaker)
    return has_passed


def play_out_again(live: LivePlot, passage: Passage, speaker: str) -> bool:
    """What has happened before is routine, and stays out of the journal."""
    events = live.play.events
    before = len(events)
    has_passed = play_out(live, passage, speaker)
    events[before:] = [
        each for each in events[before:] if not (isinstance(each, Chronicled) and each.kind == "quote")
    ]
    return has_passed


def _tell(live: LivePlot, passage: Passage, speaker: str) -> None:
    """A blank line in the text begins a new paragraph."""
    play = live.play
    for place, paragraph in enumerate(passage.text.split("\n\n") if passage.text else ()):
        if place:
            play.pause()
        if paragraph.strip():
            play.events.append(recited(live, " ".join(paragraph.split())))
            play.chronicle_last()
    if not passage.says:
        return

    words = recited(live, passage.says)
    name = live.casting(speaker).name if speaker else ""
    if speaker and (being := live.being(speaker)):
        play.say(being, words)
        play.chronicle_all([words], "quote")
    else:
        play.tell("plot.said" if name else "plot.quoted", name=name, words=words)
        play.chronicle_last()


def _passes(live: LivePlot, test: str) -> bool:
    """A task falls to whoever is best at it, a save to the hero, and luck to the GM's d6."""
    play = live.play
    if test.startswith("luck "):
        chance = Modifier("the chance of it", conditions.amount(live, test.removeprefix("luck ")), "ruling")
        return play.roll(Call(GM, "luck", "exploration", D6, (), "at most", (chance,), "ruling")).success

    kind, _, last = test.rpartition(" ")
    is_graded = last in get_args(Difficulty)
    kind = kind if is_graded else test
    difficulty = cast(Difficulty, last if is_graded else "easy")
    if kind.startswith("save "):
        danger = cast(Danger, kind.removeprefix("save "))
        return play.roll(play.rules.save(play.hero.actor, danger, difficulty, ())).success
    return play.roll(play.best_at(cast(Task, kind), difficulty)[1]).success
