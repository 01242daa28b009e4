"""Verbs that change nothing, and get a reply that fits what they were tried on."""

from msgspec.structs import replace

from solo.gm import assault, sway
from solo.gm.deeds import Deed, Pace, Verb
from solo.gm.events import Tried
from solo.gm.play import Play
from solo.gm.scope import Subject
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way

NEED_A_PREPOSITION = ("wash", "sit", "pray", "pay", "dig", "pour", "listen")


def situation(play: Play) -> list[str]:
    """How things stand with the hero, from the most pressing to the least."""
    band, conditions = play.opposition, play.hero.conditions
    held = assault.is_held(play, play.hero)
    facts = {
        "fighting": play.state.battle is not None,
        "sneaking": (band is not None and band.alert != "aware") or "hidden" in conditions,
        "facing": band is not None and not held,
        "held": held,
        "aloft": "aloft" in conditions,
        "town": play.site.kind == "town",
        "abroad": play.site.kind != "site",
    }
    return [fact for fact, holds in facts.items() if holds]


def nature_of(play: Play, target: Subject | None, detail: str = "") -> list[str]:
    """What the target is, from the most particular to the most general."""
    if target is None:
        return [*situation(play), "alone"]
    if isinstance(target, Band | Being) and not detail:
        return [*_kinds_of_being(play, sway.one_of(target)), "being"]
    if isinstance(target, Thing) and not detail:
        place = "way" if isinstance(target, Way) else "fixed" if target.fixed else "portable"
        uses = [f"for-{verb}" for use in target.uses for verb in use.verbs]
        # Its being alight matters more than what it is made of. Whether it is locked may be a secret.
        traits = sorted(target.traits - {"locked", "stuck"}, key=lambda trait: (trait != "lit", trait))
        return [*uses, *traits, place, "thing"]
    return ["scenery", "fixed", "thing"]


def _kinds_of_being(play: Play, being: Being) -> list[str]:
    if being is play.hero:
        return ["self"]
    senseless = ["senseless"] * (being.health != "up" or "asleep" in being.conditions)
    if not being.creature:
        return [*senseless, "friend"]
    band = play.opposition
    unaware = ["asleep"] * (band.alert == "asleep") + ["unaware"] if band and band.alert != "aware" else []
    return [*senseless, *unaware, "speaker" if being.has("speaks") else "beast"]


def tried(deed: Deed) -> Tried:
    target, roles = deed.target, {"thing": deed.named()} if deed.target else {}
    working = ""
    if isinstance(target, Thing) and target.fixed and target.uses:
        verb = target.uses[0].verbs[0]
        article = "" if target.has("proper") else "the "
        verb = "use" if verb in NEED_A_PREPOSITION else f"{verb} from" if verb in ("eat", "drink") else verb
        working = f"{verb} {article}{target.name}"
    return Tried(deed.intent.verb, nature_of(deed.play, target, deed.intent.detail), roles, working)


def gesture(play: Play, deed: Deed) -> None:
    event = tried(deed)
    if isinstance(target := deed.target, Thing) and not deed.intent.detail:
        one = target.portion(1, target.id)  # One kisses a torch, and not all six.
        event = replace(event, roles={"thing": one})
    play.events.append(event)


GESTURE = Verb(
    gesture, Pace.GLANCE, ("fixed", "loose", "foe", "friend", "carried"), in_fight=True, harmful=False
)
