"""Answering "should I…?" and "what if…?" from what the player knows, with nothing done."""

from solo.gm import phases
from solo.gm.actions.action import Action, Pace
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query
from solo.gm.creatures import motives
from solo.gm.fight import odds
from solo.gm.people import prices
from solo.rules.coins import price_tag
from solo.rules.traits import Trait
from solo.world.notes import BandNote
from solo.world.things import Thing, Way

FIGHTING = (Verb.ATTACK, Verb.SHOOT, Verb.CHARGE, Verb.PUNCH, Verb.GRAPPLE)


def advise(play: Play, intent: Intent, how_it_works: str) -> None:
    """Raises `Refusal` with the reason, if it could not be done."""
    target = phases.look_up(play, intent.target)
    asked = phases.choose(play, intent, target, phases.look_up(play, intent.tool))
    if intent.verb == Verb.BUY and isinstance(target, Thing):
        _tell_price(play, intent, target)

    action = phases.verified(asked)
    if not (play.events or _tell_figures(play, action) or _tell_risk(play, action)):
        play.tell("advice.free" if action.pace is not Pace.ACT else "advice.possible")
        if how_it_works:
            play.recite(how_it_works)


def _tell_price(play: Play, intent: Intent, ware: Thing) -> None:
    for merchant in play.merchants:
        if any(each is ware for each in merchant.kit):
            price = prices.price_of(ware, prices.markup_of(play, merchant)) * (intent.count or ware.count)
            play.tell("advice.price", who=merchant, price=price_tag(price), purse=price_tag(play.hero.coins))


def _tell_figures(play: Play, action: Action) -> bool:
    """The odds, the offer or the toll, if the deed has one."""
    verb = action.intent.verb
    target = action.target
    band = play.opposition
    if verb in FIGHTING and band:
        odds.estimate(play, odds.band_in_mind(play, target))
    elif verb == Verb.SELL and isinstance(target, Thing) and play.merchants:
        lot = target.portion(action.intent.count or target.count, target.id)
        offer = prices.offer_for(play, play.merchants[0], target) * lot.count
        play.tell("advice.offer", who=play.merchants[0], price=price_tag(offer), thing=lot)
    elif verb == Verb.PAY and band and BandNote.WANT in band.notes and (toll := motives.toll(band)):
        play.tell("advice.toll", price=price_tag(toll), purse=price_tag(play.hero.coins))
    return bool(play.events)


def _tell_risk(play: Play, action: Action) -> bool:
    target = action.target
    if isinstance(target, Thing) and target.trap and target.has(Trait.KNOWN):
        play.tell("advice.trapped", thing=target)
    elif _is_rash(action):
        play.tell("advice.rash")
    elif action.intent.by:
        return False  # What matters is how the job is done, and not what lies beyond.
    elif isinstance(target, Way) and not target.has(Trait.WALKED) and play.site.kind == "site":
        play.tell("advice.unknown-way")
    elif (
        isinstance(target, Thing) and target.fixed and not isinstance(target, Way) and action.pace is Pace.ACT
    ):
        play.tell("advice.unknown")
    return bool(play.events)


def _is_rash(action: Action) -> bool:
    try:
        action.warn()
    except Query as query:
        return any(answer.intent.sure for answer in query.question.answers)
    return False
