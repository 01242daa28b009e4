"""What the hero holds out in a speech: a thing, or a sum. Only a guess at either is asked about."""

from collections.abc import Callable, Sequence
from itertools import takewhile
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
from solo.speech.language import load_language, number_in, stems_in, telling_stems, word_class, words_in
from solo.speech.parts import parts_in
from solo.speech.utterances import Utterance
from solo.world.campaign import WEAKNESS
from solo.world.notes import BandNote, PersonNote
from solo.world.things import Thing

OUTRIGHT = (SpeechAct.OFFER, SpeechAct.HANDING, SpeechAct.ACCEPT)
QUARRELS = (SpeechAct.BOAST, SpeechAct.DECLINE, SpeechAct.DISAGREE, SpeechAct.THREAT, SpeechAct.ULTIMATUM)
"""To name a thing or a sum in one of these is not to offer it."""
BIDS = (SpeechAct.COMPLAINT, SpeechAct.HAGGLE, SpeechAct.PASSAGE, SpeechAct.POSSESSION)
"""A sum that is named in one of these is what the hero would pay."""
BRANDISHING = (SpeechAct.BOAST, SpeechAct.POSSESSION, SpeechAct.THREAT, SpeechAct.ULTIMATUM)
LIKELY = 0.2
"""The chance of being an outright offer at which what they want is handed over unasked."""


def offer_in(speaker: Speaker, point: Point) -> Redirect | None:
    """To name what they have asked for is to offer it. Anything else has to be held out in so many words."""
    speech = point.speech
    parts = [each for each in parts_in(speech.text) if _could_offer(each)]
    is_outright = point.act in OUTRIGHT
    is_likely = is_outright or any(each.chance_of(*OUTRIGHT, SpeechAct.TOAST) >= LIKELY for each in parts)
    is_meant = is_likely and not speech.has("withholding") and "bargaining" not in speech.forms
    by_name = [thing for each in parts for thing in _things_in(speaker, each, _own_names)]
    named = by_name or [thing for each in parts for thing in _things_in(speaker, each, _other_names)]

    wanted = next((each for each in named if _is_wanted(speaker, each)), None)
    if wanted and (is_likely or (by_name and _has_asked(speaker) and speech.has("handing"))):
        return _give(speaker, speech, wanted, is_meant and bool(by_name))

    toll = motives.toll(speaker.band) if speaker.band and speaker.kind is Kind.FOE else None
    amount = next(filter(None, (_sum_in(speaker, each, toll) for each in reversed(parts))), 0)
    is_a_bid = is_likely or amount == toll or point.act in BIDS or speech.is_question
    if amount and toll and is_a_bid:  # Too little is only refused, and so there is no need to ask.
        return _pay(speaker, amount, is_sure=is_meant or amount < toll)
    if amount and is_outright:
        return _pay(speaker, amount, is_meant and point.is_sure)

    is_held_out = is_outright or any(
        each.act in OUTRIGHT and each.said.has("handing") for each in point.besides
    )
    buys_passage = point.act is SpeechAct.PASSAGE and (speech.has("money") or speech.has("paying"))
    if not (parts and (is_held_out or buys_passage)):
        return None
    if named and point.act in (SpeechAct.OFFER, SpeechAct.HANDING):
        # Foes say so, if it is no use to them. To hold it out for nothing would cost a turn.
        if speaker.kind is Kind.FOE and not named[0].has(Trait.TREASURE, Trait.EDIBLE):
            return None
        return _give(speaker, speech, named[0], is_meant and point.is_sure and bool(by_name))
    return _guess(speaker, point, toll)


def held_out(speaker: Speaker, point: Point) -> Redirect | None:
    """To a beast the words are nothing, so whatever they name is what is held out, wanted or not."""
    named = _things_in(speaker, point.speech, _own_names) if point.act in OUTRIGHT else ()
    return next((_give(speaker, point.speech, each, is_sure=False) for each in named), None)


def _could_offer(said: Utterance) -> bool:
    """As against "why two gold?", "give me two gold" and "two gold is robbery"."""
    if "asking_for" in said.forms and "bargaining" not in said.forms:
        return False
    if said.is_question and said.forms.isdisjoint(("suggesting", "bargaining")):
        is_polite = not word_class("modal").isdisjoint(said.stems[:1])
        return (is_polite or said.chance_of(*OUTRIGHT) >= LIKELY) and not said.has("wh")
    return not said.has("costly") and said.act not in QUARRELS


def _has_asked(speaker: Speaker) -> bool:
    if speaker.band:
        return BandNote.WANT in speaker.band.notes
    return speaker.folk is not None and PersonNote.WISH in speaker.folk.notes


def shown_in(speaker: Speaker, point: Point) -> Redirect | None:
    """To tell someone to look at a thing in hand is to show it, and so is to brandish what they dread."""
    speech = point.speech
    band = speaker.band
    weakness = speaker.quest.lever(WEAKNESS).item if speaker.quest and speaker.is_villain else ""
    for part in () if speaker.is_companion else parts_in(speech.text):
        for thing in _things_in(speaker, part, _own_names):
            is_dreaded = band is not None and band.opposes and thing.has_named(band.kind.fears)
            is_evidence = thing.name == weakness and (speech.has("pointing") or speech.has("handing"))
            if "showing" in part.forms or is_evidence or (is_dreaded and point.act in BRANDISHING):
                return Redirect(Intent(Verb.SHOW, thing.id, speaker.being.id), thing, speaker.being)
    return None


def _guess(speaker: Speaker, point: Point, toll: int | None) -> Redirect | None:
    """ "Here, take it" means what they have asked for, and "have some food" a ration."""
    play = speaker.play
    said = point.speech
    parts = filter(_could_offer, parts_in(said.text))
    if toll and any(each.has("money") or each.has("paying") for each in parts):
        return _pay(speaker, toll, is_sure=False)

    telling = {said.stems[at] for at in said.telling}
    kit = play.hero.kit
    kinds = [each for each in kit if any(telling & telling_stems(play.trait(t)) for t in each.traits)]
    kinds += [each for each in kit if each.has(Trait.EDIBLE) and said.has("provender")]
    if kinds and not said.has("money"):
        return _give(speaker, point.speech, kinds[0], is_sure=False)

    if not _has_asked(speaker) or not (point.act is SpeechAct.ACCEPT or said.is_bare(point.said.acts_places)):
        return None
    if wanted := next((each for each in kit if _is_wanted(speaker, each)), None):
        return _give(speaker, point.speech, wanted, is_sure=False)
    is_all_they_say = said.is_bare(point.said.acts_places) or "here" in said.stems
    is_sure = point.act is SpeechAct.ACCEPT and point.is_sure and is_all_they_say
    return _pay(speaker, toll, is_sure) if toll else None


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
    is_just_one = any(f"{each} {thing.name}" in said.text.lower() for each in word_class("article") - {"the"})
    return 1 if (speaker.is_companion or is_just_one) and not is_plural else 0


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
        is_a_coin = all(said.words[at].lower() in COINS for at in places)
        if places and not (is_kept or is_a_coin or _is_qualified_otherwise(said, places, thing)):
            lengths[thing.id] = len(places)
    return sorted((each for each in things if each.id in lengths), key=lambda each: -lengths[each.id])


def _is_qualified_otherwise(said: Utterance, places: frozenset[int], thing: Thing) -> bool:
    """The "oath stone" is not the sling stone."""
    before = min(places, default=0) - 1
    if len(places) >= len(stems_in(thing.name)) or before not in said.telling - said.predicates:
        return False
    return f"the {said.words[before]} ".lower() in said.text.lower()


def _sum_in(speaker: Speaker, said: Utterance, toll: int | None) -> int:
    """Up to any "not". In haggling, a number by itself is in the coin that the toll was named in."""
    names = speaker.play.load_setting().names
    metals = {name: metal for metal in COINS if metal in names for name in (names[metal], f"{names[metal]}s")}
    typed = takewhile(lambda word: word not in word_class("negation"), map(str.lower, words_in(said.text)))
    words = [metals.get(word, word) for word in typed]

    def stands_alone(at: int) -> bool:
        """The "gold" of "a gold ring" does not, nor the "two" of "two torches"."""
        after = words[at + 1 : at + 2]
        fitting = load_language().small_words | word_class("coinage") | word_class("helping")
        return not after or after[0].removesuffix("s") in fitting or after[0] in fitting

    def count_before(at: int) -> int:
        before = words[max(0, at - 2) : at]
        is_one = "a" in before or said.has("coinage")
        return next(filter(None, map(number_in, before[-1:])), int(is_one))

    coins = [at for at, word in enumerate(words) if word in COINS and stands_alone(at)]
    if coins or not toll:
        return sum(COINS[words[at]] * count_before(at) for at in coins)
    is_haggling = said.forms & {"settling", "suggesting"} or said.act in (SpeechAct.HAGGLE, *OUTRIGHT)
    counts = (number_in(word) or 0 for at, word in enumerate(words) if is_haggling and stands_alone(at))
    amount = max(counts, default=0) * max(each for each in COINS.values() if each <= toll)
    return amount if amount <= toll and (said.count > 1 or "settling" in said.forms) else 0
