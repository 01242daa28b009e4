"""The cheapest way to account for a run of words, stretch by stretch."""

from solo.parser import costs
from solo.parser.adjuncts import afterthoughts, circumstances, leftovers, openings, operators
from solo.parser.adjuncts.sentence import Sentence, Stretches
from solo.parser.readings import NO_MARKS, Marks

ON_EITHER_SIDE = (
    leftovers.left_over,
    operators.alternative,
    operators.negation,
    operators.contrast,
    operators.wondering,
    operators.condition,
    operators.question,
    circumstances.tool,
    circumstances.amount_of_time,
    circumstances.manner_or_place,
    circumstances.color,
)
BEFORE_THE_VERB = (openings.lead_in, openings.light_verb, openings.preamble, openings.means)
AFTER_THE_VERB = (
    afterthoughts.purpose,
    afterthoughts.aside,
    afterthoughts.stock_phrase,
    afterthoughts.result,
    afterthoughts.provenance,
)


class Paths:
    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self._found: dict[tuple[int, bool], dict[int, Marks]] = {}

    def onward(self, start: int, before_verb: bool) -> dict[int, Marks]:
        """What it takes to reach each later place from here."""
        if (start, before_verb) not in self._found:
            self._found[start, before_verb] = self._cheapest(start, before_verb)
        return self._found[start, before_verb]

    def _cheapest(self, start: int, before_verb: bool) -> dict[int, Marks]:
        best = {start: NO_MARKS}
        if start == self._sentence.end or self._sentence.nouns.own_names_only:
            return best

        for end, marks in self._stretches(start, before_verb):
            for further, more in self.onward(end, before_verb).items():
                cost = marks.cost + more.cost
                if cost < costs.HOPELESS and (further not in best or cost < best[further].cost):
                    best[further] = marks + more
        return best

    def _stretches(self, at: int, before_verb: bool) -> Stretches:
        for role in ON_EITHER_SIDE:
            yield from role(self._sentence, at, before_verb)
        for one_sided in BEFORE_THE_VERB if before_verb else AFTER_THE_VERB:
            yield from one_sided(self._sentence, at)
