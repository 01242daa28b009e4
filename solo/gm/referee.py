"""One intent, from start to finish: the verb, then the fight, then everyone else's move."""

from solo.gm import aftermath, approaches, assault, encounters, hero, uses, verbs
from solo.gm.deeds import VERBS, Deed, Pace, Verb
from solo.gm.events import Asked, Group, Refusal
from solo.gm.intents import EVERYTHING, Intent
from solo.gm.play import Play
from solo.gm.scope import Subject, scope
from solo.world.things import DIRECTIONS

ALWAYS = ("help", "rules", "why", "sheet", "save", "quit")
"""These work even before there is a hero, and while dice are awaited."""


def verb_named(name: str) -> Verb:
    """A verb that only the vocabulary knows is a gesture: it gets a fitting reply and changes nothing."""
    return VERBS.get(name, verbs.GESTURE)


def perform(play: Play, intent: Intent) -> None:
    """Raises `Refusal` or `Query`, after which the caller must put the state back as it was."""
    state, verb = play.state, verb_named(intent.verb)
    _check_allowed(play, intent, verb)
    deed = Deed(play, intent, _look_up(play, intent.target), _look_up(play, intent.tool))
    if intent.target and intent.target != EVERYTHING:
        state.memory.it = intent.target
    if verb.pace is Pace.FREE and intent.verb not in _answering_verbs(play):
        verb.handler(play, deed)
        if state.question and state.question.insists:
            play.events.append(Asked(state.question))
        else:
            state.question = None
        return
    state.question = None
    slowed = state.made and play.rules.load(play.hero.actor).slowed
    use = uses.matching(deed)
    pace = Pace.ACT if use else verb.pace
    state.turn += pace is not Pace.FREE and not state.battle
    uses.perform(deed, use) if use else verb.handler(play, deed)
    _everyone_else(play, acted=pace is Pace.ACT)
    hero.catch_up(play)
    if not state.ending and state.made and slowed != play.rules.load(play.hero.actor).slowed:
        play.tell("load.eased") if slowed else play.warn("load.slowed")
    if state.question:
        play.events.append(Asked(state.question))


def recap(play: Play) -> None:
    """For a player who has been away: who they are, what they came for, and where things stand."""
    state, hero = play.state, play.hero
    if state.made:
        play.tell(
            f"recap.{state.ending or 'playing'}",
            name=hero.name,
            level=hero.level,
            calling=play.rules.calling(hero.sheet),
            hp=hero.hp,
            most=play.rules.max_hp(hero.sheet),
        )
    if state.made and not state.ending:
        if state.companions:
            play.tell("recap.companions", friends=Group(state.companions))
        if play.site.prize:
            play.tell("goal.carry-out" if play.tool("prize") else "create.goal", prize=play.site.prize.item)
        VERBS["look"].handler(play, Deed(play, Intent("look"), None, None))
    if state.question:
        play.events.append(Asked(state.question))


def _answering_verbs(play: Play) -> set[str]:
    question = play.state.question
    if question is None:
        return {"begin"}
    return {answer.intent.verb for answer in question.answers}


def _check_allowed(play: Play, intent: Intent, verb: Verb) -> None:
    state = play.state
    if intent.verb in _answering_verbs(play) and not intent.missing and not state.battle:
        return
    if intent.verb in ALWAYS and not intent.missing:
        return
    if state.ending and verb.pace is not Pace.FREE:
        raise Refusal("refuse.over")
    if not state.made or (state.question and state.question.insists and verb.pace is not Pace.FREE):
        raise Refusal("refuse.answer-first")
    if intent.missing in DIRECTIONS:
        raise Refusal("refuse.no-way", direction=intent.missing)
    if intent.missing:
        raise Refusal("refuse.too-dark" if play.dark else "refuse.absent", words=intent.missing)
    if state.battle and not verb.in_fight:
        raise Refusal("refuse.in-fight")


def _look_up(play: Play, subject_id: int | None) -> Subject | None:
    if subject_id is None or subject_id == EVERYTHING:
        return None
    subject = next((each.subject for each in scope(play) if each.subject.id == subject_id), None)
    if subject is None:
        raise Refusal("refuse.gone")
    return subject


def _everyone_else(play: Play, acted: bool) -> None:
    state = play.state
    if not state.made:
        return
    _settle(play, acted)
    if acted and not state.ending and not state.battle:
        encounters.lose_patience(play)
        approaches.advance(play)
        _settle(play, acted=False)


def _settle(play: Play, acted: bool) -> None:
    """Running from one fight can be running into the next."""
    while (battle := play.state.battle) and (acted or not battle.fight.awaits_player):
        assault.carry_on(play, acted)
        play.declared, acted = None, False
        if play.state.battle is battle:
            return
    if not play.state.battle and not play.state.ending:
        aftermath.tidy(play)
