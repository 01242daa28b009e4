"""Lines that nobody would type, made of the words that the game knows and the things that are about."""

import random
import re
from functools import cache
from pathlib import Path

from solo.gm.core.scope import details_of, scope
from solo.gm.plots.options import listing
from solo.words.vocabulary import load_vocabulary
from tests.speech.training import examples

PHRASINGS = Path(__file__).parents[2] / "parser/phrasings.tsv"
STOCK_NOUNS = ["it", "them", "him", "her", "all", "everything", "me", "everyone", "the other one", "north"]
NUMBERS = ["0", "1", "2", "7", "-3", "20", "1000000", "9" * 30, "two", "a dozen", "1.5", "2d6", "²", "٣"]
JOINS = [" and ", ", then ", ". ", " if ", " unless ", " so that ", " with ", " but not ", " or ", "; ", ", "]
ODDMENTS = ["'", '"', "?", "!", ",", "...", "*", "`", "\\", "%s", "[", "(", "ß", "İ", "龍", "'s", "-", "not"]
REPAIRS = ["oops", "undo", "again", "yes", "no", "why", "more", "hint", "goal", "1", "2", "no, the other"]


@cache
def patterns():
    """Verb by verb."""
    verbs = [entry.say + entry.questions for entry in load_vocabulary().verbs.values()]
    return [each for each in verbs if each]


@cache
def sentences():
    return [line for _, line in examples()]


@cache
def phrasings():
    rows = PHRASINGS.read_text(encoding="utf-8").splitlines()
    return [row.split("\t")[-1] for row in rows if "\t" in row and "{" not in row]


class Babbler:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.pick = self.chance.choice
        self.remembered = list(STOCK_NOUNS)

    def line(self, game):
        self.game = game
        self.nouns = self._nouns()
        self.remembered.append(self.pick(self.nouns))
        makers = {
            self.command: 36,
            self.speech: 20,
            self.choice: 14,
            self.option: 7,
            self.phrasing: 7,
            self.chain: 8,
            self.order: 4,
            self.repair: 4,
        }
        (make,) = self.chance.choices(list(makers), list(makers.values()))
        line = self.choice() if game.mode == "question" and self.chance.random() < 0.5 else make()
        return self.garbled(line) if self.chance.random() < 0.12 else line

    def _nouns(self):
        subjects = [each.subject for each in scope(self.game.play())]
        names = [getattr(each, "name", "") or getattr(each, "title", "") for each in subjects]
        details = [key.split("|")[0] for each in subjects for key in details_of(each)]
        return [name for name in names + details[:12] if name] or STOCK_NOUNS

    def noun(self):
        noun = self.pick(self.nouns if self.chance.random() < 0.8 else self.remembered)
        lead = self.pick(["the", "my", "all", self.pick(NUMBERS), f"{self.pick(self.nouns)}'s"])
        return f"{lead} {noun}" if self.chance.random() < 0.2 else noun

    def filled(self, pattern):
        words = []
        for token in re.sub(r"^\[.*?\] ", "", pattern).split():
            if token.endswith("?") and self.chance.random() < 0.5:
                continue
            word = token if token.startswith("{") else self.pick(token.rstrip("?").split("|"))
            if word.startswith("{sum"):
                word = f"{self.pick(NUMBERS)} {self.pick(['gold', 'silver', 'coins'])}"
            elif word.startswith(("{", "...")):
                word = self.noun()
            elif word.startswith("@"):
                word = self.pick(sorted(load_vocabulary().words.groups.get(word[1:], [word[1:]])))
            words.append(word.strip("^$"))
        return " ".join(filter(None, words))

    def command(self):
        of_a_verb = self.pick(patterns())
        return self.filled(self.pick(of_a_verb[:2] if self.chance.random() < 0.5 else of_a_verb))

    def speech(self):
        said = f"{self.pick(sentences())} {self.pick(['', self.noun()])}"
        frames = ["{0}", "{0}?", '"{0}"', "say {0}", "{1}, {0}", "ask {1} {0}", "tell {1} {0}", "I {0}"]
        return self.pick(frames).format(said, self.noun())

    def choice(self):
        return self.pick(self.game.choices() or REPAIRS)

    def option(self):
        """One that is open here or somewhere else, by its label or a cue."""
        play = self.game.play()
        if not play.state.campaign:
            return self.command()
        offers = [*listing.with_those_listed(play), *(offer for offer, _ in listing.elsewhere(play))]
        ways = [way for offer in offers for way in (offer.label, offer.label, *offer.cues[:2])]
        return self.pick(ways).replace("|", " ") if ways else self.command()

    def phrasing(self):
        return self.pick(phrasings())

    def chain(self):
        parts = [self.pick([self.command, self.choice, self.speech, self.option])() for _ in range(2)]
        return self.pick(JOINS).join(parts)

    def order(self):
        party = [each.name for each in self.game.state.companions]
        return f"{self.pick([*party, 'everyone'])}, {self.pick([self.command, self.choice, self.chain])()}"

    def repair(self):
        return self.pick([*REPAIRS, *NUMBERS, f"oops {self.noun()}", self.noun()])

    def garbled(self, line):
        words = line.split() or [""]
        at = self.chance.randrange(len(words))
        changes = [[], [words[at]] * 2, [words[at][:-1]], [self.pick(ODDMENTS), words[at]], [self.noun()]]
        words[at : at + 1] = self.pick(changes)
        return " ".join(words)
