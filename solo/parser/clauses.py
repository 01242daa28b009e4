"""Splitting a line into the commands that it chains together."""

import re
from itertools import pairwise

from msgspec import Struct

from solo.parser.fitting import Fitter
from solo.parser.naming.names import words_in
from solo.parser.nouns.phrases import NounPhrases
from solo.parser.purposes import opens_a_purpose
from solo.parser.scene import Scene
from solo.parser.speech import addresses, troop
from solo.parser.tokens import Tokens, as_typed, has_a_second_article, tokenize, words_of
from solo.speech.language import number_in

_STOPS = re.compile(r"(?<=\?)\s+|(?<!\.)[.;!]+(?:\s+|$)|;")
_JOINS = re.compile(
    r",?\s*\b(?:and\s+)?(?:then|after that|afterwards?)\b,?|,\s*(?:(?:and|but|so)\b)?"
    r"|\b(?:and|(?<!anything )but)\b|&"
    r"|\bso(?= I\b)",
    re.I,
)
_SECOND_THOUGHT = re.compile(
    r"\b(?:no,? wait|wait,? no|scratch that|on second thoughts?)\b[,.!]*\s+(?=\w)", re.I
)
_MEANWHILE = re.compile(r",?\s+(?:while|and|so)\s+(?=I\b)", re.I)
_ON_THE_WAY = re.compile(r",?\s+(?:as|while)(?=\s+(?:I|we)\s+(\w+)\s+([^,.]+))", re.I)
_BUT_LEAVE = re.compile(r",?\s+but\s+(?:I\s+)?leave(?=\s+the\b)", re.I)
_SETTING = re.compile(r"(?:while|since|now that) (?!I\b|we\b)[^,.?!]+?,? (?=(?:I|we|let's)\b)", re.I)
_SO_AS_TO_ASK = re.compile(r"\b((?:find|to|see|visit) [A-Z][a-z]+) to (?=ask\b)")
_AFTER = re.compile(r"^\s*after\s+(\w+ing\b[^,]*),", re.I)


class Clause(Struct, frozen=True):
    text: str
    join: str = ""
    """The word that ties it to the one before, in the same sentence."""


def clauses_in(scene: Scene, nouns: NounPhrases, line: str) -> list[Clause]:
    line = _ON_THE_WAY.sub(lambda found: _as_a_join(scene, found), line)
    line = _SO_AS_TO_ASK.sub(r"\1 and ", line)
    if not (_STOPS.search(line) or _JOINS.search(line) or _MEANWHILE.search(line)):
        return [Clause(each) for each in troop.one_by_one(scene, nouns, line)]
    tokens = tokenize(scene, line)
    if not tokens or scene.takes_the_rest(tokens[0].word):
        return [Clause(line)]

    line = _BUT_LEAVE.sub(" except", _as_we(scene, line))
    line = _MEANWHILE.sub(". ", line) if _names_a_companion(scene, tokens) else line
    sentences = _sentences(scene, _SECOND_THOUGHT.split(line)[-1])
    called = sentences and addresses.vocative(scene, nouns, sentences[0], tokenize(scene, sentences[0]))
    if called and called.listener and called.listener.referent.subject not in scene.play.party:
        return [Clause(line)]  # All of it is a speech.
    sentences = [order for each in sentences for order in troop.one_by_one(scene, nouns, each)]
    in_order = (_AFTER.sub(r"\1 then", each) for each in sentences)
    return [clause for each in in_order for clause in _coordinated(scene, nouns, each)] or [Clause(line)]


def without_its_setting(scene: Scene, line: str) -> str:
    """The "while they are distracted" before a deed is no trick in itself. A companion's part would be."""
    setting = _SETTING.match(line)
    if setting is None or not scene.party_words.isdisjoint(words_in(setting[0])):
        return line
    return line[setting.end() :]


def _as_a_join(scene: Scene, found: re.Match[str]) -> str:
    """In "I eat as we head north", the going is a command too."""
    is_going = found[1].lower() in scene.words.groups["walk"].split()
    ways = {word for way in scene.play.exits for word in words_in(way.name)} if is_going else set()
    says_where = not (ways | scene.vocabulary.direction_of.keys()).isdisjoint(words_in(found[2]))
    is_written_down = scene.takes_the_rest(found.string.split()[0].lower())
    return " and" if is_going and says_where and not is_written_down else found[0]


def _split(marks: re.Pattern[str], text: str) -> list[str]:
    """Pieces and the marks between them, by turns. Speech in quotes is never split."""
    masked = addresses.QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)
    cuts = [0, *(end for mark in marks.finditer(masked) for end in mark.span()), len(text)]
    return [text[start:end] for start, end in pairwise(cuts)]


def _sentences(scene: Scene, line: str) -> list[str]:
    """One that only limits the last, as "Unless it moves." does, is part of it."""
    sentences: list[str] = []
    for piece in _split(_STOPS, line)[::2]:
        words = words_of(tokenize(scene, piece))
        if not words:
            continue
        rest = words[1:] if words[0] == "but" else words
        limits = any(
            each.length_at(rest, 0) for each in (scene.vocabulary.conditions, scene.vocabulary.exceptions)
        )
        if sentences and limits and not re.search(r",|\bthen\b", piece):
            sentences[-1] += f" {piece}"
        else:
            sentences.append(piece)
    return sentences


def _coordinated(scene: Scene, nouns: NounPhrases, sentence: str) -> list[Clause]:
    """A join parts two commands. Between nouns it makes a list, and after a condition it is only a pause."""
    first, *rest = _split(_JOINS, sentence)
    address = addresses.vocative(scene, nouns, sentence, tokenize(scene, sentence)) if rest else None
    if not rest or address:
        return [Clause(sentence)]

    clauses = [Clause(first)]
    for join, piece in zip(rest[::2], rest[1::2], strict=True):
        last = clauses[-1]
        head = tokenize(scene, last.text)
        tail = tokenize(scene, piece)
        if not head:
            clauses[-1] = Clause(piece, last.join)
        elif _parts_commands(scene, nouns, last.text, join, piece):
            piece = _still_an_order(scene, nouns, last.text, join, piece)
            clauses.append(Clause(piece, " ".join(re.findall(r"\w+", join.lower())) or ","))
        elif "then" in join.lower() and tail and not _is_subordinate(scene, head):
            verb = _verb_of(scene, last.text, head)  # As in "take rope, then the dagger".
            clauses.append(Clause(f"{verb} {piece}", "then"))
        else:
            clauses[-1] = Clause(last.text + join + piece, last.join)

    if sentence.rstrip().endswith("?") and len(clauses) > 1:
        clauses[0] = Clause(f"{clauses[0].text}?")
    return clauses


def _still_an_order(scene: Scene, nouns: NounPhrases, before: str, join: str, after: str) -> str:
    """In "I tell Pia to drop it and attack", it is not the hero who attacks."""
    head = tokenize(scene, before)
    order = next(addresses.reported_orders(scene, nouns, before, head), None)
    has_a_subject = any(word.split("'")[0] in scene.words.speakers for word in words_in(after)[:1])
    if order is None or has_a_subject or join.strip() != "and":
        return after
    return f"{as_typed(before, order.name)}, {after.strip()}"


def _parts_commands(scene: Scene, nouns: NounPhrases, before: str, join: str, after: str) -> bool:
    head = tokenize(scene, before)
    tail = tokenize(scene, after)
    if not tail or (_is_subordinate(scene, head) and "," not in before):
        return False
    if (
        join.lower().split()[-1:] == ["so"]
        and _begins_a_command(scene, head)
        and opens_a_purpose(scene, after)
    ):
        return False
    if addresses.QUOTED.match(after.strip()):
        return join.strip() != ","

    is_a_pause = join.strip() == ","
    if is_a_pause and (
        not _begins_a_command(scene, head) or _is_an_aside(scene, tail) or _is_an_aside(scene, head)
    ):
        return False
    if " ".join([*words_of(head)[-2:], "and"]).endswith(tuple(scene.vocabulary.lead_ins_with_and)):
        return False
    is_a_plural = tail[0].word.endswith("s") and tail[0].word not in scene.vocabulary.starting
    is_the_hero_s = head[0].word in scene.words.speakers or head[0].word in scene.vocabulary.starting
    is_no_verb = is_the_hero_s or scene.namer.knows(tail[0].word)
    if is_a_plural and is_no_verb and tail[0].word not in scene.party_words:
        return False  # After "I buy food and", "torches" is no verb.
    if _is_an_item(scene, nouns, tail) or _is_one_idiom(scene, nouns, before + join + after):
        return False
    return _begins_a_command(scene, tail) or _goes_on(scene, tail) or _opens_a_condition(scene, tail, join)


def _goes_on(scene: Scene, tail: Tokens) -> bool:
    """In "go north and on through the arch", the verb is left unsaid."""
    words = words_of(tail)
    leads_somewhere = {*scene.words.prepositions, *scene.vocabulary.direction_of} - {"of"}
    return len(words) > 1 and words[0] == "on" and not tail[1].article and words[1] in leads_somewhere


def _opens_a_condition(scene: Scene, tail: Tokens, join: str) -> bool:
    """ "Open it and, if there is anything inside, take it"."""
    return "and" in join.lower() and bool(scene.vocabulary.conditions.length_at(words_of(tail), 0))


def _is_subordinate(scene: Scene, tokens: Tokens) -> bool:
    words = words_of(tokens)
    vocabulary = scene.vocabulary
    openers = (vocabulary.conditions, vocabulary.alternatives, vocabulary.exceptions)
    return (
        any(each.length_at(words, 0) for each in openers)
        or words[0] == "before"
        or words[0] in scene.words.instruments
    )


def _begins_a_command(scene: Scene, tokens: Tokens) -> bool:
    """Past any lead-in, it has a verb. A strange word where the verb would be is taken for one."""
    vocabulary = scene.vocabulary
    words = words_of(tokens)
    if words[0] == "let" and not scene.words.pronouns.isdisjoint(words[1:2]):
        return True
    at = 0
    while at < len(words) - 1 and (length := vocabulary.lead_ins.length_at(words, at)):
        at += length
    if at >= len(words):
        return False

    token = tokens[at]
    opens_a_noun = token.article or token.word in scene.words.possessives or number_in(token.word)
    if opens_a_noun or token.word in scene.words.prepositions:
        return False
    if (
        token.word in vocabulary.direction_of
        or token.word in scene.words.questions
        or token.word in scene.words.verbal_negations
    ):
        return True
    has_an_object = len(tokens) > at + 1 and bool(
        tokens[at + 1].article or tokens[at + 1].word in vocabulary.after_a_verb
    )
    return scene.verb_in(token.word) is not None or (
        scene.is_strange(token.word) and (at > 0 or has_an_object)
    )


def _is_an_aside(scene: Scene, tail: Tokens) -> bool:
    return tail[0].word.endswith("ing") and tail[0].word not in scene.vocabulary.starting


def _is_an_item(scene: Scene, nouns: NounPhrases, tail: Tokens) -> bool:
    """In "take rope and hook", the hook is no verb."""
    words = words_of(tail)
    if words[0] in scene.vocabulary.direction_of or not scene.namer.knows(words[0]):
        return False
    if words[0] not in scene.vocabulary.starting:
        return len(words) == 1
    if words[1:2] in (("it",), ("them",)):
        return False  # "Light it" is not the light armor.
    length = next(
        (place for place, word in enumerate(words) if word in scene.words.prepositions and word != "of"),
        len(words),
    )
    if has_a_second_article(tail[:length]):
        return False  # "Light a flare" is no name for a flare.
    match = nouns.one(tail[:length], ("loose", "carried", "ware", "fixed"))
    return match is not None and match.score <= 1 and match.referent.where in ("loose", "carried", "ware")


def _is_one_idiom(scene: Scene, nouns: NounPhrases, text: str) -> bool:
    """A pattern has the "and" in it, as "back off and run" does."""
    tokens = tokenize(scene, text)
    readings = Fitter(scene, nouns, text, tokens).readings(scene.vocabulary.idioms_with_and)
    return any(
        not each.marks.doubt and not each.intent.missing and not each.lacks and each.cost < len(tokens)
        for each in readings
    )


def _verb_of(scene: Scene, text: str, tokens: Tokens) -> str:
    """As it was typed, with its particle if it has one."""
    verbs = (at for at, token in enumerate(tokens) if scene.verb_in(token.word) and token.word != "i")
    at = next(verbs, 0)
    has_particle = (
        at + 1 < len(tokens) and tokens[at + 1].word in scene.words.particles | scene.words.prepositions
    )
    return text[tokens[at].start : tokens[at + 1 if has_particle else at].end]


def _names_a_companion(scene: Scene, tokens: Tokens) -> bool:
    """Near the start, as in "Maud, keep watch while I search", where two people each do something."""
    return not scene.party_words.isdisjoint(words_of(tokens[:3]))


def _as_we(scene: Scene, line: str) -> str:
    """In "Tobin and I go north", the "and" joins no commands."""
    names = "|".join(re.escape(each.name) for each in scene.play.state.companions)
    if not names:
        return line
    together = rf"\b(?:(?:{names}),? )+and (?:I|me)\b|\b(?:me|I) and (?:{names})\b"
    return re.sub(rf"(?i)(^|[,.] |think |do |can |could )(?:{together})", r"\1we", line)
