"""Noun phrases: "my second torch", "Pia's sword", "the oil on the floor", "everything except the rope"."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.gm.core.scope import Subject, Where
from solo.parser import costs
from solo.parser.naming.matching import Match
from solo.parser.naming.names import stem, stems_in, words_in
from solo.parser.nouns.determiners import Determiners, take_determiners
from solo.parser.nouns.pronouns import antecedents
from solo.parser.nouns.referents import named_by
from solo.parser.readings import NO_MARKS, Marks
from solo.parser.scene import Scene
from solo.parser.tokens import Tokens, has_a_second_article, words_of
from solo.speech.language import number_in
from solo.world.places import Room

Prefers = tuple[Where, ...]

LONGEST_NAME = 5
LONGEST_LIST = 8
LEADING_ON = ("to", "toward", "towards", "into", "for", "with")
"""These belong to a name only in a route, such as "the door to the north"."""


class Item(Struct, frozen=True):
    match: Match
    count: int | None = None
    is_singular: bool = False
    """One of a stack was named, as in "drop torch"."""
    is_pronoun: bool = False


class NounPhrase(Struct, frozen=True):
    marks: Marks
    items: tuple[Item, ...] = ()
    everything: bool = False
    excepted: tuple[Item, ...] = ()
    missing: tuple[str, ...] = ()
    """Its words, if they name nothing here."""


class NounPhrases:
    """Every meaning of a stretch of tokens, for a verb that looks in these places first."""

    def __init__(self, scene: Scene, own_names_only: bool = False) -> None:
        self._scene = scene
        self.own_names_only = own_names_only
        self._found: dict[tuple[Tokens, Prefers], list[NounPhrase]] = {}

    def meanings(self, tokens: Tokens, prefers: Prefers) -> list[NounPhrase]:
        key = (tokens, prefers)
        if key not in self._found:
            self._found[key] = sorted(self._all_meanings(tokens, prefers), key=lambda each: each.marks.cost)
        return self._found[key]

    def _all_meanings(self, tokens: Tokens, prefers: Prefers) -> list[NounPhrase]:
        if self.own_names_only and not self._scene.namer.called(words_of(tokens), prefers):
            return []
        return self._present(tokens, prefers) or self._missing(tokens)

    def destinations(self, tokens: Tokens, prefers: Prefers) -> list[NounPhrase]:
        """Where nothing is so called, "the well" is the one room that has been seen to have a well."""
        found = self.meanings(tokens, prefers)
        is_a_name = tokens[0].article and not any(self._scene.is_idle(each.word) for each in tokens)
        if self.own_names_only or not is_a_name or any(map(_is_plainly_named, found)):
            return found

        wanted = {stem(word) for word in words_of(tokens)}
        rooms = [each for each in self._scene.namer.at("place") if wanted <= _seen_in(each.subject)]
        marks = Marks(costs.MODIFIER + costs.NOUN_WORD * len(tokens), interpreted=True)
        return [NounPhrase(marks, (Item(Match(0, rooms[0])),))] if len(rooms) == 1 else found

    def one(self, tokens: Tokens, prefers: Prefers) -> Match | None:
        """The one thing here that they name beyond doubt."""
        for phrase in self.meanings(tokens, prefers)[:1] if tokens else ():
            if len(phrase.items) == 1 and not phrase.marks.doubt:
                return phrase.items[0].match
        return None

    def _present(self, tokens: Tokens, prefers: Prefers) -> list[NounPhrase]:
        words = words_of(tokens)
        for place in range(1, len(words)):
            if length := self._scene.vocabulary.exceptions.length_at(words, place):
                return self._with_exception(tokens[:place], tokens[place + length :], prefers)

        found = self._simple(tokens, prefers)
        if found and not found[0].marks.doubt:
            return found
        return found + (self._listed(tokens, prefers) or list(self._placed(tokens, prefers)))

    def _simple(self, tokens: Tokens, prefers: Prefers) -> list[NounPhrase]:
        scene = self._scene
        if len(tokens) > LONGEST_NAME + 2 or self._is_cut_short(tokens):
            return []
        wordiness = Marks(costs.NOUN_WORD * len(tokens))

        determiners, name = take_determiners(scene, tokens)
        is_whatever = tokens[0].word in scene.words.contents and prefers[:1] == ("loose",)
        is_all = determiners.every and not (determiners.count == 1 or words_of(name) == ("one",))
        is_the_lot = (is_all and self._is_vague(name)) or words_of(tokens) == ("it", "all")
        if is_the_lot or (is_whatever and self._is_vague(tokens[1:])):
            return [NounPhrase(wordiness, everything=True)]
        if pronouns := list(antecedents(scene, tokens, prefers)):
            count = 1 if " ".join(words_of(tokens)) in scene.words.one_more else None
            return [
                NounPhrase(
                    wordiness + marks,
                    tuple(
                        Item(match, count, is_singular=tokens[-1].word == "it", is_pronoun=True)
                        for match in matches
                    ),
                )
                for matches, marks in pronouns
            ]

        whole = list(named_by(scene, tokens, Determiners(), prefers, exactly=True)) if name != tokens else []
        determiners = Determiners() if whole else determiners
        found = whole or (named_by(scene, name, determiners, prefers) if name else ())
        return [
            NounPhrase(wordiness + marks, (Item(match, *determiners.amount(scene, match, tokens)),))
            for match, marks in found
        ]

    def _is_cut_short(self, tokens: Tokens) -> bool:
        """Most runs of words that are tried end in a word that no name ends in."""
        last = tokens[-1]
        scene = self._scene
        is_a_joint = last.word in scene.vocabulary.breaks_a_name and last.word not in scene.words.vague_nouns
        return is_a_joint and not last.article and not scene.namer.knows(last.word)

    def _is_vague(self, name: Tokens) -> bool:
        """ "All the stuff" is everything, but "all the torches" is only the torches."""
        return all(token.word in self._scene.words.vague_nouns for token in name)

    def _listed(self, tokens: Tokens, prefers: Prefers) -> list[NounPhrase]:
        """ "The rope, the hook and two torches". One that is not here makes the whole list missing."""
        groups: list[Tokens] = [()]
        for token in tokens:
            if token.word == "and" or token.after_pause:
                groups.append(())
            if token.word != "and":
                groups[-1] += (token,)
        groups = [group for group in groups if group]
        if not 1 < len(groups) <= LONGEST_LIST or tokens[-1].word == "and" or tokens[0].word == "and":
            return []

        whole = NounPhrase(Marks(costs.NOUN_WORD))
        for group in groups:
            best = next(iter(self.meanings(group, prefers)), None)
            if best is None or best.everything or best.excepted:
                return []
            whole = NounPhrase(
                whole.marks + best.marks, whole.items + best.items, missing=whole.missing or best.missing
            )
        return [replace(whole, items=()) if whole.missing else whole]

    def _with_exception(self, whole: Tokens, excepted: Tokens, prefers: Prefers) -> list[NounPhrase]:
        """Only what is many can have an exception: everything, a list, or a stack less a number."""
        group = next(iter(self.meanings(whole, prefers)), None)
        if group is None or group.missing or not excepted:
            return []
        marks = group.marks + Marks(costs.OPERATOR, interpreted=True)

        kept = number_in(excepted[0].word) if len(excepted) == 1 else None
        if kept and len(group.items) == 1:
            item = group.items[0]
            count = getattr(item.match.referent.subject, "count", 1) - kept
            return [NounPhrase(marks, (Item(item.match, count),))] if count > 0 else []

        left_out = next(iter(self.meanings(excepted, prefers)), None)
        if left_out is None or not group.everything or left_out.everything:
            return []
        if left_out.missing:
            return [replace(left_out, marks=marks + left_out.marks)]
        return [NounPhrase(marks + left_out.marks, everything=True, excepted=left_out.items)]

    def _placed(self, tokens: Tokens, prefers: Prefers) -> Iterator[NounPhrase]:
        """A name, and then where the thing is or what it is part of."""
        scene = self._scene
        for place in range(1, len(tokens)):
            if not _is_a_link(scene, tokens, place):
                continue
            head = tokens[:place]
            tail = tokens[place:]
            if scene.vocabulary.operators.isdisjoint(words_of(tail)):
                yield from self._route(head, tail, prefers) or self._with_place(head, tail, prefers)
            return

    def _route(self, head: Tokens, tail: Tokens, prefers: Prefers) -> list[NounPhrase]:
        """In "the road east to the tower" and "the room with the well", it is the place that is meant."""
        scene = self._scene
        linking = Marks(costs.NOUN_WORD * (len(head) + 1), interpreted=True)
        is_a_way = head[-1].word in scene.vocabulary.direction_of or head[-1].word in scene.words.names["way"]
        if tail[0].word in ("to", "toward", "towards", "into", "for") and is_a_way and len(head) < 3:
            wheres = tuple(where for where in prefers if where in ("place", "region"))
            found = self._simple(tail[1:], wheres) if wheres and tail[1:] else []
            places = [each for each in found if each.items and _is_in(each, wheres)]
            if places and _is_in(places[0], ("place",)) and scene.namer.called(words_of(head[-1:]), ("way",)):
                places = self._simple(head[-1:], ("way",))  # The player has said which way to go there.
            return [replace(each, marks=each.marks + linking) for each in places]

        if tail[0].word != "with" or "place" not in prefers or head[-1].word not in scene.words.names["room"]:
            return []
        wanted = {stem(word) for word in words_of(tail[1:])}
        rooms = [each for each in scene.namer.at("place") if wanted and wanted <= _seen_in(each.subject)]
        return [NounPhrase(linking + Marks(costs.NOUN_WORD), (Item(Match(0, room)),)) for room in rooms]

    def _with_place(self, head: Tokens, tail: Tokens, prefers: Prefers) -> list[NounPhrase]:
        scene = self._scene
        place = _past_links(scene, tail)
        linking = Marks(costs.MODIFIER + costs.NOUN_WORD * (len(tail) - len(place)), interpreted=True)

        def linked(phrases: Iterable[NounPhrase], more: Marks = NO_MARKS) -> list[NounPhrase]:
            return [replace(each, marks=each.marks + linking + more) for each in phrases]

        parts = self._simple(_as_one_name(place + head), prefers) if place else []
        is_a_bearing = bool(place) and place[-1].word in scene.vocabulary.direction_of
        if parts and not parts[0].marks.doubt and (is_a_bearing or tail[0].word not in LEADING_ON):
            return linked(parts)  # "The lid of the chest".
        if tail[0].word in LEADING_ON:
            return []

        wholes = self._present(place, prefers) if place else []
        narrowed, located = _narrowed_by(scene, place, prefers, is_here=bool(wholes))
        named = self._simple(head, narrowed)
        if wholes and _is_part_of(scene, head, tail[0].word, named):
            return linked(wholes, Marks(costs.NOUN_WORD * len(head)))
        named = [
            each for each in named if narrowed == prefers or _is_in(each, (*narrowed, *_scenery(narrowed)))
        ]
        if wholes and not named:
            return linked(self._missing(head), located)
        return linked(named, located)

    def _missing(self, tokens: Tokens) -> list[NounPhrase]:
        """A noun that is merely elsewhere fits nearly as well as one that is here."""
        scene = self._scene
        known = scene.words
        determiners, name = take_determiners(scene, tokens)
        words = words_of(name)
        if not name or len(name) > LONGEST_NAME or any(token.after_pause for token in tokens[1:]):
            return []
        if has_a_second_article(name):
            return []
        if any(word in scene.vocabulary.breaks_a_name for word in words) or "of" in (words[0], words[-1]):
            return []

        directions = scene.vocabulary.direction_of
        if direction := next((directions[word] for word in words if word in directions), None):
            marks = Marks(costs.ELSEWHERE + costs.NOUN_WORD * len(tokens))
            # "The north door" is the way north, though that be an arch.
            ways = scene.namer.called((direction,), ("way",)) if words[-1] in ("door", "gate") else []
            return [NounPhrase(marks, (Item(ways[0]),)) if ways else NounPhrase(marks, missing=(direction,))]
        if len(words) > 1 and scene.is_idle(words[-1]) and scene.namer.knows(words[-2]):
            return []  # "The tallies still" is not some other thing than the tallies.
        if not name[0].article and name == tokens and all(map(scene.is_idle, words)):
            return []

        is_known = scene.absent.kinds_of(words) or determiners.owner or words[-1] in known.pronouns
        cost = (costs.ELSEWHERE if is_known else costs.UNHEARD_OF) + costs.TEXT_WORD * len(tokens)
        cost += costs.CONTENT_WORD * sum(
            not token.article and scene.namer.is_a_noun(token.word) for token in name[:-1]
        )
        if words[-1] in scene.vocabulary.telling_words:
            cost += costs.CUE
        owner = (f"{determiners.owner_word}'s",) if determiners.owner else ()
        return [NounPhrase(Marks(cost), missing=(*owner, *words))]


def _is_plainly_named(phrase: NounPhrase) -> bool:
    """As against found by a word of some description, or by a guess at the spelling."""
    is_mentioned = any(each.match.called and not each.match.detail for each in phrase.items)
    return not (phrase.marks.doubt or phrase.missing or is_mentioned)


def _is_in(phrase: NounPhrase, wheres: Prefers) -> bool:
    return all(item.match.referent.where in wheres for item in phrase.items)


def _scenery(wheres: Prefers) -> Prefers:
    """A part of the room's description is as good as anything fixed."""
    return ("room",) if "fixed" in wheres else ()


def _is_a_link(scene: Scene, tokens: Tokens, at: int) -> bool:
    known = scene.words
    word = tokens[at].word
    is_relative = word in known.relatives or (word.endswith("ing") and not tokens[at].article)
    return word in known.locatives or is_relative or word in LEADING_ON


def _as_one_name(tokens: Tokens) -> Tokens:
    return (tokens[0], *(replace(token, article="") for token in tokens[1:]))


def _is_part_of(scene: Scene, head: Tokens, link: str, named: list[NounPhrase]) -> bool:
    """Whether it is only a bit or a part of what follows, as "a hunk of" and "the lettering on" are."""
    words = words_of(head)
    is_a_portion = not scene.words.portions.isdisjoint(words)
    if (link == "of" or (link in ("off", "from") and is_a_portion)) and all(
        scene.is_idle(word) or word in scene.words.portions for word in words
    ):
        return True
    is_something_else = any(not each.marks.doubt and not each.marks.interpreted for each in named)
    is_a_noun = scene.vocabulary.breaks_a_name.isdisjoint(words) and not has_a_second_article(head)
    is_plain = link in ("of", "on", "in") and bool(head[0].article) and is_a_noun
    return is_plain and not is_something_else and not scene.absent.kinds_of(words)


def _seen_in(room: Subject) -> set[str]:
    assert isinstance(room, Room)
    return (
        set(stems_in(" ".join([room.text, *(thing.name for thing in room.things)])))
        if room.visited
        else set()
    )


def _past_links(scene: Scene, tail: Tokens) -> Tokens:
    """What is left of "that is lying on the floor"."""
    known = scene.words
    while tail and not tail[0].article:
        word = tail[0].word
        is_link = (
            word in known.locatives or word in known.relatives or word.endswith("ing") or scene.is_idle(word)
        )
        if not is_link or word in known.possessives:
            break
        tail = tail[1:]
    return tail


def _narrowed_by(scene: Scene, place: Tokens, prefers: Prefers, is_here: bool) -> tuple[Prefers, Marks]:
    """Where to look for a thing that is said to be in this place, and how well the place is understood."""
    wordiness = costs.NOUN_WORD * len(place)
    if not place:
        return prefers, NO_MARKS
    if place[-1].word in scene.words.groups["pack"].split() and place[0].word in scene.words.possessives:
        return ("carried",), Marks(wordiness)
    party = {word for each in scene.play.party for word in words_in(each.name)} | {"me", "us"}
    if is_here and place[-1].word not in party:
        return _outside_the_pack(prefers) or prefers, Marks(wordiness)
    if is_here or all(scene.is_idle(token.word) for token in place):
        return prefers, Marks(wordiness)
    return prefers, Marks(wordiness + costs.UNHEARD_OF, costs.SLIGHT, unread=place)


def _outside_the_pack(prefers: Sequence[Where]) -> Prefers:
    return tuple(where for where in prefers if where != "carried")
