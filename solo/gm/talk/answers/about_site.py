"""What is known of the site that the hero is in: its prize, its dangers and those who live there."""

from collections.abc import Iterator

from solo.gm.core.events import Group, Happened, Recited
from solo.gm.creatures import feuds, motives
from solo.gm.fight import odds
from solo.gm.people import rumors
from solo.gm.people.rumors import Words
from solo.gm.site import facts, rooms, routes
from solo.gm.talk.answers.wayfinding import refusal, route_to, way_on
from solo.gm.talk.replies import reply
from solo.gm.talk.speakers import Speaker, name_of
from solo.gm.talk.topics import Topic, answers, with_parts, words_for
from solo.packs.setting import plural_of
from solo.speech.kinds import Aspect
from solo.world.beings import Band
from solo.world.notes import BandNote
from solo.world.places import Fact, FactKind
from solo.world.things import Way

MOST_NEIGHBORS_NAMED = 3
SECRETS: dict[str, tuple[FactKind, ...]] = {
    "prize": ("prize",),
    "guardian": ("fear", "craving"),
    "trap": ("trap",),
    "secret_way": ("secret",),
    "cache": ("cache",),
    "captive": ("captive",),
}
"""The kinds of fact that each group of words in the vocabulary asks for."""


def topics(speaker: Speaker) -> Iterator[Topic]:
    play = speaker.play
    for band in play.site.bands:
        is_known = band is play.band or BandNote.SEEN in band.notes
        if band is not speaker.band and band.present and (is_known or speaker.band):
            yield Creatures(speaker, band)
    if not play.is_abroad:
        for group, kinds in SECRETS.items():
            yield Secret(speaker, group, facts_of(speaker, *kinds))
        caches = (
            each for each in facts_of(speaker, "cache") if not play.carries(each.words.get("thing", ""))
        )
        yield from (Secret(speaker, "cache", [each], is_particular=True) for each in caches)
        yield Neighbors(speaker)
        yield WayOut(speaker)
        signs = rooms.neighbors(play) if not play.dark else []
        yield from (Sign(speaker, way, band) for way, band in signs)


def facts_of(speaker: Speaker, *kinds: FactKind) -> list[Fact]:
    return [each for each in speaker.play.site.facts if each.kind in kinds]


def tell_a_fact(speaker: Speaker, among: list[Fact] | None = None) -> Words:
    """Locals have only so many to give, and repeating one that the hero knows spends none."""
    play = speaker.play
    if refused := refusal(speaker):
        return refused

    band = speaker.band
    is_a_passer_by = not (band or speaker.is_companion or speaker.is_hero)
    can_tell = (
        band.facts_left if band else is_a_passer_by and _rumor_key(speaker) not in play.state.memory.counts
    )
    fact = None
    if can_tell:
        fact = rumors.learn(play) if among is None else facts.learn(play, among)
    if fact is None:
        return _known_facts(speaker, among or [])

    play.tip("tip.goal")
    if band is None:
        play.times_before(_rumor_key(speaker))
        return [Happened("talk.rumor"), fact]
    band.facts_left -= 1
    return [fact] if among else [Happened(f"talk.{band.stance or 'cowed'}"), fact]


def _rumor_key(speaker: Speaker) -> str:
    """Someone at the camp has heard one thing."""
    return f"{speaker.being.name} rumor"


def _known_facts(speaker: Speaker, among: list[Fact]) -> Words:
    live = [each for each in among if each.known and facts.still_matters(speaker.play, each)]
    return [facts.stated(speaker.play, each) for each in live[-2:]]


def who_would_know(speaker: Speaker) -> Words:
    return (
        [] if speaker.play.is_abroad else [Happened("site.ask-others" if speaker.band else "site.ask-locals")]
    )


def to_the_prize(speaker: Speaker) -> Words:
    """A friend who lives here will point the way, though they have no more secrets to give."""
    play = speaker.play
    prizes = facts_of(speaker, "prize")
    if not speaker.band or speaker.is_opposed:
        return tell_a_fact(speaker, prizes)

    facts.learn(play, prizes)
    room = play.site.sought
    words = _known_facts(speaker, prizes) or ([Happened("site.heart", {"room": room.name})] if room else [])
    return [*words, *(route_to(speaker, room) if room and room is not play.room else ())]


def neighbors(speaker: Speaker) -> Words:
    others = [band for band in speaker.play.site.bands if band is not speaker.band and band.present]
    kinds = {band.kind.name: band.present for band in others if not band.guards and not band.hunts}
    members = [member for each in list(kinds.values())[:MOST_NEIGHBORS_NAMED] for member in each]
    return [Happened("site.neighbors", {"foes": Group(members, new=True)})] if members else []


def counsel(speaker: Speaker) -> Words:
    """What a companion makes of where the party stands."""
    play = speaker.play
    if not speaker.is_companion:
        return []
    if band := play.opposition:
        return _how_to_meet(speaker, band)
    if play.is_abroad:
        return []

    if any(2 * each.hp <= play.rules.max_hp(each.sheet) for each in play.party):
        return [Happened("counsel.rest")]
    if play.is_homeward:
        return [Happened("counsel.leave")]
    return way_on(speaker)


def _how_to_meet(speaker: Speaker, band: Band) -> Words:
    play = speaker.play
    foes = {"foes": play.foes(band)}
    strength = Happened("counsel.too-strong" if odds.is_deadly(play, band) else "counsel.beatable", foes)
    if play.state.battle:
        return [strength]
    return [strength, Happened("counsel.talk" if motives.can_talk(play, band) else "counsel.watch", foes)]


class Secret(Topic):
    """One kind of thing that those who live here know, and the hero may not."""

    nearness = 0.3
    related = "searching"

    def __init__(self, speaker: Speaker, group: str, among: list[Fact], is_particular: bool = False) -> None:
        self.group = group
        self.among = among
        self.is_particular = is_particular
        self.is_plain_to_all = not is_particular
        self.is_listed = group in ("prize", "guardian")

        is_named = is_particular or group == "prize"
        told = [each for each in among if is_named or (each.known and group != "cache")]
        named = [each.words.get("creature") or each.words.get("thing", "") for each in told]
        names = [
            *(() if is_particular else words_for(group)),
            *(part for each in named for part in with_parts(each)),
        ]
        label = f"the {named[0] if is_named and named else names[0]}"
        super().__init__(speaker, f"site {group} {label}", label, names)
        self.nearness = 0.6 if group == "guardian" else self.nearness
        self.pronoun = "it he she" if group in ("guardian", "captive") else "it they"

    @property
    def can_be_brought_up(self) -> bool:
        return self.is_particular or self.is_listed

    def recalled(self) -> Words:
        return _known_facts(self.speaker, self.among)

    @answers(Aspect.DANGER)
    def guardian(self) -> Words:
        is_the_prize = self.group == "prize"
        return (
            Secret(self.speaker, "guardian", facts_of(self.speaker, *SECRETS["guardian"])).fact()
            if is_the_prize
            else []
        )

    @answers(Aspect.WHAT)
    def hook(self) -> Words:
        """Those who live here can do better, and say where it is."""
        return [] if self.speaker.band else self.worth()

    @answers(Aspect.WHY)
    def worth(self) -> Words:
        prize = self.play.site.prize
        return [Recited(prize.hook, self.roles)] if prize and prize.hook and self.group == "prize" else []

    @answers(Aspect.WANTS)
    def craving(self) -> Words:
        return self.fact() if self.group == "guardian" else []

    @answers(Aspect.FEARS)
    def fear(self) -> Words:
        """What would buy the guardian off is not what it fears."""
        if self.group != "guardian":
            return []
        fears = facts_of(self.speaker, "fear")
        return (tell_a_fact(self.speaker, fears) if fears else []) or self.line("site.no-fear")

    @answers(
        *(Aspect.WHAT, Aspect.WHERE, Aspect.FAR, Aspect.WHO, Aspect.HOW, Aspect.ADVICE, Aspect.DANGER),
        *(Aspect.WITNESS, Aspect.MORE, Aspect.NEWS),
        unless_written=True,
    )
    def fact(self) -> Words:
        speaker = self.speaker
        if self.group == "prize" and self.play.prize:
            return self.line("lever.found", thing=self.label)
        if words := to_the_prize(speaker) if self.group == "prize" else tell_a_fact(speaker, self.among):
            return words

        kind = "prize" if self.is_particular else SECRETS[self.group][0]
        unknown = self.line(f"site.none.{kind}", thing=self.label)
        if speaker.being.captive and kind == "captive":
            return self.line("site.no-other-captive")
        if not speaker.band:
            return [*unknown, *who_would_know(speaker)]
        return (
            self.line("site.no-more", thing=self.label)
            if facts.first_news(self.play, self.among)
            else unknown
        )


class Neighbors(Topic):
    nearness = 0.2
    is_listed = False
    related = "searching"

    def __init__(self, speaker: Speaker) -> None:
        super().__init__(speaker, "neighbors", "the neighbors", words_for("neighbors"))

    @answers(Aspect.WHAT, Aspect.WHO, Aspect.COUNT, Aspect.DANGER, Aspect.WHERE, Aspect.MORE)
    def who(self) -> Words:
        return neighbors(self.speaker) or self.line("site.no-neighbors") if self.speaker.band else []


class Sign(Topic):
    """What a band next door has left on this side. Someone who lives here knows whose it is."""

    nearness = -0.1
    is_plain_to_all = True
    is_listed = False
    is_in_view = True
    has_one_answer = True

    def __init__(self, speaker: Speaker, way: Way, band: Band) -> None:
        names = (*with_parts(band.kind.trace)[1:], *words_for("signs"))
        super().__init__(speaker, f"sign {band.id}", f"the {words_for('signs')[0]}", names)
        self.way = way
        self.band = band
        self.pronoun = "it they"

    @answers(
        Aspect.WHAT, Aspect.WHO, Aspect.COUNT, Aspect.OPINION, Aspect.DANGER, Aspect.HAPPENED, Aspect.SUSPECT
    )
    def gist(self) -> Words:
        direction = self.way.direction(self.play.state.room)
        if self.speaker.band or BandNote.SEEN in self.band.notes:
            return self.line("sign.known", foes=self.play.foes(self.band, new=True), direction=direction)
        return self.line("sign.several" if len(self.band.present) > 1 else "sign.one", direction=direction)


class WayOut(Topic):
    nearness = 0.5
    is_plain_to_all = True
    is_listed = False
    related = "searching"

    def __init__(self, speaker: Speaker) -> None:
        super().__init__(speaker, "way out", "the way out", words_for("way_out"))

    def recalled(self) -> Words:
        return self.directions()

    @answers(Aspect.WHAT, Aspect.WHERE, Aspect.FAR, Aspect.HOW, Aspect.ADVICE)
    def directions(self) -> Words:
        way = routes.way_out(self.play)
        if way is None:
            return self.line("site.outside") if self.play.room is self.play.site.entrance else []
        return self.line("site.way-out", direction=way.direction(self.play.state.room))


class Creatures(Topic):
    """A band other than the speaker's."""

    def __init__(self, speaker: Speaker, band: Band) -> None:
        self.band = band
        kind = band.kind
        is_here = band is speaker.play.band
        names = (*with_parts(kind.name), plural_of(kind), *kind.aliases, band.leader.name)
        is_one = len(band.present) == 1
        label = name_of(band.leader) if is_one else f"the {plural_of(kind)}"
        super().__init__(speaker, f"band {band.id}", label, (*names, *(words_for("foes") if is_here else ())))
        self.pronoun = f"{band.leader.pronoun} they"
        self.nearness = 0.8 if is_here else 0.3
        self.is_plain_to_all = is_here or BandNote.SEEN in band.notes
        self.is_at_hand = self.is_in_view = is_here

    def recalled(self) -> Words:
        return self.look()

    def gist(self) -> Words:
        return self.look()

    @answers(Aspect.WHAT, Aspect.WHO, Aspect.LOOK)
    def look(self) -> Words:
        kind = self.band.kind
        text = kind.lore if self.speaker.band and not self.speaker.is_opposed and kind.lore else kind.look
        return [Recited(text)] if text else []

    @answers(Aspect.WHERE, Aspect.FAR, Aspect.HOME)
    def whereabouts(self) -> Words:
        play = self.play
        if self.band.room is None:
            return self.line("foes.wander", foes=play.foes(self.band))
        there = play.site.room(self.band.room)
        direction = play.room.bearing_to(there)
        place = Happened(
            "fact.there" if direction else "fact.here", {"room": there.name, "direction": direction}
        )
        return self.line("foes.at", foes=play.foes(self.band), place=place)

    @answers(Aspect.COUNT)
    def numbers(self) -> Words:
        return self.line("foes.count", count=len(self.band.present))

    @answers(Aspect.OPINION, Aspect.TRUST)
    def opinion(self) -> Words:
        if self.speaker.band and self.speaker.band.is_against(self.band):
            return feuds.grievance(self.play, self.speaker.band)
        return reply(self.speaker, "on foes" if self.band.opposes else "on neighbor", name=self.label)

    @answers(Aspect.DANGER, Aspect.ADVICE, Aspect.HOW)
    def advice(self) -> Words:
        if self.speaker.band:
            return self.fears() or self.wants()
        return (
            _how_to_meet(self.speaker, self.band)
            if self.is_at_hand and self.band.opposes and self.speaker.is_companion
            else self.opinion()
        )

    @answers(Aspect.WANTS)
    def wants(self) -> Words:
        band = self.band
        if band.guards and self.speaker.band:
            return tell_a_fact(self.speaker, facts_of(self.speaker, "craving"))
        if not (band.want and self._can_tell(BandNote.WANT)):
            return []
        return self.line("motive.want", foes=self.play.foes(band), want=band.want.label)

    @answers(Aspect.FEARS)
    def fears(self) -> Words:
        band = self.band
        if band.guards and self.speaker.band:
            return tell_a_fact(self.speaker, facts_of(self.speaker, "fear"))
        if not (band.kind.fears and self._can_tell(BandNote.FEAR)):
            return []
        return self.line("motive.fear", foes=self.play.foes(band), dread=self.play.trait(band.kind.fears))

    def _can_tell(self, note: BandNote) -> bool:
        """A friendly local knows their neighbors' ways, and now the hero does."""
        if self.speaker.band and not self.speaker.is_opposed:
            self.band.notes.add(note)
        return note in self.band.notes
