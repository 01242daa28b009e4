"""New faces at the inn, in place of companions who have died or gone for good."""

from solo.gm.company import partings
from solo.gm.core.play import Play
from solo.world.generate.campaign.towns import HIRELINGS
from solo.world.generate.people import hireling
from solo.world.people import Folk


def arrive(play: Play) -> None:
    """Between one goal and the next. Each is given a tie, or they would move on as settlers do."""
    campaign = play.campaign
    maker = play.maker
    around = (*play.state.companions, *play.neighbors)
    willing = [each for each in around if each.for_hire and not partings.is_done_for_good(play, each)]
    known = {each.name for each in campaign.folk.values()}
    strangers = [each for each in maker.setting.companion.values() if each.name not in known]
    neighbors = campaign.townsfolk()

    for person in play.dice.shuffled(strangers)[: max(0, HIRELINGS - len(willing))]:
        being = hireling(maker, person, max(play.rules.levels[0], play.hero.level - 1))
        folk = Folk(
            id=being.id,
            name=being.name,
            trade=person.trade,
            voice=maker.setting.voices(plain=True)[0],
            home=campaign.region.town.id,
            for_hire=True,
        )
        if neighbors:
            host = play.dice.pick(neighbors)
            folk.ties[host.id] = host.ties[folk.id] = maker.setting.roll("ties", play.dice)
        campaign.folk[folk.id] = folk
        play.room.people.append(being)
        play.tell("party.newcomer", name=being.name, trade=person.trade)
