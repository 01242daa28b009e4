"""With what, for how long, how and where a thing is done."""

from solo.gm.core.state import DAY
from solo.parser import costs
from solo.parser.adjuncts.sentence import LONGEST_PHRASE, Sentence, Stretches, adjunct
from solo.parser.naming.matching import ANYWHERE, IN_HAND
from solo.parser.readings import NO_MARKS, Marks
from solo.parser.tokens import Token, Tokens
from solo.speech.language import number_in
from solo.world.things import Way

LONGEST_WAIT = 365 * DAY
ABSTRACT_ENDINGS = ("ness", "ion", "ity", "nce", "ment", "ing", "or", "ude", "asm")


def tool(sentence: Sentence, at: int, before_verb: bool) -> Stretches:
    """Such as "with the crowbar", or "use the crowbar to"."""
    word = sentence.words[at]
    is_use = before_verb and sentence.scene.verb_in(word) == "use"
    if word not in sentence.known.instruments and not is_use:
        return

    for end in sentence.ends_after(at + 1):
        named = sentence.nouns.one(sentence.tokens[at + 1 : end], IN_HAND)
        if named and named.referent.where in IN_HAND:
            cost = costs.MODIFIER + costs.NOUN_WORD * (end - at - 1)
            past = end + 1 if before_verb and sentence.word(end) == "to" else end
            yield past, Marks(cost, tool=named, interpreted=True)


def amount_of_time(sentence: Sentence, at: int, before_verb: bool) -> Stretches:
    """Such as "for three days", "half an hour" or "twice"."""
    known = sentence.known
    if times := known.repeats.get(sentence.words[at]):
        yield at + 1, Marks(costs.OPERATOR, times=times, interpreted=True)

    start = at + 1 if sentence.words[at] == "for" else at
    amount: float | None = None
    for end, word in enumerate(sentence.words[start : start + 4], start + 1):
        unit = word.removesuffix("s")
        if unit in ("time", "room") and amount:
            yield end, Marks(costs.OPERATOR, times=int(amount), interpreted=True)
        elif unit in known.durations and (amount or unit == word):
            minutes = min(int((amount or 1) * known.durations[unit]), LONGEST_WAIT)
            yield end, Marks(costs.OPERATOR, minutes=minutes, interpreted=True)
        elif word not in known.after_a_number:
            amount = 0.5 if word == "half" else number_in(word)
            if amount is None:
                return


def manner_or_place(sentence: Sentence, at: int, before_verb: bool) -> Stretches:
    """Such as "with all my strength", "without a sound" or "by the fire"."""
    known = sentence.known
    preposition = sentence.words[at]
    if preposition not in known.prepositions and preposition not in known.manners:
        return

    for end in sentence.ends_after(at + 1, LONGEST_PHRASE - 1):
        inside = sentence.tokens[at + 1 : end]
        if sentence.has_operator(at + 1, end) or inside[-1].after_pause:
            return
        if _is_manner(sentence, preposition, inside) or _is_route(sentence, preposition, inside):
            yield end, adjunct(at, end) + _as_a_tool(sentence, preposition, inside)
        elif _is_place(sentence, preposition, inside):
            yield (
                end,
                adjunct(at, end) + Marks(costs.MODIFIER, prepositions=(preposition,), names_a_place=True),
            )


def color(sentence: Sentence, at: int, before_verb: bool) -> Stretches:
    """Any other phrase with a preposition, such as "for the journey". Each thing that it names is a doubt."""
    preposition = sentence.words[at]
    if preposition not in sentence.known.prepositions or preposition == "of":
        return

    marks = Marks(
        costs.COLOR, costs.TRIFLING, has_adjunct=True, interpreted=True, prepositions=(preposition,)
    )
    for end in sentence.ends_after(at + 1, LONGEST_PHRASE):
        token = sentence.tokens[end - 1]
        is_number = number_in(token.word) and not sentence.scene.is_idle(token.word)
        is_a_new_start = token.after_pause or (before_verb and token.word in sentence.known.speakers)
        if (
            sentence.has_operator(end - 1, end)
            or is_number
            or is_a_new_start
            or token.word in sentence.vocabulary.direction_of
        ):
            return
        marks += Marks(costs.ADJUNCT_WORD * 2)
        if sentence.is_anothers(token):
            marks += Marks(costs.ADJUNCT, costs.TRIFLING, unread=sentence.tokens[at:end], names_a_place=True)
        if token.word not in sentence.known.prepositions and token.word not in sentence.known.possessives:
            yield end, marks


def _is_manner(sentence: Sentence, preposition: str, inside: Tokens) -> bool:
    """It names nothing, here or elsewhere, but the hero's own person and belongings."""
    known = sentence.known
    if inside[-1].word in known.prepositions or inside[-1].word in known.possessives:
        return False
    if preposition == "without" and inside[0].word.endswith("ing"):
        return True

    is_own = any(token.word in known.possessives for token in inside)
    if preposition == "with" and len(inside) > 1 and inside[-1].word in known.held:
        return True
    if preposition == "with" and _is_a_follower(sentence, inside):
        return True
    if is_own and preposition not in known.instruments and preposition not in known.goals:
        return True
    telling = [token for token in inside if not sentence.scene.is_idle(token.word)]
    telling = [token for token in telling if token.word not in known.everything or token is inside[-1]]
    return not telling or (
        preposition in known.manners and all(_is_no_thing(sentence, each) for each in telling)
    )


def _is_a_follower(sentence: Sentence, inside: Tokens) -> bool:
    """As in "with Pia close behind me"."""
    companions = sentence.scene.party_words
    where = inside[1:]
    is_placed = any(token.word in sentence.known.prepositions for token in where)
    return inside[0].word in companions and is_placed and not any(map(sentence.is_anothers, where[:-1]))


def _is_no_thing(sentence: Sentence, token: Token) -> bool:
    scene = sentence.scene
    word = token.word
    if token.article == "the" or sentence.is_name(token) or word in sentence.known.pronouns:
        return False
    return not scene.absent.kinds_of((word,)) and not number_in(word)


def _as_a_tool(sentence: Sentence, preposition: str, inside: Tokens) -> Marks:
    """A manner is "with determination", but "with a halberd" may be a weapon that the hero lacks."""
    noun = inside[-1].word
    is_abstract = (
        sentence.scene.is_idle(noun) or noun.endswith(ABSTRACT_ENDINGS) or noun in sentence.known.acts
    )
    is_how = is_abstract or noun in sentence.known.held or _is_a_follower(sentence, inside)
    if preposition not in sentence.known.instruments or is_how:
        return NO_MARKS
    return Marks(doubt=costs.SLIGHT, unread=inside)


def _is_route(sentence: Sentence, preposition: str, inside: Tokens) -> bool:
    """In "north through the door", the door only says again which way."""
    directions = sentence.vocabulary.direction_of
    named = [
        directions[each.word] for each in sentence.tokens if each.word in directions and each not in inside
    ]
    if preposition not in ("through", "down", "along", "into", "by", "to") or len(named) != 1:
        return False

    room = sentence.scene.play.state.room
    meanings = sentence.nouns.meanings(inside, ("way",))
    subjects = (item.match.referent.subject for phrase in meanings for item in phrase.items)
    return any(isinstance(each, Way) and each.direction(room) == named[0] for each in subjects)


def _is_place(sentence: Sentence, preposition: str, inside: Tokens) -> bool:
    beside = sentence.known.beside
    if preposition not in beside and inside[0].word not in beside:
        return False
    while (
        inside
        and not inside[0].article
        and (sentence.scene.is_idle(inside[0].word) or inside[0].word in beside)
    ):
        inside = inside[1:]

    place = sentence.nouns.one(inside, (*ANYWHERE, "room"))
    return place is not None and place.referent.where in ("fixed", "room", "way", "friend")
