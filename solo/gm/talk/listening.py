"""Who hears words that name nobody."""

from collections.abc import Mapping, Sequence

from solo.gm.core.events import Said
from solo.gm.core.happenings import Parted, TurnedTo
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.creatures import motives
from solo.speech.classifier import SURE, Family, classify
from solo.speech.parts import parts_in
from solo.speech.utterances import utterance, utterances_in
from solo.world.beings import Being

DEALINGS = (Verb.BUY, Verb.GIVE, Verb.PAY, Verb.SELL, Verb.SHOW, Verb.THREATEN, Verb.TRADE)
"""These take time, and are part of a conversation all the same."""

FOR_STRANGERS = {
    Family.SAY: (
        *("greeting", "introduction", "identity", "sponsor", "errand", "peace", "passage", "threat"),
        *("ultimatum", "demand", "plea", "invitation", "offer", "handing", "haggle", "rescue", "shoo"),
    ),
    Family.ASK: ("name", "doing", "terms", "boss", "cost", "permission", "job", "news", "business"),
}
FOR_COMPANIONS = {
    Family.SAY: ("follow", "hush", "watch", "stay", "hurry", "proposal"),
    Family.ASK: ("odds", "ready", "supplies"),
}
"""The kinds of line that show whom they are meant for."""
CHEERING = {Family.SAY: ("victory",)}
CONFERRING = {
    Family.SAY: ("compliment", "reproach", "request", "thanks", "theory", "victory", "warning"),
    Family.ASK: ("advice", "choice", "danger", "experience", "health", "mood", "opinion", "skill", "witness"),
}
"""Near creatures who have not noticed the party, these are not taken to give it away."""
FOR_BEASTS = {Family.SAY: ("reassurance", "peace", "shoo", "handing", "offer", "greeting", "threat")}
FOR_THE_UNSEEN = ("identity", "peace", "sponsor")
TELLTALE = 0.5


def turn_to(play: Play, being: Being) -> None:
    """What was just said to someone else carries over, and "she" may now be that someone."""
    memory = play.state.memory
    conversation = play.state.conversation
    if memory.speaker not in (None, being.id):
        key = f"person {memory.speaker}"
        focus = [each for each in conversation.focus if each != key]
        conversation.focus = [*focus[: conversation.fresh], key, *focus[conversation.fresh :]]
    memory.speaker = being.id
    memory.talking = True
    play.announce(TurnedTo())


def within_earshot(play: Play) -> list[Being]:
    """Creatures come first, then companions if the party is alone."""
    creatures = play.band.present if play.band else []
    return [*creatures, *play.room.people, *play.party[1:], *play.escorted]


def current(play: Play) -> Being | None:
    """Whoever the hero is in conversation with."""
    memory = play.state.memory
    return _last_spoken_to(play) if memory.talking else None


def meant_by(play: Play, text: str, is_hailed: bool = False) -> Being | None:
    """Who takes these words to be for them. `is_hailed` is for a term of address, such as "madam"."""
    talker = current(play)
    band = play.band
    is_wordless = band and band.leader.able and not facing(play)
    if band and is_wordless and not play.state.battle and (is_hailed or is_for_a_beast(text)):
        return band.leader

    stranger = talker if talker and talker not in play.party else facing(play)
    last = _last_spoken_to(play)
    companions = [each for each in play.party[1:] if each.able]
    companion = last if last in companions else next(iter(companions), None)
    if companion is None or stranger is None:
        return stranger or talker or companion

    if _is_one_of(text, FOR_STRANGERS):
        return stranger
    is_cheering = not play.opposition and _is_one_of(text, CHEERING)
    is_unnoticed = play.opposition is not None and play.opposition.alert != "aware"
    is_face_to_face = play.opposition is not None and not is_unnoticed
    is_for_the_party = is_cheering or _is_one_of(text, FOR_COMPANIONS, throughout=is_face_to_face)
    if is_for_the_party and (stranger.creature or not talker):
        return companion
    if is_hailed:
        return stranger
    is_a_whisper = is_unnoticed and (not utterance(text).has("you") or _is_one_of(text, CONFERRING))
    return talker or (companion if is_a_whisper else stranger)


def is_for_a_beast(text: str) -> bool:
    """People do talk to them, to soothe, tempt or shoo them."""
    is_about_their_gear = any(each.bidding and "your" in each.stems for each in parts_in(text))
    return _is_one_of(text, FOR_BEASTS) and not is_about_their_gear


def facing(play: Play) -> Being | None:
    """Someone outside the party who is here, and could answer."""
    if band := play.band:
        return band.leader if band.leader.able and motives.can_talk(play, band) else None
    people = [each for each in play.room.people if each.able]
    last = _last_spoken_to(play)
    return last if last in people else next(iter(people), None)


def is_for_someone_unseen(play: Play, text: str) -> bool:
    """Nobody says "hello in there" or "we mean no harm" to their own companions."""
    is_alone = play.site.kind == "site" and not (play.band or play.room.people or play.room.safe)
    calls = (
        "calling_out" in each.forms or (len(each.words) == 1 and each.is_question and each.has("hailing"))
        for each in parts_in(text)
    )
    return is_alone and (any(calls) or classify(text).of(Family.SAY, FOR_THE_UNSEEN) >= SURE)


def _is_one_of(text: str, kinds: Mapping[Family, Sequence[str]], throughout: bool = False) -> bool:
    """In any of its sentences, or else in all of them."""
    parts = {text, *(each.text for each in utterances_in(text))} if text else ()
    fits = [sum(classify(part).of(*each) for each in kinds.items()) >= TELLTALE for part in parts]
    return bool(fits) and (all(fits) if throughout else any(fits))


def nearest(play: Play) -> Being | None:
    """Of those who are not creatures: the one last spoken to if they are here, or else anybody who is."""
    last = _last_spoken_to(play)
    if last and not last.creature:
        return last
    return next((each for each in (*play.party[1:], *play.room.people)), None)


def _last_spoken_to(play: Play) -> Being | None:
    return next((each for each in within_earshot(play) if each.id == play.state.memory.speaker), None)


def keep_or_end(play: Play, has_moved_on: bool) -> None:
    """A conversation lasts until the hero says goodbye, or turns to something else."""
    is_left = has_moved_on and not play.happened(TurnedTo)
    if is_left or play.happened(Parted) or current(play) is None:
        play.state.memory.talking = False

    # A stranger who speaks up has the hero's ear, unless another stranger has it.
    spoke_up = [each.speaker for each in play.events if isinstance(each, Said)]
    strangers = [each for each in spoke_up if each not in play.party and each in within_earshot(play)]
    if strangers and current(play) in (None, *play.party):
        play.state.memory.speaker = strangers[-1].id
        play.state.memory.talking = False


def pitch_key(being: Being) -> str:
    """What the memory counts their opening words under."""
    return f"{being.name} pitch"


def has_a_pitch(play: Play, being: Being) -> bool:
    """One that they have not made yet."""
    return bool(being.person and being.person.pitch) and pitch_key(being) not in play.state.memory.counts
