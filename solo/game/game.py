"""A command goes one way: line, intent, GM, events, prose, save."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING, Self

import msgspec

from solo import lazy_modules
from solo.game import undo
from solo.game.journal import write_up
from solo.game.mentions import remember_things_told
from solo.game.migrations import state_in
from solo.game.reply import ClauseResult, Mode, Reply
from solo.game.session import Session
from solo.game.setup import setting_for
from solo.game.snapshots import Proofreader, decode
from solo.gm import referee
from solo.gm.body import experience
from solo.gm.core.events import Event, Happened, Rolled
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play, Shelf
from solo.gm.core.state import State, UndoPoint
from solo.gm.core.verbs import Verb
from solo.narration.narrator import Narrator
from solo.narration.page import Line
from solo.narration.phrasebook import Phrasebook, load_lines
from solo.packs.setting import renamed
from solo.rules.books import open_book
from solo.storage import Slot, Summary
from solo.storage.database import Damaged, Record
from solo.storage.shelf import FileShelf, MemoryShelf
from solo.words.printable import printable

if TYPE_CHECKING:
    from solo.parser.parser import Parser

LONGEST_PAUSE = 300
"""Seconds between commands beyond which the player is taken to have been away."""
MOST_FACES_OFFERED = 20
MODE_OF_SITE: dict[str, Mode] = {"town": "town", "wild": "travel", "site": "explore"}


class Game:
    def __init__(self, state: State, slot: Slot | None = None, plain: bool = True) -> None:
        self.slot = slot
        self.plain = plain
        self._proofreader = Proofreader()
        self._saved = b""
        self.rules = open_book(state.options.book, state.options.house)
        shelf: Shelf = FileShelf(slot.folder) if slot else MemoryShelf()
        self.session = Session(
            state, self.rules, cache(partial(setting_for, state.options)), shelf, self._recall
        )
        self._before_last_command = b""

    @classmethod
    def start(cls, state: State, slot: Slot | None = None, plain: bool = True) -> tuple[Self, Reply]:
        game = cls(state, slot, plain)
        return game, game._answered([game.session.attempt(Intent(Verb.BEGIN))])

    @classmethod
    def resume(cls, slot: Slot, plain: bool = True) -> tuple[Self, Reply]:
        def revive(record: Record) -> tuple[Self, Reply]:
            try:
                game = cls(state_in(record, slot.folder), slot, plain)
                return game, game.recap()
            except Exception as error:  # Whatever a hand-edited state trips over, it is not a game.
                raise Damaged(str(error) or type(error).__name__) from error

        loaded: tuple[tuple[Self, Reply], str] = slot.load(revive)
        (game, reply), notice = loaded
        FileShelf(slot.folder).clear_drafts()
        if notice:
            reply.lines[:0] = [*game.narrate([Happened("meta.notice", {"text": notice}, "warning")]), Line()]
        return game, reply

    @property
    def state(self) -> State:
        """For reading. A refusal goes back to the last save, which would undo a change made here."""
        return self.session.state

    def recap(self) -> Reply:
        """Told from a copy, so that leaving and coming back changes nothing."""
        copy = self.session.copy()
        play = copy.play()
        referee.recap(play)
        if copy.state.throws:
            play.events += copy.pending()

        lines = self._narrator(copy.state).narrate(play.events)
        return Reply("asked" if self.mode == "question" else "done", None, lines)

    def send(self, line: str, seconds: float = 0) -> Reply:
        """Answer one line. If anything goes wrong, saving included, the game stays as it was."""
        if isinstance(self.session.shelf, FileShelf):
            self.session.shelf.sweep()

        with self.session.whole_line(self._saved) as before:
            backup_is_wanted = undo.was_the_last_line(self.state.memory)
            awaited = self.state.throws or self.state.question
            line = undo.with_typo_mended(printable(line).strip(), self.state.memory)
            steps = self._read(line)
            self._keep_count(steps, seconds)

            is_a_command = undo.is_a_new_command(self.state, steps, awaited)
            memory = self.state.memory
            if is_a_command:
                memory.undo = UndoPoint(line, memory.lines, memory.interpreted)
            memory.lines += 1

            reply = self._answered(steps, backup_is_wanted)
            if is_a_command:
                self._before_last_command = before
            return reply

    def _keep_count(self, steps: list[ClauseResult], seconds: float) -> None:
        state = self.state
        play = self.play()
        last = steps[-1]
        if 0 < seconds < LONGEST_PAUSE and state.made and not state.ending:
            experience.clock(play, seconds)
            last.events += play.events
        if last.status == "done":
            state.step += 1
        remember_things_told(play, [event for step in steps for event in step.events])

    def _recall(self, line: int) -> State | None:
        states = [decode(self._before_last_command)] if self._before_last_command else self._earlier_saves()
        return next((state for state in states if state.memory.lines == line), None)

    def _earlier_saves(self) -> Iterator[State]:
        if self.slot is None:
            return
        for record in self.slot.earlier_records():
            with suppress(Damaged, msgspec.DecodeError):
                yield state_in(record, self.slot.folder)

    def _read(self, line: str) -> list[ClauseResult]:
        """A line that gets nowhere has cost nothing, so it can be tried again in the GM's own words."""
        reworded = renamed(line.lower(), self.state.synonyms)
        if reworded != line.lower() and not self._gets_somewhere(line) and self._gets_somewhere(reworded):
            line = reworded
        return _read_line(self.session, line)

    def _gets_somewhere(self, line: str) -> bool:
        return _read_line(self.session.copy(), line)[0].status in ("done", "asked")

    def _answered(self, steps: list[ClauseResult], backup_is_wanted: bool = False) -> Reply:
        """The save comes after the prose, which notes the wordings used, and before anything is shown."""
        events = [event for step in steps for event in step.events]
        rolls = [event.roll for event in events if isinstance(event, Rolled) and event.roll.faces]
        for step in steps:
            if step.status == "done":
                write_up(self.session, step, self._phrasebook(self.state))
        narrator = self._narrator(self.state)
        reply = Reply(steps[-1].status, steps[-1].verb, narrator.narrate(events), rolls)
        if narrator.last_said:
            conversation = self.state.conversation
            conversation.said_before = conversation.last_said
            conversation.last_said = narrator.last_said
            conversation.last_said_by = narrator.last_said_by
        if self.slot:
            saved = self._proofreader.checked(self.state)
            self.slot.save(self.summary(), saved, keep_backup=backup_is_wanted)
            self._saved = saved
        return reply

    def play(self) -> Play:
        """For looking at the game. Nothing done through it is saved or rolled for real."""
        return self.session.play()

    def parser(self) -> "Parser":
        from solo.game.commands import parser_for

        return parser_for(self.session)

    def warm_up(self) -> None:
        """Load what the first command will need. It changes nothing, and any fault can wait until then."""
        with suppress(Exception):
            _read_line(self.session.copy(), Verb.LOOK)

    def _phrasebook(self, state: State) -> Phrasebook:
        return Phrasebook(
            load_lines(state.options.setting), state.options.seed, state.memory.counts, state.names
        )

    def _narrator(self, state: State) -> Narrator:
        return Narrator(self._phrasebook(state), self.rules, self.session.setting, self.plain)

    def narrate(self, events: list[Event]) -> list[Line]:
        return self._narrator(self.state).narrate(events)

    @property
    def mode(self) -> Mode:
        state = self.state
        if state.question or state.throws:
            return "question"
        if state.ending:
            return "over"
        if state.battle:
            return "combat"
        return "talk" if state.memory.talking else MODE_OF_SITE[state.site.kind]

    def choices(self) -> list[str]:
        """Commands that will be done or asked now, enough to finish the game with."""
        state = self.state
        if throws := state.throws:
            totals = range(throws.count, throws.count * throws.sides + 1)
            return ["roll", *map(str, totals[:MOST_FACES_OFFERED])]
        if state.question:
            return [answer.label for answer in state.question.answers]
        return self.parser().choices()

    def line_for(self, intent: Intent) -> str:
        """What to type to have it done just now."""
        answers = self.state.question.answers if self.state.question else ()
        labels = [answer.label for answer in answers if answer.intent == intent]
        return labels[0] if labels else self.parser().spell_out(intent)

    def summary(self) -> Summary:
        state = self.state
        hero = state.hero
        campaign = state.campaign
        who = "a hero in the making"
        if state.made:
            who = f"{hero.name}, level {hero.level} {self.play().calling(hero)}"

        ending = None if state.question else state.ending
        return Summary(
            who,
            state.options.book,
            state.site.title,
            state.turn,
            ending,
            campaign.fallen if campaign else [],
            state.met,
        )


def _read_line(session: Session, line: str) -> list[ClauseResult]:
    lazy_modules.catch_up()
    from solo.game.lines import read_line  # The parser is not needed until the first prompt is answered.

    return read_line(session, line)
