"""Two things that patterns cannot see: how much a sum comes to, and what the room's own text has named."""

from itertools import pairwise

from msgspec.structs import replace

from solo.language.gist import plainly
from solo.language.names import stem, stems_in
from solo.language.readings import Reader, Reading
from solo.language.wording import Sentence
from solo.rules.coins import COINS
from solo.world.things import Thing


def with_a_sum(reader: Reader, sentence: Sentence) -> Reading | None:
    """ "Pay 2 gold" is "pay gold", with the sum in copper as its count."""
    known, words = reader.vocabulary.words, sentence.words
    for at, (amount, coin) in enumerate(pairwise(words)):
        if (amount.isdecimal() or amount in known.numbers) and coin in known.groups["money"].split():
            rest = tuple(word for word in words[at + 2 :] if word not in ("coin", "coins", "piece", "pieces"))
            reading = plainly(reader, sentence._replace(words=(*words[:at], coin, *rest)))
            if reading and reading.intent.verb in ("pay", "scatter"):
                count = (known.numbers.get(amount) or int(amount[:6])) * COINS.get(coin, 0)
                return reading._replace(intent=replace(reading.intent, count=count or None))
    return None


def in_the_room_first(reader: Reader, sentence: Sentence, reading: Reading) -> Reading:
    """Where sacks of mail are described, "read mail" is not about the hero's armor."""
    intent, known, noun = reading.intent, reader.vocabulary.words, sentence.words[-1]
    meant = reader.namer.referent(intent.target) if intent.verb in ("examine", "read") else None
    if meant is None or meant.where != "carried" or not isinstance(meant.subject, Thing) or reader.play.dark:
        return reading
    if (
        noun in known.pronouns
        or noun in reader.vocabulary.common
        or not known.possessives.isdisjoint(sentence.words)
    ):
        return reading
    if not set(stems_in(meant.subject.name)).isdisjoint(map(stem, sentence.words)):
        return reading
    room = reader.play.room
    for target, text in (*((thing.id, thing.scene) for thing in room.things), (room.id, room.text)):
        if stem(noun) in stems_in(text):
            return Reading(replace(intent, target=target, detail=noun * (target == room.id)))
    return reading
