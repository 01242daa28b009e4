"""What words come to when they are said to someone: an order, a request, or just talk."""

from itertools import pairwise

from msgspec.structs import replace

from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.registry import ACTIONS
from solo.gm.choices import is_possible
from solo.gm.core.intents import Intent, in_turn
from solo.gm.core.verbs import Verb
from solo.parser import costs
from solo.parser.fitting import Fitter
from solo.parser.naming.matching import Match
from solo.parser.nouns.phrases import NounPhrases
from solo.parser.readings import Marks, Mood, Reading
from solo.parser.scene import Scene
from solo.parser.speech.addresses import Address, is_a_companion, is_a_foe
from solo.parser.tokens import Tokens, as_typed, words_of
from solo.speech.kinds import Aim
from solo.world.things import Thing

IN_A_FIGHT = (Verb.SIC, Verb.HEEL, Verb.SHIELD, Verb.POST, Verb.SPARE, Verb.SLAY, Verb.MARK, Verb.PRESENT)
ORDERS = (*IN_A_FIGHT, Verb.RECRUIT, Verb.DISMISS, Verb.GIVE, "split")
DONE_TOGETHER = (Verb.BACK, Verb.GO, Verb.HIDE, Verb.LEAVE, Verb.REST, Verb.SNEAK, Verb.TRAVEL)
"""The party keeps together, so to ask one of these of a companion is to propose it."""
AS_AN_ORDER: dict[str, str] = {
    Verb.ATTACK: Verb.SIC,
    Verb.SHOOT: Verb.SIC,
    Verb.CHARGE: Verb.SIC,
    Verb.GRAPPLE: Verb.SIC,
    Verb.PUNCH: Verb.SIC,
    Verb.DEFEND: Verb.HEEL,
    Verb.WITHDRAW: Verb.HEEL,
    Verb.FLEE: Verb.HEEL,
    Verb.FORGIVE: Verb.SPARE,
    **{verb: verb for verb in (Verb.SHIELD, Verb.HEEL, Verb.SPARE, Verb.SLAY)},
}


def readings_of(scene: Scene, nouns: NounPhrases, address: Address) -> list[Reading]:
    """An order, a request that has a verb of its own, or else just talk."""
    if address.name and not address.listener:
        return [
            Reading(
                Intent(
                    Verb.ASK if "?" in address.text else Verb.TALK, missing=" ".join(words_of(address.name))
                ),
                Marks(),
            )
        ]

    readings = [_just_talk(address)] if address.is_speech and not _is_an_order(scene, address) else []
    if not address.said:
        return readings
    if address.name and address.is_speech:
        by_name = Fitter(scene, nouns, address.text, address.name + _unpaused(address.said)).readings()
        orders = (each for each in by_name if each.intent.verb in (*ORDERS, Verb.ASK) and not each.lacks)
        readings += [each for each in orders if not _sets_them_on_a_thing(scene, each.intent)]

    if address.name and address.name[0].start > address.said[0].start:
        war_cries = Fitter(scene, nouns, address.text, address.said + _unpaused(address.name)).readings()
        readings += [
            each for each in war_cries if each.intent.verb == Verb.ATTACK and is_a_foe(address.listener)
        ]

    naming = Marks(costs.NOUN_WORD, interpreted=True)
    said = _unpaused(address.said)
    for reading in Fitter(scene, nouns, address.text, said).readings():
        is_small_talk = reading.intent.verb in (Verb.TALK, Verb.ASK) and not address.is_speech
        if not is_small_talk and (asked := _as_asked_of(scene, reading, address)):
            readings.append(replace(asked, marks=asked.marks + naming))
    return readings


def _sets_them_on_a_thing(scene: Scene, intent: Intent) -> bool:
    """To "get the padlock off" is not to attack it."""
    named = scene.namer.referent(intent.tool)
    return intent.verb == Verb.SIC and named is not None and isinstance(named.subject, Thing)


def _is_an_order(scene: Scene, address: Address) -> bool:
    """A companion who is told to do something is not to answer with small talk."""
    words = words_of(address.said)
    if any(pair in (("can", "you"), ("could", "you"), ("would", "you")) for pair in pairwise(words)):
        return is_a_companion(scene, address.listener) and "tell" not in words
    while length := scene.vocabulary.lead_ins.length_at(words, 0):
        if words[0] in scene.words.speakers:
            return False
        words = words[length:]
    verb = scene.verb_in(words[0]) if len(words) > 1 else None
    is_a_deed = (
        verb
        and verb not in scene.vocabulary.never_verbs
        and verb not in ("tell", "talk", "thank", "am", "do")
    )
    return is_a_companion(scene, address.listener) and bool(is_a_deed)


def _unpaused(tokens: Tokens) -> Tokens:
    return (replace(tokens[0], after_pause=False), *tokens[1:])


def _just_talk(address: Address) -> Reading:
    intent = Intent(Verb.TALK)
    if address.listener:
        intent = replace(intent, target=address.listener.referent.subject.id)
    return Reading(intent, Marks(costs.JUST_TALK, interpreted=True))


def _as_asked_of(scene: Scene, reading: Reading, address: Address) -> Reading | None:
    """What a command comes to when it is said to someone. The hero never does it in their place."""
    listener = address.listener
    marks = reading.marks
    verb = reading.intent.verb
    is_talk = verb in (Verb.TALK, Verb.ASK)
    if marks.doubt >= (costs.SLIGHT if is_talk else costs.REAL):
        return None

    is_to_a_companion = is_a_companion(scene, listener)
    if listener and is_to_a_companion and not is_talk and marks.mood is Mood.DO:
        return _as_an_order(scene, reading, listener, address)
    is_done_by_saying_so = verb in scene.words.spoken and (address.is_speech or not is_to_a_companion)
    if not is_done_by_saying_so or (reading.intent.missing and verb != Verb.BUY):
        return None

    is_polite = marks.mood <= Mood.REQUEST and not marks.condition
    intent = _aimed_at_the_listener(scene, reading.intent, address)
    return replace(reading, intent=intent, marks=replace(marks, mood=Mood.DO if is_polite else marks.mood))


def _aimed_at_the_listener(scene: Scene, intent: Intent, address: Address) -> Intent:
    """ "Surrender!" is a demand, unless the hero speaks of themselves."""
    if intent.verb == Verb.SURRENDER and {"me", *scene.words.speakers}.isdisjoint(words_of(address.said)):
        intent = Intent(Verb.THREATEN)
    if intent.verb == Verb.TALK:
        intent = replace(intent, text="")

    listener = address.listener and address.listener.referent
    if listener and intent.target is None and listener.where in action_for(intent.verb).prefers:
        return replace(intent, target=listener.subject.id)
    return intent


def _as_an_order(scene: Scene, reading: Reading, companion: Match, address: Address) -> Reading | None:
    intent = reading.intent
    who = companion.referent.subject.id
    target = scene.namer.referent(intent.target)

    if order := AS_AN_ORDER.get(intent.verb):
        at_a_foe = target is not None and target.where in ("foe", "band")
        return replace(
            reading, intent=Intent(order, who, intent.target if at_a_foe else None, missing=intent.missing)
        )
    if (
        intent.verb in (Verb.SHOW, Verb.GIVE)
        and "confronting" in scene.situation
        and "me" not in words_of(address.said)
    ):
        return replace(reading, intent=Intent(Verb.PRESENT, who, intent.target, missing=intent.missing))
    is_to_carry = intent.verb in (Verb.TAKE, Verb.HOLD) and not _is_for_the_hero(address)
    if is_to_carry and (gifts := _handed_over(scene, intent, who)):
        return replace(reading, intent=in_turn(gifts))
    if intent.verb == Verb.BUY and "buy" not in words_of(address.said):
        lacked = f"{as_typed(address.text, address.name)}'s {address.said[-1].word}"
        return replace(reading, intent=Intent(Verb.TAKE, missing=lacked))
    if intent.verb == Verb.TAKE and target and target.where == "loose":
        fetched = [step for each in intent.each for step in (each, Intent(Verb.GIVE, each.target, who))]
        return replace(reading, intent=in_turn(fetched))
    if intent.verb == Verb.TAKE and target and target.where in ("foe", "band"):
        return replace(reading, intent=Intent(Verb.SIC, who, intent.target))
    if intent.verb in (Verb.DISTRACT, Verb.SHOUT) and scene.play.opposition:
        return replace(reading, intent=Intent(Verb.PLAN, text=address.text, detail=Aim.DISTRACT))
    if intent.verb in scene.words.chores:
        job = in_turn([_as_a_job(scene, each, who) for each in intent.each])
        is_loud_unasked = job.verb == Verb.FORCE and intent.verb != Verb.FORCE
        mood = Mood.REQUEST if is_loud_unasked else Mood.DO
        return replace(reading, intent=job, marks=reading.marks + Marks(mood=mood))
    if intent.verb in scene.words.spoken and address.is_speech:
        return replace(reading, intent=replace(intent, target=intent.target or who))

    is_a_deed = intent.verb in ACTIONS and action_for(intent.verb).pace is not Pace.FREE
    refused = Reading(Intent(Verb.BID), reading.marks + Marks(costs.MODIFIER)) if is_a_deed else None
    return _as_a_going(scene, reading, address) or refused


def _as_a_going(scene: Scene, reading: Reading, address: Address) -> Reading | None:
    """A companion goes off alone only to scout. Any other move is for the whole party, and so is proposed."""
    intent = reading.intent
    way = scene.namer.referent(intent.target)
    is_together = words_of(address.said)[:2] == ("let", "us")
    if intent.verb in (Verb.PEEK, Verb.SNEAK) and way and way.where == "way" and not is_together:
        return replace(reading, intent=Intent(Verb.PLAN, text=address.text, detail=Aim.LEARN))
    if intent.verb not in DONE_TOGETHER or not address.is_speech or scene.play.state.battle:
        return None
    return reading if is_together else replace(reading, marks=reading.marks + Marks(mood=Mood.REQUEST))


def _as_a_job(scene: Scene, intent: Intent, who: int) -> Intent:
    """Someone who is asked to get a thing open picks it if need be, or else offers to force it."""
    job = replace(intent, by=who)
    if job.verb not in (Verb.OPEN, Verb.UNLOCK):
        return job
    ways = (replace(job, verb=verb) for verb in (job.verb, Verb.PICK, Verb.FORCE))
    return next((each for each in ways if is_possible(scene.play, each)), job)


def _handed_over(scene: Scene, intent: Intent, who: int) -> list[Intent]:
    """Someone who is told to carry things is given the hero's, and does not go and buy more."""
    kit = {thing.name: thing for thing in scene.play.hero.kit}
    gifts = []
    for each in intent.each:
        named = scene.namer.referent(each.target)
        is_at_hand = named and named.where in ("carried", "ware") and isinstance(named.subject, Thing)
        thing = kit.get(getattr(named.subject, "name", "")) if named and is_at_hand else None
        if thing is None:
            return []
        gifts.append(replace(each, verb=Verb.GIVE, target=thing.id, tool=who))
    return gifts


def _is_for_the_hero(address: Address) -> bool:
    """As "give me the rope" is, and "carry the rope for me" is not."""
    return any(word == "me" and before != "for" for before, word in pairwise(words_of(address.said)))
