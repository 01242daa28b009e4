"""What can be asked about a topic, what a statement can do, and what a plan can hope for."""

from enum import StrEnum, auto


class Aspect(StrEnum):
    """The classifier learns each from examples, and speech/questions.toml has the set phrases for some."""

    WHAT = auto()
    NAME = auto()
    WHO = auto()
    WHERE = auto()
    FAR = auto()
    WHY = auto()
    WHEN = auto()
    HOW = auto()
    COST = auto()
    COUNT = auto()
    LOOK = auto()
    WANTS = auto()
    FEARS = auto()
    OPINION = auto()
    DANGER = auto()
    ADVICE = auto()
    HAPPENED = auto()
    NOW = auto()
    WITNESS = auto()
    SOURCE = auto()
    MORE = auto()
    WHETHER = auto()
    APPRAISAL = auto()

    # Of how things stand.
    ODDS = auto()
    BEYOND = auto()
    WAY_OUT = auto()
    CHOICE = auto()
    DEADLINE = auto()
    ALIBI = auto()
    SUSPECT = auto()
    PERMISSION = auto()
    WEATHER = auto()
    LODGING = auto()

    # Of people.
    WORK = auto()
    BUSINESS = auto()
    AGE = auto()
    ORIGIN = auto()
    HOME = auto()
    FAMILY = auto()
    SPOUSE = auto()
    CHILDREN = auto()
    FRIENDS = auto()
    MOOD = auto()
    HEALTH = auto()
    EXPERIENCE = auto()
    DOING = auto()
    LIKES = auto()
    PAST = auto()
    PLANS = auto()
    SKILL = auto()
    WEAPON = auto()
    MAGIC = auto()
    TRUST = auto()
    FAITH = auto()
    SECRET = auto()
    REGRET = auto()
    BOSS = auto()
    FOOD = auto()

    # Of the speaker alone.
    NEWS = auto()
    JOB = auto()
    HERO = auto()
    CLAIMS = auto()
    READY = auto()
    CARRYING = auto()
    INFORMANT = auto()
    REPEAT = auto()
    TERMS = auto()
    SUPPLIES = auto()
    VALUES = auto()


OF_THE_SPEAKER = frozenset(
    {
        *(Aspect.NEWS, Aspect.JOB, Aspect.HERO, Aspect.CLAIMS, Aspect.READY, Aspect.CARRYING),
        *(Aspect.INFORMANT, Aspect.REPEAT, Aspect.TERMS, Aspect.SUPPLIES, Aspect.VALUES),
    }
)


OF_A_PERSON = frozenset(
    {
        *(Aspect.WORK, Aspect.BUSINESS, Aspect.AGE, Aspect.ORIGIN, Aspect.HOME, Aspect.FAMILY, Aspect.SPOUSE),
        *(Aspect.CHILDREN, Aspect.FRIENDS, Aspect.MOOD, Aspect.HEALTH, Aspect.DOING, Aspect.LIKES),
        *(Aspect.PAST, Aspect.PLANS, Aspect.SKILL, Aspect.WEAPON, Aspect.MAGIC, Aspect.TRUST, Aspect.FAITH),
        *(Aspect.REGRET, Aspect.BOSS, Aspect.FOOD, Aspect.WANTS, Aspect.FEARS),
    }
)
ALSO_CUES = frozenset(
    {
        *(Aspect.ALIBI, Aspect.APPRAISAL, Aspect.BEYOND, Aspect.DEADLINE, Aspect.EXPERIENCE, Aspect.HEALTH),
        *(Aspect.LODGING, Aspect.ODDS, Aspect.PERMISSION, Aspect.SUSPECT, Aspect.WEATHER),
    }
)
"""As a key in a script, each of these also stands for the word itself."""


class Wanted(StrEnum):
    """The type of answer that a question wants. speech/wanted.toml has the ways of asking for each."""

    NAME = auto()
    NUMBER = auto()
    PRICE = auto()
    DURATION = auto()
    TIME = auto()
    PLACE = auto()
    PERSON = auto()
    REASON = auto()
    CAUSE = auto()
    METHOD = auto()
    PREDICTION = auto()
    THING = auto()
    OPINION = auto()
    YES_OR_NO = auto()
    ANYTHING = auto()


ONE_FACT = frozenset(
    {Wanted.NAME, Wanted.NUMBER, Wanted.PRICE, Wanted.DURATION, Wanted.TIME, Wanted.PLACE, Wanted.PERSON}
)
"""A line on the right subject is no answer to one of these, unless it gives the very thing."""


class SpeechAct(StrEnum):
    """content/examples/statements.toml describes each, with examples."""

    GREETING = auto()
    FAREWELL = auto()
    THANKS = auto()
    APOLOGY = auto()
    FORGIVENESS = auto()
    INSULT = auto()
    REPROACH = auto()
    COMPLIMENT = auto()
    FLIRT = auto()
    SYMPATHY = auto()
    JOKE = auto()
    TOAST = auto()
    AGREE = auto()
    DISAGREE = auto()
    ACCEPT = auto()
    DECLINE = auto()
    INTRODUCTION = auto()
    IDENTITY = auto()
    SPONSOR = auto()
    ERRAND = auto()
    TALE = auto()
    REPORT = auto()
    DEATH = auto()
    POSSESSION = auto()
    THEORY = auto()
    REMARK = auto()
    VICTORY = auto()
    MOURNING = auto()
    REASSURANCE = auto()
    RESCUE = auto()
    WARNING = auto()
    BOAST = auto()
    COMPLAINT = auto()
    PLAN = auto()
    PROPOSAL = auto()
    PROMISE = auto()
    ACCUSATION = auto()
    DENIAL = auto()
    PEACE = auto()
    PASSAGE = auto()
    THREAT = auto()
    ULTIMATUM = auto()
    DEMAND = auto()
    PLEA = auto()
    REQUEST = auto()
    URGING = auto()
    SECRECY = auto()
    INVITATION = auto()
    OFFER = auto()
    HANDING = auto()
    SERVICE = auto()
    HAGGLE = auto()
    FOLLOW = auto()
    HUSH = auto()
    WATCH = auto()
    STAY = auto()
    HURRY = auto()
    PROMPTING = auto()
    SHOO = auto()


class Aim(StrEnum):
    """What a plan hopes for. content/examples has the ways of saying each."""

    FRIGHTEN = auto()
    DISTRACT = auto()
    LURE = auto()
    DECEIVE = auto()
    CALM = auto()
    INCITE = auto()
    DISGUISE = auto()
    HIDE = auto()
    AMBUSH = auto()
    BLIND = auto()
    TANGLE = auto()
    TRIP = auto()
    HAMPER = auto()
    TOPPLE = auto()
    HARM = auto()
    BURN = auto()
    HOSTAGE = auto()
    BLOCK = auto()
    HOLD = auto()
    COVER = auto()
    STEAL = auto()
    FREE = auto()
    PROBE = auto()
    SPRING = auto()
    DISABLE = auto()
    AVOID = auto()
    CROSS = auto()
    DESCEND = auto()
    REACH = auto()
    OPEN = auto()
    MUFFLE = auto()
    MAKE = auto()
    SALVAGE = auto()
    LEARN = auto()
    LOOKOUT = auto()
    MARK = auto()
    ALARM = auto()
    EVADE = auto()
    SIGNAL = auto()
    INQUIRE = auto()
    SWAY = auto()
    COAX = auto()
    ENLIST = auto()
    BARTER = auto()
    WAGER = auto()
    REPAIR = auto()
    CARRY = auto()
    OTHER = auto()
    """None of these. The classifier has no such label."""
