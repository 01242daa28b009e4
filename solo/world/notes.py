"""What has passed between the hero and a band or a person."""

from enum import StrEnum


class BandNote(StrEnum):
    ALARMED = "alarmed"
    ALLIED = "allied"
    BALKED = "balked"
    CHARMED = "charmed"
    COUNTED = "counted"
    CRAVING = "craving"
    EXPECTED = "expected"
    FEAR = "fear"
    FEUD = "feud"
    FOOLED = "fooled"
    GRABBED_COINS = "grabbed coins"  # Only in older saves.
    HOURS = "hours"
    ILL_WILL = "ill will"
    LURED = "lured"
    OVERCOME = "overcome"
    OVERTHROWN = "overthrown"
    PAID = "paid"
    PLEADED = "pleaded"
    PROMISED = "promised"
    QUARRY = "quarry"
    QUARREL = "quarrel"
    ROBBED = "robbed"
    SEEN = "seen"
    SENT = "sent"
    SHAKEN = "shaken"
    SIGNS = "signs"
    SUNG_TO = "sung to"
    SUSPICIOUS = "suspicious"
    TERMS = "terms"
    TRACKED = "tracked"
    UNMET = "unmet"  # Their stance was written for them, and they have yet to see the hero.
    VILLAIN = "villain"
    WANDERS = "wanders"
    WANT = "want"
    YIELDED = "yielded"


class Trick(StrEnum):
    """The stock tricks, which a site gets wise to."""

    CLATTER = "clatter"
    COINS = "coins"
    RACKET = "racket"
    SNEAK = "sneak"
    THREAT = "threat"


class PersonNote(StrEnum):
    DREAD = "dread"
    FELL = "fell"
    GRANTED = "granted"
    KIN = "kin"
    LIED_TO = "lied to"
    TIES = "ties"
    WISH = "wish"
    WITHHOLDS = "withholds"
