"""Carrying out one intent whole, or else leaving everything as it was."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import msgspec
from msgspec.structs import replace

from solo.dice import Dice, FacesNeeded, RealDice, SeededDice
from solo.game.reply import ClauseResult
from solo.game.snapshots import decode, encode
from solo.game.undo import may_undo
from solo.gm import referee
from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.core.events import Asked, Event, Happened, Rolled, Said
from solo.gm.core.happenings import Discussed
from solo.gm.core.intents import Intent, Question, yes_or_no
from solo.gm.core.play import Play, Shelf
from solo.gm.core.state import HERO, NamedRoll, State, Throws
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import AlreadySo, Query, Refusal
from solo.gm.listeners import LISTENERS
from solo.narration.rolls import roller_name
from solo.packs.setting import Setting
from solo.rules.books import Rules


def _nothing_earlier(line: int) -> None:
    return None


def _note_subjects(play: Play) -> None:
    if play.happened(Discussed) or any(isinstance(event, Said) for event in play.events):
        from solo.gm.talk import subjects  # All that anyone knows is not needed until someone speaks.

        subjects.note(play)


class Session(msgspec.Struct):
    """A state, and everything that the GM needs beside it."""

    state: State
    rules: Rules
    setting: Callable[[], Setting]
    shelf: Shelf
    recall: Callable[[int], State | None] = _nothing_earlier
    """The state as it was after the line with this number, if that has been kept."""
    is_silent: bool = False
    """Nobody reads what is said, or will take it up in their own words."""
    _unplayed: bytes = b""
    """The state as this line found it, until the first attempt. Reading a line only nudges its memory."""

    def play(self, dice: Dice | None = None) -> Play:
        return Play(self.state, self.rules, dice or SeededDice(), self.setting, self.shelf, LISTENERS)

    def copy(self) -> "Session":
        return self.with_state(decode(encode(self.state)))

    def with_state(self, state: State) -> "Session":
        return Session(state, self.rules, self.setting, self.shelf, is_silent=self.is_silent)

    @contextmanager
    def whole_line(self, saved: bytes) -> Iterator[bytes]:
        """If anything is raised, the state goes back to what it was. The last save, if any, has that."""
        self._unplayed = before = saved or encode(self.state)
        try:
            yield before
        except BaseException:
            self.state = decode(before)
            raise
        finally:
            self._unplayed = b""

    def _mark(self, way_back: Callable[[], State] | None) -> Callable[[], None]:
        """Returns the way back to this moment. Encoding is a large part of a command, so it is done once."""
        state = self.state
        before = way_back or partial(decode, self._unplayed or encode(state))
        memory = replace(state.memory)
        throws = state.throws
        self._unplayed = b""

        def go_back() -> None:
            self.state = before()
            self.state.memory = replace(memory, counts=self.state.memory.counts)
            self.state.throws = throws

        return go_back

    def attempt(
        self,
        intent: Intent,
        faces: list[tuple[int, ...]] | None = None,
        told: int = 0,
        way_back: Callable[[], State] | None = None,
    ) -> ClauseResult:
        """With real dice, a command is run again from the start each time the player supplies `faces`.

        A caller that can make the present state afresh passes that as `way_back`, and spares a snapshot.
        """
        state = self.state
        state.throws = None if faces else state.throws
        go_back = self._mark(way_back)
        seeded = self._next_dice()
        in_hand = state.options.real_dice and (state.made or not state.options.quick)
        play = self.play(RealDice(HERO, faces or [], seeded) if in_hand else seeded)
        try:
            referee.perform(play, intent)
        except Refusal as refusal:
            go_back()
            return ClauseResult(
                "refused",
                intent.verb,
                [refusal.event, *self.pending()],
                needless=isinstance(refusal, AlreadySo),
            )
        except Query as query:
            go_back()
            return self.ask(intent.verb, query.question)
        except FacesNeeded as needed:
            go_back()
            self.state.throws = Throws(
                intent, needed.count, needed.sides, needed.purpose, faces or [], len(play.events)
            )
            return ClauseResult("asked", intent.verb, [*play.events[told:], *self.pending()])
        state.draws += seeded.used
        if state.made and not self.is_silent:
            _note_subjects(play)
        self._remember_rolls(play.events, intent)
        still_wanted = self.pending() if state.throws and intent.verb != Verb.QUIT else []
        return ClauseResult("done", intent.verb, [*play.events[told:], *still_wanted], play.startled)

    def _next_dice(self) -> SeededDice:
        return SeededDice(self.state.options.seed, "dice", self.state.draws)

    def ask(self, verb: str, question: Question) -> ClauseResult:
        """Only answers that would work are offered. If none would, the player is told why at once."""
        asked = encode(replace(self.state, question=question))
        refusals = {answer: self._refusal_of(answer.intent, asked) for answer in question.answers}
        working = tuple(answer for answer, refusal in refusals.items() if refusal is None)
        if all(answer.intent.verb == Verb.DECLINE for answer in working):
            return ClauseResult("refused", verb, [next(filter(None, refusals.values())), *self.pending()])

        self.state.question = replace(question, answers=working)
        is_cut_to_one = len(working) == 1 < len(question.answers) and working[0].intent.verb != Verb.OPTION
        if is_cut_to_one and not question.insists:  # One answer is no menu.
            self.state.question = yes_or_no("ask.meant", working[0].intent, command=working[0].label)
        if working[0].intent.verb == Verb.PLAN and working[0].intent.sure:
            self.state.memory.plan = working[0].intent
        return ClauseResult("asked", verb, [Asked(self.state.question)])

    def _refusal_of(self, answer: Intent, asked: bytes) -> Event | None:
        """It is tried on a copy of the state in which the question has been put."""
        if answer.verb == Verb.DECLINE:
            return None
        rehearsal = self.with_state(decode(asked))
        try:
            referee.perform(rehearsal.play(self._next_dice()), answer)
        except Refusal as refusal:
            return refusal.event
        except Query:
            pass
        return None

    def undo(self) -> ClauseResult:
        """The dice go back too, so the same act gets the same rolls."""
        now = self.state
        point = now.memory.undo
        before = self.recall(point.before) if point else None
        if point is None or before is None:
            return ClauseResult("refused", Verb.UNDO, [Happened("undo.nothing"), *self.pending()])
        if not may_undo(before, now):
            return ClauseResult("refused", Verb.UNDO, [Happened("undo.stands"), *self.pending()])

        before.step = now.step
        before.memory = replace(before.memory, lines=now.memory.lines, undo=None)
        if before.question and not before.question.insists:
            before.question = None
        self.state = before
        self._unplayed = b""

        play = self.copy().play()
        play.tell("undo.done", line=point.line)
        referee.show_where_things_stand(play)
        return ClauseResult("done", Verb.UNDO, play.events)

    def pending(self) -> list[Event]:
        """Whatever is holding things up, asked again."""
        throws = self.state.throws
        question = self.state.question
        if throws:
            line = "dice.wanted" if throws.count == 1 else "dice.several-wanted"
            wanted = Happened(line, {"dice": f"{throws.count}d{throws.sides}", "purpose": throws.purpose})
            return [wanted, Happened("dice.halved")] if throws.sides == 3 else [wanted]
        return [Asked(question)] if question and question.insists else []

    def _remember_rolls(self, events: list[Event], intent: Intent) -> None:
        rolls = [
            NamedRoll(roller_name(each.roller), each.roll) for each in events if isinstance(each, Rolled)
        ]
        memory = self.state.memory
        if rolls or action_for(intent.verb).pace is not Pace.FREE:
            memory.rolls = rolls or memory.rolls
            memory.rolls_are_fresh = bool(rolls)
