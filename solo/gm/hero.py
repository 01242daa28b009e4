"""Making the hero, and the questions that must be answered before play goes on."""

from solo.gm import belongings, rooms
from solo.gm.events import Happened, Listed, Recited, Titled
from solo.gm.intents import Answer, Intent, Question
from solo.gm.play import Play
from solo.world.beings import Being

NAMES_OFFERED = 3


def begin(play: Play) -> None:
    state, options = play.state, play.state.options
    sheet, rolls = play.rules.new_sheet(play.hero.id, options.calling, options.level, play.dice)
    play.hero.sheet = sheet
    play.hero.name = options.name
    if options.quick:
        play.hero.name = options.name or play.load_setting().roll("hero-names", play.dice)
        play.maker.decide_for(play.hero)
    else:
        play.events.append(Titled(play.rules.title))
        play.tell("create.welcome")
        play.show(rolls, quiet=True)
        if rolls:
            play.events.append(Listed([(k, Recited(v)) for k, v in play.rules.figures(play.hero.actor)[:1]]))
    state.memory.it = None


def due_question(play: Play) -> Question | None:
    """What the GM must know before anything else can happen."""
    state, hero = play.state, play.hero
    if state.ending or state.battle:
        return None
    if not state.made or hero.level != state.level_taken:
        if choice := play.rules.next_choice(hero.sheet, play.maker.catalog):
            answers = tuple(Answer(o.key, Intent("choose", text=o.key), o.note) for o in choice.options)
            return Question(f"ask.{choice.subject.replace(' ', '-')}", answers, insists=True)
        if not hero.name:
            names = play.whim.shuffled(play.load_setting().every_row("hero-names"))[:NAMES_OFFERED]
            answers = tuple(Answer(name, Intent("name", text=name)) for name in names)
            return Question("ask.name", answers, insists=True, open_verb="name")
    if state.made and play.rules.load(hero.actor).over:
        heavy = [thing for thing in hero.kit if play.rules.burden(thing)]
        answers = tuple(Answer(thing.name, Intent("shed", thing.id)) for thing in heavy)
        return Question("ask.shed", tuple({a.label: a for a in answers}.values()), insists=True)
    return None


def catch_up(play: Play) -> None:
    """Open the game once the hero is made, and keep sheets and packs in order after that."""
    state = play.state
    if state.ending or state.battle:
        return
    if state.made and play.hero.level > state.level_told:
        state.level_told = play.hero.level
        play.pause()
        play.tell("level.gained", level=play.hero.level)
        for companion in state.companions:
            play.maker.decide_for(companion)
    for companion in state.companions:
        _lighten(play, companion)
    question = due_question(play)
    if question and question.line != "ask.shed":
        state.question = question
        return
    state.question, state.level_taken = question or state.question, play.hero.level
    if not state.made:
        _set_out(play)


def _lighten(play: Play, companion: Being) -> None:
    while play.rules.load(companion.actor).over and companion.kit:
        thing = companion.kit.pop()
        play.tell("drop.forced", who=companion, things=belongings.spill(play, [thing]))


def _set_out(play: Play) -> None:
    state, hero = play.state, play.hero
    play.maker.equip(hero)
    state.made, state.level_told, play.room.visited = True, hero.level, True
    play.pause()
    play.tell(
        "create.done",
        name=hero.name,
        calling=play.rules.calling(hero.sheet),
        hp=hero.hp,
        gear=[t for t in hero.kit if t.worn],
    )
    if play.rules.magic and (spells := play.rules.magic.spells(hero.sheet)):
        play.tell("create.spells", spells=[spell.name for spell in spells])
    play.pause()
    if play.site.prize:
        play.recite(play.site.prize.hook)
        play.tell("create.goal", prize=play.site.prize.item)
    rooms.describe(play)
    friend = play.room.people[0].name
    play.events.append(
        Happened("tip.first", {"friend": friend, "direction": play.exits[0].direction(state.room)}, "tip")
    )
