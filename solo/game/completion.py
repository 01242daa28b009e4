"""What Tab offers: verbs and things seen, never solutions."""

from solo.game.game import Game
from solo.gm.referee import verb_named
from solo.language.naming import words_in
from solo.language.parser import ANYWHERE, IN_HAND
from solo.language.reference import load_help, load_topics

ALWAYS = (
    "look",
    "examine",
    "inventory",
    "map",
    "sheet",
    "status",
    "goal",
    "hint",
    "help",
    "rules",
    "why",
    "again",
    "quit",
)
EXPLORING = (
    "go",
    "back",
    "sneak",
    "listen",
    "search",
    "take",
    "drop",
    "open",
    "use",
    "read",
    "hide",
    "throw",
    "wait",
    "rest",
    "sleep",
    "leave",
)
MEETING = ("talk to", "give", "pay", "show", "threaten", "attack", "flee", "odds")
FIGHTING = (
    "attack",
    "shoot",
    "defend",
    "shove",
    "grapple",
    "flee",
    "use",
    "throw",
    "talk to",
    "give",
    "pay",
    "show",
    "odds",
)
IN_CAMP = ("talk to", "recruit", "shop", "buy", "sell")


def completions(game: Game, typed: str) -> list[tuple[str, int]]:
    """Each completion, with how many of the typed characters it replaces."""
    typed = typed.lower().lstrip()
    if game.mode == "question":
        return [(label, len(typed)) for label in game.choices() if label.lower().startswith(typed)]
    if " " not in typed:
        return [(verb, len(typed)) for verb in _verbs(game) if verb.startswith(typed)]
    rest = typed.partition(" ")[2]
    # The longest ending of the line that begins some name, so that names of several words complete.
    endings = [rest[start:] for start in range(len(rest) + 1) if start == 0 or rest[start - 1] == " "]
    names = _names(game, typed)
    for ending in endings:
        if found := [name for name in names if f" {ending}" in f" {name.lower()}"]:
            return [(name, len(ending)) for name in found]
    return []


def _verbs(game: Game) -> list[str]:
    play = game.play()
    if game.mode == "over":
        return list(ALWAYS)
    verbs = (
        [*FIGHTING]
        if game.mode == "combat"
        else [*MEETING * bool(play.band), *IN_CAMP * bool(play.room.people), *EXPLORING]
    )
    casting = ["cast", "spells"] * bool(game.parser().spells)
    return list(dict.fromkeys([*verbs, *casting, *ALWAYS]))


def _names(game: Game, typed: str) -> list[str]:
    parser, words = game.parser(), words_in(typed)
    patterns = parser.vocabulary.starting.get(words[0], []) if words else []
    verb = patterns[0].verb if patterns else "examine"
    if verb in ("help", "rules"):
        return list(load_help() if verb == "help" else load_topics(game.rules.name))
    second = {"with": IN_HAND, "to": ANYWHERE, "at": ANYWHERE, "on": ANYWHERE}
    later = next((second[word] for word in reversed(words[2:]) if word in second), None)
    if verb == "cast" and not later:
        return parser.spells
    wheres = later or verb_named(verb).prefers or ANYWHERE
    wheres = (*wheres, "carried") if verb == "examine" else wheres
    names = []
    for named in parser.namer.named:
        where, subject = named.referent.where, named.referent.subject
        if where in wheres and where not in ("band", "self", "room"):
            names.append(parser.namer.phrase_for(subject.id, (where,)) if where == "way" else named.name)
    if verb == "examine" and not parser.play.dark:
        names += [key.split("|")[0] for key in parser.play.room.details]
    return list(dict.fromkeys(names))
