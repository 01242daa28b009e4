"""The verbs that matter in telling what is said from what is done."""

from solo.gm.core.verbs import Verb

TALKING = (Verb.ASK, Verb.TELL)
DEALS = (
    Verb.BUY,
    Verb.DISMISS,
    Verb.PAY,
    Verb.RECRUIT,
    Verb.SELL,
    Verb.SHOP,
    Verb.SLEEP,
    Verb.SURRENDER,
    Verb.TREAT,
)
"""These are done by saying so, and the command parser knows their counts and prices."""
FOR_THE_GM = (
    *(Verb.EXITS, Verb.HELP, Verb.INVENTORY, Verb.JOURNAL, Verb.LOOK, Verb.MAP, Verb.QUIT, Verb.REGION),
    *(Verb.RULES, Verb.SAVE, Verb.SHEET, Verb.SPELLS, Verb.STATUS),
    *(Verb.PARTY, Verb.TOPICS, Verb.UNDO, Verb.RECALL),
)
"""Nobody in the story could answer these."""
HEARD_FOR_THEIR_WORDS = (*TALKING, Verb.TALK, Verb.LIE, Verb.PROMISE, Verb.SHOUT, Verb.FIND, Verb.ORACLE)
COULD_BE_WORDS = (Verb.EXAMINE, Verb.THREATEN, Verb.WAIT)
"""As "peek north", "surrender or die" and "let us pass" can be read."""
SETTING_OFF = (Verb.TRAVEL, Verb.LEAVE, Verb.ATTACK)
