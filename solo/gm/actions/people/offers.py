"""What the hero holds out in a speech: a thing, or a sum. Only a guess at either is asked about."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NoReturn

from solo.gm.actions.action import Redirect
from solo.gm.actions.people.giving import is_sent_for, wishes_for
from solo.gm.core.intents import Intent, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query
from solo.gm.creatures import motives
from solo.gm.talk.acts import Point
from solo.gm.talk.references import places_of
from solo.gm.talk.speakers import Kind, Speaker, name_of
from solo.packs.setting import plural_of
from solo.rules.coins import COINS, price_tag
from solo.rules.traits import Trait
from solo.speech.kinds import SpeechAct
from solo.speech.language import number_in, stems_in, telling_stems, word_class
from solo.speech.utterances import Utterance, utterances_in
from solo.world.campaign import WEAKNESS
from solo.world.notes import BandNote
from solo.world.things import Thing

OUTRIGHT = (SpeechAct.OFFER, SpeechAct.HANDING, SpeechAct.ACCEPT)
IN_PASSING = (
    *(SpeechAct.AGREE, SpeechAct.HAGGLE, SpeechAct.PASSAGE, SpeechAct.PEACE, SpeechAct.POSSESSION),
    *(SpeechAct.SERVICE, SpeechAct.TOAST),
)
"""One of these offers only what the listener is known to want."""
QUARRELS = (SpeechAct.DECLINE, SpeechAct.DISAGREE, SpeechAct.INSULT, SpeechAct.THREAT)
LIKELY = 0.2
"""The chance of being an outright offer as well, at which that is handed over unasked."""


def offer_in(speaker: Speaker, point: Point) -> Redirect | None:
    parts = utterances_in(point.speech.text)
    is_held_out = any(each.act is SpeechAct.HANDING and _sum_in(speaker, each) for each in parts)
    is_outright = point.act in OUTRIGHT or is_held_out
    is_likely = max(each.chance_of(*OUTRIGHT, SpeechAct.TOAST) for each in (point.speech, *parts)) >= LIKELY
    amount = sum(_sum_in(speaker, each) for each in parts if not (each.is_negated or each.is_a_real_question))
    toll = motives.toll(speaker.band) if speaker.band and speaker.kind is Kind.FOE else None
    is_their_price = amount == toll and not any(each.act in QUARRELS or each.has("costly") for each in parts)
    is_in_passing = (is_likely or point.act in IN_PASSING) and point.speech.has("handing")
    if not (is_outright or is_in_passing or is_their_price):
        return None

    by_name = [thing for each in parts for thing in _things_in(speaker, each, _own_names)]
    named = by_name or [thing for each in parts for thing in _things_in(speaker, each, _other_names)]
    is_meant = (is_outright or is_likely) and not point.speech.has("withholding")

    if wanted := next((each for each in named if _is_wanted(speaker, each)), None):
        return _give(speaker, point.speech, wanted, is_meant and bool(by_name))
    if amount and (is_outright or (toll and amount >= toll)):
        return _pay(speaker, amount, is_meant and (toll is not None or point.is_sure))
    if not (is_outright or point.act is SpeechAct.PASSAGE):
        return None
    if named and point.act in (SpeechAct.OFFER, SpeechAct.HANDING):
        # Foes say so, if it is no use to them. To hold it out for nothing would cost a turn.
        if speaker.kind is Kind.FOE and not named[0].has(Trait.TREASURE, Trait.EDIBLE):
            return None
        return _give(speaker, point.speech, named[0], is_meant and point.is_sure and bool(by_name))
    return _guess(speaker, point, toll)


def evidence_in(speaker: Speaker, speech: Utterance) -> Redirect | None:
    """To point a villain to their weakness, with it in hand, is to show it."""
    if not speaker.is_villain or not (speech.has("pointing") or speech.has("handing")):
        return None
    weakness = speaker.quest.lever(WEAKNESS).item if speaker.quest else ""
    named = (each for part in utterances_in(speech.text) for each in _things_in(speaker, part, _own_names))
    thing = next((each for each in named if each.name == weakness), None)
    return Redirect(Intent(Verb.SHOW, thing.id, speaker.being.id), thing, speaker.being) if thing else None


def hinted_in(speaker: Speaker, speech: Utterance) -> Redirect | None:
    """As "how about this astrolabe?" does, when that is what they want."""
    wanted = [each for each in _things_in(speaker, speech, _own_names) if _is_wanted(speaker, each)]
    return _give(speaker, speech, wanted[0], is_sure=True) if wanted else None


def _guess(speaker: Speaker, point: Point, toll: int | None) -> Redirect | None:
    """ "Here, take it" means what they have asked for, and "have some food" a ration."""
    play = speaker.play
    said = point.speech
    if toll and (said.has("money") or said.has("paying")):
        return _pay(speaker, toll, is_sure=False)

    telling = {said.stems[at] for at in said.telling}
    kit = play.hero.kit
    kinds = [each for each in kit if any(telling & telling_stems(play.trait(t)) for t in each.traits)]
    if kinds and not said.has("money"):
        return _give(speaker, point.speech, kinds[0], is_sure=False)

    has_asked = speaker.band is None or BandNote.WANT in speaker.band.notes
    if not has_asked or not (point.act is SpeechAct.ACCEPT or said.is_bare(point.said.acts_places)):
        return None
    if wanted := next((each for each in kit if _is_wanted(speaker, each)), None):
        return _give(speaker, point.speech, wanted, is_sure=False)
    return _pay(speaker, toll, point.act is SpeechAct.ACCEPT and point.is_sure) if toll else None


def _is_wanted(speaker: Speaker, thing: Thing) -> bool:
    if speaker.band:
        return motives.wanted(speaker.band, thing)
    folk = speaker.townsperson
    return folk is not None and (wishes_for(folk, thing) or is_sent_for(speaker.play, folk, thing))


def _give(speaker: Speaker, said: Utterance, thing: Thing, is_sure: bool) -> Redirect:
    """What is being worn or wielded is always asked about, and so is what a peddler would buy."""
    being = speaker.being
    count = _count_of(speaker, said, thing)
    gift = Intent(Verb.GIVE, thing.id, being.id, count=count or None)
    if not is_sure or thing.worn or (being.sells and not speaker.folk):
        what = f"{count} {plural_of(thing)}" if count > 1 else thing.name
        _ask("ask.give", gift, thing=what, name=name_of(being))
    return Redirect(gift, thing, being)


def _count_of(speaker: Speaker, said: Utterance, thing: Thing) -> int:
    """With none, a companion takes them all, and creatures as many as they want."""
    if count := said.count:
        return min(count, thing.count)
    is_plural = plural_of(thing).split()[-1] in said.text.lower()
    return 1 if speaker.is_companion and not is_plural else 0


def _pay(speaker: Speaker, amount: int, is_sure: bool) -> Redirect | None:
    """Only foes, companions and those with a grievance have any way to take coin."""
    being = speaker.being
    if not (speaker.is_opposed or being.for_hire or speaker.is_companion or speaker.regard < 0):
        return None
    payment = Intent(Verb.PAY, being.id, count=amount)
    if not is_sure:
        _ask("ask.pay", payment, price=price_tag(amount), name=name_of(being))
    return Redirect(payment, being, None)


def _ask(line: str, intent: Intent, **words: str) -> NoReturn:
    raise Query(yes_or_no(line, intent, **words))


def _own_names(thing: Thing) -> Sequence[str]:
    return thing.name, thing.name.rpartition(" ")[2]


def _other_names(thing: Thing) -> Sequence[str]:
    return thing.aliases


def _things_in(speaker: Speaker, said: Utterance, names: Callable[[Thing], Sequence[str]]) -> list[Thing]:
    """Those named most fully come first. Neither "your sword" nor "not my sword" is on offer."""
    lengths = {}
    things = [each for each in speaker.play.carried if each not in speaker.being.kit]
    for thing in things:
        places = places_of(filter(None, map(stems_in, names(thing))), said.stems)
        before = said.stems[: min(places, default=0)]
        is_brought = _is_wanted(speaker, thing) or said.act is SpeechAct.HANDING
        is_theirs = before[-1:] == ("your",) and not is_brought
        is_kept = is_theirs or not word_class("negation").isdisjoint(before)
        if places and not is_kept and not all(said.words[at].lower() in COINS for at in places):
            lengths[thing.id] = len(places)
    return sorted((each for each in things if each.id in lengths), key=lambda each: -lengths[each.id])


def _sum_in(speaker: Speaker, said: Utterance) -> int:
    """A bare "gold" is a metal. With a number before it, or "piece" after it, it is a sum."""
    names = speaker.play.load_setting().names
    metals = {name: metal for metal in COINS if metal in names for name in (names[metal], f"{names[metal]}s")}
    words = [metals.get(word.lower(), word.lower()) for word in said.words]
    is_one = said.has("coinage")
    pairs = pairwise(["", *words])
    return sum(COINS[word] * (number_in(before) or is_one) for before, word in pairs if word in COINS)
