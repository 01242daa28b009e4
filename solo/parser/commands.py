"""The plain command that means an intent."""

from solo.gm.actions.lookup import action_for
from solo.gm.core.intents import EVERYTHING, Intent
from solo.gm.core.scope import Referent
from solo.gm.core.verbs import Verb
from solo.packs.setting import plural_of
from solo.parser.assembling import ONE_AT_A_TIME
from solo.parser.naming.matching import ANYWHERE
from solo.parser.scene import Scene
from solo.rules.coins import price_tag
from solo.rules.traits import Trait
from solo.words.printable import printable
from solo.world.things import Thing

IN_COIN = (Verb.DEPOSIT, Verb.PAY, Verb.SCATTER)
"""Their count is a sum of money."""


def name_for(scene: Scene, referent: Referent) -> str:
    return scene.namer.phrase_for(referent.subject.id, (referent.where,))


def spell_out(scene: Scene, intent: Intent, lacking: str = "") -> str:
    """With `lacking`, the command as far as that slot."""
    if intent.verb == Verb.OPTION:
        return printable(intent.text)

    slots = dict.fromkeys(("spell", "feat", "text"), intent.text) if intent.text else {}
    each = intent.each
    if intent.target is not None:
        slots["a"] = ", ".join(dict.fromkeys(_target_of(scene, one) for one in each))
    if intent.tool is not None:
        slots["b"] = scene.namer.phrase_for(intent.tool, ANYWHERE)
    if intent.count and intent.verb in IN_COIN:
        slots["sum"] = price_tag(intent.count)
    if lacking:
        slots[lacking] = ""

    command = scene.vocabulary.spelling(intent.verb, slots.keys()).format_map(slots).strip()
    if len(each) > 1 and len(set(each)) == 1:
        command += f" {len(each)} times"
    doer = scene.namer.referent(intent.by)
    return printable(f"{name_for(scene, doer)}, {command}" if doer else command)


def _target_of(scene: Scene, intent: Intent) -> str:
    if intent.target == EVERYTHING or intent.target is None:
        return "all"
    if intent.detail:
        return intent.detail.split("|")[0]

    name = scene.namer.phrase_for(intent.target, action_for(intent.verb).prefers or ANYWHERE)
    referent = scene.namer.referent(intent.target)
    thing = referent.subject if referent else None
    if not isinstance(thing, Thing) or intent.verb in IN_COIN:
        return name

    several = name if thing.has(Trait.PLURAL) else name.removesuffix(thing.name) + plural_of(thing)
    if intent.count == 1 and (intent.verb in ONE_AT_A_TIME or thing.count == 1):
        return name
    if intent.count:
        return f"{intent.count} {several if intent.count > 1 else name}"
    return f"all {several}" if thing.count > 1 and intent.verb in ONE_AT_A_TIME else name
