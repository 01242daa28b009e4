"""Words that are deeds: a promise, a threat, a lie, an invitation, or an offer of something to hand."""

from collections.abc import Callable

from solo.combat.conditions import Condition
from solo.gm.actions.action import Action, Redirect
from solo.gm.actions.people.promising import promise_for
from solo.gm.actions.people.spoken import chores, closing, offers
from solo.gm.core.intents import Intent, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query
from solo.gm.creatures import feuds
from solo.gm.plans.reading import Plan
from solo.gm.talk.acts import Point
from solo.gm.talk.references import places_of
from solo.gm.talk.speakers import Kind, Speaker
from solo.gm.talk.topics import with_parts
from solo.speech.classifier import Family, classify
from solo.speech.kinds import Aim
from solo.speech.kinds import SpeechAct as Act
from solo.speech.language import stems_in, telling_stems
from solo.speech.parts import parts_in
from solo.speech.utterances import Utterance, utterances_in
from solo.world.beings import Being
from solo.world.notes import BandNote

BLUFFS = (Act.IDENTITY, Act.SPONSOR, Act.WARNING, Act.REPORT)
PLEDGES = (Act.ACCEPT, Act.PROMISE, Act.OFFER, Act.SERVICE)
TIDINGS = (Act.REPORT, Act.THEORY, Act.WARNING, Act.ACCUSATION, Act.URGING)
ORDERS = (Act.FOLLOW, Act.STAY, Act.WATCH, Act.WARNING, Act.REQUEST, Act.PLEA)
RUSES = (Aim.DECEIVE, Aim.FRIGHTEN, Aim.LURE)
IN_ANY_PART = (Act.INVITATION, Act.PROMISE, Act.RESCUE, Act.SHOO)
"""These are done even when they are not the point of the line."""
HINTED = 0.2


def deed_in(action: Action, speaker: Speaker, point: Point) -> Redirect | None:
    if verb := _part_in_a_feud(speaker, point) or _post(speaker, point):
        return action.instead(verb, speaker.being)
    if shown := offers.shown_in(speaker, point):
        return shown
    if deal := closing.deal_closed(speaker, point):
        return deal
    is_a_job = speaker.kind is Kind.HIRELING and point.act is Act.OFFER
    if not is_a_job and (offer := offers.offer_in(speaker, point)):
        return offer
    if _is_a_bluff(speaker, point):
        return Redirect(Intent(Verb.PLAN, text=action.intent.text, detail=Aim.DECEIVE), None, None)
    if _is_browsing(speaker, point.said):
        return action.instead(Verb.SHOP, speaker.being)
    if speaker.is_companion:
        chores.ask_which_job(speaker, point)

    points = (point, *(each for each in point.besides if each.act in IN_ANY_PART))
    verbs = (deed(speaker, each) for each in points for deed in DEEDS.get(each.act, ()))
    verb = next(filter(None, verbs), None)
    second = _also_invited(speaker, point.speech) if verb == Verb.RECRUIT else None
    return action.instead(verb, speaker.being, second) if verb else None


def deed_in_a_question(action: Action, speaker: Speaker, speech: Utterance) -> Redirect | None:
    """Someone who is waiting for an invitation or an offer hears one in a question that only might be."""
    if _is_browsing(speaker, speech):
        return action.instead(Verb.SHOP, speaker.being)

    last = [each for each in utterances_in(speech.text) if each.is_question][-1:]
    if speaker.kind is Kind.HIRELING and any(each.chance_of(Act.INVITATION) >= HINTED for each in last):
        return action.instead(Verb.RECRUIT, speaker.being)
    if speaker.kind is Kind.FOE and any("suggesting" in each.forms or not each.has("wh") for each in last):
        return offers.offer_in(speaker, Point(Act.REMARK, last[0], speech, is_sure=False))
    return None


def deed_for_a_beast(action: Action, speaker: Speaker, point: Point) -> Redirect:
    """It follows no words, but it can see what is held out to it, and can tell when it is being shooed."""
    if offer := offers.offer_in(speaker, point) or offers.held_out(speaker, point):
        return offer
    if point.act in (Act.SHOO, Act.THREAT) and speaker.is_opposed:
        raise Query(yes_or_no("ask.threat", Intent(Verb.THREATEN, speaker.being.id)))
    return action.instead(Verb.TALK, speaker.being)


def _is_browsing(speaker: Speaker, said: Utterance) -> bool:
    return bool(speaker.being.sells) and "browsing" in said.forms


def _part_in_a_feud(speaker: Speaker, point: Point) -> Verb | None:
    """To speak of their rivals is to offer help against them, or else to bring news of them."""
    said = point.speech if point.act is Act.ACCEPT else point.said
    rivals = feuds.rivals_of(speaker.play, speaker.band) if speaker.band else []
    if not rivals or point.said.is_negated or speaker.play.state.battle:
        return None

    names = (stems_in(name) for each in rivals for name in with_parts(each.kind.name))
    is_about_them = bool(places_of(filter(None, names), said.stems))
    is_of_another_side = point.act in (Act.PASSAGE, Act.ERRAND, *TIDINGS) and not said.has("you")
    takes_their_side = said.has("siding") and not is_of_another_side
    if takes_their_side or (is_about_them and point.act in PLEDGES):
        return Verb.SIDE
    is_a_payment = said.count or said.has("money") or said.has("paying") or point.said.has("handing")
    has_asked_for_help = speaker.band is not None and BandNote.FEUD in speaker.band.notes
    if point.act is Act.ACCEPT and has_asked_for_help and speaker.is_opposed and not is_a_payment:
        raise Query(yes_or_no("ask.take-sides", Intent(Verb.SIDE, speaker.being.id)))
    return Verb.INCITE if is_about_them and point.act in TIDINGS else None


def _is_a_bluff(speaker: Speaker, point: Point) -> bool:
    """A claim to foes, of something that might frighten or tempt them, or one that is made in disguise."""
    is_only_a_number = point.act is Act.HAGGLE and not point.speech.has("bargaining")
    is_vague = point.act in (Act.OFFER, Act.REMARK) or is_only_a_number or not point.is_sure
    is_a_lure = is_vague and "statement" in point.said.forms and point.said.stems[0] != "you"
    is_a_ruse = classify(point.speech.text).of(Family.PLAN, RUSES) >= HINTED
    is_a_claim = point.act in BLUFFS or ((is_a_lure or is_a_ruse) and not point.speech.has("i"))
    is_disguised = Condition.DISGUISED in speaker.play.hero.conditions
    is_in_character = is_disguised and not point.is_sure
    if not (is_a_claim or is_in_character) or point.speech.is_negated or speaker.kind is not Kind.FOE:
        return False
    return is_disguised or bool(Plan(speaker.play, point.said.text).shams)


def _promise(speaker: Speaker, point: Point) -> Verb | None:
    """Of what they have asked for. Any other promise is only remembered."""
    play = speaker.play
    said = point.speech
    if speaker.is_opposed:
        is_to_fetch = any(each.has("fetching") and not each.is_negated for each in parts_in(said.text))
        is_for_later = play.state.campaign and not speaker.is_villain and point.act is Act.PROMISE
        return Verb.PROMISE if is_for_later and is_to_fetch else None

    folk = speaker.townsperson
    promise = promise_for(play, folk) if folk else None
    if promise is None or any(each.to == promise.to for each in play.campaign.promises):
        return None
    rest = {said.stems[at] for at in said.telling - said.acts_places}
    is_about_it = not rest or rest & telling_stems(play.state.conversation.last_said + promise.what)
    return Verb.PROMISE if is_about_it else None


def _threat(speaker: Speaker, point: Point) -> Verb | None:
    """A townsperson's is always asked about first. A foe's is too, if it has no word of menace in it."""
    if not speaker.is_opposed:
        return Verb.THREATEN if speaker.townsperson and point.act is Act.THREAT else None
    if point.is_sure and not (point.speech.has("menacing") or speaker.play.state.battle):
        raise Query(yes_or_no("ask.threat", Intent(Verb.THREATEN, speaker.being.id)))
    return Verb.THREATEN if point.is_sure else None


def _lie(speaker: Speaker, point: Point) -> Verb | None:
    """That someone close to them has sent the hero."""
    said = point.said
    if said.is_negated or not point.is_sure:
        return None
    if speaker.is_opposed:
        prize = speaker.play.site.prize
        is_true = prize and said.found_in(telling_stems(prize.hook)) & said.telling
        return None if speaker.is_villain or is_true else Verb.LIE
    folk = speaker.townsperson
    close = [speaker.play.campaign.folk[tie] for tie in folk.ties] if folk else []
    return Verb.LIE if any(each.name in said.words and not each.gone for each in close) else None


def _hire(speaker: Speaker, point: Point) -> Verb | None:
    """Whoever is waiting to be asked takes "follow me" or "it is a deal" for an invitation too."""
    is_about_pay = point.act is not Act.OFFER or point.speech.has("money")
    is_meant = point.act is Act.INVITATION or (point.is_sure and is_about_pay)
    return Verb.RECRUIT if is_meant and speaker.kind in (Kind.HIRELING, Kind.CAPTIVE) else None


def _take_along(speaker: Speaker, point: Point) -> Verb | None:
    is_a_new_friend = speaker.band is not None and speaker.band.stance == "friendly"
    return Verb.RECRUIT if is_a_new_friend else None


def _free(speaker: Speaker, point: Point) -> Verb | None:
    return Verb.RECRUIT if speaker.kind is Kind.CAPTIVE else None


def _also_invited(speaker: Speaker, speech: Utterance) -> Being | None:
    others = [each for each in speaker.play.room.people if each.for_hire and each is not speaker.being]
    named = [each for each in others if places_of([stems_in(each.name)], speech.stems)]
    return next(iter(named or (others if speech.has("both") else ())), None)


def _browse(speaker: Speaker, point: Point) -> Verb | None:
    said = point.said
    is_browsing = said.has("shopping") and not said.telling - said.acts_places
    return Verb.SHOP if speaker.being.sells and is_browsing else None


def _serve(speaker: Speaker, point: Point) -> Verb | None:
    if point.said.has("healing") and speaker.is_companion:
        return Verb.TREAT
    return Verb.HUM if point.said.has("singing") and speaker.band else None


def _post(speaker: Speaker, point: Point) -> Verb | None:
    """Where a companion is to be in a fight. "Stay close" by itself changes nothing."""
    parts = [each for each in utterances_in(point.speech.text) if not each.is_negated]
    forms = {form for each in parts if not each.is_in_first_person for form in each.forms}
    if not speaker.is_companion or point.act not in ORDERS:
        return None
    if "guarding" in forms:
        return Verb.SHIELD
    return Verb.HEEL if "falling_back" in forms and point.act in (Act.FOLLOW, Act.STAY) else None


def _let_go(speaker: Speaker, point: Point) -> Verb | None:
    is_at_mercy = speaker.band is not None and speaker.band.stance == "cowed" and not speaker.band.guards
    return Verb.FORGIVE if is_at_mercy else None


DEEDS: dict[Act, tuple[Callable[[Speaker, Point], Verb | None], ...]] = {
    Act.ACCEPT: (_promise, _hire),
    Act.FOLLOW: (_hire,),
    Act.FORGIVENESS: (_let_go,),
    Act.INVITATION: (_hire, _take_along),
    Act.OFFER: (_hire,),
    Act.PROMISE: (_promise,),
    Act.REQUEST: (_browse,),
    Act.RESCUE: (_free,),
    Act.SERVICE: (_serve, _promise),
    Act.SHOO: (_let_go,),
    Act.SPONSOR: (_lie,),
    Act.THREAT: (_threat,),
    Act.ULTIMATUM: (_threat,),
}
"""What each act may come to, in order."""
