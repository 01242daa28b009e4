"""Acting a part: a deed that no rule covers and that changes nothing, which the GM simply lets happen."""

from solo.gm import phases
from solo.gm.actions.registry import ACTIONS
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Verdict
from solo.packs.materials import load_lexicon
from solo.parser.adjuncts.frames import is_qualified
from solo.parser.deciding import Act, Confirm, Decision, Incomplete, Lost, intent_in
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.naming.matching import Match
from solo.parser.outline import Outline, Phrase
from solo.rules.traits import Trait
from solo.speech.classifier import SURE
from solo.world.things import Thing

# How likely it must be that the sentence is only a gesture
OVER_A_REFUSAL = 0.15
OVER_A_GUESS = 0.45


def as_an_emote(outline: Outline, decision: Decision) -> Intent | None:
    """In place of the decision, if that would ask, refuse or guess about something that needs no rule."""
    sentence = outline.sentence
    play = sentence.scene.play
    if play.state.battle or play.dark or not _can_be_told_back(outline):
        return None

    named = {each: outline.named_by(each) for each in outline.phrases}
    is_surely_one = LikelyVerbs(sentence.text).of_a_gesture >= SURE
    absent = (each for each, match in named.items() if match is None)
    if any(_would_have_to_be_here(outline, each, is_surely_one) for each in absent):
        return None
    if not _is_better_than(outline, decision, named):
        return None

    deed = sentence.text[sentence.tokens[outline.verb].start :].strip(" .,!")
    subjects = (each for each in named.values() if each and each.referent.where not in ("self", "carried"))
    subject = min(subjects, key=lambda each: each.referent.where == "room", default=None)
    if subject is None:
        return Intent(Verb.EMOTE, text=deed)
    return Intent(Verb.EMOTE, subject.referent.subject.id, text=deed, detail=subject.detail)


def _can_be_told_back(outline: Outline) -> bool:
    """It is an everyday deed that is done here and now, and has no figure that would have to be true."""
    sentence = outline.sentence
    scene = sentence.scene
    verb = sentence.tokens[outline.verb]
    is_a_verb = verb.word in sentence.vocabulary.everyday_verbs and not verb.article
    has_a_figure = any(
        word.isdecimal() or word in scene.words.groups["money"].split() for word in sentence.words
    )
    is_said = (
        "?" in sentence.text or '"' in sentence.text or not {"you", "your"}.isdisjoint(sentence.text.split())
    )
    deed = " ".join(sentence.words[outline.verb : outline.end])
    is_a_wonder = LikelyVerbs(sentence.text).is_a_wonder
    return is_a_verb and not (has_a_figure or is_said or is_a_wonder or is_qualified(deed))


def _would_have_to_be_here(outline: Outline, phrase: Phrase, is_surely_a_gesture: bool) -> bool:
    """As a sword, a door or a goblin would. A hat or a jig is taken for granted, and so may a flower be."""
    scene = outline.sentence.scene
    if outline.is_of_the_hero(phrase) or outline.heads(phrase)[-1].word in scene.words.body_parts:
        return False
    for head in outline.heads(phrase):
        word = head.word
        matter = load_lexicon().matter(word)
        is_a_trifle = (matter is None or matter.size == "small") and not scene.absent.kinds_of((word,))
        if any(word in each for each in scene.descriptions) or (
            is_surely_a_gesture and is_a_trifle and head.article
        ):
            continue
        is_a_name = outline.sentence.text[head.start].isupper() and not head.article
        is_furniture = word in scene.words.furnishings and scene.play.site.kind == "town"
        is_solid = not scene.is_idle(word) and (matter or scene.absent.kinds_of((word,)))
        if (is_solid and not is_furniture) or (is_a_name and not phrase.preposition):
            return True
        is_pointed_at = head.article == "the" or word in scene.words.pronouns
        if word in scene.vocabulary.direction_of or (word == "one" and not is_surely_a_gesture):
            return True
        if is_pointed_at and not (is_furniture or scene.is_idle(word)):
            return True
    return False


def _is_better_than(outline: Outline, decision: Decision, named: dict[Phrase, Match | None]) -> bool:
    play = outline.sentence.scene.play
    intent = intent_in(decision)
    chance = LikelyVerbs(outline.sentence.text).of_a_gesture
    things = (
        (match, phrase)
        for phrase, match in named.items()
        if match
        and not (match.referent.where == "carried" and chance >= OVER_A_GUESS and not play.opposition)
    )
    if any(_has_rules_of_its_own(*each) for each in things):
        return False

    if (
        isinstance(decision, Lost | Confirm)
        and intent
        and intent.verb in LikelyVerbs(outline.sentence.text).at_least(SURE)
    ):
        return intent.verb not in ACTIONS

    objects = outline.objects
    is_about_no_thing = bool(objects) and all(_is_no_thing(outline, each, named[each]) for each in objects)
    if isinstance(decision, Lost | Incomplete | Confirm):
        is_of_the_hero = bool(objects) and all(map(outline.is_of_the_hero, objects))
        return is_of_the_hero or chance >= (OVER_A_REFUSAL if is_about_no_thing else OVER_A_GUESS)
    if not isinstance(decision, Act) or intent is None or (intent.text and not decision.remark):
        return False
    if intent.missing:
        return is_about_no_thing or chance >= OVER_A_REFUSAL
    if intent.verb not in ACTIONS:
        # A gesture's own reply speaks only of its target, and would leave out the rest.
        return len(named) > (intent.target is not None)
    if decision.remark or phases.verdict(play, intent) is Verdict.ABSURD:
        return chance >= OVER_A_GUESS
    return False


def _is_no_thing(outline: Outline, phrase: Phrase, match: Match | None) -> bool:
    return match is None or match.referent.where == "self" or outline.is_of_the_hero(phrase)


def _has_rules_of_its_own(match: Match, phrase: Phrase) -> bool:
    """To say that it was handled, when nothing was set off or moved, would be untrue."""
    thing = match.referent.subject
    if match.referent.where in ("foe", "band", "way"):
        return not phrase.preposition or match.referent.where == "way"
    if not isinstance(thing, Thing):
        return False
    is_moved = not phrase.preposition and (not thing.fixed or thing.has(Trait.CONTAINER))
    return is_moved or (thing.fixed and bool(thing.uses or thing.trap))
