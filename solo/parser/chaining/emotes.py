"""Acting a part: a deed that no rule covers and that changes nothing, which the GM simply lets happen."""

from solo.gm import phases
from solo.gm.actions.registry import ACTIONS
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Verdict
from solo.packs.materials import load_lexicon
from solo.parser.adjuncts.frames import is_qualified
from solo.parser.adjuncts.sentence import Sentence
from solo.parser.deciding import Act, Confirm, Decision, Incomplete, Lost, intent_in
from solo.parser.guessing.outline import Outline, Phrase
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.naming.matching import Match
from solo.parser.scene import Scene
from solo.parser.tokens import Token
from solo.rules.traits import Trait
from solo.speech.classifier import SURE
from solo.world.things import Thing

# How likely it must be that the sentence is only a gesture
OVER_A_REFUSAL = 0.15
OVER_A_GUESS = 0.45

Named = dict[Phrase, Match | None]


def as_an_emote(outline: Outline, decision: Decision) -> Intent | None:
    """In place of the decision, if that would ask, refuse or guess about something that needs no rule."""
    sentence = outline.sentence
    play = sentence.scene.play
    if play.state.battle or play.dark or not _can_be_told_back(outline):
        return None

    likely = LikelyVerbs(sentence.text)
    named = {each: outline.named_by(each) for each in outline.phrases}
    if likely.is_a_wonder or _would_be_untrue(outline, named, likely.of_a_gesture):
        return None
    if not _is_better_than(outline, decision, named, likely):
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
    verb = sentence.tokens[outline.verb]
    if verb.article or verb.word not in sentence.vocabulary.everyday_verbs:
        return False

    if any(each.article == "some" and each.word in sentence.known.prepositions for each in sentence.tokens):
        return False  # "Rub some in" is of something that would be used up.

    money = sentence.known.groups["money"].split()
    has_a_figure = any(word.isdecimal() or word in money for word in sentence.words)
    is_said = any(mark in sentence.text for mark in '?"') or not {"you", "your"}.isdisjoint(
        sentence.text.split()
    )
    deed = " ".join(sentence.words[outline.verb : outline.end])
    return not (has_a_figure or is_said or is_qualified(deed))


def _would_be_untrue(outline: Outline, named: Named, chance: float) -> bool:
    """It names something that is not here, or that would have to be moved or set off."""
    may_fiddle_with_kit = chance >= OVER_A_GUESS and not outline.sentence.scene.play.opposition
    for phrase, match in named.items():
        if match is None and not _is_taken_for_granted(outline, phrase, is_sure=chance >= SURE):
            return True
        is_only_fiddled_with = may_fiddle_with_kit and match is not None and match.referent.where == "carried"
        if match and not is_only_fiddled_with and _has_rules_of_its_own(match, phrase):
            return True
    return False


def _is_taken_for_granted(outline: Outline, phrase: Phrase, is_sure: bool) -> bool:
    """A hat or a jig is, and a flower if this is surely a gesture. A sword, a door or a goblin is not."""
    heads = outline.heads(phrase)
    if outline.is_of_the_hero(phrase) or heads[-1].word in outline.sentence.known.body_parts:
        return True
    is_someone = not phrase.preposition and any(_is_a_name(outline.sentence, each) for each in heads)
    return not is_someone and all(_needs_no_seeing(outline.sentence.scene, each, is_sure) for each in heads)


def _is_a_name(sentence: Sentence, noun: Token) -> bool:
    is_described = any(noun.word in each for each in sentence.scene.descriptions)
    return sentence.text[noun.start].isupper() and not (noun.article or is_described)


def _needs_no_seeing(scene: Scene, noun: Token, is_sure: bool) -> bool:
    word = noun.word
    matter = load_lexicon().matter(word)
    is_known_elsewhere = bool(scene.absent.kinds_of((word,)))
    is_a_trifle = (matter is None or matter.size == "small") and not is_known_elsewhere
    if any(word in each for each in scene.descriptions) or (is_sure and is_a_trifle and noun.article):
        return True
    if word in scene.vocabulary.direction_of or (word == "one" and not is_sure):
        return False
    if scene.is_idle(word) or (word in scene.words.furnishings and scene.play.site.kind == "town"):
        return True
    return not (matter or is_known_elsewhere or noun.article == "the" or word in scene.words.pronouns)


def _is_better_than(outline: Outline, decision: Decision, named: Named, likely: LikelyVerbs) -> bool:
    chance = likely.of_a_gesture
    intent = intent_in(decision)
    objects = outline.objects
    is_about_no_thing = bool(objects) and all(_is_no_thing(outline, each, named[each]) for each in objects)

    if isinstance(decision, Lost | Incomplete | Confirm):
        if intent and intent.verb in likely.at_least(SURE):
            return intent.verb not in ACTIONS
        is_of_the_hero = bool(objects) and all(map(outline.is_of_the_hero, objects))
        return is_of_the_hero or chance >= (OVER_A_REFUSAL if is_about_no_thing else OVER_A_GUESS)

    if not isinstance(decision, Act) or intent is None or (intent.text and not decision.remark):
        return False
    if intent.missing:
        return is_about_no_thing or chance >= OVER_A_REFUSAL
    if intent.verb not in ACTIONS:
        # A gesture's own reply speaks only of its target, and would leave out the rest.
        return len(named) > (0 if intent.target is None else 1)

    is_absurd = phases.verdict(outline.sentence.scene.play, intent) is Verdict.ABSURD
    return (is_absurd or decision.remark is not None) and chance >= OVER_A_GUESS


def _is_no_thing(outline: Outline, phrase: Phrase, match: Match | None) -> bool:
    return match is None or match.referent.where == "self" or outline.is_of_the_hero(phrase)


def _has_rules_of_its_own(match: Match, phrase: Phrase) -> bool:
    thing = match.referent.subject
    if match.referent.where in ("foe", "band", "way"):
        return not phrase.preposition or match.referent.where == "way"
    if not isinstance(thing, Thing):
        return False
    is_moved = not phrase.preposition and (not thing.fixed or thing.has(Trait.CONTAINER))
    return is_moved or (thing.fixed and bool(thing.uses or thing.trap))
