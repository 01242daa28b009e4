"""Traveling, and the campaign's own questions and answers."""

from solo.gm import encounters, hero, rooms, travel
from solo.gm.campaign import arrivals, briefing, epilogue, journeys, quests
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.events import Refusal, RegionShown
from solo.gm.play import Play
from solo.gm.state import DAY
from solo.gm.verbs.moving import walk_to
from solo.world.region import Place, distance
from solo.world.things import DIRECTIONS, Way

INTERLUDE = 30 * DAY


def in_a_campaign(deed: Deed) -> bool:
    return deed.play.state.campaign is not None


def out_of_doors(deed: Deed) -> bool:
    return in_a_campaign(deed) and deed.play.room.safe


def _require_campaign(deed: Deed) -> None:
    if not in_a_campaign(deed):
        raise Refusal("refuse.campaign-only")


@verb("travel", Pace.ACT, "region", "way", "place", in_fight=False)
def set_out(play: Play, deed: Deed) -> None:
    goal = deed.target
    if not in_a_campaign(deed) or (goal is not None and not isinstance(goal, Place | Way)):
        return deed.instead("go", goal)
    direction = goal.direction(play.state.room) if isinstance(goal, Way) else deed.intent.text.lower()
    if isinstance(goal, Way) and not play.room.safe:
        return deed.instead("go", goal)
    if goal is None and not direction and play.state.bound_for:
        goal = play.campaign.region.place(play.state.bound_for)
    if not isinstance(goal, Place) and direction not in DIRECTIONS:
        known = [
            place.name
            for place in play.campaign.region.places
            if place.known and place is not play.campaign.place
        ]
        raise Refusal("refuse.travel-where" if known else "refuse.travel-nowhere", places=known)
    if isinstance(goal, Place) and goal is play.campaign.place:
        raise Refusal("refuse.here")
    if isinstance(goal, Place) and play.site.kind == "town":
        _check_provisions(play, deed, goal)
    play.state.bound_for = goal.id if isinstance(goal, Place) else 0
    if not _get_clear(play):
        return None
    journeys.travel_to(play, goal) if isinstance(goal, Place) else journeys.walk(play, direction)
    if isinstance(goal, Place) and goal is play.campaign.place:
        play.state.bound_for = 0
    return None


def _check_provisions(play: Play, deed: Deed, goal: Place) -> None:
    """There and back."""
    days, dry = 2 * distance(play.campaign.cell, goal.cell), 2 * journeys.dry_days(play, goal)
    food, water = (
        sum(thing.count for thing in play.carried if thing.has(trait)) for trait in ("edible", "water")
    )
    if food < days:
        deed.confirm("ask.provisions", food=str(food), days=str(days))
    if water < dry:
        deed.confirm("ask.water", water=str(water), days=str(dry))


def _get_clear(play: Play) -> bool:
    """Out of the site, or past whoever is on the road."""
    if not play.room.safe:
        walk_to(play, play.site.entrance)
        return play.room.safe and not play.state.ending
    band = play.opposition
    if band and play.site.kind == "wild":
        if band.alert == "aware":
            raise Refusal("refuse.blocked", foes=play.foes(band))
        play.tell("travel.skirt", foes=play.foes(band))
    return True


@overload("go", when=lambda deed: isinstance(deed.target, Place))
def go_to_a_place(play: Play, deed: Deed) -> None:
    deed.instead("travel", deed.target)


@overload("leave", when=lambda deed: out_of_doors(deed) and not deed.play.opposition)
def head_home(play: Play, deed: Deed) -> None:
    deed.instead("travel", None if play.site.kind == "town" else play.campaign.region.town)


@verb("region", Pace.FREE)
def show_region(play: Play, deed: Deed) -> None:
    _require_campaign(deed)
    play.events.append(RegionShown(play.campaign))


overload("map", when=out_of_doors)(show_region)


@overload("goal", when=in_a_campaign)
def show_goal(play: Play, deed: Deed) -> None:
    briefing.goal(play)
    rooms.recall_facts(play)


@overload(
    "hint",
    when=lambda deed: (
        out_of_doors(deed)
        and not deed.play.opposition
        and not deed.play.state.ending
        and (deed.play.site.kind != "site" or not deed.play.site.sought)
    ),
)
def nudge_onward(play: Play, deed: Deed) -> None:
    play.events.append(quests.next_step(play))


@verb("leads", Pace.FREE)
def show_leads(play: Play, deed: Deed) -> None:
    briefing.leads(play) if in_a_campaign(deed) else deed.instead("goal", None)


@verb("people", Pace.FREE)
def show_people(play: Play, deed: Deed) -> None:
    _require_campaign(deed)
    briefing.people(play)


@overload("forage", when=lambda deed: out_of_doors(deed) and deed.play.site.kind == "town")
def forage_in_town(play: Play, deed: Deed) -> None:
    raise Refusal("refuse.forage-town")


@verb("adopt", Pace.FREE)
def adopt_a_goal(play: Play, deed: Deed) -> None:
    goals = play.maker.setting.goal
    quests.adopt(play, goals.get(deed.intent.text) or play.dice.pick(list(goals.values())))
    if play.state.made:
        quests.announce(play)
        arrivals.freshen_town(play)
        travel.arrive(play)


@verb("new goal", Pace.FREE)
def go_on(play: Play, deed: Deed) -> None:
    play.state.ending, play.campaign.quest, play.campaign.promises = None, None, []
    play.site.bands = [band for band in play.site.bands if "villain" not in band.notes]
    epilogue.go_home(play)
    play.tell("quest.interlude")
    play.state.minutes += INTERLUDE
    for being in play.party:
        being.hp, being.health, being.conditions, being.ailments = (
            play.rules.max_hp(being.sheet),
            "up",
            {},
            [],
        )
        play.rules.end_session(being.sheet)


@verb("retire", Pace.FREE)
def retire(play: Play, deed: Deed) -> None:
    _require_campaign(deed)
    if not play.state.ending:
        encounters.require_peace(play)
        if play.site.kind != "town":
            raise Refusal("refuse.retire-away")
        deed.confirm("ask.retire")
    play.state.ending, play.state.question = "retired", None
    play.tell("end.retired", name=play.hero.name, town=play.campaign.region.town.name)
    play.chronicle("journal.retired")


@verb("succeed", Pace.FREE)
def take_up_the_goal(play: Play, deed: Deed) -> None:
    epilogue.succeed(play)
    hero.begin(play)


@verb("rest in peace", Pace.FREE)
def stop(play: Play, deed: Deed) -> None:
    play.tell("end.again")
