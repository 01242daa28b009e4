"""The player's own notes, and reading the journal back."""

from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Happened, JournalShown, Refusal
from solo.gm.play import Play


@verb("note", Pace.FREE)
def note(play: Play, deed: Deed) -> None:
    if not deed.intent.text:
        raise Refusal("refuse.note-what")
    play.chronicle_all([Happened("tally.text", {"text": deed.intent.text})], "note")
    play.tell("meta.noted")


@verb("journal", Pace.FREE)
def journal(play: Play, deed: Deed) -> None:
    play.events.append(JournalShown(play.state.journal))
