"""Verbs that change nothing, and get a reply that fits what they were tried on."""

from solo.gm.deeds import Deed, Pace, Verb
from solo.gm.events import Tried
from solo.gm.play import Play
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way


def kinds_of(play: Play, deed: Deed) -> list[str]:
    """What the target is, from the most particular to the most general."""
    target = deed.target.leader if isinstance(deed.target, Band) else deed.target
    if target is None:
        return ["alone"]
    if target is play.hero:
        return ["self", "being"]
    if isinstance(target, Being):
        if not target.creature:
            return ["friend", "being"]
        aware = play.band is not None and play.band.alert == "aware"
        return ["unaware"] * (not aware) + ["speaker" if target.has("speaks") else "beast", "being"]
    if isinstance(target, Thing) and not deed.intent.detail:
        place = "way" if isinstance(target, Way) else "fixed" if target.fixed else "portable"
        return [*sorted(target.traits), place, "thing"]
    return ["scenery", "fixed", "thing"]


def gesture(play: Play, deed: Deed) -> None:
    roles = {"thing": deed.named()} if deed.target else {}
    play.events.append(Tried(deed.intent.verb, kinds_of(play, deed), roles))


GESTURE = Verb(
    gesture, Pace.GLANCE, ("fixed", "loose", "foe", "friend", "carried"), in_fight=True, harmful=False
)
