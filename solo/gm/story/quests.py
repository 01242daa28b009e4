"""The hero's goal: setting it, and gathering its levers."""

from solo.dice import SeededDice
from solo.gm.body import experience
from solo.gm.core import cast
from solo.gm.core.happenings import CellEntered
from solo.gm.core.play import Play
from solo.gm.people import rumors
from solo.gm.story import quest_items, villain
from solo.packs.campaign_entries import Goal
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.campaign import SITE_LEVERS, VICTOR, Quest
from solo.world.generate.campaign import region_sites
from solo.world.generate.campaign.goals import Plotter
from solo.world.generate.campaign.places import Surveyor
from solo.world.generate.maker import Maker
from solo.world.notes import BandNote, PersonNote
from solo.world.people import Folk

LEVER_WORTH = 4
FIRST_VENTURE_WORTH = 4
LEVERS_TO_FIND_THE_LAIR = 2


def adopt(play: Play, goal: Goal) -> None:
    """Plot a goal. It has dice of its own, so what was done before does not change what is rolled."""
    state = play.state
    dice = SeededDice(state.options.seed, "quest", len(play.campaign.region.places))
    maker = Maker(play.maker.setting, play.rules, dice, state.new_id)
    campaign = play.campaign
    campaign.day = state.day
    campaign.used.add(f"goal {goal.name}")
    surveyor = Surveyor(maker, campaign, set(state.options.passed_over))
    Plotter(maker, campaign, surveyor).plot(goal, state.day, [each.id for each in state.companions])
    if VICTOR not in campaign.remembered:
        campaign.region.blighted = set()

    setting = maker.setting
    entries = {*setting.theme, *setting.villain, *setting.errand, *setting.faction}
    people = {each.name for each in campaign.folk.values() if each.for_hire}
    wishes = {each.wish.name for each in campaign.folk.values() if each.wish}
    state.met = sorted(campaign.used & entries | people | wishes)


def announce(play: Play) -> None:
    """Tell the goal to a hero who is setting out on it."""
    quest = play.campaign.quest
    roles = cast.cast_of(play)
    assert quest
    goal = quest.goal
    play.pause()
    inherited = quest.told
    quest.told = True
    play.hero.curse = goal.ailment

    if not inherited:
        play.recite(goal.hook, **roles)
        play.chronicle_last(heading=goal.summary if play.campaign.goals_ended else "")
        _bring_in_kin(play, quest)

    play.recite(goal.task, **roles)
    play.announce(CellEntered(is_new=False))
    if inherited:
        play.tell("quest.inherited", name=play.campaign.fallen[-1])
    elif goal.ends == "placed":
        for token in play.maker.loot(goal.prize):
            token.traits.add(Trait.PRIZE)
            play.hero.kit.append(token)


def _bring_in_kin(play: Play, quest: Quest) -> None:
    if not (quest.goal.captive or quest.goal.mourned):
        take_in(play, region_sites.bystander(play.maker, quest.kin, "kin"), PersonNote.KIN)


def bring_home(play: Play, being: Being) -> Folk:
    """A freed captive goes back to their old life, if they had one in the town."""
    campaign = play.campaign
    folk = next(
        (each for each in campaign.folk.values() if each.name == being.name and each.gone == "taken"), None
    )
    if folk is None:
        return take_in(play, being)

    folk.gone = ""
    play.state.homeward += [each for each in campaign.absent if each.id == folk.id]
    campaign.absent = [each for each in campaign.absent if each.id != folk.id]
    return folk


def take_in(play: Play, being: Being, *notes: str) -> Folk:
    """Someone from the goal's own story becomes one of the town."""
    campaign = play.campaign
    voices = play.maker.setting.voices(plain=True)
    assert being.person
    folk = Folk(
        id=being.id,
        name=being.name,
        trade=being.person.trade,
        voice=play.flavor_dice.pick(voices),
        home=campaign.region.town.id,
        notes=set(notes),
        greeted_on=-1,
    )
    campaign.folk[folk.id] = folk
    play.state.homeward.append(being)
    return folk


def gain(play: Play, quest: Quest, lever: str) -> None:
    """The hero has a lever now, and needs no more rumors of it."""
    roles = cast.cast_of(play)
    quest.gained.append(lever)

    play.pause()
    play.tell(f"quest.gained.{lever}", **roles, thing=quest.lever(lever).item)
    play.chronicle(f"journal.{lever}", **roles, thing=quest.lever(lever).item)
    experience.earn(play, LEVER_WORTH)

    for rumor in play.campaign.rumors:
        if rumor.lever == lever:
            rumor.heard = True
    _point_onward(play, quest)

    lair = play.campaign.region.place(quest.lair)
    if not lair.known and _can_find_the_lair(quest):
        play.tell("quest.lair", **roles, place=lair.name)
        play.events.append(rumors.reveal(play, lair))


def _point_onward(play: Play, quest: Quest) -> None:
    """Each site points on to the next, whatever has become of the people in town."""
    campaign = play.campaign
    sites = map(campaign.region.place, quest.sites.values())
    unvisited = [place for place in sites if not place.left_on and place is not campaign.place]
    if not any(place.known for place in unvisited) and (lead := rumors.next_lead(play)):
        play.tell("quest.clue")
        play.events += rumors.hear(play, lead)


def _can_find_the_lair(quest: Quest) -> bool:
    found = [lever for lever in SITE_LEVERS if lever in quest.gained]
    return not quest.besieged and len(found) >= LEVERS_TO_FIND_THE_LAIR


def _is_where_the_villain_is(play: Play, quest: Quest) -> bool:
    """In their lair or the town that they are besieging, unless a plot has taken them elsewhere."""
    if moved := quest.recast.get("villain"):
        return moved.cell == play.campaign.cell
    if quest.besieged:
        return play.site.kind == "town"
    lair = play.campaign.region.place(quest.lair)
    return play.site.kind == "site" and play.campaign.cell == lair.cell


def _reward_a_first_venture(play: Play) -> None:
    """With what was met on the way, this is most often a level."""
    is_a_novice = play.hero.level == play.rules.levels[0]
    is_at_the_heart = play.site.kind == "site" and play.room.key == "vault"
    if is_a_novice and is_at_the_heart and not play.times_before(f"{play.hero.name}'s first venture"):
        play.pause()
        play.tell("quest.first-venture")
        experience.earn(play, FIRST_VENTURE_WORTH)


def follow(play: Play) -> None:
    """See what the last command has done for the goal."""
    quest = play.campaign.quest
    if quest is None or play.state.battle:
        return

    _reward_a_first_venture(play)
    villain.scatter_the_guards(play)
    for lever in quest_items.ITEM_LEVERS:
        if lever not in quest.gained and play.carries(quest.lever(lever).item):
            gain(play, quest, lever)
    if quest.fate or not _is_where_the_villain_is(play, quest):
        return

    band = next((band for band in play.site.bands if BandNote.VILLAIN in band.notes), None)
    if band is None or band.stance in ("cowed", "friendly"):
        things = (thing for room in play.site.rooms for thing in room.things)
        slain = any(thing.has(Trait.BODY) and quest.villain.name in thing.name for thing in things)
        villain.overthrow(play, quest, band, "slain" if slain else "yielded")
