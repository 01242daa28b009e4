"""Finding the words that are said, and who hears them: in quotes, by name, as a report, or just outright."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct

from solo.gm.actions.people.conversing import hearer
from solo.gm.core import cast
from solo.gm.core.verbs import Verb
from solo.gm.talk import listening
from solo.parser.deciding import Decision
from solo.parser.naming.matching import Match
from solo.parser.nouns.phrases import NounPhrases
from solo.parser.scene import Scene
from solo.parser.speech import addresses, said_or_done
from solo.parser.tokens import Tokens, tokenize
from solo.speech.classifier import SURE, Family, classify
from solo.speech.echoes import as_asked, as_said
from solo.speech.kinds import SpeechAct
from solo.speech.language import word_class
from solo.speech.utterances import Utterance, utterance, utterances_in

HOLDING_OUT = (SpeechAct.HANDING, SpeechAct.OFFER, SpeechAct.TOAST)
SURELY_SAID = 0.7

_PAUSES = re.compile(r"([,:;.!?]+\s*)")
_THEN = re.compile(r"(?:,|\band)?\s*\bthen\b(?=\s+\w)|[.;!]\s+(?=\w)", re.I)
_THEN_OR_AND = re.compile(rf"{_THEN.pattern}|\band\b", re.I)


class Speech(Struct, frozen=True):
    text: str
    listener: int | None = None
    is_addressed: bool = False
    """As against words that only might be meant for whoever is at hand."""
    reported_as: str = ""
    """The verb of "I ask her…" or "I tell her…"."""
    absentee: str = ""
    """Someone who is called on, and is not here."""

    @property
    def said(self) -> list[Utterance]:
        return utterances_in(self.text)

    @property
    def verb(self) -> str:
        return self.reported_as or (Verb.ASK if any(each.is_question for each in self.said) else Verb.TELL)


def split_off(scene: Scene, line: str) -> tuple[str, str]:
    """What may be a speech, and a plain command that follows it."""
    masked = addresses.QUOTED.sub(lambda quoted: "_" * len(quoted[0]), line)
    opening = utterance(_THEN_OR_AND.split(masked)[0])
    is_a_courtesy = (
        opening.act in said_or_done.SOCIAL and opening.is_in_first_person and not opening.has("you")
    )
    joins = _THEN_OR_AND if is_a_courtesy or "leave_taking" in utterance(line).forms else _THEN
    for join in joins.finditer(masked):
        rest = line[join.end() :]
        tokens = [each for each in tokenize(scene, rest) if each.word not in scene.words.speakers]
        said = utterance(rest)
        is_a_command = tokens and scene.verb_in(tokens[0].word) and not tokens[0].article
        is_a_deed = is_a_command and classify(rest).of_families(Family.SAY) < 1 - SURELY_SAID
        is_held_out = said.has("handing") and utterance(line).chance_of(*HOLDING_OUT) >= 1 - SURELY_SAID
        is_a_plea = said.stems[-2:] == ("for", "me")
        is_personal = said.has("you") or is_a_plea or rest.endswith("!")
        if is_a_deed and not (
            is_held_out or is_personal or said.act or said.forms & {"question", "statement"}
        ):
            return line[: join.start()], rest
    return line, ""


def speech_in(
    scene: Scene, nouns: NounPhrases, text: str, commands: Callable[[], Sequence[Decision]]
) -> Speech | None:
    """`commands` is its reading as deeds, which words that call on nobody have to beat."""
    play = scene.play
    if not play.state.made or not (listening.within_earshot(play) or play.neighbors):
        return None
    tokens = tokenize(scene, text)
    if text.strip().lower() in scene.words.whole_lines and text.strip().isalpha():
        return None  # By itself, "u" is up and not you.
    if tokens and scene.takes_the_rest(tokens[0].word):
        return None

    quoted = addresses.quoted(scene, nouns, text)
    if quoted and quoted.name and not quoted.listener:
        return None

    words = quoted.text if quoted else text
    speech = None if quoted else _reported(scene, nouns, text, tokens)
    speech = speech or _called_out(scene, nouns, words) or _called(scene, nouns, words)
    if speech is None and quoted:
        speech = Speech(words, _id_of(quoted.listener), is_addressed=True)
    elif speech is None and said_or_done.is_said(scene, text, commands):
        speech = Speech(text)
    return speech if speech and speech.said else None


def _called_out(scene: Scene, nouns: NounPhrases, text: str) -> Speech | None:
    """A name or a term of address that stands between pauses, anywhere in the speech."""
    pieces = _PAUSES.split(text)
    for place in range(0, len(pieces), 2):
        if place and pieces[place - 2].strip().lower() == "not you":
            return _called_out(scene, nouns, "".join(pieces[place + 2 :]).strip())

        tokens = [each for each in tokenize(scene, pieces[place]) if not each.owns]
        hails = [each.word for each in tokens if each.word in word_class("hailing")]
        is_titled = any(each.word in word_class("title") for each in tokens)
        mark = "".join(pieces[place + 1 : place + 2])
        is_last = not "".join(pieces[place + 2 :])
        is_asked_about = "?" in mark and (place == 0 or "," not in pieces[place - 1])
        if (len(pieces) == 1 and not hails) or (is_asked_about and (is_last or not is_titled)):
            continue

        rest = pieces[2:] if place == 0 else [*pieces[: place - 1], *pieces[place + 1 :]]
        if hails:
            greeting = pieces[place][: max(each.end for each in tokens if each.word in hails)]
            rest = [*pieces[:place], greeting, *pieces[place + 1 :]]
        words = "".join(rest).strip(" ,")
        if place and is_last and _is_a_deed_told(words):
            continue  # The "poor thing" of "I feed the bear, poor thing" calls on nobody.
        if listener := _hailed(scene, nouns, tokenize(scene, pieces[place]), words):
            return Speech(words, listener, is_addressed=True)
        if listener := _first_of_two(scene, nouns, pieces[place]):
            return Speech(text, listener, is_addressed=True)
        is_in_apposition = place > 0 and utterance(pieces[place - 2]).has("my") and is_last
        if not is_in_apposition and (name := _absentee(scene, tokenize(scene, pieces[place]))):
            return Speech(text, is_addressed=True, absentee=name)
    return None


def _is_a_deed_told(text: str) -> bool:
    said = utterance(text)
    is_a_deed = classify(text).of_families(Family.DO) >= SURE
    return is_a_deed and said_or_done.is_narrated(said) and not said.has("you")


def _absentee(scene: Scene, tokens: Tokens) -> str:
    """Someone in the story whose name these words are, where nothing here answers to it."""
    manners = word_class("hailing") | word_class("title") | scene.words.interjections
    words = [each.word for each in tokens if each.word not in manners]
    if not words or any(each.article or each.owns for each in tokens):
        return ""
    if scene.namer.is_in_an_own_name(words[-1]) or "confronting" in scene.situation:
        return ""  # An ally may be waiting to be called in.
    names = cast.names_in_the_story(scene.play)
    return next((each for each in names if each.lower().split()[-len(words) :] == words), "")


def _first_of_two(scene: Scene, nouns: NounPhrases, text: str) -> int | None:
    """In "Maud and Pia, come with me", the first answers for both."""
    names = [tokenize(scene, each) for each in text.split(" and ")]
    is_a_pair = len(names) == 2 and all(len(each) == 1 for each in names)
    listeners = [addresses.listener_named(scene, nouns, each) for each in names] if is_a_pair else [None]
    return _id_of(listeners[0]) if all(listeners) else None


def _hailed(scene: Scene, nouns: NounPhrases, tokens: Tokens, words: str) -> int | None:
    """Whom "Maud", "good morning Maud" or "good sir knight" calls on. A title alone is for a stranger."""
    manners = word_class("hailing") | word_class("honorific") | scene.words.interjections
    called = tuple(each for each in tokens if each.word not in manners)
    titles = word_class("title")
    name = tuple(each for each in called if titles.isdisjoint((each.word, each.word.removesuffix("s"))))
    if not called or any(each.article for each in tokens) or called[0].word in scene.words.pronouns:
        return None

    for each in filter(None, (called, name)):
        listener, end = _name_at(scene, nouns, each, 0)
        is_a_term = not name and addresses.is_a_companion(scene, listener)
        if listener and end == len(each) and not is_a_term:
            return _id_of(listener)
    being = None if name else listening.meant_by(scene.play, words, is_hailed=True)
    return being.id if being else None


def _id_of(listener: Match | None) -> int | None:
    return listener.referent.subject.id if listener else None


def _reported(scene: Scene, nouns: NounPhrases, text: str, tokens: Tokens) -> Speech | None:
    """ "Ask her why she shut it", "tell Maud that I am sorry" or "say that I am lost"."""
    reporting = word_class("asking") | word_class("telling") | word_class("saying")
    at = next((place for place, each in enumerate(tokens) if scene.verb_in(each.word) in reporting), None)
    if at is None or tokens[at].article or not _only_leads_up(scene, tokens[:at]):
        return None

    verb = scene.verb_in(tokens[at].word)
    start = at + 2 if tokens[at + 1 : at + 2] and tokens[at + 1].word in ("to", "of") else at + 1
    listener, end = _name_at(scene, nouns, tokens, start)
    rest = text[tokens[end - 1 if listener else at].end :].strip(" ,:")
    first = rest.partition(" ")[0].lower()
    if (
        not rest
        or first in ("to", "me", "us", "around", "and")
        or not _names_its_hearer(scene, listener, verb, first)
    ):
        return None

    being = hearer(scene.play, listener.referent.subject if listener else None)
    rest = as_said(rest.removeprefix("that "), being.pronoun if being else "")
    if verb in word_class("asking"):
        return Speech(f"{as_asked(rest.rstrip('?.'))}?", _id_of(listener), True, Verb.ASK)
    return Speech(rest, _id_of(listener), True, Verb.TELL if verb in word_class("telling") else "")


def _only_leads_up(scene: Scene, before: Tokens) -> bool:
    words = tuple(each.word for each in before)
    while words and (length := scene.vocabulary.lead_ins.length_at(words, 0)):
        words = words[length:]
    return not words and not any(each.word in word_class("you") | word_class("aux") for each in before[:1])


def _names_its_hearer(scene: Scene, listener: Match | None, verb: str | None, first: str) -> bool:
    """In "ask the ferryman about it", with no ferryman here, the words are not for somebody else."""
    opens_the_words = word_class("wh") | word_class("report")
    return listener is not None or verb in word_class("saying") or first in opens_the_words


def _name_at(scene: Scene, nouns: NounPhrases, tokens: Tokens, start: int) -> tuple[Match | None, int]:
    """The longest name that begins here, and where it ends."""
    for end in range(min(len(tokens), start + addresses.LONGEST_NAME), start, -1):
        name = tokens[start:end]
        is_whole = not name[-1].owns and not any(each.article for each in name[1:])
        is_only_a_name = all(scene.namer.knows(each.word) for each in name) or len(name) == 1
        if is_whole and is_only_a_name and (listener := addresses.listener_named(scene, nouns, name)):
            return listener, _past_a_description(scene, tokens, end)
    return None, start


def _past_a_description(scene: Scene, tokens: Tokens, end: int) -> int:
    """The "in the necktie" of "ask the man in the necktie" is part of his name."""
    after = [each.word for each in tokens[end : end + 2]]
    is_described = len(after) == 2 and after[0] in ("in", "with") and scene.namer.knows(after[1])
    return end + 2 if is_described else end


def _called(scene: Scene, nouns: NounPhrases, text: str) -> Speech | None:
    """A name with no comma after it, as in "Maud what do you think"."""
    tokens = tokenize(scene, text)
    if (
        len(tokens) < 2
        or tokens[0].article
        or tokens[0].owns
        or not scene.namer.is_in_an_own_name(tokens[0].word)
    ):
        return None
    rest = text[tokens[0].end :].strip()
    said = utterance(rest)
    opens_a_question = "question" in said.forms and (said.has("you") or said.has("wh"))
    reporting = word_class("saying") | word_class("telling")
    is_reported = not reporting.isdisjoint(said.stems[:1]) and said.words[0].lower() not in reporting
    is_to_them = (opens_a_question and not is_reported) or not word_class("you").isdisjoint(said.stems[:1])
    listener = addresses.listener_named(scene, nouns, tokens[:1]) if is_to_them else None
    return Speech(rest, _id_of(listener), is_addressed=True) if listener else None
