"""Short replies in a speaker's own manner, none of them twice in a day."""

from solo.gm.core.events import Recited, Role
from solo.gm.people.rumors import Words
from solo.gm.talk import record
from solo.gm.talk.scripts import chapter
from solo.gm.talk.speakers import Speaker
from solo.packs.talk import ANYONE, as_list
from solo.speech.language import stems_in, word_class


def can_be_said(line: str, roles: dict[str, Role]) -> bool:
    """A line that names the town or the villain has no place in a delve."""
    return "{" not in line or all(name.lower() in roles for name in record.ROLE.findall(line))


def remark(speaker: Speaker, occasion: str, **roles: Role) -> Words:
    """Nothing, once they have used every way of saying it today."""
    roles = speaker.roles | roles
    made = record.remarks_today(speaker.play)
    fresh = (line for line in _wordings(speaker, occasion, roles) if record.remark_number(line) not in made)
    if (line := next(fresh, None)) is None:
        return []
    made.append(record.remark_number(line))
    return [Recited(line, roles)]


def reply(speaker: Speaker, occasion: str, **roles: Role) -> Words:
    """For when something must be said. The wording that was used longest ago comes round again."""
    if words := remark(speaker, occasion, **roles):
        return words

    roles = speaker.roles | roles
    made = record.remarks_today(speaker.play)
    line = min(_wordings(speaker, occasion, roles), key=lambda each: made.index(record.remark_number(each)))
    made.append(made.pop(made.index(record.remark_number(line))))
    return [Recited(line, roles)]


def flourish(speaker: Speaker, occasion: str) -> Words:
    """Something in their own manner, to follow a plain answer. Anybody's would only say it twice."""
    plain = as_list(chapter(speaker.play, ANYONE).replies[occasion])
    words = remark(speaker, occasion)
    own = (each for each in words if isinstance(each, Recited) and each.text not in plain)
    return [each for each in own if word_class("knowing").isdisjoint(stems_in(each.text))]


def if_new(speaker: Speaker, words: Words) -> Words:
    if not words or record.teller_of(speaker.play, *words) is not None:
        return []
    record.note_told(speaker.play, speaker.being, *words)
    return words


def _wordings(speaker: Speaker, occasion: str, roles: dict[str, Role]) -> list[str]:
    """Their own come first, and then those of their kind, or else anybody's. One with the subject leads."""

    def lines_of(owner: str) -> list[str]:
        lines = as_list(chapter(speaker.play, owner).replies.get(occasion, []))
        return [line for line in lines if can_be_said(line, roles)]

    own = [line for owner in speaker.owners if owner != ANYONE for line in lines_of(owner)]
    every = [*own, *(lines_of(f"any {speaker.kind}") or lines_of(ANYONE))]
    return sorted(every, key=lambda line: "{thing}" not in line.lower())
