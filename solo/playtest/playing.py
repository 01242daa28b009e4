"""One game, played by one bot to its first ending, or through several goals while it keeps winning."""

import traceback
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct, field

from solo.game import Game, Reply
from solo.game.setup import new_state
from solo.game.silent import SilentGame
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.state import Ending, Options
from solo.gm.core.verbs import Verb
from solo.narration.page import unwrapped
from solo.playtest import coverage
from solo.playtest.bots import BOTS, Bot, Random
from solo.playtest.encounters import EncounterCount, Encounters
from solo.playtest.view import View
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.notes import BandNote

Outcome = Ending | Literal["unfinished", "stuck", "crashed"]

MOST_COMMANDS = {"delve": 1000, "campaign": 2000}
ACCEPTED = ("done", "asked")


class Victory(Struct):
    goal: str
    level: int


class Record(Struct, kw_only=True):
    seed: str
    outcome: Outcome = "unfinished"
    cause: str = ""
    """What killed the hero, or what went wrong."""
    room: str = ""
    """Where the hero died, in a written adventure."""
    commands: int = 0
    days: int = 1
    level: int = 0
    slain: int = 0
    goal: str = ""
    in_first_site: bool = False
    """The game ended in the first site that a campaign's hero entered."""
    encounters: Encounters = field(default_factory=Encounters)
    victories: list[Victory] = []
    """The goals that were won, in order."""


class Playthrough:
    """The bot's intents go straight to the GM, and nothing is put into words."""

    game: Game
    """As it stood at the end."""

    def __init__(self, options: Options, bot: str, campaigns: int = 1) -> None:
        self.record = Record(seed=options.seed)
        self.seen: set[coverage.Entry] = set()
        self._sites: set[str] = set()
        self._last_foes = ""
        self._encounters = EncounterCount()

        try:
            self._play(options, bot, campaigns)
        except Exception as error:  # Finding these is the point.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            self._end("crashed", f"{error!r} at {Path(frame.filename).name}:{frame.lineno}")
        self.record.encounters = self._encounters.total

    def _play(self, options: Options, bot: str, campaigns: int) -> None:
        self.game, opening = Game.start(new_state(options))
        self._begin(opening)

        record = self.record
        for number in range(campaigns):
            first_move = Intent(Verb.NEW_GOAL) if number else None
            self._pursue(options, BOTS[bot](options.seed), first_move)
            self.seen.update(coverage.weathered(self.game.play()))
            if record.outcome != "won" or not options.campaign:
                return
            record.victories.append(Victory(record.goal, record.level))

    def _pursue(self, options: Options, bot: Bot, move: Intent | None) -> None:
        """Play to the next ending, beginning with this move if there is one."""
        game = self.game
        limit = MOST_COMMANDS["campaign" if options.campaign else "delve"]
        self._end("unfinished", "")
        for commands in count():
            if move and (refusal := self._count_and_make(move)):
                return self._end("stuck", f"`{game.line_for(move)}` was a choice, but got: {refusal.strip()}")

            view = View(game)
            play = game.play()
            self._observe(play)
            self._encounters.observe(view, move)

            if ending := game.state.ending:
                self.record.room = play.room.name if ending == "dead" and options.adventure else ""
                return self._end(ending, self._killer(play) if ending == "dead" else "")
            if commands == limit:
                aimless = isinstance(bot, Random)
                return None if aimless else self._end("stuck", f"no ending after {limit} commands")
            move = bot.move(view)
        return None

    def _count_and_make(self, move: Intent) -> str:
        self.record.commands += 1
        return self._make(move)

    def _begin(self, opening: Reply) -> None:
        self._silent = SilentGame(self.game.session)

    def _make(self, move: Intent) -> str:
        """Returns what the GM said, if it was not accepted."""
        result = self._silent.attempt(move)
        return "" if result.status in ACCEPTED else unwrapped(self.game.narrate(result.events))

    def _observe(self, play: Play) -> None:
        record = self.record
        state = play.state
        self.seen.update(coverage.on_show(play))
        if band := play.opposition:
            self._last_foes = _described(play, band)

        record.days = state.day
        record.level = play.hero.level
        record.slain = state.tally.get("slain", 0)
        if state.campaign and state.campaign.quest:
            record.goal = state.campaign.quest.goal.name
            if not play.room.safe and play.site.kind == "site":
                self._sites.add(play.site.title)
            record.in_first_site = self._sites == {play.site.title}

    def _end(self, outcome: Outcome, cause: str) -> None:
        self.record.outcome = outcome
        self.record.cause = cause

    def _killer(self, play: Play) -> str:
        """The hero may have died in the next room, of a parting blow."""
        epitaph = play.state.epitaph
        trapped = any(thing.name == epitaph and thing.has(Trait.SPRUNG) for thing in play.room.things)
        return f"{epitaph} (trap)" if trapped else self._last_foes or epitaph or "mishap"


class TypedPlaythrough(Playthrough):
    """The same game as a person would play it, through the parser and the narrator."""

    def __init__(self, options: Options, bot: str, campaigns: int = 1) -> None:
        self.lines: list[str] = []
        self.replies: list[str] = []
        super().__init__(options, bot, campaigns)

    def _begin(self, opening: Reply) -> None:
        self.replies.append(opening.text)

    def _make(self, move: Intent) -> str:
        self.lines.append(self.game.line_for(move))
        reply = self.game.send(self.lines[-1])
        self.replies.append(reply.text)
        return "" if reply.status in ACCEPTED else reply.text


def _described(play: Play, band: Band) -> str:
    roles = {
        "villain": BandNote.VILLAIN in band.notes,
        "guardian": band.guards,
        "hunting": band.hunts,
        "wandering": BandNote.WANDERS in band.notes,
        "on the road": play.site.kind == "wild",
        "in a room": True,
    }
    return f"{band.kind.name} ({next(role for role, fits in roles.items() if fits)})"
