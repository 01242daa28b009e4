"""Deeds, who has heard of them, and what they think of the hero for it.

Who knows of a deed follows from its witnesses, their ties and the date. In time it settles into a feeling,
and only the most memorable of such deeds are still spoken of.
"""

from solo.gm.core.events import Happened, Recited, Role
from solo.gm.core.happenings import Behaved, Wronged
from solo.gm.core.play import Play
from solo.packs.campaign_entries import Cue
from solo.packs.natures import Conduct
from solo.world.campaign import VICTOR
from solo.world.notes import PersonNote
from solo.world.people import Act, ActKind, Feeling, Folk

WEIGHTS: dict[ActKind, float] = {
    "favor": 2, "job": 2, "kept": 1, "news": 1, "spared": 2, "rescued": 3, "amends": 2, "victory": 4,
    "theft": -3, "caught": -3, "threat": -2, "lie": -2, "broken": -2, "assault": -3, "murder": -8,
    "insult": -0.5, "apology": 0.5, "falsehood": -1,
}  # fmt: skip
BETRAYALS = ("broken", "assault", "murder")
AS_CONDUCT: dict[ActKind, Conduct] = {
    "job": "kindness", "favor": "kindness", "kept": "kindness", "rescued": "kindness", "spared": "parley",
    "theft": "thieving", "caught": "thieving", "lie": "lying", "falsehood": "lying",
    "threat": "bullying", "insult": "bullying",
}  # fmt: skip
"""How companions see a deed. A betrayal is announced by itself."""
NEVER_WITNESSED = ("theft", "lie", "falsehood", "broken", "victory")
"""These come to light later, or are common knowledge."""
GO_WITHOUT_SAYING = ("kept", "victory")
TRUSTS = 2
REFUSES = -4
KIN = 4
GOODWILL = 1
DISGRACE = -2
MOST_ON_HEARSAY = 1
"""With someone who has traveled with the hero, and so knows better."""

DAYS_TO_TIES = 1
DAYS_TO_ALL = 3
DAYS_COUNTED = 12
"""Anything longer ago than this is spoken of without a number."""
FRESH_DAYS = 40
MOST_FRESH = 64
MOST_SETTLED = 16


def record(
    play: Play, kind: ActKind, to: Folk | None, thing: str = "", out_in: int = 0, seen: bool = True
) -> None:
    """A deed that is `out_in` some days has no witnesses until its victim works it out."""
    campaign = play.campaign
    day = play.state.day
    act = Act(id=play.state.new_id(), kind=kind, day=day, by=play.hero.name, thing=thing, out_on=day + out_in)
    act.to = to.id if to else 0
    act.name = to.name if to else ""

    present = [being.id for being in (*play.room.people, *play.party[1:]) if being.id in campaign.folk]
    act.witnesses = present if seen and not out_in else []
    act.party = [] if kind == "victory" else [being.id for being in play.party[1:]]

    campaign.acts.append(act)
    _let_settle(play)
    if kind not in GO_WITHOUT_SAYING:
        play.chronicle(f"journal.{kind}", name=act.name, thing=thing)
    if kind in BETRAYALS:
        play.announce(Wronged("faithlessness" if kind == "broken" else "treachery"))
    elif kind in AS_CONDUCT and act.to not in act.party:
        play.announce(Behaved(AS_CONDUCT[kind]))


def _let_settle(play: Play) -> None:
    """Deeds that are old, or too many, become part of how each person feels."""
    campaign = play.campaign
    fresh = [act for act in campaign.acts if not act.settled]
    settling = [act for act in fresh[-MOST_FRESH:] if play.state.day - act.day > FRESH_DAYS]
    settling += fresh[:-MOST_FRESH]
    if not settling:
        return

    for folk in campaign.folk.values():
        folk.feeling = _feeling_after(play, folk, settling)
    for act in settling:
        act.settled = True
    _forget_the_slightest(play)


def _forget_the_slightest(play: Play) -> None:
    """The slightest and oldest are forgotten first, and a wrong outlasts a kindness of its size."""
    campaign = play.campaign
    settled = [act for act in campaign.acts if act.settled]
    settled.sort(key=lambda act: max(WEIGHTS[act.kind], -2 * WEIGHTS[act.kind]))
    forgotten = {act.id for act in settled[:-MOST_SETTLED]}

    campaign.acts = [act for act in campaign.acts if act.id not in forgotten]
    for folk in campaign.folk.values():
        folk.mentioned -= forgotten


def has_heard(play: Play, folk: Folk, act: Act) -> bool:
    """Those who were there know at once. Townsfolk tell those close to them, and later everyone."""
    days = play.state.day - act.out_on
    if days < 0:
        return False
    if folk.id == act.to or folk.id in act.witnesses:
        return True
    if folk.creature:
        return False

    everyone = play.campaign.folk
    if _is_public(everyone, act):
        return True
    for each in (act.to, *act.witnesses):
        teller = everyone.get(each)
        if teller and teller.gone != "dead" and not teller.creature:
            return days >= DAYS_TO_ALL or (days >= DAYS_TO_TIES and _is_close(everyone, folk, act))
    return False


def _is_public(everyone: dict[int, Folk], act: Act) -> bool:
    """A killing in town is found out whoever saw it, and a victory is cried in the square."""
    if act.kind == "murder":
        return act.to in everyone and not everyone[act.to].creature
    return act.kind == "victory"


def _is_close(everyone: dict[int, Folk], folk: Folk, act: Act) -> bool:
    living = (each for each in act.witnesses if each in everyone and everyone[each].gone != "dead")
    return any(each in folk.ties for each in (act.to, *living))


def _felt(folk: Folk, act: Act) -> float:
    """A deed counts double with the one that it was done to, and half with those who are not close."""
    weight = WEIGHTS[act.kind]
    if folk.id == act.to:
        return weight * 2
    return weight if act.to in folk.ties else weight / 2


def _feeling_after(play: Play, folk: Folk, acts: list[Act]) -> Feeling:
    own, personal, inherited = folk.feeling
    hero = play.state.hero.name
    for act in acts:
        if act.settled:
            continue
        is_judged = folk.id in act.party and folk.id != act.to and act.by == hero
        if is_judged or not has_heard(play, folk, act):
            continue

        felt = _felt(folk, act)
        if act.by != hero:
            inherited += felt
            continue
        own += felt
        if act.to == folk.id:
            personal += felt
    return Feeling(own, personal, inherited)


def please(folk: Folk) -> None:
    """It is too slight a thing to be remembered as a deed."""
    folk.feeling = folk.feeling._replace(own=folk.feeling.own + GOODWILL)


def regard(play: Play, folk: Folk) -> float:
    bond = play.state.bonds.get(folk.id)
    return sum(grounds(play, folk)) + (sum(bond.marks.values()) if bond else 0)


def grounds(play: Play, folk: Folk) -> tuple[float, float]:
    """What comes of how the hero has treated them, and what of the hero's name.

    A dead hero's name counts for or against the next one, but never enough to shut a door.
    """
    own, personal, inherited = _feeling_after(play, folk, play.campaign.acts)
    total = own + max(-1, min(TRUSTS, inherited / 2))
    if folk.service and _is_in_disgrace(play):
        total += DISGRACE
    if PersonNote.KIN in folk.notes:
        total += KIN

    # Fame does not make up for a wrong done to them. Only amends do.
    hearsay = min(total - personal, 0) if personal < 0 else total - personal
    return personal, min(hearsay, MOST_ON_HEARSAY) if folk.id in play.state.bonds else hearsay


def _is_in_disgrace(play: Play) -> bool:
    quest = play.campaign.quest
    return bool(quest and quest.goal.disgrace and not play.state.ending)


def trusts(play: Play, folk: Folk) -> bool:
    promised = any(promise.to == folk.id and promise.on_credit for promise in play.campaign.promises)
    return regard(play, folk) >= (0 if promised else TRUSTS)


def has_reason_to_trust(play: Play, folk: Folk) -> bool:
    """They think well of the hero already, or someone who is close to them does, or travels with the hero."""
    if regard(play, folk) > 0:
        return True
    party = {being.id for being in play.party}
    close = (play.campaign.folk[tie] for tie in folk.ties)
    return any(each.id in party or (not each.gone and regard(play, each) >= TRUSTS) for each in close)


def markup(play: Play, folk: Folk | None) -> float:
    """What they multiply a price by."""
    quest = play.campaign.quest
    is_dear = VICTOR in play.campaign.remembered or (quest and quest.has_come_to("prices") and not quest.fate)
    shortage = 1.25 if is_dear else 1
    goodwill = regard(play, folk) / 2 if folk else 0
    tenths_off = max(-5, min(2, goodwill))
    return shortage * (1 - tenths_off / 10)


def voiced(play: Play, folk: Folk, cue: Cue) -> Recited:
    voices = play.maker.setting.voice
    lines = (voices.get(folk.voice) or next(iter(voices.values()))).lines[cue]
    return Recited(play.in_turn(f"{folk.voice} {cue}", lines))


def recollection(play: Play, folk: Folk, again: bool = False) -> list[Happened | Recited]:
    """The deed most on their mind that they have not yet brought up. With `again`, even if they have."""
    known = [act for act in play.campaign.acts if has_heard(play, folk, act) and act.day < play.state.day]
    on_their_mind = [act for act in known if act.id not in folk.mentioned]
    if again and not on_their_mind:
        on_their_mind = [act for act in known if act.to == folk.id]
    if not on_their_mind:
        return []

    act = max(on_their_mind, key=lambda each: abs(_felt(folk, each)))
    folk.mentioned |= {each.id for each in on_their_mind if each.to == act.to}
    return _spoken_of(play, folk, act)


def _spoken_of(play: Play, folk: Folk, act: Act) -> list[Happened | Recited]:
    was_kind = WEIGHTS[act.kind] > 0
    if act.by != play.hero.name:
        return [Happened(f"deed.inherited.{'kindly' if was_kind else 'bitterly'}", {"hero": act.by})]

    roles: dict[str, Role] = {"name": act.name, "thing": act.thing, "when": _ago(play.state.day - act.day)}
    if act.to == folk.id:
        told = Happened(f"deed.{act.kind}.own", roles)
        return [told, voiced(play, folk, "remembers kindly" if was_kind else "remembers bitterly")]

    was_there = folk.id in act.witnesses and act.kind not in NEVER_WITNESSED
    told = Happened(f"deed.{act.kind}.{'seen' if was_there else 'heard'}", roles)
    return [told, voiced(play, folk, "heard kindly" if was_kind else "heard bitterly")]


def _ago(days: int) -> Happened:
    if days == 1:
        return Happened("when.yesterday", {"days": days})
    return Happened("when.days" if days <= DAYS_COUNTED else "when.long", {"days": days})
