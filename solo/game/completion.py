"""What Tab offers: verbs and things seen that `verify` would let through, so never a secret."""

import re
from functools import cache

from solo.game.game import Game
from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.people.conversing import can_answer, hearer
from solo.gm.actions.registry import ACTIONS
from solo.gm.choices import all_in_scope, is_itself, is_possible, worth_trying
from solo.gm.core.intents import Intent
from solo.gm.core.scope import Where
from solo.gm.core.verbs import Verb
from solo.gm.phases import Known
from solo.gm.plots.options import listing
from solo.gm.talk import subjects
from solo.gm.talk.speakers import Speaker
from solo.narration.help import load_help, load_topics
from solo.narration.terms import TERMS
from solo.parser.naming.matching import ANYWHERE, IN_HAND
from solo.parser.naming.names import words_in
from solo.parser.parser import MOST_WORDS, Parser
from solo.words.patterns import Pattern
from solo.words.vocabulary import load_vocabulary
from solo.world.notes import BandNote

MENU = (
    *(Verb.ATTACK, Verb.SHOOT, Verb.DEFEND, Verb.SHOVE, Verb.GRAPPLE, Verb.FLEE, Verb.ODDS),
    *(
        Verb.TALK,
        Verb.ASK,
        Verb.TOPICS,
        Verb.TELL,
        Verb.GIVE,
        Verb.PAY,
        Verb.SHOW,
        Verb.THREATEN,
        Verb.PROMISE,
    ),
    *(Verb.RECRUIT, Verb.SHOP, Verb.BUY, Verb.SELL, Verb.TREAT, Verb.RECUPERATE),
    *(Verb.GO, Verb.BACK, Verb.SNEAK, Verb.LISTEN, Verb.SEARCH, Verb.TAKE, Verb.DROP, Verb.OPEN),
    *(Verb.USE, Verb.READ, Verb.HIDE, Verb.THROW, Verb.WAIT, Verb.REST, Verb.SLEEP, Verb.LEAVE),
    *(Verb.TRAVEL, Verb.LEADS, Verb.PEOPLE, Verb.JOURNAL, Verb.NOTE, Verb.CAST, Verb.SPELLS),
    *(Verb.LOOK, Verb.EXAMINE, Verb.INVENTORY, Verb.MAP, Verb.SHEET, Verb.STATUS, Verb.GOAL),
    *(Verb.PARTY, Verb.HINT, Verb.HELP, Verb.RULES, Verb.WHY, Verb.QUIT),
)
"""The everyday verbs. Any other is finished for a player who has begun it."""

NEAREST_FIRST: tuple[Where, ...] = ("foe", "fixed", "loose", "friend", "way", "carried")

_BLANK = "_"
"""Stands for the name to come. No typed word can be the same."""
_CLAUSE_END = re.compile(r"[.;!?] |\bthen ")


def completions(game: Game, typed: str) -> list[tuple[str, int]]:
    """Each completion, with how many of the typed characters it replaces."""
    typed = _CLAUSE_END.split(typed.lower())[-1].lstrip()
    if game.mode == "question":
        answers = [each for each in game.choices() if each.lower().startswith(typed)]
        must_answer = game.state.throws or (game.state.question and game.state.question.insists)
        if answers or must_answer:
            return [(answer, len(typed)) for answer in answers]

    parser = game.parser()
    offers = listing.with_those_listed(parser.play) if typed else listing.at_hand(parser.play)
    labels = [each.label for each in offers if each.label.lower().startswith(typed)]
    if verbs := [*labels, *_verbs(parser, typed)]:
        return [(verb, len(typed)) for verb in verbs]

    # The longest ending of the line that begins some name, so that names of several words complete.
    for space in list(re.finditer(" ", typed))[:MOST_WORDS]:
        before = typed[: space.end()]
        ending = typed[space.end() :]
        if found := [name for name in _names(parser, before, ending) if _is_begun(name, ending)]:
            return [(name, len(ending)) for name in dict.fromkeys(found)]
    return []


def _is_begun(name: str, typed: str) -> bool:
    """At any of its words."""
    return f" {typed}" in f" {name.lower()}"


def _verbs(parser: Parser, typed: str) -> list[str]:
    known = {} if typed else all_in_scope(parser.play)
    for verbs in (MENU, ACTIONS):
        begun = {verb: words for verb in verbs if (words := _opening(verb)).startswith(typed)}
        if found := [
            words for verb, words in begun.items() if words and _has_a_use(parser, verb, typed, known)
        ]:
            return list(dict.fromkeys(found))
    return []


@cache
def _opening(verb: str) -> str:
    """How a command with this verb begins, such as "talk to"."""
    vocabulary = load_vocabulary()
    if verb not in vocabulary.verbs:
        return ""
    spelled = vocabulary.spelling(verb, {"a"}).partition("{")[0].strip()
    return str(verb) if verb in vocabulary.starting and spelled != f"{verb} to" else spelled


def _has_a_use(parser: Parser, verb: str, typed: str, known: Known) -> bool:
    """Whether to offer it. Once it is begun, it is enough that it could be tried at such a moment."""
    play = parser.play
    action = ACTIONS[verb]
    if play.state.ending:
        return action.pace is Pace.FREE and is_possible(play, Intent(verb))
    if verb in (Verb.CAST, Verb.SPELLS):
        return bool(parser.scene.spells)
    if typed:
        return action.in_fight or not play.state.battle
    if action.harmful and not play.band:
        return False

    in_sight = [None, *_seen(parser, action.prefers)]
    return bool(worth_trying(play, verb, known)) or any(
        is_itself(play, Intent(verb, each), known) for each in in_sight
    )


def _next_slot(parser: Parser, words: tuple[str, ...]) -> tuple[Pattern, str] | None:
    """The pattern that takes the most of these words literally, and the slot of it that comes next."""
    starting = parser.vocabulary.starting
    fits = [
        (sum(map(len, slots.values())), pattern, slot)
        for pattern in starting.get(words[0]) or starting.get("", [])
        for slots in pattern.fits((*words, _BLANK))
        for slot, filling in slots.items()
        if filling == (_BLANK,) and sum(map(len, slots.values())) <= len(words)
    ]
    return min(fits, key=lambda fit: fit[0])[1:] if fits else None


def _names(parser: Parser, before: str, begun: str) -> list[str]:
    words = parser.words(before)
    found = _next_slot(parser, words) if words else None
    if found is None:
        return []

    pattern, slot = found
    verb = pattern.verb
    if slot == "feat":
        return parser.scene.feats
    if slot == "spell":
        return parser.scene.spells
    if slot == "text":
        return _subjects(parser, before) if verb == Verb.ASK else _topics(parser, verb)
    if slot == "b" and words[-1] in ("with", "using"):
        return list(_seen(parser, IN_HAND).values())
    if slot == "b":
        return list(_seen(parser, ("foe", "friend") if words[-1] == "to" else ANYWHERE).values())
    return [*_targets(parser, verb, begun), *(parser.scene.feats if verb == Verb.USE else ())]


def _subjects(parser: Parser, before: str) -> list[str]:
    """Those that the one who is being asked could say more about."""
    intent = parser.parse(f"{before} news")
    named = parser.namer.referent(intent.target) if intent else None
    being = hearer(parser.play, named.subject if named else None)
    return subjects.on_offer(Speaker(parser.play, being)) if being and can_answer(parser.play, being) else []


def _topics(parser: Parser, verb: str) -> list[str]:
    if verb == Verb.HELP:
        return list(load_help())
    return [*load_topics(parser.play.rules.name), TERMS] if verb == Verb.RULES else []


def _targets(parser: Parser, verb: str, begun: str) -> list[str]:
    """What the verb can be done to, alone or with something here for its second noun."""
    if verb == Verb.EXAMINE:
        return [*_scenery(parser), *_seen(parser, NEAREST_FIRST).values()]

    seen = _seen(parser, ("loose",) if verb == Verb.TAKE else action_for(verb).prefers or ANYWHERE)
    known = all_in_scope(parser.play)
    takes_two = any("b" in pattern.slots for pattern in parser.vocabulary.patterns[verb][:1])
    seconds = [None, *_seen(parser, ("foe", "friend", "fixed", "way") if takes_two else ())]
    return [
        name
        for target, name in seen.items()
        if _is_begun(name, begun)
        and any(is_itself(parser.play, Intent(verb, target, second), known) for second in seconds)
    ]


def _seen(parser: Parser, wheres: tuple[Where, ...]) -> dict[int, str]:
    """Names by id. In the dark, the player has not been told what the creatures are."""
    play = parser.play
    unnamed = ["band", "self", "room"]
    if play.dark and play.band and BandNote.SEEN not in play.band.notes:
        unnamed.append("foe")

    names = {}
    for where in wheres:
        for named in parser.namer.named:
            if named.referent.where == where and where not in unnamed:
                subject = named.referent.subject.id
                is_a_fixture = where in ("way", "fixed")
                names[subject] = parser.namer.phrase_for(subject, (where,)) if is_a_fixture else named.name
    return names


def _scenery(parser: Parser) -> list[str]:
    """The parts of the room that its description mentions, each by the word that it used."""
    room = parser.play.room
    told = set() if parser.play.dark else set(words_in(room.text))
    mentioned = ([name for name in key.split("|") if told.issuperset(words_in(name))] for key in room.details)
    return [names[0] for names in mentioned if names]
