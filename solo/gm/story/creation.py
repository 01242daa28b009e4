"""Making the hero, and the questions that must be answered before play goes on."""

from collections.abc import Sequence

from solo.gm.body import experience, load, seasoning
from solo.gm.core.events import Chronicled, Happened, Listed, Recited, Titled
from solo.gm.core.intents import Answer, Intent, Question
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.site import rooms
from solo.gm.story import arrivals, objective, quests, talent_choices

NAMES_OFFERED = 3


def begin(play: Play) -> None:
    """Roll the hero's sheet. A quick start makes every choice too, and otherwise questions follow."""
    options = play.state.options
    hero = play.hero
    hero.sheet, rolls = play.rules.new_sheet(hero.id, options.calling, options.level, play.dice)
    hero.name = options.name
    if options.quick:
        hero.name = options.name or play.dice.pick(_free_names(play))
        play.maker.decide_for(hero, talented=True)
        if not has_a_goal(play):
            take_up_goal(play, options.goal)
        return

    play.events.append(Titled(play.rules.title))
    play.tell("create.welcome")
    play.show(rolls, quiet=True)
    if rolls:
        label, scores = play.rules.figures(hero.actor)[0]
        play.events.append(Listed([(label, Recited(scores))]))

    if options.goal and not has_a_goal(play):
        quests.adopt(play, play.maker.setting.goal[options.goal])


def take_up_goal(play: Play, name: str) -> None:
    """With no name, the dice decide among those that this world has not seen."""
    goals = play.maker.setting.goal
    fresh = [goal for goal in goals.values() if f"goal {goal.name}" not in play.campaign.used]
    quests.adopt(play, goals.get(name) or play.dice.pick(fresh or list(goals.values())))


def _free_names(play: Play) -> Sequence[str]:
    names = play.load_setting().every_row("hero-names")
    fallen = play.campaign.fallen if play.state.campaign else []
    return [name for name in names if name not in fallen] or names


def has_a_goal(play: Play) -> bool:
    return play.state.campaign is None or play.campaign.quest is not None


def _choice_due(play: Play) -> Question | None:
    """The rulebook's choices come first, then the name, and then the goal."""
    if question := talent_choices.question_due(play):
        return question
    if not play.hero.name:
        return _ask_name(play)
    if not has_a_goal(play):
        return _ask_goal(play)
    return None


def _ask_name(play: Play) -> Question:
    names = play.flavor_dice.shuffled(_free_names(play))[:NAMES_OFFERED]
    answers = tuple(Answer(name, Intent(Verb.NAME, text=name)) for name in names)
    return Question("ask.name", answers, insists=True, open_verb=Verb.NAME)


def _ask_goal(play: Play) -> Question:
    goals = play.maker.setting.goal.items()
    answers = tuple(Answer(name, Intent(Verb.ADOPT, text=name), goal.summary) for name, goal in goals)
    by_lot = Answer("roll", Intent(Verb.ADOPT), "let the dice decide")
    return Question("ask.goal", (*answers, by_lot), insists=True)


def catch_up(play: Play) -> None:
    """Open the game once the hero is made, and keep sheets and packs in order after that."""
    state = play.state
    if state.ending or state.battle:
        return

    if state.made:
        experience.tell_any_new_level(play)

    for companion in state.companions:
        load.lighten(play, companion)

    if question := _choice_due(play):
        state.question = question
        return

    state.level_taken = play.hero.level
    if not state.made:
        _set_out(play)
    if play.rules.load(play.hero.actor).over:
        heavy = {thing.name: thing for thing in play.hero.kit if play.rules.burden(thing)}
        answers = tuple(Answer(name, Intent(Verb.SHED, thing.id)) for name, thing in heavy.items())
        state.question = Question("ask.shed", answers, insists=True, allows=(Verb.DROP, Verb.GIVE))


def _set_out(play: Play) -> None:
    """Equip the finished hero, say what they are after, and show where they stand."""
    state = play.state
    hero = play.hero
    play.maker.equip(hero)
    seasoning.add_past_earnings(play)
    state.made = True
    state.level_told = hero.level
    play.room.visited = True

    calling = play.calling(hero)
    play.pause()
    play.tell("create.done", name=hero.name, calling=calling, hp=hero.hp)
    born = Happened("journal.born", {"name": hero.name, "calling": calling})
    heading = play.campaign.quest.goal.summary if state.campaign and play.campaign.quest else ""
    play.events.append(Chronicled(born, state.day, play.site.title, heading=heading))
    if play.rules.magic and (spells := play.rules.magic.spells(hero.sheet)):
        play.tell("create.spells", spells=[spell.name for spell in spells])
    play.pause()

    friend = next((being.name for being in play.room.people if being.for_hire), "")
    if state.campaign:
        quests.announce(play)
        arrivals.freshen_town(play)
    elif play.site.prize:
        play.recite(play.site.prize.hook)
        play.chronicle_last()
        play.events.append(objective.state_of(play))

    rooms.describe(play)
    roles = {"friend": friend or "someone", "direction": play.exits[0].direction(state.room)}
    play.events.append(Happened("tip.first-campaign" if state.campaign else "tip.first", roles, "tip"))


def has_a_choice_due(play: Play) -> bool:
    return _choice_due(play) is not None
