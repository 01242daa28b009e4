"""A command goes one way: line, intent, GM, events, prose, save."""

from dataclasses import dataclass, field
from typing import Self

import msgspec

from solo.dice import Dice, FacesNeeded, RealDice, SeededDice
from solo.game.reply import Mode, Reply, Status
from solo.game.setup import setting_named
from solo.gm import experience, referee
from solo.gm.deeds import Pace
from solo.gm.events import Asked, Event, Happened, Paused, Query, Refusal, Rolled
from solo.gm.intents import Intent, Question
from solo.gm.offers import offers
from solo.gm.play import Play
from solo.gm.state import HERO, NamedRoll, State, Throws
from solo.language.answering import answer_in, faces_in
from solo.language.dice_talk import roller_name
from solo.language.narrator import Narrator
from solo.language.page import Line, printable
from solo.language.parser import Ambiguous, Parser, Unknown
from solo.language.phrasebook import Phrasebook, load_lines
from solo.language.vocabulary import load_vocabulary
from solo.packs.setting import Setting
from solo.rules.books import open_book
from solo.storage import Slot, Summary
from solo.storage.slot import Damaged

LONGEST_LINE = 500
LONGEST_PAUSE = 300
"""Seconds between commands beyond which the player is taken to have been away."""

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(State).decode


@dataclass
class Step:
    """How one clause of a line went."""

    status: Status
    verb: str | None
    events: list[Event] = field(default_factory=list)
    startled: bool = False


class Game:
    def __init__(self, state: State, slot: Slot | None = None, plain: bool = True) -> None:
        self.state, self.slot, self.plain = state, slot, plain
        self.rules = open_book(state.options.book, state.options.house)
        self._saved = _encode(state)

    @classmethod
    def start(cls, state: State, slot: Slot | None = None, plain: bool = True) -> tuple[Self, Reply]:
        game = cls(state, slot, plain)
        return game, game._answered([game._attempt(Intent("begin"))])

    @classmethod
    def resume(cls, slot: Slot, plain: bool = True) -> tuple[Self, Reply]:
        def revive(saved: bytes) -> tuple[Self, Reply]:
            try:
                game = cls(_decode(saved), slot, plain)
                return game, game.recap()
            except Exception as error:  # Whatever a hand-edited state trips over, it is not a game.
                raise Damaged(str(error) or type(error).__name__) from error

        loaded: tuple[tuple[Self, Reply], str] = slot.load(revive)
        (game, reply), notice = loaded
        if notice:
            reply.lines[:0] = [*game.narrate([Happened("meta.notice", {"text": notice}, "warning")]), Line()]
        return game, reply

    def recap(self) -> Reply:
        """Told from a copy, so that leaving and coming back changes nothing."""
        copy = Game(_decode(self._saved), plain=self.plain)
        play = copy.play()
        referee.recap(play)
        play.events += [_dice_wanted(copy.state.throws)] if copy.state.throws else []
        return Reply("asked" if self.mode == "question" else "done", None, copy.narrate(play.events))

    def send(self, line: str, seconds: float = 0) -> Reply:
        """Answer one line. If anything goes wrong, saving included, the game stays as it was."""
        try:
            steps = self._steps(printable(line).strip())
            if seconds < LONGEST_PAUSE and self.state.made and not self.state.ending:
                play = self.play()
                experience.clock(play, seconds)
                steps[-1].events += play.events
            self.state.step += steps[-1].status == "done"
            return self._answered(steps)
        except BaseException:
            self.state = _decode(self._saved)
            raise

    def _steps(self, line: str) -> list[Step]:
        if len(line) > LONGEST_LINE:
            return [Step("unknown", None, [Happened("unknown.long")])]
        if answered := self._as_answer(line):
            return [answered]
        steps = []
        clauses = self.parser().clauses(line)
        while clauses:
            clause = clauses.pop(0)
            steps.append(self._clause(clause))
            if clauses and (steps[-1].status != "done" or steps[-1].startled or self.mode != "explore"):
                steps[-1].events += [Paused(), Happened("meta.chain-stopped", {"rest": clauses[0].strip()})]
                break
            steps[-1].events.append(Paused())
        return steps

    def _as_answer(self, line: str) -> Step | None:
        state = self.state
        if throws := state.throws:
            faces = faces_in(line, throws)
            if faces is None and line.lower() == "roll":
                faces = SeededDice(state.options.seed, "proxy", state.draws, len(throws.faces)).roll(
                    throws.count, throws.sides
                )
            return self._attempt(throws.intent, [*throws.faces, faces], throws.told) if faces else None
        if not state.question:
            return None
        intent = answer_in(line, state.question, load_vocabulary())
        if intent is None and state.question.open_verb and line and line.lower() not in referee.ALWAYS:
            intent = Intent(state.question.open_verb, text=line)
        return self._attempt(intent) if intent else None

    def _clause(self, clause: str) -> Step:
        memory = self.state.memory
        parsed = self.parser().parse(clause)
        if isinstance(parsed, Intent) and parsed.verb == "again":
            if not memory.last:
                return Step("refused", "again", [Happened("refuse.no-again")])
            parsed = self.parser().parse(clause := memory.last)
        memory.unfinished = ""
        if isinstance(parsed, Unknown):
            return Step("unknown", None, self._reminder() or [parsed.event])
        verb = parsed.verb
        if self.state.throws and verb not in referee.ALWAYS:
            return Step("refused", verb, self._reminder())
        if isinstance(parsed, Ambiguous):
            if self.mode == "over" or (self.state.question and self.state.question.insists):
                return self._attempt(Intent(verb))
            possible = tuple(each for each in parsed.question.answers if self._would_work(each.intent))
            if len(possible) > 1:
                self.state.question = Question(parsed.question.line, possible)
                return Step("asked", verb, [Asked(self.state.question)])
            parsed = (possible or parsed.question.answers)[0].intent
        step = self._attempt(parsed)
        if referee.verb_named(verb).pace is not Pace.FREE:
            self.state.memory.last = clause
        if step.status == "refused" and not (parsed.target or parsed.missing):
            self.state.memory.unfinished = clause
        return step

    def _would_work(self, intent: Intent) -> bool:
        """Tried on a copy, so that the player is asked which one only when it matters."""
        return Game(_decode(_encode(self.state)))._attempt(intent).status != "refused"

    def _reminder(self) -> list[Event]:
        """The question that is holding things up, if one is."""
        state = self.state
        if state.throws:
            return [Happened("dice.invalid"), _dice_wanted(state.throws)]
        return (
            [Happened("ask.not-an-answer"), Asked(state.question)]
            if state.question and state.question.insists
            else []
        )

    def _attempt(self, intent: Intent, faces: list[tuple[int, ...]] | None = None, told: int = 0) -> Step:
        """Carry out an intent, or else leave everything as it was."""
        before, state = _encode(self.state), self.state
        seeded = SeededDice(state.options.seed, "dice", state.draws)
        in_hand = state.options.real_dice and (state.made or not state.options.quick)
        play = self.play(RealDice(HERO, faces or [], seeded) if in_hand else seeded)
        if faces:
            state.throws = None
        try:
            referee.perform(play, intent)
        except Refusal as refusal:
            self.state = _decode(before)
            self.state.throws = None if faces else self.state.throws
            return Step("refused", intent.verb, [refusal.event, *self._reminder()[1:]])
        except Query as query:
            self.state = _decode(before)
            self.state.question, self.state.throws = query.question, None
            return Step("asked", intent.verb, [Asked(query.question)])
        except FacesNeeded as needed:
            self.state = _decode(before)
            throws = Throws(intent, needed.count, needed.sides, needed.purpose, faces or [], len(play.events))
            self.state.throws = throws
            return Step("asked", intent.verb, [*play.events[told:], _dice_wanted(throws)])
        state.draws += seeded.used
        self._remember_rolls(play.events, intent)
        return Step("done", intent.verb, play.events[told:], play.startled)

    def _remember_rolls(self, events: list[Event], intent: Intent) -> None:
        rolls = [
            NamedRoll(roller_name(each.roller), each.roll) for each in events if isinstance(each, Rolled)
        ]
        memory = self.state.memory
        if rolls or referee.verb_named(intent.verb).pace is not Pace.FREE:
            memory.rolls, memory.rolls_are_fresh = rolls or memory.rolls, bool(rolls)

    def _answered(self, steps: list[Step]) -> Reply:
        """The save comes after the prose, which notes the wordings used, and before anything is shown."""
        events = [event for step in steps for event in step.events]
        rolls = [event.roll for event in events if isinstance(event, Rolled) and event.roll.faces]
        reply = Reply(steps[-1].status, steps[-1].verb, self.narrate(events), rolls)
        saved = _encode(self.state)
        if self.slot:
            self.slot.save(self.summary(), saved)
        self._saved = saved
        return reply

    def setting(self) -> Setting:
        return setting_named(self.state.options.setting)

    def play(self, dice: Dice | None = None) -> Play:
        return Play(self.state, self.rules, dice or SeededDice(), self.setting)

    def parser(self) -> Parser:
        return Parser(load_vocabulary(), self.play())

    def narrate(self, events: list[Event]) -> list[Line]:
        book = Phrasebook(load_lines(), self.state.options.seed, self.state.memory.counts)
        return Narrator(book, self.rules, self.setting, self.plain).narrate(events)

    @property
    def mode(self) -> Mode:
        state = self.state
        if state.question or state.throws:
            return "question"
        return "over" if state.ending else "combat" if state.battle else "explore"

    def choices(self) -> list[str]:
        """Commands that will be done or asked now, enough to finish the game with."""
        state = self.state
        if state.throws:
            totals = range(state.throws.count, state.throws.count * state.throws.sides + 1)
            return ["roll", *map(str, totals[:20])]
        if state.question:
            return [answer.label for answer in state.question.answers]
        parser = self.parser()
        return list(dict.fromkeys(parser.spell_out(intent) for intent in offers(parser.play)))

    def summary(self) -> Summary:
        state, hero = self.state, self.state.hero
        who = (
            f"{hero.name}, level {hero.level} {self.rules.calling(hero.sheet)}"
            if state.made
            else "a hero in the making"
        )
        return Summary(who, state.options.book, state.site.title, state.turn, state.ending)


def _dice_wanted(throws: Throws) -> Happened:
    line = "dice.wanted" if throws.count == 1 else "dice.several-wanted"
    return Happened(line, {"dice": f"{throws.count}d{throws.sides}", "purpose": throws.purpose})
