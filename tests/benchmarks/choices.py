"""For each choice in a fight, a common situation where it is the best one.

Fights are played through the game, with the same seeds for each plan. For the full table:

python -m tests.benchmarks.choices [FIGHTS] [PLAN ...]
"""

import sys
from collections import Counter
from typing import NamedTuple

from solo.combat.driver import threats
from solo.gm.core.state import HOUR
from solo.gm.fight import lineup, turns
from tests.support import scene

LONGEST_FIGHT = 60
FIRST_LOOK = 12
"""A plan that has not come into play in this many fights is taken to be impossible there."""


def foes_of(game):
    band = game.play().band
    return band.present if band else []


def slog(game, turn):
    return "attack"


def brace(game, turn):
    return "defend" if turns.is_forewarned(game.play()) else "attack"


def defend(game, turn):
    """Cover up while the foes are coming for the hero, and someone else can strike."""
    play = game.play()
    threatened = any(getattr(each, "target", None) == 0 for each in threats(*lineup.current(play)))
    return "defend" if threatened and len(play.helpers) > 1 else "attack"


def shove(game, turn):
    foe = foes_of(game)[0]
    if game.play().feature("deep"):
        return f"shove {foe.name} into shaft"
    return "attack" if "prone" in foe.conditions else "shove"


def grapple(game, turn):
    play, foe = game.play(), foes_of(game)[0]
    if not turns.is_held(play, foe):
        return f"grapple {foe.name}"
    return f"tie {foe.name}" if play.tool("rope") else "attack"


def cast(game, turn):
    play = game.play()
    spells = play.rules.magic.spells(play.hero.sheet)
    return f"cast {spells[0].name}" if spells else "attack"


def take_that_one(game, turn):
    """Everyone goes for whoever is most dangerous."""
    foe = max(foes_of(game), key=lambda each: each.level)
    name = f"{foe.mark} {foe.name}"
    if len({each.level for each in foes_of(game)}) == 1 or not game.state.companions:
        return "attack"
    return f"attack {name}" if turn else f"everyone, take the {name}"


def fall_back(game, turn):
    hurt = [each for each in game.state.companions if each.able and each.hp <= 3 and not each.hangs_back]
    return f"{hurt[0].name}, fall back" if hurt else "attack"


def opening_with(line):
    return lambda game, turn: "attack" if turn else line


def ordering(line):
    return lambda game, turn: line if game.state.companions and not turn else "attack"


def always(line):
    return lambda game, turn: line


PLANS = {
    "attack": slog,
    "brace": brace,
    "defend": defend,
    "shove": shove,
    "grapple": grapple,
    "cast": cast,
    "doorway": opening_with("hold the doorway"),
    "high ground": opening_with("climb the scaffold"),
    "use the room": opening_with("pull the casks"),
    "parley": opening_with("feed them"),
    "surrender": always("surrender"),
    "flee": always("flee"),
    "guard me": ordering("Maud, guard me"),
    "hold the door": ordering("Maud, hold the door"),
    "take that one": take_that_one,
    "fall back": fall_back,
    "spare them": opening_with("take them alive"),
}


class Situation(NamedTuple):
    aim: str
    """What "best" is: won, alive, whole (won with nobody fallen) or prisoner."""
    room: dict
    hero: dict = {}


MAUD = {"party": {"Maud": "fighter"}}
TWO = {"party": {"Maud": "fighter", "Pia": "rogue"}}

HURT_FRIENDS = {"party": {"Maud": {"hp": 3}, "Pia": {"calling": "rogue", "hp": 3}}}

SITUATIONS = {
    "attack": Situation("won", {"foes": "3 page cutters"}),
    "brace": Situation("won", {"foes": "slab heaver"}),
    "defend": Situation("whole", {"foes": "2 bandits"}, HURT_FRIENDS | {"hp": 2}),
    "shove": Situation("won", {"foes": "drover", "features": ["sheer shaft"]}),
    "grapple": Situation("won", {"foes": "tithe bailiff"}, {"gear": "rope"}),
    "cast": Situation("won", {"foes": "2 orcs"}, {"calling": "mage", "level": 2}),
    "doorway": Situation("won", {"foes": "3 bandits"}),
    "high ground": Situation("won", {"foes": "drover, poacher", "features": ["rickety scaffold"]}),
    "use the room": Situation("won", {"foes": "6 rum runners", "features": ["stacked casks"]}),
    "parley": Situation("won", {"foes": "2 orcs"}, {"gear": "4 rations"}),
    "surrender": Situation("alive", {"foes": "3 bandits"}, {"hp": 2}),
    "flee": Situation("alive", {"foes": "3 skeletons"}, {"hp": 3}),
    "guard me": Situation("won", {"foes": "2 bandits"}, MAUD | {"hp": 3}),
    "hold the door": Situation("whole", {"foes": "5 skeletons"}, MAUD | {"calling": "rogue"}),
    "take that one": Situation("whole", {"foes": "topiary hound, 4 liveried monkeys"}, TWO),
    "fall back": Situation(
        "whole", {"foes": "wreckmaster"}, {"party": {"Maud": {"calling": "rogue", "hp": 2}, "Pia": "fighter"}}
    ),
    "spare them": Situation("prisoner", {"foes": "tithe bailiff"}, MAUD),
}
"""Each is named for the plan that should do best in it."""


def start_fight(room, hero, seed):
    """A fair fight, at the hero's first turn, unless it is over by then."""
    game = scene(room | {"alert": "watching", "stance": "hostile"}, seed=str(seed), **hero)
    if hero.get("calling") == "mage":
        game.state.hero.sheet.spells = [game.play().maker.setting.spell["bogeyman"]]
    band = game.play().band
    band.alert, band.patience = "aware", 1
    game.send("wait")
    return game


def play_out(game, plan):
    """A plan that is not possible here gives way to attacking."""
    band_id = game.state.site.bands[0].id if game.state.site.bands else None
    party = len(game.state.companions) + 1
    began = game.state.minutes
    tried = False
    for turn in range(LONGEST_FIGHT):
        if not game.state.battle:
            break
        line = plan(game, turn)
        reply = game.send(line)
        if reply.status == "asked" and "yes" in game.choices() and "mean" not in reply.text:
            reply = game.send("yes")
        if reply.status != "done":
            game.send("attack")
        tried |= reply.status == "done" and (line != "attack" or plan is slog)

    band = next((each for each in game.state.site.bands if each.id == band_id), None)
    alive = game.state.hero.health != "dead"
    won = alive and (band is None or "overcome" in band.notes)
    return {  # A hero who was knocked out has come round by now, an hour later.
        "tried": tried,
        "alive": alive,
        "won": won,
        "whole": won and len(game.play().helpers) == party and game.state.minutes < began + HOUR,
        "prisoner": won and band is not None and band.stance == "cowed",
    }


def score(situation, plan, fights):
    """The share of fights that meet the situation's aim, or None if the plan cannot be tried there."""
    aim, room, hero = SITUATIONS[situation]
    tally = Counter()
    for seed in range(fights):
        if seed == FIRST_LOOK and not tally["tried"]:
            return None
        tally.update(name for name, so in play_out(start_fight(room, hero, seed), PLANS[plan]).items() if so)
    return tally[aim] / fights


def gains_a_lead(choice, lead, most):
    """Whether it comes to be so many fights ahead of plain attacks, on the same seeds."""
    aim, room, hero = SITUATIONS[choice]
    ahead = 0
    for seed in range(most):
        ours, plain = (
            play_out(start_fight(room, hero, seed), PLANS[plan])[aim] for plan in (choice, "attack")
        )
        ahead += ours - plain
        if ahead == lead:
            return True
    return False


def main(fights, situations):
    print(f"Percentages of {fights} fights: the choice, plain attacks, and the two best other plans")
    for name in situations:
        aim, room, _ = SITUATIONS[name]
        scores = {plan: share for plan in PLANS if (share := score(name, plan, fights)) is not None}
        others = sorted(scores.keys() - {name, "attack"}, key=lambda plan: (-scores[plan], plan))[:2]
        cells = (
            f"{plan} {100 * scores.get(plan, 0):.0f}" for plan in dict.fromkeys((name, "attack", *others))
        )
        print(f"{room['foes']:36}{aim:10}{', '.join(cells)}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200, sys.argv[2:] or SITUATIONS)
