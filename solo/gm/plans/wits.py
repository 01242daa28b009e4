"""Matching a plan to one band's senses, wits, wants and fears."""

from solo.combat.conditions import Condition
from solo.gm.body import light
from solo.gm.core.play import Play
from solo.gm.creatures import decoys
from solo.gm.plans.means import can_be_lifted, role_of
from solo.gm.plans.reading import Plan
from solo.gm.plans.rulings import Ruling, fails_when_tried, ruled
from solo.packs.setting import plural_of
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.notes import BandNote

STEADY_NERVE = 8
"""From here up, a band is not frightened by what it has not seen."""
BOGEYS = ("ghost", "beast", "host", "plague")
NEED_WORDS = ("ghost", "host", "plague")
"""These mean nothing to a creature that does not speak."""
NEED_NO_PROP = (Trait.NOISY, Trait.MUSIC)
"""A din is a din, whoever is seen to make it."""
SUPERSTITIOUS = (Trait.HOLY, Trait.SALT, "iron", "mirror")
"""Those who fear one of these believe in ghosts."""


def them(band: Band) -> str:
    if band.leader.name[0].isupper():
        return band.leader.name
    are_several = sum(each.creature == band.kind for each in band.present) > 1
    return f"the {plural_of(band.kind) if are_several else band.kind.name}"


def is_unseen(play: Play, band: Band) -> bool:
    """Whether they cannot get a good look at the hero."""
    is_hidden = not play.hero.conditions.keys().isdisjoint((Condition.HIDDEN, Condition.UNSEEN))
    return band is not play.band or band.alert != "aware" or play.dark or is_hidden


def times_tried(play: Play, trick: str) -> int:
    """Word of a trick gets around a site."""
    return play.site.tricks.count(trick)


def bogey_in(plan: Plan) -> str:
    return next((each for each in BOGEYS if each in plan.shams), "")


def on_fright(plan: Plan, band: Band) -> Ruling:
    play = plan.play
    fear = band.kind.fears
    words = {"foes": them(band), "dread": play.trait(fear)}
    if BandNote.VILLAIN in band.notes or band.hunts:
        return ruled("ruling.past-fear", False, **words)

    means = plan.with_trait(fear) if fear and band is play.band else None
    if means:
        return ruled("ruling.real-fear", True, **words, thing=role_of(means).name)
    if fear in plan.shams and fear in NEED_NO_PROP:
        return ruled("ruling.real-sound", True, **words)
    if plan.evokes(fear) and is_unseen(play, band):
        return ruled("ruling.sham-fear", True, **words)
    if plan.evokes(fear):
        return ruled("ruling.sham-in-view", None, ("it is what they dread", -2), **words)
    if band.leader.has(Trait.MINDLESS):
        return ruled("ruling.mindless", False, **words)
    if (bogey := bogey_in(plan)) and not _is_smoking_them_out(plan):
        return _on_a_bogey(plan, band, bogey)
    return _on_anything_else(plan, band, words)


def _is_smoking_them_out(plan: Plan) -> bool:
    return bool(
        "smoke" in plan.shams and plan.with_trait(Trait.BURNS, Trait.SMOKY) and light.flame(plan.play)
    )


def _on_anything_else(plan: Plan, band: Band, words: dict[str, str]) -> Ruling:
    fear = band.kind.fears
    if _is_smoking_them_out(plan) and not band.guards:
        return ruled("ruling.smoke", None, ("they have to breathe", -2), **words)
    if band is not plan.play.band:
        return fails_when_tried("ruling.no-stir", words)
    if fear:
        return fails_when_tried("ruling.wrong-fear", words, shows_their_fear=True)
    return fails_when_tried("ruling.fearless", words)


def _on_a_bogey(plan: Plan, band: Band, bogey: str) -> Ruling:
    """A ghost, a beast, an army or a plague frightens the timid, unless they can see that it is a sham."""
    play = plan.play
    words = {"foes": them(band)}
    if bogey in NEED_WORDS and not band.leader.has(Trait.SPEAKS):
        return ruled("ruling.no-imagination", False, **words)
    if band.guards or band.kind.nerve > STEADY_NERVE or band.kind.family == "undead":
        return fails_when_tried("ruling.steady", words)
    if times_tried(play, bogey):
        return ruled("ruling.word-has-spread", False, **words)

    is_only_a_story = bogey in ("host", "plague")
    if is_only_a_story and band.kind.nerve < STEADY_NERVE:
        return ruled("ruling.timid", True, **words)
    if is_only_a_story:
        return fails_when_tried("ruling.steady", words)
    if not is_unseen(play, band):
        return ruled("ruling.in-plain-view", False, **words)

    believes = bogey == "ghost" and band.kind.fears in SUPERSTITIOUS
    if believes and play.dark:
        return ruled("ruling.superstitious-dark", True, **words)
    edges = [
        ("they believe in such things", -2 if believes else 0),
        ("the dark", -2 if play.dark else 0),
        ("you look the part", -2 if plan.means or Condition.DISGUISED in play.hero.conditions else 0),
    ]
    return ruled("ruling.superstitious" if believes else "ruling.might-believe", None, *edges, **words)


def tempts(plan: Plan, band: Band) -> bool:
    if band.want is None:
        return False
    is_spoken_of = (
        plan.is_spoken and band.leader.has(Trait.SPEAKS) and plan.names([band.want.label, band.craves])
    )
    return is_spoken_of or plan.evokes(band.want.trait) or bool(plan.with_trait(band.want.trait))


def on_distraction(plan: Plan, band: Band) -> Ruling:
    words = {"foes": them(band)}
    if band.hunts or BandNote.VILLAIN in band.notes:
        return ruled("ruling.intent", False, **words)
    if BandNote.FOOLED in band.notes:
        return ruled("ruling.fooled-before", False, **words)
    if band.want and tempts(plan, band):
        return ruled("ruling.real-want", True, **words, want=band.want.label)
    if band.guards or band.leader.has(Trait.MINDLESS):
        return ruled("ruling.keeps-post", False, **words)

    familiar = ("word of your tricks has got around", 2 * times_tried(plan.play, "distraction"))
    if helper := plan.helper:
        return ruled(
            "ruling.two-of-you", None, ("there are two of you", -4), familiar, **words, name=helper.name
        )
    if not is_unseen(plan.play, band):
        return _on_a_show_in_plain_view(plan, band, words)
    return ruled("ruling.might-look", None, ("they have not seen you", -2), familiar, **words)


def _on_a_show_in_plain_view(plan: Plan, band: Band, words: dict[str, str]) -> Ruling:
    if plan.is_spoken:
        return ruled(
            "ruling.idle-tale" if band.leader.has(Trait.SPEAKS) else "ruling.no-imagination", False, **words
        )
    if bait := next(filter(can_be_lifted, plan.means), None):
        return ruled("ruling.poor-bait", False, **words, thing=role_of(bait).name)
    return ruled("ruling.watching-you", False, **words)


def on_deceit(plan: Plan, band: Band) -> Ruling:
    """No die settles talk. A story is believed if it suits what they want, or what they can see."""
    play = plan.play
    words = {"foes": them(band)}
    if not band.leader.has(Trait.SPEAKS):
        return ruled("ruling.no-imagination", False, **words)
    if band.is_resolute:
        return ruled("ruling.under-orders", False, **words)
    if BandNote.FOOLED in band.notes or times_tried(play, "story"):
        return ruled("ruling.word-has-spread", False, **words)
    if band.want and (plan.evokes(band.want.trait) or plan.with_trait(band.want.trait)):
        return ruled("ruling.wishful", True, **words, want=band.want.label)

    has_papers = "rank" in plan.shams and any(each.writing for each in plan.belongings)
    has_a_prop = has_papers or plan.with_trait(Trait.DISGUISE, *plan.shams)
    looks_the_part = Condition.DISGUISED in play.hero.conditions or has_a_prop or decoys.backs_a_story(play)
    if looks_the_part or play.dark:
        return ruled("ruling.look-the-part" if looks_the_part else "ruling.cannot-see", True, **words)
    return ruled("ruling.nothing-to-show", False, **words)


def on_calming(plan: Plan, band: Band) -> Ruling:
    words = {"foes": them(band)}
    if band.leader.has(Trait.MINDLESS):
        return ruled("ruling.mindless", False, **words)
    is_intent = (
        band.hunts or BandNote.VILLAIN in band.notes or (band.guards and BandNote.FOOLED in band.notes)
    )
    if band.want and tempts(plan, band) and not is_intent:
        return ruled("ruling.real-want", True, **words, want=band.want.label)
    if band.is_resolute:
        return ruled("ruling.past-kindness", False, **words)
    if band.stance == "hostile" or band.kind.temper == "savage" or BandNote.FOOLED in band.notes:
        return ruled("ruling.too-fierce", False, **words)
    return ruled(
        "ruling.might-settle", None, ("a calm temper", -4 if band.kind.temper == "calm" else 0), **words
    )


def on_ensnaring(plan: Plan, band: Band) -> Ruling:
    """They know their own room, so it takes greed or rage to make them forget it."""
    words = {"foes": them(band)}
    if BandNote.VILLAIN in band.notes or band.guards or BandNote.FOOLED in band.notes:
        return ruled("ruling.keeps-clear", False, **words)
    is_enraged = band.stance == "hostile" and band.alert == "aware"
    if not (is_enraged or tempts(plan, band)):
        if plan.said.has("taunting") and band.leader.has(Trait.SPEAKS):
            return ruled("ruling.goaded", None, ("they know the room", 2), **words)
        return ruled("ruling.knows-the-room", False, **words)
    witless = ("a dull wit", 0 if band.leader.has(Trait.SPEAKS) else -2)
    return ruled("ruling.headlong", None, witless, **words)
