"""A night's sleep: supper, weather, healing, and the end of a session."""

from solo.gm.body import clock, experience, harm, inventory, light, using_up
from solo.gm.core import luck
from solo.gm.core.happenings import NightPassed
from solo.gm.core.play import Play
from solo.gm.core.state import HOUR
from solo.rules.fiction import RestLength
from solo.rules.powers import Knack
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.things import Thing, first_with

REST_MINUTES: dict[RestLength, int] = {"short": HOUR, "long": 8 * HOUR}
WEATHER_RETOLD_EVERY = 4
DAYS_TO_STARVE = 2
STARVATION = 3
"""The HP lost each night."""


def recover(play: Play, length: RestLength, kit: Thing | None, patient: Being | None = None) -> None:
    """Kits are declared before the dice, and used only on those who are hurt, or on the one `patient`."""
    healed = 0
    for being in play.party:
        if not play.rules.cannot_rest(being.sheet, length, play.state.day):
            healed += _rest(play, being, length, kit if patient in (None, being) else None)

    still_hurt = play.hero.hp < play.rules.max_hp(play.hero.sheet)
    if still_hurt and length == "short" and kit is None:
        play.tip("tip.kit" if healed else "tip.slow-healing")


def _rest(play: Play, being: Being, length: RestLength, named: Thing | None) -> int:
    """Returns the HP gained. A short rest also eases one fatigue."""
    hurt = being.hp < play.rules.max_hp(being.sheet)
    kit = _medicine_like(play, named) if named and hurt else None
    if kit:
        play.tell("rest.kit", who=being, kit=inventory.split_off(play, kit))

    dice = play.dice if hurt else play.flavor_dice  # Nobody is asked to roll for nothing.
    rest = play.rules.rest(being.actor, length, play.state.day, kit is not None, dice)
    if hurt:
        play.show(rest.rolls)
    healed = harm.heal(play, being, rest.healed)

    if length == "short" and harm.FATIGUE in being.ailments:
        being.ailments.remove(harm.FATIGUE)
        play.tell("ailment.eased", who=being)
    return healed


def _medicine_like(play: Play, named: Thing) -> Thing | None:
    """The kind that was named is used first, and any other once that is gone."""
    return next((each for each in play.carried if each.name == named.name), None) or play.tool(Trait.MEDICINE)


def sleep(play: Play, kit: Thing | None) -> None:
    """Where the hero stands: at a site's camp, in open country, or underground."""
    outdoors = play.room.safe
    play.tell("sleep.camp" if outdoors else "sleep.inside")
    water_to_hand = outdoors or play.feature(Trait.WATER) is not None
    hardships = _supper(play, water_to_hand, outdoors)
    if outdoors:
        hardships += _weather(play)
    _night(play, hardships, kit, safe=outdoors and play.site.kind != "wild")
    light.light_up(play)
    play.announce(NightPassed())


def camp(play: Play, water_to_hand: bool, tiring: bool) -> None:
    """The end of a day on the road."""
    hardships = _weather(play)
    hardships += ["rough-going"] if tiring else []
    hardships += _supper(play, water_to_hand, outdoors=True, quietly=True)
    _night(play, hardships, kit=None, safe=False)


def lodge(play: Play, fed: bool, kit: Thing | None) -> None:
    if fed and play.state.campaign:
        play.campaign.hungry_days = 0
    _night(play, [] if fed else _supper(play, water_to_hand=True, outdoors=False), kit, safe=True)


def _night(play: Play, hardships: list[str], kit: Thing | None, safe: bool) -> None:
    """Ailments pass only after a night that lacked for nothing. A safe one ends the session."""
    magic = play.rules.magic
    drained = magic and magic.points(play.hero.sheet)[0] < magic.points(play.hero.sheet)[1]
    if not hardships:
        for being in play.party:
            harm.cure(play, being)
    if _is_starving(play):
        _waste_away(play)
    else:
        recover(play, "long", kit)

    lie_in = play.state.until_dawn if play.room.safe else 0
    clock.pass_time(play, max(REST_MINUTES["long"], lie_in))

    _endure(play, hardships)
    if magic and drained:
        play.tell("magic.restored", points=magic.points(play.hero.sheet)[0])
    if safe:
        experience.end_session(play)
    play.site.noise = 0


def _is_starving(play: Play) -> bool:
    """In town there is always a crust to be begged."""
    campaign = play.state.campaign
    return campaign is not None and campaign.hungry_days >= DAYS_TO_STARVE and play.site.kind != "town"


def _waste_away(play: Play) -> None:
    """It never kills, but it leaves the party to anything that comes along."""
    for being in play.helpers:
        being.hp = max(1, being.hp - STARVATION)
    play.warn("sleep.starving", amount=STARVATION)


def _endure(play: Play, hardships: list[str]) -> None:
    """Each takes a save. All are told first, so that none is shaken off before the next is heard of."""
    for hardship in hardships:
        play.tell(f"sleep.{hardship}")
    for _ in hardships:
        if harm.saves(play, play.hero, "fatigue"):
            play.tell("saved.fatigue", who=play.hero)
        else:
            harm.ail(play, play.hero, harm.FATIGUE)


def forager(play: Play) -> Being | None:
    """Whoever can feed the party on any night in the open."""
    return next((each for each in play.helpers if each.actor.has(Knack.LIVING_OFF_THE_LAND)), None)


def _supper(play: Play, water_to_hand: bool, outdoors: bool, quietly: bool = False) -> list[str]:
    """One ration feeds the party. Water must be carried unless there is some to hand. Returns any lack."""
    hardships = []
    larder = _provisions(play, Trait.EDIBLE)
    provider = forager(play) if outdoors else None
    if provider:
        if not quietly or not play.times_before("foraged supper"):
            play.tell("sleep.foraged", who=provider)
    elif larder:
        left = sum(thing.count for thing in larder) - 1
        food = inventory.split_off(play, min(larder, key=lambda thing: thing.price))
        if not quietly or not left:
            play.tell("sleep.supper" if left else "sleep.last-supper", food=food)
    else:
        hardships.append("hunger")

    if any(each.actor.has(Knack.HUNGER) for each in play.party):
        hardships += _second_helping(play)
    if not water_to_hand and not _drink(play):
        hardships.append("thirst")

    if play.state.campaign:
        play.campaign.hungry_days = 0 if larder or provider else play.campaign.hungry_days + 1
    return list(dict.fromkeys(hardships))


def _second_helping(play: Play) -> list[str]:
    larder = _provisions(play, Trait.EDIBLE)
    if not larder:
        return ["hunger"]
    play.tell(
        "sleep.second-helping", food=inventory.split_off(play, min(larder, key=lambda thing: thing.price))
    )
    return []


def _drink(play: Play) -> bool:
    """Returns whether the party had any water."""
    water = next(iter(_provisions(play, Trait.WATER)), None)
    if water:
        play.tell("sleep.water", water=water.portion(1, water.id))
        using_up.drain(play, water)
    return water is not None


def _provisions(play: Play, trait: Trait) -> list[Thing]:
    return [thing for thing in play.carried if thing.has(trait) and not thing.has(Trait.PRIZE)]


def _weather(play: Play) -> list[str]:
    """Returns any hardship. Weather that does no harm is told in full only now and then."""
    weather = play.maker.setting.weather[luck.draw(play, "weather", "weather")]
    protection = first_with((weather.needs,), play.carried) if weather.needs else None
    exposed = bool(weather.needs) and protection is None

    due_a_telling = play.times_before(f"weather {weather.name}") % WEATHER_RETOLD_EVERY == 0
    if due_a_telling or exposed:
        play.recite(weather.text)
        if protection:
            play.tell("sleep.protected", thing=protection)
    return ["exposure"] if exposed else []
