"""What people say of wares, of what the party carries, and of what is in view."""

from collections.abc import Iterator

from solo.gm.core.events import Happened, Recited
from solo.gm.people import prices
from solo.gm.people.rumors import Words
from solo.gm.talk.answers.about_town import room_of
from solo.gm.talk.answers.wayfinding import for_friends
from solo.gm.talk.replies import reply
from solo.gm.talk.scripts import chapter
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic, answers, with_parts, words_for
from solo.rules.coins import price_tag
from solo.rules.traits import Trait
from solo.speech.kinds import Aspect
from solo.world.beings import Being
from solo.world.things import Thing, Way

WRITTEN_OF = 0.8
"""The nearness of a feature with a script, which is likelier to be meant than a namesake in the legend."""


def topics(speaker: Speaker) -> Iterator[Topic]:
    play = speaker.play
    sellers = sorted(play.merchants, key=lambda each: each is not speaker.being)
    yield from (Ware(speaker, ware, seller) for seller in sellers for ware in seller.kit)
    if speaker.being.sells:
        yield Stock(speaker)

    in_view = [] if play.dark else [*play.room.things, *play.exits]
    yield from ((Heirloom if thing.find else Object)(speaker, thing) for thing in (*play.carried, *in_view))
    if not play.dark:
        yield from (Scenery(speaker, names, text) for names, text in play.room.details.items())
        for thing in play.room.things:
            yield from (Scenery(speaker, names, text, thing) for names, text in thing.details.items())
        for names, text in play.band.activity.details.items() if play.band else ():
            yield Scenery(speaker, names, text, is_own=play.band is speaker.band)


def where_to_get(speaker: Speaker, trait: str) -> Words:
    for seller in speaker.play.merchants:
        if ware := next((each for each in seller.kit if each.has_named(trait)), None):
            return _on_sale(speaker, ware, seller)
    return [Happened("ware.not-in-town")]


def _on_sale(speaker: Speaker, ware: Thing, seller: Being) -> Words:
    price = price_tag(prices.price_of(ware, prices.markup_of(speaker.play, seller)))
    room = room_of(speaker, seller).name
    line = "ware.mine" if seller is speaker.being else "ware.theirs"
    return [
        Happened(line, {"thing": ware.portion(1, ware.id), "price": price, "name": seller.name, "room": room})
    ]


def what_it_does(speaker: Speaker, thing: Thing) -> Words:
    """Those who live beside a contraption have seen it worked."""
    site = speaker.play.site
    if not speaker.band or thing not in speaker.play.room.things:
        return []
    works = next((each for each in site.mechanisms if each.control == thing.id), None)
    rumors = [each for each in site.facts if works and each.kind == "rumor" and each.room == works.room]
    if works and (told := [each for each in rumors if site.room(works.room).name in each.words["text"]]):
        return for_friends(speaker, [Recited(told[0].words["text"])])
    return for_friends(speaker, [Recited(thing.look)] if thing.uses and thing.look else [])


class OfAThing(Topic):
    is_plain_to_all = True
    is_listed = False
    is_in_view = True

    def __init__(self, speaker: Speaker, thing: Thing) -> None:
        is_of_note = not (speaker.play.owner(thing) or isinstance(thing, Way))
        names = (thing.name, thing.name.rpartition(" ")[2], *(thing.aliases if is_of_note else ()))
        label = thing.name if thing.has(Trait.PROPER) else f"the {thing.name}"
        scripts = [chapter(speaker.play, f"feature {thing.name}").itself] if thing.fixed else []
        super().__init__(speaker, f"thing {thing.id}", label, names, *scripts)
        self.thing = thing
        self.is_a_fixture = thing.fixed
        if self.owner:
            self.nearness = WRITTEN_OF
        self.pronoun = "it they" if thing.has(Trait.PLURAL) or thing.count > 1 else "it"

    def gist(self) -> Words:
        return [*self.look(), *(self.line("thing.suspect") if self.thing.trap else ())]

    @answers(Aspect.OPINION)
    def opinion(self) -> Words:
        if self.thing.fixed:
            return self.written(Aspect.OPINION) or self.gist()
        return reply(self.speaker, "on thing", name=self.label)

    @answers(Aspect.WHAT, Aspect.LOOK)
    def look(self) -> Words:
        return [Recited(self.thing.look)] if self.thing.look else []


class Object(OfAThing):
    nearness = -0.2

    @answers(Aspect.COST, Aspect.APPRAISAL)
    def worth(self) -> Words:
        speaker = self.speaker
        if not self.thing.price or self.thing.fixed:
            return self.line("thing.worthless", thing=self.label)
        if speaker.being.sells and self.play.owner(self.thing):
            offer = prices.offer_for(self.play, speaker.being, self.thing)
            return self.line("thing.offer", thing=self.label, price=price_tag(offer)) if offer else []
        return self.line("thing.worth", thing=self.label, price=price_tag(self.thing.price))

    @answers(Aspect.HOW, Aspect.WORK)
    def use(self) -> Words:
        return what_it_does(self.speaker, self.thing)

    @answers(Aspect.BEYOND, Aspect.CARRYING)
    def contents(self) -> Words:
        return self.line("thing.unopened", thing=self.label) if self.thing.has(Trait.CONTAINER) else []

    @answers(Aspect.DANGER, Aspect.ADVICE)
    def caution(self) -> Words:
        return self.line("thing.caution", thing=self.label) if not self.play.owner(self.thing) else []


class Heirloom(Object):
    """A signature find. Everyone has heard something of it."""

    nearness = 0.5

    def __init__(self, speaker: Speaker, thing: Thing) -> None:
        super().__init__(speaker, thing)
        assert thing.find
        self.find = thing.find
        self.names += (*thing.aliases, *with_parts(thing.name))
        self.openers = (self.find.history, self.find.hearsay)

    def recalled(self) -> Words:
        return [Recited(self.find.history)]

    @answers(Aspect.WHAT, Aspect.OPINION, Aspect.NOW, Aspect.MORE)
    def hearsay(self) -> Words:
        return (
            [Recited(self.find.hearsay)]
            if self.find.hearsay and not self.speaker.is_hero
            else self.recalled()
        )

    @answers(Aspect.WHO, Aspect.WHY, Aspect.WHEN, Aspect.HAPPENED, Aspect.PAST, Aspect.ORIGIN)
    def history(self) -> Words:
        return self.recalled()

    @answers(Aspect.HOW, Aspect.DANGER, Aspect.ADVICE, Aspect.MAGIC, Aspect.DOING, Aspect.WORK, Aspect.SKILL)
    def terms(self) -> Words:
        return self.line("find.terms", summary=self.find.summary)


class Ware(OfAThing):
    nearness = 0.8
    related = "wares"

    def __init__(self, speaker: Speaker, ware: Thing, seller: Being) -> None:
        super().__init__(speaker, ware)
        self.seller = seller
        self.is_own = seller is speaker.being

    def recalled(self) -> Words:
        return self.price()

    @answers(Aspect.WHAT, Aspect.WHERE, Aspect.COST, Aspect.COUNT)
    def price(self) -> Words:
        return _on_sale(self.speaker, self.thing, self.seller)


class Stock(Topic):
    nearness = 0.9
    is_own = True
    is_plain_to_all = True
    is_listed = False
    related = "wares"

    def __init__(self, speaker: Speaker) -> None:
        super().__init__(speaker, "stock", "my wares", words_for("stock"))

    @answers(Aspect.WHAT, Aspect.COST, Aspect.CARRYING)
    def sample(self) -> Words:
        kit = self.speaker.being.kit[:4]
        self.play.tip("tip.shop", friend=self.speaker.being.name)
        return self.line("ware.sample", things=[each.portion(1, each.id) for each in kit]) if kit else []


class Scenery(Topic):
    nearness = -0.1
    is_a_fixture = True
    is_plain_to_all = True
    is_listed = False
    is_in_view = True

    def __init__(
        self, speaker: Speaker, names: str, text: str, part_of: Thing | None = None, is_own: bool = False
    ) -> None:
        super().__init__(speaker, f"scenery {names}", f"the {names.split('|')[0]}", names.split("|"))
        self.text = text
        self.part_of = part_of
        self.is_own = is_own
        self.pronoun = "it they"

    @answers(Aspect.WHAT, Aspect.LOOK, Aspect.OPINION)
    def gist(self) -> Words:
        return [Recited(self.text)]

    @answers(Aspect.HOW, Aspect.WORK)
    def use(self) -> Words:
        return what_it_does(self.speaker, self.part_of) if self.part_of else []
