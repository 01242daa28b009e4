"""Verbs that change nothing, and get a reply that fits what they were tried on."""

from msgspec.structs import replace

from solo.combat.conditions import Condition
from solo.gm.actions.action import Action, Pace
from solo.gm.core.events import Tried
from solo.gm.core.play import Play
from solo.gm.core.scope import Subject
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Absurd
from solo.gm.creatures import attitude
from solo.gm.fight import turns
from solo.gm.story import villain
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way

NEED_A_PREPOSITION = ("wash", "sit", "pray", Verb.PAY, Verb.DIG, Verb.POUR, Verb.LISTEN)
SECRET_TRAITS = {Trait.LOCKED, Trait.STUCK}


class Gesture(Action):
    pace = Pace.GLANCE
    prefers = ("fixed", "loose", "foe", "friend", "carried")

    def perform(self) -> None:
        gesture(self.play, self)


class Futile(Absurd):
    """The reason is the verb's own reply, from the vocabulary, for what it was tried on."""

    def __init__(self, action: Action) -> None:
        super().__init__(action.intent.verb)
        self.event = tried(action)


def gesture(play: Play, action: Action) -> None:
    """Give the verb's own reply. It speaks of one of a stack: one kisses a torch, and not all six."""
    event = tried(action)
    target = action.target
    if isinstance(target, Thing) and not action.intent.detail:
        event = replace(event, roles={"thing": target.portion(1, target.id)})
    play.events.append(event)


def tried(action: Action) -> Tried:
    target = action.target
    nature = nature_of(action.play, target, action.intent.detail)
    roles = {"thing": action.named()} if target else {}
    return Tried(action.intent.verb, nature, roles, _working_command(target))


def _working_command(target: Subject | None) -> str:
    """What the player could type to get some good of a feature, if it has a use."""
    if not isinstance(target, Thing) or not target.fixed or not target.uses:
        return ""

    verb = target.uses[0].verbs[0]
    name = target.name if target.has(Trait.PROPER) else f"the {target.name}"
    if verb in NEED_A_PREPOSITION:
        return f"{Verb.USE} {name}"
    if verb in (Verb.EAT, Verb.DRINK):
        return f"{verb} from {name}"
    return f"{verb} {name}"


def situation(play: Play) -> list[str]:
    """How things stand with the hero, from the most pressing to the least."""
    band = play.opposition
    conditions = play.hero.conditions
    is_held = turns.is_held(play, play.hero)
    is_unnoticed = band is not None and band.alert != "aware"

    facts = {
        "fighting": play.state.battle is not None,
        "confronting": villain.villain_here(play) is not None,
        "sneaking": is_unnoticed or Condition.HIDDEN in conditions,
        "facing": band is not None and not is_held,
        "held": is_held,
        "aloft": Condition.ALOFT in conditions,
        "town": play.site.kind == "town",
        "abroad": play.site.kind != "site",
    }
    return [fact for fact, holds in facts.items() if holds]


def nature_of(play: Play, target: Subject | None, detail: str = "") -> list[str]:
    """What the target is, from the most particular to the most general."""
    if target is None:
        return [*situation(play), "alone"]
    if isinstance(target, Band | Being) and not detail:
        return [*_kinds_of_being(play, attitude.one_of(target)), "being"]
    if isinstance(target, Thing) and not detail:
        return [*_kinds_of_thing(target), "thing"]
    return ["scenery", "fixed", "thing"]


def _kinds_of_thing(thing: Thing) -> list[str]:
    """What it is for comes first, and its being alight matters more than what it is made of."""
    uses = [f"for-{verb}" for use in thing.uses for verb in use.verbs]
    traits = sorted(thing.traits - SECRET_TRAITS, key=lambda trait: (trait != Trait.LIT, trait))

    if isinstance(thing, Way):
        return [*uses, *traits, "way"]
    return [*uses, *traits, *(["closed"] if thing.is_closed else []), "fixed" if thing.fixed else "portable"]


def _kinds_of_being(play: Play, being: Being) -> list[str]:
    if being is play.hero:
        return ["self"]

    kinds = []
    if being.health != "up" or Condition.ASLEEP in being.conditions:
        kinds.append("senseless")
    if not being.creature:
        return [*kinds, *(["companion"] if being in play.party else []), "friend"]

    band = play.opposition
    if band and band.alert == "asleep":
        kinds.append("asleep")
    if band and band.alert != "aware":
        kinds.append("unaware")
    return [*kinds, "speaker" if being.has(Trait.SPEAKS) else "beast"]
