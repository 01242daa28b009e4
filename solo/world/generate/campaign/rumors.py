"""Who in town knows what when a goal begins: leads, gossip and one lie."""

from msgspec import Struct

from solo.world.campaign import SECRET, SITE_LEVERS, Campaign, Quest
from solo.world.generate.maker import Maker
from solo.world.people import Folk, Rumor
from solo.world.region import Place

FOUNTS_OF_NEWS = ("inn", "law")
"""The services whose keepers hear everything, and have no errands."""


class RumorSpreader(Struct):
    maker: Maker
    campaign: Campaign

    def _tell(self, rumor: Rumor, *knowers: Folk) -> None:
        self.campaign.rumors.append(rumor)
        for each in knowers:
            each.knows = [known for known in each.knows if self.campaign.rumor(known)] + [rumor.id]

    def spread_leads(self, quest: Quest, folk: list[Folk]) -> None:
        """Two people know each thing, so that losing any one of them closes no road."""
        talkers = [each for each in folk if each.service in FOUNTS_OF_NEWS] or folk
        others = [each for each in folk if each not in talkers and each.wish and not each.for_hire] or folk

        for turn, lever in enumerate([*self.maker.dice.shuffled(SITE_LEVERS), SECRET]):
            talker = talkers[turn % len(talkers)]
            guarded = turn >= len(talkers)
            first = others[2 * turn % len(others)]
            second = others[(2 * turn + 1) % len(others)]
            rumor = Rumor(
                id=self.maker.new_id(),
                kind="secret" if lever == SECRET else "lead",
                text=quest.lever(lever).rumor,
                place=quest.sites.get(lever, 0),
                lever=lever,
                guarded=guarded,
            )
            if guarded:
                self._tell(rumor, first, second)
                self._point_to(first, lever, talker)
                self._point_to(second, lever)
            else:
                self._tell(rumor, talker, first)

    def _point_to(self, knower: Folk, lever: str, *tellers: Folk) -> None:
        """Those close to someone know that they know something."""
        pointer = Rumor(id=self.maker.new_id(), kind="knower", about=knower.id, lever=lever)
        self._tell(pointer, *tellers, *self._ties(knower))

    def _ties(self, folk: Folk) -> list[Folk]:
        return [self.campaign.folk[tie] for tie in folk.ties if not self.campaign.folk[tie].gone]

    def spread_gossip(self, quest: Quest, folk: list[Folk], landmarks: list[Place]) -> None:
        maker = self.maker
        for place in landmarks:
            if not place.known and (entry := maker.setting.landmark.get(place.entry)):
                rumor = Rumor(id=maker.new_id(), kind="place", text=entry.rumor, place=place.id)
                self._tell(rumor, maker.dice.pick(folk))
        for each in folk:
            self._tell(Rumor(id=maker.new_id(), kind="dread", about=each.id), *self._ties(each)[-1:])

        # The one false rumor is false for a reason, and someone knows the reason.
        spy = next(
            (each for each in reversed(folk) if each.ties and not each.service and not each.for_hire), None
        )
        if spy and landmarks:
            lure = Rumor(id=maker.new_id(), kind="false", place=landmarks[-1].id, about=spy.id)
            lure.words = {"thing": quest.villain.weakness.item}
            self._tell(lure, spy)
            self._tell(Rumor(id=maker.new_id(), kind="spy", about=spy.id), *self._ties(spy))
