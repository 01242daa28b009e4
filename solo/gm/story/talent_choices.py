"""Choosing a talent, and whatever else the rulebook leaves to the hero: a class, a skill or a spell."""

from solo.gm.core.intents import Answer, Intent, Question
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.packs.setting import renamed
from solo.rules.powers import Power
from solo.rules.values import Choice


def question_due(play: Play) -> Question | None:
    """A new hero has choices to make, and each level brings more."""
    hero = play.hero
    unfinished = not play.state.made or hero.level != play.state.level_taken
    if unfinished and (choice := play.rules.next_choice(hero.sheet, play.maker.catalog)):
        return _ask(play, choice)
    return None


def _ask(play: Play, choice: Choice) -> Question:
    names = play.state.names
    answers = tuple(
        Answer(
            renamed(each.key, names),
            Intent(Verb.CHOOSE, text=each.key),
            renamed(each.note, names),
            each.folded,
        )
        for each in choice.options
    )
    return Question(f"ask.{choice.subject.replace(' ', '-')}", answers, choice.words, insists=True)


def choose(play: Play, key: str) -> None:
    known = len(play.hero.actor.sheet.talents)
    play.rules.choose(play.hero.sheet, key, play.maker.catalog)

    gained = play.hero.actor.sheet.talents[known:]
    if all(talent.name != key for talent in gained):
        play.tell("create.chosen", choice=renamed(key, play.state.names))
    for talent in gained:
        _introduce(play, talent)


def _introduce(play: Play, talent: Power) -> None:
    play.tell("talent.gained", name=talent.name, summary=talent.summary)
    if talent.is_a_feat:
        play.tell("talent.how", name=talent.name)
    play.chronicle("journal.talent", name=talent.name)
