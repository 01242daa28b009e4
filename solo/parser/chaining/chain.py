"""Which clauses of a line are commands, and which only lead up to one, repeat it or remark on it."""

from itertools import pairwise

from msgspec.structs import replace

from solo.gm import phases
from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.registry import ACTIONS
from solo.gm.choices import is_possible
from solo.gm.core.intents import EVERYTHING, Intent, in_turn
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Verdict
from solo.parser import costs
from solo.parser.chaining import emotes
from solo.parser.chaining.stage_business import (
    approach,
    comes_to_nothing,
    gives_a_reason,
    is_a_light,
    is_a_remark,
    is_an_aside_to_friends,
    is_only_a_look,
    is_only_a_posture,
    is_refused_of_scenery,
    is_stage_business,
    names_something,
    prelude,
    taking_up_a_place,
    wonders,
)
from solo.parser.clauses import Clause
from solo.parser.commands import name_for
from solo.parser.deciding import Act, Confirm, Decision, Hold, Lost
from solo.parser.naming.names import words_in
from solo.parser.parser import Parser
from solo.parser.readings import NO_MARKS, Marks
from solo.parser.scene import Scene
from solo.parser.tokens import LONGEST_TERSE, tokenize, words_of
from solo.rules.traits import Trait
from solo.world.things import Thing

GOING = (Verb.SNEAK, Verb.FLEE, Verb.TRAVEL, Verb.LEAVE, Verb.CLIMB)
LEADS_UP_TO: dict[str, tuple[str, ...]] = {
    Verb.DROP: (Verb.SURRENDER, Verb.SHOOT),
    Verb.PUT: (Verb.SHOOT, Verb.PLAY, Verb.DRINK, Verb.OPEN),
    Verb.SHOW: (Verb.GIVE, Verb.THROW, Verb.READ, Verb.EXAMINE),
    Verb.ADVANCE: (Verb.ATTACK, Verb.PUNCH, Verb.GRAPPLE),
    Verb.FILL: (Verb.DRINK,),
    Verb.CLOSE: (Verb.WEDGE,),
    Verb.WAIT: (Verb.LISTEN,),
    Verb.OPEN: (Verb.PEEK, Verb.DRINK, Verb.POUR),
    Verb.PUSH: (Verb.PUSH, Verb.SHOVE),
}
HANDLING = (Verb.TAKE, Verb.PULL, Verb.PUSH, Verb.UNTIE, Verb.FLIP, Verb.HOLD, Verb.REMOVE, "fold")
WHAT_IT_IS_FOR = (
    Verb.READ,
    Verb.EXAMINE,
    Verb.LOOK_BEHIND,
    Verb.SEARCH,
    Verb.OPEN,
    Verb.TAKE,
    Verb.EAT,
    Verb.DRINK,
    "smell",
)
OPENING = (Verb.OPEN, Verb.FORCE, Verb.PICK, Verb.UNLOCK, Verb.SMASH, Verb.SEARCH)
FOLLOW_THROUGH = (Verb.PUSH, Verb.PULL, Verb.FORCE, Verb.OPEN)


class Chain:
    """Each clause is read in the scene that the one before has left, so each step takes a fresh parser."""

    def __init__(self, parser: Parser, clauses: list[Clause]) -> None:
        self.left = clauses
        self._is_alone = len(clauses) == 1
        self._is_narrated = _is_narrated(parser, clauses)
        # Prose, as against a string of terse commands, each of which must work before the next is tried.
        self._is_prose = not self._is_alone and (self._is_narrated or not _are_terse(clauses))
        self._last: Intent | None = None
        self._last_name = ""
        self._lay_here = set() if self._is_alone else _loose_things(parser)
        self._misgivings = _limits_in(parser.scene, clauses[1:])

    def next_step(self, parser: Parser) -> tuple[Clause, Decision] | None:
        """A clause that is not understood comes with those that were passed over, to be guessed at as one."""
        self._turn_to_the_last(parser)
        passed: list[str] = []
        while self.left:
            clause, *self.left = self.left
            if self.left and self._only_leads_up(parser, clause):
                continue

            parser.scene.is_mid_sentence = any(each.join for each in (clause, *self.left[:1]))
            decision = parser.decide(clause.text, self._misgivings)
            if not passed and (emote := self._as_an_emote(parser, clause, decision)):
                _turn_to_what_it_names(parser, clause)
                return clause, Act(emote, interpreted=True)
            if self._is_for_the_contents(decision):
                if not (contents := sorted(_loose_things(parser) - self._lay_here)):
                    continue  # They were pocketed as the lid came up.
                decision = Act(in_turn([Intent(Verb.TAKE, each) for each in contents]), interpreted=True)
            if (
                self.left
                and isinstance(decision, Act)
                and self._only_lays_hands_on_it(parser, decision.intent)
            ):
                continue
            if self._is_alone or not self._passes_over(parser, clause, decision):
                decision = self._joined(parser, self._one_step(parser, decision))
                self._remember(parser, decision)
                is_unsure = not isinstance(decision, Act) or decision.intent.missing
                return (Clause(", ".join([*passed, clause.text])) if is_unsure else clause), decision
            if not isinstance(decision, Hold | Lost) or not decision.is_forbidden:
                passed.append(clause.text)
        return None

    def _remember(self, parser: Parser, decision: Decision) -> None:
        self._last = decision.intent if isinstance(decision, Act) else None
        named = parser.namer.referent(self._last.target) if self._last and self.left else None
        self._last_name = name_for(parser.scene, named) if named else ""

    def _turn_to_the_last(self, parser: Parser) -> None:
        if self._last is None:
            return
        if self._last.target == parser.play.state.room:
            parser.scene.parts[parser.play.state.room] = self._last.detail
        parser.turn_to(_still_here(parser, self._last.target, self._last_name))

    def _as_an_emote(self, parser: Parser, clause: Clause, decision: Decision) -> Intent | None:
        """On the way to something else, it gets no reply but its own telling."""
        if not self._is_narrated or (self.left and parser.play.state.question):
            return None
        emote = emotes.as_an_emote(parser.outline(clause.text), decision)
        return Intent(Verb.EMOTE, text=emote.text) if emote and self.left else emote

    def _only_leads_up(self, parser: Parser, clause: Clause) -> bool:
        """If so, the hero turns to what it names."""
        lead_up = prelude(parser, clause.text) or approach(parser, clause.text, self.left[0].text)
        lead_up = lead_up or (taking_up_a_place(parser, clause.text) if self._is_prose else None)
        if lead_up and lead_up.target:
            parser.scene.parts[lead_up.target] = lead_up.detail
            parser.turn_to(lead_up.target)
        return lead_up is not None

    def _is_for_the_contents(self, decision: Decision) -> bool:
        """In "I open it and take everything", that is not everything in the room."""
        last = self._last
        has_opened_something = last is not None and last.verb in OPENING and last != Intent(Verb.SEARCH)
        is_for_all = isinstance(decision, Act) and decision.intent == Intent(Verb.TAKE, EVERYTHING)
        return is_for_all and self._is_prose and has_opened_something

    def _one_step(self, parser: Parser, decision: Decision) -> Decision:
        """In "go west twice", the second way west is another room's."""
        if not isinstance(decision, Act) or decision.intent.verb not in (Verb.GO, Verb.SNEAK, Verb.BACK):
            return decision
        first, *rest = decision.intent.each
        rest = [Intent(Verb.GO) if each.verb == Verb.BACK else each for each in rest]  # Not there and back.
        self.left = [*(Clause(parser.spell_out(each), "then") for each in rest), *self.left]
        self._is_prose = self._is_prose and not rest
        return replace(decision, intent=first)

    def _joined(self, parser: Parser, decision: Decision) -> Decision:
        """The weapon just drawn is the one to attack with, and the way named next is the one to sneak by."""
        if not isinstance(decision, Act | Confirm):
            return decision
        intent = decision.intent if isinstance(decision, Act) else decision.question.answers[0].intent
        last = self._last
        if isinstance(decision, Act) and last and last.verb == Verb.WIELD and intent.verb == Verb.ATTACK:
            armed = replace(intent, tool=intent.tool or last.target)
            return replace(decision, intent=armed) if is_possible(parser.play, armed) else decision

        named = parser.namer.referent(intent.target)
        lacks_a_way = intent.verb in GOING and (named is None or named.where in ("foe", "band"))
        if not lacks_a_way or not self.left or self.left[0].join not in ("and", ","):
            return decision
        onward = parser.parse(self.left[0].text)
        names_a_way = onward and (onward.target or onward.missing or onward.text)
        if onward is None or onward.verb not in (Verb.GO, *GOING) or not names_a_way:
            return decision

        self.left = self.left[1:]
        if intent.verb in (Verb.SNEAK, Verb.FLEE) and not onward.text:
            onward = replace(onward, verb=intent.verb)
        elif intent.verb == Verb.TRAVEL and onward.verb == Verb.GO and not onward.target:
            onward = Intent(Verb.TRAVEL, text=onward.missing)
        return Act(onward, interpreted=True)

    def _passes_over(self, parser: Parser, clause: Clause, decision: Decision) -> bool:
        if self._last is None and all(self._is_only_a_flourish(parser, each) for each in self.left):
            return False  # It is the point of the line, understood or not.
        if self.left and is_an_aside_to_friends(parser, clause.text, decision):
            return True
        if gives_a_reason(parser, clause.text) or is_a_remark(parser, clause.text, decision):
            _turn_to_what_it_names(parser, clause)
            is_taken_up = self.left and "it" in words_in(self.left[0].text)
            if is_taken_up and parser.scene.focus is None and words_in(clause.text)[0] in ("that", "the"):
                self._misgivings += Marks(doubt=costs.SLIGHT, passed_over=clause.text.strip())
            return True
        if isinstance(decision, Hold | Lost) and decision.is_forbidden:
            # "Don't fight, talk" is to talk. "Don't stop and fight" is neither.
            _turn_to_what_it_names(parser, clause)
            return not (self.left and self._is_forbidden_too(parser, self.left[0]))
        if self.left and (comes_to_nothing(parser, decision) or is_only_a_look(parser, clause, decision)):
            return self._is_only_color(parser, clause, decision)
        return self._adds_nothing(parser, clause, decision)

    def _is_only_a_flourish(self, parser: Parser, clause: Clause) -> bool:
        if not self._is_narrated:
            return False
        emote = emotes.as_an_emote(parser.outline(clause.text), parser.decide(clause.text))
        return emote is not None and emote.target is None

    def _adds_nothing(self, parser: Parser, clause: Clause, decision: Decision) -> bool:
        """It is a command, but only a gesture, a motive or a part of its neighbor."""
        if isinstance(decision, Act):
            meant = decision.intent
        elif readings := parser.readings(clause.text):
            meant = readings[0].intent
        else:
            return False
        is_a_motive = self.left and self.left[0].join == "so" and action_for(meant.verb).pace is Pace.FREE
        has_a_purpose = "to" in parser.words(clause.text)[:2]
        if meant.verb == Verb.UNDO and self._is_narrated and self._last:
            return True  # "I untie the rope and take it back" takes back no command.
        if self._is_prose and (is_a_motive or (is_stage_business(parser.scene, meant) and not has_a_purpose)):
            return True
        is_part = not isinstance(decision, Hold) and self._is_part_of_another(parser, clause, meant)
        if is_part and self.left and not _is_plainly_read(parser, clause):
            self._misgivings += Marks(doubt=costs.TRIFLING, passed_over=clause.text.strip())
        return is_part

    def _is_forbidden_too(self, parser: Parser, clause: Clause) -> bool:
        is_harmful = any(action_for(each.intent.verb).harmful for each in parser.readings(clause.text)[:1])
        return clause.join == "and" or (clause.join == "," and is_harmful)

    def _is_part_of_another(self, parser: Parser, clause: Clause, intent: Intent) -> bool:
        """ "Make camp and sleep" is one night, and "hold out a ration and offer it" one gift."""
        if self.left and self.left[0].join == "and" and self._leads_up_to_the_next(parser, intent):
            _turn_to_what_it_names(parser, clause)
            if intent.target and not is_a_light(parser, intent):
                parser.turn_to(intent.target)
            elif intent.verb == Verb.SHOW and intent.missing:
                _turn_to_what_is_held_out(parser, clause)
            return True

        last = self._last
        if last is None or (clause.join not in ("and", "so") and intent.verb != Verb.UNDO):
            return False
        if last.verb == Verb.GO and intent.verb in (Verb.GO, Verb.CLIMB) and self._is_prose:
            # "Lift the flap and climb down" is one going, and not there and back.
            return not _names_a_way(parser, clause)

        if last.verb == Verb.LEAVE and intent.verb in (Verb.GO, Verb.BACK, Verb.LEAVE):
            # "Get out of here and back to the fire" is one going too.
            named = parser.namer.referent(intent.target)
            return parser.play.room.safe and (named is None or named.where not in ("way", "place", "region"))

        is_paid_already = last.verb == intent.verb == Verb.PAY and last.target is None
        is_the_same = intent.target in (None, last.target) or is_paid_already
        is_the_same_thing = is_the_same and not intent.then and not intent.missing
        if last.verb == Verb.FORCE and intent.verb in FOLLOW_THROUGH:
            return is_the_same_thing
        if last.verb == Verb.OPEN and intent.verb == Verb.SEARCH and intent.target:
            return is_the_same_thing  # Whoever opens a box has been told what is in it.
        is_the_same_verb = intent.verb == last.verb != Verb.ASK
        return is_the_same_verb and is_the_same_thing and intent.tool in (None, last.tool)

    def _only_lays_hands_on_it(self, parser: Parser, intent: Intent) -> bool:
        """In "I pull down the notice and read it", it does not matter whether the notice comes down."""
        named = parser.namer.referent(intent.target)
        if named is None or self.left[0].join not in ("and", ","):
            return False
        is_futile = self._is_prose and phases.verdict(parser.play, intent) is Verdict.ABSURD
        has_no_lid = intent.verb == Verb.OPEN and not getattr(named.subject, "is_closed", False)
        if intent.verb not in HANDLING and not is_futile and not has_no_lid:
            return False
        if named.where not in ("fixed", "room") and intent.verb in ACTIONS:
            return False
        thing = named.subject
        if isinstance(thing, Thing) and (thing.uses or thing.trap or thing.has(Trait.LAID, Trait.TOPPLES)):
            return False

        focus = parser.scene.focus
        parser.scene.parts[named.subject.id] = (
            (intent.called or intent.detail) if named.where == "room" else ""
        )
        parser.turn_to(intent.target)
        following = [each.intent for each in parser.readings(self.left[0].text)[:1]]
        if any(each.verb in WHAT_IT_IS_FOR and each.target == intent.target for each in following):
            return True
        parser.turn_to(focus)
        return False

    def _leads_up_to_the_next(self, parser: Parser, intent: Intent) -> bool:
        if is_only_a_posture(parser, intent):
            return True
        if intent.verb not in LEADS_UP_TO:
            return False
        with parser.facing(intent.target):
            following = parser.readings(self.left[0].text)[:1]
        return any(each.intent.verb in LEADS_UP_TO[intent.verb] for each in following)

    def _is_only_color(self, parser: Parser, clause: Clause, decision: Decision) -> bool:
        """In prose, a clause that comes to nothing is taken for color. It leaves a doubt about the next."""
        scene = parser.scene
        tokens = tokenize(scene, clause.text)
        words = words_of(tokens)
        limits = scene.vocabulary.operators - scene.words.negations
        is_an_order = any(words[0] in words_in(each.name) for each in parser.play.state.companions)
        if not self._is_prose or is_an_order or not limits.isdisjoint(words):
            return False
        if self.left[0].join and wonders(scene, words):
            return False  # The rest of the sentence is part of the question.

        if _leaves_nothing_for_it(parser, clause, self.left[0]):
            return False

        is_a_bare_reply = " ".join(words) in scene.words.no | scene.words.yes
        is_about_something = names_something(scene, tokens) or "?" in clause.text
        nearest = decision.nearest if isinstance(decision, Lost) else None
        if is_about_something and nearest and parser.guesses(clause.text)[:1] == [nearest]:
            return False  # It is likely enough to be asked about for itself.
        if not is_a_bare_reply:
            doubt = costs.SLIGHT if is_refused_of_scenery(parser, decision) else costs.TRIFLING
            passed_over = Marks(doubt=doubt, passed_over=clause.text.strip())
            self._misgivings = self._misgivings.in_spite_of(passed_over)
        _turn_to_what_it_names(parser, clause)
        return True


def _leaves_nothing_for_it(parser: Parser, clause: Clause, following: Clause) -> bool:
    """In "I cut out a badge and show it", there is no badge, and "it" is nothing else."""
    outline = parser.outline(clause.text)
    objects = [each for each in outline.objects if not outline.is_of_the_hero(each)]
    is_a_noun = bool(objects) and outline.sentence.tokens[objects[-1].places[0]].article in ("a", "an")
    return is_a_noun and outline.named_by(objects[-1]) is None and "it" in parser.words(following.text)[:2]


def _loose_things(parser: Parser) -> set[int]:
    return {each.subject.id for each in parser.namer.at("loose")} if parser.play.state.made else set()


def _is_plainly_read(parser: Parser, clause: Clause) -> bool:
    return all(each.marks.doubt <= costs.TRIFLING for each in parser.readings(clause.text)[:1])


def _names_a_way(parser: Parser, clause: Clause) -> bool:
    tokens = tokenize(parser.scene, clause.text)
    headings = parser.vocabulary.direction_of.keys() - {"up", "down", "in", "inside"}
    return names_something(parser.scene, tokens) or not headings.isdisjoint(words_of(tokens))


def _still_here(parser: Parser, subject: int | None, name: str) -> int | None:
    """A thing that was picked up may have joined a stack, and one that was bought is not the shop's."""
    named = parser.namer.referent(subject)
    if not name or (named and named.where != "ware"):
        return subject
    return next(
        (match.referent.subject.id for match in parser.namer.called(words_in(name), ("carried",))), subject
    )


def _turn_to_what_it_names(parser: Parser, clause: Clause) -> None:
    outline = parser.outline(clause.text)
    objects = [match for each in outline.objects if (match := outline.named_by(each))]
    if objects and objects[-1].referent.where not in ("self", "carried"):
        parser.scene.parts[objects[-1].referent.subject.id] = objects[-1].detail
        parser.turn_to(objects[-1].referent.subject.id)
        return
    named = parser.things_in(tokenize(parser.scene, clause.text))
    parser.turn_to(named[0] if named else parser.scene.focus)


def _turn_to_what_is_held_out(parser: Parser, clause: Clause) -> None:
    """After "dangle the sausage under the lion's nose", "it" is the sausage."""
    carried = {thing.id for thing in parser.play.carried}
    named = parser.things_in(tokenize(parser.scene, clause.text))
    parser.turn_to(next((each for each in named if each in carried), parser.scene.focus))


def _limits_in(scene: Scene, later: list[Clause]) -> Marks:
    """ "Hit him, but do not kill him" limits the blow in a way that the GM cannot honor unasked."""
    known = scene.words
    for clause in later:
        pairs = pairwise(words_of(tokenize(scene, clause.text)))
        forbids = any(word in known.verbal_negations and verb not in known.states for word, verb in pairs)
        if forbids and clause.join and len(clause.text.split()) > 2:
            return Marks(doubt=costs.SLIGHT, passed_over=clause.text.strip())
    return NO_MARKS


def _are_terse(clauses: list[Clause]) -> bool:
    return all(len(words_in(each.text)) <= LONGEST_TERSE for each in clauses)


def _is_narrated(parser: Parser, clauses: list[Clause]) -> bool:
    """It is told in the first person."""
    sentences = (words_in(each.text) for each in clauses)
    speakers = parser.scene.words.speakers
    has_a_speaker = any(len(each) > 1 and each[0].split("'")[0] in speakers for each in sentences)
    return has_a_speaker and parser.play.state.made
