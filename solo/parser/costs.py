"""The one scale on which readings compete. Every word is paid for, and the cheapest reading wins.

A word of a pattern is free. Doubt is kept apart from cost: it is how far a reading strays from what was
typed, and it decides whether the GM acts, says how it took the line, or asks.
"""

# Words that have a role
NOUN_WORD = 0.9
TEXT_WORD = 1.0
GAP_WORD = 1.1
LEAD_IN = 0.1
INFLECTED = 0.3
SENSE = 1.3
SECOND_SENSE = 2.0
"""For a word that is a verb of the game's already."""
OPERATOR = 0.7
ADJUNCT = 2.0
ADJUNCT_WORD = 0.25
COLOR = 3.0
"""A phrase that begins with a preposition, and whose role is not known."""
MEANS = 4.2
NAMED_ACT = 1.2
TYPO = 3.0

# Words that are left over
IDLE_WORD = 1.2
JOINING_WORD = 2.2
CONTENT_WORD = 5.0
VERB_WORD = 7.0

# Nouns
PER_FIT = 0.5
"""For each step by which a name fits less well: its head noun, a part of it, an adjective."""
OUT_OF_PLACE = 1.5
IN_THE_PACK = 0.6
IN_FOCUS = -1.0
"""Beside the chest, "the lock" is its lock."""
WAY_BACK = 0.2
"""The door just come through is the less likely, unless only it can be closed."""
TIEBREAK = 0.07
MODIFIER = 1.2
MENTIONED = 3.0
ELSEWHERE = 1.6
UNHEARD_OF = 4.2

# Patterns
PARTICULAR = -0.8
"""A pattern for one kind of thing, or for one situation, beats one for any."""
GESTURE = 0.15
NOUN_FIRST = 2.5
FREE_TEXT = 3.0
CUE = 5.5
INCOMPLETE = 3.2
JUST_TALK = 7.0

# What the classifier makes of it
UNLIKELY = 0.6
"""For each factor of e by which a verb is less likely than the likeliest."""
SET_PHRASE = 0.3
"""The share of that for a long or particular pattern, or the verb's own name, since each is good evidence."""
STRAINED = 5.5
"""A reading by an unlikely verb is doubted if it costs this much."""
LOOSE = 5.0
"""A reading that has no pattern behind it."""
LOOSE_NOUN_WORD = 1.3
"""Taken off it for each word of a noun that it finds."""
LATER = 0.1

# What `verify` makes of it
ALREADY_SO = 0.3
NOT_NOW = 0.7
ABSURD = 1.4
MADE_FOR_IT = -2.0

MARGIN = 3.5
"""A reading that is this much dearer than the best cannot overtake it."""
HOPELESS = 26.0

# Doubt
TRIFLING = 0.25
"""A slip of the fingers that can hardly be anything else."""
SLIGHT = 0.5
REAL = 1.0
GRAVE = 2.0
