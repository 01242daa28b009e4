"""Making the thing, the person or the band that fills a role."""

from msgspec.structs import replace

from solo.gm.plots.live import LivePlot
from solo.gm.plots.wording import as_text
from solo.gm.story import journeys
from solo.packs.entries import Activity, Person, ThingKind
from solo.packs.plots.entries import FoesRole
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.generate.campaign.region_sites import bystander, villain_band
from solo.world.generate.campaign.towns import PRONOUNS
from solo.world.generate.deck import Deck
from solo.world.generate.people import commoner
from solo.world.generate.threat import reinforce, scaled
from solo.world.things import Thing

HEAVY_KG = 12
PETTY_KG = 0.2


def make_thing(live: LivePlot, role: str) -> Thing:
    """Any other by the same name is a copy from now on, and will be taken out when it is come across."""
    maker = live.play.maker
    casting = live.casting_to_change(role)
    if written := live.plot.thing.get(live.meant_by(role)):
        kind = ThingKind(
            name=casting.name,
            look=as_text(live, written.look),
            writing=as_text(live, written.writing),
            aliases=written.aliases,
            bulk="heavy" if written.heavy else "petty",
            kg=HEAVY_KG if written.heavy else PETTY_KG,
        )
        thing = maker.item(kind)
    else:
        thing = maker.named(casting.name, is_a_key=False)

    thing.traits.add(Trait.PRIZE)
    casting.id = thing.id
    casting.cell = live.campaign.cell
    return thing


def make_person(live: LivePlot, role: str) -> Being:
    """One of the town, or of the goal's own story, is only ever planted as a captive."""
    casting = live.casting(role)
    role = live.meant_by(role)
    written = live.plot.person.get(role)
    if written is None or written.kind not in ("stranger", "captive"):
        pronoun = next((each.pronoun for each in live.campaign.absent if each.name == casting.name), "they")
        row = {"kin": live.quest.kin, "ally": live.quest.ally}.get(role, f"{casting.name}, {pronoun}")
        return bystander(live.play.maker, row, "captive")

    person = Person(
        name=casting.name,
        pronoun=PRONOUNS.get(casting.value, "they"),
        trade=written.trade or written.kind,
        scene=as_text(live, written.scene),
        look=as_text(live, written.look or written.scene),
        pitch=as_text(live, written.pitch),
        details={key: as_text(live, text) for key, text in written.details.items()},
    )
    being = commoner(live.play.maker, person)
    being.captive = written.kind == "captive"
    return being


def make_band(live: LivePlot, role: str) -> Band:
    play = live.play
    maker = play.maker
    if live.meant_by(role) == "villain":
        return villain_band(maker, live.quest, play.hero.level)

    written = live.plot.foes[live.meant_by(role)]
    casting = live.casting(role)
    row = _row_of(live, written)
    band = maker.band(row, ["busy", "watching"])
    if written.strength:
        strength = scaled(maker, written.strength, play.hero.level, steep=False)
        reinforce(maker, band, strength, [kind for kind in maker.creatures_in(row) if kind])

    casting.id = band.id = casting.id or band.id
    casting.fate = ""
    _set_the_mood(live, band, written)
    if casting.name:
        _name_the_leader(band, casting.name, casting.value)
    if written.carries and live.casting(written.carries).cell is None:
        band.leader.kit.append(make_thing(live, written.carries))
    return band


def _row_of(live: LivePlot, written: FoesRole) -> str:
    play = live.play
    maker = play.maker
    if written.row in ("wild", "peril"):
        table = (
            "wild-perils"
            if written.row == "peril"
            else journeys.terrain_at(play, live.campaign.cell).encounters
        )
        deck = Deck(maker.setting, table, play.dice, live.campaign.used)
        return deck.draw(lambda row: _are_all_allowed(live, row))
    if power := live.power(written.row):
        return power.faction.row

    if written.row == "minions":
        return live.quest.villain.minions
    is_an_empty_role = written.row in ("thugs", "first", "second", "third", "holder", *live.plot.pick)
    return maker.setting.staples["thugs"] if is_an_empty_role else written.row


def _are_all_allowed(live: LivePlot, row: str) -> bool:
    maker = live.play.maker
    kinds = maker.creatures_in(row)
    return bool(kinds) and all(map(maker.allows, kinds))


def _set_the_mood(live: LivePlot, band: Band, written: FoesRole) -> None:
    if written.activity:
        band.activity = Activity(
            text=as_text(live, written.activity), sound=band.activity.sound, alert="busy"
        )
        band.alert = "busy"
    elif band.alert == "lurking":
        band.alert = "watching"

    band.guards = written.room == "innermost"
    if written.stance == "hunting":
        band.take_up_the_hunt()
    else:
        band.stance = written.stance


def _name_the_leader(band: Band, name: str, pronoun: str) -> None:
    leader = band.leader
    leader.name = name
    leader.proper = True
    leader.mark = ""
    leader.pronoun = PRONOUNS.get(pronoun, "they")
    leader.creature = replace(band.kind, pronoun=leader.pronoun)
