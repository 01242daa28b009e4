"""What the hero knows, laid out for `goal`, `leads` and `people`."""

from solo.gm.campaign import conversation, days, quests, reputation, rumors
from solo.gm.events import Happened, Listed, Recited, Role
from solo.gm.play import Play
from solo.rules.coins import price_tag
from solo.world.campaign import LEVERS
from solo.world.folk import Folk

Rows = list[tuple[Role, Happened | Recited]]


def goal(play: Play) -> None:
    campaign, quest, roles = play.campaign, play.campaign.quest, rumors.cast_of(play)
    assert quest
    play.recite(quest.goal.task, **roles)
    if quest.goal.ransom:
        play.tell("goal.ransom", purse=price_tag(play.hero.coins))
    if not quest.fate:
        play.tell("goal.levers", **roles, needed=quest.resolve, all=len(LEVERS))
    rows: Rows = []
    for lever in LEVERS:
        heard = next(
            (r for r in campaign.rumors if r.lever == lever and r.kind != "knower" and r.heard), None
        )
        state = (
            "used"
            if lever in quest.pressed
            else "have"
            if lever in quest.gained
            else "heard"
            if heard
            else "unknown"
        )
        place = campaign.region.place(quest.sites[lever]) if lever in quest.sites else campaign.region.town
        detail = {
            **roles,
            "thing": quest.lever(lever).item,
            "place": place.name,
            "where": rumors.whereabouts(play, place),
        }
        line = f"goal.{state}" if state in ("used", "unknown") else f"goal.{state}.{lever}"
        rows.append((lever.capitalize(), Happened(line, detail)))
    if (lair := campaign.region.place(quest.lair)).known:
        rows.append(("Lair", rumors.reveal(play, lair, "place.lies")))
    if quest.goal.parts:
        carried = {thing.name for thing in play.carried}
        missing = [name for name in quests.wanted_home(quest) if name not in carried]
        rows += [("Needed", Happened("goal.parts", {"things": missing}))] * bool(missing)
    if not quest.fate and (due := days.next_stage_on(quest)):
        rows.append(("Time", Happened("goal.plan", {**roles, "days": due - play.state.day})))
    play.events += [Listed(rows), quests.next_step(play)]


def leads(play: Play) -> None:
    campaign, quest = play.campaign, play.campaign.quest
    rows: Rows = []
    for rumor in campaign.rumors:
        settled = quest is not None and rumor.lever in quest.gained and rumor.kind != "secret"
        answered = rumor.kind == "knower" and any(
            r.heard and r.lever == rumor.lever and r.text for r in campaign.rumors
        )
        if rumor.heard and rumor.kind != "dread" and not settled and not answered:
            rows.append(("Rumor", rumors.worded(play, rumor)))
    for job in campaign.jobs:
        if job.stage in ("offered", "done") and not campaign.folk[job.giver].gone:
            roles: dict[str, Role] = {
                "name": campaign.folk[job.giver].name,
                "what": conversation.describe_job(play, job),
            }
            rows.append(
                ("Job", Happened(f"leads.{job.stage}", roles | {"price": price_tag(job.errand.reward)}))
            )
    for promise in campaign.promises:
        roles = {
            "name": campaign.folk[promise.to].name,
            "what": promise.what,
            "days": promise.due - play.state.day + 1,
        }
        rows.append(("Promise", Happened("leads.promise", roles)))
    known = [place for place in campaign.region.places if place.known and place.cell != campaign.cell]
    rows += [("Place", rumors.reveal(play, place, "place.lies")) for place in known]
    play.events.append(Listed(rows) if rows else Happened("leads.none"))


def people(play: Play) -> None:
    met = [folk for folk in play.campaign.folk.values() if folk.greeted_on or folk.notes & {"wish", "dread"}]
    rows: Rows = [(folk.name, _sketch(play, folk)) for folk in met]
    play.events.append(Listed(rows) if rows else Happened("people.none"))


def _sketch(play: Play, folk: Folk) -> Happened:
    regard = reputation.regard(play, folk)
    feeling = (
        "cold"
        if regard <= reputation.REFUSES
        else "cool"
        if regard < 0
        else "warm"
        if regard >= reputation.TRUSTS
        else ""
    )
    notes: list[Happened] = [Happened(f"people.{folk.gone or feeling}")] if folk.gone or feeling else []
    if folk.wish and "wish" in folk.notes and "granted" not in folk.notes and not folk.gone:
        notes.append(Happened("people.wants", {"wish": folk.wish.label}))
    if folk.dread and "dread" in folk.notes and not folk.gone:
        notes.append(Happened("people.fears", {"dread": folk.dread.label}))
    if "withholds" in folk.notes and any(rumor.guarded for rumor in conversation.known_to(play, folk)):
        notes.append(Happened("people.withholds"))
    for tie, how in folk.ties.items() if "ties" in folk.notes else ():
        notes.append(Happened("people.tie", {"name": play.campaign.folk[tie].name, "tie": how}))
    sketch = Happened("tally.text", {"text": folk.trade})
    for note in notes:
        sketch = Happened("people.joined", {"first": sketch, "rest": note})
    return sketch
