"""A hero who names a trap's tell on the way out of a room has looked at it, and does not blunder in."""

import re

from solo.gm.core.verbs import Verb
from solo.gm.site import traps
from solo.parser.clauses import Clause
from solo.parser.naming.names import stem, stems_in
from solo.parser.parser import Parser
from solo.parser.scene import Scene
from solo.parser.tokens import Token, Tokens, tokenize
from solo.rules.traits import Trait
from solo.world.things import Thing

LEAVING = (Verb.GO, Verb.SNEAK, Verb.BACK, Verb.LEAVE, Verb.FLEE, Verb.TRAVEL, Verb.ASCEND, Verb.DESCEND)

_JOIN = r"(?:[,.;]|\b(?:and|then|but|as|while)\b)"
_LAST_PIECE = re.compile(rf"(?is)(.*{_JOIN})?(.*)")
_ENDS_A_PIECE = re.compile(rf"(?i)\s*(?:{_JOIN}|$)")
_LOOSE_JOINS = re.compile(rf"(?i)^(?:\s|{_JOIN})+|(?:\s|{_JOIN})+$")


def wary_clauses(parser: Parser, line: str) -> list[Clause]:
    """The line's clauses. How it gets around a tell is cut out, and a look at the tell comes first."""
    play = parser.play
    for trap in traps.floor_traps(play.room) if play.state.made and not play.dark else ():
        tokens = tokenize(parser.scene, line)
        named = _places_naming(parser.scene, tokens, trap)
        if not named or "?" in line:
            continue

        clauses = parser.clauses(_without_the_detour(parser, line, tokens, named) or line)
        if any(_leaves(parser, each) for each in clauses):
            look = f"{Verb.EXAMINE} {parser.namer.phrase_for(trap.id, ('fixed',))}"
            return clauses if trap.has(Trait.KNOWN) else [Clause(look), *clauses]
    return parser.clauses(line)


def _leaves(parser: Parser, clause: Clause) -> bool:
    intent = parser.parse(clause.text)
    if intent is None or intent.verb not in LEAVING:
        return False
    named = parser.namer.referent(intent.target)
    return named is None or named.where not in ("fixed", "loose", "room")


def _places_naming(scene: Scene, tokens: Tokens, trap: Thing) -> list[int]:
    """The first run of words that are the tell's, if it has one that is no way's too."""
    names = set(stems_in(" ".join([trap.name, *trap.aliases, *trap.details, *scene.words.names["known"]])))
    described = names | set(stems_in(trap.scene))
    of_ways = {word for way in scene.play.exits for word in stems_in(way.name)}

    def is_among(token: Token, words: set[str]) -> bool:
        return not words.isdisjoint((stem(token.word), stem(token.word.removesuffix("ed"))))

    telling = names - of_ways - {"of"}
    margins = {stem(word) for word in scene.words.margins}
    if margins & described:
        telling |= margins
    nouns = (at for at, token in enumerate(tokens) if token.article or not scene.verb_in(token.word))
    first = next((at for at in nouns if is_among(tokens[at], telling)), None)
    if first is None:
        return []

    start = end = first
    while start and not tokens[start].article and tokens[start - 1].word not in scene.words.avoiding:
        if tokens[start].after_pause or not (tokens[start - 1].article or tokens[start - 1].word == "of"):
            break
        start -= 1
    describing = described - scene.vocabulary.breaks_a_name | {"of", *stems_in(scene.words.names["room"][0])}
    while end + 1 < len(tokens) and not tokens[end + 1].after_pause and is_among(tokens[end + 1], describing):
        end += 1
    return list(range(start, end + 1))


def _without_the_detour(parser: Parser, line: str, tokens: Tokens, named: list[int]) -> str:
    """Nothing, unless the words before the tell say that it is avoided."""
    known = parser.scene.words
    start = named[0]
    while start and not tokens[start].after_pause:
        word = tokens[start - 1].word
        if word not in known.avoiding and word not in known.treading:
            break
        start -= 1
    if known.avoiding.isdisjoint(token.word for token in tokens[start : named[0]]):
        return ""

    before = line[: tokens[start].start]
    after = line[tokens[named[-1]].end :]
    pieces = _LAST_PIECE.fullmatch(before)
    assert pieces
    rest_of_the_clause = _ENDS_A_PIECE.split(after, maxsplit=1)[0]
    if not rest_of_the_clause and _is_only_a_verb(parser, pieces[2]):
        before = _LOOSE_JOINS.sub("", pieces[1] or "")
    elif not _leaves(parser, Clause(pieces[2] + rest_of_the_clause)):
        return ""  # As in "I pour water over the dust".
    return _LOOSE_JOINS.sub("", f"{before.rstrip()} {after.lstrip()}")


def _is_only_a_verb(parser: Parser, text: str) -> bool:
    """As "I edge" is. "I go north" says where, and has to stay."""
    words = [word for word in parser.words(text) if not parser.scene.is_idle(word)]
    return len(words) < 2 and parser.vocabulary.direction_of.keys().isdisjoint(words)
