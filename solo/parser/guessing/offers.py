"""What a sentence could mean when no pattern fits it: whatever can be done that has most of its words.

Word order plays no part in this, so a guess is only ever offered, and never acted on.
"""

from collections.abc import Iterator
from itertools import permutations
from math import sqrt

from msgspec.structs import replace

from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.registry import ACTIONS
from solo.gm.choices import all_in_scope, choices, is_possible
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.parser import costs
from solo.parser.guessing.outline import Outline
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.naming.matching import Match
from solo.parser.naming.names import words_in
from solo.parser.nouns.pronouns import in_mind
from solo.parser.scene import Scene
from solo.parser.tokens import LONGEST_TERSE, Token, Tokens, words_of
from solo.speech.classifier import LIKELY
from solo.world.things import Thing

MOST_GUESSES = 3
MOST_OF_ONE_VERB = 2
MOST_VERBS = 7
MOST_THINGS = 4
WORTH_OFFERING = 3.4
"""It takes a verb and a noun, or one of them beyond doubt."""
FAR_BEHIND = 2.5
MOST_WORDS = 64
LEAST_CHANCE = 0.1
FAINT_CHANCE = 0.005

# Evidence
A_SPELL = 6.0
A_SURE_VERB = 4.0
IN_MIND = 1.6
THE_FOES = 1.4
A_LOOK = 1.0
A_QUESTION = 1.0
LISTED = 0.7
AT_HOME = 0.6
OUT_OF_PLACE = -1.5
UNUSED_NOUN = -0.3
"""For each point of the best noun that it leaves out."""

Things = dict[int, tuple[float, Match]]


def guesses(outline: Outline, is_a_question: bool) -> list[Intent]:
    """The likeliest first."""
    scene = outline.sentence.scene
    text = outline.sentence.text
    tokens = outline.sentence.tokens[:MOST_WORDS]
    play = scene.play
    if not play.state.made or play.state.ending:
        return []
    verbs = _verbs_in(scene, text, tokens, is_a_question)
    strangers = sum(map(scene.is_strange, words_of(tokens)))
    says_nothing = verbs.keys() & ACTIONS.keys() == {Verb.EXAMINE} and verbs[Verb.EXAMINE] == A_LOOK
    if says_nothing or 2 * strangers > len(tokens):
        return []

    if len(tokens) > LONGEST_TERSE:
        verbs = _of_the_sentence(outline, verbs)
    things = _things_in(scene, tokens)
    listed = choices(play)

    scores = {
        each: _score(scene, each, verbs, things) for each in (*_pairings(scene, verbs, things), *listed)
    }
    for each in listed:
        scores[each] += LISTED
    for each in _spells_in(scene, tokens, things):
        scores[each] = A_SPELL + (things[each.target][0] if each.target else 0)

    known = all_in_scope(play)
    ranked = sorted(
        (each for each in scores if scores[each] >= WORTH_OFFERING), key=lambda each: -scores[each]
    )
    found: list[Intent] = []
    for intent in ranked:
        if len(found) == MOST_GUESSES or (found and scores[intent] < scores[found[0]] - FAR_BEHIND):
            break
        is_meant = intent.verb in verbs or intent.verb == Verb.CAST
        if is_meant and _adds_something(intent, found) and is_possible(play, intent, known):
            found.append(intent)
    return [_given_to(scene, each, tokens) for each in found]


def _of_the_sentence(outline: Outline, verbs: dict[str, float]) -> dict[str, float]:
    """In a long sentence many a word could be a verb. Only the one that is, or a likely one, is offered."""
    sentence = outline.sentence
    likely = LikelyVerbs(sentence.text)
    token = sentence.tokens[outline.verb]
    own = _verbs_for(sentence.scene, token, token).keys() | {Verb.EXAMINE}
    least = {verb: FAINT_CHANCE if verb in own else LEAST_CHANCE for verb in verbs}
    has_a_favorite = bool(likely.at_least(LIKELY))
    return {
        verb: weight
        for verb, weight in verbs.items()
        if (likely.of(verb) or 0) >= least[verb] or (verb in own and not has_a_favorite)
    }


def _adds_something(intent: Intent, found: list[Intent]) -> bool:
    alike = [each for each in found if each.verb == intent.verb]
    is_vaguer = any(intent.target in (None, each.target) and intent.text == each.text for each in alike)
    return len(alike) < MOST_OF_ONE_VERB and not is_vaguer


def _verbs_in(scene: Scene, text: str, tokens: Tokens, is_a_question: bool) -> dict[str, float]:
    """A verb is as likely as its best evidence makes it, and a little more for the rest."""
    evidence: dict[str, list[float]] = {Verb.EXAMINE: [A_LOOK]}
    likely = LikelyVerbs(text)
    for verb in likely.at_least(LEAST_CHANCE):
        evidence.setdefault(verb, []).append(A_SURE_VERB * sqrt(likely.of(verb) or 0))
    for token in tokens:
        for verb, weight in _verbs_for(scene, token, tokens[0]).items():
            evidence.setdefault(verb, []).append(weight)

    verbs = {verb: (2 * max(weights) + sum(weights)) / 3 for verb, weights in evidence.items()}
    if not is_a_question:
        return {
            verb: weight for verb, weight in verbs.items() if verb not in (Verb.FIND, Verb.RULES, Verb.WHY)
        }
    for verb in verbs:
        is_an_answer = action_for(verb).pace is Pace.FREE or verb in scene.words.inquiring
        verbs[verb] += A_QUESTION if is_an_answer else -A_QUESTION
    return verbs


def _verbs_for(scene: Scene, token: Token, first: Token) -> dict[str, float]:
    """With an article, a word is a noun, though "a kick" and "the tracks" still point to verbs."""
    vocabulary = scene.vocabulary
    word = token.word
    is_small = word in vocabulary.never_verbs or word in scene.words.pronouns or word in scene.words.yes
    if is_small or (token is not first and scene.namer.is_a_noun(word) and word not in vocabulary.verbs):
        return {}

    weights: dict[str, float] = {}
    for form, share in _forms_of(scene, token):
        for verb, weight in vocabulary.begun_by.get(form, {}).items():
            weights[verb] = max(weights.get(verb, 0), weight * share)
    return weights


def _forms_of(scene: Scene, token: Token) -> Iterator[tuple[str, float]]:
    """Each word that it could stand for, and how surely."""
    word = token.word
    is_a_thing = token.article and scene.namer.is_a_noun(word)
    if word in scene.words.acts and not is_a_thing:
        yield scene.words.acts[word], 0.9
    if token.article:
        return

    share = 0.5 if word in scene.words.light_verbs else 1
    yield word, share
    for form in token.forms:
        if form.doubt > costs.SLIGHT:
            continue
        yield form.word, share * (0.75 if form.is_a_verb or form.doubt else 0.9)


def _things_in(scene: Scene, tokens: Tokens) -> Things:
    namer = scene.namer
    nouns = [
        token.word
        for token in tokens
        if token.article or not (scene.is_idle(token.word) or token.word in scene.words.pronouns)
    ]
    things = {match.referent.subject.id: (match.score, match) for match in namer.evidence(nouns)}

    unnamed = [(THE_FOES, each) for each in namer.at("foe")[:1]]
    if not scene.words.pronouns.isdisjoint(words_of(tokens)):
        unnamed += [(IN_MIND - rank / 4, each) for rank, each in enumerate(in_mind(scene)[:2])]
    for weight, referent in unnamed:
        if weight > things.get(referent.subject.id, (0,))[0]:
            things[referent.subject.id] = (weight, Match(weight, referent))
    return things


def _pairings(scene: Scene, verbs: dict[str, float], things: Things) -> Iterator[Intent]:
    likeliest = sorted(things, key=lambda each: -things[each][0])[:MOST_THINGS]
    for verb in sorted(verbs.keys() & ACTIONS.keys(), key=lambda each: (-verbs[each], each))[:MOST_VERBS]:
        shapes = {frozenset(each.slots) for each in scene.vocabulary.patterns[verb] if each.plain}
        if frozenset() in shapes:
            yield Intent(verb)
        for target in likeliest if frozenset("a") in shapes else ():
            yield Intent(verb, target, detail=things[target][1].detail)
        for pair in permutations(likeliest, 2) if frozenset("ab") in shapes else ():
            in_hand = pair[1] if verb in scene.vocabulary.take_tools else pair[0]
            if _could_be_wielded(things[in_hand][1], verb):
                yield Intent(verb, pair[0], pair[1])


def _could_be_wielded(match: Match, verb: str) -> bool:
    thing = match.referent.subject
    if match.referent.where != "carried" or not isinstance(thing, Thing) or verb == Verb.BUY:
        return False
    return bool(thing.gear) or verb not in (Verb.ATTACK, Verb.SHOOT, Verb.THREATEN)


def _score(scene: Scene, intent: Intent, verbs: dict[str, float], things: Things) -> float:
    """A verb that takes no noun needs more to be said for it than one word."""
    action = action_for(intent.verb)
    score = verbs.get(intent.verb, 0)
    best_noun = max((weight for weight, _ in things.values()), default=0)
    if intent.target is None:
        return score + AT_HOME + (UNUSED_NOUN * best_noun if action.prefers else AT_HOME)
    if intent.target not in things or (intent.tool is not None and intent.tool not in things):
        return score + UNUSED_NOUN * best_noun

    weight, match = things[intent.target]
    where = match.referent.where
    is_scenery = where == "room" and "fixed" in action.prefers
    if where not in action.prefers and not is_scenery:
        score += OUT_OF_PLACE
    elif where in action.prefers[:2]:
        score += AT_HOME
    return score + weight + (things[intent.tool][0] / 2 - AT_HOME if intent.tool else 0)


def _spells_in(scene: Scene, tokens: Tokens, things: Things) -> Iterator[Intent]:
    words = set(words_of(tokens))
    for spell in scene.spells:
        if words.issuperset(words_in(spell)):
            yield Intent(Verb.CAST, text=spell)
            yield from (Intent(Verb.CAST, each, text=spell) for each in things if things[each][0] > IN_MIND)


def _given_to(scene: Scene, intent: Intent, tokens: Tokens) -> Intent:
    """A job goes to a companion who is named at the start."""
    opening = set(words_of(tokens[:4]))
    named = (each for each in scene.play.state.companions if not opening.isdisjoint(words_in(each.name)))
    helper = next(named, None)
    is_a_job = intent.verb in scene.words.chores and intent.verb != Verb.GIVE
    return replace(intent, by=helper.id) if helper and is_a_job and intent.target != helper.id else intent
