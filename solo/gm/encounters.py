"""Meeting a band: who sees whom, its mood, and how long its patience lasts."""

from solo.dice import GM, Formula
from solo.gm import battle, experience
from solo.gm.events import Happened, Recited, Refusal
from solo.gm.play import Play
from solo.rules.coins import SILVER, price_tag
from solo.rules.rolls import Call, Modifier, counting
from solo.world.beings import Band, Stance

TEMPER = {"savage": -3, "surly": 0, "calm": 3}
HOSTILE_UP_TO, WARY_UP_TO = 5, 10
TOLL_PER_HIT_DIE = 5 * SILVER
FROM_COVER = Modifier("from hiding", 2, "ruling")


def can_talk(play: Play, band: Band) -> bool:
    return band.leader.has("speaks") or (
        "tongues" in play.hero.conditions and not band.leader.has("mindless")
    )


def toll(band: Band) -> int | None:
    """What they will take to let the hero by, if coin will do it."""
    likes_coin = band.leader.has("speaks") or (band.want is not None and band.want.trait == "shiny")
    if not likes_coin or band.leader.has("proud") or band.guards or band.hunts:
        return None
    return TOLL_PER_HIT_DIE * band.hit_dice * (2 if band.stance == "hostile" else 1)


def meet(play: Play, band: Band, stealthily: bool = False) -> None:
    """The hero has come upon them, or they upon the hero."""
    play.startled |= band.opposes
    if band.alert == "lurking":
        _ambush(play, band)
        return
    if "seen" not in band.notes and not play.dark:
        band.notes.add("seen")
        recall_lore(play, band)
        play.pause()
        _forewarn(play, band)
    if not band.opposes:
        return
    creeping = stealthily and not (band.hunts and not passes_unseen(play))
    watching = band.alert == "watching"
    if band.alert == "aware" or (watching and not (creeping and _gets_by(play, band))):
        notice(play, band)
    else:
        if not watching:
            play.tell("band.unaware", foes=play.foes(band))
        play.tip("tip.unaware", foe=band.kind.name)
        play.remark("danger")


def _forewarn(play: Play, band: Band) -> None:
    if "villain" in band.notes:
        if len(band.present) > 1:
            play.warn("villain.guarded", who=band.leader)
    elif band.guards and play.site.hunters:
        play.tell("hunt.foreseen")
        if len(band.present) > 1:
            play.warn("theft.foreseen", foes=play.foes(band))


def recall_lore(play: Play, band: Band) -> None:
    if play.times_before(f"lore of {band.kind.name}"):
        return
    lore = play.rules.lore(play.hero.actor, band.kind.family, play.dice)
    play.show(lore.rolls)
    if lore.depth and band.kind.lore:
        play.pause()
        play.tell("lore.recalled", lore=band.kind.lore)
        if band.activity.want not in ("", band.kind.want):
            play.tell("lore.not-today")
    elif lore.rolls:
        play.tell("lore.none")
    if lore.depth > 1 and band.kind.fears:
        band.notes.add("fear")
        play.tip("tip.show", foes=play.foes(band), dread=play.trait(band.kind.fears))


def _ambush(play: Play, band: Band) -> None:
    ready = "expected" in band.notes
    band.alert = "aware"
    play.pause()
    if not ready:
        outcome = play.rules.oppose(play.hero.actor, band.leader.actor, "notice", (), play.dice)
        play.show(outcome.rolls)
        ready = bool(outcome.success)
    play.recite(band.activity.text, foes=play.foes(band, new=True))
    band.notes.add("seen")
    band.stance = "hostile"
    if ready:
        play.tell("ambush.spotted", foes=play.foes(band))
        recall_lore(play, band)
        notice(play, band)
    else:
        play.warn("ambush.sprung", foes=play.foes(band))
        battle.start(play, band, "party")


def notice(play: Play, band: Band) -> None:
    """They see the hero, and take up a stance."""
    foes, first_time = play.foes(band), band.stance is None
    play.hero.conditions.pop("hidden", None)
    play.pause()
    if band.alert != "aware":
        play.tell("band.wakes" if band.alert == "asleep" else "band.notices", foes=foes)
    band.alert, play.startled = "aware", True
    band.stance = band.stance or _mood(play, band)
    band.patience = 2 if band.leader.has("speaks") else 1
    if first_time and band.leader.has("speaks") and band.kind.greetings:
        play.say(band.leader, Recited(play.whim.pick(band.kind.greetings)))
    if band.stance == "friendly":
        play.tell("band.friendly", foes=foes)
        experience.overcome(play, band, "befriended")
    elif _attacks_on_sight(play, band):
        play.warn("hunt.springs" if band.hunts else "band.on-sight", foes=foes)
        set_upon(play, band, at_arms_length=band.hunts)
        return
    elif band.stance == "hostile":
        play.warn("band.hostile", foes=foes)
    elif band.stance == "wary":
        play.tell("band.guards" if band.guards else "band.wary", foes=foes)
    if band.opposes:
        play.tip("tip.parley" if band.leader.has("speaks") else "tip.beast", foe=band.kind.name)


def _attacks_on_sight(play: Play, band: Band) -> bool:
    """A hero who comes in running gets a moment even so, and is never tossed from fight to fight."""
    waiting = "balked" in band.notes or (band.hunts and play.site.kind == "site")
    return waiting and band.stance == "hostile" and not (play.state.battle or play.fleeing_by)


def set_upon(play: Play, band: Band, at_arms_length: bool = False) -> None:
    """They start a fight in answer to this command, which so does not use up the hero's first turn."""
    band.alert = "aware"
    battle.start(play, band, None)
    play.took_turn = True
    if at_arms_length and (begun := play.state.battle):
        for place in range(len(play.party), len(begun.lineup)):
            begun.fight = begun.fight.changed(place, at=0, aim=0)


def _mood(play: Play, band: Band) -> Stance:
    """Dice may set the mood that someone is met in. They settle nothing after that."""
    if band.leader.has("mindless"):
        return "wary" if band.kind.tactic == "guard" else "hostile"
    modifiers = counting(
        Modifier(f"{band.kind.temper} by nature", TEMPER[band.kind.temper], "ruling"),
        Modifier("you pass for a local", 4 * ("disguised" in play.hero.conditions), "ruling"),
        *play.rules.luck(play.hero.sheet),
    )
    note = f"hostile on {HOSTILE_UP_TO} or less, friendly on {WARY_UP_TO + 1} or more"
    call = Call(GM, "mood", "talking", Formula(2, 6), modifiers, basis="ruling", note=note)
    total = play.roll(call, quiet=True).total
    if total <= HOSTILE_UP_TO:
        return "hostile"
    return "wary" if total <= WARY_UP_TO or band.guards else "friendly"


def state_terms(play: Play, band: Band) -> None:
    band.notes.add("want")
    terms: list[Happened | Recited] = []
    if band.craves:
        band.notes.add("craving")
        terms.append(Happened("terms.craving", {"thing": band.craves}))
    elif band.want:
        terms.append(Recited(band.want.asks[band.id % len(band.want.asks)]))
        if band.appetite > 1:
            terms.append(Happened("terms.appetite", {"count": band.appetite}))
    if price := toll(band):
        terms.append(Happened("terms.or-toll" if terms else "terms.toll", {"price": price_tag(price)}))
    play.say(band.leader, *terms or [Happened("terms.none")])


def lose_patience(play: Play) -> None:
    """Hostile creatures give the hero a moment or two, and say so."""
    band = play.opposition
    if band is None or play.startled or band.alert != "aware" or band.stance != "hostile":
        return
    band.patience -= 1
    play.pause()
    if band.patience > 0:
        play.warn("band.last-warning", foes=play.foes(band))
    else:
        play.warn("band.attacks", foes=play.foes(band))
        battle.start(play, band, None)


def require_peace(play: Play) -> None:
    if band := play.opposition:
        raise Refusal("refuse.not-alone", foes=play.foes(band))


def unobserved(play: Play) -> bool:
    """Whether the hero can do something out in the room. Those who are watching forbid it."""
    band = play.opposition
    if band is None or play.state.battle or band.alert == "distracted":
        return True
    if band.alert == "aware" and "unseen" not in play.hero.conditions:
        raise Refusal("refuse.watched", foes=play.foes(band))
    if _gets_by(play, band):
        return True
    if not play.startled:
        notice(play, band)
    return False


def passes_unseen(play: Play) -> bool:
    return not play.hero.conditions.keys().isdisjoint(("unseen", "silent"))


def _gets_by(play: Play, band: Band) -> bool:
    hero, foes = play.hero, play.foes(band)
    call = play.rules.attempt(hero.actor, "sneak", "easy", ())
    if passes_unseen(play):
        success: bool | None = True
    elif call.verdict is False:
        raise Refusal("refuse.cannot-sneak", reason=call.note)
    elif band.alert == "asleep":
        success = True
    else:
        edges = (FROM_COVER,) * ("hidden" in hero.conditions)
        outcome = play.rules.oppose(hero.actor, band.leader.actor, "sneak", edges, play.dice)
        play.show(outcome.rolls)
        success = outcome.success
    if success is None:
        play.tell("sneak.tied", foe=band.leader)
        play.startled = True
    elif success:
        play.tell("sneak.sleepers" if band.alert == "asleep" else "sneak.quiet", foes=foes)
        band.alert = "asleep" if band.alert == "asleep" else "distracted"
    else:
        play.tell("sneak.heard")
        play.startled = False
    return bool(success)


def part_from(play: Play, band: Band) -> None:
    """Out of the hero's sight, they go back to what they were doing, or stay on the watch."""
    if band.alert in ("aware", "distracted"):
        band.alert = "watching" if band.stance else "busy"


def rouse(play: Play) -> None:
    """The hero has done something that nobody in the room could miss."""
    band = play.opposition
    if band and band.alert != "aware" and not play.state.battle:
        notice(play, band)


def tell_motives(play: Play, band: Band) -> bool:
    """Whatever the hero has learned of what they want and fear. Returns whether that is anything."""
    foes, before = play.foes(band), len(play.events)
    if band.hunts:
        play.tell("threat.too-angry", foes=foes)
    elif band.craves and "craving" in band.notes:
        play.tell("motive.craving", foes=foes, thing=band.craves)
    elif band.want and "want" in band.notes:
        play.tell("motive.want", foes=foes, want=band.want.label)
        if not band.craves and band.appetite > 1:
            play.tell("motive.appetite", count=band.appetite)
    if band.kind.fears and "fear" in band.notes:
        play.tell("motive.fear", foes=foes, dread=play.trait(band.kind.fears))
    return len(play.events) > before
