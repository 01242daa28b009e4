"""Orders that wait for a signal: `Maud, when I whistle, throw a stone`, and later `whistle`."""

from itertools import dropwhile

from solo.parser.scene import Scene
from solo.speech.language import load_language, plain, word_class
from solo.speech.parts import parts_in
from solo.speech.utterances import Utterance, utterance
from solo.world.beings import Being

MENTIONS_A_CUE = ("signal", "when", "once", "until", "till", "my", "count")
"""Most lines have none of these, and are spared the search."""


def order_on_a_cue(scene: Scene, line: str) -> tuple[Being, str] | None:
    """The companion who is to wait, and what they are to do then. That is blank if it was not said."""
    if set(line.lower().split()).isdisjoint(MENTIONS_A_CUE):
        return None

    said = utterance(line)
    cue = _cue_in(said)
    companion = _companion_in(scene, said)
    if not cue or companion is None or line.rstrip().endswith("?"):
        return None

    if any(each.stems[:2] == ("i", "will") and _cue_in(each) for each in parts_in(line)):
        return None  # It is the hero who is to act then.

    words = [word for at, word in enumerate(said.words) if at not in cue]
    named_at = [plain(word) for word in words].index(companion.name.lower())
    order = words[named_at + 1 :] or words[:named_at]
    return companion, " ".join(dropwhile(lambda word: plain(word) in word_class("linking"), order))


def is_the_signal(scene: Scene, line: str) -> bool:
    names = {each.name.lower() for each in scene.play.state.companions}
    unaddressed = " ".join(word for word in utterance(line).words if plain(word) not in names)
    return "signal" in utterance(unaddressed).forms


def _cue_in(said: Utterance) -> set[int]:
    found = load_language().form_patterns.find(said.stems)
    return {at for each in found if each.label == "cue" for at in each.places}


def _companion_in(scene: Scene, said: Utterance) -> Being | None:
    words = {plain(word) for word in said.words}
    return next((each for each in scene.play.state.companions if each.name.lower() in words), None)
