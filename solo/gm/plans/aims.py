"""What a plan hopes for: the likeliest aim by its words, of those that the scene allows."""

from collections import defaultdict
from functools import lru_cache

from solo.gm.core.verbs import Verb
from solo.gm.fight import hazards
from solo.gm.plans import wits
from solo.gm.plans.audience import Audience, Whom, audience_of, turns_of_phrase
from solo.gm.plans.means import BLINDING, is_bulky
from solo.gm.plans.reading import Plan
from solo.rules.traits import Trait
from solo.speech.classifier import LIKELY, Family, classify
from solo.speech.kinds import Aim
from solo.speech.language import load_language, stems_in, word_class
from solo.speech.steps import is_to_learn
from solo.world.beings import Band
from solo.world.notes import BandNote

WEIGHED = 8
UNHEARD_OF = 0.01
"""Added to each chance, so that the scene can raise an aim that the classifier has overlooked."""
IN_THE_PURPOSE = 30.0
IN_THE_DEED = 5.0
OUT_OF_PLACE = 0.05
UNCOMMON = 0.25
BORNE_OUT = 5.0
UNRIVALED = 0.85
UNMISTAKABLE = 0.7
"""The chance at which the words alone avow an aim."""

ON_THE_MIND = (Aim.FRIGHTEN, Aim.DISTRACT, Aim.LURE, Aim.DECEIVE, Aim.CALM, Aim.INCITE, Aim.SWAY)
DEALINGS = (Aim.COAX, Aim.ENLIST, Aim.BARTER, Aim.WAGER)
SOCIAL = (*ON_THE_MIND, *DEALINGS)
ON_THE_BODY = (Aim.BLIND, Aim.TANGLE, Aim.TOPPLE, Aim.HARM, Aim.HOSTAGE, Aim.HAMPER)
ON_A_TRAP = (Aim.PROBE, Aim.SPRING, Aim.DISABLE, Aim.AVOID)
FOOTWORK_IN_A_FIGHT = (*ON_A_TRAP, Aim.STEAL, Aim.CROSS, Aim.MUFFLE, Aim.DISTRACT, Aim.LURE)
SELDOM_MEANT = (Aim.HOLD, Aim.HOSTAGE, Aim.COVER, Aim.MARK, Aim.ALARM, Aim.EVADE, Aim.SIGNAL, Aim.CARRY)
IN_TOWN = (Aim.INQUIRE, Aim.SWAY, Aim.COAX)
AT_LEISURE = (Aim.DISGUISE, Aim.MAKE, Aim.MARK, Aim.ALARM, Aim.LOOKOUT, Aim.SIGNAL, Aim.REPAIR, Aim.SALVAGE)


def stated_aim(plan: Plan) -> Aim | None:
    """One that is given in a set form, as "peek north" is."""
    found = load_language().aim_patterns.find(plan.said.stems)
    aim = Aim(found[0].label) if found else None
    is_laid_for_them = not aims_named_in(plan.purpose).isdisjoint((Aim.ALARM, Aim.TRIP))
    return None if aim is Aim.MAKE and is_laid_for_them else aim


def overture(plan: Plan) -> Aim | None:
    """One that is given in a set form of what is done to someone, if it suits whoever that is."""
    aims = [Aim(each.label) for each in load_language().overture_patterns.find(plan.said.stems)]
    if not aims:
        return None
    audience = audience_of(plan)
    suiting = (each for each in aims if _is_for(plan, each, audience))
    return next((_as_things_stand(plan, each, audience.whom) for each in suiting), None)


def _is_for(plan: Plan, aim: Aim, audience: Audience) -> bool:
    """Foes take no orders and are paid by the usual rule. A companion is simply told."""
    if audience.whom is Whom.FOES:
        is_a_toll = aim is Aim.BARTER and plan.said.has("money")
        return aim not in (Aim.COAX, Aim.ENLIST, Aim.HOSTAGE) and not is_a_toll
    if audience.being in plan.play.party or (aim is Aim.ENLIST and plan.helper):
        return False
    is_for_the_town = audience.whom is Whom.CROWD and aim is not Aim.ENLIST
    return audience.is_company or is_for_the_town or aim is Aim.DECEIVE


def aims_named_in(text: str) -> set[Aim]:
    return {Aim(each.label) for each in load_language().aim_word_patterns.find(stems_in(text))}


def ranked_aims(plan: Plan) -> list[tuple[Aim, float]]:
    """Each with its share of the whole, the likeliest first. The scene never tells against an avowed aim."""
    if sure := stated_aim(plan) or overture(plan) or by_what_they_fear(plan):
        return [(sure, 1)]

    shares = _shares_by_its_words(plan.text)
    stress = _stress_on_those_named(plan)
    audience = audience_of(plan)
    whom = audience.whom
    scores: dict[Aim, float] = defaultdict(float)
    for place, (aim, share) in enumerate(shares.items()):
        if place < WEIGHED or aim in stress or _is_borne_out(plan, aim):
            suitability = _suitability(plan, aim, whom)
            suitability *= _suitability_to_company(plan, aim) if audience.is_company else 1
            suitability = max(suitability, 1) if is_avowed(plan, aim) else suitability
            meant = _as_things_stand(plan, aim, whom)
            scores[meant] += (share + UNHEARD_OF) * stress.get(aim, 1) * suitability
    total = sum(scores.values())
    return sorted(((aim, score / total) for aim, score in scores.items()), key=lambda each: -each[1])


def _stress_on_those_named(plan: Plan) -> dict[Aim, float]:
    """In a tale that is told to foes, any burning or blocking is only part of the tale."""
    stress = dict.fromkeys(aims_named_in(plan.text), IN_THE_DEED)
    stress |= dict.fromkeys(aims_named_in(plan.purpose), IN_THE_PURPOSE)
    verbs = (each.step.verb for each in plan.deeds)
    is_a_tale = plan.play.opposition and not word_class("recounting").isdisjoint(verbs)
    return {aim: each for aim, each in stress.items() if aim in SOCIAL or not is_a_tale}


@lru_cache(maxsize=4)
def _shares_by_its_words(text: str) -> dict[Aim, float]:
    """The likeliest first."""
    chances = classify(text)
    whole = chances.of_families(Family.PLAN)
    shares = {Aim(name): chance / whole for name, chance in chances.ranked(Family.PLAN)}
    return shares | {aim: 0 for aim in Aim if aim not in shares}


def founded_aim(plan: Plan) -> Aim:
    """With nobody to work on, an aim that only heads a weak field is nearly always wrong."""
    aim, share = ranked_aims(plan)[0]
    is_for_company = aim in SOCIAL and plan.purpose and audience_of(plan).is_company
    if plan.play.opposition or plan.play.site.kind == "town" or is_for_company:
        return aim
    kindred = SOCIAL if aim in SOCIAL and plan.purpose else (aim,)
    chances = classify(plan.text)
    chance = max(chances.of(Family.PLAN, kindred), share * chances.of_families(Family.PLAN))
    is_clear = share >= UNRIVALED or chance >= LIKELY
    return aim if (is_clear or aim in aims_named_in(plan.text)) and _is_served(plan, aim) else Aim.OTHER


def _is_served(plan: Plan, aim: Aim) -> bool:
    """What is done could bring it about. Nothing is burned by stuffing a chimney "to smoke them out"."""
    steps = [each.step for each in plan.deeds]
    if aim is Aim.BURN:
        has_a_flame = plan.with_trait(Trait.LIT, Trait.KINDLES, Trait.OIL) or "lit" in plan.shams
        is_kindled = has_a_flame or any(each.is_a("kindling") for each in steps)
        only_fed = (each.step.is_a("soaking") or each.goal in plan.belongings for each in plan.deeds[-1:])
        return bool(is_kindled) and not any(only_fed)
    if aim is Aim.SALVAGE:
        return plan.said.has("provender") or any(each.is_a("taking", "severing", "filling") for each in steps)
    if aim is Aim.HIDE and is_to_learn(plan.purpose) and not plan.is_done_by(Verb.HIDE):
        return False  # To find what is hidden is not to hide.
    if aim in (Aim.HIDE, Aim.AMBUSH):
        is_at_the_ready = plan.ready_made or plan.with_trait(Trait.TOPPLES)
        return bool(is_at_the_ready) or not all(each.object or each.step.is_definite for each in plan.deeds)
    if aim is Aim.INQUIRE:
        return plan.target is None
    if aim is Aim.DESCEND:
        is_a_climb = any(each.is_a("going") for each in steps) or plan.speaks_of("climbing")
        return is_a_climb or plan.with_trait(Trait.ROPE, Trait.HOOK) is not None
    if aim in (Aim.SPRING, Aim.DISABLE):
        has_a_hazard = any(each.trap or each.has(Trait.DEEP) for each in plan.play.room.things)
        return has_a_hazard or plan.said.has("trap")
    return True


def is_avowed(plan: Plan, aim: Aim) -> bool:
    """It is what the player says that the plan is for."""
    chances = classify(plan.text)
    leads_its_kind = aim in SOCIAL and _shares_by_its_words(plan.text)[aim] >= LIKELY
    is_unmistakable = chances.of(Family.PLAN, SOCIAL if leads_its_kind else [aim]) >= UNMISTAKABLE
    is_shown = is_unmistakable and bool(plan.purpose) and _is_served(plan, aim)
    return is_shown or aim in aims_named_in(plan.purpose)


def by_what_they_fear(plan: Plan) -> Aim | None:
    """Once their fear is known, a din or a prayer needs no explaining."""
    band = plan.play.opposition
    is_known = band is not None and BandNote.FEAR in band.notes and not plan.purpose
    return Aim.FRIGHTEN if band and is_known and band.kind.fears in plan.shams else None


def _suitability_to_company(plan: Plan, aim: Aim) -> float:
    if aim is Aim.ENLIST and "asking" in turns_of_phrase(plan):
        return BORNE_OUT**2
    return BORNE_OUT if aim in SOCIAL else 1


def _suitability(plan: Plan, aim: Aim, whom: Whom) -> float:
    if _is_out_of_place(plan, aim, whom) or _has_no_object(plan, aim):
        return OUT_OF_PLACE
    if _is_borne_out(plan, aim):
        return BORNE_OUT
    return UNCOMMON if aim in SELDOM_MEANT else 1


def _is_out_of_place(plan: Plan, aim: Aim, whom: Whom) -> bool:
    """By who is here."""
    play = plan.play
    if aim is Aim.INQUIRE:
        return play.site.kind != "town"
    if aim in (*DEALINGS, Aim.SWAY, Aim.CALM):
        return whom in (Whom.NEXT_DOOR, Whom.LATECOMERS)
    if aim in (*ON_A_TRAP, Aim.EVADE) and play.site.kind == "town":
        return True
    if aim is Aim.LURE and whom is Whom.PERSON:
        return True
    if aim in ON_THE_MIND:
        return stems_in(plan.purpose)[:3] == stems_in("so as not")
    if aim in ON_THE_BODY:
        is_expected = plan.coming or plan.trap or plan.said.has("readiness")
        return not (play.band or is_expected) or not _has_the_means(plan, aim)
    if aim in (*AT_LEISURE, *ON_A_TRAP, Aim.MUFFLE, Aim.LEARN):
        return play.opposition is not None and (play.opposition.alert == "aware" or _speaks_of_them(plan))
    if aim in (Aim.DESCEND, Aim.REACH, Aim.OPEN, Aim.CARRY):
        return _speaks_of_them(plan)
    return aim is Aim.STEAL and not (play.band or play.room.people)


def _speaks_of_them(plan: Plan) -> bool:
    band = plan.play.opposition
    return band is not None and plan.deed_names(kind.name for kind in band.kinds)


def _has_no_object(plan: Plan, aim: Aim) -> bool:
    play = plan.play
    match aim:
        case Aim.FREE:
            return not any(each.captive for each in play.room.people)
        case Aim.BURN if plan.far_control:
            return False
        case Aim.BURN | Aim.SALVAGE | Aim.REACH:
            return not (plan.surroundings or plan.parts or plan.named_way or play.is_abroad)
        case Aim.HOLD:
            return not (play.opposition or plan.coming) or not (plan.named_way or plan.said.has("ground"))
        case Aim.COAX:
            return not (plan.said.has("confiding") or plan.said.has("wh_or_about"))
        case Aim.BARTER:
            return all(each is plan.tool for each in plan.means)
        case Aim.CROSS:
            return not (play.opposition or plan.trap)
        case Aim.OPEN:
            return not any(each.has(Trait.SHUT) or each.is_closed for each in (*play.exits, *plan.things))
        case Aim.LOOKOUT:
            return not play.room.safe
    return False


def _has_the_means(plan: Plan, aim: Aim) -> bool:
    """A torch waved in their faces is meant to do something other than blind them."""
    if aim is Aim.BLIND:
        return bool(plan.made_of(*BLINDING) or plan.ready_made) or aim in aims_named_in(plan.text)
    return aim is not Aim.TANGLE or bool(plan.with_trait(Trait.ROPE, Trait.CLOTH) or plan.ready_made)


def _is_borne_out(plan: Plan, aim: Aim) -> bool:
    """It names just what such a plan would."""
    if band := plan.play.opposition:
        return _suits_them(plan, aim, band)
    if aim in ON_A_TRAP:
        return plan.trap is not None
    if aim is Aim.OPEN:
        return not plan.trap and any(each.is_closed and each.fixed for each in plan.things)
    if aim in (Aim.HIDE, Aim.AMBUSH, Aim.TRIP, Aim.BLOCK):
        return plan.coming is not None
    return aim in IN_TOWN and plan.play.site.kind == "town"


def _suits_them(plan: Plan, aim: Aim, band: Band) -> bool:
    match aim:
        case Aim.FRIGHTEN:
            return band.kind.fears in plan.shams or plan.with_trait(band.kind.fears) is not None
        case Aim.LURE:
            return any(map(hazards.is_hazard, plan.things)) or wits.tempts(plan, band)
        case Aim.DISTRACT | Aim.CALM | Aim.DECEIVE if not plan.play.state.battle:
            return wits.tempts(plan, band)
        case Aim.TANGLE:
            return plan.ready_made is not None and plan.ready_made is plan.made_of("cord")
        case Aim.HARM | Aim.TOPPLE:
            return bool(plan.ready_made or plan.with_trait(Trait.TOPPLES))
    return False


def _as_things_stand(plan: Plan, aim: Aim, whom: Whom) -> Aim:
    """The same words are one plan with foes here, and another with none."""
    play = plan.play
    if aim is Aim.INQUIRE and whom in (Whom.PERSON, Whom.FRIENDS) and not plan.said.has("observing"):
        return Aim.COAX
    if aim is Aim.INQUIRE and play.site.kind != "town":
        return Aim.LEARN
    if play.opposition:
        return _before_foes(plan, aim, play.opposition)
    if aim is Aim.DECEIVE and not play.band and plan.said.has("dressing") and not plan.is_spoken:
        return Aim.DISGUISE
    if aim is Aim.LEARN and play.is_abroad:
        return Aim.INQUIRE if play.site.kind == "town" else Aim.LOOKOUT
    if aim is Aim.SIGNAL and whom is Whom.CROWD:
        return Aim.SWAY
    return _with_nobody_here(plan, aim)


def _before_foes(plan: Plan, aim: Aim, band: Band) -> Aim:
    is_dreaded = plan.with_trait(band.kind.fears) is not None
    if aim is Aim.DISGUISE and band.alert == "aware":
        return Aim.DECEIVE
    if aim is Aim.BURN and not (plan.surroundings or plan.far_control):
        return Aim.FRIGHTEN if is_dreaded else Aim.HARM
    if aim is Aim.BARTER and not plan.belongings:
        return Aim.SWAY  # With nothing to hand over, it is only an offer.
    if aim is Aim.BLIND and is_dreaded:
        return Aim.FRIGHTEN
    is_a_stunt = plan.play.state.battle and aim in FOOTWORK_IN_A_FIGHT and _is_only_footwork(plan, band)
    return Aim.HAMPER if is_a_stunt else aim


def _is_only_footwork(plan: Plan, band: Band) -> bool:
    """It has no bait, no taunt and no hazard in it."""
    has_a_hazard = plan.trap or any(map(hazards.is_hazard, plan.things))
    has_a_device = plan.ready_made in plan.belongings
    return not (has_a_hazard or has_a_device or plan.said.has("taunting") or wits.tempts(plan, band))


def _with_nobody_here(plan: Plan, aim: Aim) -> Aim:
    if plan.trap and aim in (*ON_THE_BODY, Aim.DESCEND):
        return Aim.SPRING
    if plan.trap and aim in (Aim.BLOCK, Aim.MUFFLE, Aim.COVER, Aim.REPAIR, Aim.REACH):
        return Aim.DISABLE
    if plan.trap and aim is Aim.CROSS:
        return Aim.AVOID
    if aim is Aim.BLIND and plan.surroundings and not plan.coming:
        return Aim.SALVAGE
    is_a_barrier = plan.named_way and plan.with_trait(Trait.TOPPLES) and not plan.belongings
    if aim is Aim.TRIP and is_a_barrier and aim not in aims_named_in(plan.purpose):
        return Aim.BLOCK
    if aim in (Aim.TOPPLE, Aim.HARM) and not plan.play.band:
        if plan.named_way and any(map(is_bulky, plan.means)) and not plan.said.has("readiness"):
            return Aim.BLOCK
        if plan.coming or plan.said.has("readiness"):
            return Aim.AMBUSH
    return aim
