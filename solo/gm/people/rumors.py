"""Hearing rumors, and saying where a place is."""

from solo.gm.core import cast
from solo.gm.core.events import Happened, Recited, Role
from solo.gm.core.happenings import Divined
from solo.gm.core.play import Play
from solo.gm.site import facts
from solo.world.campaign import SECRET
from solo.world.notes import PersonNote
from solo.world.people import Rumor
from solo.world.places import bearing
from solo.world.region import Place, distance, position

Words = list[Happened | Recited]
"""What someone says in one breath."""


def whereabouts(play: Play, place: Place) -> Happened:
    return way_to(play, place.cell)


def way_to(play: Play, cell: int) -> Happened:
    here = play.campaign.cell
    roles: dict[str, Role] = {
        "days": distance(here, cell),
        "direction": bearing(position(here), position(cell)),
    }
    return Happened("place.away" if cell != here else "place.here", roles)


def reveal(play: Play, place: Place, line: str = "place.that") -> Happened:
    place.known = True
    return Happened(line, {"place": place.name, "where": whereabouts(play, place)})


def nearest_unknown(play: Play, days: int) -> Place | None:
    """A lair is not to be found by looking."""
    campaign = play.campaign
    unknown = [place for place in campaign.region.places if not place.known and place.kind != "lair"]
    near = [place for place in unknown if distance(campaign.cell, place.cell) <= days]
    return min(near, key=lambda place: distance(campaign.cell, place.cell), default=None)


def worded(play: Play, rumor: Rumor) -> Happened | Recited:
    campaign = play.campaign
    roles = cast.cast_of(play) | rumor.words
    if rumor.place:
        roles["place"] = campaign.region.place(rumor.place).name
    if about := campaign.folk.get(rumor.about):
        roles |= {"name": about.name, "trade": about.trade, "dread": about.dread.label if about.dread else ""}
    return Recited(rumor.text, roles) if rumor.text else Happened(f"rumor.{rumor.kind}", roles)


def heard_of(play: Play, lever: str) -> bool:
    """The thing itself, and not only who would know of it."""
    return any(each.heard for each in play.campaign.rumors if each.lever == lever and each.kind != "knower")


def is_news(play: Play, rumor: Rumor) -> bool:
    campaign = play.campaign
    if rumor.kind == "knower":
        return not (rumor.heard or heard_of(play, rumor.lever) or campaign.folk[rumor.about].gone)
    if rumor.kind == "spy":
        return not rumor.heard and any(each.kind == "false" and each.heard for each in campaign.rumors)
    return not rumor.heard and not (rumor.kind == "dread" and campaign.folk[rumor.about].gone)


def hear(play: Play, rumor: Rumor) -> Words:
    """The words of a rumor, which the hero now knows."""
    campaign = play.campaign
    words = [worded(play, rumor)]
    rumor.heard = True

    if rumor.place and (place := campaign.region.place(rumor.place)) is not campaign.place:
        is_just_named = rumor.text.endswith("{place}.")
        words.append(reveal(play, place, "place.that" if is_just_named else "place.spoken"))

    if rumor.kind == "dread":
        campaign.folk[rumor.about].notes.add(PersonNote.DREAD)
    if rumor.kind == "secret" and campaign.quest:
        campaign.quest.gained.append(SECRET)
    if rumor.kind in ("lead", "secret", "false", "spy"):
        play.chronicle("journal.rumor", rumor=words[0])
        play.tip("tip.leads")
    return words


def next_lead(play: Play) -> Rumor | None:
    return next((each for each in play.campaign.rumors if each.kind == "lead" and not each.heard), None)


def to_be_overheard(play: Play) -> list[Rumor]:
    """The true rumors that the hero has not heard, of places where they have not been."""
    campaign = play.campaign
    unheard = (each for each in campaign.rumors if each.kind in ("lead", "place") and not each.heard)
    places = ((each, campaign.region.place(each.place)) for each in unheard)
    return [rumor for rumor, place in places if not place.left_on and place is not campaign.place]


def overhear(play: Play) -> Happened | None:
    """Some true news of the region, from a source that is not a person."""
    if rumor := next(iter(to_be_overheard(play)), None):
        news, where = hear(play, rumor)
        return Happened("rumor.joined", {"first": news, "rest": where})
    return None


def learn(play: Play) -> Happened | None:
    """Something true: of the site, in one, and elsewhere of the region."""
    return overhear(play) if play.is_abroad else facts.learn(play)


def on_divined(play: Play, _: Divined) -> None:
    facts.tell_divined(play, overhear(play))
