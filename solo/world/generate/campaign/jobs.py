"""The jobs that the townsfolk have when a goal begins."""

from solo.packs.campaign_entries import Errand
from solo.world.campaign import SITE_LEVERS, Quest
from solo.world.generate.campaign.places import Surveyor
from solo.world.generate.campaign.rumors import FOUNTS_OF_NEWS
from solo.world.people import Folk, Job
from solo.world.region import Place

JOBS = ("fetch", "scout", "clear")
PRIZE_REWARD = 1500


def find_work(surveyor: Surveyor, quest: Quest, folk: list[Folk], landmarks: list[Place]) -> None:
    maker = surveyor.maker
    campaign = surveyor.campaign
    busy = {job.giver for job in campaign.jobs}
    givers = [
        each
        for each in folk
        if each.id not in busy and each.service not in FOUNTS_OF_NEWS and not each.for_hire
    ]

    places = [quest.sites[maker.dice.pick(SITE_LEVERS)], *(place.id for place in landmarks)]
    for kind, giver, place in zip(JOBS, givers, places, strict=False):
        if names := [name for name, each in maker.setting.errand.items() if each.kind == kind]:
            errand = maker.setting.errand[surveyor.fresh(names)]
            campaign.jobs.append(Job(errand=errand, giver=giver.id, place=place))

    if reeve := next((each for each in folk if each.service == "law" and each.id not in busy), None):
        _commission(surveyor, reeve, surveyor.site())


def _commission(surveyor: Surveyor, patron: Folk, site: Place) -> None:
    """One more site has nothing to do with the villain. Its prize is a job."""
    maker = surveyor.maker
    items = maker.setting.item
    prizes = maker.setting.theme[site.entry].prizes
    prize = maker.dice.pick([each for each in prizes if maker.allows(items[each.item])])
    site.prize = prize

    errand = Errand(
        kind="fetch",
        item=prize.item,
        asks=prize.hook,
        thanks="",
        reward=PRIZE_REWARD,
        report=prize.ending,
    )
    surveyor.campaign.jobs.append(Job(errand=errand, giver=patron.id, place=site.id, planted=True))
