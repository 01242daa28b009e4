"""A line of English to decisions. docs/architecture.md says which module does which part of that."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from solo.gm.choices import choices
from solo.gm.core.events import Happened
from solo.gm.core.intents import Intent, yes_or_no
from solo.gm.core.play import Play
from solo.parser import costs
from solo.parser.adjuncts.sentence import Sentence
from solo.parser.clauses import Clause, clauses_in, without_its_setting
from solo.parser.commands import spell_out
from solo.parser.deciding import PARTING, Act, Confirm, Decision, Lost, decide, intent_in
from solo.parser.fitting import Fitter
from solo.parser.guessing.offers import guesses
from solo.parser.guessing.outline import Outline
from solo.parser.listed import choice_in
from solo.parser.naming.matching import ANYWHERE
from solo.parser.nouns.phrases import NounPhrases
from solo.parser.purposes import without_its_purpose
from solo.parser.readings import NO_MARKS, Marks, Reading
from solo.parser.scene import Scene
from solo.parser.scoring import ranked_readings
from solo.parser.speech import addresses, biddings, plans, routing, speeches, troop
from solo.parser.tokens import Tokens, tokenize
from solo.speech.parts import parts_in
from solo.speech.purposes import deed_and_purpose
from solo.speech.utterances import sentences_in
from solo.words.patterns import Pattern, Phrase
from solo.words.vocabulary import Vocabulary

MOST_WORDS = 32

_TERSE = re.compile(r"[\w-]+(?: [\w-]+){0,4}")


class Parser:
    def __init__(self, vocabulary: Vocabulary, play: Play) -> None:
        self.vocabulary = vocabulary
        self.play = play
        self.scene = Scene(vocabulary, play)
        self.namer = self.scene.namer
        self._nouns = NounPhrases(self.scene)
        self._plan: str | None = None
        """A line of several clauses that is to be ruled on as a whole."""
        self._listed: dict[str, Intent | None] = {}
        self._speeches: dict[str, speeches.Speech | None] = {}

    def choice_in(self, text: str) -> Intent | None:
        if text not in self._listed:
            self._listed[text] = choice_in(self.scene, text)
        return self._listed[text]

    def clauses(self, line: str) -> list[Clause]:
        """A speech is not split, though a command may follow it."""
        if self.choice_in(line) or routing.as_closing_a_deal(self.scene, line):
            return [Clause(line)]

        if more := routing.a_deal_and_more(self.scene, line):
            return [Clause(each) for each in more]

        line = plans.without_needless_cover(self.scene, without_its_setting(self.scene, line))
        line = addresses.with_its_call_set_off(self.scene, line)
        clauses = clauses_in(self.scene, self._nouns, line)
        is_terse = len(clauses) == 1 and _TERSE.fullmatch(line)
        if is_terse or troop.gives_orders(self.scene, self._nouns, line):
            return clauses

        is_one = clauses == [Clause(line)]
        said, rest = (line, "") if is_one else speeches.split_off(self.scene, line)
        speech = self._speech_in(said)
        if not is_one and plans.is_a_plan(self.scene, line, speech, lambda: self._as_commands(clauses)):
            self._plan = line
            return [Clause(line)]
        if speech is None or (not is_one and all(map(routing.is_a_battle_order, self._as_commands(clauses)))):
            return clauses
        return self._in_a_speech(said, speech, rest) or clauses

    def _in_a_speech(self, said: str, speech: speeches.Speech, rest: str) -> list[Clause] | None:
        """Its orders, or the deal that it ends in, or all of it. None if it only reports a chain of deeds."""
        after = clauses_in(self.scene, self._nouns, rest) if rest else []
        whole = self.decide(said)
        if speech.absentee or routing.is_a_plan(whole):
            return [Clause(said), *after]

        is_talk = routing.is_talk(whole)
        if is_talk or len(parts_in(speech.text)) > 1:
            if orders := self._orders_in(speech):
                return [*orders, *after]
            if speech.listener and (orders := self._orders_in(replace(speech, text=rest))):
                return orders  # With no order before it, what follows a companion's name is theirs to do.
        if not is_talk and speech.is_addressed and (speech.reported_as or not speech.listener):
            return None
        return [Clause(self._closing_deal(said) or said), *after]

    def _orders_in(self, speech: speeches.Speech) -> list[Clause]:
        return [Clause(each) for each in biddings.orders_in(self.scene, speech, self._as_a_command)]

    def _speech_in(self, text: str) -> speeches.Speech | None:
        def commands() -> list[Decision]:
            return self._as_commands(clauses_in(self.scene, self._nouns, text))

        if text not in self._speeches:
            self._speeches[text] = speeches.speech_in(self.scene, self._nouns, text, commands)
        return self._speeches[text]

    def _as_commands(self, clauses: list[Clause]) -> list[Decision]:
        """As they would be read in turn, with "it" for what the clause before was about."""
        decisions: list[Decision] = []
        for clause in clauses:
            before = intent_in(decisions[-1]) if decisions else None
            with self.facing(before.target if before else None):
                decisions.append(self._as_a_command(clause.text))
        return decisions

    def _closing_deal(self, speech: str) -> str:
        """In "Saer sent me. I would like a room.", the last sentence is what matters."""
        *before, last = sentences_in(speech)
        return last if before and routing.is_a_deal(self.scene, self.decide(last)) else ""

    def words(self, text: str) -> Phrase:
        """From the verb onward, with no articles."""
        determiners = self.scene.words.determiners
        words = tuple(each.word for each in tokenize(self.scene, text) if each.word not in determiners)
        while (length := self.vocabulary.lead_ins.length_at(words, 0)) and length < len(words):
            words = words[length:]
        return words

    def turn_to(self, subject: int | None) -> None:
        """From here on, this is what "it" is likeliest to mean."""
        if subject != self.scene.focus:
            self.scene.focus = subject
            self._nouns = NounPhrases(self.scene)

    @contextmanager
    def facing(self, subject: int | None) -> Iterator[None]:
        """Turn to it only for a look ahead."""
        focus = self.scene.focus
        self.turn_to(subject or focus)
        try:
            yield
        finally:
            self.turn_to(focus)

    def readings(self, clause: str, patterns: Sequence[Pattern] | None = None) -> list[Reading]:
        """By these patterns alone, or else by everything that the parser knows."""
        tokens = tokenize(self.scene, clause)
        if not 0 < len(tokens) <= MOST_WORDS:
            return []
        if patterns is None:
            return ranked_readings(self.scene, self._nouns, clause, tokens)
        return Fitter(self.scene, self._nouns, clause, tokens).readings(patterns)

    def decide(self, clause: str, misgivings: Marks = NO_MARKS) -> Decision:
        """`misgivings` come from the rest of the line: something there may bear on this, and was not read."""
        if clause == self._plan:
            return plans.as_a_plan(clause)
        stands_alone = misgivings == NO_MARKS and self.scene.focus is None
        if stands_alone and (choice := self.choice_in(clause)):
            return Act(choice)
        closed = routing.as_closing_a_deal(self.scene, clause) if stands_alone else None
        return closed or self.read(clause, misgivings)

    def read(self, clause: str, misgivings: Marks = NO_MARKS) -> Decision:
        """As a command, as speech and as a plan, with no short cut for the game's own choices."""
        scene = self.scene
        terse = self._as_a_command(clause, misgivings) if _TERSE.fullmatch(clause) else None
        if terse and routing.is_surely_a_command(scene, terse):
            return terse

        speech = self._speech_in(clause)
        if speech and routing.is_surely_talk(speech):
            return routing.as_talk(speech)

        command = terse or self._as_a_command(clause, misgivings)
        if routing.is_a_narrated_command(scene, clause, command):
            return command
        is_in_own_terms = speech is None and routing.is_surely_a_command(scene, command)
        if not is_in_own_terms and plans.is_a_plan(scene, clause, speech, lambda: [command]):
            return plans.as_a_plan(clause)
        return routing.choose(scene, clause, speech, command)

    def _as_a_command(self, clause: str, misgivings: Marks = NO_MARKS) -> Decision:
        tokens = tokenize(self.scene, clause)
        if tokens and self.scene.takes_the_rest(tokens[0].word):
            tokens = tokens[:MOST_WORDS]
        if not tokens or len(tokens) > MOST_WORDS:
            return Lost(Happened("unknown.long" if tokens else "unknown.blank"))

        pronouns = [place for place, token in enumerate(tokens) if token.word in ("it", "them")]
        named_first = self.things_in(tokens[: pronouns[0]]) if pronouns else []
        if named_first != self.scene.named_first:
            self.scene.named_first = named_first
            self._nouns = NounPhrases(self.scene)
        readings = ranked_readings(self.scene, self._nouns, clause, tokens)
        deed = without_its_purpose(self.scene, clause)
        if deed != clause and not (readings and self._is_of_the_deed(readings[0], deed)):
            return _as_a_guess(self.scene, self._as_a_command(deed, misgivings))
        readings = [replace(each, marks=each.marks.in_spite_of(misgivings)) for each in readings]
        return decide(self.scene, clause, tokens, readings)

    def _is_of_the_deed(self, reading: Reading, deed: str) -> bool:
        """It is clear, and did not find its verb in the purpose, as the "pass" of "so I can pass for one"."""
        if reading.marks.doubt or reading.marks.condition:
            return False
        return any(each.intent.verb == reading.intent.verb for each in self.readings(deed))

    def _is_a_question(self, text: str) -> bool:
        return "?" in text or not self.scene.words.questions.isdisjoint(self.words(text)[:1])

    def things_in(self, tokens: Tokens) -> list[int]:
        """Whatever is pointed out with "the" or "that", which a later "it" may mean."""
        pointed_out = bool(tokens) and tokens[0].word == "my"
        found = []
        for token in tokens:
            pointed_out = (
                pointed_out or token.article == "the" or token.word in self.scene.words.demonstratives
            )
            if pointed_out and self.namer.knows(token.word) and not self.scene.is_idle(token.word):
                for match in self.namer.matches((token.word,), ANYWHERE)[:1]:
                    found.append(match.referent.subject.id)
                    self.scene.parts[found[-1]] = match.detail if match.referent.where == "room" else ""
        carried = {thing.id for thing in self.play.carried} if self.play.state.made else set()
        return sorted(found, key=carried.__contains__)

    def plain_deed(self, plan: str) -> Intent | None:
        """What it comes to as one command, with its purpose left off."""
        decision = self._as_a_command(deed_and_purpose(plan)[0])
        intent = intent_in(decision)
        return intent if intent and intent.target is not None and not intent.missing else None

    def outline(self, text: str) -> Outline:
        return Outline(Sentence(self.scene, self._nouns, text, tokenize(self.scene, text)))

    def guesses(self, text: str) -> list[Intent]:
        return guesses(self.outline(without_its_purpose(self.scene, text)), self._is_a_question(text))

    def parse(self, clause: str) -> Intent | None:
        """What would be done at once, if anything."""
        decision = self.decide(clause)
        return decision.intent if isinstance(decision, Act) else None

    def spell_out(self, intent: Intent) -> str:
        return spell_out(self.scene, intent)

    def choices(self) -> list[str]:
        return list(dict.fromkeys(map(self.spell_out, choices(self.play))))

    def is_a_noun_phrase(self, text: str) -> bool:
        tokens = tokenize(self.scene, text)
        meanings = self._nouns.meanings(tokens, (*ANYWHERE, "ware", "place", "region")) if tokens else []
        return any(not each.missing and each.marks.doubt < costs.REAL for each in meanings[:1])


def _as_a_guess(scene: Scene, decision: Decision) -> Decision:
    """Its purpose was not followed, so any other doubt could lose the hero a thing for nothing."""
    if not isinstance(decision, Act) or decision.intent.missing:
        return decision
    intent = decision.intent
    command = spell_out(scene, intent)
    if decision.remark and intent.verb in PARTING:
        return Confirm(intent.verb, yes_or_no("ask.meant", intent, command=command))
    return Act(intent, Happened("unknown.taken-as", {"command": command}), interpreted=True)
