"""Questions of what to do, which the state of the game answers."""

from collections.abc import Callable
from zlib import crc32

from solo.gm.fight import odds
from solo.gm.people import prices
from solo.gm.people.rumors import Words
from solo.gm.talk.answers import (
    about_goal,
    about_people,
    about_places,
    about_plots,
    about_site,
    about_things,
    about_town,
)
from solo.gm.talk.replies import reply
from solo.gm.talk.topics import group_stems
from solo.gm.talk.unwritten import directions
from solo.gm.talk.unwritten.question import Question
from solo.speech.clauses import alternatives_in
from solo.speech.kinds import Aspect
from solo.speech.language import load_language


def _odds(question: Question) -> Words:
    play = question.play
    speaker = question.speaker
    named = (each.band for each in question.named if isinstance(each, about_site.Creatures))
    band = next(named, None) or play.opposition
    if band is None or not any(each.able for each in band.present):
        return [] if question.clause and question.clause.is_a_guess else _chances(question)
    if band is speaker.band:
        return question.line("counsel.try-me")

    tenths = odds.wins_in_ten(play, band)
    who = load_language().sides[speaker.is_companion]
    return question.line(
        f"counsel.odds.{odds.verdict_on(tenths)}", foes=play.foes(band), tenths=tenths, who=who
    )


def _chances(question: Question) -> Words:
    return [*reply(question.speaker, "on goal", name=question.noun), *_deadline(question)]


def _deadline(question: Question) -> Words:
    goal = next((each for each in question.topics if isinstance(each, about_goal.Goal)), None)
    return goal.deadline() if goal and question.speaker.knows_the_town else []


def _time_left(question: Question) -> Words:
    """What they themselves can wait for is no part of the goal."""
    if question.said.addresses_the_hearer or not question.speaker.knows_the_town:
        return question.line("self.no-hurry")
    return _deadline(question)


def _choice(question: Question) -> Words:
    """Between things that the game does not rank, they have a preference and keep to it."""
    speaker = question.speaker
    options = [question.said_back(each) for each in alternatives_in(question.said.text)]
    if options and not directions.ways_named(question):
        pick = min(options, key=lambda each: crc32(f"{speaker.being.name} {each}".lower().encode()))
        is_a_deed = load_language().grammar.is_a_verb(pick.split()[0])
        return question.line("counsel.do" if is_a_deed else "counsel.pick", what=pick)
    if question.said.has("you") and not question.said.has("i") and not question.said.has("wh"):
        return []
    return directions.way_on(question) or about_site.counsel(speaker) or about_goal.counsel(speaker)


def _suspect(question: Question) -> Words:
    if not question.speaker.knows_the_town or not question.play.is_abroad:
        return []
    if accused := next((each for each in question.named if isinstance(each, about_people.Neighbor)), None):
        return question.line("suspect.named", name=accused.label)
    return (
        [] if question.named else [*question.line("suspect.nobody"), *about_goal.next_move(question.speaker)]
    )


def _alibi(question: Question) -> Words:
    clause = question.clause
    if not (clause and clause.is_of_the_hearer):
        return []
    return about_plots.alibi_of(question.speaker) or question.line("self.alibi")


def _permission(question: Question) -> Words:
    speaker = question.speaker
    if speaker.is_opposed:
        return [*question.line("leave.refused"), *question.themselves.worked_out("wants")]
    wares = (each for each in question.named if isinstance(each, about_things.Ware) and each.is_own)
    if ware := next(wares, None):
        return ware.price()
    if any(question.mentions(each.name) for each in speaker.being.kit) and not speaker.is_companion:
        return question.line("leave.not-mine")
    return question.line("leave.needless" if speaker.is_companion else "leave.given")


def _weather(question: Question) -> Words:
    is_meant = question.said.found_in(group_stems("weather")) and question.play.state.campaign
    return question.line("road.weather") if is_meant else []


def _lodging(question: Question) -> Words:
    play = question.play
    if not question.said.found_in(group_stems("lodging")):
        return directions.way_to(question)
    if play.site.kind == "town" and prices.keeper(play, "inn"):
        return about_town.Offering(question.speaker, "inn").directions()
    if play.is_abroad:
        return question.line("road.lodging")
    return question.line("site.lodging", room=play.site.entrance.name)


def _danger(question: Question) -> Words:
    """Of a way or a room. Any other danger has a topic."""
    is_of_a_way = not question.play.is_abroad and (
        directions.ways_named(question) or directions.room_named(question)
    )
    return directions.beyond(question) if is_of_a_way else []


def _where(question: Question) -> Words:
    is_a_secret = any(isinstance(each, about_site.Secret) and each.is_particular for each in question.named)
    if is_a_secret:
        return []
    here = (each for each in question.named if isinstance(each, about_places.Site) and each.is_here)
    site = next(here, None) if question.speaker.band else None
    return directions.way_to(question) or (site.whereabouts() if site and question.said.has("i") else [])


ANSWERS: dict[Aspect, Callable[[Question], Words]] = {
    Aspect.ALIBI: _alibi,
    Aspect.BEYOND: directions.beyond,
    Aspect.CHOICE: _choice,
    Aspect.DANGER: _danger,
    Aspect.DEADLINE: _time_left,
    Aspect.FAR: _where,
    Aspect.LODGING: _lodging,
    Aspect.ODDS: _odds,
    Aspect.PERMISSION: _permission,
    Aspect.SUSPECT: _suspect,
    Aspect.WAY_OUT: directions.way_out,
    Aspect.WEATHER: _weather,
    Aspect.WHERE: _where,
}


def answer(question: Question) -> Words:
    """By what the classifier is sure of, or else by a turn of phrase."""
    said = question.said
    asked = [*([said.likely.label] if said.likely else ()), *(each.label for each in said.aspects)]
    if "deadline" in said.forms:
        asked.insert(0, Aspect.DEADLINE)
    answers = (ANSWERS[Aspect(each)](question) for each in dict.fromkeys(asked) if each in ANSWERS)
    return next(filter(None, answers), [])
