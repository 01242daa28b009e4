"""The steps of a deed, each with its verb and the phrases that say to what, with what and where."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import dropwhile, pairwise, takewhile

from msgspec import Struct
from msgspec.structs import replace

from solo.packs.materials import load_lexicon
from solo.speech.echoes import turned_around
from solo.speech.language import load_language, plain, root, word_class, words_in
from solo.speech.purposes import deed_and_purpose

PAUSE = ","
LONGEST_RETELLING = 28

_THEN = re.compile(r"(?i),? (?:and )?then |, and ")
_PAUSES = re.compile(r"[,;:.!]+")


class Step(Struct, frozen=True):
    """ "I pry a slat off the crate with my knife" has an object, a source and a tool."""

    verb: str
    object: str = ""
    tool: str = ""
    source: str = ""
    goal: str = ""
    likeness: str = ""
    """What something is to serve as."""
    preposition: str = ""
    """The goal's."""

    def is_a(self, *kinds: str) -> bool:
        """By the lists under `[deeds]`."""
        return any(root(self.verb) in _verbs_of(kind) for kind in kinds)

    @property
    def goes_through(self) -> bool:
        return self.preposition in role_words("through")

    @property
    def is_partial(self) -> bool:
        """Its object is "a cane" or "some of the ivy", as against "the ivy"."""
        first = self.object.partition(" ")[0].lower()
        return first in role_words("indefinite") | role_words("part")

    @property
    def is_stowing(self) -> bool:
        """To stuff a thing in one's pack is to take it."""
        return _is_ones_own(self.goal, "stowage")

    @property
    def is_on_the_body(self) -> bool:
        return _is_ones_own(self.object, "body") or _is_ones_own(self.goal, "body")

    @property
    def is_definite(self) -> bool:
        return self.object.lower().startswith("the ")

    @property
    def is_handiwork(self) -> bool:
        return self.is_a(*load_language().deeds)


def _is_ones_own(phrase: str, role: str) -> bool:
    words = phrase.lower().split()
    return not role_words("own").isdisjoint(words[:1]) and not role_words(role).isdisjoint(words)


@cache
def _verbs_of(kind: str) -> frozenset[str]:
    return frozenset(map(root, load_language().deeds[kind].split()))


@cache
def role_words(name: str) -> frozenset[str]:
    return frozenset(load_language().roles[name].split())


def done_and_hoped(text: str) -> tuple[str, str]:
    """As `deed_and_purpose`, except that in "I use a lid to dig", the digging is the deed."""
    deed, purpose = deed_and_purpose(text)
    steps = _steps_of(deed)
    if not (steps and steps[-1].is_a("using") and purpose.lower().startswith("to ")):
        return deed, purpose
    rest, hope = deed_and_purpose(purpose)
    return f"{deed} {rest}", hope


@lru_cache(maxsize=16)
def steps_in(text: str) -> tuple[Step, ...]:
    """More may follow a purpose, as in "I turn it to face the wall, and then open it"."""
    deed, purpose = deed_and_purpose(text)
    steps = _steps_of(deed)
    if not steps or not purpose:
        return steps

    purpose, *sequel = _THEN.split(purpose, maxsplit=1)
    *before, last = steps
    done, _ = done_and_hoped(f"{deed} {purpose}")
    if served := _steps_of(done.removeprefix(deed)):
        ending = [replace(served[0], tool=last.object), *served[1:]]
    else:
        ending = [replace(last, likeness=last.likeness or _intended_as(purpose))]
    return (*before, *ending, *steps_in("".join(sequel)))


def is_for_later(purpose: str) -> bool:
    """It tells of another deed of the hero's, or of a time to come."""
    words = [plain(word) for word in words_in(purpose)]
    first, *_ = (*_steps_of(purpose), Step(""))
    is_to_be_used = words[:1] == ["to"] and first.is_a("using", "placing", "changing")
    is_the_heros = not role_words("speaker").isdisjoint(words[:3])
    return is_to_be_used or is_the_heros or not role_words("later").isdisjoint(words)


def is_to_learn(purpose: str) -> bool:
    """As "to see what is under it" and "so I can read it" are."""
    words = dropwhile(lambda word: _only_leads_in(word) or word in role_words("hoping"), _words_of(purpose))
    first, *rest = (*map(plain, words), "")
    return first in role_words("learning") or not role_words("a_look").isdisjoint(rest[:3])


def _intended_as(purpose: str) -> str:
    """The "rope" of "to use as a rope" or "to make a rope"."""
    for step in _steps_of(purpose):
        if step.is_a("using") and step.likeness:
            return step.likeness
        if step.is_a("making") and is_indefinite(step.object):
            return step.object
    return ""


def is_indefinite(phrase: str) -> bool:
    return phrase.partition(" ")[0].lower() in role_words("indefinite")


def _words_of(text: str) -> list[str]:
    parts = (words_in(part) for part in _PAUSES.split(text))
    return [word for part in parts if part for word in (PAUSE, *part)][1:]


def _steps_of(deed: str) -> tuple[Step, ...]:
    words = _words_of(deed)
    is_shared = len(words) > 2 and words[1] in role_words("join") and plain(words[2]) in role_words("speaker")
    clauses = (_from_the_verb(each) for each in _clauses_in(words[2:] if is_shared else words))
    return tuple(_step_in(each) for each in clauses if each)


def _clauses_in(words: list[str]) -> Iterator[list[str]]:
    start = 0
    for at, word in enumerate(words):
        is_meanwhile = word == "as" and plain("".join(words[at + 1 : at + 2])) in role_words("speaker")
        is_a_join = word == PAUSE or is_meanwhile or plain(word) in role_words("join")
        if is_a_join and _opens_a_step(words[at + 1 :]):
            yield words[start:at]
            start = at + 1
    yield words[start:]


def _opens_a_step(words: Sequence[str]) -> bool:
    """As against the "honey" of "I scrape up some wax and honey"."""
    first, after, *_ = (*map(plain, words), "", "")
    is_a_noun = load_lexicon().matter(first) is not None and not _opens_a_phrase(after)
    is_a_place = _role_after(first) != "" and first not in role_words("lead_in")
    return bool(first) and not (is_a_noun or is_a_place or _opens_a_phrase(first))


def _opens_a_phrase(word: str) -> bool:
    return word in word_class("article") | word_class("determiner") | role_words("pronoun")


def _from_the_verb(words: list[str]) -> list[str]:
    """Without its subject, its adverbs, or the "have Maud" that hands it to a companion."""
    words = list(dropwhile(_only_leads_in, words))
    if len(words) > 2 and plain(words[0]) in role_words("bidding") and words[1].istitle():
        return _from_the_verb(words[2:])
    return words


def _only_leads_in(word: str) -> bool:
    is_an_adverb = word.endswith("ly") and not Step(word.lower()).is_a("placing")
    return word == PAUSE or is_an_adverb or plain(word) in role_words("lead_in")


def _role_after(word: str) -> str:
    return next((role for role in ("tool", "source", "likeness", "goal") if word in role_words(role)), "")


def _step_in(words: list[str]) -> Step:
    """The first phrase in each role is kept. In "pick up the lid", the "up" opens none."""
    verb, *rest = words
    if rest and plain(rest[0]) in role_words("particle") and plain("".join(rest[1:2])) != "of":
        rest = rest[1:]

    is_shaped = not Step(plain(verb)).is_a("taking", "hurling", "stopping", "shifting")
    phrases: list[tuple[str, str, list[str]]] = [("object", "", [])]
    for word, following in zip(rest, [*rest[1:], ""], strict=False):
        is_plural = following.endswith("s") and not _opens_a_phrase(plain(following))
        is_made_into = is_shaped and plain(word) == "into" and (is_indefinite(following) or is_plural)
        if role := "likeness" if is_made_into else _role_after(plain(word)):
            phrases.append((role, plain(word), []))
        elif word != PAUSE and (phrases[-1][2] or word != "of"):
            phrases[-1][2].append(word)

    filled = {role: " ".join(phrase) for role, _, phrase in reversed(phrases) if phrase}
    preposition = next((opener for role, opener, phrase in phrases if role == "goal" and phrase), "")
    return Step(plain(verb), **filled, preposition=preposition)


def retold(deed: str) -> str:
    """ "I'll plug it with my sock" comes back as "plug it with your sock". Another's deed does not."""
    words = _words_of(deed)
    speakers = [at for at, word in enumerate(words) if plain(word) in role_words("speaker")]
    if speakers and (speakers[0] <= 2 or words[speakers[0] - 1] == PAUSE):
        words = words[speakers[0] :]
    elif not any(each.is_handiwork for each in _steps_of(deed)[:1]):
        return ""
    start = len(list(takewhile(_only_leads_in, words)))
    is_the_verb_itself = 0 < start < len(words) and _opens_a_phrase(plain(words[start]))  # "I let the dog…"
    words = words[start - is_the_verb_itself :]
    if not (words and _could_be_a_verb(words[0])):
        return ""  # "I am the examiner" and "I am not from here" are no deeds.
    pairs = enumerate(pairwise(words))
    afresh = (at for at, (word, after) in pairs if word == PAUSE and plain(after) in role_words("speaker"))
    return for_the_player(words[: next(afresh, len(words))])


def _could_be_a_verb(word: str) -> bool:
    is_small = plain(word) in word_class("be") | word_class("negation") or _opens_a_phrase(plain(word))
    return not is_small and (word.islower() or Step(word.lower()).is_handiwork)


def hope_retold(purpose: str) -> str:
    """One that is a sentence of its own, as what follows "so that" is."""
    words = _words_of(purpose)
    hope = list(dropwhile(lambda word: word in role_words("hoping"), words))
    return for_the_player(hope) if len(hope) < len(words) and hope[:1] != ["as"] else ""


def told_back(deed: str) -> str:
    """All of it, from its verb onward: "warm your hands" for "warm my hands"."""
    return for_the_player(_words_of(deed))


def for_the_player(words: Sequence[str]) -> str:
    if len(words) > LONGEST_RETELLING:
        return ""
    told = turned_around(words, is_one_of_us=False)
    return told.replace(f" {PAUSE}", PAUSE).replace("can not", "cannot")
