"""Telling a clause that only sets the stage from one that is a command."""

from solo.gm import phases
from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.people.conversing import hearer
from solo.gm.actions.registry import ACTIONS
from solo.gm.choices import is_possible
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Verdict
from solo.parser import costs
from solo.parser.clauses import Clause
from solo.parser.deciding import Act, Decision, Incomplete, Lost
from solo.parser.guessing.misfits import stays_in_the_room
from solo.parser.parser import Parser
from solo.parser.readings import Mood, Reading
from solo.parser.scene import Scene
from solo.parser.speech import orders
from solo.parser.speech.addresses import QUOTED
from solo.parser.speech.said_or_done import SOCIAL
from solo.parser.tokens import Tokens, tokenize
from solo.rules.traits import Trait
from solo.speech.classifier import LIKELY, Family, classify
from solo.speech.utterances import utterance
from solo.world.things import Thing


def wonders(scene: Scene, words: tuple[str, ...]) -> bool:
    frames = (scene.vocabulary.suppositions, scene.vocabulary.requests)
    return words[0] in scene.words.questions or any(
        each.length_at(words, at) for each in frames for at in (0, 1)
    )


def comes_to_nothing(parser: Parser, decision: Decision) -> bool:
    """Whether it makes no sense as a command. One that merely cannot be done just now does make sense."""
    if not isinstance(decision, Act):
        return isinstance(decision, Lost | Incomplete)
    intent = decision.intent
    if intent.missing:
        words = tuple(intent.missing.split())
        is_a_real_noun = words[0] in parser.vocabulary.direction_of or parser.scene.absent.kinds_of(words)
        is_here = len(words) > 1 and parser.namer.is_a_noun(words[0]) and intent.verb == Verb.TAKE
        return intent.verb not in ACTIONS or not (is_a_real_noun or is_here)
    named = parser.namer.referent(intent.target)
    if intent.verb == Verb.HIDE and not (named and named.where == "way"):
        return False  # What follows counts on it.

    is_scenery = named is not None and named.where in ("fixed", "room")
    takes_a_part = intent.verb == Verb.TAKE and (intent.detail or intent.called)
    if is_scenery and (takes_a_part or intent.verb == Verb.DROP):
        return True
    is_absurd = phases.verdict(parser.play, intent) is Verdict.ABSURD
    return is_absurd or is_refused_of_scenery(parser, decision) or _lacks_a_noun(parser, intent)


def is_refused_of_scenery(parser: Parser, decision: Decision) -> bool:
    """As "I climb into the cart" may be. That is no reason to refuse what the hero would do there."""
    if not isinstance(decision, Act) or decision.intent.target != parser.play.state.room:
        return False
    return (
        decision.intent.verb != Verb.LIGHT and phases.verdict(parser.play, decision.intent) is Verdict.NOT_NOW
    )


def is_only_a_look(parser: Parser, clause: Clause, decision: Decision) -> bool:
    """Whether it was taken for a question to the GM, or a look at a noun, for want of any better verb."""
    if not isinstance(decision, Act):
        return False
    if decision.intent.verb == Verb.EXAMINE:
        return not any(map(parser.scene.verb_in, parser.words(clause.text)))
    return action_for(decision.intent.verb).pace is Pace.FREE and decision.remark is not None


def _lacks_a_noun(parser: Parser, intent: Intent) -> bool:
    takes_a_noun = "a" in parser.vocabulary.patterns[intent.verb][0].slots
    return takes_a_noun and intent == Intent(intent.verb) and not is_possible(parser.play, intent)


def is_only_a_posture(parser: Parser, intent: Intent) -> bool:
    """Standing guard with nobody to fight, or getting out something that is neither worn nor wielded."""
    if intent.verb in (Verb.DEFEND, Verb.HOLD):
        return not parser.play.state.battle
    named = parser.namer.referent(intent.target)
    if named is None or not isinstance(named.subject, Thing):
        return False
    if intent.verb == Verb.WIELD:
        return named.where == "carried" and not named.subject.gear
    return intent.verb == Verb.TAKE and (
        named.where == "carried" or not (is_possible(parser.play, intent) or named.where == "loose")
    )


def is_a_light(parser: Parser, intent: Intent) -> bool:
    """A torch is held up to something so as to see that."""
    named = parser.namer.referent(intent.target)
    return named is not None and isinstance(named.subject, Thing) and named.subject.has(Trait.LIT)


def names_something(scene: Scene, tokens: Tokens) -> bool:
    others = (each.word for each in tokens if each.article not in scene.words.possessives)
    return any(scene.namer.is_a_noun(word) and not scene.is_idle(word) for word in others)


def gives_a_reason(parser: Parser, clause: str) -> bool:
    words = parser.words(clause)
    return words[:2] == ("do", "not") and not parser.scene.words.states.isdisjoint(words[2:3])


def is_a_remark(parser: Parser, clause: str, decision: Decision) -> bool:
    """Whether it tells how things are, as "I am tired" and "my torch is nearly out" do."""
    scene = parser.scene
    words = parser.words(clause)
    if len(words) < 2 or "?" in clause:
        return False
    is_under_way = words[1].endswith("ing") and scene.verb_in(words[1])
    has_a_subject = tokenize(scene, clause)[0].article == "the" or words[0] in scene.words.remarks
    is_a_deed = isinstance(decision, Act) and not decision.remark and decision.intent.verb != Verb.EXAMINE
    return has_a_subject and not is_under_way and not is_a_deed


def prelude(parser: Parser, clause: str) -> Intent | None:
    """If a clause only leads up to the next ("I walk over to the chest and…"), what it turns to."""
    if not parser.vocabulary.direction_of.keys().isdisjoint(parser.words(clause)):
        return None

    usual = parser.readings(clause)[:1]
    if any(each.intent.verb in orders.IN_A_FIGHT for each in usual):
        return None
    destinations = (
        parser.namer.referent(each.intent.target) for each in usual if each.intent.verb == Verb.GO
    )
    if any(each and each.where in ("place", "region") for each in destinations):
        return None

    gestures = [each for each in usual if is_stage_business(parser.scene, each.intent)]
    sound = filter(_is_sound, [*parser.readings(clause, parser.vocabulary.preludes), *gestures])
    best = min(sound, key=lambda each: each.cost, default=None)
    return best.intent if best else None


def approach(parser: Parser, clause: str, following: str) -> Intent | None:
    """In "I creep up to the west passage and listen", the hero stops short of going through."""
    if set(parser.words(clause)[-2:]) <= {"to", "toward", "towards", *parser.vocabulary.direction_of}:
        return None  # "To the west" is where the way leads.
    sound = filter(_is_sound, parser.readings(clause, parser.vocabulary.approaches))
    best = min(sound, key=lambda each: each.cost, default=None)
    if best and classify(following).of(Family.DO, (Verb.EXAMINE, Verb.PEEK, Verb.LISTEN)) >= LIKELY:
        return best.intent
    if best is None or any(each.intent.verb == Verb.LOOK for each in parser.readings(following)[:1]):
        return None

    with parser.facing(best.intent.target):
        is_about_it = any(each.intent.target == best.intent.target for each in parser.readings(following)[:1])
    return best.intent if is_about_it else None


def taking_up_a_place(parser: Parser, clause: str) -> Intent | None:
    """In "I creep along the wall and cut him free", the hero goes nowhere."""
    meant = [each.intent for each in parser.readings(clause)[:1]]
    return next((each for each in meant if stays_in_the_room(parser.outline(clause), each)), None)


def is_an_aside_to_friends(parser: Parser, clause: str, decision: Decision) -> bool:
    """ "No." or "Wrong way." before a deed is the player's own remark, which no friend need answer."""
    if not isinstance(decision, Act) or decision.intent.verb != Verb.TELL or decision.intent.target:
        return False
    said = utterance(clause)
    is_for_someone = said.has("you") or said.act in SOCIAL or QUOTED.search(clause)
    being = hearer(parser.play, None, clause)
    return not is_for_someone and being is not None and being.creature is None


def is_stage_business(scene: Scene, intent: Intent) -> bool:
    """It changes nothing, so in the middle of a sentence it needs no reply."""
    return intent.verb not in ACTIONS and intent.verb in scene.words.stage_business


def _is_sound(reading: Reading) -> bool:
    marks = reading.marks
    is_plain = (
        marks.mood is Mood.DO and not marks.condition and marks.doubt < costs.REAL and not marks.prepositions
    )
    return is_plain and not reading.intent.missing and not reading.lacks and not reading.intent.then
