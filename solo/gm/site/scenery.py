"""The nouns of a room's description. Each becomes a real thing when the hero first lays hands on it."""

import re

from msgspec import Struct

from solo.gm.core.play import Play
from solo.packs.materials import Material, Matter, Size, load_lexicon
from solo.rules.traits import Trait
from solo.world.places import Handled, Room
from solo.world.things import Thing

MOST_PIECES = 3
"""How much can be had from a heap, or from something that there are several of."""
KILOGRAMS: dict[Size, float] = {"small": 0.3, "medium": 3, "heap": 0.3}
OF_A_SIZE: dict[Size, set[str]] = {
    "large": {Trait.HEAVY, Trait.TOPPLES, Trait.COVER, Trait.CLIMBABLE, Trait.ANCHOR},
    "fixed": {Trait.HEAVY, Trait.ANCHOR, Trait.COVER},
}
CHANGED = (Trait.ABLAZE, Trait.CHARRED, Trait.TOPPLED)

_WORD = re.compile(r"[a-z]+")
_SENTENCE = re.compile(r"(?<=[.?!])\s+")
_MARKED = re.compile(r"\*([^*]+)\*")
_GOES_ON = re.compile(r"(?:It|Its|They|Their|Each|One|Some|Most|All|Both)\b")


class Scenery(Struct, frozen=True):
    matter: Matter
    detail: str = ""
    """Its key among the room's details, if it has one."""

    @property
    def noun(self) -> str:
        return self.matter.noun

    @property
    def material(self) -> Material:
        return load_lexicon().material[self.matter.material]

    @property
    def is_plentiful(self) -> bool:
        """Whether some is left, once some has been taken."""
        return self.matter.size == "heap" or self.matter.is_plural

    @property
    def is_portable(self) -> bool:
        return (
            self.matter.size in KILOGRAMS and self.material.solid and Trait.WATER not in self.material.traits
        )

    @property
    def role(self) -> Thing:
        """For naming it in a sentence."""
        return Thing(id=0, name=self.noun, look="", traits={Trait.PLURAL} if self.matter.is_plural else set())


def named(room: Room, detail: str, called: str = "") -> Scenery | None:
    """By the player's own word if the lexicon has it, or else by another of the detail's names."""
    text = _WORD.findall(room.text.lower())
    for name in filter(None, (called, *detail.split("|"))):
        noun = name.lower().rpartition(" ")[2]
        noun = next((each for each in (noun, f"{noun}s", f"{noun}es") if each in text), noun)
        following = text[text.index(noun) + 1 :][:1] if noun in text else []
        noun = next(
            (each for each in following if each in detail.split("|")), noun
        )  # As in "turnip seedlings".
        before = text[text.index(noun) - 1] if noun in text else ""
        if matter := load_lexicon().matter(noun, before):
            return Scenery(matter, detail if detail in room.details else "")
    return None


def all_in(room: Room) -> list[Scenery]:
    """Everything solid that the description names, and that is still there."""
    keys = {name.rpartition(" ")[2]: key for key in room.details for name in key.lower().split("|")}
    found = (
        named(room, keys.get(word, ""), word) for word in dict.fromkeys(_WORD.findall(room.text.lower()))
    )
    solid = list({each.noun: each for each in found if each and each.material.solid}.values())
    return [
        each for each in solid if (each.detail or _is_a_noun(room, each.noun)) and not is_gone(room, each)
    ]


def _is_a_noun(room: Room, word: str) -> bool:
    """ "Stands" and "covers" are in the lexicon, and may be verbs here."""
    return bool(re.search(rf"(?i)\b(?:an?|the|some|of|with)(?: \S+)? \*?{word}\b", room.text))


def holds_water(room: Room, detail: str) -> bool:
    """Whether it is named in the same sentence as something that is fit to drink."""
    names = set(_WORD.findall(detail.lower()))
    sentences = (set(_WORD.findall(each.lower())) for each in _SENTENCE.split(room.text))
    nouns = (word for words in sentences if names & words for word in words)
    return any((matter := load_lexicon().matter(noun)) and Trait.WATER in matter.properties for noun in nouns)


def is_gone(room: Room, scenery: Scenery) -> bool:
    return scenery.noun in room.gone


def is_picked_over(room: Room, scenery: Scenery) -> bool:
    most = 1 if scenery.matter.material == "food" else MOST_PIECES
    return room.taken.get(scenery.noun, 0) >= most


def make_real(play: Play, scenery: Scenery) -> Thing:
    """It stays in the description, and is not listed beside it, until something happens to it."""
    room = play.room
    if twin := next(
        (each for each in room.things if room.tells_of(each) and each.name == scenery.noun), None
    ):
        return twin

    thing = _thing(play, scenery, scenery.noun)
    thing.aliases = [name for name in scenery.detail.split("|") if name and name != scenery.noun]
    thing.fixed = scenery.is_plentiful or not scenery.is_portable
    thing.traits |= OF_A_SIZE.get(scenery.matter.size, set()) | scenery.role.traits
    if scenery.matter.size == "heap":
        thing.traits |= {Trait.COVER} if scenery.matter.is_plural else {Trait.COVER, Trait.MASS}
    if scenery.matter.material == "cord" and thing.fixed:
        thing.traits.add(Trait.CLIMBABLE)

    room.things.append(thing)
    room.scenery.append(Handled(thing.id, scenery.noun, scenery.detail))
    return thing


def piece_of(play: Play, scenery: Scenery) -> Thing:
    """Some of it, or one of several, lying ready to be picked up."""
    room = play.room
    room.taken[scenery.noun] = room.taken.get(scenery.noun, 0) + 1

    one = load_lexicon().singular(scenery.noun)
    is_whole = scenery.matter.size in ("small", "medium") and scenery.matter.is_plural and one != scenery.noun
    stuff = scenery.noun if scenery.is_plentiful else scenery.matter.material
    if scenery.matter.size != "heap" and scenery.matter.is_plural:
        stuff = one  # A length of crate, but a handful of leaves.
    name = scenery.material.piece.format(noun=stuff)
    piece = _thing(play, scenery, one if is_whole else name)
    if not is_whole:
        piece.aliases = [piece.name.split()[0]]
        piece.kg = KILOGRAMS["heap"]
        piece.traits |= {Trait.LONG} if scenery.matter.material == "wood" else set()
    if piece.kg <= KILOGRAMS["small"] and not piece.has(Trait.LONG, Trait.ROPE):
        piece.bulk = "petty"
    room.things.append(piece)
    return piece


def _thing(play: Play, scenery: Scenery, name: str) -> Thing:
    matter = scenery.matter
    return Thing(
        id=play.state.new_id(),
        name=name,
        look=play.room.details.get(scenery.detail) or sentence_about(play.room, scenery.noun),
        traits={*scenery.material.traits, *matter.properties},
        kg=KILOGRAMS.get(matter.size, 0),
        made_of=matter.material,
    )


def sentence_about(room: Room, noun: str) -> str:
    sentences = _SENTENCE.split(room.text)
    return next((each for each in sentences if noun in each.lower()), sentences[0])


def keep_true(room: Room) -> None:
    """Take out of the description whatever has been carried off, burned, broken or knocked down."""
    for handled in list(room.scenery):
        thing = next((each for each in room.things if each.id == handled.id), None)
        if thing is None or thing.has(*CHANGED):
            room.scenery.remove(handled)
            room.details = {key: text for key, text in room.details.items() if key != handled.detail}
            room.gone.append(handled.noun)
            room.text = _without(room.text, [handled.noun, *filter(None, handled.detail.split("|"))])


def _without(text: str, names: list[str]) -> str:
    """A sentence that is also about something else has to stay, and so does the first."""
    mention = re.compile(rf"(?i)\b(?:{'|'.join(map(re.escape, names))})\b")
    first, *rest = _SENTENCE.split(text)
    kept = [first]
    is_dropping = False
    for sentence in rest:
        is_only_about_it = all(mention.search(each) for each in _MARKED.findall(sentence))
        follows_on = is_dropping and bool(_GOES_ON.match(sentence))
        is_dropping = is_only_about_it and (follows_on or bool(mention.search(sentence)))
        kept += [] if is_dropping else [sentence]
    return " ".join(kept)


def corrections(room: Room) -> list[str]:
    """What the description still names, though it is no longer there."""
    words = _WORD.findall(room.text.lower())
    here = {thing.name for thing in room.things if thing.has(*CHANGED)}
    return [noun for noun in room.gone if noun in words and noun not in here]
