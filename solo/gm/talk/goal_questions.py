"""The GM's answer to a question about the goal, from its status and from what the whole town knows."""

from msgspec import Struct

from solo.gm.core.events import Event, Listed
from solo.gm.core.play import Play
from solo.gm.plots import status
from solo.gm.plots.live import LivePlot, live_plots
from solo.gm.plots.wording import as_text
from solo.gm.talk.answers import about_goal, about_plots
from solo.gm.talk.matching import gate, ranking
from solo.gm.talk.matching.ranking import Match
from solo.gm.talk.references import Reference, references
from solo.gm.talk.speakers import Speaker
from solo.packs.plots.entries import Status
from solo.speech.kinds import Aspect
from solo.speech.language import stems_in, telling_stems
from solo.speech.utterances import Utterance

OF_PLACE = (Aspect.WHERE, Aspect.FAR)
"""Any other answer that is worked out is in a speaker's voice."""
MOST_ROWS = 2


class Ruling(Struct, frozen=True):
    events: list[Event]
    topic: str = ""
    """The key of what it was about."""
    is_a_count: bool = False
    """The status answers it outright, and better than a listener could."""
    is_loose: bool = False
    """It will do only if the line makes no sense as a command."""


def ruling_on(play: Play, said: Utterance, counts_only: bool = False) -> Ruling | None:
    """It changes nothing, so the parser may ask. Counts are much the quickest to look for."""
    live = next(iter(live_plots(play)), None)
    if live is None or not said.is_question or said.addresses_the_hearer:
        return None

    rows = status.shown(live)
    if cued := [each for each in rows if _is_cued(live, each, said)]:
        return Ruling(_listed(live, cued), is_a_count=True)
    if counts_only:
        return None
    if "deadline" in said.forms and (due := about_goal.time_to_next_move(play, live.quest, "goal.next-move")):
        return Ruling([*due])

    named = _listed(live, [each for each in rows if _is_asked_by(live, each, said, each.label)])
    for match in _matches(play, said):
        if events := _told(match):
            return Ruling([*events, *named], match.topic.key, is_loose=match.doubt >= gate.BEYOND_DOUBT)
    if named:
        return Ruling(named)

    mentioning = [each for each in rows if said.telling and said.telling <= _found_in(live, each, said)]
    return Ruling(_listed(live, mentioning[:MOST_ROWS]), is_loose=True) if mentioning else None


def _listed(live: LivePlot, rows: list[Status]) -> list[Event]:
    return [Listed([status.row_for(live, each) for each in rows])] if rows else []


def _is_cued(live: LivePlot, row: Status, said: Utterance) -> bool:
    if row.deadline and "deadline" in said.forms:
        return True
    return any(_is_asked_by(live, row, said, cue) for cue in row.cues)


def _is_asked_by(live: LivePlot, row: Status, said: Utterance, phrase: str) -> bool:
    """The question has all the words of the phrase, and no word of substance that the row lacks."""
    stems = set(stems_in(as_text(live, phrase)))
    return bool(stems) and stems.issubset(said.stems) and said.is_bare(_found_in(live, row, said))


def _found_in(live: LivePlot, row: Status, said: Utterance) -> frozenset[int]:
    return said.found_in(telling_stems(as_text(live, " ".join([row.label, row.text, *row.cues]))))


def _matches(play: Play, said: Utterance) -> list[Match]:
    hero = Speaker(play, play.hero)
    topics = [*about_goal.topics(hero), *about_plots.topics(hero)]
    found = references(said, [each for each in topics if each.is_common_talk])
    return ranking.matches(said, [each for each in found if _is_surely_meant(each)])


def _is_surely_meant(reference: Reference) -> bool:
    """ "It" could be anything, and with creatures in the room, "they" are those."""
    topic = reference.topic
    if reference.is_named:
        return topic.is_known or isinstance(topic, about_plots.Player)
    return bool(reference.places) and topic.is_known and topic.pronoun != "it" and not topic.play.band


def _told(match: Match) -> list[Event]:
    topic = match.topic
    if response := match.candidate.response:
        return [about_plots.as_common_talk(topic, response)]
    is_impersonal = isinstance(topic, about_plots.Player) or (
        match.candidate.aspect in OF_PLACE and topic.can_place_itself
    )
    return [*match.words()] if is_impersonal else []
