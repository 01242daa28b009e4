"""Refusing an action that could come to nothing, so that it costs no turn."""

from solo.gm.deeds import Deed
from solo.gm.events import Refusal, Tried
from solo.gm.verbs.gestures import kinds_of


class Futile(Refusal):
    """The reason is the verb's own reply, from the vocabulary, for what it was tried on."""

    def __init__(self, deed: Deed) -> None:
        super().__init__(deed.intent.verb)
        roles = {"thing": deed.named()} if deed.target else {}
        self.event = Tried(deed.intent.verb, kinds_of(deed.play, deed), roles)
