"""Who counts as a person: creatures who have given a name, and townsfolk after a fight."""

from solo.gm.core.happenings import Died
from solo.gm.core.play import Play
from solo.gm.creatures import attitude
from solo.gm.people import reputation
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.notes import BandNote, PersonNote
from solo.world.people import Folk

MOST_ACQUAINTANCES = 24
"""Beyond this many creatures known by name, the oldest are forgotten, which keeps the save small."""


def get_acquainted(play: Play, band: Band, deed_done: bool = True) -> None:
    """Whoever has been bought off or spared, and can speak, is a person from then on."""
    if not _is_worth_knowing(play, band):
        return
    if not band.leader.proper:
        name = attitude.fresh_name(play, band)
        play.tell("folk.gives-name", who=band.leader, name=name)
        attitude.christen(band, name)

    campaign = play.campaign
    folk = Folk(
        id=band.leader.id,
        name=band.leader.name,
        trade=band.kind.name,
        voice=play.flavor_dice.pick(play.maker.setting.voices(plain=True)),
        home=campaign.place.id if campaign.place else 0,
        creature=band.kind.name,
        greeted_on=play.state.day,
    )
    campaign.folk[folk.id] = folk

    if deed_done and band.stance != "friendly":
        reputation.record(play, "spared", folk)
    elif deed_done and BandNote.PAID not in band.notes:  # A toll is no kindness.
        reputation.record(play, "favor", folk, band.gift or "a little kindness")
    _forget_the_oldest(play)


def _is_worth_knowing(play: Play, band: Band) -> bool:
    """A new speaker, at peace and not the villain, who has a name or has yielded and will give one."""
    leader = band.leader
    if leader.id in play.campaign.folk or BandNote.VILLAIN in band.notes:
        return False
    if band.stance not in ("friendly", "cowed") or not leader.has(Trait.SPEAKS):
        return False
    return leader.proper or BandNote.YIELDED in band.notes


def _forget_the_oldest(play: Play) -> None:
    campaign = play.campaign
    owed = {promise.to for promise in campaign.promises}
    acquaintances = [each for each in campaign.folk.values() if each.creature and each.id not in owed]
    for forgotten in acquaintances[:-MOST_ACQUAINTANCES]:
        del campaign.folk[forgotten.id]


def count_the_dead(play: Play) -> None:
    """Promises to the dead are void, and killing an acquaintance is murder."""
    campaign = play.campaign
    for death in play.happened(Died):
        folk = campaign.folk.get(death.being.id)
        if folk is None or folk.gone:
            continue

        folk.gone = "dead"
        campaign.promises = [each for each in campaign.promises if each.to != folk.id]
        if death.being.creature:
            reputation.record(play, "murder", folk)
        else:
            folk.notes.add(PersonNote.FELL)


def end_quarrels(play: Play) -> None:
    """A townsperson who was attacked goes back to being one, if they are still here."""
    for band in [each for each in play.site.bands if BandNote.QUARREL in each.notes]:
        play.site.bands.remove(band)
        for member in band.members:
            member.creature = None
            member.conditions = {}
            if band.stance == "cowed":
                play.tell("folk.let-up", who=member)
            play.site.room(band.room or play.state.room).people.append(member)
