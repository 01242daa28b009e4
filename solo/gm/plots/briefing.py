"""What the hero knows, laid out for `goal`, `hint`, `leads` and `people`."""

from solo.gm.core import cast
from solo.gm.core.events import Happened, Listed, Recited, Role
from solo.gm.core.play import Play
from solo.gm.people import conversation, jobs, reputation, rumors
from solo.gm.plots import factions, objectives, status
from solo.gm.plots.live import LivePlot, live_plots
from solo.gm.plots.options import listing, mentioning
from solo.gm.story import calendar, hints, quest_items
from solo.rules.coins import price_tag
from solo.world.campaign import LEVERS, WEAKNESS, Quest
from solo.world.notes import PersonNote
from solo.world.people import Folk, Rumor
from solo.world.region import Place

Rows = list[tuple[Role, Happened | Recited]]


def goal(play: Play) -> None:
    """The task, how things stand, what is open to the hero, and what to do next."""
    live = live_plots(play)[0]
    quest = live.quest
    roles = cast.cast_of(play)
    play.recite(quest.goal.task, **roles)

    rows: Rows = [status.row_for(live, each) for each in status.shown(live)]
    if status.shows_levers(live):
        if not quest.fate:
            play.tell("goal.levers", **roles, needed=quest.resolve, all=len(LEVERS))
        rows += _levers(live)
    if rows:
        play.events.append(Listed(rows))

    _open_to_the_hero(play)
    play.events.append(objectives.next_step(play).told)
    play.events += [Happened("next.also", {"what": each.what}) for each in objectives.other_steps(play)]


def _levers(live: LivePlot) -> Rows:
    play = live.play
    quest = live.quest
    rows: Rows = [(lever.capitalize(), _progress(play, quest, lever)) for lever in LEVERS]
    lair = play.campaign.region.place(quest.lair)
    if lair.known:
        rows.append(("Lair", rumors.reveal(play, lair, "place.lies")))
    if quest.goal.parts and quest.goal.ends == "home":
        places = quest_items.first_places(play, quest)
        lacking = (
            each for each in quest_items.wanted_home(quest) if each in places and not play.carries(each)
        )
        rows += [("Needed", _where_part_is(play, quest, each, places[each])) for each in lacking]
    if not quest.fate and (due := calendar.next_stage_on(quest)):
        days = max(1, due - play.state.day)
        rows.append(("Time", Happened("goal.plan", {"villain": quest.villain.name, "days": days})))
    return rows


def _open_to_the_hero(play: Play) -> None:
    """Options here, and then the places that have others."""
    rows: Rows = [] if play.state.question else list(map(mentioning.row_for, listing.at_hand(play)))
    labels: dict[int, list[str]] = {}
    for offer, place in listing.elsewhere(play):
        labels.setdefault(place.id, []).append(offer.label)

    if rows:
        play.tell("plot.you-could")
        play.events.append(Listed(rows))
    waiting = [each.label for each in listing.held_up(play) if each.is_tied_here]
    if waiting and (band := play.opposition):
        play.tell("plot.held-up", foes=play.foes(band), labels=waiting)
    for place in map(play.campaign.region.place, labels):
        where = rumors.whereabouts(play, place)
        play.tell("plot.elsewhere", place=place.name, where=where, labels=labels[place.id])
    play.pause()


def _where_part_is(play: Play, quest: Quest, thing: str, first_place: Place) -> Happened:
    if location := quest_items.moved_to(play, quest, thing):
        return quest_items.described(play, thing, location)

    roles: dict[str, Role] = {
        "thing": thing,
        "place": first_place.name,
        "where": rumors.whereabouts(play, first_place),
    }
    return Happened("goal.part" if first_place.known else "goal.part-unplaced", roles)


def _progress(play: Play, quest: Quest, lever: str) -> Happened:
    campaign = play.campaign
    item = quest.lever(lever).item
    if lever in quest.pressed:
        line = "goal.used"
    elif item and (location := quest_items.moved_to(play, quest, item)):
        return quest_items.described(play, item, location)
    elif item and lever in quest.gained and not play.carries(item):
        line = f"goal.heard.{lever}"
    elif lever in quest.gained:
        line = f"goal.have.{lever}"
    elif rumors.heard_of(play, lever):
        line = f"goal.heard.{lever}"
    else:
        line = "goal.unknown"

    place = campaign.region.place(quest.sites[lever]) if lever in quest.sites else campaign.region.town
    place = quest_items.first_places(play, quest).get(item, place)
    where = rumors.whereabouts(play, place)
    return Happened(line, {**cast.cast_of(play), "thing": item, "place": place.name, "where": where})


def hint(play: Play) -> None:
    """At what the goal needs next, the gentle ones first."""
    step = objectives.next_step(play)
    wise = [each.label for each in listing.at_hand(play) if each.is_wise]
    nudges: list[Happened | Recited] = [] if play.state.question else [*step.hints, step.told]
    nudges += [Happened("hint.option", {"label": label}) for label in wise[:1]]
    hints.give_the_next(play, nudges or [step.told])


def _worth_following(play: Play, rumor: Rumor) -> bool:
    if not rumor.heard or rumor.kind == "dread":
        return False
    return not _is_settled(play.campaign.quest, rumor) and not _is_answered(play, rumor)


def _is_settled(quest: Quest | None, rumor: Rumor) -> bool:
    """The hero has what it points to. The secret stays on the list, as its words are the lever."""
    if quest is None:
        return False
    if rumor.kind == "false" and WEAKNESS in quest.gained:
        return True
    return rumor.lever in quest.gained and rumor.kind != "secret"


def _is_answered(play: Play, rumor: Rumor) -> bool:
    """It only says who knows something, and the hero has since heard the thing itself."""
    if rumor.kind != "knower":
        return False
    return any(each.heard and each.lever == rumor.lever and each.text for each in play.campaign.rumors)


def leads(play: Play) -> None:
    """Rumors still worth following, open jobs, promises, factions and known places."""
    campaign = play.campaign
    live = [rumor for rumor in campaign.rumors if _worth_following(play, rumor)]
    rows: Rows = [("Rumor", rumors.worded(play, rumor)) for rumor in live]

    for job in campaign.jobs:
        if job.stage in ("offered", "done") and not campaign.folk[job.giver].gone:
            roles: dict[str, Role] = {
                "name": campaign.folk[job.giver].name,
                "what": jobs.describe(play, job),
                "price": price_tag(job.errand.reward),
            }
            rows.append(("Job", Happened(f"leads.{job.stage}", roles)))
        elif job.stage == "untold" and jobs.is_due(play, job):
            rows.append(("Find", Happened("leads.unclaimed", {"thing": job.errand.item})))

    for promise in campaign.promises:
        roles = {
            "name": campaign.folk[promise.to].name,
            "what": promise.what,
            "days": max(1, promise.due - play.state.day),
        }
        rows.append(("Promise", Happened("leads.promise", roles)))

    rows += [("Faction", factions.summary(play, each)) for each in campaign.powers]
    known = [place for place in campaign.region.places if place.known and place.cell != campaign.cell]
    rows += [("Place", rumors.reveal(play, place, "place.lies")) for place in known]
    play.events.append(Listed(rows) if rows else Happened("leads.none"))


def people(play: Play) -> None:
    """Everyone whom the hero has met, or has learned something about."""
    met = [
        folk
        for folk in play.campaign.folk.values()
        if folk.greeted_on or folk.notes & {PersonNote.WISH, PersonNote.DREAD}
    ]
    rows: Rows = [(folk.name, _sketch(play, folk)) for folk in met]
    play.events.append(Listed(rows) if rows else Happened("people.none"))


def _feeling(play: Play, folk: Folk) -> str:
    regard = reputation.regard(play, folk)
    if regard <= reputation.REFUSES:
        return "cold"
    if regard < 0:
        return "cool"
    return "warm" if regard >= reputation.TRUSTS else ""


def _is_known_to_withhold(play: Play, folk: Folk) -> bool:
    if PersonNote.WITHHOLDS not in folk.notes:
        return False
    return any(rumor.guarded for rumor in conversation.known_to(play, folk))


def _sketch(play: Play, folk: Folk) -> Happened:
    """Their trade, and whatever else the hero has learned of them."""
    notes = []
    if standing := folk.gone or _feeling(play, folk):
        notes.append(Happened(f"people.{standing}"))
    if folk.open_wish and PersonNote.WISH in folk.notes and not folk.gone:
        notes.append(Happened("people.wants", {"wish": folk.open_wish.label}))
    if folk.dread and PersonNote.DREAD in folk.notes and not folk.gone:
        notes.append(Happened("people.fears", {"dread": folk.dread.label}))
    if _is_known_to_withhold(play, folk):
        notes.append(Happened("people.withholds"))
    if PersonNote.TIES in folk.notes:
        for tie, how in folk.ties.items():
            notes.append(Happened("people.tie", {"name": play.campaign.folk[tie].name, "tie": how}))

    sketch = Happened("tally.text", {"text": folk.trade})
    for note in notes:
        sketch = Happened("people.joined", {"first": sketch, "rest": note})
    return sketch
