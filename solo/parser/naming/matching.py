"""Which thing a name means, and the shortest phrase that means a given thing."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct

from solo.gm.core.play import Play
from solo.gm.core.scope import SUBJECTS, Referent, Subject, Where, one_by_one, scope
from solo.gm.site.rooms import neighbors, villains_mark
from solo.parser.naming.names import SHORTEST_STEM, Named, own_name, stem, stems_in, words_in
from solo.words.patterns import Phrase
from solo.words.spelling import nearest
from solo.words.vocabulary import Vocabulary
from solo.world.beings import Band
from solo.world.notes import BandNote
from solo.world.places import Room
from solo.world.things import Thing, Way

# How well a phrase fits, lowest first.
EXACT = 0
HEAD = 1
PART = 2
MODIFIER = 2.5
OUT_OF_PLACE = 3
# What a word of a sentence counts for, when nothing is known of its role.
NAME_WORD = 1.2
HEAD_WORD = 1.0
PART_WORD = 1.9
PROSE_WORD = 0.8

ONLY_WHEN_PREFERRED = ("ware", "place", "region")
ANYWHERE: tuple[Where, ...] = ("foe", "band", "friend", "fixed", "way", "carried", "loose", "self")
IN_HAND: tuple[Where, ...] = ("carried", "loose", "fixed")


class Match(Struct, frozen=True):
    score: float
    referent: Referent
    detail: str = ""
    called: str = ""


def _fit(named: Named, stems: Phrase) -> tuple[float, str] | None:
    names = named.names
    if not names.every_word.issuperset(stems) or stems[-1] == "of":
        return None
    if stems == names.own:
        return EXACT, ""
    whole = names.words.issuperset(stems)
    if whole and stems[-1] in names.heads:
        return HEAD, ""
    for key, words in names.parts.items():
        if stems[-1] in words and (words | names.words).issuperset(stems):
            return PART, key
    return (MODIFIER, "") if whole else None


def _fits(pool: Iterable[Named], phrase: Phrase) -> list[Match]:
    stems = tuple(map(stem, phrase))
    fits = ((named, _fit(named, stems)) for named in pool)
    return [
        Match(fit[0], named.referent, fit[1]) for named, fit in fits if fit and _is_spelled(named, phrase[-1])
    ]


def _is_spelled(named: Named, word: str) -> bool:
    """A tape is no tap, though they have one stem."""
    return word.endswith("s") or not named.names.spelled.isdisjoint((word, f"{word}s", f"{word}es"))


def _eligible(where: Where, prefers: Sequence[Where]) -> bool:
    return where in prefers or where not in ONLY_WHEN_PREFERRED


class Namer:
    def __init__(self, vocabulary: Vocabulary, play: Play) -> None:
        self._vocabulary = vocabulary
        self._play = play
        self._words_at: dict[Where, set[str]] = {}
        self._fitting: dict[Phrase, list[Match]] = {}
        self._having: dict[str, list[Named]] = {}
        self._named_at: dict[Where, list[Named]] = {}
        self._by_id: dict[int, tuple[Subject, Where]] = {}
        self._unlisted = one_by_one(play)
        self._indexes: dict[Where, dict[Phrase, list[Subject]]] = {}

    def _named(self, referents: Iterable[Referent]) -> list[Named]:
        words = self._vocabulary.words
        play = self._play
        near = {being.id for being in (*play.party, *play.room.people)}
        return [
            Named(each, words, play, each.where == "friend" and each.subject.id not in near)
            for each in referents
        ]

    @cached_property
    def named(self) -> list[Named]:
        return self._named(scope(self._play))

    def _at(self, where: Where) -> list[Named]:
        if where not in self._named_at:
            self._named_at[where] = self._named(self.at(where))
        return self._named_at[where]

    def _by_name(self, where: Where) -> dict[Phrase, list[Subject]]:
        if where not in self._indexes:
            index = self._indexes[where] = {}
            for subject in SUBJECTS[where](self._play):
                index.setdefault(stems_in(own_name(subject, where, self._vocabulary.words)), []).append(
                    subject
                )
        return self._indexes[where]

    @cached_property
    def known_words(self) -> frozenset[str]:
        return frozenset().union(*(named.names.spelled for named in self.named))

    def knows(self, word: str) -> bool:
        """Whether a word is in the name of anything here."""
        return word in self.known_words or word.removesuffix("s") in self.known_words

    def at(self, where: Where) -> list[Referent]:
        return [Referent(subject, where) for subject in SUBJECTS[where](self._play)]

    def referent(self, subject_id: int | None) -> Referent | None:
        if subject_id is None:
            return None
        while subject_id not in self._by_id and (found := next(self._unlisted, None)):
            self._by_id.setdefault(found[0].id, found)
        return Referent(*self._by_id[subject_id]) if subject_id in self._by_id else None

    def _own_words(self, where: Where) -> set[str]:
        if where not in self._words_at:
            self._words_at[where] = set().union(*self._by_name(where))
        return self._words_at[where]

    def is_in_an_own_name(self, word: str) -> bool:
        """Most words of most commands are, and this is much quicker to tell than `knows`."""
        wanted = stem(word)
        return any(wanted in self._own_words(where) for where in SUBJECTS)

    @cached_property
    def _nouns(self) -> frozenset[str]:
        return frozenset().union(*(named.names.heads for named in self.named if named.where != "ware"))

    def is_a_noun(self, word: str) -> bool:
        """Whether it is the head of the name of anything here."""
        return stem(word) in self._nouns

    def called(self, phrase: Phrase, wheres: Sequence[Where]) -> list[Match]:
        """What has just this for its own name, or lies in this direction."""
        direction = self._vocabulary.direction_of.get(phrase[0]) if len(phrase) == 1 else None
        if direction and "way" in wheres:
            ways = (way for way in self._play.exits if way.direction(self._play.state.room) == direction)
            return [Match(EXACT, Referent(way, "way")) for way in ways]

        stems = tuple(map(stem, phrase))
        return [
            Match(EXACT, Referent(each, where))
            for where in wheres
            for each in self._by_name(where).get(stems, ())
        ]

    def candidates(self, phrase: Phrase, prefers: Sequence[Where]) -> list[Match]:
        """Everything that a name fits, the likeliest first. Each score is the fit alone."""
        wheres = list(dict.fromkeys(prefers))

        # Most commands call a thing by its own name. Only a part of the room can vie with that.
        exact = self.called(phrase, wheres)
        if exact and (exact[0].referent.where != "carried" or "fixed" not in wheres):
            return exact
        if exact:
            fits = _fits(self._at("fixed"), phrase)
        else:
            fits = [
                match for match in self._fits_anywhere(phrase) if _eligible(match.referent.where, prefers)
            ]

        def rank(match: Match) -> float:
            where = match.referent.where
            return match.score + (wheres.index(where) / 100 if where in wheres else OUT_OF_PLACE)

        return exact + sorted(fits, key=rank)

    def _fits_anywhere(self, phrase: Phrase) -> list[Match]:
        if phrase not in self._fitting:
            self._fitting[phrase] = _fits(self._with_the_word(stem(phrase[-1])), phrase) if phrase else []
        return self._fitting[phrase]

    def _with_the_word(self, word: str) -> list[Named]:
        if word not in self._having:
            self._having[word] = [named for named, words in self._every_word if word in words]
        return self._having[word]

    @cached_property
    def _every_word(self) -> list[tuple[Named, frozenset[str]]]:
        return [(named, named.names.every_word) for named in self.named]

    def matches(self, phrase: Phrase, prefers: Sequence[Where]) -> list[Match]:
        """The best fits for a name: one, several that tie, or none."""
        found = self.candidates(phrase, prefers)
        best = (found[0].score, found[0].referent.where) if found else None
        return [match for match in found if (match.score, match.referent.where) == best]

    def _named_as(self, referent: Referent) -> Named:
        return self._named([referent])[0]

    def parts_of(self, referent: Referent, phrase: Phrase) -> list[Match]:
        fit = _fit(self._named_as(referent), tuple(map(stem, phrase)))
        return [Match(fit[0], referent, fit[1])] if fit else []

    def prose_of(self, referent: Referent) -> list[str]:
        return self._named_as(referent).prose

    def completions(self, phrase: Phrase, prefers: Sequence[Where]) -> list[Match]:
        """For names cut short, as in `x furn`."""
        words = []
        for word in phrase:
            longer = [
                each for each in self.known_words if len(word) >= SHORTEST_STEM and each.startswith(word)
            ]
            words.append(word if self.knows(word) else min(sorted(longer), key=len, default=word))
        return self.matches(tuple(words), prefers) if tuple(words) != phrase else []

    def corrections(self, phrase: Phrase, prefers: Sequence[Where]) -> list[Match]:
        known = self._vocabulary.known
        words = tuple(
            word if self.knows(word) or word in known else nearest(word, self.known_words) or word
            for word in phrase
        )
        return self.matches(words, prefers) if words != phrase else []

    @cached_property
    def _signs(self) -> dict[int, str]:
        """What the neighbors have left by each way, and what any such thing may be called."""
        any_sign = " ".join(self._vocabulary.words.names["sign"])
        unseen = ((way, band) for way, band in neighbors(self._play) if BandNote.SEEN not in band.notes)
        return {way.id: f"{band.kind.trace} {any_sign}" for way, band in unseen}

    def is_a_sign(self, match: Match, phrase: Phrase) -> bool:
        """Whether the phrase is for the signs by that way."""
        return stem(phrase[-1]) in stems_in(self._signs.get(match.referent.subject.id, ""))

    @cached_property
    def _described(self) -> list[tuple[Named, list[frozenset[str]]]]:
        """Each thing with the words of each text about it, the pack last."""
        play = self._play
        traces = self._signs | {play.state.room: villains_mark(play)}
        eligible = (named for named in self.named if _eligible(named.where, ()))
        return [
            (
                named,
                [
                    frozenset(stems_in(text))
                    for text in (*named.prose, traces.get(named.referent.subject.id, ""))
                ],
            )
            for named in sorted(eligible, key=lambda each: each.where == "carried")
        ]

    def mentions(self, phrase: Phrase, prefers: Sequence[Where]) -> list[Match]:
        """Any word of a description leads back to whatever it was describing."""
        stems = {stem(word) for word in phrase}
        found = [named for named, texts in self._described if any(stems <= text for text in texts)]
        if len(phrase[-1]) < 2 or not found:
            return []
        # What is said of a thing on entering has been read. The rest may not have been.
        on_show = {named for named, texts in self._described if stems <= texts[0] or stems <= texts[-1]}
        found.sort(key=lambda named: named not in on_show or named.where == "carried")

        # A look at the floor should find the trap in it, but a stone thrown at the floor hits the floor.
        is_bare_scenery = stems <= set(stems_in(" ".join(self._vocabulary.words.names["scenery"])))
        if is_bare_scenery and "room" not in prefers:
            found.sort(key=lambda named: named.where != "room")
        referent = found[0].referent
        is_a_scene = isinstance(referent.subject, Room | Band)
        return [Match(EXACT, referent, " ".join(phrase) if is_a_scene else "")]

    def evidence(self, words: Sequence[str]) -> list[Match]:
        """Whatever any of these words could mean. Here a higher score is a better fit."""
        stems = set(map(stem, words))
        prose = dict(self._described)
        found = []
        firsts = {named.name if named.where != "way" else id(named): named for named in reversed(self.named)}
        for named in reversed(firsts.values()):
            names = named.names
            score = NAME_WORD * len(stems & (names.words | names.heads)) + HEAD_WORD * bool(
                stems & names.heads
            )
            part = "" if score else next((key for key, each in names.parts.items() if stems & each), "")
            if part:
                score = PART_WORD
            if not score and named.where != "carried":
                score = min(
                    PART_WORD,
                    PROSE_WORD * max((len(stems & text) for text in prose.get(named, ())), default=0),
                )
            if score and (part or named.where not in ("room", "self", "band")):
                found.append(Match(min(score, 2 * NAME_WORD + HEAD_WORD), named.referent, part))
        return found

    def phrase_for(self, subject_id: int, prefers: Sequence[Where]) -> str:
        referent = self.referent(subject_id)
        assert referent
        subject = referent.subject
        if isinstance(subject, Way):
            return subject.direction(self._play.state.room)
        if isinstance(subject, Thing) and subject.apparent_name != subject.name:
            return subject.apparent_name

        name = own_name(subject, referent.where, self._vocabulary.words)
        ties = self.matches(tuple(word for word in words_in(name) if word not in ("the", "a", "an")), prefers)
        place = next((place for place, each in enumerate(ties) if each.referent.subject is subject), None)
        if place is None:  # Its bare name would mean something else.
            return f"{'my' if referent.where == 'carried' else 'that'} {name}"
        if place == 0:
            return name
        ordinals = self._vocabulary.words.ordinals
        return f"{next((word for word in ordinals if ordinals[word] == place + 1), '')} {name}".strip()
