"""A campaign's goal: taking one up, asking how it stands, and what follows its end."""

from solo.gm import encounters, hero, rooms, travel
from solo.gm.campaign import arrivals, briefing, epilogue, jobs, progress, quests
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.state import DAY
from solo.gm.verbs.roads import free_to_travel, in_a_campaign, require_campaign

INTERLUDE = 30 * DAY


@verb("adopt", Pace.FREE)
def adopt_a_goal(play: Play, deed: Deed) -> None:
    hero.take_up_goal(play, deed.intent.text)
    if play.state.made:
        quests.announce(play)
        arrivals.freshen_town(play)
        travel.arrive(play)


@overload("goal", when=in_a_campaign)
def show_goal(play: Play, deed: Deed) -> None:
    briefing.goal(play)
    rooms.recall_facts(play)


def _nothing_to_seek_here(deed: Deed) -> bool:
    site = deed.play.site
    return free_to_travel(deed) and not deed.play.state.ending and not (site.kind == "site" and site.sought)


@overload("hint", when=_nothing_to_seek_here)
def nudge_onward(play: Play, deed: Deed) -> None:
    play.events.append(progress.next_step(play))


@verb("leads", Pace.FREE)
def show_leads(play: Play, deed: Deed) -> None:
    if in_a_campaign(deed):
        briefing.leads(play)
    else:
        deed.instead("goal", None)


@verb("people", Pace.FREE)
def show_people(play: Play, deed: Deed) -> None:
    require_campaign(deed)
    briefing.people(play)


@verb("new goal", Pace.FREE)
def go_on(play: Play, deed: Deed) -> None:
    play.state.ending, play.campaign.quest, play.campaign.promises = None, None, []
    play.state.bound_for = 0
    play.site.bands = [band for band in play.site.bands if "villain" not in band.notes]
    epilogue.go_home(play)
    arrivals.see_off_settlers(play)
    play.tell("quest.interlude")
    jobs.lapse(play)
    play.tell("quest.again")
    play.state.minutes += INTERLUDE
    for being in play.party:
        being.hp, being.health = play.rules.max_hp(being.sheet), "up"
        being.conditions, being.ailments = {}, []
        play.rules.end_session(being.sheet)


@verb("retire", Pace.FREE)
def retire(play: Play, deed: Deed) -> None:
    require_campaign(deed)
    if not play.state.ending:
        encounters.require_peace(play)
        if play.site.kind != "town":
            raise Refusal("refuse.retire-away")
        deed.confirm("ask.retire")
    play.state.ending, play.state.question = "retired", None
    play.tell("end.retired", name=play.hero.name, town=play.campaign.region.town.name)
    play.chronicle("journal.retired")


@verb("succeed", Pace.FREE)
def succeed(play: Play, deed: Deed) -> None:
    epilogue.succeed(play)
    hero.begin(play)


@verb("rest in peace", Pace.FREE)
def stop(play: Play, deed: Deed) -> None:
    play.tell("end.again")
