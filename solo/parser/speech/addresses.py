"""Who is spoken to: `Maud, pick the lock`, or `"Any news?" I ask the innkeeper`."""

import re
from collections.abc import Iterator

from msgspec import Struct

from solo.gm.core.scope import Where
from solo.parser.naming.matching import Match
from solo.parser.nouns.phrases import NounPhrases
from solo.parser.scene import Scene
from solo.parser.tokens import Tokens, tokenize, words_of
from solo.speech.classifier import SURE, Family, classify
from solo.speech.language import load_language, word_class, words_in
from solo.speech.utterances import Utterance, utterance

QUOTED = re.compile(r"""["“]([^"”]*)["”]?|(?<!\S)['‘](\w.*?)['’](?!\w)""")


LISTENERS: tuple[Where, ...] = ("foe", "band", "friend")


LONGEST_NAME = 3


class Address(Struct, frozen=True):
    """Words that are for someone other than the GM."""

    text: str
    said: Tokens
    name: Tokens = ()
    listener: Match | None = None
    """None if nobody was named, or whoever was is not here."""
    is_speech: bool = True
    """As against a report of an order, such as "I have Maud pick the lock"."""


def quoted(scene: Scene, nouns: NounPhrases, text: str) -> Address | None:
    """Speech in quotes, where the rest of the clause does no more than say who hears it."""
    if not QUOTED.search(text):
        return None
    frame = tokenize(scene, QUOTED.sub(" ", text))
    verbs = {scene.verb_in(token.word) for token in frame if token.word not in scene.words.speakers}
    if verbs and verbs.isdisjoint(scene.words.groups["utter"].split()):
        return None

    speech = " ".join(each[1] or each[2] or "" for each in QUOTED.finditer(text))
    said = tokenize(scene, speech)
    if called := vocative(scene, nouns, speech, said):
        return called
    for place in range(len(frame)):
        name = frame[place : place + 1]
        if (listener := listener_named(scene, nouns, name)) or scene.absent.someone_in(words_of(name)):
            return Address(speech, said, name, listener)
    return Address(speech, said)


def vocative(scene: Scene, nouns: NounPhrases, text: str, tokens: Tokens) -> Address | None:
    """Someone is called by name, with a pause, at the start or the end."""
    pauses = [place for place, token in enumerate(tokens) if token.after_pause and place]
    if not pauses:
        return None
    start = 0
    while start < pauses[0] and tokens[start].word in scene.words.interjections:
        start += 1
    first = next((place for place in pauses if place > start), len(tokens))

    for name, said in ((tokens[start:first], tokens[first:]), (tokens[pauses[-1] :], tokens[: pauses[-1]])):
        if not 0 < len(name) <= LONGEST_NAME or name[0].article or not said:
            continue
        listener = listener_named(scene, nouns, name)
        if listener or (len(name) == 1 and scene.absent.someone_in(words_of(name))):
            own_name = getattr(listener.referent.subject, "name", "") if listener else ""
            is_part_of_a_name = "," in own_name and own_name.lower() in text.lower()
            return None if is_part_of_a_name else Address(text, said, name, listener)
    return None


def reported_orders(scene: Scene, nouns: NounPhrases, text: str, tokens: Tokens) -> Iterator[Address]:
    """ "Ask Tobin to force the gate", or just "Tobin forces the gate"."""
    words = words_of(tokens)
    if not scene.play.state.companions and "ask" not in words:
        return
    ordering = scene.words.groups["order"].split()
    for place in range(len(tokens) - 1):
        before = [word for word in words[:place] if word not in (*scene.words.speakers, "for", "to", "at")]
        is_ordered = not before or scene.verb_in(before[-1]) in ordering
        is_plain = scene.vocabulary.operators.isdisjoint(before) and all(map(scene.is_idle, before[:-1]))
        if not is_ordered or not is_plain or tokens[place].owns:
            continue

        name = tokens[place : place + 1]
        listener = listener_named(scene, nouns, name)
        has_a_to = words[place + 1] == "to"
        said = tokens[place + 2 :] if has_a_to else tokens[place + 1 :]
        is_a_favor = before[-1:] == ["ask"] and has_a_to and not is_a_foe(listener)
        if listener and said and (is_a_favor or is_a_companion(scene, listener)):
            yield Address(text, said, name, listener, is_speech=False)


def listener_named(scene: Scene, nouns: NounPhrases, name: Tokens) -> Match | None:
    word = name[-1].word
    is_a_name = scene.namer.knows(word) and word not in scene.words.pronouns
    match = nouns.one(name, LISTENERS) if is_a_name or word in ("him", "her", "them") else None
    if match is None or match.detail:
        return None
    return match if match.referent.where in LISTENERS else None


def is_a_foe(listener: Match | None) -> bool:
    return listener is not None and listener.referent.where != "friend"


def is_a_companion(scene: Scene, listener: Match | None) -> bool:
    return listener is not None and listener.referent.subject in scene.play.state.companions


def with_its_call_set_off(scene: Scene, line: str) -> str:
    """The comma is often left out of "grab him, Maud" and "hold on, Maud!", or typed as a stop."""
    if scene.party_words.isdisjoint(words_in(line.lower())) or scene.takes_the_rest(line.split()[0].lower()):
        return line
    names = "|".join(re.escape(each.name) for each in scene.play.state.companions)
    line = re.sub(rf"^\s*({names})\. +(?=\w)", r"\1, ", line, flags=re.I)
    call = re.search(rf"([^,:;.!?]*\w) +({names})(?= *(?:[,.!?]|$))", line, re.I)
    if call is None or not _is_whole_without_a_name(utterance(call[1])):
        return line
    return f"{line[: call.end(1)]}, {line[call.start(2) :]}"


def _is_whole_without_a_name(said: Utterance) -> bool:
    """As against "talk to", "I trust" and "this is my friend", which are still waiting for one."""
    if "rallying" in said.forms:
        return True
    if len(said.words) < 2 or "is" in said.stems[-2:]:
        return False
    last = said.words[-1].lower()
    if last in word_class("object") | word_class("trailing"):
        return not said.is_in_first_person or "statement" in said.forms

    leads_on = (
        last in load_language().small_words | word_class("title") or len(said.words) - 1 in said.predicates
    )
    return not leads_on and (said.has("you") or classify(said.text).of_families(Family.SAY) >= SURE)
