"""Weighing again what the patterns have found, in the light of the likely verb."""

from msgspec.structs import replace

from solo.gm.actions.lookup import action_for
from solo.gm.actions.things.features import is_for
from solo.gm.choices import is_possible
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.parser import costs
from solo.parser.adjuncts.sentence import Sentence
from solo.parser.guessing.misfits import is_fitted, unless_a_misfit
from solo.parser.guessing.outline import Outline
from solo.parser.guessing.verbs import LikelyVerbs, akin_to
from solo.parser.naming.matching import ANYWHERE
from solo.parser.readings import Marks, Reading
from solo.parser.tokens import Token
from solo.speech.language import number_in

LONGEST_NAME_OF_NOTHING = 2

# How likely the verb must be
TO_DOUBT = 0.1
TO_BEAR_OUT = 0.4
"""A pattern that has left some words over is then acted on."""
TO_RIVAL = 0.8
"""It then competes with a clear reading by another verb."""
TO_OVERRULE = 0.93
"""It then puts in doubt any reading by an unlikely verb that sets a phrase aside."""


def reweighed(outline: Outline, likely: LikelyVerbs, found: list[Reading], is_plain: bool) -> list[Reading]:
    """No doubt is lifted unless the sentence is plain, with no negation, condition or question in it."""
    sentence = outline.sentence
    readings = [_borne_out(sentence, likely, each) for each in found] if is_plain else found
    readings = [_unless_strained(outline, likely, unless_a_misfit(outline, each)) for each in readings]
    readings = [_unless_refused_for_nothing(sentence, likely, each) for each in readings]
    return _places_preferred(sentence, readings)


def is_clear(reading: Reading) -> bool:
    """That a noun is not here is clear only if nothing had to be set aside to say so."""
    allowed = 0 if reading.intent.missing else costs.TRIFLING
    return reading.marks.doubt <= allowed and not reading.lacks


def _borne_out(sentence: Sentence, likely: LikelyVerbs, reading: Reading) -> Reading:
    """Words that were passed over matter little if they name no rival, and the verb is likely anyway."""
    marks = reading.marks
    intent = reading.intent
    is_likely = (likely.of(intent.verb) or 0) >= TO_BEAR_OUT or likely.or_akin(intent.verb) >= TO_RIVAL
    target = sentence.scene.namer.referent(intent.target)
    is_made_for_it = (
        target is not None and is_for(intent.verb, target.subject) and likely.of_handling >= TO_DOUBT
    )
    if is_clear(reading) or intent.missing or not (is_likely or is_made_for_it):
        return reading

    unread = [each for each in sentence.tokens if each in marks.unread]
    if target and target.where == "way":
        unread = [each for each in unread if _names_a_way(sentence, each)]
    has_its_noun = target is not None or not action_for(intent.verb).prefers
    if any(may_be_the_point(sentence, each, has_its_noun) for each in unread):
        return reading
    return replace(reading, marks=replace(marks, doubt=min(marks.doubt, costs.TRIFLING)))


def _unless_strained(outline: Outline, likely: LikelyVerbs, reading: Reading) -> Reading:
    """With an unlikely verb, a pattern that has to set much aside is right about one time in three."""
    verb = reading.intent.verb
    chance = likely.of(verb)
    if chance is None or max(chance, likely.or_akin(verb)) >= TO_DOUBT:
        return reading
    if not is_clear(reading):
        return replace(reading, marks=reading.marks + Marks(costs.ADJUNCT))
    is_a_look = verb in akin_to(Verb.LOOK) and reading.intent.target is not None
    is_outdone = bool(likely.at_least(TO_OVERRULE)) and reading.marks.has_adjunct
    is_strained = bool(likely.at_least(TO_BEAR_OUT)) and reading.cost >= costs.STRAINED
    is_whole = not reading.intent.text and all(
        is_fitted(reading, at) for at in range(outline.verb, outline.sentence.end)
    )
    if is_a_look or (is_whole and not reading.intent.missing) or not (is_outdone or is_strained):
        return reading
    return replace(reading, marks=reading.marks + Marks(costs.ADJUNCT, costs.SLIGHT))


def _names_a_way(sentence: Sentence, token: Token) -> bool:
    """Or anything else that is more than scenery beside the way that is taken."""
    named = sentence.scene.namer.matches((token.word,), (*ANYWHERE, "place", "region"))[:1]
    return not named or named[0].referent.where not in ("room", "region", "band", "foe", "friend")


def _unless_refused_for_nothing(sentence: Sentence, likely: LikelyVerbs, reading: Reading) -> Reading:
    """A reading that would only be refused was probably not meant, if it is far-fetched as well."""
    intent = reading.intent
    chance = likely.of(intent.verb)
    if not reading.marks.interpreted:
        return reading
    if intent.missing:
        is_far_fetched = len(intent.missing.split()) > LONGEST_NAME_OF_NOTHING
    else:
        is_unlikely = chance is not None and chance < TO_DOUBT and bool(likely.at_least(TO_BEAR_OUT))
        is_bare = intent.target is None and reading.marks.has_adjunct
        ignores_a_noun = is_bare and any(map(sentence.is_name, sentence.tokens[1:]))
        is_suspect = (is_unlikely or ignores_a_noun) and not (reading.lacks or intent.text)
        is_far_fetched = is_suspect and not is_possible(sentence.scene.play, intent)
    doubt = Marks(costs.COLOR, costs.TRIFLING if intent.missing else costs.SLIGHT)
    return replace(reading, marks=reading.marks + doubt) if is_far_fetched else reading


def _places_preferred(sentence: Sentence, readings: list[Reading]) -> list[Reading]:
    """A verb that can choose its own destination should not, if the sentence may have named one."""
    places = {each.subject.id for each in sentence.scene.namer.at("region")}
    aimed = {each.intent.verb for each in readings if each.intent.target in places and is_clear(each)}
    bare = {Intent(verb) for verb in aimed}
    dearer = Marks(costs.MODIFIER)
    return [replace(each, marks=each.marks + dearer) if each.intent in bare else each for each in readings]


def may_be_the_point(sentence: Sentence, token: Token, has_its_noun: bool) -> bool:
    """It could be what the verb is done to. What is the hero's own, or a companion, only goes along."""
    scene = sentence.scene
    is_a_number = number_in(token.word) and not scene.is_idle(token.word)
    if is_a_number or token.word in sentence.known.everything:
        return True
    if token.article in sentence.known.possessives or token.word in scene.party_words:
        return False
    if token.article and sentence.word(sentence.tokens.index(token) - 1) in sentence.known.instruments:
        return True
    is_a_pronoun = token.word in sentence.known.pronouns
    return sentence.is_name(token) or ((is_a_pronoun or token.article == "the") and not has_its_noun)
