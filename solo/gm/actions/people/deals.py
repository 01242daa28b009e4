"""Words that are deeds: a promise, a threat, a lie, an invitation, or an offer of something to hand."""

from collections.abc import Callable
from itertools import pairwise
from typing import NoReturn

from solo.gm.actions.action import Action, Redirect
from solo.gm.actions.people.promising import promise_for
from solo.gm.core.intents import Intent, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query
from solo.gm.creatures import feuds, motives
from solo.gm.plans.reading import Plan
from solo.gm.talk.references import places_of
from solo.gm.talk.speakers import Speaker, name_of
from solo.gm.talk.topics import with_parts
from solo.packs.setting import plural_of
from solo.rules.coins import COINS, price_tag
from solo.speech.kinds import Aim, SpeechAct
from solo.speech.language import load_language, stems_in, telling_stems
from solo.speech.utterances import Utterance
from solo.world.notes import BandNote
from solo.world.things import Thing

BLUFFS = (None, SpeechAct.IDENTITY, SpeechAct.SPONSOR, SpeechAct.WARNING, SpeechAct.POSSESSION)
PLEDGES = (SpeechAct.PROMISE, SpeechAct.OFFER)
NO_OFFERS = (SpeechAct.THREAT, SpeechAct.HAGGLE, SpeechAct.INSULT, SpeechAct.DISAGREE)
TIDINGS = (None, SpeechAct.WARNING, SpeechAct.ACCUSATION, SpeechAct.REQUEST, SpeechAct.POSSESSION)


def deed_in(action: Action, speaker: Speaker, said: Utterance) -> Redirect | None:
    """One that would cost the hero something is asked about first."""
    if verb := _part_in_a_feud(speaker, said):
        return action.instead(verb, speaker.being)
    if _is_a_bluff(speaker, said):
        return Redirect(Intent(Verb.PLAN, text=action.intent.text, detail=Aim.DECEIVE), None, None)
    if speaker.being.sells and "browsing" in said.forms:
        return action.instead(Verb.SHOP, speaker.being)
    if "taking_some" in said.forms:
        _take_some(speaker, said)

    is_only_talk = said.is_a_real_question or said.act is SpeechAct.HAGGLE
    acts = set() if is_only_talk else {each.label for each in said.acts}
    verbs = (deed(speaker, said) for act, deed in DEEDS.items() if act in acts)
    verb = next(filter(None, verbs), None)
    return action.instead(verb, speaker.being) if verb else None


def ask_about_terms_met(speaker: Speaker, speech: Utterance) -> None:
    """To name their price, or hold out what they have asked for, is to offer it in whatever words."""
    band = speaker.band
    if band is None or not speaker.is_opposed or speaker.is_villain or BandNote.WANT not in band.notes:
        return
    if speech.is_question or speech.is_negated or speech.has("withholding") or "unreal" in speech.forms:
        return
    if any(each.label in NO_OFFERS for each in speech.acts):
        return

    toll = motives.toll(band)
    amount = _sum_in(speech)
    if toll and amount >= toll:
        _ask_to_pay(speaker, amount)
    if amount or not speech.has("handing"):
        return

    wanted = [each for each in speaker.play.hero.kit if motives.wanted(band, each)]
    named = _thing_offered(speaker, speech)
    if named and named in wanted:
        _ask_to_give(speaker, named)
    if named is None and speech.has("handed"):
        if wanted:
            _ask_to_give(speaker, wanted[0])
        if toll:
            _ask_to_pay(speaker, toll)


def _part_in_a_feud(speaker: Speaker, said: Utterance) -> Verb | None:
    """To speak of their rivals is to offer help against them, or else to bring news of them."""
    rivals = feuds.rivals_of(speaker.play, speaker.band) if speaker.band else []
    if not rivals or said.is_a_real_question or said.is_negated or speaker.play.state.battle:
        return None

    names = (stems_in(name) for each in rivals for name in with_parts(each.kind.name))
    is_about_them = bool(places_of(filter(None, names), said.stems))
    if said.has("siding") or (is_about_them and said.act in PLEDGES):
        return Verb.SIDE
    return Verb.INCITE if is_about_them and said.act in TIDINGS else None


def _is_a_bluff(speaker: Speaker, said: Utterance) -> bool:
    """A claim to foes, of something that might frighten or tempt them."""
    is_a_claim = not said.is_question and said.act in BLUFFS and not said.is_negated
    return (
        is_a_claim
        and speaker.is_opposed
        and not speaker.is_villain
        and bool(Plan(speaker.play, said.text).shams)
    )


def _take_some(speaker: Speaker, said: Utterance) -> None:
    """ "I will take six", of the ware whose price has just been given."""
    play = speaker.play
    latest = play.state.conversation.focus[:1]
    ware = next(
        (each for seller in play.merchants for each in seller.kit if [f"thing {each.id}"] == latest), None
    )
    counts = [_number(word.lower()) for word in said.words]
    if ware and not said.telling - {at for at, count in enumerate(counts) if count}:
        count = max(counts) or 1
        purchase = Intent(Verb.BUY, ware.id, count=count)
        raise Query(yes_or_no("ask.take-some", purchase, count=str(count), thing=ware.name))


def _promise(speaker: Speaker, said: Utterance) -> Verb | None:
    """Of what they have asked for. Any other promise is only remembered."""
    play = speaker.play
    if speaker.is_opposed:
        is_for_later = play.state.campaign and not speaker.is_villain and not said.is_negated
        return Verb.PROMISE if is_for_later and said.has("fetching") else None

    folk = speaker.townsperson
    promise = promise_for(play, folk) if folk else None
    if promise is None or any(each.to == promise.to for each in play.campaign.promises):
        return None
    rest = {said.stems[at] for at in said.telling - said.acts_places}
    return (
        Verb.PROMISE
        if not rest or rest & telling_stems(play.state.conversation.last_said + promise.what)
        else None
    )


def _threat(speaker: Speaker, said: Utterance) -> Verb | None:
    return Verb.THREATEN if speaker.townsperson or speaker.is_opposed else None


def _lie(speaker: Speaker, said: Utterance) -> Verb | None:
    """That someone close to them has sent the hero."""
    if speaker.is_opposed:
        prize = speaker.play.site.prize
        is_true = prize and said.found_in(telling_stems(prize.hook)) & said.telling
        return None if speaker.is_villain or is_true else Verb.LIE
    folk = speaker.townsperson
    close = [speaker.play.campaign.folk[tie] for tie in folk.ties] if folk else []
    return Verb.LIE if any(each.name in said.words and not each.gone for each in close) else None


def _invitation(speaker: Speaker, said: Utterance) -> Verb | None:
    is_willing = speaker.being.captive or (speaker.being.for_hire and not speaker.is_companion)
    is_a_new_friend = speaker.band is not None and speaker.band.stance == "friendly"
    return Verb.RECRUIT if is_willing or is_a_new_friend else None


def _request(speaker: Speaker, said: Utterance) -> Verb | None:
    return (
        Verb.SHOP
        if speaker.being.sells and said.has("shopping") and not said.telling - said.acts_places
        else None
    )


def _offer(speaker: Speaker, said: Utterance) -> None:
    if thing := _thing_offered(speaker, said):
        _ask_to_give(speaker, thing, max(_number(word.lower()) for word in said.words))

    toll = motives.toll(speaker.band) if speaker.band and speaker.is_opposed else None
    amount = _sum_in(said) or toll
    if amount and (said.has("money") or said.has("paying")):
        _ask_to_pay(speaker, amount)


def _ask_to_give(speaker: Speaker, thing: Thing, count: int = 0) -> NoReturn:
    count = min(count, thing.count)
    gift = Intent(Verb.GIVE, thing.id, speaker.being.id, count=count or None)
    what = f"{count} {plural_of(thing)}" if count > 1 else thing.name
    raise Query(yes_or_no("ask.give", gift, thing=what, name=name_of(speaker.being)))


def _ask_to_pay(speaker: Speaker, amount: int) -> NoReturn:
    payment = Intent(Verb.PAY, speaker.being.id, count=amount)
    raise Query(yes_or_no("ask.pay", payment, price=price_tag(amount), name=name_of(speaker.being)))


def _thing_offered(speaker: Speaker, said: Utterance) -> Thing | None:
    """One that is named, or else of the kind that is, as a ration is food."""
    play = speaker.play
    for thing in play.hero.kit:
        names = (thing.name, thing.name.rpartition(" ")[2], *thing.aliases)
        if places_of(filter(None, map(stems_in, names)), said.stems):
            return thing
    telling = {said.stems[at] for at in said.telling}
    kinds = (
        each for each in play.hero.kit if any(telling & telling_stems(play.trait(t)) for t in each.traits)
    )
    return None if said.has("money") else next(kinds, None)


def _number(word: str) -> int:
    return int(word[:6]) if word.isdecimal() else load_language().numbers.get(word, 0)


def _sum_in(said: Utterance) -> int:
    words = [word.lower() for word in said.words]
    sums = (COINS[word] * (_number(before) or 1) for before, word in pairwise(["", *words]) if word in COINS)
    return next(sums, 0)


DEEDS: dict[SpeechAct, Callable[[Speaker, Utterance], Verb | None]] = {
    SpeechAct.THREAT: _threat,
    SpeechAct.OFFER: _offer,
    SpeechAct.SPONSOR: _lie,
    SpeechAct.INVITATION: _invitation,
    SpeechAct.PROMISE: _promise,
    SpeechAct.REQUEST: _request,
}
"""In order, for a sentence that does more than one."""
