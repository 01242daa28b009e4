"""Playing a scene by typed commands, with the hero's dice chosen by the test."""

from dataclasses import dataclass

from msgspec.structs import replace

from solo.dice import Formula
from tests.support import scene

NO_TRADE = {"name": "clerk", "summary": "covers nothing", "covers": []}
USUAL_FACES = {"first turn": 6, "initiative": 20, "knowledge": 1, "damage": 1}
FIGHTS_ALONE = {"nerve": 12, "special": None, "tactic": "charge", "missile": "", "fears": ""}


@dataclass
class Turn:
    status: str
    text: str
    rolls: list

    def all(self, purpose, who=None):
        return [roll for roll in self.rolls if roll.call.purpose == purpose and who in (None, roll.call.who)]

    def __getitem__(self, purpose):
        """The first roll made for this purpose."""
        return self.all(purpose)[0]


def game(*rooms, book="open-lite", sheet=(), **fields):
    """A hero with no trade or expertise to muddy the figures, and no skills unless they are given."""
    plain = {"background": NO_TRADE, "expertise": "undead"} if book == "open-lite" else {"skills": {}}
    return scene(*rooms, book=book, real_dice=True, sheet=plain | dict(sheet), **fields)


def itty(*rooms, skills=(), **fields):
    return game(*rooms, book="itty-d20", sheet={"skills": dict(skills)}, **fields)


def act(game, line, **faces):
    """Type a line and say yes to any warning. Each die is given by its purpose: one face, or a list."""
    faces = USUAL_FACES | {purpose.replace("_", " "): face for purpose, face in faces.items()}
    replies = [game.send(line)]
    while replies[-1].status == "asked":
        if throws := game.state.throws:
            face = faces[throws.purpose]
            replies.append(game.send(str(face.pop(0) if isinstance(face, list) else face)))
        elif "yes" in game.choices():
            replies.append(game.send("yes"))
        else:
            break
    memory, status = game.state.memory, replies[-1].status
    rolls = [named.roll for named in memory.rolls] if memory.rolls_are_fresh and status == "done" else []
    return Turn(status, "\n".join(reply.text for reply in replies), rolls)


def foes(game):
    return game.state.site.bands[0].members


def rig(game, hits_for=None, entry=(), **figures):
    """Make the foes stand and fight, and all but always miss, or else always hit for so much."""
    blows = {"to_hit": -99} if hits_for is None else {"to_hit": 99, "damage": Formula(0, 0, hits_for)}
    for foe in foes(game):
        foe.sheet = replace(foe.sheet, **blows | figures)
        foe.creature = replace(foe.creature, **FIGHTS_ALONE | dict(entry))
        foe.hp = foe.sheet.hp
    return game


def facing(who="orc", size="small", stance="hostile", features=(), **fields):
    """The hero has walked in from the camp and been seen. No blow has been struck."""
    room = {"foes": who, "alert": "watching", "stance": stance, "size": size, "features": list(features)}
    made = game(room | {"lit": True}, {}, start=0, **fields)
    act(made, "north")
    return made


def behind(who="orc", alert="busy", **fields):
    """The hero has walked in and not been noticed."""
    made = game({"foes": who, "alert": alert, "lit": True}, {}, start=0, **fields)
    act(made, "north")
    return made


def carries(game, name):
    return sum(thing.count for thing in game.state.hero.kit if thing.name == name)


def gap(game):
    hero, *_, foe = game.state.battle.fight.fighters
    return abs(hero.at - foe.at)
