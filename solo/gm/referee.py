"""One intent, from start to finish: the verb, then the fight, then everyone else's move."""

from solo.gm import phases
from solo.gm.actions.action import Action, Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.meta.status import Look
from solo.gm.actions.things import features
from solo.gm.body import finds, load, pocketing
from solo.gm.company import upkeep as company
from solo.gm.core.before import Before
from solo.gm.core.events import Asked, Group
from solo.gm.core.happenings import Declared
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.scope import Subject
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.creatures import encounters, getaway, pursuit
from solo.gm.effects import cues
from solo.gm.fight import aftermath, turns
from solo.gm.plots import objectives, upkeep
from solo.gm.site import movement, scenery
from solo.gm.story import creation, objective, shelving, site_life
from solo.gm.talk import listening, scenes
from solo.world.beings import Being
from solo.world.things import DIRECTIONS

COMPASS = (*DIRECTIONS, "northeast", "northwest", "southeast", "southwest")
ALWAYS = (Verb.HELP, Verb.RULES, Verb.WHY, Verb.SHEET, Verb.SAVE, Verb.QUIT)
"""These work even before there is a hero, and while dice are awaited."""


def perform(play: Play, intent: Intent) -> None:
    """Raises `Refusal` or `Query`, after which the caller must put the state back as it was."""
    state = play.state
    usual = action_for(intent.verb)
    answering = _answers(play, intent)
    if not answering:
        _check_allowed(play, intent, usual)
    elif state.battle and not usual.in_fight and not (state.question and state.question.insists):
        raise Refusal("refuse.in-fight")  # The GM's own guess at a line is no way out of one.

    target = phases.look_up(play, intent.target)
    tool = phases.look_up(play, intent.tool)
    if target is not None:
        state.memory.it = intent.target

    if usual.pace is Pace.FREE and not answering and intent.verb != Verb.RETIRE:
        phases.carry_out(phases.choose(play, intent, target, tool))
        if state.question and not state.question.insists and intent.verb not in (Verb.QUIT, Verb.SAVE):
            state.question = None
    else:
        pending = state.question
        state.question = None
        try:
            _act(play, intent, target, tool)
        except shelving.SiteLost as lost:
            raise Query(shelving.offer_to_rebuild(play, intent, lost, pending)) from lost

    play.advise()
    if state.question and intent.verb != Verb.QUIT and (state.question.insists or intent.verb != Verb.SAVE):
        play.events.append(Asked(state.question))


def _act(play: Play, intent: Intent, target: Subject | None, tool: Subject | None) -> None:
    state = play.state
    before = Before.of(play)
    was_made = state.made
    if state.campaign:
        shelving.shelve(play)
        state.campaign.given_up = set(intent.rebuild)
    for subject in (target, tool):
        if isinstance(subject, Being):
            movement.walk_over(play, subject)

    action = phases.choose(play, intent, target, tool)
    pace = action.pace if isinstance(action, features.UseFeature) else action_for(intent.verb).pace
    if pace is not Pace.FREE and not state.battle:
        state.turn += 1
    room = play.room
    pace = _pace_as_done(action, phases.carry_out(action), pace)
    scenery.keep_true(room)

    if state.made:
        getaway.begin(play, before)
        _everyone_else(play, acted=pace is Pace.ACT)
        objective.follow(play)
        _see_to_powers(play, before)
    if was_made and not state.ending and intent.verb not in (Verb.DROP, Verb.THROW, Verb.SHED, Verb.DISMISS):
        pocketing.pocket_what_turned_up(play, before)
    _keep_up(play)
    if was_made:
        scenes.play_out(play)
        company.keep_up(play)
        listening.keep_or_end(play, pace is Pace.ACT and intent.verb not in listening.DEALINGS)
    creation.catch_up(play)
    if state.made and not was_made:
        _keep_up(play)
    if was_made and state.made and not state.ending:
        load.feel_the_load(play, before)


def _see_to_powers(play: Play, before: Before) -> None:
    """What goes off by itself may hurt someone, and so start a fight or end the game."""
    told = len(play.events)
    cues.follow(play, before)
    if len(play.events) > told:
        _settle(play, acted=False)
    if not play.state.ending:
        finds.notice_finds(play)


def _keep_up(play: Play) -> None:
    """A plot may start a fight, in which the foes may move first."""
    if play.state.campaign is None:
        return
    was_fighting = play.state.battle is not None
    upkeep.keep_up(play)
    if play.state.battle and not was_fighting:
        _settle(play, acted=False)
        upkeep.keep_up(play)


def recap(play: Play) -> None:
    """For a player who has been away: who they are, what they came for, and where things stand."""
    state = play.state
    hero = play.hero
    if state.made and not (state.ending and state.question):
        calling = play.calling(hero)
        most = play.rules.max_hp(hero.sheet)
        line = f"recap.{state.ending or 'playing'}"
        play.tell(line, name=hero.name, level=hero.level, calling=calling, hp=hero.hp, most=most)
    if state.made and not state.ending:
        if state.companions:
            play.tell("recap.companions", friends=Group(state.companions))
        if state.campaign and state.campaign.quest:
            play.events.append(objectives.next_step(play).told)
        elif play.site.prize:
            play.events.append(objective.state_of(play))
    show_where_things_stand(play)


def show_where_things_stand(play: Play) -> None:
    state = play.state
    if state.made and not state.ending:
        Look(play, Intent(Verb.LOOK), None, None).perform()
    if state.question:
        play.events.append(Asked(state.question))


def _answers(play: Play, intent: Intent) -> bool:
    question = play.state.question
    if question is None:
        return intent.verb == Verb.BEGIN
    is_let_drop = intent.verb == Verb.DECLINE and not question.insists
    return (
        is_let_drop
        or intent.verb == question.open_verb
        or any(intent == answer.intent for answer in question.answers)
    )


def _check_allowed(play: Play, intent: Intent, verb: type[Action]) -> None:
    state = play.state
    question = state.question
    waiting = question and question.insists and intent.verb not in question.allows
    if intent.verb in ALWAYS and not intent.missing:
        return
    if not state.made or (waiting and not creation.has_a_goal(play)):
        raise Refusal("refuse.answer-first")
    if waiting and verb.pace is not Pace.FREE:
        raise Refusal("refuse.settle-first", verb=intent.verb)
    if state.ending and (verb.pace is not Pace.FREE or intent.verb == Verb.RETIRE):
        raise Refusal("refuse.over")
    if intent.missing in COMPASS:
        outdoors = state.campaign and play.room.safe and play.site.kind != "wild"
        raise Refusal("refuse.no-way-but-travel" if outdoors else "refuse.no-way", direction=intent.missing)
    if intent.missing and not verb.looks_elsewhere:
        raise Refusal("refuse.too-dark" if play.dark else "refuse.absent", words=intent.missing)
    if state.battle and not verb.in_fight:
        raise Refusal("refuse.in-fight")


def _pace_as_done(asked: Action, done: Action, usual: Pace) -> Pace:
    """A threat or a bluff takes as long however it is put."""
    was_a_deed = asked.is_speech and done.intent.verb != Verb.TALK
    return action_for(done.intent.verb).pace if was_a_deed else usual


def _everyone_else(play: Play, acted: bool) -> None:
    _settle(play, acted, play.latest(Declared))
    if acted and not play.state.ending and not play.state.battle:
        encounters.look_up_again(play)
        encounters.lose_patience(play)
        site_life.catch_up(play)
        pursuit.advance(play)
        _settle(play, acted=False)


def _settle(play: Play, acted: bool, declared: Declared | None = None) -> None:
    """Running from one fight can be running into the next, and so can waking up after one."""
    state = play.state
    while not state.ending:
        if (battle := state.battle) is None:
            aftermath.tidy(play)
            if state.battle is None:
                return
        elif acted or not battle.fight.awaits_player:
            turns.carry_on(play, acted, declared)
            acted = False
            declared = None
        else:
            return
