"""What the party says after a death, a rescue or a betrayal."""

from solo.gm.core.happenings import Died, Wronged
from solo.gm.core.play import Play
from solo.gm.talk.replies import remark, reply
from solo.gm.talk.speakers import Speaker
from solo.world.beings import Being

MOST_FALLEN = 8


def play_out(play: Play) -> None:
    """The dead are mourned once the fighting is over."""
    conversation = play.state.conversation
    lost = [
        each.being.name for each in play.happened(Died) if each.being.for_hire and each.being is not play.hero
    ]
    conversation.unmourned += lost
    conversation.fallen = [*conversation.fallen, *lost][-MOST_FALLEN:]
    if play.state.battle or play.state.ending or not (conversation.unmourned or play.happened(Wronged)):
        return

    witnesses = [Speaker(play, each) for each in play.helpers if each is not play.hero]
    while conversation.unmourned:
        _mourn(play, conversation.unmourned.pop(0), witnesses)
    if witnesses and play.happened(Wronged) and (words := remark(witnesses[0], "betrayed")):
        play.pause()
        play.say(witnesses[0].being, *words)


def _mourn(play: Play, name: str, witnesses: list[Speaker]) -> None:
    play.pause()
    play.tell("scene.death", name=name)
    for witness in witnesses:
        play.say(witness.being, *reply(witness, "mourning", name=name))


def rescue(play: Play, captive: Being) -> None:
    play.say(captive, *reply(Speaker(play, captive), "rescued"))
    play.tell("scene.rescue", who=captive)
