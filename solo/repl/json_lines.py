"""One JSON object for each line of input. docs/json.md describes the fields."""

import io
import json
import sys
from typing import Any

from solo.dice import Formula
from solo.game import Game, Reply
from solo.rules.rolls import Roll


def as_json(game: Game, reply: Reply) -> dict[str, Any]:
    state = game.state
    return {
        "status": reply.status,
        "verb": reply.verb,
        "text": reply.text,
        "step": state.step,
        "turn": state.turn,
        "minutes": state.minutes,
        "mode": game.mode,
        "hero": _hero(game) if state.made else None,
        "rolls": [_roll(roll) for roll in reply.rolls],
        "choices": game.choices(),
        "ending": state.ending,
    }


def _hero(game: Game) -> dict[str, Any]:
    hero = game.state.hero
    most = game.rules.max_hp(hero.sheet)
    return {
        "name": hero.name,
        "hp": hero.hp,
        "max_hp": most,
        "level": hero.level,
        "xp": getattr(hero.sheet, "xp", 0),
    }


def _roll(roll: Roll) -> dict[str, Any]:
    dice = Formula(roll.call.dice.count, roll.call.dice.sides)
    return {"dice": str(dice), "faces": list(roll.faces), "total": roll.total, "for": roll.call.purpose}


class JsonFrontEnd:
    def __init__(self) -> None:
        # A program's lines mean the same under any locale, and only a line feed ends one.
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline="\n")

    def read(self, game: Game) -> str | None:
        return sys.stdin.readline() or None

    def show(self, game: Game, reply: Reply) -> None:
        print(json.dumps(as_json(game, reply)), flush=True)
