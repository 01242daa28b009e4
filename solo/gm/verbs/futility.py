"""Refusing an action that could come to nothing, so that it costs no turn."""

from solo.gm.deeds import Deed
from solo.gm.events import Refusal
from solo.gm.verbs.gestures import tried


class Futile(Refusal):
    """The reason is the verb's own reply, from the vocabulary, for what it was tried on."""

    def __init__(self, deed: Deed) -> None:
        super().__init__(deed.intent.verb)
        self.event = tried(deed)
