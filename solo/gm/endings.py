"""How a delve ends, and the reckoning afterward."""

from collections.abc import Iterator

from solo.gm.events import Happened, Listed, Titled
from solo.gm.play import Play
from solo.gm.state import HOUR, Ending
from solo.rules.coins import price_tag
from solo.world.beings import Band

WAYS_THROUGH = ("defeated", "routed", "befriended", "avoided")


def win(play: Play) -> None:
    prize = play.prize
    assert prize and play.site.prize
    play.events.append(Titled(play.site.title))
    play.tell("end.won", thing=prize)
    play.remark("parting")
    play.pause()
    play.chronicle("journal.won", thing=prize)
    play.recite(play.site.prize.ending)
    play.chronicle_all(play.events[-1:], "quote")
    finish(play, "won")


def give_up(play: Play) -> None:
    play.tell("end.left")
    play.remark("parting")
    finish(play, "left")


def die(play: Play, band: Band | None) -> None:
    state = play.state
    play.pause()
    line = "end.killed" if band else "end.trapped"
    play.tell(
        line,
        name=play.hero.name,
        cause=state.epitaph or (band.kind.name if band else ""),
        room=play.room.name,
    )
    play.chronicle_all(play.events[-1:], "quote")
    play.pause()
    play.events += list(_might_have_helped(play, band))[:3]
    finish(play, "dead")


def _might_have_helped(play: Play, band: Band | None) -> Iterator[Happened]:
    hero = play.hero
    carried = [thing for being in (hero, *play.state.companions) for thing in being.kit]
    for thing in carried:
        if any(effect.does == "heal" for use in thing.uses for effect in use.effects):
            yield Happened("hindsight.remedy", {"thing": thing})
            break
    if band is None:
        yield Happened("hindsight.trap", {"thing": play.state.epitaph})
        return
    foes = play.foes(band)
    if band.craves:
        yield Happened("hindsight.craving", {"foes": foes, "thing": band.craves})
    elif band.want:
        gift = next((thing for thing in carried if thing.has(band.want.trait)), None)
        yield Happened(
            "hindsight.gift" if gift else "hindsight.want", {"foes": foes, "want": band.want.label}
        )
    if band.kind.fears:
        yield Happened("hindsight.fear", {"foes": foes, "dread": play.trait(band.kind.fears)})
    if play.rules.magic and play.rules.magic.points(hero.sheet)[0]:
        yield Happened("hindsight.magic")
    if not play.state.companions:
        yield Happened("hindsight.alone")
    yield Happened("hindsight.flee")


def finish(play: Play, ending: Ending) -> None:
    state, site = play.state, play.site
    state.ending, state.battle, state.question = ending, None, None
    tally, (hours, minutes) = state.tally, divmod(state.minutes, HOUR)
    treasure = tally.get("coin", 0) + sum(t.price * t.count for t in play.carried if t.has("treasure"))
    met = [f"{tally[how]} {how}" for how in WAYS_THROUGH if how in tally]
    rows = {
        "Rooms": Happened(
            "tally.rooms", {"seen": sum(r.visited for r in site.rooms[1:]), "all": len(site.rooms) - 1}
        ),
        "Encounters": Happened("tally.text", {"text": ", ".join(met) or "none overcome"}),
        "Found": Happened(
            "tally.found", {"traps": tally.get("traps", 0), "secrets": tally.get("secrets", 0)}
        ),
        "Loot": Happened("tally.text", {"text": price_tag(treasure)}),
        "Experience": Happened("tally.text", {"text": tally.get("experience", 0)}),
        "Time": Happened("tally.time", {"hours": hours, "minutes": minutes}),
        "Seed": Happened("tally.text", {"text": state.options.seed}),
    }
    if state.campaign:
        del rows["Rooms"]
        rows["Time"] = Happened("tally.days", {"days": state.day})
    play.events.append(Listed(list(rows.items())))
    if not state.campaign:
        play.events.append(Happened("end.again", tone="tip"))
