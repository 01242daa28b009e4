"""Questions of what to do, which the state of the game answers."""

from collections.abc import Callable

from solo.gm.fight import odds
from solo.gm.people import prices
from solo.gm.people.rumors import Words
from solo.gm.plots.live import live_plots
from solo.gm.plots.options import listing
from solo.gm.site import rooms
from solo.gm.talk.answers import (
    about_goal,
    about_people,
    about_places,
    about_plots,
    about_site,
    about_things,
    about_town,
    wayfinding,
)
from solo.gm.talk.references import is_fresh
from solo.gm.talk.replies import reply
from solo.gm.talk.topics import group_stems
from solo.gm.talk.unwritten import directions, offhand
from solo.gm.talk.unwritten.question import Question
from solo.rules.coins import price_tag
from solo.rules.traits import Trait
from solo.speech.clauses import alternatives_in
from solo.speech.kinds import Aspect, Wanted
from solo.speech.language import load_language, word_class
from solo.world.beings import Band
from solo.world.notes import BandNote

PROVISIONS = {"food": Trait.EDIBLE, "drink": Trait.WATER}
"""The trait that each group of words in the vocabulary asks for."""
RUNNER_UP = 0.4
"""An aspect as likely as this is tried last, though the classifier is not sure of it."""


def _odds(question: Question) -> Words:
    play = question.play
    speaker = question.speaker
    band = _band_meant(question)
    if band is None and not question.said.has("succeeding"):
        return []
    if band is None:
        view = offhand.guess(question) or reply(speaker, "on goal", name=question.noun)
        return view if question.said.addresses_the_hearer else [*view, *_deadline(question)]
    if band is speaker.band:
        return question.line("counsel.try-me")

    tenths = odds.wins_in_ten(play, band)
    who = load_language().sides[speaker.is_companion]
    return question.line(
        f"counsel.odds.{odds.verdict_on(tenths)}", foes=play.foes(band), tenths=tenths, who=who
    )


def _band_meant(question: Question) -> Band | None:
    """One that is named and that the speaker has some measure of, or else the one in the way."""
    play = question.play
    near = [band for _, band in rooms.neighbors(play)]
    known = (
        each
        for each in play.site.bands
        if question.speaker.band or each is play.band or each in near or BandNote.SEEN in each.notes
    )
    named = [
        each for each in known if question.mentions(each.kind.name) or question.mentions(each.leader.name)
    ]
    named.sort(key=lambda each: each is play.band and not each.opposes)
    bands = (*named, *filter(None, [play.opposition]))
    return next((each for each in bands if any(member.able for member in each.present)), None)


def _deadline(question: Question) -> Words:
    goal = next((each for each in question.topics if isinstance(each, about_goal.Goal)), None)
    return goal.deadline() if goal and question.speaker.knows_the_town else []


def _time_left(question: Question) -> Words:
    """What they themselves can wait for is no part of the goal, and nor is how long a fire will last."""
    is_of_an_amount = question.wanted is Wanted.NUMBER and not question.said.has("days")
    if is_of_an_amount or any(each.is_a_fixture for each in question.named):
        return []
    if question.said.addresses_the_hearer or not question.speaker.knows_the_town:
        return question.line("self.no-hurry")
    is_of_another = (
        question.clause and not question.clause.wh and question.named and not question.said.has("i")
    )
    return [] if is_of_another else _deadline(question)


def _choice(question: Question) -> Words:
    """Between things that the game does not rank, they have a preference and keep to it."""
    speaker = question.speaker
    options = [question.said_back(each) for each in alternatives_in(question.said.text)]
    if not options and (words := _one_of_the_options(question)):
        return words
    is_of_the_march = speaker.is_companion and question.said.found_in(group_stems("lodging"))
    if options and is_of_the_march and question.said.has("time"):
        return question.line("counsel.sleep")
    if options and not (is_of_the_march or directions.ways_named(question)):
        pick = question.favorite(options)
        is_a_deed = load_language().grammar.is_a_verb(pick.split()[0])
        return question.line("counsel.do" if is_a_deed else "counsel.pick", what=pick)
    if question.said.has("you") and not (options or question.said.has("i") or question.said.has("wh")):
        return []
    if speaker.band:
        return about_site.to_the_prize(speaker)
    return about_site.counsel(speaker) or about_goal.counsel(speaker)


def _one_of_the_options(question: Question) -> Words:
    """While a plot waits for the hero's decision, that is what any choice or advice is about."""
    labels = [each.label for live in live_plots(question.play) for each in listing.answers_to(live)]
    if not (labels and question.speaker.is_companion):
        return []
    return question.line("counsel.do", what=question.favorite(labels))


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
    clause = question.clause
    if clause and clause.is_of_the_hearer and word_class("allowing").isdisjoint(clause.rest[:3]):
        return []
    if speaker.is_opposed:
        return [*question.line("leave.refused"), *question.themselves.worked_out("wants")]
    wares = (each for each in question.named if isinstance(each, about_things.Ware) and each.is_own)
    if ware := next(wares, None):
        return ware.price()
    if any(question.mentions(each.name) for each in speaker.being.kit) and not speaker.is_companion:
        return question.line("leave.not-mine")
    return question.line("leave.needless" if speaker.is_companion else "leave.given")


def _appraisal(question: Question) -> Words:
    """What they would pay, as against what they would ask."""
    being = question.speaker.being
    if not being.sells:
        return []
    if shown := next((each for each in question.named if isinstance(each, about_things.Object)), None):
        return shown.worth()
    ware = next((each for each in being.kit if question.mentions(each.name)), None)
    if ware and (offer := prices.offer_for(question.play, being, ware.portion(1, ware.id))):
        return question.line("thing.would-offer", thing=ware.portion(1, ware.id), price=price_tag(offer))
    return question.line("thing.unseen") if question.said.nouns else []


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
    if question.play.is_abroad:
        return []
    if "on_the_way" in question.said.forms and not question.named:
        return directions.along_the_way(question)
    room = directions.room_meant(question)
    if room and room is question.play.site.sought and not directions.room_named(question):
        return []  # There is more to tell of the guardian than that it is there.
    is_of_a_way = room or directions.ways_named(question)
    return directions.beyond(question) if is_of_a_way else []


def _what_is_there(question: Question) -> Words:
    """Of a room, so long as nothing else goes by the name."""
    is_of_a_room = not question.play.is_abroad and directions.room_named(question)
    is_taken = any(each.is_listed or each.is_in_view or each.is_own for each in question.named)
    return directions.beyond(question) if is_of_a_room and not is_taken and question.speaker.band else []


def _where(question: Question) -> Words:
    is_a_secret = any(isinstance(each, about_site.Secret) and each.is_particular for each in question.named)
    if is_a_secret:
        return []
    here = (each for each in question.named if isinstance(each, about_places.Site) and each.is_here)
    site = next(here, None) if question.speaker.band else None
    if question.speaker.band and "innermost" in question.said.forms and not directions.room_named(question):
        return about_site.to_the_prize(question.speaker)
    return directions.way_to(question) or (site.whereabouts() if site and question.said.has("i") else [])


def _head_count(question: Question) -> Words:
    """Of those whose signs have just been pointed out."""
    signs = (each for each in question.topics if isinstance(each, about_site.Sign) and is_fresh(each))
    return next((each.gist() for each in signs if not question.said.telling), [])


def _whom_they_meant(question: Question) -> Words:
    focus = question.play.state.conversation.focus
    people = [each for each in question.topics if is_fresh(each) and each.is_a_person]
    latest = min(people, key=lambda each: focus.index(each.key), default=None)
    return question.line("own.meant", name=latest.label) if latest else []


def _untried(question: Question) -> Words:
    is_exploring = question.speaker.is_companion and not question.play.is_abroad
    return wayfinding.way_on(question.speaker) if is_exploring and not question.said.has("you") else []


def _signs_of_life(question: Question) -> Words:
    """What a companion can see, hear or track."""
    if not question.speaker.is_companion or question.play.band:
        return []
    if question.play.is_abroad:
        return question.line("sign.look-closer")
    signs = [each for each in question.topics if isinstance(each, about_site.Sign)]
    if any(each not in signs for each in question.named if each.is_in_view):
        return []
    return signs[0].gist() if signs else question.line("sign.none")


def _stores(question: Question) -> Words:
    """ "Have you any water?" asks a seller what is for sale, and a companion what is in the packs."""
    said = question.said
    wares = (each for each in question.named if isinstance(each, about_things.Ware) and each.is_own)
    if "stocking" in said.forms and (ware := next(wares, None)):
        return ware.price()
    if not (question.speaker.is_companion and said.asks(Aspect.CARRYING, Aspect.FOOD)):
        return []
    traits = [trait for group, trait in PROVISIONS.items() if said.found_in(group_stems(group))]
    had = [each for each in question.play.carried if each.has(*traits) or question.mentions(each.name)]
    if had:
        return question.line("self.stores", things=had)
    return question.line("self.none-of-that") if said.telling else []


def _purpose(question: Question) -> Words:
    """Of gear, which is for what it seems to be for, or of a contraption."""
    things = [each for each in question.named if isinstance(each, about_things.OfAThing)]
    if not things or question.said.addresses_the_hearer:
        return []
    thing = things[0].thing
    return about_things.what_it_does(question.speaker, thing) if thing.fixed else things[0].look()


BY_FORM: dict[str, Callable[[Question], Words]] = {
    "deadline": _time_left,
    "having": _stores,
    "leading": directions.where_it_leads,
    "lower_level": directions.below,
    "picking": _one_of_the_options,
    "purpose": _purpose,
    "returning": directions.way_back,
    "sensing": _signs_of_life,
    "stocking": _stores,
    "untried": _untried,
    "whom_meant": _whom_they_meant,
}
ANSWERS: dict[Aspect, Callable[[Question], Words]] = {
    Aspect.ADVICE: _one_of_the_options,
    Aspect.ALIBI: _alibi,
    Aspect.APPRAISAL: _appraisal,
    Aspect.BEYOND: directions.beyond,
    Aspect.CHOICE: _choice,
    Aspect.COUNT: _head_count,
    Aspect.DANGER: _danger,
    Aspect.DEADLINE: _time_left,
    Aspect.FAR: _where,
    Aspect.LODGING: _lodging,
    Aspect.ODDS: _odds,
    Aspect.PERMISSION: _permission,
    Aspect.SUSPECT: _suspect,
    Aspect.WAY_OUT: directions.way_out,
    Aspect.WEATHER: _weather,
    Aspect.WHAT: _what_is_there,
    Aspect.WHERE: _where,
    Aspect.WHO: _what_is_there,
}


def _is_put_as_a_choice(question: Question) -> bool:
    return bool(question.clause and question.clause.is_a_guess) or "preferring" in question.said.forms


def answer(question: Question) -> Words:
    """By what the classifier is sure of, or else by a turn of phrase."""
    said = question.said
    phrases = sorted(said.aspects, key=said.strength, reverse=True)
    asked = [*([said.likely.label] if said.likely else ()), *(each.label for each in phrases)]
    asked += [aspect for aspect, chance in said.chances if chance >= RUNNER_UP]
    if question.wanted is Wanted.YES_OR_NO and alternatives_in(said.text) and _is_put_as_a_choice(question):
        asked.insert(0, Aspect.CHOICE)
    ways = [way for form, way in BY_FORM.items() if form in said.forms]
    fitting = load_language().answering.get(question.wanted, ANSWERS)
    ways += [ANSWERS[Aspect(each)] for each in dict.fromkeys(asked) if each in ANSWERS and each in fitting]
    return next(filter(None, (way(question) for way in ways)), [])
