"""Taking companions on, and parting with them."""

from collections.abc import Iterator

from solo.gm.actions.action import Action, Pace, Redirects
from solo.gm.body import belongings
from solo.gm.company import partings
from solo.gm.core.events import Happened
from solo.gm.core.intents import Answer, Intent, Question
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.people import grounds, reputation
from solo.gm.people.reputation import voiced
from solo.gm.site.movement import walk_over
from solo.gm.talk import listening
from solo.gm.talk.answers.about_self import joined_key
from solo.packs.entries import Person
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.generate.people import hireling

LARGEST_RECRUIT = 2
"""In hit dice."""


def has_room_for_a_companion(play: Play) -> bool:
    """A delve's takings will bear splitting two ways, and a campaign's three."""
    return len(play.state.companions) < (2 if play.state.campaign else 1)


def companion_meant(play: Play, action: Action) -> Being:
    friend = action.target or next(iter(play.state.companions), None)
    if not isinstance(friend, Being) or friend not in play.state.companions:
        raise Refusal("refuse.no-companion")
    return friend


def _for_hire(play: Play) -> list[Being]:
    return [being for being in play.neighbors if being.for_hire]


def _turn_down(play: Play, being: Being) -> None:
    """Nobody joins a hero whom they think that little of."""
    listening.turn_to(play, being)
    folk = play.campaign.folk.get(being.id) if play.state.campaign else None
    if partings.is_done_for_good(play, being):
        play.say(being, Happened("party.never-again"))
    elif folk and being.id not in play.state.bonds:
        play.say(being, *reputation.recollection(play, folk), voiced(play, folk, "refuses"))
    else:
        play.say(being, Happened("party.not-yet"), *grounds.spoken(play, being, -1))
        if folk:
            play.tip("tip.amends", name=being.name)


class Recruit(Action):
    """Anyone for hire joins for a share, while the party has room."""

    pace = Pace.GLANCE
    prefers = ("friend",)
    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if has_room_for_a_companion(play) and not play.opposition:
            yield from (
                Intent(Verb.RECRUIT, each.id) for each in _for_hire(play) if partings.would_join(play, each)
            )

    def verify(self) -> None:
        friend = self._candidate()
        if not has_room_for_a_companion(self.play):
            raise Refusal("refuse.party-full", who=friend, companion=self.play.state.companions[0])

    def warn(self) -> None:
        play = self.play
        candidates = _for_hire(play)
        if self.target is None and len(candidates) > 1 and listening.current(play) not in candidates:
            answers = (
                Answer(each.name, Intent(Verb.RECRUIT, each.id), play.calling(each)) for each in candidates
            )
            raise Query(Question("ask.recruit", tuple(answers)))

    def perform(self) -> Redirects:
        play = self.play
        friend = self._candidate()
        walk_over(play, friend)
        if not partings.would_join(play, friend):
            _turn_down(play, friend)
            return

        play.room.people.remove(friend)
        play.state.companions.append(friend)
        play.state.memory.counts.setdefault(joined_key(friend.name), play.state.turn)
        is_back = friend.id in play.state.bonds
        play.chronicle("journal.rejoined" if is_back else "journal.joined", name=friend.name)
        play.tell("party.rejoins" if is_back else "party.joins", who=friend)
        play.remark("joins", friend)
        play.state.memory.speaker = friend.id

        if not isinstance(self.tool, Being) or self.tool is friend:
            return
        play.pause()
        if has_room_for_a_companion(play):
            yield self.instead(Verb.RECRUIT, self.tool)
        else:
            play.tell("refuse.party-full", who=self.tool, companion=friend)

    def _candidate(self) -> Being:
        """The one named, or else the nearest who is for hire."""
        candidates = _for_hire(self.play)
        if self.target is None and not candidates:
            raise Refusal("refuse.will-not-join", who=self.band().leader)

        talker = listening.current(self.play)
        friend = self.target or (talker if talker in candidates else candidates[0])
        if friend in self.play.party:
            raise Refusal("refuse.with-you", who=self.named())
        if not isinstance(friend, Being) or friend not in candidates:
            raise Refusal("refuse.will-not-join", who=self.named())
        return friend


class RecruitCreature(Action):
    """A new friend of about the hero's own size will come along, and is built by the rules from then on."""

    def applies(self) -> bool:
        band = self.play.band
        if band is None or self.target not in (None, band, band.leader):
            return False
        return band.stance == "friendly" and band.leader.has(Trait.SPEAKS) and band.leader.able

    def verify(self) -> None:
        band = self.band()
        local = band.leader
        if not band.given:
            raise Refusal("refuse.owes-nothing", who=local)
        if band.guards or band.kind.hd > LARGEST_RECRUIT or not local.has(Trait.HANDS):
            raise Refusal("refuse.will-not-join", who=local)

        has_a_local = any(each.person and not each.person.pitch for each in self.play.state.companions)
        if has_a_local:
            raise Refusal("refuse.one-local", who=local)

    def perform(self) -> None:
        play = self.play
        band = self.band()
        friend = self._as_a_companion(band)

        band.members.remove(band.leader)
        if not band.members:
            play.site.bands.remove(band)

        play.state.companions.append(friend)
        play.tell("party.joins", who=friend)
        play.chronicle("journal.joined", name=friend.name)

    def _as_a_companion(self, band: Band) -> Being:
        """Their leader as a beginning rogue, with a rogue's arms and their own belongings."""
        local = band.leader
        person = Person(
            name=local.name,
            pronoun=local.pronoun,
            trade=band.kind.name,
            scene="",
            look=band.kind.look,
            pitch="",
            calling="rogue",
        )

        friend = hireling(self.play.maker, person, self.play.rules.levels[0])
        friend.id = local.id
        friend.kit = [thing for thing in friend.kit if thing.worn]
        belongings.treasure_gifts(friend, local.kit)
        return friend


class Dismiss(Action):
    """A companion leaves only where it is safe to."""

    pace = Pace.GLANCE
    prefers = ("friend",)
    in_fight = False

    def verify(self) -> None:
        friend = companion_meant(self.play, self)
        if not self.play.room.safe:
            raise Refusal("refuse.not-down-here", who=friend)

    def perform(self) -> None:
        play = self.play
        friend = companion_meant(play, self)
        play.tell("party.leaves", who=friend)
        partings.leave(play, friend)
