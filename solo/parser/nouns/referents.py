"""Which things a name could mean, and what each costs."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from solo.gm.core.scope import Referent, Where
from solo.parser import costs
from solo.parser.naming.matching import ANYWHERE, Match
from solo.parser.naming.names import words_in
from solo.parser.nouns.determiners import Determiners
from solo.parser.readings import NO_MARKS, Marks
from solo.parser.scene import Scene
from solo.parser.tokens import Tokens, has_a_second_article, words_of
from solo.rules.traits import Trait
from solo.speech.classifier import is_english
from solo.world.beings import Being
from solo.world.things import Thing, Way

MOST_MEANINGS = 5
SHORTEST_HALF = 4

Meaning = tuple[Match, Marks]


def named_by(
    scene: Scene, name: Tokens, determiners: Determiners, prefers: Sequence[Where], exactly: bool = False
) -> Iterator[Meaning]:
    """By all of its words if possible, or else by its last words, a description, or a near miss."""
    if determiners.mine:
        is_picked_up = prefers[0] == "loose"  # Then it is the hero's, though it has been put down.
        prefers = (*(prefers[:2] if is_picked_up else ()), "carried", "friend", "self")
    if determiners.owner:
        yield from _owned(scene, name, determiners.owner)
        return

    if _is_of_the_body(scene, name, determiners):
        return

    matches = scene.namer.candidates(words_of(name), prefers)
    marks = NO_MARKS
    if not matches and not exactly:
        matches, marks = _loosely(scene, name, prefers)
    if determiners.mine:
        matches = [match for match in matches if match.referent.where in prefers]
        matches = [match for match in matches if not _is_a_companion_s(scene, match)] or matches
    elif "fixed" in prefers and _are_only_nicknames(matches):
        yield from _in_the_room_s_own_words(scene, name, prefers)
    if name[0].word in scene.words.unused and (spares := list(filter(_is_spare, matches))):
        matches = spares
    for match in _narrowed(scene, matches, determiners.place)[:MOST_MEANINGS]:
        if match.detail and name[-1].word not in words_in(match.detail.split("|")[0]):
            match = replace(match, called=name[-1].word)
        yield match, marks + Marks(_cost(scene, match, prefers, determiners))


def _is_of_the_body(scene: Scene, name: Tokens, determiners: Determiners) -> bool:
    """ "My empty hands" are not the hand bell."""
    word = name[-1].word
    is_mine = determiners.mine or name[0].article in scene.words.possessives
    return is_mine and word in scene.words.body_parts and not scene.namer.called((word,), ("carried",))


def _is_a_companion_s(scene: Scene, match: Match) -> bool:
    thing = match.referent.subject
    return isinstance(thing, Thing) and any(each.id == thing.owner for each in scene.play.state.companions)


def _is_spare(match: Match) -> bool:
    thing = match.referent.subject
    return (
        match.referent.where == "carried" and isinstance(thing, Thing) and bool(thing.gear) and not thing.worn
    )


def _are_only_nicknames(matches: list[Match]) -> bool:
    """Whether all that the name fits is in the pack, and goes by another."""
    return bool(matches) and all(match.score and match.referent.where == "carried" for match in matches)


def _in_the_room_s_own_words(scene: Scene, name: Tokens, prefers: Sequence[Where]) -> Iterator[Meaning]:
    """Among sacks of mail, "the mail" is not another name for the hero's armor."""
    if set(words_of(name)) <= set(words_in(scene.play.room.text)):
        for match in scene.namer.mentions(words_of(name), prefers):
            yield match, Marks(costs.PER_FIT, interpreted=True)


def _cost(scene: Scene, match: Match, prefers: Sequence[Where], determiners: Determiners) -> float:
    """The scene's own thing outranks the pack, unless the pack's is called by its very name."""
    where = match.referent.where
    cost = costs.PER_FIT * match.score
    cost += prefers.index(where) / 10 if where in prefers else costs.OUT_OF_PLACE
    if match.score and match.referent.subject.id == scene.focus:
        cost += costs.IN_FOCUS
    elif match.score and match.referent.subject.id == scene.play.state.memory.it:
        cost += costs.IN_FOCUS / 2
    if match.score and match.referent.subject.id == scene.play.state.came_by:
        cost += costs.WAY_BACK
    if where != "carried":
        return cost

    cost += costs.TIEBREAK + (costs.IN_THE_PACK if prefers[0] == "loose" else 0)
    subject = match.referent.subject
    is_the_hero_s = any(subject is thing for thing in scene.play.hero.kit)
    if determiners.not_mine and is_the_hero_s:
        cost += costs.IN_THE_PACK
    if determiners.mine and not is_the_hero_s:
        cost += costs.IN_THE_PACK
    return cost + (costs.IN_THE_PACK if match.score and len(prefers) > 1 and not determiners.mine else 0)


def _owned(scene: Scene, name: Tokens, owner: Match) -> Iterator[Meaning]:
    """Something in their kit, a part of them, or else nothing. It is never another's."""
    if not scene.vocabulary.breaks_a_name.isdisjoint(words_of(name)):
        return
    if owner.referent.where in ("room", "place"):  # In the captain's cabin, everything is the captain's.
        yield from named_by(scene, name, Determiners(), ANYWHERE)
        return
    holder = owner.referent.subject
    words = tuple(word for word in words_of(name) if not scene.is_idle(word))
    interpreted = Marks(interpreted=True)
    if not words:
        yield owner, interpreted
        return

    for match in scene.namer.parts_of(owner.referent, words):
        yield match, NO_MARKS
        return

    kit = sorted(holder.kit, key=lambda thing: thing.worn) if isinstance(holder, Being) else []
    matches = [*scene.namer.candidates(words, ("carried",)), *scene.namer.candidates(words, ("ware",))]
    theirs = [match for thing in kit for match in matches if match.referent.subject is thing]
    lying_here = [each for each in scene.namer.matches(words, ("fixed", "loose")) if _is_lying_here(each)]
    is_on_their_person = words[-1] in scene.words.groups["pack"].split() and owner.referent.where != "friend"
    if theirs:
        yield theirs[0], NO_MARKS
    elif lying_here and (owner.score or owner.referent.where != "friend"):
        yield lying_here[0], interpreted  # "The lady's trunk" need not be that of any lady who is here.
    elif is_on_their_person:
        yield owner, interpreted
    elif owner.referent.where != "friend" and not scene.absent.kinds_of(words):
        yield owner, Marks(costs.MODIFIER, costs.SLIGHT, unread=name, interpreted=True)


def _is_lying_here(match: Match) -> bool:
    return match.referent.where in ("fixed", "loose") and not match.detail


def _loosely(scene: Scene, name: Tokens, prefers: Sequence[Where]) -> tuple[list[Match], Marks]:
    namer = scene.namer
    words = words_of(name)
    has_a_pause = any(each.after_pause for each in name[1:])
    if has_a_pause or not scene.vocabulary.breaks_a_name.isdisjoint(words):
        return [], NO_MARKS
    if has_a_second_article(name) or (all(map(scene.is_idle, words)) and not name[0].article):
        return [], NO_MARKS

    is_vague = len(words) > 1 and words[-1] in scene.words.vague_nouns
    if is_vague and (matches := _described(scene, words[:-1], prefers)):
        return matches, Marks(costs.MODIFIER, interpreted=True)
    for start in range(1, len(name)):
        if matches := namer.candidates(words[start:], prefers):
            return _without_adjectives(scene, name[:start], matches)

    if mentions := namer.mentions(words, prefers):
        return [replace(mentions[0], called=" ".join(words))], _mentioned(scene, name, mentions[0])
    has_an_adjective = len(words) == 2 and (name[0].article or scene.is_idle(words[0]))
    has_an_adjective = has_an_adjective and not scene.is_idle(words[1])
    if has_an_adjective and (mentions := namer.mentions(words[1:], prefers)):
        marks = _mentioned(scene, name, mentions[0]) + Marks(costs.MODIFIER)
        return [replace(mentions[0], called=" ".join(words))], marks
    if scene.absent.kinds_of(words):
        return [], NO_MARKS  # A rat is not short for a ration, nor a goblin a slip for a goblet.
    return _nearly(scene, name, prefers)


def _nearly(scene: Scene, name: Tokens, prefers: Sequence[Where]) -> tuple[list[Match], Marks]:
    """By a slip of the fingers, or by another noun, as "the chalk marks" are the chalk scrawl."""
    namer = scene.namer
    words = words_of(name)
    is_strange = any(map(scene.is_strange, words))
    if is_strange and (matches := _by_its_halves(scene, words[-1], prefers)):
        return matches, _mentioned(scene, name, matches[0])
    has_a_slip = is_strange and not (name[0].article and all(map(is_english, words)))
    if has_a_slip and (matches := namer.completions(words, prefers) or namer.corrections(words, prefers)):
        doubt = costs.SLIGHT if len(words[-1]) < 4 else costs.TRIFLING
        return matches, Marks(costs.TYPO, doubt, unread=name, interpreted=True)

    if len(words) != 2 or any(map(scene.is_idle, words)) or namer.knows(words[1]):
        return [], NO_MARKS
    matches = namer.candidates(words[:1], prefers)
    things = [each for each in matches if each.referent.where in ("fixed", "loose", "way")]
    return things, Marks(costs.MENTIONED, costs.SLIGHT, unread=name[1:], interpreted=True)


def _by_its_halves(scene: Scene, word: str, prefers: Sequence[Where]) -> list[Match]:
    """Where "water falls into a pool", there is a waterfall."""
    for cut in range(SHORTEST_HALF, len(word) - SHORTEST_HALF + 1):
        if mentions := scene.namer.mentions((word[:cut], word[cut:]), prefers):
            return scene.namer.matches((word[:cut],), prefers) or mentions
    return []


def _mentioned(scene: Scene, name: Tokens, match: Match) -> Marks:
    """A word of a room's description is scenery. A word of a thing's may or may not be that thing."""
    is_indirect = match.referent.where != "room" and not scene.namer.is_a_sign(match, words_of(name))
    cost = costs.ELSEWHERE if scene.absent.kinds_of(words_of(name)) and not is_indirect else costs.MENTIONED
    return Marks(
        cost - costs.OUT_OF_PLACE / 2,
        costs.SLIGHT if is_indirect else 0,
        unread=name if is_indirect else (),
        interpreted=True,
    )


def _described(scene: Scene, adjectives: tuple[str, ...], prefers: Sequence[Where]) -> list[Match]:
    """ "The tall one", or "the wounded one"."""
    if not scene.words.wounded.isdisjoint(adjectives):
        foes = [each for each in scene.namer.at("foe") if _wounds(scene, each)]
        return [Match(0, max(foes, key=lambda each: _wounds(scene, each)))] if foes else []
    return scene.namer.candidates(adjectives, prefers) or scene.namer.mentions(adjectives, prefers)


def _wounds(scene: Scene, referent: Referent) -> int:
    being = referent.subject
    return scene.play.rules.max_hp(being.sheet) - being.hp if isinstance(being, Being) else 0


def _without_adjectives(scene: Scene, adjectives: Tokens, matches: list[Match]) -> tuple[list[Match], Marks]:
    """A "rusty sword" may be any sword, but an "east door" must be to the east, and a name takes none."""
    words = words_of(adjectives)
    subject = matches[0].referent.subject
    if not scene.vocabulary.direction_of.keys().isdisjoint(words) or any(word.isdecimal() for word in words):
        return [], NO_MARKS
    is_by_wounds = matches[0].referent.where == "foe" and not scene.words.wounded.isdisjoint(words)
    if is_by_wounds and (wounded := _described(scene, words, ("foe",))):
        return wounded, Marks(interpreted=True)

    if matches[0].referent.where in ("place", "region", "room") and not matches[0].detail:
        return [], NO_MARKS  # A room is known by its adjective.

    marks = Marks(interpreted=True)
    prose = {word for text in scene.namer.prose_of(matches[0].referent) for word in words_in(text)}
    for token in adjectives:
        is_a_verb = not adjectives[0].article and token.word in scene.vocabulary.starting
        is_only_color = (
            scene.is_idle(token.word)
            or token.word in prose
            or token.word.endswith(("ing", "ed", "y", "ous", "est"))
        )
        if is_only_color and not is_a_verb:
            marks += Marks(costs.MODIFIER / 2)
        elif is_a_verb or (isinstance(subject, Being) and subject.proper):
            marks += Marks(costs.CONTENT_WORD, costs.GRAVE, unread=(token,))
        else:
            is_a_foe = matches[0].referent.where in ("foe", "band")
            doubt = costs.TRIFLING if adjectives[0].article else costs.SLIGHT
            marks += Marks(costs.MODIFIER * 1.5, 0 if is_a_foe else doubt, unread=(token,))
    return matches, marks


def _narrowed(scene: Scene, matches: list[Match], place: int | None) -> list[Match]:
    """Of those that fit equally and are in one place, only as many as the player could care about."""
    ties: dict[tuple[Where, float], list[Match]] = {}
    for match in matches:
        ties.setdefault((match.referent.where, match.score), []).append(match)

    if place and ties:
        best = next(iter(ties.values()))
        return best[place - 1 : place] or best[-1:]
    return [match for tie in ties.values() for match in _worth_telling_apart(scene, tie)]


def _worth_telling_apart(scene: Scene, tie: list[Match]) -> list[Match]:
    """Among foes, the GM picks the obvious one."""
    if len(tie) == 1 or tie[0].detail:
        return tie[:1]
    if tie[0].referent.where == "foe":
        everyone = len(tie) == len(scene.namer.at("foe"))
        return [Match(tie[0].score, scene.namer.at("band")[0])] if everyone else tie[:1]

    subjects = [match.referent.subject for match in tie]
    are_bodies = all(isinstance(each, Thing) and each.has(Trait.BODY) for each in subjects)
    are_alike = len({getattr(each, "name", "") for each in subjects}) == 1 and not isinstance(
        subjects[0], Way
    )
    if are_bodies or are_alike:
        return tie[:1]
    if isinstance(subjects[0], Way):
        return tie
    return [match for match in tie if _is_likelier(scene, match)] or tie


def _is_likelier(scene: Scene, match: Match) -> bool:
    play = scene.play
    subject = match.referent.subject
    if isinstance(subject, Thing):
        return subject.worn and subject in play.hero.kit
    return isinstance(subject, Being) and subject in (
        play.merchants[:1] if subject.sells else play.room.people
    )
